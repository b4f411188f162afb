"""The registry of op properties that dialect-independent code depends on.

Built-in dialects (`dialects/op_properties`) and plugins both call `register_op_info`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .ops import Signature

# MLIR's naming convention for region terminators, applied to ops that are not registered.
_TERMINATOR_SUFFIXES = ("yield", ".return", ".condition", ".in_parallel")


class Effects(Enum):
    """The effects of an op itself, excluding those of the ops in its regions."""

    NONE = auto()  # the results depend only on the operands: may be memoized or deleted
    READ = auto()  # reads other state, such as the device index: may be deleted if unused
    WRITE = auto()  # may have any effect


@dataclass(slots=True, kw_only=True)
class OpInfo:
    """The properties of all ops with one name. The defaults describe an unknown op."""

    effects: Effects = Effects.WRITE
    # Ends a block and returns control to the parent op. Branches have successors instead.
    is_terminator: bool = False
    # Defines a symbol with a `function_type` and a body that the interpreter can execute.
    is_function: bool = False
    # Calls the function named by its `callee` attribute.
    is_call: bool = False
    # Has no operands, and one result that its attributes determine.
    is_constant: bool = False
    # Its handler in the interpreter supports unranked tensor results.
    accepts_unranked: bool = False
    # Its handler in the interpreter does not support memref results.
    rejects_memrefs: bool = False
    # Its result depends on vscale, even if none of its types is scalable.
    reads_vscale: bool = False
    # On a device grid, its handler has to run once per device.
    is_per_device: bool = False
    # Runs its body once for each value of its induction variables.
    is_loop: bool = False
    # It is a loop whose iterations have no order.
    is_parallel: bool = False
    # Reads or writes one element of its only memref operand, and has no other effect.
    accesses_one_element: bool = False
    # For a branch: the number of operands passed to each successor. Those operands come last.
    count_successor_operands: Callable[[Signature], Sequence[int]] | None = None


PURE = OpInfo(effects=Effects.NONE)
TERMINATOR = OpInfo(effects=Effects.NONE, is_terminator=True)
CONSTANT = OpInfo(effects=Effects.NONE, is_constant=True)
FUNCTION = OpInfo(is_function=True)
CALL = OpInfo(is_call=True, accepts_unranked=True)

_REGISTERED: dict[str, OpInfo] = {}
# One instance per op name, which signatures refer to. A later registration updates it in place.
_RESOLVED: dict[str, OpInfo] = {}


def register_op_info(names: str, info: OpInfo) -> None:
    """Register `info` for the whitespace-separated op `names`.

    The name `dialect.*` sets the default for the ops of that dialect that have no entry of their
    own. Raises ValueError if a name is already registered.
    """
    for name in names.split():
        if name in _REGISTERED:
            raise ValueError(f"op info for {name} is already registered")
        _REGISTERED[name] = info
    for name, resolved in _RESOLVED.items():
        current = _resolve_op_info(name)
        for field in fields(OpInfo):
            setattr(resolved, field.name, getattr(current, field.name))


def get_op_info(name: str) -> OpInfo:
    """The properties of the op `name`. Given an op, `op.sig.info` is the same object and faster."""
    if (info := _RESOLVED.get(name)) is None:
        info = _RESOLVED[name] = _resolve_op_info(name)
    return info


def infer_op_info(name: str, attribute_texts: Mapping[str, str]) -> OpInfo:
    """As `get_op_info`, but recognize the functions and calls of a dialect without an entry.

    MLIR's function and call interfaces fix the names of their attributes in `attribute_texts`.
    """
    if "function_type" in attribute_texts or "callee" in attribute_texts:
        is_registered = name in _REGISTERED or f"{name.partition('.')[0]}.*" in _REGISTERED
        has_signature = attribute_texts.get("function_type", "").startswith("(")
        if not is_registered and has_signature and "sym_name" in attribute_texts:
            return FUNCTION
        if not is_registered and name.endswith(".call") and "callee" in attribute_texts:
            return CALL
    return get_op_info(name)


def _resolve_op_info(name: str) -> OpInfo:
    if name in _REGISTERED:
        return replace(_REGISTERED[name])
    default = _REGISTERED.get(f"{name.partition('.')[0]}.*") or OpInfo()
    return replace(default, is_terminator=name.endswith(_TERMINATOR_SUFFIXES))
