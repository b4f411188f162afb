"""Deciding whether permitted rounding explains a difference, by reruns with random noise."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import batched, product
from typing import NamedTuple

import numpy as np

from ..interpreter.run import Run
from ..ir.ops import Op
from ..ir.types import Type
from ..semantics.fastmath import REWRITING_FLAGS, parse_flags
from ..values.floats import get_format
from ..values.perturbation import Perturbation
from ..values.rounding import get_ulp_bound
from ..values.value import UNSPECIFIED, Array, Value, has_any
from .comparison import BASE_TOLERANCE_ULPS

# Each seed is run with both signs, so there are twice this many samples.
_SEED_COUNT = 12
# Samples share one rerun, as further trials, if no value then has more lanes than this.
_MAX_BATCH_LANES = 2**16
# A program with more lanes than this is expensive: its reruns may end after this many seeds.
_EXPENSIVE_LANES, _EARLY_SEED_COUNT = 2**17, 4
# After all samples, a difference of more than this multiple of the spread is wrong.
_FINAL_MARGIN = 1.25
# For an expensive program, the margin that ends the reruns early.
_EARLY_MARGIN = 8
# Near a pole, noise shrinks a lane below this fraction of its value, which then bounds nothing.
_MIN_MAGNITUDE_RATIO = 0.5
# A tolerance of more than this fraction of the value is too wide to count as evidence.
_MAX_EVIDENCE_SPREAD = 0.25
# The noise is far larger than real rounding errors. If it moves a lane by this fraction of its
# value, and yet by less than this multiple of the actual difference, both have saturated.
_MIN_CHAOTIC_SPREAD, _MAX_CHAOTIC_RATIO = 0.01, 10


class NoiseModel(NamedTuple):
    """What the source program permits; see `Perturbation`."""

    min_precision: int
    honor_fastmath: bool


def build_noise_model(functions: Sequence[Op]) -> NoiseModel:
    """The noise model of a source that consists of `functions`."""
    sigs = {op.sig for function in functions for op in function.walk()}
    elements = {t.element for sig in sigs for t in (*sig.ins, *sig.outs) if t.is_float}
    return NoiseModel(
        min([get_format(element).precision for element in elements], default=0),
        any(parse_flags(sig.attrs["fastmath"]) & REWRITING_FLAGS for sig in sigs),
    )


@dataclass
class Difference:
    """The `suspect` lanes of one result, and how far the reruns have moved them."""

    expected: Value
    actual: Value
    element: Type
    suspect: Array

    def __post_init__(self) -> None:
        self._expected, self._actual = (v.data[self.suspect] for v in (self.expected, self.actual))
        *self._lanes, self.trials = np.nonzero(self.suspect)
        self._spread = np.zeros(len(self._expected))
        # The lanes whose value says nothing: a comparison or a conversion flips under noise.
        self._unstable = np.zeros(len(self._expected), bool)
        self._distance = np.full(len(self._expected), np.inf)
        if self.element.is_float:
            base = BASE_TOLERANCE_ULPS * get_format(self.element).compute_ulp(self._expected)
            distance = np.abs(self._expected - self._actual)
            distance -= base * (self.expected.get_definedness()[self.suspect] != 0)
            defined = self.actual.get_definedness()[self.suspect] < UNSPECIFIED
            self._distance = np.where(defined & ~np.isnan(distance), distance, np.inf)

    def add_samples(self, nominal: Value, run: Run, index: int, columns: Array) -> None:
        """Record the results with `index` that one side gave in `run` in place of `nominal`.

        Row t of `columns` holds the trials of `run` that repeat trial t of `nominal`.
        """
        if index >= len(run.values) or (sample := run.values[index]).shape != nominal.shape:
            self._unstable[:] = True
            return
        columns = columns[self.trials]
        before, after = (
            nominal[self.suspect][:, None],
            sample[*[i[:, None] for i in self._lanes], columns],
        )
        unstable = (before.get_definedness() >= UNSPECIFIED) != (
            after.get_definedness() >= UNSPECIFIED
        )
        if (void_trials := run.get_void_trials()) is not None:
            unstable |= void_trials[columns]
        a, b = before.data, after.data
        moved = (a != b) & ((a == a) | (b == b))
        if self.element.is_float:
            change = np.where(moved, np.abs(b - a), 0)
            unstable |= ~np.isfinite(change) | (np.abs(b) < _MIN_MAGNITUDE_RATIO * np.abs(a))
            is_wide = change > _MIN_CHAOTIC_SPREAD * np.abs(a)
            unstable |= is_wide & np.isinf(self._distance)[:, None] & (np.abs(a) > 1)
            self._spread = np.fmax(self._spread, np.fmax.reduce(change, 1))
        else:
            unstable |= moved
        self._unstable |= unstable.any(1)

    def _expand(self, selected: Array) -> Array:
        lanes = np.zeros(self.suspect.shape, bool)
        lanes[self.suspect] = selected
        return lanes

    def exceeds(self, margin: float) -> bool:
        """Whether a stable lane differs by more than `margin` times its spread."""
        return has_any(self._select_beyond(margin))

    def _select_beyond(self, margin: float) -> Array:
        beyond = ~self._unstable & (self._distance > margin * self._spread)
        return beyond & ~self._find_chaotic_trials()[self.trials] if has_any(beyond) else beyond

    def _find_chaotic_trials(self) -> Array:
        """The trials in which the program amplifies any rounding error to the size of its values.

        There the samples bound nothing: the actual result is merely one more random sample.
        """
        chaotic = self._unstable
        if self.element.is_float:
            ulp_bound = get_ulp_bound(self.element) * 2.0 ** (
                2 - get_format(self.element).precision
            )
            wide = self._spread > max(_MIN_CHAOTIC_SPREAD, ulp_bound) * np.abs(self._expected)
            explained = self._distance <= _FINAL_MARGIN * self._spread
            chaotic = wide & explained & (self._spread < _MAX_CHAOTIC_RATIO * self._distance)
        trial_count = self.suspect.shape[-1]
        chaotic_counts = np.bincount(self.trials[chaotic], minlength=trial_count)
        return 2 * chaotic_counts > np.bincount(self.trials, minlength=trial_count)

    def find_lanes_beyond(self, margin: float) -> Array:
        return self._expand(self._select_beyond(margin))

    def find_uninformative_lanes(self) -> Array:
        """The lanes whose tolerance is so wide that their agreement is no evidence."""
        if not self.element.is_float:
            return self._expand(self._unstable)
        wide = self._spread > _MAX_EVIDENCE_SPREAD * np.abs(self._expected)
        return self._expand(self._unstable | wide)


def measure_spread(
    differences: Mapping[int, Difference],
    rerun: Callable[[Array], Sequence[Run] | None],
    model: NoiseModel,
    lane_count: int | None,
) -> float:
    """Add samples to `differences`, which is keyed by result index, until they are decided.

    `rerun` takes the indices of the trials to repeat. It gives the expected run and optionally the
    actual one, or None if they cannot be evaluated. `lane_count` is the size of the largest
    argument or result in one trial, or None if a trial's results depend on its index, so that all
    trials have to be repeated in order. Returns the margin beyond which a difference is wrong.
    """
    trial_count = next(iter(differences.values())).suspect.shape[-1]
    selected, copies, expensive = np.arange(trial_count), 1, False
    if lane_count is not None:
        selected = np.unique(np.concatenate([each.trials for each in differences.values()]))
        copies = _SEED_COUNT if lane_count * len(selected) * _SEED_COUNT <= _MAX_BATCH_LANES else 1
        expensive = lane_count * len(selected) > _EXPENSIVE_LANES
    columns = np.zeros((trial_count, copies), np.int64)
    columns[selected] = np.arange(copies * len(selected)).reshape(copies, -1).T
    trials = np.tile(selected, copies)
    for seeds in batched(range(_SEED_COUNT // copies), _EARLY_SEED_COUNT, strict=False):
        for sign, seed in product((1, -1), seeds):
            with Perturbation(seed, sign, len(trials), *model).activate():
                runs = rerun(trials) or [Run([], [])]
            for index, difference in differences.items():
                sides = difference.expected, difference.actual
                for nominal, run in zip(sides, runs, strict=False):
                    difference.add_samples(nominal, run, index, columns)
            if not any(difference.exceeds(1) for difference in differences.values()):
                return _FINAL_MARGIN
        if expensive and any(each.exceeds(_EARLY_MARGIN) for each in differences.values()):
            return _EARLY_MARGIN
    return _FINAL_MARGIN
