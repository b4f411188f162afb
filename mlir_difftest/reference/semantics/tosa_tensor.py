"""The `tosa` ops that move, reduce and contract."""

from collections.abc import Sequence
from math import prod

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import (
    Interpreter,
    OutOfBounds,
    UndefinedBehavior,
    register_semantics,
    require_shape,
)
from ..interpreter.indexing import align_to_loops, build_gather_index, make_ramp, transpose_value
from ..ir.ops import Op
from ..ir.types import DYNAMIC, F64, I8, I16, Type
from ..reasons import Reason
from ..values.floats import get_format
from ..values.integers import wrap
from ..values.literals import LITERALS
from ..values.reductions import contract, reduce
from ..values.rounding import mark_inexact
from ..values.value import (
    UNSPECIFIED,
    Array,
    Value,
    derive_value,
    fill_array,
    select_lanes,
    store_lanes,
)
from .tensor import concatenate_values, reshape_checked
from .tosa_elementwise import (
    check_broadcastable,
    finish_result,
    flush_subnormals,
    get_axis,
    get_extremum_kind,
    get_numeric_data,
    get_scalar,
    require_rank,
)
from .tosa_types import check_tosa_result

_BILINEAR_RELATIVE_ERROR = 0.006  # from the specification of RESIZE


@register_semantics("tosa.const", "value values")
def eval_const(interpreter: Interpreter, op: Op) -> Value:
    lanes = LITERALS[op.sig.texts.get("values") or op.sig.texts["value"]]
    return Value(fill_array(interpreter.shape(op.sig.out), lanes))


def _read_integer_list(
    interpreter: Interpreter, op: Op, attribute: str, operand: Value | Sequence[int] | None
) -> Sequence[int]:
    """Read a list from `attribute`, or from `operand` in releases where it is a tensor or shape."""
    if isinstance(operand, Value):
        flat = operand.reshape([prod(operand.shape)])
        return [interpreter.get_uniform_scalar(flat[i], op) for i in range(flat.shape[0])]
    return op.sig.attrs[attribute] if operand is None else operand


@register_semantics("tosa.identity")
def eval_identity(interpreter: Interpreter, op: Op, a: Value) -> Value:
    return check_tosa_result(op, a)


