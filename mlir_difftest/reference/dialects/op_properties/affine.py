"""Op properties of the `affine` dialect."""

from ...ir.op_info import PURE, TERMINATOR, Effects, OpInfo, register_op_info

register_op_info(
    """affine.apply affine.min affine.max affine.if affine.delinearize_index
    affine.linearize_index""",
    PURE,
)
register_op_info("affine.for", OpInfo(effects=Effects.NONE, is_loop=True))
register_op_info("affine.parallel", OpInfo(effects=Effects.NONE, is_loop=True, is_parallel=True))
register_op_info("affine.load", OpInfo(effects=Effects.READ, accesses_one_element=True))
register_op_info("affine.store", OpInfo(accesses_one_element=True))
register_op_info("affine.vector_load", OpInfo(effects=Effects.READ))
register_op_info("affine.yield", TERMINATOR)
