"""Dialect-independent reduction passes that remove ops."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ...reference.ir.editing import (
    collect_uses,
    collect_value_types,
    replace_function_body,
    replace_op,
    rewrite_ops,
    substitute_operands,
)
from ...reference.ir.memref_types import is_memref
from ...reference.ir.ops import Block, Name, Op, collect_functions, make_signature
from ...reference.ir.program import Program
from ...reference.ir.types import Type
from .effects import contains_write, drop_unused_ops
from .in_place import find_removable_ops, rebuild_arguments
from .registry import MAX_CANDIDATES, Scope, register_pass

_MAX_SLICE_DEPTH = 4
_MAX_RESULT_CANDIDATES = 50


def generate_bisection_ranges(count: int) -> Iterator[range]:
    """Index ranges within `count`: the full range, its halves, and so on down to single indices."""
    size = count
    while size:
        yield from (range(start, min(start + size, count)) for start in range(0, count, size))
        size = (size + 1) // 2 if size > 1 else 0


def drop_symbols(program: Program) -> Iterator[Op]:
    """The module without some of its top-level ops, starting with the unreferenced functions."""
    ops = program.module.body.ops
    if len(ops) == 1:
        if ops[0].name == "builtin.module":
            yield ops[0]
        return
    for name, function in collect_functions(program.module).items():
        if name == program.function or not program.function:
            yield extract_function(program.module, function)
    for indices in islice(generate_bisection_ranges(len(ops)), 1, MAX_CANDIDATES):
        yield program.module.replace_ops(ops[: indices.start] + ops[indices.stop :])


def extract_function(module: Op, function: Op) -> Op:
    """`module` without the functions that `function` does not refer to, even transitively."""
    defined = {op.sig.attrs["sym_name"]: op for op in module.walk() if op.sig.info.is_function}
    kept = [function]
    for caller in kept:
        for op in caller.walk():
            for text in op.sig.texts.values():
                callee = defined.get(text[1:].strip('"')) if text.startswith("@") else None
                if callee is not None and callee not in kept:
                    kept.append(callee)
    return rewrite_ops(
        module, lambda op: None if not op.sig.info.is_function else [op] if op in kept else []
    )


def build_closed_function(
    function: Op, ops: Sequence[Op], results: Sequence[Name], types: dict[Name, Type]
) -> Op:
    """A function named as `function` that executes the live ops of `ops` and returns `results`.
    Values that are used but not defined become arguments, with the types in `types`."""
    return_op = Op(
        make_signature("func.return", tuple(types[name] for name in results)), (), results
    )
    live = drop_unused_ops(function.replace_ops([*ops, return_op]))
    closed = rebuild_arguments(live, types)
    return replace_function_body(closed, closed.body)


def rebuild_function(function: Op, types: dict[Name, Type] | None = None) -> Op:
    """An edited single-block `function` without dead ops, and with arguments for undefined values.
    `types` defaults to the types that the values' users declare."""
    *ops, return_op = function.body.ops
    types = types or {
        name: type_
        for op in function.walk()
        for name, type_ in zip(op.operands, op.sig.ins, strict=True)
    }
    return build_closed_function(function, ops, return_op.operands, types)


def _is_irreplaceable(op: Op) -> bool:
    """Whether an argument is no substitute for `op`: a constant, or an op with an opaque result."""
    is_nullary = not op.operands and not op.regions
    return bool(op.results) and (is_nullary or any(t.kind == "opaque" for t in op.sig.outs))


