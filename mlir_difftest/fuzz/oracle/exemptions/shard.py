"""Exemptions of sharding propagation and partitioning."""

from ....reference.dialects.shard_annotations import Annotations, collect_grids, is_annotated
from ....reference.dialects.shard_names import PARTITIONS, PROPAGATION
from ....reference.ir.ops import collect_functions
from ....reference.refinement.function_pair import get_symbol_scope
from ....reference.refinement.verdict import Verdict
from .registry import UNKNOWN_PASS, Exemption, Stage, register_exemption, register_stage_boundary

# Only the annotations in a partition's input say how the arguments of its output are sharded.
register_stage_boundary(*PARTITIONS)


@register_exemption(*PARTITIONS, PROPAGATION, UNKNOWN_PASS)
def exempt_invalid_annotations(stage: Stage, verdict: Verdict) -> Exemption | None:
    """Annotations in the user's input may be inconsistent; those that a pass adds may not."""
    function = collect_functions(stage.original)[stage.function_name]
    if not is_annotated(function):
        return None
    pass_names = {each.name for each in (*stage.previous_passes, *stage.steps)}
    output = collect_functions(stage.target).get(stage.function_name)
    if UNKNOWN_PASS in pass_names and (output is None or is_annotated(output)):
        return None  # without a partition, annotations do not affect the results
    annotations = Annotations(
        function, collect_grids(get_symbol_scope(stage.original, stage.function_name))
    )
    must_be_complete = pass_names.isdisjoint((PROPAGATION, UNKNOWN_PASS))
    fault = next(annotations.find_errors(must_be_complete), None)
    return Exemption(fault) if fault else None
