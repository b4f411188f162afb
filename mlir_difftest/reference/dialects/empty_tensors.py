"""Which ops upstream defines for tensors with a dimension of size 0."""

from ..ir.ops import Op

# The TOSA specification requires every dimension to be at least 1.
_NONEMPTY_DIALECTS = ("tosa.",)


def accepts_empty_tensors(op: Op) -> bool:
    return not op.name.startswith(_NONEMPTY_DIALECTS)
