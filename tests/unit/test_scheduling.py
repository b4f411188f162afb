"""The campaign's scheduling policy, triage queue, throttling, settings and stored keys."""

from collections import Counter
from dataclasses import fields, replace
from pathlib import Path

import pytest

from mlir_difftest.fuzz.campaign import scheduler
from mlir_difftest.fuzz.campaign.corpus_index import CorpusIndex
from mlir_difftest.fuzz.campaign.program_sources import ScenarioSource
from mlir_difftest.fuzz.campaign.records import CampaignState, Entry, Failure, Totals
from mlir_difftest.fuzz.campaign.scheduler import Action, CampaignProgress, SourceSelector
from mlir_difftest.fuzz.campaign.serialization import CONVERTER, STORED_KEYS
from mlir_difftest.fuzz.campaign.settings import Settings
from mlir_difftest.fuzz.campaign.throttling import (
    MIN_KEEP_PROBABILITY,
    CrashFilter,
    PatternStats,
    Throttle,
)
from mlir_difftest.fuzz.campaign.triage_queue import TriageQueue
from mlir_difftest.fuzz.triage.driver import FailurePattern, Finding, TriagedFailure
from mlir_difftest.fuzz.triage.experiments import HitStatus
from mlir_difftest.fuzz.triage.features import parse_feature
from mlir_difftest.fuzz.triage.signature import BugSignature
from mlir_difftest.generators.choices import Choices
from mlir_difftest.reference.errors import UsageError
from mlir_difftest.reference.ir.parser import parse_module
from mlir_difftest.reference.ir.pipeline import Pass, Pipeline
from mlir_difftest.reference.ir.program import Program

PIPELINE = Pipeline((Pass("cse"),))
GENERATE, TRIAGE, PROMISING = Action.GENERATE, Action.TRIAGE, Action.TRIAGE_PROMISING


def make_failure(*features, kind="miscompile", failure_signature="value", source="a", batch_id=""):
    failure_pattern = FailurePattern(
        kind, failure_signature, frozenset({"cse"}), frozenset(map(parse_feature, features))
    )
    return Failure(failure_pattern, PIPELINE, "", "f", "", source, batch_id=batch_id)


def make_entry(failure, name="saved"):
    finding = Finding(
        BugSignature(failure.failure_pattern.kind, name), "", "", [], False, 1, "", []
    )
    return Entry(name, finding, [failure.failure_pattern], 0)


FULL = scheduler.TRIAGE_GROUP_SIZE
RED = {"has_new_findings": True, "triage_fraction": 0.5}
FIRST_ROUND = {"has_run_every_source": False, "triage_fraction": 0.9}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, [TRIAGE, GENERATE]),
        ({"triage_fraction": 0.9}, [GENERATE]),
        ({"triage_fraction": 0.9, "backlog_size": FULL}, [TRIAGE, GENERATE]),
        ({"triage_fraction": 0.9, "remaining_triage_count": 9}, [TRIAGE, GENERATE]),
        (RED | {"backlog_size": FULL}, [GENERATE]),
        (RED | {"promising_count": FULL}, [PROMISING, GENERATE]),
        (RED | {"promising_count": 3, "remaining_triage_count": 2}, [PROMISING, GENERATE]),
        (RED | {"triage_fraction": 0.1}, [TRIAGE, GENERATE]),
        (RED | {"backlog_size": FULL, "is_timed": False}, [TRIAGE, GENERATE]),
        (RED | FIRST_ROUND | {"promising_count": FULL}, [GENERATE]),
        (FIRST_ROUND | {"backlog_size": FULL, "remaining_triage_count": 1}, [GENERATE]),
        (FIRST_ROUND | {"backlog_size": 500}, [TRIAGE]),
        ({"is_budget_exhausted": True}, [TRIAGE]),
        (RED | {"is_budget_exhausted": True}, []),
        (RED | {"is_budget_exhausted": True, "is_timed": False}, [TRIAGE]),
    ],
)
def test_choose_actions(changes, expected):
    progress = CampaignProgress(True, False, False, True, 10, 0.1)
    assert scheduler.choose_actions(replace(progress, **changes)) == expected


