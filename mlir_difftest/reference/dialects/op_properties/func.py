"""Op properties of the `func` and `builtin` dialects."""

from ...ir.op_info import CALL, FUNCTION, PURE, TERMINATOR, OpInfo, register_op_info

register_op_info("func.func", FUNCTION)
register_op_info("func.call", CALL)
register_op_info("func.return", TERMINATOR)
register_op_info("builtin.unrealized_conversion_cast", PURE)
# The sequences of a transform script have a function's attributes, but are no part of the program.
register_op_info("transform.*", OpInfo())
