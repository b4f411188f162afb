"""The `llvm` ops and intrinsics that compute addresses and access memory.

The address of an allocation differs between a source and its target. So in a source, a pointer is
unspecified while it is an integer or in memory, and becomes exact again when it is used as one.
"""

from collections.abc import Sequence

import numpy as np

from ..dialects.llvm import GLOBAL
from ..errors import Unsupported
from ..interpreter.aggregates import get_fields, make_aggregate
from ..interpreter.buffers import Storage
from ..interpreter.core import Interpreter, UndefinedBehavior, register_semantics
from ..interpreter.indexing import make_ramp
from ..interpreter.memory import get_memory
from ..interpreter.pointers import (
    allocate_bytes,
    copy_bytes,
    get_address,
    get_allocation_numbers,
    is_in_bounds,
    load_lanes,
    store_lanes_at,
)
from ..interpreter.races import access_atomically
from ..ir.attributes import TYPES
from ..ir.llvm_types import (
    compute_layout,
    get_bit_count,
    get_field_types,
    is_pointer,
    parse_array_type,
)
from ..ir.ops import Op
from ..ir.types import I8, I64, Type, make_integer_type
from ..values.integers import from_bool, to_unsigned, wrap
from ..values.reductions import combine
from ..values.reinterpretation import get_cell_size
from ..values.value import POISON, UNSPECIFIED, Array, Value, derive_value, has_any, select_lanes
from .llvm_arith import cast_bits
from .memref import combine_unordered, get_global_view

_HINTS = """alignment nontemporal ordering syncscope volatile_ isVolatile access_groups alias_scopes
    noalias_scopes tbaa"""
_DYNAMIC_INDEX = -(2**31)
_IN_BOUNDS, _NO_SIGNED_WRAP, _NO_UNSIGNED_WRAP = 1, 2, 4
_MAX_OFFSET = 2.0**63
_ATOMIC_KINDS = {
    0: "assign", 1: "add", 3: "and", 5: "or", 6: "xor", 7: "maxsi", 8: "minsi", 9: "maxui",
    10: "minui", 11: "add", 13: "maxnumf", 14: "minnumf", 19: "maximumf", 20: "minimumf",
}  # fmt: skip


def convert_to_integer(interpreter: Interpreter, pointer: Value) -> Value:
    """The address of `pointer`. In a source it is unspecified, unless it is an offset from null."""
    if interpreter.source is not None:
        return pointer
    return pointer.mark(get_allocation_numbers(pointer.data) >= 0, UNSPECIFIED)


def _convert_to_pointer(interpreter: Interpreter, address: Value) -> Value:
    if interpreter.source is not None or address.definedness is None:
        return address
    is_pointing = is_in_bounds(interpreter, address.data, address.data)
    levels = address.definedness * ~(is_pointing & (address.definedness == UNSPECIFIED))
    return Value(address.data, levels if levels.any() else None)


@register_semantics("llvm.ptrtoint")
def eval_ptrtoint(interpreter: Interpreter, op: Op, pointer: Value) -> Value:
    address = convert_to_integer(interpreter, pointer)
    return Value(wrap(to_unsigned(address.data, 64), op.sig.out.width), address.definedness)


@register_semantics("llvm.inttoptr")
def eval_inttoptr(interpreter: Interpreter, op: Op, address: Value) -> Value:
    if (width := op.sig.ins[0].width) < 64:
        raise Unsupported(f"{op.name} of {width} bits")
    return _convert_to_pointer(interpreter, Value(wrap(address.data, 64), address.definedness))


@register_semantics("llvm.addrspacecast")
def eval_addrspacecast(interpreter: Interpreter, op: Op, pointer: Value) -> Value:
    return pointer


@register_semantics("llvm.alloca", "elem_type alignment")
def eval_alloca(interpreter: Interpreter, op: Op, count: Value) -> Value:
    size = compute_layout(TYPES[op.sig.texts["elem_type"]], interpreter.vscale).size
    byte_count = size * (interpreter.get_uniform_scalar(count, op) % 2 ** op.sig.ins[0].width)
    return interpreter.number(
        get_address(allocate_bytes(interpreter, op, Storage.STACK, byte_count))
    )


