"""Index computations: the value ops of `affine`, and the `index` dialect."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache, reduce
from typing import Any

import numpy as np

from ..errors import Unsupported
from ..interpreter.buffers import Address
from ..interpreter.core import Interpreter, UndefinedBehavior, bind_handler, register_semantics
from ..interpreter.loop_nests import LoopRange, run_sequential_loop
from ..interpreter.memory import convert_index
from ..interpreter.races import ASSUMED_PARALLEL, detect_races
from ..ir.affine import AffineMap, Expr, evaluate_expr, iter_subexpressions, make_dim_expr
from ..ir.attributes import DECODED, OPERAND
from ..ir.ops import Op, make_signature, split_segments
from ..ir.scanning import Memo
from ..values.integers import to_unsigned, wrap
from ..values.value import UNSPECIFIED, Array, UniformValue, Value, derive_value, fill_array
from .arith_int import PREDICATES
from .scf import run_branches

# Passes compose and reassociate affine expressions as if over the integers, and upstream lets
# them assume that nothing overflows. So a result is specified only well away from overflow.
_MAX_OPERAND_BITS, _MAX_MAGNITUDE, _MAX_CONSTANT = 40, 2**52, 2**48
_PRODUCT: Expr = ("*", make_dim_expr(0), make_dim_expr(1))
_RELATION = re.compile(r" (>=|==) 0")


def _bound_magnitude(expr: Expr, operand_limit: int) -> int:
    """A bound on the intermediate values of `expr`, also after its divisions are multiplied out."""
    if isinstance(expr, int):
        return max(1, abs(expr))
    if len(expr) == 2:
        return operand_limit
    left, right = (_bound_magnitude(side, operand_limit) for side in expr[1:])
    return left + right if expr[0] == "+" else left * right


@lru_cache(maxsize=4096)
def _compute_safe_range(exprs: tuple[Expr, ...]) -> tuple[Array, Array]:
    """The largest operand for which `exprs` are far from overflow, and twice that."""
    limit = 2**_MAX_OPERAND_BITS
    while limit > 16 and any(_bound_magnitude(expr, limit) > _MAX_MAGNITUDE for expr in exprs):
        limit //= 2
    return np.array(limit), np.array(2 * limit, np.uint64)


def _is_near_overflow(operands: Sequence[Value], results: tuple[Expr, ...] = (_PRODUCT,)) -> Array:
    limit, span = _compute_safe_range(results)
    out_of_range = [to_unsigned(value.data + limit, 64) > span for value in operands]
    return reduce(np.logical_or, out_of_range) if out_of_range else np.zeros(1, bool)


def _require_safe_operands(
    interpreter: Interpreter, operands: Sequence[Value], *results: Expr
) -> None:
    """Exclude the trials with `operands` that are poison or overflow `results`: a lowering
    would divide by an arbitrary number."""
    for value in operands:
        interpreter.mark_unspecified(
            _is_near_overflow([value], results) | (value.get_definedness() >= UNSPECIFIED)
        )


@lru_cache(maxsize=4096)
def _list_variable_divisors(expr: Expr) -> list[Expr]:
    """The divisors in `expr` that are not positive constants, the innermost first."""
    terms = list(iter_subexpressions(expr))
    if any(isinstance(term, int) and abs(term) > _MAX_CONSTANT for term in terms):
        raise Unsupported("an affine expression with a constant near overflow")
    divisions = [
        p for p in terms if isinstance(p, tuple) and p[0] in ("floordiv", "ceildiv", "mod")
    ]
    return [p[2] for p in divisions[::-1] if not isinstance(p[2], int) or p[2] <= 0]


def _make_division_error(op: Op) -> UndefinedBehavior:
    return UndefinedBehavior(f"{op.name} divides by zero", op_name=op.name)


def _check_divisors(
    interpreter: Interpreter,
    op: Op,
    expr: Expr,
    dims: Sequence[Address],
    symbols: Sequence[Address],
) -> None:
    for divisor in _list_variable_divisors(expr):
        if (number := evaluate_expr(divisor, dims, symbols)).__class__ is int and number == 0:
            raise _make_division_error(op)
        numbers = number + np.zeros(1)
        interpreter.mark_unspecified(
            numbers < 0
        )  # the documentation only says that divisors are expected positive
        interpreter.record_undefined_behavior(numbers == 0, _make_division_error(op))


def _evaluate_expression(
    interpreter: Interpreter, op: Op, expr: Expr, operands: Sequence[Value]
) -> Array:
    data = [value.data for value in operands]
    dims, symbols = data[: op.sig.attrs["map"].dims], data[op.sig.attrs["map"].dims :]
    if _list_variable_divisors(expr):
        _require_safe_operands(interpreter, operands, expr)
        _check_divisors(interpreter, op, expr, dims, symbols)
    return evaluate_expr(expr, dims, symbols) + interpreter.number(0).data


@register_semantics("affine.apply affine.min affine.max", "map")
def eval_affine_map(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    indexing = op.sig.attrs["map"]
    exprs, numbers = indexing.results, [v.scalar for v in operands if isinstance(v, UniformValue)]
    if len(numbers) == len(operands) and not isinstance(
        scalars := _MAP_RESULTS[indexing, *numbers], _Hazard
    ):
        return interpreter.number((min if op.sig.name == "affine.min" else max)(scalars))
    results = [_evaluate_expression(interpreter, op, expr, operands) for expr in exprs]
    data = reduce(np.minimum if op.sig.name == "affine.min" else np.maximum, results)
    if interpreter.indices is not None:  # an unused operand may span more iterations
        data = fill_array(np.broadcast(data, *[each.data for each in operands]).shape, data)
    return derive_value(data, *operands).mark(_is_near_overflow(operands, exprs), UNSPECIFIED)


def evaluate_uniform_map(
    interpreter: Interpreter, op: Op, indexing: AffineMap, operands: Sequence[Value]
) -> Sequence[int]:
    """The results of `indexing` for `operands` that all trials share, as control flow requires."""
    return _evaluate_on_numbers(
        interpreter, op, indexing, [interpreter.get_uniform_scalar(value, op) for value in operands]
    )


def evaluate_indices(
    interpreter: Interpreter, op: Op, indexing: AffineMap, operands: Sequence[Value]
) -> Sequence[Address]:
    """The results of `indexing` for `operands`, which `op` uses to address memory or as bounds."""
    inputs = [convert_index(interpreter, op, value) for value in operands]
    if indexing.projected is not None:
        return [inputs[position] for position in indexing.projected]
    if np.ndarray not in map(type, inputs):
        return _evaluate_on_numbers(interpreter, op, indexing, inputs)
    interpreter.mark_unspecified(_is_near_overflow(operands, indexing.results))
    dims, symbols = inputs[: indexing.dims], inputs[indexing.dims :]
    for expr in indexing.results:
        _check_divisors(interpreter, op, expr, dims, symbols)
    return [evaluate_expr(expr, dims, symbols) for expr in indexing.results]


class _Hazard(Enum):
    """Why a map has no results for some operands."""

    OVERFLOW = "an operand near overflow"
    NEGATIVE_DIVISOR = "a negative divisor"
    ZERO_DIVISOR = "a zero divisor"


def _apply_to_numbers(key: tuple[Any, ...]) -> Sequence[int] | _Hazard:
    indexing, *numbers = key
    if numbers and max(map(abs, numbers)) > _compute_safe_range(indexing.results)[0].item():
        return _Hazard.OVERFLOW
    dims, symbols = numbers[: indexing.dims], numbers[indexing.dims :]
    for expr in indexing.results:
        for divisor in _list_variable_divisors(expr):
            if (number := evaluate_expr(divisor, dims, symbols)) <= 0:
                return _Hazard.NEGATIVE_DIVISOR if number else _Hazard.ZERO_DIVISOR
    return [evaluate_expr(expr, dims, symbols) for expr in indexing.results]


# By a map and its operands. Loops, and the two sides of a comparison, repeat the same ones.
_MAP_RESULTS = Memo(_apply_to_numbers)


def _evaluate_on_numbers(
    interpreter: Interpreter, op: Op, indexing: AffineMap, numbers: Sequence[Address]
) -> Sequence[int]:
    results = _MAP_RESULTS[indexing, *numbers]
    if not isinstance(results, _Hazard):
        return results
    if results is _Hazard.ZERO_DIVISOR:
        raise _make_division_error(op)
    raise interpreter.abandon_trials(f"{op.name} with {results.value}")


@register_semantics("affine.for", f"lowerBoundMap upperBoundMap step {ASSUMED_PARALLEL}")
def eval_for(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    *limits, carried = split_segments(op.sig, operands)

    attrs = op.sig.attrs
    loop_range = LoopRange.intersect(
        evaluate_indices(interpreter, op, attrs["lowerBoundMap"], limits[0]),
        evaluate_indices(interpreter, op, attrs["upperBoundMap"], limits[1]),
        attrs["step"],
    )
    is_checked, (low, high, _) = attrs[ASSUMED_PARALLEL], loop_range
    if (
        not is_checked
        and (results := run_sequential_loop(interpreter, op, loop_range, carried)) is not None
    ):
        return results
    if not (isinstance(low, int) and isinstance(high, int)):
        low = max(evaluate_uniform_map(interpreter, op, attrs["lowerBoundMap"], limits[0]))
        high = min(evaluate_uniform_map(interpreter, op, attrs["upperBoundMap"], limits[1]))
    indices = range(low, high, attrs["step"])
    for index in interpreter.iterate_within_budget(
        detect_races(interpreter, op, indices) if is_checked else indices, len(indices)
    ):
        carried = interpreter.run(op.body, [interpreter.number(index), *carried])
    return list(carried)


@lru_cache(maxsize=1024)
def parse_integer_set(text: str) -> tuple[AffineMap, list[str]]:
    """The left sides of the constraints of the `affine_set` in `text`, and their relations to 0."""
    map_text = _RELATION.sub("", text).replace("_set<", "_map<").replace(" : (", " -> (")
    return DECODED[map_text], _RELATION.findall(text)


@register_semantics("affine.if", "condition")
def eval_if(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    indexing, relations = parse_integer_set(op.sig.texts["condition"])
    taken = np.ones(interpreter.trials, bool)
    for relation, value in zip(
        relations, evaluate_indices(interpreter, op, indexing, operands), strict=True
    ):
        taken = taken & (value == 0 if relation == "==" else value >= 0)
    return run_branches(interpreter, op, taken)


def _read_basis(op: Op, dynamic: Sequence[Value]) -> list[Array]:
    remaining, static = iter(dynamic), op.sig.attrs["static_basis"] or (OPERAND,) * len(dynamic)
    return [next(remaining).data if size == OPERAND else np.array([size]) for size in static]


@register_semantics("affine.delinearize_index", "static_basis")
def eval_delinearize_index(
    interpreter: Interpreter, op: Op, index: Value, *dynamic: Value
) -> list[Value]:
    basis, quotient, digits = _read_basis(op, dynamic), index.data, []
    _require_safe_operands(interpreter, dynamic, _PRODUCT)
    for size in basis:
        interpreter.record_undefined_behavior(size < 0, f"{op.name} with a negative basis")
    for size in basis[: -len(op.results) : -1]:
        interpreter.record_undefined_behavior(size == 0, _make_division_error(op))
        digits.append(quotient % size)
        quotient = quotient // size
    is_unspecified = _is_near_overflow([index], ()) | _is_near_overflow(dynamic)
    # Passes may assume that the index is within an outer bound, but no op checks it.
    if len(basis) == len(op.results):
        is_unspecified = is_unspecified | (quotient < 0) | (quotient >= basis[0])
    return [
        derive_value(digit, index, *dynamic).mark(is_unspecified, UNSPECIFIED)
        for digit in (quotient, *digits[::-1])
    ]


@register_semantics("affine.linearize_index", "static_basis disjoint")
def eval_linearize_index(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    digits, dynamic = split_segments(op.sig, operands)
    basis = _read_basis(op, dynamic)
    total, magnitude = np.zeros(interpreter.trials, np.int64), np.zeros(1)
    is_outside = np.zeros(1, bool)
    sizes = [None] * (len(digits) - len(basis)) + [*basis]
    for position, (digit, size) in enumerate(zip(digits, sizes, strict=True)):
        total = digit.data if size is None else total * size + digit.data
        magnitude = (magnitude + 1) * (1 if size is None else np.abs(size * 1.0) + 1)
        magnitude = magnitude + np.abs(digit.data * 1.0)
        if size is not None:  # the outermost index may be negative
            is_outside = is_outside | (digit.data >= size) | (size < 0)
        if position:
            is_outside = is_outside | (digit.data < 0)
    is_unspecified = (magnitude > _MAX_MAGNITUDE) | (is_outside & bool(op.sig.attrs["disjoint"]))
    return derive_value(total, *operands).mark(is_unspecified, UNSPECIFIED)


_ARITH_EQUIVALENTS = {
    "add": "addi", "sub": "subi", "mul": "muli", "and": "andi", "or": "ori", "xor": "xori",
    "shl": "shli", "casts": "index_cast", "castu": "index_castui", "cmp": "cmpi",
    **{n: f"{n}i" for n in ("divs", "divu", "ceildivs", "ceildivu", "floordivs", "rems", "remu")},
    **{n: f"{n}i" for n in ("maxs", "maxu", "mins", "minu", "shrs", "shru")},
}  # fmt: skip


@register_semantics(" ".join(f"index.{name}" for name in _ARITH_EQUIVALENTS), "pred")
def eval_index_op(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    sig = op.sig
    predicate = f"predicate = {PREDICATES.index(sig.attrs['pred'])}" if sig.attrs["pred"] else ""
    arith_sig = make_signature(
        f"arith.{_ARITH_EQUIVALENTS[sig.name[6:]]}", sig.ins, sig.outs, predicate
    )
    return (arith_sig.handler or bind_handler(arith_sig))(interpreter, Op(arith_sig), *operands)


@register_semantics("index.constant index.bool.constant", "value")
def eval_index_constant(interpreter: Interpreter, op: Op) -> Value:
    return Value(wrap(interpreter.number(int(op.sig.attrs["value"])).data, op.sig.out.width))
