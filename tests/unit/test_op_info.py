"""The op info registry, and the IR edits that depend on it."""

import pytest

from mlir_difftest.reference import semantics  # noqa: F401 (fills the registry)
from mlir_difftest.reference.errors import Unsupported
from mlir_difftest.reference.ir import op_info
from mlir_difftest.reference.ir.editing import drop_dead_ops
from mlir_difftest.reference.ir.op_info import Effects, OpInfo, register_op_info
from mlir_difftest.reference.ir.ops import collect_functions, get_edges, make_signature
from mlir_difftest.reference.rewrites.registry import REWRITES

from .generic_ir import (
    format_binary,
    format_function,
    format_op,
    format_terminator,
    list_op_names,
    parse_lines,
    parse_op,
)

CALL = format_op("%c = func.call %a", "(i32) -> i32", "callee = @g")


def format_region_op(inner):
    body = [inner, format_terminator("scf.yield", "%a: i32")]
    return format_op("%r = scf.execute_region", "() -> i32", regions=[body])


@pytest.mark.parametrize(
    ("name", "effects", "is_terminator"),
    [
        ("arith.addi", Effects.NONE, False),
        ("scf.condition", Effects.NONE, True),
        ("shard.all_reduce", Effects.READ, False),
        ("mesh.send", Effects.WRITE, False),
        ("vector.print", Effects.WRITE, False),
        ("func.call", Effects.WRITE, False),
        ("cf.br", Effects.WRITE, False),
        ("memref.load", Effects.READ, False),
        ("llvm.fence", Effects.WRITE, False),
        ("unknown.op", Effects.WRITE, False),
        ("unknown.yield", Effects.WRITE, True),
        ("util.return", Effects.WRITE, True),
    ],
)
def test_op_properties(name, effects, is_terminator):
    info = make_signature(name).info
    assert (info.effects, info.is_terminator) == (effects, is_terminator)


def test_a_registration_reaches_ops_that_are_already_parsed(monkeypatch):
    monkeypatch.setattr(op_info, "_REGISTERED", dict(op_info._REGISTERED))
    text = format_function("%a: i32", [format_op("%r = plugin.pure %a", "(i32) -> i32")])
    module = parse_lines(text.replace("func.func", "plugin.func"))
    assert list_op_names(drop_dead_ops(collect_functions(module)["f"])) == ["plugin.pure"]
    register_op_info("plugin.*", OpInfo(effects=Effects.NONE))
    register_op_info("plugin.func", OpInfo(is_function=True))
    assert list_op_names(drop_dead_ops(collect_functions(module)["f"])) == []
    with pytest.raises(ValueError, match=r"plugin\.func"):
        register_op_info("plugin.func", OpInfo())


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        (format_binary("%r = arith.addi %a %a"), False),
        (format_op("%r = shard.process_linear_index", "() -> index"), False),
        (format_region_op(format_binary("%s = arith.addi %a %a")), False),
        (format_region_op(CALL), True),
        (CALL, True),
        (format_op("%r = unknown.op", "() -> i32"), True),
        (format_region_op(format_op("linalg.copy %m", "(memref<2xi32>) -> ()")), True),
    ],
)
def test_an_unused_op_is_kept_if_it_has_effects(text, is_kept):
    function = parse_op(format_function("%a: i32, %m: memref<2xi32>", [text]))
    assert bool(list_op_names(drop_dead_ops(function))) == is_kept
    assert list_op_names(drop_dead_ops(function, must_keep=lambda op: False)) == []


def test_the_reference_canonicalize_keeps_an_unused_call():
    lines = [
        CALL,
        format_op("%b = vector.broadcast %a", "(i32) -> vector<4xi32>"),
        format_op("%s = vector.shape_cast %b", "(vector<4xi32>) -> vector<2x2xi32>"),
    ]
    module = parse_lines(format_function("%a: i32", lines, "%s: vector<2x2xi32>"))
    output = REWRITES["canonicalize"].run(module, "")
    assert list_op_names(output) == ["func.call", "vector.broadcast"]


@pytest.mark.parametrize(
    ("name", "properties", "expected"),
    [
        ("cf.br", "", ["abcd"]),
        ("cf.cond_br", "operandSegmentSizes = array<i32: 1, 0, 3>", ["", "bcd"]),
        (
            "cf.switch",
            "case_operand_segments = array<i32: 2, 0>, operandSegmentSizes = array<i32: 1, 1, 2>",
            ["b", "cd", ""],
        ),
    ],
)
def test_successor_operands(name, properties, expected):
    labels = [f"^bb{index}" for index in range(len(expected))]
    type_, successors = "(i1, i1, i1, i1) -> ()", f"[{', '.join(labels)}]"
    op = parse_op(format_op(f"{name} %a %b %c %d", type_, properties, successors=successors))
    assert get_edges(op, "abcd") == list(zip(labels, expected, strict=True))


def test_an_unknown_branch_is_unsupported():
    with pytest.raises(Unsupported):
        get_edges(parse_op(format_op("unknown.br", "() -> ()", successors="[^bb1]")), [])
