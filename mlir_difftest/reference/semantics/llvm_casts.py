"""Converting values between built-in types and the LLVM types to which they are lowered."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..dialects.llvm import has_addressable_lanes, is_descriptor, is_lowering_of, list_leaf_types
from ..errors import Unsupported
from ..interpreter.aggregates import get_fields, make_aggregate
from ..interpreter.buffers import (
    DeferredView,
    Storage,
    View,
    compute_row_major_strides,
    compute_row_padding,
)
from ..interpreter.core import Interpreter, OutOfBounds, UndefinedBehavior, register_semantics
from ..interpreter.memory import get_memory
from ..interpreter.pointers import (
    allocate_bytes,
    assign_element,
    count_bytes,
    find_allocation,
    get_address,
)
from ..ir.llvm_types import POINTER, get_field_types, is_aggregate, is_pointer
from ..ir.memref_types import MemRefType, is_memref, parse_memref_type
from ..ir.ops import Op
from ..ir.types import I64, INDEX, Type, get_value_domain
from ..reasons import Reason
from ..values.element_kinds import get_component_type, join_components, split_components
from ..values.reinterpretation import get_cell_size
from ..values.value import POISON, Value, merge_values
from .arith_float import from_bits, to_bits
from .llvm_memory import load_value, offset_pointer, store_value
from .llvm_values import fill_value, nest_lanes
from .memref_views import wrap_checked_view

_FIELD_SIZE = 8  # of each field of a descriptor
_MAX_RANK = 16


def list_leaves(value: Value, type_: Type) -> list[Value]:
    """The scalars and vectors in `value` of `type_`, in order."""
    if not is_aggregate(type_):
        return [value]
    typed = zip(get_fields(value), get_field_types(type_), strict=True)
    return [leaf for field in typed for leaf in list_leaves(*field)]


def assemble_leaves(interpreter: Interpreter, leaves: Iterator[Value], type_: Type) -> Value:
    """The inverse of `list_leaves`. It consumes as many of `leaves` as `type_` has."""
    if not is_aggregate(type_):
        return next(leaves)
    fields = [assemble_leaves(interpreter, leaves, each) for each in get_field_types(type_)]
    return make_aggregate(fields, interpreter.trials)


def _parse_lowered_memref(type_: Type) -> MemRefType:
    memref = parse_memref_type(type_)
    if not has_addressable_lanes(type_) or (memref.layout_map and not memref.layout):
        raise Unsupported(f"a descriptor of {type_}", Reason.UNKNOWN_TYPE)
    return memref


def store_fields(interpreter: Interpreter, op: Op, fields: Sequence[Value]) -> Value:
    """A pointer to a copy of the `fields` of a descriptor on the stack."""
    allocation = allocate_bytes(interpreter, op, Storage.STACK, _FIELD_SIZE * len(fields))
    pointer = interpreter.number(get_address(allocation))
    for index, field in enumerate(fields):
        store_value(interpreter, op, offset_pointer(pointer, index * _FIELD_SIZE), field, I64)
    return pointer


def load_fields(interpreter: Interpreter, op: Op, pointer: Value, rank: int | None) -> list[Value]:
    """The fields of the descriptor at `pointer`, for a memref of `rank` or an unranked one."""
    types = [I64, POINTER] if rank is None else [POINTER, POINTER, *[I64] * (1 + 2 * rank)]
    pointers = [offset_pointer(pointer, index * _FIELD_SIZE) for index in range(len(types))]
    return [load_value(interpreter, op, *each) for each in zip(pointers, types, strict=True)]


def load_ranked_fields(
    interpreter: Interpreter, op: Op, rank: Value, pointer: Value
) -> list[Value]:
    """The fields of the ranked descriptor to which an unranked one refers."""
    if not 0 <= (number := interpreter.get_uniform_scalar(rank, op)) <= _MAX_RANK:
        raise UndefinedBehavior(f"{op.name} gets a memref of rank {number}")
    return load_fields(interpreter, op, pointer, number)


def describe_memref(interpreter: Interpreter, op: Op, value: Value, type_: Type) -> list[Value]:
    """The fields of the descriptor of the memref `value`: the allocated and the aligned pointer,
    the offset, the sizes and the strides; or else the rank and a pointer to those."""
    memref, view = _parse_lowered_memref(type_), get_memory(interpreter).get_view(op, value)
    start = get_address(view.allocation)
    aligned = start + view.base * get_cell_size(view.element)
    layout: Sequence[int] = view.offset, *view.strides
    if memref.layout is not None:  # a static stride that addresses nothing may differ in `view`
        static = memref.layout.offset, *memref.layout.strides
        layout = [a if b is None else b for a, b in zip(layout, static, strict=True)]
    elif memref.shape is not None:
        layout = 0, *compute_row_major_strides(view.sizes)
    fields = [*map(interpreter.number, (start, aligned, layout[0], *view.sizes, *layout[1:]))]
    if memref.shape is None:
        return [interpreter.number(len(view.sizes)), store_fields(interpreter, op, fields)]
    return fields


def build_view(interpreter: Interpreter, op: Op, fields: Sequence[Value], element: Type) -> View:
    """The view of the ranked descriptor `fields`, with elements of the type `element`."""
    offset, *numbers = [interpreter.get_uniform_scalar(field, op) for field in fields[2:]]
    sizes, strides = tuple(numbers[: len(numbers) // 2]), tuple(numbers[len(numbers) // 2 :])
    interpreter.check_shape(sizes)
    address = interpreter.number(interpreter.get_uniform_scalar(fields[1], op))
    allocation, byte_offset, _ = find_allocation(interpreter, op, address)
    if allocation is None:
        raise UndefinedBehavior(f"{op.name} gets an invalid pointer", Reason.OUT_OF_BOUNDS, op.name)
    assign_element(interpreter, allocation, element.element)
    base, misalignment = divmod(int(byte_offset), get_cell_size(element.element))
    if misalignment and not 0 <= byte_offset <= count_bytes(allocation):
        raise OutOfBounds(op)
    if misalignment:
        raise interpreter.abandon_trials(f"{op.name} gets a misaligned pointer")
    vector_shape = element.get_shape_at(interpreter.vscale)
    row_padding = compute_row_padding(element.element, vector_shape)
    return View(
        allocation, element.element, sizes, strides, offset, base, vector_shape, row_padding
    )


def restore_memref(interpreter: Interpreter, op: Op, fields: Sequence[Value], type_: Type) -> Value:
    """The inverse of `describe_memref`. One field is a bare pointer."""
    memref = _parse_lowered_memref(type_)
    if memref.shape is None:
        fields = load_ranked_fields(interpreter, op, *fields)
    elif len(fields) == 1:
        layout = memref.layout
        offset = layout.offset if layout else 0
        strides = layout.strides if layout else compute_row_major_strides(memref.shape)
        numbers = [number or 0 for number in (offset, *memref.shape, *strides)]
        fields = [*fields, *fields, *map(interpreter.number, numbers)]
    view = build_view(interpreter, op, fields, memref.element)
    return wrap_checked_view(interpreter, op, view, memref)


def lower_value(interpreter: Interpreter, op: Op, value: Value, high: Type, low: Type) -> Value:
    """`value` of the type `high` as one of `low`, for which `is_lowering_of` holds."""
    if high is low or (high.is_scalar and high.is_int):
        return value
    if is_memref(high):
        if value.definedness is not None and (value.definedness == POISON).all():
            return fill_value(interpreter, low, lambda _: interpreter.poison(I64, value.data.shape))
        interpreter.update_count += 1
        fields = describe_memref(interpreter, op, value, high)
        return fields[1] if is_pointer(low) else assemble_leaves(interpreter, iter(fields), low)
    component, leaf = get_component_type(high), list_leaf_types(low)[0]
    if high.is_scalar and is_aggregate(low):
        components = split_components(value, high)
        fields = [components[..., i, :] for i in range(components.shape[-1])]
        fields = [lower_value(interpreter, op, each, component, leaf) for each in fields]
        return make_aggregate(fields, interpreter.trials)
    value = to_bits(value, component) if leaf.is_int else value
    return nest_lanes(
        interpreter, value.reshape([1]) if low.shape and not high.shape else value, low
    )


def raise_value(interpreter: Interpreter, op: Op, value: Value, high: Type, low: Type) -> Value:
    """The inverse of `lower_value`."""
    if high is low or (high.is_scalar and high.is_int):
        return value
    leaves = list_leaves(value, low)
    if is_memref(high):
        return restore_memref(interpreter, op, leaves, high)
    if is_aggregate(low):
        value = merge_values(
            lambda *each: np.stack(np.broadcast_arrays(*each), -2 * high.is_scalar), *leaves
        )
    if list_leaf_types(low)[0].is_int:
        value = from_bits(value, get_component_type(high))
    if high.is_scalar:
        return join_components(value, high)
    return value.reshape(high.get_shape_at(interpreter.vscale))


def _defer_unranked(
    interpreter: Interpreter, op: Op, fields: Sequence[Value], type_: Type
) -> Value:
    """A cast has no effects, so it may precede the stores to the ranked descriptor. That outlives
    the stack frame, from which the lowering of a `return` copies it."""

    def read_view() -> View:
        allocation, *_ = find_allocation(interpreter, op, fields[1])
        if allocation is not None and allocation.storage is Storage.STACK:
            allocation.frees = []
        return get_memory(interpreter).get_view(op, restore_memref(interpreter, op, fields, type_))

    interpreter.update_count += 1
    return Value(np.full(interpreter.trials, DeferredView(read_view), object))


@register_semantics("builtin.unrealized_conversion_cast")
def eval_unrealized_conversion_cast(interpreter: Interpreter, op: Op, *sources: Value) -> Value:
    """Supported between integer types that differ in signedness, and between a type and its
    lowering. The bits are kept."""
    ins, outs = op.sig.ins, op.sig.outs
    if len(ins) == len(outs) == 1:
        (source,), (result,), (value,) = ins, outs, sources
        if result.is_int and get_value_domain(source) == get_value_domain(result):
            return value
        if is_lowering_of(source, result):
            return lower_value(interpreter, op, value, source, result)
        if is_lowering_of(result, source):
            if is_memref(result) and parse_memref_type(result).shape is None:
                return _defer_unranked(interpreter, op, list_leaves(value, source), result)
            return raise_value(interpreter, op, value, result, source)
    elif len(outs) == 1 and is_memref(outs[0]) and is_descriptor(outs[0], ins):
        return restore_memref(interpreter, op, sources, outs[0])
    if INDEX in (*ins, *outs) and all(type_.is_int for type_ in (*ins, *outs)):
        raise Unsupported("an index type that is not 64 bits wide", Reason.UNKNOWN_TYPE)
    raise Unsupported(f"op {op.name}", Reason.UNKNOWN_OP)
