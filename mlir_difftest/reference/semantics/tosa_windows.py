"""The `tosa` ops that slide a window over an image."""

from collections.abc import Sequence

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import Interpreter, UndefinedBehavior, register_semantics, require_shape
from ..interpreter.indexing import align_to_loops, make_ramp
from ..ir.ops import Op
from ..ir.types import I32
from ..values.floats import get_format
from ..values.integers import get_signed_max, get_signed_min
from ..values.reductions import get_neutral_element, reduce
from ..values.rounding import mark_inexact
from ..values.value import UNSPECIFIED, Array, Value, derive_value, reduce_to_trials, store_lanes
from .tosa_elementwise import (
    finish_result,
    flush_subnormals,
    get_extremum_kind,
    get_scalar,
    require_rank,
)
from .tosa_tensor import compute_dot_product, make_zero_like, pad_value, subtract_zero_point


def _extract_windows(
    interpreter: Interpreter,
    op: Op,
    image: Value,
    kernel: Sequence[int],
    fill: Value,
    pad: Sequence[int] = (),
) -> Value:
    """Index `image` by batch, output position, kernel position and channel.

    `fill` is the padding value. A given `pad` replaces the op's padding, and makes all strides 1.
    """
    attrs, rank = op.sig.attrs, len(kernel)
    image, ones = (
        pad_value(interpreter, image, [0, 0, *(pad or attrs["pad"]), 0, 0], fill),
        (1,) * rank,
    )
    steps = zip(kernel, ones if pad else attrs["stride"], attrs["dilation"] or ones, strict=True)
    positions = []
    for axis, (size, stride, dilation) in enumerate(steps):
        count = (image.shape[axis + 1] - (size - 1) * dilation - 1) // stride + 1
        if count < 1:
            raise UndefinedBehavior(f"{op.name} has a kernel larger than its input")
        outer, inner = make_ramp(count, axis, 2 * rank), make_ramp(size, axis + rank, 2 * rank)
        positions.append((outer * stride + inner * dilation)[..., 0])
    interpreter.check_shape([image.shape[0], image.shape[-1], *(p.size for p in positions)])
    return image[:, *positions]


@register_semantics("tosa.max_pool2d", "kernel stride pad nan_mode dilation")
def eval_max_pool2d(interpreter: Interpreter, op: Op, a: Value) -> Value:
    kind, element = get_extremum_kind(op, "max"), op.sig.out.element
    lowest = Value(np.array([get_neutral_element(kind, element)], a.data.dtype))
    a = flush_subnormals(a, op.sig.ins[0])
    return finish_result(
        op,
        reduce(
            kind,
            _extract_windows(interpreter, op, a, op.sig.attrs["kernel"], lowest),
            (3, 4),
            element,
        ),
    )


