"""List the rewrite patterns and passes that generated programs never trigger.

A pattern is missed if it fails on every generated program that it is tried on, or if it rewrites a
chunk of the given lit tests and no generated program. This needs a local build with
assertions, whose debug output says whether a pattern applied.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mlir_difftest.fuzz.batching.compilation import BatchOptions, compile_all
from mlir_difftest.fuzz.compilers.compiler import Compiler
from mlir_difftest.fuzz.compilers.crash_parser import simplify_function_name
from mlir_difftest.fuzz.compilers.discovery import select_compiler
from mlir_difftest.fuzz.compilers.local import LocalRunner
from mlir_difftest.fuzz.compilers.process import Completed, Limits
from mlir_difftest.fuzz.loading.loader import find_mlir_files, read_text
from mlir_difftest.fuzz.workflows.file_evaluation import find_pipelines, load_chunks
from mlir_difftest.generators.choices import Choices
from mlir_difftest.generators.programs import configure_scenario, generate_program, get_pipeline
from mlir_difftest.generators.registry import FAMILIES, get_enabled_scenarios
from mlir_difftest.reference.ir.pipeline import Pipeline
from mlir_difftest.reference.ir.program import Program

_PROGRAMS_PER_CONFIG = 30
_ATTEMPT = re.compile(r'Trying to match "(.+)"\n(?:(?!.*Trying).*\n)*?.*matchAndRewrite (\w+)')


@dataclass(frozen=True)
class RecordingRunner(LocalRunner):
    """Records in `attempts` each pattern that the compiler tries, and whether it ever applies."""

    attempts: dict[str, bool] = field(default_factory=lambda: defaultdict(bool), compare=False)

    def run(self, arguments: Sequence[str], stdin: bytes, limits: Limits) -> Completed:
        result = super().run(arguments, stdin, limits)
        for name, outcome in set(_ATTEMPT.findall(result.stderr)):
            self.attempts[simplify_function_name(name).rpartition("::")[2]] |= (
                outcome == "successful"
            )
        return result


def collect_attempts(
    compiler: Compiler, pipeline: Pipeline, programs: list[Program]
) -> dict[str, bool]:
    """Map each named pattern that `pipeline` tries on `programs` to whether it ever applies."""
    runner = RecordingRunner(compiler.runner.name)
    pipeline = replace(
        pipeline, global_flags=(*pipeline.global_flags, "--debug-only=pattern-application")
    )
    options = BatchOptions(use_idle_timeout=True, classify_diagnostics=False)
    list(compile_all(replace(compiler, runner=runner), pipeline, programs, options))
    return runner.attempts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directories", nargs="*", help="directories of lit tests")
    parser.add_argument("--mlir-opt", required=True)
    parser.add_argument(
        "--configs", type=int, default=12, help="configurations per unit of scenario weight"
    )
    options = parser.parse_args()
    compiler, choices = select_compiler(options.mlir_opt), Choices.from_seed(1)
    is_reached: dict[str, bool] = defaultdict(bool)
    fuzzed_passes: set[str] = set()
    families = [name for name, family in FAMILIES.items() if not family.is_varied]
    for scenario in get_enabled_scenarios(compiler.features, families):
        for _ in range(int(options.configs * max(2, scenario.weight))):
            scenario_config = configure_scenario(scenario, choices, compiler.features)
            pipeline = get_pipeline(scenario_config)
            fuzzed_passes.update(pipeline.names)
            programs = [
                generate_program(scenario_config, choices) for _ in range(_PROGRAMS_PER_CONFIG)
            ]
            for name, was_applied in collect_attempts(compiler, pipeline, programs).items():
                is_reached[name] |= was_applied
    # Each missed pattern, with a lit test that it applies to, if any.
    missed = {name: "" for name, was_applied in is_reached.items() if not was_applied}
    unfuzzed_passes: set[str] = set()
    for path in find_mlir_files(options.directories):
        text = read_text(str(path), compiler)
        for pipeline in find_pipelines(compiler, text):
            chunks = load_chunks(compiler, text, str(path), None, explain=False)
            programs = [Program(chunk.module) for chunk in chunks if chunk.module]
            unfuzzed_passes.update(set(pipeline.names) - fuzzed_passes if programs else ())
            for name, was_applied in collect_attempts(compiler, pipeline, programs).items():
                if was_applied and not is_reached.get(name):
                    missed[name] = f"{path.parent.name}/{path.name}"
    print(f"{sum(is_reached.values())} named patterns apply, and {len(missed)} are missed:")
    print(*(f"  {name} {missed[name]}" for name in sorted(missed, key=missed.get)), sep="\n")
    print("Passes that only the tests run:", *sorted(unfuzzed_passes))


if __name__ == "__main__":
    main()
