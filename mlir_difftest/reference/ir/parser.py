"""Reads the generic form as `mlir-opt` prints it: one op a line, with no aliases."""

import re

from ..errors import ParseError
from .attributes import FUNCTION_TYPES, TYPES
from .ops import (
    SIGNATURES,
    Block,
    Name,
    Op,
    Signature,
    make_module,
    make_result_names,
    make_signature,
)
from .scanning import Memo, find_closing_bracket, split_commas
from .types import Type

MAX_NESTING = 100

# Either an op's results, name, operands and remaining text, or any other line.
_LINE = re.compile(r'^ *(?:(?:(%\S+) = )?"([^"\n]+)"\(([^)\n]*)\)(.*)|(\S.*))', re.MULTILINE)
_ARGUMENT = re.compile(r"(%[^:]+): ([^%]+)(?:, (?=%)|\)$)")


def _parse_signature(key: tuple[str, str]) -> Signature:
    name, tail = key
    successors = properties = discardable = ""
    if tail[0] == "[":
        end = find_closing_bracket(tail, 0)
        successors, tail = tail[:end], tail[end:]
    if tail.startswith(" <{"):
        end = tail.find("}>") + 2 if tail.count("{") == 1 else find_closing_bracket(tail, 1)
        properties, tail = tail[3 : end - 2], tail[end:]
    if tail.startswith(" {"):
        end = find_closing_bracket(tail, 1)
        discardable, tail = tail[2 : end - 1], tail[end:]
    if not tail.startswith(" : ("):
        raise ParseError(f"unknown syntax after {name}: {tail[:60]}")
    ins, outs = FUNCTION_TYPES[tail[3:]]
    return SIGNATURES[name, ins, outs, properties, discardable, successors]


# By an op's name and the text after its operands. The printer adds the entries that it writes.
BY_TEXT: Memo[tuple[str, str], Signature] = Memo(_parse_signature)
_NO_SIGNATURE = make_signature("")


def _parse_block_header(line: str) -> tuple[tuple[Name, ...], tuple[Type, ...], str]:
    """A block's arguments, their types, and its label."""
    label, _, arguments = line.partition("  //")[0].rstrip(":").partition("(")
    if "!" in arguments or '"' in arguments or "#" in arguments:
        pairs = [item.split(": ", 1) for item in split_commas(arguments[:-1])]
    else:
        pairs = _ARGUMENT.findall(arguments)
    names, types = zip(*pairs, strict=True) if pairs else ((), ())
    return names, tuple(map(TYPES.__getitem__, types)), label


_HEADERS = Memo(_parse_block_header, limit=5000)


def parse_ops(text: str) -> list[Op]:
    """The top-level ops of `text`."""
    top_level_ops: list[Op] = []
    ops = top_level_ops
    # For each op whose regions are open: the op, its name and text so far, its regions and siblings.
    open_ops: list[tuple[Op, str, str, list[list[Block]], list[Op]]] = []
    signatures = BY_TEXT
    for result, name, operands, tail, other in _LINE.findall(text):
        if name:
            if ":" in result:
                base, _, count = result.partition(":")
                results = make_result_names(base, int(count))
            else:
                results = [result] if result else []
            names = operands.split(", ") if operands else []
            if tail[-1] != "{":
                ops.append(Op(signatures[name, tail], results, names))
                continue
            if len(open_ops) >= MAX_NESTING:
                raise ParseError(f"regions are nested more than {MAX_NESTING} deep")
            regions: list[list[Block]] = [[]]
            ops.append(op := Op(_NO_SIGNATURE, results, names, regions))
            open_ops.append((op, name, tail[:-3], regions, ops))
            ops = []
            continue
        if not open_ops or other[0] not in "^}":
            raise ParseError(f"not generic form: {other[:60]}")
        op, name, head, regions, siblings = open_ops[-1]
        if ops and not regions[-1]:  # an entry block needs no label
            regions[-1].append(Block((), (), ops))
        ops = []
        if other[0] == "^":
            arguments, types, label = _HEADERS[other]
            regions[-1].append(Block(arguments, types, ops, label))
        elif other == "}, {":
            regions.append([])
        else:
            op.sig, ops = signatures[name, head + other[2:]], siblings
            open_ops.pop()
    if open_ops:
        raise ParseError("the text ends inside a region")
    return top_level_ops


def parse_module(text: str) -> Op:
    """The module in `text`, or a new one around its top-level ops. Raises `ParseError`."""
    try:
        ops = parse_ops(text)
    except LookupError, ValueError, RecursionError:
        raise ParseError("the text is not well-formed generic form") from None
    return ops[0] if len(ops) == 1 and ops[0].name == "builtin.module" else make_module(ops)
