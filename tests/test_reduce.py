from pathlib import Path

import pytest

from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.reduce.dialects.linalg import drop_loops
from mlir_difftest.fuzz.reduce.driver import Reducer
from mlir_difftest.reference.ir.program import Program

from .support import CORRECT, run, run_json, script, write

NOISY = """func.func @f(%v: vector<2x1xi32>, %s: i32) -> (vector<2x2x3xi32>, i32) {
  %t = arith.muli %s, %s : i32
  %w = arith.addi %v, %v : vector<2x1xi32>
  %b = vector.broadcast %w : vector<2x1xi32> to vector<2x6xi32>
  %c = vector.shape_cast %b : vector<2x6xi32> to vector<2x2x3xi32>
  %u = vector.broadcast %t : i32 to vector<2x2x3xi32>
  %r = arith.xori %c, %u : vector<2x2x3xi32>
  return %r, %t : vector<2x2x3xi32>, i32
}
"""


def test_a_miscompile_becomes_a_regression_file():
    file = write("in.mlir", NOISY)
    summary = run_json(
        "reduce", file, "--passes=--cse --canonicalize --sccp", "-o", "out.mlir", status=1
    )
    assert summary["ops"] == 2
    assert (
        Path("out.mlir")
        .read_text()
        .startswith("// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -\n")
    )
    assert file.read_text() == NOISY
    run("check", "out.mlir", status=1)


def test_a_failure_that_takes_two_modules(release):
    module = "module {\n" + CORRECT.replace("arith.addi", "math.ipowi") + "}\n"
    passes = "--passes=--pass-pipeline=builtin.module(builtin.module(convert-math-to-funcs))"
    arguments = write("in.mlir", module * 3), passes, "--mlir-opt", release(22).runner.name
    summary = run_json("reduce", *arguments, "-o", "out.mlir", status=1)
    assert (summary["kind"], summary["ops"]) == ("invalid-output", 2)


def test_an_interestingness_script():
    test = script("test.sh", 'grep -q arith.muli "$1"')
    run("reduce", write("in.mlir", NOISY), "--test", test, "-o", "out.mlir", status=1)
    reduced = Path("out.mlir").read_text()
    assert "arith.muli" in reduced and "vector.broadcast" not in reduced


def test_a_correct_file_is_not_reduced():
    result = run("reduce", write("in.mlir", CORRECT), "--passes=--cse", "-o", "out.mlir", status=2)
    assert result.stderr.startswith("error: ") and "nothing to reduce" in result.stderr
    assert not Path("out.mlir").exists()


def test_the_input_is_never_the_output():
    run("reduce", write("in.mlir", NOISY), "--passes=--canonicalize", "-o", "in.mlir", status=2)


def test_a_loop_loses_the_values_that_it_need_not_carry():
    loop = """func.func @f(%a: i32, %n: index) -> i32 {
  %r:3 = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %a, %z = %a) -> (i32, i32, i32) {
    %s = arith.muli %y, %y : i32
    scf.yield %z, %s, %x : i32, i32, i32
  }
  return %r#1 : i32
}"""
    test = script("test.sh", 'grep -q arith.muli "$1" && grep -q scf.for "$1"')
    run("reduce", write("in.mlir", loop), "--test", test, "-o", "out.mlir", status=1)
    assert "-> (i32) {" in Path("out.mlir").read_text()


def test_irrelevant_branches_are_removed():
    branching = """func.func @f(%a: i32, %b: i32, %c: i1, %k: i32) -> (i32, i32) {
  cf.switch %k : i32, [default: ^exit(%a, %b : i32, i32), 3: ^head(%b, %a : i32, i32)]
^head(%x: i32, %y: i32):
  %s = arith.addi %x, %y : i32
  cf.cond_br %c, ^body(%s : i32), ^exit(%y, %x : i32, i32)
^body(%z: i32):
  %p = arith.muli %z, %y : i32
  cf.br ^head(%p, %z : i32, i32)
^exit(%u: i32, %v: i32):
  return %u, %v : i32, i32
}"""
    file = write("in.mlir", branching)
    for required, blocks in (("arith.muli", 0), ("cf.cond_br", 3)):
        run("reduce", file, "--test", script("t.sh", f'grep -q {required} "$1"'), "-o", "out.mlir")
        reduced = Path("out.mlir").read_text()
        assert required in reduced and "arith.addi" not in reduced and "cf.switch" not in reduced
        assert reduced.count("\n^bb") == blocks and "): " not in reduced


@pytest.mark.parametrize(
    ("element", "body"),
    [("i32", ["arith.muli", "arith.addi"]), ("i1", ["arith.andi", "(i1, i1) -> i1"])],
)
def test_a_named_op_keeps_its_body(compiler, element, body):
    matmul = """func.func @f(%a: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.matmul ins(%a, %a : tensor<2x2xi32>, tensor<2x2xi32>) outs(%a : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}"""
    module = load_module(compiler, matmul.replace("i32", element), "the test")

    def find_first_match(programs, may_be_invalid):
        texts = enumerate(program.text() for program in programs)
        return next((i for i, text in texts if "linalg.matmul" in text and "tensor<" in text), None)

    reducer = Reducer(Program(module), find_first_match)
    reducer.shrink()
    reduced = reducer.simplify().text()
    assert all(substring in reduced for substring in body)


