"""Whether a long one-core campaign keeps its rate, its memory and the size of its directory."""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

import psutil
from throughput import make_fuzz_command

_PROGRESS = re.compile(r" *(\d+) s +([\d,]+) cases .* (\d+) new ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", type=int, default=1800)
    parser.add_argument("--window", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options, extra_options = parser.parse_known_args()
    print("| Until | Cases a second | Memory | Directory | Findings |\n" + "| --- " * 5 + "|")
    with tempfile.TemporaryDirectory() as output_directory:
        command = make_fuzz_command(
            options.time + 30, options.seed, output_directory, "--jobs=1", *extra_options
        )
        campaign = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        window_start, window_start_cases, peak_memory = 0, 0, 0
        for line in campaign.stderr:
            if match := _PROGRESS.match(line.decode()):
                now, cases, findings = (int(n.replace(",", "")) for n in match.groups())
                peak_memory = max(peak_memory, campaign.memory_info().rss)
                if now // options.window > window_start // options.window:
                    size = sum(path.stat().st_size for path in Path(output_directory).rglob("*"))
                    print(
                        f"| {now / 60:.0f} min | {(cases - window_start_cases) / (now - window_start):,.0f} "
                        f"| {peak_memory >> 20} MB | {size / 2**20:.1f} MB | {findings} |",
                        flush=True,
                    )
                    window_start, window_start_cases, peak_memory = now, cases, 0
        campaign.wait()


if __name__ == "__main__":
    main()
