"""Whether a baseline compiler also fails the cases that the compiler under test fails."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.refinement.verdict import VerdictKind
from ..batching.compilation import BatchOptions
from ..batching.output_parser import OutcomeKind
from ..compilers.chunks import join_chunks, run_chunks
from ..compilers.compiler import Compiler
from ..loading.loader import load_text
from .evaluation import Evaluation, EvaluationOptions, evaluate_batch
from .model_check import ModelOptions

# The diagnostics with which mlir-opt refuses a pipeline; the empty one is an unexplained failure.
_PIPELINE_ERROR = re.compile(r"[Oo]ption|registered pass|^$")


@dataclass(frozen=True)
class BaselineComparison:
    """The baseline's result for one failing case. Only `also_fails` suppresses a report."""

    also_fails: bool = False
    note: str = ""  # why the baseline has no result, such as a pass or op that it lacks

    @property
    def is_regression(self) -> bool:
        return not self.also_fails and not self.note


def _classify_evaluation(evaluation: Evaluation, failure_kind: str) -> BaselineComparison:
    """Declining a program is correct behaviour, unless the pipeline itself was refused."""
    outcome, verdict = evaluation.outcome, evaluation.verdict
    if verdict.failed:
        return BaselineComparison(also_fails=True)
    if outcome.kind == OutcomeKind.DECLINED and not _PIPELINE_ERROR.search(outcome.message):
        return BaselineComparison()
    if outcome.kind != OutcomeKind.COMPILED:
        return BaselineComparison(note=f"the baseline cannot run this case: {verdict.reason}")
    if failure_kind == VerdictKind.MISCOMPILE and verdict.kind != VerdictKind.OK:
        return BaselineComparison(note=f"the baseline's output is inconclusive: {verdict.reason}")
    return BaselineComparison()


def compare_with_baseline(
    baseline: Compiler,
    tested: Compiler,
    pipeline: Pipeline,
    cases: Sequence[tuple[Program, str]],
    model: ModelOptions | None = None,
) -> list[BaselineComparison]:
    """Run `cases` on `baseline`. Each is a program and the kind of its failure on `tested`.

    Programs are transferred in custom form, as the generic form of some ops varies by release.
    With `model`, each pass is checked under those options.
    """
    if not cases:
        return []
    if missing := [name for name in dict.fromkeys(pipeline.names) if name not in baseline.passes]:
        note = f"the baseline lacks the pass {', '.join(missing)}"
        return [BaselineComparison(note=note)] * len(cases)
    texts = [program.text() + "\n" for program, _ in cases]
    if baseline.capabilities.version != tested.capabilities.version:
        printed = run_chunks(tested.run, [], texts)
        texts = [
            result.stdout if result.stdout.strip() else text
            for result, text in zip(printed, texts, strict=True)
        ]
    comparisons: dict[int, BaselineComparison] = {}
    programs: dict[int, Program] = {}
    for index, chunk in enumerate(load_text(baseline, join_chunks(texts), "a case")):
        if chunk.module:
            programs[index] = Program(chunk.module, cases[index][0].function or "f")
        else:
            error = chunk.error.partition("\n")[0].rpartition("error: ")[2]
            note = f"the baseline lacks an op or syntax that this case uses: {error}"
            comparisons[index] = BaselineComparison(note=note)
    indices = list(programs)
    options = EvaluationOptions(
        True, len(programs), batching=BatchOptions(use_idle_timeout=baseline.use_reduced_limits)
    )
    if model is not None:
        options.check_each_pass, options.model = True, model
    for position, evaluation in evaluate_batch(
        baseline, pipeline, list(programs.values()), options
    ):
        index = indices[position]
        comparisons[index] = _classify_evaluation(evaluation, cases[index][1])
    return [comparisons[index] for index in range(len(cases))]
