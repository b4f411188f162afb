"""Checks a miscompile against native execution."""

import numpy as np

from ...reference.errors import Unsupported
from ...reference.interpreter.core import UndefinedBehavior
from ...reference.ir.memref_types import get_logical_type
from ...reference.ir.ops import Op, collect_functions
from ...reference.ir.types import DYNAMIC
from ...reference.refinement.comparison import compare_lanes
from ...reference.refinement.function_pair import get_symbol_scope
from ...reference.refinement.verdict import Counterexample, Verdict
from ...reference.values.value import Value
from ..compilers.compiler import Compiler
from .dialects.lowering_bugs import can_lower_to_sve, find_lowering_bug, has_print, is_scalable
from .execute import can_execute, execute_jobs
from .jobs import Job, collect_dependencies

_MAX_INPUT_LANES = 10_000


def _shows_wrong_value(example: Counterexample, index: int, native: Value) -> bool:
    """Whether `native` is wrong as result `index`. An approximate lane is wrong if it is nearer to
    the interpreted output than to the expected value."""
    expected = example.expected[index]
    with np.errstate(all="ignore"):
        wrong, suspect = compare_lanes(expected.value, native, expected.type.element)
        if wrong.any() or suspect is None or example.lane is None:
            return bool(wrong.any())
        lane = example.lane
        native_value, actual_value = native.data[*lane, 0], example.actual[index].data[lane]
        is_nearer = abs(native_value - actual_value) < abs(native_value - expected.data[lane])
        is_equal = np.array_equal(native_value, actual_value, equal_nan=True)
        return bool(suspect[*lane, 0] and (is_nearer or is_equal))


def _make_confirmation_job(module: Op, example: Counterexample) -> Job:
    """The job that runs the first function of `module` on the inputs of `example`.

    Raises `Unsupported` unless the function takes and returns the example's values one by one, as
    they are or in buffers of the same shapes.
    """
    argument_types, result_types = module.body.ops[0].sig.attrs["function_type"]
    results = example.expected[: len(result_types)]
    types, snapshots = (*argument_types, *result_types), (*example.inputs, *results)
    if len(types) != len(snapshots) or len(argument_types) != len(example.inputs):
        raise Unsupported("the function's type changed")
    for type_, snapshot in zip(map(get_logical_type, types), snapshots, strict=True):
        sizes = zip(type_.get_shape_at(example.vscale or 1), snapshot.data.shape, strict=False)
        has_shape = type_.rank == snapshot.data.ndim and all(a in (b, DYNAMIC) for a, b in sizes)
        if not has_shape or type_.element is not snapshot.type.element:
            raise Unsupported("the function's type changed")
    if sum(snapshot.data.size for snapshot in example.inputs) > _MAX_INPUT_LANES:
        raise Unsupported("inputs that are too large")
    arguments = [Value(snapshot.data[..., None]) for snapshot in example.inputs]
    job = Job(module, arguments, [snapshot.data.shape for snapshot in results], 1)
    _ = job.frame  # raises for a type that cannot be passed
    return job


def confirm_natively(
    compiler: Compiler, verdict: Verdict, output: Op | None, name: str
) -> list[str]:
    """Execute the function `name` of the compiler's `output` on the counterexample of `verdict`.

    Returns a line on whether that confirms the wrong value, or no line if it cannot be executed.
    """
    example = verdict.counterexample
    if output is None or example is None or example.result is None:
        return []
    function = collect_functions(output).get(name)
    if function is None or example.grid or verdict.failure_signature != "value":
        return []
    try:
        job = _make_confirmation_job(
            collect_dependencies(get_symbol_scope(output, name), function), example
        )
    except Unsupported, UndefinedBehavior:
        return []
    module, label = job.module, example.expected[example.result].label
    vscale = example.vscale or 1 if is_scalable(module) else None
    slot = job.frame.outputs.get(label)
    if (
        slot is None
        or slot.shape != example.expected[example.result].data.shape
        or (vscale and not can_lower_to_sve(module))
        or find_lowering_bug(module)
        or has_print(module)
        or not can_execute(compiler, vscale)
    ):
        return []
    with np.errstate(all="ignore"):
        outputs = execute_jobs(compiler, [job], vscale).get(0)
    if outputs is None:
        return ["native execution: the output does not lower to LLVM and run"]
    if _shows_wrong_value(example, example.result, outputs[label]):
        return ["native execution: confirms the wrong value"]
    return ["native execution: does not show the wrong value"]
