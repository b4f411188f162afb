"""The coordinator. It consumes results in submission order, so a seed determines the campaign."""

import math
import time
import traceback
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from ...generators.choices import Choices
from ...generators.programs import list_program_scenarios
from ...generators.registry import SCENARIOS, get_disabled_scenarios
from ...reference.errors import InternalError, ToolchainError, UsageError
from ..compilers.compiler import Compiler
from ..compilers.crash_parser import CRASH_KINDS
from ..system.executors import open_pool
from ..triage.driver import FailurePattern, TriagedFailure
from ..triage.experiments import HitStatus
from ..triage.regression_file import make_file_stem
from ..workflows.compiler_handle import CompilerHandle
from . import scheduler
from .batch_job import Batch, BatchJob, BatchResult
from .corpus_index import is_conclusive
from .events import (
    Checkpoint,
    Event,
    FindingAdded,
    FlakyHitAdded,
    InternalErrorRaised,
    JobFinished,
    Listener,
    Notice,
)
from .finding_review import FindingReviewer
from .pass_source import PassSource
from .pipeline_sources import read_seed_files
from .program_sources import make_mutation_sources, make_scenario_sources
from .records import CampaignResult, CampaignState, CompilerRecord, Entry, Failure, Totals
from .scheduler import Action, CampaignProgress, PassSelector, SourceSelector
from .settings import Engine, Settings
from .store import get_error_path, open_store
from .throttling import Throttle
from .triage_job import RetestJob, RetestResult, TriageJob, TriageResult
from .triage_queue import TriageQueue
from .worker_context import JobResult, WorkerContext, measure_cpu_time

type Job = BatchJob | RetestJob | TriageJob
# Takes the random choices, and the stored scores unless only the fixed weights count.
type SelectorFactory = Callable[[Choices, dict[str, float] | None], SourceSelector | PassSelector]

_CHECKPOINT_INTERVAL_SECONDS = 5
_MIN_REDUCTION_SECONDS, _MAX_REDUCTION_SECONDS = 3, 30
_TRIAGE_SECONDS = 0.3  # for one failure, until some are measured
_MAX_INTERNAL_ERRORS = 20
# One in so many batches logs patterns and checks the custom form.
_SAMPLING_INTERVAL_BATCHES = 7


def run_campaign(
    compiler: Compiler, settings: Settings, listeners: Sequence[Listener] = ()
) -> CampaignResult:
    """Fuzz `compiler`, resuming the campaign in `settings.output_directory` if there is one.

    The `listeners` receive each event after the store has. KeyboardInterrupt ends the campaign
    with a result that has `was_interrupted` set.
    """
    start_time = time.monotonic()
    families = settings.families if settings.pipeline is None else ()
    disabled = get_disabled_scenarios(compiler.features, families, settings.test_passes)
    for reason in dict.fromkeys(disabled.values()):
        names = ", ".join(name for name in disabled if disabled[name] == reason)
        for listener in listeners:
            listener(Notice(f"Skipping {names}: {reason}"))
    make_selector = _prepare_selector(compiler, settings)
    reviewer = FindingReviewer(compiler, settings.corpus_paths)
    with open_store(settings.output_directory, writable=True) as store:
        state, entries = store.load_state(), store.load_entries()
        state.disabled_scenarios = disabled
        coordinator = _Coordinator(
            compiler,
            settings,
            make_selector,
            reviewer,
            state,
            entries,
            [store.handle_event, *listeners],
            None if settings.seconds is None else start_time + settings.seconds,
        )
        return coordinator.run()


def _prepare_selector(compiler: Compiler, settings: Settings) -> SelectorFactory:
    """Raise UsageError if there is nothing to run, before the campaign's directory is created."""
    if (pipeline := settings.pipeline) is not None:
        scenarios = [each for each in SCENARIOS.values() if each.family in settings.families]
        names = [each.name for each in list_program_scenarios(scenarios, compiler.features)]
        texts = {f"seeds/{k}": v for k, v in read_seed_files(compiler, settings.seed_paths).items()}
        if not (texts if settings.seed_paths else names):
            raise UsageError("there is nothing to fuzz: no usable --seeds file or --family")
        return lambda choices, _: PassSelector(pipeline, names, texts, choices)
    mutation_sources = make_mutation_sources(compiler, settings.seed_paths)
    if settings.seed_paths and not mutation_sources:
        raise UsageError(f"no file given with --seeds has a RUN line that {compiler} can run")
    if not (sources := make_scenario_sources(compiler, settings) | mutation_sources):
        families = ", ".join(settings.families)
        raise UsageError(f"there is nothing to fuzz: {compiler} cannot run {families}")
    return partial(SourceSelector, sources)


