"""A campaign's reports: an HTML page, JUnit XML and a Markdown job summary."""

import base64
import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from pygments.formatters import HtmlFormatter

from ...reference.refinement.verdict import VerdictKind
from ..campaign.records import CampaignState, Entry, Status, Totals
from ..campaign.store import open_store
from ..compilers.crash_parser import clean_diagnostics
from ..system.paths import write_atomically
from ..triage.issue_draft import format_standalone_command
from ..triage.regression_file import read_body, read_header
from .diff import compute_diff, highlight_mlir
from .figures import list_case_figures, list_other_figures
from .ranking import assess_finding, list_pass_names, rank_entries
from .terminal import format_status_counts

_PLOT_WIDTH, _PLOT_HEIGHT = 640, 180
_MAX_TABLE_ROWS = 500  # GitHub drops a job summary of more than 1 MB


def _replace_control_characters(text: str) -> str:
    """Replace the characters that XML forbids."""
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "?", text)


def _format_step_plot(entries: Sequence[Entry], total_seconds: float, max_count: int) -> str:
    """Return the SVG points of a line that rises by one at each finding."""
    points, times = [], sorted(entry.found_at for entry in entries)
    for count, interval in enumerate(zip([0.0, *times], [*times, total_seconds], strict=True)):
        height = _PLOT_HEIGHT * (1 - count / max(max_count, 1))
        points += [
            f"{_PLOT_WIDTH * time / max(total_seconds, 1e-9):.1f},{height:.1f}" for time in interval
        ]
    return " ".join(points)


def _render_html(entries: Sequence[Entry], state: CampaignState) -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        trim_blocks=True,
        undefined=StrictUndefined,
    )
    environment.filters.update(
        mlir=highlight_mlir,
        body=read_body,
        command=format_standalone_command,
        diagnostics=clean_diagnostics,
        diff=compute_diff,
        header=read_header,
        passes=list_pass_names,
        criteria=assess_finding,
        count="{:,}".format,
    )
    miscompiles = [entry for entry in entries if entry.finding.kind == VerdictKind.MISCOMPILE]
    script = Path(__file__).with_name("report.js").read_text()
    pass_names = sorted(name for entry in entries for name in list_pass_names(entry.finding))
    return environment.get_template("report.html").render(
        entries=entries,
        state=state,
        totals=state.totals,
        statuses={status: sum(entry.status is status for entry in entries) for status in Status},
        kinds=Counter(entry.finding.kind for entry in entries),
        pass_names=Counter(pass_names),
        figures=[
            *list_case_figures(state.totals),
            *list_other_figures(state.totals, len(state.backlog)),
        ],
        script=Markup(script),
        # The page's content security policy lets only this script run.
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        lines=[
            _format_step_plot(subset, state.totals.cpu_seconds, len(entries))
            for subset in (entries, miscompiles)
        ],
        syntax_styles=Markup(HtmlFormatter().get_style_defs(".ir")),  # type: ignore[no-untyped-call]
    )


def _get_label(entry: Entry) -> str:
    return entry.finding.title + " (flaky)" * entry.finding.flaky


def _render_junit(entries: Sequence[Entry], totals: Totals) -> str:
    """One test for each finding, and one for the campaign, which fails if it compared nothing."""
    counts = {
        "tests": len(entries) + 1,
        "failures": sum(entry.is_new for entry in entries) + (not totals.compared),
        "skipped": sum(not entry.is_new and not entry.fixed for entry in entries),
        "time": round(totals.cpu_seconds, 1),
    }
    suite = ElementTree.Element(
        "testsuite", {key: str(value) for key, value in counts.items()}, name="mlir-difftest"
    )
    campaign = ElementTree.SubElement(
        suite, "testcase", classname="campaign", name="compares cases"
    )
    if not totals.compared:
        ElementTree.SubElement(campaign, "failure", message="no case was compared")
    for entry in entries:
        finding = entry.finding
        case = ElementTree.SubElement(
            suite, "testcase", classname=finding.kind, name=_get_label(entry)
        )
        if entry.is_new:
            failure = ElementTree.SubElement(case, "failure", message=finding.details[0])
            failure.text = finding.regression
        elif not entry.fixed:
            message = f"{entry.status}: {entry.ignore_reason or Path(entry.known).name}"
            ElementTree.SubElement(case, "skipped", message=message)
    return ElementTree.tostring(suite, "unicode", xml_declaration=False) + "\n"


def _escape_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&!~#@:$]", lambda m: f"&#{ord(m[0])};", " ".join(text.split()))


def _render_markdown(entries: Sequence[Entry], state: CampaignState) -> str:
    totals, new_entries = state.totals, [entry for entry in entries if entry.is_new]
    figures = [*list_case_figures(totals), *list_other_figures(totals, len(state.backlog))]
    lines = [
        f"## mlir-difftest: {len(new_entries)} new findings",
        "",
        f"{_escape_markdown(str(state.compiler or 'No compiler'))}: {format_status_counts(entries)}.",
        "",
        *(f"- {figure.number} {figure.label}" for figure in figures),
    ]
    if new_entries:
        lines += ["", "| Kind | Finding | At fault | Failed cases | Name |", "| --- " * 5 + "|"]
        lines += [
            f"| {entry.finding.kind} | {_escape_markdown(_get_label(entry))} "
            f"| {_escape_markdown(entry.finding.blame)} | {entry.hits} | {entry.name} |"
            for entry in new_entries[:_MAX_TABLE_ROWS]
        ]
    if state.disabled_scenarios:
        lines += ["", "| Disabled scenario | Reason |", "| --- | --- |"]
        lines += [
            f"| {_escape_markdown(name)} | {_escape_markdown(reason)} |"
            for name, reason in state.disabled_scenarios.items()
        ]
    return "\n".join(lines) + "\n"


def write_reports(campaign_directory: Path, output_directory: Path) -> list[Path]:
    """Write report.html, junit.xml and summary.md, and return their paths."""
    with open_store(campaign_directory) as store:
        entries, state = rank_entries(store.load_entries()), store.load_state()
    texts = {
        "report.html": _render_html(entries, state),
        "junit.xml": _render_junit(entries, state.totals),
        "summary.md": _render_markdown(entries, state),
    }
    for name, text in texts.items():
        write_atomically(output_directory / name, _replace_control_characters(text))
    return [output_directory / name for name in texts]
