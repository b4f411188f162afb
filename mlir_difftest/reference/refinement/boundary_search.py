"""A search for inputs that put the comparisons of a program on their boundaries.

The program is a black box. One run, with a trial for each flipped bit of each variable, shows how
the two sides of every condition respond. Solutions are extrapolated from that, and a second run
tests them. The search goes on from the point that satisfies the most conditions, so it also
reaches conjunctions and nested branches.
"""

import heapq
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from ..interpreter.core import PROBE_BUDGET, Diverged
from ..interpreter.tracing import CONDITION_READERS, TracingInterpreter
from ..ir.ops import Block, Op
from ..ir.types import Shape, Type
from ..values.distributions import list_neighbors
from ..values.inputs import convert_numbers
from ..values.value import ANY_ZERO, UNSPECIFIED, Value, has_any

_MAX_VARIABLES = 16
_MAX_CONDITIONS = 32  # considered at one point
_MAX_LANES_PER_CONDITION = 8
_MAX_VISITS = 2  # of one op in a loop
_MAX_EXPANSIONS = 16
_RECOMBINATIONS = 256
_RUN_BUDGET = PROBE_BUDGET._replace(steps=600)
_TOTAL_STEPS = 3000

# A number for each variable.
type Point = tuple[Any, ...]
# The op, its visit, the index of its condition, and the lane.
type ConditionKey = tuple[Op, int, int, int]
# A function with the symbols that it can refer to.
type ScopedFunction = tuple[Mapping[str, Op], Op]


class _Observation(NamedTuple):
    """Both sides of a condition in each trial. `width` is 0 for floats."""

    left: list[Any]
    right: list[Any]
    width: int

    def get_distance(self, trial: int) -> Any:
        return self.left[trial] - self.right[trial]


def _is_approximate(value: Value) -> bool:
    return value.definedness is not None and has_any(
        (value.definedness > ANY_ZERO) & (value.definedness < UNSPECIFIED)
    )


class _ConditionRecorder(TracingInterpreter):
    """Records conditions along the path of trial 0, which all other trials are made to follow."""

    def __init__(self, symbols: Mapping[str, Op], trials: int, vscale: int) -> None:
        super().__init__(symbols, trials, vscale, _RUN_BUDGET)
        self.observations: dict[ConditionKey, _Observation] = {}
        self.has_other_paths = False
        self._visits = Counter[Op]()

    def get_uniform_scalar(self, value: Value, op: Op) -> int:
        self.has_other_paths |= has_any(value.data != value.data.item(0))
        return int(value.data.item(0))

    def run(
        self, block: Block, arguments: Sequence[Any], memo: dict[Any, Any] | None = None
    ) -> list[Any]:
        results = super().run(block, arguments)
        self._record_conditions(block.ops[-1])
        return results

    def evaluate_op(self, op: Op) -> None:
        self._record_conditions(op)
        super().evaluate_op(op)

    def _record_conditions(self, op: Op) -> None:
        if op.name not in CONDITION_READERS or self._visits[op] == _MAX_VISITS or not op.operands:
            return
        self._visits[op] += 1
        operands, type_ = [self.env[name] for name in op.operands], op.sig.ins[0]
        if any(map(_is_approximate, operands)):
            return  # on this boundary, permitted rounding decides the outcome
        for index, sides in enumerate(CONDITION_READERS[op.name](op, *operands)):
            if any(
                a != b and 1 not in (a, b)
                for a, b in zip(*(s.shape[::-1] for s in sides), strict=False)
            ):
                continue  # the op is undefined for these sizes
            left, right, _ = np.broadcast_arrays(*sides, np.empty(self.trials))
            left, right = left.reshape(-1, self.trials), right.reshape(-1, self.trials)
            for lane in range(min(len(left), _MAX_LANES_PER_CONDITION)):
                self.observations[op, self._visits[op], index, lane] = _Observation(
                    left[lane].tolist(), right[lane].tolist(), type_.width * type_.is_int
                )


