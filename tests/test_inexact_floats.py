"""Permitted rounding is never a miscompile, and a wrong computation behind it always is."""

import pytest

from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.reference.errors import InternalError
from mlir_difftest.reference.interpreter.core import Interpreter
from mlir_difftest.reference.interpreter.relaxations import Relaxation
from mlir_difftest.reference.reasons import Reason
from mlir_difftest.reference.refinement.checker import check_refinement

from .support import verdict


def build_function(type_, body):
    """Statements are separated by semicolons, and `type_` is the default type of each."""
    lines = [line if " : " in line else f"{line} : {type_}" for line in body.split(";")]
    arguments = ", ".join(f"%{name}: {type_}" for name in "xyz")
    return f"func.func @f({arguments}) -> {type_} {{\n{'\n'.join(lines)}\nreturn %r : {type_}\n}}"


def scale_exp(factor):
    return f"%k = arith.constant {factor}; %e = math.exp %x; %r = arith.mulf %e, %k"


def branch_on_exp(then_value, else_value):
    return (
        "%e = math.exp %x; %c = arith.cmpf olt, %e, %y;"
        f"%r = scf.if %c -> f32 {{ scf.yield {then_value} : f32 }} else {{ scf.yield {else_value} : f32 }}"
    )


def add_three(first, second, third, flags=""):
    return f"%s = arith.addf {first}, {second} {flags}; %r = arith.addf %s, {third} {flags}"


EXP = "%r = math.exp %x"
FUSED = "%r = math.fma %x, %y, %z"
UNFUSED = "%p = arith.mulf %x, %y; %r = arith.addf %p, %z"
REASSOC = "fastmath<reassoc>"
FLOOR_OF_LOG = "%k = arith.constant 1000.0; %ten = arith.constant 10.0; %l = math.log %k;"
FLOOR_OF_LOG += "%m = math.log %ten; %q = arith.divf %l, %m; %r = math.floor %q"

SATURATED = "%a = math.absf %x; %k = arith.constant 100.0; %b = arith.addf %a, %k;"
SATURATED += "%t = math.tanh %b; %r = arith.addf %t, %y"
ALWAYS_NAN = "%k = arith.constant 0x7FC00000; %s = arith.addf %x, %k; %r = arith.mulf %s, %y"


@pytest.mark.parametrize(
    ("type_", "source", "target", "kind"),
    [
        ("f32", EXP, scale_exp("1.0000005"), "ok"),
        ("f32", EXP, scale_exp("1.00001"), "miscompile"),
        ("f16", EXP, scale_exp("1.004"), "ok"),
        ("f16", EXP, scale_exp("1.03"), "miscompile"),
        ("bf16", EXP, scale_exp("1.03"), "ok"),
        ("bf16", EXP, scale_exp("1.25"), "miscompile"),
        ("f8E4M3FN", EXP, scale_exp("2.0"), "miscompile"),
        (
            "f32",
            EXP,
            "%h = arith.truncf %x : f32 to f16; %e = math.exp %h : f16; %r = arith.extf %e : f16 to f32",
            "miscompile",
        ),
        (
            "f32",
            "%k = arith.constant 0.0; %r = math.sin %k",
            "%r = arith.constant 1.0",
            "miscompile",
        ),
        ("f32", FUSED, UNFUSED, "miscompile"),
        ("f64", UNFUSED, FUSED, "miscompile"),
        ("f32", add_three("%x", "%y", "%z", REASSOC), add_three("%z", "%y", "%x"), "ok"),
        ("f16", add_three("%x", "%y", "%z", REASSOC), add_three("%z", "%x", "%y"), "ok"),
        ("f32", add_three("%x", "%y", "%z"), add_three("%z", "%y", "%x", REASSOC), "miscompile"),
        ("f32", add_three("%x", "%y", "%z", REASSOC), add_three("%y", "%y", "%x"), "miscompile"),
        ("f32", branch_on_exp("%x", "%z"), branch_on_exp("%z", "%x"), "miscompile"),
        (
            "f32",
            branch_on_exp("%x", "%z"),
            "%e = math.exp %x; %c = arith.cmpf olt, %e, %y; %r = arith.select %c, %x, %z",
            "ok",
        ),
        ("f32", FLOOR_OF_LOG, "%r = arith.constant 2.0", "inconclusive"),
        ("f32", SATURATED, SATURATED.replace("100.0", "50.0"), "inconclusive"),
        ("f32", ALWAYS_NAN, ALWAYS_NAN.replace("mulf", "divf"), "inconclusive"),
        ("f32", ALWAYS_NAN, "%r = arith.constant 0x7FC00000", "ok"),
        (
            "f32",
            branch_on_exp("%x", "%z"),
            branch_on_exp("%x", "%z").replace("olt", "oeq"),
            "miscompile",
        ),
    ],
)
def test_verdict(compiler, type_, source, target, kind):
    result = verdict(compiler, build_function(type_, source), build_function(type_, target))
    assert result.kind == kind, result.reason


