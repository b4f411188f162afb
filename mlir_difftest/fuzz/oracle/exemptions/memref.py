"""Exemptions of the passes that create, move or reorder memory accesses."""

from collections.abc import Sequence
from dataclasses import replace

from ....reference.interpreter.races import ASSUMED_PARALLEL
from ....reference.interpreter.relaxations import Relaxation
from ....reference.ir.editing import rewrite_ops
from ....reference.ir.memref_editing import uses_buffers
from ....reference.ir.memref_types import is_memref
from ....reference.ir.ops import Op
from ....reference.reasons import Reason
from ....reference.refinement.verdict import Verdict
from ..bufferization_contracts import COPYING_PASSES, DEALLOCATION_PASSES
from .registry import UNKNOWN_PASS, Exemption, Stage, register_exemption


def _list_calls(stage: Stage) -> list[Op]:
    return [op for op in stage.source.walk() if op.sig.info.is_call]


@register_exemption(
    "affine-data-copy-generate",
    "affine-loop-fusion",
    "affine-loop-invariant-code-motion",
    "affine-loop-tile",
    "affine-parallelize",
    "affine-super-vectorize",
    "test-vector-transferop-opt",
    "transform.memref.erase_dead_alloc_and_stores",
    "transform.structured.hoist_redundant_vector_transfers",
    UNKNOWN_PASS,
)
def exempt_aliased_arguments(stage: Stage, verdict: Verdict) -> Exemption | None:
    """The dependence analyses of these passes take different memref arguments to be disjoint."""
    if not any(is_memref(type_) for call in _list_calls(stage) for type_ in call.sig.ins):
        return None
    return Exemption(
        "the pass assumes that the memref arguments of a function are disjoint",
        frozenset({Relaxation.DISJOINT_ARGUMENTS}),
    )


@register_exemption(*DEALLOCATION_PASSES, *COPYING_PASSES, UNKNOWN_PASS)
def exempt_copied_results(stage: Stage, verdict: Verdict) -> Exemption | None:
    """A callee that has returned a buffer of its caller now returns a copy."""
    if not any(is_memref(type_) for call in _list_calls(stage) for type_ in call.sig.outs):
        return None
    return Exemption(
        "the pass assumes that nothing writes to a returned buffer that it has to copy",
        frozenset({Relaxation.COPIED_RESULTS}),
    )


@register_exemption(
    "one-shot-bufferize",
    "convert-linalg-to-parallel-loops",
    "transform.bufferization.one_shot_bufferize",
    UNKNOWN_PASS,
)
def exempt_overlapping_iterations(stage: Stage, verdict: Verdict) -> Exemption | None:
    """Overlapping writes, and reads of undefined tensor contents, become races on buffers."""
    if verdict.code is not Reason.DATA_RACE:
        return None
    return Exemption(
        "the parallel iterations of the source already share elements",
        frozenset({Relaxation.INDEPENDENT_ITERATIONS}),
    )


@register_exemption("mem2reg", UNKNOWN_PASS)
def exempt_uninitialized_bits(stage: Stage, verdict: Verdict) -> Exemption | None:
    """Promotion reads an uninitialized slot as poison, which no mask removes."""
    if verdict.code not in (Reason.NEW_POISON, Reason.POISON_USE) or not uses_buffers(stage.source):
        return None
    return Exemption(
        "an uninitialized value may become poison",
        frozenset({Relaxation.POISON_UNINITIALIZED}),
        is_conclusive=True,
    )


def _assume_parallel(op: Op) -> Sequence[Op] | None:
    """Mark `op` if it is an affine loop around another loop."""
    if op.name != "affine.for" or not any(inner.sig.info.is_loop for inner in op.walk()[1:]):
        return None
    marked = replace(op, sig=op.sig.replace_attributes(**{ASSUMED_PARALLEL: "true"}))
    return [rewrite_ops(marked, _assume_parallel)]


@register_exemption(
    "affine-loop-unroll-jam", "test-affine-parametric-tile", "test-loop-permutation"
)
def exempt_reordered_iterations(stage: Stage, verdict: Verdict) -> Exemption | None:
    """These passes check no dependences, so only nests whose outer loops carry none are compared."""
    if not uses_buffers(stage.source):
        return None
    return Exemption(
        "the pass assumes that the outer loops of a nest carry no dependence through memory",
        edit_source=lambda module: rewrite_ops(module, _assume_parallel),
    )
