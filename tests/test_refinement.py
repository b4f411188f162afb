"""What counts as a miscompile, and what must not."""

import pytest

from .support import verdict


def function(type_, body):
    lines = "\n".join(f"{line.strip()} : {type_}" for line in body.split(";") if line)
    return f"func.func @f(%a: {type_}, %b: {type_}) -> {type_} {{\n{lines}\n}}"


def binary(type_, op, flags=""):
    return function(type_, f"%r = arith.{op} %a, %b {flags}; return %r")


def constant(type_, value):
    return function(type_, f"%r = arith.constant {value}; return %r")


def computed(type_, op, *values):
    constants = "".join(f"%c{i} = arith.constant {value};" for i, value in enumerate(values))
    operands = ", ".join(f"%c{i}" for i in range(len(values)))
    return function(type_, f"{constants} %r = {op} {operands}; return %r")


POISON = function("i8", "%r = ub.poison; return %r")
FIRST = function("f32", "return %a")


@pytest.mark.parametrize(
    ("source", "target", "kind", "failure_signature"),
    [
        (binary("i8", "addi", "overflow<nsw>"), binary("i8", "addi"), "ok", ""),
        (binary("i8", "addi"), binary("i8", "addi", "overflow<nsw>"), "miscompile", "poison"),
        (binary("i8", "maxsi"), binary("i8", "maxui"), "miscompile", "value"),
        (
            constant("i8", 0),
            function("i8", "%r = arith.constant 0; %q = arith.divui %a, %b; return %r"),
            "miscompile",
            "undefined",
        ),
        (constant("i8", 3), POISON, "miscompile", "poison"),
        (
            function("f32", "%z = arith.constant 0.0; %r = arith.addf %a, %z; return %r"),
            FIRST,
            "miscompile",
            "value",
        ),
        (
            function("f32", "%z = arith.constant -0.0; %r = arith.addf %a, %z; return %r"),
            FIRST,
            "ok",
            "",
        ),
        (
            function(
                "f32", "%z = arith.constant 0.0; %r = arith.addf %a, %z fastmath<nsz>; return %r"
            ),
            FIRST,
            "ok",
            "",
        ),
        (constant("f32", "0x7FC00000"), constant("f32", "0xFFC00001"), "ok", ""),
    ],
)
def test_pair(compiler, source, target, kind, failure_signature):
    actual = verdict(compiler, source, target)
    assert (actual.kind, actual.failure_signature) == (kind, failure_signature)


@pytest.mark.parametrize(
    "source", [POISON, computed("i8", "arith.divsi", 1, 0), computed("i8", "arith.shli", 1, 8)]
)
def test_undefined_source_is_never_blamed(compiler, source):
    assert not verdict(compiler, source, constant("i8", 77)).failed


@pytest.mark.parametrize(
    ("type_", "op", "operands", "right", "wrong"),
    [
        ("i8", "arith.divsi", (-7, 2), -3, -4),
        ("i8", "arith.floordivsi", (-7, 2), -4, -3),
        ("i8", "arith.ceildivsi", (-128, 3), -42, 42),
        ("i8", "arith.remsi", (-7, 2), -1, 1),
        ("i8", "arith.shrui", (-2, 1), 127, -1),
        ("i64", "arith.divui", (-1, 2), 2**63 - 1, 0),
        ("i5", "arith.muli", (7, 3), -11, 11),
        ("i8", "math.ctlz", (1,), 7, 63),
        ("f32", "arith.minimumf", (0.0, -0.0), -0.0, 0.0),
        ("f32", "math.round", (2.5,), 3.0, 2.0),
        ("f32", "math.roundeven", (2.5,), 2.0, 3.0),
        ("bf16", "arith.addf", (256.0, 1.0), 256.0, 258.0),
    ],
)
def test_value(compiler, type_, op, operands, right, wrong):
    source = computed(type_, op, *operands)
    assert verdict(compiler, source, constant(type_, right)).kind == "ok"
    assert verdict(compiler, source, constant(type_, wrong)).kind == "miscompile"


def test_a_fault_that_needs_vscale_above_one(compiler):
    source = "func.func @f() -> index { %r = vector.vscale\n return %r : index }"
    target = "func.func @f() -> index { %r = arith.constant 1 : index\n return %r : index }"
    assert verdict(compiler, source, target).kind == "miscompile"
    assert verdict(compiler, target, source).kind == "miscompile"


def test_an_unknown_op_is_inconclusive(compiler):
    text = (
        "func.func @f(%x: i8) -> i8 { %r = llvm.intr.bitreverse(%x) : (i8) -> i8\n return %r : i8 }"
    )
    assert (
        verdict(
            compiler, text, text.replace("return %r", "%s = arith.addi %r, %r : i8\n return %s")
        ).kind
        == "inconclusive"
    )