@register_semantics("tosa.reshape", "new_shape")
def eval_reshape(
    interpreter: Interpreter, op: Op, a: Value, shape: Sequence[int] | None = None
) -> Value:
    sizes = _read_integer_list(interpreter, op, "new_shape", shape)
    known_size = prod(size for size in sizes if size != -1) or 1
    return check_tosa_result(
        op,
        reshape_checked(
            op, a, [prod(a.shape) // known_size if size == -1 else size for size in sizes]
        ),
    )


@register_semantics("tosa.transpose", "perms")
def eval_transpose(interpreter: Interpreter, op: Op, a: Value, order: Value | None = None) -> Value:
    permutation = _read_integer_list(interpreter, op, "perms", order)
    require_rank(op, a, len(permutation))
    if sorted(permutation) != list(range(len(permutation))):
        raise UndefinedBehavior(f"{op.name} by {list(permutation)}, which is not a permutation")
    return check_tosa_result(op, transpose_value(a, permutation))


@register_semantics("tosa.reverse", "axis")
def eval_reverse(interpreter: Interpreter, op: Op, a: Value) -> Value:
    return check_tosa_result(
        op, a.map_lanes(lambda array: np.flip(array, get_axis(op, a))) if a.shape else a
    )


@register_semantics("tosa.concat", "axis")
def eval_concat(interpreter: Interpreter, op: Op, *inputs: Value) -> Value:
    return concatenate_values(op, get_axis(op, inputs[0]), inputs)


@register_semantics("tosa.slice", "start size")
def eval_slice(
    interpreter: Interpreter,
    op: Op,
    a: Value,
    start: Sequence[int] | None = None,
    size: Sequence[int] | None = None,
) -> Value:
    starts, sizes = (
        _read_integer_list(interpreter, op, *each) for each in (("start", start), ("size", size))
    )
    require_rank(op, a, len(starts))
    require_rank(op, a, len(sizes))
    index = []
    for first, count, extent in zip(starts, sizes, a.shape, strict=True):
        end = extent if count == -1 else first + count
        if not 0 <= first < end <= extent:
            raise OutOfBounds(op)
        index.append(slice(first, end))
    return check_tosa_result(op, a[tuple(index)])


@register_semantics("tosa.tile", "multiples")
def eval_tile(
    interpreter: Interpreter, op: Op, a: Value, multiples: Sequence[int] | None = None
) -> Value:
    counts = _read_integer_list(interpreter, op, "multiples", multiples)
    require_rank(op, a, len(counts))
    if -1 in counts:
        raise Unsupported("tosa.tile by an unknown multiple")
    interpreter.check_shape([size * count for size, count in zip(a.shape, counts, strict=True)])
    return check_tosa_result(op, a.map_lanes(lambda array: np.tile(array, (*counts, 1))))


def pad_value(interpreter: Interpreter, a: Value, amounts: Sequence[int], fill: Value) -> Value:
    """Pad `a` with `fill`; `amounts` has a low and a high count for each dim."""
    if min(amounts, default=0) < 0:
        raise UndefinedBehavior("negative padding")
    low, high = amounts[0::2], amounts[1::2]
    if len(amounts) != 2 * len(a.shape):
        raise UndefinedBehavior(f"padding for rank {len(low)} on a tensor of rank {len(a.shape)}")
    shape = interpreter.check_shape([sum(sizes) for sizes in zip(low, a.shape, high, strict=True)])
    inner = tuple([slice(start, start + size) for start, size in zip(low, a.shape, strict=True)])
    return store_lanes(fill.broadcast(shape), inner, a)


def make_zero_like(a: Value) -> Value:
    return Value(np.zeros(1, a.data.dtype))


@register_semantics("tosa.pad")
def eval_pad(
    interpreter: Interpreter, op: Op, a: Value, amounts: Sequence[int], fill: Value | None = None
) -> Value:
    return check_tosa_result(
        op,
        pad_value(
            interpreter,
            a,
            _read_integer_list(interpreter, op, "", amounts),
            get_scalar(fill) if fill else make_zero_like(a),
        ),
    )


def _resolve_indices(
    interpreter: Interpreter, op: Op, values: Value, indices: Value
) -> tuple[Array, ...]:
    """The array index of the rows `indices` of `values`. An out-of-bounds row is undefined."""
    interpreter.record_control_dependence(indices, op)
    positions = [
        make_ramp(values.shape[0], 0, 3),
        indices.data[:, :, None],
        make_ramp(values.shape[2], 2, 3),
    ]
    index, outside = build_gather_index(values.data.shape, positions)
    interpreter.record_undefined_behavior(outside, OutOfBounds(op))
    return index


@register_semantics("tosa.gather")
def eval_gather(interpreter: Interpreter, op: Op, values: Value, indices: Value) -> Value:
    require_rank(op, values, 3)
    require_shape(op, indices.shape, (values.shape[0], DYNAMIC))
    index = _resolve_indices(interpreter, op, values, indices)
    return check_tosa_result(op, values[index])


@register_semantics("tosa.scatter")
def eval_scatter(
    interpreter: Interpreter, op: Op, values: Value, indices: Value, updates: Value
) -> Value:
    require_rank(op, values, 3)
    require_shape(op, indices.shape, (values.shape[0], DYNAMIC))
    require_shape(op, updates.shape, (*indices.shape, values.shape[2]))
    index = _resolve_indices(interpreter, op, values, indices)
    interpreter.mark_unspecified(
        np.diff(np.sort(indices.data, 1), axis=1) == 0
    )  # no index may repeat
    return check_tosa_result(op, store_lanes(values, index, updates))


@register_semantics("tosa.cond_if")
def eval_cond_if(interpreter: Interpreter, op: Op, condition: Value, *inputs: Value) -> list[Value]:
    (block,) = op.regions[0 if interpreter.get_uniform_scalar(condition, op) else 1]
    return interpreter.run(block, inputs)


@register_semantics("tosa.while_loop")
def eval_while_loop(interpreter: Interpreter, op: Op, *initial: Value) -> list[Value]:
    carried = list(initial)
    while interpreter.get_uniform_scalar(interpreter.run(op.body, carried)[0], op):
        carried = interpreter.run(op.regions[1][0], carried)
    return carried


def _require_elements(op: Op, a: Value) -> None:
    if 0 in a.shape:
        raise UndefinedBehavior(f"{op.name} of a tensor without elements")


_KINDS = {
    "sum": "add",
    "product": "mul",
    "prod": "mul",
    "all": "and",
    "any": "or",
    "max": "",
    "min": "",
}


@register_semantics(" ".join(f"tosa.reduce_{name}" for name in _KINDS), "axis nan_mode")
def eval_reduce(interpreter: Interpreter, op: Op, a: Value) -> Value:
    _require_elements(op, a)
    if not a.shape:
        return a
    name, axis, element = op.name.removeprefix("tosa.reduce_"), get_axis(op, a), op.sig.out.element
    kind = _KINDS[name] or get_extremum_kind(op, name)
    result = reduce(kind, flush_subnormals(a, op.sig.ins[0]), (axis,), element)
    if element.is_int and kind in ("add", "mul"):  # no partial result may overflow
        partial_results = (np.cumsum if kind == "add" else np.cumprod)(a.data.astype(float), axis)
        overflows = np.abs(partial_results) >= 2.0 ** (element.width - 1)
        result = result.mark(np.logical_or.reduce(overflows, axis), UNSPECIFIED)
    return finish_result(op, result.map_lanes(lambda array: np.expand_dims(array, axis)))


@register_semantics("tosa.argmax", "axis nan_mode")
def eval_argmax(interpreter: Interpreter, op: Op, a: Value) -> Value:
    """The first maximum. A NaN is the largest value, or with `nan_mode` IGNORE the smallest."""
    _require_elements(op, a)
    axis, nan_mode = get_axis(op, a), op.sig.attrs["nan_mode"]
    data = get_numeric_data(a, op.sig.ins[0])
    if nan_mode == "IGNORE":
        indices = (data == np.fmax.reduce(data, axis, keepdims=True)).argmax(axis, keepdims=True)
    else:
        indices = data.argmax(axis, keepdims=True)
    inputs = Value(data.take(0, axis), None if a.definedness is None else a.definedness.max(axis))
    result = derive_value(wrap(indices.squeeze(axis), op.sig.out.width), inputs)
    if op.sig.ins[0].is_float:
        maximum = np.take_along_axis(data, indices, axis).squeeze(axis)
        has_positive_zero = ((data == 0) & ~np.signbit(data)).any(axis)
        # An implementation may or may not order -0 before +0.
        result = result.mark((maximum == 0) & np.signbit(maximum) & has_positive_zero, UNSPECIFIED)
        if nan_mode is None:  # before that attribute, NaNs were not specified
            result = result.mark(np.isnan(data).any(axis), UNSPECIFIED)
    return check_tosa_result(op, result)


def subtract_zero_point(
    interpreter: Interpreter, value: Value, type_: Type, zero_points: Sequence[Value]
) -> Value:
    """Subtract the only element of `zero_points`, if there is one, from `value` of `type_`.

    The zero point of a float has to be zero, and a subnormal float may be flushed.
    """
    zero_point = get_scalar(zero_points[0]) if zero_points else None
    if type_.is_float:
        if zero_point is not None:
            interpreter.mark_unspecified(zero_point.data != 0)
        return flush_subnormals(value, type_)
    return (
        value
        if zero_point is None
        else derive_value(value.data - zero_point.data, value, zero_point)
    )


def _find_overflows(a: Value, b: Value, axes: tuple[int, ...], start: Value, width: int) -> Array:
    """The lanes of an integer dot product whose accumulator of `width` bits may overflow."""
    a, b, start = (Value(np.abs(value.data.astype(np.float64))) for value in (a, b, start))
    limit = 2.0 ** (width - 1)
    term_count = prod(max(a.data.shape[axis], b.data.shape[axis]) for axis in axes)
    largest_a, largest_b, largest_start = (value.data.max(initial=0) for value in (a, b, start))
    if largest_a * largest_b * term_count + largest_start < limit:
        return np.zeros(1, bool)
    return contract("add", a, b, axes, start, F64).data >= limit


def compute_dot_product(op: Op, a: Value, b: Value, axes: tuple[int, ...], start: Value) -> Value:
    """The result of `op`: `start` plus the products of `a` and `b`, summed along `axes`."""
    element = op.sig.out.element
    if any(type_.is_int != element.is_int for type_ in op.sig.ins):
        raise Unsupported(f"{op.name} that mixes integers and floats", Reason.UNKNOWN_TYPE)
    shape = np.broadcast_shapes(a.data.shape, b.data.shape)
    result_shape = tuple([size for axis, size in enumerate(shape) if axis not in axes])
    if start.shape not in ((), (1,)):  # a bias for each output channel
        require_shape(op, start.shape, result_shape[-2:-1])
    start = flush_subnormals(start, element).broadcast(result_shape)
    result = contract("add", a, b, axes, start, element)
    if element.is_int:
        result = result.mark(_find_overflows(a, b, axes, start, element.width), UNSPECIFIED)
    return finish_result(op, result)


@register_semantics("tosa.matmul")
def eval_matmul(interpreter: Interpreter, op: Op, a: Value, b: Value, *zero_points: Value) -> Value:
    for operand in (a, b):
        require_rank(op, operand, max(len(operand.shape), 2))
    require_shape(op, a.shape[-1:], b.shape[-2:-1])
    check_broadcastable(op, a.shape[:-2], b.shape[:-2])
    rank = max(len(a.shape), len(b.shape))
    a = subtract_zero_point(interpreter, a, op.sig.ins[0], zero_points[:1])
    b = subtract_zero_point(interpreter, b, op.sig.ins[1], zero_points[1:])
    a = align_to_loops(a, [*range(rank - len(a.shape), rank - 1), rank], rank + 1)
    b = align_to_loops(b, [*range(rank - len(b.shape), rank - 2), rank, rank - 1], rank + 1)
    return compute_dot_product(op, a, b, (rank,), make_zero_like(a))


@register_semantics("tosa.table")
def eval_table(interpreter: Interpreter, op: Op, a: Value, entries: Value) -> Value:
    if (element := op.sig.ins[0].element) not in (I8, I16) or not op.sig.ins[1].is_int:
        raise Unsupported(f"{op.name} of {element}", Reason.UNKNOWN_TYPE)
    is_16_bit = element is I16
    require_shape(op, entries.shape, (513 if is_16_bit else 256,))
    interpreter.record_control_dependence(a, op)
    position, trials = (
        (a.data + 32768 >> 7 if is_16_bit else a.data + 128),
        np.arange(interpreter.trials),
    )
    base = entries[position, trials]
    if not is_16_bit:
        return check_tosa_result(op, derive_value(base.data, a, base))
    next_entry = entries[position + 1, trials]
    slope = next_entry.data - base.data
    result = derive_value((base.data << 7) + slope * (a.data & 127), a, base, next_entry)
    return check_tosa_result(op, result.mark(wrap(slope, 16) != slope, UNSPECIFIED))


def _interpolate_floats(low: Value, high: Value, weight: Array, element: Type) -> Value:
    """Interpolate linearly from `low` to `high`, which has the given `weight`."""
    data = low.data * (1 - weight) + high.data * weight
    result = get_format(element).round_value(derive_value(data, low, high))
    magnitude = np.maximum(np.abs(low.data), np.abs(high.data))
    is_inexact = np.broadcast_to(weight != 0, data.shape)
    result = mark_inexact(
        result,
        is_inexact,
        element,
        lambda: (
            is_inexact
            * np.maximum(
                _BILINEAR_RELATIVE_ERROR * magnitude, 2 * get_format(element).compute_ulp(magnitude)
            )
        ),
    )
    return result.mark(~(magnitude < get_format(element).largest / 2), UNSPECIFIED)


@register_semantics("tosa.resize", "mode")
def eval_resize(
    interpreter: Interpreter,
    op: Op,
    image: Value,
    scale: Sequence[int],
    offset: Sequence[int],
    border: Sequence[int],
) -> Value:
    require_rank(op, image, 4)
    _require_elements(op, image)
    is_bilinear = op.sig.attrs["mode"] == "BILINEAR"
    for axis in (1, 2):
        (numerator, denominator), size = scale[2 * axis - 2 : 2 * axis], image.shape[axis]
        count = ((size - 1) * numerator - offset[axis - 1] + border[axis - 1]) // denominator + 1
        interpreter.check_shape([count, prod(image.shape) // max(size, 1)])
        first, remainder = np.divmod(np.arange(count) * denominator + offset[axis - 1], numerator)
        low, high = (
            image[(slice(None),) * axis + (np.clip(first + step, 0, size - 1),)] for step in (0, 1)
        )
        remainder = remainder.reshape(make_ramp(count, axis, 4).shape)
        if not is_bilinear:
            image = select_lanes(Value(2 * remainder >= numerator), high, low)
        elif op.sig.out.is_int:
            image = derive_value(
                low.data * (numerator - remainder) + high.data * remainder, low, high
            )
        else:
            image = _interpolate_floats(low, high, remainder / numerator, op.sig.out.element)
    return finish_result(op, image) if is_bilinear else check_tosa_result(op, image)
