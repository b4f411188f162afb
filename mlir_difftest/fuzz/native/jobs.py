"""A function to execute natively, and the memory through which it gets and returns its values.

Each call has one *frame* of 64-bit words. A lane of a value takes one word: a sign-extended integer,
or an f64. A buffer is its LLVM descriptor, followed by its bytes as the lowered code addresses them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import NamedTuple

import numpy as np

from ...reference.dialects.memref import list_mutable_globals
from ...reference.errors import Unsupported
from ...reference.interpreter.buffers import Storage, View
from ...reference.interpreter.core import Interpreter
from ...reference.interpreter.memory import get_memory
from ...reference.ir.attributes import TYPES
from ...reference.ir.memref_editing import make_memref_type
from ...reference.ir.memref_types import is_memref, parse_memref_type
from ...reference.ir.ops import Op, make_module
from ...reference.ir.types import VSCALE, Shape, Type
from ...reference.values.floats import get_format
from ...reference.values.integers import to_unsigned, wrap
from ...reference.values.value import Array, Value

WORD_BYTES = 8
ALIGNMENT_WORDS = 16  # of frames and buffers
# A dynamic offset is this large, and a dynamic stride leaves a gap of as many elements.
DEFAULT_PADDING = 2


class Slot(NamedTuple):
    """Where a frame holds a value of `type` and `shape`. Positions count words."""

    type: Type
    shape: Shape  # of a buffer, including the dims of a vector element
    start: int
    view: View | None = None  # the layout of a buffer
    data_start: int = 0

    @property
    def element(self) -> Type:
        return self.type.element if self.view is None else self.view.element


def _round_up_to_power_of_two(number: int) -> int:
    return 1 << (number - 1).bit_length()


def get_cell_bytes(element: Type) -> int:
    return _round_up_to_power_of_two(-(-element.width // 8))


def encode_cells(lanes: Array, element: Type) -> Array:
    """Return the unsigned integers that hold `lanes` of `element` in memory."""
    bits = get_format(element).to_bits(lanes) if element.is_float else lanes
    return to_unsigned(bits, element.width).astype(f"<u{get_cell_bytes(element)}")


def decode_cells(cells: Array, element: Type) -> Array:
    """The inverse of `encode_cells`."""
    bits = cells.astype(np.int64)
    return get_format(element).from_bits(bits) if element.is_float else wrap(bits, element.width)


def _get_element_shape(view: View) -> Shape:
    """The cells that LLVM allocates for one element of `view`: it pads the rows of a vector."""
    return (*view.vector_shape[:-1], *map(_round_up_to_power_of_two, view.vector_shape[-1:]))


def _list_cells(view: View) -> Array:
    """The index of each lane of `view` among the cells of its native buffer."""
    padded = _get_element_shape(view)
    lanes = np.arange(prod(padded)).reshape(padded)[*map(slice, view.vector_shape)]
    return np.asarray(np.add.outer(view.list_addresses()[..., 0] * prod(padded), lanes))


def require_native_type(type_: Type, shape: Shape) -> None:
    """Raise `Unsupported` unless a value of `type_` and `shape` can be passed to native code."""
    is_supported = (
        (type_.is_int or type_.is_float)
        and type_.width <= 64
        and not (type_.is_float and type_.width < 16)
        and type_.element.text[0] not in "su"
        and 0 not in shape
        and all(size < VSCALE for size in type_.shape[:-1])
    )
    if not is_supported:
        raise Unsupported("a type that does not lower to LLVM")


def allocate_argument(interpreter: Interpreter, type_: Type, shape: Shape, padding: int) -> View:
    """Allocate an argument of the memref `type_` whose contents have `shape`."""
    parsed = parse_memref_type(type_)
    if parsed.shape is None or parsed.element.scalable:
        raise Unsupported("an unranked or scalable buffer in a signature")
    memory, sizes = get_memory(interpreter), parsed.get_sizes(shape)
    return memory.allocate_view(Storage.ARGUMENT, "an argument", parsed, sizes, padding=padding)


class Frame:
    """The slots of `job`. The constructor raises `Unsupported` if a type cannot be passed."""

    def __init__(self, job: Job) -> None:
        self.word_count = 0
        self._padding = job.padding
        argument_types, result_types = job.function.sig.attrs["function_type"]
        shapes = [argument.shape for argument in job.arguments]
        self.arguments = [*map(self._add_slot, argument_types, shapes, strict=True)]
        self.results = [*map(self._add_copy, result_types, job.result_shapes, strict=True)]
        # For each mutable global: its contents before the call, and after it.
        self.globals: dict[str, tuple[Slot, Slot]] = {}
        for name, type_ in job.mutable_globals.items():
            shape = parse_memref_type(type_).contents.shape
            self.globals[name] = self._add_slot(type_, shape), self._add_slot(type_, shape)
        self._align()

    @property
    def outputs(self) -> dict[str, Slot]:
        """The results, buffer arguments and globals, by their labels in a counterexample."""
        return (
            {f"result {index}": slot for index, slot in enumerate(self.results)}
            | {
                f"%arg{i} after the call": slot
                for i, slot in enumerate(self.arguments)
                if slot.view
            }
            | {f"@{name} after the call": slots[1] for name, slots in self.globals.items()}
        )

    def _align(self) -> None:
        self.word_count += -self.word_count % ALIGNMENT_WORDS

    def _add_copy(self, type_: Type, shape: Shape) -> Slot:
        """Add a slot for a result. A buffer is copied to a contiguous one."""
        if is_memref(type_) and (parsed := parse_memref_type(type_)).shape is not None:
            sizes = parsed.get_sizes(shape)
            type_ = make_memref_type(sizes, parsed.element, None, parsed.memory_space)
        return self._add_slot(type_, shape)

    def _add_slot(self, type_: Type, shape: Shape) -> Slot:
        start = self.word_count
        if not is_memref(type_):
            require_native_type(type_, shape)
            self.word_count += prod(shape)
            return Slot(type_, shape, start)
        view = allocate_argument(Interpreter({}, 1), type_, shape, self._padding)
        require_native_type(view.element, shape)
        if view.vector_shape and view.element.width != 8 * get_cell_bytes(view.element):
            raise Unsupported("a buffer of vectors whose lanes are packed")
        self.word_count += 3 + 2 * len(view.sizes)
        self._align()
        slot = Slot(type_, shape, start, view, self.word_count)
        cell_count = len(view.allocation.cells.data) // view.lanes * prod(_get_element_shape(view))
        self.word_count += -(-cell_count * get_cell_bytes(view.element) // WORD_BYTES)
        return slot

    def encode_arguments(self, arguments: Sequence[Value], trials: int) -> Array:
        """Return one frame for each of `trials`, with `arguments` and all descriptors."""
        words = np.zeros((trials, self.word_count), np.int64)
        copies = (slot for slots in self.globals.values() for slot in slots)
        for slot in (*self.arguments, *self.results, *copies):
            if (view := slot.view) is not None:
                fields = (view.offset, *view.sizes, *view.strides)
                words[:, slot.start + 2 : slot.start + 2 + len(fields)] = fields
        for slot, argument in zip(self.arguments, arguments, strict=True):
            lanes, element = np.moveaxis(argument.data, -1, 0), slot.element
            if slot.view is None:
                end = slot.start + prod(slot.shape)
                words[:, slot.start : end] = lanes.reshape(trials, -1).view(np.int64)
            else:
                _view_cells(words, slot)[:, _list_cells(slot.view)] = encode_cells(lanes, element)
        return words

    def decode_outputs(self, words: Array) -> dict[str, Value]:
        """Return the `outputs` in the frames `words`."""
        return {label: _decode_slot(words, slot) for label, slot in self.outputs.items()}


def _view_cells(words: Array, slot: Slot) -> Array:
    return words[:, slot.data_start :].view(f"<u{get_cell_bytes(slot.element)}")


def _decode_slot(words: Array, slot: Slot) -> Value:
    element = slot.element
    if slot.view is None:
        lanes = words[:, slot.start : slot.start + prod(slot.shape)].reshape(-1, *slot.shape)
        lanes = lanes.view(np.float64) if element.is_float else lanes
    else:
        lanes = decode_cells(_view_cells(words, slot)[:, _list_cells(slot.view)], element)
    return Value(np.ascontiguousarray(np.moveaxis(lanes, 0, -1)))


def collect_dependencies(symbols: Mapping[str, Op], function: Op) -> Op:
    """Return a module of `function` and of those `symbols` that it refers to, even transitively.
    Raises `Unsupported` if one of them is only declared."""
    kept = [function]
    for user in kept:
        references = (t[1:] for op in user.walk() for t in op.sig.texts.values() if t[:1] == "@")
        for symbol in map(symbols.get, references):
            if symbol is None or not (any(symbol.regions) or "initial_value" in symbol.sig.texts):
                raise Unsupported("an external symbol")
            if symbol not in kept:
                kept.append(symbol)
    return make_module(kept)


@dataclass
class Job:
    """The first function of `module`, its arguments for `trials` calls, and the expected shapes of
    its results. A buffer argument is given as the tensor of its contents."""

    module: Op
    arguments: Sequence[Value]
    result_shapes: Sequence[Shape]
    trials: int
    padding: int = DEFAULT_PADDING

    @property
    def function(self) -> Op:
        return self.module.body.ops[0]

    @property
    def mutable_globals(self) -> dict[str, Type]:
        symbols = {op.sig.attrs["sym_name"]: op for op in self.module.body.ops}
        names = list_mutable_globals(symbols, self.module.body.ops)
        return {name: TYPES[symbols[name].sig.texts["type"]] for name in names}

    @cached_property
    def frame(self) -> Frame:
        return Frame(self)
