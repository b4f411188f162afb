"""Reduction and bug identity for programs on buffers, on real bugs of release 22."""

import re

import pytest

from mlir_difftest.fuzz.loading.flags import parse_passes_option
from mlir_difftest.fuzz.loading.loader import load_module, print_custom_form
from mlir_difftest.fuzz.oracle.evaluation import EvaluationOptions, evaluate_program
from mlir_difftest.fuzz.reduce.driver import Reducer
from mlir_difftest.fuzz.triage.driver import diagnose_case, triage_case
from mlir_difftest.fuzz.triage.edit_registry import MEMORY_EDITS, Condition
from mlir_difftest.fuzz.triage.failing_case import FailingCase
from mlir_difftest.fuzz.triage.program_edits import list_variants
from mlir_difftest.reference.ir.ops import count_ops
from mlir_difftest.reference.ir.printer import print_op
from mlir_difftest.reference.ir.program import Program

from .support import ROOT

# A stencil that tiling miscompiles, among a call, a global, a view and other loops.
BLOATED = """!grid = memref<3x9x11xi16, strided<[200, 20, 1], offset: 5>>
!plane = memref<9x11xi16, strided<[20, 1], offset: 205>>
memref.global "private" @g : memref<9xi16> = dense<3>
func.func private @scale(%x: i16, %unused: index) -> (i16, i16) {
  %y = arith.muli %x, %x : i16
  return %y, %x : i16, i16
}
func.func @f(%a: !grid, %b: memref<9xi16>, %n: index) -> i16 {
  %g = memref.get_global @g : memref<9xi16>
  %t = memref.alloc() : memref<9xi16>
  %p = memref.subview %a[1, 0, 0] [1, 9, 11] [1, 1, 1] : !grid to !plane
  affine.for %i = 0 to 9 {
    %x = affine.load %g[8 - %i] : memref<9xi16>
    %y:2 = func.call @scale(%x, %n) : (i16, index) -> (i16, i16)
    affine.store %y#0, %t[%i] : memref<9xi16>
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 10 {
      %x = affine.load %p[%i, %j + 1] : !plane
      affine.store %x, %p[%i + 1, %j] : !plane
    }
  }
  memref.copy %t, %b : memref<9xi16> to memref<9xi16>
  %r = affine.load %t[2] : memref<9xi16>
  memref.dealloc %t : memref<9xi16>
  return %r : i16
}"""
ALL_CONDITIONS = """!view = memref<4xi32, strided<[2], offset: 1>>
memref.global "private" @g : memref<8xi32> = dense<3>
func.func private @get(%m: memref<8xi32>) -> i32 {
  %x = affine.load %m[1] : memref<8xi32>
  return %x : i32
}
func.func @f(%a: memref<8xi32, strided<[1], offset: 4>>, %n: index, %c: i1, %k: i32) -> i32 {
  %g = memref.get_global @g : memref<8xi32>
  %s = memref.subview %g[1] [4] [2] : memref<8xi32> to !view
  %r = affine.for %i = 0 to %n step 2 iter_args(%sum = %k) -> i32 {
    %v = affine.vector_load %g[%i mod 4 + 1] : memref<8xi32>, vector<2xi32>
    vector.store %v, %a[%i] : memref<8xi32, strided<[1], offset: 4>>, vector<2xi32>
    scf.if %c {
      memref.store %sum, %s[%i] : !view
    }
    %x = func.call @get(%g) : (memref<8xi32>) -> i32
    affine.yield %x : i32
  }
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    memref.store %k, %g[%i] : memref<8xi32>
  }
  return %r : i32
}"""
VIEWS = """func.func @f(%a: memref<8x6xf32>, %i: index) -> f32 {
  %e = memref.expand_shape %a [[0], [1, 2]] output_shape [8, 2, 3] : memref<8x6xf32> into memref<8x2x3xf32>
  %s = memref.subview %e[%i, 0, 0] [4, 2, 3] [1, 1, 1]
    : memref<8x2x3xf32> to memref<4x2x3xf32, strided<[6, 3, 1], offset: ?>>
  %c = memref.collapse_shape %s [[0], [1, 2]]
    : memref<4x2x3xf32, strided<[6, 3, 1], offset: ?>> into memref<4x6xf32, strided<[6, 1], offset: ?>>
  %t = memref.transpose %c (i, j) -> (j, i)
    : memref<4x6xf32, strided<[6, 1], offset: ?>> to memref<6x4xf32, strided<[1, 6], offset: ?>>
  %d = memref.cast %t : memref<6x4xf32, strided<[1, 6], offset: ?>> to memref<?x4xf32, strided<[1, ?], offset: ?>>
  %x = memref.load %d[%i, %i] : memref<?x4xf32, strided<[1, ?], offset: ?>>
  return %x : f32
}"""


