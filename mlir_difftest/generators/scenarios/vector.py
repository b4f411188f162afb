"""The scenarios of the `vector` family."""

from ...reference.ir.pipeline import INTERPRETER, ON_FUNCTIONS, Pass
from ...reference.ir.types import BF16, F16, F32, F64, I8, I16, I32, make_integer_type
from ..builder import GeneratorConfig, OpGenerator
from ..choices import Choices
from ..ops import arith, vector, vector_reduce
from ..registry import (
    ProgramSpec,
    ScenarioConfig,
    filter_supported_passes,
    run_passes,
    run_script,
    scenario,
)
from ..transform_ops import format_apply_patterns, register_patterns, resolve_pattern
from .arith import pick_canonicalize_pass, pick_integer_types

_GROUPS = {"vector": 6, "reduce": 4, "int": 1, "float": 1, "vector-network": 4}


def pick_vector_config(choices: Choices, features: frozenset[str]) -> GeneratorConfig:
    """Return a random configuration for programs on vectors."""
    return GeneratorConfig(
        features,
        integer_types=pick_integer_types(choices, 1) if choices.draw_bool(0.7) else [I32, I8],
        float_types=[choices.pick((F32, F32, F16, F64, BF16))],
        float_probability=choices.pick((0.0, 0.2, 0.6)),
        ranks=choices.pick(((1, 2, 2, 3), (2, 1, 3, 2, 1, 0), (1, 2), (2, 3, 3))),
        dim_sizes=choices.pick(((2, 1, 3), (2, 1), (2, 1, 4), (2, 3, 1, 4), (2, 2, 1, 6))),
        dynamic_shape_probability=choices.pick((0.1, 0.0, 0.25)),
        flag_probability=0.03,
        constant_probability=choices.pick((0.25, 0.1, 0.5)),
        mask_probability=choices.pick((0.2, 0.1, 0.5)),
    )


def _pick_group_weights(choices: Choices) -> dict[str, int]:
    return choices.pick((_GROUPS, {"vector": 1}, {"vector": 3, "reduce": 2}, {"shape": 1}))


