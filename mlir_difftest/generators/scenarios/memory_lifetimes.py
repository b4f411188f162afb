"""The scenarios of the `memory` family that bufferize, and that move and free allocations."""

from dataclasses import replace
from typing import Any

from ...reference.ir.pipeline import INTERPRETER
from ...reference.ir.types import F32, I32
from ..builder import OpGenerator
from ..choices import Choices
from ..ops import memory_flow, memory_loops, memref, tensor_hazards
from ..pass_options import PassTemplate
from ..registry import ProgramSpec, ScenarioConfig, scenario
from ..transform_ops import HANDLE, format_generic_step, format_match
from .linalg import STRUCTURED_GROUPS, pick_tensor_config
from .memory_programs import (
    CANONICALIZE,
    CSE,
    LOWER_TO_BRANCHES,
    PipelineTemplate,
    make_function_pass,
    pick_memory_programs,
    pick_pipeline,
    register_function_script,
    register_pattern_script,
    register_script,
)

_ALLOCATING_GENERATORS: list[OpGenerator] = [
    memref.generate_allocation,
    memory_loops.generate_loop_nest,
    memory_flow.generate_conditional,
    memory_flow.generate_buffer_select,
    *[memory_flow.generate_buffer_branch, memory_flow.generate_buffer_carrying_loop] * 2,
    memory_flow.generate_call_with_buffers,
]


def _pick_allocating_programs(
    choices: Choices, features: frozenset[str], generators: list[OpGenerator], **overrides: Any
) -> ProgramSpec:
    """Return programs with heap allocations in branches and loops, which by default leak."""
    defaults: dict[str, Any] = {
        "free_probability": 0,
        "heap_probability": 0.9,
        "local_probability": 0.5,
        "temporary_probability": 0.4,
        "return_probability": 0.35,
        "affine_probability": choices.pick((0, 0, 0, 0.5)),
        "ranks": choices.pick(((1,), (0, 1))),
        "dim_sizes": (2,),
        "max_depth": 2,
        "main_count_range": (1, choices.pick((1, 1, 2))),
        "extra_statement_probability": 0.12,
    }
    return pick_memory_programs(
        choices, features, generators, {"buffers": 3}, **(defaults | overrides)
    )


_OWNERSHIP = PassTemplate(
    "ownership-based-buffer-deallocation", "||private-function-dynamic-ownership"
)
_SIMPLIFY_DEALLOCATIONS = PassTemplate("buffer-deallocation-simplification")
_LOWER_DEALLOCATIONS = PassTemplate("bufferization-lower-deallocations")
_DEALLOCATION_PIPELINES: list[PipelineTemplate] = [
    [_OWNERSHIP],
    [*LOWER_TO_BRANCHES, _OWNERSHIP],
    [_OWNERSHIP, CANONICALIZE],
    [_OWNERSHIP, _SIMPLIFY_DEALLOCATIONS],
    [_OWNERSHIP, _LOWER_DEALLOCATIONS, PassTemplate("convert-bufferization-to-memref")],
    [_OWNERSHIP, CANONICALIZE, _SIMPLIFY_DEALLOCATIONS, _LOWER_DEALLOCATIONS, CSE, CANONICALIZE],
]


