"""Fixtures that check pipelines, and regression files as tests: `pytest --mlir-corpus DIR`.

pytest loads this module in every run, so it imports the rest of the package only on use.
"""

import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from .compilers.compiler import Compiler


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("mlir-difftest")
    group.addoption(
        "--mlir-corpus",
        action="append",
        default=[],
        metavar="DIR",
        help="replay the regression files in DIR",
    )
    group.addoption("--mlir-compiler", metavar="NAME", help="a release, a path or image:NAME")


def _get_corpus_directories(config: pytest.Config) -> list[Path]:
    return [Path(directory).resolve() for directory in config.getoption("mlir_corpus")]


def pytest_configure(config: pytest.Config) -> None:
    explicit_paths = config.args if config.args_source is pytest.Config.ArgsSource.ARGS else []
    if directories := _get_corpus_directories(config):
        config.args = [*explicit_paths, *map(str, directories)]


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if file_path.suffix == ".mlir" and any(
        map(file_path.resolve().is_relative_to, _get_corpus_directories(parent.config))
    ):
        return RegressionFile.from_parent(parent, path=file_path)
    return None


@cache
def _find_compiler(name: str | None) -> Compiler:
    from .compilers.discovery import open_compiler_by_name, select_compiler
    from .plugins.loading import load_plugins

    load_plugins()
    return open_compiler_by_name(name) if name else select_compiler()


@pytest.fixture(scope="session")
def mlir_compiler(pytestconfig: pytest.Config) -> Compiler:
    """The compiler that `--mlir-compiler` names, or else the default. Override it to use another."""
    return _find_compiler(pytestconfig.getoption("mlir_compiler"))


@pytest.fixture(scope="session")
def assert_pipeline_preserves(mlir_compiler: Compiler) -> Callable[..., None]:
    """A function `(program, passes, **options)` that fails unless every function is `ok`.

    `program` is MLIR text or a `Path`; `options` are `inputs`, `rtol`, `atol` and `opaque`. Under
    Hypothesis, an inconclusive program is rejected instead.
    """
    from .loading.compiler_setup import configure_compiler
    from .plugins.loading import attribute_plugin_errors
    from .workflows.check import CheckOptions, check_paths, check_text

    def assert_preserves(program: str | Path, passes: str, **options: Any) -> None:
        __tracebackhide__ = True
        with attribute_plugin_errors():
            compiler, flags = configure_compiler(mlir_compiler, passes)
            results = list(
                check_text(compiler, program, "input.mlir", flags, CheckOptions(**options))
                if isinstance(program, str)
                else check_paths(compiler, [str(program)], flags, CheckOptions(**options))
            )
        problems = [result for result in results if result.verdict != "ok"]
        if results and not problems:
            return
        hypothesis = sys.modules.get("hypothesis")
        is_undecided = all(result.verdict == "inconclusive" for result in problems)
        if is_undecided and hypothesis and hypothesis.currently_in_test_context():
            hypothesis.reject()
        lines = [line for result in problems for line in result.format_lines()]
        raise AssertionError("\n".join(lines) or "there is no function to check")

    return assert_preserves


class RegressionFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield RegressionTest.from_parent(self, name=self.path.stem)


class RegressionTest(pytest.Item):
    """A recorded bug that still occurs is an expected failure; any other failure fails."""

    def runtest(self) -> None:
        from ..reference.errors import DifftestError
        from .workflows.replay import ReplayStatus, replay_file

        try:
            result = replay_file(_find_compiler(self.config.getoption("mlir_compiler")), self.path)
        except DifftestError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if result.status is ReplayStatus.STILL_FAILS:
            pytest.xfail(f"{result.verdict}: {result.reason}")
        if result.status is ReplayStatus.NOT_APPLICABLE:
            pytest.skip(result.reason)
        if result.status is ReplayStatus.REGRESSED:
            pytest.fail(f"{result.verdict}: {result.reason}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
