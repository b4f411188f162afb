"""The ops of a sharded chain, built on unsharded tensors."""

from ...reference.dialects.linalg import make_contraction_maps
from ...reference.ir.types import I8, I32, INDEX, make_tensor_type
from ...reference.values.reductions import get_combining_op
from ..builder import SSAValue
from . import arith, tosa
from .bodies import emit_combiner, pick_combining_kind
from .linalg import IterationSpace, emit_generic, emit_structured_op, format_operand_segments
from .linalg_named import make_multiply_add_body
from .shard import ShardedBuilder


def generate_matmul(sharder: ShardedBuilder) -> list[SSAValue]:
    """Generate a named contraction of `linalg`."""
    builder = sharder.builder
    name = builder.pick(
        ("matmul", "matmul", "batch_matmul", "matvec", "batch_reduce_matmul", "vecmat")
    )
    name = "dot" if builder.draw_bool(sharder.sharding_config.unsupported_probability) else name
    maps = make_contraction_maps(name)
    dims = [indexing.projected or () for indexing in maps]
    sizes = dict(zip(dims[0], sharder.pick_first_shape(len(dims[0])), strict=True))
    operands = [
        sharder.pick_operand(
            [sizes.setdefault(loop, sharder.pick_size()) for loop in indexed_loops]
        )
        for indexed_loops in dims
    ]
    return emit_structured_op(
        builder,
        f"linalg.{name}",
        operands,
        1,
        format_operand_segments(2),
        make_multiply_add_body(builder, sharder.element, True),
    )


def generate_tosa_matmul(sharder: ShardedBuilder) -> list[SSAValue]:
    builder, source = sharder.builder, sharder.element if sharder.element.is_float else I8
    batch, rows, inner_size = sharder.pick_first_shape(3)
    shapes = [[batch, rows, inner_size], [batch, inner_size, sharder.pick_size()]]
    if builder.draw_bool(0.1):
        builder.pick(shapes)[0] = 1
    left, right = (sharder.pick_operand(shape, source) for shape in shapes)
    return [
        tosa.emit_matmul(
            builder,
            left,
            right,
            make_tensor_type([batch, rows, shapes[1][2]], source if source.is_float else I32),
        )
    ]


def generate_tosa_elementwise(sharder: ShardedBuilder) -> list[SSAValue]:
    builder, shape = (
        sharder.builder,
        sharder.pick_first_shape(
            sharder.last_result.type.rank
            if sharder.last_result
            else sharder.builder.draw_between(1, 3)
        ),
    )
    first = sharder.pick_operand(shape)
    if builder.draw_bool(0.3):
        return [
            builder.emit_op(
                f"tosa.{builder.pick(('abs', 'ceil' if sharder.element.is_float else 'bitwise_not'))}",
                [first],
                first.type,
            )
        ]
    second = sharder.pick_operand(
        [
            1 if builder.draw_bool(sharder.sharding_config.unsupported_probability) else size
            for size in shape
        ]
    )
    operands = builder.sample([first, second], 2)
    if builder.draw_bool(sharder.sharding_config.unsupported_probability):
        return [
            builder.emit_op("tosa.mul", [*operands, tosa.emit_zero_point(builder, I8)], first.type)
        ]
    return [builder.emit_op(f"tosa.{builder.pick(('sub', 'add'))}", operands, first.type)]


def generate_generic(sharder: ShardedBuilder) -> list[SSAValue]:
    """Generate an elementwise, transposing, broadcasting or reducing `linalg.generic`."""
    builder, element = sharder.builder, sharder.element
    first = sharder.pick_operand(
        sharder.pick_first_shape(
            sharder.last_result.type.rank
            if sharder.last_result and sharder.last_result.type.rank
            else builder.draw_between(2, 3)
        )
    )
    order = builder.maybe_shuffle(range(first.type.rank))
    loops = IterationSpace([first.type.shape[order.index(loop)] for loop in range(len(order))])
    loops.add_operand(first, order)
    loops.reductions = (
        builder.sample(order, 1)
        if builder.draw_bool(
            0.6 if len(order) > 1 else sharder.sharding_config.unsupported_probability / 3
        )
        else []
    )
    if builder.draw_bool(0.4):
        indexed_loops = builder.maybe_shuffle(
            [loop for loop in order if builder.draw_bool(0.7)] or order
        )
        loops.add_operand(
            sharder.pick_operand([loops.sizes[loop] for loop in indexed_loops]), indexed_loops
        )
    elif builder.draw_bool(sharder.sharding_config.unsupported_probability):
        loops.add_operand(builder.add_argument(element), ())
    input_count, kinds = (
        len(loops.operands),
        [pick_combining_kind(builder, element) for _ in range(2 if builder.draw_bool(0.1) else 1)],
    )
    for _ in kinds:
        indexed_loops = builder.maybe_shuffle(loops.parallel_loops)
        loops.add_operand(
            sharder.pick_operand([loops.sizes[loop] for loop in indexed_loops]), indexed_loops
        )

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        term = (
            arguments[0]
            if input_count == 1
            else arith.emit_binary(
                builder, get_combining_op(builder.pick(("mul", "add")), element), *arguments[:2]
            )
        )
        if builder.draw_bool(0.08):
            index = builder.emit_op("linalg.index", [], INDEX, f"dim = {builder.pick(order)} : i64")
            term = arith.emit_binary(
                builder,
                get_combining_op("add", element),
                term,
                arith.emit_cast(builder, index, element),
            )
        results = [
            emit_combiner(builder, kind, init, term)
            for kind, init in zip(kinds, arguments[input_count:], strict=True)
        ]
        if builder.draw_bool(
            sharder.sharding_config.unsupported_probability / 2
        ):  # a combiner that no collective implements
            name = "arith.subf" if element.is_float else "arith.subi"
            results[0] = arith.emit_binary(
                builder, name, builder.pick((results[0], arguments[input_count])), term
            )
        return results

    return emit_generic(builder, loops, len(kinds), emit_body)
