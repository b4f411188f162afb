"""The ops by which upstream's tests feed and query its range and bounds analyses."""

import random

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import Interpreter, register_semantics
from ..interpreter.memory import get_memory
from ..ir.memref_types import is_memref
from ..ir.ops import Op
from ..values.integers import to_unsigned, wrap, wrap_number
from ..values.value import Array, Value, derive_value

_LIMITS = "smin smax umin umax"


def _find_out_of_range(op: Op, data: Array) -> Array:
    """The lanes of `data` that violate one of the bounds that `op` has."""
    width, outside = op.sig.out.width, np.zeros(data.shape, bool)
    for name in op.sig.texts.keys() & {*_LIMITS.split(), "min", "max"}:
        limit, numbers = wrap_number(int(op.sig.attrs[name]), width), data
        if name[0] == "u":
            limit, numbers = limit % 2**width, to_unsigned(data, width)
        outside |= numbers < limit if name.endswith("min") else numbers > limit
    return outside


@register_semantics("test.with_bounds test.value_with_bounds", f"{_LIMITS} min max")
def eval_with_bounds(interpreter: Interpreter, op: Op) -> Value:
    """Any number within the limits. Equal ops agree, since `cse` may merge them."""
    rng, shape = random.Random(op.sig.properties), interpreter.shape(op.sig.out)
    limits = [int(op.sig.attrs[name]) for name in op.sig.texts if name[-3:] in ("min", "max")]
    candidates = [n + step for n in (*limits, 0) for step in (0, 1, -1, rng.randrange(-50, 50))]
    numbers = wrap(np.array(candidates, object), op.sig.out.width)
    numbers = numbers[~_find_out_of_range(op, numbers)]
    if not numbers.size:
        raise interpreter.abandon_trials(f"{op.name} allows no number")
    return Value(np.random.default_rng(rng.getrandbits(32)).choice(numbers, shape))


@register_semantics("test.reflect_bounds", _LIMITS)
def eval_reflect_bounds(interpreter: Interpreter, op: Op, value: Value) -> Value:
    """A `value` outside the range that the analysis recorded on `op` is undefined behaviour."""
    is_violated = _find_out_of_range(op, value.data) & (value.get_definedness() == 0)
    interpreter.record_undefined_behavior(
        is_violated, "a value is outside the range that test.reflect_bounds reports"
    )
    return value


@register_semantics("test.increment")
def eval_increment(interpreter: Interpreter, op: Op, value: Value) -> Value:
    return derive_value(wrap(value.data + 1, op.sig.out.width), value)


@register_semantics("test.reify_bound", "dim type constant")
def eval_reify_bound(interpreter: Interpreter, op: Op, value: Value) -> Value:
    if (op.sig.attrs["type"] or "EQ") != "EQ":
        raise Unsupported("test.reify_bound of a bound that need not be tight")
    axis = op.sig.attrs["dim"]
    if axis is None:
        return value
    sizes = (
        get_memory(interpreter).get_view(op, value).sizes
        if is_memref(op.sig.ins[0])
        else value.shape
    )
    return interpreter.number(sizes[axis])
