"""The `variants` family: its programs, and the triage of failures on unusual types."""

import re

import pytest

from mlir_difftest.fuzz.campaign.program_sources import ScenarioSource
from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.oracle.evaluation import EvaluationOptions, evaluate_program
from mlir_difftest.fuzz.triage.driver import triage_case
from mlir_difftest.fuzz.triage.edit_registry import Condition
from mlir_difftest.fuzz.triage.failing_case import FailingCase
from mlir_difftest.fuzz.triage.program_edits import list_variants, retype_module
from mlir_difftest.fuzz.workflows.replay import find_first_failure
from mlir_difftest.generators.choices import Choices
from mlir_difftest.reference.dialects.linalg_padding import compute_neutral_padding
from mlir_difftest.reference.errors import Declined
from mlir_difftest.reference.ir.attributes import TYPES
from mlir_difftest.reference.ir.parser import parse_module
from mlir_difftest.reference.ir.pipeline import Pipeline
from mlir_difftest.reference.ir.program import Program
from mlir_difftest.reference.refinement.checker import check_refinement

from .test_generators import count_accepted_programs

QUANTIZED = "!quant.uniform<i8:f32, 5.000000e-01:3>"


def make_module(name, operand_types, result_type, properties=""):
    """Return a function of one op."""
    names = [f"%a{index}" for index in range(len(operand_types))]
    arguments = ", ".join(map(": ".join, zip(names, operand_types, strict=True)))
    type_ = f"({', '.join(operand_types)}) -> {result_type}"
    return parse_module(
        f'"func.func"() <{{function_type = {type_}, sym_name = "f"}}> ({{\n^bb0({arguments}):\n'
        f'%r = "{name}"({", ".join(names)}) {properties} : {type_}\n'
        f'"func.return"(%r) : ({result_type}) -> ()\n}}) : () -> ()\n'.replace("  :", " :")
    )


def test_variants_are_valid_and_have_unusual_types(release):
    compiler = release(22)
    programs = [
        program
        for seed in range(12)
        for pipeline, programs in ScenarioSource("variants/tosa").generate_programs(
            compiler, Choices.from_seed(seed), 50
        )
        for program in programs
        if pipeline.passes
    ]
    assert len(programs) > 400
    accepted_count, stderr = count_accepted_programs(compiler, programs)
    assert accepted_count == len(programs), stderr
    text = "".join(program.text() for program in programs)
    expected = r"xui\d", r"xindex>\) ->", "!quant", "sparse_tensor", r"<\*x", r"\d{10}x", r"[<x]0x"
    assert [pattern for pattern in (*expected, "arg_attrs") if not re.search(pattern, text)] == []
    # What has a meaning is interpreted without an internal error.
    checked = [program.module for program in programs if program.function]
    assert sum(check_refinement(each, each, "f").kind == "ok" for each in checked) > 150


@pytest.mark.parametrize(
    ("condition", "type_", "expected"),
    [
        (Condition.SIGNEDNESS, "tensor<2xui8>", "tensor<2xi8>"),
        (Condition.QUANTIZED, f'tensor<2x{QUANTIZED}, "a">', 'tensor<2xi8, "a">'),
        (Condition.ENCODING, f'tensor<2x{QUANTIZED}, "a">', f"tensor<2x{QUANTIZED}>"),
        (Condition.UNIT_DIM, f'tensor<1x{QUANTIZED}, "a">', f'tensor<2x{QUANTIZED}, "a">'),
        (Condition.LARGE_DIM, "tensor<2147483648xf32>", "tensor<4xf32>"),
        (Condition.ZERO_DIM, "tensor<0xf32>", "tensor<2xf32>"),
        (Condition.RARE_TYPE, "vector<[2]xtf32>", "vector<[2]xf32>"),
    ],
)
def test_an_edit_removes_only_its_condition(condition, type_, expected):
    (edited,) = list_variants(make_module("a.op", [type_], type_), condition)
    assert Program(edited).text() == Program(make_module("a.op", [expected], expected)).text()


