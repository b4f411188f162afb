"""`check` and `compare` on files in the forms that users have."""

import subprocess
import sys

import pytest

from .support import CASES, CORRECT, MISCOMPILED, ROOT, run, run_json, write


def get_verdicts(*arguments, status=None):
    return [result["verdict"] for result in run_json("check", *arguments, status=status)["results"]]


def test_a_miscompile_names_its_pattern():
    (result,) = run_json("check", MISCOMPILED, "--passes=--cse --canonicalize", status=1)["results"]
    assert result["blame"] == "canonicalize: ShapeCastBroadcastFolder"


@pytest.mark.parametrize(
    "form", ["crlf", "bom", "--mlir-print-op-generic", "--mlir-print-debuginfo", "--emit-bytecode"]
)
def test_the_form_of_a_file_changes_nothing(compiler, form):
    data = MISCOMPILED.read_bytes()
    if form.startswith("--"):
        data = subprocess.check_output([compiler.runner.name, MISCOMPILED, form])
    data = {"crlf": data.replace(b"\n", b"\r\n"), "bom": b"\xef\xbb\xbf" + data}.get(form, data)
    assert get_verdicts(write("a b;$x.mlir", data), "--passes=--canonicalize", status=1) == [
        "miscompile"
    ]


def test_a_lit_test_is_checked_under_its_run_lines():
    header = "// RUN: mlir-opt %s -split-input-file \\\n// RUN:   -canonicalize | FileCheck %s\n"
    unknown = "func.func @g(%x: i8) -> i8 { %r = llvm.intr.bitreverse(%x) : (i8) -> i8\n return %r : i8 }\n"
    file = write(
        "lit.mlir", header + "// -----\n".join([CORRECT, unknown, MISCOMPILED.read_text()])
    )
    assert get_verdicts(file, status=1) == ["ok", "inconclusive", "miscompile"]


@pytest.mark.parametrize(
    "data",
    [b"func.func @f( {", b"\xff\xfe\x00", b"module {" * 5000 + b"}" * 5000, b" " * 2**26 + b" "],
    ids=["syntax", "binary", "deep", "large"],
)
def test_bad_input_gets_a_message(data):
    assert "bad.mlir" in run("check", write("bad.mlir", data), "--passes=--cse", status=2).stderr


def test_an_unknown_pass_is_named():
    assert "no-such-pass" in run("check", MISCOMPILED, "--passes=--no-such-pass", status=2).stderr


def test_compare_reads_stdin():
    file = write("a.mlir", CORRECT)
    run("compare", file, "-", stdin=CORRECT, status=0)
    run("compare", file, "-", stdin=CORRECT.replace("addi", "muli"), status=1)
    assert run("compare", file, "-", stdin="").returncode != 0


def test_a_sharding_miscompile_shows_each_device(release):
    file = CASES / "shard" / "shard-andi-becomes-sum.mlir"
    passes = file.read_text().splitlines()[0].removeprefix("// PASSES: ")
    stdout = run(
        "check", file, f"--passes={passes}", "--mlir-opt", release(22).runner.name, status=1
    ).stdout
    assert all(word in stdout for word in ("grid", "device", "expected", "actual"))


def test_bisect_finds_the_first_bad_release(release):
    old, new = release(19).runner.name, release(22).runner.name
    summary = run_json("bisect", MISCOMPILED, new, old, "--passes=--canonicalize", status=1)
    assert [result["verdict"] for result in summary["results"]] == ["ok", "miscompile"]
    assert summary["first_bad"].startswith("22.")
    run("bisect", MISCOMPILED, "./unbuilt", "--passes=--canonicalize", status=125)


ENDLESS = """func.func @f(%t: tensor<?xi32>) -> tensor<?xi32> {
  %true = arith.constant true
  %r = scf.while (%a = %t) : (tensor<?xi32>) -> tensor<?xi32> {
    scf.condition(%true) %a : tensor<?xi32>
  } do {
  ^bb0(%a: tensor<?xi32>):
    %c = tensor.concat dim(0) %a, %a : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
    scf.yield %c : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}
"""


def test_a_tensor_that_grows_without_bound_is_inconclusive():
    assert get_verdicts(write("a.mlir", ENDLESS), "--passes=--cse", status=3) == ["inconclusive"]


