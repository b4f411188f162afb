"""Every structured `linalg` op, through one evaluator that runs a body on whole arrays."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import chain, product
from math import prod

import numpy as np

from ..dialects.linalg import (
    STRUCTURED_OPS,
    STRUCTURES,
    Combiner,
    Structure,
    find_combiners,
    has_flags,
)
from ..errors import Unsupported
from ..interpreter.buffers import View
from ..interpreter.core import (
    MAX_LANES,
    Interpreter,
    OutOfBounds,
    SizeMismatch,
    TooLarge,
    register_semantics,
)
from ..interpreter.indexing import align_to_loops, make_ramp, reorder_from_loops
from ..interpreter.relaxations import Relaxation
from ..ir.affine import AffineMap, evaluate_expr
from ..ir.editing import collect_uses
from ..ir.ops import Block, Op
from ..ir.types import Shape
from ..values.reductions import KIND_OF_OP, accumulate, contract
from ..values.value import Array, Value, store_lanes
from .arith_float import mark_unspecified
from .linalg_buffers import (
    convert_to_tensor_signature,
    count_inputs,
    evaluate_each_iteration,
    evaluate_on_contents,
    exclude_undefined_reads,
    get_operand_views,
    may_alias,
    needs_scalar_evaluation,
)

# The lanes that one pass over a body may have, and the lanes that all passes of an op may have.
_PASS_LANES = 2**24
_TOTAL_LANES = 2**30
_TOTAL_PRODUCTS = 2**35


def infer_loop_sizes(op: Op, maps: Sequence[AffineMap], shapes: Sequence[Shape]) -> list[int]:
    sizes: list[int] = [-1] * maps[0].dims
    for indexing, shape in zip(maps, shapes):  # noqa: B905 (`strict` is slow)
        for loop, size in zip(indexing.positions, shape):  # noqa: B905
            if loop is not None and sizes[loop] != size:
                if sizes[loop] != -1:
                    raise SizeMismatch(op, sizes[loop], size)
                sizes[loop] = size
    if -1 in sizes:
        raise Unsupported(f"{op.name} with a loop that no operand gives a size")
    return sizes


@lru_cache(maxsize=1024)
def _make_ramps(*sizes: int) -> list[Array]:
    return [make_ramp(size, axis, len(sizes)) for axis, size in enumerate(sizes)]


def _build_index(
    op: Op, indexing: AffineMap, value: Value, loops: Sequence[Array]
) -> tuple[Array, ...]:
    """The value's lanes at each point of the loops, as a NumPy index."""
    flat = [loop[..., 0] for loop in loops]
    origin = np.zeros((1,) * len(loops), np.int64)
    index = tuple([evaluate_expr(expr, flat) + origin for expr in indexing.results])
    for positions, size in zip(index, value.shape, strict=True):
        if positions.min() < 0 or positions.max() >= size:
            raise OutOfBounds(op)
    return index


def _read_operand(op: Op, indexing: AffineMap, value: Value, loops: Sequence[Array]) -> Value:
    if indexing.projected is not None:
        return align_to_loops(value, indexing.projected, len(loops))
    return value[_build_index(op, indexing, value, loops)]


@contextmanager
def bind_loop_indices(
    interpreter: Interpreter, body: Block, loops: Sequence[Array]
) -> Iterator[None]:
    """Evaluate a body whose scalars stand for all points of some loops at once."""
    if interpreter.indices is not None or not all(
        t.is_scalar for op in body.ops for t in op.sig.outs
    ):
        raise Unsupported("a vector, a tensor or a structured op inside the body of another op")
    interpreter.indices, printed = loops, len(interpreter.printed)
    try:
        yield
    finally:
        interpreter.indices = None
    if len(interpreter.printed) != printed:
        raise Unsupported("printing inside the body of a structured op")


