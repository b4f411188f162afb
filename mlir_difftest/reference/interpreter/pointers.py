"""Accesses through pointers, to the allocations that memrefs use too.

A pointer is a 64-bit address, from which its allocation follows. An allocation without a type gets
that of its first access. An access with another type, or between two cells, turns it into bytes.
"""

import numpy as np

from ..errors import Unsupported
from ..ir.memref_types import is_memref
from ..ir.ops import Op
from ..ir.types import I8, Type
from ..reasons import Reason
from ..values.element_kinds import get_component_type
from ..values.reinterpretation import get_cell_size, join_bytes, split_into_bytes
from ..values.value import UNSPECIFIED, Array, Value, has_any
from .buffers import Address, Allocation, Storage, View
from .core import Diverged, Interpreter, OutOfBounds, UndefinedBehavior
from .indexing import make_ramp
from .memory import get_memory

# The distance between allocations. No power of two is near a multiple of it.
_SPACING = 0x9E3779B1 << 12
# `malloc` guarantees no more than this alignment, so code that needs more has to compute it.
MALLOC_ALIGNMENT = 16


def get_address(allocation: Allocation) -> int:
    """The address of the first byte of `allocation`."""
    return (allocation.number + 1) * _SPACING + allocation.misalignment


def get_allocation_numbers(addresses: Array) -> Array:
    """The number of the nearest allocation for each of `addresses`; -1 near the null pointer."""
    return (addresses + _SPACING // 2) // _SPACING - 1


def count_bytes(allocation: Allocation) -> int:
    """The size of `allocation`."""
    if allocation.byte_count is None:
        if is_memref(allocation.element):
            raise Unsupported("a pointer to a memref of memrefs", Reason.UNKNOWN_TYPE)
        allocation.byte_count = len(allocation.cells.data) * get_cell_size(allocation.element)
    return allocation.byte_count


def allocate_bytes(
    interpreter: Interpreter, op: Op, storage: Storage, byte_count: int, misalignment: int = 0
) -> Allocation:
    """An allocation by `op` that has no type yet."""
    interpreter.check_shape([byte_count // 8])
    origin = f"the {byte_count} bytes of {op.name}"
    allocation = get_memory(interpreter).allocate(storage, origin, I8, 0, op)
    allocation.byte_count, allocation.misalignment = byte_count, misalignment
    return allocation


def assign_element(interpreter: Interpreter, allocation: Allocation, element: Type) -> None:
    """Give `allocation` cells of `element`, unless it has a type already."""
    if count_bytes(allocation) and not len(allocation.cells.data):
        cell_count = -(-count_bytes(allocation) // get_cell_size(element))
        allocation.cells = get_memory(interpreter).create_cells(element, cell_count)
        allocation.element, allocation.unknown_bits = element, None


def find_allocation(
    interpreter: Interpreter, op: Op, pointer: Value, mask: Array | None = None
) -> tuple[Allocation | None, Address, Array | None]:
    """The allocation of the lanes of `pointer` in `mask`, their byte offsets in it, and the mask
    of those that are valid. The allocation is None if no lane is.

    Raises `Diverged` if the trials point to different allocations.
    """
    allocations, data = get_memory(interpreter).allocations, pointer.data
    if pointer.definedness is None and mask is None and data.ndim == 1:
        address, *_ = addresses = data.tolist()
        number = (address + _SPACING // 2) // _SPACING - 1
        if addresses.count(address) == len(addresses) and 0 <= number < len(allocations):
            return allocations[number], address - get_address(allocations[number]), None
    enabled = np.ones(data.shape, bool) if mask is None else mask & np.ones(data.shape, bool)
    if interpreter.active is not None:
        enabled = enabled & interpreter.active
    if pointer.definedness is not None:
        interpreter.record_control_dependence(Value(data, pointer.definedness * enabled), op)
        enabled = enabled & (pointer.definedness < UNSPECIFIED)
    numbers = np.broadcast_to(get_allocation_numbers(data), enabled.shape)
    is_invalid = (numbers < 0) | (numbers >= len(allocations))
    error = UndefinedBehavior(f"{op.name} uses an invalid pointer", Reason.OUT_OF_BOUNDS, op.name)
    interpreter.record_undefined_behavior(enabled & is_invalid, error)
    enabled = enabled & ~is_invalid
    if not (used := numbers[enabled]).size:
        return None, 0, enabled
    if has_any(used != used[0]):
        if interpreter.trials == 1:
            raise Unsupported(f"{op.name} accesses several allocations at once")
        raise Diverged(np.where(enabled, numbers, -1).reshape(-1, data.shape[-1]).max(0).tolist())
    allocation = allocations[used[0]]
    return allocation, np.where(enabled, data - get_address(allocation), 0), enabled


def has_same_cells(first: Type, second: Type) -> bool:
    """Whether the scalar types `first` and `second` represent equal bits by equal numbers."""
    is_integral = first.kind in ("int", "index", "pointer") and not second.is_float
    return first is second or (is_integral and first.width == second.width)


def _has_padding(element: Type) -> bool:
    return element.width < 8 * get_cell_size(element)


def _locate_cells(
    interpreter: Interpreter, op: Op, pointer: Value, element: Type, lanes: int, mask: Array | None
) -> tuple[View, Address, Array | None] | None:
    """The view, addresses and mask for accessing `element`, or `lanes` of them if that is not 0.

    If the view has another element type, it is `i8`, and the addresses have a trailing dim of bytes.
    """
    size, width = get_cell_size(element), -(-element.width // 8)
    allocation, offsets, enabled = find_allocation(interpreter, op, pointer, mask)
    if allocation is None:
        return None
    if lanes:
        offsets = offsets + make_ramp(lanes, 0, 1) * size
    outside = np.atleast_1d((offsets < 0) | (offsets > count_bytes(allocation) - width))
    if has_any(outside):
        error = OutOfBounds(op)
        error.events = allocation.list_events(access=op)
        interpreter.record_undefined_behavior(
            outside if enabled is None else outside & enabled, error
        )
        offsets, enabled = offsets * ~outside, ~outside if enabled is None else enabled & ~outside
    assign_element(interpreter, allocation, element)
    cell, (cells, remainder) = get_component_type(allocation.element), divmod(offsets, size)
    is_aligned = not (remainder if isinstance(remainder, int) else remainder.any())
    if not (is_aligned and has_same_cells(cell, element)):
        if interpreter.source is None and any(map(_has_padding, (cell, element))):
            interpreter.mark_unspecified(np.ones(1, bool))  # LLVM does not define the spare bits
        cell = I8
    if has_same_cells(cell, element):
        return View(allocation, cell, (), ()), cells, enabled
    offsets = np.atleast_1d(offsets)[..., None, :] + make_ramp(width, 0, 1)
    enabled = None if enabled is None else enabled[..., None, :]
    return View(allocation, I8, (), ()), offsets, enabled


def load_lanes(
    interpreter: Interpreter,
    op: Op,
    pointer: Value,
    element: Type,
    lanes: int = 0,
    mask: Array | None = None,
) -> Value:
    """The scalar `element` at each lane of `pointer`, or a vector of `lanes` consecutive ones.
    The lanes outside `mask` are arbitrary."""
    shape = (*((lanes,) if lanes else pointer.shape), interpreter.trials)
    if (access := _locate_cells(interpreter, op, pointer, element, lanes, mask)) is None:
        return interpreter.poison(element, shape)
    value = get_memory(interpreter).load(op, *access)
    is_bytes = not has_same_cells(access[0].element, element)
    return (join_bytes(value, element) if is_bytes else value).broadcast(shape)


def store_lanes_at(
    interpreter: Interpreter,
    op: Op,
    pointer: Value,
    value: Value,
    element: Type,
    mask: Array | None = None,
) -> None:
    """Store the lanes of `value` in `mask`: each at a lane of `pointer`, or consecutively."""
    lanes = value.shape[0] if value.shape and not pointer.shape else 0
    if (access := _locate_cells(interpreter, op, pointer, element, lanes, mask)) is None:
        return
    view, address, enabled = access
    if not has_same_cells(view.element, element):
        value = split_into_bytes(value, element, -(-element.width // 8))
    get_memory(interpreter).store(op, view, address, value, enabled)


def copy_bytes(
    interpreter: Interpreter, op: Op, destination: Value, source: Value, byte_count: int
) -> None:
    """Copy `byte_count` bytes. Whole cells are copied as such, which keeps inexact floats."""
    allocation = find_allocation(interpreter, op, source)[0] if byte_count else None
    if allocation is None:
        return
    if not 0 < byte_count <= count_bytes(allocation):
        interpreter.record_undefined_behavior(np.ones(1, bool), OutOfBounds(op))
        return
    element = get_component_type(allocation.element)
    if not len(allocation.cells.data):  # the bytes are uninitialized, and so have no type
        target = find_allocation(interpreter, op, destination)[0]
        if target is None or not len(target.cells.data):
            _check_range(interpreter, op, (destination, source), byte_count)
            return
        element = get_component_type(target.element)
    element = I8 if byte_count % get_cell_size(element) else element
    contents = load_lanes(interpreter, op, source, element, byte_count // get_cell_size(element))
    store_lanes_at(interpreter, op, destination, contents, element)


def _check_range(
    interpreter: Interpreter, op: Op, pointers: tuple[Value, ...], byte_count: int
) -> None:
    for pointer in pointers:
        is_outside = ~is_in_bounds(interpreter, pointer.data, pointer.data + byte_count)
        interpreter.record_undefined_behavior(is_outside, OutOfBounds(op))


def is_in_bounds(interpreter: Interpreter, base: Array, result: Array) -> Array:
    """Where the addresses `base` and `result` are in one allocation, or just past its end."""
    numbers, allocations = get_allocation_numbers(base), get_memory(interpreter).allocations
    inside: Array = np.zeros(np.broadcast(base, result).shape, bool)
    for number in set(numbers.ravel().tolist()):
        if 0 <= number < len(allocations):
            start, size = get_address(allocations[number]), count_bytes(allocations[number])
            inside |= (np.minimum(base, result) >= start) & (
                np.maximum(base, result) <= start + size
            )
    return inside
