"""Reduction passes that remove calls, and the arguments and results of callees."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...reference.ir.editing import (
    collect_uses,
    generate_fresh_names,
    rename_values,
    replace_function_body,
    replace_op,
    rewrite_ops,
    substitute_operands,
)
from ...reference.ir.ops import Name, Op, collect_functions, make_result_names
from .effects import drop_unused_ops
from .registry import Scope, register_pass
from .structure import inline_block


def _list_calls(module: Op) -> Iterator[tuple[Op, Op, Op]]:
    """Yield each caller, call and callee, if the callee is another function with one block."""
    defined = collect_functions(module)
    for caller in defined.values():
        for op in caller.walk():
            callee = defined.get(op.sig.attrs["callee"]) if op.sig.info.is_call else None
            if callee is not None and callee is not caller and len(callee.regions[0]) == 1:
                yield caller, op, callee


def _inline_call(module: Op, caller: Op, call: Op, callee: Op) -> Op:
    """Return `module` with `call` inlined, and without `callee` if it has no other call."""
    fresh, names = generate_fresh_names(caller), dict[Name, Name]()

    def map_name(name: Name) -> Name:
        base, separator, index = name.partition("#")
        return (names.get(base) or names.setdefault(base, next(fresh))) + separator + index

    inlined = inline_block(caller, call, rename_values(callee, map_name).body, call.operands)
    module = replace_op(module, caller, [inlined])
    reference = call.sig.texts["callee"]
    is_used = any(reference in op.sig.texts.values() for op in module.walk())
    return module if is_used else rewrite_ops(module, lambda op: _drop_symbol(op, callee))


def _drop_symbol(op: Op, symbol: Op) -> list[Op] | None:
    return [] if op.sig is symbol.sig else None


def inline_all_calls(module: Op, max_calls: int = 20) -> Op:
    """Return `module` with up to `max_calls` calls inlined, one after another."""
    for _ in range(max_calls):
        if (call := next(_list_calls(module), None)) is not None:
            module = _inline_call(module, *call)
    return module


@register_pass(Scope.MODULE)
def inline_calls(module: Op) -> Iterator[Op]:
    """Replace one call with the body of its callee."""
    return (_inline_call(module, *call) for call in _list_calls(module))


def _select[T](items: Sequence[T], indices: Sequence[int]) -> list[T]:
    return [items[index] for index in indices]


def _narrow_callee(module: Op, callee: Op, results: Sequence[int]) -> Op:
    """Return `module` with `callee` reduced to `results` and to the arguments that it uses."""
    *ops, old_return = callee.body.ops
    sig = old_return.sig.replace_types(_select(old_return.sig.ins, results), ())
    new_return = Op(sig, (), _select(old_return.operands, results))
    narrowed = drop_unused_ops(callee.replace_ops([*ops, new_return]))
    body, used = narrowed.body, set(collect_uses(narrowed))
    arguments = [index for index, name in enumerate(body.names) if name in used]
    body = replace(body, names=_select(body.names, arguments), types=_select(body.types, arguments))
    module = replace_op(module, callee, [replace_function_body(callee, body)])
    for function in collect_functions(module).values():
        edited, renamed = function, dict[Name, Name]()
        for call in function.walk():
            if call.sig.info.is_call and call.sig.attrs["callee"] == callee.sig.attrs["sym_name"]:
                names = make_result_names("".join(call.results[:1]).partition("#")[0], len(results))
                renamed.update(zip(_select(call.results, results), names, strict=True))
                operands = _select(call.operands, arguments)
                new_call = Op(call.sig.replace_types(body.types, sig.ins), names, operands)
                edited = replace_op(edited, call, [new_call])
        if edited is not function:
            module = replace_op(
                module, function, [drop_unused_ops(substitute_operands(edited, renamed))]
            )
    return module


@register_pass(Scope.MODULE)
def drop_callee_values(module: Op) -> Iterator[Op]:
    """Remove a callee's unused arguments, and all or one of the results that no caller uses."""
    used_results: dict[Op, set[int]] = {}
    for caller, call, callee in _list_calls(module):
        used = set(collect_uses(caller))
        indices = (index for index, name in enumerate(call.results) if name in used)
        used_results.setdefault(callee, set()).update(indices)
    for callee, required in used_results.items():
        all_results = range(len(callee.body.ops[-1].operands))
        options = [sorted(required), list(all_results)]
        options += [[i for i in all_results if i != k] for k in all_results if k not in required]
        yield from (_narrow_callee(module, callee, results) for results in options)
