"""The `vector` ops that only move lanes, and those that make masks."""

from collections.abc import Sequence
from math import gcd, prod

import numpy as np

from ..interpreter.core import Interpreter, OutOfBounds, UndefinedBehavior, register_semantics
from ..interpreter.indexing import build_gather_index, make_ramp, transpose_value
from ..ir.attributes import OPERAND
from ..ir.ops import Op
from ..ir.types import VSCALE
from ..values.integers import from_bool, wrap
from ..values.value import (
    POISON,
    UNSPECIFIED,
    Array,
    Value,
    add_dependence,
    derive_value,
    fill_array,
    merge_values,
    store_lanes,
)
from .arith_float import from_bits, to_bits


@register_semantics("vector.broadcast vector.splat")
def eval_broadcast(interpreter: Interpreter, op: Op, source: Value) -> Value:
    return source.broadcast(interpreter.shape(op.sig.outs[0]))


@register_semantics("vector.shape_cast")
def eval_shape_cast(interpreter: Interpreter, op: Op, source: Value) -> Value:
    shape = op.sig.outs[0].get_shape_at(interpreter.vscale)
    if op.sig.scalable and prod(shape) != prod(source.shape):
        raise UndefinedBehavior("vector.shape_cast changes the number of lanes")
    return source.reshape(shape)


@register_semantics("vector.transpose", "permutation")
def eval_transpose(interpreter: Interpreter, op: Op, source: Value) -> Value:
    return transpose_value(source, op.sig.attrs["permutation"])


def _locate_dynamic_position(
    op: Op, vector: Value, dynamic: Sequence[Value]
) -> tuple[tuple[Array, ...], Value, Sequence[int]]:
    """Resolve the position of `op` in `vector`, given its `dynamic` entries.

    Returns an index of the selected lanes for each trial, a scalar that is poison where the
    position is poison or out of bounds, and the shape of the selected subvector.
    """
    static, dynamic_iterator = (
        op.sig.attrs["static_position"] or (OPERAND,) * len(dynamic),
        iter(dynamic),
    )
    positions = [next(dynamic_iterator).data if p == OPERAND else np.array([p]) for p in static]
    index, outside = build_gather_index(vector.data.shape, positions)
    inner = vector.shape[len(static) :]
    lanes = [make_ramp(size, axis, len(inner)) for axis, size in enumerate(inner)]
    validity = derive_value(np.zeros(vector.data.shape[-1]), *dynamic).mark(outside, POISON)
    return (*index[:-1], *lanes, index[-1]), validity, inner


@register_semantics("vector.extract vector.extractelement", "static_position")
def eval_extract(interpreter: Interpreter, op: Op, source: Value, *dynamic: Value) -> Value:
    position, out = op.sig.attrs["static_position"] or (), op.sig.outs[0]
    if dynamic or -1 in position:
        index, validity, _ = _locate_dynamic_position(op, source, dynamic)
        result = add_dependence(source[index], validity)
    else:
        result = source[position]
    return result if result.data.ndim == len(out.shape) + 1 else result.reshape(out.shape)


@register_semantics("vector.insert vector.insertelement", "static_position")
def eval_insert(
    interpreter: Interpreter, op: Op, inserted: Value, destination: Value, *dynamic: Value
) -> Value:
    position = op.sig.attrs["static_position"] or ()
    if not dynamic and -1 not in position:
        return store_lanes(destination, position, inserted)
    index, validity, inner = _locate_dynamic_position(op, destination, dynamic)
    return add_dependence(store_lanes(destination, index, inserted.reshape(inner)), validity)


def _build_slices(offsets: Sequence[int], sizes: Sequence[int]) -> tuple[slice, ...]:
    return tuple([slice(o, o + s) for o, s in zip(offsets, sizes, strict=False)])


@register_semantics("vector.extract_strided_slice", "offsets sizes strides")
def eval_extract_strided_slice(interpreter: Interpreter, op: Op, source: Value) -> Value:
    return source[
        _build_slices(op.sig.attrs["offsets"], op.sig.outs[0].get_shape_at(interpreter.vscale))
    ]


@register_semantics("vector.insert_strided_slice", "offsets strides")
def eval_insert_strided_slice(
    interpreter: Interpreter, op: Op, inserted: Value, destination: Value
) -> Value:
    offsets = op.sig.attrs["offsets"]
    leading = len(offsets) - len(inserted.shape)
    return store_lanes(
        destination, offsets[:leading] + _build_slices(offsets[leading:], inserted.shape), inserted
    )


def _locate_subvector(interpreter: Interpreter, op: Op, full_vector: Value, size: int) -> slice:
    start, lanes = op.sig.attrs["pos"], size
    if size >= VSCALE:
        start, lanes = start * interpreter.vscale, size // VSCALE * interpreter.vscale
    if start + lanes > full_vector.shape[0]:
        raise OutOfBounds(op)
    return slice(start, start + lanes)


@register_semantics("vector.scalable.extract", "pos")
def eval_scalable_extract(interpreter: Interpreter, op: Op, source: Value) -> Value:
    return source[_locate_subvector(interpreter, op, source, op.sig.out.shape[0])]


