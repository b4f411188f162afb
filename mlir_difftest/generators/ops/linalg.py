"""Op generators for `linalg.generic`, with arbitrary maps and with bodies near those of named ops."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ...reference.ir.affine import AffineMap, Expr, make_dim_expr
from ...reference.ir.attributes import format_array_attribute, format_segment_sizes
from ...reference.ir.memref_types import is_memref, parse_memref_type
from ...reference.ir.types import DYNAMIC, I1, INDEX, Type, make_tensor_type
from ...reference.values.reductions import get_combining_op, get_neutral_element
from ..builder import Builder, SSAValue, TransformTarget, fits_lane_limit
from ..registry import op_generator
from . import arith
from .bodies import (
    emit_combiner,
    emit_elementwise_body,
    emit_unary,
    enable_loop_indices,
    generate_scalar_ops,
    pick_combining_kind,
)
from .tensor import emit_empty, erase_static_dims, pick_tensor

_OPS_WITH_EQUAL_SHAPES = ("linalg.map", "linalg.reduce", "linalg.transpose", "linalg.broadcast")
type Body = Callable[[list[SSAValue]], Sequence[SSAValue]]


@dataclass
class IterationSpace:
    """The loops of a structured op under construction, with its operands and indexing maps."""

    sizes: list[int]
    reductions: Sequence[int] = ()
    # For each loop, an operand and its axis that have the loop's size.
    sources: dict[int, tuple[SSAValue, int]] = field(default_factory=dict)
    maps: list[AffineMap] = field(default_factory=list)
    operands: list[SSAValue] = field(default_factory=list)

    @property
    def parallel_loops(self) -> list[int]:
        """The indices of the loops that are not reductions."""
        return [loop for loop in range(len(self.sizes)) if loop not in self.reductions]

    def get_operand_type(self, loops: Sequence[int], element: Type) -> Type:
        """Return the type of a tensor of `element` that is indexed by `loops`."""
        return make_tensor_type([self.sizes[loop] for loop in loops], element)

    def add_operand(self, value: SSAValue, indexing: AffineMap | Sequence[int]) -> None:
        """Append the operand `value`. `indexing` is its map, or the loops that index it."""
        if not isinstance(indexing, AffineMap):
            indexing = AffineMap.make_projection(len(self.sizes), indexing)
        for axis, loop in enumerate(indexing.positions):
            if loop is not None:
                self.sources.setdefault(loop, (value, axis))
        self.maps.append(indexing)
        self.operands.append(value)

    def add_init(
        self,
        builder: Builder,
        loops: Sequence[int],
        element: Type,
        initial_value: float | None,
        is_read: bool,
    ) -> None:
        """Append an init of `element` that is indexed by `loops`.

        If the body reads it (`is_read`), it is an existing tensor or a filled one, usually with
        `initial_value`.
        """
        type_ = self.get_operand_type(loops, element)
        same_type_operands = [value for value in self.operands if value.type is type_]
        if same_type_operands and builder.draw_bool(0.15):
            init = builder.pick(same_type_operands)
        elif builder.draw_bool(0.6 if is_read else 0.3):
            init = builder.pick_value(type_, 0.3)
        else:
            init = emit_empty(builder, type_, [self.sources.get(loop) for loop in loops])
            if is_read:
                init = emit_fill(
                    builder,
                    builder.pick_value(element)
                    if initial_value is None or builder.draw_bool(0.2)
                    else builder.emit_number(initial_value, element),
                    init,
                )
        self.add_operand(init, loops)


def _get_element_type(type_: Type) -> Type:
    return parse_memref_type(type_).element if is_memref(type_) else type_.element


def emit_structured_op(
    builder: Builder,
    name: str,
    operands: Sequence[SSAValue],
    result_count: int,
    properties: str,
    body: Body,
) -> list[SSAValue]:
    """Emit the structured op `name`, whose last `result_count` operands are its inits.

    `body` maps the block's arguments to the values that it yields.
    """
    may_erase_dims = (
        builder.has_dynamic_shapes
        and builder.config.container_kind == "tensor"
        and "tensor.cast" not in builder.config.excluded_ops
        and name not in _OPS_WITH_EQUAL_SHAPES
    )
    if may_erase_dims and len(operands) > result_count and builder.draw_bool(0.3):
        index = builder.draw_below(len(operands) - result_count)  # the input to make dynamic
        operands = [
            *operands[:index],
            erase_static_dims(builder, operands[index]),
            *operands[index + 1 :],
        ]
    with builder.open_region([_get_element_type(v.type) for v in operands]) as (region, arguments):
        builder.ranks = (None,)
        builder.pool = [v for v in builder.pool if v.type.is_scalar][-len(arguments) - 1 :]
        builder.emit_variadic_op("linalg.yield", body(arguments))
    result_types = [v.type for v in operands[-result_count:] if not is_memref(v.type)]
    return builder.emit_variadic_op(name, operands, result_types, properties, [region])


def format_operand_segments(input_count: int, result_count: int = 1) -> str:
    """Return the `operandSegmentSizes` property of a structured op."""
    return f"operandSegmentSizes = {format_segment_sizes(input_count, result_count)}"


def emit_fill(builder: Builder, value: SSAValue, init: SSAValue) -> SSAValue:
    """Emit a `linalg.fill` of `init` with `value`."""
    return emit_structured_op(
        builder,
        "linalg.fill",
        [value, init],
        1,
        format_operand_segments(1),
        lambda arguments: arguments[:1],
    )[0]


def set_transform_target(
    builder: Builder, results: Sequence[SSAValue], sizes: Sequence[int]
) -> None:
    """Make the op that defines `results`, with loops of these `sizes`, the script's target."""
    if results[0].op is not None and not builder.depth:
        builder.context.target = TransformTarget(results[0].op, list(sizes))


