"""The scenarios of the `memory` family that optimize loops."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..builder import OpGenerator
from ..choices import Choices
from ..ops import linalg_buffers, memory_loops, memref, vector_memory
from ..pass_options import PassTemplate
from ..registry import ProgramSpec, ScenarioConfig, scenario
from ..transform_ops import HANDLE, format_generic_step, format_match
from .memory_programs import (
    CANONICALIZE,
    PipelineTemplate,
    make_function_pass,
    pick_memory_programs,
    pick_pipeline,
    register_function_script,
    register_script,
)


def _pick_affine_programs(
    choices: Choices,
    features: frozenset[str],
    main_generators: Sequence[OpGenerator] = (memory_loops.generate_loop_nest,),
    group_weights: Mapping[str, int] | None = None,
    **overrides: Any,
) -> ProgramSpec:
    """Return programs whose loops and accesses are all, or nearly all, affine."""
    if choices.draw_bool(0.8):
        overrides.setdefault("excluded_ops", frozenset(["linalg.fill"]))
    if choices.draw_bool(0.3):
        stencil = {"is_stencil": True, "buffer_count": choices.pick((0, 0, 2)), "dim_sizes": (3,)}
        overrides = stencil | {"ranks": (2, 1, 2), "local_probability": 0} | overrides
    overrides.setdefault("affine_probability", choices.pick((1.0, 1.0, 0.85)))
    return pick_memory_programs(choices, features, main_generators, group_weights, **overrides)


# Release 20 removed the prefix `fusion-` from these options.
_FUSION = make_function_pass(
    "affine-loop-fusion",
    "||||mode=producer|mode=sibling",
    "|maximal|fusion-maximal|maximal",
    "|compute-tolerance=100|fusion-compute-tolerance=100",
)


@scenario("memory/fusion", 3, _FUSION.name)
def configure_fusion(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Fuse affine loop nests."""
    programs = _pick_affine_programs(
        choices,
        features,
        main_count_range=(2, choices.pick((2, 2, 3))),
        fresh_store_probability=choices.pick((0.3, 0.6, 0.9)),
        extra_statement_probability=choices.pick((0.03, 0.1, 0.25)),
    )
    return ScenarioConfig(pick_pipeline(choices, features, [[_FUSION]]), programs)


_SCALAR_REPLACEMENT = make_function_pass("affine-scalrep")
_AFFINE_CODE_MOTION = make_function_pass("affine-loop-invariant-code-motion")


