"""The scenarios of the `linalg` family whose scripts transform one structured op.

A script requests only transformations that are meant to preserve the result.
"""

import re
from collections.abc import Sequence

from ...reference.dialects.linalg import STRUCTURED_OPS, STRUCTURES, find_combiners
from ...reference.dialects.linalg_padding import compute_neutral_padding
from ...reference.errors import Declined
from ...reference.ir.attributes import format_boolean, format_dense_array
from ...reference.ir.pipeline import INTERPRETER
from ...reference.ir.types import DYNAMIC
from ...reference.values.literals import format_literal
from ..choices import Choices
from ..ops import linalg, linalg_named, slices, tensor
from ..registry import (
    ProgramSpec,
    ScenarioConfig,
    register_op_probe,
    register_probe,
    run_script,
    scenario,
)
from ..transform_ops import (
    HANDLE,
    format_apply_patterns,
    format_generic_step,
    format_get_producer,
    format_handle_types,
    format_loop_step,
    format_match,
    pick_options,
)
from .linalg import STRUCTURED_GROUPS, pick_tensor_config
from .script_builder import ScriptBuilder, configure_script_scenario

_FUSE_PROBE = (
    "module attributes {transform.with_named_sequence} { "
    "transform.named_sequence @f(%h: !transform.any_op {transform.consumed}) {\n"
    f"%0:2 = transform.structured.fuse %h tile_sizes [1] : {format_handle_types(1)}"
    f" -> {format_handle_types(2)}\n transform.yield }} }}"
)
FUSE_TILE_SIZES = register_probe("fuse-tile-sizes", _FUSE_PROBE)
_FUSE_KEYWORDS = register_probe("fuse-keywords", _FUSE_PROBE.replace("[1]", "[1] use_forall"))
register_op_probe("transform.structured.pad_tiling_interface")
register_op_probe("transform.structured.continuous_tile_sizes")

_PARALLEL_GENERATORS = (
    linalg.generate_elementwise_generic,
    linalg.generate_elementwise_generic,
    linalg.generate_single_op_generic,
    linalg.generate_scatter_generic,
    linalg.generate_copy_generic,
    linalg_named.generate_named_elementwise,
    linalg_named.generate_transpose,
    linalg_named.generate_broadcast,
    linalg_named.generate_map,
)
_REDUCTION_GENERATORS = (
    linalg.generate_reduction_generic,
    linalg.generate_reduction_generic,
    linalg.generate_contraction_generic,
    linalg_named.generate_matmul,
    linalg_named.generate_reduce,
)
_STRUCTURED_GENERATORS = (
    *_PARALLEL_GENERATORS[:7],
    *_REDUCTION_GENERATORS,
    linalg_named.generate_convolution_or_pooling,
)
_VECTORIZING_OPTIONS = (
    "fold_type_extensions_into_contract",
    "flatten_1d_depthwise_conv",
    "disable_multi_reduction_to_contract_patterns",
    "disable_transfer_permutation_map_lowering_patterns",
)


def _split_by_tile_sizes(script: ScriptBuilder) -> None:
    """Split the target into parts that are each a multiple of a computed tile size."""
    builder, loop = script.builder, script.builder.draw_below(len(script.sizes))
    options = f"dimension = {loop}, target_size = {builder.draw_between(2, 4)}"
    name, result_count, arguments = "continuous_tile_sizes", 2, ", multiway"
    if builder.draw_bool(0.5) or f"transform.structured.{name}" not in builder.config.features:
        name, result_count, arguments = "multitile_sizes", 3, ""
        options += pick_options(builder, "divisor = 2")
    script.text += format_generic_step(
        f"structured.{name}", script.handle, options, result_count, "%sizes"
    )
    script.text += (
        f"  transform.structured.split {script.handle} after %sizes#{result_count - 1} "
        f"{{dimension = {loop}{arguments}}} : {HANDLE}, {HANDLE}\n"
    )


