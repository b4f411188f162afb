"""The sources of a batch's programs: a scenario's generator, Atheris, or mutation of seed files."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from ...generators.choices import Choices
from ...generators.mutation import Mutator, find_seeds
from ...generators.programs import decode_case, generate_program
from ...generators.registry import FAMILIES, SCENARIOS, get_enabled_scenarios
from ...reference.ir.memref_editing import get_shaped_type
from ...reference.ir.ops import Op
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.ir.types import list_large_sizes
from ..batching.compilation import DEFAULT_GROUP_SIZE
from ..compilers.chunks import join_chunks
from ..compilers.compiler import Compiler
from ..loading.compiler_setup import anchor_pipeline
from ..loading.loader import load_text
from ..reduce.structure import extract_function
from .atheris_client import generate_inputs
from .pipeline_sources import choose_pipelines, group_files_by_pipeline
from .settings import Engine, Settings
from .verified_variants import vary_cases

type PipelinePrograms = tuple[Pipeline, Iterable[Program]]

_SEED_SOURCES_WEIGHT = 0.2  # in total, where all scenarios together have weight 1
_SEED_FILES_PER_BATCH = 6
_SEED_FUNCTIONS_PER_BATCH = 40
_MAX_SEED_OPS = 200
_MUTANTS_PER_VARIANT = 3


def _group_by_pipeline(cases: Iterable[tuple[Pipeline, Program]]) -> Iterable[PipelinePrograms]:
    programs: dict[Pipeline, list[Program]] = {}
    for pipeline, program in cases:
        programs.setdefault(pipeline, []).append(program)
    return programs.items()


@dataclass(frozen=True)
class ScenarioSource:
    """Random programs of the scenario `name`."""

    name: str

    @property
    def cost(self) -> int:
        return SCENARIOS[self.name].cost

    @property
    def batch_size(self) -> int:
        return FAMILIES[SCENARIOS[self.name].family].batch_size // self.cost

    @property
    def group_size(self) -> int:
        return FAMILIES[SCENARIOS[self.name].family].chunk_size

    def generate_programs(
        self, compiler: Compiler, choices: Choices, case_count: int
    ) -> Iterator[PipelinePrograms]:
        """Yield up to `case_count` programs for `compiler`, grouped by pipeline."""
        groups = self._generate_groups(compiler, choices, case_count)
        if not SCENARIOS[self.name].is_varied:
            yield from groups
            return
        cases = [(pipeline, program) for pipeline, programs in groups for program in programs]
        yield from _group_by_pipeline(vary_cases(compiler, cases, range(len(cases)), choices))

    def _generate_groups(
        self, compiler: Compiler, choices: Choices, case_count: int
    ) -> Iterator[PipelinePrograms]:
        scenario = SCENARIOS[self.name]
        pipelines = choose_pipelines(scenario, compiler.features, choices, case_count)
        for pipeline, configs in pipelines.items():
            # Generating a configuration's programs consecutively is faster than interleaving.
            lists = (
                [generate_program(config, choices) for _ in range(count)]
                for config, count in configs
            )
            yield pipeline, chain.from_iterable(lists)


@dataclass(frozen=True)
class AtherisSource(ScenarioSource):
    """A scenario's generator under libFuzzer, which keeps its corpus in `corpus_directory`."""

    corpus_directory: Path

    def _generate_groups(
        self, compiler: Compiler, choices: Choices, case_count: int
    ) -> Iterator[PipelinePrograms]:
        corpus, features = self.corpus_directory / self.name.replace("/", "-"), compiler.features
        inputs = generate_inputs(self.name, features, corpus, choices, case_count)
        yield from _group_by_pipeline(
            decode_case(SCENARIOS[self.name], features, data) for data in inputs
        )


def _is_small(module: Op) -> bool:
    """A mutant with a huge dim may get a constant over which a folder rightly takes long."""
    ops = module.walk()
    types = (get_shaped_type(type_) for op in ops for type_ in (*op.sig.ins, *op.sig.outs))
    return len(ops) <= _MAX_SEED_OPS and not any(map(list_large_sizes, types))


def load_seeds(compiler: Compiler, text: str, choices: Choices) -> list[Program]:
    """Return a sample of the functions in the file `text` that can be mutated."""
    candidates = [
        seed
        for chunk in load_text(compiler, text, "a seed", explain=False)
        if chunk.module and not chunk.expects_error
        for seed in find_seeds(chunk.module)
    ]
    seeds = [
        Program(extract_function(seed.module, seed.entry), seed.function)
        for seed in choices.sample(candidates, _SEED_FUNCTIONS_PER_BATCH)
    ]
    return [seed for seed in seeds if _is_small(seed.module)]


@dataclass(frozen=True)
class MutationSource:
    """Mutants of the seed files `texts`, whose RUN lines share `pipeline`."""

    pipeline: Pipeline
    texts: tuple[str, ...]
    cost = 1
    batch_size = 300
    group_size = DEFAULT_GROUP_SIZE

    @property
    def name(self) -> str:
        return f"seeds/{'+'.join(self.pipeline.names)}"

    def sample_files(self, choices: Choices) -> MutationSource:
        """Return a source with only the files for one batch, which is cheap to send to a worker."""
        return replace(self, texts=tuple(choices.sample(self.texts, _SEED_FILES_PER_BATCH)))

    def generate_programs(
        self, compiler: Compiler, choices: Choices, case_count: int
    ) -> Iterator[PipelinePrograms]:
        """Yield up to `case_count` mutants, or none if `compiler` can read no seed. Some are variants."""
        if seeds := load_seeds(compiler, join_chunks(self.texts), choices):
            mutator = Mutator(seeds, compiler.features)
            pipeline = anchor_pipeline(compiler, self.pipeline)
            cases = [(pipeline, mutator.mutate(choices)) for _ in range(case_count)]
            varied = range(0, case_count, _MUTANTS_PER_VARIANT)
            yield from _group_by_pipeline(vary_cases(compiler, cases, varied, choices))


type ProgramSource = ScenarioSource | MutationSource


def make_scenario_sources(compiler: Compiler, settings: Settings) -> dict[ProgramSource, float]:
    """Map a source for each enabled scenario to its weight. Scenarios split a family's weight."""
    weights: dict[ProgramSource, float] = {}
    families = dict.fromkeys(settings.families)
    for family in families:
        scenarios = get_enabled_scenarios(compiler.features, [family], settings.test_passes)
        family_weight = FAMILIES[family].weight / sum(FAMILIES[name].weight for name in families)
        for scenario in scenarios:
            source = (
                AtherisSource(scenario.name, settings.output_directory / "atheris")
                if settings.engine == Engine.ATHERIS
                else ScenarioSource(scenario.name)
            )
            weights[source] = family_weight * scenario.weight / sum(s.weight for s in scenarios)
    return weights


def make_mutation_sources(compiler: Compiler, paths: Sequence[Path]) -> dict[ProgramSource, float]:
    """Map a source for each pipeline in the files `paths` to its weight."""
    groups = group_files_by_pipeline(compiler, paths)
    total = sum(len(texts) ** 0.5 for texts in groups.values())
    return {
        MutationSource(pipeline, tuple(texts)): _SEED_SOURCES_WEIGHT * len(texts) ** 0.5 / total
        for pipeline, texts in groups.items()
    }
