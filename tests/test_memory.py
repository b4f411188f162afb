"""The memory model: views, lifetimes, races, calling conventions and buffer contracts."""

import re

import pytest

from mlir_difftest.fuzz.loading.flags import parse_passes_option
from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.oracle.bufferization_contracts import (
    find_contract_boundaries,
    get_buffer_contract,
)
from mlir_difftest.fuzz.oracle.evaluation import EvaluationOptions, evaluate_program
from mlir_difftest.fuzz.oracle.formatting import format_counterexample
from mlir_difftest.fuzz.oracle.stages import check_without_pipeline
from mlir_difftest.reference.ir.pipeline import Pass
from mlir_difftest.reference.ir.program import Program
from mlir_difftest.reference.reasons import Reason
from mlir_difftest.reference.refinement.buffer_contract import BufferContract
from mlir_difftest.reference.refinement.checker import check_refinement

CONSTANTS = "".join(f"%c{n} = arith.constant {n} : index\n" for n in range(5))
GLOBALS = """
memref.global "private" @g : BUF = dense<[1, 2, 3, 4]>
memref.global "private" constant @k : BUF = dense<[1, 2, 3, 4]>
func.func private @external(BUF)
"""


def write_function(body, parameters="%a: BUF, %x: i8, %c: i1", results="", prefix=GLOBALS):
    """A module with the function `@f`. `BUF` is a buffer of four bytes, and `;` ends a line."""
    ending = "" if "return" in body else "\nreturn"
    text = f"{prefix}func.func @f({parameters}) -> ({results}) {{\n{CONSTANTS}{body}{ending}\n}}"
    return text.replace(";", "\n").replace("BUF", "memref<4xi8>")


def evaluate_text(compiler, passes, text):
    program = Program(load_module(compiler, text, "the test"), "f")
    pipeline = parse_passes_option(passes, compiler.passes)
    return evaluate_program(compiler, pipeline, program, EvaluationOptions(True)).verdict


@pytest.fixture
def check(compiler):
    def check_pair(source, target, contract=BufferContract.NONE):
        modules = (load_module(compiler, text, "the test") for text in (source, target))
        return check_refinement(*modules, "f", True, buffer_contract=contract)

    return check_pair


@pytest.mark.parametrize(
    ("view", "type_", "indices", "element"),
    [
        ("memref.subview %m[1, 1] [2, 2] [1, 2] : MAT to", "SUB", "%c1, %c1", "%c2, %c3"),
        (
            "memref.subview %m[0, 2] [3, 1] [1, 1] : MAT to",
            "memref<3xi8, strided<[4], offset: 2>>",
            "%c1",
            "%c1, %c2",
        ),
        ("memref.collapse_shape %m [[0, 1]] : MAT into", "memref<12xi8>", "%c4", "%c1, %c0"),
        (
            "memref.expand_shape %m [[0], [1, 2]] output_shape [3, 2, 2] : MAT into",
            "memref<3x2x2xi8>",
            "%c2, %c1, %c0",
            "%c2, %c2",
        ),
        (
            "memref.transpose %m (i, j) -> (j, i) : MAT to",
            "memref<4x3xi8, strided<[1, 4]>>",
            "%c3, %c1",
            "%c1, %c3",
        ),
        (  # the offset counts from the base, not from the subview
            "memref.reinterpret_cast %s to offset: [2], sizes: [2], strides: [3] : SUB to",
            "memref<2xi8, strided<[3], offset: 2>>",
            "%c1",
            "%c1, %c1",
        ),
    ],
    ids=["subview", "rank-reducing", "collapse", "expand", "transpose", "reinterpret"],
)
def test_a_view_addresses_the_documented_element(check, view, type_, indices, element):
    def write_store(body):
        text = write_function(body, "%m: MAT, %x: i8").replace("MAT", "memref<3x4xi8>")
        return text.replace("SUB", "memref<2x2xi8, strided<[4, 2], offset: 5>>")

    subview = "%s = memref.subview %m[1, 1] [2, 2] [1, 2] : MAT to SUB"
    source = write_store(
        f"{subview}; %v = {view} {type_}; memref.store %x, %v[{indices}] : {type_}"
    )
    assert check(source, write_store(f"memref.store %x, %m[{element}] : MAT")).kind == "ok"
    wrong = check(source, write_store("memref.store %x, %m[%c0, %c0] : MAT"))
    assert wrong.code is Reason.WRONG_VALUE


ALLOC, FREE = "%t = memref.alloc() : BUF;", "memref.dealloc %t : BUF;"
STORE = "memref.store %x, %t[%c0] : BUF;"


