"""Tracks each failure of a campaign until it is a finding or a hit of one.

A failure that matches a trigger of a saved finding, or a bug in the corpus index, is a candidate
hit, which an experiment confirms or refutes.
Every other failure waits in the backlog for triage.
"""

import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...reference.refinement.verdict import VerdictKind
from ..compilers.crash_parser import CRASH_KINDS, is_in_core_library
from ..triage.driver import FailurePattern, SavedBugs, TriagedFailure
from ..triage.experiments import HitStatus
from ..triage.regression_file import make_file_stem
from ..triage.signature import BugSignature
from .corpus_index import CorpusIndex, is_conclusive
from .records import Entry, Failure, Totals
from .scheduler import (
    MAX_BACKLOG_SIZE,
    BucketKey,
    choose_triage_group,
    get_bucket_key,
    is_promising,
    is_sampled,
    rank_failures,
)

_MAX_PATTERNS = 60
_MAX_CANDIDATES = 3  # the findings against which one failure is retested at a time
_RETEST_GROUP_SIZE = 200
# A hit is triaged in full whenever the number of such hits reaches a power of these factors.
_CONFIRMED_HIT_GROWTH, _UNTESTED_HIT_GROWTH = 32, 4
# After triage has contradicted a finding's experiment so often, its results count as untested.
_MAX_CONTRADICTIONS = 3


def _is_candidate_hit(saved: FailurePattern, observed: FailurePattern) -> bool:
    """Whether `observed` has the features of `saved`, or crashes in the same transformation."""
    return saved.matches(observed) or (
        saved.kind in CRASH_KINDS
        and saved.failure_signature == observed.failure_signature
        and saved.passes <= observed.passes
        and " in " in saved.failure_signature
        and not is_in_core_library(saved.failure_signature)
    )


def _may_cover(entry: Entry) -> bool:
    """Whether a known bug covers a variant is for the corpus to decide, which runs further checks."""
    return not (entry.known or entry.fixed)


