"""The `affine` ops that access memory, and `affine.parallel`."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, pairwise

import numpy as np

from ..dialects.affine_maps import get_ranges
from ..dialects.atomic_kinds import get_atomic_kind
from ..errors import Unsupported
from ..interpreter.buffers import Address
from ..interpreter.core import Interpreter, register_semantics
from ..interpreter.loop_nests import LoopRange, run_on_arrays
from ..interpreter.memory import get_memory
from ..ir.affine import AffineMap
from ..ir.ops import Op
from ..ir.types import Type
from ..values.element_kinds import get_dtype
from ..values.reductions import get_neutral_element
from ..values.value import ANY_ZERO, Array, Value
from .affine import evaluate_indices, evaluate_uniform_map
from .memref import combine_unordered, transfer_by_dma
from .scf import iterate_parallel_indices
from .vector_memory import load_vector, store_vector


def _evaluate_access(
    interpreter: Interpreter, op: Op, operands: Sequence[Value]
) -> Sequence[Address]:
    return evaluate_indices(interpreter, op, op.sig.attrs["map"], operands)


@register_semantics("affine.load", "map alignment")
def eval_load(interpreter: Interpreter, op: Op, memref: Value, *operands: Value) -> Value:
    memory = get_memory(interpreter)
    view = memory.get_view(op, memref)
    return memory.load(
        op, view, *memory.check_bounds(op, view, _evaluate_access(interpreter, op, operands))
    )


@register_semantics("affine.store", "map alignment")
def eval_store(
    interpreter: Interpreter, op: Op, value: Value, memref: Value, *operands: Value
) -> list[Value]:
    memory = get_memory(interpreter)
    view = memory.get_view(op, memref)
    address, mask = memory.check_bounds(op, view, _evaluate_access(interpreter, op, operands))
    memory.store(op, view, address, value, mask)
    return []


@register_semantics("affine.vector_load", "map alignment")
def eval_vector_load(interpreter: Interpreter, op: Op, memref: Value, *operands: Value) -> Value:
    return load_vector(interpreter, op, memref, _evaluate_access(interpreter, op, operands))


@register_semantics("affine.vector_store", "map alignment")
def eval_vector_store(
    interpreter: Interpreter, op: Op, value: Value, memref: Value, *operands: Value
) -> list[Value]:
    store_vector(interpreter, op, memref, _evaluate_access(interpreter, op, operands), value)
    return []


@register_semantics("affine.dma_start", "src_map dst_map tag_map")
def eval_dma_start(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    endpoints, position = [], 0
    for name in ("src_map", "dst_map", "tag_map"):
        indexing: AffineMap = op.sig.attrs[name]
        end = position + 1 + indexing.dims + indexing.symbols
        indices = evaluate_uniform_map(interpreter, op, indexing, operands[position + 1 : end])
        endpoints.append(
            (op.sig.ins[position], operands[position], [*map(interpreter.number, indices)])
        )
        position = end
    transfer_by_dma(interpreter, op, endpoints[:2], operands[position:])
    return []


def _group_bounds[T](op: Op, is_upper: bool, bounds: Sequence[T]) -> list[Sequence[T]]:
    """Split the results of a bounds map of `op` by induction variable."""
    sizes = [len(each[1] if is_upper else each[0]) for each in get_ranges(op)]
    return [bounds[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]


def _make_identity(interpreter: Interpreter, kind: str, type_: Type) -> Value:
    """The result of an empty reduction. Upstream takes either zero as the identity of a float sum."""
    data: Array = np.full(interpreter.trials, get_neutral_element(kind, type_), get_dtype(type_))
    return Value(data).mark((data == 0) & type_.is_float, ANY_ZERO)


@register_semantics(
    "affine.parallel",
    "lowerBoundsMap lowerBoundsGroups upperBoundsMap upperBoundsGroups steps reductions",
)
def eval_parallel(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    attrs = op.sig.attrs
    split = attrs["lowerBoundsMap"].dims + attrs["lowerBoundsMap"].symbols
    sides = ("lower", operands[:split]), ("upper", operands[split:])

    def evaluate_bounds[T](evaluate_map: Callable[..., Sequence[T]]) -> list[list[Sequence[T]]]:
        return [
            _group_bounds(
                op,
                side == "upper",
                evaluate_map(interpreter, op, attrs[f"{side}BoundsMap"], values),
            )
            for side, values in sides
        ]

    def evaluate_ranges() -> list[LoopRange]:
        lows, highs = evaluate_bounds(evaluate_indices)
        return [*map(LoopRange.intersect, lows, highs, attrs["steps"], strict=True)]

    if not op.results and run_on_arrays(interpreter, op, evaluate_ranges):
        return []
    lows, highs = evaluate_bounds(evaluate_uniform_map)
    kinds = [get_atomic_kind(number) for number in attrs["reductions"]]
    if "assign" in kinds or not all(type_.is_scalar for type_ in op.sig.outs):
        raise Unsupported(f"{op.name} with an `assign` or vector reduction")
    totals = [*map(partial(_make_identity, interpreter), kinds, op.sig.outs, strict=True)]
    for indices in iterate_parallel_indices(
        interpreter, op, [*map(max, lows)], [*map(min, highs)], attrs["steps"]
    ):
        terms = interpreter.run(op.body, [*map(interpreter.number, indices)])
        totals = [*map(combine_unordered, kinds, totals, terms, op.sig.outs, strict=True)]
    return totals