@scenario("vector/folding", 10, "canonicalize")
def configure_folding(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Canonicalize `vector` ops."""
    return ScenarioConfig(
        run_passes([pick_canonicalize_pass(choices)]),
        ProgramSpec(pick_vector_config(choices, features), _pick_group_weights(choices)),
    )


@scenario("vector/sequences", 1.5, "canonicalize")
def configure_sequences(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run one or two general passes on `vector` ops."""
    candidates = filter_supported_passes(
        features,
        Pass("int-range-optimizations"),
        pick_canonicalize_pass(choices),
        Pass("cse"),
        Pass("sccp"),
        Pass("arith-int-range-narrowing", "int-bitwidths-supported=8,16,32"),
        Pass("arith-emulate-unsupported-floats", "source-types=bf16,f16 target-type=f32"),
    )
    return ScenarioConfig(
        run_passes(choices.sample(candidates, choices.draw_between(1, 2))),
        ProgramSpec(pick_vector_config(choices, features), _GROUPS),
    )


@scenario("vector/lowering-passes", 2, "lower-vector-mask|lower-vector-multi-reduction")
def configure_lowering_passes(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run a pass that lowers one kind of `vector` op."""
    strategy = choices.pick(("", "lowering-strategy=inner-reduction"))
    candidates = [
        (
            Pass("lower-vector-multi-reduction", strategy, ON_FUNCTIONS),
            [vector_reduce.generate_multi_reduction],
        ),
        (
            Pass("lower-vector-multi-reduction", strategy, ON_FUNCTIONS),
            [vector_reduce.generate_multi_reduction],
        ),
        (Pass("lower-vector-mask", "", ON_FUNCTIONS), [vector_reduce.generate_empty_mask]),
        (
            Pass("lower-vector-to-from-elements-to-shuffle-tree", "", ON_FUNCTIONS),
            [vector.generate_to_elements],
        ),
    ]
    selected_pass, required_generators = choices.pick(
        [candidate for candidate in candidates if candidate[0].name in features]
    )
    return ScenarioConfig(
        run_passes([selected_pass]),
        ProgramSpec(
            pick_vector_config(choices, features), {"vector": 1, "reduce": 1}, required_generators
        ),
    )


def _format_strategies(name: str, *options: str) -> tuple[str, ...]:
    return tuple(f'{name} lowering_strategy = "{option}"' for option in options)


# Pattern sets of the transform dialect, each with the generators of the ops that it matches.
_PATTERNS: list[tuple[tuple[str, ...], list[OpGenerator]]] = [
    (("lower_broadcast",), [vector.generate_broadcast]),
    (("lower_shape_cast",), [vector.generate_shape_cast]),
    (_format_strategies("lower_transpose", "eltwise", "shuffle_1d"), [vector.generate_transpose]),
    (
        ("lower_bitcast", "rewrite_narrow_types"),
        [vector.generate_bitcast, arith.generate_integer_cast],
    ),
    (
        ("lower_interleave", "interleave_to_shuffle"),
        [vector.generate_interleave, vector.generate_deinterleave],
    ),
    (("lower_masks", "lower_create_mask", "materialize_masks"), [vector.generate_mask]),
    (
        ("unroll_from_elements", "unroll_to_elements"),
        [vector.generate_from_elements, vector.generate_to_elements],
    ),
    (("lower_outerproduct",), [vector_reduce.generate_outerproduct]),
    (("lower_scan",), [vector_reduce.generate_scan]),
    (
        _format_strategies("lower_contraction", "dot", "outerproduct", "parallelarith"),
        [vector_reduce.generate_contract],
    ),
    (
        _format_strategies("lower_contraction", "outerproduct", "dot"),
        [vector_reduce.generate_contract],
    ),
    (
        _format_strategies("lower_multi_reduction", "innerparallel", "innerreduction"),
        [vector_reduce.generate_multi_reduction],
    ),
    (
        ("reduction_to_contract", "fold_arith_extension"),
        [vector_reduce.generate_contract, vector_reduce.generate_multi_reduction],
    ),
    (("cast_away_vector_leading_one_dim",), [vector_reduce.generate_contract]),
    (("drop_unit_dims_with_shape_cast",), [vector.generate_transpose]),
    (
        ("sink_ops", "elementwise_to_vector"),
        [
            vector.generate_broadcast,
            vector.generate_transpose,
            vector_reduce.generate_broadcast_product,
        ],
    ),
]
register_patterns(f"vector.{pattern}" for patterns, _ in _PATTERNS for pattern in patterns)


@scenario("linalg/vector-lowering", 5, INTERPRETER)
def configure_vector_lowering(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Apply two pattern sets of the `vector` dialect with a script."""
    supported = [
        (resolved, generators)
        for patterns, generators in _PATTERNS
        if (resolved := resolve_pattern(f"vector.{choices.pick(patterns)}", features))
    ]
    selected = choices.sample(supported, 2)
    config = pick_vector_config(choices, features)
    config.dim_sizes, config.constant_probability = (
        choices.pick(((2, 1, 3), (2, 1), (2, 1, 4))),
        0.1,
    )
    config.dynamic_shape_probability = choices.pick((0, 0, 0.2, 0.7))
    if any("narrow" in patterns[0] for patterns, _ in selected):
        config.integer_types, config.dim_sizes = (
            [make_integer_type(4), I8, I32, I16, make_integer_type(2)],
            (2, 4, 8),
        )
    script = "".join(
        format_apply_patterns(patterns, f"%f{i}") for i, (patterns, _) in enumerate(selected)
    )
    required_generators = [generator for _, generators in selected for generator in generators]
    return ScenarioConfig(
        run_script(lambda builder: script), ProgramSpec(config, _GROUPS, required_generators)
    )


_TEST_PASSES = (
    "test-vector-to-vector-lowering", "test-vector-unrolling-patterns", "test-vector-sink-patterns",
    "test-vector-break-down-bitcast", "test-vector-chained-reduction-folding-patterns",
    "test-vector-break-down-reduction-patterns", "test-vector-extract-strided-slice-lowering",
    "test-vector-contraction-prepare-for-mmt-lowering", "test-vector-shuffle-lowering",
)  # fmt: skip


@scenario("vector/test-passes", 4, _TEST_PASSES[0], runs_test_passes=True)
def configure_test_passes(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run a test pass of the `vector` dialect."""
    passes = filter_supported_passes(
        features, *(Pass(name, "", ON_FUNCTIONS) for name in _TEST_PASSES)
    )
    return ScenarioConfig(
        run_passes([choices.pick(passes)]),
        ProgramSpec(pick_vector_config(choices, features), _GROUPS),
    )
