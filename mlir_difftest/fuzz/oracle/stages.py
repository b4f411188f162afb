"""Checking a pipeline's output so that each exemption applies only to its own pass."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise

from ...reference.interpreter.core import FULL_BUDGET, Budget
from ...reference.interpreter.relaxations import STRICT, Relaxations
from ...reference.interpreter.run import Run
from ...reference.ir.ops import Op, collect_functions
from ...reference.ir.pipeline import Pass
from ...reference.ir.types import Type
from ...reference.reasons import Reason
from ...reference.refinement.buffer_contract import BufferContract
from ...reference.refinement.checker import check_refinement
from ...reference.refinement.function_pair import Memos
from ...reference.refinement.verdict import OK, Verdict, VerdictKind, make_inconclusive
from ...reference.values.value import Value
from .bufferization_contracts import find_contract_boundaries, get_buffer_contract
from .exemptions.linalg import get_size_limit
from .exemptions.registry import (
    UNKNOWN_PASS,
    Exemption,
    ExemptionRule,
    InputEdit,
    Stage,
    find_stage_boundaries,
)
from .transform_script import find_script_ops

# The module after a number of passes, by that number. None if those passes fail on their own.
type Snapshots = Mapping[int, Op | None]


class MissingSnapshots(Exception):
    """The check needs the IR after each of `pass_counts` passes."""

    def __init__(self, pass_counts: Sequence[int]) -> None:
        super().__init__(pass_counts)
        self.pass_counts = pass_counts


@dataclass(slots=True)
class Conditions:
    """How two modules are compared; the fields are arguments of `check_refinement`."""

    use_extended_inputs: bool = False
    size_limit: int | None = None
    edit_input: InputEdit | None = None
    buffer_contract: BufferContract = BufferContract.NONE
    memos: Memos | None = None
    budget: Budget = FULL_BUDGET
    relaxations: Relaxations = STRICT
    ignore_undefined: Callable[[Reason, str], bool] | None = None
    adjust_target: Callable[[Run, Run], Run] | None = None


# Gives the verdict on a function, from the source and target modules and its name.
type Comparer = Callable[[Op, Op, str, Conditions], Verdict]


def compare_modules(source: Op, target: Op, name: str, conditions: Conditions) -> Verdict:
    """The default `Comparer`, which interprets both sides on generated inputs."""
    return check_refinement(
        source,
        target,
        name,
        conditions.use_extended_inputs,
        conditions.size_limit,
        conditions.memos,
        relaxations=conditions.relaxations,
        buffer_contract=conditions.buffer_contract,
        edit_input=conditions.edit_input,
        ignore_undefined=conditions.ignore_undefined,
        adjust_target=conditions.adjust_target,
        budget=conditions.budget,
    )


def list_required_boundaries(passes: Sequence[Pass]) -> list[int]:
    """Return the indices in `passes` at which a stage starts even if nothing fails."""
    return sorted({*find_stage_boundaries(passes), *find_contract_boundaries(passes)})


def _recheck_stage(
    stage: Stage, exemptions: Sequence[Exemption], inputs: Conditions, compare: Comparer
) -> Verdict:
    """Check `stage` with all of `exemptions` applied."""
    source, target = stage.source, stage.target
    for exemption in exemptions:
        source = exemption.edit_source(source) if exemption.edit_source else source
        target = exemption.edit_target(target) if exemption.edit_target else target
    input_edits = [inputs.edit_input] if inputs.edit_input else []
    input_edits += [each.edit_input for each in exemptions if each.edit_input]
    filters = [each.ignore_undefined for each in exemptions if each.ignore_undefined]

    def edit_input(argument: Value, type_: Type) -> Value:
        return reduce(lambda value, edit: edit(value, type_), input_edits, argument)

    conditions = replace(
        inputs,
        memos=None,
        relaxations=frozenset().union(*(each.relaxations for each in exemptions)),
        edit_input=edit_input if input_edits else None,
        ignore_undefined=lambda code, op_name: any(ignore(code, op_name) for ignore in filters),
    )
    return compare(source, target, stage.function_name, conditions)


def _apply_exemptions(
    stage: Stage, verdict: Verdict, inputs: Conditions, compare: Comparer
) -> Verdict:
    """Return the verdict on `stage` under its exemptions, given the strict one on `inputs`."""
    applied: dict[ExemptionRule, Exemption] = {}
    while verdict.kind == VerdictKind.MISCOMPILE:
        proposed = {rule: exemption for rule in stage.rules if (exemption := rule(stage, verdict))}
        for exemption in proposed.values():
            if not exemption.has_recheck:
                return make_inconclusive(exemption.reason, Reason.EXEMPTED)
        if proposed.keys() <= applied.keys():
            return verdict
        applied |= proposed
        verdict = _recheck_stage(stage, list(applied.values()), inputs, compare)
    for exemption in applied.values():
        if not exemption.is_conclusive:
            return make_inconclusive(exemption.reason, Reason.EXEMPTED)
    return verdict


def make_unknown_pass_check(source: Op, target: Op, function_name: str) -> PipelineCheck:
    """Return the thorough check of `function_name`, where unknown passes made `target`."""
    return PipelineCheck([Pass(UNKNOWN_PASS)], {0: source}, target, function_name, True)


def check_without_pipeline(source: Op, target: Op, function_name: str) -> Verdict:
    """Check `function_name` thoroughly, where unknown passes turned `source` into `target`."""
    return make_unknown_pass_check(source, target, function_name).run()


@dataclass(slots=True)
class PipelineCheck:
    """The check of one function through `passes`.

    `snapshots` holds at least the input module, and `output` is the module after all passes.
    """

    passes: Sequence[Pass]
    snapshots: Snapshots
    output: Op
    function_name: str
    use_extended_inputs: bool = False
    memos: Memos | None = None
    edit_input: InputEdit | None = None  # maps each argument of each stage
    compare: Comparer = compare_modules
    budget: Budget = FULL_BUDGET  # of each run on extended inputs

    def run(self) -> Verdict:
        """Return the verdict. Raises `MissingSnapshots` if that takes further intermediate IR."""
        verdicts = [
            self.check_span(start, end)
            for start, end in self._split(
                0, len(self.passes), list_required_boundaries(self.passes)
            )
        ]
        return verdicts[0] if len(verdicts) == 1 else _select_worst(verdicts[::-1])

    def _split(self, start: int, end: int, boundaries: Sequence[int]) -> list[tuple[int, int]]:
        """Split the passes from `start` to `end` at each of `boundaries` that has a snapshot."""
        if missing := [index for index in boundaries if index not in self.snapshots]:
            raise MissingSnapshots(missing)
        return list(pairwise([start, *(i for i in boundaries if self.snapshots[i]), end]))

    def get_module(self, pass_count: int) -> Op:
        """Return the module after `pass_count` passes."""
        module = self.output if pass_count == len(self.passes) else self.snapshots[pass_count]
        assert module is not None
        return module

    def get_contract(self, start: int, end: int) -> BufferContract:
        """Return what the passes from `start` to `end` promise about buffers."""
        passes = self.passes[start:end]
        if passes and passes[0].name == UNKNOWN_PASS:
            return BufferContract.NONE
        return get_buffer_contract(passes, self.function_name)

    def check_span(self, start: int, end: int) -> Verdict:
        """Check the passes from `start` to `end` together; if they fail, apply their exemptions."""
        source, name = self.snapshots[start], self.function_name
        target = self.get_module(end)
        assert source is not None
        if start and name not in collect_functions(
            source
        ):  # an earlier stage accounts for its removal
            return OK
        passes = self.passes[start:end]
        conditions = Conditions(
            self.use_extended_inputs,
            get_size_limit(find_script_ops(target, self.passes)),
            self.edit_input,
            self.get_contract(start, end),
            self.memos,
            self.budget,
        )
        verdict = self.compare(source, target, name, conditions)
        if verdict.kind != VerdictKind.MISCOMPILE:
            return verdict
        stage = Stage(source, target, name, passes, self.get_module(0), self.passes[:start])
        boundaries = {
            boundary
            for index in range(start, end)
            if replace(stage, passes=[self.passes[index]]).rules
            for boundary in (index, index + 1)
        }
        spans = self._split(start, end, sorted(boundaries - {start, end}))
        inner_verdict = _select_worst([self.check_span(*s) for s in spans]) if spans[1:] else OK
        if inner_verdict.failed or inner_verdict.code is Reason.EXEMPTED:
            return inner_verdict
        # No single stage explains the failure, for example as the IR in between has unknown ops.
        return _apply_exemptions(stage, verdict, conditions, self.compare)


def _select_worst(verdicts: Sequence[Verdict]) -> Verdict:
    """Return the first failure, or else the first exempted, inconclusive or `ok` verdict."""
    return min(
        verdicts,
        key=lambda v: (not v.failed, v.code is not Reason.EXEMPTED, v.kind == VerdictKind.OK),
    )
