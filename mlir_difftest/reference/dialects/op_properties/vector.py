"""Op properties of the `vector` dialect."""

from dataclasses import replace

from ...ir.op_info import PURE, TERMINATOR, Effects, OpInfo, register_op_info

# Transfers, gathers and scatters are described on tensors, see `editing.has_write_effects`.
register_op_info("vector.*", PURE)
register_op_info("vector.vscale", replace(PURE, reads_vscale=True))
register_op_info("vector.yield", TERMINATOR)
register_op_info("vector.load vector.maskedload vector.expandload", OpInfo(effects=Effects.READ))
register_op_info(
    "vector.print vector.store vector.maskedstore vector.compressstore",
    OpInfo(effects=Effects.WRITE),
)
