"""Checking a stage on fixed inputs: a user's, or the few that a large model can afford.

Each stage is compared with an *anchor*: the input, or a later stage if those before it cannot be
evaluated or have changed what rounding permits.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from ...reference.errors import InternalError, Unsupported, UsageError
from ...reference.interpreter.core import Diverged, TooLarge
from ...reference.interpreter.run import Run
from ...reference.ir.ops import Op, collect_functions, list_reachable
from ...reference.ir.types import I1, INDEX
from ...reference.reasons import Reason
from ...reference.refinement.checker import check_symbol
from ...reference.refinement.fixed_inputs import RecordedSource, SourceOptions
from ...reference.refinement.function_pair import FunctionPair, get_symbol_scope
from ...reference.refinement.llvm_abi import record_interfaces
from ...reference.refinement.native_run import NativeRunner, NativeRuns, NativeTarget
from ...reference.refinement.tolerance import INPUT_BOUNDS, Tolerance, bound_floats
from ...reference.refinement.verdict import OK, Verdict, VerdictKind, make_inconclusive
from ...reference.values.arrays import convert_to_value
from ...reference.values.value import Array, Value
from .stages import Conditions, PipelineCheck

# A function is large if its ops have more lanes than this in total. One stage gets a thorough check
# up to the first limit, and several up to the second.
_SINGLE_STAGE_LANES, _MULTI_STAGE_LANES = 2**23, 2**16
_QUICK_LOOP_LANES = 2**10  # up to this, a further check of the lowered loops costs little
_MAX_NATIVE_VECTOR_LANES = 512


@dataclass(frozen=True)
class ModelOptions:
    """`inputs` replace the generated arguments of each function that they fit.

    The first `trusted_pass_count` passes are taken as correct. `report_progress` receives a
    description of each step that begins.
    """

    inputs: Sequence[Array] | None = None
    rtol: float = 0.0
    atol: float = 0.0
    run_natively: NativeRunner | None = None
    trusted_pass_count: int = 0
    # Beyond this many lanes, the scalar loops into which a pipeline lowers a function run natively.
    max_loop_lanes: int = 2**14
    report_progress: Callable[[str], None] = lambda step: None


def convert_inputs(inputs: Sequence[Array], function: Op) -> list[Value]:
    """Return `inputs` as the arguments of `function`. Raises `UsageError` if they do not fit."""
    types, name = function.body.types, function.sig.attrs["sym_name"]
    if len(inputs) != len(types):
        raise UsageError(
            f"@{name} takes {len(types)} arguments, but there are {len(inputs)} inputs"
        )
    try:
        return [
            convert_to_value(array, type_, f"argument {index} of @{name}")
            for index, (array, type_) in enumerate(zip(inputs, types, strict=True))
        ]
    except Unsupported as error:
        raise UsageError(f"@{name} cannot take arrays: {error}") from None


def _list_ops(module: Op, name: str) -> list[Op]:
    symbols = get_symbol_scope(module, name)
    function = symbols.get(name.rpartition("::")[2])
    return (
        [op for each in list_reachable(symbols, function) for op in each.walk()] if function else []
    )


def _count_lanes(module: Op, name: str) -> int:
    ops = _list_ops(module, name)
    return sum(op.sig.lanes for op in ops) + sum(type_.lanes for type_ in ops[0].body.types)


def _accesses_data(op: Op) -> bool:
    """Whether `op` loads or stores one element, other than the addresses and flags of deallocation."""
    return op.sig.info.accesses_one_element and (op.sig.outs or op.sig.ins)[0] not in (INDEX, I1)


def _has_scalar_loops(module: Op, name: str) -> bool:
    return any(
        op.sig.successors or (op.sig.info.is_loop and any(map(_accesses_data, op.walk())))
        for op in _list_ops(module, name)
    )


@contextmanager
def _guard_interpreter(name: str) -> Iterator[None]:
    """Turn the interpreter's own errors into `Unsupported` or `InternalError`."""
    try:
        with np.errstate(all="ignore"):
            yield
    except Unsupported, UsageError:
        raise
    except Diverged:
        raise Unsupported("a loop bound or size that varies inside a linalg body") from None
    except RecursionError, MemoryError:
        raise TooLarge("the program is too large") from None
    except Exception as error:
        raise InternalError(f"the interpreter failed on @{name}: {error!r}") from error