class _Coordinator:
    """One run of a campaign. `deadline` is the `time.monotonic()` value at which it ends."""

    def __init__(
        self,
        compiler: Compiler,
        settings: Settings,
        make_selector: SelectorFactory,
        reviewer: FindingReviewer,
        state: CampaignState,
        entries: list[Entry],
        listeners: Sequence[Listener],
        deadline: float | None,
    ) -> None:
        self._compiler, self._settings, self._reviewer = compiler, settings, reviewer
        self._state, self._listeners, self._deadline = state, listeners, deadline
        # With a case limit, the corpus must not affect which programs a seed generates.
        self._corpus_index = None if deadline is None else reviewer.build_corpus_index()
        self._queue = TriageQueue(entries, self._corpus_index)
        self._throttle, self._totals = Throttle(), Totals()
        uses_own_workers = settings.jobs > 1 and settings.scheduler_address is None
        self._context = WorkerContext(
            CompilerHandle.from_compiler(compiler),
            CompilerHandle.from_compiler(settings.baseline) if settings.baseline else None,
            settings.tune_garbage_collector or uses_own_workers,
        )
        self._batch_number = state.last_batch_numbers.get(str(settings.seed), 0)
        self._uses_feedback = settings.engine != Engine.BLIND
        self._selector = make_selector(
            Choices.from_seed(f"{settings.seed}/plan/{self._batch_number}"),
            state.source_scores if self._uses_feedback else None,
        )
        self._unmutated_corpus = settings.corpus_paths
        self._planned_case_count = self._triage_count = 0
        self._job_seconds = self._triage_job_seconds = 0.0
        self._checkpoint_time = time.monotonic()
        self._error_paths: list[Path] = []
        self._known_forms: set[str] = set()  # of ops that have been through the round trip

    def _emit_event(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)

    def run(self) -> CampaignResult:
        was_interrupted = False
        self._resume_state()
        try:
            self._run_jobs()
        except KeyboardInterrupt:
            was_interrupted = True
        finally:
            self._save_checkpoint()
        return CampaignResult(
            self._totals,
            self._queue.entries,
            len(self._state.backlog),
            self._state.disabled_scenarios,
            self._error_paths,
            was_interrupted,
        )

    def _resume_state(self) -> None:
        """Earlier findings may since have been promoted, or fixed in another compiler."""
        compiler, previous, queue = self._compiler, self._state.compiler, self._queue
        has_changed = previous is not None and previous.identity != compiler.identity
        if has_changed and queue.entries:
            message = f"The last run recorded another build, {previous}"
            self._emit_event(Notice(f"{message}; earlier findings are checked again"))
        for entry in queue.entries:
            self._reviewer.review_entry(entry, has_changed)
            queue.changed_entries[entry.name] = entry
        queue.add_failures(self._state.backlog)
        self._state.compiler = CompilerRecord(
            compiler.runner.name, compiler.release, compiler.identity
        )
        self._save_checkpoint()

    def _run_jobs(self) -> None:
        settings = self._settings
        running: deque[tuple[Job, Callable[[], Any]]] = deque()
        with closing(open_pool(settings.jobs, settings.scheduler_address, self._deadline)) as pool:
            while True:
                while len(running) < pool.width and (job := self._create_job()):
                    running.append((job, pool.submit(job)))
                if not running:
                    return
                job, wait_for_result = running.popleft()
                if self._seconds_left <= 0 and self._totals.cases:
                    if scheduler.may_defer_triage(self._get_progress()):
                        return
                    if isinstance(job, BatchJob):
                        continue
                try:
                    result = wait_for_result()
                except UsageError, ToolchainError, OSError:
                    raise
                except Exception as error:
                    self._record_internal_error(job, error)
                else:
                    self._compiler.check_unchanged()
                    self._record_result(job, result)
                queue = self._queue
                self._emit_event(JobFinished(self._totals, queue.entries, len(queue.backlog)))
                if time.monotonic() - self._checkpoint_time > _CHECKPOINT_INTERVAL_SECONDS:
                    self._save_checkpoint()

    @property
    def _seconds_left(self) -> float:
        return float("inf") if self._deadline is None else self._deadline - time.monotonic()

    def _get_progress(self) -> CampaignProgress:
        case_limit, planned = self._settings.cases, self._planned_case_count
        seconds_per_triage = (self._triage_job_seconds + _TRIAGE_SECONDS) / (self._triage_count + 1)
        return CampaignProgress(
            is_timed=case_limit is None,
            is_budget_exhausted=(
                self._seconds_left <= 0 < planned if case_limit is None else planned >= case_limit
            ),
            has_new_findings=self._queue.has_new_findings,
            has_run_every_source=self._selector.has_run_every_source,
            backlog_size=self._queue.waiting_count,
            triage_fraction=self._triage_job_seconds / (self._job_seconds or 1),
            promising_count=len(self._queue.list_promising_failures()),
            remaining_triage_count=self._seconds_left * self._settings.jobs / seconds_per_triage,
        )

    def _create_job(self) -> Job | None:
        progress, queue = self._get_progress(), self._queue
        may_defer = scheduler.may_defer_triage(progress)
        max_size = progress.remaining_triage_count / self._settings.jobs if may_defer else math.inf
        for action in scheduler.choose_actions(progress):
            if action is Action.GENERATE:
                return self._create_batch_job()
            if candidate_hits := queue.take_candidate_hits():
                return RetestJob(self._context, candidate_hits)
            if failures := queue.take_triage_group(action is Action.TRIAGE_PROMISING, max_size):
                # A reduction that is cut short can make a known bug look new.
                seconds: float = _MAX_REDUCTION_SECONDS
                if may_defer:
                    seconds = min(seconds, max(self._seconds_left, _MIN_REDUCTION_SECONDS))
                return TriageJob(self._context, failures, queue.collect_saved_bugs(), seconds)
        return None

    def _plan_batch(self) -> Batch:
        settings = self._settings
        cases_left = None if settings.cases is None else settings.cases - self._planned_case_count
        source, case_count = self._selector.choose_batch(cases_left)
        self._planned_case_count += case_count
        self._batch_number += 1
        is_sampled = self._batch_number % _SAMPLING_INTERVAL_BATCHES == 1
        return Batch(source, settings.seed, self._batch_number, case_count, is_sampled)

    def _create_batch_job(self) -> BatchJob:
        queue, selector, rules = self._queue, self._selector, None
        is_due = self._totals.cases > scheduler.CASES_BEFORE_CORPUS_MUTATION
        if self._unmutated_corpus and is_due and isinstance(selector, SourceSelector):
            selector.add_sources(make_mutation_sources(self._compiler, self._unmutated_corpus))
            self._unmutated_corpus = ()
        batches = [self._plan_batch()]
        while self._planned_case_count < (self._settings.cases or math.inf) and (
            scheduler.can_add_batch([each.case_count * each.source.cost for each in batches])
        ):
            batches.append(self._plan_batch())
        if self._uses_feedback:
            rules = self._throttle.make_rules(queue.entries, [*queue.unmatched, *queue.backlog])
        return BatchJob(self._context, batches, frozenset(self._known_forms), rules)

    def _record_internal_error(self, job: Job, error: Exception) -> None:
        """An exception in our own code costs one job. Its cases are saved with the traceback."""
        failures = [] if isinstance(job, BatchJob) else list(job.failures)
        report = "".join([*traceback.format_exception(error), *(f.file_text for f in failures)])
        self._emit_event(InternalErrorRaised(report))
        self._error_paths.append(get_error_path(self._settings.output_directory, report))
        for failure in failures:
            self._queue.remove_failure(failure)
        if len(self._error_paths) >= _MAX_INTERNAL_ERRORS:
            raise InternalError(f"giving up after {_MAX_INTERNAL_ERRORS} such errors")

    def _record_result(self, job: Job, result: JobResult) -> None:
        start_time = time.monotonic()
        with measure_cpu_time(result.totals, is_triage=True):
            match job, result:
                case BatchJob() as batch_job, BatchResult() as batch_result:
                    self._record_batches(batch_job, batch_result)
                case RetestJob() as retest_job, RetestResult() as retest_result:
                    self._record_retests(retest_job, retest_result)
                case TriageJob(failures=failures), TriageResult() as triage_result:
                    self._record_triage(list(failures), triage_result)
            for failure, triaged in self._queue.release_crashes():
                self._record_triaged_failure(failure, triaged)
            if scheduler.may_defer_triage(self._get_progress()):
                result.totals.dropped += self._queue.trim_backlog()
        seconds = result.wall_seconds + time.monotonic() - start_time  # with corpus matching
        self._job_seconds += seconds
        self._triage_job_seconds += seconds * (not isinstance(job, BatchJob))
        self._totals.add(result.totals)
        self._state.totals.add(result.totals)

    def _record_batches(self, job: BatchJob, result: BatchResult) -> None:
        self._known_forms |= result.forms
        self._throttle.add_stats(result.pattern_stats)
        self._queue.add_baseline_failures(result.baseline_failures)
        self._queue.add_failures(result.failures)
        for batch, totals in zip(job.batches, result.batch_totals, strict=True):
            self._state.last_batch_numbers[str(batch.seed)] = batch.number
            self._planned_case_count -= batch.case_count - max(totals.cases, 1)
            new_patterns = totals.patterns.keys() - self._state.totals.patterns.keys()
            match self._selector, batch.source:
                case PassSelector() as selector, PassSource() as source:
                    selector.record_feedback(source, result.feedback)
                case SourceSelector() as source_selector, _:
                    wasted_count = totals.failed + totals.rejected
                    source_selector.record_batch(batch.source.name, wasted_count, len(new_patterns))

    def _record_retests(self, job: RetestJob, result: RetestResult) -> None:
        results = list(zip(job.failures, result.statuses, strict=True))
        self._reviewer.known_bugs.prefetch_witnesses(
            signature
            for failure, statuses in results
            for signature, status in zip(job.failures[failure], statuses, strict=True)
            if is_conclusive(signature, failure, status is HitStatus.EXPLAINED)
        )
        for failure, statuses in results:
            if bug := self._queue.record_retest(failure, statuses, result.totals):
                path = self._reviewer.known_bugs.find_signature(bug.finding.signature)
                self._record_corpus_hit(failure, bug, path, [])

    def _record_triage(self, failures: Sequence[Failure], result: TriageResult) -> None:
        self._triage_count += len(failures)
        pairs = list(zip(failures, result.outcomes, strict=True))
        self._reviewer.known_bugs.prefetch_witnesses(
            each.triaged.signature
            for each in result.outcomes
            if each.triaged and not self._queue.find_entry(each.triaged.signature)
        )
        # New findings go first, since the other failures may be hits of them.
        pairs.sort(key=lambda pair: not (pair[1].triaged and pair[1].triaged.finding))
        for failure, outcome in pairs:
            if outcome.triaged is None:
                self._queue.dismiss_failure(failure)
            elif not outcome.has_recurred and failure.failure_pattern.kind in CRASH_KINDS:
                self._queue.hold_crash(failure, outcome.triaged)
            else:
                self._record_triaged_failure(failure, outcome.triaged)

    def _record_triaged_failure(self, failure: Failure, triaged: TriagedFailure) -> None:
        queue, signature = self._queue, triaged.signature
        patterns = list(dict.fromkeys(triaged.failure_patterns))
        if entry := queue.find_entry(signature):
            queue.record_repeat(failure, entry, triaged.failure_patterns)
            if not triaged.failure_patterns:
                self._emit_event(FlakyHitAdded(entry, failure))
        elif triaged.finding is None:
            # The corpus records it, or a failure of the job claimed it and yielded no finding.
            index = self._corpus_index
            path = self._reviewer.known_bugs.find_signature(signature) if index else ""
            indexed = index.take_entry(signature, path) if index else None
            self._record_corpus_hit(failure, indexed, path, patterns)
        else:
            entry = Entry(make_file_stem(signature), triaged.finding, patterns, 0)
            self._reviewer.match_corpus(entry)
            self._add_entry(entry, failure)

    def _record_corpus_hit(
        self, failure: Failure, indexed: Entry | None, path: str, patterns: list[FailurePattern]
    ) -> None:
        if (
            indexed
            and path
            and (entry := self._reviewer.make_corpus_entry(indexed, path, patterns))
        ):
            self._add_entry(entry, failure)
        else:
            self._queue.requeue_failure(failure)

    def _add_entry(self, entry: Entry, failure: Failure) -> None:
        self._reviewer.prepare_report(entry, failure)
        entry.found_at = self._state.totals.cpu_seconds
        self._emit_event(FindingAdded(entry, failure, self._compiler.release))
        self._queue.add_entry(entry, failure)
        if (entry.is_new or self._deadline is None) and isinstance(self._selector, SourceSelector):
            self._selector.record_finding(failure.source_name, entry.finding.kind)
        self._checkpoint_time = -math.inf  # saves one after this job

    def _save_checkpoint(self) -> None:
        self._state.backlog = self._queue.pending_failures
        self._emit_event(Checkpoint(self._state, list(self._queue.changed_entries.values())))
        self._queue.changed_entries.clear()
        self._checkpoint_time = time.monotonic()
