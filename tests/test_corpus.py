import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mlir_difftest.fuzz.triage.regression_file import format_command, read_header
from mlir_difftest.fuzz.workflows.reduce import reduce_file

from .support import CORRECT, MISCOMPILED, ROOT, run, run_json, write


@pytest.fixture(scope="module")
def regression_text(compiler):
    return reduce_file(compiler, str(MISCOMPILED), "--canonicalize", 300).text


@pytest.fixture
def corpus(regression_text):
    text = regression_text
    write("corpus/present.mlir", text)
    write("corpus/absent.mlir", text.partition("\n\n")[0] + "\n" + CORRECT)
    write("corpus/other.mlir", text.replace("--canonicalize", "--no-such-pass"))
    write("corpus/returned.mlir", text.replace("// KIND", "// FIXED: 20\n// KIND"))


def test_replay(corpus):
    results = run_json("replay", "corpus", status=1)["results"]
    assert {Path(result["file"]).stem: result["status"] for result in results} == {
        "present": "still-fails",
        "absent": "fixed",
        "other": "not-applicable",
        "returned": "regressed",
    }


def test_workers_replay_in_order_and_report_a_bad_file(corpus):
    for number in range(50):
        shutil.copy(f"corpus/{('present', 'absent')[number % 2]}.mlir", f"corpus/{number:02}.mlir")
    serial, parallel = (run_json("replay", "corpus", f"--jobs={n}", status=1) for n in (1, 2))
    assert serial == parallel and len(serial["results"]) == 54
    write("corpus/25.mlir", "// FORMAT: 99\n" + CORRECT)
    assert "25.mlir has format 99" in run("replay", "corpus", "--jobs=2", status=2).stderr


def test_the_pytest_plugin(corpus):
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "--mlir-corpus=corpus"], capture_output=True, text=True
    )
    assert "1 failed, 1 passed, 1 skipped, 1 xfailed" in result.stdout


def test_lit(corpus):
    shutil.copy(ROOT / "corpus" / "lit.cfg.py", "corpus")
    tools = Path(sys.executable).parent
    environment = {**os.environ, "PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    stdout = subprocess.run(
        [tools / "lit", "corpus"], env=environment, capture_output=True, text=True
    ).stdout
    assert (
        "FAIL: mlir-difftest :: present.mlir" in stdout
        and "PASS: mlir-difftest :: absent.mlir" in stdout
    )


def test_the_shipped_corpus_fails_on_its_recorded_release(release):
    compiler = release(22)
    results = run_json("replay", "--mlir-opt", compiler.runner.name, status=0)["results"]
    headers = [read_header(Path(result["file"]).read_text(), "") for result in results]
    # A crash, and what an assertion guards against, is undefined behaviour of a release build:
    # it may pass in any one run.
    deterministic = [
        result
        for result, header in zip(results, headers, strict=True)
        if compiler.release in header.releases and header.kind not in ("crash", "assert")
    ]
    assert len(deterministic) > 50
    assert [result for result in deterministic if result["status"] != "still-fails"] == []


def test_a_recorded_hang_still_fails_and_has_a_timeout(release):
    (path,) = (ROOT / "corpus").rglob("*lower-scan-hang-*.mlir")
    line = format_command(["--transform-interpreter"], "hang", False)
    assert line.startswith("timeout ") and path.read_text().startswith(f"// RUN: {line}\n")
    (result,) = run_json("replay", path, "--mlir-opt", release(22).runner.name, status=0)["results"]
    assert (result["status"], result["verdict"]) == ("still-fails", "hang")


def test_the_page_of_bugs_is_current():
    page = subprocess.check_output([sys.executable, ROOT / "scripts" / "bugs_page.py"], text=True)
    assert page == (ROOT / "docs" / "bugs.md").read_text()


def test_a_known_failure_names_its_corpus_file_and_does_not_fail_check(corpus):
    arguments = "check", MISCOMPILED, "--passes=--canonicalize", "--corpus"
    (known,) = run_json(*arguments, "corpus", status=0)["results"]
    assert (known["verdict"], known["known"]) == ("miscompile", "corpus/present.mlir")
    (new,) = run_json(*arguments, "corpus/absent.mlir", status=1)["results"]
    assert new["known"] == ""
