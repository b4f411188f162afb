"""Each exemption holds for its own pass only, and hides no other wrong result."""

import numpy as np
import pytest

from mlir_difftest.fuzz.oracle.exemptions import registry
from mlir_difftest.fuzz.oracle.exemptions.registry import Exemption, register_exemption
from mlir_difftest.fuzz.oracle.stages import MissingSnapshots, PipelineCheck, check_without_pipeline
from mlir_difftest.reference.ir.pipeline import INTERPRETER, ON_FUNCTIONS, Pass
from mlir_difftest.reference.reasons import Reason
from mlir_difftest.reference.values.value import Value

from .generic_ir import parse_lines
from .short_form import expand_function


def format_pair(arguments, source_lines, target_lines):
    """Return a source, a target and a faulty target, all of which return `%r` and an integer."""

    def format_variant(lines, integer_op):
        last_lines = f"%other = {integer_op} %k %k : i8", "func.return %r %other"
        return expand_function(arguments | {"%k": "i8"}, *lines, *last_lines)

    return (
        format_variant(source_lines, "arith.addi"),
        format_variant(target_lines, "arith.addi"),
        format_variant(target_lines, "arith.muli"),
    )


def format_loop(body_lines, result_type, initial_value):
    """Return the lines of a loop of `%n & 3` iterations that yields `%next` from `%carried`."""
    text = "\n".join(
        [
            f'%r = "scf.for"(%c0, %count, %c1, {initial_value}) ({{',
            f"^bb0(%i: index, %carried: {result_type}):",
            *body_lines,
            f'"scf.yield"(%next) : ({result_type}) -> ()',
            f"}}) : (index, index, index, {result_type}) -> {result_type}",
        ]
    )
    return [
        *(f"%c{n} = arith.constant {{value = {n} : index}} : index" for n in (0, 1, 3)),
        "%count = arith.andi %n %c3 : index",
        (text, {"%r": result_type}),
    ]


FLOATS = {"%a": "f32", "%b": "f32", "%c": "f32"}
UNFUSED_FMA = format_pair(
    FLOATS,
    ["%r = math.fma %a %b %c : f32"],
    ["%p = arith.mulf %a %b : f32", "%r = arith.addf %p %c : f32"],
)
REASSOCIATED = format_pair(
    FLOATS,
    ["%p = arith.addf %a %b : f32", "%r = arith.addf %p %c : f32"],
    ["%p = arith.addf %b %c : f32", "%r = arith.addf %a %p : f32"],
)
POLYNOMIAL = format_pair(FLOATS, ["%r = math.sin %a : f32"], ["%r = arith.mulf %a %a : f32"])
NARROW_INDEX = format_pair(
    {"%a": "i64"},
    ["%r = arith.index_cast %a : index"],
    ["%low = arith.trunci %a : i32", "%r = arith.index_cast %low : index"],
)
NARROW_TOSA = format_pair(
    {"%a": "tensor<4xi64>"},
    ["%r = tosa.bitwise_not %a : tensor<4xi64>"],
    [
        "%low = tosa.cast %a : tensor<4xi32>",
        "%not = tosa.bitwise_not %low : tensor<4xi32>",
        "%r = tosa.cast %not : tensor<4xi64>",
    ],
)
EXTRACT = '%e = "tensor.extract"(%t, %j) : (tensor<2xi8>, index) -> i8'
ACCUMULATE = '%next = "arith.addi"(%carried, %e) : (i8, i8) -> i8'
HOISTED_ACCESS = format_pair(
    {"%t": "tensor<2xi8>", "%j": "index", "%n": "index"},
    format_loop([EXTRACT, ACCUMULATE], "i8", "%k"),
    [(EXTRACT, {}), *format_loop([ACCUMULATE], "i8", "%k")],
)


def format_gather(offset):
    """Return the lines that prepare a gather of the element at `offset` in the flattened `%t`."""
    return [
        "%c0 = arith.constant {value = 0 : index} : index",
        "%c1 = arith.constant {value = 1 : index} : index",
        f"%j = arith.constant {{value = {offset} : index}} : index",
        "%offsets = vector.broadcast %j : vector<1xindex>",
        "%mask = arith.constant {value = dense<true> : vector<1xi1>} : vector<1xi1>",
        "%fallback = vector.broadcast %k : vector<1xi8>",
    ]


