"""The numbers that a source and a target mention, and the sizes that follow from them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from ..ir.ops import Op, Signature
from ..ir.types import get_base_size
from ..values.literals import read_real_literal
from ..values.value import Array

_MAX_LANES_PER_LITERAL = 64
_MAX_CONSTANTS = 512
_MAX_TILE_SIZE = 4096
_STRUCTURAL_ATTRIBUTES = frozenset(
    ("operandSegmentSizes", "function_type", "sym_name", "callee", "predicate", "arg_attrs")
)
_NUMBER = re.compile(r"(?<![\w.])-?\d{1,310}(\.\d*(?:[eE][+-]?\d+)?)?")


@lru_cache(maxsize=4096)
def _extract_numbers(text: str) -> tuple[float, ...]:
    if (lanes := read_real_literal(text)) is not None:
        stride = max(1, lanes.size // _MAX_LANES_PER_LITERAL)
        return tuple(dict.fromkeys(lanes.ravel()[::stride].tolist()))
    if text.startswith(("dense", '"')):
        return ()
    return tuple(float(m[0]) if m[1] else int(m[0]) for m in _NUMBER.finditer(text[:4096]))


def _list_attributes(sig: Signature) -> list[str]:
    return [text for name, text in sig.texts.items() if name not in _STRUCTURAL_ATTRIBUTES]


def _sort_by_relevance(source: Iterable[float], target: Iterable[float]) -> list[float]:
    """The distinct numbers: first those that only one side has, as the passes changed them."""
    old, new = dict.fromkeys(source), dict.fromkeys(target)
    return sorted(new | old, key=lambda number: number in old and number in new)


class ProgramConstants:
    """Constants from the attributes and types of the ops `source` and `target`."""

    def __init__(self, source: Sequence[Op], target: Sequence[Op]) -> None:
        self._sides = [list(dict.fromkeys(op.sig for op in ops)) for ops in (source, target)]
        texts = [list(chain.from_iterable(map(_list_attributes, side))) for side in self._sides]
        self._texts = list(dict.fromkeys(chain(*texts)))
        numbers = [chain.from_iterable(map(_extract_numbers, side)) for side in texts]
        self.numbers = _sort_by_relevance(*numbers)[:_MAX_CONSTANTS]

    @property
    def dense_literals(self) -> list[Array]:
        """The constants whose lanes differ, each with a trial axis of size 1."""
        literals = map(read_real_literal, self._texts)
        return [lanes for lanes in literals if lanes is not None and np.size(lanes) > 1]

    @property
    def tile_sizes(self) -> list[int]:
        """The numbers that may be tile sizes, vector widths, unroll factors or bounds."""
        dims = [
            [get_base_size(size) for sig in side for type_ in sig.outs for size in type_.shape]
            for side in self._sides
        ]
        integers = [abs(number) for number in self.numbers if isinstance(number, int)]
        sizes = dict.fromkeys(integers + list(map(int, _sort_by_relevance(*dims))))
        return [size for size in sizes if 2 <= size <= _MAX_TILE_SIZE]

    def list_critical_sizes(self) -> list[int]:
        """Sizes and trip counts at which tiling, unrolling and peeling change their course, in
        the order of their importance."""
        tiles = self.tile_sizes[:6]
        sizes = [0, 1, *(2 * tile + 1 for tile in tiles), *tiles, 17]
        for multiple, offset in ((1, 1), (1, -1), (2, 0), (4, 3), (3, -1), (3, 0), (8, 1)):
            sizes += [multiple * tile + offset for tile in tiles]
        return list(dict.fromkeys([*sizes, 2, 3, 64, 131, 261]))
