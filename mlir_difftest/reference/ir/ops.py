"""Ops, blocks and regions. They are immutable once built, so programs can share them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

from ..errors import Unsupported
from ..reasons import Reason
from .attributes import DECODED, ENTRIES, Entries, format_entries, format_function_type
from .op_info import infer_op_info
from .scanning import Memo
from .types import Type

# A value is its SSA name: `%3`, or `%3#1` for one of several results.
type Name = str
# An op's name, operand and result types, properties, discardable attributes and successors.
type Key = tuple[str, tuple[Type, ...], tuple[Type, ...], str, str, str]


class Attributes(dict[str, Any]):
    """An op's attributes, shared by its signatures for all types. Each is decoded on first use,
    and an absent one reads as None."""

    __slots__ = ("handler", "info", "pure", "texts")

    def __init__(self, key: tuple[str, str, str]) -> None:
        self.texts = dict(ENTRIES[key[1]] + ENTRIES[key[2]] if key[2] else ENTRIES[key[1]])
        self.info = infer_op_info(key[0], self.texts)
        # Cached for the interpreter's inner loop: the op's handler, and whether it is pure.
        self.handler: Callable[..., Any] | None = None
        self.pure = False

    def __missing__(self, name: str) -> Any:
        value = self[name] = DECODED[self.texts[name]] if name in self.texts else None
        return value


_ATTRIBUTES: Memo[tuple[str, str, str], Attributes] = Memo(Attributes)


class Signature:
    """Everything about an op except its values and regions. Equal signatures are usually one object."""

    __slots__ = (
        "attrs",
        "discardable",
        "handler",
        "info",
        "ins",
        "key",
        "lanes",
        "name",
        "out",
        "outs",
        "prefix",
        "properties",
        "scalable",
        "successors",
        "suffix",
        "texts",
    )  # fmt: skip

    def __init__(self, key: Key) -> None:
        self.key = key
        self.name, self.ins, outs, self.properties, self.discardable, self.successors = key
        self.attrs = attrs = _ATTRIBUTES[key[0], key[3], key[4]]
        self.outs, self.texts, self.info = outs, attrs.texts, attrs.info
        # Cached for the interpreter's and printer's inner loops: the op's handler, once it is known
        # to support these types, and the text before and after the op's regions.
        self.handler = attrs.handler
        self.prefix = self.suffix = ""
        self.scalable, self.lanes = attrs.info.reads_vscale, 0
        if outs:
            self.out = outs[0]
        for out in outs:
            self.lanes += out.lanes
            if out.scalable:
                self.scalable = True
            elif out.kind == "opaque" or out.unranked:
                self.handler = None

    def __reduce__(self) -> tuple[Any, ...]:
        return make_signature, self.key

    def replace_types(self, ins: Iterable[Type], outs: Iterable[Type]) -> Signature:
        """A copy with the operand types `ins` and the result types `outs`."""
        return SIGNATURES[
            self.name, tuple(ins), tuple(outs), self.properties, self.discardable, self.successors
        ]

    def replace_attributes(self, **changes: str | None) -> Signature:
        """A copy with each attribute in `changes` set to that text, or removed if it is None."""
        properties, discardable = dict(ENTRIES[self.properties]), dict(ENTRIES[self.discardable])
        for name, text in changes.items():
            entries = discardable if name in discardable else properties
            if text is None:
                entries.pop(name, None)
            else:
                entries[name] = text
        texts = format_entries(properties), format_entries(discardable)
        return SIGNATURES[self.name, self.ins, self.outs, *texts, self.successors]


SIGNATURES: Memo[Key, Signature] = Memo(Signature)


UNREALIZED_CAST = "builtin.unrealized_conversion_cast"


def make_signature(
    name: str,
    ins: tuple[Type, ...] = (),
    outs: tuple[Type, ...] = (),
    properties: str = "",
    discardable: str = "",
    successors: str = "",
) -> Signature:
    """The interned signature. `properties` and `discardable` are dictionary text without braces."""
    return SIGNATURES[name, ins, outs, properties, discardable, successors]


@dataclass(slots=True, eq=False)
class Block:
    """A block, with the `names` and `types` of its arguments."""

    names: Sequence[Name]
    types: Sequence[Type]
    ops: list[Op]
    label: str = "^bb0"


type Region = Sequence[Block]


@dataclass(slots=True, eq=False)
class Op:
    """An operation. Ops compare by identity."""

    sig: Signature
    results: Sequence[Name] = ()
    operands: Sequence[Name] = ()
    regions: Sequence[Region] = ()

    @property
    def name(self) -> str:
        return self.sig.name

    @property
    def body(self) -> Block:
        return self.regions[0][0]

    def replace_ops(self, ops: Iterable[Op]) -> Op:
        """A copy with `ops` in its only block."""
        body = self.body
        block = Block(body.names, body.types, list(ops), body.label)
        return Op(self.sig, self.results, self.operands, [[block]])

    def groups(self) -> list[Sequence[Name]]:
        """The operands, split by `operandSegmentSizes`."""
        return split_segments(self.sig, self.operands)

    def walk(self) -> list[Op]:
        """This op and all nested ops, in pre-order."""
        result = [self]
        for region in self.regions:
            for block in region:
                for op in block.ops:
                    if op.regions:
                        result += op.walk()
                    else:
                        result.append(op)
        return result


def split_segments(sig: Signature, items: Sequence[Any]) -> list[Sequence[Any]]:
    """`items`, one per operand of `sig`, split by `operandSegmentSizes`."""
    groups, start = [], 0
    for size in sig.attrs["operandSegmentSizes"]:
        groups.append(items[start : start + size])
        start += size
    return groups


def get_successors(op: Op) -> list[str]:
    """The labels of the blocks that `op` may branch to."""
    return op.sig.successors[1:-1].split(", ") if op.sig.successors else []


def get_edges(op: Op, operands: Sequence[Any]) -> list[tuple[str, Sequence[Any]]]:
    """Each successor label of the branch `op`, with the slice of `operands` passed to it."""
    if op.sig.info.count_successor_operands is None:
        raise Unsupported(f"op {op.name}", Reason.UNKNOWN_OP)
    counts = op.sig.info.count_successor_operands(op.sig)
    offsets = accumulate(counts, initial=len(operands) - sum(counts))
    passed = [operands[start:end] for start, end in pairwise(offsets)]
    return list(zip(get_successors(op), passed, strict=True))


def make_result_names(base: Name, count: int) -> list[Name]:
    """The names of `count` results that are defined as `base`."""
    return [base] if count == 1 else [f"{base}#{i}" for i in range(count)]


def make_function(name: str, block: Block, visibility: str = "") -> Op:
    """A `func.func` called `name`, whose type follows from the arguments and terminator of `block`."""
    type_ = format_function_type(block.types, block.ops[-1].sig.ins)
    properties = f'function_type = {type_}, sym_name = "{name}"'
    entries: Entries = (("function_type", type_), ("sym_name", f'"{name}"'))
    if visibility:
        entries += (("sym_visibility", visibility),)
        properties += f", sym_visibility = {visibility}"
    ENTRIES.remember(properties, entries)
    return Op(make_signature("func.func", properties=properties), regions=[[block]])


def make_module(ops: Iterable[Op], attributes: str = "") -> Op:
    block = Block((), (), list(ops))
    return Op(make_signature("builtin.module", discardable=attributes), regions=[[block]])


def collect_symbols(module: Op, prefix: str = "") -> dict[str, Op]:
    """The ops in `module` that have a symbol name. Those of a nested module are `outer::inner`."""
    result = {}
    for index, op in enumerate(module.regions[0][0].ops):
        name = op.sig.texts.get("sym_name", "")[1:-1] or None
        if op.sig.name == "builtin.module":
            result.update(collect_symbols(op, f"{prefix}{name or index}::"))
        elif name is not None:
            result[prefix + name] = op
    return result


def collect_functions(module: Op) -> dict[str, Op]:
    """The module's functions that have a body."""
    return {
        n: op
        for n, op in collect_symbols(module).items()
        if op.sig.info.is_function and op.regions[0]
    }


def list_reachable(symbols: Mapping[str, Op], function: Op) -> list[Op]:
    """`function` and the functions of `collect_symbols` that it may call."""
    functions = [function]
    for caller in functions if len(symbols) > 1 else ():
        names = {op.sig.attrs["callee"] for op in caller.walk() if op.sig.info.is_call}
        callees = [symbols[name] for name in sorted(filter(symbols.__contains__, names))]
        functions += [callee for callee in callees if callee not in functions]
    return functions


def is_public(function: Op) -> bool:
    """Whether `function` may have callers outside its module."""
    return function.sig.attrs["sym_visibility"] in (None, "public")


def is_terminator(op: Op) -> bool:
    """Whether `op` ends a block and returns control to its parent op."""
    return op.sig.info.is_terminator


def count_ops(function: Op) -> int:
    """The number of ops nested in `function`, excluding terminators."""
    count = 0
    for region in function.regions:
        for block in region:
            for op in block.ops:
                if op.regions:
                    count += count_ops(op)
            count += len(block.ops) - bool(block.ops and block.ops[-1].sig.info.is_terminator)
    return count
