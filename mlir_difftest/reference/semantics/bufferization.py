"""The `bufferization` dialect."""

import numpy as np

from ..interpreter.buffers import Allocation, Storage, wrap_view
from ..interpreter.core import Interpreter, register_semantics, require_shape
from ..interpreter.memory import get_memory
from ..ir.memref_types import parse_memref_type
from ..ir.ops import Op, split_segments
from ..values.integers import from_bool
from ..values.value import Array, Value
from .memref import allocate_result, copy_buffer, resolve_sizes


@register_semantics("bufferization.alloc_tensor", "memory_space")
def eval_alloc_tensor(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    dynamic_sizes, copied, _ = split_segments(op.sig, operands)
    if copied:
        return copied[0]
    return interpreter.poison(
        op.sig.out.element,
        interpreter.check_shape(resolve_sizes(interpreter, op, op.sig.out.shape, dynamic_sizes)),
    )


@register_semantics("bufferization.dealloc_tensor")
def eval_dealloc_tensor(interpreter: Interpreter, op: Op, tensor: Value) -> list[Value]:
    """Whether the tensor's buffer is still in use depends on how the program is bufferized."""
    interpreter.mark_unspecified(np.full(1, interpreter.source is None))
    return []


@register_semantics("bufferization.to_tensor", "restrict writable")
def eval_to_tensor(interpreter: Interpreter, op: Op, memref: Value) -> Value:
    """The tensor may share the buffer. If it is `writable`, bufferization may overwrite that."""
    memory = get_memory(interpreter)
    view = memory.get_view(op, memref)
    contents = memory.load_all(op, view)
    allocation = view.allocation
    if (
        op.sig.attrs["writable"]
        and interpreter.source is None
        and allocation.storage is not Storage.CONSTANT
    ):
        allocation.is_frozen = False
        memory.store_all(op, view, interpreter.poison(view.element, contents.data.shape))
    allocation.is_frozen = True
    return contents


@register_semantics("bufferization.to_buffer bufferization.to_memref", "read_only")
def eval_to_buffer(interpreter: Interpreter, op: Op, tensor: Value) -> Value:
    view = allocate_result(interpreter, op, Storage.TENSOR, tensor.shape)
    get_memory(interpreter).initialize(op, view, tensor)
    view.allocation.is_frozen = True
    return wrap_view(view, interpreter.trials)


def _is_last_tensor_use(op: Op, function: Op) -> bool:
    """Whether `op` is in the only block of `function`, and no op after it has a tensor operand."""
    ops = function.body.ops if function.regions and len(function.regions[0]) == 1 else []
    later = (
        [inner for each in ops[ops.index(op) + 1 :] for inner in each.walk()] if op in ops else [op]
    )
    return not any(type_.kind == "tensor" for each in later for type_ in each.sig.ins)


@register_semantics("bufferization.materialize_in_destination", "restrict writable")
def eval_materialize_in_destination(
    interpreter: Interpreter, op: Op, source: Value, destination: Value
) -> list[Value]:
    if op.results:
        require_shape(op, source.shape, destination.shape)
        return [source]
    memory = get_memory(interpreter)
    view = memory.get_view(op, destination)
    require_shape(op, source.shape, view.sizes)
    if interpreter.depth == 1 and any(
        _is_last_tensor_use(op, function) for function in interpreter.symbols.values()
    ):
        view.allocation.is_frozen = False  # no tensor that shares the buffer is read again
    memory.store_all(op, view, source)
    return []


@register_semantics("bufferization.clone")
def eval_clone(interpreter: Interpreter, op: Op, source: Value) -> Value:
    """A clone may be its source, so the effect of a later write to either is unspecified."""
    original = get_memory(interpreter).get_view(op, source)
    require_shape(op, original.sizes, parse_memref_type(op.sig.out).shape or original.sizes)
    clone = allocate_result(interpreter, op, Storage.HEAP, original.sizes)
    copy_buffer(interpreter, op, original, clone)
    original.allocation.is_cloned = clone.allocation.is_cloned = True
    return wrap_view(clone, interpreter.trials)


@register_semantics("bufferization.dealloc")
def eval_dealloc(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    """Free each allocation for which a condition holds, once, unless it is retained. A result says
    whether the retained memref has taken over the ownership."""
    memory, (memrefs, conditions, retained) = (
        get_memory(interpreter),
        split_segments(op.sig, operands),
    )
    owned, never = dict[Allocation, Array](), np.zeros(interpreter.trials, bool)
    for memref, condition in zip(memrefs, conditions, strict=True):
        interpreter.record_control_dependence(condition, op)
        allocation = memory.get_view(op, memref).allocation
        owned[allocation] = owned.get(allocation, never) | (condition.data != 0)
    kept = [memory.get_view(op, memref).allocation for memref in retained]
    interpreter.update_count += 1
    for allocation, trials in owned.items():
        if allocation not in kept and trials.any():
            memory.free(op, allocation, trials)
    return [Value(from_bool(owned.get(allocation, never))) for allocation in kept]
