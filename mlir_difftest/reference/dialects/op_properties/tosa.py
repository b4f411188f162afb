"""Op properties of the `tosa` dialect."""

from dataclasses import replace

from ...ir.op_info import CONSTANT, PURE, TERMINATOR, Effects, OpInfo, register_op_info

register_op_info("tosa.*", replace(PURE, accepts_unranked=True))
register_op_info("tosa.const tosa.const_shape", replace(CONSTANT, accepts_unranked=True))
register_op_info("tosa.yield", TERMINATOR)
register_op_info("tosa.variable_read tosa.variable.read", OpInfo(effects=Effects.READ))
register_op_info(
    "tosa.custom tosa.variable tosa.variable_write tosa.variable.write",
    OpInfo(effects=Effects.WRITE),
)
