"""How many injected faults turn a campaign red, with the shipped corpus on.

Each fault is in a pass or pattern for which the corpus already has a bug. A campaign detects it if
it reports a new finding that fails on the faulty compiler and not in the same way on the clean one.
"""

# ruff: noqa: E501 (the table of faults has one row a line)

import argparse
import json
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from mlir_difftest.fuzz.compilers.discovery import select_compiler

COMMAND = [sys.executable, "-m", "mlir_difftest"]


@dataclass(frozen=True)
class Fault:
    """A fault of `step`, a pass or transform op, in the rewrite of the op `consumed`.

    It needs an input module that matches the regex `when`, and occurs in one of `period` such
    runs. With a `signal`, the compiler prints `stderr` and dies. Otherwise `pattern` becomes
    `replacement` in the output lines that have the op `produced`, or in all lines without one.
    """

    name: str
    family: str
    step: str
    consumed: str
    produced: str = ""
    pattern: str = ""
    replacement: str = ""
    when: str = ""
    period: int = 1
    signal: int = 0
    stderr: str = ""


def replace_op(old: str, new: str) -> tuple[str, str, str]:
    return old, f'"{old}"', f'"{new}"'


def replace_predicate(op: str, old: int, new: int) -> tuple[str, str, str]:
    return op, f"predicate = {old} ", f"predicate = {new} "


def add_flags(op: str, flags: str) -> tuple[str, str, str]:
    return op, "<none>", f"<{flags}>"


def format_assertion(message: str, function: str) -> str:
    return f'mlir-opt: Ops.cpp:1: void {function}(): Assertion `false && "{message}"\' failed.'


LOSE_FUNCTION = "", 'sym_name = "f"', 'sym_name = "lost"'
SEGFAULT = {"signal": signal.SIGSEGV}
PATTERNS, STRUCTURED = "transform.apply_patterns.", "transform.structured."

