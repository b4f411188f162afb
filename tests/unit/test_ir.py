"""Parsing, printing and editing of the generic form."""

import pickle

import pytest

from mlir_difftest.reference.errors import ParseError, UsageError
from mlir_difftest.reference.ir import affine, editing
from mlir_difftest.reference.ir.attributes import DECODED, TYPES
from mlir_difftest.reference.ir.ops import collect_functions, count_ops
from mlir_difftest.reference.ir.parser import parse_module
from mlir_difftest.reference.ir.pipeline import Pipeline, parse_pipeline_text
from mlir_difftest.reference.ir.printer import print_ops
from mlir_difftest.reference.ir.scanning import Memo, split_commas
from mlir_difftest.reference.ir.types import DYNAMIC, F32, I32, VSCALE

from .generic_ir import (
    format_binary,
    format_function,
    format_op,
    format_terminator,
    list_op_names,
    parse_lines,
    parse_op,
)

THEN = [format_binary("%t = arith.muli %s %s"), format_terminator("scf.yield", "%t: i32")]
ELSE = [format_terminator("scf.yield", "%a: i32")]
FUNCTION = format_function(
    "%a: i32, %c: i1",
    [
        format_binary("%s = arith.addi %a %a"),
        format_op("%n0 = scf.if %c", "(i1) -> i32", regions=[THEN, ELSE]),
    ],
    "%n0: i32",
)


@pytest.mark.parametrize(
    ("text", "kind", "shape", "element"),
    [
        ("ui8", "int", (), "ui8"),
        ("vector<2x[4]xf16>", "vector", (2, 4 * VSCALE), "f16"),
        ("tensor<?x3xindex>", "tensor", (DYNAMIC, 3), "index"),
        ("tensor<*xi8>", "tensor", (DYNAMIC,), "i8"),
        ('tensor<2xf32, "layout">', "tensor", (2,), "f32"),
        ("tensor<2x!quant.uniform<u8:f32, 0.5>>", "tensor", (2,), "ui8"),
        ("tensor<*xcomplex<i32>>", "opaque", (), "tensor<*xcomplex<i32>>"),
        ("tensor<2xcomplex<f32>>", "tensor", (2,), "complex<f32>"),
        ("vector<2x!llvm.ptr<1>>", "vector", (2,), "!llvm.ptr<1>"),
        ("memref<2xi32>", "opaque", (), "memref<2xi32>"),
    ],
)
def test_types_parse_and_survive_pickling(text, kind, shape, element):
    type_ = TYPES[text]
    assert (type_.text, type_.kind, type_.shape, type_.element.text) == (text, kind, shape, element)
    assert pickle.loads(pickle.dumps(type_)) is type_


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", True),
        ("false", False),
        ("-3 : i64", -3),
        ("1.5 : f32", 1.5),
        ('"a, b"', "a, b"),
        ('@"a b"', "a b"),
        ("array<i1: true, false>", (1, 0)),
        ("array<i64>", ()),
        ("[1, [#vector.kind<add>, #vector<kind mul>]]", (1, ("add", "mul"))),
        ("(i32) -> (f32, i32)", ((I32,), (F32, I32))),
    ],
)
def test_attributes_decode(text, expected):
    assert DECODED[text] == expected


@pytest.mark.parametrize("text", ["dense<1> : tensor<i32>", "array<f32: 1.5>", "{a}"])
def test_an_unknown_attribute_is_a_parse_error(text):
    with pytest.raises(ParseError):
        DECODED[text]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [("d0 - s0 * 2", -13), ("d0 floordiv 2", -4), ("d0 ceildiv 2", -3), ("-(d0 + 1) mod 4", 2)],
)
def test_affine_expressions_evaluate_and_print(expression, expected):
    affine_map = DECODED[f"affine_map<(d0)[s0] -> ({expression})>"]
    assert affine.evaluate_expr(affine_map.results[0], [-7], [3]) == expected
    assert DECODED[str(affine_map)] == affine_map


