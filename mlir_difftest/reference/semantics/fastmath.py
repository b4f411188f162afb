"""The freedom that fastmath flags, or an unordered reduction, give to a float op."""

from functools import cache

import numpy as np

from ..interpreter.core import Interpreter
from ..ir.ops import Op
from ..ir.types import Type
from ..values.floats import get_format
from ..values.rounding import add_noise, get_ulp_bound
from ..values.value import ANY_ZERO, APPROXIMATE, POISON, UNSPECIFIED, Array, Value

# The flags under which a compiler may compute a result by other operations.
REWRITING_FLAGS = frozenset({"reassoc", "contract", "arcp", "afn"})
_ALL_FLAGS = REWRITING_FLAGS | {"nnan", "ninf", "nsz"}
_REWRITING_ULPS = 2
_ORDER_INDEPENDENT = {"arith.maximumf", "arith.minimumf", "arith.maxnumf", "arith.minnumf"}
_ADDITIVE = {"arith.addf", "arith.subf", "math.fma"}
_SEES_ZERO_SIGN = {
    "arith.divf", "math.copysign", "math.atan2", "math.rsqrt", "math.powf", "math.fpowi",
}  # fmt: skip


@cache
def parse_flags(attribute: str | None) -> frozenset[str]:
    """The flags in a decoded `fastmath` attribute."""
    flags = frozenset((attribute or "").replace(",", " ").split())
    return _ALL_FLAGS if "fast" in flags else flags & _ALL_FLAGS


def get_approximation_error(element: Type) -> float:
    """The relative error of a hardware estimate or a polynomial: half of the digits."""
    precision = get_format(element).precision
    return max(
        2.0 ** (1 - precision // 2) * (precision >= 24),
        get_ulp_bound(element) * 2.0 ** (1 - precision),
    )


def apply_fastmath(interpreter: Interpreter, op: Op, result: Value, *operands: Value) -> Value:
    """Mark the lanes of `result` that the flags of `op` allow a compiler to change."""
    flags = parse_flags(op.sig.attrs["fastmath"])
    reordered = interpreter.reordered and op.name not in _ORDER_INDEPENDENT
    if not flags and not reordered:
        return result
    out = op.sig.outs[0]
    typed = zip((result, *operands), (out, *op.sig.ins), strict=False)
    floats = [(value.data, type_.element) for value, type_ in typed if type_.is_float]
    for data, _ in floats:
        if "nnan" in flags:
            result = result.mark(np.isnan(data), POISON)
        if "ninf" in flags:
            result = result.mark(np.isinf(data), POISON)
    if not out.is_float:
        return result
    rewriting = reordered or not flags.isdisjoint(REWRITING_FLAGS)
    if rewriting:
        result = _mark_rewritable(op, result, floats, flags, reordered)
    if rewriting or "nsz" in flags:
        result = result.mark(result.data == 0, ANY_ZERO)
        if op.name in _SEES_ZERO_SIGN:
            for operand in operands:
                result = result.mark((operand.data == 0) & (result.data != 0), UNSPECIFIED)
    return result


def _mark_rewritable(
    op: Op, result: Value, floats: list[tuple[Array, Type]], flags: frozenset[str], reordered: bool
) -> Value:
    """`floats` holds the data and element type of the result, then of each float operand."""
    for data, element in floats:
        float_format, size = get_format(element), np.abs(data)
        # Small multiples of the grain give the same result however the expression is arranged.
        inexact = float_format.is_off_grain(data) | ~(size < float_format.exact_limit / 4)
        result = result.mark(inexact, APPROXIMATE)
        result = result.mark(~(size < float_format.largest / 4), UNSPECIFIED)
    (exact, element), *operands = floats
    estimated = False
    if op.name == "arith.divf":
        # A reciprocal is exact for a power of two, unless it may be an estimate.
        estimated = "afn" in flags or flags >= {"arcp", "ninf"}
        inexact = np.abs(np.frexp(operands[1][0])[0]) != 0.5
        result = result.mark(inexact | estimated, APPROXIMATE)

    def get_error() -> Array:
        float_format, magnitude = get_format(element), sum(np.abs(data) for data, _ in operands)
        if estimated:
            return np.abs(exact) * get_approximation_error(element) + float_format.smallest
        if op.name in _ADDITIVE:
            return _REWRITING_ULPS * float_format.compute_ulp(np.fmax(magnitude, np.abs(exact)))
        # The second term is for an intermediate result that underflows.
        return _REWRITING_ULPS * (
            float_format.compute_ulp(exact) + float_format.smallest * magnitude
        )

    return add_noise(result, element, get_error, needs_fastmath=not reordered)
