"""`fuzz --passes`: what counts as a change, and where the campaign moves its effort."""

from collections import Counter

import pytest

from mlir_difftest.fuzz.campaign.change_detection import CaseFeedback, split_action_log
from mlir_difftest.fuzz.campaign.coordinator import run_campaign
from mlir_difftest.fuzz.campaign.pass_source import PROGRAMS_PER_ORIGIN
from mlir_difftest.fuzz.campaign.scheduler import (
    Action,
    CampaignProgress,
    PassSelector,
    choose_actions,
    has_changed_few_cases,
)
from mlir_difftest.fuzz.campaign.settings import make_settings
from mlir_difftest.fuzz.loading.compiler_setup import anchor_pipeline
from mlir_difftest.fuzz.loading.flags import parse_passes_option
from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.generators.choices import Choices
from mlir_difftest.generators.programs import (
    configure_with_pipeline,
    generate_program,
    list_program_scenarios,
)
from mlir_difftest.generators.registry import SCENARIOS
from mlir_difftest.reference.errors import UsageError
from mlir_difftest.reference.ir.editing import convert_functions
from mlir_difftest.reference.ir.ops import collect_functions
from mlir_difftest.reference.ir.pipeline import Pipeline

from .support import CORRECT, write


def run_passes(compiler, passes, **options):
    settings = make_settings(compiler, passes=passes, seed=1, use_shipped_corpus=False, **options)
    return run_campaign(compiler, settings).totals


def test_effort_moves_to_the_origins_that_the_pass_rewrites():
    scenarios = [f"family/{index}" for index in range(50)]
    seeds = {"seeds/good": "text", "seeds/bad": "text"}
    selector = PassSelector(Pipeline(), scenarios, seeds, Choices.from_seed(1))

    def is_rewritten(origin):
        return origin.name == "seeds/good" or (origin.name == "family/7" and origin.seed % 4 == 0)

    counts = Counter()
    for batch in range(60):
        source, _ = selector.choose_batch()
        feedback = [
            CaseFeedback(
                index, origin.name == "family/3" or is_rewritten(origin), is_rewritten(origin)
            )
            for index, origin in enumerate(source.origins)
        ]
        selector.record_feedback(source, feedback * PROGRAMS_PER_ORIGIN)
        if batch >= 40:
            counts.update((origin.name, is_rewritten(origin)) for origin in source.origins)
    assert [key for key, _ in counts.most_common(2)] == [("seeds/good", True), ("family/7", True)]
    assert counts["seeds/good", True] + counts["family/7", True] > 0.85 * counts.total()


def test_a_pass_that_changes_nothing_is_reported(compiler):
    totals = run_passes(compiler, "--gpu-kernel-outlining", cases=300)
    assert (totals.cases, totals.changed, list(totals.passes)) == (300, 0, ["gpu-kernel-outlining"])
    assert has_changed_few_cases(totals)


def test_a_change_of_attributes_alone_counts(compiler):
    totals = run_passes(compiler, "--symbol-privatize", cases=40, families=["arith"])
    assert totals.changed == totals.cases == 40


def test_seeds_run_under_the_given_passes_and_not_their_own(compiler):
    seed = write("seed.mlir", f"// RUN: mlir-opt %s --sccp\n{CORRECT}")
    totals = run_passes(compiler, "--cse", cases=10, seeds=[str(seed)])
    assert list(totals.passes) == ["cse"]
    with pytest.raises(UsageError, match="no usable --seeds"):
        run_passes(compiler, "--cse", cases=10, seeds=[str(write("empty.mlir", ""))])


def test_each_pass_gets_its_own_anchor(compiler):
    pipeline = parse_passes_option("--inline --tosa-to-linalg --affine-scalrep", compiler.passes)
    expected = "builtin.module(inline,func.func(tosa-to-linalg,affine-scalrep))"
    assert anchor_pipeline(compiler, pipeline).text() == expected


def test_functions_move_to_the_dialect_of_an_anchor(compiler):
    module = convert_functions(load_module(compiler, CORRECT, "the test"), "util.func")
    assert [op.name for op in collect_functions(module)["f"].walk()] == [
        "util.func",
        "arith.addi",
        "util.return",
    ]


def test_patterns_are_attributed_to_the_next_printed_program():
    attempt = '[thread 1] begins (no breakpoint) Action `apply-pattern pattern: {} ("arith.addi"(\n'
    log = f'{attempt.format("A")}sym_name = "case0"\n{attempt.format("B")}sym_name = "case1"\n'
    assert split_action_log(log) == {0: ["A"], 1: ["B"], -1: []}


def test_every_scenario_gives_programs_to_a_tool_without_its_passes(compiler):
    features, choices = frozenset(compiler.capabilities.probed), Choices.from_seed(1)
    scenarios = list_program_scenarios(SCENARIOS.values(), features)
    assert len(scenarios) > len(SCENARIOS) / 2
    for scenario in scenarios * 3:
        config = configure_with_pipeline(scenario, choices, features, Pipeline())
        assert not generate_program(config, choices).script


@pytest.mark.parametrize(("fraction", "action"), [(0.05, Action.TRIAGE), (0.4, Action.GENERATE)])
def test_a_rare_failure_waits_for_a_full_group_only_while_triage_is_busy(fraction, action):
    progress = CampaignProgress(True, False, True, True, backlog_size=1, triage_fraction=fraction)
    assert choose_actions(progress)[0] is action
