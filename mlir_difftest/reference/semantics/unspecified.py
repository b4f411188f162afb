"""The ops that exemptions insert into a source program. No compiler ever sees them."""

import numpy as np

from ..interpreter.core import Interpreter, register_semantics
from ..ir.ops import Op
from ..values.value import Value
from .arith_float import mark_unspecified

UNSPECIFIED_OP, ASSUME_RANGE_OP = "difftest.unspecified", "difftest.assume_range"


@register_semantics(UNSPECIFIED_OP)
def eval_unspecified(interpreter: Interpreter, op: Op, value: Value) -> Value:
    """The operand, with every lane unspecified."""
    return mark_unspecified(value, np.ones(1, bool))


@register_semantics(ASSUME_RANGE_OP, "low high")
def eval_assume_range(interpreter: Interpreter, op: Op, *values: Value) -> list[Value]:
    """Exclude the trials in which a lane of `values` is outside `range(low, high)`."""
    low, high = op.sig.attrs["low"], op.sig.attrs["high"]
    for value in values:
        interpreter.mark_unspecified((value.data < low) | (value.data >= high))
    return []