def test_a_crash_that_needs_threading_is_named(compiler):
    body = f"""case "$*" in *threading=false*) kill -SEGV $$;; esac
exec {compiler.runner.command} "$@"
"""
    options = "--passes=--cse", "--mlir-opt", script("faulty-opt", body), "-o", "out.mlir"
    assert (
        "nondeterministically"
        in run("reduce", write("in.mlir", CORRECT), *options, status=2).stderr
    )
    assert "SIGSEGV" in run("check", "in.mlir", *options[:3], status=1).stdout


def test_nested_blocks_are_hoisted_into_the_function():
    nested = """func.func @f(%a: i32, %c: i1) -> i32 {
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^one, ^two
  ^one:
    cf.br ^two
  ^two:
    scf.yield %a : i32
  }
  return %r : i32
}"""
    test = script("t.sh", 'grep -q cf.cond_br "$1"')
    run("reduce", write("in.mlir", nested), "--test", test, "-o", "out.mlir", status=1)
    reduced = Path("out.mlir").read_text()
    assert "cf.cond_br" in reduced and "scf.execute_region" not in reduced


def test_an_encoding_stays_only_if_it_matters():
    file = write("in.mlir", CORRECT.replace("i32", 'tensor<2xi32, "layout">'))
    for required in ("arith.addi", "layout"):
        run("reduce", file, "--test", script("t.sh", f'grep -q {required} "$1"'), "-o", "out.mlir")
        assert ("layout" in Path("out.mlir").read_text()) == (required == "layout")


def reduce_by_text(source, *required):
    test = script("t.sh", " && ".join(f'grep -qF "{text}" "$1"' for text in required))
    run("reduce", write("in.mlir", source), "--test", test, "-o", "out.mlir", status=1)
    return Path("out.mlir").read_text()


def test_an_encoded_tensor_is_simplified():
    source = CORRECT.replace("i32", 'tensor<7xi64, "layout">')
    assert 'tensor<i32, "layout">' in reduce_by_text(source, "arith.addi", "layout")


GENERIC = """func.func @f(%a: tensor<9x1xi32>, %b: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (2 * i + 1, 0)>, affine_map<(i) -> (i)>],
                       iterator_types = ["parallel"]} ins(%a : tensor<9x1xi32>) outs(%b : tensor<4xi32>) {
  ^bb0(%in: i32, %out: i32):
    %s = arith.subi %in, %out : i32
    linalg.yield %out : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}"""


def test_a_generic_gets_simple_indices_and_yields_its_dead_result():
    reduced = reduce_by_text(GENERIC, "ins(", "arith.subi %in, %out")
    assert reduced.count("affine_map") == 1 and "(d0) -> (d0)" in reduced
    assert "linalg.yield %1" in reduced


def test_irrelevant_options_are_removed():
    passes = "--passes=--canonicalize='top-down=false max-iterations=7' --mlir-print-local-scope"
    run("reduce", write("in.mlir", NOISY), passes, "-o", "out.mlir", status=1)
    assert Path("out.mlir").read_text().startswith("// RUN: mlir-opt %s --canonicalize | ")


def test_an_option_that_matters_stays(release):
    source = """func.func @f(%a: f4E2M1FN) -> f64 {
  %0 = arith.extf %a : f4E2M1FN to f64
  return %0 : f64
}"""
    passes = "--passes=--arith-expand='include-bf16 include-f4e2m1 include-f8e8m0'"
    compiler = "--mlir-opt", release(22).runner.name
    run("reduce", write("in.mlir", source), passes, *compiler, "-o", "out.mlir", status=1)
    assert "%s --arith-expand=include-f4e2m1\n" in Path("out.mlir").read_text()


def test_a_generic_without_a_loop_has_the_maps_that_the_compiler_reads(compiler):
    source = GENERIC.replace("(i) -> (2 * i + 1, 0)", "(i, j) -> (2 * j + i, j)")
    source = source.replace("(i) -> (i)", "(i, j) -> (i)").replace(
        '"parallel"', '"parallel", "reduction"'
    )
    candidates = list(drop_loops(load_module(compiler, source.replace("9x1", "4x1"), "the test")))
    smaller = candidates[1].body.ops[0].body.ops[0]
    assert [indexing.positions for indexing in smaller.sig.attrs["indexing_maps"]] == [(0,), (0,)]


def test_an_index_that_divides_by_zero_is_left_as_it_is():
    source = GENERIC.replace("(i) -> (2 * i + 1, 0)", "(i, j) -> (i floordiv 0 + j, 0)")
    source = source.replace("(i) -> (i)", "(i, j) -> (i, j)").replace("tensor<4x", "tensor<?x?x")
    source = source.replace('"parallel"', '"parallel", "parallel"').replace("9x1", "?x1")
    assert "floordiv 0" in reduce_by_text(source, "floordiv 0")
