"""The registries of scenarios and op generators, on given feature sets."""

from dataclasses import replace

import pytest

from mlir_difftest.generators import registry, strategies
from mlir_difftest.generators.builder import Builder, GeneratorConfig
from mlir_difftest.generators.choices import Choices
from mlir_difftest.generators.ops import inexact, networks
from mlir_difftest.generators.ops.arith import ROUNDING_MODE
from mlir_difftest.generators.ops.tosa import TOSA, UNSIGNED_CAST
from mlir_difftest.generators.programs import (
    configure_scenario,
    generate_program,
    get_pipeline,
    sample_cases,
)
from mlir_difftest.generators.registry import (
    FAMILIES,
    SCENARIOS,
    Family,
    get_disabled_scenarios,
    get_enabled_scenarios,
    register_family,
    run_passes,
    scenario,
)
from mlir_difftest.generators.transform_ops import resolve_pattern
from mlir_difftest.reference.errors import UsageError
from mlir_difftest.reference.ir.pipeline import INTERPRETER, Pass

# Findings store these names.
STORED_SCENARIO_NAMES = {
    "vector": "folding sequences lowering-passes test-passes",
    "arith": "folding ranges expansion wide-integers math-expansion float-rewrites sequences "
    "test-passes",
    "linalg": "folding morphing rewriting subsets transfer-lowering tosa loops branching "
    "affine-loops indexing calling loop-scripts tiling reductions padding vectorizing "
    "restructuring layouts vector-lowering tensor-patterns decomposing",
    "shard": "partition propagation resharding collectives test-passes",
    "memory": "fusion forwarding dependences affine-loops parallel-loops linalg views layouts "
    "promotion effects transfer-lowering transfer-optimization narrow-emulation test-passes "
    "deallocation freeing placement multi-buffering bufferization",
}


def test_stored_scenario_names_exist():
    for family, names in STORED_SCENARIO_NAMES.items():
        assert {f"{family}/{name}" for name in names.split()} <= SCENARIOS.keys()


@pytest.mark.parametrize(
    ("name", "features", "test_passes", "expected_reason"),
    [
        ("arith/folding", "canonicalize", False, None),
        ("arith/folding", "", False, "the compiler lacks the pass canonicalize"),
        ("linalg/tosa", "", False, "the compiler lacks the syntax tosa-1.0"),
        ("linalg/decomposing", INTERPRETER, False, "the compiler lacks the op linalg.pack"),
        ("shard/partition", "mesh-dialect mesh-spmdization", False, None),
        (
            "shard/partition",
            "shard-dialect",
            False,
            "the compiler lacks the pass shard-partition (or mesh-spmdization)",
        ),
        ("arith/test-passes", "test-arith-emulate-wide-int", True, None),
        (
            "arith/test-passes",
            "test-arith-emulate-wide-int",
            False,
            "it runs test passes, which --test-passes enables",
        ),
    ],
)
def test_disabled_scenarios_have_a_reason(name, features, test_passes, expected_reason):
    arguments = frozenset(features.split()), list(FAMILIES), test_passes
    reasons = get_disabled_scenarios(*arguments)
    assert reasons.get(name) == expected_reason
    assert {
        each.name for each in get_enabled_scenarios(*arguments)
    } == SCENARIOS.keys() - reasons.keys()


@pytest.mark.parametrize(
    ("family", "message"), [("arith", "arith/folding: the compiler lacks"), ("x", "unknown family")]
)
def test_a_strategy_without_scenarios_is_a_usage_error(family, message):
    with pytest.raises(UsageError, match=message):
        strategies.generate_programs(family, frozenset())


