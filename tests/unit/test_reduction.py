"""The reducer's exact minima under predicates on the text, and its individual edits."""

import pytest

from mlir_difftest.fuzz.reduce import registry, simplify
from mlir_difftest.fuzz.reduce.cost import compute_cost
from mlir_difftest.fuzz.reduce.dialects import arith, linalg, shard, transform, vector
from mlir_difftest.fuzz.reduce.driver import Reducer
from mlir_difftest.fuzz.reduce.options import generate_option_removals
from mlir_difftest.reference.errors import Unsupported
from mlir_difftest.reference.ir.ops import collect_functions
from mlir_difftest.reference.ir.pipeline import Pass, Pipeline
from mlir_difftest.reference.ir.printer import print_op
from mlir_difftest.reference.ir.program import Program

from .generic_ir import (
    format_binary,
    format_constant,
    format_function,
    format_op,
    format_terminator,
    list_op_names,
    parse_lines,
)

CHAIN = format_function(
    "%a: i32, %b: i32",
    [format_binary(f"%{i} = arith.addi {f'%{i - 1}' if i else '%a'} %b") for i in range(9)]
    + [format_binary("%m = arith.muli %8 %4"), format_binary("%x = arith.xori %m %a")],
    "%x: i32, %3: i32",
)
CALLER = format_function(
    "%a: i32", [format_op("%r = func.call %a", "(i32) -> i32", "callee = @g")], "%r: i32"
)
CALLEE = format_function(
    "%a: i32",
    [format_binary("%s = arith.addi %a %a"), format_binary("%m = arith.muli %s %s")],
    "%m: i32",
    name="g",
)
LOOP_BODY = [
    "^bb0(%i: index, %x: i32, %y: i32):",
    format_binary("%m = arith.muli %y %y"),
    format_terminator("scf.yield", "%x: i32, %m: i32"),
]
LOOP_TYPE = "(index, index, index, i32, i32) -> (i32, i32)"
LOOP = format_function(
    "%a: i32, %n: index",
    [format_op("%r:2 = scf.for %n %n %n %a %a", LOOP_TYPE, regions=[LOOP_BODY])],
    "%r#1: i32",
)
WHILE_REGIONS = [
    ["^bb0(%x: i32):", format_terminator("scf.condition", "%c: i1, %x: i32")],
    ["^bb0(%y: i32):", format_terminator("scf.yield", "%y: i32")],
]
WHILE = format_function(
    "%a: i32, %c: i1",
    [format_op("%r = scf.while %a", "(i32) -> i32", regions=WHILE_REGIONS)],
    "%r: i32",
)
BRANCHES = format_function(
    "%a: i32, %c: i1",
    [
        format_op(
            "cf.cond_br %c %a %a",
            "(i1, i32, i32) -> ()",
            "operandSegmentSizes = array<i32: 1, 1, 1>",
            successors="[^bb1, ^bb2]",
        ),
        "^bb1(%x: i32):",
        format_binary("%m = arith.muli %x %x"),
        format_op("cf.br %m", "(i32) -> ()", successors="[^bb2]"),
        "^bb2(%y: i32):",
    ],
    "%y: i32",
)
UNREACHABLE = CALLEE.replace('"func.return"(%m) : (i32)', '"ub.unreachable"() : ()')
CONSTANTS = format_function(
    "",
    [
        format_constant("%a", 3),
        format_binary("%s = arith.addi %a %a"),
        format_binary("%m = arith.muli %s %s"),
    ],
    "%m: i32",
)


def format_generic(input_map="d0, d1", input_type="tensor<4x3xi32>", second_operand="%y"):
    maps = ", ".join(f"affine_map<(d0, d1) -> ({results})>" for results in (input_map, "d0"))
    properties = (
        f"indexing_maps = [{maps}], "
        "iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], "
        "operandSegmentSizes = array<i32: 1, 1>"
    )
    body = [
        "^bb0(%x: i32, %y: i32):",
        format_binary(f"%s = arith.maxsi %x {second_operand}"),
        format_terminator("linalg.yield", "%s: i32"),
    ]
    type_ = f"({input_type}, tensor<4xi32>) -> tensor<4xi32>"
    generic = format_op("%r = linalg.generic %a %b", type_, properties, [body])
    return format_function(f"%a: {input_type}, %b: tensor<4xi32>", [generic], "%r: tensor<4xi32>")


def format_script(*lines):
    body = ["^bb0(%root: !h):", *lines, format_terminator("transform.yield")]
    return format_op("transform.named_sequence", "() -> ()", 'sym_name = "main"', [body])


