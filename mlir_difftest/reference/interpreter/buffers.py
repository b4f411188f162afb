"""Allocations, and the strided views of them that memref values denote.

A memref value is a scalar `Value` whose lane in each trial is a `View`. So selection, branches,
loops and calls treat it like any other value.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from math import prod

import numpy as np

from ..ir.ops import Op
from ..ir.types import Shape, Type
from ..values.value import Array, UniformValue, Value

# An index or address: one number for all trials, or an array whose last axis is the trial axis.
type Address = int | Array

_MAX_CACHED_ADDRESSES = 1024


class Storage(Enum):
    HEAP = auto()
    STACK = auto()
    ARGUMENT = auto()  # the caller's buffer
    GLOBAL = auto()
    CONSTANT = auto()
    TENSOR = auto()  # the buffer of a tensor, which nobody may free


@dataclass(eq=False, slots=True)
class Allocation:
    """`cells` has one row for each scalar, and is updated in place."""

    number: int
    storage: Storage
    origin: str  # how messages name it
    element: Type
    cells: Value
    creator: Op | None = None  # None if it exists before the call
    # The trials in which it is not, or no longer, allocated.
    dead: Array | None = None
    # Each op that ended its lifetime, with the trials in which it did.
    frees: list[tuple[Op, Array]] = field(default_factory=list)
    # For integer cells in a source: the mask of the bits that are not initialized.
    unknown_bits: Array | None = None
    is_written: bool = False
    # A tensor or a clone may share its memory. The effect of a write is then unspecified, and for a
    # tensor that of freeing it too.
    is_frozen: bool = False
    is_cloned: bool = False
    # For accesses through pointers: the size, once known, and the low bits of the address.
    byte_count: int | None = None
    misalignment: int = 0

    def __str__(self) -> str:
        return self.origin

    @property
    def is_read_only(self) -> bool:
        return self.is_frozen or self.is_cloned or self.storage is Storage.CONSTANT

    def end_lifetime(self, op: Op, trials: Array) -> None:
        self.dead = trials if self.dead is None else self.dead | trials
        self.frees.append((op, trials))

    def list_events(self, **ops: Op) -> list[tuple[str, Op]]:
        """The events for a counterexample: the allocation, then each of `ops` under its keyword."""
        return [*([("allocation", self.creator)] if self.creator else []), *ops.items()]


@dataclass(slots=True, unsafe_hash=True)  # never modified; a frozen class is slow to create
class View:
    """The element at some indices begins at cell `base + (offset + Σ index·stride) · lanes`."""

    allocation: Allocation
    element: Type  # the type of a cell
    sizes: Shape
    strides: tuple[int, ...]
    offset: int = 0
    base: int = 0
    vector_shape: Shape = ()  # of an element that is a vector
    row_padding: int = 0  # the unused cells after each innermost row of such an element

    @property
    def lanes(self) -> int:
        """The number of cells in one element."""
        return count_element_cells(self.vector_shape, self.row_padding)

    def list_lane_offsets(self) -> Array:
        """The cell of each lane within a vector element, with a trial axis of size 1."""
        *leading, row_size = self.vector_shape
        return np.arange(self.lanes).reshape(*leading, -1, 1)[..., :row_size, :]

    def replace_layout(self, sizes: Sequence[int], strides: Sequence[int], offset: int) -> View:
        """Another view of the same elements' allocation, with `sizes`, `strides` and `offset`."""
        layout = tuple(sizes), tuple(strides), offset
        return View(
            self.allocation, self.element, *layout, self.base, self.vector_shape, self.row_padding
        )

    def compute_address(self, indices: Sequence[Address]) -> Address:
        """The address, in elements, of the element at `indices`."""
        address: Address = self.offset
        for index, stride in zip(indices, self.strides):  # noqa: B905 (`strict` is slow)
            address = address + (index if stride == 1 else index * stride)
        return address

    def list_addresses(self) -> Array:
        """The addresses of all elements, in an array of shape `sizes` and a trial axis of size 1."""
        is_small = prod(self.sizes) <= _MAX_CACHED_ADDRESSES
        return (_list_cached_addresses if is_small else _list_addresses)(
            self.sizes, self.strides, self.offset
        )

    def list_cells(self) -> Array:
        """The first cell of each element, in row-major order."""
        return np.ravel(self.base + self.lanes * self.list_addresses())

    def overlaps_itself(self) -> bool:
        extent = 1
        for stride, size in sorted(zip(map(abs, self.strides), self.sizes, strict=True)):
            if size > 1 and stride < extent:
                return len(np.unique(self.list_addresses())) < prod(self.sizes)
            extent += stride * max(0, size - 1)
        return False

    def is_contiguous(self) -> bool:
        if (expected := compute_row_major_strides(self.sizes)) == self.strides:
            return True
        triples = zip(self.sizes, self.strides, expected, strict=True)
        return 0 in self.sizes or all(size == 1 or a == b for size, a, b in triples)


@dataclass(eq=False, slots=True)
class DeferredView:
    """A memref whose descriptor is in memory, and is read whenever the memref is used."""

    read: Callable[[], View]


def compute_row_padding(element: Type, vector_shape: Shape) -> int:
    """LLVM pads a row of `vector_shape` to a power of two. It packs an `element` of another width."""
    if not vector_shape or element.width not in (8, 16, 32, 64):
        return 0
    return (1 << (vector_shape[-1] - 1).bit_length()) - vector_shape[-1]


def count_element_cells(vector_shape: Shape, row_padding: int) -> int:
    return prod(vector_shape[:-1]) * (vector_shape[-1] + row_padding) if vector_shape else 1


def _list_addresses(sizes: Shape, strides: Shape, offset: int) -> Array:
    addresses = np.array(offset, np.int64)
    for size, stride in zip(sizes, strides, strict=True):
        addresses = np.add.outer(addresses, np.arange(size) * stride)
    return addresses[..., None]


_list_cached_addresses = lru_cache(maxsize=1024)(_list_addresses)


@lru_cache(maxsize=4096)
def compute_row_major_strides(sizes: Shape) -> tuple[int, ...]:
    return tuple([prod(sizes[axis + 1 :]) for axis in range(len(sizes))])


def wrap_view(view: View, trial_count: int) -> Value:
    """The memref value that is `view` in every trial."""
    data = np.empty(trial_count, object)
    data.fill(view)
    return UniformValue(data, view)
