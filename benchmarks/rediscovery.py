"""The fraction of the known bugs in a directory, by default `tests/cases`, that campaigns found."""

import argparse
import re
from pathlib import Path

from mlir_difftest.fuzz.campaign.store import open_store
from mlir_difftest.fuzz.compilers.discovery import select_compiler
from mlir_difftest.fuzz.loading.flags import parse_passes_option
from mlir_difftest.fuzz.loading.loader import find_mlir_files
from mlir_difftest.fuzz.triage.driver import generate_signatures
from mlir_difftest.fuzz.triage.failing_case import FailingCase
from mlir_difftest.fuzz.workflows.replay import find_first_failure

CASES = Path(__file__).parent.parent / "tests" / "cases"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaigns", nargs="+", type=Path)
    parser.add_argument("--mlir-opt")
    parser.add_argument("--cases", default=str(CASES), help="files with PASSES or RUN lines")
    options = parser.parse_args()
    compiler, known = select_compiler(options.mlir_opt), {}
    for path in find_mlir_files([options.cases]):
        text = path.read_text()
        pass_options = re.findall("// PASSES: (.*)", text)
        pipelines = [parse_passes_option(passes, compiler.passes) for passes in pass_options]
        case = find_first_failure(compiler, text, str(path), pipelines or None)
        if isinstance(case, FailingCase):
            known[path.stem] = [signature for signature, _ in generate_signatures(case)]
    for directory in options.campaigns:
        with open_store(directory) as store:
            reported = [entry.finding.signature for entry in store.load_entries()]
        missed = [
            name
            for name, signatures in known.items()
            if not any(one.is_same_bug(other) for one in signatures for other in reported)
        ]
        print(f"{directory}: {len(known) - len(missed)} of {len(known)}")
        print(*(f"  missed {name}: {known[name][0].text()[:160]}" for name in missed), sep="\n")


if __name__ == "__main__":
    main()
