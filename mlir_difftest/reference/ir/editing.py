"""Copy-on-write edits of programs, for rewrites, mutation and reduction."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, count

from .attributes import NON_SEMANTIC_ATTRIBUTE, format_function_type
from .op_info import Effects
from .ops import Block, Name, Op, Signature, make_function, make_signature
from .types import Type

_FRESH = re.compile(r"%n(\d+)")


def map_blocks(op: Op, transform: Callable[[Block], Block]) -> Op:
    """`op` with `transform` applied to each block of its own regions."""
    if not op.regions:
        return op
    return Op(op.sig, op.results, op.operands, [[transform(b) for b in r] for r in op.regions])


def convert_signature_types(convert: Callable[[Type], Type], sig: Signature) -> Signature:
    """`sig` with `convert` applied to its operand and result types, or to a builtin function type."""
    if not sig.texts.get("function_type", "").startswith("("):
        return sig.replace_types(map(convert, sig.ins), map(convert, sig.outs))
    inputs, results = (tuple(map(convert, side)) for side in sig.attrs["function_type"])
    return sig.replace_attributes(function_type=format_function_type(inputs, results))


def map_types(
    op: Op,
    convert_type: Callable[[Type], Type],
    convert_signature: Callable[[Signature], Signature],
) -> Op:
    """`op` with its signature, and all nested signatures and block argument types, converted."""

    def visit_block(block: Block) -> Block:
        ops = [map_types(inner, convert_type, convert_signature) for inner in block.ops]
        return Block(block.names, [convert_type(t) for t in block.types], ops, block.label)

    return Op(
        convert_signature(op.sig), op.results, op.operands, map_blocks(op, visit_block).regions
    )


def rewrite_ops(root: Op, transform: Callable[[Op], Sequence[Op] | None]) -> Op:
    """Replace each op nested in `root` with the ops that `transform` returns. Where it returns None,
    the op stays and its regions are rewritten."""

    def visit_block(block: Block) -> Block:
        ops: list[Op] = []
        for op in block.ops:
            if (replacement := transform(op)) is None:
                ops.append(rewrite_ops(op, transform) if op.regions else op)
            else:
                ops.extend(replacement)
        return Block(block.names, block.types, ops, block.label)

    return map_blocks(root, visit_block)


def replace_op(root: Op, old: Op, new: Sequence[Op]) -> Op:
    """`root` with the nested op `old` replaced by the ops `new`."""
    return rewrite_ops(root, lambda op: new if op is old else None)


def substitute_operands(op: Op, names: Mapping[Name, Name]) -> Op:
    """`op` with the operands in `names` replaced, in nested ops too."""
    if op.regions:
        op = map_blocks(
            op,
            lambda b: Block(
                b.names, b.types, [substitute_operands(o, names) for o in b.ops], b.label
            ),
        )
    return Op(op.sig, op.results, [names.get(n, n) for n in op.operands], op.regions)


def rename_values(op: Op, new_name: Callable[[Name], Name]) -> Op:
    """`op` with `new_name` applied to every value that it uses or defines."""

    def visit_block(block: Block) -> Block:
        names = [new_name(n) for n in block.names]
        return Block(
            names, block.types, [rename_values(o, new_name) for o in block.ops], block.label
        )

    results, operands = [new_name(n) for n in op.results], [new_name(n) for n in op.operands]
    return Op(op.sig, results, operands, map_blocks(op, visit_block).regions)


def collect_uses(op: Op) -> Iterable[Name]:
    """The operands of `op` and of all ops nested in it."""
    return [n for inner in op.walk() for n in inner.operands] if op.regions else op.operands


def collect_definitions(root: Op) -> dict[Name, Op]:
    """The defining op of each result in `root`."""
    return {name: op for op in root.walk() for name in op.results}


def collect_value_types(root: Op) -> dict[Name, Type]:
    """The type of each result and block argument in `root`."""
    types: dict[Name, Type] = {}
    for op in root.walk():
        types.update(zip(op.results, op.sig.outs, strict=True))
        for region in op.regions:
            for block in region:
                types.update(zip(block.names, block.types, strict=True))
    return types


def generate_fresh_names(root: Op) -> Iterator[Name]:
    """An endless sequence of value names that `root` does not define."""
    ops = root.walk()
    names = [name for op in ops for name in op.results]
    names += [name for op in ops for region in op.regions for b in region for name in b.names]
    used_numbers = [
        int(match[1]) for name in names if "n" in name and (match := _FRESH.match(name))
    ]
    return map("%n{}".format, count(max(used_numbers, default=-1) + 1))


def has_write_effects(op: Op) -> bool:
    """Whether `op` or an op nested in it must execute even if its results are unused.

    An op with a memref operand is assumed to write to it, even if it is pure on tensors.
    """
    return any(
        nested.sig.info.effects is Effects.WRITE
        or any(type_.text.startswith("memref<") for type_ in nested.sig.ins)
        for nested in op.walk()
    )


def drop_dead_ops(root: Op, must_keep: Callable[[Op], bool] = has_write_effects) -> Op:
    """Remove the ops nested in `root` that have results, all of which are unused, except those for
    which `must_keep` holds."""
    has_branches = any([op.sig.successors for op in root.walk()])  # noqa: C419 (faster)
    live = set(collect_uses(root) if has_branches else ())
    return map_blocks(root, partial(_keep_live_ops, live, must_keep))


def _keep_live_ops(live: set[Name], must_keep: Callable[[Op], bool], block: Block) -> Block:
    kept: list[Op] = []
    for op in reversed(block.ops):
        if not op.results or not live.isdisjoint(op.results) or must_keep(op):
            if op.regions:
                op = map_blocks(op, partial(_keep_live_ops, live, must_keep))
            kept.append(op)
            live.update(op.operands)
    return Block(block.names, block.types, kept[::-1], block.label)


def replace_function_body(function: Op, block: Block) -> Op:
    """`function` with `block` as its body, and the matching function type."""
    sig = function.sig
    result = make_function(sig.attrs["sym_name"], block, sig.texts.get("sym_visibility", ""))
    has_builtin_type = sig.texts["function_type"].startswith("(")
    is_foreign = sig.name != result.name and has_builtin_type
    return convert_functions(result, sig.name) if is_foreign else result


def convert_functions(root: Op, function_name: str) -> Op:
    """`root` with its functions, their returns and calls in the dialect of the op `function_name`."""
    dialect = function_name.rpartition(".")[0]
    dialects = {
        "func",
        *(op.name.rpartition(".")[0] for op in root.walk() if op.sig.info.is_function),
    }
    names = {f"{old}.{op}": f"{dialect}.{op}" for old in dialects for op in ("return", "call")}

    def convert_op(op: Op) -> Op:
        name = function_name if op.sig.info.is_function else names.get(op.name, op.name)
        renamed = replace(op, sig=make_signature(name, *op.sig.key[1:]))
        return map_blocks(renamed, lambda block: replace(block, ops=[*map(convert_op, block.ops)]))

    return convert_op(root)


def compute_canonical_key(root: Op) -> list[object]:
    """A key that is equal for ops that differ only in value names and in attributes without semantics."""
    numbers = {name: number for number, name in enumerate(collect_value_types(root))}
    return [
        (
            (op.name, op.sig.ins, op.sig.outs, op.sig.successors),
            {
                k: v
                for k, v in op.sig.texts.items()
                if k != "arg_attrs" and not NON_SEMANTIC_ATTRIBUTE.match(k)
            },
            [numbers.get(name, name) for name in op.operands],
            _summarize_regions(op),
        )
        for op in root.walk()
    ]


def is_identical(first: Op, second: Op) -> bool:
    """Whether the ops differ only in value names. Stricter and faster than comparing `compute_canonical_key`."""
    first_ops, second_ops = first.walk(), second.walk()
    if [op.sig for op in first_ops] != [op.sig for op in second_ops]:
        return False
    names: dict[Name, Name] = {}
    for a, b in zip(first_ops, second_ops, strict=True):
        names.update(zip(a.results, b.results, strict=True))
        if a.regions or b.regions:
            if _summarize_regions(a) != _summarize_regions(b):
                return False
            for left, right in zip(chain(*a.regions), chain(*b.regions), strict=True):
                names.update(zip(left.names, right.names, strict=True))
        if [*map(names.get, a.operands)] != list(b.operands):
            return False
    return len(set(names.values())) == len(names)


def _summarize_regions(op: Op) -> list[list[object]]:
    return [[(b.label, list(b.types), len(b.ops)) for b in region] for region in op.regions]
