"""Exemptions of the `math` passes."""

from ....reference.interpreter.relaxations import Relaxation
from ....reference.refinement.verdict import Verdict
from ....reference.semantics.math import TRANSCENDENTAL
from .edits import exempt_results
from .registry import Exemption, Stage, register_exemption, register_relaxation

_TRANSCENDENTAL_OPS = frozenset(f"math.{name}" for name in TRANSCENDENTAL)

register_relaxation(
    Relaxation.UNFUSED_FMA, "the pass expands an fma into a product and a sum", "math-expand-ops"
)
register_relaxation(
    Relaxation.APPROXIMATE_FUNCTIONS,
    "the expansion of a transcendental function has no documented error bound",
    "math-expand-ops",
)


@register_exemption("test-math-polynomial-approximation")
def exempt_polynomials(stage: Stage, verdict: Verdict) -> Exemption | None:
    """Each polynomial is valid only on some range, which is not documented."""
    return exempt_results(
        stage,
        lambda op: op.name in _TRANSCENDENTAL_OPS,
        "a polynomial approximation is not meant to preserve results",
    )
