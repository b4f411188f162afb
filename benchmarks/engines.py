"""Distinct findings of each engine, on one core for the same time, over five seeds."""

import argparse
import statistics

from throughput import get_case_rate, run_campaign

from mlir_difftest.fuzz.compilers.discovery import select_compiler


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", type=float, default=120)
    parser.add_argument("--engine", action="append")
    options = parser.parse_args()
    path = select_compiler().runner.name
    print(
        "| Engine | Findings by seed | Median | Median miscompiles | Compared a CPU-second |\n"
        + "| --- " * 5
        + "|"
    )
    for engine in options.engine or ("blind", "feedback", "atheris"):
        runs = [
            run_campaign(path, options.time, seed, f"--engine={engine}") for seed in range(1, 6)
        ]
        counts = [len(summary["findings"]) for summary, _ in runs]
        miscompile_count = statistics.median(
            sum(f["kind"] == "miscompile" for f in summary["findings"]) for summary, _ in runs
        )
        rate = statistics.median(get_case_rate(*run) for run in runs)
        print(
            f"| {engine} | {', '.join(map(str, counts))} | {statistics.median(counts)} "
            f"| {miscompile_count} | {rate:,.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
