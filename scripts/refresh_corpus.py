"""Maintain the corpus: add findings, recompute headers by experiment, and merge repeated bugs.

Run `python scripts/bugs_page.py > docs/bugs.md` afterwards. docs/bug-identity.md has examples.
"""

import argparse
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mlir_difftest.fuzz.compilers.compiler import UPSTREAM_TOOL, Compiler
from mlir_difftest.fuzz.compilers.discovery import select_compiler
from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.triage.driver import format_details, format_title, generate_signatures
from mlir_difftest.fuzz.triage.failing_case import FailingCase
from mlir_difftest.fuzz.triage.recorded_failure import format_output_digest, has_recorded_result
from mlir_difftest.fuzz.triage.regression_file import (
    Header,
    format_command,
    format_regression_file,
    join_witnesses,
    make_file_stem,
    read_body,
    read_command,
    read_details,
    read_header,
    split_witnesses,
)
from mlir_difftest.fuzz.triage.signature import BugSignature
from mlir_difftest.fuzz.workflows.known_bugs import KnownBugs, find_failure
from mlir_difftest.reference.errors import UsageError
from mlir_difftest.reference.ir.printer import print_op
from mlir_difftest.reference.refinement.verdict import VerdictKind

CORPUS = Path(__file__).parent.parent / "corpus"
_TOOL = re.compile(r"(?<!\S)\w[\w.-]*-opt(?!\S)")
# A file whose site names no op goes into the directory of the first of these that its program uses.
_DIALECTS = (
    "llvm", "complex", "shard", "tosa", "bufferization", "linalg", "affine", "scf", "cf", "vector",
    "tensor", "memref", "math", "index", "arith",
)  # fmt: skip


@dataclass
class Witness:
    """One program of a corpus file, with its RUN command, header and counterexample."""

    run: str
    header: Header
    detail_lines: list[str]
    body: str

    @staticmethod
    def parse(text: str, name: str) -> Witness:
        if not (run := read_command(text)):
            raise SystemExit(f"{name} is not a regression file")
        return Witness(run, read_header(text, name), read_details(text), read_body(text))

    def format_text(self) -> str:
        return format_regression_file(self.header, self.run, self.detail_lines, self.body)


def read_witnesses(path: Path) -> list[Witness]:
    return [Witness.parse(text, str(path)) for text in split_witnesses(path.read_text())]


def print_generic_form(compiler: Compiler, body: str) -> str | None:
    try:
        return print_op(load_module(compiler, body, "the witness"))
    except UsageError:
        return None


def make_portable(witness: Witness, compilers: Sequence[Compiler]) -> None:
    """Switch `witness` to the generic form if more of `compilers` parse that, and none fewer."""
    outputs = [print_generic_form(compiler, witness.body) for compiler in compilers]
    generic = next(filter(None, outputs), None)
    if generic and not all(outputs):
        parses = [bool(print_generic_form(compiler, generic)) for compiler in compilers]
        is_lost = any(old and not new for old, new in zip(outputs, parses, strict=True))
        if sum(parses) > sum(map(bool, outputs)) and not is_lost:
            witness.body = generic


def describe_failure(
    witness: Witness, case: FailingCase, signature: BugSignature, blame: str
) -> None:
    """Make the title, kind, blame and notes of `witness` describe its failure `case`."""
    header = witness.header
    if header.kind != signature.kind or not has_recorded_result(witness.format_text(), case):
        witness.detail_lines = format_details(case.evaluation)
        witness.run = format_command(
            case.pipeline.flags(), signature.kind, case.needs_round_trip, code=case.verdict.code
        )
    header.title, header.kind, header.blame = format_title(case, signature), signature.kind, blame


