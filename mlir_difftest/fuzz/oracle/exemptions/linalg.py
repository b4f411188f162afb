"""Exemptions of the passes and transform ops on structured ops."""

from collections.abc import Sequence

from ....reference.dialects.linalg import STRUCTURED_OPS, STRUCTURES
from ....reference.dialects.linalg_padding import (
    PAD,
    PAD_TILING,
    get_padding_sizes,
    get_padding_values,
    is_neutral_padding,
)
from ....reference.ir.ops import Op
from ....reference.ir.types import DYNAMIC, INDEX
from ....reference.reasons import Reason
from ....reference.refinement.verdict import Verdict
from .edits import exempt_results
from .registry import Exemption, Stage, register_exemption

_VECTORIZE = "transform.structured.vectorize"
_TILING_OPS = (
    "transform.structured.tile_using_for",
    "transform.structured.tile_using_forall",
    "transform.structured.fuse",
    "transform.test.tile_using_forall",
    "transform.test.fuse_using_forall",
)
# The attributes by which a script makes an assertion about dynamic sizes.
_SIZE_ASSERTIONS = "assume_dynamic_dims_match_vec_sizes", "use_prescribed_tensor_shapes"
# After a transform op whose name has one of these, loop indices are not those of the source op.
_RENUMBERING_WORDS = "interchange", "pack", "reduction"


def _is_structured(op: Op) -> bool:
    return op.name in STRUCTURED_OPS and bool(op.results)


def _has_oversized_dim(op: Op) -> bool:
    """Whether `op` indexes a dynamic dim that determines the size of no loop."""
    indexing_maps = STRUCTURES[op.sig].maps if _is_structured(op) else ()
    return any(
        size == DYNAMIC and loop is None
        for indexing_map, type_ in zip(indexing_maps, op.sig.ins, strict=False)
        for size, loop in zip(type_.shape, indexing_map.positions, strict=True)
    )


@register_exemption(
    "resolve-shaped-type-result-dims",
    "resolve-ranked-shaped-type-result-dims",
    "reify-result-shapes",
    "linalg-fold-unit-extent-dims",
)
def exempt_reified_sizes(stage: Stage, verdict: Verdict) -> Exemption | None:
    if not any(map(_has_oversized_dim, stage.function.walk())):
        return None
    return Exemption(
        "upstream assumes that a dynamic dim with a computed index is no larger than the loops need"
    )


def get_size_limit(script: Sequence[Op]) -> int | None:
    """Return the upper bound on dynamic sizes that the transform ops in `script` assert, if any.

    Vectorizing or padding an untiled op to given sizes requires that its dims are no larger.
    """
    sizes: list[int] = []
    for op in script:
        if op.name in _TILING_OPS:
            break
        if op.name == _VECTORIZE:
            sizes += op.sig.attrs["static_vector_sizes"] or ()
        elif op.name == PAD_TILING and not op.sig.attrs["pad_to_multiple_of"]:
            sizes += get_padding_sizes(op).values()
    return max(1, min(sizes)) if sizes else None


@register_exemption(_VECTORIZE, PAD_TILING)
def exempt_computed_sizes(stage: Stage, verdict: Verdict) -> Exemption | None:
    """The size limit restricts the shapes of arguments, but not sizes that come from an index."""
    has_dynamic_result = any(t.dynamic for op in stage.function.walk() for t in op.sig.outs)
    if has_dynamic_result and INDEX in stage.function.body.types and get_size_limit(stage.script):
        return Exemption("the script asserts a bound on sizes that an argument determines")
    return None


@register_exemption(_VECTORIZE, PAD)
def exempt_asserted_sizes(stage: Stage, verdict: Verdict) -> Exemption | None:
    for name in _SIZE_ASSERTIONS:
        if any(name in op.sig.texts for op in stage.script):
            return Exemption(f"with {name}, the script makes an assertion about dynamic sizes")
    return None


@register_exemption("transform.structured.multitile_sizes")
def exempt_divisor_assertion(stage: Stage, verdict: Verdict) -> Exemption | None:
    """If the divisor does not divide the dim, the emitted code divides by zero or asserts."""

    def is_failed_assertion(code: Reason, op_name: str) -> bool:
        return op_name in ("cf.assert", "affine.apply")

    if not is_failed_assertion(verdict.code, verdict.op_name):
        return None
    return Exemption(
        "the script asserts that its divisor divides the tiled dim",
        ignore_undefined=is_failed_assertion,
    )


@register_exemption(*_TILING_OPS, "transform.structured.fuse_into_containing_op")
def exempt_tiled_softmax(stage: Stage, verdict: Verdict) -> Exemption | None:
    return exempt_results(
        stage,
        lambda op: op.name == "linalg.softmax",
        "a script that tiles a softmax must not tile its reduction dim",
    )


@register_exemption("transform.structured.winograd_conv2d")
def exempt_winograd(stage: Stage, verdict: Verdict) -> Exemption | None:
    return exempt_results(
        stage,
        lambda op: op.name == "linalg.conv_2d_nhwc_fhwc",
        "a Winograd convolution has no documented error bound",
    )


@register_exemption("transform.structured.replace")
def exempt_replaced_op(stage: Stage, verdict: Verdict) -> Exemption:
    return Exemption("the script asserts that its replacement is equivalent")


def _find_mispadded_ops(stage: Stage) -> set[Op]:
    """Return the source ops for which the script's explicit padding values are not neutral."""
    matched_names = {
        name
        for op in stage.script
        if op.name == "transform.structured.match"
        for name in op.sig.attrs["ops"] or ()
    }
    candidates = [op for op in stage.source.walk() if _is_structured(op)]
    candidates = [op for op in candidates if op.name in matched_names] or candidates
    is_renumbered = any(word in op.name for op in stage.script for word in _RENUMBERING_WORDS)
    return {
        op
        for request in stage.script
        if request.name in (PAD, PAD_TILING) and (values := get_padding_values(request))
        for op in candidates
        if not is_neutral_padding(
            op,
            range(STRUCTURES[op.sig].loops) if is_renumbered else list(get_padding_sizes(request)),
            values,
        )
    }


@register_exemption(PAD, PAD_TILING)
def exempt_explicit_padding(stage: Stage, verdict: Verdict) -> Exemption | None:
    """Padding values that the script chooses may change an op's result, or make its body trap."""
    reason = "the script's own padding values change the result"
    mispadded_ops = _find_mispadded_ops(stage)
    if not mispadded_ops or verdict.code is Reason.WRONG_SHAPE:
        return None
    if verdict.code not in (Reason.WRONG_VALUE, Reason.NEW_POISON):
        return Exemption(reason)
    # Edits of other exemptions rebuild ops, but keep their signatures.
    signatures = {op.sig for op in mispadded_ops}
    return exempt_results(stage, lambda op: op.sig in signatures, reason)
