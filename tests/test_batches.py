"""Programs that share a process get the same outcomes as in isolation."""

from dataclasses import dataclass, field

import pytest

from mlir_difftest.fuzz.batching.compilation import BatchOptions, compile_all
from mlir_difftest.fuzz.batching.output_parser import BatchRun
from mlir_difftest.fuzz.compilers.discovery import open_compiler
from mlir_difftest.fuzz.compilers.local import LocalRunner
from mlir_difftest.fuzz.compilers.process import Completed
from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.oracle.round_trip import run_round_trip
from mlir_difftest.reference.ir.pipeline import Pass, Pipeline
from mlir_difftest.reference.ir.program import Program

from .support import CASES, CORRECT
from .test_compilers import wrap_compiler

CANONICALIZE = Pipeline((Pass("canonicalize"),))
INVALID = (CASES / "vector" / "shape-cast-of-scalable-unit-broadcast.mlir").read_text()
CRASHING = (CASES / "vector" / "vector-empty-mask-scalar.mlir").read_text()


@dataclass(frozen=True)
class RecordingRunner(LocalRunner):
    runs: list = field(default_factory=list, compare=False)

    def run(self, arguments, stdin, limits):
        self.runs.append(limits)
        return super().run(arguments, stdin, limits)


@pytest.fixture
def recording(release):
    return open_compiler(RecordingRunner(release(22).runner.name))


def compile_texts(compiler, texts, options, pipeline=CANONICALIZE):
    programs = [Program(load_module(compiler, text, "case")) for text in texts]
    getattr(compiler.runner, "runs", []).clear()
    results = dict(compile_all(compiler, pipeline, programs, options))
    return [(results[i].kind, results[i].failure_signature) for i in range(len(texts))]


def test_a_failing_module_costs_no_second_process(recording):
    results = compile_texts(
        recording, [CORRECT, INVALID, CORRECT], BatchOptions(classify_diagnostics=False)
    )
    assert [kind for kind, _ in results] == ["compiled", "declined", "compiled"]
    assert len(recording.runner.runs) == 1


@pytest.mark.parametrize("group", [2, 3, 200])
def test_failures_of_every_kind_in_one_batch(release, group):
    texts = [CRASHING, CORRECT, INVALID, CRASHING, CRASHING, INVALID, CORRECT, CRASHING]
    isolated = compile_texts(release(22), texts, BatchOptions(group=1))
    assert [kind for kind, _ in isolated[:3]] == ["crash", "compiled", "invalid-output"]
    assert compile_texts(release(22), texts, BatchOptions(group, use_idle_timeout=True)) == isolated


def test_a_pass_that_keeps_state_gets_each_module_in_isolation(recording):
    outlining = Pipeline((Pass("convert-math-to-funcs"),))
    texts = [CORRECT.replace("arith.addi", "math.ipowi")] * 3
    assert compile_texts(recording, texts, BatchOptions(), outlining) == [("compiled", "")] * 3
    assert compile_texts(recording, texts, BatchOptions(), outlining) == [("compiled", "")] * 3
    assert len(recording.runner.runs) == 1


def test_a_rare_failure_in_a_batch_does_not_disable_batching(recording):
    outlining = Pipeline((Pass("convert-math-to-funcs"),))
    texts = [CORRECT] * 30 + [CORRECT.replace("arith.addi", "math.ipowi")] * 2
    assert compile_texts(recording, texts, BatchOptions(), outlining) == [("compiled", "")] * 32
    assert len(recording.runner.runs) > 1
    assert not recording.state.stateful_pipelines


def test_the_frames_of_a_repeated_crash_are_looked_up_once(recording):
    results = compile_texts(recording, [CORRECT, CRASHING] * 3, BatchOptions(use_idle_timeout=True))
    assert sum(not limits.bare_stack for limits in recording.runner.runs) == 1
    assert results[1::2] == compile_texts(recording, [CRASHING], BatchOptions()) * 3
    assert "SIGSEGV in " in results[1][1]


