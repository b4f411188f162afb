"""What the reduction passes know about side effects, all of it from `OpInfo` and operand types."""

from collections.abc import Sequence

from ...reference.ir.editing import drop_dead_ops, rewrite_ops
from ...reference.ir.memref_types import is_memref
from ...reference.ir.op_info import Effects
from ...reference.ir.ops import Op


def is_write(op: Op) -> bool:
    """Whether `op` itself may write to or free a buffer. An op that is pure on tensors does so if
    it has a memref operand and no result."""
    info = op.sig.info
    may_write = info.effects is Effects.WRITE or not (op.results or info.is_terminator)
    return info.is_call or (may_write and any(map(is_memref, op.sig.ins)))


def contains_write(op: Op) -> bool:
    return any(map(is_write, op.walk())) if op.regions else is_write(op)


def drop_unused_ops(root: Op) -> Op:
    """Remove the ops nested in `root` whose results are unused, unless they write to a buffer."""
    return drop_dead_ops(root, contains_write)


def drop_idle_ops(function: Op) -> Op:
    """Remove the unused ops of `function`, and the loops and conditionals that have no effect."""

    def visit(op: Op) -> Sequence[Op] | None:
        if op.results or not op.regions or op.sig.info.is_terminator or contains_write(op):
            return None
        return None if any(o.sig.info.effects is Effects.WRITE for o in op.walk()) else []

    return drop_unused_ops(rewrite_ops(drop_unused_ops(function), visit))
