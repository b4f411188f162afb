"""Wall time of the commands that people wait for: the median of several runs."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SMALL = Path(__file__).parent.parent / "tests/cases/vector"
LAYER = """
func.func @f(%a: T, %b: T, %bias: T, %init: T) -> T {
  %zero = arith.constant dense<0.0> : T
  %0 = linalg.matmul ins(%a, %b : T, T) outs(%zero : T) -> T
  %1 = linalg.add ins(%0, %bias : T, T) outs(%init : T) -> T
  %2 = linalg.max ins(%1, %zero : T, T) outs(%init : T) -> T
  return %2 : T
}
"""


def measure_command(label: str, *arguments: object, runs: int = 5) -> None:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        command = [sys.executable, "-m", "mlir_difftest", *map(str, arguments)]
        status = subprocess.run(command, capture_output=True).returncode
        times.append(time.perf_counter() - start)
    print(f"| {label} | {statistics.median(times):.2f} s | {status} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="failing files with RUN lines, to reduce")
    files = parser.parse_args().files
    print("| Command | Time | Status |\n| --- | --- | --- |")
    measure_command("`--help`", "--help")
    measure_command(
        "`check`, a small correct file",
        "check",
        SMALL / "ok-nsw-mul-div.mlir",
        "--passes=--canonicalize",
    )
    measure_command(
        "`check`, a small miscompile",
        "check",
        SMALL / "shape-cast-of-broadcast.mlir",
        "--passes=--canonicalize",
    )
    with tempfile.TemporaryDirectory() as directory:
        for size in (512, 1024):
            layer = Path(directory, "layer.mlir")
            layer.write_text(LAYER.replace("T", f"tensor<{size}x{size}xf32>"))
            passes = "--passes=--linalg-generalize-named-ops --linalg-fuse-elementwise-ops"
            measure_command(
                f"`check`, a {size}³ matmul with bias and ReLU", "check", layer, passes, runs=1
            )
        for file in files:
            measure_command(
                f"`reduce {Path(file).name}`",
                "reduce",
                file,
                "-o",
                Path(directory, "out.mlir"),
                runs=1,
            )
    measure_command("`replay`, the corpus", "replay", runs=1)


if __name__ == "__main__":
    main()
