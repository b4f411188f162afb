"""Looking up and ignoring the findings of a campaign directory or of a corpus."""

import shlex
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from ...reference.errors import UsageError
from ...reference.refinement.verdict import VerdictKind
from ..compilers.compiler import Compiler
from ..loading.loader import find_mlir_files, read_text
from ..system.paths import write_atomically
from ..triage.driver import Finding, format_details
from ..triage.issue_draft import format_issue_draft
from ..triage.regression_file import (
    format_regression_file,
    read_body,
    read_command,
    read_details,
    read_header,
    set_ignore_reason,
    strip_outer_module,
)
from ..triage.stack_trace import DiagnosticsRecorder
from ..workflows.known_bugs import find_failure
from .events import Checkpoint
from .records import CompilerRecord, Entry
from .store import DATABASE, get_regression_path, open_store
from .upstream_index import UpstreamIndex

_MAX_LISTED_MATCHES = 10


def _read_corpus_entry(path: Path) -> Entry | None:
    """Return the finding in the file `path`, or None if that is not a regression file."""
    text = read_text(str(path))
    header = read_header(text, str(path))
    if not header.signatures:
        return None
    try:
        words = shlex.split(read_command(text).partition("%s")[2])
    except ValueError as error:
        raise UsageError(f"cannot parse the RUN line of {path}: {error}") from None
    flags = list(takewhile(lambda word: word.startswith("-"), words))
    finding = Finding(
        header.signatures[0],
        header.title,
        header.blame,
        flags,
        False,
        0,
        text,
        read_details(text),
        flaky=bool(header.flaky),
    )
    entry = Entry(path.stem, finding, [], 0, hits=0, known=str(path), ignore_reason=header.ignored)
    entry.upstream = header.upstream.split(", ") if header.upstream else []
    return entry


class FindingCatalog:
    """The findings in `directory`, which is a campaign directory or a corpus."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._is_campaign = (directory / DATABASE).exists() or (directory / "findings").is_dir()
        self.compiler: CompilerRecord | None = None  # that of a campaign's last run
        if self._is_campaign:
            with open_store(directory) as store:
                self.entries, self.compiler = store.load_entries(), store.load_state().compiler
            return
        paths = find_mlir_files([str(directory)]) if directory.is_dir() else []
        self.entries = [*filter(None, map(_read_corpus_entry, paths))]
        if not self.entries:
            raise UsageError(f"{directory} is neither a campaign directory nor a corpus")

    @property
    def tool(self) -> str:
        """The shell command for the campaign's compiler, or "" if that is not on this machine."""
        is_local = self.compiler is not None and Path(self.compiler.name).is_file()
        return shlex.quote(self.compiler.name) if self.compiler and is_local else ""

    def get_path(self, entry: Entry) -> Path:
        """Return the path of the regression file of `entry`."""
        return (
            get_regression_path(self._directory, entry) if self._is_campaign else Path(entry.known)
        )

    def find_entry(self, name: str) -> Entry:
        """Return the finding with this `name` or path, or the only one whose name contains it."""
        stem = Path(name).name.removesuffix(".mlir")
        matches = [entry for entry in self.entries if entry.name == stem]
        matches = matches or [entry for entry in self.entries if stem and stem in entry.name]
        if not matches:
            raise UsageError(
                f"{self._directory} has no finding '{name}'; "
                f"see `mlir-difftest findings list {self._directory}`"
            )
        if len(matches) > 1:
            names = "".join(f"\n  {entry.name}" for entry in matches[:_MAX_LISTED_MATCHES])
            raise UsageError(f"'{name}' matches {len(matches)} findings, such as:{names}")
        return matches[0]

    def set_ignore_reason(self, entries: list[Entry], reason: str) -> list[Entry]:
        """Ignore `entries` for `reason`, or stop if that is empty. Return the updated entries."""
        if not self._is_campaign:
            self._write_ignore_reason(entries, reason)
            return entries
        with open_store(self._directory, writable=True) as store:
            # A campaign may have counted further hits since the entries were loaded.
            current = {entry.name: entry for entry in store.load_entries()}
            changed = [current[entry.name] for entry in entries]
            self._write_ignore_reason(changed, reason)
            store.handle_event(Checkpoint(store.load_state(), changed))
        return changed

    def _write_ignore_reason(self, entries: list[Entry], reason: str) -> None:
        for entry in entries:
            path, finding = self.get_path(entry), entry.finding
            finding.regression = set_ignore_reason(finding.regression, reason)
            entry.ignore_reason = read_header(finding.regression, entry.name).ignored
            # The user may have edited the file.
            text = read_text(str(path)) if path.exists() else finding.regression
            write_atomically(path, set_ignore_reason(text, reason))


def redraft_report(compiler: Compiler, entry: Entry) -> str:
    """Run `entry` on `compiler`, and return a draft report of what happens there.

    Raise UsageError if it does not fail.
    """
    finding = replace(entry.finding, output="")
    if (case := find_failure(compiler, finding.regression, entry.name)) is None:
        raise UsageError(f"{entry.name} does not fail on {compiler}")
    verdict, body = case.verdict, read_body(finding.regression)
    finding.signature = replace(finding.signature, kind=verdict.kind)
    finding.printed = verdict.after_round_trip
    finding.regression = format_regression_file(
        read_header(finding.regression, entry.name),
        read_command(finding.regression),
        format_details(case.evaluation),
        body,
    )
    if verdict.kind == VerdictKind.MISCOMPILE or finding.printed:
        finding.output = strip_outer_module(compiler.run(finding.flags, body).stdout.strip() + "\n")
    else:
        finding.output = DiagnosticsRecorder(compiler).capture_diagnostics(finding)
    UpstreamIndex([Path(entry.known)] if Path(entry.known).is_file() else []).add_reports(entry)
    return format_issue_draft(finding, compiler, entry.upstream, entry.related_upstream)
