"""What a sequence of passes promises about leaks and returned buffers."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from ...reference.ir.pipeline import INTERPRETER, ON_FUNCTIONS, Pass
from ...reference.refinement.buffer_contract import BufferContract

DEALLOCATION_PASSES = "ownership-based-buffer-deallocation", "buffer-deallocation-pipeline"
# These may return a copy of a buffer, or run other passes that do.
COPYING_PASSES = "buffer-deallocation", "buffer-results-to-out-params"
_NESTING_PASSES = INTERPRETER, "composite-fixed-point-pass"
# These free whatever they allocate, and keep the deallocations that are needed.
_LEAK_FREE_PASSES = (
    "buffer-deallocation-simplification",
    "bufferization-lower-deallocations",
    "canonicalize",
    "convert-bufferization-to-memref",
    "cse",
    "expand-strided-metadata",
    "fold-memref-alias-ops",
    "optimize-allocation-liveness",
)
_PRESERVED = BufferContract.KEEPS_ALIASES | BufferContract.ADDS_NO_LEAKS
_DEALLOCATED = BufferContract.FREES_ALL | BufferContract.RETURNS_OWNED


def _apply_pass(contract: BufferContract, step: Pass) -> BufferContract:
    if step.name in DEALLOCATION_PASSES:
        reaches_functions = step.anchor in (None, (), ON_FUNCTIONS)
        return _DEALLOCATED if reaches_functions else BufferContract.NONE
    if step.name in COPYING_PASSES or step.name in _NESTING_PASSES:
        return BufferContract.NONE
    return contract if step.name in _LEAK_FREE_PASSES else contract & BufferContract.KEEPS_ALIASES


@lru_cache(maxsize=256)
def _list_contracts(passes: tuple[Pass, ...]) -> list[BufferContract]:
    """The contract of each prefix of `passes`, beginning with the empty one."""
    return list(accumulate(passes, _apply_pass, initial=_PRESERVED))


def get_buffer_contract(passes: Sequence[Pass], function_name: str) -> BufferContract:
    """Return what `passes` promise for a function. They may skip one in a nested module."""
    contract = _list_contracts(tuple(passes))[-1]
    return contract & ~_DEALLOCATED if "::" in function_name else contract


def find_contract_boundaries(passes: Sequence[Pass]) -> list[int]:
    """Return the index of each of `passes` that may leak after a deallocation pass."""
    is_deallocated = [_DEALLOCATED in contract for contract in _list_contracts(tuple(passes))]
    return [i for i in range(len(passes)) if is_deallocated[i] and not is_deallocated[i + 1]]