# fmt: off
FAULTS = [
    # Wrong values.
    Fault("maximumf-predicate", "arith", "arith-expand", "arith.maximumf", *replace_predicate("arith.cmpf", 9, 11)),
    Fault("ceildivui-adds", "arith", "arith-expand", "arith.ceildivui", *replace_op("arith.subi", "arith.addi")),
    Fault("floordivsi-or", "arith", "arith-expand", "arith.floordivsi", *replace_op("arith.andi", "arith.ori")),
    Fault("ceil-predicate", "arith", "math-expand-ops", "math.ceil", *replace_predicate("arith.cmpf", 2, 4)),
    Fault("ctlz-predicate", "arith", "math-expand-ops", "math.ctlz", *replace_predicate("arith.cmpi", 7, 6)),
    Fault("unsigned-min-is-max", "arith", "arith-unsigned-when-equivalent", "arith.minsi", *replace_op("arith.minui", "arith.maxui")),
    Fault("cmpi-fold-inverted", "arith", "canonicalize", "arith.cmpi", "arith.constant", "value = true", "value = false"),
    Fault("range-constant-inverted", "arith", "int-range-optimizations", "arith.cmpi", "arith.constant", "value = false", "value = true"),
    Fault("multi-reduction-subtracts", "vector", "lower-vector-multi-reduction", "vector.multi_reduction", *replace_op("arith.addi", "arith.subi")),
    Fault("single-reduction-multiplies", "vector", "canonicalize", "vector.reduction", *replace_op("arith.addi", "arith.muli")),
    Fault("contraction-kind", "linalg", PATTERNS + "vector.lower_contraction", "vector.contract", "vector.reduction", "kind<add>", "kind<mul>"),
    Fault("specialize-add-is-mul", "linalg", "linalg-specialize-generic-ops", "linalg.generic", *replace_op("linalg.add", "linalg.mul")),
    Fault("vectorize-kind", "linalg", STRUCTURED + "vectorize", "linalg.generic", "vector.multi_reduction", "kind<add>", "kind<mul>"),
    Fault("tosa-maximum-unsigned", "linalg", "tosa-to-linalg", "tosa.maximum", *replace_op("arith.maxsi", "arith.maxui")),
    Fault("tosa-reduce-min-is-max", "linalg", "tosa-to-linalg", "tosa.reduce_min", *replace_op("arith.minsi", "arith.maxsi")),
    Fault("loop-condition-inclusive", "linalg", "convert-scf-to-cf", "scf.for", *replace_predicate("arith.cmpi", 2, 3)),
    Fault("all-reduce-kind", "shard", "shard-partition", "shard.shard", "shard.all_reduce", "partial<sum>|partial sum", "partial<max>"),
    # New poison.
    Fault("ceildivui-nsw", "arith", "arith-expand", "arith.ceildivui", *add_flags("arith.subi", "nsw")),
    Fault("minimumf-nnan", "arith", "arith-expand", "arith.minimumf", *add_flags("arith.cmpf", "nnan")),
    Fault("multi-reduction-nuw", "vector", "lower-vector-multi-reduction", "vector.multi_reduction", *add_flags("arith.muli", "nuw")),
    Fault("tosa-shift-nsw", "linalg", "tosa-to-linalg", "tosa.logical_left_shift", *add_flags("arith.shli", "nsw")),
    # Invalid output.
    Fault("invalid-predicate", "arith", "arith-expand", "arith.floordivsi", *replace_predicate("arith.cmpi", 2, 77)),
    Fault("invalid-element-type", "vector", "lower-vector-multi-reduction", "vector.multi_reduction", *replace_op("arith.maxsi", "arith.maximumf")),
    Fault("invalid-cast", "linalg", "tosa-to-linalg", "tosa.cast", *replace_op("arith.extsi", "arith.trunci")),
    # Lost functions.
    Fault("canonicalize-loses-function", "vector", "canonicalize", "vector.shape_cast", *LOSE_FUNCTION, when="vector.transpose"),
    Fault("dead-values-loses-function", "linalg", "remove-dead-values", "arith.addi", *LOSE_FUNCTION),
    # Crashes.
    Fault("extract-segfault", "vector", "canonicalize", "vector.extract", when=r"vector\.deinterleave.*xi16>", **SEGFAULT),
    Fault("range-fatal-error", "arith", "int-range-optimizations", "arith.remsi", when=r"arith\.remsi.*i64", signal=signal.SIGABRT, stderr="LLVM ERROR: empty range"),
    Fault("pad-assertion", "linalg", STRUCTURED + "pad", "linalg.matmul", signal=signal.SIGABRT, stderr=format_assertion("bad padding", "mlir::linalg::rewriteAsPaddedOp")),
    Fault("partition-segfault", "shard", "shard-partition", "tosa.abs", **SEGFAULT),
    # Rare: each needs a particular type.
    Fault("rare-floordivsi-i16", "arith", "arith-expand", "arith.floordivsi", *replace_op("arith.divsi", "arith.divui"), when=r"arith\.floordivsi.*\bi16\b"),
    Fault("rare-scalable-reduction", "vector", "lower-vector-multi-reduction", "vector.multi_reduction", *replace_op("arith.xori", "arith.ori"), when=r"vector<[^>]*\[\d+\]"),
    # Flaky.
    Fault("flaky-wrong-value", "arith", "arith-expand", "arith.ceildivui", *replace_op("arith.addi", "arith.subi"), period=50),
    Fault("flaky-segfault", "linalg", "tosa-to-linalg", "tosa.add", period=50, **SEGFAULT),
]
# fmt: on


def write_wrapper(fault: Fault, compiler: str, directory: Path) -> str:
    """Write an executable with `fault` into the new `directory`, and return its path."""
    directory.mkdir()
    config = json.dumps(asdict(fault) | {"compiler": compiler, "state": str(directory)})
    script = Path(__file__).with_name("faulty_opt.py").resolve()
    # Most runs do not involve the faulty step. Those with a pipeline on stdin might.
    step = "transform-interpreter" if fault.step.startswith("transform.") else fault.step
    path = directory / "faulty-opt"
    path.write_text(
        f'#!/bin/sh\ncase "$*" in *{step}*) ;;\n'
        f"  *reproducer*) [ -f /dev/stdin ] && ! grep -qF {step} /dev/stdin "
        f'&& exec {shlex.quote(compiler)} "$@";;\n'
        f'  *) exec {shlex.quote(compiler)} "$@";;\nesac\n'
        f'exec {shlex.join([sys.executable, "-IS", str(script), config])} "$@"\n'
    )
    path.chmod(0o755)
    return str(path)


def run_command(*command: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=300)


