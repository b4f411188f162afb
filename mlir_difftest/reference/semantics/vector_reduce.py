"""The `vector` ops that combine lanes, and `vector.mask`, which mostly applies to them."""

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import Interpreter, register_semantics, require_shape
from ..interpreter.indexing import align_to_loops, reorder_from_loops
from ..ir.ops import Op
from ..ir.types import Type
from ..reasons import Reason
from ..values.integers import wrap
from ..values.reductions import accumulate, combine, contract, get_neutral_element, multiply, reduce
from ..values.value import (
    ANY_ZERO,
    UNSPECIFIED,
    Value,
    merge_values,
    reduce_to_trials,
    select_lanes,
)
from .arith_float import mark_unspecified
from .fastmath import parse_flags
from .math import fuse_multiply_add
from .vector_transfer import permute_transfer_mask

_MASKABLE = {
    "vector.reduction", "vector.multi_reduction", "vector.contract", "vector.outerproduct",
    "vector.transfer_read", "vector.transfer_write", "vector.gather",
}  # fmt: skip


@register_semantics("vector.mask")
def eval_mask(
    interpreter: Interpreter, op: Op, mask: Value, passthru: Value | None = None
) -> list[Value]:
    inner = op.body.ops[:-1]
    if inner and inner[0].name not in _MASKABLE:
        raise Unsupported(f"vector.mask around {inner[0].name}")
    interpreter.mask = mask
    results = interpreter.run(op.body, ())
    interpreter.mask = None
    if passthru is None:
        return results
    if inner and inner[0].name == "vector.transfer_read":
        mask = permute_transfer_mask(inner[0], mask)
    elif op.sig.ins[0].shape != op.sig.out.shape or (inner and "reduction" in inner[0].name):
        # No lane of the mask corresponds to a lane of the result.
        return [mark_unspecified(results[0], reduce_to_trials(mask.data == 0))]
    return [select_lanes(mask, results[0], passthru)]


def _reject_fastmath(op: Op) -> None:
    if (op.sig.attrs["fastmath"] or "none") != "none":
        raise Unsupported(f"attribute fastmath of {op.name}", Reason.UNKNOWN_ATTRIBUTE)


def _neutralize_masked_terms(
    interpreter: Interpreter, terms: Value, kind: str, element: Type
) -> Value:
    """The terms with the masked-off ones made neutral."""
    if interpreter.mask is None:
        return terms
    return select_lanes(
        interpreter.mask,
        terms,
        Value(np.array([get_neutral_element(kind, element)], terms.data.dtype)),
    )


@register_semantics("vector.reduction", "kind fastmath")
def eval_reduction(
    interpreter: Interpreter, op: Op, source: Value, start: Value | None = None
) -> Value:
    kind, element = op.sig.attrs["kind"], op.sig.out
    terms = _neutralize_masked_terms(interpreter, source, kind, element).reshape([-1])
    if start is not None:
        terms = merge_values(
            lambda lanes, accumulator: np.concatenate((lanes, accumulator[None])), terms, start
        )
    result = reduce(kind, terms, (0,), element)
    if element.is_float and (flags := parse_flags(op.sig.attrs["fastmath"])):
        for flag, is_excluded in (("nnan", np.isnan), ("ninf", np.isinf)):
            for value in (source, terms, result) if flag in flags else ():
                result = mark_unspecified(result, reduce_to_trials(is_excluded(value.data)))
        if "nsz" in flags:
            result = result.mark(result.data == 0, ANY_ZERO)
    return result


@register_semantics("vector.multi_reduction", "kind reduction_dims fastmath")
def eval_multi_reduction(interpreter: Interpreter, op: Op, source: Value, start: Value) -> Value:
    kind, element = op.sig.attrs["kind"], op.sig.out.element
    _reject_fastmath(op)
    axes = tuple(sorted(set(op.sig.attrs["reduction_dims"])))
    if not all(0 <= axis < len(source.shape) for axis in axes):  # the verifier accepts this
        raise Unsupported(f"{op.name} over a dim that its source lacks")
    result = accumulate(
        kind, _neutralize_masked_terms(interpreter, source, kind, element), axes, start, element
    )
    # Without a dim to reduce, upstream either returns `source` or combines it with `start`.
    return result if axes else _allow_alternative(result, source)