@pytest.mark.parametrize(
    "text",
    [
        FUNCTION,
        '%0:2 = "a.b"(%x#1) <{p = {q = 1}}> {r = "}>"} : (!a.t<(i1) -> i1>) -> (i1, i1)',
        '"a.b"() ({\n^bb0:\n"cf.br"()[^bb1] : () -> ()\n^bb1(%x: !a.t<1, 2>):\n}, {\n}) : () -> ()',
    ],
)
def test_printing_reproduces_the_parsed_text(text):
    assert print_ops([parse_op(text)]) == text + "\n"


@pytest.mark.parametrize(
    "text",
    [
        "func.func @f()",
        '"a.b"() ({',
        '"a.b"() -> i1',
        '"a.b"()',
        "}) : () -> ()",
        '"a"() ({\n' * 101,
    ],
)
def test_malformed_text_is_a_parse_error(text):
    with pytest.raises(ParseError):
        parse_module(text)


def test_functions_are_found_in_nested_modules():
    declaration = '"func.func"() <{sym_name = "d"}> ({\n}) : () -> ()'
    nested = format_op("builtin.module", "() -> ()", 'sym_name = "m"', [[FUNCTION]])
    other_dialect = format_function("", [], name="u").replace("func.", "util.")
    assert list(collect_functions(parse_lines(FUNCTION, declaration, nested, other_dialect))) == [
        "f",
        "m::f",
        "u",
    ]
    assert count_ops(parse_op(FUNCTION)) == 3


def test_edits_reach_nested_ops_and_leave_the_original_unchanged():
    function = parse_op(FUNCTION)
    substituted = editing.substitute_operands(function, {"%s": "%a"})
    assert list_op_names(editing.drop_dead_ops(substituted))[:2] == ["scf.if", "arith.muli"]
    product = editing.collect_definitions(function)["%t"]
    assert "arith.muli" not in list_op_names(editing.replace_op(function, product, []))
    assert print_ops([function]) == FUNCTION + "\n"


def test_renaming_values_preserves_the_canonical_form():
    function = parse_op(FUNCTION)
    renamed = editing.rename_values(function, lambda name: name + "0")
    assert editing.compute_canonical_key(renamed) == editing.compute_canonical_key(function)
    assert editing.compute_canonical_key(
        editing.substitute_operands(function, {"%s": "%a"})
    ) != editing.compute_canonical_key(function)
    assert next(editing.generate_fresh_names(function)) == "%n1"


def test_signature_edits_keep_discardable_attributes_apart():
    sig = parse_op('"a.b"() <{p = 1, q = 2}> {r = 3} : () -> ()').sig.replace_attributes(
        p=None, r="4", a=""
    )
    assert (sig.properties, sig.discardable) == ("a, q = 2", "r = 4")


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("builtin.module(cse,a{x=1,2})", ["--cse", "--a=x=1,2"]),
        ("any(func.func(a),func.func(b),c)", ["--pass-pipeline=builtin.module(func.func(a,b),c)"]),
    ],
)
def test_pipelines_become_flags(text, flags):
    assert Pipeline(tuple(parse_pipeline_text(text))).flags() == flags


@pytest.mark.parametrize("text", ["cse", "builtin.module(a{)", "builtin.module(cse", "any(a,,b)"])
def test_a_malformed_pipeline_is_a_usage_error(text):
    with pytest.raises(UsageError):
        parse_pipeline_text(text)


def test_commas_inside_brackets_and_strings_do_not_split():
    items = ['"a,\\"b"', "(c, d) -> e<f, g>", "(d0 >= 0)"]
    assert split_commas(", ".join(items)) == items


def test_a_full_memo_is_cleared():
    memo = Memo(str, limit=2)
    assert [memo[number] for number in range(3)] == ["0", "1", "2"]
    memo.remember(3, "3")
    memo.remember(4, "4")
    assert memo == {4: "4"}
