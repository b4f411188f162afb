"""The scheduling policy: when to generate or triage, which source runs, and which failures go first.

Nothing here reads a clock, runs a compiler or touches a file.
"""

import math
import sys
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean

from ...generators.choices import Choices
from ...reference.ir.pipeline import Pipeline
from ...reference.refinement.verdict import VerdictKind
from ..compilers.chunks import join_chunks
from .change_detection import CaseFeedback
from .pass_source import PROGRAMS_PER_ORIGIN, Origin, PassSource
from .program_sources import MutationSource, ProgramSource
from .records import Failure, Totals

MAX_BACKLOG_SIZE = 500
TRIAGE_GROUP_SIZE = 40  # failures that share compiler processes in one triage job
CASES_BEFORE_CORPUS_MUTATION = 100_000

_MISCOMPILES_PER_BUCKET = 3  # in one triage job; other kinds have one
# Up to this rank in its bucket, a miscompile is more likely than not a new finding. Any other
# failure is so only at rank 0.
_MAX_PROMISING_MISCOMPILE_RANK = 2
_MIN_TRIAGE_FRACTION = 0.4  # below this, triage also takes failures that are not promising
# The limits until every source has run: with a new finding, and while all are known bugs.
_FIRST_ROUND_TRIAGE_FRACTION, _FIRST_ROUND_KNOWN_TRIAGE_FRACTION = 0.55, 0.3

# Effort is measured in full batches, which take about equally long for all sources.
_BATCH_SIZE_RAMP = (120, 360, 1080)  # the limits on the first batches of a source of cost 1
# Small batches share a job, and so its compiler processes, until they have this many such cases.
_MIN_JOB_SIZE, _MAX_BATCHES_PER_JOB = 600, 8
_FAILURE_EFFORT = 0.02  # of the retest or triage of one failure
# A source's score is its share of effort. With feedback, these add to its weight, whose mean is 1.
_FINDING_SCORE, _MISCOMPILE_SCORE, _PATTERN_SCORE = 0.5, 1.0, 0.02

# For `fuzz --passes`. A case that the pipeline rewrites scores 1.
_MIN_CHANGED_FRACTION = 0.02
_ORIGINS_PER_BATCH = 60
_CHANGE_SCORE = 0.1  # of a case that it only folds, cleans up or annotates
_NOVELTY_SCORE = 2  # added for a new pattern, or a new kind of op that is created or erased
_SCORE_DECAY = 0.8
_MIN_WEIGHT = 0.003  # relative to the scenario or file with the best score
_SEED_FILES_WEIGHT, _EXAMPLES_WEIGHT = 15, 3  # in total, where each scenario has 1
_CONFIG_REUSE_PROBABILITY = 0.6
_MAX_CONFIGS, _MAX_EXAMPLES, _EXAMPLES_PER_BATCH = 12, 300, 30
_EXAMPLES = "examples"


class Action(Enum):
    GENERATE = auto()
    TRIAGE = auto()
    TRIAGE_PROMISING = auto()  # only the failures that are probably new findings


@dataclass(frozen=True)
class CampaignProgress:
    """The inputs of `choose_actions`."""

    is_timed: bool  # limited by seconds rather than by cases
    is_budget_exhausted: bool
    has_new_findings: bool
    has_run_every_source: bool
    backlog_size: int
    triage_fraction: float  # of the time of all jobs so far
    promising_count: int = 0  # of the failures in the backlog
    remaining_triage_count: float = math.inf  # how many failures the remaining time suffices for


def may_defer_triage(progress: CampaignProgress) -> bool:
    """Whether failures may stay untriaged, which is only so if the status is 1 anyway."""
    return progress.is_timed and progress.has_new_findings