def test_a_fold_is_blamed_rather_than_the_pattern_before_it(release):
    text = """func.func @f(%pad: i32, %m: vector<2xi1>, %t: tensor<2xi32>) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.mask %m {
    vector.transfer_read %t[%c0], %pad {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
  } : vector<2xi1> -> vector<2xi32>
  %1 = vector.transfer_write %0, %t[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  return %1 : tensor<2xi32>
}
"""
    options = ["--passes=--lower-vector-mask", "--mlir-opt", release(22).runner.name]
    (result,) = run_json("check", write("a.mlir", text), *options, status=1)["results"]
    assert result["blame"] == "lower-vector-mask: fold of vector.transfer_write"


def test_the_parser_survives_fuzzing_with_atheris():
    pytest.importorskip("atheris")
    command = [sys.executable, ROOT / "scripts" / "fuzz_parser.py", "-runs=4000", "-seed=1"]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    assert result.returncode == 0 and "Done 4000 runs" in result.stderr, result.stderr[-2000:]


def test_a_private_helper_may_be_inlined_away():
    helper = CORRECT.replace("func.func @f", "func.func private @g")
    caller = "func.func @f(%a: i32) -> i32 { %0 = call @g(%a) : (i32) -> i32\n return %0 : i32 }"
    assert get_verdicts(write("a.mlir", helper + caller), "--passes=--inline", status=0) == [
        "ok",
        "ok",
    ]


UNKNOWN = """func.func @f(%a: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %b = arith.addi %a, %zero {note} : i32
  %r = "foo.bar"(%b) : (i32) -> i32
  return %r : i32
}
"""


def test_unknown_ops_are_evaluated_only_with_opaque_and_never_fail():
    file = write("a.mlir", UNKNOWN)
    for passes in ("--cse", "--canonicalize"):
        assert get_verdicts(file, f"--passes=--allow-unregistered-dialect {passes}", status=3)
        run("check", file, f"--passes=--allow-unregistered-dialect {passes}", "--opaque", status=0)
    for old, new in (("(%b)", "(%zero)"), ("foo.bar", "foo.baz"), ("return %r", "return %b")):
        run("compare", file, "-", "--opaque", stdin=UNKNOWN.replace(old, new), status=3)


def test_an_unchanged_function_is_not_ok_if_its_callee_changed():
    caller = "func.func @g(%a: i32) -> i32 { %r = call @f(%a) : (i32) -> i32\n return %r : i32 }\n"
    changed = UNKNOWN.replace("foo.bar", "foo.baz") + caller
    results = run_json(
        "compare", write("a.mlir", UNKNOWN + caller), write("b.mlir", changed), "--opaque"
    )
    assert [result["verdict"] for result in results["results"]] == ["inconclusive"] * 2


