"""Compared cases per CPU-second outside triage, against one `mlir-opt` process per case.

The campaign runs on one core and without the corpus.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile

from mlir_difftest.fuzz.compilers.discovery import select_compiler
from mlir_difftest.generators.programs import sample_cases
from mlir_difftest.generators.registry import FAMILIES, get_enabled_scenarios


def get_child_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure_unbatched_seconds(path: str, family: str, count: int) -> float:
    """Return the compiler's mean CPU seconds for one case, without generation or checking."""
    features = select_compiler(path).features
    times = []
    for pipeline, program in sample_cases(
        get_enabled_scenarios(features, [family]), features, 0, count
    ):
        before = get_child_cpu_seconds()
        try:
            command = [path, *pipeline.flags()]
            result = subprocess.run(
                command, input=program.text().encode(), capture_output=True, timeout=2
            )
        except subprocess.TimeoutExpired:
            continue
        if result.returncode >= 0:  # a crash's stack trace would inflate the baseline
            times.append(get_child_cpu_seconds() - before)
    return sum(times) / len(times)


def make_fuzz_command(
    seconds: float, seed: int, output_directory: str, *extra_options: str
) -> list[str]:
    fuzz = [sys.executable, "-m", "mlir_difftest", "fuzz", "--no-corpus", "--json"]
    return [
        *fuzz,
        f"--time={seconds}",
        f"--seed={seed}",
        f"--out={output_directory}",
        *extra_options,
    ]


def run_campaign(path: str, seconds: float, seed: int, *extra_options: str) -> tuple[dict, float]:
    """Return the summary, and the CPU seconds of the whole command with all its children."""
    with tempfile.TemporaryDirectory() as output_directory:
        command = make_fuzz_command(
            seconds, seed, output_directory, "--jobs=1", f"--mlir-opt={path}", *extra_options
        )
        before = get_child_cpu_seconds()
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode not in (0, 1):
            sys.exit(result.stderr)
        return json.loads(result.stdout), get_child_cpu_seconds() - before


def get_case_rate(summary: dict, cpu_seconds: float) -> float:
    """Return the compared cases per second of the `cpu_seconds` that were not spent on triage."""
    return summary["compared"] / (cpu_seconds - summary["triage_seconds"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mlir-opt")
    parser.add_argument("--family", action="append", choices=list(FAMILIES))
    parser.add_argument("--time", type=float, default=60)
    parser.add_argument("--seed", type=int, action="append")
    options = parser.parse_args()
    path = select_compiler(options.mlir_opt).runner.name
    print(
        "| Family | Seed | One process a case | Compared per CPU-second outside triage "
        "| Ratio | Mean ops | Compared | Findings (miscompiles) |"
    )
    print("| --- " * 8 + "|")
    for family in options.family or FAMILIES:
        for seed in options.seed or [1]:
            before = measure_unbatched_seconds(path, family, 100)
            summary, cpu_seconds = run_campaign(path, options.time, seed, f"--family={family}")
            baseline = (
                before + measure_unbatched_seconds(path, family, 100)
            ) / 2  # machine speed drifts
            rate, findings = get_case_rate(summary, cpu_seconds), summary["findings"]
            miscompile_count = sum(finding["kind"] == "miscompile" for finding in findings)
            print(
                f"| {family} | {seed} | {baseline * 1e3:.1f} ms | {rate:,.0f} | {rate * baseline:.0f}x "
                f"| {summary['mean_ops']} | {summary['compared'] / summary['cases']:.1%} "
                f"| {len(findings)} ({miscompile_count}) |",
                flush=True,
            )
    print(f"\nLargest process: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10} MB")


if __name__ == "__main__":
    main()