@register_semantics("llvm.mlir.addressof", "global_name")
def eval_addressof(interpreter: Interpreter, op: Op) -> Value:
    symbol = interpreter.symbols.get(name := op.sig.attrs["global_name"])
    if symbol is None or symbol.name != GLOBAL:
        raise Unsupported("the address of a function or of an alias")
    is_new = name not in get_memory(interpreter).globals
    allocation = get_global_view(interpreter, op, name).allocation
    pointer = interpreter.number(get_address(allocation))
    if is_new and symbol.regions[0] and symbol.body.ops[0].name != "llvm.mlir.undef":
        outer = interpreter.env, interpreter.active, allocation.storage
        interpreter.env, interpreter.active, allocation.storage = {}, None, Storage.GLOBAL
        (contents,) = interpreter.run_region(symbol.regions[0], ())
        store_value(interpreter, op, pointer, contents, TYPES[symbol.sig.texts["global_type"]])
        interpreter.env, interpreter.active, allocation.storage = outer
    return pointer


def _list_offset_terms(
    interpreter: Interpreter, op: Op, dynamic: Sequence[Value]
) -> list[tuple[Array | int, int]]:
    """Each index of the `getelementptr` `op`, with the number of bytes by which it is multiplied."""
    remaining, type_ = iter(dynamic), TYPES[op.sig.texts["elem_type"]]
    terms: list[tuple[Array | int, int]] = []
    for static in op.sig.attrs["rawConstantIndices"]:
        index = wrap(next(remaining).data, 64) if static == _DYNAMIC_INDEX else static
        if terms and (array := parse_array_type(type_)):
            type_ = array[1]
        elif terms and type_.kind == "vector":
            type_ = type_.element
        elif terms:
            terms.append((compute_layout(type_, interpreter.vscale).field_offsets[static], 1))
            type_ = get_field_types(type_)[static]
            continue
        terms.append((index, compute_layout(type_, interpreter.vscale).size))
    return terms


@register_semantics("llvm.getelementptr", "elem_type rawConstantIndices noWrapFlags inbounds")
def eval_getelementptr(interpreter: Interpreter, op: Op, base: Value, *indices: Value) -> Value:
    flags = (op.sig.attrs["noWrapFlags"] or 0) | bool(op.sig.attrs["inbounds"]) * _IN_BOUNDS
    address, is_poison = base.data, np.zeros(1, bool)
    for index, size in _list_offset_terms(interpreter, op, indices):
        previous, address = address, address + index * size
        if flags and size:
            is_poison = is_poison | (np.abs(index * float(size)) >= _MAX_OFFSET)
            if flags & _NO_UNSIGNED_WRAP:
                is_poison = is_poison | (index < 0)
            if flags & _IN_BOUNDS:
                is_poison = is_poison | (
                    (index != 0) & ~is_in_bounds(interpreter, previous, address)
                )
            elif flags & _NO_SIGNED_WRAP:
                is_poison = is_poison | ((address < 0) & (previous >= 0) & (index < 0))
    return derive_value(address, base, *indices).mark(is_poison, POISON)


def offset_pointer(pointer: Value, byte_count: Array | int) -> Value:
    """`pointer` advanced by `byte_count`."""
    return derive_value(pointer.data + byte_count, pointer)


