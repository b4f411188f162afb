"""The settings of a campaign, and their validation."""

import math
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ...generators.registry import FAMILIES
from ...reference.errors import UsageError
from ...reference.ir.pipeline import Pipeline
from ..compilers.compiler import Compiler
from ..loading.compiler_setup import anchor_pipeline
from ..loading.flags import parse_passes_option
from ..workflows.replay import find_corpus_files

DEFAULT_SECONDS = 60


class Engine(StrEnum):
    FEEDBACK = "feedback"
    BLIND = "blind"
    ATHERIS = "atheris"


def pick_seed() -> int:
    return random.SystemRandom().randrange(10**6)


def make_default_directory(seed: int) -> Path:
    return Path("difftest-out", f"{time.strftime('%Y%m%d-%H%M%S')}-{seed}")


@dataclass(frozen=True)
class Settings:
    """What a campaign runs. Exactly one of `seconds` and `cases` is required.

    The constructor raises UsageError for an invalid combination.
    """

    output_directory: Path
    seconds: float | None = None
    cases: int | None = None
    families: Sequence[str] = field(default_factory=lambda: list(FAMILIES))
    seed: int = field(default_factory=pick_seed)
    jobs: int = 1
    engine: Engine = Engine.FEEDBACK
    test_passes: bool = False
    scheduler_address: str | None = None  # of a Dask cluster
    baseline: Compiler | None = None
    pipeline: Pipeline | None = None  # if given, the only one to run
    corpus_paths: Sequence[Path] = ()  # regression files: known bugs, and later mutation seeds
    seed_paths: Sequence[Path] = ()  # files that are mutated from the start
    # Whether jobs may freeze the garbage collector of this process and of Dask workers.
    tune_garbage_collector: bool = False

    def __post_init__(self) -> None:
        if (self.seconds is None) == (self.cases is None):
            raise UsageError("give either --time or --cases")
        for option, value in ("time", self.seconds), ("cases", self.cases), ("jobs", self.jobs):
            if value is not None and (value <= 0 or math.isnan(value)):
                raise UsageError(f"--{option} must be positive, not {value}")
        for family in self.families:
            if family not in FAMILIES:
                raise UsageError(f"unknown family {family}; choose from {', '.join(FAMILIES)}")
        if self.engine not in Engine:
            raise UsageError(f"unknown engine {self.engine}; choose from {', '.join(Engine)}")
        if self.pipeline is not None and not self.pipeline.passes:
            raise UsageError("--passes needs at least one pass")
        if self.engine == Engine.ATHERIS and self.pipeline is not None:
            raise UsageError("--engine atheris cannot be combined with --passes")
        if self.engine == Engine.ATHERIS and self.scheduler_address:
            raise UsageError(
                "--engine atheris keeps its corpus on this machine, so it cannot use --scheduler"
            )
        if self.engine == Engine.ATHERIS and find_spec("atheris") is None:
            raise UsageError(
                "--engine atheris needs Python 3.14 and the `atheris` extra: pip install '.[atheris]'"
            )


def make_settings(
    compiler: Compiler,
    *,
    output_directory: Path | None = None,
    seconds: float | None = None,
    cases: int | None = None,
    families: Sequence[str] = (),
    passes: str | None = None,
    seed: int | None = None,
    corpus: Sequence[str] = (),
    use_shipped_corpus: bool = True,
    seeds: Sequence[str] = (),
    baseline: Compiler | None = None,
    **other_settings: Any,
) -> Settings:
    """Return the settings for `compiler` that the options of `fuzz` give, with its defaults.

    `corpus` and `seeds` are files or directories. `other_settings` are fields of `Settings`.
    """
    seed, pipeline = pick_seed() if seed is None else seed, None
    if passes is not None:
        pipeline = parse_passes_option(passes, compiler.passes)
        compiler.validate_pipeline(pipeline)
        pipeline = anchor_pipeline(compiler, pipeline)
    return Settings(
        output_directory=output_directory or make_default_directory(seed),
        seconds=DEFAULT_SECONDS if seconds is None and cases is None else seconds,
        cases=cases,
        families=families or list(FAMILIES),
        seed=seed,
        baseline=baseline,
        pipeline=pipeline,
        # A regression against the baseline is new even if the shipped corpus has it.
        corpus_paths=find_corpus_files(corpus, use_shipped_corpus and baseline is None),
        seed_paths=find_corpus_files(seeds, False),
        **other_settings,
    )
