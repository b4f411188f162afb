"""The scenarios of the `linalg` family that run passes."""

from dataclasses import replace
from itertools import product

from ...reference.ir.attributes import format_boolean
from ...reference.ir.pipeline import ON_FUNCTIONS, Pass
from ...reference.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    I1,
    I8,
    I16,
    I32,
    I64,
    INDEX,
    make_integer_type,
)
from ..builder import GeneratorConfig, OpGenerator
from ..choices import Choices
from ..ops import affine, linalg, linalg_named, slices, tensor, transfers
from ..ops.tosa import (
    TOSA,
    WINDOWED_OPS,
    generate_const,
    generate_convolution_or_pooling,
    generate_layout_op,
)
from ..ops.tosa_lookup import generate_rescale
from ..registry import ProgramSpec, ScenarioConfig, filter_supported_passes, run_passes, scenario
from .arith import pick_canonicalize_pass

STRUCTURED_GROUPS = {"generic": 3, "reducing": 2, "named": 1, "windowed": 1, "linalg-network": 2}


def pick_tensor_config(choices: Choices, features: frozenset[str]) -> GeneratorConfig:
    """Return a random configuration for programs on tensors."""
    ints = choices.pick(([I32], [I32, I8], [I32, I8], [I64, I16], [I32, I1], [I1]))
    floats = choices.pick(([F32], [F32], [F32, F16], [F64, F32]))
    if choices.draw_bool(0.08):
        ints, floats = (
            [choices.pick((make_integer_type(128), make_integer_type(4), INDEX)), I32],
            [BF16, F32],
        )
    return GeneratorConfig(
        features,
        integer_types=ints,
        float_types=floats,
        float_probability=choices.pick((0.0, 0.3, 0.8)),
        container_kind="tensor",
        ranks=choices.pick(((2, 1, 2, 3), (1, 2, 2, 3, 0), (1, 2))),
        dim_sizes=choices.pick(((2, 3, 1), (2, 1), (3, 2, 4, 5), (4, 2, 1, 6), (3, 3, 2))),
        dynamic_shape_probability=choices.pick((0.0, 0.0, 0.3)),
        flag_probability=choices.pick((0.02, 0.02, 0.5)),
        constant_probability=choices.pick((0.15, 0.05, 0.4)),
        poison_probability=0.002,
        op_count_range=(3, 6),
        has_tensor_encoding=choices.draw_bool(0.04),
        complex_index_probability=choices.pick((0.0, 0.1, 0.4)),
        mask_probability=choices.pick((0.2, 0.1, 0.5)),
    )


def _pick_group_weights(choices: Choices) -> dict[str, int]:
    return choices.pick(
        (
            {"tensor": 1},
            {"tensor": 2, "generic": 1, "named": 2, "reducing": 1, "packing": 2},
            {"tensor": 1, "transfer": 4},
            {"named": 1, "packing": 3, "tensor": 1},
            {"transfer": 6, "vector": 1},
            {"tensor": 1, "filled": 8},
            {"tensor": 1, "filled": 12, "named": 3, "packing": 2},
            {"tensor": 2, "int": 1, "float": 1},
            STRUCTURED_GROUPS,
        )
    )


