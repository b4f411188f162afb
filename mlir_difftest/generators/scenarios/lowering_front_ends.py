"""The scenarios of the `lowering` family that run whole pipelines.

Lowering multiplies a program's ops and turns them into loops, and every stage is interpreted. So
these programs have few ops and small shapes.
"""

from dataclasses import replace

from ...reference.ir.types import F32, I8, I32, I64
from ..builder import GeneratorConfig
from ..choices import Choices
from ..ops import linalg_buffers, memory_flow, memory_loops, memref, vector_memory
from ..ops.tosa import TOSA
from ..registry import ProgramSpec, ScenarioConfig, run_passes, scenario
from .linalg import pick_tensor_config
from .lowering_pipelines import (
    BUFFERIZE,
    LOWER_LINALG,
    LOWER_TO_LLVM,
    LOWER_TOSA,
    LOWER_VECTORS,
    Step,
    instantiate_steps,
)
from .memory_programs import pick_memory_programs
from .vector import pick_vector_config

_CONVERSION = "convert-to-llvm"
_FROM_VECTORS = LOWER_VECTORS, LOWER_TO_LLVM
_FROM_BUFFERS = LOWER_LINALG, _FROM_VECTORS
_FROM_TENSORS = BUFFERIZE, _FROM_BUFFERS


def _configure_lowering(
    choices: Choices, features: frozenset[str], steps: Step, programs: ProgramSpec
) -> ScenarioConfig:
    return ScenarioConfig(run_passes(instantiate_steps(steps, choices, features)), programs)


def _pick_model_config(choices: Choices, features: frozenset[str]) -> GeneratorConfig:
    """Return a configuration for small programs on tensors, with the types that models have."""
    return replace(
        pick_tensor_config(choices, features),
        integer_types=choices.pick(([I32], [I32, I8])),
        float_types=[F32],
        ranks=choices.pick(((1, 2), (2, 1, 2, 3))),
        dim_sizes=choices.pick(((2, 1), (2, 1, 3))),
        dynamic_shape_probability=choices.pick((0, 0, 0, 0.3)),
        has_tensor_encoding=False,
        poison_probability=0,
        op_count_range=(1, 3),
    )


@scenario("lowering/from-tosa", 3, _CONVERSION, TOSA, "tosa-to-linalg", cost=20)
def configure_from_tosa(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Lower `tosa` ops through `linalg`, buffers and loops."""
    programs = ProgramSpec(_pick_model_config(choices, features), {"tosa": 1})
    return _configure_lowering(choices, features, [LOWER_TOSA, _FROM_TENSORS], programs)


_TENSOR_GROUPS = (
    {"generic": 3, "reducing": 2, "named": 2},
    {"generic": 2, "named": 1, "tensor": 1},
    {"tensor": 1},
    {"tensor": 1, "transfer": 4},
)


@scenario("lowering/from-linalg", 3, _CONVERSION, "one-shot-bufferize", cost=10)
def configure_from_linalg(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Optimize and bufferize `linalg` and `tensor` ops, and lower them through loops."""
    programs = ProgramSpec(_pick_model_config(choices, features), choices.pick(_TENSOR_GROUPS))
    return _configure_lowering(choices, features, _FROM_TENSORS, programs)


@scenario("lowering/from-vectors", 2, _CONVERSION, "convert-vector-to-llvm", cost=3)
def configure_from_vectors(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Lower `vector` ops."""
    config = replace(
        pick_vector_config(choices, features),
        integer_types=choices.pick(([I32], [I32, I8], [I64])),
        dynamic_shape_probability=choices.pick((0, 0, 0.3)),
        ranks=choices.pick(((1, 2), (2, 1, 3, 2, 1, 0))),
        dim_sizes=choices.pick(((2, 1, 3), (2, 1))),
        op_count_range=(2, 4),
    )
    groups = {"vector": 3, "reduce": choices.pick((1, 6)), "int": 1, "float": 1}
    return _configure_lowering(choices, features, _FROM_VECTORS, ProgramSpec(config, groups))


_BUFFER_STATEMENTS = (
    [memory_loops.generate_loop_nest],
    [memory_loops.generate_loop_nest, linalg_buffers.generate_buffer_generic],
    [memory_loops.generate_scf_parallel, memory_flow.generate_conditional, memref.generate_copy],
    [vector_memory.generate_buffer_transfer, vector_memory.generate_masked_access],
)


@scenario("lowering/from-buffers", 3, _CONVERSION, "expand-strided-metadata", cost=10)
def configure_from_buffers(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Optimize and lower loops, views and vector transfers on buffers."""
    programs = pick_memory_programs(
        choices,
        features,
        choices.pick(_BUFFER_STATEMENTS),
        main_count_range=(1, 2),
        ranks=choices.pick(((1,), (1, 2))),
        dim_sizes=choices.pick(((2,), (3, 2))),
        max_depth=2,
        affine_probability=choices.pick((0, 1.0, 1.0)),
        view_probability=choices.pick((0, 0.3)),
        extra_statement_probability=0.1,
    )
    return _configure_lowering(choices, features, _FROM_BUFFERS, programs)