def refresh_witness(witness: Witness, compilers: Sequence[Compiler]) -> bool:
    """Recompute the header of `witness` on `compilers`. Return whether it fails on any of them."""
    make_portable(witness, compilers)
    header, text = witness.header, witness.format_text()
    releases: list[str] = []
    signatures: list[BugSignature] = []
    digests: list[str] = []
    for compiler in sorted(compilers, key=lambda each: each.release != header.releases[0]):
        if (case := find_failure(compiler, text, header.title)) is None:
            continue
        results = list(generate_signatures(replace(case)))
        (signature, blame), verdict = results[0], case.verdict
        if not signature.has_failure_signature(verdict.kind, verdict.failure_signature):
            # Localization ended at an earlier failure; the witness's own must be recorded too.
            results.insert(
                0,
                (
                    replace(
                        signature, kind=verdict.kind, failure_signature=verdict.failure_signature
                    ),
                    blame,
                ),
            )
        if not releases:
            describe_failure(witness, case, results[0][0], str(results[0][1]))
        releases.append(compiler.release)
        # An output that differs between runs cannot be recorded.
        digest = format_output_digest(case)
        if digest and digest == format_output_digest(replace(case, evaluation=case.run())):
            digests.append(digest)
        signatures += [signature for signature, _ in results]
    if releases:
        tested = {compiler.release for compiler in compilers}
        header.affects = ", ".join([*releases, *(r for r in header.releases if r not in tested)])
        header.signatures = list(dict.fromkeys(signatures))
        header.output = ", ".join(digests)
    return bool(releases)


def is_variant(new: BugSignature, old: BugSignature) -> bool:
    """Return whether `new` is the bug `old`, or differs only in some ops or in generality."""
    if new.is_same_bug(old):
        return True
    if new.op_kinds.isdisjoint(old.op_kinds):
        return False
    is_same_but_ops = (new.location, new.conditions) == (old.location, old.conditions)
    return (
        (is_same_but_ops and new.has_failure_signature(old.kind, old.failure_signature))
        or old.covers(new)
        or new.covers(old)
    )


def merge_files(corpus: dict[str, list[Witness]], names: Sequence[str]) -> None:
    """Move the witnesses of the files `names` into the first of them."""
    target = corpus[names[0]]
    for name in names[1:]:
        print(f"merged {name} into {names[0]}")
        target += corpus.pop(name)
    reports = (report for each in target for report in each.header.upstream.split(", ") if report)
    target[0].header.upstream = ", ".join(dict.fromkeys(reports))


def split_file(corpus: dict[str, list[Witness]], name: str) -> None:
    """Give each further witness of the file `name` a file of its own."""
    for witness in corpus[name][1:]:
        new_name = f"{make_file_stem(witness.header.signatures[0])}.mlir"
        print(f"split {new_name} from {name}")
        corpus.setdefault(new_name, []).append(witness)
    del corpus[name][1:]


def merge_repeats(corpus: dict[str, list[Witness]], added: Sequence[str]) -> None:
    """Merge files with one signature, and merge each of `added` into a file that it is a variant of."""

    def rank_file(name: str) -> tuple[bool, bool, int]:
        main = corpus[name][0]
        return name in added, main.header.kind != VerdictKind.MISCOMPILE, len(main.body)

    kept: list[str] = []
    for name in sorted(corpus, key=rank_file):
        signature = corpus[name][0].header.signatures[0]
        # Only the primary signatures: a further witness, or another build, may hit a second bug.
        matches = [
            other for other in kept if signature.is_same_bug(corpus[other][0].header.signatures[0])
        ]
        if name in added:
            matches += [
                other
                for other in kept
                if any(is_variant(signature, each.header.signatures[0]) for each in corpus[other])
            ]
        if matches:
            merge_files(corpus, [matches[0], name])
        else:
            kept.append(name)


