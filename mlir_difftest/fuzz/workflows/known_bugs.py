"""Matching a failure against the bugs in a corpus."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from ...reference.refinement.verdict import VerdictKind
from ..batching.multiplexer import run_multiplexed
from ..compilers.compiler import Compiler
from ..loading.loader import read_text
from ..system.paths import get_cache_directory, get_data_directory, write_atomically
from ..triage.driver import Finding, generate_signatures
from ..triage.failing_case import FailingCase
from ..triage.recorded_failure import (
    format_output_digest,
    has_recorded_failure,
    has_recorded_result,
    is_recorded_signature,
    needs_recorded_conditions,
)
from ..triage.regression_file import Header, read_header, split_witnesses
from ..triage.signature import BugSignature, is_covered_by_variants
from .replay import find_first_failure

_WORD = re.compile(r"[\w.-]+")


@cache
def _hash_source_files() -> str:
    """Return a digest of this package's source, on which every computed signature depends."""
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parents[2].rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def find_failure(compiler: Compiler, text: str, name: str) -> FailingCase | None:
    """Return the failure of the regression file `text`, or None if it passes or does not apply."""
    case = find_first_failure(compiler, text, name)
    return case if isinstance(case, FailingCase) else None


def refresh_signature(compiler: Compiler, finding: Finding) -> None:
    """Replace a format-1 signature of `finding` by one from experiments, if it still fails."""
    if finding.signature.is_legacy and not finding.flaky:
        case = find_failure(compiler, finding.regression, finding.title)
        if case is not None and case.verdict.kind == finding.kind:
            finding.signature = next(generate_signatures(case))[0]


@dataclass
class _Witness:
    """One program in a corpus file. It is run only when a finding may match it, and only once."""

    compiler: Compiler
    path: Path
    text: str
    header: Header
    is_shipped: bool
    has_run: bool = False
    _failure: FailingCase | None = None

    @property
    def failure(self) -> FailingCase | None:
        """The failure on this compiler, if it is one that the file records."""
        if not self.has_run:
            self._failure, self.has_run = self._find_recorded_failure(self.compiler), True
        return self._failure

    def run_shared(self, compiler: Compiler) -> None:
        """Run in a process that `compiler` shares. Only a recorded failure there is final."""
        if (case := self._find_recorded_failure(compiler)) is not None:
            self._failure, self.has_run = replace(case, compiler=self.compiler), True

    def _find_recorded_failure(self, compiler: Compiler) -> FailingCase | None:
        case = find_failure(compiler, self.text, str(self.path))
        if case is None or not has_recorded_failure(self.header, case):
            return None
        if digest := self.header.get_output_digest(self.compiler.release):
            return case if format_output_digest(case).endswith(digest) else None
        is_same_version = self.header.releases[0].startswith(self.compiler.capabilities.version)
        return case if not is_same_version or has_recorded_result(self.text, case) else None

    @cached_property
    def signatures(self) -> list[BugSignature]:
        """The signatures of `failure`, cached on disk by compiler and file content."""
        key = repr((_hash_source_files(), self.compiler.identity, self.text))
        digest = hashlib.sha256(key.encode(errors="surrogateescape")).hexdigest()[:32]
        path = get_cache_directory() / "signatures" / f"{digest}.json"
        with suppress(OSError, ValueError, TypeError):
            return [BugSignature.parse(text) for text in json.loads(path.read_text())]
        if self.failure is None:
            return []
        computed = [signature for signature, _ in generate_signatures(replace(self.failure))]
        if not needs_recorded_conditions(self.text, self.header, computed[0]):
            computed = []
        computed = [c for c in computed if is_recorded_signature(self.header, self.failure, c)]
        with suppress(OSError):
            write_atomically(path, json.dumps([signature.text() for signature in computed]))
        return computed

    def is_recorded_at(self, location: str) -> bool:
        """Return whether the file records a failure at `location`, and one on this release."""
        return self.compiler.release in self.header.releases and self.header.has_location(location)

    def is_recorded_near(self, signature: BugSignature) -> bool:
        """Like `is_recorded_at`, for any site in the class of that of `signature`."""
        return self.compiler.release in self.header.releases and any(
            each.site_class == signature.site_class for each in self.header.signatures
        )

    def records_signature(self, signature: BugSignature) -> bool:
        return any(map(signature.is_same_bug, self.header.signatures))

    def may_have_signature(self, signature: BugSignature) -> bool:
        """Return whether experiments on this witness could give `signature`, which it does not
        record. The shipped files record what this version's experiments give on their releases."""
        signatures = self.header.signatures
        if self.is_shipped and self.compiler.release in self.header.releases:
            return False
        if not signatures or self.header.has_location(signature.location):
            return True
        if signature.frame and signature.failure_signature in self.text:
            return True
        if self.compiler.release in self.header.releases and not signatures[0].is_legacy:
            return False
        # The blame may differ on this compiler, but it names an op or pass that the file has.
        names = {*_WORD.findall(signature.location), *signature.op_kinds}
        return any(name in self.text for name in names if "." in name or "-" in name)


