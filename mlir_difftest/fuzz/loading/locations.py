"""The source locations of ops, which the parser does not keep."""

import re
from collections.abc import Iterator

from ...reference.ir.ops import Op
from ..compilers.compiler import GENERIC_FLAGS, Compiler
from .loader import ALLOW_UNREGISTERED, Chunk

# The line that ends an op: neither a block's label, nor the start of a region.
_LAST_LINE = re.compile(r"^ *[^ ^\n].*? (loc\(.*\))$", re.MULTILINE)
_POSITION = re.compile(r'"((?:[^"\\]|\\.)*)":(\d+):(\d+)')
_NAME = re.compile(r'"((?:[^"\\]|\\.)*)"')


def _walk_in_post_order(op: Op) -> Iterator[Op]:
    for region in op.regions:
        for block in region:
            for nested in block.ops:
                yield from _walk_in_post_order(nested)
    yield op


def find_location(compiler: Compiler, chunk: Chunk, file_name: str, op: Op) -> str:
    """Return the location of `op`, an op of the module of `chunk`, or "" if it has none.

    That is its position in the file `file_name`, unless its `loc` gives another one or a name.
    """
    flags = [*GENERIC_FLAGS, ALLOW_UNREGISTERED, "--mlir-print-debuginfo"]
    locations = _LAST_LINE.findall(compiler.run(flags, chunk.text + "\n").stdout)
    ops = list(_walk_in_post_order(chunk.module)) if chunk.module else []
    if op not in ops or len(ops) != len(locations):
        return ""
    location = locations[ops.index(op)]
    if (position := _POSITION.search(location)) is None:
        return name[1] if (name := _NAME.search(location)) else ""
    file, line, column = position.groups()
    if file == "<stdin>":
        file, line = file_name, int(line) + chunk.line - 1
    return f"{file}:{line}:{column}"