def emit_generic(
    builder: Builder, loops: IterationSpace, result_count: int, body: Body
) -> list[SSAValue]:
    """Emit a `linalg.generic` over `loops`, whose last `result_count` operands are its inits."""
    kinds = [
        "reduction" if loop in loops.reductions else "parallel" for loop in range(len(loops.sizes))
    ]
    iterators = format_array_attribute(f"#linalg.iterator_type<{kind}>" for kind in kinds)
    properties = (
        f"indexing_maps = {format_array_attribute(loops.maps)}, iterator_types = "
        f"{iterators}, {format_operand_segments(len(loops.operands) - result_count, result_count)}"
    )
    with enable_loop_indices(builder, loops.sizes):
        values = emit_structured_op(
            builder, "linalg.generic", loops.operands, result_count, properties, body
        )
    set_transform_target(builder, values, loops.sizes)
    return values


def _pick_complex_index(builder: Builder, loops: IterationSpace, loop: int) -> tuple[Expr, int]:
    """Return an index expression other than the dim `loop`, and a size that bounds it."""
    size, other, variant = (
        loops.sizes[loop],
        builder.draw_below(len(loops.sizes)),
        builder.draw_below(7),
    )
    if size == DYNAMIC or variant == 0:
        constant = builder.draw_below(2)
        return constant, constant + builder.draw_between(1, 2)
    if variant == 1:
        return ("+", make_dim_expr(loop), 1), size + 1
    if variant == 2:
        return ("+", ("*", make_dim_expr(loop), -1), size - 1), size
    if variant == 3:
        return ("*", make_dim_expr(loop), 2), 2 * size - builder.draw_below(2)
    if variant == 4:
        return ("floordiv", make_dim_expr(loop), 2), (size + 1) // 2
    if variant == 5 or other == loop or loops.sizes[other] == DYNAMIC:
        return ("mod", make_dim_expr(loop), 2), 2
    step = builder.draw_between(1, 2)
    return ("+", make_dim_expr(loop), ("*", make_dim_expr(other), step)), size + step * (
        loops.sizes[other] - 1
    )


