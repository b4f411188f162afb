"""Op properties of the `linalg` dialect."""

from ...ir.op_info import PURE, TERMINATOR, register_op_info

# These describe the ops on tensors; see `editing.has_write_effects` for memref operands.
register_op_info("linalg.*", PURE)
register_op_info("linalg.yield", TERMINATOR)
