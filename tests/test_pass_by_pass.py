"""Pipelines that are checked pass by pass, large models, and the options that go with them."""

import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from mlir_difftest.fuzz.cli.check_output import ProgressDisplay, report_results
from mlir_difftest.fuzz.compilers.discovery import open_compiler_by_name
from mlir_difftest.fuzz.loading import loader
from mlir_difftest.fuzz.workflows.array_files import read_arrays
from mlir_difftest.fuzz.workflows.check import CheckOptions, check_paths, check_text, compare_texts
from mlir_difftest.reference.errors import UsageError

from .support import CORRECT, MISCOMPILED, ROOT, script, write

MODELS = ROOT / "tests" / "models"
PIPELINE = shlex.quote(f"--pass-pipeline={(MODELS / 'pipeline.txt').read_text().strip()}")
BUFFERIZATION = (
    "one-shot-bufferize{bufferize-function-boundaries "
    "function-boundary-type-conversion=identity-layout-map}"
)
WEIGHTS = np.random.default_rng(0).normal(0, 0.1, (256, 256)).astype(np.float32).tobytes().hex()
LAYER = """func.func @f(%x: tensor<4x256xf32>, %b: tensor<4x256xf32>) -> (tensor<4x256xf32>, f32) {
  %w = arith.constant LITERAL : tensor<256x256xf32>
  %y = linalg.matmul ins(%x, %w : tensor<4x256xf32>, tensor<256x256xf32>)
    outs(%b : tensor<4x256xf32>) -> tensor<4x256xf32>
  %i = arith.constant 3 : index
  %s = tensor.extract %y[%i, %i] : tensor<4x256xf32>
  return %y, %s : tensor<4x256xf32>, f32
}
"""
INLINE_LAYER = LAYER.replace("LITERAL", f'dense<"0x{WEIGHTS}">')
RESOURCE_LAYER = (
    LAYER.replace("LITERAL", "dense_resource<w>")
    + f'{{-# dialect_resources: {{builtin: {{w: "0x04000000{WEIGHTS}"}}}} #-}}'
)
SCALED = """func.func @f(%x: tensor<?xf32>, %n: i8) -> tensor<?xf32> {
  %y = math.FUNCTION %x : tensor<?xf32>
  return %y : tensor<?xf32>
}"""


def format_lowering(*buffer_passes, conversion="convert-to-llvm"):
    passes = [
        BUFFERIZATION,
        *buffer_passes,
        "convert-linalg-to-loops",
        "convert-scf-to-cf",
        conversion,
    ]
    return shlex.quote(
        f"--pass-pipeline=builtin.module({','.join(passes)},reconcile-unrealized-casts)"
    )


def list_verdicts(result):
    return [stage["verdict"] for stage in result.to_json()["stages"]]


def make_faulty_compiler(compiler, pass_name, old, new):
    """Return `compiler`, with a pass `pass_name` that turns an op named `old` into `new`."""
    wrapper = str(ROOT / "benchmarks" / "faulty_stage_opt.py")
    command = [sys.executable, "-IS", wrapper, compiler.runner.name, pass_name, old, new]
    path = script("bin/mlir-opt", f'exec {shlex.join(command)} "$@"\n')
    path.with_name("mlir-runner").symlink_to(
        Path(compiler.runner.name).resolve().with_name("mlir-runner")
    )
    runner = replace(compiler.runner, path=str(path))
    capabilities = replace(compiler.capabilities, confinable=False)
    return replace(
        compiler,
        runner=runner,
        identity=runner.get_identity(),
        capabilities=capabilities,
        use_fork_server=False,
    )


def test_the_negated_model_is_blamed_on_its_pass_and_op(release):
    (result,) = check_paths(release(22), [str(MODELS / "residual-12-negated.mlir")], PIPELINE)
    assert result.blame == "linalg-specialize-generic-ops: LinalgSpecializationPattern"
    assert list_verdicts(result)[:8] == ["ok"] * 6 + ["miscompile", "inconclusive"]
    assert "linalg.generic" in result.details[1] and "negated.mlir:24:9" in result.details[1]


