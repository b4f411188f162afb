"""Pooled inputs, which are cheap enough for every case. They do not depend on a campaign's seed."""

import math
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import repeat

import numpy as np

from ..ir.scanning import Memo
from ..ir.types import INDEX, Shape, Type
from .floats import get_format
from .integers import get_signed_max, get_signed_min, wrap, wrap_number
from .value import Array, Value

_POOL_LANES = 2**16  # over all trials
# The round whose inputs are nearly all zeros, so that chains of long sums need no rounding.
VERY_SPARSE_ROUND = 99


@cache
def list_boundary_values(element: Type) -> tuple[float, ...]:
    """The values of `element` at which ops change their behavior, the simplest first."""
    if element.is_int:
        width = element.width
        low, high = get_signed_min(width), get_signed_max(width)
        numbers = [0, 1, -1, 2, low, high, -2, 3, low + 1, high - 1, width - 1, width, width + 1]
        numbers += [width // 2, width // 2 + 1, 1 << width // 2, (1 << width // 2) - 1, low // 2]
        for bits in (8, 16, 32):
            if bits < width:
                numbers += [
                    get_signed_min(bits),
                    get_signed_max(bits),
                    1 << bits - 1,
                    (1 << bits) - 1,
                ]
        # Just above a tie between two floats, where double rounding gives a wrong result.
        numbers += [(1 << bits | 1) << width - 2 - bits | 1 for bits in (8, 24) if width > bits + 8]
        return tuple(dict.fromkeys(wrap_number(n, width) for n in numbers))
    float_format = get_format(element)
    integer_threshold = 2.0 ** (float_format.precision - 1)
    magnitudes = [
        0.0,
        1.0,
        2.0,
        0.5,
        math.inf,
        1.5,
        2.5,
        0.75,
        3.0,
        0.25,
        float_format.largest,
        float_format.smallest,
    ]
    magnitudes += [
        2.0**float_format.min_exponent,
        integer_threshold,
        integer_threshold + 1,
        integer_threshold - 0.5,
        0.5 - 0.25 / integer_threshold,
        0.1,
    ]
    magnitudes += [
        1 + 1 / integer_threshold,
        1 + 2.0**-8,
        1 + 2.0**-11 + 1 / integer_threshold,
        255.0,
        65520.0,
        2.0**31,
        2.0**63,
    ]
    with np.errstate(all="ignore"):
        rounded = float_format.round_value(
            Value(np.array([math.nan] + [s * z for s in magnitudes for z in (1, -1)]))
        )
    unique = {repr(x): x for x in rounded.data[rounded.get_definedness() == 0].tolist()}
    nan = [unique.pop("nan")] if "nan" in unique else []
    return (*unique.values(), *nan * 3)


def convert_numbers(numbers: Sequence[float] | Array, element: Type) -> Array:
    """`numbers` rounded or wrapped to `element`."""
    if element.is_float:
        return get_format(element).round_value(Value(np.asarray(numbers, np.float64))).data
    if not isinstance(numbers, np.ndarray):
        numbers = np.array(numbers, object if element.width > 64 else np.int64)
    return wrap(numbers, element.width)


def draw_random_bits(width: int, shape: Shape, rng: np.random.Generator) -> Array:
    """Uniformly distributed integers of `width` bits."""
    bits: Array = rng.integers(-(2**63), 2**63, shape)
    for _ in range(64, width, 64):
        bits = (bits.astype(object) << 64) + rng.integers(-(2**63), 2**63, shape)
    return wrap(bits, width)


def _draw_lanes(
    kind: str, element: Type, lanes: int, trials: int, rng: np.random.Generator
) -> Array:
    shape = lanes, trials
    if element.width == 1:
        if kind in ("distinct", "extreme"):
            return np.full(shape, -(kind == "distinct"))
        return -rng.integers(0, 2, shape)
    if kind in ("distinct", "negative"):
        limit = (
            get_format(element).exact_limit if element.is_float else get_signed_max(element.width)
        )
        ramp = np.arange(lanes) % max(1, int(min(limit / 2, 251))) + 1
        return convert_numbers(
            np.tile(ramp if kind == "distinct" else -ramp, (trials, 1)).T, element
        )
    if kind in _RANGES:
        return convert_numbers(rng.integers(*_RANGES[kind], shape), element)
    if kind == "sparse":
        return convert_numbers(rng.integers(-2, 3, shape) * (rng.random(shape) < 0.2), element)
    if kind == "very_sparse":
        return convert_numbers(rng.integers(-1, 2, shape) * (rng.random(shape) < 0.04), element)
    if kind == "bits":
        width = max(64, element.width)
        bits = draw_random_bits(width, shape, rng)
        if element.is_int:
            shifts = rng.integers(0, width, shape) * (rng.random(shape) < 0.5)
            return wrap(bits >> shifts, element.width)
        data = get_format(element).from_bits(bits)
        return convert_numbers(
            np.where(rng.random(shape) < 0.5, data, rng.normal(0, 4, shape)), element
        )
    boundary_values = convert_numbers(list_boundary_values(element), element)
    if kind == "extreme":
        extreme = [-math.inf, math.inf, math.nan, -0.0] if element.is_float else boundary_values[:6]
        if element.is_int and element is not INDEX:  # the second such trial gets the minimum
            extreme = sorted(extreme, key=lambda n: (n != 0, n))
        return np.tile(np.resize(convert_numbers(extreme, element), trials), (lanes, 1))
    # Favor the simplest boundary values, so that their combinations are frequent.
    picks = boundary_values[
        (rng.random(shape) ** 1.5 * len(boundary_values)).astype(int) - 3 * element.is_float
    ]
    if kind == "splat":
        return np.tile(picks[0], (lanes, 1))
    return np.where(
        rng.random(shape) < 0.7, picks, _draw_lanes("signed", element, lanes, trials, rng)
    )


_RANGES = {"signed": (-4, 5), "small": (0, 3), "positive": (1, 5), "medium": (0, 70)}
# The distribution of each trial, repeated cyclically. Later rounds continue the cycle.
_TRIAL_KINDS = (
    "signed", "distinct", "sparse", "boundary", "negative", "small", "extreme", "bits",
    "positive", "boundary", "extreme", "splat", "boundary", "bits", "medium", "boundary",
)  # fmt: skip


@lru_cache(maxsize=128)
def _build_pool(element: Type, trials: int, round_index: int) -> Array:
    rng = np.random.default_rng([zlib.crc32(element.text.encode()), trials, round_index])
    # An odd length keeps a large tensor's rows from repeating.
    lanes = max(_POOL_LANES // trials, 12) | 1
    pool = np.empty((lanes, trials), convert_numbers([0], element).dtype)
    kinds = np.roll(np.resize(np.array(_TRIAL_KINDS), max(trials, 16)), -round_index * trials)[
        :trials
    ]
    if round_index == VERY_SPARSE_ROUND:
        kinds = np.full(trials, "very_sparse")
    with np.errstate(all="ignore"):
        for kind in dict.fromkeys(kinds.tolist()):
            columns = np.flatnonzero(kinds == kind)
            pool[:, columns] = _draw_lanes(kind, element, lanes, len(columns), rng)
    pool.flags.writeable = False
    return pool


def make_inputs(
    types: Sequence[Type], shapes: Sequence[Shape], trials: int, round_index: int = 0
) -> list[Value]:
    """Arguments of `types` and `shapes`, sliced from a cached pool for each element type.

    Each `round_index` selects another pool.
    """
    values, start = [], 0
    for type_, shape in zip(types, shapes):  # noqa: B905
        key, lanes = (type_.element, shape, start, trials, round_index), math.prod(shape)
        values.append(
            _POOL_SLICES[key] if start + lanes < _POOL_LANES // trials else _slice_pool(key)
        )
        start += lanes
    return values


def _slice_pool(key: tuple[Type, Shape, int, int, int]) -> Value:
    element, shape, start, trials, round_index = key
    pool, end = _build_pool(element, trials, round_index), start + math.prod(shape)
    if end > len(pool):  # the pool repeats
        pool, start = np.resize(np.roll(pool, -start, 0), (end - start, trials)), 0
    return Value(pool[start : start + math.prod(shape)].reshape((*shape, trials)))


_POOL_SLICES = Memo(_slice_pool, limit=10_000)


def inject_constants(
    arguments: Sequence[Value], types: Sequence[Type], constants: Sequence[float]
) -> list[Value]:
    """Copy `arguments`, with `constants` and their neighbors in the last quarter of the trials."""
    changed, pools = list(arguments), {}
    for index, type_ in enumerate(types if constants else ()):
        element, data = type_.element, arguments[index].data
        if element.width > 1 and (count := data.shape[-1] // 4):
            if element not in pools:
                pools[element] = np.concatenate(
                    [*map(_list_constant_neighbors, repeat(element), constants)]
                )
            neighbors, data = pools[element], data.copy()
            data[..., -count:] = neighbors[_draw_indices(data.shape, index, len(neighbors))]
            changed[index] = Value(data)
    return changed


@lru_cache(maxsize=8192)
def _list_constant_neighbors(element: Type, constant: float) -> Array:
    neighbors = [constant, constant + 1, constant - 1, -constant]
    if element.is_int:
        neighbors = [wrap_number(int(n), element.width) for n in neighbors if math.isfinite(n)] or [
            0
        ]
    return convert_numbers(neighbors, element)


@lru_cache(maxsize=512)
def _draw_indices(shape: Shape, index: int, count: int) -> Array:
    trials = shape[-1] // 4
    return np.random.default_rng([trials, index]).integers(0, count, (*shape[:-1], trials))


def enumerate_inputs(types: Sequence[Type]) -> list[Value]:
    """Every combination of bit patterns of the scalar `types`, one for each trial."""
    patterns = np.arange(1 << sum(t.width for t in types))
    values = []
    for type_ in types:
        bits = wrap(patterns, type_.width)
        values.append(Value(get_format(type_).from_bits(bits) if type_.is_float else bits))
        patterns = patterns >> type_.width
    return values
