"""How the time and memory of commands grow with ten times the ops, functions or files."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_TYPE = "vector<2x2x3xi32>"
_MISCOMPILED = f"""%b = vector.broadcast %w : vector<2x1xi32> to vector<2x6xi32>
%v0 = vector.shape_cast %b : vector<2x6xi32> to {_TYPE}
"""
_CORRECT = f"%v0 = arith.addi %a, %a : {_TYPE}\n"


def make_function(ops: int, start: str = _CORRECT, name: str = "f") -> str:
    names = ("addi", "xori", "subi")
    body = "".join(
        f"%v{i + 1} = arith.{names[i % 3]} %v{i}, {'%a' if i % 2 else f'%v{i // 2}'} : {_TYPE}\n"
        for i in range(ops)
    )
    header = f"func.func @{name}(%a: {_TYPE}, %w: vector<2x1xi32>) -> ({_TYPE}, {_TYPE}) {{\n"
    return f"{header}{start}{body}return %v0, %v{ops} : {_TYPE}, {_TYPE}\n}}\n"


def measure_command(command: str, texts: list[str]) -> tuple[float, int]:
    """Run `command` on `texts`; return its seconds and the peak megabytes of its largest process."""
    with tempfile.TemporaryDirectory() as directory:
        files = [Path(directory, f"{n}.mlir") for n in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text)
        output = ["-o", f"{directory}/out"] * (command == "reduce")
        arguments = ["-m", "mlir_difftest", command, *files, "--passes=--canonicalize", *output]
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) > 1:
            sys.exit(f"{command} gave no verdict")
        return time.perf_counter() - start, usage.ru_maxrss >> 10


BENCHMARKS = (
    ("check", "ops in a correct function", (20, 200, 2000), lambda n: [make_function(n)]),
    (
        "check",
        "ops in a miscompiled function",
        (20, 200, 2000),
        lambda n: [make_function(n, _MISCOMPILED)],
    ),
    (
        "reduce",
        "ops in a miscompiled function",
        (20, 200, 2000),
        lambda n: [make_function(n, _MISCOMPILED)],
    ),
    (
        "check",
        "functions in a file",
        (10, 100, 1000),
        lambda n: ["".join(make_function(20, name=f"f{i}") for i in range(n))],
    ),
    ("check", "files", (1, 10, 100), lambda n: [make_function(20)] * n),
)

if __name__ == "__main__":
    print("| Command | What grows | Time | Memory |\n" + "| --- " * 4 + "|")
    for command, dimension, sizes, texts in BENCHMARKS:
        seconds, memory = zip(*(measure_command(command, texts(n)) for n in sizes), strict=True)
        print(
            f"| `{command}` | {', '.join(map(str, sizes))} {dimension} "
            f"| {', '.join(f'{s:.1f}' for s in seconds)} s | {', '.join(map(str, memory))} MB |",
            flush=True,
        )
