"""Stored campaigns: files of format 1, damaged databases, and reports."""

import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mlir_difftest.fuzz.campaign.events import Checkpoint
from mlir_difftest.fuzz.campaign.store import open_store
from mlir_difftest.fuzz.reports.pages import write_reports
from mlir_difftest.reference.errors import UsageError

from .support import ROOT, run, run_json


@pytest.fixture
def campaign():
    """Three findings and a backlog of two, as version f52b91a wrote them; `promoted` has copies."""
    with tarfile.open(ROOT / "tests" / "campaign-format-1.tar.gz") as archive:
        archive.extractall(".", filter="data")
    return Path("campaign")


def test_format_1_reports_promotes_and_replays(campaign):
    names = {directory.name for directory in (campaign / "findings").iterdir()}
    run("report", campaign, status=0)
    assert "3 new findings" in (campaign / "summary.md").read_text()
    assert {Path(f).stem for f in run_json("promote", campaign, status=0)["files"]} == names
    assert run_json("replay", "promoted", status=0)["counts"] == {"still-fails": 3}


def test_format_1_resumes(campaign):
    names = {directory.name for directory in (campaign / "findings").iterdir()}
    with open_store(campaign) as store:
        before = store.load_state()
    assert len(before.backlog) == 2 and before.backlog[0].preceding_programs
    arguments = ["--cases=3", "--family=vector", "--seed=2", "--jobs=1", "--no-corpus"]
    summary = run_json("fuzz", *arguments, "--corpus=promoted", "--out", campaign)
    assert names <= {Path(f["file"]).stem for f in summary["findings"] if f["known"]}
    assert summary["awaiting_triage"] == 0 and len(summary["findings"]) > len(names)
    with open_store(campaign) as store:
        after = store.load_state()
    assert after.totals.cases == before.totals.cases + 3
    assert after.last_batch_numbers["2"] > before.last_batch_numbers["2"]


def test_reports_escape_compiler_output_and_show_flaky_findings(campaign):
    with open_store(campaign, writable=True) as store:
        entries, state = store.load_entries(), store.load_state()
        finding = entries[0].finding
        finding.title = finding.output = "<script>alert(1)</script>\x1b | ]]>"
        finding.flaky = True
        state.disabled_scenarios = {"linalg/tosa": "the compiler lacks the pass x"}
        store.handle_event(Checkpoint(state, entries))
    html, junit, markdown = (path.read_text() for path in write_reports(campaign, campaign))
    assert "<script>alert" not in html and "<script>" not in markdown
    assert len(ElementTree.fromstring(junit).findall(".//failure")) == len(entries)
    assert ", flaky" in html and "(flaky)" in junit and "(flaky)" in markdown
    assert all("linalg/tosa" in text and "lacks the pass x" in text for text in (html, markdown))


def execute_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


@pytest.mark.parametrize("writable", [False, True])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (Path.unlink, "campaign.db is missing.*promote"),
        (lambda path: path.write_bytes(b""), "campaign.db is empty.*promote"),
        (lambda path: path.write_bytes(b"x" * 5000), "campaign.db is damaged.*promote"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "campaign.db is damaged"),
        (lambda path: execute_sql(path, "DROP TABLE findings"), "campaign.db is damaged"),
        (lambda path: execute_sql(path, "UPDATE findings SET finding = '{}'"), "is damaged"),
        (lambda path: execute_sql(path, "UPDATE state SET value = '['"), "is damaged"),
        (lambda path: execute_sql(path, "PRAGMA user_version = 99"), "format 99; upgrade"),
    ],
)
def test_unusable_database_is_explained(campaign, damage, message, writable):
    damage(campaign / "campaign.db")
    with pytest.raises(UsageError, match=message), open_store(campaign, writable) as store:
        store.load_state()
        store.load_entries()


def test_deleted_directory_is_explained_and_not_recreated(campaign):
    with open_store(campaign, writable=True) as store:
        state = store.load_state()
        shutil.rmtree(campaign)
        with pytest.raises(UsageError, match="was deleted while the campaign was running"):
            store.handle_event(Checkpoint(state, []))
    assert not campaign.exists()
