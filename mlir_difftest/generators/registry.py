"""The registries of feature probes, op generators, mutators, families and scenarios.

A feature is the name of a pass or of a probe. A requirement is a feature, or several alternative
features separated by `|`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..reference.ir.ops import Signature
from ..reference.ir.pipeline import INTERPRETER, Pass, Pipeline
from ..reference.ir.scanning import split_commas
from .builder import Builder, GeneratorConfig, OpGenerator
from .choices import Choices

# Features

PROBES: dict[str, tuple[str, str]] = {}  # the IR text and the marker of each probe
OP_PROBES: set[str] = set()
OPTION_PROBES: set[str] = set()


def register_probe(name: str, text: str, marker: str = "") -> str:
    """Register and return the feature `name`.

    A compiler has it if it accepts the IR `text` and prints `marker` in its generic form.
    """
    PROBES[name] = text, marker
    return name


def register_op_probe(name: str) -> str:
    """Register and return the feature `name`, which a compiler has if it has that op."""
    OP_PROBES.add(name)
    return name


def register_option_probe(pass_name: str, option: str) -> str:
    """Register and return a feature that a compiler has if its pass `pass_name` takes `option`."""
    feature = f"{pass_name}{{{option}}}"
    OPTION_PROBES.add(feature)
    return feature


def format_probe(
    op: str,
    properties: str,
    operand_types: str,
    result_types: str,
    captured_arguments: Mapping[str, str] | None = None,
) -> str:
    """Return a function in generic form that contains one op, for use as the text of a probe.

    `op` is the op's name, optionally followed by a space and its regions. `operand_types` and
    `result_types` are comma-separated; the operands are named `%a0`, `%a1` and so on.
    `captured_arguments` maps the names of further values that the regions use to their types.

    Unlike an op's custom form, its generic form is stable across releases. A compiler ignores
    properties that it does not know, so a probe for a property also needs a marker.
    """
    name, _, regions = op.partition(" ")
    operands = {f"%a{index}": type_ for index, type_ in enumerate(split_commas(operand_types))}
    arguments = operands | dict(captured_arguments or {})
    function_type = f"({', '.join(arguments.values())}) -> ()"
    properties = f"<{{{properties}}}>" if properties else ""
    return (
        f'"func.func"() <{{function_type = {function_type}, sym_name = "f"}}> ({{\n'
        f"^bb0({', '.join(map(': '.join, arguments.items()))}):\n"
        f'"{name}"({", ".join(operands)}) {properties} {regions}'
        f" : ({operand_types}) -> ({result_types})\n"
        '"func.return"() : () -> ()\n}) : () -> ()'
    )


def _is_satisfied(requirement: str, features: frozenset[str]) -> bool:
    return not requirement or not features.isdisjoint(requirement.split("|"))


def filter_supported_passes(features: frozenset[str], *passes: Pass) -> list[Pass]:
    """Return those of `passes` that are in `features`."""
    return [each for each in passes if each.name in features]


# Op generators


@dataclass(frozen=True)
class OpGeneratorEntry:
    """A registered op generator. See `op_generator` for the fields."""

    generate: OpGenerator
    groups: tuple[str, ...]
    weight: int
    requirement: str

    def is_supported(self, features: frozenset[str]) -> bool:
        """Return whether a compiler with `features` has the ops that this generator emits."""
        return _is_satisfied(self.requirement, features)


OP_GENERATORS: list[OpGeneratorEntry] = []


def op_generator[F: Callable[..., Any]](
    groups: str, weight: int = 2, requirement: str = ""
) -> Callable[[F], F]:
    """Register a function that emits an op, and any operands it needs, through a `Builder`.

    Scenarios select generators by the space-separated `groups`, in proportion to `weight`. The
    generator is used only on compilers that satisfy `requirement`.
    """

    def register(generate: F) -> F:
        OP_GENERATORS.append(OpGeneratorEntry(generate, tuple(groups.split()), weight, requirement))
        return generate

    return register


# Mutators

# Returns a variant of the signature with the same types, or None if it does not apply.
type SignatureMutator = Callable[[Choices, Signature], Signature | None]

SIGNATURE_MUTATORS: list[SignatureMutator] = []
INTERCHANGEABLE_OPS: dict[str, Sequence[str]] = {}
OPS_WITH_FIXED_BODY: set[str] = set()  # the op's name determines its region


def signature_mutator(mutate: SignatureMutator) -> SignatureMutator:
    """Register `mutate`, which changes a property of the ops that it knows."""
    SIGNATURE_MUTATORS.append(mutate)
    return mutate


def register_interchangeable_ops(dialect: str, *groups: str) -> None:
    """Let mutation replace an op of `dialect` by another in the same space-separated group."""
    for group in groups:
        names = [f"{dialect}.{name}" for name in group.split()]
        INTERCHANGEABLE_OPS.update(dict.fromkeys(names, names))


# Families


@dataclass(frozen=True)
class Family:
    """How a campaign batches and schedules a group of scenarios."""

    batch_size: int
    cases_per_config: int
    weight: float = 1  # of its batches in a campaign, relative to other families
    max_pipelines: int = 2  # in one batch
    chunk_size: int = 200  # programs that are parsed together, and so again after a crash
    is_varied: bool = False  # campaigns run variants of its programs, which the verifier selects


FAMILIES: dict[str, Family] = {}


def register_family(name: str, family: Family) -> None:
    """Register `family`, so that scenarios can be named `<name>/...`."""
    if name in FAMILIES:
        raise ValueError(f"the family {name} is already registered")
    FAMILIES[name] = family


# Scenarios


@dataclass(frozen=True)
class ProgramSpec:
    """Which programs to generate. They are valid input for any pipeline."""

    config: GeneratorConfig
    # The groups of op generators to use, each with a factor for its generators' weights.
    group_weights: Mapping[str, int] = field(default_factory=dict)
    # Generators that are always enabled. Each occurrence increases a generator's weight.
    required_generators: Sequence[OpGenerator] = ()
    # If given, replaces random generation of the body. It returns the function's results, or
    # None for the default.
    generate_body: OpGenerator | None = None
    builder_type: type[Builder] = Builder


@dataclass(frozen=True)
class PipelineSpec:
    """Which pipeline to run. `write_script` returns the transform script for a built program."""

    pipeline: Pipeline
    write_script: Callable[[Builder], str] | None = None


def run_passes(passes: Iterable[Pass]) -> PipelineSpec:
    """Return the specification of a pipeline of `passes`."""
    return PipelineSpec(Pipeline(tuple(passes)))


def run_script(write_script: Callable[[Builder], str]) -> PipelineSpec:
    """Return the specification of a pipeline that interprets the steps from `write_script`."""
    return PipelineSpec(Pipeline((Pass(INTERPRETER),)), write_script)


@dataclass(frozen=True)
class ScenarioConfig:
    """A pipeline, paired with programs that it is likely to rewrite.

    To run these programs under another pipeline, replace `pipeline_spec`.
    """

    pipeline_spec: PipelineSpec
    program_spec: ProgramSpec


@dataclass(frozen=True)
class Scenario:
    """A registered scenario. See `scenario` for the fields."""

    name: str
    family: str
    weight: float
    requirements: tuple[str, ...]
    runs_test_passes: bool
    configure: Callable[[Choices, frozenset[str]], ScenarioConfig]
    cost: int = 1

    @property
    def is_varied(self) -> bool:
        return FAMILIES[self.family].is_varied


SCENARIOS: dict[str, Scenario] = {}


def scenario[F: Callable[..., Any]](
    name: str, weight: float, *requirements: str, runs_test_passes: bool = False, cost: int = 1
) -> Callable[[F], F]:
    """Register a function that takes `Choices` and a compiler's features and returns a `ScenarioConfig`.

    `name` has the form `<family>/<scenario>` and is stored in findings. `weight` is relative to
    the family's other scenarios. The scenario runs only on compilers that satisfy all
    `requirements`, and with `runs_test_passes` only on request. One of its cases takes `cost`
    times as long as a usual one of its family.
    """
    family = name.partition("/")[0]

    def register(configure: F) -> F:
        if family not in FAMILIES:
            raise ValueError(f"the scenario {name} does not start with a registered family")
        if name in SCENARIOS:
            raise ValueError(f"the scenario {name} is already registered")
        SCENARIOS[name] = Scenario(
            name, family, weight, requirements, runs_test_passes, configure, cost
        )
        return configure

    return register


def list_required_passes(scenario: Scenario) -> frozenset[str]:
    """Return the passes among the requirements of `scenario`, and the one that all assume."""
    names = {name for requirement in scenario.requirements for name in requirement.split("|")}
    return frozenset(names - PROBES.keys() - OP_PROBES - OPTION_PROBES) | {"canonicalize"}


def has_probed_requirements(scenario: Scenario, features: frozenset[str]) -> bool:
    """Return whether `features` satisfy the requirements of `scenario` that are not passes."""
    assumed = features | list_required_passes(scenario)
    return all(_is_satisfied(requirement, assumed) for requirement in scenario.requirements)


def _describe_requirement(requirement: str) -> str:
    first, *others = requirement.split("|")
    kind = "op" if first in OP_PROBES else "syntax" if first in PROBES else "pass"
    return f"the {kind} {first}" + f" (or {' or '.join(others)})" * bool(others)


def _get_disabled_reason(scenario: Scenario, features: frozenset[str], test_passes: bool) -> str:
    """Return why `scenario` cannot run, or an empty string if it can."""
    missing = [each for each in scenario.requirements if not _is_satisfied(each, features)]
    if missing:
        return "the compiler lacks " + " and ".join(map(_describe_requirement, missing))
    if scenario.runs_test_passes and not test_passes:
        return "it runs test passes, which --test-passes enables"
    return ""


def get_disabled_scenarios(
    features: frozenset[str], families: Sequence[str], test_passes: bool = False
) -> dict[str, str]:
    """Map the name of each scenario of `families` that cannot run to a readable reason.

    `features` are the compiler's features; `test_passes` says whether test passes may run.
    """
    return {
        s.name: reason
        for s in SCENARIOS.values()
        if s.family in families and (reason := _get_disabled_reason(s, features, test_passes))
    }


def get_enabled_scenarios(
    features: frozenset[str], families: Sequence[str], test_passes: bool = False
) -> list[Scenario]:
    """Return the scenarios of `families` that `get_disabled_scenarios` does not list."""
    return [
        each
        for each in SCENARIOS.values()
        if each.family in families and not _get_disabled_reason(each, features, test_passes)
    ]
