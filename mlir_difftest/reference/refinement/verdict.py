"""Verdicts and their counterexamples."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from ..ir.types import Type
from ..reasons import Reason
from ..values.value import Array, Value


class VerdictKind(StrEnum):
    """The values appear in JSON output and in stored files."""

    OK = "ok"
    INCONCLUSIVE = "inconclusive"
    MISCOMPILE = "miscompile"
    INVALID_OUTPUT = "invalid-output"
    ASSERT = "assert"
    CRASH = "crash"
    HANG = "hang"


@dataclass
class ValueSnapshot:
    """One trial of a value, without a trial axis."""

    label: str
    type: Type
    data: Array
    definedness: Array
    declared_type: Type | None = None  # in the signature, where a memref holds the value

    @staticmethod
    def of(label: str, type_: Type, value: Value, trial: int) -> ValueSnapshot:
        return ValueSnapshot(
            label, type_, value.data[..., trial].copy(), value.get_definedness()[..., trial].copy()
        )

    @property
    def value(self) -> Value:
        """With a trial axis again."""
        return Value(self.data[..., None], self.definedness[..., None])


@dataclass
class Counterexample:
    """Inputs on which the target is wrong. `result` and `lane` locate the first difference."""

    inputs: list[ValueSnapshot]
    expected: list[ValueSnapshot]
    actual: list[ValueSnapshot] = field(default_factory=list)
    vscale: int | None = None
    result: int | None = None
    lane: tuple[int, ...] | None = None
    grid: tuple[int, ...] | None = None
    actual_types: Sequence[Type] = ()  # where the target cannot run, so that there are no values
    # For a memory fault: the role and the position in the output of each op that leads to it.
    events: Sequence[tuple[str, str]] = ()


@dataclass
class Verdict:
    """The result of checking one function.

    `reason` is the message for users, and `code` the same fact for programs. `failure_signature` is what
    stays the same while a failing case is reduced. `op_name` names the op with new undefined
    behaviour.
    """

    kind: str
    reason: str = ""
    failure_signature: str = ""
    counterexample: Counterexample | None = None
    code: Reason = Reason.NONE
    op_name: str = ""
    after_round_trip: bool = False  # the failure shows only once the output is parsed back

    @property
    def stored_failure_signature(self) -> str:
        """The symptom as regression files and campaign directories spell it."""
        return (
            f"printed: {self.failure_signature}"
            if self.after_round_trip
            else self.failure_signature
        )

    @property
    def failed(self) -> bool:
        return self.kind not in (VerdictKind.OK, VerdictKind.INCONCLUSIVE)


OK = Verdict(VerdictKind.OK)


def make_inconclusive(reason: str, code: Reason = Reason.UNSUPPORTED) -> Verdict:
    return Verdict(VerdictKind.INCONCLUSIVE, reason, code=code)
