"""Structured `linalg` ops on buffers, and bodies that have to run one iteration at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, wraps
from itertools import product
from math import prod

import numpy as np

from ..dialects.linalg import Structure
from ..errors import Unsupported
from ..interpreter.buffers import Storage, View, compute_row_major_strides
from ..interpreter.core import Interpreter
from ..interpreter.memory import get_memory
from ..interpreter.races import detect_races
from ..ir.affine import evaluate_expr
from ..ir.memref_types import is_memref, parse_memref_type
from ..ir.op_info import Effects
from ..ir.ops import Block, Op, Signature
from ..values.value import POISON, Value


@lru_cache(maxsize=1024)
def convert_to_tensor_signature(sig: Signature, input_count: int) -> Signature:
    """The signature of the same op on tensors."""
    if any(is_memref(t) and parse_memref_type(t).element.shape for t in sig.ins):
        raise Unsupported(f"{sig.name} on a memref of vectors")
    ins = [parse_memref_type(t).contents if is_memref(t) else t for t in sig.ins]
    return sig.replace_types(ins, ins[input_count:])


def count_inputs(op: Op) -> int:
    """The number of `ins` operands of a structured op on buffers."""
    segments = op.sig.attrs["operandSegmentSizes"]
    return segments[0] if segments else len(op.operands) - len(op.body.ops[-1].operands)


@lru_cache(maxsize=256)
def needs_scalar_evaluation(body: Block) -> bool:
    """Whether `body` computes vectors or tensors, or accesses memory."""
    return any(
        not all(type_.is_scalar for type_ in inner.sig.outs)
        or (inner.sig.info.effects is not Effects.NONE and any(map(is_memref, inner.sig.ins)))
        for op in body.ops
        for inner in op.walk()
    )


def exclude_undefined_reads(interpreter: Interpreter, op: Op, inputs: Sequence[Value]) -> None:
    """Exclude the trials in which `op` on tensors reads one with undefined contents, through
    `inputs` or in its body. Bufferization may give that tensor the buffer that `op` writes."""
    nested = op.walk()[1:]
    local_names = {name for inner in nested for name in inner.results}
    captured = [
        interpreter.env[name]
        for inner in nested
        for name, type_ in zip(inner.operands, inner.sig.ins, strict=True)
        if type_.kind == "tensor" and name not in local_names and name in interpreter.env
    ]
    for value in (*inputs, *captured):
        interpreter.mark_unspecified(value.get_definedness() == POISON)


def get_operand_views(
    interpreter: Interpreter, op: Op, operands: Sequence[Value]
) -> list[View | Value]:
    """The view of each memref in `operands`; any other operand as it is."""
    typed = zip(operands, op.sig.ins, strict=True)
    return [
        get_memory(interpreter).get_view(op, value) if is_memref(t) else value for value, t in typed
    ]


def may_alias(operands: Sequence[View | Value], structure: Structure) -> bool:
    """Whether an output shares memory with another operand, other than element by element."""
    for position in range(structure.inputs, len(operands)):
        output = operands[position]
        for other_position, other in enumerate(operands[:position]):
            if (
                isinstance(other, View)
                and isinstance(output, View)
                and other.allocation is output.allocation
            ):
                is_in_place = (
                    other == output and structure.maps[position] == structure.maps[other_position]
                )
                if (
                    not is_in_place
                    or structure.reductions
                    or structure.outputs is None
                    or other_position >= structure.inputs
                ):
                    return True
    return False


def evaluate_on_contents(
    interpreter: Interpreter,
    op: Op,
    operands: Sequence[View | Value],
    input_count: int,
    compute: Callable[[Sequence[Value]], Sequence[Value]],
) -> list[Value]:
    """Load `operands`, apply `compute`, and store its results to the outputs."""
    memory = get_memory(interpreter)
    values = [memory.load_all(op, each) if isinstance(each, View) else each for each in operands]
    for output, result in zip(operands[input_count:], compute(values), strict=True):
        assert isinstance(output, View)
        memory.store_all(op, output, result)
    return []


def _copy_to_buffer(interpreter: Interpreter, op: Op, value: Value, position: int) -> View:
    memory, element = get_memory(interpreter), op.sig.ins[position].element
    allocation = memory.allocate(
        Storage.TENSOR, f"operand {position} of {op.name}", element, prod(value.shape), op
    )
    view = View(allocation, element, value.shape, compute_row_major_strides(value.shape))
    memory.initialize(op, view, value)
    return view


def evaluate_each_iteration(
    interpreter: Interpreter,
    op: Op,
    operands: Sequence[View | Value],
    structure: Structure,
    sizes: Sequence[int],
) -> list[Value]:
    """Run the body of `op` on scalars. Its parallel iterations must not race."""
    memory, body = get_memory(interpreter), op.body
    views = [
        each if isinstance(each, View) else _copy_to_buffer(interpreter, op, each, position)
        for position, each in enumerate(operands)
    ]
    used = {name for each in body.ops for inner in each.walk() for name in inner.operands}
    parallel = [loop for loop in range(structure.loops) if loop not in structure.reductions]
    if len(structure.reductions) > 1 or structure.outputs is None:
        interpreter.mark_unspecified(
            np.ones(1, bool)
        )  # the result may depend on an unspecified order
    outer_indices, reordered = interpreter.indices, interpreter.reordered
    interpreter.reordered = reordered or bool(structure.reductions)
    points = interpreter.iterate_within_budget(
        product(*[range(sizes[d]) for d in parallel]), prod(sizes[d] for d in parallel)
    )
    for parallel_indices in detect_races(interpreter, op, points):
        for reduction_indices in product(*[range(sizes[d]) for d in structure.reductions]):
            by_loop = dict(
                zip(
                    (*parallel, *structure.reductions),
                    (*parallel_indices, *reduction_indices),
                    strict=True,
                )
            )
            indices = [by_loop[loop] for loop in range(structure.loops)]
            accesses = [
                (
                    view,
                    *memory.check_bounds(
                        op, view, [evaluate_expr(e, indices) for e in indexing.results]
                    ),
                )
                for view, indexing in zip(views, structure.maps, strict=True)
            ]
            arguments = [
                memory.load(op, *access) if name in used else None
                for name, access in zip(body.names, accesses, strict=False)
            ]
            interpreter.indices = [interpreter.number(index).data for index in indices]
            yielded = interpreter.run(body, arguments)
            for (view, address, mask), value in zip(
                accesses[structure.inputs :], yielded, strict=True
            ):
                memory.store(op, view, address, value, mask)
    interpreter.indices, interpreter.reordered = outer_indices, reordered
    return [memory.load_all(op, view) for view in views[structure.inputs :] if op.results]


def accepts_buffers(handler: Callable[..., Value]) -> Callable[..., Value | list[Value]]:
    """Extend `handler`, whose op computes its second operand from the others, to buffers."""

    @wraps(handler)
    def evaluate_op(interpreter: Interpreter, op: Op, *operands: Value) -> Value | list[Value]:
        if op.results:
            return handler(interpreter, op, *operands)
        memory, views = get_memory(interpreter), get_operand_views(interpreter, op, operands)
        source, destination = views[:2]
        if not isinstance(source, View) or not isinstance(destination, View):
            raise Unsupported(f"{op.name} on a tensor and a memref")
        interpreter.mark_unspecified(np.full(1, source.allocation is destination.allocation))
        sig = convert_to_tensor_signature(op.sig, 1)
        contents = memory.load_all(op, source), memory.load_all(op, destination)
        tensor_op = replace(op, sig=sig.replace_types(sig.ins, sig.outs[:1]))
        memory.store_all(op, destination, handler(interpreter, tensor_op, *contents, *operands[2:]))
        return []

    return evaluate_op
