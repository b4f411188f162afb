"""The labels of a campaign's counters, which the terminal summary and the reports share."""

from dataclasses import dataclass

from ..campaign.records import Totals


@dataclass(frozen=True)
class Figure:
    number: str
    label: str


def list_case_figures(totals: Totals) -> list[Figure]:
    """Return the figures that say how much was tested."""

    def format_percentage(count: int) -> str:
        return f"({count / max(totals.cases, 1):.1%})"

    figures = [
        Figure(
            f"{totals.cases:,}",
            f"cases: a program of {totals.mean_ops:.1f} ops on average, and the passes to run on it",
        ),
        Figure(
            f"{totals.compared:,}",
            f"compared {format_percentage(totals.compared)}: the program ran before and after the passes",
        ),
        Figure(f"{totals.failed:,}", "failed: a wrong result, invalid output, a crash or a hang"),
        Figure(f"{totals.inconclusive:,}", "inconclusive: neither shown correct nor wrong"),
        Figure(
            f"{totals.cpu_seconds:,.0f}",
            f"CPU-seconds, {totals.triage_seconds:,.0f} of them to reduce and classify failures",
        ),
    ]
    if totals.changed:
        label = f"changed {format_percentage(totals.changed)}: the passes rewrote the program"
        figures.insert(1, Figure(f"{totals.changed:,}", label))
    return figures


def list_other_figures(totals: Totals, backlog_size: int) -> list[Figure]:
    """Return the remaining counters that are not zero."""
    counts = {
        "failed cases are not reduced yet; resuming the campaign does that": backlog_size,
        "failed cases were discarded because too many were waiting": totals.dropped,
        "failed cases passed when they were run again": totals.unconfirmed,
        "failed cases were assigned to a finding by resemblance alone": totals.untested_hits,
        "programs were skipped because they resemble a frequent crash": totals.throttled,
        "correct outputs differ from those of our reimplemented passes": totals.diverged,
    }
    return [Figure(f"{count:,}", label) for label, count in counts.items() if count]