@pytest.mark.parametrize(
    ("name", "operand_types", "result_type", "expected_kind"),
    [
        ("tosa.table", ["tensor<2xi32>", "tensor<256xi32>"], "tensor<2xi32>", "inconclusive"),
        (
            "tosa.matmul",
            ["tensor<1x1x1xi8>", "tensor<1x1x2xi8>"],
            "tensor<1x1x2xf32>",
            "inconclusive",
        ),
        ("vector.bitcast", ["vector<2xi16>"], "vector<[1]xi32>", "ok"),  # defined at vscale 1
    ],
)
def test_an_op_outside_its_specification_is_no_internal_error(
    name, operand_types, result_type, expected_kind
):
    module = make_module(name, operand_types, result_type)
    verdict = check_refinement(module, module, "f", use_extended_inputs=True)
    assert verdict.kind == expected_kind


def test_a_lane_that_the_result_type_cannot_hold_is_unspecified():
    operand_types = ["tensor<1xi16>", "tensor<513xi16>"]
    table = make_module("tosa.table", operand_types, "tensor<1xi8>")
    constant = parse_module(
        Program(table)
        .text()
        .replace('"tosa.table"(%a0, %a1)', '"tosa.const"() <{values = dense<0> : tensor<1xi8>}>')
        .replace(": (tensor<1xi16>, tensor<513xi16>) ->", ": () ->")
    )
    assert not check_refinement(table, constant, "f").failed


def test_an_accumulator_narrower_than_the_result_is_inconclusive():
    properties = (
        "<{acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, "
        "stride = array<i64: 1, 1>}>"
    )
    image, vector = "tensor<1x1x1x1xi128>", "tensor<1xi128>"
    module = make_module("tosa.depthwise_conv2d", [image, image, *[vector] * 3], image, properties)
    assert "accumulator" in check_refinement(module, module, "f").reason


def test_a_crash_of_the_verifier_becomes_a_finding_that_replays(release):
    compiler = release(22)
    properties = (
        "<{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, "
        "permutation_map = affine_map<(d0) -> (d0)>}>"
    )
    operand_types = [f"tensor<2x{QUANTIZED}>", "index", QUANTIZED]
    module = make_module("vector.transfer_read", operand_types, "vector<2xi8>", properties)
    program = Program(module, "")
    evaluation = evaluate_program(compiler, Pipeline(), program, EvaluationOptions())
    finding = triage_case(FailingCase(compiler, Pipeline(), program, evaluation), "test").finding
    assert finding.blame == "verifier of vector.transfer_read" and not finding.flaky
    assert find_first_failure(compiler, finding.regression, "name").verdict.kind == "crash"


@pytest.mark.parametrize("element", ["f4E2M1FN", "f8E4M3FNUZ"])
def test_a_retyped_global_has_only_representable_values(compiler, element):
    text = (
        'memref.global "private" @g : memref<3xf32> = dense<[5.0, -0.0, 100.0]>\n'
        "func.func @f() -> memref<3xf32> {\n%0 = memref.get_global @g : memref<3xf32>\n"
        "return %0 : memref<3xf32>\n}"
    )
    small_float = TYPES[element]
    retyped = retype_module(load_module(compiler, text, "g"), lambda t: t.with_element(small_float))
    printed = load_module(compiler, Program(retyped).text(), "g")
    assert check_refinement(retyped, printed, "f").kind == "ok"


def test_no_padding_is_neutral_if_the_type_lacks_the_neutral_element(compiler):
    text = """func.func @f(%a: tensor<3xf6E2M3FN>, %b: tensor<f6E2M3FN>) -> tensor<f6E2M3FN> {
  %0 = linalg.reduce { arith.minnumf } ins(%a : tensor<3xf6E2M3FN>) outs(%b : tensor<f6E2M3FN>)
    dimensions = [0]
  return %0 : tensor<f6E2M3FN>
}"""
    reduction = Program(load_module(compiler, text, "f")).entry.body.ops[0]
    with pytest.raises(Declined, match="cannot represent"):
        compute_neutral_padding(reduction, [0])
