"""`findings list|show|ignore`, ranking and draft reports, on a stored campaign."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from mlir_difftest.fuzz.campaign.finding_catalog import FindingCatalog, redraft_report
from mlir_difftest.fuzz.campaign.records import Status
from mlir_difftest.fuzz.cli import cli, findings
from mlir_difftest.fuzz.reports.ranking import assess_finding, rank_entries
from mlir_difftest.fuzz.triage.issue_draft import find_revision
from mlir_difftest.reference.errors import UsageError
from mlir_difftest.reference.refinement.verdict import VerdictKind

from .support import ROOT, run_json, write
from .test_reports import campaign  # noqa: F401

pytestmark = pytest.mark.usefixtures("campaign")

REASON = "our front end never emits this | <b>"


def invoke(*arguments):
    """Run a command in this process, and return its output."""
    result = CliRunner().invoke(cli, arguments, standalone_mode=False, catch_exceptions=False)
    return result.stdout


def list_findings(*arguments):
    return json.loads(invoke("findings", "list", *arguments, "--json"))["findings"]


def test_the_filter_choices_are_those_of_the_enums():
    assert tuple(Status) == findings.STATUSES
    assert {*findings.KINDS, "ok", "inconclusive"} == set(VerdictKind)


def test_filters_select_findings():
    rows = list_findings("campaign")
    first = rows[0]
    assert len(rows) == 3 and first["kind"] == "miscompile"
    assert list_findings("campaign", "--status=known") == []
    assert list_findings("campaign", "--kind=miscompile") == [
        row for row in rows if row["kind"] == "miscompile"
    ]
    assert first in list_findings("campaign", "--pass", first["passes"][0])
    assert list_findings("campaign", "--pass=inline") == []
    assert list_findings("campaign", "--search", f"FUNC.func {first['name']}") == [first]
    details = invoke("findings", "show", "campaign")
    assert first["title"] in details and "func.func" in details and "expected result" in details
    assert invoke("findings", "show", "campaign", first["file"]) == details


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["list", "missing"], "neither a campaign directory nor a corpus"),
        (["show", "campaign", "no-such-name"], "has no finding 'no-such-name'"),
        (["show", "campaign", "e"], "matches . findings"),
        (["ignore", "campaign", "e", "--reason= "], "give either --reason"),
    ],
)
def test_bad_arguments_are_explained(arguments, message):
    with pytest.raises(UsageError, match=message):
        invoke("findings", *arguments)
    assert not Path("missing").exists()


def test_ignoring_can_be_undone_in_a_campaign_and_in_a_corpus():
    for directory in "campaign", "promoted":
        before = list_findings(directory)
        name, path = before[0]["name"], Path(before[0]["file"])
        text = path.read_text()
        invoke("findings", "ignore", directory, name[-6:], "--reason", "first")
        invoke("findings", "ignore", directory, name, "--reason", REASON)
        (ignored,) = list_findings(directory, "--status=ignored")
        assert (ignored["name"], ignored["ignore_reason"]) == (name, REASON)
        invoke("findings", "ignore", directory, name, "--undo")
        assert list_findings(directory) == before and path.read_text() == text


def test_an_ignored_finding_survives_promotion_and_passes_lit():
    names = [row["name"] for row in list_findings("campaign")]
    invoke("findings", "ignore", "campaign", *names, "--reason", REASON)
    for corpus in "fresh", "promoted":  # the second has these files already
        invoke("promote", "campaign", "--to", corpus)
        assert [row["ignore_reason"] for row in list_findings(corpus)] == [REASON] * 3
    shutil.copy(ROOT / "corpus" / "lit.cfg.py", "fresh")
    lit = [sys.executable, "-c", "from lit.main import main; main()", "fresh"]
    result = subprocess.run(lit, capture_output=True, text=True, timeout=60)
    assert result.returncode == 0 and "Unsupported: 3" in result.stdout


def test_an_ignored_finding_does_not_fail_a_campaign():
    arguments = ["fuzz", "--cases=1", "--family=arith", "--seed=1", "--jobs=1", "--no-corpus"]
    first, *others = [row["name"] for row in list_findings("campaign")]
    invoke("findings", "ignore", "promoted", first, "--reason", REASON)
    for name in others:
        Path(f"promoted/{name}.mlir").unlink()
    arguments += ["--corpus=promoted", "--out=campaign"]
    new_names = [f["name"] for f in run_json(*arguments, status=1)["findings"] if not f["known"]]
    assert first not in new_names
    invoke("findings", "ignore", "campaign", *new_names, "--reason", REASON)
    rows = run_json(*arguments, status=0)["findings"]
    assert {(row["status"], row["ignore_reason"]) for row in rows} == {("ignored", REASON)}


def test_each_criterion_lowers_the_rank():
    best = rank_entries(FindingCatalog(Path("campaign")).entries)[0]
    finding = best.finding
    assert not any(criterion.objection for criterion in assess_finding(finding))
    signed_zero = replace(finding.signature, conditions=frozenset({"negative-zero"}))
    variants = [
        replace(finding, flags=["--pass-pipeline=builtin.module(func.func(test-x{a=1}),cse)"]),
        replace(finding, regression=finding.regression + "// vector<[2]x3xf32>"),
        replace(finding, signature=signed_zero),
    ]
    for index, variant in enumerate(variants):
        objections = [bool(criterion.objection) for criterion in assess_finding(variant)]
        assert objections == [position == index for position in range(3)]
        assert rank_entries([replace(best, finding=variant), best])[0] is best


def test_a_crash_draft_has_a_whole_trace_and_no_plumbing(release):
    entry = FindingCatalog(ROOT / "corpus").find_entry("affine-loop-fusion-crash-850849")
    draft = redraft_report(release(22), entry)
    assert "commit `llvmorg-22." in draft and "\nmlir-opt repro.mlir " in draft
    assert "mlir::PassManager::run" in draft and "MlirOptMain" in draft
    assert not any(text in draft for text in ("{{{", "<stdin>", "/proc/", "%s", "CAUSE"))


def test_a_miscompile_draft_has_the_values_and_the_upstream_report(release):
    entry = next(
        entry
        for entry in FindingCatalog(ROOT / "corpus").entries
        if entry.upstream and entry.finding.blame.endswith("ShapeCastBroadcastFolder")
    )
    draft = redraft_report(release(22), entry)
    assert "expected result 0 =" in draft and "actual   result 0 =" in draft
    assert f"Already reported: {entry.upstream[0]}" in draft
    assert "mlir-difftest compare" not in draft
    entry.finding.regression = entry.finding.regression.replace("--canonicalize", "--cse")
    with pytest.raises(UsageError, match="does not fail on"):
        redraft_report(release(22), entry)


def test_the_commit_of_a_source_build_comes_from_its_header(compiler):
    Path("build/include/llvm/Support").mkdir(parents=True)
    write("build/include/llvm/Support/VCSRevision.h", '#define LLVM_REVISION R"(0123abcd)"\n')
    source_build = replace(
        compiler,
        runner=replace(compiler.runner, path="build/bin/mlir-opt"),
        capabilities=replace(compiler.capabilities, version="24.0.0git"),
    )
    assert find_revision(source_build) == "0123abcd"
