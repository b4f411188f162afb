"""A compiler on this machine."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...reference.errors import ToolchainError
from . import fork_server, process
from .identity import compute_identity, digest_flags, get_last_identity
from .process import Completed, Limits


@dataclass(frozen=True)
class LocalRunner:
    """The `Runner` for the executable at `path`."""

    path: str
    timeout: float | None = None
    flags: tuple[str, ...] = ()
    provenance = ""

    @property
    def name(self) -> str:
        return self.path

    @property
    def command(self) -> str:
        return shlex.quote(self.path)

    @property
    def executable(self) -> str:
        return self.path

    def replace_flags(self, flags: tuple[str, ...]) -> LocalRunner:
        return replace(self, flags=flags)

    def get_identity(self) -> str:
        if not os.access(self.path, os.X_OK):
            raise ToolchainError(f"the compiler {self.path} was deleted, or is not executable")
        return digest_flags(self.flags) + compute_identity(self.path)

    def run(self, arguments: Sequence[str], stdin: bytes, limits: Limits) -> Completed:
        program = [self.path, *self.flags]
        if limits.use_fork_server:
            identity = get_last_identity(self.path)
            return fork_server.run(program, arguments, stdin, limits, identity)
        return process.run([*program, *arguments], stdin, limits)
