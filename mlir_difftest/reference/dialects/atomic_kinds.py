"""The numbering of `arith`'s AtomicRMWKind, which the generic form prints as a bare integer."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# The compiler feature of having the current numbering, with the IR and the output that prove it.
SORTED_KINDS = "sorted-atomic-kinds"
SORTED_KINDS_PROBE = (
    """func.func @f(%m: memref<i8>, %x: i8) {
    %0 = memref.atomic_rmw andi %x, %m[] : (i8, memref<i8>) -> i8
    return
    }""",
    "kind = 2 ",
)
# As combining kinds. Release 22 sorted the enumeration and added `xori`.
_CURRENT = (
    "add", "add", "and", "assign", "maximumf", "maxnumf", "maxsi", "maxui", "minimumf", "minnumf",
    "minsi", "minui", "mul", "mul", "or", "xor",
)  # fmt: skip
_BEFORE_22 = (
    "add", "add", "assign", "maximumf", "maxsi", "maxui", "minimumf", "minsi", "minui", "mul", "mul",
    "or", "and", "maxnumf", "minnumf",
)  # fmt: skip
_KINDS = ContextVar[tuple[str, ...]]("atomic_kinds", default=_CURRENT)


def get_atomic_kind(number: int) -> str:
    """The combining kind with this `number`, or `assign`."""
    return _KINDS.get()[number]


@contextmanager
def use_atomic_kinds(features: Collection[str]) -> Iterator[None]:
    """Read kinds as a compiler with these `features` numbers them."""
    token = _KINDS.set(_CURRENT if SORTED_KINDS in features else _BEFORE_22)
    try:
        yield
    finally:
        _KINDS.reset(token)
