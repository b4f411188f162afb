"""Bug signatures, and the test that decides whether two findings are one bug."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ...reference.refinement.verdict import VerdictKind
from ..compilers.crash_parser import CRASH_KINDS
from . import dialects  # noqa: F401 (fills the registries)
from .edit_registry import ARITHMETIC_KIND_PREFIXES, GENERAL_KINDS, Condition

# The keys in the third column of a signature's text, and the field that each stores.
_SET_KEYS = {"needs": "conditions", "untested": "untested", "ops": "op_kinds"}
_FRAME_KEY = "frame"
_MISSING_FUNCTION = "missing"  # the symptom of a public function that is not in the output
_FOLD_PREFIX, _PRINTER_PREFIX = "fold of ", "printer of "
_SIBLING_SITE = re.compile(r"^((?:\w+ of )?[a-z]+)\.[\w.]+$")
_STEP = re.compile(r"^([a-z]+)\.\w+$")  # a transform op, as `extension.name`
_MESSAGE_WORDS = 5
_REPORTED_OP = re.compile(r"^'\S+' op |^custom op '\S+' ")
_QUOTED_TYPE = re.compile(r"'(?:vector|tensor|memref)<[^']*'?")
# So many different signatures of one bug show which of their parts are incidental.
_MIN_VARIANT_COUNT = 3
# A check in LLVM's number classes rejects a value, whichever pattern or fold supplies it.
_NUMBER_CLASS = re.compile(r"\bAP(Int|Float)\b")
# Reproducers of one bug often differ in these, depending on their constants and sizes.
WEAK_CONDITIONS = frozenset(
    {
        Condition.EXTREME_VALUE,
        Condition.NEGATIVE_VALUE,
        Condition.ZERO,
        Condition.UNIT_DIM,
        Condition.ODD_INTEGER,
    }
)
# The last says only that a combiner is no addition, which is too common to be overlooked.
_UNSPECIFIC_CONDITIONS = WEAK_CONDITIONS | {Condition.COMBINING_KIND}
# Code that overlooks one unusual element type overlooks the others too.
_ELEMENT_CONDITIONS = frozenset(
    {
        Condition.SIGNEDNESS,
        Condition.QUANTIZED,
        Condition.RARE_TYPE,
        Condition.WIDE_INTEGER,
        Condition.ODD_INTEGER,
        Condition.BOOLEAN,
        Condition.SMALL_FLOAT,
        Condition.MIXED_TYPES,
    }
)
_MEMORY_ERROR = re.compile(r"SIG[A-Z]+\b|heap corruption|crash\b")


def classify_failure(kind: str, failure_signature: str) -> str:
    """Return the part of `failure_signature` that is the same for all reproducers of a bug of this `kind`."""
    if kind == VerdictKind.MISCOMPILE:
        # A wrong value and new poison are often two results of one bug.
        return "value" if failure_signature in ("poison", "") else failure_signature
    if kind == VerdictKind.INVALID_OUTPUT:
        message = _QUOTED_TYPE.sub("'T'", _REPORTED_OP.sub("", failure_signature))
        return " ".join(message.split()[:_MESSAGE_WORDS])
    if kind == VerdictKind.CRASH:
        # The signal and the faulting function depend on the state of the heap.
        return (
            "memory error"
            if is_memory_error(failure_signature)
            else failure_signature.partition(" in ")[0]
        )
    return failure_signature


def is_memory_error(crash_title: str) -> bool:
    return not crash_title or bool(_MEMORY_ERROR.match(crash_title))


def _select_arithmetic(op_kinds: frozenset[str]) -> set[str]:
    return {name for name in op_kinds if name.startswith(tuple(ARITHMETIC_KIND_PREFIXES))}


def _add_general_kinds(op_kinds: frozenset[str]) -> frozenset[str]:
    return op_kinds.union(GENERAL_KINDS.get(name, name) for name in op_kinds)


def _has_common_kind(first: frozenset[str], second: frozenset[str]) -> bool:
    """Return whether the op kinds overlap, and do so in their arithmetic if both have any."""
    if (arithmetic := _select_arithmetic(first)) and _select_arithmetic(second):
        return not arithmetic.isdisjoint(second)
    return first == second or not first.isdisjoint(second)


def _covers_op_kinds(saved: frozenset[str], new: frozenset[str], may_swap: bool) -> bool:
    """Return whether `new` has all kinds in `saved`, and arithmetic only if `saved` has some.

    With `may_swap`, the arithmetic inside structural ops may be any other.
    """
    arithmetic = _select_arithmetic(saved)
    required = (saved - arithmetic if may_swap else None) or saved
    has_required = bool(required) and required <= _add_general_kinds(new)
    return has_required and bool(arithmetic) == bool(_select_arithmetic(new))


@dataclass(frozen=True)
class BugSignature:
    """The signature of a bug: the blamed code, and what experiments show that the failure needs."""

    kind: str
    location: str  # the blamed pattern, fold, pass or transform op
    failure_signature: str = ""
    conditions: frozenset[str] = frozenset()  # without any one of these, the failure vanishes
    untested: frozenset[str] = frozenset()  # present, but the edit gave no valid program
    op_kinds: frozenset[str] = frozenset()
    frame: str = ""  # of a crash: the innermost function that is not generic
    legacy_words: str | None = None  # the third column of a format-1 signature

    @property
    def is_legacy(self) -> bool:
        """Whether this is a format-1 signature, which no experiment produced."""
        return self.legacy_words is not None

    @property
    def _is_folding(self) -> bool:
        return self.kind in CRASH_KINDS or self.location.startswith(_FOLD_PREFIX)

    def has_failure_signature(self, kind: str, failure_signature: str) -> bool:
        """Return whether a failure with this `kind` and `failure_signature` looks like the recorded one."""
        own = classify_failure(self.kind, self.failure_signature)
        return self.kind == kind and own == classify_failure(kind, failure_signature)

    def _has_same_message_and_ops(self, other: BugSignature) -> bool:
        """Whether one site, or two steps of one transform extension, give one error on equal ops.

        Such steps reach an op through the same interface implementation.
        """
        first, second = (_STEP.sub(r"\1", each.location) for each in (self, other))
        return (
            self.kind in (VerdictKind.ASSERT, VerdictKind.INVALID_OUTPUT)
            and (first, self.failure_signature) == (second, other.failure_signature)
            and self.op_kinds == other.op_kinds
            and self.frame == other.frame
        )

    def _has_sibling_failure(self, other: BugSignature, shares_condition: bool) -> bool:
        """Whether the sites of two ops of one dialect fail alike.

        Its folders are written alike, and its custom forms are parsed by common helpers.
        """
        if self.site_class != other.site_class:
            return False
        if self.location.startswith(_PRINTER_PREFIX):
            return self.has_failure_signature(other.kind, other.failure_signature)
        return (
            shares_condition
            and self.location.startswith(_FOLD_PREFIX)
            and self.kind == VerdictKind.ASSERT
            and self.failure_signature == other.failure_signature
        )

    def is_same_bug(self, other: BugSignature) -> bool:
        """Return whether `other` is the same bug. The relation is symmetric."""
        if self.is_legacy or other.is_legacy:
            return self == other
        if self.frame and (self.frame, self.failure_signature) == (
            other.frame,
            other.failure_signature,
        ):
            return True
        common = self.conditions & other.conditions
        tolerated = self.untested | other.untested | (WEAK_CONDITIONS if common else frozenset())
        if self._has_same_message_and_ops(other) and (
            self.conditions ^ other.conditions <= tolerated | _ELEMENT_CONDITIONS
        ):
            return True
        if not self.conditions ^ other.conditions <= tolerated:
            return False
        number_classes = [
            _NUMBER_CLASS.findall(each.failure_signature)[:1] for each in (self, other)
        ]
        if common - WEAK_CONDITIONS and number_classes[0] == number_classes[1] != []:
            return True
        if Condition.SPARSE_CONSTANT in common and self._is_folding and other._is_folding:
            return True  # all folders read constants through the same helpers
        if self.kind == other.kind == VerdictKind.HANG and common - WEAK_CONDITIONS:
            return self.op_kinds == other.op_kinds  # blame cannot look inside a pass that hangs
        if self.location != other.location:
            return self._has_sibling_failure(other, bool(common - WEAK_CONDITIONS))
        if common - _UNSPECIFIC_CONDITIONS:
            # Code that overlooks a condition can fail in any way, whatever ops surround it.
            return _has_common_kind(self.op_kinds, other.op_kinds)
        return self.op_kinds == other.op_kinds and self.has_failure_signature(
            other.kind, other.failure_signature
        )

    def covers(self, other: BugSignature) -> bool:
        """Return whether `other` is this bug in a more special program, or with other ops.

        A miscompile that needs no condition and also shows in a simpler program is not covered.
        """
        if (
            self.is_legacy
            or other.is_legacy
            or (self.location, self.kind) != (other.location, other.kind)
        ):
            return False
        tolerated = self.untested | other.untested | WEAK_CONDITIONS
        is_similar = self.has_failure_signature(other.kind, other.failure_signature)
        is_equal = self.failure_signature == other.failure_signature
        has_message = self.kind in (VerdictKind.ASSERT, VerdictKind.INVALID_OUTPUT)
        shared = self.conditions & other.conditions - _UNSPECIFIC_CONDITIONS
        if shared and has_message and is_equal and self.frame == other.frame:
            return True
        if not self.conditions - other.conditions <= tolerated or (
            not is_similar
            and (self.kind in CRASH_KINDS or other.failure_signature == _MISSING_FUNCTION)
        ):
            return False
        if shared:
            return True
        if is_similar and has_message:
            return is_equal or bool(self.op_kinds & other.op_kinds)
        may_swap = is_equal and Condition.COMBINING_KIND not in self.conditions
        is_more_general = self.conditions - other.untested and not other.conditions
        return (
            other.conditions - self.conditions <= tolerated
            and not is_more_general
            and _covers_op_kinds(self.op_kinds, other.op_kinds, may_swap)
        )

    @cached_property
    def site_class(self) -> str:
        """The site, with the dialect in place of the op of a fold or verifier, and the extension in
        place of a transform op. Sites of one class often share code."""
        return _SIBLING_SITE.sub(r"\1", self.location)

    def includes_signature(self, other: BugSignature) -> bool:
        """Return whether `other` is this bug, or a variant that it covers."""
        return self.is_same_bug(other) or self.covers(other)

    def is_variant(self, other: BugSignature) -> bool:
        """Return whether this bug covers `other`, or is `other` on fewer ops."""
        return self.covers(other) or (self.conditions == other.conditions and other.covers(self))

    def text(self) -> str:
        """Return the stored form: `kind | site | needs=... untested=... ops=... | symptom`."""
        values = {key: ",".join(sorted(getattr(self, name))) for key, name in _SET_KEYS.items()}
        values |= {"needs": values["needs"] or "nothing", _FRAME_KEY: self.frame}
        words = " ".join(f"{key}={value}" for key, value in values.items() if value)
        words = words if self.legacy_words is None else self.legacy_words
        return " | ".join((self.kind, self.location, words, self.failure_signature)).strip()

    @staticmethod
    def parse(text: str) -> BugSignature:
        """Invert `text`. Accepts format-1 signatures."""
        kind, location, words, failure_signature = (
            column.strip() for column in [*text.split("|", 3), "", "", ""][:4]
        )
        if not words.startswith("needs="):
            return BugSignature(kind, location, failure_signature, legacy_words=words)
        values = dict(word.partition("=")[::2] for word in words.split())
        conditions, untested, op_kinds = (
            frozenset(values.get(key, "").split(",")) - {"", "nothing"} for key in _SET_KEYS
        )
        frame = values.get(_FRAME_KEY, "")
        return BugSignature(
            kind, location, failure_signature, conditions, untested, op_kinds, frame
        )


def is_covered_by_variants(signature: BugSignature, variants: Iterable[BugSignature]) -> bool:
    """Return whether `signature` differs from the `variants` of one bug only as they differ from
    each other: in op kinds, in conditions that only some of them need, and in sibling sites."""
    similar = [
        each
        for each in variants
        if not each.is_legacy
        and each.site_class == signature.site_class
        and each.has_failure_signature(signature.kind, signature.failure_signature)
    ]
    if len({each.location for each in similar}) < _MIN_VARIANT_COUNT:
        similar = [each for each in similar if each.location == signature.location]
    if (
        len({(each.location, each.op_kinds, each.conditions) for each in similar})
        < _MIN_VARIANT_COUNT
    ):
        return False
    tolerated = signature.untested | WEAK_CONDITIONS
    conditions = [each.conditions for each in similar]
    common_kinds = frozenset.intersection(*(_add_general_kinds(each.op_kinds) for each in similar))
    return (
        common_kinds <= _add_general_kinds(signature.op_kinds)
        and frozenset.intersection(*conditions) <= signature.conditions | tolerated
        and signature.conditions <= tolerated.union(*conditions, *(v.untested for v in similar))
    )