def choose_actions(progress: CampaignProgress) -> Sequence[Action]:
    """Return the permitted actions, in order of preference. With none, the campaign ends.

    Triage waits for a full group, which shares more compiler processes, unless time is running out.
    """
    may_defer = may_defer_triage(progress)
    if progress.is_budget_exhausted:
        return [] if may_defer else [Action.TRIAGE]
    if not may_defer and progress.backlog_size >= MAX_BACKLOG_SIZE:
        return [Action.TRIAGE]
    is_first_round = progress.is_timed and not progress.has_run_every_source
    due_count = progress.promising_count if may_defer else progress.backlog_size
    triage = Action.TRIAGE_PROMISING if may_defer else Action.TRIAGE
    if progress.remaining_triage_count <= due_count and (may_defer or not is_first_round):
        return [triage, Action.GENERATE]
    cap = _FIRST_ROUND_TRIAGE_FRACTION if may_defer else _FIRST_ROUND_KNOWN_TRIAGE_FRACTION
    if is_first_round and progress.triage_fraction > cap:
        return [Action.GENERATE]
    if due_count >= TRIAGE_GROUP_SIZE:
        return [triage, Action.GENERATE]
    if progress.is_timed and progress.triage_fraction < _MIN_TRIAGE_FRACTION:
        return [Action.TRIAGE, Action.GENERATE]
    return [Action.GENERATE]


type BucketKey = tuple[str, frozenset[str], str, str, frozenset[str]]


def get_bucket_key(failure: Failure, refuted_paths: frozenset[str] = frozenset()) -> BucketKey:
    """`refuted_paths` has the corpus files that `failure` resembles, but does not repeat."""
    pattern = failure.failure_pattern
    source_name, symptom = failure.source_name, pattern.failure_signature
    return source_name, pattern.passes, pattern.kind, symptom, refuted_paths


def rank_failures(
    failures: Iterable[Failure],
    unproductive_counts: Mapping[BucketKey, int],
    get_key: Callable[[Failure], BucketKey] = get_bucket_key,
) -> dict[Failure, int]:
    """Map `failures` to their ranks, in the order in which to triage them.

    The rank counts the smaller programs in a failure's bucket, and the bucket's entry in
    `unproductive_counts`: its failures that were triaged since the last new finding among them.
    """
    positions: Counter[BucketKey] = Counter()
    ranks: dict[Failure, int] = {}
    for failure in sorted(failures, key=lambda failure: len(failure.failure_pattern.features)):
        key = get_key(failure)
        ranks[failure] = unproductive_counts.get(key, 0) + positions[key]
        positions[key] += 1

    def get_priority(failure: Failure) -> tuple[int, bool, bool]:
        kind = failure.failure_pattern.kind
        is_miscompile = kind == VerdictKind.MISCOMPILE
        rank = ranks[failure] - _MAX_PROMISING_MISCOMPILE_RANK * is_miscompile
        return rank, kind == VerdictKind.HANG, not is_miscompile

    return {failure: ranks[failure] for failure in sorted(ranks, key=get_priority)}


def is_promising(failure: Failure, rank: int) -> bool:
    """Whether `failure` is probably a new finding, and cheap to triage, which a hang is not."""
    kind = failure.failure_pattern.kind
    max_rank = _MAX_PROMISING_MISCOMPILE_RANK if kind == VerdictKind.MISCOMPILE else 0
    return rank <= max_rank and kind != VerdictKind.HANG


def _are_probably_duplicates(failure: Failure, others: Iterable[Failure]) -> bool:
    failure_pattern = failure.failure_pattern
    is_same_failure = [
        other
        for other in others
        if (other.failure_pattern.kind, other.failure_pattern.failure_signature)
        == (failure_pattern.kind, failure_pattern.failure_signature)
    ]
    if failure_pattern.kind != VerdictKind.MISCOMPILE:
        return bool(is_same_failure)
    same_passes = sum(
        other.failure_pattern.passes == failure_pattern.passes for other in is_same_failure
    )
    return same_passes >= _MISCOMPILES_PER_BUCKET or any(
        other.failure_pattern.matches(failure_pattern) for other in is_same_failure
    )


def choose_triage_group(
    ranked: Iterable[Failure], in_progress: Sequence[Failure], max_size: float = TRIAGE_GROUP_SIZE
) -> list[Failure]:
    """Take up to `max_size` of the first failures of `ranked` that probably have distinct bugs.

    They also differ from the failures `in_progress`. A hang is triaged alone, as it would stall
    the others.
    """
    group: list[Failure] = []
    for failure in ranked:
        is_hang = failure.failure_pattern.kind == VerdictKind.HANG
        if not (is_hang and group) and not _are_probably_duplicates(
            failure, [*in_progress, *group]
        ):
            group.append(failure)
            if is_hang or len(group) >= min(max_size, TRIAGE_GROUP_SIZE):
                break
    return group


