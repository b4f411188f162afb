"""The conditions of ops that compare, branch or divide, which guide the search for inputs."""

from collections.abc import Iterator

import numpy as np

from ..interpreter.tracing import Condition, register_conditions
from ..ir.affine import evaluate_expr
from ..ir.ops import Op
from ..values.integers import get_signed_max, wrap
from ..values.literals import LITERALS
from ..values.value import Value
from .affine import parse_integer_set

_ZERO = np.zeros(1, np.int64)


@register_conditions(
    "arith.cmpi arith.cmpf index.cmp tosa.equal tosa.greater tosa.greater_equal scf.for"
)
def read_comparison(op: Op, left: Value, right: Value, *others: Value) -> Iterator[Condition]:
    yield left.data, right.data


@register_conditions("scf.index_switch")
def read_index_switch(op: Op, selector: Value) -> Iterator[Condition]:
    for case in op.sig.attrs["cases"]:
        yield selector.data, np.array([case])


@register_conditions("cf.switch")
def read_switch(op: Op, selector: Value, *others: Value) -> Iterator[Condition]:
    if "case_values" in op.sig.texts:
        for case in LITERALS[op.sig.texts["case_values"]].reshape(-1, 1):
            yield selector.data, case


@register_conditions("affine.if")
def read_affine_if(op: Op, *operands: Value) -> Iterator[Condition]:
    constraints, _ = parse_integer_set(op.sig.texts["condition"])
    data = [value.data for value in operands]
    for expr in constraints.results:
        yield evaluate_expr(expr, data[: constraints.dims], data[constraints.dims :]) + _ZERO, _ZERO


@register_conditions(
    "arith.divsi arith.divui arith.remsi arith.remui arith.floordivsi arith.ceildivsi"
    " arith.ceildivui"
)
def read_division(op: Op, dividend: Value, divisor: Value) -> Iterator[Condition]:
    """A divisor of zero, and the largest multiple of the divisor."""
    width = op.sig.out.width
    limit = 2**width - 1 if op.name.endswith("ui") else get_signed_max(width)
    yield divisor.data, _ZERO
    if divisor.data.size and (magnitude := abs(divisor.data.item(0))) > 2:
        yield dividend.data, wrap(np.array([limit - limit % magnitude], object), width)
