"""Copying findings from a campaign into a corpus."""

from collections.abc import Iterator
from pathlib import Path

from ...reference.errors import UsageError
from ..loading.loader import find_mlir_files, read_text
from ..system.paths import write_atomically
from ..triage.regression_file import read_header, set_ignore_reason
from .store import DATABASE, open_store


def _read_regressions(path: Path) -> Iterator[tuple[str, str]]:
    if not (path / DATABASE).is_file():
        for file in find_mlir_files([str(path)]):
            text = read_text(str(file))
            if not read_header(text, str(file)).kind:
                raise UsageError(
                    f"{file} is not a regression file; make one with `mlir-difftest reduce`"
                )
            yield file.name, text
        return
    with open_store(path) as store:
        for entry in store.load_entries():
            if entry.is_new or read_header(entry.finding.regression, entry.name).ignored:
                yield f"{entry.name}.mlir", entry.finding.regression


def promote_findings(path: Path, corpus: Path) -> list[Path]:
    """Copy the new and the ignored findings at `path` into the directory `corpus`, and return the files written.

    `path` is a campaign, a finding's directory or a regression file. An existing file changes only
    by gaining the reason for which its finding is ignored.
    """
    written = []
    for name, text in list(_read_regressions(path)):
        target = corpus / name
        if target.exists():
            header, saved_text = read_header(text, name), read_text(str(target))
            saved = read_header(saved_text, name)
            if saved.signatures[:1] != header.signatures[:1]:
                raise UsageError(f"{target} exists and has another bug; rename one of the two")
            if saved.ignored or not header.ignored:
                continue
            text = set_ignore_reason(saved_text, header.ignored)
        write_atomically(target, text)
        written.append(target)
    return written