def test_buckets_alternate_and_unproductive_ones_wait():
    large, small, other = make_failure("a.x", "a.y"), make_failure("a.x"), make_failure(source="b")
    assert list(scheduler.rank_failures([large, small, other], {})) == [other, small, large]
    unproductive = {scheduler.get_bucket_key(other): 5}
    ranks = scheduler.rank_failures([large, small, other], unproductive)
    assert list(ranks.items()) == [(small, 0), (large, 1), (other, 5)]


def test_only_the_first_failures_of_a_bucket_are_promising():
    queue, wrong = TriageQueue([]), [make_failure(*"abcde"[:count]) for count in range(1, 6)]
    crashes = [make_failure(op, kind="crash", failure_signature="s") for op in ("a.x", "a.y")]
    queue.add_failures([*crashes, *wrong, make_failure(kind="hang")])
    assert queue.list_promising_failures() == [*wrong[:3], crashes[0]]


def test_triage_group_omits_probable_duplicates_and_hangs():
    wrong, superset = make_failure("a.x"), make_failure("a.x", "a.y")
    crash, same_crash = (
        make_failure(op, kind="crash", failure_signature="s") for op in ("a.x", "a.y")
    )
    hang = make_failure(kind="hang")
    ranked = [wrong, superset, crash, same_crash, hang]
    assert scheduler.choose_triage_group(ranked, []) == [wrong, crash]
    assert scheduler.choose_triage_group(ranked, [wrong, crash]) == [hang]


def count_cases(selector):
    case_counts = Counter()
    for _ in range(200):
        source, case_count = selector.choose_batch()
        case_counts[source] += case_count
    return case_counts


def test_every_source_runs_first_and_then_by_weight():
    heavy, light = ScenarioSource("arith/folding"), ScenarioSource("arith/ranges")
    selector = SourceSelector({heavy: 0.9, light: 0.1}, Choices.from_seed("1"), None)
    assert [selector.choose_batch(100), selector.choose_batch(50)] == [(heavy, 50), (light, 50)]
    assert selector.has_run_every_source
    selector.record_finding(light.name, "miscompile")
    case_counts = count_cases(selector)
    assert case_counts[heavy] / case_counts[light] == pytest.approx(9, rel=0.1)


def test_findings_raise_the_share_of_a_source_and_failures_lower_it():
    names = "arith/folding", "arith/ranges", "arith/expansion"
    productive, plain, failing = sources = [*map(ScenarioSource, names)]
    selector = SourceSelector(dict.fromkeys(sources, 1), Choices.from_seed("1"), {})
    selector.record_finding(productive.name, "miscompile")
    selector.record_batch(failing.name, 1000, 0)
    case_counts = count_cases(selector)
    assert case_counts[productive] / case_counts[plain] == pytest.approx(2, rel=0.1)
    assert case_counts[failing] < 0.7 * case_counts[plain]


def test_a_source_that_is_added_later_does_not_catch_up():
    first, later = ScenarioSource("arith/folding"), ScenarioSource("arith/ranges")
    selector = SourceSelector({first: 1}, Choices.from_seed("1"), None)
    count_cases(selector)
    selector.add_sources({later: 1})
    case_counts = count_cases(selector)
    assert case_counts[later] == pytest.approx(case_counts[first], rel=0.1)


@pytest.mark.parametrize(
    ("status", "triaged_count", "untested_count"),
    [(HitStatus.EXPLAINED, 1, 0), (HitStatus.UNTESTED, 3, 97), (HitStatus.STILL_FAILS, 100, 0)],
)
def test_retest_decides_which_hits_are_triaged(status, triaged_count, untested_count):
    entry, totals = make_entry(make_failure("a.x")), Totals()
    queue = TriageQueue([entry])
    queue.add_failures([make_failure("a.x", "a.y") for _ in range(100)])
    assert queue.waiting_count == 100 and not queue.backlog
    for failure in queue.take_candidate_hits():
        queue.record_retest(failure, [status], totals)
    assert len(queue.backlog) == triaged_count and entry.hits == 101 - triaged_count
    assert totals.untested_hits == untested_count


