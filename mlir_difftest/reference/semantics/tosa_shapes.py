"""The `tosa` ops on `!tosa.shape`. A shape is a tuple, the same in every trial."""

import operator
from collections.abc import Callable

import numpy as np

from ..interpreter.core import Interpreter, register_semantics
from ..ir.ops import Op
from ..ir.types import Shape
from ..values.literals import LITERALS
from ..values.value import Value
from .tosa_elementwise import get_axis

_LANEWISE: dict[str, Callable[..., int]] = {
    "tosa.add_shape": operator.add,
    "tosa.sub_shape": operator.sub,
    "tosa.mul_shape": operator.mul,
    "tosa.max_shape": max,
    "tosa.min_shape": min,
    "tosa.mod_shape": operator.mod,
    "tosa.div_floor_shape": operator.floordiv,
    "tosa.div_ceil_shape": lambda a, b: -(-a // b),
    "tosa.exp2_shape": lambda a: 1 << min(a, 64),
    "tosa.log2_floor_shape": lambda a: a.bit_length() - 1,
    "tosa.log2_ceil_shape": lambda a: (a - 1).bit_length(),
}


@register_semantics("tosa.const_shape", "value values")
def eval_const_shape(interpreter: Interpreter, op: Op) -> Shape:
    lanes = LITERALS[op.sig.texts.get("values") or op.sig.texts["value"]]
    return tuple(np.resize(lanes, int(op.sig.out.text[12:-1])).tolist())


@register_semantics(" ".join(_LANEWISE))
def eval_shape_arithmetic(interpreter: Interpreter, op: Op, *shapes: Shape) -> Shape:
    least = int(any(word in op.name for word in ("div", "mod", "log")))
    if min(shapes[0], default=0) < 0 or min(shapes[-1], default=least) < least:
        raise interpreter.abandon_trials(f"{op.name} of a size that is too small")
    sizes = tuple(map(_LANEWISE[op.name], *shapes, strict=True))
    if max(sizes, default=0) >= 2**31:
        raise interpreter.abandon_trials(f"{op.name} may overflow")
    return sizes


@register_semantics("tosa.dim", "axis")
def eval_dim(interpreter: Interpreter, op: Op, tensor: Value) -> Shape:
    return (tensor.shape[get_axis(op, tensor)],)


@register_semantics("tosa.concat_shape")
def eval_concat_shape(interpreter: Interpreter, op: Op, *shapes: Shape) -> Shape:
    return tuple([size for shape in shapes for size in shape])


@register_semantics("tosa.slice_shape")
def eval_slice_shape(interpreter: Interpreter, op: Op, shape: Shape, *bounds: Value) -> Shape:
    start, size = (interpreter.get_uniform_scalar(bound, op) for bound in bounds)
    if not 0 <= start < start + size <= len(shape):
        raise interpreter.abandon_trials(f"{op.name} is out of bounds")
    return shape[start : start + size]
