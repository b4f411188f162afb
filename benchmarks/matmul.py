"""Time and peak memory for checking a 256x256x256 matmul that is written as loops over memrefs.

Each correct pipeline has to be `ok` under `check`. A copy of its output with one wrong loop bound
has to be a `miscompile` under `compare`. The exit status is 1 if a verdict is wrong.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_MATRIX = "memref<256x256xf32>"
_BODY = f"""
  %x = DIALECT.load %a[%i, %k] : {_MATRIX}
  %y = DIALECT.load %b[%k, %j] : {_MATRIX}
  %s = DIALECT.load %c[%i, %j] : {_MATRIX}
  %p = arith.mulf %x, %y : f32
  %t = arith.addf %s, %p : f32
  DIALECT.store %t, %c[%i, %j] : {_MATRIX}
"""
_FUNCTION = f"""func.func @matmul(%a: {_MATRIX}, %b: {_MATRIX}, %c: {_MATRIX}) {{
  %zero = arith.constant 0.0 : f32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 256 : index
  LOOP(%i) {{ LOOP(%j) {{ DIALECT.store %zero, %c[%i, %j] : {_MATRIX} }} }}
  LOOP(%i) {{ LOOP(%j) {{ LOOP(%k) {{ {_BODY} }} }} }}
  return
}}
"""
_LOOPS = {
    "affine": (r"affine.for \1 = 0 to 256", "affine"),
    "scf": (r"scf.for \1 = %c0 to %n step %c1", "memref"),
}
_CASES = [
    ("affine", "--affine-loop-tile=tile-size=32"),
    ("affine", "--affine-loop-fusion"),
    ("affine", "--affine-loop-fusion --affine-loop-tile=tile-size=24"),
    ("affine", "--affine-loop-tile=tile-size=32 --affine-parallelize"),
    ("affine", "--affine-loop-tile=tile-size=32 --lower-affine"),
    ("scf", "--scf-for-loop-peeling --loop-invariant-code-motion"),
]
# The lower bound of the last loop, in the custom form of `affine.for`, `affine.parallel` or `scf.for`.
_LAST_LOWER_BOUND = re.compile(
    r"(?s)(.*(?:\.for %\w+ = |parallel \([^)]*\) = \())([^\n]*?)( to |\) to )"
)


def write_program(loop_kind: str) -> str:
    header, dialect = _LOOPS[loop_kind]
    return re.sub(r"LOOP\((%\w+)\)", header, _FUNCTION).replace("DIALECT", dialect)


def skip_iteration(text: str) -> str:
    """Make the last loop of `text` start later, so that some products are missing."""

    def raise_bound(match: re.Match[str]) -> str:
        head, bound, tail = match.groups()
        if "scf.for" in head.splitlines()[-1]:
            return f"{head}%one{tail}"
        return (
            head + (bound.replace(")>", " + 1)>") if "affine_map" in bound else f"{bound}1") + tail
        )

    edited = _LAST_LOWER_BOUND.sub(raise_bound, text, count=1)
    return edited.replace(") {\n", ") {\n%one = arith.constant 1 : index\n", 1)


def measure_command(arguments: list[str]) -> tuple[str, float, float, int]:
    """The verdict, wall and CPU seconds, and peak megabytes of `mlir-difftest` with `arguments`."""
    start = time.monotonic()
    command = [sys.executable, "-m", "mlir_difftest", *arguments, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
    verdict = re.search(r'"verdict": ("[^"]*")', output)
    seconds = time.monotonic() - start, usage.ru_utime + usage.ru_stime
    return json.loads(verdict[1]) if verdict else "error", *seconds, usage.ru_maxrss // 1024


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mlir-opt", required=True)
    compiler, wrong_count = parser.parse_args().mlir_opt, 0
    with tempfile.TemporaryDirectory() as directory:
        source, target = Path(directory, "source.mlir"), Path(directory, "target.mlir")
        for loop_kind, passes in _CASES:
            source.write_text(write_program(loop_kind))
            command = [compiler, str(source), "--mlir-print-local-scope", *passes.split()]
            output = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
            target.write_text(skip_iteration(output.stdout))
            runs = {
                "ok": ["check", str(source), f"--passes={passes}"],
                "miscompile": ["compare", str(source), str(target)],
            }
            for expected, arguments in runs.items():
                verdict, wall, cpu, megabytes = measure_command(
                    [*arguments, "--mlir-opt", compiler]
                )
                wrong_count += verdict != expected
                figures = f"{wall:5.1f} s {cpu:5.1f} CPU-s {megabytes:5} MB"
                print(f"{verdict:12} {figures}  {loop_kind}.for {passes}", flush=True)
    return int(wrong_count > 0)


if __name__ == "__main__":
    sys.exit(main())