@register_semantics("vector.scalable.insert", "pos")
def eval_scalable_insert(
    interpreter: Interpreter, op: Op, inserted: Value, destination: Value
) -> Value:
    return store_lanes(
        destination,
        _locate_subvector(interpreter, op, destination, op.sig.ins[0].shape[0]),
        inserted,
    )


@register_semantics("vector.shuffle", "mask")
def eval_shuffle(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    mask = op.sig.attrs["mask"]
    if not op.sig.ins[0].shape:
        a, b = a.reshape((1,)), b.reshape((1,))
    result = merge_values(lambda x, y: np.concatenate((x, y)).take(mask, 0), a, b)
    if -1 not in mask:
        return result
    definedness = result.get_definedness().copy()
    definedness[np.array(mask) == -1] = POISON
    return Value(result.data, definedness)


@register_semantics("vector.interleave")
def eval_interleave(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    pairs = merge_values(lambda x, y: np.concatenate((x[..., None, :], y[..., None, :]), -2), a, b)
    return pairs.reshape(op.sig.out.get_shape_at(interpreter.vscale))


@register_semantics("vector.deinterleave")
def eval_deinterleave(interpreter: Interpreter, op: Op, source: Value) -> list[Value]:
    return [source[..., 0::2, :], source[..., 1::2, :]]


@register_semantics("vector.from_elements tensor.from_elements")
def eval_from_elements(interpreter: Interpreter, op: Op, *elements: Value) -> Value:
    shape = interpreter.shape(op.sig.out)
    if not elements:
        return interpreter.poison(op.sig.out.element, shape)
    return merge_values(lambda *lanes: np.concatenate(lanes).reshape(shape), *elements)


@register_semantics("vector.to_elements")
def eval_to_elements(interpreter: Interpreter, op: Op, source: Value) -> list[Value]:
    flat = source.reshape([-1])
    return [flat[i] for i in range(len(op.results))]


@register_semantics("vector.step")
def eval_step(interpreter: Interpreter, op: Op) -> Value:
    shape = interpreter.shape(op.sig.out)
    return Value(fill_array(shape, wrap(make_ramp(shape[0], 0, 1), op.sig.out.width)))


@register_semantics("vector.vscale")
def eval_vscale(interpreter: Interpreter, op: Op) -> Value:
    return interpreter.number(interpreter.vscale)


@register_semantics("vector.bitcast")
def eval_bitcast(interpreter: Interpreter, op: Op, source: Value) -> Value:
    """Lanes are packed little-endian, as upstream's own folds and lowerings assume."""
    source_type, result_type = op.sig.ins[0], op.sig.out
    lane_count = prod(result_type.get_shape_at(interpreter.vscale))
    if prod(source.shape) * source_type.width != lane_count * result_type.width:
        # The verifier ignores whether dims are scalable.
        raise UndefinedBehavior("vector.bitcast changes the number of bits")
    bits = to_bits(source, source_type.element)
    if source_type.width != result_type.width:
        unit, shape = gcd(source_type.width, result_type.width), interpreter.shape(result_type)
        split, join = source_type.width // unit, result_type.width // unit
        dtype = object if max(source_type.width, result_type.width) > 64 else np.int64

        def regroup(array: Array) -> Array:
            return array.reshape(*shape[:-1], join, interpreter.trials)

        data = bits.data
        if split > 1:
            data = data[..., None, :] >> make_ramp(split, 0, 1) * unit
        if join > 1:
            pieces = regroup(data).astype(dtype, copy=False) & (1 << unit) - 1
            data = np.bitwise_or.reduce(pieces << make_ramp(join, 0, 1) * unit, -2)
        data = data.reshape(shape)
        definedness = None
        if bits.definedness is not None:  # a lane with only some poison bits is not documented
            levels = regroup(bits.definedness.repeat(split, -2))
            definedness = np.maximum(levels.min(-2), np.minimum(levels.max(-2), UNSPECIFIED))
        bits = Value(wrap(data, result_type.width), definedness)
    return from_bits(bits, result_type.element)


def _build_box_mask(shape: Sequence[int], bounds: Sequence[Array | int]) -> Array:
    inside: Array = np.ones(shape, bool)
    rank = len(shape) - 1
    for axis, bound in enumerate(bounds):
        inside &= (make_ramp(shape[axis], axis, rank) if rank else 0) < bound
    return from_bool(inside)


@register_semantics("vector.create_mask")
def eval_create_mask(interpreter: Interpreter, op: Op, *bounds: Value) -> Value:
    return derive_value(
        _build_box_mask(interpreter.shape(op.sig.out), [bound.data for bound in bounds]), *bounds
    )


@register_semantics("vector.constant_mask", "mask_dim_sizes")
def eval_constant_mask(interpreter: Interpreter, op: Op) -> Value:
    dims = zip(op.sig.attrs["mask_dim_sizes"], op.sig.out.shape or (1,), strict=True)
    bounds = [size * interpreter.vscale if dim >= VSCALE else size for size, dim in dims]
    return Value(_build_box_mask(interpreter.shape(op.sig.out), bounds))
