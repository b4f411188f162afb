"""Finding integer arguments and dynamic sizes that keep a function's memory accesses in bounds."""

import random
from collections.abc import Iterator, Sequence
from math import prod

import numpy as np

from ..interpreter.core import Diverged, TooLarge
from ..ir.memref_types import is_memref
from ..ir.types import DYNAMIC, INDEX, Type
from ..values.inputs import make_inputs
from ..values.value import Value
from .function_pair import FunctionPair

_MAX_PROBES, _MAX_SETS, _MAX_OVERRUNS = 200, 10, 3
_MAX_LANES = 2**18  # in one argument
_MAX_EXTENT = 64
_TRIALS = 4
_RESTART_PROBABILITY = 0.2
_OFFSETS = (0, 0, 1, 1, 2, 3)


def _build_arguments(
    types: Sequence[Type], indices: dict[int, int], size: int, trials: int
) -> list[Value]:
    """Arguments with the `indices` at their positions, and `size` for each dynamic dim."""
    shapes = [tuple(size if d == DYNAMIC else d for d in type_.get_shape_at(1)) for type_ in types]
    if max(map(prod, shapes)) > _MAX_LANES:
        raise TooLarge("an argument is too large")
    arguments = make_inputs(types, shapes, trials)
    for position, number in indices.items():
        arguments[position] = Value(np.full(trials, number, np.int64))
    return arguments


def search_valid_indices(
    pair: FunctionPair, max_size: int | None
) -> Iterator[tuple[list[Value], int]]:
    """Yield arguments, with their trial count, for which a source that uses memrefs is defined.

    Each `index` argument may be an offset, which has to be small, or a size, which has to cover a
    vector. The search draws from both ranges, and then varies the valid points that it has found.
    """
    types, rng = pair.argument_types, random.Random(0)
    positions = [position for position, type_ in enumerate(types) if type_ is INDEX]
    used = [
        t for function in pair.reachable for op in function.walk() for t in op.sig.ins + op.sig.outs
    ]
    if not positions or not any(map(is_memref, used)):
        return
    extents = [d for type_ in used if type_.kind == "vector" for d in type_.get_shape_at(1)]
    extent = min(_MAX_EXTENT, max([4, *extents]))
    size = min(extent + 2 * max(_OFFSETS), max_size or _MAX_LANES)
    numbers = (*_OFFSETS, extent - 1, extent, extent + 1, extent + max(_OFFSETS), *extents[:2])
    tried, valid, overrun_count = list[dict[int, int]](), list[dict[int, int]](), 0
    for _ in range(_MAX_PROBES):
        if valid and rng.random() > _RESTART_PROBABILITY:
            point = valid[-1] | {rng.choice(positions): rng.choice(numbers) for _ in range(2)}
        else:
            point = {position: rng.choice(numbers) for position in positions}
        if point in tried:
            continue
        tried.append(point)
        try:
            if (
                pair.find_source_undefined_behavior(
                    _build_arguments(types, point, size, 1), 1, strict=True
                )
                is None
            ):
                valid.append(point)
                yield _build_arguments(types, point, size, _TRIALS), _TRIALS
        except Diverged, TooLarge:
            overrun_count += 1
        if len(valid) == _MAX_SETS or overrun_count == _MAX_OVERRUNS:
            return
