"""Throttling: running fewer of the programs that would hit a saved crash again.

Each such hit costs a compiler process. A fraction of these programs always runs, so that another
bug that needs the same ops is still found.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.refinement.verdict import VerdictKind
from ..compilers.crash_parser import CRASH_KINDS, find_folded_op
from ..triage.driver import FailurePattern
from ..triage.features import (
    Feature,
    FeatureKind,
    compute_link_features,
    compute_local_features,
    is_local,
)
from .records import Entry, Failure

MIN_KEEP_PROBABILITY = 0.02


class _FailureRates(NamedTuple):
    minimum: float  # below this, dropping programs wastes more generation than it saves
    target: float  # the failures per matching program that throttling aims at


_RATES: dict[str, _FailureRates] = {
    VerdictKind.INVALID_OUTPUT: _FailureRates(0.1, 0.004),
    VerdictKind.CRASH: _FailureRates(0.006, 0.0007),
    VerdictKind.ASSERT: _FailureRates(0.006, 0.0007),
    VerdictKind.HANG: _FailureRates(0.002, 0.0002),
}
# A trigger that matches a larger fraction of a pipeline's programs is probably too general. It
# applies to the excess only once it is confirmed by so many failures, at such a rate.
_MAX_UNCONFIRMED_FRACTION = 0.15
_CONFIRMING_FAILURES, _CONFIRMING_RATE = 3, 0.08
_GOLDEN_RATIO = 0.6180339887  # its multiples are evenly distributed modulo 1


@dataclass
class PatternStats:
    """How many programs that matched a trigger were run, and how many of those failed."""

    program_count: int = 0
    failure_count: int = 0


@dataclass
class ThrottleRule:
    failure_pattern: FailurePattern
    keep_probability: float
    is_confirmed: bool
    local_features: frozenset[Feature] = field(init=False)  # those that are cheap to compute

    def __post_init__(self) -> None:
        self.local_features = frozenset(filter(is_local, self.failure_pattern.features))


class Throttle:
    """Derives the rules for each batch from the failure rates observed so far."""

    def __init__(self) -> None:
        self._stats: dict[FailurePattern, PatternStats] = {}

    def add_stats(self, batch_stats: Mapping[FailurePattern, PatternStats]) -> None:
        for failure_pattern, increment in batch_stats.items():
            stats = self._stats.setdefault(failure_pattern, PatternStats())
            stats.program_count += increment.program_count
            stats.failure_count += increment.failure_count

    def make_rules(
        self, entries: Iterable[Entry], unattributed: Iterable[Failure]
    ) -> list[ThrottleRule]:
        """Return rules for the findings `entries`, and for the failures `unattributed`."""
        failure_patterns = [
            failure_pattern for entry in entries for failure_pattern in entry.failure_patterns
        ]
        failure_patterns += _infer_patterns(failure.failure_pattern for failure in unattributed)
        rules = []
        for failure_pattern in dict.fromkeys(failure_patterns):
            stats, rates = (
                self._stats.get(failure_pattern, PatternStats()),
                _RATES.get(failure_pattern.kind),
            )
            rate = (stats.failure_count + 1) / (stats.program_count + 8)
            if rates and rate > rates.minimum:
                is_confirmed = (
                    stats.failure_count >= _CONFIRMING_FAILURES and rate > _CONFIRMING_RATE
                )
                keep_probability = max(MIN_KEEP_PROBABILITY, rates.target / rate)
                rules.append(ThrottleRule(failure_pattern, keep_probability, is_confirmed))
        return rules


def _infer_patterns(observed: Iterable[FailurePattern]) -> Iterator[FailurePattern]:
    """Yield provisional triggers: the features that failures with one symptom have in common."""
    feature_sets: dict[FailurePattern, list[frozenset[Feature]]] = {}
    for hit in observed:
        if hit.kind in _RATES:
            passes = (
                frozenset() if find_folded_op(hit.failure_signature) else hit.passes
            )  # any pass may fold
            key = replace(hit, features=frozenset(), passes=passes)
            feature_sets.setdefault(key, []).append(hit.features)
    for template, all_sets in feature_sets.items():
        # Several op pairs can lead to one symptom, so cluster greedily by the most frequent pair.
        remaining = all_sets
        while len(remaining) > 1:
            link_counts = Counter(
                feature
                for features in remaining
                for feature in sorted(features)
                if feature.kind == FeatureKind.LINK
            )
            link, count = link_counts.most_common(1)[0] if link_counts else (None, 0)
            if count < 2:
                break
            cluster = [features for features in remaining if link in features]
            yield replace(template, features=frozenset.intersection(*cluster))
            remaining = [features for features in remaining if link not in features]
        common = frozenset.intersection(*all_sets)
        if len(all_sets) > 1 and any(feature.kind == FeatureKind.OP for feature in common):
            yield replace(template, features=common)


class CrashFilter:
    """Applies `rules` to the programs of one `pipeline`, and adds their outcomes to `stats`."""

    def __init__(
        self,
        pipeline: Pipeline,
        rules: Sequence[ThrottleRule],
        stats: dict[FailurePattern, PatternStats],
    ) -> None:
        self.dropped_count = 0
        self._stats = stats
        self._rules = [
            rule for rule in rules if rule.failure_pattern.passes.issubset(pipeline.names)
        ]
        self._matched_patterns: dict[int, list[FailurePattern]] = {}  # by the `id` of a program
        self._crashes: list[FailurePattern] = []
        self._inferred_patterns: list[FailurePattern] = []

    def filter_programs(self, programs: Iterable[Program]) -> list[Program]:
        """Return those of `programs` that are to be run."""
        kept, match_counts = [], Counter[int]()
        for index, program in enumerate(programs):
            if self._rules and (matching := _find_matching_rules(self._rules, program)):
                match_counts.update(map(id, matching))
                match_limit = 3 + _MAX_UNCONFIRMED_FRACTION * index
                probabilities = [
                    rule.keep_probability
                    for rule in matching
                    if rule.is_confirmed or match_counts[id(rule)] < match_limit
                ]
                if index * _GOLDEN_RATIO % 1 >= min(probabilities, default=1):
                    self.dropped_count += 1
                    continue
                self._matched_patterns[id(program)] = [rule.failure_pattern for rule in matching]
            program.format_body()  # print it while it is in the CPU cache
            kept.append(program)
        return kept

    def predict_crashes(
        self, failure_pattern: FailurePattern, programs: Mapping[int, Program]
    ) -> list[int]:
        """Record a failure's `failure_pattern`. Return the keys of the `programs` likely to repeat it."""
        if failure_pattern.kind not in (*CRASH_KINDS, VerdictKind.HANG):
            return []
        self._crashes.append(failure_pattern)
        previous = set(self._inferred_patterns)
        self._inferred_patterns = list(_infer_patterns(self._crashes))
        if previous.issuperset(self._inferred_patterns):
            return []
        rules = [ThrottleRule(inferred, 0, False) for inferred in self._inferred_patterns]
        matches = {key: _find_matching_rules(rules, program) for key, program in programs.items()}
        match_counts = Counter(id(rule) for matching in matches.values() for rule in matching)
        confidence = max(1, len(self._crashes) - _CONFIRMING_FAILURES)
        match_limit = _MAX_UNCONFIRMED_FRACTION * len(programs) * confidence
        return [
            key
            for key, matching in matches.items()
            if any(match_counts[id(rule)] <= match_limit for rule in matching)
        ]

    def record_verdict(self, program: Program, kind: str) -> None:
        for failure_pattern in self._matched_patterns.get(id(program), ()):
            stats = self._stats.setdefault(failure_pattern, PatternStats())
            stats.program_count += 1
            stats.failure_count += kind == failure_pattern.kind


def _find_matching_rules(rules: Sequence[ThrottleRule], program: Program) -> list[ThrottleRule]:
    features = compute_local_features(program)
    matching = [rule for rule in rules if rule.local_features <= features]
    if any(not rule.failure_pattern.features <= features for rule in matching):
        features |= compute_link_features(program.module.body.ops)
        return [rule for rule in matching if rule.failure_pattern.features <= features]
    return matching
