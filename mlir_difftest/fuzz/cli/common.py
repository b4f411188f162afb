"""Options and output that commands share."""

import functools
import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from ..compilers.compiler import Compiler

EXIT_CLEAN, EXIT_FINDING, EXIT_ERROR, EXIT_INCONCLUSIVE, EXIT_INTERRUPTED = 0, 1, 2, 3, 130

type Command = Callable[..., int]

_MAX_TIMEOUT_SECONDS = 100_000


class _FamilyChoice(click.Choice[str]):
    """Reads the family names from the registry on each use, because importing it is slow."""

    def __init__(self) -> None:
        self.case_sensitive = True

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        from ...generators.registry import FAMILIES

        return tuple(FAMILIES)


def _validate_timeout(_: click.Context, __: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds <= _MAX_TIMEOUT_SECONDS:  # also rejects NaN
        raise click.BadParameter(f"must be above 0 and at most {_MAX_TIMEOUT_SECONDS}")
    return seconds


json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object on stdout."
)
passes_option = click.option(
    "--passes", metavar="FLAGS", help="mlir-opt flags, as in '--canonicalize --cse'."
)
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1),
    default=os.process_cpu_count,
    help="The number of cores to use. Default: all.",
)
timeout_option = click.option(
    "--timeout",
    metavar="SECONDS",
    type=float,
    callback=_validate_timeout,
    help="The limit on one compiler run. Default: scaled to the compiler's speed.",
)
family_option = click.option(
    "--family",
    "families",
    multiple=True,
    type=_FamilyChoice(),
    help="What to generate; may be repeated. Default: all.",
)


@dataclass(frozen=True)
class CompilerChoice:
    """The compiler options, which are resolved on demand."""

    path: str | None
    release: str | None
    image: str | None
    timeout: float | None = None
    compiler_flags: str = ""
    lower_with: str | None = None
    passes: str | None = None  # may have plugins and options of the tool too

    @property
    def given(self) -> bool:
        return any(option is not None for option in (self.path, self.release, self.image))

    @functools.cached_property
    def _configuration(self) -> tuple[Compiler, str | None]:
        from ..compilers.discovery import select_compiler
        from ..loading.compiler_setup import configure_compiler

        compiler = select_compiler(self.path, self.release, self.image, self.timeout)
        return configure_compiler(compiler, self.passes, self.compiler_flags, self.lower_with)

    def get(self) -> Compiler:
        return self._configuration[0]

    def get_pipeline_flags(self) -> str | None:
        """Return `passes` without the flags that have become part of the compiler."""
        return None if self.passes is None else self._configuration[1]

    def get_by_name(self, name: str) -> Compiler:
        """Open another compiler with the same options: a release, a path or `image:NAME`."""
        from ..compilers.discovery import open_compiler_by_name
        from ..loading.compiler_setup import configure_baseline

        compiler = open_compiler_by_name(name, self.timeout, self.path if self.image else None)
        has_flags = self.compiler_flags or self.lower_with or self.passes
        return configure_baseline(compiler, self.get()) if has_flags else compiler


def _load_plugins(context: click.Context, _: click.Parameter, paths: tuple[str, ...]) -> None:
    if not context.resilient_parsing:
        from ..plugins.loading import load_plugins

        load_plugins(paths)


def add_compiler_options(command: Command) -> Command:
    """Add the options that select a compiler; `command` receives them as `choice`."""

    @click.option(
        "--mlir-opt",
        metavar="PATH",
        help="The compiler. Default: $MLIR_OPT, else the newest installed.",
    )
    @click.option(
        "--llvm", metavar="N", help="A release to find or install: 21, or 22a with assertions."
    )
    @click.option(
        "--image",
        metavar="NAME",
        help="A container image that has mlir-opt, or the tool --mlir-opt.",
    )
    @click.option(
        "--compiler-flags",
        metavar="FLAGS",
        default="",
        help="Options for every run of the compiler, such as --load-dialect-plugin=FILE.",
    )
    @click.option(
        "--lower-with",
        metavar="FLAGS",
        help="Passes that lower unknown ops to known ones, which gives them their meaning.",
    )
    @click.option(
        "--plugin",
        metavar="FILE",
        multiple=True,
        is_eager=True,  # a plugin may add a choice to --family
        expose_value=False,
        callback=_load_plugins,
        help="A Python file that adds semantics, generators or pipelines; may be repeated.",
    )
    @timeout_option
    @functools.wraps(command)
    def invoke_command(**options: Any) -> int:
        from ..plugins.loading import attribute_plugin_errors

        names = "mlir_opt", "llvm", "image", "timeout", "compiler_flags", "lower_with"
        choice = CompilerChoice(*map(options.pop, names), passes=options.get("passes"))  # type: ignore[misc]
        if choice.passes is not None:
            options["passes"] = choice.get_pipeline_flags()
        with attribute_plugin_errors():
            return command(choice=choice, **options)

    return invoke_command


def print_line(text: str = "", **style: Any) -> None:
    """Print `text` on stdout in the click `style`, with its control characters replaced."""
    sanitized = re.sub(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]", "?", text)
    click.secho(sanitized, **style)


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2, default=vars))


def get_exit_status(verdicts: Iterable[str]) -> int:
    """Return the exit status for the verdict kinds `verdicts`."""
    kinds = set(verdicts)
    if kinds - {"ok", "inconclusive"}:
        return EXIT_FINDING
    return EXIT_CLEAN if kinds == {"ok"} else EXIT_INCONCLUSIVE
