"""Exemptions of the `affine` passes."""

import re

from ....reference.interpreter.relaxations import Relaxation
from ....reference.ir.types import INDEX, Type
from ....reference.refinement.verdict import Verdict
from ....reference.values.value import Value
from .registry import Exemption, Stage, register_exemption

# For each pass, the option by which the user asks it to reorder reductions.
_REDUCTION_OPTIONS = {
    "affine-parallelize": "parallel-reductions",
    "affine-super-vectorize": "vectorize-reductions",
}


@register_exemption(*_REDUCTION_OPTIONS)
def exempt_reordered_reductions(stage: Stage, verdict: Verdict) -> Exemption | None:
    """On request, the float reduction of a loop is split into partial results."""
    is_requested = any(
        re.search(rf'{option}(?!"? ?= ?(false|0))', step.options)
        for step in stage.steps
        if (option := _REDUCTION_OPTIONS.get(step.name))
    )
    if not is_requested:
        return None
    return Exemption(
        "the float reduction of a loop may be reordered",
        frozenset({Relaxation.REASSOCIATED_FLOATS}),
        is_conclusive=True,
    )


def _make_index_positive(argument: Value, type_: Type) -> Value:
    return Value(argument.data.clip(1)) if type_ is INDEX else argument


@register_exemption("test-affine-parametric-tile")
def exempt_tile_size_arguments(stage: Stage, verdict: Verdict) -> Exemption:
    return Exemption(
        "the pass takes the function's first arguments for tile sizes, which have to be positive",
        edit_input=_make_index_positive,
    )
