"""Sharded programs: chains of annotated ops, reshardings and collectives on a device grid."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import prod

from ...reference.dialects.iteration_space import get_iteration_space
from ...reference.dialects.shard_names import DYNAMIC_AXIS, DialectNames
from ...reference.dialects.sharding import (
    UNSPLIT,
    Sharding,
    Split,
    make_annotation_signatures,
    make_sharding,
)
from ...reference.ir.attributes import OPERAND, format_dense_array
from ...reference.ir.ops import Op, make_signature
from ...reference.ir.types import DYNAMIC, I64, Type, make_tensor_type
from ...reference.values.reductions import get_combining_op
from ..builder import Builder, SSAValue
from . import arith
from .bodies import pick_combining_kind
from .scf import move_last_op_into_if


@dataclass(frozen=True)
class ShardingConfig:
    """The device grid of a sharded program, and how the program is annotated."""

    dialect_names: DialectNames
    grid: tuple[int, ...]
    is_fully_annotated: bool  # every operand and result is annotated, so no propagation is needed
    unsupported_probability: float  # of forms that the passes tend to reject or crash on


class ShardedBuilder:
    """Builds ops on unsharded tensors, then surrounds each with consistent annotations."""

    def __init__(self, builder: Builder, sharding_config: ShardingConfig) -> None:
        self.builder, self.sharding_config, self.grid = (
            builder,
            sharding_config,
            sharding_config.grid,
        )
        self.element = builder.pick_element_type()
        self.shardings: dict[SSAValue, Sharding] = {}
        self.last_result: SSAValue | None = None
        # Sizes are multiples of this, so that any group of devices can split them evenly.
        self.size_multiple = prod(self.grid) if prod(self.grid) <= 4 else max(self.grid)
        self.has_dynamic_grid = (
            self.grid == (DYNAMIC_AXIS,)
            and builder.has_dynamic_shapes
            and builder.draw_bool(sharding_config.unsupported_probability)
        )
        shape = [OPERAND] if self.has_dynamic_grid else self.grid
        builder.global_ops.append(
            Op(
                make_signature(
                    sharding_config.dialect_names.op("grid"),
                    properties=f'shape = {format_dense_array(shape)}, sym_name = "g"',
                )
            )
        )

    def pick_size(self) -> int:
        """Return a size, usually one that the grid splits evenly."""
        builder = self.builder
        if builder.has_dynamic_shapes and builder.draw_bool(0.3):
            return DYNAMIC
        return (
            builder.draw_between(1, self.size_multiple + 1)
            if builder.draw_bool(self.sharding_config.unsupported_probability / 3)
            else self.size_multiple * builder.pick((1, 1, 2))
        )

    def annotate_value(self, value: SSAValue, sharding: Sharding, for_users: bool) -> SSAValue:
        """Annotate `value` with `sharding`, as that of its users if `for_users`."""
        builder = self.builder
        sharding_signature, dynamic_names, shard_signature = make_annotation_signatures(
            self.sharding_config.dialect_names, sharding, value.type, for_users
        )
        sharding_value = builder.emit_signature(
            sharding_signature,
            [next(v for v in builder.pool if v.name == name) for name in dynamic_names],
        )
        result = builder.emit_signature(shard_signature, [value, sharding_value])
        self.shardings[result] = sharding
        return result

    def pick_splits(self, sizes: Sequence[int], probability: float = 0.8) -> list[Split]:
        """Assign each grid axis, with `probability`, to one of the dims with these `sizes`."""
        builder, splits = self.builder, [UNSPLIT] * len(sizes)
        for axis in builder.draw_permutation(len(self.grid)) if sizes else ():
            index = builder.draw_below(len(sizes))
            combined_split = Split((*splits[index].axes, axis))
            is_divisible = (
                sizes[index] == DYNAMIC
                or sizes[index] % combined_split.count_shards(self.grid) == 0
            )
            if builder.draw_bool(probability) and (
                is_divisible
                or (
                    sizes[index] > 1
                    and builder.draw_bool(self.sharding_config.unsupported_probability * 3)
                )
            ):
                splits[index] = combined_split
        return splits

    def pick_sharding(self, type_: Type) -> Sharding:
        """Return a random sharding of `type_`."""
        return make_sharding("g", *self.pick_splits(type_.shape))

    def may_reshard(self) -> bool:
        """Decide whether a value's producer and user may have different shardings."""
        return self.builder.draw_bool(
            0.5 if len(self.grid) == 1 else self.sharding_config.unsupported_probability
        )

    def pick_operand(self, shape: Sequence[int], element: Type | None = None) -> SSAValue:
        """Return the chain's last result if it has `shape` and `element`, or else a new value."""
        type_, last = make_tensor_type(shape, element or self.element), self.last_result
        if (
            last is not None
            and last.type is type_
            and (
                not last.is_used
                or self.builder.draw_bool(self.sharding_config.unsupported_probability)
            )
        ):
            last.is_used = True
            return last
        same_type_arguments = [v for v in self.builder.arguments if v.type is type_]
        if same_type_arguments and self.builder.draw_bool(
            self.sharding_config.unsupported_probability / 3
        ):
            return self.builder.pick(same_type_arguments)
        is_generated = self.builder.draw_bool(
            0.004 + self.sharding_config.unsupported_probability / 4
        )
        return self.create_tensor(type_) if is_generated else self.builder.add_argument(type_)

    def create_tensor(self, type_: Type) -> SSAValue:
        """Emit a constant or splat of `type_`, of which each device creates its own shard."""
        builder = self.builder
        if not type_.dynamic and builder.draw_bool(0.5):
            # The partition pass rejects a constant that is not a splat.
            return (
                builder.emit_constant(type_)
                if builder.draw_bool(0.4)
                else builder.emit_number(builder.draw_between(-3, 3), type_)
            )
        scalar, sizes = (
            builder.add_argument(type_.element),
            [builder.emit_number(prod(self.grid))] * type_.shape.count(DYNAMIC),
        )
        return builder.emit_op("tensor.splat", [scalar, *sizes], type_)

    def pick_first_shape(self, rank: int) -> list[int]:
        """Return a shape of `rank` for an op's first operand: the last result's, if possible."""
        last = self.last_result
        return (
            list(last.type.shape)
            if last and last.type.rank == rank
            else [self.pick_size() for _ in range(rank)]
        )

    def emit_annotated_op(
        self, generate_op: Callable[[ShardedBuilder], Sequence[SSAValue]]
    ) -> None:
        """Call `generate_op`, and annotate the operands and results of the op that it emits."""
        builder = self.builder
        results = generate_op(self)
        op = builder.ops.pop()
        values = {v.name: v for v in builder.pool}
        operands, loops = [values[name] for name in op.operands], get_iteration_space(op)
        assert loops is not None
        sizes = {
            loop: size
            for dims, v in zip(loops.tensors, operands, strict=False)
            for loop, size in zip(dims, v.type.shape, strict=True)
            if loop is not None
        }
        free_loops = [loop for loop in sizes if loop not in loops.ambiguous]
        assignment = dict(
            zip(free_loops, self.pick_splits([sizes[loop] for loop in free_loops]), strict=True)
        )
        for dims, value in zip(loops.tensors, operands, strict=False):
            if value in self.shardings and not self.may_reshard():
                assignment = {
                    loop: split
                    for loop, split in zip(dims, self.shardings[value].dims(len(dims)), strict=True)
                    if loop in free_loops
                }
        if (
            self.sharding_config.is_fully_annotated
            and len(self.grid) == 1
            and builder.draw_bool(self.sharding_config.unsupported_probability * 2)
        ):
            assignment = {
                loop: self.add_halo_or_offsets(split, sizes[loop])
                for loop, split in assignment.items()
            }
        annotated_operands = []
        for operand_index, value in enumerate(operands):
            required_sharding = loops.sharding(operand_index, "g", assignment)
            if (
                value.type.kind == "tensor"
                and value not in self.shardings
                and (value.op is None or self.sharding_config.is_fully_annotated)
            ):
                is_simple_split = not any(
                    split.halo or split.offsets for split in required_sharding.splits
                )
                source_sharding = (
                    self.pick_sharding(value.type)
                    if value.op is None and is_simple_split and self.may_reshard()
                    else required_sharding
                )
                value = self.annotate_value(value, source_sharding, False)
            annotated_operands.append(
                self.annotate_value(value, required_sharding, True)
                if self.sharding_config.is_fully_annotated and value.type.kind == "tensor"
                else value
            )
        for value in annotated_operands:
            value.is_used = True
        builder.ops.append(
            Op(op.sig, op.results, [value.name for value in annotated_operands], op.regions)
        )
        for operand_index, result in enumerate(results, len(operands)):
            sharding = loops.sharding(operand_index, "g", assignment)
            self.last_result = (
                self.annotate_value(result, sharding, False)
                if self.sharding_config.is_fully_annotated
                else result
            )
            self.shardings[self.last_result] = sharding

    def add_halo_or_offsets(self, split: Split, size: int) -> Split:
        """Return `split` with a halo or explicit offsets, if it divides `size` evenly."""
        builder, shard_count = self.builder, split.count_shards(self.grid)
        if not split.axes or size == DYNAMIC or size % shard_count:
            return split
        if builder.draw_bool(0.6) or self.has_dynamic_grid or 1 in self.grid:
            return Split(
                split.axes,
                (builder.draw_below(2), builder.draw_between(0, min(2, size // shard_count))),
            )
        return Split(
            split.axes,
            (),
            (
                0,
                *sorted(
                    builder.draw_between(1, size - 1) if size > 1 else 1
                    for _ in range(shard_count - 1)
                ),
                size,
            ),
        )

    def annotate_results(self) -> list[SSAValue]:
        """Annotate the unused results for their users, and return them."""
        results = []
        unsupported_probability = self.sharding_config.unsupported_probability
        unused_values = [v for v in self.shardings if not v.is_used]
        # Rarely, a value is returned with two shardings, or is not returned.
        unused_values += unused_values[: self.builder.draw_bool(unsupported_probability / 2)]
        for value in unused_values[
            len(unused_values) > 1 and self.builder.draw_bool(unsupported_probability / 2) :
        ]:
            sharding = self.shardings[value]
            is_simple_split = not any(split.halo or split.offsets for split in sharding.splits)
            results.append(
                self.annotate_value(
                    value,
                    self.pick_sharding(value.type)
                    if is_simple_split and self.may_reshard()
                    else sharding,
                    True,
                )
            )
        return results


def generate_op_chain(
    builder: Builder,
    sharding_config: ShardingConfig,
    generators: Sequence[Callable[[ShardedBuilder], Sequence[SSAValue]]],
) -> list[SSAValue]:
    """Generate a chain of annotated ops from `generators`, and return the function's results."""
    sharder = ShardedBuilder(builder, sharding_config)
    for _ in range(builder.pick((1, 1, 2) if sharding_config.is_fully_annotated else (2, 1, 3))):
        sharder.emit_annotated_op(builder.pick(generators))
    if builder.draw_bool(sharding_config.unsupported_probability / 60):
        builder.add_argument(
            make_tensor_type([sharder.pick_size()], sharder.element)
        )  # an unused argument
    return sharder.annotate_results()


def generate_reshardings(
    builder: Builder, sharding_config: ShardingConfig, allow_branches: bool
) -> list[SSAValue]:
    """Generate values that are only resharded, often between shardings that differ in one field.

    With `allow_branches`, a value may have a second user inside an `scf.if`.
    """
    sharder, results = ShardedBuilder(builder, sharding_config), []
    for _ in range(2):
        value = builder.add_argument(
            make_tensor_type(
                [sharder.pick_size() for _ in range(builder.draw_between(1, 3))], sharder.element
            )
        )
        shape, source_sharding = value.type.shape, sharder.pick_sharding(value.type)
        target_sharding = (
            sharder.pick_sharding(value.type) if sharder.may_reshard() else source_sharding
        )
        if target_sharding == source_sharding and (
            DYNAMIC not in shape or builder.draw_bool(sharding_config.unsupported_probability * 5)
        ):
            base_sharding = (
                Sharding(
                    "g", tuple(sorted(source_sharding.splits, key=lambda split: not split.axes))
                )
                if len(set(shape)) == 1
                else source_sharding
            )
            has_halos = builder.draw_bool(1 - sharding_config.unsupported_probability) and all(
                split.axes for split in base_sharding.splits
            )
            if has_halos or builder.draw_bool(sharding_config.unsupported_probability * 2):
                source_sharding, target_sharding = (
                    _vary_sharding(sharder, base_sharding, shape, has_halos) for _ in range(2)
                )
        annotated = sharder.annotate_value(value, source_sharding, False)
        results.append(sharder.annotate_value(annotated, target_sharding, True))
        if allow_branches and builder.draw_bool(0.3):  # a second user, in a branch
            source = builder.pick((annotated, value))
            sharder.annotate_value(
                source, builder.pick((source_sharding, target_sharding)), source is annotated
            )
            move_last_op_into_if(builder)
            results.append(builder.pool[-1])
    return results


def _vary_sharding(
    sharder: ShardedBuilder, sharding: Sharding, shape: Sequence[int], has_halos: bool
) -> Sharding:
    builder, splits = sharder.builder, []
    has_one_split = (
        sum(bool(each.axes) for each in sharding.splits) == 1
    )  # with more, all or none must have offsets
    for each, size in zip(sharding.splits, shape, strict=False):
        max_halo = 1 if size == DYNAMIC else min(2, size // each.count_shards(sharder.grid))
        if has_halos:
            splits.append(
                Split(
                    each.axes,
                    (builder.draw_between(0, max_halo), builder.draw_between(0, max_halo)),
                )
            )
        else:
            splits.append(
                sharder.add_halo_or_offsets(each, size)
                if has_one_split and builder.draw_bool(0.7)
                else each
            )
    if (
        splits
        and splits[0].halo
        and builder.draw_bool(sharder.sharding_config.unsupported_probability)
    ):
        splits[0] = splits[0]._replace(
            halo=(builder.emit_number(float(splits[0].halo[0]), I64).name, splits[0].halo[1])
        )
    return Sharding("g", tuple(splits))


def generate_collectives(builder: Builder, sharding_config: ShardingConfig) -> None:
    """Generate an already partitioned function: collectives between elementwise ops."""
    sharder, dialect_names = ShardedBuilder(builder, sharding_config), sharding_config.dialect_names
    value = builder.add_argument(make_tensor_type([prod(sharder.grid)] * 2, sharder.element))
    for _ in range(builder.draw_between(4, 7)):
        axes = builder.sample(range(len(sharder.grid)), builder.draw_below(len(sharder.grid) + 1))
        count, shape, axis = (
            prod(sharder.grid[a] for a in axes),
            list(value.type.shape),
            builder.draw_below(2),
        )
        properties = (
            f"{dialect_names.grid_term} = @g, {dialect_names.translate_name('grid_axes')} = "
            f"{format_dense_array(axes, 'i16')}"
        )
        kind = f", reduction = #{dialect_names.dialect}<partial {builder.pick(('sum', 'max', 'min', 'product'))}>"
        root = f", root = {format_dense_array(builder.draw_below(sharder.grid[a]) for a in axes)}"
        options: list[tuple[str, str, float]] = [
            ("all_reduce", kind, 1),
            ("all_reduce", kind, 1),
            ("broadcast", root, 1),
            ("reduce", kind + root, 1),
        ]
        options += [("all_gather", f", gather_axis = {axis} : index", count)] * (shape[axis] <= 4)
        options += [("all_slice", f", slice_axis = {axis} : index", 1 / count)] * (
            shape[axis] % count == 0
        )
        name, extra, factor = builder.pick(options)
        shape[axis] = round(shape[axis] * factor)
        value = builder.emit_op(
            dialect_names.op(name), [value], value.type.with_shape(shape), properties + extra
        )
        if builder.draw_bool(0.5):
            value = arith.emit_binary(
                builder,
                get_combining_op(pick_combining_kind(builder, sharder.element), sharder.element),
                value,
                builder.pick_second_operand(value),
            )
