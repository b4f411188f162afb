"""Generation of programs and pipelines from a scenario."""

from collections.abc import Iterable, Iterator, Sequence

from ..reference.dialects.transform import runs_script
from ..reference.ir.ops import make_module
from ..reference.ir.pipeline import Pipeline
from ..reference.ir.program import Program
from .builder import OpGenerator
from .choices import Choices
from .encodings import ENCODING, set_tensor_encoding
from .registry import (
    OP_GENERATORS,
    PipelineSpec,
    ProgramSpec,
    Scenario,
    ScenarioConfig,
    has_probed_requirements,
    list_required_passes,
)
from .transform_ops import SCRIPT_TEMPLATE


def configure_scenario(
    scenario: Scenario, choices: Choices, features: frozenset[str]
) -> ScenarioConfig:
    """Return a random configuration of `scenario` for a compiler with `features`."""
    return _complete_config(scenario.configure(choices, features), choices)


def configure_with_pipeline(
    scenario: Scenario, choices: Choices, features: frozenset[str], pipeline: Pipeline
) -> ScenarioConfig:
    """Return a random configuration for the programs of `scenario` under another `pipeline`."""
    own = configure_programs(scenario, choices, features)
    write_script = own.pipeline_spec.write_script if runs_script(pipeline) else None
    config = ScenarioConfig(PipelineSpec(pipeline, write_script), own.program_spec)
    return _complete_config(config, choices)


def _complete_config(scenario_config: ScenarioConfig, choices: Choices) -> ScenarioConfig:
    config = scenario_config.program_spec.config
    config.rare_case_multiplier = choices.pick((1, 1, 3))
    config.extreme_splat_probability = choices.pick((0, 0, 0.4))
    config.op_generators = _select_op_generators(scenario_config.program_spec, choices)
    return scenario_config


def list_program_scenarios(
    scenarios: Iterable[Scenario], features: frozenset[str]
) -> list[Scenario]:
    """Return the `scenarios` whose ops and syntax are in `features`, even if their passes are not."""
    return [each for each in scenarios if has_probed_requirements(each, features)]


def configure_programs(
    scenario: Scenario, choices: Choices, features: frozenset[str]
) -> ScenarioConfig:
    """Return what `scenario` configures if the compiler is assumed to have the passes it needs."""
    return scenario.configure(choices, features | list_required_passes(scenario))


def _select_op_generators(spec: ProgramSpec, choices: Choices) -> list[OpGenerator]:
    """Return a random subset of the generators of `spec`, each repeated by a random weight.

    Omitting some generators and favoring others (swarm testing) makes rare sequences of ops
    more likely.
    """
    required, groups = spec.required_generators, spec.group_weights.keys()
    weights = {
        entry.generate: entry.weight
        * max(spec.group_weights.get(group, entry.generate in required) for group in entry.groups)
        for entry in OP_GENERATORS
        if (entry.generate in required or not groups.isdisjoint(entry.groups))
        and entry.is_supported(spec.config.features)
    }
    enabled = [generator for generator, weight in weights.items() if weight]
    keep_probability = choices.pick((1.0, 0.6, 0.6, 0.35))
    kept = [
        each for each in enabled if each in required or choices.draw_fraction() < keep_probability
    ]
    return [
        generator
        for generator in (kept if len(kept) > 2 else enabled)
        for _ in range(
            weights[generator] * (4 * required.count(generator) or choices.pick((1, 1, 1, 3)))
        )
    ]


def get_pipeline(scenario_config: ScenarioConfig) -> Pipeline:
    """Return the pipeline to run on the programs of `scenario_config`."""
    return scenario_config.pipeline_spec.pipeline


def generate_program(scenario_config: ScenarioConfig, choices: Choices) -> Program:
    """Return a random program of `scenario_config`, with a script if its pipeline takes one."""
    spec, write_script = scenario_config.program_spec, scenario_config.pipeline_spec.write_script
    builder = spec.builder_type(choices, spec.config)
    if spec.generate_body is None:
        builder.generate_ops(builder.draw_between(*spec.config.op_count_range))
        function = builder.build_function()
    else:
        function = builder.build_function(spec.generate_body(builder))
    if spec.config.has_tensor_encoding:
        function = set_tensor_encoding(ENCODING, function)
    if write_script is None:
        return Program(make_module([*builder.global_ops, function]))
    module = make_module([*builder.global_ops, function], "transform.with_named_sequence")
    return Program(module, script=SCRIPT_TEMPLATE.format(write_script(builder)))


def sample_cases(
    scenarios: Sequence[Scenario], features: frozenset[str], seed: int, count: int
) -> Iterator[tuple[Pipeline, Program]]:
    """Yield `count` cases, each from a new configuration of a random one of `scenarios`."""
    choices, weights = Choices.from_seed(seed), [each.weight for each in scenarios]
    for _ in range(count):
        scenario = choices.pick_weighted(scenarios, weights)
        scenario_config = configure_scenario(scenario, choices, features)
        yield get_pipeline(scenario_config), generate_program(scenario_config, choices)


def decode_case(
    scenario: Scenario, features: frozenset[str], data: bytes
) -> tuple[Pipeline, Program]:
    """Decode `data`: its first byte seeds the configuration, and the rest selects the program."""
    scenario_config = configure_scenario(scenario, Choices.from_seed(data[:1].hex()), features)
    return get_pipeline(scenario_config), generate_program(
        scenario_config, Choices.from_bytes(data[1:])
    )
