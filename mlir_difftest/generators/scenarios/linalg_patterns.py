"""The scenarios of the `linalg` family whose scripts apply a set of patterns, or lower one op."""

from ...reference.ir.pipeline import INTERPRETER
from ..builder import OpGenerator
from ..choices import Choices
from ..ops import linalg, linalg_named, packing, slices, tensor, tiles, transfers
from ..registry import (
    ProgramSpec,
    ScenarioConfig,
    format_probe,
    register_probe,
    run_script,
    scenario,
)
from ..transform_ops import (
    HANDLE,
    format_apply_patterns,
    format_match,
    register_patterns,
    resolve_pattern,
)
from .linalg import pick_tensor_config

_UNPACK_OPS = (
    "tensor.empty", "linalg.transpose", "tensor.collapse_shape", "tensor.extract_slice", "linalg.copy",
)  # fmt: skip


def _format_typed_handles(*op_names: str) -> str:
    return ", ".join(f'!transform.op<"{name}">' for name in op_names)


UNPACK_COPIES = register_probe(
    "lower-unpack-copies",
    format_probe(
        "transform.structured.lower_unpack",
        "",
        _format_typed_handles("linalg.unpack"),
        _format_typed_handles(*_UNPACK_OPS),
    ),
)

_SLICES: list[OpGenerator] = [slices.generate_extract_slice, slices.generate_insert_slice]
_RESHAPES: list[OpGenerator] = [tensor.generate_expand_shape, tensor.generate_collapse_shape]
_TRANSFERS: list[OpGenerator] = [
    transfers.generate_transfer_read,
    transfers.generate_transfer_write,
]
# Pattern sets, each with the generators of the ops that it matches.
_PATTERNS: dict[str, list[OpGenerator]] = {
    "tensor.fold_tensor_subset_ops": [*_SLICES, *_TRANSFERS],
    "tensor.merge_consecutive_insert_extract_slice": _SLICES,
    "tensor.drop_redundant_insert_slice_rank_expansion": _SLICES,
    "tensor.reassociative_reshape_folding": [*_SLICES, *_RESHAPES],
    "tensor.bubble_up_extract_slice": [slices.generate_extract_slice, *_RESHAPES],
    "tensor.decompose_concat": [tensor.generate_concat],
    "tensor.fold_tensor_empty": [
        *_RESHAPES,
        tensor.generate_concat,
        linalg_named.generate_empty_or_fill,
    ],
    "tensor.rewrite_as_constant aggressive": [
        tensor.generate_pad,
        tensor.generate_tensor_constructor,
    ],
    "tensor.fold_into_pack_and_unpack": [
        packing.generate_pack_or_unpack,
        linalg_named.generate_transpose,
        linalg.generate_copy_generic,
        tensor.generate_pad,
        slices.generate_extract_slice,
    ],
    "tensor.fold_tensor_subset_ops_into_vector_transfers": [*_SLICES, *_TRANSFERS],
    "linalg.fold_pack_unpack_into_empty": [
        packing.generate_pack_or_unpack,
        linalg_named.generate_empty_or_fill,
    ],
    "vector.lower_transfer": _TRANSFERS,
    "linalg.decompose_pad": [tensor.generate_pad],
    "linalg.pad_vectorization": [tensor.generate_pad, tiles.generate_padded_tile, *_TRANSFERS],
    "linalg.decompose_pack_unpack": [packing.generate_pack_or_unpack],
    "linalg.erase_unnecessary_inputs": [
        linalg.generate_elementwise_generic,
        linalg.generate_copy_generic,
        linalg.generate_reduction_generic,
    ],
    "linalg.fold_add_into_dest": [linalg_named.generate_matmul_with_bias],
    "linalg.fold_unit_extent_dims_via_slices": [
        *_SLICES,
        linalg.generate_reduction_generic,
        tensor.generate_pad,
    ],
    "linalg.data_layout_propagation": [
        packing.generate_pack_or_unpack,
        linalg.generate_elementwise_generic,
        tensor.generate_pad,
        *_RESHAPES,
    ],
    "vector.transfer_permutation_patterns": _TRANSFERS,
    "vector.lower_masked_transfers": _TRANSFERS,
    "vector.cast_away_vector_leading_one_dim": _TRANSFERS,
    "vector.transfer_to_scf full_unroll = true": _TRANSFERS,
    "vector.lower_gather": [transfers.generate_gather_or_scatter],
    "vector.drop_unit_dims_with_shape_cast": _TRANSFERS,
}
# The properties that disable the special case of each lowering.
_GENERAL_LOWERING_OPTIONS = {
    "lower_pack": "<{lowerPadLikeWithInsertSlice = false}>",
    "lower_unpack": "<{lowerUnpadLikeWithExtractSlice = false}>",
}
register_patterns(_PATTERNS)


@scenario("linalg/tensor-patterns", 5, INTERPRETER)
def configure_tensor_patterns(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Apply one pattern set to ops on tensors."""
    pattern = choices.pick([each for each in _PATTERNS if resolve_pattern(each, features)])
    config = pick_tensor_config(choices, features)
    config.op_count_range = (6, 9)
    config.constant_probability = 0.7 if "constant" in pattern else config.constant_probability
    script = format_apply_patterns(resolve_pattern(pattern, features))
    return ScenarioConfig(
        run_script(lambda builder: script),
        ProgramSpec(config, {"tensor": 1}, _PATTERNS[pattern] * 2),
    )


@scenario("linalg/decomposing", 1, INTERPRETER, "linalg.pack")
def configure_decomposing(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Lower all ops of one kind to simpler ops."""
    config = pick_tensor_config(choices, features)
    config.allow_softmax, config.op_count_range = True, (5, 8)
    pack_ops = "tensor.pad", "tensor.expand_shape", "linalg.transpose"
    unpack_ops = _UNPACK_OPS if UNPACK_COPIES in features else _UNPACK_OPS[:-1]
    to_destination_style = "rewrite_in_destination_passing_style"
    # The target op, the transform, the ops that its typed results hold, and the op generator.
    lowerings: tuple[tuple[str, str, tuple[str, ...], OpGenerator], ...] = (
        ("linalg.pack", "lower_pack", pack_ops, packing.generate_pack_or_unpack),
        ("linalg.unpack", "lower_unpack", unpack_ops, packing.generate_pack_or_unpack),
        ("tensor.pad", to_destination_style, (), tensor.generate_pad),
        ("tensor.generate", to_destination_style, (), tensor.generate_tensor_constructor),
        ("tensor.from_elements", to_destination_style, (), tensor.generate_tensor_constructor),
        ("tensor.insert_slice", "insert_slice_to_copy", (), slices.generate_insert_slice),
        ("linalg.softmax", "decompose_interface", (), linalg_named.generate_softmax),
    )
    name, step, result_ops, generator = choices.pick(lowerings)
    handle_type = _format_typed_handles(name)
    script = format_match("%op", name).replace(f"-> {HANDLE}", f"-> {handle_type}")
    option = _GENERAL_LOWERING_OPTIONS.get(step, "") * choices.draw_bool(0.3)
    script += f'  %new:{len(result_ops) or 1} = "transform.structured.{step}"(%op) {option}'
    script += f" : ({handle_type}) -> ({_format_typed_handles(*result_ops) or HANDLE})\n"
    return ScenarioConfig(
        run_script(lambda builder: script), ProgramSpec(config, {"tensor": 1}, [generator] * 2)
    )
