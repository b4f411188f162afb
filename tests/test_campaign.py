import gc
import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from mlir_difftest.fuzz.campaign.coordinator import run_campaign
from mlir_difftest.fuzz.campaign.events import Checkpoint, JobFinished, Notice
from mlir_difftest.fuzz.campaign.program_sources import load_seeds
from mlir_difftest.fuzz.campaign.settings import Settings
from mlir_difftest.fuzz.campaign.store import open_store
from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.oracle.baseline import compare_with_baseline
from mlir_difftest.generators.choices import Choices
from mlir_difftest.generators.mutation import Mutator
from mlir_difftest.reference.ir.pipeline import Pass, Pipeline
from mlir_difftest.reference.ir.program import Program

from .support import COMMAND, CORRECT, MISCOMPILED, names, run, run_json, write

# This seed hits no heap corruption, which would be nondeterministic.
SMALL = ["fuzz", "--family=vector", "--no-corpus", "--cases=900", "--seed=2", "--jobs=1"]


def test_findings_are_promoted_and_become_known():
    first = run_json(*SMALL, "--out=first", status=1)
    assert first["compared"] > 0.9 * first["cases"] and first["mean_ops"] >= 8
    files = run_json("promote", "first", "--to=corpus", status=0)["files"]
    assert len(files) == len(first["findings"])
    assert "regressed" not in run_json("replay", "corpus", status=0)["counts"]
    assert names(run_json(*SMALL, "--corpus=corpus", status=0)) == names(first)

    removed = next(f for f in first["findings"] if f["kind"] == "miscompile")
    Path("corpus", Path(removed["file"]).name).unlink()
    third_run = run_json(*SMALL, "--corpus=corpus", status=1)
    assert [f["title"] for f in third_run["findings"] if not f["known"]] == [removed["title"]]


FAULTY = """
from mlir_difftest.fuzz import cli
from mlir_difftest.fuzz.campaign.batch_job import BatchJob
run = BatchJob.__call__
BatchJob.__call__ = lambda job: 1 / 0 if job.batches[0].number == 1 else run(job)
cli.main()
"""


def test_a_campaign_continues_after_an_internal_error():
    command = [sys.executable, "-c", FAULTY, *SMALL, "--out=out", "--json"]
    result = subprocess.run(command, capture_output=True, text=True)
    summary = json.loads(result.stdout)
    assert result.returncode == 2 and summary["findings"]
    (report,) = summary["internal_errors"]
    assert "ZeroDivisionError" in Path(report).read_text() and report in result.stderr


def test_a_killed_campaign_loses_nothing():
    announced, delays = set(), random.Random(0)
    for _ in range(3):
        command = [
            *COMMAND,
            "fuzz",
            "--family=arith",
            "--no-corpus",
            "--jobs=1",
            "--seed=1",
            "--out=out",
        ]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            announced.add(
                next(Path(line.strip()).stem for line in process.stderr if line.endswith(".mlir\n"))
            )
            assert "another campaign" in run(*SMALL, "--out=out", status=2).stderr
            time.sleep(delays.random() / 2)
            process.kill()
    with open_store(Path("out")) as store:
        entries = store.load_entries()
    assert len(announced) == 3 and announced <= {entry.name for entry in entries}
    assert all(
        Path("out/findings", e.name, f"{e.name}.mlir").read_text() == e.finding.regression
        for e in entries
    )


@pytest.mark.parametrize("option", ["--jobs=2", "--engine=blind", "--engine=atheris"])
def test_other_engines_and_workers(option):
    if "atheris" in option:
        pytest.importorskip("atheris")
    summary = run_json(*SMALL, "--cases=300", option)
    assert summary["cases"] >= 300 and summary["compared"] > 225


