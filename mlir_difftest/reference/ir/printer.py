"""Writes the generic form, as the parser reads it."""

from collections.abc import Iterable

from .attributes import format_function_type
from .ops import Op, Signature
from .parser import BY_TEXT


def _cache_affixes(sig: Signature) -> None:
    prefix = f"{sig.successors} <{{{sig.properties}}}>" if sig.properties else sig.successors
    suffix = f" : {format_function_type(sig.ins, sig.outs)}"
    if sig.discardable:
        suffix = f" {{{sig.discardable}}}{suffix}"
    sig.prefix, sig.suffix = prefix, suffix
    BY_TEXT.remember((sig.name, prefix + suffix), sig)


def _write_ops(ops: Iterable[Op], lines: list[str], indent: str, step: str) -> None:
    for op in ops:
        sig, results = op.sig, op.results
        if not sig.suffix:
            _cache_affixes(sig)
        if len(results) == 1:
            head = f"{indent}{results[0]} = "
        else:
            head = f"{indent}{results[0][:-2]}:{len(results)} = " if results else indent
        if not op.regions:
            lines.append(f'{head}"{sig.name}"({", ".join(op.operands)}){sig.prefix}{sig.suffix}')
            continue
        opening = f'{head}"{sig.name}"({", ".join(op.operands)}){sig.prefix} ({{'
        for region in op.regions:
            lines.append(opening)
            opening = f"{indent}}}, {{"
            for block in region:
                if block.names:
                    pairs = [f"{n}: {t.text}" for n, t in zip(block.names, block.types)]  # noqa: B905
                    lines.append(f"{indent}{block.label}({', '.join(pairs)}):")
                elif len(region) > 1 or not block.ops:
                    lines.append(f"{indent}{block.label}:")
                _write_ops(block.ops, lines, indent + step, step)
        lines.append(f"{indent}}}){sig.suffix}")


def print_ops(ops: Iterable[Op], indent: str = "") -> str:
    """The generic form of `ops`, with `indent` added per nesting level."""
    lines: list[str] = []
    _write_ops(ops, lines, "", indent)
    lines.append("")
    return "\n".join(lines)


def print_op(op: Op) -> str:
    return print_ops([op], "  ")
