"""How well `check --corpus` tells repeats of one bug from different bugs, on labelled files.

LABELS is a tab-separated table with a header line. Each row has `same` or `different`, then file
names separated by spaces. Each ordered pair of a row is tried on the first compiler on which both
files fail: one file is the corpus, and the other is checked.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

_TIMEOUT_SECONDS = 120


@cache
def check_file(compiler: str, path: Path, corpus_file: Path | None = None) -> list[str]:
    """Return the `known` value of each failure of `path`, with `corpus_file` as the corpus."""
    with TemporaryDirectory() as directory:
        if corpus_file is not None:
            Path(directory, corpus_file.name).write_bytes(corpus_file.read_bytes())
        option = "--mlir-opt" if "/" in compiler else "--llvm"
        arguments = ["check", str(path), option, compiler, "--corpus", directory, "--json"]
        result = subprocess.run(
            [sys.executable, "-m", "mlir_difftest", *arguments],
            capture_output=True,
            text=True,
            timeout=_TIMEOUT_SECONDS,
            check=False,
        )
    results = json.loads(result.stdout)["results"] if result.stdout else []
    return [each["known"] for each in results if each["verdict"] not in ("ok", "inconclusive")]


def is_merged(compilers: Sequence[str], corpus_file: Path, path: Path) -> bool | None:
    """Return whether `path` matches `corpus_file`, or None if no compiler fails on both."""
    for compiler in compilers:
        if check_file(compiler, corpus_file) and (known := check_file(compiler, path, corpus_file)):
            return all(known)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, metavar="LABELS")
    parser.add_argument("directory", type=Path, help="the directory with the labelled files")
    parser.add_argument(
        "--compiler", action="append", help="a release or a path; repeatable (default: 22a, 22)"
    )
    options = parser.parse_args()
    totals, correct = Counter[str](), Counter[str]()
    for row in options.labels.read_text().splitlines()[1:]:
        relation, names, *_ = row.split("\t")
        for first, second in permutations(names.split(), 2):
            paths = options.directory / first, options.directory / second
            merged = is_merged(options.compiler or ["22a", "22"], *paths)
            totals[relation] += merged is not None
            correct[relation] += merged == (relation == "same")
            if merged != (relation == "same"):
                print(f"{'skipped' if merged is None else 'wrong'}: {relation} {first} {second}")
    for relation, outcome in (("different", "stay apart"), ("same", "merge")):
        print(f"{relation}: {correct[relation]} of {totals[relation]} ordered pairs {outcome}")


if __name__ == "__main__":
    main()
