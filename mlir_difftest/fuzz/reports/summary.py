"""Findings and the summary of a campaign's run, as JSON objects."""

import shlex
from pathlib import Path
from typing import TypedDict

from ..campaign.records import CampaignResult, Entry
from ..campaign.settings import Settings
from ..campaign.store import get_regression_path
from ..compilers.compiler import Compiler
from ..triage.regression_file import expand_command
from .ranking import assess_finding, list_pass_names, rank_entries

_MAX_REASONS = 20


class FindingSummary(TypedDict):
    """A finding; docs/findings.md describes the keys."""

    name: str
    status: str
    kind: str
    title: str
    blame: str
    passes: list[str]
    file: str
    hits: int
    known: bool
    ignore_reason: str | None
    corpus_file: str | None
    resembles: str | None
    upstream: list[str]
    criteria: list[str]
    ops: int
    flaky: bool
    details: list[str]
    command: str


class CampaignSummary(TypedDict):
    """One run of a campaign; docs/campaigns.md describes the keys."""

    cases: int
    compared: int
    inconclusive: int
    rejected: int
    failed: int
    changed: int
    mean_ops: float
    divergences: int
    unconfirmed: int
    throttled: int
    untested_hits: int
    dropped: int
    internal_errors: list[str]
    awaiting_triage: int
    cpu_seconds: float
    triage_seconds: float
    inconclusive_reasons: dict[str, int]
    disabled_scenarios: dict[str, str]
    seed: int
    compiler: str
    out: str
    findings: list[FindingSummary]


def summarize_entry(entry: Entry, path: Path, tool: str = "") -> FindingSummary:
    """Return the JSON object for `entry`, whose regression file is `path`.

    Its command runs the shell command `tool`, or else the tool in the file's RUN line.
    """
    finding = entry.finding
    return {
        "name": entry.name,
        "status": entry.status,
        "kind": finding.kind,
        "title": finding.title,
        "blame": finding.blame,
        "passes": list_pass_names(finding),
        "file": str(path),
        "hits": entry.hits,
        "known": bool(entry.known or entry.ignore_reason),
        "ignore_reason": entry.ignore_reason or None,
        "corpus_file": entry.known or None,
        "resembles": entry.similar_file or None,
        "upstream": entry.upstream,
        "criteria": list(map(str, assess_finding(finding))),
        "ops": finding.ops,
        "flaky": finding.flaky,
        "details": finding.details,
        "command": expand_command(finding.regression, shlex.quote(str(path)), tool),
    }


def summarize_campaign(
    result: CampaignResult, compiler: Compiler, settings: Settings
) -> CampaignSummary:
    """Return the JSON object for `result`, which a run on `compiler` with `settings` produced."""
    totals = result.totals
    return {
        "cases": totals.cases,
        "compared": totals.compared,
        "inconclusive": totals.inconclusive,
        "rejected": totals.rejected,
        "failed": totals.failed,
        "changed": totals.changed,
        "mean_ops": round(totals.mean_ops, 2),
        "divergences": totals.diverged,
        "unconfirmed": totals.unconfirmed,
        "throttled": totals.throttled,
        "untested_hits": totals.untested_hits,
        "dropped": totals.dropped,
        "internal_errors": [str(path) for path in result.internal_error_paths],
        "awaiting_triage": result.backlog_size,
        "cpu_seconds": round(totals.cpu_seconds, 2),
        "triage_seconds": round(totals.triage_seconds, 2),
        "inconclusive_reasons": dict(totals.reasons.most_common(_MAX_REASONS)),
        "disabled_scenarios": result.disabled_scenarios,
        "seed": settings.seed,
        "compiler": str(compiler),
        "out": str(settings.output_directory),
        "findings": [
            summarize_entry(
                entry,
                get_regression_path(settings.output_directory, entry),
                compiler.runner.command,
            )
            for entry in rank_entries(result.entries)
            if not entry.fixed
        ],
    }
