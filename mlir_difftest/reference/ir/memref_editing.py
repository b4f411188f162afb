"""Building and converting memref types."""

from collections.abc import Callable
from functools import lru_cache
from math import prod

from ..errors import Unsupported
from .memref_types import MemRefType, StridedLayout, is_memref, parse_memref_type
from .ops import Op
from .types import DYNAMIC, Shape, Type, make_scalar_type, make_tensor_type


def _format_size(size: int | None) -> str:
    return "?" if size is None else str(size)


@lru_cache(maxsize=8192)
def make_memref_type(
    shape: Shape, element: Type, layout: StridedLayout | str | None = None, memory_space: str = ""
) -> Type:
    """Return a ranked memref type. `layout` is strided, the text of a map, or None for identity."""
    if isinstance(layout, StridedLayout):
        offset = "" if layout.offset == 0 else f", offset: {_format_size(layout.offset)}"
        layout = f"strided<[{', '.join(map(_format_size, layout.strides))}]{offset}>"
    dims = "".join(["?x" if size == DYNAMIC else f"{size}x" for size in shape])
    return make_scalar_type(
        f"memref<{', '.join(filter(None, (dims + element.text, layout, memory_space)))}>"
    )


def get_strided_layout(type_: MemRefType) -> StridedLayout:
    """Return the layout of `type_`, with the identity layout written as strides."""
    if type_.layout is not None:
        return type_.layout
    shape = type_.shape or ()
    inner_shapes = (shape[axis + 1 :] for axis in range(len(shape)))
    return StridedLayout(tuple(None if DYNAMIC in s else prod(s) for s in inner_shapes), 0)


def get_layout(type_: MemRefType) -> StridedLayout | str | None:
    """Return the layout of `type_` as `make_memref_type` takes it."""
    return str(type_.layout_map) if type_.layout_map else type_.layout


def parse_ranked_memref(type_: Type) -> MemRefType | None:
    """Split `type_`, or return None unless it is a ranked memref of a known element type."""
    try:
        parsed = parse_memref_type(type_) if is_memref(type_) else None
    except Unsupported:
        return None
    return None if parsed is None or parsed.shape is None else parsed


def get_shaped_type(type_: Type) -> Type:
    """Return `type_`, with a ranked memref replaced by the tensor of its shape and scalar type."""
    parsed = parse_ranked_memref(type_)
    return type_ if parsed is None else make_tensor_type(parsed.shape or (), parsed.element.element)


def convert_memref_type(convert: Callable[[Type], Type], type_: Type) -> Type:
    """Apply the tensor type conversion `convert` to the shape and element of the memref `type_`.

    The layout is kept unless the rank changes.
    """
    parsed, old = parse_ranked_memref(type_), get_shaped_type(type_)
    if parsed is None or old.kind != "tensor" or (new := convert(old)).kind != "tensor":
        return type_
    layout = get_layout(parsed) if new.rank == old.rank else None
    element = parsed.element.with_element(new.element)
    return (
        type_ if new is old else make_memref_type(new.shape, element, layout, parsed.memory_space)
    )


def uses_buffers(root: Op) -> bool:
    """Return whether `root` or an op nested in it has a memref operand or result."""
    return any(is_memref(type_) for op in root.walk() for type_ in (*op.sig.ins, *op.sig.outs))
