"""The scenarios of the `memory` family that rewrite views, accesses and vector transfers."""

from ...reference.ir.pipeline import INTERPRETER
from ...reference.ir.types import make_integer_type
from ..builder import OpGenerator
from ..choices import Choices
from ..ops import memory_flow, memory_loops, memref, vector_memory
from ..pass_options import PassTemplate
from ..registry import ScenarioConfig, scenario
from .memory_programs import (
    CANONICALIZE,
    CSE,
    LOWER_TO_BRANCHES,
    VECTOR_GROUPS,
    PipelineTemplate,
    make_function_pass,
    pick_memory_programs,
    pick_narrow_elements,
    pick_pipeline,
    register_function_script,
    register_pattern_script,
)

_SCALAR_ACCESSES: list[OpGenerator] = [memref.generate_assignment, memref.generate_load]
_VECTOR_ACCESSES: list[OpGenerator] = [
    vector_memory.generate_vector_load_or_store,
    vector_memory.generate_masked_access,
    vector_memory.generate_buffer_transfer,
]
_VIEW_PIPELINES: list[PipelineTemplate] = [
    *[[CANONICALIZE]] * 4,
    *[[PassTemplate("fold-memref-alias-ops")]] * 4,
    *[[PassTemplate("expand-strided-metadata")]] * 2,
    *[[PassTemplate("flatten-memref")]] * 3,
    [PassTemplate("affine-fold-memref-alias-ops")],
    [PassTemplate("memref-expand")],
    [PassTemplate("memref-elide-reinterpret-cast")],
    [PassTemplate("resolve-ranked-shaped-type-result-dims")],
    register_pattern_script("memref.extract_address_computations"),
    register_pattern_script("memref.fold_memref_alias_ops", "memref.expand_strided_metadata"),
]