def calls(*callees):
    body = "".join(f"%{n} = call @{name}(%a) : (i8) -> i8\n" for n, name in enumerate(callees))
    declared = "func.func private @g(i8) -> i8\nfunc.func private @h(i8) -> i8\n"
    return f"{declared}func.func @f(%a: i8) -> i8 {{\n{body}return %0 : i8 }}"


@pytest.mark.parametrize(
    ("target", "kind"), [("gh", "ok"), ("hg", "miscompile"), ("g", "miscompile")]
)
def test_calls_of_declarations_are_effects(compiler, target, kind):
    assert verdict(compiler, calls(*"gh"), calls(*target)).kind == kind


@pytest.mark.parametrize(("op", "kind"), [("xori", "ok"), ("addi", "miscompile")])
def test_wide_integers_as_halves(compiler, op, kind):
    assert verdict(compiler, binary("i16", op), binary("vector<2xi8>", op)).kind == kind


@pytest.mark.parametrize(("op", "kind"), [("addi", "ok"), ("subi", "miscompile")])
@pytest.mark.parametrize("type_", ["tensor<*xi8>", "tensor<3xi8, 1>"])
def test_tensors_without_rank_or_with_an_encoding(compiler, type_, op, kind):
    swapped = binary(type_, op).replace("%a, %b", "%b, %a")
    assert verdict(compiler, binary(type_, op), swapped).kind == kind


def test_a_division_that_may_be_estimated_is_open(compiler):
    source = function(
        "f32", "%c = arith.constant 2.0; %r = arith.divf %c, %c fastmath<fast>; return %r"
    )
    assert not verdict(compiler, source, constant("f32", 0.99999994)).failed
    assert verdict(compiler, source.replace("fast>", "nsz>"), constant("f32", 0.99999994)).failed


def returning(body):
    return f"func.func @f(%a: i8) -> i8 {{\n{body}\nreturn %r : i8\n}}"


BOUNDED = """%b = test.with_bounds {umin = 2 : ui8, umax = 9 : ui8, smin = 2 : si8, smax = 9 : si8} : i8
%r = test.reflect_bounds """
SWITCH = """%r = scf.execute_region -> i8 {
  %two = arith.constant 2 : i8
  cf.switch %a : i8, [default: ^end(%a : i8), 1: ^end(%two : i8), 2: ^never]
^never: ub.unreachable
^end(%x: i8): scf.yield %x : i8
}"""
SELECT = """%one = arith.constant 1 : i8
%two = arith.constant 2 : i8
%is = arith.cmpi eq, %a, %one : i8
%r = arith.select %is, %two, %a : i8"""
INVERSE = "%n = arith.constant -3 : i8\n%r = math.ipowi %a, %n : i8"
UNSIGNED = """%u = builtin.unrealized_conversion_cast %a : i8 to ui8
%r = builtin.unrealized_conversion_cast %u : ui8 to i8"""
BACKWARDS = """%from = arith.constant 100 : i8
%to = arith.constant -100 : i8
%one = arith.constant 1 : i8
%r = scf.for %i = %from to %to step %one iter_args(%x = %a) -> i8 : i8 { scf.yield %i : i8 }"""
SAME, ZERO = "%r = arith.andi %a, %a : i8", "%r = arith.constant 0 : i8"
DIVIDED = "%one = arith.constant 1 : i8\n%r = arith.divsi %one, %a : i8"


@pytest.mark.parametrize(
    ("source", "target", "kind"),
    [
        (BOUNDED + "%b : i8", BOUNDED + "{umax = 9 : ui8} %b : i8", "ok"),
        (BOUNDED + "%b : i8", BOUNDED + "{umax = 8 : ui8} %b : i8", "miscompile"),
        (SWITCH, SELECT, "ok"),
        (SELECT, SWITCH, "miscompile"),
        (INVERSE, DIVIDED, "ok"),
        (INVERSE, ZERO, "miscompile"),
        (UNSIGNED, SAME, "ok"),
        (UNSIGNED, ZERO, "miscompile"),
        (UNSIGNED.replace("ui8", "f32"), SAME, "inconclusive"),
        (BACKWARDS, SAME, "ok"),
        (BACKWARDS, ZERO, "miscompile"),
    ],
)
def test_ranges_branches_powers_casts_and_empty_loops(compiler, source, target, kind):
    if "test." in source and "test-affine-reify-value-bounds" not in compiler.passes:
        pytest.skip("the compiler lacks the test dialect")
    assert verdict(compiler, returning(source), returning(target)).kind == kind


def test_a_negative_basis_is_undefined(compiler):
    source = """func.func @f(%a: index, %n: index) -> index {
  return %a : index
}"""
    split = "  %r:2 = affine.delinearize_index %a into (%n) : index, index\n  return"
    assert "negative basis" in verdict(compiler, source, source.replace("  return", split)).reason


