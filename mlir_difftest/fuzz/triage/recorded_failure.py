"""Whether a witness still fails in the way that its regression file records.

A second bug can make a witness fail too. Its failure must not become part of the first bug.
"""

import hashlib
import re
from contextlib import suppress
from itertools import cycle

import numpy as np

from ...reference.ir.ops import collect_functions
from ...reference.ir.printer import print_ops
from ...reference.ir.types import Type
from ...reference.refinement.verdict import VerdictKind
from ...reference.values.floats import get_format
from ...reference.values.value import Value
from ..compilers.crash_parser import CRASH_KINDS
from ..oracle.formatting import format_counterexample
from .dialects.vector import MASK_OP
from .edit_registry import Condition
from .failing_case import FailingCase, check_output
from .regression_file import Header
from .signature import BugSignature, is_memory_error
from .value_edits import VALUE_EDITS

_INPUT = re.compile(r"^// input \S+: .* = (.*)$", re.MULTILINE)
_ACTUAL = re.compile(r"^(?:// )?actual +(.*?) = (.*)$", re.MULTILINE)
_ELEMENT = re.compile(r"[^\s,\[\]]+")
# The words of a format-1 signature that are conditions.
_LEGACY_CONDITIONS = {
    "+scalable": Condition.SCALABLE,
    "+dynamic": Condition.DYNAMIC_SIZE,
    MASK_OP: Condition.MASK,
}
_SPECIAL_FLOAT = re.compile(r"nan|inf|-0\.0\b")


def has_recorded_failure(header: Header, case: FailingCase) -> bool:
    """Return whether `header` records the kind and symptom with which `case` fails."""
    verdict, capabilities = case.verdict, case.compiler.capabilities
    if any(
        bug_signature.has_failure_signature(verdict.kind, verdict.failure_signature)
        for bug_signature in header.signatures
    ):
        return True
    if (
        verdict.kind == header.kind
        and verdict.kind in CRASH_KINDS
        and verdict.failure_signature in header.title
    ):
        return True
    # The text of an assertion or diagnostic varies between releases, and format 1 abbreviates it.
    is_exact = bool(header.signatures) and case.compiler.release == header.releases[0]
    is_exact &= not any(bug_signature.is_legacy for bug_signature in header.signatures)
    kinds = {
        header.kind or verdict.kind,
        *(bug_signature.kind for bug_signature in header.signatures),
    }
    if verdict.kind == VerdictKind.CRASH and not is_memory_error(verdict.failure_signature):
        return not header.kind
    if verdict.kind == VerdictKind.ASSERT:
        # An assertion can stop a bug that was recorded on a build without assertions.
        return not header.releases[0].endswith("assertions") or (
            verdict.kind in kinds and capabilities.version not in header.releases[0]
        )
    # Without assertions, a compiler continues past the failed check and can fail in any way.
    is_unchecked = VerdictKind.ASSERT in kinds and not capabilities.assertions
    return (verdict.kind in kinds and not is_exact) or (
        is_unchecked and case.compiler.release in header.releases
    )


def is_recorded_signature(header: Header, case: FailingCase, signature: BugSignature) -> bool:
    """Return whether `signature`, computed now from the witness `case`, has no new symptom."""
    signatures = header.signatures
    if any(
        bug_signature.has_failure_signature(signature.kind, signature.failure_signature)
        for bug_signature in signatures
    ):
        return True
    if not signature.has_failure_signature(case.verdict.kind, case.verdict.failure_signature):
        return False  # localization ran into another failure
    if all(bug_signature.is_legacy for bug_signature in signatures):
        return header.kind in ("", signature.kind) or header.has_location(signature.location)
    return case.compiler.release not in header.releases and header.has_location(signature.location)


def format_output_digest(case: FailingCase) -> str:
    """Return `release=digest` for the output of a miscompiled `case` on a numbered release, or ""."""
    output, release = case.evaluation.output, case.compiler.release
    if case.verdict.kind != VerdictKind.MISCOMPILE or output is None or "git" in release:
        return ""
    text = print_ops(collect_functions(output).values())
    return f"{release}={hashlib.sha256(text.encode(errors='surrogateescape')).hexdigest()[:8]}"


def _parse_value(text: str, template: Value, type_: Type) -> Value:
    """Parse a counterexample's `text` into every trial of a value like `template`."""
    items = _ELEMENT.findall(text)
    if type_.is_float:
        data = get_format(type_.element).round(np.array([float(item) for item in items]))
    else:
        sign = -1 if type_.width == 1 else 1
        data = np.array([sign * int(item) for item in items], template.data.dtype)
    return Value(data.reshape(*template.shape, 1)).broadcast(template.data.shape)


def has_recorded_result(text: str, case: FailingCase) -> bool:
    """Return whether the miscompiled `case` computes the wrong result that the file `text` shows.

    True if the file's counterexample cannot be replayed, as with abbreviated or resized inputs.
    """
    inputs, recorded = _INPUT.findall(text), dict(_ACTUAL.findall(text))
    output, program = case.evaluation.output, case.program
    if case.verdict.counterexample is None or output is None or not recorded:
        return True
    if len(inputs) != len(case.verdict.counterexample.inputs):
        return True
    indices, parsed = cycle(range(len(inputs))), set()

    def edit_input(value: Value, type_: Type) -> Value:
        index = next(indices)
        with suppress(ValueError, OverflowError):
            value = _parse_value(inputs[index], value, type_)
            parsed.add(index)
        return value

    verdict = check_output(case.compiler, case.pipeline, program, output, edit_input=edit_input)
    if verdict.counterexample is None:
        return verdict.kind != VerdictKind.OK or len(parsed) < len(inputs)
    lines = "\n".join(f"// {line}" for line in format_counterexample(verdict.counterexample))
    if _INPUT.findall(lines) != inputs:
        return True
    for label, actual in _ACTUAL.findall(lines):
        pairs = zip(*map(_ELEMENT.findall, (actual, recorded.get(label, actual))), strict=False)
        if any(new != old and "any" not in (new, old) for new, old in pairs):
            return False
    return True


def needs_recorded_conditions(text: str, header: Header, signature: BugSignature) -> bool:
    """Return whether `signature`, computed now, is no broader than what the file records."""
    recorded = [bug_signature for bug_signature in header.signatures if not bug_signature.is_legacy]
    available = signature.conditions | signature.untested
    if recorded:
        known = frozenset(Condition)
        return any(bug_signature.conditions & known <= available for bug_signature in recorded)
    for bug_signature in header.signatures[:1]:
        words = (bug_signature.legacy_words or "").split()
        required = {_LEGACY_CONDITIONS[word] for word in words if word in _LEGACY_CONDITIONS}
        is_wrong_result = bug_signature.kind == signature.kind == VerdictKind.MISCOMPILE
        if is_wrong_result and not required <= available:
            return False
    # Format 1 records no input conditions. But the simplest counterexample is the one that is saved, so
    # a NaN, infinity or negative zero among its scalars shows that ordinary inputs did not fail.
    inputs = _INPUT.findall(text)
    is_special = any(map(_SPECIAL_FLOAT.fullmatch, inputs))
    if signature.kind != VerdictKind.MISCOMPILE or not is_special:
        return True
    return not signature.conditions.isdisjoint(VALUE_EDITS)
