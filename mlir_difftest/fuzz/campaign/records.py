"""The records that pass between a campaign's coordinator, its workers and its store."""

from collections import Counter
from dataclasses import dataclass, field, fields
from enum import StrEnum
from pathlib import Path

from ...reference.ir.pipeline import Pipeline
from ...reference.refinement.verdict import Verdict
from ..triage.driver import FailurePattern, Finding
from ..triage.regression_file import FrontEnd

_MAX_REASONS = 200


@dataclass
class Totals:
    """Counters of one job, one run or a campaign's lifetime."""

    cases: int = 0
    compared: int = 0
    inconclusive: int = 0
    rejected: int = 0  # the inconclusive cases whose input the verifier rejected
    failed: int = 0
    changed: int = 0  # the cases whose IR the pipeline changed
    diverged: int = 0
    unconfirmed: int = 0  # failures that did not recur
    throttled: int = 0  # programs that were generated but not run, as they resemble a crash
    untested_hits: int = 0  # hits attributed by their features alone, with no experiment
    dropped: int = 0  # failures removed from a full backlog
    ops: int = 0
    cpu_seconds: float = 0
    triage_seconds: float = 0
    reasons: Counter[str] = field(default_factory=Counter)
    op_names: Counter[str] = field(default_factory=Counter)  # in a sample of the cases
    passes: Counter[str] = field(default_factory=Counter)
    patterns: Counter[str] = field(default_factory=Counter)  # in a sample of the cases

    def add(self, other: Totals) -> None:
        """Add every counter of `other` to this one."""
        for counter in fields(self):
            value, increment = getattr(self, counter.name), getattr(other, counter.name)
            if isinstance(value, Counter):
                value.update(increment)
            else:
                setattr(self, counter.name, value + increment)
        if len(self.reasons) > 2 * _MAX_REASONS:
            self.reasons = Counter(dict(self.reasons.most_common(_MAX_REASONS)))

    @property
    def mean_ops(self) -> float:
        return self.ops / self.cases if self.cases else 0.0


@dataclass(eq=False)
class Failure:
    """An unreduced failing case, with the compiler output that was captured for it."""

    failure_pattern: FailurePattern
    pipeline: Pipeline
    text: str
    function: str
    origin: str
    source_name: str
    preceding_programs: list[str] = field(default_factory=list)  # in the process that crashed
    output: str = ""  # the wrong IR, or the compiler's diagnostics
    reason: str = ""
    batch_id: str = ""  # equal for the cases of one job, which share compiler processes
    baseline_note: str = ""  # why the baseline compiler says nothing about this case
    front_end: FrontEnd | None = None  # if the case is one stage of a longer pipeline

    @property
    def after_round_trip(self) -> bool:
        prefix = Verdict(self.failure_pattern.kind, after_round_trip=True).stored_failure_signature
        return self.failure_pattern.failure_signature.startswith(prefix)

    @property
    def file_text(self) -> str:
        return f"// RUN: mlir-opt %s {self.pipeline}\n{self.text}\n"


class Status(StrEnum):
    """The status of a finding. The values appear in JSON output."""

    NEW = "new"
    KNOWN = "known"
    IGNORED = "ignored"
    FIXED = "fixed"


@dataclass
class Entry:
    """A finding, with the state that a campaign keeps about it."""

    name: str
    finding: Finding
    failure_patterns: list[FailurePattern]
    found_at: float  # CPU seconds since the campaign began
    hits: int = 1
    known: str = ""  # the path of the corpus file with the same bug
    fixed: bool = False  # it no longer fails, on a later compiler
    similar_file: str = ""  # a corpus file with the same blame but another bug
    ignore_reason: str = ""  # from its own regression file, or from the corpus file `known`
    upstream: list[str] = field(default_factory=list)  # the reports of this bug
    related_upstream: list[str] = field(default_factory=list)  # of other bugs with its blame
    draft: str = ""  # its bug report, in the run that found it

    @property
    def is_new(self) -> bool:
        return not (self.known or self.fixed or self.ignore_reason)

    @property
    def status(self) -> Status:
        if self.fixed:
            return Status.FIXED
        return Status.IGNORED if self.ignore_reason else Status.KNOWN if self.known else Status.NEW


@dataclass(frozen=True)
class CompilerRecord:
    name: str
    release: str
    identity: str

    def __str__(self) -> str:
        return f"{self.name} ({self.release})"


@dataclass
class CampaignState:
    """Everything that resuming or reporting needs, apart from the findings."""

    compiler: CompilerRecord | None = None
    totals: Totals = field(default_factory=Totals)
    backlog: list[Failure] = field(default_factory=list)
    last_batch_numbers: dict[str, int] = field(default_factory=dict)  # by seed
    source_scores: dict[str, float] = field(default_factory=dict)  # by source name
    disabled_scenarios: dict[str, str] = field(default_factory=dict)  # the reason for each


@dataclass
class CampaignResult:
    """The end of one run. `totals` cover that run; `entries` include earlier runs' findings."""

    totals: Totals
    entries: list[Entry]
    backlog_size: int
    disabled_scenarios: dict[str, str]
    internal_error_paths: list[Path]
    was_interrupted: bool
