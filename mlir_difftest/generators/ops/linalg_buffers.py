"""Op generators for structured ops on buffers."""

from collections.abc import Sequence

from ...reference.ir.affine import AffineMap, Expr, make_dim_expr
from ...reference.ir.attributes import format_array_attribute, format_dense_array
from ...reference.ir.types import INDEX, Shape
from ...reference.values.reductions import get_combining_op
from ..builder import SSAValue
from ..memory_builder import Buffer, MemoryBuilder
from ..registry import op_generator
from . import arith, memref, memref_views
from .bodies import emit_combiner, pick_combining_kind
from .linalg import emit_structured_op, format_operand_segments


def _pick_input(builder: MemoryBuilder, sizes: Shape, output: Buffer) -> Buffer:
    """Return a buffer of `sizes` that does not overlap `output`."""
    buffer = memref.find_buffer(
        builder,
        lambda b: (
            b.sizes == sizes
            and b.owned_element is None
            and b.allocations.isdisjoint(output.allocations)
        ),
    ) or memref.create_buffer(builder, sizes)
    if builder.has_dynamic_shapes and buffer.type.layout_map is None and builder.draw_bool(0.4):
        return memref_views.emit_cast_view(builder, buffer)
    return buffer


def _pick_input_indexing(builder: MemoryBuilder, sizes: Sequence[int]) -> tuple[AffineMap, Shape]:
    """Return a map of the loops of `sizes`, and the sizes of a buffer that it indexes."""
    loops = builder.maybe_shuffle(range(len(sizes)))
    loops = [loop for loop in loops if not builder.draw_bool(0.15)]
    results, extents = [*map(make_dim_expr, loops)], [sizes[loop] for loop in loops]
    if loops and builder.draw_bool(builder.config.complex_index_probability):
        other = builder.draw_below(len(sizes))
        variants: list[tuple[Expr, int]] = [
            (("+", results[0], make_dim_expr(other)), extents[0] + sizes[other] - 1),
            (("*", results[0], 2), 2 * extents[0] - 1),
            (("+", results[0], 1), extents[0] + 1),
            (0, 1),
        ]
        results[0], extents[0] = builder.pick(variants)
    return AffineMap(len(sizes), tuple(results)), tuple(extents)


@op_generator("buffer-linalg", 5)
def generate_buffer_generic(builder: MemoryBuilder) -> None:
    """Generate a `linalg.generic`. An input may be the output itself, under the same map."""
    output = memref.pick_buffer(builder, True)
    rank = len(output.sizes)
    sizes = [*output.sizes, *[builder.extent] * (rank < 3 and builder.draw_bool(0.35))]
    has_reduction = len(sizes) > rank
    order = builder.maybe_shuffle(range(len(sizes)))  # of the loops
    output_map = AffineMap.make_projection(len(sizes), order[:rank])
    sizes = [sizes[order.index(loop)] for loop in range(len(sizes))]
    maps, inputs = list[AffineMap](), list[Buffer]()
    if has_reduction:  # some operand must determine the size of the reduction loop
        maps.append(AffineMap.make_projection(len(sizes), range(len(sizes))))
        inputs.append(_pick_input(builder, tuple(sizes), output))
    for _ in range(builder.pick((0, 1, 1, 2)) - has_reduction):
        if not has_reduction and builder.draw_bool(0.2):
            maps.append(output_map)
            inputs.append(output)
        else:
            indexing, input_sizes = _pick_input_indexing(builder, sizes)
            maps.append(indexing)
            inputs.append(_pick_input(builder, input_sizes, output))
    captured = builder.pick_value(builder.element)

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        terms = [*arguments[: -1 if has_reduction else None], captured]
        if sizes and builder.draw_bool(0.25):
            index = builder.emit_op(
                "linalg.index", [], INDEX, f"dim = {builder.draw_below(len(sizes))} : i64"
            )
            terms.insert(0, arith.emit_cast(builder, index, builder.element))
        value = terms[0] if builder.draw_bool(0.7) else builder.pick(terms)
        if builder.draw_bool(0.65):
            value = memref.emit_arithmetic(builder, value, builder.pick(terms[1:] or terms))
        if has_reduction:
            kind = pick_combining_kind(builder, builder.element, 0.6)
            value = emit_combiner(builder, kind, arguments[-1], value)
        return [value]

    kinds = ["reduction" if order.index(loop) >= rank else "parallel" for loop in range(len(sizes))]
    properties = (
        f"indexing_maps = {format_array_attribute([*maps, output_map])}, "
        f"iterator_types = {format_array_attribute(f'#linalg.iterator_type<{kind}>' for kind in kinds)}, "
        f"{format_operand_segments(len(inputs))}"
    )
    operands = [buffer.value for buffer in (*inputs, output)]
    emit_structured_op(builder, "linalg.generic", operands, 1, properties, emit_body)


@op_generator("buffer-linalg", 3)
def generate_named_buffer_op(builder: MemoryBuilder) -> None:
    """Generate a `linalg.fill`, `copy`, `transpose`, `broadcast` or `matvec`."""
    output = memref.pick_buffer(builder, True)
    sizes, rank = output.sizes, len(output.sizes)
    name = builder.pick(("fill", "copy", "transpose", "broadcast", "matvec")[: 2 + 3 * bool(rank)])
    input_sizes, properties = [sizes], format_operand_segments(1)
    if name == "transpose":
        order = builder.draw_permutation(rank)
        input_sizes = [tuple(sizes[order.index(axis)] for axis in range(rank))]
        properties = f"permutation = {format_dense_array(order)}"
    elif name == "broadcast":
        axis = builder.draw_below(rank)
        input_sizes = [sizes[:axis] + sizes[axis + 1 :]]
        properties = f"dimensions = {format_dense_array([axis])}"
    elif name == "matvec" and rank == 1 and builder.element is not INDEX:
        input_sizes = [(sizes[0], builder.extent), (builder.extent,)]
        properties = format_operand_segments(2)
    elif name != "copy":
        memref.emit_fill(builder, output, memref.pick_scalar(builder))
        return

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        if len(arguments) == 2:
            return arguments[:1]
        multiply, add = (get_combining_op(kind, builder.element) for kind in ("mul", "add"))
        product = arith.emit_binary(builder, multiply, *arguments[:2])
        return [arith.emit_binary(builder, add, arguments[2], product)]

    buffers = [*[_pick_input(builder, each, output) for each in input_sizes], output]
    # The verifiers of the other ops require equal static shapes.
    if name in ("copy", "matvec") or all(each.type.shape == each.sizes for each in buffers):
        operands = [each.value for each in buffers]
        emit_structured_op(builder, f"linalg.{name}", operands, 1, properties, emit_body)
