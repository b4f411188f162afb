"""The sources of a batch's pipelines: a scenario, or the RUN lines of seed files."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ...generators.choices import Choices
from ...generators.programs import configure_scenario, get_pipeline
from ...generators.registry import FAMILIES, Scenario, ScenarioConfig
from ...reference.errors import UsageError
from ...reference.ir.pipeline import Pipeline
from ..compilers.compiler import Compiler
from ..loading.loader import read_text
from ..workflows.file_evaluation import find_pipelines

_MAX_CONFIG_ATTEMPTS = 8
# A small batch still tries several configurations and pipelines.
_MIN_CONFIG_COUNT, _MIN_CASES_PER_CONFIG = 12, 10
_SMALL_BATCH_SIZE, _SMALL_BATCH_PIPELINES = 120, 4
_MAX_SEED_BYTES = 200_000


def choose_pipelines(
    scenario: Scenario, features: frozenset[str], choices: Choices, case_count: int
) -> dict[Pipeline, list[tuple[ScenarioConfig, int]]]:
    """Divide `case_count` cases among a few pipelines of `scenario`.

    Return, for each pipeline, its generator configurations and the number of cases of each.
    """
    family = FAMILIES[scenario.family]
    even_count = max(_MIN_CASES_PER_CONFIG, case_count // _MIN_CONFIG_COUNT)
    cases_per_config, max_pipelines = min(family.cases_per_config, even_count), family.max_pipelines
    if case_count <= _SMALL_BATCH_SIZE:
        max_pipelines = max(max_pipelines, _SMALL_BATCH_PIPELINES)
    configs: dict[Pipeline, list[tuple[ScenarioConfig, int]]] = {}
    for assigned_count in range(0, case_count, cases_per_config):
        for _ in range(_MAX_CONFIG_ATTEMPTS):
            config = configure_scenario(scenario, choices, features)
            if len(configs) < max_pipelines or get_pipeline(config) in configs:
                break
        else:
            config = choices.pick(list(configs.values()))[-1][0]
        count = min(cases_per_config, case_count - assigned_count)
        configs.setdefault(get_pipeline(config), []).append((config, count))
    return configs


def read_seed_files(compiler: Compiler, paths: Sequence[Path]) -> dict[Path, str]:
    """Map each of `paths` to its text, unless it is unreadable or too large to mutate."""
    texts = {}
    for path in paths:
        with suppress(UsageError):
            texts[path] = read_text(str(path), compiler)
    return {path: text for path, text in texts.items() if 0 < len(text) <= _MAX_SEED_BYTES}


def group_files_by_pipeline(compiler: Compiler, paths: Sequence[Path]) -> dict[Pipeline, list[str]]:
    """Map each pipeline in the RUN lines of `paths` to the texts of the files that run it.

    Files that are unreadable, or whose RUN lines `compiler` cannot run, are skipped.
    """
    texts: dict[Pipeline, list[str]] = {}
    for text in read_seed_files(compiler, paths).values():
        for pipeline in find_pipelines(compiler, text):
            if pipeline.passes:
                texts.setdefault(pipeline, []).append(text)
    return texts
