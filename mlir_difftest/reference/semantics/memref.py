"""The `memref` ops that allocate, free, read and write memory."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import prod

import numpy as np

from ..dialects.atomic_kinds import get_atomic_kind
from ..dialects.memref import MANUAL_DEALLOCATION, describe_global
from ..errors import Unsupported
from ..interpreter.buffers import Address, Storage, View, wrap_view
from ..interpreter.core import Interpreter, register_semantics, require_shape
from ..interpreter.indexing import make_ramp
from ..interpreter.memory import convert_index, get_memory
from ..interpreter.partial_values import combine_known_bits
from ..interpreter.races import access_atomically
from ..ir.attributes import TYPES
from ..ir.memref_types import parse_memref_type
from ..ir.ops import Op, split_segments
from ..ir.types import DYNAMIC, Shape, Type
from ..reasons import Reason
from ..values.element_kinds import make_arbitrary_value
from ..values.literals import LITERALS
from ..values.reductions import combine, reduce
from ..values.value import UNSPECIFIED, Array, Value, merge_values

ACCESS_HINTS = "nontemporal alignment"
INPUT_ROUNDS = 5


def resolve_sizes(
    interpreter: Interpreter, op: Op, shape: Shape | None, dynamic: Sequence[Value]
) -> Shape:
    """`shape` with its dynamic sizes taken from the operands `dynamic` of `op`."""
    remaining = iter(dynamic)
    return tuple(
        [
            interpreter.get_uniform_scalar(next(remaining), op) if d == DYNAMIC else d
            for d in shape or ()
        ]
    )


def allocate_result(
    interpreter: Interpreter, op: Op, storage: Storage, sizes: Shape, symbols: Sequence[Value] = ()
) -> View:
    """A new buffer of the type of the result of `op`, with the `symbols` of its layout."""
    type_ = parse_memref_type(op.sig.out)
    if symbols:
        type_ = type_.bind_symbols(
            [interpreter.get_uniform_scalar(symbol, op) for symbol in symbols]
        )
    return get_memory(interpreter).allocate_view(
        storage, f"the {op.sig.out} of {op.name}", type_, sizes, op
    )


@register_semantics("memref.alloc memref.alloca", f"alignment {MANUAL_DEALLOCATION}")
def eval_alloc(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    dynamic_sizes, symbols = split_segments(op.sig, operands)
    sizes = resolve_sizes(interpreter, op, parse_memref_type(op.sig.out).shape, dynamic_sizes)
    storage = Storage.HEAP if op.name == "memref.alloc" else Storage.STACK
    return wrap_view(allocate_result(interpreter, op, storage, sizes, symbols), interpreter.trials)


@register_semantics("memref.alloca_scope")
def eval_alloca_scope(interpreter: Interpreter, op: Op) -> list[Value]:
    stack_size = len(interpreter.stack)
    results = interpreter.run_region(op.regions[0], ())
    interpreter.pop_stack(stack_size, op)
    return results


@register_semantics("memref.realloc", "alignment")
def eval_realloc(interpreter: Interpreter, op: Op, source: Value, *size: Value) -> Value:
    memory = get_memory(interpreter)
    old = memory.get_view(op, source)
    sizes = resolve_sizes(interpreter, op, parse_memref_type(op.sig.out).shape, size)
    new, kept = allocate_result(interpreter, op, Storage.HEAP, sizes), min(sizes, old.sizes)
    memory.store_all(op, replace(new, sizes=kept), memory.load_all(op, replace(old, sizes=kept)))
    memory.free(op, old.allocation)
    return wrap_view(new, interpreter.trials)


@register_semantics("memref.dealloc", MANUAL_DEALLOCATION)
def eval_dealloc(interpreter: Interpreter, op: Op, memref: Value) -> list[Value]:
    memory = get_memory(interpreter)
    memory.free(op, memory.get_view(op, memref).allocation)
    return []


def get_global_view(interpreter: Interpreter, op: Op, name: str) -> View:
    """The buffer of the global `name`. The contents of a declaration are further inputs."""
    memory = get_memory(interpreter)
    if name not in memory.globals:
        sig = describe_global(
            interpreter.symbols, name, (interpreter.source or interpreter).symbols
        )
        type_, initial_value = (
            parse_memref_type(TYPES[sig.texts["type"]]),
            sig.texts.get("initial_value"),
        )
        storage = Storage.CONSTANT if sig.attrs["constant"] else Storage.GLOBAL
        origin = f"the {'constant ' * (storage is Storage.CONSTANT)}global @{name}"
        active, interpreter.active, observers, memory.observers = (
            interpreter.active,
            None,
            memory.observers,
            [],
        )
        view = memory.globals[name] = memory.allocate_view(
            storage, origin, type_, type_.shape or ()
        )
        if initial_value is None:
            round_index, contents = zlib.crc32(name.encode()) % INPUT_ROUNDS, type_.contents
            inputs = make_arbitrary_value(
                view.element, contents.shape, interpreter.trials, round_index
            )
            memory.initialize(op, view, inputs)
        elif initial_value:
            lanes = LITERALS[initial_value]
            shape = (*view.sizes, *view.vector_shape, 1) if lanes.size > 1 else (1,)
            memory.initialize(op, view, Value(lanes.reshape(shape) if lanes.size else lanes))
        interpreter.active, memory.observers = active, observers
    return memory.globals[name]


@register_semantics("memref.get_global", "name")
def eval_get_global(interpreter: Interpreter, op: Op) -> Value:
    interpreter.update_count += 1
    return wrap_view(get_global_view(interpreter, op, op.sig.attrs["name"]), interpreter.trials)


def locate_element(
    interpreter: Interpreter, op: Op, memref: Value, indices: Sequence[Value]
) -> tuple[View, Address, Array | None]:
    """The view, the address and the mask of the valid lanes for an access at `indices`."""
    memory = get_memory(interpreter)
    view = memory.get_view(op, memref)
    return view, *memory.check_bounds(
        op, view, [convert_index(interpreter, op, i) for i in indices]
    )


@register_semantics("memref.load", f"{ACCESS_HINTS} invariant")
def eval_load(interpreter: Interpreter, op: Op, memref: Value, *indices: Value) -> Value:
    if op.sig.attrs["invariant"]:
        raise Unsupported(f"attribute invariant of {op.name}", Reason.UNKNOWN_ATTRIBUTE)
    return get_memory(interpreter).load(op, *locate_element(interpreter, op, memref, indices))


@register_semantics("memref.store", ACCESS_HINTS)
def eval_store(
    interpreter: Interpreter, op: Op, value: Value, memref: Value, *indices: Value
) -> list[Value]:
    view, address, mask = locate_element(interpreter, op, memref, indices)
    get_memory(interpreter).store(op, view, address, value, mask)
    return []


@register_semantics("memref.prefetch affine.prefetch", "isDataCache isWrite localityHint map")
def eval_prefetch(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    return []


def copy_buffer(interpreter: Interpreter, op: Op, source: View, destination: View) -> None:
    """Copy `source` to `destination`. The result is unspecified if they partly overlap."""
    memory = get_memory(interpreter)
    require_shape(op, source.sizes, destination.sizes)
    if source.allocation is destination.allocation and source != destination:
        first, second = source.list_cells(), destination.list_cells()
        if not np.array_equal(first, second) and np.intersect1d(first, second).size:
            interpreter.mark_unspecified(np.ones(1, bool))
    memory.store_all(op, destination, memory.load_all(op, source))


@register_semantics("memref.copy")
def eval_copy(interpreter: Interpreter, op: Op, source: Value, destination: Value) -> list[Value]:
    memory = get_memory(interpreter)
    copy_buffer(interpreter, op, memory.get_view(op, source), memory.get_view(op, destination))
    return []


def combine_unordered(kind: str, a: Value, b: Value, element: Type) -> Value:
    """One step of a reduction whose order is unspecified."""
    terms = merge_values(lambda *each: np.stack(np.broadcast_arrays(*each)), a, b)
    return reduce(kind, terms, (0,), element)


@register_semantics("memref.atomic_rmw", "kind")
def eval_atomic_rmw(
    interpreter: Interpreter, op: Op, value: Value, memref: Value, *indices: Value
) -> Value:
    """In a parallel loop the order of updates is unspecified, and so is the value that one reads."""
    memory, kind = get_memory(interpreter), get_atomic_kind(op.sig.attrs["kind"])
    view, address, mask = locate_element(interpreter, op, memref, indices)
    is_unordered = np.full(1, memory.parallel_depth > 0)
    with access_atomically(memory):
        old = memory.load(op, view, address, mask)
        if kind == "assign":
            new = value.mark(is_unordered, UNSPECIFIED)
        elif kind in ("and", "or"):
            new = combine_known_bits(
                partial(combine, kind, element=view.element), kind == "and", old, value
            )
        else:
            new = (combine_unordered if is_unordered else combine)(kind, old, value, view.element)
        memory.store(op, view, address, new, mask)
    return old.mark(is_unordered, UNSPECIFIED)


@register_semantics("memref.generic_atomic_rmw")
def eval_generic_atomic_rmw(
    interpreter: Interpreter, op: Op, memref: Value, *indices: Value
) -> Value:
    memory = get_memory(interpreter)
    view, address, mask = locate_element(interpreter, op, memref, indices)
    with access_atomically(memory):
        old = memory.load(op, view, address, mask).mark(
            np.full(1, memory.parallel_depth > 0), UNSPECIFIED
        )
        (new,) = interpreter.run(op.body, [old])
        memory.store(op, view, address, new, mask)
    # The documentation says that the result is the stored value; the lowering gives the old one.
    return old.mark(np.ones(1, bool), UNSPECIFIED)


def transfer_by_dma(
    interpreter: Interpreter,
    op: Op,
    endpoints: Sequence[tuple[Type, Value, Sequence[Value]]],
    sizes: Sequence[Value],
) -> None:
    """Copy between the source and the destination in `endpoints`: memref type, value and indices.

    `sizes` has the element count, and optionally a stride and the element count for each stride,
    which apply to the side in the lower memory space.
    """
    memory, (count, *striding) = (
        get_memory(interpreter),
        [interpreter.get_uniform_scalar(size, op) for size in sizes],
    )
    (length,) = interpreter.check_shape([count])[:-1]
    spaces = [parse_memref_type(type_).memory_space for type_, _, _ in endpoints]
    if striding and (spaces[0] == spaces[1] or min(striding) < 1):
        raise interpreter.abandon_trials(f"{op.name} with an ambiguous stride")
    accesses = []
    for space, (_, memref, indices) in zip(spaces, endpoints, strict=True):
        view, address, mask = locate_element(interpreter, op, memref, indices)
        offsets = make_ramp(length, 0, 1)
        if striding and space == min(spaces):
            offsets = offsets // striding[1] * striding[0] + offsets % striding[1]
        if not view.is_contiguous() or prod(view.sizes) < length:
            raise interpreter.abandon_trials(f"{op.name} beyond a contiguous buffer")
        accesses.append((view, address + offsets, mask))
    (view, address, mask), contents = accesses[1], memory.load(op, *accesses[0])
    memory.store(op, view, address, contents, mask)


@register_semantics("memref.dma_start")
def eval_dma_start(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    endpoints, position = [], 0
    for is_tag in (False, False, True):
        position += is_tag  # the element count precedes the tag
        type_ = op.sig.ins[position]
        end = position + 1 + len(parse_memref_type(type_).shape or ())
        endpoints.append((type_, operands[position], operands[position + 1 : end]))
        count, position = operands[position - 1], end
    transfer_by_dma(interpreter, op, endpoints[:2], [count, *operands[position:]])
    return []


@register_semantics("memref.dma_wait affine.dma_wait", "tag_map")
def eval_dma_wait(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    """A transfer is evaluated when it starts."""
    return []
