"""Comparing many targets with one source on a few fixed inputs.

A model is too expensive for the input plan of `check_refinement`. Here the source's runs, and its
reruns with rounding noise, are computed once and serve every stage of a pipeline.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import MAX_LANES, Interpreter
from ..interpreter.relaxations import STRICT, Relaxations
from ..interpreter.run import Run
from ..ir.ops import Op
from ..ir.types import Type
from ..reasons import Reason
from ..values.distributions import Distribution, InputSampler
from ..values.value import Array, Value
from .abi import build_pair
from .calibration import ScaleCalibrator
from .checker import NO_EVIDENCE, UNDEFINED
from .evidence import ComparisonStats, find_evidence
from .function_pair import FunctionPair, Memos, get_symbol_scope
from .monte_carlo import Difference, build_noise_model, measure_spread
from .shape_solver import solve_sizes
from .tolerance import Tolerance
from .verdict import OK, Counterexample, Verdict, make_inconclusive

_LONG_RUN_STEPS = 6_000_000


def _draw_typical(sampler: InputSampler, index: int, trial_count: int) -> Array:
    """Floats that keep a deep model in range, and integers of about a byte."""
    draw = sampler.draw_scaled if sampler.elements[index].is_float else sampler.draw_normal
    return draw(index, trial_count)


_DISTRIBUTIONS: tuple[Distribution, ...] = (
    _draw_typical,
    InputSampler.draw_scaled,
    InputSampler.draw_positive,
    InputSampler.draw_negative,
)


@dataclass(frozen=True)
class SourceOptions:
    """What a source runs on: `arguments` with one trial, or else generated ones.

    Generation stops at the first input set that gives evidence if `is_expensive`. The other fields
    are arguments of `check_refinement`.
    """

    arguments: Sequence[Value] | None = None
    is_expensive: bool = False
    size_limit: int | None = None
    relaxations: Relaxations = STRICT
    edit_input: Callable[[Value, Type], Value] | None = None


@dataclass(eq=False)
class SourceRun:
    """The source's run on one trial of `arguments`, with the values that it computed."""

    arguments: Sequence[Value]
    run: Run
    memos: Memos
    noisy_runs: list[Run] = field(default_factory=list)


def _create_target_interpreter(pair: FunctionPair, steps: int = _LONG_RUN_STEPS) -> Interpreter:
    interpreter = pair.create_interpreter(pair.after, 1, 1)
    interpreter.source, interpreter.steps = pair.create_interpreter(pair.before, 1, 1), steps
    return interpreter


