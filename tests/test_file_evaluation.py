"""Lit tests, resource constants and printing, on the real compiler."""

import subprocess
from pathlib import Path

import pytest

from mlir_difftest.fuzz.loading.flags import parse_passes_option
from mlir_difftest.fuzz.workflows import file_evaluation
from mlir_difftest.fuzz.workflows.check import CheckOptions, check_paths, compare_files
from mlir_difftest.fuzz.workflows.file_evaluation import evaluate_file
from mlir_difftest.fuzz.workflows.reduce import reduce_file
from mlir_difftest.fuzz.workflows.replay import ReplayStatus, replay_file
from mlir_difftest.reference.errors import UsageError

from .support import CORRECT, ROOT, run, write

LIT_DIRECTORY = ROOT / "tests" / "lit"
UNSAFE_SCRIPT = LIT_DIRECTORY / "refuse-script-writes-file.mlir"


def get_verdicts(compiler, text, passes=None):
    pipelines = passes and [parse_passes_option(passes, compiler.passes)]
    return [each.verdict.kind for each in evaluate_file(compiler, text, "a.mlir", pipelines)]


def compare_texts(compiler, source, target, opaque=False):
    paths = str(write("source.mlir", source)), str(write("target.mlir", target))
    (result,) = compare_files(compiler, *paths, CheckOptions(opaque))
    return result.verdict


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("conditional", ["miscompile"]),
        ("ok-end-directive", ["ok"]),
        ("pipe", ["ok", "miscompile"]),
        ("setup-command", ["miscompile"]),
        ("split-marker-comment", ["miscompile", "miscompile"]),
        ("stdin", ["miscompile"]),
        ("temporary-file", ["ok", "miscompile"]),
        ("two-commands", ["ok", "miscompile"]),
    ],
)
def test_every_command_of_a_lit_test_is_evaluated(compiler, name, expected):
    assert get_verdicts(compiler, (LIT_DIRECTORY / f"{name}.mlir").read_text()) == expected


def test_a_later_command_is_reproduced_from_its_own_input(compiler):
    *_, result = check_paths(compiler, [str(LIT_DIRECTORY / "pipe.mlir")], None)
    first_step, last_step = result.command.split(" && ")
    subprocess.run(first_step, shell=True, check=True, timeout=20)
    assert "shape_cast" in Path("stage1.mlir").read_text()
    assert last_step.endswith("stage1.mlir --canonicalize | mlir-difftest compare stage1.mlir -")


def test_a_command_that_cannot_be_followed_is_inconclusive(compiler):
    path = write("a.mlir", "// RUN: sed s/a/b/ %s | mlir-opt --cse\n" + CORRECT)
    (result,) = check_paths(compiler, [str(path)], None)
    assert result.verdict == "inconclusive" and "the output of sed" in result.reason


def test_a_script_that_writes_a_file_is_refused(compiler):
    assert "snapshot-op-locations" in run("check", UNSAFE_SCRIPT, status=2).stderr
    with pytest.raises(UsageError, match="may access files"):
        reduce_file(compiler, str(UNSAFE_SCRIPT), None, 10)
    assert replay_file(compiler, UNSAFE_SCRIPT).status is ReplayStatus.NOT_APPLICABLE
    assert not Path("victim.txt").exists()


def test_an_unsafe_script_is_refused_in_any_encoding(compiler):
    escaped = (
        UNSAFE_SCRIPT.read_text().replace("snapshot", r"\73napshot").replace("file", r"\66ile")
    )
    bytecode = subprocess.check_output(
        [compiler.runner.name, UNSAFE_SCRIPT, "--emit-bytecode"], timeout=20
    )
    for data in (escaped, bytecode):
        with pytest.raises(UsageError, match="snapshot-op-locations"):
            list(check_paths(compiler, [str(write("a.mlir", data))], "--transform-interpreter"))


def test_a_bad_pass_option_is_named(compiler):
    path, passes = str(write("a.mlir", CORRECT)), "--canonicalize=no-such-option=1"
    with pytest.raises(UsageError, match="no-such-option"):
        get_verdicts(compiler, CORRECT, passes)
    with pytest.raises(UsageError, match="no-such-option"):
        reduce_file(compiler, path, passes, 10)


def test_an_exception_in_the_harness_is_no_verdict(compiler, monkeypatch):
    monkeypatch.setattr(file_evaluation, "evaluate_modules", None)
    with pytest.raises(TypeError):
        list(check_paths(compiler, [str(LIT_DIRECTORY)], None))