def test_a_relaxation_permits_an_unfused_fma(compiler):
    source, target = (
        load_module(compiler, build_function("f32", b), "test") for b in (FUSED, UNFUSED)
    )
    relaxations = frozenset({Relaxation.UNFUSED_FMA})
    assert check_refinement(source, target, "f", True, relaxations=relaxations).kind == "ok"


def build_network(activation, element="f32", split_layers=(), short_layer=None, layer_count=20):
    """A layer in `split_layers` sums its two halves apart. `short_layer` drops its last term."""
    width = 64
    rows, square = f"tensor<4x{width}x{element}>", f"tensor<{width}x{width}x{element}>"
    lines = [
        f"%zero = arith.constant dense<0.0> : {rows}",
        f"%scale = arith.constant dense<0.125> : {rows}",
    ]
    for layer in range(layer_count):
        end, total = width - (layer == short_layer), "%zero"
        for start, stop in [(32, end), (0, 32)] if layer in split_layers else [(0, end)]:
            size, suffix = stop - start, f"{layer}_{start}"
            left, right = f"tensor<4x{size}x{element}>", f"tensor<{size}x{width}x{element}>"
            lines += [
                f"%a{suffix} = tensor.extract_slice %x{layer}[0, {start}] [4, {size}] [1, 1] : {rows} to {left}",
                f"%b{suffix} = tensor.extract_slice %w[{start}, 0] [{size}, {width}] [1, 1] : {square} to {right}",
                f"%m{suffix} = linalg.matmul ins(%a{suffix}, %b{suffix} : {left}, {right})"
                f" outs({total} : {rows}) -> {rows}",
            ]
            total = f"%m{suffix}"
        lines += [
            f"%s{layer} = arith.mulf {total}, %scale : {rows}",
            f"%x{layer + 1} = {activation.format(f'%s{layer}')} : {rows}",
        ]
    body = "\n".join(lines)
    return f"func.func @f(%x0: {rows}, %w: {square}) -> {rows} {{\n{body}\nreturn %x{layer_count} : {rows} }}"


@pytest.mark.parametrize("activation", ["math.tanh {}", "arith.maximumf {}, %zero"])
@pytest.mark.parametrize(
    ("change", "kind"),
    [({"split_layers": range(20)}, "ok"), ({"short_layer": 10}, "miscompile")],
    ids=["reordered", "dropped-term"],
)
def test_twenty_layers(compiler, activation, change, kind):
    result = verdict(compiler, build_network(activation), build_network(activation, **change))
    assert result.kind == kind, result.reason


@pytest.mark.parametrize("target", ["func.func @g", "func.func private @f"])
def test_a_public_function_has_to_stay(compiler, target):
    source = build_function("f32", EXP)
    result = verdict(compiler, source, source.replace("func.func @f", target))
    assert (result.kind, result.code) == ("miscompile", Reason.MISSING_SYMBOL)


def test_an_exception_in_the_interpreter_is_an_internal_error(compiler, monkeypatch):
    monkeypatch.setattr(Interpreter, "evaluate", None)
    with pytest.raises(InternalError, match="TypeError"):
        verdict(compiler, build_function("f32", FUSED), build_function("f32", UNFUSED))


def test_a_chaotic_network_is_no_miscompile(compiler):
    source, target = (
        build_network("math.tanh {}", split_layers=layers).replace("0.125", "64.0")
        for layers in ((), range(20))
    )
    assert not verdict(compiler, source, target).failed


def test_rounding_may_make_the_exponent_of_a_negative_base_an_integer(compiler):
    base = "%b = arith.constant -0.3162;"
    source = f"{base} %n = arith.constant -2 : i8; %e = math.fpowi %b, %n : f16, i8;"
    target = f"{base} %e = arith.constant 10.0;"
    texts = [build_function("f16", f"{body} %r = math.powf %b, %e") for body in (source, target)]
    assert not verdict(compiler, *texts).failed
