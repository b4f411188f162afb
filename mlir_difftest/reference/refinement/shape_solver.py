"""Finding dynamic sizes and integer arguments for which a source function is defined."""

import random
import re
from collections.abc import Iterator, Sequence
from math import prod

import numpy as np

from ..interpreter.core import Diverged, SizeMismatch, TooLarge, UndefinedBehavior
from ..ir.types import DYNAMIC, Shape, Type
from ..values.inputs import make_inputs
from ..values.integers import wrap
from ..values.value import Value, fill_array
from .function_pair import FunctionPair

_MAX_LANES, _QUICK_LANES = 2**22, 2**13
_MAX_GUESSES = 300
_MAX_OVERRUNS = 8  # guesses that may exceed the budget, as each is slow
_INITIAL_SIZES = ((5, 7, 3, 6, 9, 4), (4, 6, 8, 2), (1,), (9, 2, 7, 1, 3), (2, 3, 1, 5))


def solve_sizes(
    pair: FunctionPair, shapes: list[Shape], vscale: int, round_index: int, max_size: int | None
) -> list[Shape]:
    """Return `shapes` with sizes up to `max_size` for the dynamic dims, as distinct as possible.

    `round_index` selects the initial sizes. If the source requires two sizes to be equal, one
    replaces the other. If it is undefined for another reason, uniform sizes are tried.
    """
    dim_count = sum(shape.count(DYNAMIC) for shape in shapes)

    def substitute_sizes(sizes: Sequence[int]) -> list[Shape]:
        remaining = iter(sizes)
        return [tuple([next(remaining) if d == DYNAMIC else d for d in shape]) for shape in shapes]

    def find_undefined_behavior(sizes: Sequence[int]) -> UndefinedBehavior | None:
        solved = substitute_sizes(sizes)
        if max(map(prod, solved)) > (_QUICK_LANES if pair.small else _MAX_LANES):
            return UndefinedBehavior("too large")
        return pair.find_source_undefined_behavior(
            make_inputs(pair.argument_types, solved, 1, 1), vscale
        )

    pool = _INITIAL_SIZES[round_index % len(_INITIAL_SIZES)]
    initial_assignments = [[pool[i % len(pool)] for i in range(dim_count)]]
    initial_assignments += [[size] * dim_count for size in (4, 8, 1, 16, 2, 3, 6, 12, 32)]
    initial_assignments = [
        [
            min(size, max_size or size) if pair.size_unit == 1 else (1 + size % 3) * pair.size_unit
            for size in sizes
        ]
        for sizes in initial_assignments
    ]
    for sizes in initial_assignments:
        for _ in range(dim_count + 1):
            error = find_undefined_behavior(sizes)
            if error is None:
                return substitute_sizes(sizes)
            if not isinstance(error, SizeMismatch) or min(error.sizes) < 0:
                break
            fixed = {d for shape in shapes for d in shape}
            old, new = sorted(error.sizes, key=lambda s: (s not in sizes, s in fixed, -s))
            sizes = [new if size == old else size for size in sizes]
    return substitute_sizes(min(initial_assignments, key=sum))


def guess_inputs(pair: FunctionPair, max_size: int | None) -> Iterator[list[Value]]:
    """Yield single trials for a source whose integer arguments are sizes, offsets or indices that
    must fit its dims, which are at most `max_size`. Mismatches are repaired as in `solve_sizes`."""
    types, rng = pair.argument_types, random.Random(0)
    texts = " ".join(op.sig.properties + str(op.sig.outs) for op in pair.source.walk())
    constants = sorted(
        {int(n) for n in re.findall(r"(?<![a-wyz\d.])\d{1,3}(?![\d.])", texts)} - {0}
    )
    overruns = 0
    for _ in range(_MAX_GUESSES):
        common = rng.choice((1, 2, 3, 4, 8, 24, *constants))
        candidate_sizes = (common, common, 1, 12, 2 * max(constants, default=8))
        pool = rng.choice((candidate_sizes, candidate_sizes[:1], candidate_sizes[-1:]))
        rank = rng.randrange(1, 5)
        dims = [
            [
                min(rng.choice(pool), max_size or 10**6) if d == DYNAMIC else d
                for d in t.get_shape_at(1) * (rank if t.unranked else 1)
            ]
            for t in types
        ]
        small = rng.choice(((0, 1, 1, 2, common), (0, 1), (1,), (0,)))
        numbers = {n: rng.choice(small) for n, t in enumerate(types) if t.is_scalar and t.is_int}
        for _ in range(4):
            if max(map(prod, dims), default=0) > _MAX_LANES // 4:
                break
            arguments = _build_guessed_arguments(types, dims, numbers, rng)
            try:
                error = pair.find_source_undefined_behavior(arguments, 1, strict=True)
            except Diverged, TooLarge:
                overruns += 1
                if overruns == _MAX_OVERRUNS:
                    return
                break
            if error is None:
                yield arguments
            if not isinstance(error, SizeMismatch) or min(error.sizes) < 0:
                break
            old, new = rng.sample(error.sizes, 2)
            matching_dims = [
                (shape, i)
                for shape, t in zip(dims, types, strict=True)
                for i, size in enumerate(shape)
                if size == old and (t.unranked or t.shape[i] == DYNAMIC)
            ]
            if matching_dims:
                shape, axis = rng.choice(matching_dims)
                shape[axis] = new
            else:
                numbers.update([(n, new) for n, number in numbers.items() if number == old][:1])


def _build_guessed_arguments(
    types: Sequence[Type], dims: Sequence[list[int]], numbers: dict[int, int], rng: random.Random
) -> list[Value]:
    arguments = make_inputs(types, [tuple(shape) for shape in dims], 1, rng.choice((0, 1, 5, 8)))
    use_iota = rng.random() < 0.3  # integer tensors hold distinct positions along their last dim
    for n, (type_, value) in enumerate(zip(types, arguments, strict=True)):
        if type_.is_int and 1 < type_.width <= 64 and (n in numbers or (use_iota and value.shape)):
            lanes = numbers[n] if n in numbers else np.arange(value.shape[-1])[:, None]
            arguments[n] = Value(
                wrap(fill_array(value.data.shape, np.array(lanes, np.int64)), type_.width)
            )
    return arguments