RESOURCE_MISCOMPILE = """func.func @f(%pick: i1) -> i8 {
  %blob = arith.constant dense_resource<pair> : vector<2xi8>
  %r = scf.if %pick -> i8 {
    %e = vector.extract %blob[1] : i8 from vector<2xi8>
    scf.yield %e : i8
  } else {
    %k = arith.constant 40 : i8
    scf.yield %k : i8
  }
  return %r : i8
}
"""
RESOURCE_SECTION = '{-# dialect_resources: { builtin: { pair: "0x010000000309" } } #-}\n'


def test_a_resource_stays_one_through_reduction_and_replay(release):
    path = write("a.mlir", RESOURCE_MISCOMPILE + RESOURCE_SECTION)
    text = reduce_file(release(22), str(path), "--int-range-optimizations", 20).text
    assert "dense_resource<pair>" in text and 'pair: "0x010000000309"' in text
    assert replay_file(release(22), write("b.mlir", text)).status is ReplayStatus.STILL_FAILS


def test_a_folded_elided_constant_gives_no_counterexample(release):
    verdicts = get_verdicts(release(22), RESOURCE_MISCOMPILE, "--int-range-optimizations")
    assert verdicts == ["inconclusive"]


ELIDED = """func.func @f(%x: tensor<8xi32>) -> tensor<8xi32> {
  %a = arith.constant dense_resource<__elided__> : tensor<8xi32>
  %b = arith.constant dense_resource<__elided__> : tensor<8xi32>
  %d = arith.subi %a, %b : tensor<8xi32>
  %r = arith.muli %x, %d : tensor<8xi32>
  return %r : tensor<8xi32>
}
"""


def test_elided_constants_are_evaluated_only_where_both_sides_share_them(compiler):
    assert get_verdicts(compiler, ELIDED, "--cse --canonicalize") == ["ok"]
    assert compare_texts(compiler, ELIDED, ELIDED, opaque=True) == "inconclusive"
    named = ELIDED.replace("__elided__", "first", 1).replace("__elided__", "second")
    assert compare_texts(compiler, named, named) == "ok"
    assert compare_texts(compiler, named, named.replace("%a, %b", "%b, %a")) == "miscompile"
    assert compare_texts(compiler, named, named.replace("second", "third")) == "inconclusive"


def make_printing_function(body, type_text="i32"):
    return f"func.func @f(%x: {type_text}) {{\n{body.replace('TYPE', type_text)}\nreturn }}\n"


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ('vector.print str "yes"', 'vector.print str "no"', "miscompile"),
        ("vector.print %x : TYPE", "vector.print %x : TYPE punctuation <comma>", "miscompile"),
        ('vector.print str "a\\n"', 'vector.print str "a"\nvector.print', "ok"),
    ],
)
def test_printed_text_is_compared(compiler, source, target, expected):
    assert compare_texts(compiler, *map(make_printing_function, (source, target))) == expected


def test_a_vector_printed_lane_by_lane_equals_the_vector_printed_whole(compiler):
    types = ["vector<2x3xf32>", "vector<3xi1>", "vector<2xi5>", "vector<[2]xi32>", "vector<i64>"]
    text = "// -----\n".join(make_printing_function("vector.print %x : TYPE", t) for t in types)
    assert get_verdicts(compiler, text, "--convert-vector-to-scf") == ["ok"] * len(types)


def test_one_passing_run_does_not_fix_a_flaky_file(compiler):
    header = "// RUN: mlir-opt %s --cse\n// KIND: crash\n"
    statuses = [
        replay_file(compiler, write("a.mlir", header + flaky + CORRECT)).status
        for flaky in ("", "// FLAKY: 1 of 5 runs\n")
    ]
    assert statuses == [ReplayStatus.FIXED, ReplayStatus.NOT_APPLICABLE]


def test_a_custom_split_marker_is_followed(compiler):
    header = '// RUN: mlir-opt %s --cse --split-input-file="// ""====="\n'
    text = f"{header}{CORRECT}// =====\n{CORRECT}"
    assert get_verdicts(compiler, text) == get_verdicts(compiler, text, "--cse") == ["ok", "ok"]
    paths = str(write("a.mlir", text)), str(write("b.mlir", f"{CORRECT}// -----\n{CORRECT}"))
    assert [result.verdict for result in compare_files(compiler, *paths)] == ["ok", "ok"]
    path = write("c.mlir", text.removeprefix(header))
    run("check", path, "--passes=--cse '--split-input-file=// ====='", status=0)