def find_failures(path: str, compiler: str) -> dict[tuple[str, str], str]:
    """Map the verdict and reason of each failure that `check` finds in `path` to its flags."""
    output = run_command(*COMMAND, "check", path, f"--mlir-opt={compiler}", "--json").stdout
    return {
        (result["verdict"], result["reason"]): result["passes"]
        for result in (json.loads(output)["results"] if output else ())
        if result["verdict"] not in ("ok", "inconclusive")
    }


def count_activations(faulty: str) -> int:
    """Return how often the fault of the wrapper `faulty` has occurred."""
    counter = Path(faulty).with_name("activations")
    return counter.stat().st_size if counter.exists() else 0


def is_caused_by_fault(path: str, faulty: str, clean: str) -> bool:
    """Whether the finding in `path` fails on `faulty`, and not in the same way on `clean`.

    If both miscompile it, the faulty output must not even refine the clean one.
    """
    activation_count = count_activations(faulty)
    failures = find_failures(path, faulty)
    if count_activations(faulty) == activation_count:
        return False
    clean_failures = find_failures(path, clean)
    for (verdict, reason), passes in failures.items():
        if (verdict, reason) not in clean_failures:
            return True
        if verdict == "miscompile":
            flags = [*shlex.split(passes), "--mlir-print-op-generic"]
            outputs = [Path(faulty).with_name(name) for name in ("clean.mlir", "faulty.mlir")]
            for compiler, output in zip((clean, faulty), outputs, strict=True):
                output.write_text(
                    run_command(compiler, *flags, stdin=Path(path).read_text()).stdout
                )
            comparison = run_command(*COMMAND, "compare", *map(str, outputs), f"--mlir-opt={clean}")
            if comparison.returncode == 1:
                return True
    return False


def run_fault(fault: Fault, compiler: str, options: argparse.Namespace) -> bool:
    """Run a campaign until it reports `fault`, print a table row, and return whether it did."""
    with tempfile.TemporaryDirectory(delete=not options.keep) as directory:
        faulty = write_wrapper(fault, compiler, Path(directory, "campaign-compiler"))
        reliable = write_wrapper(replace(fault, period=1), compiler, Path(directory, "checker"))
        command = [*COMMAND, "fuzz", f"--mlir-opt={faulty}", f"--seed={options.seed}"]
        command += [f"--jobs={options.jobs}"] * bool(options.jobs)
        command += [f"--time={options.time}", f"--out={directory}/out"]
        command += [f"--family={fault.family}"] * options.own_family
        start, other_count, result = time.monotonic(), 0, "MISSED"
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as campaign:
            for line in campaign.stderr:
                if line.startswith(("error", "internal error")):
                    print(f"{fault.name}: {line}", end="", file=sys.stderr)
                elif line.endswith(".mlir\n") and result == "MISSED":
                    path, seconds = line.strip(), time.monotonic() - start
                    if count_activations(faulty) and is_caused_by_fault(path, reliable, compiler):
                        result = Path(path).stem
                        campaign.send_signal(signal.SIGINT)
                    else:
                        other_count += 1
        is_detected = result != "MISSED"
        seconds = seconds if is_detected else time.monotonic() - start
        print(
            f"| {fault.name} | {result} | {seconds:.0f} | {count_activations(faulty)} | {other_count} |"
            + f" {directory}" * options.keep,
            flush=True,
        )
    return is_detected


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the faults to inject; default: all")
    parser.add_argument("--mlir-opt")
    parser.add_argument("--llvm", metavar="RELEASE")
    parser.add_argument("--time", type=float, default=120)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="of each campaign; default: as for `fuzz`")
    parser.add_argument("--own-family", action="store_true", help="fuzz only the fault's family")
    parser.add_argument("--keep", action="store_true", help="keep the campaign directories")
    options = parser.parse_args()
    if unknown := set(options.names) - {fault.name for fault in FAULTS}:
        parser.error(f"unknown faults: {', '.join(sorted(unknown))}")
    faults = [fault for fault in FAULTS if fault.name in options.names or not options.names]
    compiler = select_compiler(options.mlir_opt, release=options.llvm).runner.name
    print("| Fault | Finding | Seconds | Activations | Other new findings |\n" + "| --- " * 5 + "|")
    detected = sum(run_fault(fault, compiler, options) for fault in faults)
    print(f"\n{detected} of {len(faults)} faults detected")


if __name__ == "__main__":
    main()