def generate_new_findings(
    known_bugs: Mapping[str, KnownBugs], directories: Sequence[Path]
) -> Iterator[tuple[str, Witness]]:
    """Yield the reproducible findings in campaign `directories` that are not among the
    `known_bugs` of their release."""
    for path in sorted(p for directory in directories for p in directory.glob("findings/*/*.mlir")):
        header = read_header(path.read_text(), str(path))
        known = known_bugs.get(header.releases[0])
        if known and not header.flaky and not known.find_signature(header.signatures[0]):
            witness = read_witnesses(path)[0]
            witness.run = _TOOL.sub(UPSTREAM_TOOL, witness.run)  # the corpus is for any compiler
            yield path.name, witness


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=CORPUS, metavar="DIR")
    parser.add_argument("--llvm", action="append", default=[], metavar="RELEASE")
    parser.add_argument("--mlir-opt", action="append", default=[], metavar="PATH")
    parser.add_argument("--add", nargs="+", type=Path, default=[], metavar="CAMPAIGN")
    parser.add_argument(
        "--refresh", nargs="*", metavar="GLOB",
        help="also refresh the existing files that match (default: all)",
    )  # fmt: skip
    parser.add_argument(
        "--merge", nargs="+", action="append", default=[], metavar="FILE",
        help="files that are known to have one bug; the first remains",
    )  # fmt: skip
    parser.add_argument(
        "--split", nargs="+", default=[], metavar="FILE",
        help="files whose witnesses have different bugs",
    )  # fmt: skip
    options = parser.parse_args()
    if (options.add or options.refresh is not None) and not options.llvm + options.mlir_opt:
        parser.error("--add and --refresh need a compiler: give --llvm or --mlir-opt")
    return options


def choose_dialect(witness: Witness) -> str:
    """Return the dialect of the op that the site of `witness` names, or else of its program."""
    blamed_op = witness.header.signatures[0].location.rpartition(" ")
    texts = [blamed_op[2]] * bool(blamed_op[1]) + [re.sub(r"transform\.\S+", "", witness.body)]
    matches = (
        dialect
        for text in texts
        for dialect in _DIALECTS
        if re.search(rf"(?<![\w.#]){dialect}\.[a-z]", text)
    )
    return next(matches, "func")


def write_file(path: Path, witnesses: Sequence[Witness]) -> None:
    path.parent.mkdir(exist_ok=True)
    text = join_witnesses([witness.format_text() for witness in witnesses])
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def main() -> None:
    options = parse_arguments()
    compilers = [select_compiler(release=release) for release in options.llvm]
    compilers += [select_compiler(path) for path in options.mlir_opt]
    # The limits of the campaigns that found the witnesses, which spare long waits for hangs.
    compilers = [replace(compiler, use_reduced_limits=True) for compiler in compilers]
    paths = sorted(options.corpus.rglob("*.mlir"))
    corpus = {path.name: read_witnesses(path) for path in paths}
    for path in paths:
        if options.refresh is not None and any(map(path.match, options.refresh or ["*"])):
            still_fail = [refresh_witness(each, compilers) for each in corpus[path.name]]
            if not all(still_fail):
                print(f"{path.name} has a witness that fails on none of the compilers")
            write_file(path, corpus[path.name])
    added = []
    known_bugs = {each.release: KnownBugs(each, paths) for each in compilers if options.add}
    for name, witness in generate_new_findings(known_bugs, options.add):
        original_signatures = witness.header.signatures
        if name not in corpus and refresh_witness(witness, compilers):
            witness.header.signatures = list(
                dict.fromkeys([*original_signatures, *witness.header.signatures])
            )
            print(f"added {name}")
            corpus[name] = [witness]
            added.append(name)
    for file in options.split:
        split_file(corpus, Path(file).name)
    for files in options.merge:
        merge_files(corpus, [Path(file).name for file in files])
    merge_repeats(corpus, added)
    targets = {options.corpus / choose_dialect(each[0]) / name for name, each in corpus.items()}
    for path in targets:
        write_file(path, corpus[path.name])
    for path in set(paths) - targets:
        path.unlink()


if __name__ == "__main__":
    main()
