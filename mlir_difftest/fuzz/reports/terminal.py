"""Findings and the summary of a campaign's run, as text."""

import shlex
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ...reference.refinement.verdict import VerdictKind
from ..campaign.records import CampaignResult, Entry, Status
from ..campaign.store import get_regression_path
from ..compilers.crash_parser import clean_diagnostics
from ..triage.regression_file import read_body, read_header
from .figures import list_case_figures, list_other_figures
from .ranking import rank_entries
from .summary import summarize_entry

_MAX_LISTED_FINDINGS = 10
_MAX_REASONS = 5
_MAX_SUMMARY_LINES = 30  # of one program or log


@dataclass(frozen=True)
class Line:
    """Text with a click style."""

    text: str = ""
    color: str | None = None
    is_bold: bool = False


def _format_kind(entry: Entry) -> str:
    return entry.finding.kind + " (flaky)" * entry.finding.flaky


def format_status_counts(entries: Iterable[Entry]) -> str:
    """Return, for example, `1 new, 2 known and 1 ignored findings`."""
    counts = Counter(entry.status for entry in entries)
    listed = [s for s in Status if counts[s] or s in (Status.NEW, Status.KNOWN)]
    *first, last = (f"{counts[status]} {status}" for status in listed)
    return f"{', '.join(first)} and {last} findings"


def format_listing(entries: Iterable[Entry]) -> Iterator[Line]:
    """Yield two lines for each of `entries`, and a third with the reason if it is ignored."""
    for entry in entries:
        hits = f"  ({entry.hits:,} failed case{'s' * (entry.hits > 1)})" * bool(entry.hits)
        yield Line(f"{entry.status:<8} {entry.name}{hits}", "red" if entry.is_new else None)
        yield Line(f"{'':<8} {_format_kind(entry)}: {entry.finding.title}")
        if entry.ignore_reason:
            yield Line(f"{'':<8} reason: {entry.ignore_reason}")


def format_finding(
    entry: Entry, path: Path, tool: str = "", max_lines: int | None = None
) -> Iterator[Line]:
    """Yield everything about `entry`, with at most `max_lines` of each program or log.

    `path` and `tool` are as for `summarize_entry`.
    """
    finding, summary = entry.finding, summarize_entry(entry, path, tool)
    fields = {
        "name": entry.name,
        "status": entry.status + f" ({entry.ignore_reason})" * bool(entry.ignore_reason),
        "at fault": finding.blame,
        "failed cases": entry.hits and f"{entry.hits:,}",
        "priority": "; ".join(summary["criteria"]),
        "corpus file": entry.known,
        "resembles": entry.similar_file,
        "upstream": ", ".join(entry.upstream),
        "reproduce": summary["command"],
    }
    yield Line(f"{_format_kind(entry)}: {finding.title}", "red" if entry.is_new else None, True)
    yield from (Line(f"    {name + ':':<14}{value}") for name, value in fields.items() if value)
    blocks = {"Failure": "\n".join(finding.details), "Input": read_body(finding.regression)}
    blocks["Output" if finding.kind == VerdictKind.MISCOMPILE else "Compiler log"] = (
        clean_diagnostics(finding.output)
    )
    if front_end := read_header(finding.regression, entry.name).front_end:
        blocks["Front-end program and pipeline"] = f"// {front_end.flags}\n{front_end.text}"
    for title, text in blocks.items():
        lines = text.strip().splitlines()
        if max_lines is not None:
            lines = [line[:200] for line in lines[:max_lines]] + ["..."] * (len(lines) > max_lines)
        if lines:
            yield Line(f"\n  {title}:", is_bold=True)
            yield Line(textwrap.indent("\n".join(lines), "    "))


def format_summary(result: CampaignResult, directory: Path, tool: str) -> Iterator[Line]:
    """Yield the summary of `result`, a run of the campaign in `directory` on the command `tool`."""
    totals, quoted = result.totals, shlex.quote(str(directory))
    if new_entries := rank_entries(entry for entry in result.entries if entry.is_new):
        best, *others = new_entries
        yield Line("\nThe new finding with the highest priority:\n")
        yield from format_finding(
            best, get_regression_path(directory, best), tool, _MAX_SUMMARY_LINES
        )
        if others:
            yield Line("\nThe next by priority:\n")
            yield from format_listing(others[:_MAX_LISTED_FINDINGS])
    yield Line()
    for figure in [*list_case_figures(totals), *list_other_figures(totals, result.backlog_size)]:
        yield Line(f"{figure.number:>9} {figure.label}")
    if totals.reasons:
        yield Line("\nThe most frequent reasons for inconclusive cases:")
    for reason, count in totals.reasons.most_common(_MAX_REASONS):
        yield Line(f"{count:9,} {reason}")
    for path in dict.fromkeys(result.internal_error_paths):
        yield Line(f"internal error: please report {path}", "red")
    yield Line(f"\n{format_status_counts(result.entries)} in {directory}", is_bold=True)
    if result.entries:
        yield Line(f"List them with `mlir-difftest findings list {quoted}`.")
