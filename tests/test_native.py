"""The interpreter against native execution."""

import re
import subprocess
import sys

import pytest

from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.native import conformance
from mlir_difftest.fuzz.native.cross_check import confirm_natively
from mlir_difftest.fuzz.native.execute import can_execute
from mlir_difftest.fuzz.native.jobs import collect_dependencies
from mlir_difftest.reference.ir.ops import collect_symbols
from mlir_difftest.reference.ir.program import Program
from mlir_difftest.reference.refinement.checker import check_refinement

from .support import MISCOMPILED, ROOT, run

FUNCTION = """func.func @f(%a: f32, %b: f32) -> f32 {{
  %t = {} %a : f32
  %r = {} %t, %b : f32
  return %r : f32
}}"""
BUFFERS = """!view = memref<2x?xELEMENT, strided<[?, 2], offset: ?>>
memref.global "private" @g : memref<2xELEMENT> = dense<ZERO>
func.func private @put(%v: ELEMENT) {
  %g = memref.get_global @g : memref<2xELEMENT>
  %old = affine.load %g[0] : memref<2xELEMENT>
  affine.store %old, %g[1] : memref<2xELEMENT>
  affine.store %v, %g[GLOBAL] : memref<2xELEMENT>
  return
}
func.func @f(%a: !view, %b: memref<2xvector<3xi16>>, %v: ELEMENT) -> memref<2xELEMENT> {
  affine.store %v, %a[ARGUMENT, 0] : !view
  %row = affine.load %b[1] : memref<2xvector<3xi16>>
  affine.store %row, %b[VECTOR] : memref<2xvector<3xi16>>
  call @put(%v) : (ELEMENT) -> ()
  %r = memref.alloc() : memref<2xELEMENT>
  %x = affine.load %a[1, 0] : !view
  affine.store %x, %r[0] : memref<2xELEMENT>
  affine.store %x, %r[1] : memref<2xELEMENT>
  affine.store %v, %r[RESULT] : memref<2xELEMENT>
  return %r : memref<2xELEMENT>
}"""


def load_buffers(compiler, element="i32", wrong_store=None):
    """`BUFFERS`, in which the store `wrong_store` has the index 1 and the others have 0."""
    zero = {"i1": "false", "bf16": "0.0", "f64": "0.0"}.get(element, "0")
    text = BUFFERS.replace("ELEMENT", element).replace("ZERO", zero)
    for store in ("GLOBAL", "ARGUMENT", "VECTOR", "RESULT"):
        text = text.replace(store, str(int(store == wrong_store)))
    return load_module(compiler, text, "the test")


@pytest.mark.parametrize(
    ("family", "vscale"),
    [("arith", None), ("vector", None), ("linalg", None), ("memory", None), ("vector", 2)],
)
def test_generated_programs_agree(release, family, vscale):
    compiler = release(22)
    if not can_execute(compiler, vscale):
        pytest.skip("needs mlir-runner, and for scalable vectors llc, lld and qemu-aarch64")
    command = [sys.executable, ROOT / "benchmarks" / "conformance.py", "--programs=60"]
    command += [f"--family={family}", f"--mlir-opt={compiler.runner.name}"]
    command += [f"--vscale={vscale}"] * bool(vscale)
    result = subprocess.run(command, capture_output=True, text=True)
    assert "\n0 other disagreements" in result.stdout, result.stdout + result.stderr
    assert int(re.search(r"(\d+) programs with", result.stdout)[1]) >= 10


def test_a_finding_is_confirmed_natively(release, tmp_path):
    options = "--passes=--canonicalize", "--mlir-opt", release(22).runner.name
    run("reduce", MISCOMPILED, *options, "-o", "out.mlir", status=1)
    assert "native execution: confirms" in (tmp_path / "out.mlir").read_text()


@pytest.mark.parametrize("unary_op", ["arith.negf", "math.tanh"])
def test_only_the_wrong_output_is_confirmed_and_no_file_remains(
    release, tmp_path, monkeypatch, unary_op
):
    compiler = release(22)
    source, target = (
        load_module(compiler, FUNCTION.format(unary_op, binary_op), "the test")
        for binary_op in ("arith.addf", "arith.subf")
    )
    verdict = check_refinement(source, target, "f")
    for variable in ("HOME", "TMPDIR"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert "confirms" in confirm_natively(compiler, verdict, target, "f")[0]
    assert "does not show" in confirm_natively(compiler, verdict, source, "f")[0]
    assert list(tmp_path.iterdir()) == []


def test_buffers_of_each_element_type_agree(release):
    compiler = release(22)
    elements = ("i1", "i4", "i8", "i24", "index", "bf16", "f64")
    programs = [Program(load_buffers(compiler, element)) for element in elements]
    results = conformance.check_conformance(compiler, programs)
    assert [result.disagreement for result in results] == [""] * len(elements)


@pytest.mark.parametrize("wrong_store", ["GLOBAL", "ARGUMENT", "VECTOR", "RESULT"])
def test_a_wrong_store_is_confirmed(release, wrong_store):
    compiler = release(22)
    source, target = load_buffers(compiler), load_buffers(compiler, wrong_store=wrong_store)
    verdict = check_refinement(source, target, "f")
    assert "confirms" in confirm_natively(compiler, verdict, target, "f")[0]
    assert "does not show" in confirm_natively(compiler, verdict, source, "f")[0]


def test_a_native_crash_is_a_disagreement_of_one_program(release, monkeypatch):
    compiler = release(22)
    programs = [Program(load_buffers(compiler)) for _ in range(3)]
    execute_jobs = conformance.execute_jobs

    def execute_with_fault(compiler, jobs, *options):
        text = BUFFERS.replace("ARGUMENT", str(2**45)).replace("ELEMENT", "i32")
        jobs[1].module = collect_dependencies(
            collect_symbols(
                module := load_module(compiler, re.sub("[A-Z]{4,}", "0", text), "the test")
            ),
            collect_symbols(module)["f"],
        )
        return execute_jobs(compiler, jobs, *options)

    monkeypatch.setattr(conformance, "execute_jobs", execute_with_fault)
    results = conformance.check_conformance(compiler, programs)
    crashes = {programs.index(result.program): result.disagreement for result in results}
    assert crashes == {0: "", 1: "native execution crashes", 2: ""}
