"""The programs of `fuzz --passes`: those of every scenario and seed file, under one pipeline."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ...generators.choices import Choices
from ...generators.mutation import Mutator
from ...generators.programs import configure_with_pipeline, generate_program
from ...generators.registry import SCENARIOS
from ...reference.ir.editing import convert_functions
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ..compilers.compiler import Compiler
from .program_sources import PipelinePrograms, load_seeds
from .verified_variants import vary_cases

PROGRAMS_PER_ORIGIN = 10


@dataclass(frozen=True)
class Origin:
    """Where a few programs of a batch come from.

    With a `text`, they are its mutants. Otherwise `name` is a scenario, and `seed` selects one of
    its configurations: a subset of op generators, with types and probabilities.
    """

    name: str
    seed: int = 0
    text: str = ""


@dataclass(slots=True)
class TracedProgram(Program):
    origin_index: int = 0


@lru_cache(maxsize=256)
def _get_mutator(compiler: Compiler, text: str) -> Mutator | None:
    seeds = load_seeds(compiler, text, Choices.from_seed(0))
    return Mutator(seeds, compiler.features) if seeds else None


@dataclass(frozen=True)
class PassSource:
    """One batch for `pipeline`, with `PROGRAMS_PER_ORIGIN` programs from each of `origins`."""

    pipeline: Pipeline
    origins: Sequence[Origin]
    name = "passes"
    cost = 1
    group_size = 30  # one program that the compiler rejects costs its group another run

    def _generate_from(
        self, origin: Origin, compiler: Compiler, choices: Choices, count: int
    ) -> list[Program]:
        if origin.text:
            mutator = _get_mutator(compiler, origin.text)
            return [mutator.mutate(choices) for _ in range(count)] if mutator else []
        config = configure_with_pipeline(
            SCENARIOS[origin.name], Choices.from_seed(origin.seed), compiler.features, self.pipeline
        )
        return [generate_program(config, choices) for _ in range(count)]

    def generate_programs(
        self, compiler: Compiler, choices: Choices, case_count: int
    ) -> Iterator[PipelinePrograms]:
        """Yield up to `case_count` programs, with the kind of function that the passes run on."""
        anchors = (name for step in self.pipeline.passes for name in step.anchor or ())
        function_name = next((name for name in anchors if name.endswith(".func")), None)
        programs = []
        for index, origin in enumerate(self.origins):
            count = min(PROGRAMS_PER_ORIGIN, case_count - index * PROGRAMS_PER_ORIGIN)
            for program in self._generate_from(origin, compiler, choices, count):
                module = program.module
                if function_name not in (None, program.entry.name):
                    module = convert_functions(module, function_name or "")
                programs.append(TracedProgram(module, program.function, program.script, index))
        names = (self.origins[program.origin_index].name for program in programs)
        varied = [
            i for i, name in enumerate(names) if name in SCENARIOS and SCENARIOS[name].is_varied
        ]
        cases = vary_cases(compiler, [(self.pipeline, each) for each in programs], varied, choices)
        yield self.pipeline, [program for pipeline, program in cases if pipeline.passes]