def format_lowered_gather(offset, lowered_index):
    return format_pair(
        {"%t": "tensor<2x2xi8>"},
        [
            *format_gather(offset),
            "%r = vector.gather %t %c0 %c0 %offsets %mask %fallback : vector<1xi8>",
        ],
        [
            *format_gather(offset),
            f"%e = tensor.extract %t {lowered_index} : i8",
            "%r = vector.broadcast %e : vector<1xi8>",
        ],
    )


def check_passes(passes, *modules):
    """Check `@f` through `passes`, given the module before and after each one."""
    *snapshots, output = [parse_lines(text) for text in modules]
    return PipelineCheck(passes, dict(enumerate(snapshots)), output, "f", True).run()


@pytest.mark.parametrize(
    ("exempt_pass", "modules", "expected_kind"),
    [
        (Pass("math-expand-ops"), UNFUSED_FMA, "ok"),
        (Pass("composite-fixed-point-pass", "pipeline=math-expand-ops"), UNFUSED_FMA, "ok"),
        (Pass("affine-parallelize", "parallel-reductions"), REASSOCIATED, "ok"),
        (Pass("test-math-polynomial-approximation"), POLYNOMIAL, "inconclusive"),
        (Pass("arith-emulate-wide-int"), NARROW_INDEX, "inconclusive"),
        (Pass("tosa-narrow-i64-to-i32"), NARROW_TOSA, "inconclusive"),
        (Pass("loop-invariant-code-motion"), HOISTED_ACCESS, "inconclusive"),
    ],
    ids=lambda value: value.name if isinstance(value, Pass) else "",
)
def test_exemption_covers_only_its_pass_and_its_result(exempt_pass, modules, expected_kind):
    source, target, faulty_target = modules
    assert check_passes([exempt_pass], source, target).kind == expected_kind
    assert check_passes([Pass("cse")], source, target).kind == "miscompile"
    remaining = check_passes([exempt_pass], source, faulty_target)
    assert (remaining.code, remaining.counterexample.result) == (Reason.WRONG_VALUE, 1)


@pytest.mark.parametrize(
    ("strict_pass", "modules"),
    [
        (Pass("affine-parallelize"), REASSOCIATED),
        (Pass("affine-parallelize", "parallel-reductions=false"), REASSOCIATED),
        (Pass("arith-emulate-wide-int", "widest-int-supported=16"), NARROW_INDEX),
        (Pass("math-expand-ops"), POLYNOMIAL),
        (Pass("tosa-narrow-f64-to-f32"), NARROW_TOSA),
        (Pass("test-vector-gather-lowering"), format_lowered_gather(1, "%c0 %c0")),
    ],
    ids=lambda value: value.name if isinstance(value, Pass) else "",
)
def test_exemption_does_not_apply_outside_its_condition(strict_pass, modules):
    assert check_passes([strict_pass], *modules[:2]).kind == "miscompile"


@pytest.mark.parametrize(
    ("script_op", "expected_code"),
    [
        ('"transform.apply_patterns.vector.lower_gather"()', Reason.EXEMPTED),
        (
            '"transform.apply_registered_pass"() <{pass_name = "test-vector-gather-lowering"}>',
            Reason.EXEMPTED,
        ),
        ('"transform.apply_cse"()', Reason.OUT_OF_BOUNDS),
    ],
)
def test_transform_op_gets_its_exemption(script_op, expected_code):
    source, target, _ = format_lowered_gather(3, "%c0 %j")
    with_script = f"{target}\n{script_op} : () -> ()"
    assert check_passes([Pass(INTERPRETER)], source, with_script).code is expected_code


def test_lossy_pass_does_not_exempt_another_stage():
    source, target, faulty_target = POLYNOMIAL
    lossy, strict = Pass("test-math-polynomial-approximation"), Pass("cse")
    assert check_passes([lossy, strict], source, target, target).code is Reason.EXEMPTED
    assert check_passes([strict, lossy], source, target, target).kind == "miscompile"
    assert check_passes([lossy, strict], source, target, faulty_target).kind == "miscompile"