class RecordedSource:
    """The function `name` of `module`, with its runs under `options`."""

    def __init__(self, module: Op, name: str, options: SourceOptions) -> None:
        self.symbols, self.name = get_symbol_scope(module, name), name.rpartition("::")[2]
        self.options = options
        self.pair = self.build_pair(self.symbols)

    def build_pair(self, target_symbols: Mapping[str, Op]) -> FunctionPair:
        """Pair the source with the function of its name in `target_symbols`."""
        pair = build_pair(self.symbols, target_symbols, self.name)
        pair.relaxations = self.options.relaxations
        if not pair.has_independent_trials:
            raise Unsupported("fixed inputs for a function on a device grid")
        return pair

    def _generate_arguments(self) -> Iterator[Sequence[Value]]:
        pair, types = self.pair, self.pair.argument_types
        if self.options.arguments is not None or not types:
            yield self.options.arguments or []
            return
        for type_ in types:
            if type_.kind == "opaque":
                message = f"argument of type {type_.text.partition('<')[0]}"
                raise Unsupported(message, Reason.UNKNOWN_TYPE)
            if type_.lanes > MAX_LANES:
                raise Unsupported(f"a value of more than {MAX_LANES} lanes", Reason.LIMIT_EXCEEDED)
        shapes = [type_.get_shape_at(1) for type_ in types]
        if any(type_.dynamic for type_ in types):
            # A batch of two shows a wrong batch index at the least cost.
            size_limit = 2 if self.options.is_expensive else self.options.size_limit
            shapes = solve_sizes(pair, shapes, 1, 0, size_limit)
        sampler = InputSampler(types, shapes)
        if len(types) > 1:
            probe = sampler.sample([(InputSampler.draw_scaled, 1)])
            calibrator = ScaleCalibrator(self.symbols, 1, pair.budget, probe)
            calibrator.trace_function(pair.source, probe)
            sampler.scales = calibrator.scales
            del probe, calibrator
        for distribution in _DISTRIBUTIONS:
            yield sampler.sample([(distribution, 1)])

    def run_source(self, arguments: Sequence[Value], trials: int, memos: Memos | None) -> Run:
        """Run the source on `trials` trials of `arguments`, and add its values to `memos`."""
        self.pair.memos = memos
        interpreter = self.pair.create_interpreter(self.symbols, trials, 1)
        memo = None if memos is None else self.pair.get_memo(trials, 1)
        return self.pair.run_source(interpreter, arguments, memo)

    @property
    def runs(self) -> list[SourceRun]:
        """The runs in which the source is defined. Raises `Unsupported` if there is none."""
        if isinstance(self._outcome, Unsupported):
            raise self._outcome
        return self._outcome

    @cached_property
    def _outcome(self) -> list[SourceRun] | Unsupported:
        try:
            return self._record_runs()
        except Unsupported as error:
            return error.with_traceback(None)

    def _record_runs(self) -> list[SourceRun]:
        runs, stats = [], ComparisonStats()
        for arguments in self._generate_arguments():
            if (edit_input := self.options.edit_input) is not None:
                arguments = [*map(edit_input, arguments, self.pair.argument_types, strict=True)]
            memos = Memos()
            run = self.run_source(arguments, 1, memos)
            if (void_trials := run.get_void_trials()) is not None and void_trials.any():
                continue
            runs.append(SourceRun(arguments, run, memos))
            for index, (value, type_) in enumerate(zip(run.values, run.types, strict=True)):
                stats.add_evidence(index, find_evidence(value, value, type_.is_float))
            if self.options.is_expensive and len(stats.covered_results) == len(run.values):
                break
        if not runs:
            raise Unsupported(UNDEFINED, Reason.SOURCE_UNDEFINED)
        return runs

    def run_target(self, pair: FunctionPair) -> list[Run]:
        """Interpret the target of `pair` on the arguments of each of `runs`."""
        target_runs = []
        for each in self.runs:
            pair.memos = {key: dict(memo) for key, memo in each.memos.items()}
            both_runs = pair.run_both(each.arguments, 1, 1)
            target_runs.append(both_runs[1] if both_runs else each.run)
        pair.memos = None
        return target_runs

    def run_long_target(self, pair: FunctionPair) -> list[Run]:
        """As `run_target`, with more steps and no buffer contract, for as many of `runs` as fit."""
        target_runs, steps = list[Run](), _LONG_RUN_STEPS
        for each in self.runs:
            interpreter = _create_target_interpreter(pair, steps)
            target_runs.append(pair.run_target(interpreter, each.arguments, None))
            steps = interpreter.steps
            if _LONG_RUN_STEPS - steps > _LONG_RUN_STEPS // 4:
                break
        return target_runs

    def compare_runs(
        self,
        pair: FunctionPair,
        target_runs: Sequence[Run],
        tolerance: Tolerance,
        perturbs_target: bool = False,
    ) -> Verdict:
        """Return the verdict on the `target_runs` of `pair`, one for each of the first `runs`.

        Differences are judged by the source's noise, and if `perturbs_target` by the target's too.
        """
        stats = ComparisonStats()
        for source_run, target_run in zip(self.runs, target_runs, strict=False):
            adjusted = tolerance.adjust_target(source_run.run, target_run)
            recorded = _RecordedPair(self, pair, source_run, adjusted, perturbs_target)
            if (verdict := recorded.compare(source_run.arguments, 1, 1, stats)) is not None:
                return verdict
        if stats.undecided is not None:
            return stats.undecided
        return OK if stats.has_evidence else make_inconclusive(NO_EVIDENCE, Reason.NO_EVIDENCE)


class _RecordedPair(FunctionPair):
    """Stands for `pair`, whose runs on one set of arguments are known."""

    def __init__(
        self,
        source: RecordedSource,
        pair: FunctionPair,
        source_run: SourceRun,
        target_run: Run,
        perturbs_target: bool,
    ) -> None:
        super().__init__(source.symbols, source.symbols, source.name)
        self.after, self.argument_types = pair.after, pair.argument_types
        self.ignore_undefined = pair.ignore_undefined
        self._source, self._pair, self._perturbs_target = source, pair, perturbs_target
        self._source_run, self._target_run = source_run, target_run

    def run_both(self, arguments: Sequence[Value], trials: int, vscale: int) -> tuple[Run, Run]:
        return self._source_run.run, self._target_run

    def _measure_spread(
        self, arguments: Sequence[Value], vscale: int, differences: Mapping[int, Difference]
    ) -> float:
        """The reruns come in the same order each time, so their index identifies their noise."""
        rerun_indices, noisy_runs, pair = count(), self._source_run.noisy_runs, self._pair

        def rerun(trials: Array) -> Sequence[Run]:
            if (index := next(rerun_indices)) == len(noisy_runs):
                noisy_runs.append(self._source.run_source(arguments, 1, None))
            if not self._perturbs_target:
                return [noisy_runs[index]]
            interpreter = _create_target_interpreter(pair)
            return [noisy_runs[index], pair.run_target(interpreter, arguments, None)]

        with np.errstate(all="ignore"):
            return measure_spread(differences, rerun, build_noise_model(self.reachable), MAX_LANES)

    def annotate_counterexample(self, example: Counterexample) -> Counterexample:
        return self._pair.annotate_counterexample(example)