class TriageQueue:
    """The findings `entries`, and the failures that are not yet attributed to one."""

    def __init__(self, entries: list[Entry], corpus_index: CorpusIndex | None = None) -> None:
        self._corpus_index = corpus_index
        self.entries = entries
        self.changed_entries: dict[str, Entry] = {}
        self.backlog: list[Failure] = []
        # Recent failures that no trigger matches, from which throttling infers provisional ones.
        self.unmatched: deque[Failure] = deque(maxlen=80)
        self._candidate_hits: dict[Failure, list[Entry]] = {}
        self._in_retest: dict[Failure, list[Entry]] = {}
        self._in_triage: list[Failure] = []
        self._samples: set[Failure] = set()  # hits that are in the backlog as spot checks
        self._probable_repeats: set[Failure] = set()  # these are triaged last
        self._refuted: dict[Failure, list[Entry]] = {}  # it fails despite these findings' edits
        self._held_crashes: dict[Failure, TriagedFailure] = {}
        # By batch, and by the title that a crash explains, which is empty for any title.
        self._crashes_by_batch: dict[tuple[str, str], Entry] = {}
        self._baseline_crash_batches: set[str] = set()
        self._unproductive_counts: Counter[BucketKey] = Counter()
        self._hit_counts: Counter[tuple[str, str, int]] = Counter()
        self._contradiction_counts: Counter[str] = Counter()

    @property
    def has_new_findings(self) -> bool:
        return any(entry.is_new for entry in self.entries)

    @property
    def waiting_count(self) -> int:
        """The number of failures that wait for a retest or for triage."""
        return len(self.backlog) + len(self._candidate_hits)

    @property
    def pending_failures(self) -> list[Failure]:
        """Every failure that is not yet attributed, whatever its stage."""
        return [
            *self._in_triage,
            *self.backlog,
            *self._in_retest,
            *self._candidate_hits,
            *self._held_crashes,
        ]

    def collect_saved_bugs(self) -> SavedBugs:
        return SavedBugs(
            [entry.finding.signature for entry in self.entries],
            [entry.finding.signature for entry in self.entries if _may_cover(entry)],
            self._corpus_index.signatures if self._corpus_index else (),
        )

    def add_failures(self, failures: Iterable[Failure]) -> None:
        """Queue each of `failures` for a retest if it resembles a bug, and else for triage."""
        for failure in failures:
            if self._queue_retest(failure, self.entries):
                continue
            if self._corpus_index and (bugs := self._corpus_index.find_candidates(failure)):
                self._candidate_hits[failure] = bugs[:_MAX_CANDIDATES]
                self.unmatched.append(failure)
            else:
                self._add_to_backlog(failure)

    def _add_to_backlog(self, failure: Failure) -> None:
        """A failure with a message that the corpus has for its passes is probably a variant."""
        if self._corpus_index and self._corpus_index.has_message(failure):
            self._probable_repeats.add(failure)
        else:
            self._probable_repeats.discard(failure)
        self.backlog.append(failure)

    def add_baseline_failures(self, failures: Sequence[Failure]) -> None:
        """Note `failures` that the baseline has too. They are known, so they need no triage."""
        self.unmatched.extend(failures)
        self._baseline_crash_batches.update(
            failure.batch_id for failure in failures if failure.failure_pattern.kind in CRASH_KINDS
        )

    def _queue_retest(self, failure: Failure, entries: Sequence[Entry]) -> bool:
        observed = failure.failure_pattern
        candidates = [
            entry
            for entry in entries
            if any(
                _is_candidate_hit(failure_pattern, observed)
                for failure_pattern in entry.failure_patterns
            )
        ]
        if candidates:
            candidates.sort(key=lambda entry: -entry.hits)
            self._candidate_hits[failure] = candidates[:_MAX_CANDIDATES]
            if not any(saved.matches(observed) for saved in candidates[0].failure_patterns):
                self.unmatched.append(failure)
        return bool(candidates)

    def trim_backlog(self) -> int:
        """Drop the last-ranked failures of an oversized backlog, and return their number."""
        if len(self.backlog) <= MAX_BACKLOG_SIZE:
            return 0
        ranked = self._rank_backlog()
        self.backlog, dropped = ranked[:MAX_BACKLOG_SIZE], ranked[MAX_BACKLOG_SIZE:]
        for failure in dropped:
            self.remove_failure(failure)
        return len(dropped)

    def _get_bucket_key(self, failure: Failure) -> BucketKey:
        """A scenario's many known bugs must not delay a second bug at the site of one of them."""
        paths = frozenset(entry.known for entry in self._refuted.get(failure, ()) if entry.known)
        return get_bucket_key(failure, paths)

    def _rank_novel_failures(self) -> dict[Failure, int]:
        novel = (failure for failure in self.backlog if failure not in self._probable_repeats)
        return rank_failures(novel, self._unproductive_counts, self._get_bucket_key)

    def _rank_backlog(self) -> list[Failure]:
        repeats = (failure for failure in self.backlog if failure in self._probable_repeats)
        return [
            *self._rank_novel_failures(),
            *rank_failures(repeats, self._unproductive_counts, self._get_bucket_key),
        ]

    def list_promising_failures(self) -> list[Failure]:
        """Return the failures of the backlog that are probably new findings, best first."""
        ranks = self._rank_novel_failures()
        return [failure for failure, rank in ranks.items() if is_promising(failure, rank)]

    def remove_failure(self, failure: Failure) -> None:
        """Stop tracking `failure`, which is no longer in the backlog."""
        if failure in self._in_triage:
            self._in_triage.remove(failure)
        self._samples.discard(failure)
        self._probable_repeats.discard(failure)
        for stage in self._in_retest, self._refuted, self._held_crashes:
            stage.pop(failure, None)

    def dismiss_failure(self, failure: Failure) -> None:
        """Remove a triaged `failure` that proved to be no finding."""
        self._unproductive_counts[self._get_bucket_key(failure)] += 1
        self.unmatched.append(failure)
        self.remove_failure(failure)

    def take_candidate_hits(self) -> dict[Failure, list[BugSignature]]:
        """Start a retest: return failures, each with the signatures to retest it against."""
        failures = list(self._candidate_hits)[:_RETEST_GROUP_SIZE]
        self._in_retest |= {failure: self._candidate_hits.pop(failure) for failure in failures}
        return {
            failure: [entry.finding.signature for entry in self._in_retest[failure]]
            for failure in failures
        }

    def record_retest(
        self, failure: Failure, statuses: Sequence[HitStatus], totals: Totals
    ) -> Entry | None:
        """Count `failure` as a hit or queue it for triage. `statuses` has one for each signature.

        If it is the first hit of a corpus bug, return that bug. The caller then runs its file, and
        calls `add_entry` or `requeue_failure`.
        """
        results = list(zip(self._in_retest.pop(failure), statuses, strict=True))
        confirmed = [entry for entry, status in results if status == HitStatus.EXPLAINED]
        untested = [
            entry
            for entry, status in results
            if status == HitStatus.UNTESTED
            or self._contradiction_counts[entry.name] >= _MAX_CONTRADICTIONS
        ]
        if not confirmed and not untested:
            self._refuted.setdefault(failure, []).extend(entry for entry, _ in results)
            self._add_to_backlog(failure)
            return None
        entry = (confirmed or untested)[0]
        is_from_corpus = not entry.hits
        if is_from_corpus:
            if not is_conclusive(entry.finding.signature, failure, bool(confirmed)):
                self._probable_repeats.add(failure)
                self.backlog.append(failure)
                return None
            if (saved := self.find_entry(entry.finding.signature)) is None:
                self._in_triage.append(failure)
                return entry
            entry = saved
        is_reliable = confirmed and not is_from_corpus
        growth_factor = _CONFIRMED_HIT_GROWTH if is_reliable else _UNTESTED_HIT_GROWTH
        key = entry.name, failure.failure_pattern.failure_signature, growth_factor
        self._hit_counts[key] += 1
        if is_sampled(self._hit_counts[key], growth_factor):
            self._samples.add(failure)
            self._probable_repeats.add(failure)
            self.backlog.append(failure)
        else:
            totals.untested_hits += not confirmed
            self._count_hit(entry, failure)
        return None

    def take_triage_group(
        self, only_promising: bool = False, max_size: float = math.inf
    ) -> dict[Failure, list[BugSignature]]:
        """Start a triage: return failures, each with the signatures that do not explain it."""
        ranked = self.list_promising_failures() if only_promising else self._rank_backlog()
        group = choose_triage_group(ranked, self._in_triage, max_size)
        self.backlog = [failure for failure in self.backlog if failure not in group]
        self._in_triage += group
        return {
            failure: [entry.finding.signature for entry in self._refuted.get(failure, ())]
            for failure in group
        }

    def find_entry(self, signature: BugSignature) -> Entry | None:
        """Return the saved finding of the bug `signature`, if there is one."""
        name = make_file_stem(signature)
        for entry in self.entries:
            if entry.name == name or signature.is_same_bug(entry.finding.signature):
                return entry
        return next(
            (
                entry
                for entry in self.entries
                if _may_cover(entry) and entry.finding.signature.is_variant(signature)
            ),
            None,
        )

    def requeue_failure(self, failure: Failure) -> None:
        """Return `failure` from triage to the backlog."""
        self._in_triage.remove(failure)
        self.backlog.append(failure)

    def record_repeat(
        self, failure: Failure, entry: Entry, failure_patterns: Iterable[FailurePattern]
    ) -> None:
        """Count the triaged `failure` as a hit of `entry`, which also gains its `failure_patterns`."""
        self._unproductive_counts[self._get_bucket_key(failure)] += 1
        if any(entry is refuted for refuted in self._refuted.get(failure, ())):
            self._contradiction_counts[entry.name] += 1
        self._count_hit(entry, failure)
        for failure_pattern in failure_patterns:
            if not any(saved.matches(failure_pattern) for saved in entry.failure_patterns):
                wider = next(
                    filter(None, (t.widen(failure_pattern) for t in entry.failure_patterns)),
                    failure_pattern,
                )
                entry.failure_patterns = [
                    *(t for t in entry.failure_patterns if not wider.matches(t)),
                    wider,
                ]
        del entry.failure_patterns[:-_MAX_PATTERNS]
        self._match_backlog(entry)

    def add_entry(self, entry: Entry, failure: Failure) -> None:
        """Add the finding `entry`, which was made from `failure`."""
        key = self._get_bucket_key(failure)
        is_productive = entry.is_new or self._corpus_index is None
        self._unproductive_counts[key] = 0 if is_productive else self._unproductive_counts[key] + 1
        self.entries.append(entry)
        self._attribute_failure(entry, failure)
        self._match_backlog(entry)

    def _count_hit(self, entry: Entry, failure: Failure) -> None:
        entry.hits, entry.fixed = entry.hits + 1, False
        self._attribute_failure(entry, failure)

    def _attribute_failure(self, entry: Entry, failure: Failure) -> None:
        self.changed_entries[entry.name] = entry
        is_reproducible = bool(entry.failure_patterns) or not entry.finding.flaky
        pattern = failure.failure_pattern
        if pattern.kind in CRASH_KINDS and failure.batch_id and is_reproducible:
            # An assertion ends the process before it can corrupt the heap for another program.
            title = pattern.failure_signature * (pattern.kind == VerdictKind.ASSERT)
            self._crashes_by_batch[failure.batch_id, title] = entry
        self.remove_failure(failure)

    def _match_backlog(self, entry: Entry) -> None:
        """Turn the backlog's failures that match `entry` into candidate hits."""
        is_unreliable = self._contradiction_counts[entry.name] >= _MAX_CONTRADICTIONS

        def is_eligible(failure: Failure) -> bool:
            is_refuted = any(entry is refuted for refuted in self._refuted.get(failure, ()))
            return failure not in self._samples and (is_unreliable or not is_refuted)

        self.backlog = [
            failure
            for failure in self.backlog
            if not (is_eligible(failure) and self._queue_retest(failure, [entry]))
        ]

    def hold_crash(self, failure: Failure, triaged: TriagedFailure) -> None:
        """Keep a crash that did not recur until the other crashes of its batch are attributed."""
        self._in_triage.remove(failure)
        self._held_crashes[failure] = triaged

    def _find_explaining_crash(self, failure: Failure) -> Entry | None:
        """Return a reproducible crash in the batch of `failure`, or one that its program triggers.

        Such a bug may corrupt the heap or read out of bounds without crashing in every run.
        """
        observed = failure.failure_pattern
        for title in observed.failure_signature, "":
            if entry := self._crashes_by_batch.get((failure.batch_id, title)):
                return entry
        return next(
            (
                entry
                for entry in self.entries
                for saved in entry.failure_patterns
                if saved.kind in CRASH_KINDS
                and saved.features
                and saved.matches(
                    replace(observed, kind=saved.kind, failure_signature=saved.failure_signature)
                )
            ),
            None,
        )

    def release_crashes(self) -> Iterator[tuple[Failure, TriagedFailure]]:
        """Yield the held crashes that no saved crash explains. The others count as its hits."""
        for failure, triaged in list(self._held_crashes.items()):
            if entry := self._find_explaining_crash(failure):
                self._count_hit(entry, failure)
            elif failure.batch_id in self._baseline_crash_batches:
                self.remove_failure(failure)
            elif not any(
                other.batch_id == failure.batch_id
                and other.failure_pattern.kind in CRASH_KINDS
                and other not in self._held_crashes
                for other in self.pending_failures
            ):
                yield failure, triaged
