"""The LLVM and complex dialects: correct lowerings are `ok`, and a fault in their output is found."""

import pytest

from mlir_difftest.fuzz.compilers.compiler import GENERIC_FLAGS
from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.oracle.llvm_translation import find_untranslatable_op
from mlir_difftest.reference.ir.parser import parse_module
from mlir_difftest.reference.refinement.checker import check_refinement
from mlir_difftest.reference.refinement.llvm_abi import record_interfaces

from .support import run_json, verdict, write

TO_LLVM = "--convert-to-llvm --reconcile-unrealized-casts"
BUFFERIZE = "--one-shot-bufferize=bufferize-function-boundaries"

INTEGERS = """func.func @f(%a: i8, %b: i8, %i: index) -> (i8, i1, i8, index, i8, i8) {
  %sum, %carry = arith.addui_extended %a, %b : i8, i1
  %rem = arith.remsi %a, %b : i8
  %wide = arith.index_castui %a : i8 to index
  %next = arith.addi %wide, %i overflow<nsw> : index
  %zeros = math.ctlz %a : i8
  %abs = math.absi %b : i8
  return %sum, %carry, %rem, %next, %zeros, %abs : i8, i1, i8, index, i8, i8
}"""
FLOATS = """func.func @f(%a: vector<2x2xf32>, %b: f32, %c: f8E5M2) -> (vector<2x2xf32>, i1, i16, f8E5M2) {
  %fma = vector.fma %a, %a, %a : vector<2x2xf32>
  %finite = math.isfinite %b : f32
  %integer = arith.fptosi %b : f32 to i16
  %one = arith.constant 1.0 : f8E5M2
  %selected = arith.select %finite, %c, %one : f8E5M2
  return %fma, %finite, %integer, %selected : vector<2x2xf32>, i1, i16, f8E5M2
}"""
LANES = """func.func @f(%a: vector<[4]xi32>, %m: vector<4xi1>, %b: vector<4xi32>, %z: vector<i32>)
    -> (vector<[4]xi32>, i32, vector<2xi32>, vector<i32>) {
  %sum = vector.mask %m { vector.reduction <add>, %b : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %inserted = vector.scalable.insert %b, %a[0] : vector<4xi32> into vector<[4]xi32>
  %even, %odd = vector.deinterleave %b : vector<4xi32> -> vector<2xi32>
  %twice = arith.addi %z, %z : vector<i32>
  return %inserted, %sum, %odd, %twice : vector<[4]xi32>, i32, vector<2xi32>, vector<i32>
}"""
COPY = """func.func @f(%a: memref<2x3xf32, strided<[?, 1], offset: ?>>) -> memref<2x3xf32> {
  %b = memref.alloc() {alignment = 64} : memref<2x3xf32>
  memref.copy %a, %b : memref<2x3xf32, strided<[?, 1], offset: ?>> to memref<2x3xf32>
  return %b : memref<2x3xf32>
}"""
TEMPORARY = """func.func @f(%a: memref<4xi16>, %b: memref<4xi16>) {
  %t = memref.alloc() : memref<4xi16>
  memref.copy %a, %t : memref<4xi16> to memref<4xi16>
  memref.copy %t, %b : memref<4xi16> to memref<4xi16>
  memref.dealloc %t : memref<4xi16>
  return
}"""
C_INTERFACE = """func.func @f(%a: memref<?xi32>, %x: i32) -> (memref<?xi32>, i32)
    attributes {llvm.emit_c_interface} {
  %c1 = arith.constant 1 : index
  %old = memref.atomic_rmw maxs %x, %a[%c1] : (i32, memref<?xi32>) -> i32
  return %a, %old : memref<?xi32>, i32
}"""
UNRANKED = """func.func @f(%a: memref<*xf32>) -> (memref<*xf32, 1>, index) {
  %moved = memref.memory_space_cast %a : memref<*xf32> to memref<*xf32, 1>
  %rank = memref.rank %a : memref<*xf32>
  return %moved, %rank : memref<*xf32, 1>, index
}"""
GLOBAL = """memref.global "private" @g : memref<2xi32> = dense<[7, 9]>
func.func @f(%x: i32) {
  %c1 = arith.constant 1 : index
  %g = memref.get_global @g : memref<2xi32>
  memref.generic_atomic_rmw %g[%c1] : memref<2xi32> {
  ^bb0(%old: i32):
    %new = arith.xori %old, %x : i32
    memref.atomic_yield %new : i32
  }
  return
}"""
MASKED = """func.func @f(%a: memref<4xi32>, %m: vector<4xi1>, %v: vector<4xi32>) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %offsets = arith.constant dense<[3, 1, 2, 0]> : vector<4xi32>
  %r = vector.gather %a[%c0][%offsets], %m, %v
    : memref<4xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.compressstore %a[%c0], %m, %v : memref<4xi32>, vector<4xi1>, vector<4xi32>
  return %r : vector<4xi32>
}"""
EFFECTS = """func.func private @consume(memref<2xi32>, index) -> (i32, f32)
func.func @f(%a: memref<2xi32>, %i: index, %h: f16) -> f32 {
  %x, %y = call @consume(%a, %i) : (memref<2xi32>, index) -> (i32, f32)
  vector.print str "a \\"b\\" {c}\\n"
  vector.print %x : i32
  vector.print %h : f16
  return %y : f32
}"""
COMPLEX_BUFFER = """func.func @f(%a: memref<2xcomplex<f32>>, %z: complex<f32>) -> complex<f32> {
  %c1 = arith.constant 1 : index
  %w = memref.load %a[%c1] : memref<2xcomplex<f32>>
  %sum = complex.sub %w, %z : complex<f32>
  memref.store %sum, %a[%c1] : memref<2xcomplex<f32>>
  %k = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>
  %product = complex.mul %w, %k : complex<f32>
  return %product : complex<f32>
}"""
PADDED = """func.func @f(%a: memref<2xvector<2x3xf32>>, %i: index) -> memref<2xvector<2x3xf32>> {
  %b = memref.alloc() : memref<2xvector<2x3xf32>>
  memref.copy %a, %b : memref<2xvector<2x3xf32>> to memref<2xvector<2x3xf32>>
  %c0 = arith.constant 0 : index
  %v = memref.load %a[%i] : memref<2xvector<2x3xf32>>
  memref.store %v, %b[%c0] : memref<2xvector<2x3xf32>>
  return %b : memref<2xvector<2x3xf32>>
}"""
TENSOR = """func.func @f(%a: tensor<3xi32>, %x: i32) -> tensor<3xi32> {
  %c2 = arith.constant 2 : index
  %r = tensor.insert %x into %a[%c2] : tensor<3xi32>
  return %r : tensor<3xi32>
}"""


