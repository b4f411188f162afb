"""Exemptions of the passes and transform ops that move or create control flow."""

from collections import Counter
from functools import partial

from ....reference.ir.editing import rewrite_ops
from ....reference.ir.memref_editing import uses_buffers
from ....reference.ir.ops import Op
from ....reference.reasons import Reason
from ....reference.refinement.verdict import Verdict
from .edits import mark_tensor_operands_unspecified
from .registry import Exemption, Stage, register_exemption

_TILE_LOOPS = "scf.for", "scf.forall"
_SEQUENTIAL_LOOPS = "scf.for", "affine.for"
_MEMORY_ACCESSES = [  # upstream does not declare these speculatable
    f"{prefix}{kind}"
    for prefix in ("affine.", "affine.vector_", "memref.", "vector.")
    for kind in ("load", "store")
]


def _is_branch_on_poison(code: Reason, op_name: str) -> bool:
    return code is Reason.POISON_USE and op_name.startswith(("scf.", "cf."))


def _sum_nesting_depths(op: Op, depth: int = 0) -> Counter[str]:
    """For each op name, the sum of the nesting depths of its ops within `op`."""
    totals = Counter({op.name: depth})
    for region in op.regions:
        for block in region:
            for nested in block.ops:
                totals.update(_sum_nesting_depths(nested, depth + 1))
    return totals


@register_exemption(
    "loop-invariant-code-motion",
    "loop-invariant-subset-hoisting",
    "affine-loop-invariant-code-motion",
    "transform.apply_licm",
    "transform.loop.hoist_loop_invariant_subsets",
)
def exempt_speculation(stage: Stage, verdict: Verdict) -> Exemption | None:
    """Upstream declares ops speculatable whose indices, sizes or conditions may be invalid."""
    hoisted_ops = _sum_nesting_depths(stage.source) - _sum_nesting_depths(stage.target)
    for name in _MEMORY_ACCESSES:
        del hoisted_ops[name]

    def is_speculated(code: Reason, op_name: str) -> bool:
        is_invalid_access = code in (
            Reason.OUT_OF_BOUNDS,
            Reason.SIZE_MISMATCH,
            Reason.WRONG_LAYOUT,
        )
        return op_name in hoisted_ops and (is_invalid_access or _is_branch_on_poison(code, op_name))

    if not is_speculated(verdict.code, verdict.op_name):
        return None
    return Exemption(
        "upstream hoists an op out of a loop although its operands may be invalid",
        ignore_undefined=is_speculated,
    )


@register_exemption(
    "convert-math-to-funcs",
    "convert-vector-to-scf",
    "transform.apply_patterns.vector.transfer_to_scf",
)
def exempt_branch_on_poison(stage: Stage, verdict: Verdict) -> Exemption | None:
    """These lowerings turn an op that propagates poison into branches on its operands."""
    if not _is_branch_on_poison(verdict.code, verdict.op_name):
        return None
    return Exemption(
        "upstream does not document that a branch on poison is undefined",
        ignore_undefined=_is_branch_on_poison,
    )


def _is_print(op: Op) -> bool:
    return op.name == "vector.print"


def _remove_prints(module: Op) -> Op:
    return rewrite_ops(module, lambda op: [] if _is_print(op) else None)


@register_exemption("transform.loop.fuse_sibling")
def exempt_interleaved_effects(stage: Stage, verdict: Verdict) -> Exemption | None:
    """The script asserts that the loops are independent, so their effects may interleave."""
    reason, ops = (
        "fusing sibling loops assumes that their effects are independent",
        stage.source.walk(),
    )
    if any(op.sig.info.is_function and not op.regions[0] for op in ops):
        return Exemption(reason)  # the results of external calls depend on their order
    if uses_buffers(stage.source):
        return Exemption(reason)
    if any(map(_is_print, ops)):
        return Exemption(reason, edit_source=_remove_prints, edit_target=_remove_prints)
    return None


@register_exemption(
    "transform.structured.fuse_into_containing_op",
    "transform.test.fuse_consumer",
    "transform.test.fuse_consumer_using_slice",
)
def exempt_partially_written_loop(stage: Stage, verdict: Verdict) -> Exemption | None:
    """Only the elements that a loop of the source overwrites are compared."""
    if not any(op.name in _TILE_LOOPS for op in stage.source.walk()):
        return None
    return Exemption(
        "fusing into a loop assumes that the loop writes all of its result",
        edit_source=partial(mark_tensor_operands_unspecified, lambda op: op.name in _TILE_LOOPS),
    )


@register_exemption("transform.loop.unroll_and_jam")
def exempt_jammed_loops(stage: Stage, verdict: Verdict) -> Exemption | None:
    """The op checks no dependences. A loop without inner loops is merely unrolled."""
    has_loop_nest = any(
        sum(nested.name in _SEQUENTIAL_LOOPS for nested in op.walk()) > 1
        for op in stage.target.walk() + stage.source.walk()
        if op.name in _SEQUENTIAL_LOOPS
    )
    return (
        Exemption("the script asserts that jamming the loops is legal") if has_loop_nest else None
    )


@register_exemption("transform.scf.take_assumed_branch")
def exempt_assumed_branch(stage: Stage, verdict: Verdict) -> Exemption:
    return Exemption("the script asserts which branch is taken")
