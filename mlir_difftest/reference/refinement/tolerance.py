"""A user's tolerance for passes that are lossy on purpose, and the size of errors."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..interpreter.run import Run
from ..ir.types import Type
from ..values.floats import get_format
from ..values.inputs import convert_numbers
from ..values.value import UNSPECIFIED, Array, Value

# No tolerance covers an overflow in a narrower format, or the cancellation of huge terms. So under a
# tolerance, generated floats are below each of these bounds in turn.
INPUT_BOUNDS = (1, 8)


def bound_floats(bound: int, argument: Value, type_: Type) -> Value:
    """Return `argument` with each float other than zero between `bound` / 8 and `bound` in size."""
    if not type_.is_float:
        return argument
    mantissas, exponents = np.frexp(np.where(np.isfinite(argument.data), argument.data, 0.75))
    data = convert_numbers(np.ldexp(mantissas, -(-exponents % 3)) * bound, type_.element)
    return Value(data, argument.definedness)


class ErrorSize(NamedTuple):
    """The largest absolute error, and the largest error relative to a nonzero expected lane."""

    absolute: float = 0.0
    relative: float = 0.0

    def merge(self, other: ErrorSize) -> ErrorSize:
        return ErrorSize(*map(max, self, other, strict=True))


def _compute_errors(expected: Value, actual: Value) -> Array:
    """The distance in each lane that is finite and defined on both sides, and NaN in the others."""
    errors = np.abs(actual.data.astype(np.float64) - expected.data.astype(np.float64))
    is_defined = np.maximum(expected.get_definedness(), actual.get_definedness()) < UNSPECIFIED
    return np.where(is_defined & np.isfinite(errors), errors, np.nan)


def measure_error(expected: Value, actual: Value) -> ErrorSize:
    """Return the size of the error in `actual`, over the lanes that are finite on both sides."""
    with np.errstate(all="ignore"):
        errors, sizes = _compute_errors(expected, actual), np.abs(expected.data.astype(np.float64))
        relative_errors = errors[sizes > 0] / sizes[sizes > 0]
    return ErrorSize(*(float(np.nanmax(each, initial=0)) for each in (errors, relative_errors)))


@dataclass
class Tolerance:
    """Accepts a float within `atol + rtol * abs(expected)`, and records the `largest_error` seen."""

    rtol: float = 0.0
    atol: float = 0.0
    largest_error: ErrorSize | None = None

    @property
    def is_strict(self) -> bool:
        return not (self.rtol or self.atol)

    def adjust_target(self, expected: Run, actual: Run) -> Run:
        """Return `actual` with the `expected` value in each lane that is within the tolerance."""
        if len(expected.values) != len(actual.values):
            return actual
        values, void_trials = list(actual.values), expected.get_void_trials()
        for index, (a, b) in enumerate(zip(expected.values, actual.values, strict=True)):
            element = expected.types[index].element
            if not element.is_float or a.data.shape != b.data.shape:
                continue
            trials = slice(None) if void_trials is None else ~void_trials
            error = measure_error(a[..., trials], b[..., trials])
            self.largest_error = error.merge(self.largest_error or error)
            if a is not b and not self.is_strict:
                # Among subnormal numbers, one step is a large relative error.
                bound = self.atol + self.rtol * np.abs(a.data) + get_format(element).smallest
                is_close = _compute_errors(a, b) <= bound
                values[index] = Value(np.where(is_close, a.data, b.data), b.definedness)
        return replace(actual, values=values)