def add_input(
    builder: Builder,
    loops: IterationSpace,
    element: Type,
    indexed_loops: Sequence[int] | None = None,
) -> None:
    """Add an input to `loops` that is indexed by `indexed_loops`, or by a random subset.

    It may be permuted, broadcast, a scalar, or indexed by a non-trivial expression.
    """
    random_fraction, count = builder.draw_fraction(), len(loops.sizes)
    if indexed_loops is None:
        if random_fraction > 0.95:
            loops.add_operand(builder.pick_value(element), ())
            return
        indexed_loops = builder.maybe_shuffle(
            [loop for loop in range(count) if random_fraction < 0.65 or builder.draw_bool(0.6)]
        )
        indexed_loops += indexed_loops[
            : len(indexed_loops) < 3 and builder.draw_bool(0.02)
        ]  # repeat a loop
    results, shape = (
        [make_dim_expr(loop) for loop in indexed_loops],
        [loops.sizes[loop] for loop in indexed_loops],
    )
    if (
        indexed_loops
        and builder.draw_bool(builder.config.complex_index_probability)
        and set(indexed_loops) <= loops.sources.keys()
    ):
        index = builder.draw_below(len(indexed_loops))
        results[index], shape[index] = _pick_complex_index(builder, loops, indexed_loops[index])
    elif len(indexed_loops) < 3 and builder.draw_bool(0.06):
        index = builder.draw_below(len(indexed_loops) + 1)
        results.insert(index, 0)
        shape.insert(index, 1)
    loops.add_operand(
        builder.pick_value(make_tensor_type(shape, element), 0.4), AffineMap(count, tuple(results))
    )


def create_iteration_space(
    builder: Builder, first: SSAValue, extra_count: int = 0
) -> IterationSpace:
    """Return loops over the input `first` in any order, and `extra_count` more to broadcast it."""
    shape = first.type.shape
    extra_sizes = [builder.pick(builder.config.dim_sizes) for _ in range(extra_count)]
    extra_sizes = (
        extra_sizes
        if fits_lane_limit([*shape, *extra_sizes]) and len(shape) + extra_count <= 4
        else []
    )
    order = builder.maybe_shuffle(range(len(shape) + len(extra_sizes)))
    sizes = [0] * len(order)
    for loop, size in zip(order, [*shape, *extra_sizes], strict=True):
        sizes[loop] = size
    loops = IterationSpace(sizes)
    loops.add_operand(first, order[: len(shape)])
    return loops


def _emit_parallel_generic(builder: Builder, style: str) -> None:
    """Emit a generic without reductions. `style` selects its body: free, single or copy."""
    first = pick_tensor(builder, 0)
    loops = create_iteration_space(builder, first, builder.draw_bool(0.2))
    element, input_count = first.type.element, builder.pick((2, 1, 2, 3))
    for operand_index in range(1, input_count):
        other = I1 if input_count == 3 and operand_index == 1 and style == "single" else element
        add_input(
            builder,
            loops,
            other if style == "single" or builder.draw_bool(0.8) else builder.pick_element_type(),
            range(len(loops.sizes)) if style == "single" and builder.draw_bool(0.6) else None,
        )
    if input_count == 3 and style == "single" and builder.draw_bool(0.7):
        loops.operands[:2], loops.maps[:2] = loops.operands[1::-1], loops.maps[1::-1]
    reads_init = builder.draw_bool(0.15)
    result_elements = [
        element if style == "single" or builder.draw_bool(0.7) else builder.pick_element_type()
        for _ in range(2 if builder.draw_bool(0.1) else 1)
    ]
    for element_type in result_elements:
        loops.add_init(
            builder,
            builder.maybe_shuffle(loops.parallel_loops, 0.2),
            element_type,
            None,
            reads_init,
        )
    captured = builder.create_value(element) if builder.draw_bool(0.3) else None
    builder.context.captured_value = captured

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        values = arguments if reads_init else arguments[:input_count]
        builder.pool = [*([captured] if captured else []), *values]
        if style == "copy":
            return [
                arith.emit_cast(
                    builder, builder.pick(builder.pool), element_type, builder.draw_bool(0.7)
                )
                for element_type in result_elements
            ]
        if style == "single":
            return [
                emit_elementwise_body(builder, values, element_type)
                for element_type in result_elements
            ]
        total = generate_scalar_ops(builder, builder.draw_between(1, 2), result_elements[0])
        for value in values:
            if value.name not in {n for op in builder.ops for n in op.operands}:
                total = arith.emit_binary(
                    builder,
                    get_combining_op("add", result_elements[0]),
                    total,
                    arith.emit_cast(builder, value, result_elements[0]),
                )
        return [
            total,
            *[
                arith.emit_cast(builder, builder.pick(values), element_type)
                for element_type in result_elements[1:]
            ],
        ]

    emit_generic(builder, loops, len(result_elements), emit_body)


