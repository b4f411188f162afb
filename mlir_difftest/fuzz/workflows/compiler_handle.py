"""How a worker process gets the compiler and the plugins of the process that sends it jobs."""

from dataclasses import dataclass, replace
from functools import cache

from ...reference.errors import ToolchainError
from ...reference.ir.pipeline import Pipeline
from ..compilers.compiler import Compiler
from ..compilers.discovery import open_compiler
from ..compilers.process import Runner
from ..plugins.loading import Plugin, get_loaded_plugins, restore_plugins


@dataclass(frozen=True)
class CompilerHandle:
    """A picklable reference to a compiler."""

    runner: Runner
    fingerprint: str
    lowering: Pipeline | None = None
    plugins: tuple[Plugin, ...] = ()

    @staticmethod
    def from_compiler(compiler: Compiler) -> CompilerHandle:
        return CompilerHandle(
            compiler.runner, compiler.fingerprint, compiler.lowering, get_loaded_plugins()
        )


@cache
def resolve_compiler(handle: CompilerHandle, use_reduced_limits: bool = True) -> Compiler:
    """Return this process's instance of the compiler that `handle` refers to."""
    restore_plugins(handle.plugins)  # they may add probes
    try:
        compiler = open_compiler(handle.runner, use_reduced_limits)
    except OSError as error:
        raise ToolchainError(
            f"a worker cannot run {handle.runner.name}: {error.strerror}"
        ) from None
    if compiler.fingerprint != handle.fingerprint:
        raise ToolchainError(
            f"a worker's compiler, {compiler}, is not the campaign's; all need the same build"
        )
    return replace(compiler, lowering=handle.lowering)
