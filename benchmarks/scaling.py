"""Compared cases a second with one worker, two, a Dask cluster of two, and a container."""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from distributed import LocalCluster
from throughput import make_fuzz_command

from mlir_difftest.generators.registry import FAMILIES


def measure_rate(label: str, family: str, seconds: float, *options: str) -> None:
    with tempfile.TemporaryDirectory() as output_directory, tempfile.TemporaryFile() as stdout:
        command = make_fuzz_command(seconds, 1, output_directory, f"--family={family}", *options)
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=stdout, stderr=subprocess.DEVNULL) as process:
            os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
            wall = time.perf_counter() - start
            # The coordinator's own user and system time, without its children's.
            ticks = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        stdout.seek(0)
        summary = json.load(stdout)
    coordinator_seconds = sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
    batches = summary["cases"] / FAMILIES[family].batch_size
    print(
        f"| {label} | {summary['compared'] / wall:,.0f} | {coordinator_seconds / batches * 1e3:.0f} ms |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", type=float, default=30)
    parser.add_argument("--family", choices=list(FAMILIES), default="vector")
    parser.add_argument("--image")
    options = parser.parse_args()
    print("| Workers | Compared a second | Main process's CPU a batch |\n| --- | --- | --- |")
    measure_rate("One, local", options.family, options.time, "--jobs=1")
    if options.image:
        measure_rate(
            "One, in a container",
            options.family,
            options.time,
            "--jobs=1",
            f"--image={options.image}",
        )
    measure_rate("Two, local", options.family, options.time, "--jobs=2")
    with LocalCluster(
        n_workers=2, threads_per_worker=1, dashboard_address=None, host="127.0.0.1"
    ) as cluster:
        measure_rate(
            "Two, under Dask",
            options.family,
            options.time,
            f"--scheduler={cluster.scheduler_address}",
        )


if __name__ == "__main__":
    main()
