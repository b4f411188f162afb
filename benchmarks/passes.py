"""What `fuzz --passes` changes and finds in a number of CPU-seconds, for each of some passes.

The campaigns use one core, no corpus and no seeds. The default passes are IREE's.
"""

import argparse
from pathlib import Path

from mlir_difftest.fuzz.campaign.coordinator import run_campaign
from mlir_difftest.fuzz.campaign.events import Event, JobFinished
from mlir_difftest.fuzz.campaign.settings import make_settings
from mlir_difftest.fuzz.compilers.discovery import select_compiler
from mlir_difftest.fuzz.plugins.loading import load_plugins

IREE_PASSES = [
    "iree-codegen-generic-vectorization",
    "iree-global-opt-propagate-linalg-transpose",
    "iree-global-opt-raise-special-ops",
    "iree-dispatch-creation-elementwise-op-fusion",
    "iree-dispatch-creation-fold-unit-extent-dims",
    "iree-util-optimize-int-arithmetic",
    "iree-codegen-decompose-pack-unpack-ops",
    "iree-global-opt-detach-elementwise-from-named-ops",
    "iree-codegen-optimize-vector-transfer",
    "iree-dispatch-creation-bubble-up-expand-shapes",
]
_MAX_WALL_SECONDS = 3600


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("passes", nargs="*", default=IREE_PASSES)
    parser.add_argument("--mlir-opt", default="iree-opt")
    parser.add_argument("--plugin", action="append", default=[])
    parser.add_argument("--cpu-seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default="passes-out")
    options = parser.parse_args()
    load_plugins(options.plugin)
    compiler = select_compiler(options.mlir_opt)

    def stop_at_cpu_limit(event: Event) -> None:
        if isinstance(event, JobFinished) and event.totals.cpu_seconds >= options.cpu_seconds:
            raise KeyboardInterrupt

    for name in options.passes:
        settings = make_settings(
            compiler,
            output_directory=options.out / name,
            seconds=_MAX_WALL_SECONDS,
            passes=f"--{name}",
            seed=options.seed,
            use_shipped_corpus=False,
            tune_garbage_collector=True,
        )
        result = run_campaign(compiler, settings, [stop_at_cpu_limit])
        totals = result.totals
        print(
            f"{name}: {totals.cases} cases in {totals.cpu_seconds:.0f} CPU-s, "
            f"{totals.changed / totals.cases:.0%} changed, "
            f"{totals.compared / totals.cases:.0%} compared, "
            f"{len(result.internal_error_paths)} internal errors"
        )
        for entry in result.entries:
            print(f"  {entry.found_at:3.0f} s  {entry.finding.kind}: {entry.finding.title}")
        print(flush=True)


if __name__ == "__main__":
    main()
