"""The job that generates, compiles and evaluates batches of programs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from ...generators.choices import Choices
from ...reference.ir.ops import Op, count_ops
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.refinement.verdict import Verdict, VerdictKind
from ..batching.compilation import BatchOptions, compile_all
from ..batching.multiplexer import run_multiplexed
from ..batching.output_parser import Outcome, OutcomeKind
from ..compilers.compiler import Compiler
from ..compilers.crash_parser import CRASH_KINDS, normalize_message
from ..oracle.baseline import compare_with_baseline
from ..oracle.evaluation import Evaluation, EvaluationOptions, evaluate_batch
from ..triage.driver import FailurePattern
from ..triage.features import compute_features
from .change_detection import CaseFeedback, collect_feedback, has_other_ops, split_action_log
from .pass_source import PassSource, TracedProgram
from .program_sources import PipelinePrograms, ProgramSource
from .records import Failure, Totals
from .staged_cases import is_checked_by_pass, make_front_end
from .throttling import CrashFilter, PatternStats, ThrottleRule
from .verified_variants import CrashedProgram
from .worker_context import JobResult, WorkerContext

_MAX_SAMPLE_SIZE, _CASES_PER_SAMPLE = 20, 25
# These two limits are per pipeline of a batch.
_MAX_CRASHES_WITH_PREDECESSORS = 3
_MAX_HANGS = 4  # each takes seconds, so the remaining programs are throttled


def _get_sample_size(programs: Sequence[Program]) -> int:
    """Return how many of `programs` log their patterns and go through the custom form."""
    return min(_MAX_SAMPLE_SIZE, 1 + len(programs) // _CASES_PER_SAMPLE)


@dataclass(frozen=True)
class Batch:
    source: ProgramSource | PassSource
    seed: int
    number: int
    case_count: int
    # Whether a sample of the cases logs its patterns and goes through the custom form.
    is_sampled: bool = False

    @property
    def name(self) -> str:
        return f"{self.source.name}, seed {self.seed}, batch {self.number}"

    def generate_programs(self, compiler: Compiler) -> list[PipelinePrograms]:
        choices = Choices.from_seed(f"{self.seed}/{self.number}")
        return list(self.source.generate_programs(compiler, choices, self.case_count))


@dataclass
class BatchResult(JobResult):
    batch_totals: list[Totals] = field(default_factory=list)  # by batch; `totals` has their sum
    failures: list[Failure] = field(default_factory=list)
    baseline_failures: list[Failure] = field(default_factory=list)  # the baseline fails them too
    pattern_stats: dict[FailurePattern, PatternStats] = field(default_factory=dict)
    feedback: list[CaseFeedback] = field(default_factory=list)  # for a `PassSource`
    forms: set[str] = field(default_factory=set)  # the job's `known_forms`, and the new ones


@dataclass(frozen=True)
class BatchJob:
    """Runs `batches`, which share compiler processes."""

    context: WorkerContext
    batches: Sequence[Batch]
    # An output goes through the custom form if it has an op whose form is not among these.
    known_forms: frozenset[str]
    throttle_rules: Sequence[ThrottleRule] | None  # None disables throttling

    def __call__(self) -> BatchResult:
        result = BatchResult(forms=set(self.known_forms))
        with self.context.enter_job(result, is_triage=False) as compiler:
            tasks = []
            generated = run_multiplexed(compiler, [each.generate_programs for each in self.batches])
            for batch, groups in zip(self.batches, generated, strict=True):
                result.batch_totals.append(totals := Totals())
                tasks += [
                    partial(_PipelineBatch(self, batch, pipeline, result, totals).run, programs)
                    for pipeline, programs in groups
                ]
            run_multiplexed(compiler, tasks)
        for totals in result.batch_totals:
            result.totals.add(totals)
        return result


class _PipelineBatch:
    """The programs of `batch` that share `pipeline`. They are counted in `totals`."""

    def __init__(
        self, job: BatchJob, batch: Batch, pipeline: Pipeline, result: BatchResult, totals: Totals
    ) -> None:
        self._job, self._batch, self._pipeline = job, batch, pipeline
        self._result, self._totals = result, totals
        self._filter = CrashFilter(pipeline, job.throttle_rules or (), result.pattern_stats)
        self._failing: list[tuple[Program, Failure]] = []

    def run(self, generated: Iterable[Program], compiler: Compiler) -> None:
        programs = self._filter.filter_programs(self._take_crashed(generated))
        passing, case_count = [], 0
        traced_cases = []
        for program, evaluation in self._evaluate_programs(compiler, programs):
            case_count += 1
            self._count_case(program, evaluation)
            if isinstance(program, TracedProgram):
                traced_cases.append((program, evaluation))
            else:
                self._totals.changed += has_other_ops(program, evaluation)
            if evaluation.verdict.kind == VerdictKind.OK:
                passing.append(program)
        self._totals.passes.update(dict.fromkeys(self._pipeline.names, case_count))
        self._totals.throttled += self._filter.dropped_count + len(programs) - case_count
        self._totals.failed += len(self._failing)
        feedback = collect_feedback(compiler, self._pipeline, traced_cases)
        self._totals.changed += sum(case.is_changed for case in feedback.values())
        self._result.feedback += feedback.values()
        self._record_coverage(
            compiler, passing[:: 1 + len(passing) // _get_sample_size(programs)], feedback
        )
        self._report_failures(compiler)

    def _take_crashed(self, programs: Iterable[Program]) -> Iterator[Program]:
        """Record the failures of `programs` that have crashed already, and yield the others."""
        for program in programs:
            if isinstance(program, CrashedProgram):
                self._totals.cases += 1
                self._add_crash(program, program.outcome)
            else:
                yield program

    def _add_crash(
        self, program: Program, outcome: Outcome, preceding: Sequence[Program] = ()
    ) -> None:
        verdict = Verdict(outcome.kind, outcome.message, outcome.failure_signature)
        self._add_failure(program, Evaluation(verdict, outcome), preceding)

    def _evaluate_programs(
        self, compiler: Compiler, programs: Sequence[Program]
    ) -> Iterator[tuple[Program, Evaluation]]:
        """After repeated crashes, programs that resemble them get no further compiler process."""
        batch, hang_count = self._batch, 0
        batching = BatchOptions(batch.source.group_size, use_idle_timeout=True, lost_crashes=[])
        options = EvaluationOptions(
            round_trip_count=_get_sample_size(programs) * batch.is_sampled,
            known_forms=self._result.forms,
            use_reference_run=True,
            batching=batching,
            check_each_pass=is_checked_by_pass(self._pipeline),
        )
        pending = dict(enumerate(programs))
        for index, evaluation in evaluate_batch(compiler, self._pipeline, programs, options):
            pending.pop(index, None)
            yield programs[index], evaluation
            if evaluation.verdict.failed:
                preceding = [programs[other] for other in evaluation.outcome.preceding_indices]
                failure_pattern = self._add_failure(programs[index], evaluation, preceding)
                hang_count += failure_pattern.kind == VerdictKind.HANG
                if hang_count >= _MAX_HANGS:
                    batching.dropped.update(program.module for program in programs)
                elif self._job.throttle_rules is not None:
                    for predicted in self._filter.predict_crashes(failure_pattern, pending):
                        batching.dropped.add(pending.pop(predicted).module)
        for outcome, suspect_indices in batching.lost_crashes or ():
            *preceding, last = [programs[i] for i in suspect_indices[-batch.source.group_size :]]
            self._add_crash(last, outcome, preceding)

    def _count_case(self, program: Program, evaluation: Evaluation) -> None:
        totals, kind = self._totals, evaluation.verdict.kind
        totals.cases += 1
        totals.ops += sum(
            [count_ops(op) for op in program.module.body.ops if op.sig.info.is_function]
        )
        totals.diverged += evaluation.diverged
        totals.compared += kind in (VerdictKind.OK, VerdictKind.MISCOMPILE)
        if kind == VerdictKind.INCONCLUSIVE:
            totals.inconclusive += 1
            totals.rejected += evaluation.outcome.kind == OutcomeKind.REJECTED
            totals.reasons[normalize_message(evaluation.verdict.reason)] += 1
        self._filter.record_verdict(program, kind)

    def _record_coverage(
        self, compiler: Compiler, programs: Sequence[Program], feedback: Mapping[Op, CaseFeedback]
    ) -> None:
        totals, logs = self._totals, list[str]()
        totals.op_names.update(op.name for program in programs for op in program.module.walk())
        if self._batch.is_sampled:
            list(
                compile_all(
                    compiler,
                    self._pipeline,
                    programs,
                    BatchOptions(use_idle_timeout=True, logs=logs),
                )
            )
        for index, patterns in (item for log in logs for item in split_action_log(log).items()):
            totals.patterns.update(patterns)
            if feedback and 0 <= index < len(programs):
                feedback[programs[index].module].coverage.update(patterns)

    def _add_failure(
        self, program: Program, evaluation: Evaluation, preceding: Sequence[Program]
    ) -> FailurePattern:
        original, pipeline = program, self._pipeline  # the baseline runs the whole pipeline
        front_end = make_front_end(pipeline, program, evaluation)
        if (stage := evaluation.failing_stage) is not None:
            pipeline, program, evaluation = stage.pipeline, stage.program, stage.evaluation
            preceding = ()
        verdict = evaluation.verdict
        example = verdict.counterexample
        features = compute_features(program, example.result if example else None)
        failure = Failure(
            FailurePattern(
                verdict.kind, verdict.stored_failure_signature, frozenset(pipeline.names), features
            ),
            pipeline,
            program.text(),
            program.function,
            f"{self._batch.name}, case {self._totals.cases}",
            self._batch.source.name,
            output=evaluation.outcome.text,
            reason=verdict.reason,
            batch_id=self._job.batches[0].name,
            front_end=front_end,
        )
        saved_count = sum(bool(other.preceding_programs) for _, other in self._failing)
        if verdict.kind in CRASH_KINDS and saved_count < _MAX_CRASHES_WITH_PREDECESSORS:
            failure.preceding_programs = [other.text() for other in preceding]
        self._failing.append((original, failure))
        return failure.failure_pattern

    def _report_failures(self, compiler: Compiler) -> None:
        if (baseline := self._job.context.baseline) is None:
            self._result.failures += [failure for _, failure in self._failing]
            return
        cases = [(program, failure.failure_pattern.kind) for program, failure in self._failing]
        comparisons = compare_with_baseline(baseline, compiler, self._pipeline, cases)
        for (_, failure), comparison in zip(self._failing, comparisons, strict=True):
            failure.baseline_note = comparison.note
            result = self._result
            (result.baseline_failures if comparison.also_fails else result.failures).append(failure)
