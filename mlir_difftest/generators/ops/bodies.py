"""Scalar code for the bodies of structured ops and loops."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...reference.dialects.linalg import ELEMENTWISE, UNARY
from ...reference.ir.attributes import OPERAND, format_dense_array
from ...reference.ir.types import DYNAMIC, I1, INDEX, Type, make_shaped_type
from ...reference.values.reductions import FLOAT_KINDS, INT_KINDS, get_combining_op
from ..builder import Builder, OpGenerator, SSAValue
from ..registry import OP_GENERATORS
from . import arith

_SCALAR_GENERATORS: dict[frozenset[str], list[OpGenerator]] = {}


@contextmanager
def enable_loop_indices(builder: Builder, sizes: Sequence[int]) -> Iterator[None]:
    """Let the body built in this context use `linalg.index` on loops with the given `sizes`."""
    builder.context.loop_sizes = sizes
    yield
    builder.context.loop_sizes = None


def emit_table_lookup(
    builder: Builder, bounded_indices: Sequence[tuple[SSAValue, int]], kind: str, element: Type
) -> SSAValue:
    """Emit a read from a vector or tensor (`kind`), sometimes after a write to it.

    `bounded_indices` has an index and its exclusive upper bound for each dimension.
    """
    indices, pool_size = [index for index, _ in bounded_indices], len(builder.pool)
    properties = f"static_position = {format_dense_array([OPERAND] * len(bounded_indices))}" * (
        kind == "vector"
    )
    type_ = make_shaped_type(kind, tuple([size for _, size in bounded_indices]), element)
    is_in_structured_op = (
        builder.context.loop_sizes is not None
    )  # such a body must only define scalars
    table = (
        builder.add_argument(type_)
        if is_in_structured_op or builder.draw_bool(0.5)
        else builder.emit_constant(type_)
    )
    if not is_in_structured_op and builder.draw_bool(0.4):
        table = builder.emit_op(
            f"{kind}.insert", [builder.emit_number(5, element), table, *indices], type_, properties
        )
        indices = [builder.emit_number(builder.draw_below(size)) for _, size in bounded_indices]
    del builder.pool[pool_size:]
    return builder.emit_op(f"{kind}.extract", [table, *indices], element, properties)


def emit_wrapped_index(builder: Builder, index: SSAValue) -> tuple[SSAValue, int]:
    """Return `index` modulo a small size, and that size."""
    size = builder.draw_between(2, 4)
    return arith.emit_binary(builder, "arith.remui", index, builder.emit_number(size)), size


def _emit_loop_index(builder: Builder, sizes: Sequence[int]) -> tuple[SSAValue, int]:
    loop = builder.draw_below(len(sizes))
    return builder.emit_op("linalg.index", [], INDEX, f"dim = {loop} : i64"), sizes[loop]


def _emit_bounded_index(builder: Builder, sizes: Sequence[int]) -> tuple[SSAValue, int]:
    """Return a loop index, or its sum or product with another or a constant, and its bound."""
    (index, size), variant = _emit_loop_index(builder, sizes), builder.draw_below(5)
    if DYNAMIC in sizes or variant == 0:
        return emit_wrapped_index(builder, index)
    if variant == 1:
        return index, size
    other, limit = (
        _emit_loop_index(builder, sizes) if builder.draw_bool(0.5) else (builder.emit_number(2), 3)
    )
    if variant == 2:
        return arith.emit_binary(builder, "arith.muli", index, other), (size - 1) * (limit - 1) + 1
    return arith.emit_binary(builder, "arith.addi", index, other), size + limit - 1


def _emit_index_term(builder: Builder, sizes: Sequence[int], element: Type) -> SSAValue:
    if builder.draw_bool(0.65):
        return arith.emit_cast(builder, _emit_loop_index(builder, sizes)[0], element)
    bounded_indices = [_emit_bounded_index(builder, sizes)]
    if builder.draw_bool(0.4):
        bounded_indices.insert(
            builder.draw_below(2),
            (builder.emit_number(1), 2)
            if builder.draw_bool(0.6)
            else emit_wrapped_index(builder, bounded_indices[0][0]),
        )
    return emit_table_lookup(builder, bounded_indices, "tensor", element)


def generate_scalar_ops(builder: Builder, count: int, element: Type) -> SSAValue:
    """Generate `count` random scalar ops and return the last result, cast to `element`.

    Inside a structured op, the ops sometimes use a loop index or a table lookup.
    """
    features = builder.config.features
    if features not in _SCALAR_GENERATORS:
        entries = [
            entry
            for entry in OP_GENERATORS
            if entry.groups[0] in ("int", "float") and not entry.requirement
        ]
        _SCALAR_GENERATORS[features] = [
            entry.generate for entry in entries for _ in range(entry.weight)
        ]
    if builder.context.loop_sizes and builder.draw_bool(0.25):
        term = _emit_index_term(builder, builder.context.loop_sizes, element)
        other = builder.find_recent_value(lambda t: t is element) if not count else None
        arith.emit_binary(
            builder,
            get_combining_op(builder.pick(("add", "mul")), element),
            term,
            other or builder.pick_value(element, 0.9),
        )
    builder.generate_ops(count, _SCALAR_GENERATORS[features])
    return arith.emit_cast(
        builder,
        next(v for v in reversed(builder.pool) if v.type.is_scalar),
        element,
        builder.draw_bool(0.7),
    )


def emit_elementwise_body(builder: Builder, values: Sequence[SSAValue], element: Type) -> SSAValue:
    """Emit the body of a named elementwise op on `values`, with operands permuted or unused."""
    candidates = [v for v in values if v.type is element] or [
        arith.emit_cast(builder, values[0], element)
    ]

    def pick_operands(count: int) -> list[SSAValue]:
        order = builder.maybe_shuffle(range(len(candidates)), 0.4)
        operands = [candidates[i] for i in (order * count)[:count]]
        if builder.draw_bool(0.15):
            operands[builder.draw_below(count)] = (
                builder.pick(candidates)
                if builder.draw_bool(0.5)
                else builder.context.captured_value or builder.emit_constant(element)
            )
        return operands

    masks = [v for v in values if v.type is I1]
    if masks and len(values) > 2:
        return builder.emit_op(
            "arith.select",
            pick_operands(3) if element is I1 else [builder.pick(masks), *pick_operands(2)],
            element,
        )
    names = [
        n
        for n, ops in ELEMENTWISE.items()
        if ops[element.is_int] and (len(candidates) == 1 or n not in UNARY)
    ]
    name = builder.pick(names)
    scalar_op = ELEMENTWISE[name][element.is_int]
    if element.is_int and builder.draw_bool(0.25):
        scalar_op = builder.pick(
            ("arith.maxui", "arith.minui", "arith.andi", "arith.ori", "arith.xori")
        )
    if name in UNARY:
        return builder.emit_op(scalar_op, pick_operands(1), element, arith.NO_FASTMATH)
    return arith.emit_binary(builder, scalar_op, *pick_operands(2))


def pick_combining_kind(builder: Builder, element: Type, add_probability: float = 0.35) -> str:
    """Return add with `add_probability`, and otherwise any combining kind for `element`."""
    return (
        "add"
        if builder.draw_fraction() < add_probability
        else builder.pick(FLOAT_KINDS if element.is_float else INT_KINDS)
    )


def emit_combiner(builder: Builder, kind: str, accumulator: SSAValue, term: SSAValue) -> SSAValue:
    """Combine `accumulator` and `term` by the op for `kind`, in either operand order."""
    operands = [term, accumulator] if builder.draw_bool(0.4) else [accumulator, term]
    name = get_combining_op(kind, accumulator.type)
    if name in ("arith.addi", "arith.muli") and builder.draw_bool(0.1):
        return builder.emit_op(name, operands, accumulator.type, arith.pick_overflow_flags(builder))
    return arith.emit_binary(builder, name, *operands)


def emit_unary(builder: Builder, value: SSAValue) -> SSAValue:
    """Emit an op that maps the scalar `value` to a value of the same type."""
    if builder.draw_bool(0.3):
        return generate_scalar_ops(builder, 1, value.type)
    name = builder.pick(
        ("math.absf", "arith.negf", "math.floor")
        if value.type.is_float
        else ("math.absi", "math.ctpop")
    )
    return builder.emit_op(
        name, [value], value.type, arith.NO_FASTMATH if value.type.is_float else ""
    )