def is_sampled(hit_count: int, growth_factor: int) -> bool:
    """Whether hit number `hit_count` is triaged in full: each positive power of `growth_factor` is."""
    threshold = growth_factor
    while threshold < hit_count:
        threshold *= growth_factor
    return threshold == hit_count


def can_add_batch(batch_sizes: Sequence[int]) -> bool:
    """Whether a job takes a further batch. `batch_sizes` has each one's cases times their cost."""
    return len(batch_sizes) < _MAX_BATCHES_PER_JOB and sum(batch_sizes) < _MIN_JOB_SIZE


class SourceSelector:
    """Gives each source one small batch, and then effort in proportion to its score.

    The score is its entry in `weights`, relative to their mean, plus that in `scores`. Those are
    by source name, and are updated in place. With None, only the weights count.
    """

    def __init__(
        self,
        weights: Mapping[ProgramSource, float],
        choices: Choices,
        scores: dict[str, float] | None,
    ) -> None:
        self._choices, self._scores = choices, scores
        self._mean_weight = fmean(weights.values())
        self._weights: dict[ProgramSource, float] = {}
        self._efforts: defaultdict[str, float] = defaultdict(float)
        self._batch_counts: Counter[str] = Counter()
        self.add_sources(weights)
        self._unvisited = sorted(
            weights, key=lambda each: (1 + choices.draw_fraction()) * weights[each] / each.cost
        )

    @property
    def has_run_every_source(self) -> bool:
        return not self._unvisited

    def add_sources(self, weights: Mapping[ProgramSource, float]) -> None:
        """Add the sources in `weights`. They get no effort for the time that has passed."""
        effort_per_score = min(map(self._get_effort_per_score, self._weights), default=0)
        for source, weight in weights.items():
            self._weights[source] = weight / self._mean_weight
            lead = self._choices.draw_fraction() * bool(effort_per_score)
            self._efforts[source.name] = effort_per_score * self._get_score(source) + lead

    def _get_score(self, source: ProgramSource) -> float:
        return self._weights[source] + (self._scores or {}).get(source.name, 0)

    def _get_effort_per_score(self, source: ProgramSource) -> float:
        return self._efforts[source.name] / self._get_score(source)

    def choose_batch(self, cases_left: int | None = None) -> tuple[ProgramSource, int]:
        """Return the next batch's source and its number of cases.

        A budget of `cases_left` is divided so that every source gets a first batch.
        """
        batch_count = max(1, len(self._unvisited))
        limit = sys.maxsize if cases_left is None else math.ceil(cases_left / batch_count)
        candidates = [self._unvisited.pop()] if self._unvisited else self._weights
        source = min(candidates, key=self._get_effort_per_score)
        # The frequent crashes of a source are not throttled until its first batch has run.
        ramp = _BATCH_SIZE_RAMP[self._batch_counts[source.name] :]
        case_count = min([limit, source.batch_size, *(size // source.cost for size in ramp)])
        self._batch_counts[source.name] += 1
        self._efforts[source.name] += case_count / source.batch_size
        if isinstance(source, MutationSource):
            source = source.sample_files(self._choices)
        return source, case_count

    def _add_score(self, source_name: str, score: float) -> None:
        if self._scores is not None:
            self._scores[source_name] = self._scores.get(source_name, 0) + score

    def record_batch(self, source_name: str, failure_count: int, new_pattern_count: int) -> None:
        """Account for the results of one batch of `source_name`."""
        self._add_score(source_name, _PATTERN_SCORE * new_pattern_count)
        if self._scores is not None:
            self._efforts[source_name] += _FAILURE_EFFORT * failure_count

    def record_finding(self, source_name: str, kind: str) -> None:
        is_miscompile = kind == VerdictKind.MISCOMPILE
        self._add_score(source_name, _MISCOMPILE_SCORE if is_miscompile else _FINDING_SCORE)


def has_changed_few_cases(totals: Totals) -> bool:
    """Whether the pipeline changed too few cases for a clean result to mean anything."""
    return totals.changed <= _MIN_CHANGED_FRACTION * totals.cases


class PassSelector:
    """Composes batches for one `pipeline`, from the origins whose programs it rewrites most.

    Each of `scenario_names` and `seed_texts` is tried once, and then in proportion to the square of
    its recent score. A scenario's best configurations recur, and the programs that were first to
    show a change are mutated.
    """

    def __init__(
        self,
        pipeline: Pipeline,
        scenario_names: Sequence[str],
        seed_texts: Mapping[str, str],
        choices: Choices,
    ) -> None:
        self._pipeline, self._seed_texts, self._choices = pipeline, seed_texts, choices
        self._weights: dict[str, float] = dict.fromkeys(scenario_names, 1)
        self._weights |= {name: _SEED_FILES_WEIGHT / len(seed_texts) for name in seed_texts}
        self._unvisited = [*choices.sample(scenario_names, len(scenario_names)), *seed_texts]
        self._scores: dict[str, float] = {}
        self._config_scores: defaultdict[str, dict[int, float]] = defaultdict(dict)  # by seed
        self._examples: deque[str] = deque(maxlen=_MAX_EXAMPLES)
        self._coverage: set[str] = set()

    @property
    def has_run_every_source(self) -> bool:
        return not self._unvisited

    def choose_batch(self, cases_left: int | None = None) -> tuple[PassSource, int]:
        """Return the next batch's source and its number of cases, at most `cases_left`."""
        case_count = min(_ORIGINS_PER_BATCH * PROGRAMS_PER_ORIGIN, cases_left or sys.maxsize)
        best_score = max(self._scores.values(), default=0) or 1
        weights = [
            weight * (_MIN_WEIGHT + (self._scores.get(name, 0) / best_score) ** 2)
            for name, weight in self._weights.items()
        ]
        choices, names, origins = self._choices, list(self._weights), []
        examples = join_chunks(choices.sample(self._examples, _EXAMPLES_PER_BATCH))
        for _ in range(0, case_count, PROGRAMS_PER_ORIGIN):
            name = (
                self._unvisited.pop() if self._unvisited else choices.pick_weighted(names, weights)
            )
            text = examples if name == _EXAMPLES else self._seed_texts.get(name, "")
            origins.append(Origin(name, 0 if text else self._choose_config(name), text))
        return PassSource(self._pipeline, origins), case_count

    def _choose_config(self, scenario_name: str) -> int:
        scores = self._config_scores[scenario_name]
        if scores and self._choices.draw_bool(_CONFIG_REUSE_PROBABILITY):
            return self._choices.pick_weighted(list(scores), [s**2 for s in scores.values()])
        return self._choices.draw_below(2**48)

    def record_feedback(self, source: PassSource, feedback: Iterable[CaseFeedback]) -> None:
        """Update the scores with the `feedback` on the cases of `source`."""
        totals = [0.0] * len(source.origins)
        for case in feedback:
            is_novel = not case.coverage <= self._coverage
            self._coverage |= case.coverage
            score = 1 if case.is_rewritten else _CHANGE_SCORE * case.is_changed
            totals[case.origin_index] += score + _NOVELTY_SCORE * is_novel * score
            if case.text and (is_novel or len(self._examples) < _EXAMPLES_PER_BATCH):
                self._examples.append(case.text)
        for origin, total in zip(source.origins, totals, strict=True):
            score = total / PROGRAMS_PER_ORIGIN
            previous = self._scores.get(origin.name, score)
            self._scores[origin.name] = _SCORE_DECAY * previous + (1 - _SCORE_DECAY) * score
            if not origin.text:
                scores = self._config_scores[origin.name] | {origin.seed: score}
                best = sorted(scores.items(), key=lambda item: -item[1])[:_MAX_CONFIGS]
                self._config_scores[origin.name] = {seed: s for seed, s in best if s}
        if self._examples and _EXAMPLES not in self._weights:
            self._weights[_EXAMPLES] = _EXAMPLES_WEIGHT
            self._unvisited.append(_EXAMPLES)