def _solve_congruence(slope: int, change: int, width: int) -> int | None:
    """The step for which `slope` * step = `change` modulo 2^`width`, if there is one."""
    divisor = math.gcd(slope, 1 << width)
    modulus = (1 << width) // divisor
    return None if change % divisor else change // divisor * pow(slope // divisor, -1, modulus)


def _extrapolate_root(x0: Any, y0: Any, x1: Any, y1: Any) -> Any:
    """Where the line through (`x0`, `y0`) and (`x1`, `y1`) is zero; `x0` if it is nowhere."""
    if y0 == y1:
        return x0
    if isinstance(x0, int) and isinstance(y0, int):
        return x0 - y0 * (x1 - x0) // (y1 - y0)
    root = x0 - y0 * ((x1 - x0) / (y1 - y0))
    return type(x0)(root) if math.isfinite(root) else x0


def _replace_number(point: Point, variable: int, number: Any) -> Point:
    return *point[:variable], number, *point[variable + 1 :]


class BoundarySearch:
    """Searches `functions`, which all take arguments of `types` and `shapes`.

    Each lane is a variable if there are few; otherwise each argument is a splat of one variable.
    """

    def __init__(
        self,
        functions: Sequence[ScopedFunction],
        types: Sequence[Type],
        shapes: Sequence[Shape],
        vscale: int,
    ) -> None:
        self._functions, self._shapes, self._vscale = functions, shapes, vscale
        self._row_counts = [max(1, math.prod(shape)) for shape in shapes]
        if sum(self._row_counts) > _MAX_VARIABLES:
            self._row_counts = [1] * len(shapes)
        self._argument_elements = [type_.element for type_ in types]
        self._elements = [
            type_.element
            for type_, row_count in zip(types, self._row_counts, strict=True)
            for _ in range(row_count)
        ]
        self._remaining_steps = _TOTAL_STEPS
        self.has_other_paths = False  # whether some trials would have to run one by one
        self._solutions: dict[Point, None] = {}
        self._solved_numbers: list[dict[Any, None]] = [{} for _ in self._elements]
        self._covered_outcomes: set[tuple[ConditionKey, bool, bool]] = set()

    def find_inputs(self) -> list[Value] | None:
        """An input set on and around the boundaries, best trials first; None if none was found."""
        starts = [
            self._normalize_points([tuple(1 + stride * n for n in range(len(self._elements)))])[0]
            for stride in (2, 0)
        ]
        order = count()
        queue = [(-math.inf, next(order), point) for point in starts]
        expanded: set[Point] = set()
        while queue and len(expanded) < _MAX_EXPANSIONS and self._remaining_steps > 0:
            *_, point = heapq.heappop(queue)
            if point not in expanded:
                expanded.add(point)
                for score, successor in self._expand_point(point):
                    heapq.heappush(queue, (-score, next(order), successor))
        return self._build_arguments(self._list_trials()) if self._solutions else None

    def _normalize_points(self, points: Sequence[Point]) -> list[Point]:
        """`points` with each number rounded or wrapped to its variable's type."""
        columns = zip(np.array(points, object).T, self._elements, strict=True)
        return list(zip(*(convert_numbers(*column).tolist() for column in columns), strict=True))

    def _build_arguments(self, points: Sequence[Point]) -> list[Value]:
        rows, arguments = np.array(points, object).T, []
        for element, shape, row_count in zip(
            self._argument_elements, self._shapes, self._row_counts, strict=True
        ):
            data, rows = convert_numbers(rows[:row_count], element), rows[row_count:]
            arguments.append(Value(np.resize(data, (*shape, len(points)))))
        return arguments

    def _observe_conditions(self, points: Sequence[Point]) -> dict[ConditionKey, _Observation]:
        arguments, observations = self._build_arguments(points), {}
        for symbols, function in self._functions:
            recorder = _ConditionRecorder(symbols, len(points), self._vscale)
            error = recorder.trace_function(function, arguments)
            observations.update(recorder.observations)
            self._remaining_steps -= _RUN_BUDGET.steps - recorder.steps
            self.has_other_paths |= recorder.has_other_paths or isinstance(error, Diverged)
        return observations

    def _list_probes(self, variable: int, number: Any) -> list[Any]:
        """Other values for `variable`, the nearest to `number` first."""
        element = self._elements[variable]
        if element.is_int:
            flips = [number ^ (1 << bit) for bit in range(element.width - 1)]
            return [*flips, number ^ (-1 << element.width - 1)]
        steps = [sign * 4.0**exponent for exponent in range(-4, 10) for sign in (1, -1)]
        probes = [number + step * max(1.0, abs(number) / 16) for step in steps]
        return list(convert_numbers(probes, element).tolist())

    def _guess_solutions(
        self, variable: int, number: Any, probes: Sequence[Any], trials: range, seen: _Observation
    ) -> Iterator[Any]:
        """Values of `variable` that may satisfy a condition, given how it responded to `probes`."""
        distance, element = seen.get_distance(0), self._elements[variable]
        responses = [
            (abs(changed), probe, changed)
            for probe, changed in zip(probes, map(seen.get_distance, trials), strict=True)
            if changed != distance and changed == changed
        ]
        if not responses:
            return
        (_, first, first_distance), closest = responses[0], heapq.nsmallest(2, responses)
        yield closest[0][1]
        yield _extrapolate_root(number, distance, first, first_distance)
        yield _extrapolate_root(number, distance, *closest[0][1:])
        yield _extrapolate_root(*closest[0][1:], *closest[-1][1:])
        if element.is_int and seen.width:
            step = _solve_congruence(first_distance - distance, -distance, seen.width)
            if step is not None:
                yield number + step * (first - number)
            # Masks, shifts and xors: flip each bit that corrects a bit of the comparison.
            mask = (1 << seen.width) - 1
            errors = (seen.left[0] ^ seen.right[0]) & mask
            flips = 0
            for probe, trial in zip(probes, trials, strict=True):
                if ((seen.left[trial] ^ seen.right[trial]) & mask).bit_count() < errors.bit_count():
                    flips |= number ^ probe
            yield number ^ flips

    def _solve_linear_system(
        self, point: Point, first_probes: Sequence[tuple[Any, int]], system: Sequence[_Observation]
    ) -> Iterator[Point]:
        """The point that satisfies all conditions of `system` together, if they are linear."""
        if any(abs(seen.get_distance(0)) > 2**52 or seen.width > 64 for seen in system):
            return
        jacobian = np.array(
            [
                [
                    float(seen.get_distance(trial) - seen.get_distance(0))
                    for _, trial in first_probes
                ]
                for seen in system
            ]
        )
        changes = np.array([-float(seen.get_distance(0)) for seen in system])
        if np.isfinite(jacobian).all() and np.isfinite(changes).all():
            steps = np.linalg.lstsq(jacobian, changes)[0].tolist()
            yield (
                tuple(
                    number + (probe - number) * (round(step) if isinstance(number, int) else step)
                    for number, (probe, _), step in zip(point, first_probes, steps, strict=False)
                )
                + point[len(steps) :]
            )

    def _list_adjacent(self, variable: int, numbers: Sequence[Any]) -> list[Any]:
        element = self._elements[variable]
        neighbors = list_neighbors(convert_numbers(np.array(numbers, object), element), element)
        return list(dict.fromkeys(np.concatenate(neighbors).tolist()))

    def _propose_candidates(self, point: Point) -> tuple[list[Point], list[ConditionKey]]:
        """Points that may satisfy further conditions, and the conditions that depend on inputs."""
        points, probed = [point], []
        for variable, number in enumerate(point[:_MAX_VARIABLES]):
            probes = self._list_probes(variable, number)
            probed.append((probes, range(len(points), len(points) + len(probes))))
            points += [_replace_number(point, variable, probe) for probe in probes]
        distinct: dict[tuple[Any, ...], tuple[ConditionKey, _Observation]] = {}
        for key, seen in self._observe_conditions(points).items():
            if any(side.count(side[0]) < len(side) for side in (seen.left, seen.right)):
                distinct.setdefault((*seen.left, *seen.right), (key, seen))
        # Take both ends, so that the target's conditions are not crowded out by the source's.
        conditions = list(distinct.values())
        del conditions[_MAX_CONDITIONS // 2 : -_MAX_CONDITIONS // 2]
        satisfied = [seen for _, seen in conditions if seen.get_distance(0) == 0]
        unsatisfied = [seen for _, seen in conditions if seen.get_distance(0) != 0]
        candidates = [point]
        for variable, (probes, trials) in enumerate(probed if conditions else ()):
            guesses = [point[variable]]
            for seen in unsatisfied:
                guesses += self._guess_solutions(variable, point[variable], probes, trials, seen)
            adjacent = self._list_adjacent(variable, guesses)
            candidates += [_replace_number(point, variable, number) for number in adjacent]
        first_probes = [(probes[0], trials[0]) for probes, trials in probed]
        for seen in unsatisfied if satisfied and len(point) > 1 else ():
            candidates += self._solve_linear_system(point, first_probes, [*satisfied, seen])
        return [*dict.fromkeys(self._normalize_points(candidates))], [key for key, _ in conditions]

    def _expand_point(self, point: Point) -> Iterator[tuple[float, Point]]:
        """Record the solutions near `point`, and yield the points to go on from, with scores."""
        candidates, keys = self._propose_candidates(point)
        if not keys:
            return
        observations = self._observe_conditions(candidates)
        keys = [key for key in keys if key in observations]
        distances = [
            [observations[key].get_distance(trial) for trial in range(len(candidates))]
            for key in keys
        ]
        columns = list(zip(*distances, strict=True))
        scores = [column.count(0) for column in columns]
        # Among equally close candidates, prefer one that keeps the other conditions as they are.
        ranks = [
            (sum(old * new < 0 for old, new in zip(columns[0], column, strict=True)), -score)
            for column, score in zip(columns, scores, strict=True)
        ]
        for key, row in zip(keys, distances, strict=True):
            self._covered_outcomes.add((key, row[0] == 0, row[0] < 0))
            *_, closest = min(zip(map(abs, row), ranks, count(), strict=False))
            self._add_solution(candidates[closest], point)
            if 0 < 2 * abs(row[closest]) < abs(row[0]):
                yield scores[closest] + 0.5, candidates[closest]
            # Go on from each new solution, and from each side of a branch.
            for trial in range(len(row)) if self.has_other_paths else [closest]:
                if (
                    outcome := (key, row[trial] == 0, row[trial] < 0)
                ) not in self._covered_outcomes:
                    self._covered_outcomes.add(outcome)
                    yield scores[trial], candidates[trial]
        if scores and max(scores) > scores[0]:
            yield max(scores), candidates[scores.index(max(scores))]

    def _add_solution(self, solution: Point, origin: Point) -> None:
        self._solutions[solution] = None
        for numbers, new, old in zip(self._solved_numbers, solution, origin, strict=True):
            if new != old:
                numbers[new] = None

    def _list_trials(self) -> list[Point]:
        """The solutions, their neighbors in one variable, and random recombinations of both."""
        rng, solutions = np.random.default_rng(0), list(self._solutions)[::-1][:128]
        rows, neighbors, mixed = np.array(solutions, object), [], []
        parents = rows[rng.integers(0, len(rows), _RECOMBINATIONS)]
        for variable, element in enumerate(self._elements):
            for numbers in list_neighbors(convert_numbers(rows[:, variable], element), element)[1:]:
                if variable < _MAX_VARIABLES:
                    neighbors.append(rows.copy())
                    neighbors[-1][:, variable] = numbers.tolist()
            solved = np.array([*self._solved_numbers[variable]] or [rows[0, variable]], object)
            inherited = np.where(
                np.arange(_RECOMBINATIONS) % 2,
                parents[:, variable],
                solved[rng.integers(0, len(solved), _RECOMBINATIONS)],
            )
            exact, above, below = list_neighbors(convert_numbers(inherited, element), element)
            mixed.append(
                np.choose(
                    rng.integers(0, 4, _RECOMBINATIONS), [exact, exact, above, below]
                ).tolist()
            )
        adjacent = map(tuple, np.stack(neighbors, 1).reshape(-1, len(self._elements))[:512])
        return list(dict.fromkeys([*solutions, *adjacent, *zip(*mixed, strict=True)]))
