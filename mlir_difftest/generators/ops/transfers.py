"""Op generators that read vectors from tensors and write vectors to tensors."""

from ...reference.ir.affine import AffineMap, Expr, make_dim_expr
from ...reference.ir.attributes import format_array_attribute, format_boolean, format_segment_sizes
from ...reference.ir.types import DYNAMIC, INDEX, VSCALE, Type, make_vector_type
from ..builder import Builder, SSAValue
from ..constants import make_constant_signature
from ..registry import format_probe, op_generator, register_probe
from .tensor import pick_tensor
from .vector import pick_mask
from .vector_reduce import emit_maskable_op

TENSOR_SCATTER = register_probe(
    "tensor-scatter",
    format_probe(
        "vector.scatter",
        "",
        "tensor<1xi1>, index, vector<1xi1>, vector<1xi1>, vector<1xi1>",
        "tensor<1xi1>",
    ),
)


MASKABLE_GATHER = register_probe(
    "maskable-gather",
    format_probe(
        'vector.mask ({ %g = "vector.gather"(%t, %i, %a0, %a0, %a0) : (tensor<1xi1>, index, '
        "vector<1xi1>, vector<1xi1>, vector<1xi1>) -> vector<1xi1> "
        '"vector.yield"(%g) : (vector<1xi1>) -> () })',
        "",
        "vector<1xi1>",
        "vector<1xi1>",
        captured_arguments={"%t": "tensor<1xi1>", "%i": "index"},
    ),
)


class Transfer:
    """A random position, shape and permutation of a vector in a tensor of type `type_`."""

    def __init__(self, builder: Builder, type_: Type, allow_broadcast: bool) -> None:
        rank, covers_tensor = type_.rank, builder.draw_bool(0.35)
        dims: list[int | None] = list(
            range(
                0
                if covers_tensor
                else builder.draw_below(rank + (rank > 0 and builder.draw_bool(0.1))),
                rank,
            )
        )
        if builder.draw_bool(0.3):
            dims = list(builder.sample(range(rank), len(dims)))
        if allow_broadcast and len(dims) < 3 and builder.draw_bool(0.25):
            dims.insert(builder.draw_below(len(dims) + 1), None)
        extents = [2 if size == DYNAMIC else size for size in type_.shape]
        starts = [
            0 if covers_tensor or builder.draw_bool(0.5) else builder.draw_below(extent)
            for extent in extents
        ]
        self.shape, in_bounds = [], []
        for axis in dims:
            remaining_size = 2 if axis is None else extents[axis] - starts[axis]
            self.shape.append(
                remaining_size
                if covers_tensor
                else builder.draw_between(1, remaining_size + builder.draw_bool(0.4))
            )
            in_bounds.append(
                axis is None or (self.shape[-1] <= remaining_size and builder.draw_bool(0.7))
            )
        if (
            self.shape
            and dims[-1] is not None
            and builder.has_dynamic_shapes
            and builder.draw_bool(0.1)
        ):
            self.shape[-1], in_bounds[-1] = self.shape[-1] * VSCALE, False
        for axis, is_in_bounds in zip(dims, in_bounds, strict=True):
            if axis is not None and not is_in_bounds and builder.draw_bool(0.08):
                starts[axis] = extents[axis]  # the first lane is out of bounds too
        self.indices = [builder.emit_number(start) for start in starts]
        if self.indices and builder.draw_bool(0.1):
            self.indices[builder.draw_below(rank)] = builder.add_argument(INDEX)
        self.mask_shape = tuple(
            size
            for _, size in sorted(
                (d, n) for d, n in zip(dims, self.shape, strict=True) if d is not None
            )
        )
        results: tuple[Expr, ...] = tuple(
            0 if axis is None else make_dim_expr(axis) for axis in dims
        )
        self.in_bounds_property = (
            f"in_bounds = {format_array_attribute(map(format_boolean, in_bounds))}"
        )
        self.map_property = f"permutation_map = {AffineMap(rank, results)}"

    def _format_properties(self, *operand_counts: int) -> str:
        segment_sizes = f"operandSegmentSizes = {format_segment_sizes(*operand_counts)}"
        return f"{self.in_bounds_property}, {segment_sizes}, {self.map_property}"

    def pick_masks(self, builder: Builder) -> list[SSAValue]:
        """Return the mask operand in a list, which is usually empty."""
        return (
            [pick_mask(builder, self.mask_shape)]
            if self.mask_shape and builder.draw_bool(0.2)
            else []
        )

    def emit_read(self, builder: Builder, source: SSAValue) -> SSAValue:
        """Emit a `vector.transfer_read` from `source`."""
        element, masks = source.type.element, self.pick_masks(builder)
        properties = self._format_properties(1, len(self.indices), 1, len(masks))
        operands = [source, *self.indices, builder.pick_value(element, 0.3), *masks]
        return emit_maskable_op(
            builder,
            "vector.transfer_read",
            operands,
            make_vector_type(self.shape, element),
            properties,
            () if masks and builder.draw_bool(0.93) else self.mask_shape,
        )

    def emit_write(self, builder: Builder, value: SSAValue, destination: SSAValue) -> SSAValue:
        """Emit a `vector.transfer_write` of `value` to `destination`."""
        masks = self.pick_masks(builder)
        properties = self._format_properties(1, 1, len(self.indices), len(masks))
        operands = [value, destination, *self.indices, *masks]
        return emit_maskable_op(
            builder,
            "vector.transfer_write",
            operands,
            destination.type,
            properties,
            () if masks and builder.draw_bool(0.93) else self.mask_shape,
        )


