"""Injected compiler faults: each is reported, and affects no other program's verdict."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from mlir_difftest.fuzz.batching.compilation import BatchOptions, compile_all
from mlir_difftest.fuzz.batching.multiplexer import run_multiplexed
from mlir_difftest.fuzz.campaign import coordinator, program_sources
from mlir_difftest.fuzz.campaign.settings import Settings
from mlir_difftest.fuzz.compilers.discovery import open_local_compiler
from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.oracle.evaluation import EvaluationOptions, evaluate_batch, evaluate_program
from mlir_difftest.fuzz.reports.summary import summarize_campaign
from mlir_difftest.fuzz.workflows.replay import find_corpus_files
from mlir_difftest.reference.ir.pipeline import Pass, Pipeline
from mlir_difftest.reference.ir.program import Program

from .support import CORRECT, MISCOMPILED, run, run_json, script, write
from .test_batches import RecordingRunner

FAULTS = {
    "crash": "kill -SEGV $$",
    "assert": 'echo "opt: A.cpp:1: void f(): Assertion \\`x\' failed." >&2; kill -ABRT $$',
    "hang": "sleep 100",
    "miscompile": 'text=$(printf %s "$text" | sed s/arith.xori/arith.ori/)',
}


@pytest.mark.parametrize("kind", FAULTS)
def test_one_failing_program_in_a_batch(compiler, kind):
    body = f"""case "$*" in *cse*) ;; *) exec {compiler.runner.command} "$@";; esac
text=$(cat)
case "$text" in *arith.xori*) {FAULTS[kind]};; esac
printf '%s\\n' "$text" | {compiler.runner.command} "$@"
"""
    faulty = open_local_compiler(str(script("faulty-opt", body)))
    texts = [CORRECT, CORRECT.replace("addi", "xori"), CORRECT]
    programs = [Program(load_module(compiler, text, "case")) for text in texts]
    evaluations = dict(
        evaluate_batch(
            faulty,
            Pipeline((Pass("cse"),)),
            programs,
            EvaluationOptions(batching=BatchOptions(use_idle_timeout=True)),
        )
    )
    assert [evaluations[index].verdict.kind for index in range(3)] == ["ok", kind, "ok"]


def test_the_suspects_of_an_unattributed_crash_are_not_dropped(compiler):
    body = f"""text=$(cat)
case "$* $text" in *cse*arith.xori*) kill -SEGV $$;; esac
printf '%s\\n' "$text" | {compiler.runner.command} "$@"
"""
    faulty = open_local_compiler(str(script("opt", body)))
    programs = [
        Program(load_module(compiler, make_binary_function(name, "i8"), name))
        for name in ("addi", "subi", "muli", "xori")
    ]
    options, kinds = BatchOptions(group=1, lost_crashes=[]), {}
    for index, outcome in compile_all(faulty, Pipeline((Pass("cse"),)), programs, options):
        kinds[index] = outcome.kind
        options.dropped.update(program.module for program in programs)
    assert kinds[3] == "crash"


def test_a_batch_needs_no_passes(compiler):
    programs = [Program(load_module(compiler, CORRECT, "case")) for _ in range(2)]
    evaluations = evaluate_batch(compiler, Pipeline(), programs, EvaluationOptions())
    assert [evaluation.verdict.kind for _, evaluation in evaluations] == ["ok", "ok"]


def test_jobs_with_different_pipelines_share_a_process(compiler):
    program = Program(load_module(compiler, CORRECT.replace("addi", "subi"), "case"))

    def compile_program(pass_name, shared):
        return evaluate_program(
            shared, Pipeline((Pass(pass_name),)), program, EvaluationOptions()
        ).outcome.text

    runner = RecordingRunner(compiler.runner.name)
    jobs = [partial(compile_program, name) for name in ("canonicalize", "cse")]
    folded, unchanged = run_multiplexed(replace(compiler, runner=runner), jobs)
    assert len(runner.runs) == 1
    assert "arith.subi" in unchanged and "arith.subi" not in folded and "arith.constant" in folded


def test_an_executable_that_is_no_compiler_is_rejected():
    stderr = run("fuzz", "--mlir-opt", script("other", "echo hello"), status=2).stderr
    assert "does not work as an mlir-opt" in stderr


@pytest.fixture
def fuzz_faulty(release, monkeypatch):
    """Fuzz a shell script in which `$opt` is the real compiler, with the shipped corpus on.

    Only mutants of one seed run, which saves triaging the known bugs of every scenario. They
    are not varied, so the first run of a batch is the one with the pass.
    """
    monkeypatch.setattr(coordinator, "make_scenario_sources", lambda *_: {})
    monkeypatch.setattr(program_sources, "vary_cases", lambda compiler, cases, *_: cases)

    def find_new_findings(body, flag, seed_text, case_count=10):
        faulty = open_local_compiler(
            str(script("faulty-opt", f"opt={release(22).runner.command}\n{body}"))
        )
        settings = Settings(
            Path("out"),
            cases=case_count,
            seed=1,
            corpus_paths=find_corpus_files([], True),
            seed_paths=[write("seed.mlir", f"// RUN: mlir-opt %s {flag}\n{seed_text}")],
        )
        result = coordinator.run_campaign(faulty, settings)
        assert not result.internal_error_paths
        findings = summarize_campaign(result, faulty, settings)["findings"]
        return [finding for finding in findings if not finding["known"]]

    return find_new_findings


def make_binary_function(op_name, type_name):
    return f"""func.func @f(%a: {type_name}, %b: {type_name}) -> {type_name} {{
  %0 = arith.{op_name} %a, %b : {type_name}
  return %0 : {type_name}
}}
"""


def count_runs(condition, action):
    """Return shell code that performs `action` in the runs of a batch whose `n` meets `condition`."""
    counter = Path("counter").resolve()
    return f"""text=$(cat)
