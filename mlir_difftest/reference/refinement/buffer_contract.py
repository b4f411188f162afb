"""What a compilation has to preserve or establish about the ownership of buffers."""

from collections.abc import Iterator
from enum import Flag, auto

import numpy as np

from ..dialects.memref import is_freed_manually
from ..interpreter.buffers import Allocation, Storage
from ..interpreter.core import Interpreter, UndefinedBehavior
from ..interpreter.memory import Memory, get_memory
from ..interpreter.run import Run, unite_masks
from ..reasons import Reason
from ..values.value import Array, has_any

type Violation = tuple[Array, UndefinedBehavior]  # the trials, and the fault in them


class BufferContract(Flag):
    NONE = 0
    # A result that is a view of an argument or of a mutable global is still the same view.
    KEEPS_ALIASES = auto()
    # If the source frees every heap allocation that it does not return, so does the target.
    ADDS_NO_LEAKS = auto()
    # The target frees every heap allocation that it does not return.
    FREES_ALL = auto()
    # Each memref result is on the heap, so that the caller may free it.
    RETURNS_OWNED = auto()


def _find_leaks(memory: Memory) -> Iterator[tuple[Allocation, Array]]:
    """Yield each heap allocation that is not a result, with the trials in which it is live."""
    returned = {view.allocation for view in memory.results.values()}
    for allocation in memory.allocations:
        is_manual = allocation.creator and is_freed_manually(allocation.creator)
        if allocation.storage is Storage.HEAP and allocation not in returned and not is_manual:
            yield allocation, np.ones(1, bool) if allocation.dead is None else ~allocation.dead


def _make_error(code: Reason, message: str, allocation: Allocation) -> UndefinedBehavior:
    return UndefinedBehavior(message, code, events=allocation.list_events())


def _check_leaks(contract: BufferContract, source: Memory, target: Memory) -> Iterator[Violation]:
    checked = np.ones(1, bool)
    for _, live in () if BufferContract.FREES_ALL in contract else _find_leaks(source):
        checked = checked & ~live
    for allocation, live in _find_leaks(target):
        yield live & checked, _make_error(Reason.LEAK, f"{allocation} is never freed", allocation)


def _check_results(contract: BufferContract, source: Memory, target: Memory) -> Iterator[Violation]:
    for index, view in target.results.items():
        expected, allocation, message = source.results.get(index), view.allocation, ""
        if BufferContract.RETURNS_OWNED in contract and allocation.storage is not Storage.HEAP:
            message = f"result {index} is a view of {allocation}, which the caller may not free"
        elif (
            BufferContract.KEEPS_ALIASES in contract
            and expected is not None
            and expected.allocation.storage in (Storage.ARGUMENT, Storage.GLOBAL)
            and 0 not in expected.sizes
            and expected.sizes == view.sizes
            and not (
                expected.allocation.origin == allocation.origin
                and np.array_equal(expected.list_cells(), view.list_cells())
            )
        ):
            message = f"result {index} is no longer the same view of {expected.allocation}"
        if message:
            yield np.ones(1, bool), _make_error(Reason.WRONG_ALIASING, message, allocation)


def enforce_contract(
    contract: BufferContract, source: Interpreter, target: Interpreter, run: Run
) -> None:
    """Add each violation of `contract` to the faults of `run`, which `target` has finished."""
    memories = get_memory(source), get_memory(target)
    violations = list(_check_results(contract, *memories))
    if contract & (BufferContract.ADDS_NO_LEAKS | BufferContract.FREES_ALL):
        violations += _check_leaks(contract, *memories)
    for trials, error in violations:
        if has_any(trials := trials & np.ones(target.trials, bool)):
            run.undefined_records = [*run.undefined_records, (trials, error)]
            run.undefined = unite_masks(run.undefined, trials)