def _promote(value: Value, source: Type, result: Type) -> Value:
    if source.is_float != result.is_float or source.width > result.width:
        raise Unsupported(f"contraction of {source.element} into {result.element}")
    return Value(wrap(value.data, result.width), value.definedness) if result.width > 64 else value


@register_semantics("vector.contract", "kind indexing_maps iterator_types fastmath")
def eval_contract(interpreter: Interpreter, op: Op, lhs: Value, rhs: Value, start: Value) -> Value:
    sig = op.sig
    _reject_fastmath(op)
    kind, element = sig.attrs["kind"] or "add", sig.out.element
    left, right, out = (indexing.projected for indexing in sig.attrs["indexing_maps"])
    count = len(sig.attrs["iterator_types"])
    if interpreter.vscale > 1:  # the verifier accepts a loop that is scalable in only some operands
        sizes = dict(zip((*left, *right), (*lhs.shape, *rhs.shape), strict=True))
        for value, loops in ((lhs, left), (start, out), (interpreter.mask, range(count))):
            if value is not None:
                require_shape(op, value.shape, tuple([sizes.get(loop, -1) for loop in loops]))
    a = align_to_loops(_promote(lhs, sig.ins[0], element), left, count)
    b = align_to_loops(_promote(rhs, sig.ins[1], element), right, count)
    axes = tuple(loop for loop in range(count) if loop not in out)
    start = align_to_loops(start, [sorted(out).index(loop) for loop in out], len(out))
    if interpreter.mask is None:
        return reorder_from_loops(contract(kind, a, b, axes, start, element), out)
    terms = _neutralize_masked_terms(interpreter, multiply(a, b, element), kind, element)
    return reorder_from_loops(accumulate(kind, terms, axes, start, element), out)


@register_semantics("vector.outerproduct", "kind")
def eval_outerproduct(
    interpreter: Interpreter, op: Op, lhs: Value, rhs: Value, start: Value | None = None
) -> Value:
    element = op.sig.out.element
    if op.sig.ins[1].shape:
        lhs = lhs[:, None]
    if start is None:
        product = combine("mul", lhs, rhs, element)
        return (
            product
            if interpreter.mask is None
            else product.mark(interpreter.mask.data == 0, UNSPECIFIED)
        )
    kind = op.sig.attrs["kind"] or "add"
    if element.is_float and kind == "add":  # documented to be fused
        lhs, rhs = lhs.broadcast(start.data.shape), rhs.broadcast(start.data.shape)
        result = fuse_multiply_add(interpreter, element, lhs, rhs, start)
    else:  # whether the product is rounded is not documented
        result = combine(kind, multiply(lhs, rhs, element), start, element)
    return result if interpreter.mask is None else select_lanes(interpreter.mask, result, start)


@register_semantics("vector.scan", "kind reduction_dim inclusive")
def eval_scan(interpreter: Interpreter, op: Op, source: Value, start: Value) -> list[Value]:
    """Only an exclusive scan is documented to use the initial value `start`.

    A lane of an inclusive scan is unspecified where including `start` would change it.
    """
    kind, axis = op.sig.attrs["kind"], op.sig.attrs["reduction_dim"]
    element, leading_slices = op.sig.out.element, (slice(None),) * axis
    steps = []
    for i in range(source.shape[axis]):
        if not op.sig.attrs["inclusive"]:
            steps.append(accumulate(kind, source[*leading_slices, :i], (axis,), start, element))
            continue
        partial_result = reduce(kind, source[*leading_slices, : i + 1], (axis,), element)
        with_start = combine(kind, partial_result, start, element)
        steps.append(_allow_alternative(partial_result, with_start))
    return [merge_values(lambda *lanes: np.stack(lanes, axis), *steps), steps[-1]]


def _allow_alternative(result: Value, alternative: Value) -> Value:
    """Mark the lanes of `result` in which the equally valid `alternative` differs."""
    a, b = result.data, alternative.data
    if a.dtype == np.float64:
        result = result.mark((a == 0) & (np.signbit(a) != np.signbit(b)), ANY_ZERO)
    return mark_unspecified(
        result, ((a != b) & ((a == a) | (b == b))) | (alternative.get_definedness() >= UNSPECIFIED)
    )
