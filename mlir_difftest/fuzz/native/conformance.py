"""Checks the interpreter against native execution."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from ...reference import semantics  # noqa: F401 (fills the registry)
from ...reference.dialects.atomic_kinds import use_atomic_kinds
from ...reference.errors import Unsupported
from ...reference.interpreter.buffers import wrap_view
from ...reference.interpreter.core import QUICK_BUDGET, Diverged, Interpreter
from ...reference.interpreter.memory import get_memory
from ...reference.interpreter.relaxations import Relaxation
from ...reference.interpreter.run import Run, execute
from ...reference.ir.memref_types import get_logical_type, is_memref
from ...reference.ir.ops import collect_symbols
from ...reference.ir.program import Program
from ...reference.ir.types import Type
from ...reference.refinement.abi import build_pair
from ...reference.refinement.comparison import compare_lanes
from ...reference.refinement.function_pair import get_symbol_scope
from ...reference.refinement.monte_carlo import Difference, build_noise_model, measure_spread
from ...reference.refinement.shape_solver import solve_sizes
from ...reference.semantics.memref import get_global_view
from ...reference.values.inputs import make_inputs
from ...reference.values.value import Array, Value
from ..compilers.compiler import Compiler
from .dialects.lowering_bugs import has_print
from .execute import Outputs, execute_jobs
from .jobs import DEFAULT_PADDING, Job, allocate_argument, collect_dependencies

DEFAULT_TRIALS = 16
# The LLVM lowering turns `vector.fma` into `fmuladd`, which the back end need not fuse.
_RELAXATIONS = frozenset([Relaxation.UNFUSED_FMA])


@dataclass
class Conformance:
    """The result of executing `program` both natively and in the interpreter."""

    program: Program
    disagreement: str = ""  # empty if the results agree


class _Case(NamedTuple):
    program: Program
    job: Job
    expected: list[Value]  # the interpreter's outputs, in the order of `Frame.outputs`


def _call_on_buffers(
    interpreter: Interpreter, job: Job, arguments: Sequence[Value], memo: Any
) -> tuple[list[Value], list[Type], Sequence[str]]:
    """Call the function of `job` as its harness does, and return its outputs."""
    function, memory = job.function, get_memory(interpreter)
    argument_types, result_types = function.sig.attrs["function_type"]
    bound, views = list(arguments), []
    for index, type_ in enumerate(argument_types):
        if is_memref(type_):
            views.append(allocate_argument(interpreter, type_, bound[index].shape, job.padding))
            memory.initialize(function, views[-1], bound[index])
            bound[index] = wrap_view(views[-1], interpreter.trials)
    results = zip(interpreter.call(function, bound, memo), result_types, strict=True)
    values = [
        memory.load_all(function, memory.get_view(function, value)) if is_memref(type_) else value
        for value, type_ in results
    ]
    # Reading an argument that the function has freed voids the trial. It cannot run natively.
    views += [get_global_view(interpreter, function, name) for name in job.mutable_globals]
    values += [memory.load_all(function, view) for view in views]
    return values, [*map(get_logical_type, result_types), *(view.element for view in views)], ()


def _interpret(job: Job, vscale: int) -> Run:
    interpreter = Interpreter(
        collect_symbols(job.module), job.trials, vscale, QUICK_BUDGET, _RELAXATIONS
    )
    caller = partial(_call_on_buffers, interpreter, job)
    return execute(interpreter, job.function, job.arguments, None, caller)


def _select_trials(job: Job, trials: Array) -> Job:
    arguments = [Value(np.ascontiguousarray(value.data[..., trials])) for value in job.arguments]
    return replace(job, arguments=arguments, trials=len(trials))


def _prepare_case(program: Program, vscale: int, trial_count: int) -> _Case | None:
    """Interpret `program`, and keep the trials in which it is defined. None if there is none."""
    module = collect_dependencies(get_symbol_scope(program.module, program.function), program.entry)
    pair = build_pair(
        collect_symbols(module), collect_symbols(module), program.entry.sig.attrs["sym_name"]
    )
    types = pair.argument_types
    if has_print(module) or any(type_.kind == "opaque" for type_ in types):
        return None
    shapes = [type_.get_shape_at(vscale) for type_ in types]
    if any(type_.dynamic for type_ in types):
        shapes = solve_sizes(pair, shapes, vscale, 0, None)
    arguments = make_inputs(types, shapes, DEFAULT_TRIALS)
    paddings = (DEFAULT_PADDING, 0)[: 1 + any("?" in t.text for t in pair.source.body.types)]
    for padding, trials in product(paddings, (trial_count, 1)):
        job = _select_trials(Job(module, arguments, (), DEFAULT_TRIALS, padding), np.arange(trials))
        try:
            run = _interpret(job, vscale)
        except Diverged:
            continue
        void_trials = run.get_void_trials()
        defined = np.arange(trials) if void_trials is None else np.flatnonzero(~void_trials)
        if len(defined):
            results = run.values[: len(pair.source.sig.attrs["function_type"][1])]
            job = replace(_select_trials(job, defined), result_shapes=[v.shape for v in results])
            return _Case(program, job, [value[..., defined] for value in run.values])
    return None


def _find_wrong_lanes(case: _Case, index: int, native: Value, element: Type, vscale: int) -> Array:
    """The lanes of output `index` in which `native` differs by more than rounding explains."""
    wrong, suspect = compare_lanes(case.expected[index], native, element)
    if suspect is None:
        return wrong

    def rerun_case(_trials: Array) -> list[Run] | None:
        try:
            return [_interpret(case.job, vscale)]
        except Diverged, Unsupported:
            return None

    difference = Difference(case.expected[index], native, element, suspect)
    model = build_noise_model(case.job.module.body.ops)
    margin = measure_spread({index: difference}, rerun_case, model, lane_count=None)
    return wrong | difference.find_lanes_beyond(margin)


def _describe_disagreement(case: _Case, outputs: Outputs, vscale: int) -> str:
    if outputs is None:
        return "native execution crashes"
    for index, (label, slot) in enumerate(case.job.frame.outputs.items()):
        native = outputs[label]
        if (wrong := _find_wrong_lanes(case, index, native, slot.element, vscale)).any():
            lane = tuple(np.argwhere(wrong)[0].tolist())
            inputs = [argument.data[..., lane[-1]].tolist() for argument in case.job.arguments]
            return (
                f"{label} at {list(lane[:-1])}: interpreted {case.expected[index].data[lane]}, "
                f"native {native.data[lane]}, for inputs {inputs}"
            )
    return ""


def check_conformance(
    compiler: Compiler,
    programs: Sequence[Program],
    vscale: int | None = None,
    opt_level: int = 0,
    trial_count: int = DEFAULT_TRIALS,
) -> list[Conformance]:
    """Compare the interpreter with native execution on those `programs` that both can run, for up
    to `trial_count` input sets. See `execute_jobs` for `vscale` and `opt_level`."""
    cases = []
    with np.errstate(all="ignore"), use_atomic_kinds(compiler.features):
        for program in programs:
            with suppress(Unsupported):
                if (case := _prepare_case(program, vscale or 1, trial_count)) is not None:
                    cases.append(case)
        executed = execute_jobs(compiler, [case.job for case in cases], vscale, opt_level)
        return [
            Conformance(cases[i].program, _describe_disagreement(cases[i], outputs, vscale or 1))
            for i, outputs in executed.items()
        ]