run() {{ printf '%s\\n' "$text" | $opt "$@"; }}
case "$*" in *split-input-file*pipeline*|*reproducer*) case "$text" in *'"case1"'*)
  n=$(cat {counter} 2>/dev/null || echo 0); echo $((n + 1)) > {counter}
  if [ $(({condition})) = 1 ]; then {action}; fi;; esac;;
esac
run "$@"
"""


def test_new_crash_is_not_matched_to_the_corpus(fuzz_faulty):
    body = """text=$(grep -v '^// [A-Z]')
case "$* $text" in *canonicalize*) case "$text" in *vector.shape_cast*)
  echo "LLVM ERROR: injected" >&2; kill -ABRT $$;; esac;; esac
printf '%s\\n' "$text" | $opt "$@"
"""
    findings = fuzz_faulty(body, "--canonicalize", MISCOMPILED.read_text(), 3)
    assert any(f["kind"] == "crash" and "injected" in f["title"] for f in findings)


def test_new_miscompile_in_a_pattern_with_a_known_bug(fuzz_faulty):
    """The expansion of `maximumf` compares with `ugt`, which the script turns into `ult`."""
    body = """$opt "$@" | perl -e '$| = 1; while (<STDIN>) {
  push @lines, $_;
  $lines[-3] =~ s/predicate = 9 /predicate = 11 / if /predicate = 14 / && $lines[-2] =~ /select/;
  print splice @lines unless /arith.(cmpf|select)/ } print @lines'
"""
    findings = fuzz_faulty(body, "--arith-expand", make_binary_function("maximumf", "f32"))
    files = [f["file"] for f in findings if "MaximumMinimumFOpConverter" in f["blame"]]
    assert files and "arith.maximumf" in Path(files[0]).read_text()


def test_lost_function_is_a_miscompile(fuzz_faulty):
    body = """text=$(grep -v '^// [A-Z]')
case "$* $text" in *canonicalize*) case "$text" in *arith.xori*)
  printf '%s\\n' "$text" | $opt "$@" | sed 's/sym_name = "f"/sym_name = "lost"/'; exit;; esac;; esac
printf '%s\\n' "$text" | $opt "$@"
"""
    findings = fuzz_faulty(body, "--canonicalize", make_binary_function("xori", "i8"), 3)
    assert any(
        f["kind"] == "miscompile" and "not in the output" in f["details"][0] for f in findings
    )


def test_wrong_output_that_does_not_recur_is_saved(fuzz_faulty, release):
    body = count_runs("n == 0", """run "$@" | sed -u s/arith.xori/arith.ori/; exit""")
    findings = fuzz_faulty(body, "--cse", make_binary_function("xori", "i8"))
    path = Path(next(f["file"] for f in findings if f["flaky"] and f["kind"] == "miscompile"))
    real = f"--mlir-opt={release(22).runner.name}"
    run("compare", path, path.with_name("original-output.txt"), real, status=1)

    # It passes on another compiler, which does not make it fixed. Only promotion ends the failure.
    resume = ["fuzz", "--family=arith", "--cases=1", "--seed=1", "--no-corpus", "--out=out", real]
    assert str(path) in [f["file"] for f in run_json(*resume, "--jobs=1", status=1)["findings"]]
    run("promote", "out", "--to=corpus", status=0)
    findings = run_json(*resume, "--jobs=1", "--corpus=corpus")["findings"]
    assert any(f["known"] and f["file"] == str(path) for f in findings)


def test_crash_that_does_not_recur_is_saved(fuzz_faulty):
    findings = fuzz_faulty(count_runs("n == 0", "kill -SEGV $$"), "--cse", CORRECT)
    assert [f["flaky"] for f in findings if f["kind"] == "crash"] == [True]


def test_crash_in_the_verification_of_variants_is_saved(release):
    body = f"opt={release(22).runner.command}\n{count_runs('n == 0', 'kill -SEGV $$')}"
    options = "--family=variants", "--cases=30", "--seed=1", "--jobs=1", "--no-corpus"
    summary = run_json("fuzz", *options, "--mlir-opt", script("opt", body), status=1)
    assert any(f["flaky"] and f["kind"] == "crash" for f in summary["findings"])


@pytest.mark.parametrize("change", ['rm "$0"', 'echo "# rebuilt" >> "$0"'])
def test_deleted_or_rebuilt_compiler_is_an_error(compiler, change):
    faulty = script("opt", f"opt={compiler.runner.command}\n{count_runs('n == 0', change)}")
    result = run("fuzz", "--cases=200", "--jobs=1", "--no-corpus", "--mlir-opt", faulty, status=2)
    assert str(faulty) in result.stderr.splitlines()[-1]
