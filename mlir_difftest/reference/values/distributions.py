"""The input distributions of a thorough check. Each is useful even as a single trial."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..ir.types import Shape, Type
from .floats import get_format
from .inputs import convert_numbers, draw_random_bits, list_boundary_values
from .integers import get_signed_max, wrap
from .value import Array, Value

# A tensor with more lanes repeats its random numbers. The period is prime, so rows differ.
_PERIOD = 65537
_MAX_COMBINED_CONSTANTS = 12
_MAX_EDGES_PER_AXIS = 24


class Scale(NamedTuple):
    """How to make moderate values for one float argument out of standard normal ones."""

    factor: float = 1.0
    is_positive: bool = False


def list_neighbors(numbers: Array, element: Type) -> list[Array]:
    """`numbers`, and the next values of `element` above and below them."""
    unit = get_format(element).compute_ulp(numbers) if element.is_float else 1
    return [numbers, *(convert_numbers(numbers + step, element) for step in (unit, -unit))]


def _derive_constants(constants: Sequence[float], element: Type) -> Array:
    """`constants` as values of `element`, followed by values derived from them."""
    numbers = [n for n in constants if -1e300 < n < 1e300] or [0]
    if element.is_int:
        numbers = [*map(int, numbers)]
    leading = [n for n in numbers if abs(n) not in (0, 1)][:_MAX_COMBINED_CONSTANTS]
    derived = [-n for n in numbers]
    for a, b in combinations(leading, 2):
        derived += [a + b, a - b, b - a]
    for n in leading:
        if element.is_float:
            derived += [n + 1, n - 1, n + 0.5, n - 0.5]
            continue
        # A division by multiplication is least accurate next to the largest multiples.
        for limit in (get_signed_max(element.width), 2**element.width - 1):
            multiple = limit // abs(int(n)) * abs(n)
            derived += [multiple, multiple - abs(n), -multiple]
    exact = convert_numbers(np.array([*dict.fromkeys(numbers + derived)], object), element)
    return np.stack(list_neighbors(exact, element), 1).ravel()


class InputSampler:
    """Draws arguments of `types` and `shapes`.

    A `draw_*` method takes an argument's index and a trial count, and returns an array of shape
    (lanes, trials). With fewer rows than the argument has lanes, the rows repeat.
    """

    def __init__(
        self,
        types: Sequence[Type],
        shapes: Sequence[Shape],
        constants: Sequence[float] = (),
        dense_literals: Sequence[Array] = (),
        tile_sizes: Sequence[int] = (),
    ) -> None:
        self.elements, self.shapes = [type_.element for type_ in types], shapes
        self.lane_counts = [math.prod(shape) for shape in shapes]
        self.scales = [Scale()] * len(types)
        self._constants, self._dense_literals = constants, dense_literals
        self._tile_sizes = tile_sizes[:4]
        self._rng = np.random.default_rng(0)

    def sample(self, schedule: Iterable[tuple[Distribution, int]]) -> list[Value]:
        """One input set, with the given number of trials from each distribution in `schedule`."""
        schedule, arguments = list(schedule), []
        ends = np.cumsum([trial_count for _, trial_count in schedule])
        for index, (element, lane_count) in enumerate(
            zip(self.elements, self.lane_counts, strict=True)
        ):
            data = np.empty((lane_count, ends[-1]), convert_numbers([0], element).dtype)
            for (draw, trial_count), end in zip(schedule, ends, strict=True) if lane_count else ():
                rows = convert_numbers(draw(self, index, trial_count), element)
                if len(rows) not in (1, lane_count):
                    rows = np.resize(rows, (lane_count, trial_count))
                data[:, end - trial_count : end] = rows
            arguments.append(Value(data.reshape((*self.shapes[index], ends[-1]))))
        return arguments

    @cached_property
    def constant_pools(self) -> dict[Type, Array]:
        """For each element type, the program's constants and the values derived from them."""
        return {e: _derive_constants(self._constants, e) for e in dict.fromkeys(self.elements)}

    def _get_block_shape(self, index: int, trial_count: int) -> tuple[int, int]:
        return min(self.lane_counts[index], _PERIOD), trial_count

    def _pick_numbers(self, numbers: Array, shape: Shape) -> Array:
        return numbers[self._rng.integers(0, len(numbers), shape)]

    def draw_normal(self, index: int, trial_count: int) -> Array:
        """Finite floats of moderate size with full mantissas; integers of about a byte."""
        data = self._rng.standard_normal(self._get_block_shape(index, trial_count))
        return data if self.elements[index].is_float else (data * 48).astype(np.int64)

    def draw_scaled(self, index: int, trial_count: int) -> Array:
        """Normal floats under `scales`, which keep a deep program in range; integers of 0 or 1."""
        data, scale = self.draw_normal(index, trial_count), self.scales[index]
        if self.elements[index].is_int:
            return data & 1
        return (np.abs(data) + 0.25 if scale.is_positive else data) * scale.factor

    def draw_positive(self, index: int, trial_count: int) -> Array:
        """Valid operands for logarithms and divisions."""
        data = np.abs(self.draw_normal(index, trial_count))
        result: Array = data + (0.25 if self.elements[index].is_float else 1)
        return result

    def draw_negative(self, index: int, trial_count: int) -> Array:
        """Values against which a maximum padded with zero shows."""
        return -self.draw_positive(index, trial_count)

    def draw_bits(self, index: int, trial_count: int) -> Array:
        """Uniform bit patterns, except zero."""
        element = self.elements[index]
        bits = draw_random_bits(element.width, self._get_block_shape(index, trial_count), self._rng)
        if element.is_float:
            return get_format(element).from_bits(bits)
        return np.where((bits == 0) & (element.width > 1), 1, bits)

    def draw_magnitudes(self, index: int, trial_count: int) -> Array:
        """Powers of two and their neighbors for integers; fractions of any size for floats."""
        element, shape = self.elements[index], self._get_block_shape(index, trial_count)
        if element.is_float:
            halves = self._rng.integers(-16, 17, shape) / 2
            spread = self._rng.standard_normal(shape) * 2.0 ** self._rng.integers(-12, 24, shape)
            return np.where(self._rng.random(shape) < 0.25, halves, spread)
        powers = convert_numbers(np.array([1 << n for n in range(element.width)], object), element)
        signs, offsets = (
            self._pick_numbers(np.array(c), shape) for c in ((1, 1, -1), (0, 0, -1, 1))
        )
        result: Array = self._pick_numbers(powers, shape) * signs + offsets
        return result

    def draw_constants(self, index: int, trial_count: int) -> Array:
        """The constant pool. A dense constant of the argument's shape is also matched by lane."""
        element, shape = self.elements[index], self._get_block_shape(index, trial_count)
        pool = self.constant_pools[element]
        # The first half of the trials enumerates the pool, so that none of it depends on chance.
        data = self._pick_numbers(pool, shape)
        data[:, : trial_count // 2] = np.resize(pool, (trial_count // 2, shape[0])).T
        aligned = [
            lanes
            for literal in self._dense_literals
            if literal.size == shape[0] and (literal.dtype.kind == "f") == element.is_float
            for lanes in list_neighbors(convert_numbers(literal.ravel(), element), element)
        ]
        for trial, lanes in enumerate(aligned[: trial_count // 2]):
            data[:, -1 - trial] = lanes
        return data

    def draw_mixed(self, index: int, trial_count: int) -> Array:
        """Boundary values, constants, fractions and random bits, mixed lane by lane."""
        element, shape = self.elements[index], self._get_block_shape(index, trial_count)
        blocks = [
            self._pick_numbers(convert_numbers(list_boundary_values(element), element), shape),
            self._pick_numbers(self.constant_pools[element], shape),
            self.draw_magnitudes(index, trial_count),
            self.draw_bits(index, trial_count),
        ]
        result: Array = np.choose(self._pick_numbers(np.array([0, 0, 1, 2, 2, 3]), shape), blocks)
        return result

    def draw_equal(self, index: int, trial_count: int) -> Array:
        """The same random lanes in every argument of one element type."""
        element, rng = self.elements[index], np.random.default_rng(1)
        shape = self._get_block_shape(index, trial_count)
        if element.is_float:
            return rng.standard_normal(shape)
        return draw_random_bits(element.width, shape, rng)

    def draw_splat(self, index: int, trial_count: int) -> Array:
        """One extreme value in every lane, against which a wrong neutral element shows."""
        element = self.elements[index]
        if element.is_float:
            extremes = np.array([-math.inf, -0.0, math.inf, math.nan])
        else:
            limit = get_signed_max(element.width)
            extremes = np.array([-limit - 1, limit, -1, 0], object)
        return np.resize(extremes, (1, trial_count))

    def _list_edges(self, index: int) -> Array:
        """Flat indices that, along each axis, reach both ends and both sides of tile boundaries."""
        axes = []
        for size in self.shapes[index] or (1,):
            edges = [size - 1, 0]
            offsets = [n for n in self._constants if isinstance(n, int) and 2 < n < size]
            edges += [offset + shift for offset in offsets[:4] for shift in (-1, 0)]
            for tile in (*self._tile_sizes, 8, 32, 128, max(1, size // 2)):
                last = (size - 1) // tile * tile
                edges += [tile - 1, tile, last - 1, last]
            axes.append([e for e in dict.fromkeys(edges) if 0 <= e < size][:_MAX_EDGES_PER_AXIS])
        count = max(map(len, axes))
        coordinates = [np.resize(edges, count) for edges in axes]
        return np.asarray(np.ravel_multi_index(coordinates, self.shapes[index] or (1,)))

    def _is_multiplier(self, index: int, trial_count: int) -> Array:
        """The trials in which an argument is all ones, so that a product keeps the sparse lanes
        of the first argument."""
        return (np.arange(trial_count) % 2 == 1) & (index > 0)

    def draw_edges(self, index: int, trial_count: int) -> Array:
        """Zeros but for small integers at the edges, so that a sum of any length is exact."""
        data, edges = (
            np.zeros((self.lane_counts[index], trial_count), np.int8),
            self._list_edges(index),
        )
        data[edges] = self._rng.integers(1, 4, (len(edges), trial_count))
        data[:, self._is_multiplier(index, trial_count)] = 1
        return data

    def draw_one_hot(self, index: int, trial_count: int) -> Array:
        """A uniform background with one outlier, at the edges first and then anywhere."""
        element, lane_count = self.elements[index], self.lane_counts[index]
        trials, edges = np.arange(trial_count), self._list_edges(index).repeat(2)
        hot_lanes = np.concatenate([edges, trials % lane_count])[:trial_count]
        # At each edge, first a maximum and a minimum among zeros; later also boundary values.
        is_varied = trials >= len(edges)
        background = self._pick_numbers(np.array([0, 0, 1, -1]), (trial_count,)) * is_varied
        outliers = convert_numbers(np.where(trials % 2, -96, 97), element)
        extremes = self._pick_numbers(
            convert_numbers(list_boundary_values(element), element), (trial_count,)
        )
        data = np.tile(convert_numbers(background, element), (lane_count, 1))
        data[hot_lanes, trials] = np.where(is_varied & (trials % 3 == 0), extremes, outliers)
        return data

    def draw_comb(self, index: int, trial_count: int) -> Array:
        """Ones at regular intervals, such that each lane is set in one trial and sums stay small."""
        period = max(1, trial_count // 2 if len(self.shapes) > 1 else trial_count)
        phases = np.arange(trial_count) * period // trial_count
        teeth = np.arange(min(period, self.lane_counts[index]))[:, None] == phases
        return wrap(teeth | self._is_multiplier(index, trial_count), 64)


type Distribution = Callable[[InputSampler, int, int], Array]
