"""Reading the bytes of a buffer as another element type, in little-endian order."""

import numpy as np

from ..errors import Unsupported
from ..ir.llvm_types import compute_layout
from ..ir.types import Type
from .element_kinds import get_component_type, get_composite_kind, join_components, split_components
from .floats import get_format
from .integers import to_unsigned, widen, wrap
from .value import POISON, UNSPECIFIED, Array, Value

_WIDTHS = (8, 16, 32, 64)


def get_byte_size(element: Type) -> int:
    """The size of `element` in `memref.view`, which does not define it for padded types."""
    if get_component_type(element).width not in _WIDTHS:
        raise Unsupported(f"the bytes of a buffer of {element}")
    return element.width // 8


def get_cell_size(element: Type) -> int:
    """The number of bytes from one cell of the scalar `element` to the next."""
    return compute_layout(element).size


def _list_shifts(byte_count: int) -> Array:
    return np.arange(0, 8 * byte_count, 8)[:, None]


def split_into_bytes(value: Value, element: Type, byte_count: int) -> Value:
    """`value` with a trailing dim of `byte_count` bytes, of which the spare bits are zero."""
    bits, levels = value.data, value.get_definedness()
    if element.is_float:  # the bits of a NaN or of an inexact number are unspecified
        levels = np.where(np.isnan(bits) | (levels != 0), np.maximum(levels, UNSPECIFIED), levels)
        bits = get_format(element).to_bits(bits)
    if element.width % 8 or element.width < 8 * byte_count:
        bits = to_unsigned(bits, element.width)
    data = wrap(bits[..., None, :] >> _list_shifts(byte_count), 8)
    return Value(data, levels[..., None, :].repeat(byte_count, -2))


def join_bytes(value: Value, element: Type) -> Value:
    """The inverse of `split_into_bytes`. Bytes beyond the width of `element` are ignored."""
    value = value[..., : -(-element.width // 8), :]
    pieces = widen(value.data & 0xFF, element.width) << _list_shifts(value.shape[-1])
    bits = wrap(np.bitwise_or.reduce(pieces, -2), element.width)
    levels = None if value.definedness is None else value.definedness.max(-2)
    return Value(get_format(element).from_bits(bits) if element.is_float else bits, levels)


def _group_rows(cells: Value, size: int) -> Value:
    """`cells` in groups of `size` rows. Missing last rows are poison."""
    padding = (0, -len(cells.data) % size), (0, 0)
    levels = np.pad(cells.get_definedness(), padding, constant_values=POISON)
    return Value(np.pad(cells.data, padding), levels).reshape([len(levels) // size, size])


def _flatten_rows(groups: Value) -> Value:
    return groups.reshape([groups.shape[0] * groups.shape[1]])


def reinterpret_cells(cells: Value, old: Type, new: Type) -> Value:
    """The rows `cells` of type `old` as rows of type `new`. Missing last bytes are poison."""
    if get_composite_kind(old):
        components = _flatten_rows(split_components(cells, old))
        return reinterpret_cells(components, get_component_type(old), new)
    if kind := get_composite_kind(new):
        components = reinterpret_cells(cells, old, get_component_type(new))
        return join_components(_group_rows(components, kind.component_count), new)
    if old is new or (old.width == new.width and not old.is_float and not new.is_float):
        return cells
    raw = _flatten_rows(split_into_bytes(cells, old, get_cell_size(old)))
    return join_bytes(_group_rows(raw, get_cell_size(new)), new)