BRANCHING_ON_POISON = """func.func @f(%a: i32) -> (i32, i32) {
  %0 = ub.poison : i32
  %1 = math.ctlz %0 : i32
  return %1, %a : i32, i32
}"""
FOLDED_EXPANSION = """func.func @f() -> f32 {
  %bits = arith.constant 358717904 : i32
  %tiny = arith.bitcast %bits : i32 to f32
  %r = math.atanh %tiny : f32
  return %r : f32
}"""
NEVER_TAKEN = """func.func @f(%a: index) {
  scf.for %i = %a to %a step %a {
    %0 = ub.poison : i1
    scf.if %0 {
    }
  }
  return
}"""
NO_ZERO = """func.func @f() -> vector<3xf8E8M0FNU> {
  %0 = arith.constant dense<1.0> : vector<3xf8E8M0FNU>
  %1 = arith.constant sparse<2, 0.25> : vector<3xf8E8M0FNU>
  %2 = arith.minnumf %1, %0 : vector<3xf8E8M0FNU>
  return %2 : vector<3xf8E8M0FNU>
}"""
ANY_ORDER = """module attributes {transform.with_named_sequence} {
func.func @f(%t: tensor<3x5xi32>, %init: tensor<i32>) -> tensor<i32> {
  %0 = linalg.reduce ins(%t : tensor<3x5xi32>) outs(%init : tensor<i32>) dimensions = [0, 1] (%x: i32, %y: i32) {
    %1 = arith.muli %x, %y overflow<nsw> : i32
    linalg.yield %1 : i32
  }
  return %0 : tensor<i32>
}
transform.named_sequence @__transform_main(%root: H) {
  %0 = transform.structured.match ops{["linalg.reduce"]} in %root : (H) -> H
  %1:2 = transform.structured.tile_using_for %0 tile_sizes [0, 2] : (H) -> (H, H)
  transform.yield
}}""".replace("H", "!transform.any_op")
NEVER_EXTRACTED = """func.func @f(%t: tensor<2xindex>, %at: index) -> index {
  %c1 = arith.constant 1 : index
  %0 = scf.for %i = %c1 to %c1 step %c1 iter_args(%x = %at) -> (index) {
    %1 = tensor.extract %t[%at] : tensor<2xindex>
    scf.yield %1 : index
  }
  return %0 : index
}"""
NEVER_READ = """func.func @f(%t: tensor<2xi32>, %v: i32) -> tensor<2xi32> {
  %c1 = arith.constant 1 : index
  %0 = scf.for %i = %c1 to %c1 step %c1 iter_args(%x = %t) -> (tensor<2xi32>) {
    %1 = vector.transfer_read %x[%c1], %v {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %2 = vector.transfer_write %1, %x[%c1] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    scf.yield %2 : tensor<2xi32>
  }
  return %0 : tensor<2xi32>
}"""


@pytest.mark.parametrize(("outer", "kind"), [("%own", "ok"), ("%other", "miscompile")])
def test_lanes_that_only_a_gather_turns_off_keep_its_pass_thru(release, outer, kind):
    text = f"""func.func @f(%t: tensor<2xi32>, %own: vector<2xi1>, %other: vector<2xi1>,
    %old: vector<2xi32>) -> vector<2xi32> {{
  %c0 = arith.constant 0 : index
  %at = arith.constant dense<[1, 0]> : vector<2xindex>
  %r = vector.mask {outer} {{ vector.gather %t[%c0] [%at], %own, %old
    : tensor<2xi32>, vector<2xindex>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  }} : vector<2xi1> -> vector<2xi32>
  return %r : vector<2xi32>
}}"""
    options = "--passes=--lower-vector-mask", f"--mlir-opt={release(22).runner.name}"
    assert get_verdicts(write("a.mlir", text), *options, status=int(kind != "ok")) == [kind]


@pytest.mark.parametrize(
    ("text", "flag", "reason"),
    [
        (BRANCHING_ON_POISON, "--convert-math-to-funcs=convert-ctlz", "branch on poison"),
        (NEVER_READ, "--loop-invariant-subset-hoisting", "hoists an op"),
        (NEVER_EXTRACTED, "--loop-invariant-code-motion", "hoists an op"),
        (FOLDED_EXPANSION, "--math-expand-ops", "lanes of a result are unspecified"),
        (NEVER_TAKEN, "--loop-invariant-code-motion", "hoists an op"),
        (NO_ZERO, "--canonicalize", "has no zero"),
    ],
)
def test_unspecified_behavior_is_no_miscompile(text, flag, reason):
    results = run_json("check", write("a.mlir", text), f"--passes={flag}", status=3)["results"]
    assert reason in results[0]["reason"]


def test_a_parallelized_float_sum_is_no_miscompile(release):
    text = """func.func @f(%a: f32, %b: f32) -> f32 {
  %r = affine.for %i = 0 to 3 iter_args(%s = %a) -> f32 {
    %t = arith.addf %s, %b : f32
    affine.yield %t : f32
  }
  return %r : f32
}"""
    passes = "--passes=--affine-parallelize=parallel-reductions --lower-affine"
    compiler = f"--mlir-opt={release(22).runner.name}"
    assert get_verdicts(write("a.mlir", text), passes, compiler, status=0) == ["ok"]


def test_overflow_in_one_order_of_several_loops_is_no_miscompile():
    summary = run_json("check", write("a.mlir", ANY_ORDER), "--passes=--transform-interpreter")
    assert summary["results"][0]["verdict"] in ("ok", "inconclusive")
