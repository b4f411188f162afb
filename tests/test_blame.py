"""Localization of a failure to a pass, pattern or fold."""

import pytest

from mlir_difftest.fuzz.batching.output_parser import Outcome
from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.oracle.evaluation import Evaluation, EvaluationOptions, evaluate_program
from mlir_difftest.fuzz.triage.blame import localize_failure
from mlir_difftest.fuzz.triage.driver import diagnose_case, triage_case
from mlir_difftest.fuzz.triage.failing_case import FailingCase
from mlir_difftest.fuzz.triage.fold_isolation import (
    generate_fold_candidates,
    generate_without_last_op,
)
from mlir_difftest.reference.ir.pipeline import Pass, Pipeline
from mlir_difftest.reference.ir.program import Program
from mlir_difftest.reference.refinement.checker import check_refinement
from mlir_difftest.reference.refinement.verdict import Verdict

CONDITIONAL = """func.func @f(%c: i1, %a: i32, %b: i32) -> i32 {
  %0 = scf.if %c -> i32 { scf.yield %a : i32 } else { scf.yield %b : i32 }
  %1 = arith.addi %0, %a : i32
  return %1 : i32
}"""


def make_case(compiler, text, only_pass):
    program, pipeline = Program(load_module(compiler, text, "case")), Pipeline((only_pass,))
    return FailingCase(
        compiler,
        pipeline,
        program,
        evaluate_program(compiler, pipeline, program, EvaluationOptions()),
    )


def list_first_ops(compiler, name):
    case = make_case(compiler, CONDITIONAL, Pass(name))
    candidates = list(generate_fold_candidates(case, "scf.if"))
    assert all(
        check_refinement(case.program.module, each.module, "f").kind == "ok" for each in candidates
    )
    return [each.entry.body.ops[0].name for each in candidates]


def test_the_compiled_op_replaces_the_original(compiler):
    assert list_first_ops(compiler, "canonicalize") == ["scf.if", "arith.select"]


def test_an_output_with_several_blocks_is_skipped(compiler):
    assert list_first_ops(compiler, "convert-scf-to-cf") == ["scf.if"]


RETYPED = """func.func @f(%v: vector<2x2xi32>) -> vector<1x2xi32> {
  %part = vector.extract_strided_slice %v {offsets = [0, 1], sizes = [2, 1], strides = [1, 1]}
    : vector<2x2xi32> to vector<2x1xi32>
  %0 = vector.insert_strided_slice %part, %v {offsets = [0, 1], strides = [1, 1]}
    : vector<2x1xi32> into vector<2x2xi32>
  %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]}
    : vector<2x2xi32> to vector<1x2xi32>
  %2 = arith.addi %1, %1 : vector<1x2xi32>
  return %2 : vector<1x2xi32>
}"""


def test_the_user_of_a_value_of_the_wrong_type_is_removed(release):
    case = make_case(release(22), RETYPED, Pass("canonicalize", "top-down=false"))
    (truncated,) = generate_without_last_op(case)
    assert truncated.entry.body.ops[-2].name == "vector.extract_strided_slice"
    assert case.verdict.kind == case.run(truncated).verdict.kind == "invalid-output"


TWO_STEPS = """module attributes {transform.with_named_sequence} {
func.func @f(%a: i32, %t: tensor<3xi32>) -> tensor<3xi32> {
  %0 = linalg.fill ins(%a : i32) outs(%t : tensor<3xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}
transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
  %op = transform.structured.match ops{["linalg.fill"]} in %root
    : (!transform.any_op) -> !transform.any_op
  transform.structured.vectorize %op vector_sizes [[3]] : !transform.any_op
  %f = transform.structured.match ops{["func.func"]} in %root
    : (!transform.any_op) -> !transform.any_op
  transform.apply_patterns to %f {
    transform.apply_patterns.vector.reduction_to_contract
  } : !transform.any_op
  transform.yield
}}"""


def test_a_fold_is_blamed_after_the_script_steps_that_create_its_input(release):
    case = make_case(release(22), TWO_STEPS, Pass("transform-interpreter"))
    assert case.verdict.kind == "miscompile"
    assert diagnose_case(case).location == "fold of vector.transfer_write"


def test_a_crash_is_not_reduced_to_an_undefined_program(compiler):
    def make_division(divisor):
        text = f"""func.func @f(%a: i32) -> i32 {{
  %n = arith.constant {divisor} : i32
  %r = arith.divui %a, %n : i32
  return %r : i32
}}"""
        return Program(load_module(compiler, text, "case"))

    crash = Evaluation(Verdict("crash", "", "SIGSEGV"), Outcome("crash"))
    case = FailingCase(compiler, Pipeline((Pass("cse"),)), make_division(2), crash)
    case.run = lambda *arguments: crash
    assert case.try_replace(make_division(3)) and not case.try_replace(make_division(0))


