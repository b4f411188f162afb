"""Whether one function refines another: no new undefined behaviour, no new poison, same values."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from .. import semantics  # noqa: F401 (fills the registry)
from ..errors import InternalError, Unsupported
from ..interpreter.core import FULL_BUDGET, PROBE_BUDGET, QUICK_BUDGET, Budget, Diverged, TooLarge
from ..interpreter.relaxations import STRICT, Relaxations
from ..interpreter.run import Run
from ..ir.editing import compute_canonical_key
from ..ir.ops import Op, is_public
from ..ir.types import INDEX, Type
from ..reasons import Reason
from ..values.value import Value
from .abi import build_pair
from .buffer_contract import BufferContract
from .evidence import ComparisonStats
from .function_pair import FunctionPair, Memos, TargetTooLarge, TooManyTrials, get_symbol_scope
from .input_plan import generate_input_sets
from .verdict import OK, Verdict, VerdictKind, make_inconclusive

UNDEFINED = "the source is undefined or unspecified for every input tried"
NO_EVIDENCE = "most lanes of a result are unspecified, NaN or saturated for every input tried"
# How many trials are run separately when they cannot run together.
_QUICK_SINGLE_TRIALS, _EXTENDED_SINGLE_TRIALS = 6, 24
_ABANDONED_TRIAL_RETRIES = 2
_SPLIT_FACTOR, _MAX_SUBSETS = 16, 4
# A function that uses memory gets no further inputs once its runs have taken this many steps.
_MAX_MEMORY_STEPS = 150_000
# Other values rarely make a run cheaper, so arguments with more lanes are not drawn again.
_MAX_RETRIED_LANES = 2**20
# A quick check only counts compared cases, so evidence for most results is enough.
_QUICK_COVERED_FRACTION = 0.5


def check_refinement(
    source: Op,
    target: Op,
    name: str,
    use_extended_inputs: bool = False,
    largest: int | None = None,
    memos: Memos | None = None,
    *,
    relaxations: Relaxations = STRICT,
    buffer_contract: BufferContract = BufferContract.NONE,
    edit_input: Callable[[Value, Type], Value] | None = None,
    ignore_undefined: Callable[[Reason, str], bool] | None = None,
    adjust_target: Callable[[Run, Run], Run] | None = None,
    budget: Budget = FULL_BUDGET,
) -> Verdict:
    """Check that the function `name` of the module `target` refines that of `source`.

    A `use_extended_inputs` check begins with the same inputs as a quick one, so it confirms what that found.
    `largest` bounds the sizes of dynamic dims. Quick checks of one source may share `memos`.
    `relaxations` are the freedoms of the pass. `edit_input` maps each argument before use. A trial
    is void if `ignore_undefined` accepts the reason and op name of the target's first undefined
    behaviour. `buffer_contract` is what the passes promise about leaks and returned buffers.
    `adjust_target` gets both runs, and returns the one that is compared with the source's.
    `budget` limits each run on extended inputs. Raises `InternalError` if the interpreter fails.
    """
    before, after, local_name = (
        get_symbol_scope(source, name),
        get_symbol_scope(target, name),
        name.rpartition("::")[2],
    )
    if (verdict := check_symbol(before[local_name], after.get(local_name), target)) is not None:
        return verdict
    try:
        pair = build_pair(before, after, local_name)
        pair.relaxations, pair.ignore_undefined = relaxations, ignore_undefined
        pair.buffer_contract, pair.adjust_target = buffer_contract, adjust_target
        if not use_extended_inputs:
            budget, pair.memos = QUICK_BUDGET, memos
        pair.budget, pair.target_steps = budget, budget.steps
        with np.errstate(all="ignore"):
            return _check_pair(pair, use_extended_inputs, largest, edit_input)
    except Unsupported as error:
        return make_inconclusive(str(error), error.code)
    except RecursionError, MemoryError:
        return make_inconclusive("the program is too large", Reason.LIMIT_EXCEEDED)
    except Exception as error:
        raise InternalError(f"the interpreter failed on @{name}: {error!r}") from error


def check_symbol(function: Op, compiled: Op | None, target: Op) -> Verdict | None:
    """The verdict for a `function` that other modules can no longer call, if that is so."""
    if not is_public(function):
        return None if compiled else Verdict(VerdictKind.OK, "it is private and was removed")
    if compiled is None:
        symbol = function.sig.texts["sym_name"]
        if any(op.sig.texts.get("sym_name") == symbol for op in target.walk()):
            return make_inconclusive("the function has moved to another symbol table")
        message = "the public function is not in the output"
    elif compiled.sig.info.is_function and not (compiled.regions[0] and is_public(compiled)):
        message = "the function is no longer public"
    else:
        return None
    return Verdict(VerdictKind.MISCOMPILE, message, "missing", code=Reason.MISSING_SYMBOL)


def _check_pair(
    pair: FunctionPair,
    use_extended_inputs: bool,
    largest: int | None,
    edit_input: Callable[[Value, Type], Value] | None,
) -> Verdict:
    stats = ComparisonStats(1.0 if use_extended_inputs else _QUICK_COVERED_FRACTION)
    for arguments, trials, vscale in generate_input_sets(pair, use_extended_inputs, stats, largest):
        if edit_input is not None:
            arguments = list(map(edit_input, arguments, pair.argument_types, strict=True))
        try:
            verdict = _compare_in_subsets(
                pair, arguments, trials, vscale, stats, use_extended_inputs
            )
        except TooLarge as error:  # these inputs are void, like undefined ones
            stats.budget_error, pair.budget = str(error), min(pair.budget, PROBE_BUDGET)
            if sum(argument.data.size for argument in arguments) > _MAX_RETRIED_LANES * trials:
                break
            continue
        if verdict is not None:
            return verdict
        if stats.has_evidence and pair.memory_steps > _MAX_MEMORY_STEPS:
            break
    if stats.undecided is not None:
        return stats.undecided
    if stats.has_evidence or (use_extended_inputs and _needs_no_inputs(pair, stats)):
        return OK
    if stats.defined:
        return make_inconclusive(NO_EVIDENCE, Reason.NO_EVIDENCE)
    if stats.budget_error:
        return make_inconclusive(stats.budget_error, Reason.LIMIT_EXCEEDED)
    return make_inconclusive(UNDEFINED, Reason.SOURCE_UNDEFINED)


def _needs_no_inputs(pair: FunctionPair, stats: ComparisonStats) -> bool:
    """Whether the function is unchanged, and only the search for valid inputs failed."""
    guessed = any(t.dynamic or t is INDEX or (t.rank and t.is_int) for t in pair.argument_types)
    return (
        (guessed or stats.defined)
        and not stats.budget_error
        and all(
            (name := function.sig.attrs["sym_name"]) in pair.after
            and compute_canonical_key(function) == compute_canonical_key(pair.after[name])
            for function in pair.reachable
        )
    )


def _compare_in_subsets(
    pair: FunctionPair,
    arguments: list[Value],
    trials: int,
    vscale: int,
    stats: ComparisonStats,
    use_extended_inputs: bool,
) -> Verdict | None:
    """Compare all `trials`. If they exceed the budget together, compare a few subsets of them."""
    while True:
        subset_count = -(-trials // pair.max_trials)
        try:
            for start in range(min(subset_count, _MAX_SUBSETS if use_extended_inputs else 1)):
                subset, size = arguments, len(range(start, trials, subset_count))
                if subset_count > 1:
                    subset = [argument[..., start::subset_count] for argument in arguments]
                verdict = _compare_trials(pair, subset, size, vscale, stats, use_extended_inputs)
                if verdict is not None or pair.memory_steps > _MAX_MEMORY_STEPS:
                    return verdict
        except TooManyTrials:
            pair.max_trials = max(1, size // _SPLIT_FACTOR)
        else:
            return None


def _compare_trials(
    pair: FunctionPair,
    arguments: list[Value],
    trials: int,
    vscale: int,
    stats: ComparisonStats,
    use_extended_inputs: bool,
) -> Verdict | None:
    """Compare all `trials` at once, or in groups if their shapes or trip counts differ."""
    groups: list[list[int]]
    try:
        stats.abandoned_trials = []
        verdict = pair.compare(arguments, trials, vscale, stats)
        if verdict is not None or trials == 1 or not use_extended_inputs:
            return verdict
        # A loop that is too long to run under a mask may still be run, or be shown too long, alone.
        groups = [[trial] for trial in stats.abandoned_trials[:_ABANDONED_TRIAL_RETRIES]]
    except TargetTooLarge as error:
        stats.undecided = make_inconclusive(str(error), Reason.NONTERMINATION)
        pair.target_steps = min(pair.target_steps, PROBE_BUDGET.steps)
        return None
    except Diverged as error:
        if trials == 1:
            raise Unsupported("a loop bound or size that varies inside a linalg body") from None
        if use_extended_inputs:
            groups = [[trial] for trial in range(min(trials, _EXTENDED_SINGLE_TRIALS))]
        else:
            groups = _group_trials(error.keys if len(error.keys) == trials else range(trials))
    budget, pair.budget = pair.budget, min(pair.budget, PROBE_BUDGET)
    try:
        for group in groups:
            subset = [
                argument.map_lanes(partial(np.take, indices=group, axis=-1))
                for argument in arguments
            ]
            with suppress(TooLarge):
                verdict = _compare_trials(pair, subset, len(group), vscale, stats, False)
                if verdict is not None:
                    return verdict
            if stats.has_evidence and pair.is_untouched:
                break
    finally:
        pair.budget = budget
    return None


def _group_trials(keys: Sequence[object]) -> list[list[int]]:
    """Group the first few trials by their `keys`. Each group is smaller than `keys`."""
    groups: dict[object, list[int]] = {}
    for trial, key in enumerate(keys[:_QUICK_SINGLE_TRIALS]):
        groups.setdefault(key, []).append(trial)
    return (
        _group_trials(range(len(keys))) if len(groups[keys[0]]) == len(keys) else [*groups.values()]
    )