@register_semantics(
    " ".join(STRUCTURED_OPS),
    "indexing_maps iterator_types linalg.memoized_indexing_maps cast kind fun strides dilations"
    " dimensions permutation doc library_call",
)
def eval_structured(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    if not op.results:
        return _evaluate_on_buffers(interpreter, op, operands)
    structure = STRUCTURES[op.sig]
    if interpreter.relaxations and Relaxation.INDEPENDENT_ITERATIONS in interpreter.relaxations:
        exclude_undefined_reads(interpreter, op, operands[: structure.inputs])
    if needs_scalar_evaluation(op.body):
        sizes = infer_loop_sizes(op, structure.maps, [value.data.shape for value in operands])
        return evaluate_each_iteration(interpreter, op, operands, structure, sizes)
    return _evaluate_on_tensors(interpreter, op, structure, operands)


def _evaluate_on_buffers(
    interpreter: Interpreter, op: Op, operands: Sequence[Value]
) -> list[Value]:
    tensor_op = Op(
        convert_to_tensor_signature(op.sig, count_inputs(op)), (), op.operands, op.regions
    )
    structure, views = STRUCTURES[tensor_op.sig], get_operand_views(interpreter, op, operands)
    shapes = [each.sizes if isinstance(each, View) else each.shape for each in views]
    sizes = infer_loop_sizes(op, structure.maps, shapes)
    if 0 in sizes:
        return []
    if needs_scalar_evaluation(op.body) or may_alias(views, structure):
        return evaluate_each_iteration(interpreter, op, views, structure, sizes)
    compute = partial(_evaluate_on_tensors, interpreter, tensor_op, structure)
    return evaluate_on_contents(interpreter, op, views, structure.inputs, compute)


def _evaluate_on_tensors(
    interpreter: Interpreter, op: Op, structure: Structure, operands: Sequence[Value]
) -> list[Value]:
    body = op.body
    sizes = infer_loop_sizes(op, structure.maps, [value.data.shape for value in operands])
    inits = operands[structure.inputs :]
    if 0 in sizes:
        return list(inits)
    loops, lanes, outputs = _make_ramps(*sizes), prod(sizes) * interpreter.trials, structure.outputs
    if outputs is None:
        return _evaluate_sequentially(interpreter, op, structure, operands, loops, order_free=False)
    folds = find_combiners(body, len(inits)) if structure.reductions else None
    is_vectorizable = folds is not None and all(
        f.kind != "sub" and not has_flags(f.op) for f in folds
    )
    if folds and is_vectorizable and lanes > _PASS_LANES:
        is_vectorizable = lanes <= _TOTAL_PRODUCTS and _has_separable_sums(
            body, folds, structure.maps, sizes, interpreter.trials
        )
    if not (is_vectorizable or (not structure.reductions and lanes <= 2 * _PASS_LANES)):
        # Whether a partial result overflows depends on the order.
        wraps = all(f.op.sig.attrs["overflowFlags"] in (None, "none") for f in folds or ())
        return _evaluate_sequentially(
            interpreter, op, structure, operands, loops, order_free=bool(folds) and wraps
        )

    arguments = [
        _read_operand(op, i, value, loops)
        for i, value in zip(structure.maps, operands, strict=True)
    ]
    with bind_loop_indices(interpreter, body, loops):
        if folds is None:
            yielded = interpreter.run(body, arguments[: len(body.names)])
            results = [value.broadcast((*sizes, interpreter.trials)) for value in yielded]
        else:
            results = _evaluate_reduction(
                interpreter, body, folds, arguments, structure.reductions, sizes, op
            )
    return [reorder_from_loops(result, dims) for result, dims in zip(results, outputs, strict=True)]


def _match_product(body: Block, fold: Combiner) -> list[Op]:
    """The ops of a term that is a product: the multiplication, then any negation of its result.

    The list is empty for any other term.
    """
    producer, negation = fold.producer, []
    if producer and producer.name == "arith.negf" and not has_flags(producer):
        (name,), negation = producer.operands, [producer]
        is_only_use = sum(list(collect_uses(op)).count(name) for op in body.ops) == 1
        producer = next((op for op in body.ops if is_only_use and name in op.results), None)
    if fold.kind != "add" or not producer or KIND_OF_OP.get(producer.name) != "mul":
        return []
    return [] if has_flags(producer) else [producer, *negation]


def _has_separable_sums(
    body: Block,
    folds: Sequence[Combiner],
    maps: Sequence[AffineMap],
    sizes: Sequence[int],
    trials: int,
) -> bool:
    """Whether no array has to span all loops: the body adds terms, or products of factors, that
    span fewer."""
    products = [_match_product(body, fold) for fold in folds]
    last = {*chain(*products), *(fold.op for fold in folds)}
    spans = {name: indexing.used for name, indexing in zip(body.names, maps, strict=False)}
    for op in body.ops[:-1]:
        own = [op.sig.attrs["dim"]] if op.name == "linalg.index" else ()
        span = frozenset(own).union(*[spans.get(name, ()) for name in op.operands])
        spans.update(dict.fromkeys(op.results, span))
        if op not in last and (op.regions or prod(sizes[d] for d in span) * trials > MAX_LANES):
            return False
    return all(fold.kind == "add" for fold in folds)


def _evaluate_reduction(
    interpreter: Interpreter,
    body: Block,
    folds: Sequence[Combiner],
    arguments: Sequence[Value],
    axes: tuple[int, ...],
    sizes: Sequence[int],
    op: Op,
) -> list[Value]:
    products = [_match_product(body, fold) for fold in folds]
    interpreter.env.update(zip(body.names, arguments, strict=True))
    last = {*chain(*products), *(fold.op for fold in folds)}
    interpreter.evaluate([inner for inner in body.ops[:-1] if inner not in last])
    kept = [size for loop, size in enumerate(sizes) if loop not in axes]
    results = []
    for fold, factors, start, type_ in zip(
        folds, products, arguments[-len(folds) :], op.sig.outs, strict=True
    ):
        start = start.reshape(kept)
        if factors:
            a, b = (interpreter.env[name] for name in factors[0].operands)
            if len(factors) > 1:
                a = Value(-a.data, a.definedness)
        elif prod(sizes) * interpreter.trials > _PASS_LANES:  # a sum, which must not be expanded
            a = interpreter.env[fold.term]
            b = Value(np.ones(1, a.data.dtype))
        else:
            terms = interpreter.env[fold.term].broadcast((*sizes, interpreter.trials))
            results.append(accumulate(fold.kind, terms, axes, start, type_.element))
            continue
        a, b = (_expand_reduced_axes(factor, sizes, axes) for factor in (a, b))
        results.append(contract("add", a, b, axes, start, type_.element))
    return results


def _expand_reduced_axes(value: Value, sizes: Sequence[int], axes: Sequence[int]) -> Value:
    """The value with an axis for every loop, of full size for the reduced ones."""
    shape = (1,) * (len(sizes) + 1 - value.data.ndim) + value.data.shape
    return value.broadcast(tuple([sizes[i] if i in axes else size for i, size in enumerate(shape)]))


def _evaluate_sequentially(
    interpreter: Interpreter,
    op: Op,
    structure: Structure,
    operands: Sequence[Value],
    loops: Sequence[Array],
    order_free: bool,
) -> list[Value]:
    """Step through the loops along which results are written more than once.

    A single reduction loop runs in order. Other loops have no defined order, so the results are
    unspecified unless they are independent of it, which `order_free` asserts for reductions.
    """
    maps, body = structure.maps, op.body
    written = maps[structure.inputs :]
    stepped = [
        d
        for d, loop in enumerate(loops)
        if loop.size > 1 and not all(d in w.positions for w in written)
    ]
    steps = prod(loops[d].size for d in stepped)
    lanes = prod(loop.size for loop in loops) * interpreter.trials
    if (
        lanes > _TOTAL_LANES
        or lanes > steps * _PASS_LANES
        or steps * len(body.ops) > interpreter.steps
    ):
        raise TooLarge(f"{op.name} has too many iterations")
    results = list(operands[structure.inputs :])
    unwritten = [np.ones((*init.shape, 1), bool) for init in results]
    reordered, interpreter.reordered = (
        interpreter.reordered,
        interpreter.reordered or bool(structure.reductions),
    )
    for iteration in product(*[range(loops[d].size) for d in stepped]):
        indices_at_step = list(loops)
        for d, position in zip(stepped, iteration, strict=True):
            indices_at_step[d] = np.full((1,) * (len(loops) + 1), position)
        values = [*operands[: structure.inputs], *results]
        indices = [
            _build_index(op, indexing, value, indices_at_step)
            for indexing, value in zip(maps, values, strict=True)
        ]
        with bind_loop_indices(interpreter, body, indices_at_step):
            yielded = interpreter.run(
                body, [v[i] for v, i in zip(values, indices, strict=True)][: len(body.names)]
            )
        for n, (index, value) in enumerate(zip(indices[structure.inputs :], yielded, strict=True)):
            results[n] = store_lanes(results[n], index, value if index else value.reshape(()))
            unwritten[n][index] = False
    interpreter.reordered = reordered
    for unwritten_lanes in unwritten:  # upstream assumes that every lane of an init is written
        interpreter.mark_unspecified(unwritten_lanes)
    racing = [
        d for d in stepped if d not in structure.reductions and not _is_injective(written, loops)
    ]
    if racing and Relaxation.INDEPENDENT_ITERATIONS in interpreter.relaxations:
        interpreter.mark_unspecified(np.ones(1, bool))
    unordered = racing or (
        len([d for d in stepped if d in structure.reductions]) > 1 and not order_free
    )
    return (
        [mark_unspecified(result, np.ones(1, bool)) for result in results] if unordered else results
    )


def _is_injective(maps: Sequence[AffineMap], loops: Sequence[Array]) -> bool:
    """Whether each map sends different points to different lanes."""
    shape = np.broadcast_shapes(*[loop.shape for loop in loops])
    for indexing in maps:
        columns = [
            np.broadcast_to(evaluate_expr(e, loops), shape).ravel().tolist()
            for e in indexing.results
        ]
        if len(set(zip(*columns, strict=True))) != prod(shape):
            return False
    return True


@register_semantics("linalg.index", "dim")
def eval_index(interpreter: Interpreter, op: Op) -> Value:
    if interpreter.indices is None:
        raise Unsupported("linalg.index outside a structured op")
    return Value(interpreter.indices[op.sig.attrs["dim"]])
