"""The input sets that only a thorough check uses, each sized by its estimated cost."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain
from math import prod

import numpy as np

from ..dialects.empty_tensors import accepts_empty_tensors
from ..interpreter.core import MAX_LANES, PROBE_BUDGET, Budget, TooLarge, UndefinedBehavior
from ..ir.editing import compute_canonical_key
from ..ir.ops import Op, list_reachable
from ..ir.types import DYNAMIC, Shape
from ..values.distributions import Distribution, InputSampler
from ..values.floats import get_format
from ..values.inputs import convert_numbers, make_inputs
from ..values.value import Value, fill_array
from .boundary_search import BoundarySearch
from .calibration import CostEstimator, ScaleCalibrator
from .function_pair import FunctionPair
from .program_constants import ProgramConstants
from .shape_solver import solve_sizes

# Arguments, their trial count, and vscale.
type InputSet = tuple[list[Value], int, int]
type Schedule = list[tuple[Distribution, int]]

# Costs are counted in lanes, summed over the ops of the source and over all trials.
_LIGHT_COST = 2**17  # spent on the distributions by any function
_SPARSE_COST = 2**22
_HEAVY_COST = 2**26  # beyond this, the last distributions are omitted
_MAX_SEARCH_COST = 2**13  # of one trial
_MAX_LANES_PER_SET = 2**24
_MIN_TRIALS, _MAX_TRIALS = 4, 1024
_MAX_FAST_STEPS = 20_000  # a function that takes more gets one set of `_MIN_TRIALS` trials
# If the trials of a set take different paths, the checker runs this many of them one by one.
_DIVERGENT_TRIALS = 24
_MAX_DIVERGENT_SETS = 4

_MAX_SIZE_SETS, _SIZE_TRIALS = 24, 4
_SIZE_BUDGET = Budget(2000, 2**16)  # of one run
_TOTAL_SIZE_STEPS, _FAILED_PROBE_STEPS = 2500, 50
_LANES_PER_STEP = 256  # that take as long as dispatching one op
_PROBED_TRIP_COUNT, _MAX_MASKED_TRIP_COUNT = 33, 300
_MASKED_LOOP_STEPS, _SINGLE_LOOP_STEPS = 3000, 20_000

# In order of priority: each distribution, its minimum trial count, and its weight beyond that.
_DISTRIBUTIONS: tuple[tuple[Distribution, int, int], ...] = (
    (InputSampler.draw_scaled, 1, 1),
    (InputSampler.draw_mixed, 1, 4),
    (InputSampler.draw_edges, 2, 0),
    (InputSampler.draw_normal, 1, 2),
    (InputSampler.draw_negative, 1, 1),
    (InputSampler.draw_one_hot, 2, 3),
    (InputSampler.draw_positive, 1, 1),
    (InputSampler.draw_splat, 4, 0),
    (InputSampler.draw_bits, 1, 3),
    (InputSampler.draw_magnitudes, 1, 4),
    (InputSampler.draw_equal, 1, 1),
    (InputSampler.draw_constants, 2, 12),
)
_TOTAL_WEIGHT = sum(weight for *_, weight in _DISTRIBUTIONS)


def _split_schedule(schedule: Schedule, max_trials: int) -> Iterator[Schedule]:
    """Consecutive parts of `schedule` with at most `max_trials` trials each."""
    subset: Schedule = []
    free_trials = max_trials
    for distribution, trials in schedule:
        trials = min(trials, max_trials)
        if trials > free_trials:
            yield subset
            subset, free_trials = [], max_trials
        subset.append((distribution, trials))
        free_trials -= trials
    yield subset


class ExtendedInputs:
    """Input sets for `pair`, with dynamic sizes up to `max_size`."""

    def __init__(self, pair: FunctionPair, is_scalable: bool, max_size: int | None) -> None:
        self._pair, self._is_scalable, self._max_size = pair, is_scalable, max_size
        self._types = pair.argument_types
        self._sides = pair.reachable, list_reachable(pair.after, pair.target)
        # Probing runs bypass the pair, so they skip a target with another calling convention.
        self._probed_functions = [(pair.before, pair.source)]
        if list(pair.target.body.types) == list(pair.source.body.types):
            self._probed_functions.append((pair.after, pair.target))

    @property
    def is_unchanged(self) -> bool:
        """Whether both sides are the same computation, so that no input can tell them apart."""
        source = list_reachable(self._pair.before, self._pair.source)
        return list(map(compute_canonical_key, source)) == list(
            map(compute_canonical_key, self._sides[1])
        )

    @cached_property
    def _ops(self) -> list[list[Op]]:
        return [[op for function in side for op in function.walk()[1:]] for side in self._sides]

    @cached_property
    def _constants(self) -> ProgramConstants:
        return ProgramConstants(*self._ops)

    @cached_property
    def is_slow(self) -> bool:
        """Whether either side takes so many steps that each further input set is expensive."""
        arguments = make_inputs(self._types, self._base_shapes, 1)
        try:
            self._estimate_cost(arguments, 1, Budget(_MAX_FAST_STEPS, MAX_LANES))
        except (TooLarge, UndefinedBehavior) as error:
            return isinstance(error, TooLarge)
        return False

    @cached_property
    def _base_shapes(self) -> list[Shape]:
        return self._solve_shapes(1)

    def generate_sets(self) -> Iterator[InputSet]:
        """Yield the sets that vary values, then trip counts, sizes and vscale."""
        if self._types:
            shapes = self._base_shapes
            trip_count_sets = list(self._generate_trip_count_sets(shapes))
            yield from self._generate_value_sets(shapes, bool(trip_count_sets))
            yield from trip_count_sets
            yield from self._generate_size_sets(shapes)
        for vscale in (8, 16) if self._is_scalable else ():
            yield from self._generate_vscale_set(vscale)

    def _solve_shapes(self, vscale: int) -> list[Shape]:
        shapes = [type_.get_shape_at(vscale) for type_ in self._types]
        if any(type_.dynamic for type_ in self._types):
            return solve_sizes(self._pair, shapes, vscale, 0, self._max_size)
        return shapes

    def _estimate_cost(
        self, arguments: Sequence[Value], vscale: int, budget: Budget
    ) -> tuple[int, int]:
        """The steps and lanes that one trial takes on the costlier side.

        Raises `TooLarge` if a side exceeds `budget`, and `UndefinedBehavior` if that stops the source.
        """
        step_count, lane_count = 0, 1
        for symbols, function in self._probed_functions:
            estimator = CostEstimator(symbols, vscale, budget)
            error = estimator.trace_function(function, arguments)
            if isinstance(error, TooLarge) or (
                isinstance(error, UndefinedBehavior) and not step_count
            ):
                raise error
            step_count = max(step_count, budget.steps - estimator.steps)
            lane_count = max(lane_count, estimator.lane_count)
        return step_count, lane_count

    def _generate_value_sets(
        self, shapes: Sequence[Shape], has_variable_loop: bool
    ) -> Iterator[InputSet]:
        constants, pair = self._constants, self._pair
        sampler = InputSampler(
            self._types, shapes, constants.numbers, constants.dense_literals, constants.tile_sizes
        )
        probe = sampler.sample([(InputSampler.draw_scaled, 1)])
        calibrator = ScaleCalibrator(pair.before, 1, pair.budget, probe)
        calibrator.trace_function(pair.source, probe)
        cost = 1 + sum(sampler.lane_counts) + calibrator.lane_count
        sampler.scales = calibrator.scales
        del probe, calibrator

        if cost <= _MAX_SEARCH_COST:
            search = BoundarySearch(self._probed_functions, self._types, shapes, 1)
            solutions = search.find_inputs()
            if search.has_other_paths:
                set_count = 1 if has_variable_loop else _MAX_DIVERGENT_SETS
                yield from self._generate_divergent_sets(sampler, solutions, set_count)
                return
            if solutions is not None:
                yield solutions, solutions[0].data.shape[-1], 1
        # A run keeps one value for each op until it ends.
        static_lanes = [sum(op.sig.lanes for op in ops) for ops in self._ops]
        live_lanes = sum(sampler.lane_counts) + max(static_lanes)
        if any(type_.dynamic for type_ in self._types):
            live_lanes = max(live_lanes, cost)
        max_trials = max(1, _MAX_LANES_PER_SET // max(1, live_lanes))
        schedule = self._plan_schedule(sampler, _HEAVY_COST if self.is_slow else cost)
        for subset in _split_schedule(schedule, max_trials):
            yield sampler.sample(subset), sum(trials for _, trials in subset), 1

    def _plan_schedule(self, sampler: InputSampler, cost: int) -> Schedule:
        """How many trials to draw from each distribution, if one trial takes `cost` lanes."""
        light_trials = min(_MAX_TRIALS, _LIGHT_COST // cost)
        remaining_trials, schedule = max(_MIN_TRIALS, _HEAVY_COST // cost), []
        for distribution, min_trials, weight in _DISTRIBUTIONS:
            trials = min(remaining_trials, max(min_trials, light_trials * weight // _TOTAL_WEIGHT))
            schedule += [(distribution, trials)] * (trials > 0)
            remaining_trials -= trials
        # Long reductions get a further share, whatever the other distributions took.
        sparse_trials = min(_SPARSE_COST // cost, _MAX_TRIALS)
        if light_trials < 128 and sparse_trials > 2:
            schedule.append((InputSampler.draw_one_hot, min(sparse_trials, 20)))
        # A comb needs so few teeth that their sum is exact in the least precise type.
        exact_limits = [get_format(e).exact_limit for e in sampler.elements if e.is_float]
        if exact_limits and max(sampler.lane_counts) > 1:
            period = int(2 * max(sampler.lane_counts) / min(exact_limits)) | 1
            if trials := min(2 * period, sparse_trials):
                schedule.append((InputSampler.draw_comb, trials))
        return schedule

    def _generate_divergent_sets(
        self, sampler: InputSampler, solutions: list[Value] | None, set_count: int
    ) -> Iterator[InputSet]:
        """Small sets for a function whose trials have to run one by one."""
        sampled = sampler.sample(self._plan_schedule(sampler, _LIGHT_COST // 64))
        order = np.random.default_rng(0).permutation(sampled[0].data.shape[-1])
        for arguments in (solutions, [value[..., order] for value in sampled]):
            trials = arguments[0].data.shape[-1] if arguments else 0
            for start in range(0, trials, _DIVERGENT_TRIALS)[:set_count]:
                subset = [
                    value[..., start : start + _DIVERGENT_TRIALS] for value in arguments or ()
                ]
                yield subset, subset[0].data.shape[-1], 1

    def _build_loop_arguments(
        self, shapes: Sequence[Shape], index: int, trip_counts: Sequence[int], other_integer: int
    ) -> list[Value]:
        """Arguments of which the one at `index` has each of `trip_counts` in turn."""
        arguments = []
        ramps = [value[..., 1:] for value in make_inputs(self._types, shapes, 2)]
        for position, (type_, ramp) in enumerate(zip(self._types, ramps, strict=True)):
            data = ramp.data
            if position == index or (type_.is_int and type_.is_scalar):
                numbers = trip_counts if position == index else [other_integer]
                data = convert_numbers(numbers, type_.element)
            arguments.append(Value(fill_array((*ramp.shape, len(trip_counts)), data)))
        return arguments

    def _generate_trip_count_sets(self, shapes: Sequence[Shape]) -> Iterator[InputSet]:
        """Long runs of each loop whose trip count grows with an integer argument."""
        has_control_flow = any(op.regions or op.sig.successors for ops in self._ops for op in ops)
        integers = [
            index
            for index, type_ in enumerate(self._types)
            if type_.is_int and type_.width > 4 and 0 < prod(shapes[index]) <= 4
        ]
        if not has_control_flow or max(map(prod, shapes)) > _MAX_SEARCH_COST:
            return
        for index in integers[:6]:
            with suppress(TooLarge, UndefinedBehavior):
                yield from self._generate_long_loops(shapes, index, len(integers) > 1)

    def _generate_long_loops(
        self, shapes: Sequence[Shape], index: int, has_other_integers: bool
    ) -> Iterator[InputSet]:
        (short_steps, _), (long_steps, long_lanes) = (
            self._estimate_cost(
                self._build_loop_arguments(shapes, index, [count], 1), 1, PROBE_BUDGET
            )
            for count in (1, _PROBED_TRIP_COUNT)
        )
        if long_steps <= short_steps:
            return
        trip_cost = max(long_steps, long_lanes // _LANES_PER_STEP) / _PROBED_TRIP_COUNT
        limit = min(_MAX_MASKED_TRIP_COUNT, _MASKED_LOOP_STEPS / trip_cost)
        counts = [n for n in self._constants.list_critical_sizes() if n <= limit]
        counts = counts[:_DIVERGENT_TRIALS]
        yield self._build_loop_arguments(shapes, index, counts, 1), len(counts), 1
        if has_other_integers:
            counts = [n for n in counts if n <= 2 * _PROBED_TRIP_COUNT]
            yield self._build_loop_arguments(shapes, index, counts, 3), len(counts), 1
        # A single trial needs no masks, so it can afford the largest bound, and nested loops.
        bounds = [n + 1 for n in self._constants.tile_sizes if limit <= n]
        count = max(
            [_PROBED_TRIP_COUNT, *(n for n in bounds if n * trip_cost <= _SINGLE_LOOP_STEPS)]
        )
        arguments = self._build_loop_arguments(shapes, index, [count], 1)
        self._estimate_cost(arguments, 1, Budget(_SINGLE_LOOP_STEPS, MAX_LANES))
        yield arguments, 1, 1

    def _resize_shapes(
        self, shapes: Sequence[Shape], old_sizes: Sequence[int], new_size: int, vscale: int
    ) -> list[Shape]:
        """`shapes` at `vscale`, with `new_size` for each dynamic dim that has one of `old_sizes`."""
        return [
            tuple(
                stated if stated != DYNAMIC else new_size if size in old_sizes else size
                for stated, size in zip(type_.get_shape_at(vscale), shape, strict=True)
            )
            for type_, shape in zip(self._types, shapes, strict=True)
        ]

    def _generate_size_sets(self, shapes: Sequence[Shape]) -> Iterator[InputSet]:
        """Critical sizes for the dynamic dims. Those that are equal in `shapes` stay equal."""
        dims = zip(chain(*(type_.shape for type_ in self._types)), chain(*shapes), strict=True)
        groups = sorted({size for stated, size in dims if stated == DYNAMIC})
        if not groups or self._pair.size_unit > 1:
            return
        min_size = 0 if all(map(accepts_empty_tensors, self._ops[0])) else 1
        remaining_steps, set_count = _TOTAL_SIZE_STEPS, 0
        for size in self._constants.list_critical_sizes():
            if not min_size <= size <= (size if self._max_size is None else self._max_size):
                continue
            # All dims at once; each group alone if that fails, and for the sizes 0 and 1.
            for old_sizes in [groups, *([group] for group in groups if len(groups) > 1)]:
                if remaining_steps <= 0 or set_count == _MAX_SIZE_SETS:
                    return
                vscale = (1, 2, 8)[set_count % 3] if self._is_scalable else 1
                resized = self._resize_shapes(shapes, old_sizes, size, vscale)
                if max(map(prod, resized)) > _SIZE_BUDGET.lanes:
                    continue
                arguments = make_inputs(self._types, resized, _SIZE_TRIALS)
                try:
                    ramps = [value[..., 1:2] for value in arguments]
                    step_count, lane_count = self._estimate_cost(ramps, vscale, _SIZE_BUDGET)
                except TooLarge, UndefinedBehavior:
                    remaining_steps -= _FAILED_PROBE_STEPS
                    continue
                yield arguments, _SIZE_TRIALS, vscale
                remaining_steps -= step_count + lane_count // _LANES_PER_STEP
                set_count += 1
                if size > 1 and old_sizes is groups:
                    break

    def _generate_vscale_set(self, vscale: int) -> Iterator[InputSet]:
        shapes, trials = self._solve_shapes(vscale), _SIZE_TRIALS if self._types else 1
        if max(map(prod, shapes), default=0) * trials <= _MAX_LANES_PER_SET:
            arguments = make_inputs(self._types, shapes, trials)
            with suppress(TooLarge, UndefinedBehavior):
                self._estimate_cost([value[..., 1:2] for value in arguments], vscale, PROBE_BUDGET)
                yield arguments, trials, vscale
