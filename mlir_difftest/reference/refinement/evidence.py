"""What the input sets tried so far say in favour of `ok`."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..ir.types import Shape
from ..values.value import POISON, SATURATED, UNSPECIFIED, Array, Value
from .verdict import Verdict


@dataclass
class ComparisonStats:
    """The state of one refinement check, over all of its input sets."""

    min_covered_fraction: float = 1.0  # of the results, for `has_evidence`
    defined: bool = False  # the source was defined for some input
    has_evidence: bool = False  # at least half of the lanes of enough results were compared
    identical: bool = False  # the target computed its results by the very same steps
    budget_error: str = ""  # how some inputs exceeded the budget
    # The `inconclusive` verdict for a difference that is neither right nor wrong for certain.
    undecided: Verdict | None = None
    # The trials of the last input set in which only the target's run was abandoned.
    abandoned_trials: Sequence[int] = ()
    covered_results: set[int] = field(default_factory=set)
    _covered_lanes: dict[tuple[int, Shape], Array] = field(default_factory=dict)

    def add_evidence(self, index: int, lanes: Array) -> None:
        """Record the compared `lanes` of result `index`. They include the trial axis."""
        covered = np.logical_or.reduce(lanes, -1)
        key = index, covered.shape
        if key in self._covered_lanes:
            covered = covered | self._covered_lanes[key]
        self._covered_lanes[key] = covered
        if 2 * np.count_nonzero(covered) >= covered.size:
            self.covered_results.add(index)


def find_evidence(expected: Value, actual: Value, finite_only: bool) -> Array:
    """The lanes whose agreement is evidence for `ok`.

    A NaN, an infinity or a saturated lane hides the computation before it. With `finite_only`
    unset, the first two count all the same. A lane that is always poison requires nothing.
    """
    lanes = np.isfinite(expected.data) if finite_only else np.ones(expected.data.shape, bool)
    if actual.definedness is not None:
        lanes &= actual.definedness < UNSPECIFIED
    if (level := expected.definedness) is not None:
        lanes &= (level < UNSPECIFIED) & (level != SATURATED)
        lanes |= np.logical_and.reduce(level == POISON, -1, keepdims=True)
    return lanes