def _tile_and_fuse(script: ScriptBuilder) -> None:
    builder, sizes = script.builder, script.pick_tile_sizes()
    format_option = (" {}" if _FUSE_KEYWORDS in builder.config.features else " {{{}}}").format
    if FUSE_TILE_SIZES not in builder.config.features:
        arguments = str(sizes)
    elif script.parallel_loops and builder.draw_bool(0.2):
        arguments, sizes = (
            f"tile_sizes {script.pick_tile_sizes(script.parallel_loops)}"
            + format_option("use_forall"),
            [1],
        )
    else:
        is_interchanged = len(sizes) > 1 and builder.draw_bool(0.2)
        arguments = (
            f"tile_sizes {sizes}"
            + f" interchange {builder.draw_permutation(len(sizes))}" * is_interchanged
        )
        arguments += format_option("apply_cleanup") * builder.draw_bool(0.3)
    script.add_step("structured.fuse", arguments, 1 + len(sizes) - sizes.count(0))


def _tile_scalably(script: ScriptBuilder) -> None:
    sizes = script.pick_tile_sizes()
    scalable_sizes = [[size] if size and script.builder.draw_bool(0.6) else size for size in sizes]
    script.add_step(
        "structured.tile_using_for", f"tile_sizes {scalable_sizes}", 1 + len(sizes) - sizes.count(0)
    )