def write_parallel_loop(body):
    return f"{ALLOC} scf.parallel (%i) = (%c0) to (%c4) step (%c1) {{ {body} }}"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (ALLOC + STORE + FREE, Reason.NONE),
        (ALLOC + "%y = memref.load %t[%c1] : BUF", Reason.NONE),
        (ALLOC + "%y = memref.load %t[%c4] : BUF", Reason.OUT_OF_BOUNDS),
        (ALLOC + FREE + STORE, Reason.INVALID_LIFETIME),
        (ALLOC + FREE + FREE, Reason.INVALID_LIFETIME),
        (f"{ALLOC} scf.if %c {{ {FREE} }} else {{ {STORE} }}", Reason.NONE),
        (f"{ALLOC} scf.if %c {{ {FREE} }}; {STORE}", Reason.INVALID_LIFETIME),
        ("%t = memref.alloca() : BUF;" + FREE, Reason.INVALID_LIFETIME),
        ("memref.dealloc %a : BUF", Reason.INVALID_LIFETIME),
        ("%t = memref.get_global @k : BUF;" + STORE, Reason.INVALID_LIFETIME),
        ("%t = memref.get_global @g : BUF;" + STORE, Reason.WRONG_VALUE),
        ("%t = ub.poison : BUF", Reason.NONE),
        ("%t = ub.poison : BUF;" + STORE, Reason.POISON_USE),
        (
            "%t = memref.alloca_scope -> BUF { %s = memref.alloca() : BUF;"
            "memref.alloca_scope.return %s : BUF };" + STORE + "return",
            Reason.INVALID_LIFETIME,
        ),
        (write_parallel_loop("memref.store %x, %t[%i] : BUF"), Reason.NONE),
        (write_parallel_loop(STORE), Reason.DATA_RACE),
        (
            write_parallel_loop("%y = memref.load %t[%c1] : BUF; memref.store %y, %t[%i] : BUF"),
            Reason.DATA_RACE,
        ),
        (
            write_parallel_loop("%y = memref.atomic_rmw addi %x, %t[%c0] : (i8, BUF) -> i8"),
            Reason.NONE,
        ),
        (
            write_parallel_loop("%s = memref.alloca() : BUF; memref.store %x, %s[%c0] : BUF"),
            Reason.NONE,
        ),
    ],
)
def test_added_accesses_are_faults_or_harmless(check, body, code):
    verdict = check(write_function(""), write_function(body))
    assert (verdict.code, verdict.failed) == (code, code is not Reason.NONE), verdict.reason


def test_a_counterexample_locates_the_allocation_the_free_and_the_access(check):
    other = "%u = memref.alloc() : BUF; memref.store %x, %u[%c0] : BUF;"
    verdict = check(write_function(""), write_function(other + ALLOC + STORE + FREE + STORE))
    lines = format_counterexample(verdict.counterexample)
    assert lines[0].startswith("input %arg0: memref<4xi8> = [")
    assert lines[-3:] == [
        "allocation: memref.alloc 2 of 2 in @f of the output",
        "free: memref.dealloc 1 of 1 in @f of the output",
        "access: memref.store 3 of 3 in @f of the output",
    ]


def test_an_uninitialized_value_may_become_any_but_not_replace_one(check):
    uninitialized = write_function(
        ALLOC + "%y = memref.load %t[%c0] : BUF; return %y : i8", results="i8"
    )
    defined = write_function("return %x : i8", results="i8")
    assert check(uninitialized, defined).kind == "ok"
    assert check(defined, uninitialized).code is Reason.WRONG_VALUE


@pytest.mark.parametrize(
    ("shift", "kind"), [("%c0", "miscompile"), ("%c4", "ok")], ids=["written bits", "other bits"]
)
def test_initialization_is_tracked_for_each_bit(check, shift, kind):
    source = f"""{ALLOC} %high = arith.constant -16 : i8; %low = arith.constant 15 : i8
        %n = arith.andi %x, %low : i8; %s = arith.index_cast {shift} : index to i8
        %p = memref.atomic_rmw andi %high, %t[%c0] : (i8, BUF) -> i8
        %q = memref.atomic_rmw ori %n, %t[%c0] : (i8, BUF) -> i8
        %w = memref.load %t[%c0] : BUF; %h = arith.shrsi %w, %s : i8
        %y = arith.trunci %h : i8 to i4; return %y : i4"""
    zero = "%y = arith.constant 0 : i4; return %y : i4"
    assert check(*(write_function(body, results="i4") for body in (source, zero))).kind == kind


def test_mem2reg_may_turn_masked_uninitialized_bits_into_poison(compiler):
    body = "%t = memref.alloca() : memref<i8>; %w = memref.load %t[] : memref<i8>;"
    text = write_function(f"{body} %y = arith.andi %w, %x : i8; return %y : i8", results="i8")
    assert evaluate_text(compiler, "--mem2reg", text).kind == "ok"


CALL, WRITE = "call @external(%a) : (BUF) -> ();", "memref.store %x, %a[%c0] : BUF;"
READ, RETURN = "%y = memref.load %a[%c0] : BUF;", "return %y : i8"


