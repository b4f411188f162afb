"""Finds the compiler that a command runs. A `timeout` parameter is the user's `--timeout`."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from ...generators.registry import OP_PROBES, OPTION_PROBES, PROBES
from ...reference.dialects.atomic_kinds import SORTED_KINDS, SORTED_KINDS_PROBE
from ...reference.errors import ToolchainError, UsageError
from . import install
from .compiler import UPSTREAM_TOOL, Compiler, parse_version
from .local import LocalRunner
from .probing import Probes, load_capabilities
from .process import Runner

OLDEST_RELEASE = 19
_RELEASE = re.compile(r"\d+(\.\d+)*a?")
_SYSTEM_DIRECTORIES = ("/usr/lib", "/usr/lib64", "/opt/homebrew/opt", "/usr/local/opt")


def open_compiler(
    runner: Runner, use_reduced_limits: bool = False, probes: Probes | None = None
) -> Compiler:
    """Identify and probe the compiler of `runner`. `probes` defaults to those of the generators."""
    identity = runner.get_identity()
    probes = probes or Probes(
        {**PROBES, SORTED_KINDS: SORTED_KINDS_PROBE}, sorted(OP_PROBES), sorted(OPTION_PROBES)
    )
    capabilities = load_capabilities(runner, identity, probes)
    return Compiler(runner, identity, capabilities, use_reduced_limits)


def open_local_compiler(path: str, timeout: float | None = None) -> Compiler:
    """Open the executable `path`, which may also be a name on the PATH."""
    executable = shutil.which(os.path.expanduser(path))
    if executable is None:
        raise ToolchainError(f"{path} is not an executable file")
    return open_compiler(LocalRunner(os.path.abspath(executable), timeout))


def _list_candidates() -> list[Path]:
    """Every `mlir-opt` on the PATH, in the system's LLVM directories and in our cache."""
    paths = [
        path
        for directory in os.get_exec_path()
        for path in sorted(Path(directory).glob("mlir-opt*"))
        if re.fullmatch(r"mlir-opt(-\d+)?", path.name)
    ]
    for directory in _SYSTEM_DIRECTORIES:
        paths += sorted(Path(directory).glob("llvm*/bin/mlir-opt"))
    paths += install.list_installed().values()
    return list({path.resolve(): None for path in paths if os.access(path, os.X_OK)})


def _get_version(compiler: Compiler) -> tuple[int, ...]:
    return parse_version(compiler.capabilities.version)


def list_installed_compilers(timeout: float | None = None) -> list[Compiler]:
    """Return the usable compilers, newest first; of one release, that without assertions first."""
    compilers = []
    for path in _list_candidates():
        with suppress(ToolchainError):
            compilers.append(open_local_compiler(str(path), timeout))
    usable = [compiler for compiler in compilers if _get_version(compiler) >= (OLDEST_RELEASE,)]
    return sorted(
        usable, key=lambda c: (_get_version(c), not c.capabilities.assertions), reverse=True
    )


def validate_release(release: str) -> str:
    """Return `release`, or raise UsageError if it does not name a supported release."""
    if not _RELEASE.fullmatch(release) or parse_version(release) < (OLDEST_RELEASE,):
        raise UsageError(
            f"'{release}' is not a release from {OLDEST_RELEASE} on; give one like 21, 21.1.8 or 22a"
        )
    return release


def open_compiler_by_release(release: str, timeout: float | None = None) -> Compiler:
    """Find or install `release`: `21`, `21.1.8`, or `22a` for the build with assertions."""
    version = parse_version(validate_release(release))
    for compiler in list_installed_compilers(timeout):
        matches = _get_version(compiler)[: len(version)] == version
        if matches and compiler.capabilities.assertions == release.endswith("a"):
            return compiler
    return open_local_compiler(str(install.install_release(release)), timeout)


def find_default(timeout: float | None = None) -> Compiler | None:
    """Return `$MLIR_OPT`, else the newest installed compiler, else None."""
    if os.environ.get("MLIR_OPT"):
        return open_local_compiler(os.environ["MLIR_OPT"], timeout)
    return next(iter(list_installed_compilers(timeout)), None)


def select_compiler(
    path: str | None = None,
    release: str | None = None,
    image: str | None = None,
    timeout: float | None = None,
) -> Compiler:
    """Open the compiler given by one of `path`, `release` and `image`, or else the default.

    With `image`, `path` names the tool inside it.
    """
    if release is not None and (path is not None or image is not None):
        raise UsageError("--llvm cannot be combined with --mlir-opt or --image")
    if image is not None:
        from .container import ContainerRunner

        return open_compiler(ContainerRunner.from_image(image, timeout, path or UPSTREAM_TOOL))
    if release is not None:
        return open_compiler_by_release(release, timeout)
    if path is not None:
        return open_local_compiler(path, timeout)
    return find_default(timeout) or open_local_compiler(str(install.install_release(None)), timeout)


def open_compiler_by_name(
    name: str, timeout: float | None = None, image_tool: str | None = None
) -> Compiler:
    """Open the compiler `name`: a release, `image:NAME`, or the path of an executable.

    `image_tool` is the executable in an image, if that is not `mlir-opt`.
    """
    if name.startswith("image:"):
        return select_compiler(image_tool, image=name.removeprefix("image:"), timeout=timeout)
    return (
        open_compiler_by_release(name, timeout)
        if _RELEASE.fullmatch(name)
        else open_local_compiler(name, timeout)
    )