def test_refuted_hit_is_triaged_apart_from_the_saved_bug():
    entry, failure = make_entry(make_failure("a.x")), make_failure("a.x")
    queue = TriageQueue([entry])
    queue.add_failures([failure])
    assert queue.take_candidate_hits() == {failure: [entry.finding.signature]}
    queue.record_retest(failure, [HitStatus.STILL_FAILS], Totals())
    assert queue.take_triage_group() == {failure: [entry.finding.signature]}
    assert queue.pending_failures == [failure]


def test_a_second_bug_at_a_known_site_is_promising_in_a_crowded_bucket():
    entry, failure = make_entry(make_failure("a.x")), make_failure("a.x", "a.y", "a.z")
    queue = TriageQueue([replace(entry, known="known.mlir")])
    queue.add_failures([failure, *(make_failure(f"b.{name}") for name in "abcde")])
    queue.take_candidate_hits()
    queue.record_retest(failure, [HitStatus.STILL_FAILS], Totals())
    assert failure in queue.list_promising_failures()


def make_corpus_queue(bug_signature):
    body = "a.global\nfunc.func {\n%0 = a.x %c {a.key = #a.attr}\nfunc.return\n}\n"
    text = f"// RUN: mlir-opt %s --cse\n// CAUSE: {bug_signature}\n\n{body}"
    return TriageQueue([], CorpusIndex([("known.mlir", text)], frozenset({"cse"})))


@pytest.mark.parametrize(
    ("bug_signature", "failure_signature", "status", "is_hit"),
    [
        ("miscompile | p | needs=zero | value", "value", HitStatus.EXPLAINED, True),
        ("miscompile | p | needs=zero | value", "value", HitStatus.STILL_FAILS, False),
        ("miscompile | p | needs=nothing | value", "value", HitStatus.UNTESTED, False),
        ("miscompile | p | +scalable |", "value", HitStatus.EXPLAINED, False),
        ("crash | p | needs=nothing | SIGSEGV in f", "SIGSEGV in f", HitStatus.UNTESTED, True),
        ("crash | p | needs=zero | SIGSEGV in f", "SIGSEGV in g", HitStatus.EXPLAINED, False),
        ("crash | p | needs=zero | SIGSEGV", "SIGSEGV", HitStatus.EXPLAINED, False),
    ],
)
def test_only_strong_evidence_makes_a_failure_a_corpus_hit(
    bug_signature, failure_signature, status, is_hit
):
    queue = make_corpus_queue(bug_signature)
    failure = make_failure(
        "a.x", "a.y", kind=bug_signature.split()[0], failure_signature=failure_signature
    )
    queue.add_failures([failure])
    assert list(queue.take_candidate_hits()) == [failure]
    bug = queue.record_retest(failure, [status], Totals())
    assert (bug is not None and bug.known == "known.mlir") == is_hit
    assert queue.backlog == [failure] * (not is_hit)


def test_failures_unlike_the_corpus_are_triaged_first():
    queue = make_corpus_queue("miscompile | p | needs=nothing | value")
    similar, other_ops = make_failure("a.x"), make_failure("a.y", "a.z")
    other_failure = make_failure("a.x", "a.z", failure_signature="missing")
    queue.add_failures([similar, other_ops, other_failure])
    assert list(queue.take_candidate_hits()) == [similar]
    queue.record_retest(similar, [HitStatus.UNTESTED], Totals())
    assert list(queue.take_triage_group()) == [other_ops, other_failure, similar]


@pytest.mark.parametrize("batch_id", ["same", "other"])
def test_only_a_crash_in_its_batch_explains_a_flaky_crash(batch_id):
    flaky = make_failure("a.x", kind="crash", failure_signature="s", batch_id="same")
    reproducible = make_failure("a.y", kind="crash", failure_signature="t", batch_id=batch_id)
    queue, triaged = TriageQueue([]), TriagedFailure(BugSignature("crash", "flaky"))
    queue.add_failures([flaky, reproducible])
    queue.take_triage_group()
    queue.hold_crash(flaky, triaged)
    assert list(queue.release_crashes()) == [(flaky, triaged)] * (batch_id == "other")
    queue.add_entry(entry := make_entry(reproducible), reproducible)
    assert list(queue.release_crashes()) == [(flaky, triaged)] * (batch_id == "other")
    assert entry.hits == 1 + (batch_id == "same")


