"""Decides whether a campaign's findings are new, known, ignored or fixed, and drafts reports."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..compilers.compiler import Compiler
from ..loading.loader import print_custom_form, read_text
from ..triage.driver import FailurePattern
from ..triage.issue_draft import format_issue_draft
from ..triage.regression_file import add_front_end, read_header, strip_outer_module
from ..triage.stack_trace import DiagnosticsRecorder
from ..workflows.file_evaluation import find_pipelines
from ..workflows.known_bugs import KnownBugs, refresh_signature
from ..workflows.replay import find_first_failure
from .corpus_index import CorpusIndex
from .records import Entry, Failure
from .upstream_index import UpstreamIndex


def _read_ignore_reason(entry: Entry) -> None:
    entry.ignore_reason = read_header(entry.finding.regression, entry.name).ignored
    if entry.known and not entry.ignore_reason:
        entry.ignore_reason = read_header(read_text(entry.known), entry.known).ignored


class FindingReviewer:
    """Checks findings against `compiler` and against the regression files `corpus_paths`."""

    def __init__(self, compiler: Compiler, corpus_paths: Sequence[Path]) -> None:
        self._compiler = compiler
        self.known_bugs = KnownBugs(compiler, corpus_paths)
        self._corpus_paths = corpus_paths
        self._paths_by_name = {path.stem: str(path) for path in corpus_paths}
        self._upstream_index = UpstreamIndex(corpus_paths)
        self._recorder = DiagnosticsRecorder(compiler)

    def build_corpus_index(self) -> CorpusIndex:
        files = ((str(path), read_text(str(path), self._compiler)) for path in self._corpus_paths)
        return CorpusIndex(files, self._compiler.passes)

    def match_corpus(self, entry: Entry) -> None:
        """Set `entry.known`, `entry.similar_file` and `entry.ignore_reason`."""
        finding = entry.finding
        # No experiment can identify a flaky bug, so its promoted file is recognized by name.
        promoted_path = self._paths_by_name.get(entry.name, "") if finding.flaky else ""
        entry.known = promoted_path or self.known_bugs.find_signature(finding.signature)
        entry.similar_file = "" if entry.known else self.known_bugs.find_similar(finding)
        _read_ignore_reason(entry)

    def prepare_report(self, entry: Entry, failure: Failure) -> None:
        """Complete `entry`, which was just made from `failure`, and draft its report."""
        finding = entry.finding
        if entry.is_new:
            finding.output = self._recorder.capture_diagnostics(finding) or finding.output
        if failure.front_end is not None and not entry.known:
            text = print_custom_form(self._compiler, failure.front_end.text)
            front_end = replace(
                failure.front_end, text=strip_outer_module(text or failure.front_end.text)
            )
            finding.regression = add_front_end(finding.regression, front_end)
        self._upstream_index.add_reports(entry)
        entry.draft = format_issue_draft(
            finding, self._compiler, entry.upstream, entry.related_upstream
        )

    def make_corpus_entry(
        self, indexed: Entry, path: str, patterns: list[FailurePattern]
    ) -> Entry | None:
        """Return a campaign entry with `patterns` for the bug `indexed`, which the file `path` shows.

        Return None if this compiler cannot run its RUN line.
        """
        finding = indexed.finding
        if not (pipelines := find_pipelines(self._compiler, finding.regression)):
            return None
        finding = replace(finding, flags=pipelines[0].flags())
        entry = replace(indexed, finding=finding, failure_patterns=patterns, hits=1, known=path)
        _read_ignore_reason(entry)
        return entry

    def review_entry(self, entry: Entry, has_compiler_changed: bool) -> None:
        """Update `entry`, a finding of an earlier run. A passing run never fixes a flaky one."""
        finding = entry.finding
        if has_compiler_changed and not finding.flaky:
            entry.fixed = find_first_failure(self._compiler, finding.regression, entry.name) is None
        if entry.fixed:
            entry.failure_patterns = []
        else:
            refresh_signature(self._compiler, finding)
        self.match_corpus(entry)