@pytest.mark.parametrize(
    ("source", "target", "kind"),
    [
        (WRITE + CALL + READ, WRITE + WRITE + CALL + READ, "ok"),
        (WRITE + CALL + WRITE + READ, CALL + WRITE + READ, "miscompile"),
        (CALL + READ, READ + CALL, "miscompile"),
    ],
    ids=["same", "the callee reads", "the callee writes"],
)
def test_an_external_function_reads_and_writes_its_buffers(check, source, target, kind):
    assert check(*(write_function(b + RETURN, results="i8") for b in (source, target))).kind == kind


STRIDED = "memref<2xi8, strided<[2]>>"
TILED = "memref<4xi8, affine_map<(i) -> (i mod 2, i floordiv 2)>>"
TENSORS = write_function(
    "%u = tensor.insert %x into %t[%c1] : tensor<4xi8>; return %u : tensor<4xi8>",
    "%s: tensor<4xi8>, %t: tensor<4xi8>, %x: i8",
    "tensor<4xi8>",
)
BUFFERS = "%s: BUF, %t: BUF, %x: i8"


@pytest.mark.parametrize(
    ("source", "target"),
    [
        (
            TENSORS,
            write_function("memref.store %x, %t[%c{1|2}] : BUF; return %t : BUF", BUFFERS, "BUF"),
        ),
        (TENSORS, write_function("memref.store %x, %t[%c{1|2}] : BUF", BUFFERS)),
        (
            TENSORS,
            write_function(
                "memref.copy %{t|s}, %o : BUF to BUF; memref.store %x, %o[%c1] : BUF",
                BUFFERS + ", %o: BUF",
            ),
        ),
        (
            write_function(f"affine.store %x, %a[1] : {TILED}", f"%a: {TILED}, %x: i8"),
            write_function(
                "affine.store %x, %a[{1, 0|0, 1}] : memref<2x2xi8>", "%a: memref<2x2xi8>, %x: i8"
            ),
        ),
        (
            write_function(
                "%y = memref.load %a[%c1] : memref<2xi4>; return %y : i4", "%a: memref<2xi4>", "i4"
            ),
            write_function(
                "%w = memref.load %a[%c0] : memref<1xi8>; %n = arith.constant {4|0} : i8;"
                "%h = arith.shrui %w, %n : i8; %y = arith.trunci %h : i8 to i4; return %y : i4",
                "%a: memref<1xi8>",
                "i4",
            ),
        ),
        (
            write_function(
                "memref.store %x, %a[%c1] : memref<2xi64>", "%a: memref<2xi64>, %x: i64"
            ),
            write_function(
                "memref.store %x, %a[%c{1|0}] : memref<2xvector<2xi32>>",
                "%a: memref<2xvector<2xi32>>, %x: vector<2xi32>",
            ),
        ),
        (
            write_function(
                "%r = memref.rank %a : memref<*xi8>; return %r : index", "%a: memref<*xi8>", "index"
            ),
            write_function(
                "%r = memref.rank %a : memref<*xi8>; %q = arith.addi %r, %c{0|1} : index; return %q : index",
                "%a: memref<*xi8>",
                "index",
            ),
        ),
        (
            write_function(f"memref.store %x, %a[%c1] : {STRIDED}", f"%a: {STRIDED}, %x: i8"),
            write_function(
                f"%v = memref.reinterpret_cast %a to offset: [0], sizes: [3], strides: [1] : {STRIDED}"
                " to memref<3xi8>; memref.store %x, %v[%c2] : memref<3xi8>;"
                "memref.store %x, %v[%c{2|1}] : memref<3xi8>",
                f"%a: {STRIDED}, %x: i8",
            ),
        ),
    ],
    ids=[
        "bufferized",
        "dropped",
        "out-parameter",
        "normalized",
        "packed",
        "split",
        "unranked",
        "gap",
    ],
)
def test_a_convention_is_inferred_from_the_signatures(check, source, target):
    """`target` has `{right|wrong}` in one position."""
    right, wrong = (re.sub(r"\{([\w, ]+)\|([\w, ]+)\}", rf"\{n}", target) for n in (1, 2))
    assert check(source, right).kind == "ok"
    assert check(source, wrong).code is Reason.WRONG_VALUE


SAME = "return %a : BUF"
COPY = "%r = memref.alloc() : BUF; memref.copy %a, %r : BUF to BUF; return %r : BUF"
DEALLOCATION = "ownership-based-buffer-deallocation"