def test_a_cluster_survives_the_loss_of_a_worker():
    distributed = pytest.importorskip("distributed")
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "dashboard_address": None,
        "host": "127.0.0.1",
    }
    with distributed.LocalCluster(**options) as cluster:
        command = [
            *COMMAND,
            *SMALL,
            "--cases=3000",
            "--out=out",
            f"--scheduler={cluster.scheduler_address}",
        ]
        with subprocess.Popen(
            command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True
        ) as process:
            next(line for line in process.stderr if line.startswith("NEW"))
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
            stderr = process.communicate(timeout=200)[1]
    assert process.returncode == 1, stderr
    with open_store(Path("out")) as store:
        assert store.load_state().totals.cases == 3000


def test_seeds_are_mutated_under_their_own_run_lines():
    write("seeds/a.mlir", "// RUN: mlir-opt %s -canonicalize\n" + MISCOMPILED.read_text())
    summary = run_json(*SMALL, "--cases=120", "--seeds=seeds", status=1)
    assert any("ORIGIN: seeds/" in Path(f["file"]).read_text() for f in summary["findings"])


def test_a_compiler_has_no_regression_against_itself(compiler):
    summary = run_json(*SMALL, "--baseline", compiler.runner.name, status=0)
    assert summary["failed"] and not summary["findings"]


def test_regressions_against_an_older_release(release):
    old, new = release(19).runner.name, release(22).runner.name
    summary = run_json(*SMALL, "--cases=1500", "--baseline", old, "--mlir-opt", new, status=1)
    for finding in summary["findings"]:
        run("check", finding["file"], "--mlir-opt", new, status=1)
        if not finding["details"][-1].startswith("the baseline"):
            assert run("check", finding["file"], "--mlir-opt", old).returncode in (0, 3)


def test_an_old_release_skips_the_shard_family(release):
    stderr = run("fuzz", "--family=shard", "--mlir-opt", release(19).runner.name, status=2).stderr
    assert "Skipping shard/" in stderr and "the compiler lacks" in stderr


@pytest.mark.parametrize(
    ("pass_name", "body", "note"),
    [
        ("cse", CORRECT, ""),
        ("math-expand-ops", CORRECT, "the baseline lacks the pass math-expand-ops"),
        (
            "cse",
            "func.func @f(%a: f32) -> i1 {\n  %0 = math.isnan %a : f32\n  return %0 : i1\n}",
            "the baseline lacks an op or syntax that this case uses: custom op 'math.isnan'",
        ),
    ],
)
def test_what_the_baseline_lacks_is_named(release, pass_name, body, note):
    old, new = release(19), release(22)
    cases = [(Program(load_module(new, body, "case")), "crash")]
    (comparison,) = compare_with_baseline(old, new, Pipeline((Pass(pass_name),)), cases)
    assert not comparison.also_fails and comparison.is_regression == (not note)
    assert comparison.note.startswith(note)


def test_an_embedded_campaign_emits_events_and_leaves_the_process_alone(compiler):
    events, before = [], (gc.get_freeze_count(), gc.isenabled(), signal.getsignal(signal.SIGTERM))
    settings = Settings(Path("out"), cases=30, families=["vector"], seed=2)
    result = run_campaign(compiler, settings, [events.append])
    assert result.totals.cases == 30 and "vector/test-passes" in result.disabled_scenarios
    assert {Notice, JobFinished, Checkpoint} <= set(map(type, events))
    assert before == (gc.get_freeze_count(), gc.isenabled(), signal.getsignal(signal.SIGTERM))
    with open_store(Path("out"), writable=True) as store:  # the lock is free again
        assert store.load_state().totals.cases == 30


def test_seeds_with_huge_types_are_mutated_quickly(compiler):
    template = """func.func @f(%a: {0}) -> {0} {{
      %0 = arith.addi %a, %a : {0}
      return %0 : {0}
    }}"""
    choices = Choices.from_seed(1)
    assert not load_seeds(compiler, template.format("tensor<2147483648xi8>"), choices)
    seeds = load_seeds(compiler, template.format("tensor<30000x30000xi8>"), choices)
    mutator = Mutator(seeds, compiler.features)
    assert all(len(mutator.mutate(choices).text()) < 100_000 for _ in range(200))
