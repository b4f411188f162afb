"""The scenario of the `linalg` family that tiles and vectorizes ops which only move data."""

from ...reference.ir.attributes import format_boolean, format_dense_array
from ...reference.ir.pipeline import INTERPRETER
from ..builder import Builder, SSAValue
from ..choices import Choices
from ..ops import packing, slices, tensor
from ..registry import ProgramSpec, ScenarioConfig, run_script, scenario
from ..transform_ops import (
    format_generic_step,
    format_get_producer,
    format_handle_types,
    format_match,
)
from .linalg import STRUCTURED_GROUPS, pick_tensor_config
from .linalg_scripts import FUSE_TILE_SIZES


def _emit_target_op(builder: Builder, kind: str, is_vectorized: bool) -> SSAValue:
    """Emit the op to transform, and record its loop extents and the vector sizes that cover it."""
    source = tensor.pick_tensor(builder, is_static=True)
    if source.type.rank > 3:
        source = builder.add_argument(source.type.with_shape(source.type.shape[:2]))
    if kind == "pad":
        limits = 1 if is_vectorized and builder.draw_bool(0.8) else 3, 3
        low, high = ([builder.draw_below(n) for _ in source.type.shape] for n in limits)
        shape = [sum(sizes) for sizes in zip(low, source.type.shape, high, strict=True)]
        builder.context.loop_extents = shape
        builder.context.vector_sizes = [n + builder.draw_below(2) for n in shape]
        return tensor.emit_pad(builder, tensor.erase_static_dims(builder, source), (), (low, high))
    if kind == "insert":
        inserted = slices.insert_into_larger_tensor(builder, source)
        builder.context.vector_sizes = [n + builder.draw_below(3) for n in source.type.shape]
        return inserted
    layout = packing.PackedLayout(builder, source.type, 0 if is_vectorized else 0.15)
    rank, packed = source.type.rank, layout.packed_type.shape
    builder.context.loop_extents = packed[:rank] if kind == "pack" else source.type.shape
    builder.context.vector_sizes = [
        *(n + builder.draw_below(2) for n in packed[:rank]),
        *packed[rank:],
    ]
    if kind == "pack":
        return layout.emit_pack(source, is_vectorized)
    return layout.emit_unpack(builder.pick_value(layout.packed_type))


def _write_vectorize_step(builder: Builder, are_sizes_optional: bool) -> str:
    sizes = builder.context.vector_sizes
    properties = (
        f"scalable_sizes = {format_dense_array([format_boolean(False)] * len(sizes), 'i1')}, "
        f"static_vector_sizes = {format_dense_array(sizes)}"
    )
    return format_generic_step(
        "structured.vectorize",
        "%op",
        "" if are_sizes_optional and builder.draw_bool(0.4) else properties,
        0,
    )


def _write_tile_step(builder: Builder) -> str:
    sizes = [
        builder.draw_between(1, n + 1) if builder.draw_bool(0.6) else 0
        for n in builder.context.loop_extents
    ]
    sizes[builder.draw_below(len(sizes))] = builder.draw_between(1, 3)
    name = builder.pick(("tile_using_for", "tile_using_for", "tile_using_forall", "fuse"))
    count = 2 if name.endswith("forall") else 1 + len(sizes) - sizes.count(0)
    return (
        f"  %new:{count} = transform.structured.{name} %op tile_sizes {sizes}"
        f" : {format_handle_types(1)} -> {format_handle_types(count)}\n"
    )


# In releases without FUSE_TILE_SIZES, the vector sizes of a pack refer to other dims.
@scenario("linalg/layouts", 1.5, INTERPRETER, "linalg.pack", FUSE_TILE_SIZES)
def configure_layouts(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Tile or vectorize a pad, pack, unpack or slice insertion."""
    config, kind = pick_tensor_config(choices, features), choices.pick(("pad", "pack", "unpack"))
    config.dynamic_shape_probability, is_vectorized = (
        choices.pick((0, 0.5)),
        choices.draw_bool(0.45),
    )
    kind = "insert" if is_vectorized and choices.draw_bool(0.25) else kind

    def generate_body(builder: Builder) -> list[SSAValue]:
        builder.generate_ops(builder.draw_between(0, 4))
        result = _emit_target_op(builder, kind, is_vectorized)
        return [result, *(v for v in builder.pool if not v.is_used and v is not result)]

    def write_script(builder: Builder) -> str:
        step = (
            _write_vectorize_step(builder, kind != "pad" and not builder.has_dynamic_shapes)
            if is_vectorized
            else _write_tile_step(builder)
        )
        return (
            format_match("%return", "func.return") + format_get_producer("%op", "%return", 0) + step
        )

    return ScenarioConfig(
        run_script(write_script),
        ProgramSpec(config, {**STRUCTURED_GROUPS, "tensor": 3}, generate_body=generate_body),
    )