class KnownBugs:
    """The bugs in the regression files at `paths`, as far as they occur on `compiler`."""

    def __init__(self, compiler: Compiler, paths: Sequence[Path]) -> None:
        self._compiler = compiler
        self._witnesses: list[_Witness] = []
        shipped_directory = get_data_directory("corpus")
        for path in paths:
            texts = split_witnesses(read_text(str(path), compiler))
            headers = [read_header(text, str(path)) for text in texts]
            # A bug that comes back after its fix is new again.
            if not headers[0].is_fixed_in(compiler.capabilities.version):
                self._witnesses += [
                    _Witness(compiler, path, text, header, path.is_relative_to(shipped_directory))
                    for text, header in zip(texts, headers, strict=True)
                ]

    def prefetch_witnesses(self, signatures: Iterable[BugSignature]) -> None:
        """Run the witnesses that matching `signatures` is likely to need, in shared processes."""
        needed: dict[int, _Witness] = {}
        for signature in dict.fromkeys(signatures):
            peers = [w for w in self._witnesses if w.is_recorded_at(signature.location)]
            recording = [w for w in peers if w.records_signature(signature)]
            needed |= {id(w): w for w in recording[:1] or peers if not w.has_run}
        # A memory error or a hang in a shared process may belong to another program.
        unshared = VerdictKind.CRASH, VerdictKind.HANG
        run_multiplexed(
            self._compiler, [w.run_shared for w in needed.values() if w.header.kind not in unshared]
        )

    def _find_covering_witness(self, signature: BugSignature) -> _Witness | None:
        """Return a witness of a bug of which `signature` is a more special variant."""
        siblings: defaultdict[Path, list[_Witness]] = defaultdict(list)
        for witness in self._witnesses:
            if witness.is_recorded_near(signature):
                siblings[witness.path].append(witness)
        peers = [w for w in self._witnesses if w.is_recorded_at(signature.location)]
        covering = [w for w in peers if any(s.covers(signature) for s in w.header.signatures)]
        for witnesses in siblings.values():
            variants = (each for witness in witnesses for each in witness.header.signatures)
            covering += witnesses * is_covered_by_variants(signature, variants)
        # If no wrong output at the site has changed, then most likely neither has the blamed code.
        stable = (w for w in peers if w.header.get_output_digest(w.compiler.release))
        if not covering or any(witness.failure is None for witness in stable):
            return None
        # A signature of another kind is from another build, and says nothing about this one.
        return next(
            (w for w in covering if w.failure and w.failure.verdict.kind == signature.kind), None
        )

    def find_signature(self, signature: BugSignature) -> str:
        """Return the path of the file with the bug `signature`, or ""."""
        for witness in self._witnesses:
            if witness.records_signature(signature) and witness.failure is not None:
                return str(witness.path)
        if covering := self._find_covering_witness(signature):
            return str(covering.path)
        candidates = [w for w in self._witnesses if w.may_have_signature(signature)]
        for witness in sorted(
            candidates, key=lambda each: not each.header.has_location(signature.location)
        ):
            if any(map(signature.is_same_bug, witness.signatures)):
                return str(witness.path)
        return ""

    def find_match(self, case: FailingCase) -> str:
        """Return the path of the file with the bug of `case`, or "". `case` is not changed."""
        if not self._witnesses:
            return ""
        signatures = (signature for signature, _ in generate_signatures(replace(case)))
        return next(filter(None, map(self.find_signature, signatures)), "")

    def find_similar(self, finding: Finding) -> str:
        """Return the path of the most similar file with the site of `finding`, or ""."""
        signature = finding.signature

        def measure_distance(witness: _Witness) -> int:
            distances = (
                len(bug_signature.conditions ^ signature.conditions)
                + len(bug_signature.op_kinds ^ signature.op_kinds)
                + (bug_signature.kind != signature.kind)
                for bug_signature in witness.header.signatures
            )
            return min(distances, default=0)

        candidates = [
            witness
            for witness in self._witnesses
            if witness.header.has_location(signature.location)
        ]
        return str(min(candidates, key=measure_distance).path) if candidates else ""