def _list_field_pointers(
    interpreter: Interpreter, pointer: Value, type_: Type
) -> list[tuple[Value, Type]]:
    layout, types = compute_layout(type_, interpreter.vscale), get_field_types(type_)
    offsets = layout.field_offsets or [i * layout.size // len(types) for i in range(len(types))]
    return [(offset_pointer(pointer, o), field) for o, field in zip(offsets, types, strict=True)]


def _get_cell_type(type_: Type) -> Type:
    return I64 if is_pointer(type_) else type_.element


def _get_packed_type(interpreter: Interpreter, type_: Type) -> Type | None:
    """The integer with the bits of the vector `type_`, if its lanes are closer than in an array."""
    if not type_.shape or type_.width == 8 * get_cell_size(type_.element):
        return None
    return make_integer_type(get_bit_count(type_, interpreter.vscale))


def load_value(interpreter: Interpreter, op: Op, pointer: Value, type_: Type) -> Value:
    """The value of `type_` at `pointer`."""
    if type_.kind == "opaque":
        fields = _list_field_pointers(interpreter, pointer, type_)
        return make_aggregate([load_value(interpreter, op, *f) for f in fields], interpreter.trials)
    if packed := _get_packed_type(interpreter, type_):
        return cast_bits(interpreter, packed, type_, load_value(interpreter, op, pointer, packed))
    lanes = interpreter.shape(type_)[0] if type_.shape else 0
    value = load_lanes(interpreter, op, pointer, _get_cell_type(type_), lanes)
    return _convert_to_pointer(interpreter, value) if is_pointer(type_) else value


def store_value(
    interpreter: Interpreter, op: Op, pointer: Value, value: Value, type_: Type
) -> None:
    """Store `value` of `type_` at `pointer`."""
    if type_.kind == "opaque":
        fields = _list_field_pointers(interpreter, pointer, type_)
        for (address, field_type), field in zip(fields, get_fields(value), strict=True):
            store_value(interpreter, op, address, field, field_type)
    elif packed := _get_packed_type(interpreter, type_):
        store_value(interpreter, op, pointer, cast_bits(interpreter, type_, packed, value), packed)
    else:
        value = convert_to_integer(interpreter, value) if is_pointer(type_) else value
        store_lanes_at(interpreter, op, pointer, value, _get_cell_type(type_))


@register_semantics("llvm.load", _HINTS)
def eval_load(interpreter: Interpreter, op: Op, pointer: Value) -> Value:
    return load_value(interpreter, op, pointer, op.sig.out)


@register_semantics("llvm.store", _HINTS)
def eval_store(interpreter: Interpreter, op: Op, value: Value, pointer: Value) -> list[Value]:
    store_value(interpreter, op, pointer, value, op.sig.ins[0])
    return []


def _locate_masked(
    interpreter: Interpreter, op: Op, pointer: Value, mask: Value, type_: Type
) -> tuple[Value, Array]:
    """The pointer to each lane of the masked access `op` to a vector of `type_`, and the lanes that
    are enabled."""
    interpreter.record_control_dependence(mask, op)
    enabled, size = mask.data != 0, get_cell_size(type_.element)
    if pointer.shape:
        return pointer, enabled
    if _get_packed_type(interpreter, type_):
        raise Unsupported(f"{op.name} of {type_}, whose lanes LLVM's backends address differently")
    is_packed = op.name in ("llvm.intr.masked.expandload", "llvm.intr.masked.compressstore")
    positions = np.cumsum(enabled, 0) - 1 if is_packed else make_ramp(len(enabled), 0, 1)
    return offset_pointer(pointer, positions * size), enabled


@register_semantics(
    "llvm.intr.masked.load llvm.intr.masked.gather llvm.intr.masked.expandload",
    f"{_HINTS} arg_attrs",
)
def eval_masked_load(
    interpreter: Interpreter, op: Op, pointer: Value, mask: Value, passthru: Value | None = None
) -> Value:
    out = op.sig.out
    pointers, enabled = _locate_masked(interpreter, op, pointer, mask, out)
    loaded = load_lanes(interpreter, op, pointers, _get_cell_type(out), mask=enabled)
    passthru = passthru or interpreter.poison(out.element, interpreter.shape(out))
    return select_lanes(Value(enabled), loaded, passthru)


@register_semantics(
    "llvm.intr.masked.store llvm.intr.masked.scatter llvm.intr.masked.compressstore",
    f"{_HINTS} arg_attrs",
)
def eval_masked_store(
    interpreter: Interpreter, op: Op, value: Value, pointer: Value, mask: Value
) -> list[Value]:
    """Of several lanes with one address, the last takes effect."""
    pointers, enabled = _locate_masked(interpreter, op, pointer, mask, op.sig.ins[0])
    store_lanes_at(interpreter, op, pointers, value, _get_cell_type(op.sig.ins[0]), enabled)
    return []


@register_semantics("llvm.atomicrmw", f"bin_op {_HINTS}")
def eval_atomicrmw(interpreter: Interpreter, op: Op, pointer: Value, value: Value) -> Value:
    memory, out = get_memory(interpreter), op.sig.out
    if (kind := _ATOMIC_KINDS.get(op.sig.attrs["bin_op"])) is None:
        raise Unsupported(f"{op.name} of kind {op.sig.attrs['bin_op']}")
    if out.width < 8 or out.width.bit_count() > 1:
        raise Unsupported(f"{op.name} of {out}")
    is_unordered = np.full(1, memory.parallel_depth > 0)
    with access_atomically(memory):
        old, new = load_value(interpreter, op, pointer, out), value.mark(is_unordered, UNSPECIFIED)
        if kind != "assign":
            new = (combine_unordered if is_unordered else combine)(kind, old, value, out.element)
        store_value(interpreter, op, pointer, new, out)
    return old.mark(is_unordered, UNSPECIFIED)


@register_semantics("llvm.cmpxchg", f"success_ordering failure_ordering {_HINTS}")
def eval_cmpxchg(
    interpreter: Interpreter, op: Op, pointer: Value, expected: Value, new: Value
) -> Value:
    type_ = op.sig.ins[1]
    with access_atomically(get_memory(interpreter)):
        old = load_value(interpreter, op, pointer, type_)
        is_equal = derive_value(from_bool(old.data == expected.data), old, expected)
        store_value(interpreter, op, pointer, select_lanes(is_equal, new, old), type_)
    return make_aggregate([old, is_equal], interpreter.trials)


def _read_byte_count(interpreter: Interpreter, op: Op, operands: Sequence[Value]) -> int:
    """The length of the `memcpy` or `memset` `op`: its last operand, or else its attribute."""
    if not operands:
        return int(op.sig.attrs["len"])
    return int(interpreter.get_uniform_scalar(operands[0], op) % 2 ** op.sig.ins[2].width)


@register_semantics(
    "llvm.intr.memcpy llvm.intr.memcpy.inline llvm.intr.memmove", f"{_HINTS} len arg_attrs"
)
def eval_memcpy(
    interpreter: Interpreter, op: Op, destination: Value, source: Value, *length: Value
) -> list[Value]:
    byte_count = _read_byte_count(interpreter, op, length)
    if op.name != "llvm.intr.memmove" and byte_count < 2**62:
        distance = np.abs(destination.data - source.data)
        error = UndefinedBehavior(f"the operands of {op.name} overlap", op_name=op.name)
        interpreter.record_undefined_behavior((distance > 0) & (distance < byte_count), error)
    copy_bytes(interpreter, op, destination, source, byte_count)
    return []


@register_semantics("llvm.intr.memset llvm.intr.memset.inline", f"{_HINTS} len arg_attrs")
def eval_memset(
    interpreter: Interpreter, op: Op, destination: Value, byte: Value, *length: Value
) -> list[Value]:
    if byte_count := _read_byte_count(interpreter, op, length):
        contents = byte.broadcast(interpreter.check_shape([byte_count]))
        store_lanes_at(interpreter, op, destination, contents, I8)
    return []


@register_semantics("llvm.intr.stacksave")
def eval_stacksave(interpreter: Interpreter, op: Op) -> Value:
    return interpreter.number(len(interpreter.stack))


@register_semantics("llvm.intr.stackrestore")
def eval_stackrestore(interpreter: Interpreter, op: Op, saved: Value) -> list[Value]:
    interpreter.pop_stack(interpreter.get_uniform_scalar(saved, op), op)
    return []


@register_semantics("llvm.intr.assume", "op_bundle_sizes op_bundle_tags")
def eval_assume(interpreter: Interpreter, op: Op, condition: Value, *bundles: Value) -> list[Value]:
    """Operand bundles are taken to hold, like `memref.assume_alignment`."""
    interpreter.record_control_dependence(condition, op)
    if has_any(is_false := condition.data == 0):
        error = UndefinedBehavior(f"the condition of {op.name} is false", op_name=op.name)
        interpreter.record_undefined_behavior(is_false, error)
    return []


@register_semantics(
    """llvm.intr.prefetch llvm.intr.lifetime.start llvm.intr.lifetime.end
    llvm.intr.experimental.noalias.scope.decl llvm.intr.dbg.declare llvm.intr.dbg.value""",
    "rw hint cache size scope varInfo locationExpr",
)
def eval_hint(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    return []