@register_pass(Scope.SINGLE_BLOCK, Scope.MULTI_BLOCK)
def slice_backward(function: Op) -> Iterator[Op]:
    """For each op, nested ones too: a function of that op alone, then with its nearest producers."""
    types = collect_value_types(function)
    ops = find_removable_ops(function)
    indices = {op: index for index, op in enumerate(ops)}
    producers = {name: op for op in ops for name in op.results}
    used = set(collect_uses(function))
    for root in ops:
        if _is_irreplaceable(root):
            continue
        results = [name for name in root.results if name in used] or root.results
        kept, frontier, nested = {root}, [root], set(root.walk())
        for _ in range(_MAX_SLICE_DEPTH):
            inputs = [producers[n] for op in frontier for n in collect_uses(op) if n in producers]
            while required := [
                o for o in inputs if o not in kept | nested and _is_irreplaceable(o)
            ]:
                kept.update(required)
                inputs += [producers[n] for op in required for n in op.operands if n in producers]
            yield build_closed_function(
                function, sorted(kept, key=indices.__getitem__), results, types
            )
            frontier = [op for op in dict.fromkeys(inputs) if op not in kept | nested]
            if not frontier:
                break
            kept.update(frontier)
            nested.update(inner for op in frontier for inner in op.walk())


@register_pass(Scope.SINGLE_BLOCK)
def drop_results(function: Op) -> Iterator[Op]:
    """Return one value only, all but one, or an operand of the op that produces a result. A function
    that writes to a buffer may also return nothing."""
    types = collect_value_types(function)
    *ops, return_op = function.body.ops
    results = list(return_op.operands)
    options: list[Iterable[Name]] = [results, *([[]] if contains_write(function) else [])]
    if len(results) > 1:
        indices = range(min(len(results), _MAX_RESULT_CANDIDATES))
        options += [[results[index]] for index in indices]
        options += [results[:index] + results[index + 1 :] for index in indices]
    for op in ops:
        if not set(op.results).isdisjoint(results):
            others = [name for name in results if name not in op.results]
            operands = (n for n in op.operands if types[n].kind != "opaque" or is_memref(types[n]))
            options += [[*others, name] for name in operands]
    for option in options:
        yield build_closed_function(function, ops, list(dict.fromkeys(option)), types)


@register_pass(Scope.SINGLE_BLOCK)
def drop_op_ranges(function: Op) -> Iterator[Op]:
    """Remove consecutive ops. Their results become arguments."""
    types = collect_value_types(function)
    ops = find_removable_ops(function)
    for indices in islice(generate_bisection_ranges(len(ops)), MAX_CANDIDATES):
        replacements: dict[Op, Sequence[Op]] = {ops[index]: [] for index in indices}
        yield rebuild_function(rewrite_ops(function, replacements.get), types)


@register_pass(Scope.SINGLE_BLOCK)
def bypass_ops(function: Op) -> Iterator[Op]:
    """Replace an op's result with an operand, a block argument or an identical earlier constant."""
    types = collect_value_types(function)
    blocks = [block for op in function.walk() for region in op.regions for block in region]
    for block in blocks:
        for index, op in enumerate(block.ops[:MAX_CANDIDATES]):
            replacements = [*op.operands, *(block.names if block is not function.body else ())]
            replacements += [
                earlier.results[0]
                for earlier in block.ops[:index]
                if earlier.sig is op.sig and _is_irreplaceable(earlier) and not earlier.operands
            ][:1]
            for result in op.results:
                for other in dict.fromkeys(n for n in replacements if types[n] is types[result]):
                    yield rebuild_function(substitute_operands(function, {result: other}), types)


def inline_block(function: Op, op: Op, block: Block, arguments: Sequence[Name]) -> Op:
    """`function` with `op` replaced by the ops of `block`, executed once on `arguments`. If there
    are fewer `arguments` than the block has, the others are left undefined."""
    *ops, terminator = block.ops
    names = dict(zip(block.names, arguments, strict=False))
    yielded = [names.get(name, name) for name in terminator.operands]
    names.update(zip(op.results, yielded, strict=False))
    return substitute_operands(replace_op(function, op, ops), names)


@register_pass(Scope.SINGLE_BLOCK)
def inline_regions(function: Op) -> Iterator[Op]:
    """Replace an op with the body of one of its regions, executed once."""
    types = collect_value_types(function)
    for op in function.walk()[1:]:
        for region in op.regions:
            if len(region) == 1 and region[0].ops and region[0].ops[-1].sig.ins == op.sig.outs:
                yield rebuild_function(inline_block(function, op, region[0], ()), types)