def format_complex_function(body):
    return f"""func.func @f(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {{
      %r = {body} : complex<f32>
      return %r : complex<f32>
    }}"""


def lower_text(compiler, source, flags):
    result = compiler.run([*flags.split(), *GENERIC_FLAGS], source)
    assert result.status == 0, result.stderr
    return result.stdout


STANDARD = "--convert-complex-to-standard"
# A source, the flags that lower it, and a replacement that makes the output wrong.
LOWERINGS = {
    "integers": (INTEGERS, TO_LLVM, "is_zero_poison = false", "is_zero_poison = true"),
    "casts": (INTEGERS, "--convert-arith-to-llvm", "llvm.zext", "llvm.sext"),
    "floats": (FLOATS, TO_LLVM, "bit = 504", "bit = 472"),
    "narrow-floats": (FLOATS, "--convert-arith-to-llvm", "1.000000e+00", "2.000000e+00"),
    "lanes": (LANES, TO_LLVM, "vp.reduce.add", "vp.reduce.xor"),
    "strided-copy": (COPY, TO_LLVM, '"llvm.urem"', '"llvm.udiv"'),
    "partly-converted": (COPY, "--finalize-memref-to-llvm", "value = 3 : index", "value = 2 : index"),
    "memcpy": (TEMPORARY, TO_LLVM, "elem_type = i16", "elem_type = i8"),
    "row-padding": (PADDED, TO_LLVM, "elem_type = !llvm.array<2 x vector<3xf32>>", "elem_type = !llvm.array<6 x f32>"),
    "c-interface": (C_INTERFACE, TO_LLVM, "bin_op = 7", "bin_op = 9"),
    "unranked": (UNRANKED, TO_LLVM, "value = 16 : index", "value = 24 : index"),
    "unranked-casts": (UNRANKED, "--finalize-memref-to-llvm", "value = 16 : index", "value = 24 : index"),
    "global": (GLOBAL, TO_LLVM, "dense<[7, 9]>", "dense<[8, 9]>"),
    "masked": (MASKED, "--convert-vector-to-llvm", "elem_type = i32", "elem_type = i16"),
    "effects": (EFFECTS, TO_LLVM, "llvm.sext", "llvm.zext"),
    "complex-buffer": (COMPLEX_BUFFER, TO_LLVM, "-2.000000e+00", "2.000000e+00"),
    "from-tensors": (TENSOR, f"{BUFFERIZE} {TO_LLVM}", "value = 2 : index", "value = 1 : index"),
    "libm": (format_complex_function("complex.sin %a"), "--convert-complex-to-libm", "csinf", "ccosf"),
    "div": (format_complex_function("complex.div %a, %b"), STANDARD, "arith.subf", "arith.addf"),
    "exp": (format_complex_function("complex.exp %a"), STANDARD, "math.sin", "math.tan"),
    "log1p": (format_complex_function("complex.log1p %a"), STANDARD, "math.log1p", "math.log"),
    "pow": (format_complex_function("complex.pow %a, %b"), STANDARD, "math.cos", "math.sin"),
    "atan2": (format_complex_function("complex.atan2 %a, %b"), STANDARD, "math.log\"", "math.log2\""),
    "tanh": (format_complex_function("complex.tanh %a"), STANDARD, "4.000000e+00", "2.000000e+00"),
}  # fmt: skip