def test_an_affine_product_that_may_overflow_is_left_open(compiler):
    def applying(expr):
        return f"""func.func @f(%a: index) -> index {{
  %r = affine.apply affine_map<()[s0] -> ({expr})>()[%a]
  return %r : index
}}"""

    product = applying("(s0 * s0 * s0 * s0) floordiv (s0 * s0)")
    assert verdict(compiler, product, applying("s0 * s0")).kind == "ok"
    assert verdict(compiler, product, applying("s0")).kind == "miscompile"


def test_tosa_shapes_are_computed(compiler):
    def reshaped(steps):
        return f"""func.func @f(%a: tensor<?xi8>) -> tensor<?x?xi8> {{
  %one = tosa.const_shape {{values = dense<1> : tensor<1xindex>}} : () -> !tosa.shape<1>
  %n = tosa.dim %a {{axis = 0 : i32}} : (tensor<?xi8>) -> !tosa.shape<1>
  %same = tosa.mul_shape %n, %one : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %s = tosa.concat_shape {steps} : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %r = tosa.reshape %a, %s : (tensor<?xi8>, !tosa.shape<2>) -> tensor<?x?xi8>
  return %r : tensor<?x?xi8>
}}"""

    if not compiler.capabilities.version.startswith("22"):
        pytest.skip("these ops came with release 22")
    assert verdict(compiler, reshaped("%same, %one"), reshaped("%n, %one")).kind == "ok"
    assert (
        verdict(compiler, reshaped("%same, %one"), reshaped("%one, %n")).failure_signature
        == "shape"
    )


@pytest.mark.parametrize(("last", "kind"), [("3.3", "ok"), ("3.4", "miscompile")])
def test_an_inexact_sum_is_compared(compiler, last, kind):
    def total(numbers):
        return f"""func.func @f() -> f32 {{
  %v = arith.constant dense<[{numbers}]> : vector<3xf32>
  %r = vector.reduction <add>, %v : vector<3xf32> into f32
  return %r : f32
}}"""

    assert verdict(compiler, total("1.1, 2.2, 3.3"), total(f"2.2, {last}, 1.1")).kind == kind


@pytest.mark.parametrize(
    ("sparse", "dense"),
    [
        ("[[0, 1], [1, 0]], [5, 6]", "[[0, 5], [6, 0]]"),
        ("[[1, 1]], [5]", "[[0, 0], [0, 5]]"),
        ("", "0"),
    ],
)
def test_sparse_constants(compiler, sparse, dense):
    source = constant("vector<2x2xi8>", f"sparse<{sparse}>")
    for lanes, kind in ((dense, "ok"), ("5", "miscompile")):
        assert verdict(compiler, source, constant("vector<2x2xi8>", f"dense<{lanes}>")).kind == kind


def test_a_scaled_input_is_first_rounded_to_the_result_type(release):
    head = "func.func @f(%a: f8E8M0FNU, %s: f8E8M0FNU) -> f16 {\n"
    source = "%r = arith.scaling_extf %a, %s : f8E8M0FNU, f8E8M0FNU to f16\n"
    target = "".join(f"%{n}16 = arith.extf %{n} : f8E8M0FNU to f16\n" for n in "as")
    target += "%r = arith.mulf %a16, %s16 : f16\n"
    texts = (f"{head}{body}return %r : f16\n}}" for body in (source, target))
    assert verdict(release(22), *texts).kind == "ok"


def make_broadcast_sum(body):
    """Sum 512 lanes into each of 2**18, which is too many terms to expand."""
    return f"""func.func @f(%a: tensor<512x512xf32>) -> tensor<512x512xf32> {{
  %one = arith.constant 1.0 : f32
  %init = arith.constant dense<0.0> : tensor<512x512xf32>
  %r = linalg.generic {{
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]}}
    ins(%a : tensor<512x512xf32>) outs(%init : tensor<512x512xf32>) {{
  ^bb0(%x: f32, %sum: f32):
    %term = {body} : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  }} -> tensor<512x512xf32>
  return %r : tensor<512x512xf32>
}}"""


def test_a_large_sum_without_products_is_compared(compiler):
    source = make_broadcast_sum("arith.mulf %x, %one")
    actual = verdict(compiler, source, make_broadcast_sum("math.absf %x"))
    assert (actual.kind, actual.failure_signature) == ("miscompile", "value")


def test_a_nan_in_a_large_sum_is_a_wrong_value(compiler):
    source = make_broadcast_sum("arith.mulf %x, %one")
    target = source.replace("arith.constant 1.0", "arith.constant 0x7FC00000")
    assert verdict(compiler, source, target).kind == "miscompile"