@scenario("linalg/tiling", 1.6, INTERPRETER)
def configure_tiling(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Tile, fuse or split a structured op, and sometimes peel or unroll a tile loop."""
    variant = choices.draw_below(9)

    def write_steps(script: ScriptBuilder) -> None:
        builder = script.builder
        if variant == 0 and script.parallel_loops:
            arguments = builder.pick(("num_threads", "tile_sizes"))
            script.add_step(
                "structured.tile_using_forall",
                f"{arguments} {script.pick_tile_sizes(script.parallel_loops)}",
                2,
            )
        elif variant == 8 and script.parallel_loops:
            sizes = script.pick_tile_sizes(script.parallel_loops)
            loop = script.add_step("structured.tile_using_forall", f"tile_sizes {sizes}", 2)[1]
            producer_names = {
                op.name for op in builder.ops if set(op.results) & set(script.op.operands)
            }
            for name in sorted(producer_names & STRUCTURED_OPS - {script.op.name})[:1]:
                script.text += format_match("%producer", name) + format_generic_step(
                    "structured.fuse_into_containing_op", f"%producer, {loop}", "", 2
                )
        elif variant in (1, 2):
            _tile_and_fuse(script)
        elif variant == 7 and DYNAMIC in script.sizes:
            script.add_step("structured.scalarize")
        elif variant == 7 and builder.draw_bool(0.4):
            _tile_scalably(script)
        elif variant == 3 and builder.draw_bool(0.4):
            _split_by_tile_sizes(script)
        elif variant == 3:
            split_loop = builder.draw_below(len(script.sizes))
            script.text += (
                f"  transform.structured.split {script.handle} after "
                f"{builder.draw_between(1, max(1, script.sizes[split_loop] - 1))} "
                f"{{dimension = {split_loop}}} : {HANDLE}\n"
            )
        else:
            if variant == 4 and script.op.name == "linalg.generic" and len(script.reductions) < 2:
                script.add_step(
                    "structured.interchange",
                    f"iterator_interchange = {builder.draw_permutation(len(script.sizes))}",
                )
            steps, loops = script.tile_target()
            size, step = [(n, t) for n, t in zip(script.sizes, steps, strict=True) if t][-1]
            loop = loops[-1]
            if variant == 5 and (size == DYNAMIC or (size > step and size % step)):
                script.text += format_loop_step(
                    "loop.peel", loop, f"peel_front = {format_boolean(builder.draw_bool(0.3))}", 2
                )
            elif variant == 6:
                script.text += format_generic_step(
                    "loop.unroll", loop, f"factor = {builder.draw_between(2, 3)}", 0
                )
        if builder.draw_bool(0.2):
            script.text += format_apply_patterns(
                [builder.pick(("canonicalization", "linalg.tiling_canonicalization"))]
            )

    return configure_script_scenario(
        choices,
        features,
        _STRUCTURED_GENERATORS,
        write_steps,
        max_producers=4 if variant in (1, 2, 8) else 2,
    )


@scenario("linalg/reductions", 2, INTERPRETER)
def configure_reductions(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Split or tile the reduction loops of a structured op."""
    variant = choices.draw_below(4)

    def write_steps(script: ScriptBuilder) -> None:
        builder, loop = script.builder, script.reductions[0]
        factors = [n for n in range(2, script.sizes[loop] + 1) if script.sizes[loop] % n == 0]
        if find_combiners(script.op.body, len(script.op.results)) is None:
            script.tile_target()
        elif variant == 0 and factors and len(script.reductions) == len(script.op.results) == 1:
            option = builder.pick(("", "", ", inner_parallel", ", use_scaling_algorithm"))
            option += pick_options(builder, "use_alloc")
            split_dimension = builder.draw_below(len(script.parallel_loops) + 1)
            script.add_generic_step(
                "structured.split_reduction",
                f"split_factor = {builder.pick(factors)}, insert_split_dimension = {split_dimension}{option}",
                4,
            )
        elif variant == 1 and len(script.reductions) == 1:
            threads, sizes = (format_dense_array(script.pick_tile_sizes([loop])) for _ in range(2))
            script.add_generic_step(
                "structured.tile_reduction_using_forall",
                f"num_threads = {threads}" + pick_options(builder, f"tile_sizes = {sizes}"),
                2 + 2 * len(script.op.results),
            )
        else:
            script.add_step(
                "structured.tile_reduction_using_for",
                f"by tile_sizes = {script.pick_tile_sizes(script.reductions, builder.draw_bool(0.7))}",
                2 + 2 * len(script.op.results),
            )

    return configure_script_scenario(
        choices,
        features,
        _REDUCTION_GENERATORS,
        write_steps,
        dim_sizes=choices.pick(((4, 2, 6), (4, 3, 2))),
    )


def _pick_padding_values(script: ScriptBuilder, loops: Sequence[int]) -> str:
    """Sometimes return a `padding_values` property with neutral values for the padded `loops`.

    Without that property, the compiler has to choose them.
    """
    try:
        neutral_by_operand = (
            compute_neutral_padding(script.op, loops) if script.builder.draw_bool(0.4) else None
        )
    except Declined:
        neutral_by_operand = None
    if neutral_by_operand is None:
        return ""
    values = [
        format_literal([neutral_by_operand.get(i, 0)], t.element)
        for i, t in enumerate(script.op.sig.ins)
    ]
    if not neutral_by_operand and script.builder.draw_bool(
        0.1
    ):  # the padding cannot affect the result
        values[script.builder.draw_below(len(values))] = "#ub.poison"
    return f"padding_values = [{', '.join(values)}], "


def _pack_target(script: ScriptBuilder) -> None:
    """Pack the target, and sometimes transpose the packed dims of one operand."""
    builder, sizes, maps = script.builder, script.pick_tile_sizes(), STRUCTURES[script.op.sig].maps
    script.add_step("structured.pack", f"packed_sizes = {sizes}")
    operand_index = builder.draw_below(len(maps))
    dims = maps[operand_index].projected or ()
    if (count := sum(bool(sizes[loop]) for loop in dims)) and builder.draw_bool(0.4):
        outer, inner = (format_dense_array(builder.draw_permutation(n)) for n in (len(dims), count))
        result = operand_index - STRUCTURES[script.op.sig].inputs
        if result < 0:
            script.text += format_get_producer("%pack", script.handle, operand_index)
        else:  # for an init, the transform takes the unpack of the result
            script.text += format_generic_step(
                "get_consumers_of_result", script.handle, f"result_number = {result}", 1, "%pack"
            )
        script.text += format_generic_step(
            "structured.pack_transpose",
            f"%pack, {script.handle}",
            f"inner_perm = {inner}, outer_perm = {outer}",
            3,
        )


def _hoist_padding(script: ScriptBuilder) -> None:
    builder, operand_index = script.builder, script.builder.draw_below(len(script.op.operands))
    script.text += format_get_producer("%pad", script.handle, operand_index)
    loops, order = (
        builder.draw_between(1, len(script.sizes)),
        builder.draw_permutation(script.op.sig.ins[operand_index].rank),
    )
    if builder.draw_bool(0.3):
        script.text += format_generic_step(
            "tensor.make_loop_independent", "%pad", f"num_loops = {loops}", 1
        )
    else:
        transposed = f", transpose by {order}" * (len(order) > 1 and builder.draw_bool(0.3))
        script.add_step("structured.hoist_pad", f"by {loops} loops{transposed}", operand="%pad")


@scenario("linalg/padding", 2.5, INTERPRETER)
def configure_padding(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Pad or pack a structured op."""
    variant = choices.draw_below(4)

    def write_steps(script: ScriptBuilder) -> None:
        builder = script.builder
        if variant == 0 and "transform.structured.pad_tiling_interface" in features:
            sizes = script.pick_tile_sizes()
            values = _pick_padding_values(script, [loop for loop, size in enumerate(sizes) if size])
            script.add_generic_step(
                "structured.pad_tiling_interface",
                f"{values}static_padding_sizes = {format_dense_array(sizes)}, pad_to_multiple_of",
                2,
            )
        elif (
            variant == 1
            and "linalg.pack" in features
            and STRUCTURES[script.op.sig].maps[0].projected
        ):
            _pack_target(script)
        else:
            is_tiled = DYNAMIC in script.sizes or builder.draw_bool(0.3)
            loops = (
                list(range(len(script.sizes)))
                if is_tiled
                else [i for i, size in enumerate(script.pick_tile_sizes()) if size]
            )
            if is_tiled:
                script.tile_target(tile_all_loops=True)
            multiples = (
                ""
                if is_tiled
                else f", static_pad_to_multiple_of = {format_dense_array(builder.draw_between(2, 4) for _ in loops)}"
            )
            copy_back = (
                f', copy_back_op = "{builder.pick(("none", "linalg.copy"))}"'
                if builder.draw_bool(0.3)
                else ""
            )
            nofold_flags = pick_options(
                builder, f"nofold_flags = {[builder.draw_below(2) for _ in script.op.operands]}"
            )
            script.add_generic_step(
                "structured.pad",
                f"{_pick_padding_values(script, loops)}padding_dimensions = {loops}"
                f"{multiples}{copy_back}{nofold_flags}",
                3,
            )
            if is_tiled and copy_back.endswith('"none"'):
                _hoist_padding(script)

    return configure_script_scenario(
        choices,
        features,
        (*_STRUCTURED_GENERATORS, *_REDUCTION_GENERATORS),
        write_steps,
        max_producers=1,
    )


@scenario("linalg/vectorizing", 2.4, INTERPRETER)
def configure_vectorizing(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Vectorize one structured op, or all ops of the function."""
    variant, extra_options = choices.draw_below(4), pick_options(choices, *_VECTORIZING_OPTIONS)

    def format_vectorize_all(options: str) -> str:
        options = (options + extra_options).lstrip(", ")
        return format_match("%all", "func.func") + format_generic_step(
            "structured.vectorize_children_and_apply_patterns", "%all", options, 1
        )

    if variant == 0:
        config = pick_tensor_config(choices, features)
        config.dynamic_shape_probability = 0
        script_text = format_vectorize_all(
            choices.pick(("vectorize_padding", "vectorize_nd_extract, vectorize_padding", ""))
        )
        groups = {**STRUCTURED_GROUPS, "tensor": 2, "packing": 1}
        return ScenarioConfig(
            run_script(lambda builder: script_text),
            ProgramSpec(config, groups, [tensor.generate_pad, slices.generate_insert_slice]),
        )

    def write_steps(script: ScriptBuilder) -> None:
        builder, structure = script.builder, STRUCTURES[script.op.sig]
        if any(indexing_map.projected is None for indexing_map in structure.maps) or (
            find_combiners(script.op.body, len(script.op.results)) is None and script.reductions
        ):
            script.text += format_vectorize_all("")
            return
        is_tiled = DYNAMIC in script.sizes or variant == 1
        sizes = (
            script.tile_target(tile_all_loops=True)[0]
            if is_tiled
            else [size + builder.draw_below(3) for size in script.sizes]
        )
        scalable = [False] * (len(sizes) - 1) + [
            builder.draw_bool(0.25) and (not script.reductions or len(sizes) < 3)
        ]
        size_properties = (
            f"scalable_sizes = {format_dense_array(map(format_boolean, scalable), 'i1')}, "
            f"static_vector_sizes = {format_dense_array(sizes)}, "
        )
        options = "vectorize_nd_extract" + pick_options(builder, "create_named_contraction")
        script.add_generic_step(
            "structured.vectorize",
            size_properties * (is_tiled or builder.draw_bool(0.7)) + options,
            0,
        )
        if builder.draw_bool(0.25):
            script.text += format_apply_patterns(
                [
                    builder.pick(
                        (
                            "canonicalization",
                            "vector.lower_masked_transfers",
                            "vector.reduction_to_contract",
                        )
                    )
                ]
            )

    return configure_script_scenario(
        choices, features, _STRUCTURED_GENERATORS, write_steps, max_producers=1
    )


def _restructure_target(script: ScriptBuilder) -> None:
    name = script.op.name
    if script.builder.draw_bool(0.15):
        script.text += format_match("%all", "func.func") + format_generic_step(
            "structured.eliminate_empty_tensors", "%all", "", 0
        )
    elif (
        re.search(r"conv_2d_n(hwc_(hwcf?|fhwc)|chw_fchw)$", name)
        and "dilations = dense<[1, 1]>" in script.op.sig.properties
        and script.builder.draw_bool(0.7)
    ):
        script.add_step("structured.convert_conv2d_to_img2col", result_count=2)
    elif name == "linalg.conv_2d_nhwc_fhwc":
        script.add_step("structured.transpose_conv2d")
    elif script.builder.draw_bool(0.5 if name in ("linalg.matmul", "linalg.contract") else 0.05):
        order = script.builder.draw_permutation(3)
        sizes = f"matmul_packed_sizes = {[script.builder.draw_between(1, 3) for _ in order]}"
        script.add_step("structured.pack_greedily", f"{sizes} matmul_inner_dims_order = {order}")
    elif name in ("linalg.matmul", "linalg.batch_matmul"):
        script.add_step("structured.transpose_matmul", script.builder.pick(("", "<rhs>")))
    elif not script.reductions and (
        all(
            indexing_map.projected == tuple(range(len(script.sizes)))
            for indexing_map in STRUCTURES[script.op.sig].maps
        )
        or script.builder.draw_bool(0.3)
    ):
        script.add_step("structured.flatten_elementwise")
    elif re.search(r"(nhwc_hwcf?|nchw_fchw|pooling_n(hwc|chw)_\w+)$", name):
        if script.sizes.count(1) < 4 or script.builder.draw_bool(0.4):
            ones = [1] * len(script.sizes)
            script.add_step("structured.tile_using_for", f"tile_sizes {ones}", 1 + len(ones))
        script.add_step("structured.decompose")
    else:
        script.add_step("structured.generalize")
        order = list(range(len(script.sizes)))
        if len(script.reductions) < 2:
            order = script.builder.draw_permutation(len(order))
        script.add_step("structured.interchange", f"iterator_interchange = {order}")


@scenario("linalg/restructuring", 2.5, INTERPRETER)
def configure_restructuring(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Rewrite a structured op by img2col, transposition, flattening, decomposition or the like."""
    return configure_script_scenario(
        choices,
        features,
        (*_STRUCTURED_GENERATORS, *[linalg_named.generate_convolution_or_pooling] * 6),
        _restructure_target,
    )
