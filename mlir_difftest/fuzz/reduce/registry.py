"""The registry of reduction passes and cost terms. Generic passes, built-in dialects and plugins
all register here, so that the driver names no op."""

from collections.abc import Callable, Hashable, Iterable, Set
from enum import Enum, auto
from typing import NamedTuple

from ...reference.ir.ops import Op, Signature

# Yields candidates, each a modified copy of the given function or module. A pass raises
# `Unsupported` for IR that it cannot edit; any other exception is an internal error.
type ReductionPass = Callable[[Op], Iterable[Op]]
# Maps a module to a module, so that edits compose. The result may be invalid IR.
type Edit = Callable[[Op], Op]
# Maps a size, bound or index to one that is not larger. Negative numbers stay as they are.
type SizeMap = Callable[[int], int]

MAX_CANDIDATES = 400  # per pass and round


class Scope(Enum):
    """What a reduction pass receives, and in which phase it runs."""

    # `Reducer.shrink`, whose candidates are expected to verify:
    SINGLE_BLOCK = auto()  # a function with one block and no callers; its type may change
    STATEMENTS = auto()  # as SINGLE_BLOCK; for the few passes that are tried before all others
    MULTI_BLOCK = auto()  # a function with several blocks and no callers; its type may change
    CALLEE = auto()  # a function with callers; its type must not change
    MODULE = auto()
    # `Reducer.polish`, whose candidates may be invalid:
    SIMPLIFY_FUNCTION = auto()  # as SINGLE_BLOCK
    SIMPLIFY_MODULE = auto()


class SignatureCost(NamedTuple):
    """What an op adds to a module's cost, beyond the cost of its types and attribute text."""

    complexity: int = 0  # the number of uncommon features
    extent: int = 0  # sizes, comparable to the dims of a type


PASSES: dict[Scope, list[ReductionPass]] = {scope: [] for scope in Scope}
EDIT_GENERATORS: list[Callable[[Op], Iterable[Edit]]] = []
PENALTIES: list[Callable[[Op], int]] = []
SIGNATURE_COSTS: list[Callable[[Signature], SignatureCost | None]] = []
INVARIANTS: list[Callable[[Op], Set[Hashable]]] = []
REPAIRS: list[Edit] = []
SIZE_REWRITES: list[Callable[[Signature, SizeMap], Signature]] = []
RETYPE_HOOKS: dict[str, Callable[[Signature], Signature]] = {}


def register_pass[F: ReductionPass](*scopes: Scope) -> Callable[[F], F]:
    """Decorate a reduction pass that applies in each of `scopes`."""

    def register(reduction_pass: F) -> F:
        for scope in scopes:
            PASSES[scope].append(reduction_pass)
        return reduction_pass

    return register


def register_edits[F: Callable[[Op], Iterable[Edit]]](generator: F) -> F:
    """Decorate a function that yields the simplifying edits to try on a module."""
    EDIT_GENERATORS.append(generator)
    return generator


def register_penalty[F: Callable[[Op], int]](count_defects: F) -> F:
    """Decorate a function that counts what makes a module a poor reproducer although it verifies.
    Penalties outrank size, so reduction never increases their sum."""
    PENALTIES.append(count_defects)
    return count_defects


def register_signature_cost[F: Callable[[Signature], SignatureCost | None]](get_cost: F) -> F:
    """Decorate a function that gives an op's extra cost, or None. Its results are cached."""
    SIGNATURE_COSTS.append(get_cost)
    return get_cost


def register_invariant[F: Callable[[Op], Set[Hashable]]](collect_invariants: F) -> F:
    """Decorate a function that maps a module to a set of facts which the verifier does not check.
    A candidate is rejected if it has a fact that the current module lacks."""
    INVARIANTS.append(collect_invariants)
    return collect_invariants


def register_repair[F: Edit](repair: F) -> F:
    """Decorate an edit that makes a module consistent again after some buffer types changed."""
    REPAIRS.append(repair)
    return repair


def register_size_rewrite[F: Callable[[Signature, SizeMap], Signature]](rewrite: F) -> F:
    """Decorate a function that converts the sizes, bounds and indices in an op's attributes."""
    SIZE_REWRITES.append(rewrite)
    return rewrite


def register_retype_hook[F: Callable[[Signature], Signature]](op_name: str) -> Callable[[F], F]:
    """Decorate a function that updates the attributes of `op_name` after its result types change."""

    def register(hook: F) -> F:
        RETYPE_HOOKS[op_name] = hook
        return hook

    return register
