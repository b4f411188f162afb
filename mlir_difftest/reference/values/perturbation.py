"""Random rounding noise, for the reruns that measure how far a result may legally vary."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import numpy as np
from numpy.typing import NDArray

_MIN_NOISE_FRACTION = 0.75  # of the permitted error


class Perturbation:
    """The noise of one rerun.

    Two perturbations with equal `seed` and opposite `sign` draw opposite noise, so together they
    move each lane in both directions. A compiler gains no tolerance by lowering the precision or
    by adding flags: noise is never coarser than a format of `min_precision` bits, and fastmath
    flags cause noise only with `honor_fastmath`.
    """

    def __init__(
        self, seed: int, sign: int, trial_count: int, min_precision: int, honor_fastmath: bool
    ) -> None:
        self._rng = np.random.default_rng(seed)
        self._sign = sign
        self._trial_count = trial_count
        self._min_precision = min_precision
        self.honor_fastmath = honor_fastmath

    def get_full_shape(self, shape: tuple[int, ...]) -> tuple[int, ...]:
        """`shape` with a whole trial axis, so that every trial gets noise of its own."""
        return *shape[:-1], max(shape[-1], self._trial_count)

    def draw_factors(self, shape: tuple[int, ...], precision: int) -> NDArray[Any]:
        """Multipliers for the permitted error of a format with `precision` bits."""
        uniform = self._rng.uniform(_MIN_NOISE_FRACTION - 1, 1 - _MIN_NOISE_FRACTION, shape)
        scale = self._sign * 2.0 ** min(0, precision - self._min_precision)
        return (uniform + np.copysign(_MIN_NOISE_FRACTION, uniform)) * scale

    def draw_signs(self, shape: tuple[int, ...]) -> NDArray[Any]:
        return np.copysign(1.0, self._rng.uniform(-1, 1, shape)) * self._sign

    @contextmanager
    def activate(self) -> Iterator[None]:
        token = _ACTIVE.set(self)
        try:
            yield
        finally:
            _ACTIVE.reset(token)


_ACTIVE: ContextVar[Perturbation | None] = ContextVar("perturbation", default=None)
get_perturbation = _ACTIVE.get
