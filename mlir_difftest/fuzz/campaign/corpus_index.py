"""Finds the corpus bugs that an unreduced failure may repeat, from the files' text alone.

Triage costs a few tenths of a second for each failure, and most failures of a campaign are known bugs.
Retesting a failure against these candidates is far cheaper, and leaves triage to the others.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...reference.ir.op_info import get_op_info
from ...reference.refinement.verdict import VerdictKind
from ..compilers.crash_parser import find_folded_op
from ..triage.dialects.transform import is_script_op
from ..triage.driver import Finding
from ..triage.features import FeatureKind
from ..triage.regression_file import Header, make_file_stem, read_header, split_witnesses
from ..triage.signature import BugSignature
from .records import Entry, Failure

_OP_NAME = re.compile(r"(?<![#!\w.])[a-z]+\.[a-z_][\w.]*+(?! =)")  # not an attribute name
_RUN_LINE = re.compile(r"RUN:([^|\n]*)")


@dataclass(frozen=True)
class _IndexedBug:
    passes: frozenset[str]
    op_names: frozenset[str]
    entry: Entry


def _find_op_names(text: str, blame: str) -> frozenset[str]:
    """Return the ops in `text` that count as features. Of a script, only the blamed step does."""
    before, _, functions = re.sub(r"//.*", "", text).partition("func.func")
    names = {*_OP_NAME.findall(functions), *filter(is_script_op, _OP_NAME.findall(before))}
    names.discard("builtin.module")
    step = re.split(r"[: ]", blame)[0]
    return frozenset(
        name
        for name in names
        if not ((info := get_op_info(name)).is_constant or info.is_terminator or info.is_function)
        and (not is_script_op(name) or name.partition(".")[2] == step)
    )


def _make_entry(path: str, text: str, header: Header, signature: BugSignature) -> Entry:
    details = [f"This is the reproducer in {path}; the campaign saved none of its own."]
    finding = Finding(signature, header.title, header.blame, [], False, 0, text, details)
    return Entry(make_file_stem(signature), finding, [], 0, hits=0, known=path)


class CorpusIndex:
    """An index of `files`, the paths and texts of regression files, for a compiler with `passes`.

    Its entries have no hits, and have not been run on that compiler.
    """

    def __init__(self, files: Iterable[tuple[str, str]], passes: frozenset[str]) -> None:
        self._bugs_by_kind: defaultdict[str, list[_IndexedBug]] = defaultdict(list)
        self._entries: list[Entry] = []  # those that may stand for a triaged failure
        for path, file_text in files:
            for text in split_witnesses(file_text):
                header, run_line = read_header(text, path), _RUN_LINE.search(text)
                pass_names = passes.intersection(
                    re.findall(r"\w[\w-]*", run_line[1] if run_line else "")
                )
                for signature in header.signatures if pass_names and not header.flaky else ():
                    entry = _make_entry(path, text, header, signature)
                    bug = _IndexedBug(pass_names, _find_op_names(text, header.blame), entry)
                    self._bugs_by_kind[signature.kind].append(bug)
                    self._entries.append(entry)

    @property
    def signatures(self) -> list[BugSignature]:
        return [entry.finding.signature for entry in self._entries]

    def take_entry(self, signature: BugSignature, path: str) -> Entry | None:
        """Return an entry for `signature`, which triage has computed, with a program from `path`.

        If that file has none, the entries that include `signature` are removed from `signatures`.
        """
        matches = [
            each for each in self._entries if each.finding.signature.includes_signature(signature)
        ]
        if entry := next((each for each in matches if each.known == path), None):
            finding = replace(entry.finding, signature=signature)
            return replace(entry, name=make_file_stem(signature), finding=finding)
        self._entries = [each for each in self._entries if not any(each is m for m in matches)]
        return None

    def _list_similar(self, failure: Failure) -> list[_IndexedBug]:
        """Return the bugs whose symptom and passes `failure` has."""
        pattern = failure.failure_pattern
        is_fold = bool(find_folded_op(pattern.failure_signature))  # any pass may fold
        return [
            bug
            for bug in self._bugs_by_kind[pattern.kind]
            if (is_fold or bug.passes <= pattern.passes)
            and bug.entry.finding.signature.has_failure_signature(
                pattern.kind, pattern.failure_signature
            )
        ]

    def has_message(self, failure: Failure) -> bool:
        """Return whether a bug gives exactly the diagnostic or crash title of `failure`."""
        signatures = (bug.entry.finding.signature for bug in self._list_similar(failure))
        return any(is_conclusive(each, failure, False) for each in signatures)

    def find_candidates(self, failure: Failure) -> list[Entry]:
        """Return the bugs whose symptom, passes and ops `failure` has, the most specific first."""
        features = failure.failure_pattern.features
        op_names = {feature.name for feature in features if feature.kind is FeatureKind.OP}
        bugs = [bug for bug in self._list_similar(failure) if bug.op_names <= op_names]
        return [bug.entry for bug in sorted(bugs, key=lambda bug: -len(bug.op_names))]


def is_conclusive(signature: BugSignature, failure: Failure, is_retest_positive: bool) -> bool:
    """Whether `failure` may count as a hit of the corpus bug `signature` without being reduced.

    A wrong result needs a positive retest. Any other failure needs the very same message, and a
    crash also the same stack frame.
    """
    kind, failure_signature = (
        failure.failure_pattern.kind,
        failure.failure_pattern.failure_signature,
    )
    if signature.is_legacy or kind == VerdictKind.HANG:
        return False
    if kind == VerdictKind.MISCOMPILE:
        return is_retest_positive
    return signature.failure_signature == failure_signature and (
        kind != VerdictKind.CRASH or " in " in failure_signature
    )
