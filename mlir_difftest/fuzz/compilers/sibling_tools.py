"""The other LLVM tools of a compiler's build."""

import shutil
from pathlib import Path

from .compiler import Compiler


def find_sibling_tool(compiler: Compiler, name: str) -> str | None:
    """The executable `name` beside a local `compiler`."""
    if compiler.runner.provenance:
        return None
    return shutil.which(name, path=Path(compiler.runner.name).resolve().parent)
