"""Running a source and a target on the same inputs, and comparing their runs."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from math import prod
from typing import Any

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import (
    FULL_BUDGET,
    MAX_LANES,
    PROBE_BUDGET,
    Diverged,
    Interpreter,
    TooLarge,
    UndefinedBehavior,
)
from ..interpreter.memory import allocate_arguments
from ..interpreter.relaxations import STRICT, Relaxation
from ..interpreter.run import Run, execute, unite_masks
from ..ir.editing import collect_uses, is_identical
from ..ir.ops import Op, collect_symbols, list_reachable
from ..ir.types import Type, get_value_domain
from ..reasons import Reason
from ..values.perturbation import get_perturbation
from ..values.value import Array, Value, has_any
from .buffer_contract import BufferContract, enforce_contract
from .evidence import ComparisonStats
from .monte_carlo import Difference, build_noise_model, measure_spread
from .run_comparison import Fault, find_shape_mismatch, find_undefined_behavior, find_wrong_value
from .verdict import Counterexample, ValueSnapshot, Verdict, VerdictKind, make_inconclusive

# The values computed for one case, by trial count and vscale. Its comparisons may share them.
Memos = dict[tuple[int, int], dict[Any, Any]]


# Beyond its own budget, the target may take this many steps for each step of the source.
_TARGET_STEP_RATIO = 16
_MAX_COMPARED_SYMBOLS = 8  # each function of a module compares all of them
# The stored spelling of each kind of wrong result. Any other is new undefined behaviour.
_FAILURE_SIGNATURES = {
    Reason.WRONG_VALUE: "value",
    Reason.WRONG_SHAPE: "shape",
    Reason.WRONG_EFFECTS: "shape",
    Reason.NEW_POISON: "poison",
    Reason.POISON_USE: "poison",
    Reason.LEAK: "leak",
    Reason.WRONG_ALIASING: "aliasing",
}


class TargetTooLarge(TooLarge):
    """The target exhausts its budget on inputs for which the source ends."""


class TooManyTrials(TooLarge):
    """A run exhausts its budget, which it may not with fewer trials."""


def _raise_if_splittable(interpreter: Interpreter, error: TooLarge) -> None:
    if (
        interpreter.trials > 1
        and interpreter.memory is not None
        and interpreter.memory.has_bulk_work
    ):
        raise TooManyTrials(str(error)) from None


_get_symbols = lru_cache(maxsize=4)(
    collect_symbols
)  # a module may have thousands of functions to check


def get_symbol_scope(module: Op, name: str) -> dict[str, Op]:
    """The symbols that the function `name` can refer to."""
    module_symbols = _get_symbols(module)
    if "::" not in name:
        return module_symbols
    prefix = name[: name.rfind("::") + 2]
    return {k.removeprefix(prefix): v for k, v in module_symbols.items() if k.startswith(prefix)}


def _find_constant_results(function: Op) -> set[int]:
    entry, *other_blocks = function.regions[0]
    dependent = set(entry.names)
    for op in entry.ops[:-1]:
        if op.sig.info.is_call or not dependent.isdisjoint(collect_uses(op)):
            dependent.update(op.results)
    results = () if other_blocks else entry.ops[-1].operands
    return {index for index, name in enumerate(results) if name not in dependent}


def _describe_position(symbols: Mapping[str, Op], op: Op) -> str:
    """Where `op` is among `collect_symbols`, in terms that hold in the generic and the custom form."""
    for name, function in symbols.items():
        if op is function:
            return f"the return from @{name}"
        if op in (similar := [each for each in function.walk() if each.name == op.name]):
            return f"{op.name} {similar.index(op) + 1} of {len(similar)} in @{name}"
    return op.name


class FunctionPair:
    """A function before and after compilation."""

    size_unit = 1  # dynamic sizes are multiples of this
    has_independent_trials = True  # a trial's results depend on its own arguments only

    def __init__(self, before: Mapping[str, Op], after: Mapping[str, Op], name: str) -> None:
        self.before, self.after = before, after
        self.budget, self.small = FULL_BUDGET, False
        self.target_steps = FULL_BUDGET.steps
        self.max_trials = MAX_LANES  # in one run
        self.memory_steps = 0  # the steps of all finished runs that used memory
        self.relaxations, self.buffer_contract = STRICT, BufferContract.NONE
        # Selects, by its reason and op name, the target's undefined behaviour that voids a trial.
        self.ignore_undefined: Callable[[Reason, str], bool] | None = None
        self.adjust_target: Callable[[Run, Run], Run] | None = None
        self.memos: Memos | None = None
        if name not in after or not after[name].sig.info.is_function:
            raise Unsupported("the function has become another kind of op")
        self.source, self.target = before[name], after[name]
        self.argument_types: Sequence[Type] = self.source.body.types
        self.check_types()

    def check_types(self) -> None:
        if self.source.sig.texts["function_type"] == self.target.sig.texts["function_type"]:
            return
        before, after = (f.sig.attrs["function_type"] for f in (self.source, self.target))
        ins, outs = (
            [list(map(get_value_domain, side)) for side in sides]
            for sides in zip(before, after, strict=True)
        )
        if ins[0] != ins[1] or [t[0] for t in outs[0]] != [t[0] for t in outs[1]]:
            raise Unsupported("the function's type changed")

    @property
    def scripted(self) -> bool:
        return "__transform_main" in self.after

    @property
    def reachable(self) -> list[Op]:
        """The source and the functions that it may call."""
        return list_reachable(self.before, self.source)

    def find_source_undefined_behavior(
        self, arguments: Sequence[Value], vscale: int, strict: bool = False
    ) -> UndefinedBehavior | None:
        """The source's undefined behaviour for the shapes of `arguments`; if `strict`, their values."""
        interpreter = Interpreter(self.before, 1, vscale, min(self.budget, PROBE_BUDGET))
        try:
            interpreter.call(self.source, allocate_arguments(interpreter, self.source, arguments))
        except UndefinedBehavior as error:
            return error
        except Diverged, TooLarge:
            if strict:
                raise
            return None
        void = interpreter.undefined is not None or interpreter.unspecified is not None
        return UndefinedBehavior("void for these values") if strict and void else None

    def get_memo(self, trials: int, vscale: int) -> dict[Any, Any]:
        if self.memos is None or self.relaxations or get_perturbation() is not None:
            return {}
        return self.memos.setdefault((trials, vscale), {})

    def create_interpreter(
        self, symbols: Mapping[str, Op], trials: int, vscale: int
    ) -> Interpreter:
        """An interpreter for either side, with this pair's budget and relaxations."""
        relaxations, perturbation = self.relaxations, get_perturbation()
        if perturbation is not None and perturbation.honor_fastmath:
            # The target may have dropped the flags of the ops that it rearranged.
            relaxations |= {Relaxation.REASSOCIATED_FLOATS}
        return Interpreter(symbols, trials, vscale, self.budget, relaxations)

    def run_both(
        self, arguments: Sequence[Value], trials: int, vscale: int
    ) -> tuple[Run, Run] | None:
        """The source's run and the target's, or None if the source is undefined in all trials."""
        memo = self.get_memo(trials, vscale)
        source_interpreter = self.create_interpreter(self.before, trials, vscale)
        try:
            expected = self.run_source(source_interpreter, arguments, memo)
        except TooLarge as error:
            _raise_if_splittable(source_interpreter, error)
            raise
        void_trials = expected.get_void_trials()
        if void_trials is not None and not has_any(~void_trials):
            return None
        if source_interpreter.memory is not None and self.is_untouched:
            return expected, expected  # `get_memo` does this for values, but cannot for memory
        interpreter = self.create_interpreter(self.after, trials, vscale)
        interpreter.source = source_interpreter
        source_steps = self.budget.steps - source_interpreter.steps
        target_budget = min(
            self.target_steps + _TARGET_STEP_RATIO * source_steps, 2 * FULL_BUDGET.steps
        )
        interpreter.steps = target_budget
        if get_perturbation() is not None:
            memo = {}  # each side draws its own noise
        try:
            actual = self.run_target(interpreter, arguments, memo)
        except TooLarge as error:
            _raise_if_splittable(interpreter, error)
            if void_trials is not None and trials > 1:  # a void trial may be the expensive one
                raise Diverged from None
            raise TargetTooLarge(f"the source ends, but the output needs {error}") from None
        if interpreter.memory is not None:
            self.memory_steps += source_steps + target_budget - interpreter.steps
            enforce_contract(self.get_buffer_contract(), source_interpreter, interpreter, actual)
        return expected, actual

    @cached_property
    def is_untouched(self) -> bool:
        """Whether a run of the source is also a valid run of the target."""
        is_small = len(self.before) <= _MAX_COMPARED_SYMBOLS
        return (
            is_small
            and BufferContract.FREES_ALL not in self.buffer_contract
            and all(
                name in self.after and is_identical(op, self.after[name])
                for name, op in self.before.items()
            )
        )

    def get_buffer_contract(self) -> BufferContract:
        """The part of `buffer_contract` that applies to this pair."""
        return self.buffer_contract

    def run_source(self, interpreter: Interpreter, arguments: Sequence[Value], memo: object) -> Run:
        return execute(interpreter, self.source, arguments, memo)

    def run_target(self, interpreter: Interpreter, arguments: Sequence[Value], memo: object) -> Run:
        return execute(interpreter, self.target, arguments, memo)

    @cached_property
    def _constant_results(self) -> set[int]:
        """The indices of the results that depend on no argument, on one side at least."""
        sides = self.source, self.target
        same_count = len({len(f.sig.attrs["function_type"][1]) for f in sides}) == 1
        return set().union(*map(_find_constant_results, sides[: 1 + same_count]))

    def _is_constant(self, index: int) -> bool:
        return not self.argument_types or index in self._constant_results

    def _measure_spread(
        self, arguments: Sequence[Value], vscale: int, differences: Mapping[int, Difference]
    ) -> float:
        def rerun(trials: Array) -> Sequence[Run] | None:
            repeated = [value.map_lanes(lambda data: data.take(trials, -1)) for value in arguments]
            try:
                return self.run_both(repeated, len(trials), vscale)
            except Diverged, TooLarge:
                return None

        functions = self.reachable
        values = [*arguments, *(each.expected for each in differences.values())]
        lane_count = max(prod(value.shape) for value in values)
        # The results of an external call are drawn for each trial index.
        independent = self.has_independent_trials and all(f.regions[0] for f in functions)
        model = build_noise_model(functions)
        return measure_spread(differences, rerun, model, lane_count if independent else None)

    def _find_ignored_trials(self, actual: Run) -> Array | None:
        ignored = earlier = None
        for trials, behavior in actual.undefined_records if self.ignore_undefined else ():
            if self.ignore_undefined and self.ignore_undefined(behavior.code, behavior.op_name):
                ignored = unite_masks(ignored, trials if earlier is None else trials & ~earlier)
            earlier = unite_masks(earlier, trials)
        return ignored

    def compare(
        self, arguments: Sequence[Value], trials: int, vscale: int, stats: ComparisonStats
    ) -> Verdict | None:
        """Run both sides on `arguments`. Return the miscompile, or else update `stats`."""
        runs = self.run_both(arguments, trials, vscale)
        if runs is None:
            return None
        expected, actual = runs
        if self.adjust_target is not None:
            actual = self.adjust_target(expected, actual)
        if actual.unspecified is not None:
            source_void = expected.get_void_trials()
            abandoned = (
                actual.unspecified if source_void is None else actual.unspecified & ~source_void
            )
            stats.abandoned_trials = np.flatnonzero(abandoned).tolist()
        void_trials = unite_masks(
            expected.undefined,
            expected.unspecified,
            actual.unspecified,
            self._find_ignored_trials(actual),
        )
        if void_trials is not None and not has_any(~void_trials):
            return None
        stats.defined = True
        stats.identical = expected.values == actual.values and actual.undefined is None
        if stats.identical:
            stats.has_evidence = True  # even the unspecified lanes are then the same
            return None
        fault = find_undefined_behavior(expected, actual, void_trials)
        if fault is None:
            void_trials = unite_masks(void_trials, actual.undefined)
            if void_trials is not None and not has_any(~void_trials):
                return None
            if (fault := find_shape_mismatch(expected, actual)) is not None:
                unreliable = unite_masks(
                    void_trials, expected.inexact_control, actual.inexact_control
                )
                if unreliable is not None and not has_any(~unreliable):
                    stats.undecided = make_inconclusive(
                        f"{fault.message}, which rounding may explain", Reason.ROUNDING
                    )
                    return None
                fault = fault._replace(trial=0 if unreliable is None else int(unreliable.argmin()))
        measure = partial(self._measure_spread, arguments, vscale)
        fault = fault or find_wrong_value(
            expected, actual, void_trials, stats, measure, self._is_constant
        )
        if fault is None:
            return None
        if expected.unordered:
            raise Unsupported("printing or an external call inside a parallel loop")
        example = self._build_counterexample(fault, arguments, vscale, expected, actual)
        failure_signature = _FAILURE_SIGNATURES.get(fault.code, "undefined")
        return Verdict(
            VerdictKind.MISCOMPILE,
            fault.message,
            failure_signature,
            example,
            fault.code,
            fault.op_name,
        )

    def _build_counterexample(
        self, fault: Fault, arguments: Sequence[Value], vscale: int, expected: Run, actual: Run
    ) -> Counterexample:
        def take_snapshots(run: Run) -> list[ValueSnapshot]:
            entries = enumerate(zip(run.types, run.values, strict=True))
            return [ValueSnapshot.of(run.get_label(i), *entry, fault.trial) for i, entry in entries]

        typed = enumerate(zip(self.argument_types, arguments, strict=True))
        scalable = vscale > 1 or any(t.scalable for t in (*self.argument_types, *expected.types))
        example = Counterexample(
            [
                ValueSnapshot.of(f"%arg{i}", type_, value, fault.trial)
                for i, (type_, value) in typed
            ],
            take_snapshots(expected),
            [] if fault.is_undefined else take_snapshots(actual),
            vscale if scalable else None,
            fault.result,
            fault.lane,
            events=[(role, _describe_position(self.after, op)) for role, op in fault.events],
        )
        return self.annotate_counterexample(example)

    def annotate_counterexample(self, example: Counterexample) -> Counterexample:
        return example