@pytest.mark.parametrize("name", LOWERINGS)
def test_a_lowering_is_ok_and_a_fault_in_it_is_found(release, name):
    compiler, (text, flags, old, new) = release("22"), LOWERINGS[name]
    source, output = load_module(compiler, text, name), lower_text(compiler, text, flags)
    assert old in output
    for target, expected in ((output, "ok"), (output.replace(old, new), "miscompile")):
        actual = check_refinement(source, parse_module(target), "f", use_extended_inputs=True)
        assert actual.kind == expected, actual.reason


def format_slot_function(body, result="i32"):
    return f"""llvm.func @f(%x: i32, %n: i4, %out: !llvm.ptr) -> {result} {{
      %one = llvm.mlir.constant(1 : i32) : i32
      %p = llvm.alloca %one x !llvm.struct<(i32, i32)> : (i32) -> !llvm.ptr
      {body}
      llvm.return %r : {result}
    }}"""


STORE, LOAD = "llvm.store %x, %p : i32, !llvm.ptr", "%r = llvm.load %q : !llvm.ptr -> i32"
IDENTITY, POISON = "%r = llvm.or %x, %x : i32", "%r = llvm.mlir.poison : i32"


def format_offset(offset, flags=""):
    return f"%q = llvm.getelementptr {flags} %p[{offset}] : (!llvm.ptr) -> !llvm.ptr, i8"


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        (IDENTITY, f"{STORE}\n{format_offset(0)}\n{LOAD}", "ok"),
        (IDENTITY, f"{STORE}\n{format_offset(1)}\n{LOAD}", "miscompile"),
        (
            IDENTITY,
            f"{format_offset(5)}\nllvm.store %x, %q : i32, !llvm.ptr\n{IDENTITY}",
            "miscompile",
        ),
        (IDENTITY, "%r = llvm.or disjoint %x, %x : i32", "miscompile"),
        (IDENTITY, f"llvm.store %x, %out : i32, !llvm.ptr\n{IDENTITY}", "miscompile"),
        (IDENTITY, "%r = llvm.mlir.undef : i32", "miscompile"),
        (f"{format_offset(4)}\n{LOAD}", "%r = llvm.mlir.undef : i32", "ok"),
        (f"%s = llvm.add %x, %x : i32\n{POISON}", IDENTITY, "ok"),
        # Neither an address nor the bits beside a narrow integer are specified.
        ("%r = llvm.ptrtoint %p : !llvm.ptr to i32", IDENTITY, "inconclusive"),
        (
            f"llvm.store %n, %p : i4, !llvm.ptr\n{format_offset(0)}\n{LOAD}",
            IDENTITY,
            "inconclusive",
        ),
    ],
)
def test_pointers_follow_the_rules_of_llvm(release, source, target, expected):
    actual = verdict(release("22"), format_slot_function(source), format_slot_function(target))
    assert actual.kind == expected, actual.reason