@scenario("linalg/folding", 5, "canonicalize")
def configure_folding(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Canonicalize ops on tensors."""
    config = pick_tensor_config(choices, features)
    config.op_count_range = (6, 10)
    return ScenarioConfig(
        run_passes([pick_canonicalize_pass(choices)]),
        ProgramSpec(config, _pick_group_weights(choices)),
    )


@scenario("linalg/morphing", 2.5, "linalg-specialize-generic-ops")
def configure_morphing(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Convert structured ops between their generic, category and named forms."""
    specialize, generalize = (
        Pass("linalg-specialize-generic-ops"),
        Pass("linalg-generalize-named-ops"),
    )
    passes = [specialize]
    if choices.draw_bool(0.35):
        directions = ["generic-to-named", "named-to-generic"]
        directions += ["category-to-generic", "named-to-category"]
        if "linalg-categorize-ops" in features:  # releases with this pass have more directions
            directions += ["generic-to-category", "category-to-named"]
        direction = choices.pick(directions)
        others = filter_supported_passes(
            features, Pass("linalg-morph-ops", direction), Pass("linalg-categorize-ops")
        )
        passes = choices.pick(
            [[generalize, specialize], [generalize], *([each] for each in others)]
        )
    required_generators: list[OpGenerator] = [
        linalg.generate_single_op_generic,
        linalg.generate_contraction_generic,
        linalg.generate_copy_generic,
    ]
    return ScenarioConfig(
        run_passes(passes),
        ProgramSpec(pick_tensor_config(choices, features), STRUCTURED_GROUPS, required_generators),
    )


def _pick_block_pack_pass(choices: Choices) -> Pass:
    options = [choices.pick(("block-factors=2,2,2", "block-factors=2,3,1 allow-padding=false"))]
    options.append("mnk-order=" + ",".join(map(str, choices.maybe_shuffle(range(3)))))
    for side, blocks in product(("lhs", "rhs"), ("outer", "inner")):
        options += [
            f"{side}-transpose-{blocks}-blocks={format_boolean(choices.draw_bool(0.5))}"
        ] * choices.draw_bool(0.3)
    return Pass("linalg-block-pack-matmul", " ".join(options))


@scenario("linalg/rewriting", 3, "linalg-fuse-elementwise-ops")
def configure_rewriting(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run a `linalg` pass that fuses, packs or simplifies ops, or converts ops to `linalg`."""
    config, groups = (
        pick_tensor_config(choices, features),
        {**STRUCTURED_GROUPS, "generic": 5, "tensor": 1},
    )
    passes = filter_supported_passes(
        features,
        *[Pass("linalg-fuse-elementwise-ops")] * 3,
        Pass("linalg-fold-unit-extent-dims"),
        Pass("linalg-fold-unit-extent-dims", "use-rank-reducing-slices"),
        Pass("linalg-inline-scalar-operands"),
        Pass("linalg-fold-into-elementwise"),
        _pick_block_pack_pass(choices),
        Pass("convert-elementwise-to-linalg"),
        Pass("simplify-depthwise-conv"),
        Pass("convert-tensor-to-linalg"),
        Pass("linalg-detensorize", "aggressive-mode", ON_FUNCTIONS),
    )
    selected_pass = choices.pick(passes)
    required_generators: list[OpGenerator] = [
        linalg.generate_elementwise_generic,
        tensor.generate_expand_shape,
        tensor.generate_collapse_shape,
        tensor.generate_pad,
    ]
    if (
        "unit" in selected_pass.name
        or "scalar" in selected_pass.name
        or "depthwise" in selected_pass.name
    ):
        config.dim_sizes, required_generators = (
            (1, 2, 1, 3),
            [tensor.generate_pad, linalg_named.generate_convolution_or_pooling],
        )
    elif "tensor" in selected_pass.name:
        config.ranks, required_generators = (
            (0, 0, 1) if "detensor" in selected_pass.name else config.ranks,
            [tensor.generate_pad],
        )
    elif "into" in selected_pass.name:
        required_generators = [
            linalg_named.generate_named_elementwise,
            linalg_named.generate_transpose,
            linalg_named.generate_broadcast,
        ]
    elif "pack" in selected_pass.name:
        required_generators = [linalg_named.generate_matmul, linalg.generate_contraction_generic]
    elif "convert" in selected_pass.name:
        groups = {"int": 1, "float": 1, "math": 1}
    return ScenarioConfig(
        run_passes([selected_pass]), ProgramSpec(config, groups, required_generators)
    )


@scenario("linalg/subsets", 1, "resolve-ranked-shaped-type-result-dims")
def configure_subsets(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Fold slices, resolve result shapes, or eliminate empty tensors."""
    config = pick_tensor_config(choices, features)
    config.op_count_range = (6, 10)
    passes = filter_supported_passes(
        features, *[Pass("fold-tensor-subset-ops")] * 3, Pass("resolve-ranked-shaped-type-result-dims"),
        Pass("resolve-shaped-type-result-dims"), Pass("reify-result-shapes"),
        Pass("cse"), Pass("eliminate-empty-tensors"),
    )  # fmt: skip
    selected_pass = choices.pick(passes)
    if "subset" in selected_pass.name:
        return ScenarioConfig(
            run_passes([selected_pass]),
            ProgramSpec(
                config,
                {"tensor": 1, "transfer": 2},
                [slices.generate_extract_slice, slices.generate_insert_slice],
            ),
        )
    if "empty" in selected_pass.name:
        return ScenarioConfig(
            run_passes([selected_pass]),
            ProgramSpec(
                config,
                {**STRUCTURED_GROUPS, "tensor": 3},
                [slices.generate_insert_slice, tensor.generate_bufferization_op],
            ),
        )
    config.dynamic_shape_probability = 0.5
    return ScenarioConfig(
        run_passes([selected_pass]),
        ProgramSpec(
            config,
            _pick_group_weights(choices),
            [tensor.generate_element_access, tensor.generate_dynamic_dim],
        ),
    )


@scenario("linalg/transfer-lowering", 1.3, "convert-vector-to-scf|lower-vector-mask")
def configure_transfer_lowering(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Lower masked and unmasked vector transfers."""
    config = pick_tensor_config(choices, features)
    config.op_count_range, config.mask_probability = (6, 9), 0.4
    # Pass options cannot be probed. Release 19 lacks both this option and `affine.linearize_index`.
    scalable_option = " lower-scalable" * (affine.LINEARIZE_INDEX in features)
    options = f"lower-tensors full-unroll{scalable_option} target-rank={choices.pick((1, 1, 2))}"
    passes = [Pass("lower-vector-mask", "", ON_FUNCTIONS), Pass("convert-vector-to-scf", options)]
    passes = filter_supported_passes(features, *passes)
    selected_passes = choices.pick((passes, passes[:1], passes[-1:]))
    return ScenarioConfig(
        run_passes(selected_passes),
        ProgramSpec(config, {"transfer": 1}, [transfers.generate_transfer_read]),
    )


_TOSA_SCF_OPS = frozenset({"tosa.scatter"})
_TOSA_NAMED_OPS = frozenset(f"tosa.{name}" for name in (*WINDOWED_OPS, "matmul", "transpose"))


@scenario("linalg/tosa", 7, TOSA)
def configure_tosa(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Canonicalize, optimize or lower `tosa` ops."""
    config = pick_tensor_config(choices, features)
    config.integer_types, config.float_types = (
        choices.pick(([I32], [I32, I8], [I16, I32])),
        choices.pick(([F32], [F32, F16])),
    )
    if choices.draw_bool(0.1):
        config.integer_types, config.float_types = [I64, I32], [BF16, F32]
    config.float_probability, config.constant_probability, config.op_count_range = (
        choices.pick((0.5, 0.9, 0.1)),
        choices.pick((0.3, 0.8)),
        (7, 11),
    )
    config.dynamic_shape_probability, config.has_tensor_encoding = (
        config.dynamic_shape_probability / 3,
        False,
    )
    config.opaque_parameter_probability = choices.pick((0, 0, 0.25))
    names = ["tosa-to-linalg"] * 3 + [
        "tosa-layerwise-constant-fold",
        "tosa-reduce-transposes",
        "tosa-infer-shapes",
    ]
    names += ["tosa-to-linalg-named", "tosa-to-tensor", "tosa-optional-decompositions"]
    names += ["tosa-to-scf", "tosa-make-broadcastable"]
    names.append(
        choices.pick(("tosa-convert-integer-type-to-signless", "tosa-arith-const-to-tosa-const"))
    )
    passes = [
        choices.pick(
            filter_supported_passes(
                features,
                *[pick_canonicalize_pass(choices)] * 4,
                *(Pass(name, "", ON_FUNCTIONS) for name in names),
            )
        )
    ]
    if passes[0].name.endswith("fold") and choices.draw_bool(0.5):
        passes = [replace(passes[0], options="aggressive-reduce-constant")]
    if passes[0].name.endswith("named") and choices.draw_bool(0.3):
        passes = [replace(passes[0], options="prefer-conv2d-kernel-layout-hwcf")]
    if passes[0].name == "tosa-to-linalg":
        passes[:0] = filter_supported_passes(
            features, Pass("tosa-to-linalg-named", "", ON_FUNCTIONS)
        )
    if passes[-1].name == "tosa-to-linalg" and choices.draw_bool(0.4):
        options = "include-apply-rescale" + " use-32-bit" * choices.draw_bool(0.5)
        passes += filter_supported_passes(features, Pass("tosa-to-arith", options, ON_FUNCTIONS))
    targets_windowed_ops = passes[-1].name.endswith(("named", "decompositions", "shapes"))
    if passes[0].name.endswith("shapes"):
        config.dynamic_shape_probability = 0.5
    if passes[0].name.endswith("named"):  # it has no lowering for a transposed convolution
        passes[:0] = filter_supported_passes(
            features, Pass("tosa-optional-decompositions", "", ON_FUNCTIONS)
        )
    required_generators = [generate_convolution_or_pooling] * targets_windowed_ops + [
        generate_rescale
    ] * 2 * (passes[-1].name == "tosa-to-arith")
    required_generators += [generate_const] * 4 * passes[0].name.endswith(("fold", "transposes"))
    required_generators += [generate_layout_op] * passes[0].name.endswith("transposes")
    pass_names = {each.name for each in passes}
    if "tosa-to-linalg" in pass_names:
        # That pass fails on the ops that other passes lower.
        lowers_named_ops = "tosa-to-linalg-named" in pass_names
        config.excluded_ops = _TOSA_SCF_OPS if lowers_named_ops else _TOSA_SCF_OPS | _TOSA_NAMED_OPS
    control_weight = 8 if "tosa-to-scf" in pass_names else "tosa-to-linalg" not in pass_names
    return ScenarioConfig(
        run_passes(passes),
        ProgramSpec(config, {"tosa": 1, "tosa-control": control_weight}, required_generators),
    )
