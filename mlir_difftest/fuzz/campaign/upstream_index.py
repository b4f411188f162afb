"""Finds the upstream reports that corpus files cite for a finding."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from ..loading.loader import read_text
from ..triage.regression_file import Header, read_header, split_witnesses
from ..workflows.replay import find_corpus_files
from .records import Entry


class UpstreamIndex:
    """The `UPSTREAM` fields of the files `corpus_paths` and of the shipped corpus.

    The shipped corpus counts even in a campaign that does not treat its bugs as known.
    """

    def __init__(self, corpus_paths: Sequence[Path]) -> None:
        self._corpus_paths = corpus_paths

    @cached_property
    def _headers(self) -> list[tuple[str, Header]]:
        paths = dict.fromkeys([*self._corpus_paths, *find_corpus_files([], with_shipped=True)])
        return [
            (path, header)
            for path in map(str, paths)
            if "// UPSTREAM:" in (text := read_text(path))
            for witness in split_witnesses(text)
            if (header := read_header(witness, path)).upstream
        ]

    def add_reports(self, entry: Entry) -> None:
        """Set `entry.upstream` and `entry.related_upstream`."""
        signature, same, related = entry.finding.signature, set[str](), set[str]()
        for path, header in self._headers:
            if path == entry.known or any(map(signature.is_same_bug, header.signatures)):
                same.update(header.upstream.split(", "))
            elif header.has_location(signature.location):
                related.update(header.upstream.split(", "))
        entry.upstream, entry.related_upstream = sorted(same), sorted(related - same)
