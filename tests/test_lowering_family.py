"""Whole pipelines in campaigns: they reach the LLVM dialect, and a finding keeps its front end."""

from pathlib import Path

import pytest

from mlir_difftest import check_pipeline, run_campaign
from mlir_difftest.fuzz.campaign.staged_cases import is_checked_by_pass
from mlir_difftest.fuzz.oracle.evaluation import EvaluationOptions, evaluate_program
from mlir_difftest.fuzz.triage.regression_file import read_header
from mlir_difftest.generators.programs import sample_cases
from mlir_difftest.generators.registry import SCENARIOS


@pytest.mark.parametrize("name", [name for name in SCENARIOS if name.startswith("lowering/from-")])
def test_most_programs_are_correct_down_to_the_llvm_dialect(release, name):
    compiler, lowered_count = release(22), 0
    for pipeline, program in sample_cases([SCENARIOS[name]], compiler.features, 1, 10):
        assert is_checked_by_pass(pipeline)
        options = EvaluationOptions(check_each_pass=True)
        evaluation = evaluate_program(compiler, pipeline, program, options)
        if evaluation.verdict.kind == "ok":
            dialects = {op.name.partition(".")[0] for op in evaluation.output.walk()[1:]}
            lowered_count += dialects == {"llvm"}
    assert lowered_count >= 6


def test_a_finding_has_one_pass_and_keeps_its_front_end():
    narrowing = "arith-int-range-narrowing"
    passes = "--arith-expand --cse --symbol-dce --cse --symbol-dce --cse"
    summary = run_campaign(
        "campaign",
        passes=f"{passes} --{narrowing}=int-bitwidths-supported=8,16,32 --cse",
        families=["arith"],
        cases=250,
        seed=2,
        use_shipped_corpus=False,
    )
    paths = [Path(each["file"]) for each in summary["findings"] if each["passes"] == [narrowing]]
    front_ends = {path: read_header(path.read_text(), path.name).front_end for path in paths}
    path, front_end = next(item for item in front_ends.items() if item[1])
    assert "symbol-dce" not in front_end.flags  # it changes nothing
    (result,) = check_pipeline(front_end.text, front_end.flags)
    assert result.verdict == "miscompile" and result.blame.startswith(narrowing)
    draft = path.with_name("report.md").read_text()
    assert front_end.text in draft and f"mlir-opt original.mlir {front_end.flags}" in draft