def test_intermediate_ir_is_requested_only_around_an_exempt_pass_that_may_have_failed():
    source, target, _ = map(parse_lines, UNFUSED_FMA)
    passes = [Pass("cse"), Pass("cse"), Pass("math-expand-ops"), Pass("cse")]
    assert PipelineCheck(passes, {0: source}, source, "f").run().kind == "ok"
    assert PipelineCheck(passes[:2], {0: source}, target, "f", True).run().kind == "miscompile"
    with pytest.raises(MissingSnapshots) as error:
        PipelineCheck(passes, {0: source}, target, "f", True).run()
    assert error.value.pass_counts == [2, 3]


def format_identity(name="f", visibility="public", is_specialized=False):
    lines = ["%r = arith.constant {value = 1 : i8} : i8", "func.return %r"]
    body = lines if is_specialized else ["func.return %a"]
    return expand_function({"%a": "i8"}, *body, name=name, visibility=visibility)


CALLER = expand_function(
    {},
    "%one = arith.constant {value = 1 : i8} : i8",
    "%r = func.call %one {callee = @f} : i8",
    "func.return %r",
    name="main",
)


@pytest.mark.parametrize(
    ("pass_", "visibility", "caller", "expected_kind"),
    [
        (Pass("sccp"), "private", CALLER, "inconclusive"),
        (Pass("sccp"), "private", "", "miscompile"),
        (Pass("sccp"), "public", CALLER, "miscompile"),
        (Pass("sccp", anchor=ON_FUNCTIONS), "private", CALLER, "miscompile"),
        (Pass("inline"), "private", CALLER, "miscompile"),
        (Pass("remove-dead-values"), "private", "", "inconclusive"),
        (None, "private", CALLER, "inconclusive"),
        (None, "private", "", "miscompile"),
    ],
)
def test_specialization_needs_a_private_callee(pass_, visibility, caller, expected_kind):
    source, target = (
        f"{format_identity('f', visibility, is_specialized)}\n{caller}".strip()
        for is_specialized in (False, True)
    )
    if pass_ is None:
        verdict = check_without_pipeline(parse_lines(source), parse_lines(target), "f")
    else:
        verdict = check_passes([pass_], source, target)
    assert verdict.kind == expected_kind


DUPLICATE, DISTINCT = format_identity("g"), format_identity("g", is_specialized=True)


@pytest.mark.parametrize(
    ("pass_name", "other_function", "target", "expected_code"),
    [
        ("duplicate-function-elimination", DUPLICATE, DUPLICATE, Reason.EXEMPTED),
        ("duplicate-function-elimination", DISTINCT, DISTINCT, Reason.MISSING_SYMBOL),
        ("symbol-dce", DUPLICATE, DUPLICATE, Reason.MISSING_SYMBOL),
        ("test-symbol-rauw", DUPLICATE, DUPLICATE, Reason.EXEMPTED),
        ("symbol-privatize", DUPLICATE, format_identity("f", "private"), Reason.NONE),
        ("symbol-privatize", DUPLICATE, format_identity("f", "private", True), Reason.WRONG_VALUE),
        ("symbol-privatize", DUPLICATE, DUPLICATE, Reason.MISSING_SYMBOL),
    ],
    ids=lambda value: value if isinstance(value, str) and "(" not in value else "",
)
def test_public_function_may_vanish_only_by_design(
    pass_name, other_function, target, expected_code
):
    source = f"{format_identity()}\n{other_function}"
    assert check_passes([Pass(pass_name)], source, target).code is expected_code


def test_plugin_registers_an_exemption_that_edits_inputs(monkeypatch):
    monkeypatch.setattr(registry, "_RULES", {})

    @register_exemption("assume-nonnegative")
    def exempt_negative_inputs(stage, verdict):
        return Exemption("negative", edit_input=lambda value, _: Value(np.maximum(value.data, 0)))

    source, target, faulty_target = format_pair(
        {"%a": "i8"}, ["%r = arith.extsi %a : i16"], ["%r = arith.extui %a : i16"]
    )
    assert check_passes([Pass("assume-nonnegative")], source, target).reason == "negative"
    assert check_passes([Pass("assume-nonnegative")], source, faulty_target).kind == "miscompile"