@scenario("memory/deallocation", 1.5, _OWNERSHIP.name)
def configure_deallocation(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Insert deallocations into programs that have none, then simplify or lower them."""
    pipeline_spec = pick_pipeline(choices, features, _DEALLOCATION_PIPELINES)
    # Ownership is tracked through values only, and unstructured control flow must be acyclic.
    generators, excluded_groups = _ALLOCATING_GENERATORS, ["stored-buffers"]
    if LOWER_TO_BRANCHES[0].name in pipeline_spec.pipeline.names:
        generators = [memory_flow.generate_buffer_branch, memory_flow.generate_conditional]
        excluded_groups += ["loops", "scf-loops", "parallel-loops", "aliases", "conditionals"]
    programs = _pick_allocating_programs(
        choices, features, generators, excluded_groups=excluded_groups
    )
    return ScenarioConfig(pipeline_spec, programs)


_FREEING_PIPELINES: list[PipelineTemplate] = [
    [CANONICALIZE],
    [_SIMPLIFY_DEALLOCATIONS],
    [_LOWER_DEALLOCATIONS],
    [make_function_pass("optimize-allocation-liveness")],
    [PassTemplate("expand-realloc", "||emit-deallocs=false")],
    register_pattern_script("memref.alloc_to_alloca"),
    register_function_script("memref.erase_dead_alloc_and_stores"),
]


@scenario("memory/freeing", 1.5, "canonicalize")
def configure_freeing(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Simplify, move or expand existing deallocations and reallocations."""
    pipeline_spec = pick_pipeline(choices, features, _FREEING_PIPELINES)
    (name,) = pipeline_spec.pipeline.names
    generators = [*_ALLOCATING_GENERATORS, memory_flow.generate_stored_buffer]
    if "realloc" in name:
        generators = [memref.generate_reallocation]
    elif "dealloc" in name or (name == CANONICALIZE.name and choices.draw_bool(0.6)):
        generators = [memory_flow.generate_conditional_deallocation]
    programs = _pick_allocating_programs(choices, features, generators, free_probability=0.9)
    return ScenarioConfig(pipeline_spec, programs)


_OUT_PARAMETERS = PassTemplate(
    "buffer-results-to-out-params",
    "|hoist-static-allocs",
    "||hoist-dynamic-allocs",
    "|modify-public-functions",
)
_HOISTING = make_function_pass("buffer-hoisting")
_LOOP_HOISTING = make_function_pass("buffer-loop-hoisting")
_STACK_PROMOTION = make_function_pass("promote-buffers-to-stack", "||max-alloc-size-in-bytes=8")
_PLACEMENT_PIPELINES: list[PipelineTemplate] = [
    *[[_HOISTING], [_LOOP_HOISTING], [_STACK_PROMOTION], [_OUT_PARAMETERS]] * 2,
    [*LOWER_TO_BRANCHES, _HOISTING],
    [*LOWER_TO_BRANCHES, _STACK_PROMOTION],
    [PassTemplate("drop-equivalent-buffer-results")],
    register_function_script("bufferization.buffer_loop_hoisting"),
]


@scenario("memory/placement", 2, _LOOP_HOISTING.name)
def configure_placement(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Hoist allocations, move them to the stack or to callers, or drop returned arguments."""
    pipeline_spec = pick_pipeline(choices, features, _PLACEMENT_PIPELINES)
    generators = _ALLOCATING_GENERATORS
    overrides: dict[str, Any] = {"excluded_ops": frozenset(["memref.alloca_scope"])}
    if "results" in pipeline_spec.pipeline.names[0]:
        generators = [memory_flow.generate_call_with_buffers]
        overrides = {"return_probability": 0.45, "main_count_range": (1, 1)}
        if choices.draw_bool(0.85):  # out-parameters need static sizes and a simple layout
            overrides |= {"dynamic_shape_probability": 0, "view_probability": 0}
            overrides |= {"strided_probability": 0}
    elif pipeline_spec.pipeline.names == (_LOOP_HOISTING.name,):
        generators = [*generators, *[memory_loops.generate_scf_loop] * 6]
    return ScenarioConfig(
        pipeline_spec, _pick_allocating_programs(choices, features, generators, **overrides)
    )


_ALLOCATION_HANDLE = '!transform.op<"memref.alloc">'
_MULTI_BUFFERING = register_script(
    format_match("%all", "memref.alloc")
    + f"  %allocation = transform.cast %all : {HANDLE} to {_ALLOCATION_HANDLE}\n"
    + format_generic_step(
        "memref.multibuffer", "%allocation", "factor = 2", 1, handle_type=_ALLOCATION_HANDLE
    )
)


@scenario("memory/multi-buffering", 0.3, INTERPRETER, "transform.memref.multibuffer")
def configure_multi_buffering(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Give consecutive iterations of a loop different copies of a temporary buffer."""
    programs = pick_memory_programs(
        choices,
        features,
        [memory_flow.generate_staging_loop],
        excluded_groups=["buffers", "aliases", "buffer-calls", "conditionals", "parallel-loops"],
        main_count_range=(1, 1),
        local_probability=0,
        heap_probability=1,
        free_probability=0,
        dynamic_shape_probability=0,
    )
    return ScenarioConfig(pick_pipeline(choices, features, [_MULTI_BUFFERING]), programs)


_BUFFERIZATION_OPTIONS = (
    "allow-return-allocs-from-loops",
    "|||||||||copy-before-write",
    "||analysis-heuristic=top-down|analysis-heuristic=bottom-up-from-terminators",
    "||unknown-type-conversion=identity-layout-map",
)
_BUFFERIZE_BODIES = PassTemplate("one-shot-bufferize", "allow-unknown-ops", *_BUFFERIZATION_OPTIONS)
_BUFFERIZE = PassTemplate(
    "one-shot-bufferize",
    "bufferize-function-boundaries",
    "|function-boundary-type-conversion=identity-layout-map"
    "|function-boundary-type-conversion=fully-dynamic-layout-map",
    *_BUFFERIZATION_OPTIONS,
)
_ELIMINATE_EMPTY_TENSORS = PassTemplate("eliminate-empty-tensors")


def _register_bufferization_script(first_step: str) -> str:
    """Return a script that applies `first_step` to each function and then bufferizes its body."""
    options = "allow_return_allocs_from_loops = true, allow_unknown_ops = true"
    return register_script(
        format_match("%function", "func.func")
        + format_generic_step(first_step, "%function", "", 0)
        + format_generic_step("bufferization.one_shot_bufferize", "%function", options, 1)
    )


_BUFFERIZATION_PIPELINES: list[PipelineTemplate] = [
    *[[_BUFFERIZE]] * 5,
    [_BUFFERIZE_BODIES],
    *[[_ELIMINATE_EMPTY_TENSORS, _BUFFERIZE]] * 3,
    [PassTemplate("empty-tensor-to-alloc-tensor"), _BUFFERIZE],
    [_BUFFERIZE, CANONICALIZE],
    _register_bufferization_script("bufferization.eliminate_empty_tensors"),
    _register_bufferization_script("structured.eliminate_empty_tensors"),
    [_BUFFERIZE, _OWNERSHIP, CANONICALIZE, _SIMPLIFY_DEALLOCATIONS],
]
_TENSOR_GROUPS = (
    {"tensor": 1},
    {"transfer": 2},
    {"control": 1},
    {"tensor": 1, "filled": 2, "named": 1, "packing": 1},
    STRUCTURED_GROUPS,
)


@scenario("memory/bufferization", 6, _BUFFERIZE.name)
def configure_bufferization(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Bufferize programs on tensors, which come from the `linalg` family too."""
    pipeline_spec = pick_pipeline(choices, features, _BUFFERIZATION_PIPELINES)
    config = replace(
        pick_tensor_config(choices, features),
        integer_types=[I32],
        float_types=[F32],
        float_probability=choices.pick((0, 0, 1)),
        ranks=choices.pick(((1,), (1, 2), (2,))),
        dim_sizes=choices.pick(((2,), (2, 3), (3, 4, 1))),
        shapes_per_rank=1,
        has_tensor_encoding=False,
        poison_probability=0,
        flag_probability=0,
        op_count_range=(3, 6),
        mask_probability=choices.pick((0, 0, 0.1)),
    )
    optional_groups = "hazard-loops", "hazard-calls", "hazard-boundaries", "hazard-empties"
    groups = {
        "hazards": 3,
        **dict.fromkeys(choices.sample(optional_groups, choices.draw_below(3)), 4),
    }
    if pipeline_spec.pipeline.names[0] in (_ELIMINATE_EMPTY_TENSORS.name, INTERPRETER):
        groups |= {"hazard-empties": 6, "hazard-boundaries": choices.pick((0, 6))}
    if choices.draw_bool(0.5):
        groups |= choices.pick(_TENSOR_GROUPS)
    return ScenarioConfig(
        pipeline_spec,
        ProgramSpec(config, groups, generate_body=tensor_hazards.generate_hazard_body),
    )