@scenario("memory/views", 6, "canonicalize")
def configure_views(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Fold, expand or flatten views and the accesses through them."""
    pipeline_spec = pick_pipeline(choices, features, _VIEW_PIPELINES)
    others = [memref.generate_copy, memref.generate_strided_metadata, memref.generate_dim]
    others += [memref.generate_atomic_update, memory_loops.generate_loop_nest]
    generators = choices.pick((_SCALAR_ACCESSES * 2 + others, _VECTOR_ACCESSES, _VECTOR_ACCESSES))
    programs = pick_memory_programs(
        choices,
        features,
        generators,
        {"views": 2},
        ranks=choices.pick(((1, 2), (2, 3, 2))),
        dim_sizes=choices.pick(((3,), (2, 3, 4))),
        view_probability=choices.pick((0.3, 0.8)),
        affine_probability=1.0
        if "affine" in str(pipeline_spec.pipeline)
        else choices.pick((0, 0.4)),
    )
    return ScenarioConfig(pipeline_spec, programs)


_NORMALIZATION = PassTemplate("normalize-memrefs")


@scenario("memory/layouts", 1, _NORMALIZATION.name)
def configure_layouts(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Replace layout maps by index computations."""
    programs = pick_memory_programs(
        choices,
        features,
        [
            *_SCALAR_ACCESSES,
            memory_loops.generate_loop_nest,
            memory_flow.generate_call_with_buffers,
        ],
        excluded_groups=VECTOR_GROUPS,
        ranks=(1, 2),
        affine_probability=choices.pick((1.0, 0.7)),
        layout_map_probability=0.6,
        local_probability=0.4,
    )
    return ScenarioConfig(pick_pipeline(choices, features, [[_NORMALIZATION]]), programs)


_MEM2REG, _SROA = PassTemplate("mem2reg", "|region-simplify=false"), PassTemplate("sroa")
_PROMOTION_PIPELINES: list[PipelineTemplate] = [
    [_MEM2REG],
    [*LOWER_TO_BRANCHES, _MEM2REG],
    [_SROA],
    [_SROA, _MEM2REG],
    [*LOWER_TO_BRANCHES, _SROA, _MEM2REG],
]


@scenario("memory/promotion", 0.7, _MEM2REG.name)
def configure_promotion(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Split small stack buffers and promote them to values."""
    generators = [memory_flow.generate_conditional, memory_loops.generate_scf_loop]
    programs = pick_memory_programs(
        choices,
        features,
        [*_SCALAR_ACCESSES, *generators],
        {"buffers": 1},
        main_count_range=(1, 2),
        **pick_narrow_elements(choices),
        ranks=choices.pick(((0,), (0, 1), (1,))),
        max_unrolled_initialization=4,
        dim_sizes=(1, 2),
        affine_probability=0,
        local_probability=0.8,
        heap_probability=0.05,
        irregular_subscript_probability=0.05,
        excluded_ops=frozenset(["memref.alloca_scope"]),
    )
    return ScenarioConfig(pick_pipeline(choices, features, _PROMOTION_PIPELINES), programs)


_EFFECT_PIPELINES: list[PipelineTemplate] = [
    *[[CSE], [CANONICALIZE], [PassTemplate("loop-invariant-code-motion")]] * 2,
    [PassTemplate("sccp")],
    [PassTemplate("control-flow-sink")],
    [PassTemplate("remove-dead-values")],
    [PassTemplate("inline", "default-pipeline=''")],
    [PassTemplate("int-range-optimizations")],
    [PassTemplate("scf-for-loop-peeling", "|peel-front")],
    [PassTemplate("scf-for-loop-canonicalization")],
    [PassTemplate("scf-for-to-while")],
]


@scenario("memory/effects", 1.5, "cse")
def configure_effects(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run a general pass that must respect the memory effects of ops."""
    generators = [
        *_SCALAR_ACCESSES,
        memory_loops.generate_loop_nest,
        memory_flow.generate_conditional,
        memory_flow.generate_scope,
        memory_flow.generate_call_with_buffers,
        memory_flow.generate_buffer_carrying_loop,
    ]
    programs = pick_memory_programs(
        choices,
        features,
        choices.sample(generators, 4),
        main_count_range=(1, choices.pick((1, 2))),
        **pick_narrow_elements(choices),
    )
    return ScenarioConfig(pick_pipeline(choices, features, _EFFECT_PIPELINES), programs)


def _register_vector_patterns(*patterns: str) -> str:
    return register_pattern_script(*[f"vector.{pattern}" for pattern in patterns])


_VECTOR_TO_SCF = PassTemplate(
    "convert-vector-to-scf", "|full-unroll", "||target-rank=0|target-rank=2"
)
_LOWERING_PIPELINES: list[PipelineTemplate] = [
    *[[_VECTOR_TO_SCF]] * 3,
    *[[CANONICALIZE]] * 2,
    [make_function_pass("lower-vector-mask")],
    *map(
        _register_vector_patterns,
        (
            "cast_away_vector_leading_one_dim",
            "rank_reducing_subview_patterns",
            "drop_inner_most_unit_dims_from_xfer_ops",
            "flatten_vector_transfer_ops",
            "transfer_permutation_patterns",
            "lower_transfer max_transfer_rank = 1",
            "lower_transfer max_transfer_rank = 3",
            "lower_masked_transfers",
            "lower_gather",
            "materialize_masks",
            "sink_mem_ops",
            'split_transfer_full_partial split_transfer_strategy = "linalg-copy"',
            'split_transfer_full_partial split_transfer_strategy = "memref-copy"',  # its newer name
            'split_transfer_full_partial split_transfer_strategy = "vector-transfer"',
            "transfer_to_scf max_transfer_rank = 1 full_unroll = true",
        ),
    ),
]


@scenario("memory/transfer-lowering", 6, "canonicalize")
def configure_transfer_lowering(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Simplify or lower vector accesses to buffers."""
    programs = pick_memory_programs(
        choices,
        features,
        _VECTOR_ACCESSES + [vector_memory.generate_buffer_transfer] * 5,
        ranks=choices.pick(((1, 2, 2), (2, 3))),
        dim_sizes=choices.pick(((2, 3), (1, 2), (1, 1, 3))),
        affine_probability=0,
        extra_statement_probability=0.1,
        irregular_subscript_probability=0.5,
        strided_probability=choices.pick((0, 0.5)),
        mask_probability=choices.pick((0, 0.1, 0.5)),
    )
    return ScenarioConfig(pick_pipeline(choices, features, _LOWERING_PIPELINES), programs)


_FORWARDING_OP = "memref.erase_dead_alloc_and_stores"
_HOISTING_OP = "structured.hoist_redundant_vector_transfers"
_TRANSFER_FORWARDING = register_function_script(_FORWARDING_OP)
_TRANSFER_HOISTING = register_function_script(_HOISTING_OP, "", 1)


@scenario(
    "memory/transfer-optimization",
    2.5,
    INTERPRETER,
    f"transform.{_FORWARDING_OP}",
    f"transform.{_HOISTING_OP}",
)
def configure_transfer_optimization(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Forward, eliminate or hoist vector transfers with a script."""
    script, generator = choices.pick(
        (
            (_TRANSFER_FORWARDING, vector_memory.generate_transfer_sequence),
            (_TRANSFER_HOISTING, vector_memory.generate_vector_update_loop),
        )
    )
    programs = pick_memory_programs(
        choices,
        features,
        [generator],
        {"buffer-transfers": 1},
        excluded_groups=["parallel-loops"],  # hoisting is documented to ignore parallelism
        main_count_range=(1, 1),
        buffer_count=1,
        affine_probability=0,
    )
    return ScenarioConfig(pick_pipeline(choices, features, [script]), programs)


_NARROW_EMULATION = make_function_pass(
    "test-emulate-narrow-int",
    "arith-compute-bitwidth=1",
    "memref-load-bitwidth=8|memref-load-bitwidth=32",
    "||disable-atomic-rmw",
)


@scenario("memory/narrow-emulation", 1.5, _NARROW_EMULATION.name, runs_test_passes=True)
def configure_narrow_emulation(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Pack buffers of integers that are narrower than a byte."""
    programs = pick_memory_programs(
        choices,
        features,
        _SCALAR_ACCESSES * 2 + choices.pick(([], _VECTOR_ACCESSES[:1] * 4, _VECTOR_ACCESSES)),
        {"accesses": 50},
        integer_types=[
            choices.pick((make_integer_type(4), make_integer_type(4), make_integer_type(2)))
        ],
        float_probability=0,
        ranks=choices.pick(((1,), (1, 2))),
        dim_sizes=(2, 4),
        affine_probability=0,
        mask_probability=0,
        strided_probability=0,
        extra_statement_probability=0,
        excluded_ops=frozenset(["linalg.fill"]),
        local_probability=1,  # the pass does not convert function signatures
        fresh_store_probability=0,
        return_probability=0,
        main_count_range=(2, 3),
    )
    return ScenarioConfig(pick_pipeline(choices, features, [[_NARROW_EMULATION]]), programs)


_TEST_PIPELINES: list[PipelineTemplate] = [
    [make_function_pass(name, *options)]
    for name, *options in (
        ("test-vector-transferop-opt",),
        ("test-vector-transfer-flatten-patterns",),
        ("test-vector-transfer-unrolling-patterns", "|reverse-unroll-order"),
        ("test-scalar-vector-transfer-lowering", "|allow-multiple-uses"),
        ("test-vector-emulate-masked-load-store",),
        ("test-vector-gather-lowering",),
        ("test-vector-unrolling-patterns",),
        ("test-compose-subview",),
    )
]


@scenario("memory/test-passes", 2, "test-vector-transferop-opt", runs_test_passes=True)
def configure_test_passes(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run a test pass on vector accesses to buffers."""
    programs = pick_memory_programs(
        choices,
        features,
        [*_VECTOR_ACCESSES, vector_memory.generate_transfer_sequence],
        {"views": 1},
        affine_probability=0,
        view_probability=choices.pick((0, 0.5)),
    )
    return ScenarioConfig(pick_pipeline(choices, features, _TEST_PIPELINES), programs)
