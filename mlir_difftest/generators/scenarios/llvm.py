"""The scenarios of the `lowering` family that run one conversion to LLVM, or one pass on its result."""

from collections.abc import Sequence
from dataclasses import replace

from ...reference.ir.pipeline import ON_FUNCTIONS
from ...reference.ir.types import BF16, F16, F32, F64, I1, I8, I16, I32, I64, make_integer_type
from ..builder import GeneratorConfig, OpGenerator
from ..choices import Choices
from ..ops import affine, arith, cf, func, memory_flow, memref, memref_layouts, vector_memory
from ..pass_options import PassTemplate
from ..registry import OP_GENERATORS, ProgramSpec, ScenarioConfig, scenario
from .arith import pick_arith_config
from .memory_programs import CANONICALIZE, LOWER_TO_BRANCHES, pick_memory_programs, pick_pipeline
from .vector import pick_vector_config

_TO_LLVM = PassTemplate("convert-to-llvm")
_MATH_TO_LLVM = PassTemplate("convert-math-to-llvm", "|approximate-log1p=0")
_MATH_TO_LIBM = PassTemplate("convert-math-to-libm")
_RECONCILE = PassTemplate("reconcile-unrealized-casts")
_EXPAND_VIEWS = PassTemplate("expand-strided-metadata")
_FUNC_TO_LLVM = PassTemplate("convert-func-to-llvm", "||use-bare-ptr-memref-call-conv")
_MEMREF_TO_LLVM = PassTemplate(
    "finalize-memref-to-llvm", "||use-aligned-alloc", "|||use-generic-functions"
)
_VECTOR_TO_LLVM = PassTemplate(
    "convert-vector-to-llvm",
    "|force-32bit-vector-indices=0",
    "||reassociate-fp-reductions",
    "||vector-contract-lowering=outerproduct|vector-contract-lowering=parallelarith",
    "||vector-transpose-lowering=shuffle1d",
)
_COMPLEX_RANGES = "||complex-range=basic|complex-range=improved|complex-range=none"
_COMPLEX_CONVERSIONS = {
    name: PassTemplate(name, _COMPLEX_RANGES)
    for name in ("convert-complex-to-standard", "convert-complex-to-llvm")
}
_SROA, _MEM2REG = PassTemplate("sroa"), PassTemplate("mem2reg")


def _pick_case(
    choices: Choices, programs: ProgramSpec, *templates: Sequence[PassTemplate]
) -> ScenarioConfig:
    return ScenarioConfig(pick_pipeline(choices, programs.config.features, templates), programs)


def _pick_scalar_config(choices: Choices, features: frozenset[str]) -> GeneratorConfig:
    """Return a configuration with the types that the LLVM dialect has: scalars and vectors."""
    config = pick_arith_config(choices, features)
    return replace(config, container_kind="vector", constant_probability=0.2, op_count_range=(4, 8))


def _list_generators(*groups: str) -> list[OpGenerator]:
    return [entry.generate for entry in OP_GENERATORS if not set(groups).isdisjoint(entry.groups)]


