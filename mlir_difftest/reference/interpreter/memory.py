"""The memory of one run: allocation lifetimes, and checked loads and stores.

Uninitialized bits are arbitrary. In a source they are poison, so that a target may put anything in
their place; see `partial_values`. In a target they are pseudo-random, so that code which masks them
away, as packed narrow types need, is exact, while code that exposes them gives a wrong value.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import Any, Protocol

import numpy as np

from ..errors import Unsupported
from ..ir.memref_types import MemRefType, StridedLayout, is_memref, parse_memref_type
from ..ir.ops import Op
from ..ir.types import Shape, Type
from ..reasons import Reason
from ..values.element_kinds import make_arbitrary_value
from ..values.reinterpretation import reinterpret_cells
from ..values.value import POISON, Array, UniformValue, Value, fill_array, has_any
from .buffers import (
    Address,
    Allocation,
    DeferredView,
    Storage,
    View,
    compute_row_major_strides,
    compute_row_padding,
    count_element_cells,
    wrap_view,
)
from .core import Diverged, Interpreter, OutOfBounds, UndefinedBehavior
from .indexing import make_ramp
from .partial_values import PartialValue
from .relaxations import Relaxation

_ALL_BITS = np.array(-1, np.int64)
_MAX_INDEX = 2**31  # larger indices stay arrays, whose products wrap
_BULK_LANES = 2**16
_LANES_PER_STEP = 4096
_GATHER_COST = 16  # of a lane with its own address in each trial, relative to other lanes
_UNINITIALIZED_ROUND = 3  # of `make_inputs`
_UNINITIALIZED_SHIFT = 5  # keeps a cell from equalling the argument lane with the same index


class AccessObserver(Protocol):
    def observe(
        self, allocation: Allocation, cells: Address, mask: Array | None, is_write: bool
    ) -> None:
        """Called for an access to `cells` in the lanes of `mask`, or in all if that is None."""


class Memory:
    """The allocations of the run of `interpreter`."""

    def __init__(self, interpreter: Interpreter) -> None:
        self.m = interpreter
        self.allocations: list[Allocation] = []
        self.globals: dict[str, View] = {}
        # The buffers that the checked function returns, by the index of the source's result.
        self.results: dict[int, View] = {}
        # For each call of an external function, by its index: the arguments that it wrote to.
        self.external_writes: dict[int, list[int]] = {}
        self.observers: list[AccessObserver] = []
        self.has_bulk_work = False  # the cost of the run grows with the number of trials
        self.parallel_depth = 0  # the number of enclosing parallel loops
        self._trial_indices = make_ramp(interpreter.trials, 0, 0)

    def allocate(
        self, storage: Storage, origin: str, element: Type, cell_count: int, op: Op | None = None
    ) -> Allocation:
        """An uninitialized allocation by `op`, of `cell_count` cells of the scalar or memref
        `element`. Messages call it `origin`."""
        interpreter = self.m
        interpreter.update_count += 1
        cells = self.create_cells(element, cell_count, storage is Storage.ARGUMENT)
        allocation = Allocation(len(self.allocations), storage, origin, element, cells, op)
        if (
            cells.definedness is not None
            and element.is_int
            and element.width <= 64
            and Relaxation.POISON_UNINITIALIZED not in interpreter.relaxations
        ):
            allocation.unknown_bits = fill_array(cells.data.shape, _ALL_BITS)
        allocation.dead = None if interpreter.active is None else ~interpreter.active
        self.allocations.append(allocation)
        if storage is Storage.STACK:
            interpreter.stack.append(allocation)
        return allocation

    def create_cells(self, element: Type, cell_count: int, is_argument: bool = False) -> Value:
        """`cell_count` uninitialized cells of `element`."""
        interpreter, shape = self.m, self.m.check_shape([cell_count])
        interpreter.steps -= prod(shape) // _LANES_PER_STEP
        if is_memref(element):
            return make_poison_memrefs(shape)
        if interpreter.source is None and not is_argument:
            return interpreter.poison(element, shape)
        lanes = (cell_count + _UNINITIALIZED_SHIFT,)
        garbage = make_arbitrary_value(element, lanes, interpreter.trials, _UNINITIALIZED_ROUND)
        return Value(garbage.data[_UNINITIALIZED_SHIFT:].copy())

    def convert_cells(self, allocation: Allocation, element: Type) -> None:
        """Make the cells of `allocation` hold the same bytes as `element`s."""
        if element is allocation.element:
            return
        if self.observers:
            raise Unsupported("a buffer accessed with several element types in a parallel loop")
        allocation.cells = reinterpret_cells(allocation.cells, allocation.element, element)
        allocation.element, allocation.unknown_bits = element, None

    def allocate_view(
        self,
        storage: Storage,
        origin: str,
        type_: MemRefType,
        sizes: Shape,
        op: Op | None = None,
        padding: int = 0,
    ) -> View:
        """As `allocate`, for a buffer of `type_` and `sizes`. Its dynamic offset is `padding`, and
        each dynamic stride leaves a gap of that many elements."""
        self.has_bulk_work |= prod(sizes) * self.m.trials > _BULK_LANES
        self.m.check_shape(sizes)
        if type_.layout is None:
            strides, offset, length = compute_row_major_strides(sizes), 0, prod(sizes)
        elif (layout := _choose_layout(type_.layout, sizes, padding)) is not None:
            strides, offset, length = layout
        else:
            raise self.m.abandon_trials("a memref layout has negative addresses")
        element, vector_shape = type_.element.element, type_.element.get_shape_at(self.m.vscale)
        row_padding = compute_row_padding(element, vector_shape)
        cell_count = length * count_element_cells(vector_shape, row_padding)
        allocation = self.allocate(storage, origin, element, cell_count, op)
        view = View(allocation, element, sizes, strides, offset, 0, vector_shape, row_padding)
        if type_.layout is not None and view.overlaps_itself():
            raise UndefinedBehavior("a memref layout overlaps itself", Reason.SIZE_MISMATCH)
        return view

    def free(self, op: Op, allocation: Allocation, trials: Array | None = None) -> None:
        """Free `allocation` in the active `trials`, or in all active ones."""
        interpreter = self.m
        interpreter.update_count += 1
        trials = np.ones(interpreter.trials, bool) if trials is None else trials
        trials = trials if interpreter.active is None else trials & interpreter.active
        if allocation.storage not in (Storage.HEAP, Storage.ARGUMENT):
            events = allocation.list_events(free=op)
            interpreter.record_undefined_behavior(
                trials, _make_lifetime_error(op, f"frees {allocation}", events)
            )
        for earlier, dead in allocation.frees:
            if has_any(trials & dead):
                events = [*allocation.list_events(free=earlier), ("second free", op)]
                error = _make_lifetime_error(op, f"frees {allocation} a second time", events)
                interpreter.record_undefined_behavior(trials & dead, error)
        if allocation.is_frozen and interpreter.source is None:
            interpreter.mark_unspecified(trials)
        allocation.end_lifetime(op, trials)

    def get_view(self, op: Op, memref: Value) -> View:
        """The view that `memref` is in all active trials. Raises `Diverged` if they differ."""
        if isinstance(memref, UniformValue):
            return memref.scalar
        interpreter = self.m
        interpreter.record_control_dependence(memref, op)
        views = memref.data.tolist()
        if views.count(views[0]) != len(views):
            if interpreter.active is not None and interpreter.active.ndim == 1:
                views = memref.data[interpreter.active].tolist() or views[:1]
            if views.count(views[0]) != len(views):
                raise Diverged(memref.data.tolist())
        if isinstance(views[0], DeferredView):
            return views[0].read()
        if not isinstance(views[0], View):
            raise UndefinedBehavior(f"{op.name} depends on poison", Reason.POISON_USE, op.name)
        return views[0]

    def check_bounds(
        self, op: Op, view: View, indices: Sequence[Address], mask: Array | None = None
    ) -> tuple[Address, Array | None]:
        """The address of `indices` in `view`, and `mask` without the lanes that are out of bounds,
        for which undefined behaviour is recorded."""
        outside: bool | Array = False
        for index, size in zip(indices, view.sizes):  # noqa: B905 (`strict` is slow)
            if isinstance(index, int):
                outside = outside | (not 0 <= index < size)
            elif has_any(beyond := _find_outside(index, size)):
                outside = outside | beyond
        if outside is False:
            return view.compute_address(indices), mask
        return view.compute_address(indices), self._exclude(op, view, np.atleast_1d(outside), mask)

    def _exclude(self, op: Op, view: View, outside: Array, mask: Array | None) -> Array:
        error = OutOfBounds(op)
        error.events = view.allocation.list_events(access=op)
        self.m.record_undefined_behavior(outside if mask is None else outside & mask, error)
        return ~outside if mask is None else mask & ~outside

    def _resolve(
        self, op: Op, view: View, address: Address, mask: Array | None, is_write: bool
    ) -> tuple[Address, Array | None]:
        """The cells of an access, and its lanes that take place. The cells are all valid."""
        interpreter, allocation = self.m, view.allocation
        interpreter.update_count += 1
        if view.element is not allocation.element:
            self.convert_cells(allocation, view.element)
        cells = address
        if view.vector_shape:
            new_axes = (..., *[None] * len(view.vector_shape), slice(None))
            cells = np.atleast_1d(address * view.lanes)[new_axes] + view.list_lane_offsets()
            mask = None if mask is None else mask[new_axes]
        cells, cell_count = cells + view.base if view.base else cells, len(allocation.cells.data)
        if isinstance(cells, int):
            if not 0 <= cells < cell_count:
                cells, mask = 0, self._exclude(op, view, np.ones(1, bool), mask)
        else:
            if has_any(outside := _find_outside(cells, cell_count)):
                cells, mask = np.where(outside, 0, cells), self._exclude(op, view, outside, mask)
            if cells.size > _LANES_PER_STEP // interpreter.trials:
                self.has_bulk_work = True
                lane_cost = interpreter.trials if cells.shape[-1] == 1 else _GATHER_COST
                interpreter.steps -= cells.size * lane_cost // _LANES_PER_STEP
        if interpreter.active is not None:
            mask = interpreter.active if mask is None else mask & interpreter.active
        if allocation.frees or (is_write and allocation.is_read_only):
            self._check_permission(op, allocation, cells, mask, is_write)
        for observer in self.observers if cell_count else ():
            observer.observe(allocation, cells, mask, is_write)
        return cells, mask

    def _check_permission(
        self, op: Op, allocation: Allocation, cells: Address, mask: Array | None, is_write: bool
    ) -> None:
        if not isinstance(cells, int) and not cells.size:
            return
        interpreter, lanes = self.m, np.ones(1, bool) if mask is None else mask
        for earlier, dead in allocation.frees:
            if has_any(lanes & dead):
                actor = "the caller" if op.sig.info.is_function else op.name
                message = f"{actor} accesses {allocation} after the end of its lifetime"
                events = allocation.list_events(free=earlier, access=op)
                interpreter.record_undefined_behavior(
                    lanes & dead,
                    UndefinedBehavior(message, Reason.INVALID_LIFETIME, op.name, events),
                )
        if is_write and allocation.storage is Storage.CONSTANT:
            events = allocation.list_events(access=op)
            interpreter.record_undefined_behavior(
                lanes, _make_lifetime_error(op, f"writes to {allocation}", events)
            )
        elif is_write and allocation.is_read_only and interpreter.source is None:
            interpreter.mark_unspecified(lanes)

    def load(self, op: Op, view: View, address: Address, mask: Array | None = None) -> Value:
        """The elements of `view` at `address`. The lanes outside `mask` are arbitrary."""
        cells, _ = self._resolve(op, view, address, mask, is_write=False)
        stored = view.allocation.cells
        if not len(stored.data):
            return self.m.poison(view.element, (*np.shape(cells)[:-1], self.m.trials))
        value = Value(self._read_cells(cells, stored.data))
        if stored.definedness is not None:
            definedness = self._read_cells(cells, stored.definedness)
            if definedness.tobytes().strip(b"\0"):
                value.definedness = definedness
                if (unknown_bits := view.allocation.unknown_bits) is not None:
                    return PartialValue(value, self._read_cells(cells, unknown_bits))
        return value

    def _read_cells(self, cells: Address, rows: Array) -> Array:
        if isinstance(cells, int):
            return rows[cells].copy()
        is_uniform = cells.shape[-1] == 1
        return rows.take(cells[..., 0], 0) if is_uniform else rows[cells, self._trial_indices]

    def store(
        self, op: Op, view: View, address: Address, value: Value, mask: Array | None = None
    ) -> None:
        """Write `value` to the elements of `view` at `address`, in the lanes of `mask`."""
        cells, mask = self._resolve(op, view, address, mask, is_write=True)
        allocation = view.allocation
        stored, allocation.is_written = allocation.cells, True
        index: Any = cells
        data, definedness = value.data, value.definedness
        unknown_bits = value.unknown_bits if isinstance(value, PartialValue) else None
        if mask is not None or data.ndim > 1 or not isinstance(cells, int):
            shape = np.broadcast(
                cells, data, True if mask is None else mask, self._trial_indices
            ).shape
            index, lanes = self._build_store_index(np.asarray(cells), mask, shape)
            if lanes is not None:
                data = fill_array(shape, data)[lanes]
                definedness, unknown_bits = (
                    None if each is None else fill_array(shape, each)[lanes]
                    for each in (definedness, unknown_bits)
                )
        stored.data[index] = data
        if definedness is not None and stored.definedness is None and has_any(definedness != 0):
            stored.definedness = stored.get_definedness()
        if stored.definedness is not None:
            stored.definedness[index] = 0 if definedness is None else definedness
        if allocation.unknown_bits is not None:
            allocation.unknown_bits[index] = 0 if unknown_bits is None else unknown_bits

    def _build_store_index(
        self, cells: Array, mask: Array | None, shape: Shape
    ) -> tuple[Any, Array | None]:
        """The index of the written cells, and that of the written lanes of a value of `shape`."""
        if cells.shape == (*shape[:-1], 1):  # whole rows, as all trials write the same cells
            if mask is None:
                return cells[..., 0], None
            if mask.shape == cells.shape:
                return cells[mask], mask[..., 0]
        lanes = fill_array(shape, np.ones(1, bool) if mask is None else mask)
        index = fill_array(shape, cells)[lanes], fill_array(shape, self._trial_indices)[lanes]
        return index, lanes

    def load_all(self, op: Op, view: View) -> Value:
        """The contents of `view`, as a tensor."""
        return self.load(op, view, view.list_addresses())

    def store_all(self, op: Op, view: View, contents: Value) -> None:
        self.store(op, view, view.list_addresses(), contents)

    def initialize(self, op: Op, view: View, contents: Value) -> None:
        """Fill the new buffer `view`. This does not count as a write."""
        allocation, shape = view.allocation, view.allocation.cells.data.shape
        allocation.unknown_bits = None
        covers_buffer = (
            contents.data.shape[-1] == shape[-1] and contents.data.size == prod(shape) > 0
        )
        if covers_buffer and view.is_contiguous():
            allocation.cells = contents.map_lanes(lambda lanes: lanes.reshape(shape).copy())
            return
        storage, allocation.storage = allocation.storage, Storage.HEAP
        self.store_all(op, view, contents)
        allocation.storage, allocation.is_written = storage, False
        if allocation.cells.definedness is not None and not allocation.cells.definedness.any():
            allocation.cells.definedness = None


def get_memory(interpreter: Interpreter) -> Memory:
    if interpreter.memory is None:
        interpreter.memory = Memory(interpreter)
    return interpreter.memory


def allocate_arguments(
    interpreter: Interpreter, function: Op, contents: Sequence[Value]
) -> list[Value]:
    """The arguments for a trial run of `function`: a new buffer for the `contents` of each memref."""
    arguments = list(contents)
    for index, type_ in enumerate(function.body.types):
        if is_memref(type_):
            memory, memref_type = get_memory(interpreter), parse_memref_type(type_)
            sizes = memref_type.get_sizes(contents[index].shape)
            view = memory.allocate_view(Storage.ARGUMENT, f"%arg{index}", memref_type, sizes)
            memory.initialize(function, view, contents[index])
            arguments[index] = wrap_view(view, interpreter.trials)
    return arguments


def convert_index(interpreter: Interpreter, op: Op, value: Value) -> Address:
    """The index `value` of an access by `op`, as a number if it is equal in all trials."""
    if isinstance(value, UniformValue) and -_MAX_INDEX < value.scalar < _MAX_INDEX:
        return value.scalar
    interpreter.record_control_dependence(value, op)
    if value.data.ndim > 1:
        return value.data
    numbers = value.data.tolist()
    is_uniform = numbers.count(numbers[0]) == len(numbers) and abs(numbers[0]) < _MAX_INDEX
    return numbers[0] if is_uniform else value.data.astype(np.int64)


def _find_outside(indices: Array, size: int) -> Array:
    """The mask of the `indices` outside `range(size)`. A negative one is large when unsigned."""
    return indices.astype(np.uint64) >= size


def make_poison_memrefs(shape: Shape) -> Value:
    return Value(np.full(shape, None, object), np.full(shape, POISON, np.uint8))


def _make_lifetime_error(
    op: Op, message: str, events: Sequence[tuple[str, Op]]
) -> UndefinedBehavior:
    return UndefinedBehavior(f"{op.name} {message}", Reason.INVALID_LIFETIME, op.name, events)


@lru_cache(maxsize=1024)
def _choose_layout(
    layout: StridedLayout, sizes: Shape, padding: int
) -> tuple[tuple[int, ...], int, int] | None:
    """The strides, offset and element count of a buffer. None if it has a negative address."""
    strides = _choose_strides(layout.strides, sizes, padding)
    offset = padding if layout.offset is None else layout.offset
    reaches = [stride * (size - 1) for stride, size in zip(strides, sizes, strict=True) if size]
    if offset + sum(min(reach, 0) for reach in reaches) < 0:
        return None
    return strides, offset, offset + (0 not in sizes) * (1 + sum(max(r, 0) for r in reaches))


def _choose_strides(static: Sequence[int | None], sizes: Shape, padding: int) -> tuple[int, ...]:
    """`static` with each dynamic stride beyond the extent of the dims after it and of the static ones."""
    pairs = list(zip(static, sizes, strict=True))
    extent = max([1, *(abs(stride) * size for stride, size in pairs if stride is not None)])
    strides: list[int] = []
    for stride, size in reversed(pairs):
        if stride is None:
            stride = extent + padding
            extent = stride * max(size, 1)
        strides.append(stride)
    return tuple(reversed(strides))
