"""Op generators for views whose layout matters to the address arithmetic of a lowering."""

from math import prod

from ...reference.interpreter.buffers import compute_row_major_strides
from ...reference.ir.attributes import format_dense_array, format_segment_sizes
from ...reference.ir.memref_editing import make_memref_type
from ...reference.ir.memref_types import StridedLayout
from ...reference.ir.types import make_vector_type
from ..memory_builder import MemoryBuilder
from ..registry import op_generator
from ..subscripts import pick_subscripts
from .memref import create_buffer, emit_copy, emit_load, pick_buffer


@op_generator("layouts", 2)
def generate_reversed_view(builder: MemoryBuilder) -> None:
    """Generate a view in which one dim runs backwards, and read it by a load or a copy."""
    source = pick_buffer(builder)
    if not source.sizes or prod(source.sizes) != source.base_size:
        return
    strides, axis = (
        list(compute_row_major_strides(source.sizes)),
        builder.draw_below(len(source.sizes)),
    )
    offset = (source.sizes[axis] - 1) * strides[axis]
    strides[axis] *= -1
    properties = (
        f"operandSegmentSizes = {format_segment_sizes(1, 0, 0, 0)}, "
        f"static_offsets = {format_dense_array([offset])}, "
        f"static_sizes = {format_dense_array(source.sizes)}, "
        f"static_strides = {format_dense_array(strides)}"
    )
    layout = StridedLayout(tuple(strides), offset)
    type_ = make_memref_type(source.sizes, builder.element, layout, source.type.memory_space)
    value = builder.emit_op("memref.reinterpret_cast", [source.value], type_, properties)
    view = builder.add_view(value, source.sizes, source)
    if builder.draw_bool(0.7):
        emit_load(builder, view, pick_subscripts(builder, view))
    else:
        emit_copy(builder, view, create_buffer(builder, view.sizes, is_initialized=False))


@op_generator("vector-layouts", 1)
def generate_type_cast(builder: MemoryBuilder) -> None:
    """Generate a load of a whole buffer through a view of it as one vector."""
    source = pick_buffer(builder)
    type_ = source.type
    if not source.sizes or type_.shape != source.sizes or type_.layout or type_.layout_map:
        return
    if builder.element.width not in (8, 16, 32, 64):  # a vector packs such lanes
        return
    vector_type = make_vector_type(source.sizes, builder.element)
    view_type = make_memref_type((), vector_type, None, type_.memory_space)
    builder.emit_op(
        "memref.load", [builder.emit_op("vector.type_cast", [source.value], view_type)], vector_type
    )