@op_generator("generic", 5)
def generate_elementwise_generic(builder: Builder) -> None:
    """Generate a parallel generic whose body is random scalar ops."""
    _emit_parallel_generic(builder, "free")


@op_generator("generic", 4)
def generate_single_op_generic(builder: Builder) -> None:
    """Generate a parallel generic whose body is one op, as in a named elementwise op."""
    _emit_parallel_generic(builder, "single")


@op_generator("generic", 1)
def generate_copy_generic(builder: Builder) -> None:
    """Generate a parallel generic whose body only casts or forwards a value."""
    _emit_parallel_generic(builder, "copy")


@op_generator("generic", 1)
def generate_scatter_generic(builder: Builder) -> None:
    """Generate a generic that has no input, writes its init in reverse or, rarely, in part."""
    first = pick_tensor(builder, is_static=True)
    loops, element = create_iteration_space(builder, first), first.type.element
    results, shape = [make_dim_expr(loop) for loop in loops.parallel_loops], list(loops.sizes)
    index, variant = (
        builder.draw_below(len(shape)),
        builder.draw_below(5 if builder.draw_bool(0.3) else 2),
    )
    if variant == 0:
        loops = IterationSpace(loops.sizes)
    elif variant == 1:
        results[index] = ("+", ("*", make_dim_expr(index), -1), shape[index] - 1)
    elif variant == 2:
        results[index], shape[index] = ("+", make_dim_expr(index), 1), shape[index] + 1
    elif variant == 3:
        results[index], shape[index] = ("*", make_dim_expr(index), 2), 2 * shape[index]
    else:
        results.insert(index, builder.draw_below(2))
        shape.insert(index, 2)
    loops.add_operand(
        builder.pick_value(make_tensor_type(shape, element)),
        AffineMap(len(loops.sizes), tuple(results)),
    )
    outer_value = builder.pick_value(element)
    emit_generic(
        builder,
        loops,
        1,
        lambda arguments: [
            builder.pick((arguments[0], outer_value))
            if builder.draw_bool(0.6)
            else generate_scalar_ops(builder, 1, element)
        ],
    )