@scenario("memory/forwarding", 3, _SCALAR_REPLACEMENT.name)
def configure_forwarding(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Forward affine stores to loads, or move affine accesses out of loops."""
    templates = [[_SCALAR_REPLACEMENT]] * 3 + [[_AFFINE_CODE_MOTION]] * 2
    pipeline_spec = pick_pipeline(choices, features, templates)
    is_hoisting = _AFFINE_CODE_MOTION.name in pipeline_spec.pipeline.names
    generators: list[OpGenerator] = [memory_loops.generate_loop_nest]
    if not is_hoisting:
        generators += [memref.generate_assignment] * 2 + [memref.generate_load]
        generators += [vector_memory.generate_vector_load_or_store] * choices.pick((0, 0, 4))
    programs = _pick_affine_programs(
        choices,
        features,
        generators,
        main_count_range=(1, 1) if is_hoisting else (1, 3),
        extra_statement_probability=0.35,
        irregular_subscript_probability=choices.pick((0.2, 0.7)),
        ranks=choices.pick(((1,), (0, 1), (1, 2))),
    )
    return ScenarioConfig(pipeline_spec, programs)


_TILING = make_function_pass(
    "affine-loop-tile", "tile-size=2|tile-size=3|tile-sizes=2,1,3|tile-sizes=1,2,2", "||separate"
)
_PARALLELIZATION = make_function_pass(
    "affine-parallelize", "|parallel-reductions", "||max-nested=1"
)
_VECTORIZATIONS = [
    [make_function_pass("affine-super-vectorize", sizes, *options)]
    for sizes, *options in (
        ("virtual-vector-size=2|virtual-vector-size=4", "|test-fastest-varying=0"),
        ("virtual-vector-size=2|virtual-vector-size=3", "vectorize-reductions"),
        ("virtual-vector-size=2,2",),
    )
]
_DATA_COPY = make_function_pass(
    "affine-data-copy-generate",
    "generate-dma=false",
    "fast-mem-space=0|fast-mem-space=1",
    "||skip-non-unit-stride-loops",
    "||fast-mem-capacity=0",
)
_DMA_COPY = make_function_pass(
    "affine-data-copy-generate", "generate-dma", "fast-mem-space=1", "|fast-mem-capacity=0"
)
_DEPENDENT_PIPELINES: list[PipelineTemplate] = [
    *[[_TILING]] * 3,
    *[[_PARALLELIZATION]] * 3,
    *_VECTORIZATIONS,
    *[[_DATA_COPY]] * 2,
    [_DMA_COPY],
    [_DMA_COPY, make_function_pass("affine-pipeline-data-transfer")],
]


@scenario("memory/dependences", 5, _TILING.name)
def configure_dependences(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Tile, parallelize or vectorize an affine loop nest, or copy its data to fast memory."""
    programs = _pick_affine_programs(choices, features, main_count_range=(1, 1))
    return ScenarioConfig(pick_pipeline(choices, features, _DEPENDENT_PIPELINES), programs)


_UNROLL_AND_JAM = make_function_pass(
    "affine-loop-unroll-jam", "unroll-jam-factor=2|unroll-jam-factor=3"
)
_RESTRUCTURING_PIPELINES: list[PipelineTemplate] = [
    [
        make_function_pass(
            "affine-loop-unroll",
            "unroll-factor=2|unroll-factor=3",
            "|cleanup-unroll",
            "||unroll-up-to-factor",
            "||unroll-num-reps=2",
        )
    ],
    [_UNROLL_AND_JAM],
    [make_function_pass("affine-loop-normalize", "|promote-single-iter")],
    [make_function_pass("affine-loop-coalescing")],
    [make_function_pass("affine-simplify-structures")],
    [make_function_pass("affine-raise-from-memref")],
    [PassTemplate("lower-affine")],
    [CANONICALIZE],
]


@scenario("memory/affine-loops", 1.5, "affine-loop-unroll")
def configure_affine_loops(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Unroll, normalize, coalesce, simplify, raise or lower affine loops."""
    pipeline_spec = pick_pipeline(choices, features, _RESTRUCTURING_PIPELINES)
    (name,) = pipeline_spec.pipeline.names
    overrides: dict[str, Any] = {"irregular_bound_probability": 0.5, "main_count_range": (1, 1)}
    generators: list[OpGenerator] = [memory_loops.generate_loop_nest] * 3
    if name == _UNROLL_AND_JAM.name:  # the pass leaves the dependence check to its user
        overrides |= {
            "has_independent_iterations": True,
            "excluded_groups": ["aliases", "scf-loops"],
        }
        overrides |= {"affine_probability": 1.0, "ranks": (2,)}
    else:
        generators.append(memory_loops.generate_affine_parallel)
    if "raise" in name:
        overrides["affine_probability"] = 0.6
    return ScenarioConfig(
        pipeline_spec, _pick_affine_programs(choices, features, generators, **overrides)
    )


_PARALLEL_FUSION = PassTemplate("scf-parallel-loop-fusion")
_PARALLEL_PIPELINES: list[PipelineTemplate] = [
    *[[_PARALLEL_FUSION]] * 9,
    [
        PassTemplate(
            "scf-parallel-loop-tiling",
            "parallel-loop-tile-sizes=2,2|parallel-loop-tile-sizes=3,1",
            "|no-min-max-bounds",
        )
    ],
    [PassTemplate("scf-parallel-for-to-nested-fors")],
    [PassTemplate("scf-forall-to-parallel")],
    [PassTemplate("scf-forall-to-for")],
    [PassTemplate("convert-scf-to-cf")],
    [CANONICALIZE],
]


@scenario("memory/parallel-loops", 2, _PARALLEL_FUSION.name)
def configure_parallel_loops(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Fuse, tile, simplify or lower the parallel loops of `scf`."""
    pipeline_spec = pick_pipeline(choices, features, _PARALLEL_PIPELINES)
    (name,) = pipeline_spec.pipeline.names
    generators: list[OpGenerator] = [
        memory_loops.generate_scf_parallel,
        memory_loops.generate_forall,
    ]
    if name == _PARALLEL_FUSION.name:
        generators = [memory_loops.generate_adjacent_parallel_loops]
    elif "forall" in name or "parallel" in name:
        generators = [generators["forall" in name]]
    programs = pick_memory_programs(
        choices,
        features,
        generators,
        main_count_range=(1, 1),
        affine_probability=0,
        excluded_ops=frozenset(["memref.alloca_scope"]),
    )
    return ScenarioConfig(pipeline_spec, programs)


def _register_tiling_script(*steps: str) -> str:
    """Return a script that tiles each `linalg.generic`, then applies `steps` to the tiled op."""
    tiling = (
        "  %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [2] "
        f": ({HANDLE}) -> ({HANDLE}, {HANDLE})\n"
    )
    rest = [format_generic_step(name, "%tiled", "", 1) for name in steps]
    return register_script("".join([format_match("%op", "linalg.generic"), tiling, *rest]))


_TO_AFFINE_LOOPS = PassTemplate("convert-linalg-to-affine-loops")
_TO_PARALLEL_LOOPS = PassTemplate("convert-linalg-to-parallel-loops")
_LINALG_PIPELINES: list[PipelineTemplate] = [
    [PassTemplate("convert-linalg-to-loops")],
    [_TO_AFFINE_LOOPS],
    [_TO_PARALLEL_LOOPS],
    [_TO_AFFINE_LOOPS, _FUSION],
    [_TO_PARALLEL_LOOPS, _PARALLEL_FUSION],
    [PassTemplate("linalg-fold-unit-extent-dims", "|use-rank-reducing-slices")],
    [PassTemplate("linalg-specialize-generic-ops")],
    [PassTemplate("linalg-inline-scalar-operands")],
    [PassTemplate("linalg-fuse-elementwise-ops")],
    [CANONICALIZE],
    _register_tiling_script(),
    _register_tiling_script("structured.promote"),
    register_function_script("structured.vectorize_children_and_apply_patterns", "", 1),
]


@scenario("memory/linalg", 1.5, _TO_AFFINE_LOOPS.name)
def configure_linalg(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Lower, simplify, tile, promote or vectorize structured ops on buffers."""
    generators = [linalg_buffers.generate_buffer_generic] * 3
    programs = pick_memory_programs(
        choices,
        features,
        [*generators, linalg_buffers.generate_named_buffer_op],
        ranks=choices.pick(((1, 2), (2,))),
        dim_sizes=choices.pick(((2, 3), (1, 2, 3))),
        extra_statement_probability=0.1,
    )
    return ScenarioConfig(pick_pipeline(choices, features, _LINALG_PIPELINES), programs)