@dataclass
class ModelCheck:
    """Checks spans of `check`: thoroughly while that is affordable, and otherwise on fixed inputs.

    After each span, `tolerance` has its largest error, and `was_native` says how it ran.
    """

    check: PipelineCheck
    options: ModelOptions
    stage_count: int  # of the passes that change the IR
    is_large: bool = False  # a thorough check of all stages takes too long
    tolerance: Tolerance = field(default_factory=Tolerance)
    was_native: bool = False
    _uses_fixed_inputs: bool = False
    _prefers_native: bool = False  # for scalar loops
    _has_run_natively: bool = False
    _arguments: list[Value] | None = None
    _anchors: dict[Op, int] = field(default_factory=dict)  # of each stage that is `ok`
    _source: tuple[int, RecordedSource] | None = None  # the last anchor, with its runs
    _needs_new_anchor: bool = False

    def __post_init__(self) -> None:
        check = self.check
        if self.options.inputs is not None:
            function = collect_functions(check.get_module(0))[check.function_name]
            try:
                self._arguments = convert_inputs(self.options.inputs, function)
            except UsageError:
                self._arguments = None
        if self.options.run_natively is not None:  # campaigns have small programs only
            lane_count = _count_lanes(check.get_module(0), check.function_name)
            has_many_stages = self.stage_count > 2
            self.is_large = lane_count > (
                _MULTI_STAGE_LANES if has_many_stages else _SINGLE_STAGE_LANES
            )
            self._prefers_native = self.is_large or (
                has_many_stages and lane_count > self.options.max_loop_lanes
            )
        self._uses_fixed_inputs = self.is_large or self._arguments is not None

    def check_span(self, start: int, end: int) -> Verdict:
        """Return the verdict on the passes from index `start` to `end`."""
        check, options = self.check, self.options
        anchor = self._anchors.get(check.get_module(start), start)
        self.tolerance, self.was_native = Tolerance(options.rtol, options.atol), False
        self._needs_new_anchor = False
        if end <= options.trusted_pass_count:
            verdict = OK
        elif self._uses_fixed_inputs:
            verdict = self._check_on_fixed_inputs(anchor, start, end)
        elif self._prefers_native and self._introduces_scalar_loops(end):
            verdict = self._check_on_fixed_inputs(anchor, start, end)
            if verdict.code is Reason.LIMIT_EXCEEDED and not self._has_run_natively:
                self._prefers_native = False
                verdict = self.check_thoroughly(start, end)
        else:
            verdict = self.check_thoroughly(start, end)
            has_simpler_source = verdict.code is Reason.LIMIT_EXCEEDED and anchor != start
            is_too_large = verdict.code is Reason.NONTERMINATION or has_simpler_source
            if is_too_large and options.run_natively is not None:
                self._needs_new_anchor, self._prefers_native = False, True
                verdict = self._check_on_fixed_inputs(anchor, start, end)
                self._uses_fixed_inputs = verdict.kind == VerdictKind.OK
        if verdict.kind == VerdictKind.OK:
            self._anchors[check.get_module(end)] = end if self._needs_new_anchor else anchor
        return verdict

    def _introduces_scalar_loops(self, pass_count: int) -> bool:
        modules, name = map(self.check.get_module, (0, pass_count)), self.check.function_name
        return [_has_scalar_loops(module, name) for module in modules] == [False, True]

    def allows_extended_inputs(self, pass_count: int) -> bool:
        """Whether one thorough check of the IR after `pass_count` passes is due and affordable."""
        if self._arguments is not None:
            return False
        lane_count = _count_lanes(self.check.get_module(0), self.check.function_name)
        has_slow_loops = lane_count > _QUICK_LOOP_LANES and self._introduces_scalar_loops(
            pass_count
        )
        return lane_count <= _SINGLE_STAGE_LANES and not has_slow_loops

    def check_thoroughly(self, start: int, end: int) -> Verdict:
        """As `check_span`, but always in the interpreter and on all generated inputs."""

        def compare(source: Op, target: Op, name: str, conditions: Conditions) -> Verdict:
            if not self.tolerance.is_strict:
                conditions = replace(conditions, adjust_target=self.tolerance.adjust_target)
            source = self._record_interfaces(source, start)
            verdict = self.check.compare(source, target, name, conditions)
            self._needs_new_anchor |= verdict.failed  # so `ok` can only come from an exemption
            return verdict

        if self.tolerance.is_strict:
            return replace(self.check, compare=compare).check_span(start, end)
        verdicts = []
        for bound in INPUT_BOUNDS:
            self.tolerance.atol = self.options.atol * bound**2  # as the errors of products grow
            check = replace(self.check, compare=compare, edit_input=partial(bound_floats, bound))
            verdicts.append(check.check_span(start, end))
            if verdicts[-1].failed:
                break
        return min(verdicts, key=lambda verdict: (not verdict.failed, verdict.kind != OK.kind))

    def _check_on_fixed_inputs(self, anchor: int, start: int, end: int) -> Verdict:
        check = self.check

        def compare(source: Op, target: Op, name: str, conditions: Conditions) -> Verdict:
            local_name = name.rpartition("::")[2]
            before, after = (get_symbol_scope(each, name) for each in (source, target))
            if verdict := check_symbol(before[local_name], after.get(local_name), target):
                return verdict
            conditions = replace(conditions, buffer_contract=check.get_contract(anchor, end))
            try:
                with _guard_interpreter(name):
                    recorded = self._record_source(anchor, source, conditions)
                    verdict = self._compare_stage(recorded, target, start, end, conditions)
            except Unsupported as error:
                return make_inconclusive(str(error), error.code)
            self._needs_new_anchor |= verdict.failed
            return verdict

        snapshots = dict.fromkeys(range(end)) | {0: check.get_module(0)}
        snapshots |= {start: check.get_module(anchor), end: check.get_module(end)}
        return replace(check, snapshots=snapshots, compare=compare).check_span(start, end)

    def _record_source(self, anchor: int, module: Op, conditions: Conditions) -> RecordedSource:
        name = self.check.function_name
        options = SourceOptions(
            self._arguments,
            self.is_large,
            conditions.size_limit,
            conditions.relaxations,
            conditions.edit_input,
        )
        if anchor and (self.is_large or self._has_run_natively) and _has_scalar_loops(module, name):
            raise TooLarge("the IR before the pass is too large to interpret")
        is_edited = module is not self.check.get_module(anchor)
        module = self._record_interfaces(module, anchor)
        if is_edited or options.relaxations or options.edit_input:
            return RecordedSource(module, name, options)  # under an exemption
        if self._source is None or self._source[0] != anchor:
            self._source = anchor, RecordedSource(module, name, options)
        return self._source[1]

    def _compare_stage(
        self, source: RecordedSource, target: Op, start: int, end: int, conditions: Conditions
    ) -> Verdict:
        """Interpret `target` if that is likely to be quick, and otherwise run it natively.

        Vector code is also worth a long interpretation: it takes fewer steps than scalar code, while
        the lowering unrolls wide vectors into more code than LLVM can compile.
        """
        name, _ = self.check.function_name, source.runs
        if not (self._prefers_native and _has_scalar_loops(target, name)):
            with suppress(TooLarge):
                return self._compare_interpreted(source, target, conditions, source.run_target)
            self._prefers_native = True
        types = (type_ for op in _list_ops(target, name) for type_ in op.sig.outs)
        vector_lanes = max((type_.lanes for type_ in types if type_.kind == "vector"), default=0)
        error = TooLarge(
            "the output is too large to interpret, and its vectors too wide to compile"
        )
        if vector_lanes <= _MAX_NATIVE_VECTOR_LANES:
            try:
                return self._compare_natively(source, target, start, end)
            except TooLarge as native_error:
                error = native_error
        if vector_lanes:
            with suppress(TooLarge):
                return self._compare_interpreted(source, target, conditions, source.run_long_target)
        raise error

    def _compare_interpreted(
        self,
        source: RecordedSource,
        target: Op,
        conditions: Conditions,
        run_target: Callable[[FunctionPair], list[Run]],
    ) -> Verdict:
        pair = source.build_pair(get_symbol_scope(target, self.check.function_name))
        pair.buffer_contract = conditions.buffer_contract
        pair.ignore_undefined = conditions.ignore_undefined
        runs = run_target(pair)
        verdict = source.compare_runs(pair, runs, self.tolerance)
        if verdict.code in (Reason.WRONG_VALUE, Reason.ROUNDING):
            self._needs_new_anchor = True
            return source.compare_runs(pair, runs, self.tolerance, perturbs_target=True)
        return verdict

    def _find_builtin_function(self, pass_count: int) -> tuple[int, Op] | None:
        """The last snapshot up to `pass_count` in which the function is a `func.func`, and that op."""
        check, name = self.check, self.check.function_name
        for count in range(pass_count, -1, -1):
            module = check.output if count == len(check.passes) else check.snapshots[count]
            function = module and get_symbol_scope(module, name).get(name.rpartition("::")[2])
            if function is not None and function.name == "func.func":
                return count, function
        return None

    def _record_interfaces(self, module: Op, pass_count: int) -> Op:
        """Return `module`, the IR after `pass_count` passes, with the types that lowering hid."""
        builtin = self._find_builtin_function(pass_count)
        if builtin is None or builtin[0] == pass_count:
            return module
        return record_interfaces(module, self.check.get_module(builtin[0]))

    def _run_natively(self, source: RecordedSource, module: Op, pass_count: int) -> NativeRuns:
        try:
            if self.options.run_natively is None:
                raise Unsupported("native execution is off")
            source_type = source.pair.source.sig.attrs["function_type"]
            if (builtin := self._find_builtin_function(pass_count)) is None:
                raise Unsupported("its calling convention is unknown")
            builtin_type = builtin[1].sig.attrs["function_type"]
            target = NativeTarget(
                module, self.check.function_name, source_type, builtin_type, self.is_large
            )
            return self.options.run_natively(target, source.runs)
        except Unsupported as error:
            raise TooLarge(f"the output is too large to interpret, and {error}") from None

    def _compare_natively(
        self, source: RecordedSource, target: Op, start: int, end: int
    ) -> Verdict:
        """A failure that may come from our own lowering is inconclusive.

        The control is the IR at `start`, which is known to be right: lowered, it must still be.
        """
        native = self._run_natively(source, target, end)
        self.was_native = self._has_run_natively = True
        verdict = source.compare_runs(source.pair, native.runs, self.tolerance)
        if not (verdict.failed and native.was_lowered):
            return verdict
        if native.lowering_bug is None:
            control = self._run_natively(source, self.check.get_module(start), start)
            tolerance = Tolerance(self.options.rtol, self.options.atol)
            if not source.compare_runs(source.pair, control.runs, tolerance).failed:
                return verdict
        explanation = native.lowering_bug or "the IR before this pass is wrong after it too"
        return make_inconclusive(f"the lowering for native execution is faulty: {explanation}")