@scenario("lowering/arith", 3, "convert-arith-to-llvm")
def configure_arith(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Convert `arith` and `ub` ops."""
    groups = choices.pick(({"int": 1}, {"float": 1}, {"int": 1, "float": 1}))
    arith_to_llvm = PassTemplate("convert-arith-to-llvm")
    return _pick_case(
        choices,
        ProgramSpec(_pick_scalar_config(choices, features), groups),
        [arith_to_llvm],
        [arith_to_llvm, PassTemplate("convert-ub-to-llvm")],
        [_TO_LLVM],
    )


@scenario("lowering/math", 2, "convert-math-to-llvm", "convert-to-llvm")
def configure_math(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Convert `math` ops to intrinsics, or to calls of libm."""
    config = _pick_scalar_config(choices, features)
    if choices.draw_bool(0.15):
        config.op_count_range = 1, 3
        return _pick_case(choices, ProgramSpec(config, {"math": 1}), [_MATH_TO_LIBM], [_TO_LLVM])
    programs = ProgramSpec(config, {"math": 1}, [arith.generate_integer_math_op])
    return _pick_case(choices, programs, [_MATH_TO_LLVM])


@scenario("lowering/index", 3, "convert-index-to-llvm", affine.INDEX_DIALECT)
def configure_index(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Convert `index` ops."""
    config = GeneratorConfig(features, integer_types=[I32, I8, I64], op_count_range=(2, 5))
    return _pick_case(
        choices, ProgramSpec(config, {"index": 1}), [PassTemplate("convert-index-to-llvm")]
    )


@scenario("lowering/vector", 7, "convert-vector-to-llvm")
def configure_vector(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Convert the `vector` ops that work on values."""
    config = replace(pick_vector_config(choices, features), op_count_range=(2, 5))
    config.ranks = choices.pick((config.ranks, (1,), (1, 1, 0, 2)))
    config.flag_probability = choices.pick((0.03, 0.3))
    groups = choices.pick(({"vector": 1}, {"reduce": 1}, {"vector": 1, "reduce": 1}))
    return _pick_case(choices, ProgramSpec(config, groups), *[[_VECTOR_TO_LLVM]] * 3, [_TO_LLVM])


def _pick_buffer_programs(
    choices: Choices,
    features: frozenset[str],
    main_generators: Sequence[OpGenerator],
    return_probability: float = 0.15,
) -> ProgramSpec:
    """Return programs on buffers, with element types whose size in memory is special too."""
    integer = choices.pick((I32, I32, I64, I8, I16))
    if choices.draw_bool(0.15):
        integer = make_integer_type(choices.pick((1, 4, 24)))
    return pick_memory_programs(
        choices,
        features,
        main_generators,
        excluded_groups=("parallel-loops", "buffer-linalg", "stored-buffers"),
        integer_types=[integer],
        float_types=[choices.pick((F32, F32, F16, F64))],
        affine_probability=0,
        return_probability=return_probability,
        strided_probability=choices.pick((0.0, 0.3)),
        view_probability=choices.pick((0.0, 0.15, 0.4)),
    )


@scenario("lowering/vector-memory", 4, "convert-vector-to-llvm")
def configure_vector_memory(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Convert the `vector` ops that access buffers."""
    generators = [
        vector_memory.generate_vector_load_or_store,
        vector_memory.generate_masked_access,
        vector_memory.generate_buffer_transfer,
        memref_layouts.generate_type_cast,
    ]
    programs = _pick_buffer_programs(choices, features, choices.sample(generators, 2))
    return _pick_case(
        choices, programs, *[[_VECTOR_TO_LLVM]] * 2, [_VECTOR_TO_LLVM, _MEMREF_TO_LLVM]
    )


@scenario("lowering/memref", 5, "finalize-memref-to-llvm")
def configure_memref(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Convert allocations, accesses, copies and views."""
    groups = "buffers", "globals", "copies", "atomics", "metadata", "views", "layouts"
    generators = _list_generators(*choices.sample(groups, 2))
    return _pick_case(
        choices,
        _pick_buffer_programs(choices, features, generators),
        [_MEMREF_TO_LLVM],
        [_EXPAND_VIEWS, _MEMREF_TO_LLVM],
    )


@scenario("lowering/functions", 3, "convert-func-to-llvm")
def configure_functions(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Convert signatures, calls and branches."""
    if choices.draw_bool(0.4):
        config = _pick_scalar_config(choices, features)
        required = [cf.generate_control_flow_graph, func.generate_call]
        programs = ProgramSpec(config, {"int": 1, "branches": 1, "calls": 1}, required)
        to_branches = [*LOWER_TO_BRANCHES, PassTemplate("convert-cf-to-llvm")]
        return _pick_case(
            choices, programs, [_FUNC_TO_LLVM], to_branches, [*to_branches, _FUNC_TO_LLVM]
        )
    generators = [
        memory_flow.generate_call_with_buffers,
        memref.generate_allocation,
        memref.generate_global,
    ]
    programs = _pick_buffer_programs(choices, features, generators, return_probability=0.6)
    return _pick_case(
        choices,
        programs,
        [_FUNC_TO_LLVM],
        [_EXPAND_VIEWS, _MEMREF_TO_LLVM, _FUNC_TO_LLVM, _RECONCILE],
        [PassTemplate("llvm-request-c-wrappers", anchor=ON_FUNCTIONS), _FUNC_TO_LLVM],
    )


def _pick_complex_config(choices: Choices, features: frozenset[str]) -> GeneratorConfig:
    return GeneratorConfig(
        features,
        float_types=[choices.pick((F32, F32, F64, F64, F16, BF16))],
        op_count_range=(2, 5),
        constant_probability=choices.pick((0.1, 0.4)),
        poison_probability=0,
        flag_probability=choices.pick((0.0, 0.0, 0.5)),
    )


@scenario("lowering/complex", 3, "convert-complex-to-standard")
def configure_complex(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Convert `complex` ops to `arith` and `math`, or to the LLVM dialect."""
    config = replace(_pick_complex_config(choices, features), op_count_range=(1, 3))
    name, groups = "convert-complex-to-standard", {"complex": 1, "complex-functions": 1}
    if "convert-complex-to-llvm" in features and choices.draw_bool(0.25):
        name, groups = "convert-complex-to-llvm", {"complex": 1}
        config.excluded_ops = frozenset({"complex.pow", "complex.atan2", "complex.angle"})
    return _pick_case(choices, ProgramSpec(config, groups), [_COMPLEX_CONVERSIONS[name]])


@scenario("lowering/complex-folding", 1, "canonicalize")
def configure_complex_folding(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Canonicalize `complex` ops."""
    programs = ProgramSpec(
        _pick_complex_config(choices, features),
        {"complex": 1, "complex-functions": 1, "complex-folds": 3},
    )
    return _pick_case(choices, programs, [CANONICALIZE])


@scenario("lowering/llvm-passes", 3, "mem2reg", "canonicalize", "inline")
def configure_llvm_passes(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run a general pass on ops of the LLVM dialect."""
    integers = choices.sample((I32, I8, I64, I16), 2)
    if choices.draw_bool(0.3):
        integers.append(choices.pick((I1, make_integer_type(24), make_integer_type(4))))
    config = GeneratorConfig(
        features,
        integer_types=integers,
        float_types=[choices.pick((F32, F64, F16))],
        op_count_range=(4, 9),
    )
    group, templates = choices.pick(
        (
            ("llvm-slots", ([_MEM2REG], [_SROA])),
            ("llvm-slots", ([_MEM2REG], [_SROA, _MEM2REG], [CANONICALIZE])),
            ("llvm", ([CANONICALIZE], [CANONICALIZE], [PassTemplate("sccp")])),
            ("llvm-calls", ([PassTemplate("inline")],)),
        )
    )
    return _pick_case(choices, ProgramSpec(config, {group: 1}), *templates)
