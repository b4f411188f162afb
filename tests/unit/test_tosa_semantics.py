"""Which `tosa` results the specification fixes, and which it leaves to the implementation."""

import pytest

from mlir_difftest.reference.reasons import Reason
from mlir_difftest.reference.refinement.checker import check_refinement

from .generic_ir import parse_lines
from .short_form import expand_function

NAN, INF, NEGATIVE_INF = "0x7FC00000", "0x7F800000", "0xFF800000"
PROPAGATE, IGNORE = (
    f"{{axis = 0 : i32, nan_mode = #tosa.nan_mode<{mode}>}}" for mode in ("PROPAGATE", "IGNORE")
)


def format_constant(name, literal):
    values, type_ = literal.rsplit(" ", 1)
    return f"{name} = tosa.const {{values = dense<{values}> : tensor<{type_}>}} : tensor<{type_}>"


def accepts_result(op, operands, result):
    """Whether the constant `result` may replace `op` on the constant `operands`."""
    op_name, _, attributes = op.partition(" ")
    names = [f"%a{index}" for index in range(len(operands))]
    line = " ".join(filter(None, ["%r =", op_name, *names, attributes]))
    source = expand_function(
        {},
        *map(format_constant, names, operands, strict=True),
        f"{line} : tensor<{result.rsplit(' ', 1)[1]}>",
        "func.return %r",
    )
    target = expand_function({}, format_constant("%r", result), "func.return %r")
    verdict = check_refinement(parse_lines(source), parse_lines(target), "f", True)
    assert verdict.kind != "inconclusive" or verdict.code is Reason.NO_EVIDENCE, verdict.reason
    return not verdict.failed


@pytest.mark.parametrize(
    ("op", "operands", "right_results", "wrong_results"),
    [
        ("tosa.negate", ["-32768 1xi16", "0 1xi16", "0 1xi16"], ["32767 1xi16"], ["-32768 1xi16"]),
        ("tosa.negate", ["-2147483648 1xi32", "0 1xi32", "0 1xi32"], ["5 1xi32"], []),
        ("tosa.negate", ["0.0 1xf32", "0.0 1xf32", "0.0 1xf32"], ["-0.0 1xf32"], ["0.0 1xf32"]),
        ("tosa.abs", ["-0.0 f32"], ["0.0 f32"], ["-0.0 f32"]),
        ("tosa.floor", ["-0.0 f32"], ["-0.0 f32"], ["0.0 f32"]),
        ("tosa.tanh", ["-0.0 f32"], ["-0.0 f32"], ["0.0 f32"]),
        ("tosa.reciprocal", [f"{NEGATIVE_INF} f32"], ["-0.0 f32"], ["0.0 f32"]),
        ("tosa.add", ["-0.0 f32", "0.0 f32"], ["0.0 f32", "-0.0 f32"], ["1.0 f32"]),
        ("tosa.maximum", ["-0.0 f32", "0.0 f32"], ["0.0 f32", "-0.0 f32"], ["1.0 f32"]),
        ("tosa.ceil", ["1.0e-40 f32"], ["1.0 f32", "0.0 f32"], []),
        ("tosa.ceil", ["1.0e-310 f64"], ["1.0 f64"], ["0.0 f64"]),
        ("tosa.pow", ["0.0 f32", "2.0 f32"], ["0.0 f32"], ["1.0 f32"]),
        ("tosa.pow", ["-1.0 f32", "2.0 f32"], ["1.0 f32", "7.0 f32"], []),
        ("tosa.cast", ["-0.0 f32"], ["-0.0 f16"], ["0.0 f16"]),
        ("tosa.cast", [f"{NAN} f32"], ["true i1"], ["false i1"]),
        ("tosa.cast", [f"{INF} f32"], ["127 i8"], ["0 i8"]),
        ("tosa.cast", ["-1 i8"], ["-1 i32", "-1.0 f32"], ["255 i32"]),
        ("tosa.cast {input_unsigned = true}", ["-1 i8"], ["255 i32", "255.0 f32"], ["-1 i32"]),
        (f"tosa.argmax {PROPAGATE}", [f"[1.0, {NAN}, 2.0, {NAN}] 4xf32"], ["1 i32"], ["3 i32"]),
        (f"tosa.argmax {IGNORE}", [f"[{NAN}, {NEGATIVE_INF}] 2xf32"], ["1 i32"], ["0 i32"]),
        (f"tosa.argmax {IGNORE}", [f"[{NAN}, {NAN}] 2xf32"], ["0 i32"], ["1 i32"]),
        (f"tosa.argmax {IGNORE}", ["[-0.0, 0.0] 2xf32"], ["0 i32", "1 i32"], []),
        ("tosa.reduce_sum {axis = 0 : i32}", ["[100, -100, 90] 3xi8"], ["90 1xi8"], ["0 1xi8"]),
        ("tosa.reduce_sum {axis = 0 : i32}", ["[100, 100, -90] 3xi8"], ["0 1xi8"], []),
    ],
)
def test_specification_decides_the_result(op, operands, right_results, wrong_results):
    results = [*right_results, *wrong_results]
    assert [result for result in results if accepts_result(op, operands, result)] == right_results


@pytest.mark.parametrize(
    "op",
    [
        "tosa.reverse %a {axis = 7 : i32}",
        "tosa.reduce_sum %a {axis = 7 : i32}",
        "tosa.concat %a %a {axis = 7 : i32}",
        "tosa.transpose %a {perms = array<i32: 0, 0>}",
        "tosa.matmul %a %a",
    ],
)
def test_operand_of_a_wrong_rank_is_undefined(op):
    function = expand_function(
        {"%a": "tensor<2xi32>"}, f"%r = {op} : tensor<*xi32>", "func.return %r"
    )
    module = parse_lines(function)
    assert check_refinement(module, module, "f").code is Reason.SOURCE_UNDEFINED