def test_a_pass_that_declines_keeps_the_earlier_verdicts(compiler):
    (wrong,) = check_paths(
        compiler, [str(MISCOMPILED)], "--canonicalize --transform-interpreter --cse"
    )
    assert wrong.verdict == "miscompile" and wrong.blame.startswith("canonicalize")
    (right,) = check_text(
        compiler, CORRECT, "a.mlir", "--convert-arith-to-llvm --transform-interpreter"
    )
    assert list_verdicts(right) == ["ok", "inconclusive"]
    assert right.reason.startswith(
        "correct through pass 1; at pass 2 (transform-interpreter), a pass"
    )


def test_an_unknown_op_ends_the_checked_prefix(compiler, capsys):
    text = CORRECT.replace("  return", "  %1 = arith.muli %a, %a : i32\n  return")
    results = list(check_text(compiler, text, "a.mlir", "--cse --convert-arith-to-spirv")) * 2
    assert results[0].reason == (
        "correct through pass 1; cannot evaluate `spirv.IAdd` after pass 2 (convert-arith-to-spirv)"
    )
    assert report_results(results, False, ProgressDisplay()) == 3
    assert "2 blocked by op spirv.IAdd" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        (RESOURCE_LAYER, format_lowering()),
        (INLINE_LAYER, format_lowering("buffer-results-to-out-params{modify-public-functions}")),
        (
            None,
            format_lowering(
                conversion="convert-func-to-llvm{use-bare-ptr-memref-call-conv},convert-to-llvm"
            ),
        ),
    ],
    ids=["resource", "inline weights and out-parameters", "bytecode and bare pointers"],
)
def test_a_large_model_runs_natively(text, passes, release, monkeypatch):
    compiler = release(22)
    monkeypatch.setattr(loader, "_MAX_UNMAPPED_BYTES", 1000)
    data = text or compiler.run(["--emit-bytecode"], RESOURCE_LAYER).stdout.encode(
        errors="surrogateescape"
    )
    (result,) = check_paths(compiler, [str(write("model.mlir", data))], passes)
    assert set(list_verdicts(result)) == {"ok"}, result.format_lines(True)
    assert sum(stage.was_native for stage in result.stages) >= 3
    assert 0 < result.largest_error.absolute < 1e-4


def test_a_large_function_gets_special_values(release):
    compiler = make_faulty_compiler(release(22), "cse", "arith.maximumf", "arith.maxnumf")
    text = """func.func @f(%a: TENSOR, %b: TENSOR) -> TENSOR {
      %0 = arith.maximumf %a, %b : TENSOR
      return %0 : TENSOR
    }""".replace("TENSOR", "tensor<256x256xf32>")
    passes = f"--pass-pipeline=builtin.module(convert-elementwise-to-linalg,cse,{BUFFERIZATION})"
    (result,) = check_text(compiler, text, "a.mlir", shlex.quote(passes))
    assert list_verdicts(result)[:2] == ["ok", "miscompile"], result.format_lines(True)
    assert result.blame.startswith("cse")


def test_a_native_crash_is_a_miscompile(release):
    compiler = release(22)
    flags = shlex.split(format_lowering())
    lowered = compiler.run(flags, RESOURCE_LAYER).stdout
    lowered = re.sub(r"llvm.mlir.addressof @\S+", "llvm.mlir.zero", lowered)
    source = RESOURCE_LAYER.replace(
        "  %i =", "  %e = tensor.empty() : tensor<4096x4096xf32>\n  %i ="
    )
    (result,) = compare_texts(compiler, (source, lowered), ("a", "b"))
    assert result.verdict == "miscompile" and "SIGSEGV" in result.reason


def test_without_a_runner_the_message_says_what_to_install(release):
    wrapper = script("mlir-opt", f'exec {release(22).runner.name} "$@"\n')
    (result,) = check_text(
        open_compiler_by_name(str(wrapper), None), RESOURCE_LAYER, "a.mlir", format_lowering()
    )
    assert result.verdict == "inconclusive"
    assert result.reason.startswith("correct through pass 1;") and "mlir-22-tools" in result.reason


