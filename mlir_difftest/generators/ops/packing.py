"""Op generators for `linalg.pack` and `linalg.unpack`."""

from ...reference.ir.attributes import OPERAND, format_dense_array, format_segment_sizes
from ...reference.ir.types import Type
from ..builder import Builder, SSAValue
from ..registry import op_generator, register_op_probe
from .slices import emit_static_slice
from .tensor import cast_to_type, emit_empty, make_axes_dynamic, pick_dynamic_axes, pick_tensor


class PackedLayout:
    """A random packing of the static type `unpacked_type`.

    The ops may see types with dynamic dims. With `dynamic_tile_probability`, some tile sizes are
    operands.
    """

    def __init__(
        self, builder: Builder, unpacked_type: Type, dynamic_tile_probability: float
    ) -> None:
        self.builder, self.unpacked_type = builder, unpacked_type
        tiled_axes = builder.sample(range(unpacked_type.rank), builder.draw_between(1, 2))
        tiles = [builder.pick((2, 1, 3, unpacked_type.shape[axis])) for axis in tiled_axes]
        outer_sizes = list(unpacked_type.shape)
        for axis, tile in zip(tiled_axes, tiles, strict=True):
            outer_sizes[axis] = -(-outer_sizes[axis] // tile)
        self.needs_padding = any(
            unpacked_type.shape[axis] % tile for axis, tile in zip(tiled_axes, tiles, strict=True)
        )
        is_permuted = builder.draw_bool(0.4)
        order = (
            builder.draw_permutation(unpacked_type.rank)
            if is_permuted
            else list(range(unpacked_type.rank))
        )
        self.packed_type = unpacked_type.with_shape([outer_sizes[axis] for axis in order] + tiles)
        self.tiles: list[SSAValue] = []
        dynamic_tile_probability = 0.6 if builder.draw_bool(dynamic_tile_probability) else 0
        static_tiles = [
            builder.create_mixed_entry(tile, self.tiles, dynamic_tile_probability) for tile in tiles
        ]
        dynamic_axes = pick_dynamic_axes(builder, unpacked_type)
        dynamic_tile_axes = [
            unpacked_type.rank + n for n, tile in enumerate(static_tiles) if tile == OPERAND
        ]
        self.dynamic_unpacked_type = make_axes_dynamic(unpacked_type, dynamic_axes)
        self.dynamic_packed_type = make_axes_dynamic(
            self.packed_type, [*map(order.index, dynamic_axes), *dynamic_tile_axes]
        )
        self.property_prefix = f"inner_dims_pos = {format_dense_array(tiled_axes)}"
        self.property_suffix = (
            f"outer_dims_perm = {format_dense_array(order)}, " if is_permuted else ""
        )
        self.property_suffix += f"static_inner_tiles = {format_dense_array(static_tiles)}"

    def emit_pack(self, source: SSAValue, has_constant_padding: bool = False) -> SSAValue:
        """Emit a `linalg.pack` of `source`. `has_constant_padding` forces a constant padding."""
        builder, create_padding = (
            self.builder,
            self.builder.emit_constant if has_constant_padding else self.builder.pick_value,
        )
        padding = (
            [create_padding(self.unpacked_type.element)]
            if self.needs_padding or builder.draw_bool(0.2)
            else []
        )
        counts = format_segment_sizes(1, 1, len(padding), len(self.tiles))
        properties = (
            f"{self.property_prefix}, operandSegmentSizes = {counts}, {self.property_suffix}"
        )
        tensors = (
            cast_to_type(builder, source, self.dynamic_unpacked_type),
            cast_to_type(builder, emit_empty(builder, self.packed_type), self.dynamic_packed_type),
        )
        return builder.emit_op(
            "linalg.pack", [*tensors, *padding, *self.tiles], self.dynamic_packed_type, properties
        )

    def emit_unpack(self, packed: SSAValue) -> SSAValue:
        """Emit a `linalg.unpack` of `packed`."""
        builder, result_type = self.builder, self.dynamic_unpacked_type
        operands = [
            cast_to_type(builder, packed, self.dynamic_packed_type),
            cast_to_type(builder, emit_empty(builder, self.unpacked_type), result_type),
        ]
        return builder.emit_op(
            "linalg.unpack",
            operands + self.tiles,
            result_type,
            f"{self.property_prefix}, {self.property_suffix}",
        )


@op_generator("packing", 4, register_op_probe("linalg.pack"))
def generate_pack_or_unpack(builder: Builder) -> None:
    """Generate a pack, an unpack or both, sometimes followed by another pack or a slice."""
    source = pick_tensor(builder, is_static=True)
    if source.type.rank > 3:
        return
    layout = PackedLayout(builder, source.type, 0.15)
    if builder.draw_bool(0.35):
        value = builder.pick_value(layout.packed_type)
    else:
        value = layout.emit_pack(source)
        if builder.draw_bool(0.6):
            return
    value = layout.emit_unpack(value)
    if builder.draw_bool(0.3):
        layout.emit_pack(value)
    elif builder.draw_bool(0.3):
        shape = [
            builder.draw_between(1, n) if builder.draw_bool(0.5) else n for n in source.type.shape
        ]
        emit_static_slice(builder, value, [0] * len(shape), shape)
