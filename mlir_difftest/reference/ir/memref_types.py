"""The parts of a memref type. To the rest of the IR model, such a type is opaque."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ..errors import Unsupported
from ..reasons import Reason
from .affine import AffineMap, evaluate_expr, iter_subexpressions
from .attributes import DECODED, TYPES
from .scanning import split_commas
from .types import DYNAMIC, Shape, Type, make_tensor_type

_DIMS = re.compile(r"((?:(?:\d+|\?|\*)x)*)(.*)", re.DOTALL)
_STRIDED = re.compile(r"strided<\[(.*)\](?:, offset: (.*))?>")
# Two symbol values: a stride or an offset that differs between them is dynamic.
_SYMBOL_SAMPLES = (7, 11)


@dataclass(frozen=True)
class StridedLayout:
    """None stands for a dynamic stride or offset."""

    strides: tuple[int | None, ...]
    offset: int | None


@dataclass(frozen=True)
class MemRefType:
    shape: Shape | None  # None if it is unranked
    element: Type  # a scalar, a vector or a memref
    layout: StridedLayout | None  # None for the identity, and for a map that is not linear
    layout_map: AffineMap | None
    memory_space: str

    @property
    def contents(self) -> Type:
        """The tensor type of the cells. A vector element adds trailing dims."""
        if is_memref(self.element) or self.element.scalable:
            raise Unsupported(
                "a memref of memrefs or scalable vectors in a signature", Reason.UNKNOWN_TYPE
            )
        if self.shape is None:
            if self.element.shape:
                raise Unsupported(
                    "an unranked memref of vectors in a signature", Reason.UNKNOWN_TYPE
                )
            return TYPES[f"tensor<*x{self.element}>"]
        return make_tensor_type((*self.shape, *self.element.shape), self.element.element)

    def get_sizes(self, contents_shape: Shape) -> Shape:
        """The sizes of a buffer of this type whose cells have `contents_shape`."""
        return contents_shape[: len(contents_shape) - self.element.rank]

    def bind_symbols(self, symbols: Sequence[int]) -> MemRefType:
        """This type with the values `symbols` for the symbols of its strided layout."""
        if self.layout is None:
            return self
        if self.layout_map is not None:
            offset, *strides = _evaluate_linear_map(self.layout_map, symbols)
        else:
            remaining, entries = iter(symbols), (self.layout.offset, *self.layout.strides)
            offset, *strides = (next(remaining) if each is None else each for each in entries)
        return replace(self, layout=StridedLayout(tuple(strides), offset))


def is_memref(type_: Type) -> bool:
    return type_.kind == "opaque" and type_.text.startswith("memref<")


def _parse_size(text: str) -> int | None:
    return None if text == "?" else int(text)


def _evaluate_linear_map(layout_map: AffineMap, symbols: Sequence[int]) -> list[int]:
    """The offset and then the strides of `layout_map` for the values `symbols`."""
    (expr,), dims = layout_map.results, range(layout_map.dims)
    offset = evaluate_expr(expr, [0] * layout_map.dims, symbols)
    return [
        offset,
        *(evaluate_expr(expr, [int(d == k) for d in dims], symbols) - offset for k in dims),
    ]


def _convert_to_strided(layout_map: AffineMap) -> StridedLayout | None:
    """The strides of `layout_map`, if it is a linear function to one address."""
    if len(layout_map.results) != 1:
        return None
    (expr,) = layout_map.results
    if any(
        isinstance(e, tuple) and e[0] not in ("d", "s", "+", "*") for e in iter_subexpressions(expr)
    ):
        return None
    samples = [
        _evaluate_linear_map(layout_map, [base ** (k + 1) for k in range(layout_map.symbols)])
        for base in _SYMBOL_SAMPLES
    ]
    offset, *strides = (a if a == b else None for a, b in zip(*samples, strict=True))
    return StridedLayout(tuple(strides), offset)


@lru_cache(maxsize=4096)
def parse_memref_type(type_: Type) -> MemRefType:
    """Split the memref `type_`. Raises `Unsupported` for an unknown element type or layout."""
    if not is_memref(type_):
        raise Unsupported(f"type {type_.text.partition('<')[0]}", Reason.UNKNOWN_TYPE)
    body, *attributes = split_commas(type_.text[len("memref<") : -1])
    match = _DIMS.fullmatch(body)
    assert match is not None
    dims, element = match[1].split("x")[:-1], TYPES[match[2]]
    if element.kind == "opaque" and not is_memref(element):
        raise Unsupported(f"type {element.text.partition('<')[0]}", Reason.UNKNOWN_TYPE)
    layout = layout_map = None
    if attributes and (strided := _STRIDED.fullmatch(attributes[0])):
        strides = tuple(map(_parse_size, split_commas(strided[1])))
        layout, attributes = StridedLayout(strides, _parse_size(strided[2] or "0")), attributes[1:]
    elif attributes and attributes[0].startswith("affine_map<"):
        layout_map = DECODED[attributes.pop(0)]
        layout = _convert_to_strided(layout_map)
    if len(attributes) > 1:
        raise Unsupported(f"type {type_}", Reason.UNKNOWN_TYPE)
    shape = None if dims == ["*"] else tuple(DYNAMIC if d == "?" else int(d) for d in dims)
    return MemRefType(shape, element, layout, layout_map, "".join(attributes))


def get_logical_type(type_: Type) -> Type:
    """`type_`, with a memref replaced by the tensor of its contents."""
    return parse_memref_type(type_).contents if is_memref(type_) else type_
