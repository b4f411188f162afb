"""Op generators that load vectors from buffers and store vectors to buffers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...reference.ir.affine import AffineMap, make_dim_expr
from ...reference.ir.attributes import format_array_attribute, format_boolean, format_segment_sizes
from ...reference.ir.memref_editing import get_strided_layout
from ...reference.ir.types import INDEX, Shape, Type, make_vector_type
from ..builder import SSAValue
from ..constants import make_constant_signature
from ..loop_builder import emit_loop, pick_bounds
from ..memory_builder import Buffer, MemoryBuilder, Subscripts
from ..registry import op_generator
from ..subscripts import emit_indices, pick_subscripts
from . import arith, memref
from .vector import pick_mask
from .vector_reduce import emit_maskable_op


def _pick_vector(builder: MemoryBuilder, type_: Type) -> SSAValue:
    """Return a vector of `type_`, preferably computed from an unused one."""
    for value in reversed(builder.pool):
        if not value.is_used and value.type is type_:
            if builder.draw_bool(0.4):
                return value
            return memref.emit_arithmetic(builder, value, builder.pick_value(type_))
    return builder.pick_value(type_, 0.3)


def _use_vector(builder: MemoryBuilder, value: SSAValue) -> None:
    """Sometimes extract or reduce `value`. Inside a region, nothing else may use it."""
    type_ = value.type
    if builder.draw_bool(0.6 if builder.depth else 0.2):
        if type_.rank == 1 and type_.is_int and builder.draw_bool(0.4):
            properties = f"{arith.NO_FASTMATH}, kind = #vector.kind<add>"
            builder.emit_op("vector.reduction", [value], type_.element, properties)
        elif type_.rank:
            position = ", ".join(str(builder.draw_below(size)) for size in type_.shape)
            properties = f"static_position = array<i64: {position}>"
            builder.emit_op("vector.extract", [value], type_.element, properties)


def _pick_contiguous_buffer(builder: MemoryBuilder, is_written: bool) -> Buffer | None:
    """Return a buffer whose innermost stride is 1."""
    buffer = memref.pick_buffer(builder, is_written, 1)
    is_strided = buffer.type.layout_map is None
    return buffer if is_strided and get_strided_layout(buffer.type).strides[-1] == 1 else None


def _pick_vector_shape(builder: MemoryBuilder, sizes: Sequence[int]) -> Shape:
    """Return a shape within `sizes`, preferably that of an earlier vector."""
    for value in reversed(builder.pool):
        shape = value.type.shape
        is_candidate = value.type.kind == "vector" and len(shape) == len(sizes)
        if (
            is_candidate
            and all(map(int.__le__, shape, sizes, strict=True))
            and builder.draw_bool(0.7)
        ):
            return shape
    return tuple(
        builder.pick((size, min(size, 2), builder.draw_between(1, size))) for size in sizes
    )


@op_generator("vector-accesses", 5)
def generate_vector_load_or_store(builder: MemoryBuilder) -> None:
    is_store = builder.draw_bool(0.5)
    if (buffer := _pick_contiguous_buffer(builder, is_store)) is None:
        return
    shape = _pick_vector_shape(builder, buffer.sizes[-builder.pick((1, 2)) :])
    type_, subscripts = (
        make_vector_type(shape, builder.element),
        pick_subscripts(builder, buffer, shape),
    )
    stored = [_pick_vector(builder, type_)] if is_store else []
    is_affine_access, indices, properties = memref.emit_address(builder, subscripts)
    name = ("affine.vector_" if is_affine_access else "vector.") + ("store" if stored else "load")
    operands = [*stored, buffer.value, *indices]
    for value in builder.emit_variadic_op(name, operands, [type_] * (not stored), properties):
        _use_vector(builder, value)


@op_generator("masked-accesses", 3)
def generate_masked_access(builder: MemoryBuilder) -> None:
    """Generate a masked, expanding or compressing access, a gather or a scatter."""
    name = builder.pick(
        ("maskedload", "maskedstore", "expandload", "compressstore", "gather", "scatter")
    )
    is_store = name.endswith(("store", "scatter"))
    if (buffer := _pick_contiguous_buffer(builder, is_store)) is None:
        return
    shape = _pick_vector_shape(builder, buffer.sizes[-1:])
    operands = [buffer.value, *emit_indices(builder, pick_subscripts(builder, buffer, shape))]
    if name in ("gather", "scatter"):
        offsets = builder.maybe_shuffle(range(shape[0]), 0.6)
        signature = make_constant_signature([*offsets], make_vector_type(shape, INDEX))
        operands.append(builder.emit_signature(signature, ()))
    type_ = make_vector_type(shape, builder.element)
    operands += [pick_mask(builder, shape), _pick_vector(builder, type_)]
    for value in builder.emit_variadic_op(f"vector.{name}", operands, [type_] * (not is_store)):
        _use_vector(builder, value)


@dataclass(frozen=True)
class _BufferTransfer:
    """The position, shape and permutation of a vector in a buffer."""

    buffer: Buffer
    subscripts: Subscripts
    axes: Sequence[int | None]  # the buffer's dim for each vector dim; None is a broadcast
    shape: Shape
    in_bounds: Sequence[bool]

    @property
    def mask_shape(self) -> Shape:
        pairs = zip(self.axes, self.shape, strict=True)
        return tuple(size for _, size in sorted(pair for pair in pairs if pair[0] is not None))

    def _format_properties(self, *operand_counts: int) -> str:
        results = tuple(0 if axis is None else make_dim_expr(axis) for axis in self.axes)
        return (
            f"in_bounds = {format_array_attribute(map(format_boolean, self.in_bounds))}, "
            f"operandSegmentSizes = {format_segment_sizes(*operand_counts)}, "
            f"permutation_map = {AffineMap(len(self.subscripts), results)}"
        )

    def _pick_masks(self, builder: MemoryBuilder) -> tuple[list[SSAValue], Shape]:
        """Return the mask operand in a list, and the shape for an enclosing `vector.mask`."""
        if not (shape := self.mask_shape) or not builder.draw_bool(0.25):
            return [], shape
        return [pick_mask(builder, shape)], shape if builder.draw_bool(0.3) else ()

    def emit_read(self, builder: MemoryBuilder) -> SSAValue:
        """Emit a `vector.transfer_read`."""
        indices, (masks, mask_shape) = (
            emit_indices(builder, self.subscripts),
            self._pick_masks(builder),
        )
        operands = [self.buffer.value, *indices, builder.pick_value(builder.element, 0.4), *masks]
        properties = self._format_properties(1, len(indices), 1, len(masks))
        type_ = make_vector_type(self.shape, builder.element)
        return emit_maskable_op(
            builder, "vector.transfer_read", operands, type_, properties, mask_shape
        )

    def emit_write(self, builder: MemoryBuilder) -> None:
        """Emit a `vector.transfer_write`, preferably of an unused vector."""
        value = _pick_vector(builder, make_vector_type(self.shape, builder.element))
        indices, (masks, mask_shape) = (
            emit_indices(builder, self.subscripts),
            self._pick_masks(builder),
        )
        operands = [value, self.buffer.value, *indices, *masks]
        properties = self._format_properties(1, 1, len(indices), len(masks))
        if not mask_shape or not builder.draw_bool(builder.config.mask_probability):
            builder.emit_variadic_op("vector.transfer_write", operands, (), properties)
            return
        mask = pick_mask(builder, mask_shape)
        with builder.open_region() as (region, _):
            builder.emit_variadic_op("vector.transfer_write", operands, (), properties)
            builder.emit_variadic_op("vector.yield", [])
        builder.emit_variadic_op("vector.mask", [mask], regions=[region])

    def pick_position(self, builder: MemoryBuilder) -> _BufferTransfer:
        """Return this transfer at a random position. Dims that are not `in_bounds` may overrun."""
        widths = [1] * len(self.buffer.sizes)
        for axis, size, is_in_bounds in zip(self.axes, self.shape, self.in_bounds, strict=True):
            if axis is not None:
                widths[axis] = size if is_in_bounds else builder.pick((1, 1, 1, 0))
        return replace(self, subscripts=pick_subscripts(builder, self.buffer, widths))


def _pick_transfer(builder: MemoryBuilder, is_written: bool) -> _BufferTransfer:
    buffer = memref.pick_buffer(builder, is_written, 0 if builder.draw_bool(0.05) else 1)
    rank = len(buffer.sizes)
    vector_rank = rank if builder.draw_bool(0.4) else builder.draw_between(min(rank, 1), rank)
    dims = list(range(rank - vector_rank, rank))
    if builder.draw_bool(0.25):
        dims = builder.sample(range(rank), vector_rank)
    shape = list(_pick_vector_shape(builder, [buffer.sizes[axis] for axis in dims]))
    overrun_probability = builder.pick((0, 0, 0.5, 1))
    in_bounds = [builder.draw_fraction() >= overrun_probability for _ in dims]
    for index, is_in_bounds in enumerate(in_bounds):
        shape[index] += not is_in_bounds and builder.draw_bool(0.2)
    axes = list[int | None](dims)
    if not is_written and vector_rank < 3 and builder.draw_bool(0.15):
        index = builder.draw_below(vector_rank + 1)
        axes.insert(index, None)
        shape.insert(index, builder.draw_between(1, 2))
        in_bounds.insert(index, True)
    return _BufferTransfer(buffer, (), axes, tuple(shape), in_bounds).pick_position(builder)


@op_generator("buffer-transfers", 4)
def generate_buffer_transfer(builder: MemoryBuilder) -> None:
    is_write = builder.draw_bool(0.5)
    transfer = _pick_transfer(builder, is_write)
    if is_write:
        transfer.emit_write(builder)
    else:
        _use_vector(builder, transfer.emit_read(builder))


@op_generator("buffer-transfers", 2)
def generate_transfer_sequence(builder: MemoryBuilder) -> None:
    """Generate reads and writes of one vector type, at equal or different positions of a buffer."""
    transfer = _pick_transfer(builder, True)
    for index in range(builder.draw_between(2, 3)):
        each = transfer.pick_position(builder) if builder.draw_bool(0.35) else transfer
        if builder.draw_bool(0.45 if index else 0.75):
            each.emit_write(builder)
        else:
            _use_vector(builder, each.emit_read(builder))
        if builder.draw_bool(0.25):
            builder.generate_statement()


def generate_vector_update_loop(builder: MemoryBuilder) -> None:
    """Generate a loop that reads a vector at an invariant position and usually writes it back."""
    transfer = _pick_transfer(builder, True)
    emit_indices(builder, transfer.subscripts)
    type_ = make_vector_type(transfer.shape, builder.element)

    def emit_body(carried: list[SSAValue]) -> list[SSAValue]:
        builder.generate_extra_statements()
        value = transfer.emit_read(builder)
        builder.generate_extra_statements()
        _use_vector(builder, value)
        if value.is_used:
            term = builder.emit_op("vector.broadcast", [memref.pick_scalar(builder)], type_)
            memref.emit_arithmetic(builder, value, term)
        if builder.draw_bool(0.85):
            transfer.emit_write(builder)
        else:
            memref.generate_assignment(builder)
        builder.generate_extra_statements()
        return carried

    builder.pick_value(builder.element)  # a padding value that is defined outside the loop
    emit_loop(builder, pick_bounds(builder), builder.draw_bool(0.2), emit_body)