def test_a_new_family_can_be_registered(monkeypatch):
    monkeypatch.setattr(registry, "FAMILIES", dict(FAMILIES))
    monkeypatch.setattr(registry, "SCENARIOS", dict(SCENARIOS))
    register = scenario("custom/folding", 1, "canonicalize")
    configure = SCENARIOS["arith/folding"].configure
    with pytest.raises(ValueError, match="registered family"):
        register(configure)
    register_family("custom", Family(100, 10))
    register(configure)
    with pytest.raises(ValueError, match="already registered"):
        register(configure)
    scenarios = get_enabled_scenarios(frozenset({"canonicalize"}), ["custom"])
    assert [each.name for each in scenarios] == ["custom/folding"]


def test_programs_do_not_depend_on_the_pipeline_that_they_are_paired_with():
    original, copy = (
        configure_scenario(SCENARIOS["linalg/tiling"], Choices.from_seed(1), frozenset())
        for _ in range(2)
    )
    paired = replace(copy, pipeline_spec=run_passes([Pass("cse")]))
    with_script, without_script = (
        generate_program(each, Choices.from_seed(2)) for each in (original, paired)
    )
    assert get_pipeline(paired).names == ("cse",)
    assert with_script.script
    assert without_script.format_body() + with_script.script == with_script.format_body()


@pytest.mark.parametrize(
    ("pattern", "supported", "expected"),
    [
        ("lower_scan", "lower_scan", ["lower_scan"]),
        ("lower_scan", "", []),
        ("interleave_to_shuffle", "interleave_to_shuffle", ["interleave_to_shuffle"]),
        (
            "interleave_to_shuffle",
            "interleave_and_deinterleave_to_shuffle",
            ["interleave_and_deinterleave_to_shuffle"],
        ),
        (
            "lower_multi_reduction x",
            "multi_reduction_flattening multi_reduction_unrolling reorder_multi_reduction_dims",
            [
                "reorder_multi_reduction_dims x",
                "multi_reduction_flattening x",
                "multi_reduction_unrolling x",
            ],
        ),
        ("lower_multi_reduction x", "multi_reduction_flattening", []),
    ],
)
def test_renamed_pattern_sets_are_resolved(pattern, supported, expected):
    features = frozenset(f"transform.apply_patterns.vector.{name}" for name in supported.split())
    assert resolve_pattern(f"vector.{pattern}", features) == [f"vector.{name}" for name in expected]


@pytest.mark.parametrize(
    ("name", "feature", "op_name", "attribute"),
    [
        ("arith/folding", ROUNDING_MODE, "arith.addf", "roundingmode"),
        ("linalg/tosa", UNSIGNED_CAST, "tosa.cast", "input_unsigned"),
    ],
)
@pytest.mark.parametrize("is_supported", [False, True])
def test_new_attributes_need_their_feature(name, feature, op_name, attribute, is_supported):
    features = frozenset({"canonicalize", TOSA, *[feature] * is_supported})
    has_attribute = any(
        op.name == op_name and attribute in op.sig.texts
        for _, program in sample_cases([SCENARIOS[name]], features, 1, 300)
        for op in program.module.walk()
    )
    assert has_attribute is is_supported


@pytest.mark.parametrize(
    ("generator", "producer", "user"),
    [
        (inexact.generate_transcendental_arithmetic, "math.exp", "arith.addf"),
        (networks.generate_vector_network, "math.tanh", "vector.contract"),
        (networks.generate_vector_network, "math.exp", "vector.multi_reduction"),
        (networks.generate_linalg_network, "math.rsqrt", "arith.mulf"),
        (networks.generate_linalg_network, "linalg.generic", "linalg.matmul"),
        (networks.generate_tosa_network, "tosa.tanh", "tosa.matmul"),
        (networks.generate_tosa_network, "tosa.exp", "tosa.reduce_sum"),
    ],
)
def test_inexact_results_have_users(generator, producer, user):
    choices, edges = Choices.from_seed(1), set()
    for _ in range(60):
        builder = Builder(choices, GeneratorConfig(frozenset()))
        generator(builder)
        ops = list(builder.build_function().walk())
        producers = {name: op.name for op in ops for name in op.results}
        edges |= {(producers.get(name), op.name) for op in ops for name in op.operands}
    assert (producer, user) in edges
