"""Exemptions of the passes that work across functions or change symbols."""

from collections.abc import Sequence
from dataclasses import replace

from ....reference.ir.editing import compute_canonical_key, rewrite_ops
from ....reference.ir.ops import Op, collect_functions, is_public
from ....reference.reasons import Reason
from ....reference.refinement.function_pair import get_symbol_scope
from ....reference.refinement.verdict import Verdict
from .registry import UNKNOWN_PASS, Exemption, Stage, register_exemption

_DATAFLOW_PASSES = (
    "sccp",
    "int-range-optimizations",
    "arith-int-range-narrowing",
    "arith-unsigned-when-equivalent",
)
_SPECIALIZED = Exemption("a private function may be specialized to its callers, which are checked")


def _find_callees(root: Op) -> set[str]:
    return {op.sig.attrs["callee"] for op in root.walk() if op.sig.info.is_call}


def _runs_on_module(stage: Stage, pass_names: Sequence[str]) -> bool:
    """Whether one of `pass_names` sees several functions, as it does unless anchored on one."""
    return any(
        step.name in pass_names and "func.func" not in (step.anchor or ()) for step in stage.steps
    )


@register_exemption(*_DATAFLOW_PASSES, UNKNOWN_PASS)
def exempt_specialized_function(stage: Stage, verdict: Verdict) -> Exemption | None:
    """Facts about arguments flow from the call sites into a private function.

    A private function that nothing calls is affected only through its own private callees.
    """
    function = stage.function
    if is_public(function) or not _runs_on_module(stage, (*_DATAFLOW_PASSES, UNKNOWN_PASS)):
        return None
    symbols = get_symbol_scope(stage.source, stage.function_name)
    is_called = function.sig.attrs["sym_name"] in _find_callees(stage.source)
    has_private_callee = any(
        (callee := symbols.get(name)) and callee.regions[0] and not is_public(callee)
        for name in _find_callees(function)
    )
    return _SPECIALIZED if (is_called and function.body.types) or has_private_callee else None


@register_exemption("remove-dead-values")
def exempt_dead_values(stage: Stage, verdict: Verdict) -> Exemption | None:
    """A private function need not compute what none of its callers uses."""
    if is_public(stage.function) or not _runs_on_module(stage, ["remove-dead-values"]):
        return None
    return _SPECIALIZED


def _set_attributes(function: Op, **attributes: str | None) -> Op:
    return replace(function, sig=function.sig.replace_attributes(**attributes))


@register_exemption("symbol-privatize")
def exempt_privatized_function(stage: Stage, verdict: Verdict) -> Exemption | None:
    """On its own, the pass may change nothing but the function's visibility."""
    if verdict.code is not Reason.MISSING_SYMBOL:
        return None
    reason = "symbol-privatize hides the function, so that later passes may change or remove it"
    privatized = collect_functions(stage.target).get(stage.function_name)
    if len(stage.passes) > 1 or stage.script:
        return Exemption(reason)
    if privatized is None:
        return None
    public = _set_attributes(privatized, sym_visibility=None)
    return Exemption(
        reason, edit_target=lambda module: _substitute_function(module, public), is_conclusive=True
    )


def _substitute_function(module: Op, function: Op) -> Op:
    """Return `module` with `function` in place of the function that shares its body."""
    return rewrite_ops(module, lambda op: [function] if op.regions is function.regions else None)


@register_exemption("duplicate-function-elimination")
def exempt_merged_function(stage: Stage, verdict: Verdict) -> Exemption | None:
    """The pass removes public functions too. One with an equal body has to remain."""
    if verdict.code is not Reason.MISSING_SYMBOL:
        return None
    source_symbols, target_symbols = (
        get_symbol_scope(module, stage.function_name) for module in (stage.source, stage.target)
    )
    body = compute_canonical_key(stage.function)[1:]
    has_duplicate = any(
        name in target_symbols
        and op is not stage.function
        and compute_canonical_key(op)[1:] == body
        for name, op in source_symbols.items()
    )
    return Exemption("the function was merged with a duplicate") if has_duplicate else None


@register_exemption(
    "test-symbol-rauw",
    "test-symbol-uses",
    "test-convert-to-spirv",
    "test-spirv-module-combiner",
    "wrap-emitc-func-in-class",
)
def exempt_renamed_symbol(stage: Stage, verdict: Verdict) -> Exemption | None:
    """These passes are meant to rename or erase a symbol, or to move it into another table."""
    if verdict.code is not Reason.MISSING_SYMBOL:
        return None
    return Exemption("the pass is meant to rename, move or remove the function")


@register_exemption("transform.func.cast_and_call")
def exempt_inserted_call(stage: Stage, verdict: Verdict) -> Exemption:
    return Exemption("the script asserts that the function which it calls is equivalent")