@op_generator("reducing", 4)
def generate_reduction_generic(builder: Builder) -> None:
    """Generate a generic with one or two reduction loops and one or two results."""
    first = pick_tensor(builder)
    loops, element = create_iteration_space(builder, first), first.type.element
    count = len(loops.sizes)
    loops.reductions = (
        sorted(builder.sample(range(count), 2 if builder.draw_bool(0.2) else 1))
        if builder.draw_bool(0.6)
        else [count - 1]
    )
    if builder.draw_bool(0.3):
        add_input(builder, loops, element, loops.parallel_loops if builder.draw_bool(0.3) else None)
    input_count = len(loops.operands)
    kinds = [
        pick_combining_kind(builder, element) for _ in range(2 if builder.draw_bool(0.12) else 1)
    ]
    for kind in kinds:
        loops.add_init(
            builder,
            builder.maybe_shuffle(loops.parallel_loops),
            element,
            get_neutral_element(kind, element) + 0,
            True,
        )

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        builder.pool, random_fraction = arguments[:input_count], builder.draw_fraction()
        term = (
            arguments[0]
            if input_count == 1 and random_fraction < 0.6
            else generate_scalar_ops(builder, builder.draw_below(2), element)
        )
        if random_fraction > 0.96 and len(loops.reductions) == 1:
            return [
                arith.emit_binary(
                    builder,
                    "arith.subf" if element.is_float else "arith.subi",
                    *builder.sample([accumulator, term], 2),
                )
                for accumulator in arguments[input_count:]
            ]
        return [
            emit_combiner(builder, kind, accumulator, term)
            for kind, accumulator in zip(kinds, arguments[input_count:], strict=True)
        ]

    emit_generic(builder, loops, len(kinds), emit_body)


_CONTRACTION_LOOP_ROLES = ("mnk", "mnk", "bmnk", "mk", "nk", "k", "bmk", "mnkk", "mmnk", "bk")


def pick_contraction_loops(builder: Builder) -> tuple[IterationSpace, list[list[int]]]:
    """Return the loops of a contraction, and those that index its left, right and result operands."""
    roles = list(builder.pick(_CONTRACTION_LOOP_ROLES))
    roles = builder.sample(roles, len(roles)) if builder.draw_bool(0.2) else roles
    sizes = list(builder.pick_shape(len(roles)))
    loops = IterationSpace(sizes, [i for i, role in enumerate(roles) if role == "k"])
    order = [
        sorted(
            (i for i, role in enumerate(roles) if role in side), key=lambda i: side.index(roles[i])
        )
        for side in ("bmk", "bkn", "bmn")
    ]
    return loops, [builder.maybe_shuffle(dims, 0.2) for dims in order]


def pick_source_type(builder: Builder, element: Type) -> Type:
    """Return `element`, or sometimes a type that a contraction can convert to it."""
    other = (
        builder.pick_element_type(element.is_float and builder.draw_bool(0.7))
        if builder.draw_bool(0.3)
        else element
    )
    has_equal_width = other.is_float and other.width == element.width
    return element if has_equal_width or INDEX in (other, element) or other is I1 else other


@op_generator("reducing", 5)
def generate_contraction_generic(builder: Builder) -> None:
    """Generate a contraction, which often differs from a matmul in one detail."""
    loops, (left, right, result) = pick_contraction_loops(builder)
    element = builder.pick_element_type()
    source = pick_source_type(builder, element)
    loops.add_operand(builder.pick_value(loops.get_operand_type(left, source), 0.8), left)
    add_input(builder, loops, source if builder.draw_bool(0.9) else element, right)
    kind = pick_combining_kind(builder, element, 0.75)
    product_kind = (
        "mul"
        if builder.draw_bool(0.85 if kind == "add" else 0.3)
        else pick_combining_kind(builder, element)
    )
    loops.add_init(builder, result, element, get_neutral_element(kind, element) + 0, True)

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        is_signed = builder.draw_bool(0.65)
        factors = [
            arith.emit_cast(builder, argument, element, is_signed != builder.draw_bool(0.1))
            for argument in arguments[:2]
        ]
        variation = builder.draw_below(14)
        if variation > 11:
            builder.pool = [factors[variation - 12]]
            factors[variation - 12] = emit_unary(builder, builder.pool[0])
        term = emit_combiner(builder, product_kind, factors[0], factors[variation != 11])
        total = emit_combiner(
            builder, kind, arguments[2], emit_unary(builder, term) if variation == 10 else term
        )
        return [
            emit_unary(builder, total) if variation == 9 and len(loops.reductions) == 1 else total
        ]

    emit_generic(builder, loops, 1, emit_body)