@pytest.mark.parametrize("major", [19, 22])
def test_programs_after_a_declined_one_are_compiled(release, major):
    declined = CORRECT.replace("addi", "divsi").replace("i32", "i64")
    narrowing = Pipeline((Pass("arith-emulate-wide-int", "widest-int-supported=32"),))
    results = compile_texts(release(major), [declined, CORRECT] * 2, BatchOptions(), narrowing)
    assert [kind for kind, _ in results] == ["declined", "compiled"] * 2


def test_a_pass_that_reports_an_error_and_continues_has_declined(release):
    text = """func.func @f() {
      %0 = arith.constant -1 : index
      affine.if affine_set<()[s0] : ((s0 * 3) mod -1 >= 0)>()[%0] { vector.print %0 : index }
      return
    }"""
    ((kind, failure_signature),) = compile_texts(
        release(22), [text], BatchOptions(), Pipeline((Pass("lower-affine"),))
    )
    assert kind == "declined" and "modulo" in failure_signature


def test_outputs_are_round_tripped_in_one_batch_unless_one_fails(recording):
    def round_trip_sources(*sources):
        texts = [Program(load_module(recording, text, "case")).text() for text in sources]
        recording.runner.runs.clear()
        return run_round_trip(recording, texts)

    printed = round_trip_sources(CORRECT, CORRECT.replace("addi", "muli"))
    assert ["muli" in outcome.text for outcome in printed] == [False, True]
    assert len(recording.runner.runs) == 2
    broken = printed[0].text.replace("arith.addi", "arith.addf")
    results = run_round_trip(recording, [printed[0].text, broken, printed[1].text])
    assert [outcome.kind for outcome in results] == ["compiled", "invalid-output", "compiled"]


def test_a_batch_of_more_input_than_one_process_gets(recording):
    padded = CORRECT.replace("@f", "@f" + "x" * 20_000)
    results = compile_texts(
        recording, [padded] * 120 + [INVALID], BatchOptions(10, classify_diagnostics=False)
    )
    assert [kind for kind, _ in results] == ["compiled"] * 120 + ["declined"]
    assert len(recording.runner.runs) == 3


def test_a_program_may_crash_right_after_its_error():
    texts = [
        f'"builtin.module"() <{{sym_name = "case{i}"}}> ({{\n}}) : () -> ()\n' for i in range(4)
    ]
    run = BatchRun([[0, 1, 2, 3]], texts, nested=True)
    stderr = "Pass Manager with 2 passes:\n<stdin>:4:1: error: a wrong fold\n"
    outcomes = dict(run.parse_outcomes(Completed(-6, texts[0].rstrip(), stderr)))
    assert list(outcomes) == [0] and (run.isolated_reruns, run.batched_reruns) == ([1, 2], [3])


@pytest.mark.parametrize("group", [1, 200])
def test_a_crash_that_does_not_recur_is_recorded(compiler, group):
    once = 'case "$*" in *canonicalize*) mkdir crashed 2>/dev/null && kill -SEGV $$;; esac'
    options = BatchOptions(group, lost_crashes=[])
    results = compile_texts(wrap_compiler(compiler, once), [CORRECT] * 3, options)
    ((crash, suspects),) = options.lost_crashes
    assert results == [("compiled", "")] * 3
    assert (crash.message, suspects) == ("SIGSEGV", [0, 1, 2])


def test_a_crash_that_recurs_is_not_lost(release):
    options = BatchOptions(lost_crashes=[])
    results = compile_texts(release(22), [CORRECT, INVALID, CRASHING, CORRECT], options)
    assert results[2][0] == "crash" and options.lost_crashes == []


def test_a_timeout_of_a_whole_batch_is_not_one_programs_hang(compiler):
    # The process times out after its first chunk, but only if that is not its only chunk.
    stall = f"""case "$*" in *canonicalize*) cat >input
  grep -q -e ----- input || exec {compiler.runner.command} "$@" <input
  {compiler.runner.command} "$@" <input | sed /-----/q; kill -XCPU $$;;
esac"""
    results = compile_texts(wrap_compiler(compiler, stall), [CORRECT] * 2, BatchOptions(group=1))
    assert results == [("compiled", "")] * 2
