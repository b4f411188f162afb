"""Structured reasons for verdicts. Control flow tests these, never the text of a message."""

from enum import Enum, auto


class Reason(Enum):
    NONE = auto()

    # Why a verdict is `inconclusive`.
    UNKNOWN_OP = auto()
    UNKNOWN_ATTRIBUTE = auto()
    UNKNOWN_TYPE = auto()
    UNREADABLE_CONSTANT = auto()
    ELIDED_CONSTANT = auto()
    UNSUPPORTED = auto()
    LIMIT_EXCEEDED = auto()
    SOURCE_UNDEFINED = auto()
    NO_EVIDENCE = auto()
    ROUNDING = auto()
    NONTERMINATION = auto()
    EXEMPTED = auto()
    DECLINED = auto()
    INVALID_INPUT = auto()

    # Why a verdict is `invalid-output`, although the verifier accepts the output.
    UNTRANSLATABLE = auto()

    # Why a verdict is `miscompile`.
    WRONG_VALUE = auto()
    WRONG_SHAPE = auto()
    WRONG_EFFECTS = auto()
    NEW_POISON = auto()
    MISSING_SYMBOL = auto()
    LEAK = auto()
    WRONG_ALIASING = auto()

    # The kind of undefined behaviour that the target has and the source lacks.
    POISON_USE = auto()
    OUT_OF_BOUNDS = auto()
    SIZE_MISMATCH = auto()
    WRONG_LAYOUT = auto()
    INVALID_LIFETIME = auto()
    DATA_RACE = auto()
    UNDEFINED_BEHAVIOR = auto()


# The program uses something for which no semantics are registered.
MISSING_SEMANTICS = frozenset({Reason.UNKNOWN_OP, Reason.UNKNOWN_ATTRIBUTE, Reason.UNKNOWN_TYPE})
