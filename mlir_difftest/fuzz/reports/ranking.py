"""The order in which findings are reported.

MLIR's maintainers give priority to a bug if a pass that real pipelines run has it, if real front
ends or passes produce its input, and if its behaviour is unambiguously wrong.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ...reference.dialects.transform import runs_script
from ...reference.ir.pipeline import Pass, Pipeline
from ...reference.refinement.verdict import VerdictKind
from ..campaign.records import Entry, Status
from ..loading.flags import parse_arguments
from ..triage.driver import Finding
from ..triage.edit_registry import Condition
from ..triage.regression_file import read_body, read_header

_UNUSUAL_SYNTAX = {
    "a scalable dim that is not the last": re.compile(r"\]x\[?\d"),
    "an unusual integer width": re.compile(r"[< x]i(?!(?:1|4|8|16|32|64)\b)\d+\b"),
    "a dim of size 0": re.compile(r"[<x]0x(?=[\d?\[]+x|[a-z]+\d*[,>])"),
}
_UNUSUAL_CONDITIONS: dict[str, str] = {
    Condition.POISON: "a poison value",
    Condition.EXTREME_VALUE: "an extreme value",
    Condition.ENCODING: "a tensor encoding",
    Condition.SEMI_AFFINE: "a semi-affine map",
    Condition.SPARSE_CONSTANT: "a sparse constant",
}
_AMBIGUOUS_CONDITIONS: dict[str, str] = {
    Condition.NEGATIVE_ZERO: "it depends on the sign of zero",
    Condition.NAN: "it needs a NaN",
    Condition.INFINITY: "it needs an infinity",
}
_PASS_NAME = re.compile(r"(?<=[(,])[\w-]+(?=[,){])")


@dataclass(frozen=True)
class Criterion:
    """One of the three criteria. `objection` says why a finding does not meet it."""

    description: str
    objection: str

    def __str__(self) -> str:
        return f"{self.description}: " + (f"no, {self.objection}" if self.objection else "yes")


def list_pass_names(finding: Finding) -> list[str]:
    """Return the distinct passes that the regression file of `finding` runs."""
    arguments = parse_arguments(finding.flags)
    texts = (re.sub(r"\{[^{}]*\}", "{}", text) for text in arguments.pipeline_texts)
    nested = [name for text in texts for name in _PASS_NAME.findall(text)]
    return list(dict.fromkeys([*nested, *(each.name for each in arguments.pass_flags)]))


def _find_pass_objection(finding: Finding) -> str:
    names = list_pass_names(finding)
    if any("test" in name.split("-") for name in names):
        return "it needs a test pass"
    # Compilers call the same code as the script's ops, but with their own checks around it.
    return "it needs a transform script" if runs_script(Pipeline(tuple(map(Pass, names)))) else ""


def _find_input_objection(finding: Finding) -> str:
    body, conditions = read_body(finding.regression), finding.signature.conditions
    features = [name for name, pattern in _UNUSUAL_SYNTAX.items() if pattern.search(body)]
    features += [name for condition, name in _UNUSUAL_CONDITIONS.items() if condition in conditions]
    return f"it has {' and '.join(features)}" if features else ""


def _find_behavior_objection(finding: Finding) -> str:
    if finding.flaky:
        return "it fails in only some runs"
    if finding.kind != VerdictKind.MISCOMPILE:
        return ""
    conditions = finding.signature.conditions
    return next((text for name, text in _AMBIGUOUS_CONDITIONS.items() if name in conditions), "")


def assess_finding(finding: Finding) -> list[Criterion]:
    """Return the three criteria for `finding`."""
    return [
        Criterion("production pass", _find_pass_objection(finding)),
        Criterion("realistic input", _find_input_objection(finding)),
        Criterion("unambiguously wrong", _find_behavior_objection(finding)),
    ]


def rank_entries(entries: Iterable[Entry]) -> list[Entry]:
    """Sort `entries` by status, and then by the number of criteria that they meet.

    Among equals, miscompiles come first, then findings whose input earlier passes produced, then
    wrong values before new poison or undefined behaviour, and then small reproducers.
    """

    def get_sort_key(entry: Entry) -> tuple[int, ...]:
        finding = entry.finding
        return (
            list(Status).index(entry.status),
            sum(bool(criterion.objection) for criterion in assess_finding(finding)),
            finding.kind != VerdictKind.MISCOMPILE,
            read_header(finding.regression, entry.name).front_end is None,
            finding.signature.failure_signature in ("poison", "undefined"),
            len(read_body(finding.regression)),
        )

    return sorted(entries, key=get_sort_key)