@pytest.mark.parametrize(("flags", "expected"), [("", "ok"), ("inbounds", "miscompile")])
def test_an_inbounds_address_stays_in_its_allocation(release, flags, expected):
    detour = format_offset(9, flags).replace("%q", "%far")
    back = format_offset(-9).replace("%p", "%far")
    functions = map(format_slot_function, (IDENTITY, f"{STORE}\n{detour}\n{back}\n{LOAD}"))
    assert verdict(release("22"), *functions).kind == expected


def test_a_lowered_source_gets_descriptors_once_its_interface_is_recorded(release):
    compiler = release("22")
    original, output = (
        load_module(compiler, TEMPORARY, "test"),
        lower_text(compiler, TEMPORARY, TO_LLVM),
    )
    source, wrong = (
        parse_module(output),
        parse_module(output.replace("elem_type = i16", "elem_type = i8")),
    )
    actual = check_refinement(record_interfaces(source, original), wrong, "f")
    assert actual.kind == "miscompile"
    assert [str(each.declared_type) for each in actual.counterexample.inputs] == [
        "memref<4xi16>"
    ] * 2


def test_an_untranslatable_op_is_invalid_unless_the_source_has_one(release):
    compiler = release("22")
    valid, invalid = (
        load_module(
            compiler, format_slot_function(f"%r = llvm.bitcast %x : i32 to {type_}", type_), "test"
        )
        for type_ in ("f32", "f64")
    )
    assert (
        "llvm.bitcast cannot be translated"
        in find_untranslatable_op(compiler, valid, invalid).reason
    )
    assert find_untranslatable_op(compiler, invalid, invalid) is None
    assert find_untranslatable_op(compiler, invalid, valid) is None


def test_the_command_of_an_untranslatable_output_fails(release):
    text = """func.func @f(%x: i64, %v: vector<3xi64>) -> vector<3xi64> {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x vector<3xi64> : (i64) -> !llvm.ptr
  llvm.store %v, %slot : vector<3xi64>, !llvm.ptr
  llvm.store %x, %slot : i64, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> vector<3xi64>
  return %r : vector<3xi64>
}"""
    path, options = write("slot.mlir", text), ["--mlir-opt", release("22").runner.name]
    (result,) = run_json("check", path, "--passes=--mem2reg", *options, status=1)["results"]
    assert result["verdict"] == "invalid-output"
    assert "| mlir-difftest compare" in result["command"]
    output = write("output.mlir", lower_text(release("22"), text, "--mem2reg"))
    run_json("compare", path, output, *options, status=1)


def test_only_the_absolute_error_of_log1p_is_bounded(release):
    text = "func.func @f(%x: f32) -> f32 {\n%r = math.log1p %x : f32\nreturn %r : f32\n}"
    compiler = release("22")
    assert verdict(compiler, text, lower_text(compiler, text, TO_LLVM)).kind == "miscompile"
    run_json("check", write("log1p.mlir", text), "--llvm", "22", f"--passes={TO_LLVM}", status=0)


def test_the_error_of_a_lowered_expm1_is_allowed_under_a_selection(release):
    text = """func.func @f(%x: f32, %y: f32) -> f32 {
      %0 = math.expm1 %x : f32
      %1 = arith.subf %0, %x : f32
      %2 = arith.subf %y, %1 : f32
      %3 = arith.minimumf %1, %2 : f32
      %4 = arith.maximumf %3, %x : f32
      return %4 : f32
    }"""
    run_json("check", write("expm1.mlir", text), "--llvm", "22", f"--passes={TO_LLVM}", status=0)