@register_semantics("tosa.avg_pool2d", "kernel stride pad acc_type")
def eval_avg_pool2d(interpreter: Interpreter, op: Op, a: Value, *zero_points: Value) -> Value:
    """The mean of each window, excluding padding."""
    element, kernel, zero = op.sig.out.element, op.sig.attrs["kernel"], make_zero_like(a)
    terms = _extract_windows(
        interpreter,
        op,
        subtract_zero_point(interpreter, a, op.sig.ins[0], zero_points[:1]),
        kernel,
        zero,
    )
    if element.is_int and element.width > 32:
        raise Unsupported(f"{op.name} of {element}, which is wider than its accumulator")
    total = reduce("add", terms, (3, 4), element if element.is_float else I32)
    count = _extract_windows(interpreter, op, Value(np.ones_like(a.data)), kernel, zero).data.sum(
        (3, 4)
    )
    output_zero_point = get_scalar(zero_points[1]) if zero_points else zero
    if element.is_float:
        interpreter.mark_unspecified(output_zero_point.data != 0)
        float_format = get_format(element)
        mean = float_format.round_value(derive_value(total.data / count, total))

        def get_error() -> Array:  # each term may be multiplied by a rounded reciprocal
            return (
                2
                * np.sqrt(count)
                * float_format.compute_ulp(np.abs(terms.data).sum((3, 4)) / count)
            )

        return finish_result(op, mark_inexact(mean, np.frexp(count)[0] != 0.5, element, get_error))
    for point in zero_points if element.width != 8 else ():
        interpreter.mark_unspecified(point.data != 0)
    bits = np.frexp(count - 1)[1].astype(np.int64)
    scaled = total.data * ((2**30 + 1 << bits) // count) + (1 << bits + 29) >> bits + 30
    data = np.clip(
        scaled + output_zero_point.data,
        get_signed_min(element.width),
        get_signed_max(element.width),
    )
    return finish_result(op, derive_value(data, total, output_zero_point))


def _read_operands(
    interpreter: Interpreter, op: Op, image: Value, weights: Value, zero_points: Sequence[Value]
) -> tuple[Value, Value]:
    """Subtract the `zero_points`, and leave a trial's result unspecified for non-finite floats.

    Padding may be skipped or multiplied by the weights, and a transposed convolution may pad the
    weights too. Without `local_bound`, the error bound grows with the image's largest element.
    """
    for operand in (image, weights):
        require_rank(op, operand, 5 if op.name == "tosa.conv3d" else 4)
    image = subtract_zero_point(interpreter, image, op.sig.ins[0], zero_points[:1])
    weights = subtract_zero_point(interpreter, weights, op.sig.ins[1], zero_points[1:])
    if op.sig.ins[0].is_float:
        is_unbounded = reduce_to_trials(~np.isfinite(weights.data))
        if not op.sig.attrs["local_bound"] or op.name == "tosa.transpose_conv2d":
            is_unbounded = is_unbounded | reduce_to_trials(~np.isfinite(image.data))
        weights = weights.mark(is_unbounded, UNSPECIFIED)
    return image, weights


def _convolve(
    interpreter: Interpreter,
    op: Op,
    image: Value,
    weights: Value,
    bias: Value,
    pad: Sequence[int] = (),
) -> Value:
    require_shape(op, image.shape[-1:], weights.shape[-1:])
    rank = len(image.shape) - 2
    windows = _extract_windows(
        interpreter, op, image, weights.shape[1:-1], make_zero_like(image), pad
    )
    reduced = tuple(range(rank + 1, 2 * rank + 2))
    filters = align_to_loops(weights, (2 * rank + 2, *reduced), 2 * rank + 3)
    return compute_dot_product(op, windows[..., None, :], filters, reduced, bias)


_CONVOLUTION = "pad stride dilation acc_type local_bound"


@register_semantics("tosa.conv2d tosa.conv3d", _CONVOLUTION)
def eval_conv(
    interpreter: Interpreter, op: Op, image: Value, weights: Value, bias: Value, *zero_points: Value
) -> Value:
    image, weights = _read_operands(interpreter, op, image, weights, zero_points)
    return _convolve(interpreter, op, image, weights, bias)


@register_semantics("tosa.transpose_conv2d", "out_pad stride acc_type local_bound")
def eval_transpose_conv2d(
    interpreter: Interpreter, op: Op, image: Value, weights: Value, bias: Value, *zero_points: Value
) -> Value:
    """A convolution of the image, dilated by the stride, with the reversed kernel."""
    image, weights = _read_operands(interpreter, op, image, weights, zero_points)
    (row_stride, column_stride), (batch, rows, columns, channels) = (
        op.sig.attrs["stride"],
        image.shape,
    )
    shape = interpreter.check_shape(
        [batch, (rows - 1) * row_stride + 1, (columns - 1) * column_stride + 1, channels]
    )
    dilated_image = store_lanes(
        make_zero_like(image).broadcast(shape), np.s_[:, ::row_stride, ::column_stride], image
    )
    pad = [n + weights.shape[1 + side // 2] - 1 for side, n in enumerate(op.sig.attrs["out_pad"])]
    return _convolve(interpreter, op, dilated_image, weights[:, ::-1, ::-1], bias, pad)


@register_semantics("tosa.depthwise_conv2d", _CONVOLUTION)
def eval_depthwise_conv2d(
    interpreter: Interpreter, op: Op, image: Value, weights: Value, bias: Value, *zero_points: Value
) -> Value:
    image, weights = _read_operands(interpreter, op, image, weights, zero_points)
    require_shape(op, image.shape[3:], weights.shape[2:3])
    channels, multiplier = weights.shape[2:]
    windows = _extract_windows(interpreter, op, image, weights.shape[:2], make_zero_like(image))
    windows = windows.map_lanes(lambda array: array.repeat(multiplier, 5))
    weights = align_to_loops(
        weights.reshape([*weights.shape[:2], channels * multiplier]), (3, 4, 5), 6
    )
    return compute_dot_product(op, windows, weights, (3, 4), bias)
