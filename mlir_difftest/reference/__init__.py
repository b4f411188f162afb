"""The semantics of MLIR. Nothing here starts a process or accesses a file."""

from .dialects import op_properties as op_properties  # fills the op info registry
