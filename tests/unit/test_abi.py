"""ABI adapters: wide integers, and the composition of several adapters."""

import pytest

from mlir_difftest.reference.reasons import Reason
from mlir_difftest.reference.refinement import abi
from mlir_difftest.reference.refinement.checker import check_refinement

from .generic_ir import parse_lines
from .short_form import expand_function


def check_binary_op(source_type, source_op, target_type, target_op):
    source, target = (
        expand_function({"%a": type_, "%b": type_}, f"%r = {op} %a %b : {type_}", "func.return %r")
        for type_, op in ((source_type, source_op), (target_type, target_op))
    )
    return check_refinement(parse_lines(source), parse_lines(target), "f", True)


@pytest.mark.parametrize(
    ("op", "source_type", "target_type", "expected_code"),
    [
        ("arith.xori", "i64", "vector<2xi32>", Reason.NONE),
        ("arith.xori", "vector<3xi128>", "vector<3x2xi64>", Reason.NONE),
        ("arith.xori", "vector<[2]xi32>", "vector<[2]x2xi16>", Reason.NONE),
        ("arith.addi", "i64", "vector<2xi32>", Reason.WRONG_VALUE),  # the carry is lost
        ("arith.xori", "vector<[2]xi32>", "vector<2x2xi16>", Reason.WRONG_SHAPE),
        ("arith.xori", "i64", "vector<4xi16>", Reason.UNSUPPORTED),
    ],
)
def test_wide_integers_are_compared_as_halves(op, source_type, target_type, expected_code):
    assert check_binary_op(source_type, op, target_type, op).code is expected_code


class DroppedArgumentAdapter(abi.AbiAdapter):
    def convert_arguments(self, arguments, vscale):
        return list(arguments[:-1])

    def convert_results(self, results):
        return list(results)


def match_dropped_argument(source_type, callee_type):
    if len(callee_type[0]) + 1 != len(source_type[0]):
        return None
    return DroppedArgumentAdapter(
        ((*callee_type[0], source_type[0][-1]), callee_type[1]), callee_type
    )


@pytest.mark.parametrize(
    ("op", "expected_kind"), [("arith.andi", "ok"), ("arith.xori", "miscompile")]
)
def test_registered_adapters_compose(op, expected_kind, monkeypatch):
    source = parse_lines(expand_function({"%a": "i64", "%unused": "f32"}, "func.return %a"))
    halves = "vector<2xi32>"
    target = parse_lines(
        expand_function({"%a": halves}, f"%r = {op} %a %a : {halves}", "func.return %r")
    )
    assert check_refinement(source, target, "f", True).kind == "inconclusive"
    monkeypatch.setattr(abi, "_ADAPTER_FACTORIES", list(abi._ADAPTER_FACTORIES))
    abi.register_abi_adapter(match_dropped_argument)
    assert check_refinement(source, target, "f", True).kind == expected_kind