def test_a_saved_crash_explains_a_flaky_crash_of_a_program_that_triggers_it():
    entry = make_entry(make_failure("a.x", kind="crash", failure_signature="s"))
    flaky, queue = (
        make_failure("a.x", "a.y", kind="crash", failure_signature="t"),
        TriageQueue([entry]),
    )
    queue.add_failures([flaky])
    queue.take_triage_group()
    queue.hold_crash(flaky, TriagedFailure(BugSignature("crash", "flaky")))
    assert not list(queue.release_crashes()) and entry.hits == 2 and not queue.pending_failures


def test_trimming_keeps_a_rare_failure_and_counts_the_rest():
    queue, rare = TriageQueue([]), make_failure("a.x", "a.y", failure_signature="poison")
    queue.add_failures([*(make_failure("a.x") for _ in range(600)), rare])
    assert queue.trim_backlog() == 601 - scheduler.MAX_BACKLOG_SIZE
    assert rare in queue.backlog


def test_throttling_still_runs_some_programs_of_a_frequent_crash():
    entry, throttle = make_entry(make_failure("arith.addi", kind="crash")), Throttle()
    throttle.add_stats({entry.failure_patterns[0]: PatternStats(1000, 1000)})
    crash_filter = CrashFilter(PIPELINE, throttle.make_rules([entry], []), {})
    module = parse_module(
        '"builtin.module"() ({\n'
        '  "func.func"() <{function_type = (i8) -> i8, sym_name = "f"}> ({\n'
        "  ^bb0(%a: i8):\n"
        '    %0 = "arith.addi"(%a, %a) : (i8, i8) -> i8\n'
        '    "func.return"(%0) : (i8) -> ()\n'
        "  }) : () -> ()\n"
        "}) : () -> ()\n"
    )
    kept = crash_filter.filter_programs(Program(module) for _ in range(1000))
    assert len(kept) == pytest.approx(1000 * MIN_KEEP_PROBABILITY, abs=2)
    assert crash_filter.dropped_count == 1000 - len(kept)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "either --time or --cases"),
        ({"seconds": 1, "cases": 1}, "either --time or --cases"),
        ({"seconds": float("nan")}, "--time must be positive"),
        ({"cases": 1, "jobs": 0}, "--jobs must be positive"),
        ({"cases": 1, "families": ["x"]}, "unknown family x"),
        ({"cases": 1, "engine": "x"}, "unknown engine x"),
        ({"cases": 1, "engine": "atheris", "scheduler_address": "x"}, "cannot use --scheduler"),
    ],
)
def test_invalid_settings_are_rejected(options, message):
    with pytest.raises(UsageError, match=message):
        Settings(Path("out"), **options)


@pytest.mark.parametrize("record_class", STORED_KEYS)
def test_every_stored_field_has_an_explicit_key(record_class):
    assert STORED_KEYS[record_class].keys() == {field.name for field in fields(record_class)}


def test_state_round_trips_under_the_keys_of_format_1():
    failure = make_failure("a.x", "+scalable", "a.x>a.y")
    stored = CONVERTER.unstructure(CampaignState(backlog=[failure], source_scores={"a": 2}))
    assert stored["boosts"] == {"a": 2} and stored["backlog"][0]["supply"] == "a"
    assert sorted(stored["backlog"][0]["trigger"]["traits"]) == ["+scalable", "a.x", "a.x>a.y"]
    (loaded,) = CONVERTER.structure(stored, CampaignState).backlog
    assert (loaded.failure_pattern, loaded.pipeline) == (failure.failure_pattern, PIPELINE)


@pytest.mark.parametrize(("title", "is_explained"), [("s", True), ("t", False)])
def test_an_assertion_explains_only_a_flaky_crash_with_its_title(title, is_explained):
    flaky = make_failure("a.x", kind="assert", failure_signature="s", batch_id="same")
    reproducible = make_failure("a.y", kind="assert", failure_signature=title, batch_id="same")
    queue, triaged = TriageQueue([]), TriagedFailure(BugSignature("assert", "flaky"))
    queue.add_failures([flaky])
    queue.take_triage_group()
    queue.hold_crash(flaky, triaged)
    queue.add_entry(make_entry(reproducible), reproducible)
    assert list(queue.release_crashes()) == [(flaky, triaged)] * (not is_explained)