def make_case(compiler, text, flags):
    program = Program(load_module(compiler, text, "the test"))
    pipeline = parse_passes_option(flags, compiler.passes)
    evaluation = evaluate_program(compiler, pipeline, program, EvaluationOptions(True))
    assert evaluation.verdict.failed
    return FailingCase(compiler, pipeline, program, evaluation)


def load_case(compiler, name):
    text = (ROOT / "tests" / "cases" / "memory" / f"{name}.mlir").read_text()
    return make_case(compiler, text, re.search("PASSES: (.*)", text)[1])


def reduce_while_present(compiler, text, *required):
    """The smallest valid version of `text` whose generic form has all of `required`."""

    def find_first_match(programs, may_be_invalid):
        for index, program in enumerate(programs):
            generic = print_op(program.module)
            if all(substring in generic for substring in required) and print_custom_form(
                compiler, generic
            ):
                return index
        return None

    reducer = Reducer(Program(load_module(compiler, text, "the test")), find_first_match)
    reducer.shrink()
    return reducer.simplify().module


def test_a_stencil_loses_its_surroundings_and_shrinks(release):
    case = make_case(release(22), BLOATED, "--affine-loop-tile=tile-size=2")
    finding = triage_case(case, "the test").finding
    assert (finding.blame, finding.ops) == ("affine-loop-tile", 4)
    assert "native execution: confirms the wrong value" in finding.details
    (argument,) = case.program.entry.body.types
    assert re.fullmatch(r"memref<([2-4]x)+i32>", argument.text)
    assert len(case.program.module.body.ops) == 1


@pytest.mark.parametrize(
    ("name", "conditions"),
    [
        ("affine-licm-zero-trip", {"loop-bound"}),
        ("alias-fold-dropped-dim", {"vector-access"}),
        ("alias-fold-strided-rows", {"stride", "vector-access"}),
        ("fusion-global-twice", {"alias", "global"}),
        ("parallelize-view-alias", {"alias"}),
    ],
)
def test_the_conditions_of_a_bug(release, name, conditions):
    assert diagnose_case(load_case(release(22), name)).conditions == conditions


@pytest.mark.parametrize(
    ("name", "condition"),
    [
        ("fusion-call-in-producer", "call"),
        ("supervec-step", "step"),
        ("datacopy-non-affine-access", "non-affine-access"),
    ],
)
def test_simplification_does_not_reach_another_bug_of_the_pass(release, name, condition):
    assert triage_case(load_case(release(22), name), "the test").signature.conditions == {condition}


def test_a_variable_bound_and_an_empty_range_are_one_bug(release):
    compiler = release(22)
    empty = """func.func @f(%a: memref<4xf32>, %k: f32) {
      affine.for %i = 5 to 2 { affine.store %k, %a[3] : memref<4xf32> }
      return
    }"""
    first = diagnose_case(load_case(compiler, "affine-licm-zero-trip"))
    assert first.is_same_bug(
        diagnose_case(make_case(compiler, empty, "--affine-loop-invariant-code-motion"))
    )


@pytest.mark.parametrize(
    "condition", [*MEMORY_EDITS, Condition.NONLINEAR_INDEX, Condition.COMPUTED_INDEX]
)
def test_an_edit_gives_a_valid_program_without_its_condition(compiler, condition):
    def list_valid_variants(module):
        return [
            v for v in list_variants(module, condition) if print_custom_form(compiler, print_op(v))
        ]

    first, *_ = list_valid_variants(load_module(compiler, ALL_CONDITIONS, "the test"))
    assert not list_valid_variants(first)


def test_views_are_retyped_when_their_source_shrinks(compiler):
    names = [f"memref.{name}" for name in ("expand_shape", "subview", "collapse_shape", "cast")]
    reduced = reduce_while_present(compiler, VIEWS, *names, "memref.transpose")
    assert "8x" not in print_op(reduced)


def test_one_of_several_results_becomes_an_argument(compiler):
    text = """func.func @f(%a: i32) -> i32 {
      %low, %high = arith.mului_extended %a, %a : i32
      %r = arith.subi %low, %high : i32
      %s = arith.xori %r, %high : i32
      return %s : i32
    }"""
    assert count_ops(reduce_while_present(compiler, text, "arith.subi", "arith.xori")) == 3
