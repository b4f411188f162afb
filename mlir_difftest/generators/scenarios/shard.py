"""The scenarios of the `shard` family."""

from functools import partial

from ...reference.dialects.shard_names import MESH, PARTITIONS, PROPAGATION, SHARD
from ...reference.ir.pipeline import ON_FUNCTIONS, Pass
from ...reference.ir.types import F32, I32
from ..builder import GeneratorConfig, OpGenerator
from ..choices import Choices
from ..ops import shard, shard_ops
from ..ops.tosa import TOSA
from ..registry import (
    ProgramSpec,
    ScenarioConfig,
    filter_supported_passes,
    format_probe,
    register_probe,
    run_passes,
    scenario,
)


def _register_dialect_probe(dialect: str) -> str:
    """Probe for `get_sharding`, which release 21 added. Older partition passes differ too much."""
    text = format_probe(f"{dialect}.get_sharding", "", "tensor<2xf32>", f"!{dialect}.sharding")
    return register_probe(f"{dialect}-dialect", text)


_REQUIREMENTS = (
    "|".join(_register_dialect_probe(names.dialect) for names in (SHARD, MESH)),
    "|".join(PARTITIONS),
)


def _pick_sharding_config(
    choices: Choices, features: frozenset[str], is_fully_annotated: bool
) -> shard.ShardingConfig:
    grid = choices.pick(((2,), (3,), (2,), (2, 2), (4,), (2,), (3,), (2, 3), (2, 1, 2)))
    return shard.ShardingConfig(
        SHARD if f"{SHARD.dialect}-dialect" in features else MESH,
        grid,
        is_fully_annotated,
        choices.pick((0.0, 0.0, 0.0, 0.03, 0.1)),
    )


def _pick_config(choices: Choices, features: frozenset[str]) -> GeneratorConfig:
    return GeneratorConfig(
        features,
        integer_types=[I32],
        float_types=[F32],
        float_probability=0.3,
        container_kind="tensor",
        dynamic_shape_probability=choices.pick((0, 0, 0, 0.3)),
        constant_probability=0,
        poison_probability=0,
        excluded_ops=frozenset({"tensor.cast"}),  # it cannot be partitioned
    )


def _parse_function_passes(*names: str) -> list[Pass]:
    return [
        Pass(name, options, ON_FUNCTIONS) for name, _, options in (n.partition(" ") for n in names)
    ]


_LINALG_OPS = (shard_ops.generate_matmul, shard_ops.generate_generic)
_ALL_OPS = (
    *(*_LINALG_OPS, shard_ops.generate_tosa_elementwise) * 5,
    shard_ops.generate_tosa_matmul,
)


def _bind_chain(sharding_config: shard.ShardingConfig, features: frozenset[str]) -> OpGenerator:
    return partial(
        shard.generate_op_chain,
        sharding_config=sharding_config,
        generators=_ALL_OPS if TOSA in features else _LINALG_OPS,
    )


@scenario("shard/partition", 4, *_REQUIREMENTS)
def configure_partition(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Partition a fully annotated chain of ops."""
    sharding_config = _pick_sharding_config(choices, features, is_fully_annotated=True)
    return ScenarioConfig(
        run_passes(_parse_function_passes(sharding_config.dialect_names.partition)),
        ProgramSpec(
            _pick_config(choices, features), generate_body=_bind_chain(sharding_config, features)
        ),
    )


@scenario("shard/propagation", 4, *_REQUIREMENTS)
def configure_propagation(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Propagate shardings, then partition unless a one-way traversal leaves ops unannotated."""
    sharding_config = _pick_sharding_config(choices, features, is_fully_annotated=False)
    traversal = choices.pick(
        ("", " traversal=forward-backward") * 3 + (" traversal=forward", " traversal=backward")
    )
    passes = [
        PROPAGATION + traversal,
        *[sharding_config.dialect_names.partition] * (not traversal or "-" in traversal),
    ]
    sharding_config = (
        sharding_config
        if len(sharding_config.grid) == 1 or len(passes) == 1 or choices.draw_bool(0.1)
        else shard.ShardingConfig(
            sharding_config.dialect_names,
            sharding_config.grid[:1],
            False,
            sharding_config.unsupported_probability,
        )
    )
    return ScenarioConfig(
        run_passes(_parse_function_passes(*passes)),
        ProgramSpec(
            _pick_config(choices, features), generate_body=_bind_chain(sharding_config, features)
        ),
    )


@scenario("shard/resharding", 2, *_REQUIREMENTS)
def configure_resharding(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Partition or canonicalize conversions between shardings."""
    sharding_config = _pick_sharding_config(choices, features, is_fully_annotated=True)
    passes = _parse_function_passes(
        *["cse"] * choices.draw_bool(0.2), sharding_config.dialect_names.partition
    )
    is_canonicalized = choices.draw_bool(0.15)
    passes = _parse_function_passes("canonicalize") if is_canonicalized else passes
    generate_body = partial(
        shard.generate_reshardings, sharding_config=sharding_config, allow_branches=is_canonicalized
    )
    return ScenarioConfig(
        run_passes(passes),
        ProgramSpec(_pick_config(choices, features), generate_body=generate_body),
    )


@scenario("shard/collectives", 0.5, *_REQUIREMENTS)
def configure_collectives(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Simplify collectives with a general pass."""
    passes = [choices.pick(filter_supported_passes(features, Pass("canonicalize"), Pass("cse")))]
    return ScenarioConfig(
        run_passes(passes),
        ProgramSpec(
            _pick_config(choices, features),
            generate_body=partial(
                shard.generate_collectives,
                sharding_config=_pick_sharding_config(choices, features, True),
            ),
        ),
    )


@scenario(
    "shard/test-passes", 1, "test-grid-simplifications", *_REQUIREMENTS, runs_test_passes=True
)
def configure_test_passes(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Simplify collectives with the dialect's test pass."""
    generate_body = partial(
        shard.generate_collectives, sharding_config=_pick_sharding_config(choices, features, True)
    )
    return ScenarioConfig(
        run_passes([Pass("test-grid-simplifications")]),
        ProgramSpec(_pick_config(choices, features), generate_body=generate_body),
    )
