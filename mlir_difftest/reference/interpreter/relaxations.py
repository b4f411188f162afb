"""Freedoms that the semantics give to particular passes only."""

from enum import Enum, auto


class Relaxation(Enum):
    UNFUSED_FMA = auto()  # a fused multiply-add may round its product
    REASSOCIATED_FLOATS = auto()  # float sums and products may be evaluated in any order
    APPROXIMATE_FUNCTIONS = auto()  # transcendentals have no ULP bound, as under the `afn` flag
    DISJOINT_ARGUMENTS = auto()  # a call passes no buffer twice, nor a global that the callee uses
    COPIED_RESULTS = auto()  # a call may return a copy of a buffer that its caller can reach
    POISON_UNINITIALIZED = auto()  # masking the uninitialized bits of a value does not define it
    INDEPENDENT_ITERATIONS = auto()  # no parallel iteration uses a lane that another one writes


type Relaxations = frozenset[Relaxation]

STRICT: Relaxations = frozenset()