def format_sharded(grid_shape="2, 3", split_axes="[[1], [0]]", grid="g"):
    properties = (
        f"grid = @{grid}, operandSegmentSizes = array<i32: 0, 0>, "
        f"split_axes = #shard<axisarray{split_axes}>"
    )
    type_ = "tensor<6x6xi32>"
    lines = [
        format_op("%s = shard.sharding", "() -> !shard.sharding", properties),
        format_op("%r = shard.shard %a %s", f"({type_}, !shard.sharding) -> {type_}"),
    ]
    grid_op = format_op(
        "shard.grid", "() -> ()", f'shape = array<i64: {grid_shape}>, sym_name = "g"'
    )
    return grid_op + "\n" + format_function(f"%a: {type_}", lines, f"%r: {type_}")


def make_reducer(text, *required, function="", **options):
    """A reducer whose predicate is that the text contains each of `required`."""

    def find_first_match(programs, may_be_invalid):
        texts = enumerate(program.text() for program in programs)
        return next((index for index, text in texts if all(r in text for r in required)), None)

    return Reducer(Program(parse_lines(text), function), find_first_match, **options)


@pytest.mark.parametrize(
    ("text", "required", "expected_ops", "expected_type"),
    [
        (CHAIN, ["muli"], ["arith.muli"], "(i32, i32) -> i32"),
        (CHAIN, ["muli", "xori"], ["arith.muli", "arith.xori"], "(i32, i32, i32) -> i32"),
        (f"{CALLER}\n{CALLEE}", ["muli"], ["arith.muli"], "(i32) -> i32"),
        (LOOP, ["muli"], ["arith.muli"], "(i32) -> i32"),
        (LOOP, ["muli", "scf.for"], ["scf.for", "arith.muli", "scf.yield"], "(i32, index) -> i32"),
        (WHILE, ["scf.while"], ["scf.while", "scf.condition", "scf.yield"], "(i1) -> ()"),
        (BRANCHES, ["muli"], ["arith.muli"], "(i32) -> i32"),
        (BRANCHES, ["cond_br"], ["cf.cond_br", "cf.br"], "(i1) -> ()"),
        (UNREACHABLE, ["unreachable"], ["ub.unreachable"], "(i32) -> (i32)"),
        (CONSTANTS, ["muli", "constant"], ["arith.constant", "arith.muli"], "() -> i32"),
    ],
)
def test_the_exact_minimum(text, required, expected_ops, expected_type):
    module = make_reducer(text, *required).shrink().module
    (function,) = collect_functions(module).values()
    assert list_op_names(module) == expected_ops
    assert function.sig.texts["function_type"] == expected_type


def test_a_callee_loses_the_values_that_its_calls_do_not_need():
    module = make_reducer(f"{CALLER}\n{CALLEE}", "func.call", 'sym_name = "g"').shrink().module
    assert list_op_names(module) == ["func.call"]
    assert collect_functions(module)["g"].sig.texts["function_type"] == "() -> ()"


def test_the_function_under_test_leaves_its_nested_module():
    nested = format_op("builtin.module", "() -> ()", 'sym_name = "m"', [[CALLEE]])
    assert make_reducer(f"{CHAIN}\n{nested}", "muli", function="m::g").shrink().function == "g"


def test_nothing_is_tried_after_the_deadline():
    reducer = make_reducer(CHAIN, "muli", deadline=0)
    original = reducer.program
    assert reducer.shrink() is reducer.simplify() is original


def test_only_unsupported_ends_a_pass_silently(monkeypatch):
    def install_failing_pass(error):
        def raise_error(module):
            raise error

        monkeypatch.setitem(registry.PASSES, registry.Scope.MODULE, [raise_error])

    install_failing_pass(Unsupported("cannot edit"))
    assert list_op_names(make_reducer(CHAIN, "muli").shrink().module) == ["arith.muli"]
    install_failing_pass(TypeError())
    with pytest.raises(TypeError):
        make_reducer(CHAIN, "muli").shrink()


@pytest.mark.parametrize(
    ("type_", "required", "expected"),
    [
        ("vector<7x[8]xi64>", "addi", "i32"),
        ("vector<7x[8]xi64>", "]x", "vector<[1]xi32>"),
        ('tensor<?x5xf16, "e">', '"e"', 'tensor<f32, "e">'),
        ('tensor<?x5xf16, "e">', "f16", "f16"),
    ],
)
def test_types_are_simplified(type_, required, expected):
    op = format_op("%r = test.addi %a", f"({type_}) -> {type_}")
    header = f'"func.func"() <{{function_type = ({type_}) -> {type_}, sym_name = "f"}}> ({{'
    lines = f"^bb0(%a: {type_}):", op, format_op("func.return %r", f"({type_}) -> ()")
    reducer = make_reducer("\n".join([header, *lines, "}) : () -> ()"]), "test.addi", required)
    assert collect_functions(reducer.simplify().module)["f"].body.ops[0].sig.out.text == expected


