"""Exemptions of the `vector` lowerings."""

from collections.abc import Sequence
from dataclasses import replace

from ....reference.interpreter.relaxations import Relaxation
from ....reference.ir.editing import rewrite_ops
from ....reference.ir.ops import Op
from ....reference.refinement.verdict import Verdict
from ....reference.semantics.vector_transfer import WITHIN_ROW
from .registry import Exemption, Stage, register_exemption, register_relaxation

register_relaxation(
    Relaxation.UNFUSED_FMA,
    "a contraction may or may not round its products",
    "test-vector-reduction-to-contract-patterns",
    "transform.apply_patterns.vector.reduction_to_contract",
    "transform.apply_patterns.vector.lower_contraction",
    "transform.structured.vectorize",
    "transform.structured.vectorize_children_and_apply_patterns",
)


def _is_multidimensional_gather(op: Op) -> bool:
    return op.name == "vector.gather" and op.sig.ins[0].rank > 1


def _confine_gather(op: Op) -> Sequence[Op] | None:
    if not _is_multidimensional_gather(op):
        return None
    return [replace(op, sig=op.sig.replace_attributes(**{WITHIN_ROW: "true"}))]


@register_exemption("transform.apply_patterns.vector.lower_gather", "test-vector-gather-lowering")
def exempt_gather_past_row(stage: Stage, verdict: Verdict) -> Exemption | None:
    """The op's documentation keeps offsets within a row, but the vectorizer emits larger ones.

    If an earlier pass emitted the gather, the pipeline as a whole is wrong and is not exempt.
    """
    if not any(map(_is_multidimensional_gather, stage.original.walk())):
        return None
    return Exemption(
        "the lowering assumes that the offsets of a gather stay within a row",
        edit_source=lambda module: rewrite_ops(module, _confine_gather),
    )