def test_a_faulty_lowering_is_not_blamed_on_the_pass_before_it(release):
    compiler = make_faulty_compiler(release(22), "convert-scf-to-cf", "arith.addf", "arith.subf")
    (result,) = check_text(compiler, RESOURCE_LAYER, "a.mlir", format_lowering())
    assert list_verdicts(result)[:3] == ["ok", "inconclusive", "miscompile"], result.format_lines()
    assert result.blame.startswith("convert-scf-to-cf")


@pytest.mark.parametrize(
    ("array", "options", "verdict"),
    [
        ([0.0, 1.0], {}, "miscompile"),
        ([0.01, -0.01], {}, "miscompile"),
        ([0.01, -0.01], {"rtol": 1e-4}, "ok"),
        ([0.01, -0.01], {"atol": 1e-6}, "ok"),
        ([0.01, 1.0], {"rtol": 1e-4, "atol": 1e-6}, "miscompile"),
        (None, {"rtol": 1e-4}, "miscompile"),
    ],
)
def test_inputs_and_tolerances(array, options, verdict, compiler):
    texts = SCALED.replace("FUNCTION", "tanh"), SCALED.replace("FUNCTION", "sin")
    check_options = CheckOptions(inputs=array and [array, 200], **options)
    (result,) = compare_texts(compiler, texts, ("a", "b"), check_options)
    assert result.verdict == verdict and result.to_json()["largest_error"]["absolute"] > 0


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ([[1.0]], "takes 2 arguments, but there are 1"),
        ([[[1.0]], 1], r"argument 0 of @f: an array of shape \[1, 1\]"),
        ([[1.0], 0.5], "an array of float64 does not match i8"),
        ([[1.0], 256], "does not fit in i8"),
    ],
)
def test_inputs_that_fit_no_function_are_an_error(inputs, message, compiler):
    with pytest.raises(UsageError, match=message):
        list(
            check_text(
                compiler,
                SCALED.replace("FUNCTION", "sin"),
                "a",
                "--cse",
                CheckOptions(inputs=inputs),
            )
        )


def test_array_files():
    np.savez("a.npz", arg10=[10], arg2=[2])
    np.save("b.npy", np.array([{}]), allow_pickle=True)
    assert [array.tolist() for array in read_arrays(["a.npz"])] == [[2], [10]]
    for path in ("b.npy", write("empty.npy", ""), "missing.npy"):
        with pytest.raises(UsageError, match="npy"):
            read_arrays([str(path)])


def test_a_saved_counterexample_reproduces_the_failure(compiler):
    options = CheckOptions(counterexample_directory=Path("out"))
    list(check_paths(compiler, [str(MISCOMPILED)], "--canonicalize", options))
    assert not np.array_equal(np.load("out/expected0.npy"), np.load("out/actual0.npy"))
    texts = Path("out/before.mlir").read_text(), Path("out/after.mlir").read_text()
    options = CheckOptions(inputs=read_arrays(["out/input0.npy"]))
    assert [each.verdict for each in compare_texts(compiler, texts, ("a", "b"), options)] == [
        "miscompile"
    ]


def test_a_baseline_leaves_only_regressions(compiler, capsys):
    options = CheckOptions(baseline=compiler)
    results = check_paths(compiler, [str(MISCOMPILED)], "--canonicalize", options)
    assert report_results(results, False, ProgressDisplay()) == 0
    assert "miscompile" not in capsys.readouterr().out
    faulty = make_faulty_compiler(compiler, "cse", "arith.addi", "arith.subi")
    (result,) = check_text(
        faulty, CORRECT, "a.mlir", "'--pass-pipeline=builtin.module(cse)'", options
    )
    assert result.verdict == "miscompile" and not result.is_preexisting


def test_a_file_beyond_the_limit_is_refused_unread(compiler):
    with open("huge.mlir", "wb") as file:
        file.truncate(loader.MAX_BYTES + 1)
    with pytest.raises(UsageError, match="limit of 1024 MB"):
        list(check_paths(compiler, ["huge.mlir"], "--cse"))
