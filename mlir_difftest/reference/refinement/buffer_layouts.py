"""How a buffer in a function's signature holds the logical value that the source has there."""

from dataclasses import dataclass
from functools import lru_cache
from math import prod

import numpy as np

from ..ir.affine import evaluate_expr
from ..ir.memref_types import MemRefType, get_logical_type, is_memref, parse_memref_type
from ..ir.types import DYNAMIC, Shape, Type, get_value_domain
from ..values.integers import to_unsigned, wrap
from ..values.value import UNSPECIFIED, Array, Value, store_lanes
from .wide_int_abi import is_split_type, join_halves, split_halves


@dataclass(frozen=True)
class Layout:
    """The buffer has the value's own shape, without the last `vector_rank` dims."""

    vector_rank: int = 0

    def get_sizes(self, shape: Shape) -> Shape:
        """The sizes of the buffer for a logical value of `shape`."""
        return shape[: len(shape) - self.vector_rank]

    def pack(self, value: Value) -> Value:
        return value

    def unpack(self, contents: Value) -> Value:
        return contents


@dataclass(frozen=True, eq=False, kw_only=True)
class _Normalized(Layout):
    """The buffer has the identity layout, and is indexed by the source's layout map."""

    sizes: Shape
    index: tuple[Array, ...]

    def get_sizes(self, shape: Shape) -> Shape:
        return self.sizes

    def pack(self, value: Value) -> Value:
        return store_lanes(
            Value(np.zeros((*self.sizes, value.data.shape[-1]), value.data.dtype)),
            self.index,
            value,
        )

    def unpack(self, contents: Value) -> Value:
        return contents[self.index]


@dataclass(frozen=True, kw_only=True)
class _Packed(Layout):
    """Narrow integers in row-major order share wider words, the low bits first."""

    shape: Shape
    sizes: Shape
    width: int
    word_width: int

    def get_sizes(self, shape: Shape) -> Shape:
        return self.sizes

    def _list_shifts(self) -> Array:
        return np.arange(0, self.word_width, self.width)[:, None]

    def pack(self, value: Value) -> Value:
        shifts, lanes = self._list_shifts(), to_unsigned(value.reshape([-1]).data, self.width)
        lanes = np.pad(lanes, ((0, prod(self.sizes) * len(shifts) - len(lanes)), (0, 0)))
        words = np.bitwise_or.reduce(lanes.reshape(-1, len(shifts), lanes.shape[-1]) << shifts, 1)
        return Value(wrap(words, self.word_width)).reshape(self.sizes)

    def unpack(self, contents: Value) -> Value:
        words = contents.reshape([-1, 1])
        data = wrap(words.data >> self._list_shifts(), self.width)
        # A word that is not exact may still hold exact lanes.
        lanes = Value(data).mark(words.get_definedness() != 0, UNSPECIFIED)
        return lanes.reshape([-1])[: prod(self.shape)].reshape(self.shape)


@dataclass(frozen=True, kw_only=True)
class _Split(Layout):
    """Each wide integer is a vector of its two halves."""

    half_width: int

    def get_sizes(self, shape: Shape) -> Shape:
        return super().get_sizes((*shape, 2))

    def pack(self, value: Value) -> Value:
        return split_halves(value, self.half_width)

    def unpack(self, contents: Value) -> Value:
        return join_halves(contents, self.half_width)


def _infer_normalized(source: MemRefType, sizes: Shape) -> Layout | None:
    indices = list(np.indices(source.shape or ()))
    if source.layout_map is not None and not source.layout_map.symbols:
        index = [evaluate_expr(expr, indices) for expr in source.layout_map.results]
    elif source.layout is not None and None not in (source.layout.offset, *source.layout.strides):
        index = [
            sum(
                map(np.multiply, source.layout.strides, indices, strict=True),
                source.layout.offset or 0,
            )
        ]
    else:
        return None
    arrays = [np.broadcast_to(each, source.shape or ()) for each in index]
    if len(arrays) != len(sizes) or not all(
        ((a >= 0) & (a < size)).all() for a, size in zip(arrays, sizes, strict=True)
    ):
        return None
    return _Normalized(sizes=sizes, index=tuple(arrays))


@lru_cache(maxsize=1024)
def infer_layout(source_type: Type, buffer_type: Type) -> Layout | None:
    """How `buffer_type` holds a value of `source_type`, or None if that is unknown."""
    buffer = parse_memref_type(buffer_type)
    logical, contents = get_logical_type(source_type), buffer.contents
    source = parse_memref_type(source_type) if is_memref(source_type) else None
    is_static = not logical.dynamic and not contents.dynamic and not buffer.element.shape
    same_element = get_value_domain(logical)[0] == get_value_domain(contents)[0]
    has_layout = [bool(each and (each.layout or each.layout_map)) for each in (source, buffer)]
    layout: Layout | None = None
    if source and same_element and has_layout == [True, False]:
        layout = _infer_normalized(source, contents.shape) if is_static else None
    elif logical.unranked or contents.unranked:
        layout = Layout() if same_element and logical.unranked == contents.unranked else None
    elif source and source.shape == buffer.shape and is_split_type(source.element, buffer.element):
        layout = _Split(buffer.element.rank, half_width=contents.width)
    elif logical.kind == "tensor" and same_element:
        fits = logical.rank == contents.rank and all(
            DYNAMIC in pair or pair[0] == pair[1]
            for pair in zip(logical.shape, contents.shape, strict=True)
        )
        layout = Layout(buffer.element.rank) if fits else None
    elif source and is_static and not any(has_layout) and logical.is_int and contents.is_int:
        lanes_per_word, remainder = divmod(contents.width, logical.width)
        if (
            not remainder
            and lanes_per_word > 1
            and contents.width < 64
            and contents.lanes == -(-logical.lanes // lanes_per_word)
        ):
            layout = _Packed(
                shape=logical.shape,
                sizes=contents.shape,
                width=logical.width,
                word_width=contents.width,
            )
    return layout
