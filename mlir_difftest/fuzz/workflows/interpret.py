"""Running a function in the reference interpreter, on NumPy arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ...reference import semantics  # noqa: F401 (fills the registry)
from ...reference.dialects.atomic_kinds import use_atomic_kinds
from ...reference.errors import UndefinedInput, UsageError
from ...reference.interpreter.run import Run
from ...reference.ir.memref_types import is_memref
from ...reference.ir.ops import collect_functions, is_public
from ...reference.ir.types import Type
from ...reference.refinement.abi import build_pair
from ...reference.refinement.function_pair import get_symbol_scope
from ...reference.values.arrays import convert_to_array, convert_to_value
from ...reference.values.value import UNSPECIFIED, Array, Value
from ..compilers.compiler import Compiler
from ..loading.loader import load_module


def _convert_result(value: Value, type_: Type) -> Array:
    array = convert_to_array(value.data[..., 0], type_.element)
    mask = value.get_definedness()[..., 0] >= UNSPECIFIED
    return np.ma.masked_array(array, mask) if mask.any() else array


def _require_defined(run: Run, function_name: str) -> None:
    if (void_trials := run.get_void_trials()) is None or not void_trials.any():
        return
    reasons = (str(behavior) for _, behavior in run.undefined_records)
    reason = next(reasons, "MLIR leaves its behaviour unspecified")
    raise UndefinedInput(f"@{function_name} is undefined for these arguments: {reason}")


def interpret_text(
    compiler: Compiler,
    text: str,
    name: str,
    arguments: Sequence[ArrayLike],
    function_name: str | None,
) -> list[Array]:
    """Call a function of the IR `text` on `arguments`, and return its results.

    Without `function_name`, `text` must have one public function. A memref argument that is a
    writable array is updated in place. `name` is used in messages.
    """
    module = load_module(compiler, text, name)
    functions = collect_functions(module)
    if function_name is None:
        candidates = [each for each, op in functions.items() if is_public(op)] or list(functions)
    else:
        candidates = [each for each in functions if each == function_name.removeprefix("@")]
    if len(candidates) != 1:
        raise UsageError(
            f"name a function of {name} with `function`: {', '.join(functions) or 'it has none'}"
        )
    (selected,) = candidates
    parameter_types, result_types = functions[selected].sig.attrs["function_type"]
    if len(arguments) != len(parameter_types):
        raise UsageError(
            f"@{selected} takes {len(parameter_types)} arguments, not {len(arguments)}"
        )
    values = [
        convert_to_value(array, type_, f"argument {index} of @{selected}")
        for index, (array, type_) in enumerate(zip(arguments, parameter_types, strict=True))
    ]
    symbols = get_symbol_scope(module, selected)
    with use_atomic_kinds(compiler.features), np.errstate(all="ignore"):
        pair = build_pair(symbols, symbols, selected.rpartition("::")[2])
        run = pair.run_source(pair.create_interpreter(symbols, 1, 1), values, {})
    _require_defined(run, selected)
    arrays = list(map(_convert_result, run.values, run.types, strict=True))
    contents = dict(zip(run.labels, arrays, strict=False))
    for index, (array, type_) in enumerate(zip(arguments, parameter_types, strict=True)):
        if is_memref(type_) and isinstance(array, np.ndarray) and array.flags.writeable:
            array[...] = contents[f"%arg{index} after the call"]
    return arrays[: len(result_types)]
