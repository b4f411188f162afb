"""The jobs that process failures: retesting candidate hits, and triaging the others."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from ...reference.dialects.transform import runs_script
from ...reference.errors import UsageError
from ...reference.ir.parser import parse_module
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.refinement.verdict import VerdictKind
from ..batching.compilation import BatchOptions
from ..batching.multiplexer import run_multiplexed
from ..compilers.compiler import Compiler
from ..compilers.crash_parser import CRASH_KINDS
from ..loading.loader import load_module
from ..oracle.baseline import BaselineComparison, compare_with_baseline
from ..oracle.evaluation import Evaluation, EvaluationOptions, evaluate_program
from ..triage.driver import SavedBugs, TriagedFailure, triage_case
from ..triage.experiments import Hit, HitStatus, exclude_bug, retest_hits
from ..triage.failing_case import FailingCase
from ..triage.flaky_finding import make_flaky_finding, minimize_crashing_batch
from ..triage.signature import BugSignature
from .records import Failure
from .worker_context import JobResult, WorkerContext

_SLOW_REDUCTION_SECONDS = 2  # for a hang or a whole batch, where every attempt is expensive


def _parse_program(compiler: Compiler, failure: Failure, text: str) -> Program | None:
    """Parse `text`, a program of the batch of `failure`. A transform script is in custom form."""
    has_script = runs_script(failure.pipeline)
    try:
        module = load_module(compiler, text, "the case") if has_script else parse_module(text)
    except UsageError:
        return None
    return Program(module, failure.function)


def _rerun(compiler: Compiler, failure: Failure, program: Program) -> Evaluation:
    """Evaluate `program` in the way that exposed `failure`."""
    options = EvaluationOptions(
        round_trip_count=int(failure.after_round_trip), batching=BatchOptions(use_idle_timeout=True)
    )
    return evaluate_program(compiler, failure.pipeline, program, options)


@dataclass
class RetestResult(JobResult):
    statuses: list[list[HitStatus]] = field(default_factory=list)  # by failure and signature


@dataclass(frozen=True)
class RetestJob:
    """Tests whether each of `failures` is a hit of the signatures that it maps to."""

    context: WorkerContext
    failures: Mapping[Failure, Sequence[BugSignature]]

    def __call__(self) -> RetestResult:
        result = RetestResult()
        with self.context.enter_job(result, is_triage=True) as compiler:
            tasks = [partial(self._retest_failure, failure) for failure in self.failures]
            result.statuses = run_multiplexed(compiler, tasks)
        return result

    def _retest_failure(self, failure: Failure, compiler: Compiler) -> list[HitStatus]:
        signatures, program = (
            self.failures[failure],
            _parse_program(compiler, failure, failure.text),
        )
        # Any edit would seem to cure a wrong output that does not recur. A crash need not recur,
        # since it has the symptom of the saved one.
        is_crash = failure.failure_pattern.kind in (*CRASH_KINDS, VerdictKind.HANG)
        if program is None or not (is_crash or _rerun(compiler, failure, program).verdict.failed):
            return [HitStatus.STILL_FAILS] * len(signatures)
        return retest_hits(compiler, [Hit(each, failure.pipeline, program) for each in signatures])


@dataclass
class TriageOutcome:
    """`triaged` is None for a failure that is no finding: a hang that completes under the full
    timeout, or a bug that the baseline also has."""

    triaged: TriagedFailure | None
    has_recurred: bool = True


@dataclass
class TriageResult(JobResult):
    outcomes: list[TriageOutcome] = field(default_factory=list)


@dataclass(frozen=True)
class TriageJob:
    """Reduces and blames `failures`, each apart from the saved bugs that it maps to."""

    context: WorkerContext
    failures: Mapping[Failure, Sequence[BugSignature]]
    saved: SavedBugs
    reduction_seconds: float

    def __call__(self) -> TriageResult:
        result = TriageResult()
        with self.context.enter_job(result, is_triage=True) as compiler:
            tasks = [partial(self._triage_failure, failure) for failure in self.failures]
            result.outcomes = run_multiplexed(compiler, tasks)
        result.totals.unconfirmed = sum(not outcome.has_recurred for outcome in result.outcomes)
        return result

    def _triage_failure(self, failure: Failure, compiler: Compiler) -> TriageOutcome:
        kind, programs = failure.failure_pattern.kind, [*failure.preceding_programs, failure.text]
        case = self._reproduce_failure(compiler, failure, failure.text)
        if case is None and failure.preceding_programs:
            deadline = time.monotonic() + _SLOW_REDUCTION_SECONDS
            subset = minimize_crashing_batch(
                compiler.isolated, failure.pipeline, programs, deadline
            )
            if len(subset) == 1:
                case = self._reproduce_failure(compiler, failure, subset[0])
            programs = subset or programs
        if case is not None:
            original = case.program, case.pipeline
            for signature in self.failures[failure]:
                exclude_bug(case, signature)
            if triaged := triage_case(case, failure.origin, self.saved):
                return TriageOutcome(self._apply_baseline(failure, case, triaged))
            if self.context.baseline and self._run_baseline(case, *original).also_fails:
                return TriageOutcome(None)
        if kind == VerdictKind.HANG:  # an idle timeout was only a suspicion
            return TriageOutcome(None, has_recurred=False)
        finding = make_flaky_finding(
            compiler,
            failure.pipeline,
            programs,
            kind=kind,
            reason=failure.reason or failure.failure_pattern.failure_signature,
            output=failure.output,
            origin=failure.origin,
        )
        finding.details += [failure.baseline_note] * bool(failure.baseline_note)
        return TriageOutcome(TriagedFailure(finding.signature, [], finding), has_recurred=False)

    def _reproduce_failure(
        self, compiler: Compiler, failure: Failure, text: str
    ) -> FailingCase | None:
        """Run `text` under the pipeline of `failure`; return None if it does not fail."""
        if (program := _parse_program(compiler, failure, text)) is None:
            return None
        failure_pattern, seconds = failure.failure_pattern, self.reduction_seconds
        if failure_pattern.kind == VerdictKind.HANG:
            seconds = min(seconds, _SLOW_REDUCTION_SECONDS)
        # A crash can depend on the heap, so it has to recur in a process of its own.
        is_crash = failure_pattern.kind == VerdictKind.CRASH
        evaluation = _rerun(compiler.isolated if is_crash else compiler, failure, program)
        if not evaluation.verdict.failed and failure_pattern.kind not in (
            *CRASH_KINDS,
            VerdictKind.HANG,
        ):
            # What a bug reads from uninitialized memory differs in a fresh process.
            compiler = compiler.isolated
            evaluation = _rerun(compiler, failure, program)
        if not evaluation.verdict.failed:
            return None
        deadline = time.monotonic() + seconds
        case = FailingCase(compiler, failure.pipeline, program, evaluation, deadline)
        if self.context.baseline is not None and not failure.baseline_note:
            case.guard = lambda candidate, pipeline: (
                self._run_baseline(case, candidate, pipeline).is_regression
            )
        return case

    def _run_baseline(
        self, case: FailingCase, program: Program, pipeline: Pipeline
    ) -> BaselineComparison:
        baseline, cases = self.context.baseline, [(program, case.verdict.kind)]
        assert baseline is not None
        return compare_with_baseline(baseline, case.compiler, pipeline, cases)[0]

    def _apply_baseline(
        self, failure: Failure, case: FailingCase, triaged: TriagedFailure
    ) -> TriagedFailure | None:
        """Reduction may have removed what the baseline lacked, so run it on the reduced `case`."""
        if not failure.baseline_note or triaged.finding is None:
            return triaged
        comparison = self._run_baseline(case, case.program, case.pipeline)
        triaged.finding.details += [comparison.note] * bool(comparison.note)
        return None if comparison.also_fails else triaged
