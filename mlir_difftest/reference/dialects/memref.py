"""Static facts about the `memref` dialect."""

from collections.abc import Iterable, Mapping

from ..ir.ops import Op, Signature
from .llvm import ADDRESS_OF, GLOBAL, convert_global

# Marks an allocation that the deallocation passes leave to the program.
MANUAL_DEALLOCATION = "bufferization.manual_deallocation"
_GLOBALS = "memref.global", GLOBAL
# The attribute by which each op names a global.
_GLOBAL_REFERENCES = {"memref.get_global": "name", ADDRESS_OF: "global_name"}


def is_freed_manually(allocation: Op) -> bool:
    return MANUAL_DEALLOCATION in allocation.sig.texts


def list_mutable_globals(symbols: Mapping[str, Op], functions: Iterable[Op]) -> list[str]:
    """The names of the globals among `symbols` that `functions` use and may write to."""
    names = {
        op.sig.attrs[_GLOBAL_REFERENCES[op.sig.name]]
        for function in functions
        for op in function.walk()
        if op.sig.name in _GLOBAL_REFERENCES
    }
    sigs = {name: symbols[name].sig for name in names if name in symbols}
    return sorted(
        n for n, sig in sigs.items() if sig.name in _GLOBALS and not sig.attrs["constant"]
    )


def describe_global(symbols: Mapping[str, Op], name: str, source: Mapping[str, Op]) -> Signature:
    """The global `name` of `symbols` as a `memref.global`. It was compiled from those of `source`."""
    op = symbols[name]
    return convert_global(op, source.get(name)) if op.name == GLOBAL else op.sig


def has_globals(symbols: Mapping[str, Op]) -> bool:
    return any(op.sig.name in _GLOBALS for op in symbols.values())
