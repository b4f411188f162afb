"""Run-time values.

A value holds every *trial* (input set) at once on its last axis, so that NumPy's broadcasting
from the right treats a scalar, a vector and a tensor as MLIR does. Integers of up to 64 bits
are sign-extended int64, wider ones are Python ints, and every float is a float64 that its own
type can represent.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..ir.types import Shape
from .perturbation import get_perturbation

type Array = NDArray[Any]

# The definedness of a lane: how much freedom the program leaves. Zero means that it is exact.
# A result has the maximum level of its operands.
ANY_ZERO = 1  # a zero of either sign
SATURATED = 2  # approximate, but at a limit where it no longer varies with its inputs
APPROXIMATE = 3  # depends on rounding that the program permits
UNSPECIFIED = 4  # unspecified by upstream's documentation
POISON = 5  # poison, or the contents of `tensor.empty`
# NumPy takes longer to convert a Python number than to compute with a small array.
_LEVELS = [np.array(level, np.uint8) for level in range(POISON + 1)]


class Value:
    """`definedness` has the shape of `data`, or is None when every lane is exact."""

    __slots__ = ("data", "definedness")

    def __init__(self, data: Array, definedness: Array | None = None) -> None:
        self.data = data
        self.definedness = definedness

    @property
    def shape(self) -> Shape:
        return self.data.shape[:-1]

    def get_definedness(self) -> Array:
        return np.zeros(self.data.shape, np.uint8) if self.definedness is None else self.definedness

    def map_lanes(self, move: Callable[[Array], Array]) -> Value:
        """Rearrange the lanes with the array function `move`; each keeps its definedness."""
        return Value(move(self.data), None if self.definedness is None else move(self.definedness))

    def reshape(self, shape: Sequence[int]) -> Value:
        full = (*shape, self.data.shape[-1])
        return Value(
            self.data.reshape(full),
            None if self.definedness is None else self.definedness.reshape(full),
        )

    def __getitem__(self, index: Any) -> Value:
        return Value(
            self.data[index], None if self.definedness is None else self.definedness[index]
        )

    def broadcast(self, shape: Shape) -> Value:
        """Broadcast to `shape`, which includes the trial axis."""
        if self.data.shape == shape:
            return self
        return Value(
            fill_array(shape, self.data),
            None if self.definedness is None else fill_array(shape, self.definedness),
        )

    def mark(self, where: Array, level: int) -> Value:
        """Raise the lanes in `where` to `level`, except those that are unspecified already."""
        if not has_any(where):
            return self
        value, marks = self, where * _LEVELS[level]
        if level == ANY_ZERO and (perturbation := get_perturbation()) is not None:
            value = self.broadcast(perturbation.get_full_shape(self.data.shape))
            zeros = 0.0 * perturbation.draw_signs(value.data.shape)
            value = Value(np.where(where & (value.data == 0), zeros, value.data), value.definedness)
        if value.definedness is None and marks.shape == value.data.shape:
            return Value(value.data, marks)
        definedness = value.get_definedness()
        return Value(
            value.data, np.maximum(definedness, marks * (definedness < _LEVELS[UNSPECIFIED]))
        )


class UniformValue(Value):
    """An exact scalar, or a memref, that is `scalar` in every trial. Reading it needs no NumPy call."""

    __slots__ = ("scalar",)

    def __init__(self, data: Array, scalar: Any) -> None:
        self.data, self.definedness, self.scalar = data, None, scalar


def has_any(mask: Array) -> bool:
    """`any` for an array of booleans, in a tenth of the time that NumPy takes on a small one."""
    return 1 in mask.tobytes()


def fill_array(shape: Shape, array: Array) -> Array:
    result = np.empty(shape, array.dtype)
    result[...] = array
    return result


def merge_values(move: Callable[..., Array], *values: Value) -> Value:
    """Build one value from the lanes of `values`, with the array function `move`."""
    data = move(*[v.data for v in values])
    for value in values:
        if value.definedness is not None:
            return Value(data, move(*[v.get_definedness() for v in values]))
    return Value(data)


def store_lanes(destination: Value, index: Any, source: Value) -> Value:
    """A copy of `destination` with `source` at `index`."""
    data, definedness = destination.data.copy(), None
    data[index] = source.data
    if destination.definedness is not None or source.definedness is not None:
        definedness = destination.get_definedness().copy()
        definedness[index] = 0 if source.definedness is None else source.definedness
    return Value(data, definedness)


_AFTER_COMPUTING = np.array([0, APPROXIMATE, SATURATED, APPROXIMATE, UNSPECIFIED, POISON], np.uint8)


def derive_value(data: Array, *operands: Value) -> Value:
    """The result of a lane-wise computation: `data`, as defined as its least defined operand."""
    definedness = None
    for operand in operands:
        if operand.definedness is not None:
            definedness = (
                operand.definedness
                if definedness is None
                else np.maximum(definedness, operand.definedness)
            )
    if definedness is None:
        return Value(data)
    definedness = _AFTER_COMPUTING.take(definedness)
    return Value(
        data,
        definedness if definedness.shape == data.shape else fill_array(data.shape, definedness),
    )


def select_lanes(condition: Value, if_true: Value, if_false: Value) -> Value:
    """Lane-wise selection. Poison in the unselected lane does not propagate."""
    mask = condition.data != 0
    result = merge_values(lambda a, b: np.asarray(np.where(mask, a, b)), if_true, if_false)
    return add_dependence(result, condition)


def add_dependence(result: Value, condition: Value) -> Value:
    """Make `result` no more defined than the `condition` that selected its lanes."""
    if condition.definedness is None:
        return result
    levels = _AFTER_COMPUTING.take(condition.definedness)
    return Value(
        result.data,
        np.where(levels >= UNSPECIFIED, levels, np.maximum(levels, result.get_definedness())),
    )


def reduce_to_trials(mask: Array) -> Array:
    """For each trial, whether the mask is set in some lane."""
    return mask if mask.ndim == 1 else np.logical_or.reduce(mask, tuple(range(mask.ndim - 1)))