@pytest.mark.parametrize(
    ("passes", "source", "target", "code"),
    [
        ([DEALLOCATION], ALLOC + COPY, ALLOC + FREE + COPY, Reason.NONE),
        ([DEALLOCATION], ALLOC + COPY, ALLOC + COPY, Reason.LEAK),
        ([DEALLOCATION, "cse"], COPY, f"{ALLOC} scf.if %c {{ {FREE} }}; {COPY}", Reason.LEAK),
        ([DEALLOCATION], SAME, COPY, Reason.NONE),
        ([DEALLOCATION], SAME, SAME, Reason.WRONG_ALIASING),
        (["canonicalize"], SAME, COPY, Reason.WRONG_ALIASING),
        (["canonicalize"], ALLOC + FREE + SAME, ALLOC + SAME, Reason.LEAK),
        (["canonicalize"], ALLOC + SAME, ALLOC + STORE + SAME, Reason.NONE),
        (["affine-loop-fusion"], SAME, ALLOC + SAME, Reason.NONE),
    ],
)
def test_the_passes_decide_who_owns_a_buffer(check, passes, source, target, code):
    contract = get_buffer_contract([Pass(name) for name in passes], "f")
    verdict = check(*(write_function(body, results="BUF") for body in (source, target)), contract)
    assert (verdict.code, verdict.failed) == (code, code is not Reason.NONE), verdict.reason


def test_a_stage_ends_before_a_pass_that_may_leak():
    names = ["cse", DEALLOCATION, "canonicalize", "affine-loop-fusion", "cse"]
    assert find_contract_boundaries([Pass(name) for name in names]) == [3]


def test_compare_permits_leaks_and_copied_results(compiler):
    texts = (write_function(body, results="BUF") for body in (SAME, ALLOC + COPY))
    modules = (load_module(compiler, text, "the test") for text in texts)
    assert check_without_pipeline(*modules, "f").kind == "ok"


SHIFT = """func.func private @shift(%p: BUF, %q: BUF) {
  affine.for %i = 0 to 3 { %v = affine.load %p[%i] : BUF; affine.store %v, %q[%i + 1] : BUF }; return };"""
IDENTITY = "func.func private @identity(%p: BUF) -> BUF { return %p : BUF };"
SKEWED = """affine.for %i = 0 to 2 { affine.for %j = 0 to 2 {
  %v = affine.load %a[%j + 1] : BUF; %w = arith.addi %v, %x : i8; affine.store %w, %a[%j] : BUF } }"""
TRANSPOSED_EMPTY = """%e = tensor.empty() : tensor<2x2xi8>
  %r = linalg.transpose ins(%e : tensor<2x2xi8>) outs(%e : tensor<2x2xi8>) permutation = [1, 0]
  return %r : tensor<2x2xi8>"""
OVERLAPPING = """%t = tensor.from_elements %x : tensor<1xi8>
  %r = scf.forall (%i) in (2) shared_outs(%o = %a) -> tensor<4xi8> { scf.forall.in_parallel {
    tensor.parallel_insert_slice %t into %o[0] [1] [1] : tensor<1xi8> into tensor<4xi8> } }
  return %r : tensor<4xi8>"""


@pytest.mark.parametrize(
    ("passes", "text"),
    [
        (
            "--affine-parallelize",
            write_function("call @shift(%a, %a) : (BUF, BUF) -> ()", prefix=SHIFT),
        ),
        (
            "--buffer-deallocation-pipeline",
            write_function("%t = call @identity(%a) : (BUF) -> BUF;" + STORE, prefix=IDENTITY),
        ),
        (
            "--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
            write_function(SKEWED).replace(CONSTANTS, ""),
        ),
        (
            "--one-shot-bufferize",
            write_function(OVERLAPPING, "%a: tensor<4xi8>, %x: i8", "tensor<4xi8>"),
        ),
        ("--one-shot-bufferize", write_function(TRANSPOSED_EMPTY, results="tensor<2x2xi8>")),
    ],
    ids=["aliased arguments", "copied result", "jammed dependence", "overlapping threads", "empty"],
)
def test_a_violated_assumption_of_a_pass_is_exempt(compiler, passes, text):
    assert evaluate_text(compiler, passes, text).code is Reason.EXEMPTED


def test_atomic_kinds_follow_the_numbering_of_the_release(release):
    atomic = "%y = memref.atomic_rmw maximumf %x, %a[] : (f32, memref<f32>) -> f32"
    text = write_function(atomic, "%a: memref<f32>, %x: f32")
    assert evaluate_text(release("19"), "--memref-expand", text).kind == "ok"


def test_a_large_buffer_is_checked_with_fewer_trials(check):
    def write_round_trip(index):
        type_ = "memref<1000000xi8>"
        body = f"%t = memref.alloc() : {type_}; memref.store %x, %t[%c0] : {type_};"
        return write_function(
            f"{body} %y = memref.load %t[{index}] : {type_}; {RETURN}", "%x: i8", "i8"
        )

    assert check(write_round_trip("%c0"), write_round_trip("%c1")).code is Reason.WRONG_VALUE
