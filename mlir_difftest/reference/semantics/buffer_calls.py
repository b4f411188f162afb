"""What a call does with the buffers that it passes and receives."""

from collections.abc import Sequence

import numpy as np

from ..dialects.memref import list_mutable_globals
from ..errors import Unsupported
from ..interpreter.buffers import Storage, View, wrap_view
from ..interpreter.core import Interpreter
from ..interpreter.memory import get_memory
from ..interpreter.relaxations import Relaxation
from ..ir.memref_types import get_logical_type, is_memref, parse_memref_type
from ..ir.ops import Op, list_reachable
from ..ir.types import Type, get_value_domain
from ..values.inputs import make_inputs
from ..values.value import Value
from .memref import INPUT_ROUNDS


def _list_views(
    interpreter: Interpreter, op: Op, values: Sequence[Value], types: Sequence[Type]
) -> dict[int, View]:
    """The view of each memref among `values`, by its index."""
    typed = enumerate(zip(values, types, strict=True))
    return {
        i: get_memory(interpreter).get_view(op, value) for i, (value, t) in typed if is_memref(t)
    }


def call_with_assumptions(
    interpreter: Interpreter, op: Op, callee: Op, arguments: Sequence[Value]
) -> list[Value]:
    """Call `callee` in a source, and exclude the trials that violate a pass's assumptions."""
    first_new = len(interpreter.memory.allocations) if interpreter.memory else 0
    if Relaxation.DISJOINT_ARGUMENTS in interpreter.relaxations:
        passed = [
            view.allocation for view in _list_views(interpreter, op, arguments, op.sig.ins).values()
        ]
        used = list_mutable_globals(
            interpreter.symbols, list_reachable(interpreter.symbols, callee)
        )
        globals_ = get_memory(interpreter).globals
        has_global = any(name in globals_ and globals_[name].allocation in passed for name in used)
        interpreter.mark_unspecified(np.full(1, has_global or len(set(passed)) < len(passed)))
    results = interpreter.call(callee, arguments)
    if Relaxation.COPIED_RESULTS in interpreter.relaxations:
        returned = [
            view.allocation for view in _list_views(interpreter, op, results, op.sig.outs).values()
        ]
        for allocation in returned:
            allocation.is_cloned |= allocation.number < first_new or returned.count(allocation) > 1
    return results


def _summarize_buffers(function: Op) -> list[list[object]]:
    """A key that is equal for functions whose parameters and results hold the same values."""
    sides = function.sig.attrs["function_type"]
    return [[get_value_domain(get_logical_type(type_)) for type_ in side] for side in sides]


def read_external_arguments(
    interpreter: Interpreter, op: Op, arguments: Sequence[Value]
) -> list[Value]:
    """The `arguments` of the external call `op`, with the contents of each buffer in its place."""
    callee = op.sig.attrs["callee"]
    if interpreter.source is not None and callee in interpreter.source.symbols:
        before, after = (
            _summarize_buffers(each.symbols[callee]) for each in (interpreter.source, interpreter)
        )
        if before != after and "memref<" in interpreter.symbols[callee].sig.texts["function_type"]:
            raise Unsupported("the type of an external function changed")
    views = _list_views(interpreter, op, arguments, op.sig.ins)
    return [
        get_memory(interpreter).load_all(op, views[index]) if index in views else argument
        for index, argument in enumerate(arguments)
    ]


def write_external_arguments(
    interpreter: Interpreter, op: Op, arguments: Sequence[Value], call_index: int
) -> None:
    """Overwrite the buffers among the `arguments` of the external call `op` with further inputs.

    A target's call writes to the same arguments as the source's call with that `call_index`, so
    not to a buffer that replaces a tensor.
    """
    if not (views := _list_views(interpreter, op, arguments, op.sig.ins)):
        return
    memory = get_memory(interpreter)
    if interpreter.source is None:
        written = [index for index, view in views.items() if not view.allocation.is_read_only]
        memory.external_writes[call_index] = written
    else:
        written = get_memory(interpreter.source).external_writes.get(call_index, [])
    for index in views.keys() & written:
        view, round_index = views[index], (call_index + index + 2) % INPUT_ROUNDS
        shape = *view.sizes, *view.vector_shape
        memory.store_all(
            op, view, *make_inputs([view.element], [shape], interpreter.trials, round_index)
        )


def allocate_external_results(
    interpreter: Interpreter, op: Op, contents: Sequence[Value]
) -> list[Value]:
    """The results of the external call `op`: a new buffer for the `contents` of each memref."""
    results = list(contents)
    for index, type_ in enumerate(op.sig.outs):
        if is_memref(type_):
            memref_type, origin = parse_memref_type(type_), f"the {type_} of {op.name}"
            memory, sizes = get_memory(interpreter), memref_type.get_sizes(contents[index].shape)
            view = memory.allocate_view(Storage.HEAP, origin, memref_type, sizes, op)
            memory.initialize(op, view, contents[index])
            results[index] = wrap_view(view, interpreter.trials)
    return results
