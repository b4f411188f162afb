"""Op properties of the `tensor` dialect."""

from dataclasses import replace

from ...ir.op_info import PURE, TERMINATOR, register_op_info

register_op_info("tensor.*", PURE)
register_op_info("tensor.cast tensor.reshape", replace(PURE, accepts_unranked=True))
register_op_info("tensor.yield", TERMINATOR)
