"""Verdicts for functions with unknown ops, attributes or constants. None is a new failure."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from ..interpreter.core import get_known_attributes
from ..ir.attributes import ENTRIES, format_function_type
from ..ir.editing import compute_canonical_key, map_blocks
from ..ir.ops import Block, Op, make_signature
from ..ir.resources import find_elided_keys, is_named_elided
from ..reasons import Reason
from .checker import check_refinement
from .function_pair import get_symbol_scope
from .verdict import Verdict, VerdictKind, make_inconclusive


def reevaluate_as_opaque(verdict: Verdict, source: Op, target: Op, name: str) -> Verdict:
    """Replace an inconclusive `verdict` on the function `name` with `ok`, if `target` refines
    `source` whatever the unknown ops do.

    A pass may know that an op is pure or what it computes, so a difference proves nothing.
    """
    if verdict.kind != VerdictKind.INCONCLUSIVE or not name:
        return verdict
    # Two anonymous elided constants may differ although their text is equal.
    if not all(map(is_named_elided, find_reachable_elided_keys(source, name))):
        return verdict
    if _is_unchanged(source, target, name):
        return Verdict(VerdictKind.OK, "the passes did not change it")
    if verdict.code in (Reason.UNKNOWN_OP, Reason.UNKNOWN_ATTRIBUTE):
        modules = _replace_unknown_ops(source), _replace_unknown_ops(target)
        if check_refinement(*modules, name, use_extended_inputs=True).kind == VerdictKind.OK:
            return Verdict(VerdictKind.OK, "with unknown ops taken as external calls")
    return verdict


def discount_elided_constants(verdict: Verdict, source: Op, target: Op, name: str) -> Verdict:
    """Make a miscompile of the function `name` inconclusive unless `source` and `target` use the
    same elided constants.

    Where a constant is folded or replaced, the result depends on its real contents, and the
    interpreter's pseudo-random ones show nothing.
    """
    if verdict.kind != VerdictKind.MISCOMPILE or verdict.code is Reason.MISSING_SYMBOL:
        return verdict
    if find_reachable_elided_keys(source, name) == find_reachable_elided_keys(target, name):
        return verdict
    return make_inconclusive(
        "only one side has a constant whose contents are elided", Reason.ELIDED_CONSTANT
    )


def find_reachable_elided_keys(module: Op, name: str) -> set[str]:
    """Return the keys of the elided constants that the function `name` of `module` may use."""
    symbols = get_symbol_scope(module, name)
    return {
        key
        for each in list_reachable_symbols(symbols, name)
        for key in find_elided_keys(symbols[each])
    }


def list_reachable_symbols(symbols: Mapping[str, Op], name: str) -> list[str]:
    """Return the function `name`, if it is in `symbols`, and every symbol that it may refer to."""
    local_name = name.rpartition("::")[2]
    reachable = [local_name] if local_name in symbols else []
    for symbol in reachable:
        references = " ".join(
            text for op in symbols[symbol].walk() for text in op.sig.texts.values() if "@" in text
        )
        if references:
            named = [other for other in symbols if other.partition("::")[0] in references]
            reachable += [other for other in named if other not in reachable]
    return reachable


def _is_unchanged(source: Op, target: Op, name: str) -> bool:
    before, after = get_symbol_scope(source, name), get_symbol_scope(target, name)
    return all(
        symbol in after
        and compute_canonical_key(before[symbol]) == compute_canonical_key(after[symbol])
        for symbol in list_reachable_symbols(before, name)
    )


@lru_cache(maxsize=2)  # the functions of one module are checked consecutively
def _replace_unknown_ops(module: Op) -> Op:
    """Replace each unknown op with a call of a declaration; drop unknown discardable attributes."""
    declarations: dict[str, Op] = {}

    def convert_op(op: Op) -> Op:
        sig, known = op.sig, get_known_attributes(op.name)
        if op.name == "builtin.module":
            return _replace_unknown_ops(op)
        if known is not None:
            unknown = {name: None for name, _ in ENTRIES[sig.discardable] if name not in known}
            return map_blocks(replace(op, sig=sig.replace_attributes(**unknown)), convert_block)
        if op.regions or sig.successors or sig.info.is_terminator or "sym_name" in sig.texts:
            return map_blocks(op, convert_block)
        callee = "op" + repr((sig.name, sig.properties, sig.discardable)).encode().hex()
        properties = (
            f'function_type = {format_function_type(sig.ins, sig.outs)}, sym_name = "{callee}"'
        )
        declarations[callee] = Op(make_signature("func.func", properties=properties), regions=[[]])
        return replace(
            op, sig=make_signature("func.call", sig.ins, sig.outs, f"callee = @{callee}")
        )

    def convert_block(block: Block) -> Block:
        return replace(block, ops=[convert_op(op) for op in block.ops])

    ops = convert_block(module.body).ops if module.regions[0] else []
    return module.replace_ops([*ops, *declarations.values()]) if ops else module
