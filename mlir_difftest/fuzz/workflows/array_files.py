"""The NumPy files of `--input` and `--save-counterexample`."""

import re
from collections.abc import Sequence
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from ...reference.errors import UsageError
from ...reference.ir.large_literals import encode_with_literals
from ...reference.ir.ops import Op
from ...reference.ir.printer import print_op
from ...reference.refinement.verdict import Counterexample
from ...reference.values.arrays import convert_to_array
from ...reference.values.value import Array
from ..compilers.compiler import Compiler
from ..loading.loader import print_custom_form

_NUMBERED_KEY = re.compile(r"(?:arr_|arg|input)(\d+)")


def _read_file(path: str) -> list[Array]:
    contents = np.load(path, allow_pickle=False)
    if isinstance(contents, np.ndarray):
        return [contents]
    with contents:
        keys = contents.files
        if all(map(_NUMBERED_KEY.fullmatch, keys)):
            keys = sorted(keys, key=lambda key: int(_NUMBERED_KEY.sub(r"\1", key)))
        return [np.asarray(contents[key]) for key in keys]


def read_arrays(paths: Sequence[str]) -> list[Array]:
    """Return the arrays in the `.npy` and `.npz` files `paths`. Raises `UsageError`.

    Those of an `.npz` file keep their order, unless their keys are numbered as `arg0` or `arr_0`.
    """
    arrays = []
    for path in paths:
        try:
            arrays += _read_file(path)
        except OSError as error:
            raise UsageError(f"cannot read {path}: {error.strerror or error}") from None
        except ValueError, EOFError, BadZipFile:
            raise UsageError(f"{path} is not a .npy or .npz file of numbers") from None
    return arrays


def save_counterexample(
    compiler: Compiler,
    directory: Path,
    example: Counterexample | None,
    modules: Sequence[Op | None],
) -> None:
    """Write the values of `example` to `directory`, with the `modules` before and after the pass."""
    directory.mkdir(parents=True, exist_ok=True)
    groups = (example.inputs, example.expected, example.actual) if example else ()
    for prefix, snapshots in zip(("input", "expected", "actual"), groups, strict=False):
        for index, snapshot in enumerate(snapshots):
            array = convert_to_array(snapshot.data, snapshot.type.element)
            array = array.astype(str) if array.dtype.hasobject else array
            np.save(directory / f"{prefix}{index}.npy", array, allow_pickle=False)
    for name, module in zip(("before.mlir", "after.mlir"), modules, strict=True):
        if module is not None:
            text = print_custom_form(compiler, generic_text := print_op(module)) or generic_text
            (directory / name).write_bytes(encode_with_literals(text))