def test_the_pattern_that_leaves_invalid_ir_is_blamed_for_the_later_miscompile(release):
    source = """func.func @f(%t: tensor<2x2x2xi32>, %step: index, %axis: index) -> index {
  %c2 = arith.constant 2 : index
  %s = tensor.extract_slice %t[0, 0, 0] [1, %c2, 1] [1, 1, %step] : tensor<2x2x2xi32> to tensor<1x?xi32>
  %d = tensor.dim %s, %axis : tensor<1x?xi32>
  return %d : index
}"""
    signature = diagnose_case(make_case(release(22), source, Pass("canonicalize")))
    assert signature.kind == "miscompile" and signature.location.endswith("ConstantArgumentFolder")


def test_patterns_are_not_blamed_for_ir_that_was_wrong_before(release):
    function = """func.func @f(%t: tensor<3xi32>, %a: tensor<i32>) -> tensor<i32> {
  %0 = linalg.reduce { arith.addi } ins(%t : tensor<3xi32>) outs(%a : tensor<i32>) dimensions = [0]
  return %0 : tensor<i32>
}
"""
    script = TWO_STEPS[TWO_STEPS.index("transform.named_sequence @") :].replace("fill", "reduce")
    source = "module attributes {transform.with_named_sequence} {\n" + function + script
    case = make_case(release(22), source, Pass("transform-interpreter"))
    assert case.verdict.failure_signature == "undefined"
    assert diagnose_case(case).location == "structured.vectorize"


WRONG_FOLD = """func.func @f(%a: f32, %v: vector<3x3xf32>) -> vector<1x3xf32> {
  %0 = vector.broadcast %a : f32 to vector<3x2xf32>
  %1 = vector.insert_strided_slice %0, %v {offsets = [0, 1], strides = [1, 1]}
    : vector<3x2xf32> into vector<3x3xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [1], strides = [1]}
    : vector<3x3xf32> to vector<1x3xf32>
  return %2 : vector<1x3xf32>
}"""
INVALID_INTERMEDIATE = """func.func @f(%a: index) -> i32 {
  %c1 = arith.constant 1 : index
  %low, %high = arith.mulsi_extended %a, %c1 : index
  %0 = arith.index_cast %high : index to i32
  return %0 : i32
}"""
REPAIRED_INTERMEDIATE = """!static = tensor<1xi32, "layout">
!dynamic = tensor<?xi32, "layout">
func.func @f(%n: index, %t: !static) -> !dynamic {
  %cast = tensor.cast %t : !static to !dynamic
  %empty = tensor.empty(%n) : !dynamic
  %0 = linalg.copy ins(%cast : !dynamic) outs(%empty : !dynamic) -> !dynamic
  return %0 : !dynamic
}"""


@pytest.mark.parametrize(
    ("source", "options", "expected"),
    [
        (WRONG_FOLD, "", "fold of vector.extract_strided_slice"),
        (INVALID_INTERMEDIATE, "top-down=false", "MulSIExtendedRHSOne"),
        (REPAIRED_INTERMEDIATE, "", "FoldEmptyTensorWithCastOp"),
    ],
    ids=["fold", "invalid", "repaired"],
)
def test_the_first_step_whose_error_remains_is_blamed(release, source, options, expected):
    assert (
        localize_failure(make_case(release(22), source, Pass("canonicalize", options))).location
        == expected
    )


def test_blame_names_no_pass_outside_the_pipeline(release):
    source = """func.func @f() -> tensor<1xi1> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.cast %0 : (tensor<1xf32>) -> tensor<1xi1>
  return %1 : tensor<1xi1>
}"""
    checked, reduced = (make_case(release(22), source, Pass("sccp")) for _ in range(2))
    assert str(localize_failure(checked)) == "sccp: fold of tosa.cast"
    assert triage_case(reduced, "test").finding.blame == "fold of tosa.cast"


def test_a_fold_during_a_conversion_is_not_blamed_on_a_pattern(release):
    source = """func.func @f() -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = math.atan2 %zero, %zero : f32
  return %0 : f32
}"""
    case = make_case(release(22), source, Pass("convert-to-llvm"))
    assert str(localize_failure(case)) == "convert-to-llvm: fold of math.atan2"


def test_a_printer_is_blamed_for_an_op_that_a_pass_creates(release):
    text = """func.func @f(%arg0: i8, %arg1: index, %arg2: memref<2x1xi8>) {
  %collapse_shape = memref.collapse_shape %arg2 [[0, 1]] : memref<2x1xi8> into memref<2xi8>
  affine.store %arg0, %collapse_shape[%arg1] : memref<2xi8>
  return
}"""
    compiler, pipeline = release(22), Pipeline((Pass("affine-fold-memref-alias-ops"),))
    program, options = Program(load_module(compiler, text, "case")), EvaluationOptions(False, 1)
    evaluation = evaluate_program(compiler, pipeline, program, options)
    assert evaluation.verdict.after_round_trip
    signature = diagnose_case(FailingCase(compiler, pipeline, program, evaluation))
    assert signature.location.startswith("printer of affine.")