@pytest.mark.parametrize(
    ("generate_edits", "text", "expected"),
    [
        (
            arith.generate_edits,
            format_binary("%r = arith.addi %a %a", "i32", "overflowFlags = #arith.overflow<nsw>"),
            "#arith.overflow<none>",
        ),
        (arith.generate_edits, format_constant("%r", "dense<[7, 8]>", "vector<2xi8>"), "dense<8>"),
        (arith.generate_edits, format_constant("%r", "dense<[7, 8]>", "vector<2xi8>"), "[1, 2]"),
        (
            simplify.generate_type_edits,
            format_constant("%r", "dense<[7, 8, 9]>", "vector<3xi8>"),
            "dense<[7, 8]> : vector<2xi8>",
        ),
        (simplify.generate_attribute_edits, '"a.b"() {a.c, d} : () -> ()', "{a.c} :"),
        (vector.generate_edits, format_op("a.b", "() -> ()", "kind = #vector.kind<or>"), "<add>"),
        (linalg.generate_edits, format_generic(), "arith.addi"),
        (transform.generate_edits, format_op("transform.x", "() -> ()", "a, b = 1"), "<{b = 1}>"),
        (shard.generate_edits, format_sharded(), "array<i64: 2, 2>"),
        (shard.generate_edits, format_sharded(), "axisarray[[0]]"),
    ],
)
def test_an_edit_gives_the_expected_text(generate_edits, text, expected):
    module = parse_lines(text)
    assert expected not in print_op(module)
    assert any(expected in print_op(edit(module)) for edit in generate_edits(module))


def test_constants_are_folded():
    candidates = arith.fold_constants(collect_functions(parse_lines(CONSTANTS))["f"])
    assert [c.body.ops[0].sig.attrs["value"] for c in candidates] == [6, 36]


def test_consecutive_conversions_are_merged():
    lines = [
        format_op("%w = arith.extsi %a", "(i8) -> i64"),
        format_op("%r = arith.trunci %w", "(i64) -> i32"),
    ]
    function = collect_functions(parse_lines(format_function("%a: i8", lines, "%r: i32")))["f"]
    merged = [candidate.body.ops[0] for candidate in arith.merge_conversions(function)]
    assert [op.name for op in merged] == ["arith.trunci", "arith.extsi"]
    assert {(op.sig.ins[0].text, op.sig.out.text) for op in merged} == {("i8", "i32")}


@pytest.mark.parametrize(
    ("text", "penalty"),
    [
        (format_generic(), 0),
        (format_generic(second_operand="%x"), 1),
        (format_generic(input_map="?"), 1),
        (format_sharded(), 0),
        (format_sharded(split_axes="[[0], [0]]"), 1),
        (format_sharded(grid="undefined"), 2),
    ],
)
def test_penalties(text, penalty):
    assert compute_cost(parse_lines(text)).penalty == penalty


def test_a_generic_gets_a_projected_input():
    function = collect_functions(parse_lines(format_generic("d0 * 2, 1", "tensor<8x2xi32>")))["f"]
    (candidate,) = linalg.simplify_indexing_maps(function)
    assert [type_.text for type_ in candidate.body.ops[0].sig.ins] == ["tensor<4xi32>"] * 2


def test_a_script_follows_the_loop_that_its_payload_loses():
    properties = (
        "interchange = array<i64: 1, 0>, scalable_sizes = array<i1: true, false>, "
        "static_sizes = array<i64: 2, 3>"
    )
    tiling = format_op(
        "%t:3 = transform.structured.tile_using_for %root", "(!h) -> (!h, !h, !h)", properties
    )
    candidate = next(linalg.drop_loops(parse_lines(format_generic(), format_script(tiling))))
    function, script = candidate.body.ops
    assert [type_.text for type_ in function.body.ops[0].sig.ins] == [
        "tensor<3xi32>",
        "tensor<i32>",
    ]
    assert len(script.body.ops[0].results) == 2
    assert script.body.ops[0].sig.texts == {
        "interchange": "array<i64: 0>",
        "scalable_sizes": "array<i1: false>",
        "static_sizes": "array<i64: 3>",
    }


def test_a_script_loses_its_unneeded_ops():
    script = format_script(
        format_op("%m = transform.structured.match %root", "(!h) -> !h"),
        format_op("%g = transform.structured.generalize %m", "(!h) -> !h"),
        format_op("transform.structured.vectorize %g", "(!h) -> ()"),
    )
    module = make_reducer(script, "vectorize").shrink().module
    assert [op.name for op in module.body.ops[0].body.ops[:-1]] == [
        "transform.structured.vectorize"
    ]


def test_each_option_and_global_flag_can_be_removed():
    pipeline = Pipeline((Pass("p", "a={1 2} b"),), ("--flag",))
    assert [edit(pipeline).flags() for edit in generate_option_removals(pipeline)] == [
        ["--p=b", "--flag"],
        ["--p=a={1 2}", "--flag"],
        ["--p=a={1 2} b"],
    ]