@op_generator("transfer", 4)
def generate_transfer_read(builder: Builder) -> None:
    source = pick_tensor(builder, 0)
    Transfer(builder, source.type, True).emit_read(builder, source)


@op_generator("transfer", 6)
def generate_transfer_write(builder: Builder) -> None:
    """Generate a write, often next to another read or write of the same position."""
    destination = pick_tensor(builder, 0)
    type_ = destination.type
    transfer = Transfer(builder, type_, False)
    vector_type = make_vector_type(transfer.shape, type_.element)
    value = (
        transfer.emit_read(builder, builder.pick_value(type_))
        if builder.draw_bool(0.4)
        else builder.pick_value(vector_type)
    )
    result, random_fraction = (
        transfer.emit_write(builder, value, destination),
        builder.draw_fraction(),
    )
    if random_fraction > 0.85:
        transfer.emit_write(builder, builder.pick_value(vector_type), result)
    elif random_fraction > 0.6:
        transfer.emit_read(builder, result)
    elif random_fraction > 0.5:
        Transfer(builder, type_, True).emit_read(builder, result)


@op_generator("transfer", 1)
def generate_gather_or_scatter(builder: Builder) -> None:
    source = pick_tensor(builder, is_static=True)
    shape, size = (
        [builder.pick(builder.config.dim_sizes) for _ in range(builder.draw_between(1, 2))],
        source.type.shape[-1],
    )
    result_type, start = make_vector_type(shape, source.type.element), builder.draw_below(size)
    is_contiguous = builder.draw_bool(0.3)
    numbers = [
        i % (size - start) if is_contiguous else builder.draw_below(size - start)
        for i in range(result_type.lanes)
    ]
    offsets = builder.emit_signature(
        make_constant_signature([*numbers], make_vector_type(shape, INDEX)), ()
    )
    base = [
        *(builder.emit_number(builder.draw_below(extent)) for extent in source.type.shape[:-1]),
        builder.emit_number(start),
    ]
    operands = [
        source,
        *base,
        offsets,
        pick_mask(builder, result_type.shape),
        builder.pick_value(result_type),
    ]
    if TENSOR_SCATTER in builder.config.features and builder.draw_bool(0.3):
        builder.emit_op("vector.scatter", operands, source.type)
    else:
        mask_shape = result_type.shape if MASKABLE_GATHER in builder.config.features else ()
        emit_maskable_op(builder, "vector.gather", operands, result_type, "", mask_shape)
