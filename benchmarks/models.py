"""Checks large models through a whole pipeline, and injects a fault at each of ten stages.

Prints the wall time, the CPU time and the peak memory of each `check`, its subprocesses included.
"""

import argparse
import json
import resource
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
from model_generators import DYNAMIC, generate_resnet, generate_transformer

from mlir_difftest.fuzz.compilers.discovery import open_compiler_by_name

DIRECTORY = Path(__file__).resolve().parent
PIPELINE = (DIRECTORY.parent / "tests" / "models" / "pipeline.txt").read_text().strip()
MODELS = {
    "resnet": generate_resnet,
    "transformer": generate_transformer,
    "resnet-inline": partial(generate_resnet, uses_resources=False),
    "resnet-dynamic": partial(generate_resnet, batch=DYNAMIC),
    "resnet-f16": partial(generate_resnet, "f16"),
    "resnet-i8": partial(generate_resnet, "i8"),
    "transformer-f16": partial(generate_transformer, "f16"),
    "transformer-500mb": partial(generate_transformer, length=16, width=1024, layers=5),
}
# For each pass, the op of which one instance becomes another op.
FAULTS = {
    "tosa-to-linalg-named": ("tosa.add", "tosa.sub"),
    "tosa-to-linalg": ("arith.addf", "arith.mulf"),
    "linalg-specialize-generic-ops": ("arith.addf", "arith.subf"),
    "linalg-fuse-elementwise-ops": ("arith.maximumf", "arith.minimumf"),
    "one-shot-bufferize": ("arith.addf", "arith.subf"),
    "buffer-deallocation-pipeline": ("arith.addf", "arith.maximumf"),
    "convert-linalg-to-loops": ("arith.addf", "arith.subf"),
    "lower-affine": ("arith.maximumf", "arith.minimumf"),
    "convert-scf-to-cf": ("arith.addf", "arith.subf"),
    "convert-to-llvm": ("llvm.fadd", "llvm.fsub"),
}


def make_faulty_compiler(compiler, pass_name, directory):
    """Return a wrapper of `compiler` in `directory`, with the fault of `pass_name`."""
    directory.mkdir(exist_ok=True)
    script = str(DIRECTORY / "faulty_stage_opt.py")
    command = [sys.executable, "-IS", script, compiler, pass_name, *FAULTS[pass_name]]
    wrapper = directory / "mlir-opt"
    wrapper.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
    wrapper.chmod(0o755)
    for tool in ("mlir-runner", "mlir-translate"):
        with suppress(FileExistsError):
            (directory / tool).symlink_to(Path(compiler).resolve().with_name(tool))
    return wrapper


def measure_memory(process):
    """The resident bytes of `process` and its descendants."""
    total = 0
    with suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            total += member.memory_info().rss
    return total


def run_check(path, compiler, label):
    """Check the model in `path`, print a row of figures after `label`, and return the result."""
    passes = shlex.quote(f"--pass-pipeline={PIPELINE}")
    command = [sys.executable, "-m", "mlir_difftest", "check", path, f"--passes={passes}"]
    start, usage, peak = time.monotonic(), resource.getrusage(resource.RUSAGE_CHILDREN), 0
    with tempfile.TemporaryFile() as output:
        process = psutil.Popen(
            [*command, "--mlir-opt", compiler, "--json"], stdout=output, stderr=subprocess.DEVNULL
        )
        while process.poll() is None:
            peak = max(peak, measure_memory(process))
            time.sleep(0.1)
        output.seek(0)
        (result,) = json.load(output)["results"]
    cpu_seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(usage[:2])
    print(
        f"{label:<44} {time.monotonic() - start:5.0f} s {cpu_seconds:5.0f} CPU-s {peak / 2**30:5.2f} GB  "
        f"{result['verdict']} {result['blame'] or result['reason']}",
        flush=True,
    )
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", choices=MODELS, help="Default: resnet transformer")
    parser.add_argument("--compiler", default="22", help="A release or a path")
    parser.add_argument("--faults", nargs="*", choices=FAULTS, help="Without a value: all ten")
    parser.add_argument("--bytecode", action="store_true", help="Save the models as bytecode")
    arguments = parser.parse_args()
    compiler, failure_count = open_compiler_by_name(arguments.compiler, None).runner.name, 0
    with tempfile.TemporaryDirectory() as directory:
        for name in arguments.models or ("resnet", "transformer"):
            path = Path(directory, f"{name}.mlir")
            path.write_text(MODELS[name]())
            if arguments.bytecode:
                text_path, path = path, path.with_suffix(".mlirbc")
                command = [compiler, text_path, "--emit-bytecode", "-o", path]
                subprocess.run(command, check=True, timeout=300)
            if arguments.faults is None:
                label = f"{name} ({path.stat().st_size >> 20} MB)"
                failure_count += run_check(path, compiler, label)["verdict"] != "ok"
                continue
            for pass_name in arguments.faults or FAULTS:
                faulty = make_faulty_compiler(compiler, pass_name, Path(directory, pass_name))
                result = run_check(path, faulty, f"{name}, {pass_name}")
                wrong = [
                    each["pass"] for each in result["stages"] if each["verdict"] == "miscompile"
                ]
                if wrong != [pass_name] or result["blame"].partition(":")[0] != pass_name:
                    print(f"    unexpected: the wrong stages are {wrong}")
                    failure_count += 1
    print(f"{failure_count} unexpected results")
    return bool(failure_count)


if __name__ == "__main__":
    sys.exit(main())
