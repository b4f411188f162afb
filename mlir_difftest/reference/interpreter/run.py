"""Running one function, and recording what it does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..ir.ops import Op
from ..ir.types import Type
from ..values.value import APPROXIMATE, Array, Value
from .core import Interpreter, UndefinedBehavior
from .effects import TEXT, normalize_effects


@dataclass(slots=True)
class Run:
    """The outcome of a function call. `values` has its results, followed by its effects."""

    values: list[Value]
    types: list[Type]
    undefined: Array | None = None
    unspecified: Array | None = None
    undefined_records: Sequence[tuple[Array, UndefinedBehavior]] = ()
    labels: Sequence[str] = ()
    inexact_control: Array | None = None
    unordered: bool = False  # the order of the effects is unspecified

    def get_label(self, index: int) -> str:
        """The name of `values[index]` in messages."""
        if index < len(self.labels):
            return self.labels[index]
        if TEXT in self.types[: index + 1]:
            return "the printed text" if self.types[index] is TEXT else "a printed or passed value"
        return f"result {index}"

    def get_void_trials(self) -> Array | None:
        """The trials whose results mean nothing, or None if there is none."""
        return unite_masks(self.undefined, self.unspecified)


def unite_masks(*masks: Array | None) -> Array | None:
    """The union of `masks`, where None is the empty mask."""
    union = None
    for mask in masks:
        if mask is not None:
            union = mask if union is None else union | mask
    return union


# Calls a function with arguments and a memo. Returns the results, their types and their labels.
type Caller = Callable[[Sequence[Value], Any], tuple[list[Value], list[Type], Sequence[str]]]


def execute(
    interpreter: Interpreter,
    function: Op,
    arguments: Sequence[Value],
    memo: Any = None,
    caller: Caller | None = None,
) -> Run:
    """Call `function` on `arguments`, through `caller` if it needs a calling convention. Runs that
    share a `memo` reuse each other's values."""
    labels: Sequence[str] = ()
    try:
        if caller is None:
            values, (entry, *others) = (
                interpreter.call(function, arguments, memo),
                function.regions[0],
            )
            types = list(
                function.sig.attrs["function_type"][1] if others else entry.ops[-1].sig.ins
            )
        else:
            values, types, labels = caller(arguments, memo)
    except UndefinedBehavior as error:
        all_trials = np.ones(interpreter.trials, bool)
        undefined_records = [
            *interpreter.undefined_records,
            (all_trials, error.with_traceback(None)),
        ]
        return Run(
            [],
            [],
            all_trials,
            interpreter.unspecified,
            undefined_records,
            inexact_control=interpreter.inexact_control,
        )
    for value, type_ in normalize_effects(interpreter.printed) if interpreter.printed else ():
        values.append(value)
        types.append(type_)
    if interpreter.inexact_control is not None:
        values = [value.mark(interpreter.inexact_control, APPROXIMATE) for value in values]
    return Run(
        values,
        types,
        interpreter.undefined,
        interpreter.unspecified,
        interpreter.undefined_records,
        labels,
        inexact_control=interpreter.inexact_control,
        unordered=interpreter.unordered,
    )
