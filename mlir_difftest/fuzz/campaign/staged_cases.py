"""Cases with long pipelines, which a campaign checks and triages one pass at a time."""

from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ..oracle.evaluation import Evaluation
from ..triage.regression_file import FrontEnd

# Triage finds the wrong pass of a shorter pipeline for less than snapshots of every case cost.
_MIN_STAGED_PASSES = 7


def is_checked_by_pass(pipeline: Pipeline) -> bool:
    return len(pipeline.passes) >= _MIN_STAGED_PASSES


def make_front_end(pipeline: Pipeline, program: Program, evaluation: Evaluation) -> FrontEnd | None:
    """Return `program` with the passes of `pipeline` that lead to the failure in `evaluation`.

    Passes that changed nothing are left out. Return None if the wrong pass got `program` itself.
    """
    if evaluation.failing_stage is None or (result := evaluation.by_pass) is None:
        return None
    earlier = [stage.step for stage in result.stages[: result.start] if stage.is_changed]
    passes = [*earlier, *evaluation.failing_stage.pipeline.passes]
    return FrontEnd(str(pipeline.replace_passes(passes)), program.text()) if earlier else None
