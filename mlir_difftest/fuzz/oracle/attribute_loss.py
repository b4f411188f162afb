"""Detection of attributes that a round trip through the custom form loses or changes."""

import re

from ...reference.ir.attributes import ENTRIES
from ...reference.ir.op_info import CALL, FUNCTION
from ...reference.ir.ops import Op
from ...reference.refinement.verdict import Verdict, VerdictKind

# Parsers simplify affine expressions and merge their operands, `distinct` attributes are numbered
# per file, and a hexadecimal float may be printed in decimal next. The interpreter compares these.
_NORMALIZED_VALUE = re.compile(r'affine_(map|set)<|distinct\[|(?<![\w"])0x')
_NORMALIZED_NAMES = ("operandSegmentSizes",)
# A printer may omit an optional property that has its default value, and the parser then leaves
# it absent. The generic form does not tell which value is the default, so a value counts as one
# if it is an enum or struct, or consists of zeros, ones, booleans and empty containers.
_POSSIBLE_DEFAULT = re.compile(
    r'#.*|(?:[01](?:\.0+e\+00)?|true|false|""|"public"|dense|array|[<>\[\]{},: ]'
    r"|(?:tensor|vector)<[^>]*>|(?:[su]?i|b?f)\d+|index)++"
)
_MAX_VALUE_LENGTH = 80


def find_attribute_loss(printed: Op, parsed: Op) -> Verdict | None:
    """Return a failure for the first attribute of `printed` that `parsed` lacks or has changed.

    `parsed` is `printed` after a round trip. Attributes that only `parsed` has are defaults that
    the parser filled in. If the ops themselves differ, they cannot be paired and nothing is found.
    """
    printed_ops, parsed_ops = printed.walk(), parsed.walk()
    if [op.name for op in printed_ops] != [op.name for op in parsed_ops]:
        return None
    for before, after in zip(printed_ops, parsed_ops, strict=True):
        # A printer may turn a constant operand into an entry of a static list.
        is_comparable = before.sig is not after.sig and len(before.operands) == len(after.operands)
        if is_comparable and (name := _find_lost_name(before, after)):
            old_value = before.sig.texts[name][:_MAX_VALUE_LENGTH] or "unit"
            new_value = after.sig.texts.get(name, "absent")[:_MAX_VALUE_LENGTH] or "unit"
            is_discardable = name in dict(ENTRIES[before.sig.discardable])
            subject = "a discardable attribute" if is_discardable else f"attribute {name}"
            return Verdict(
                VerdictKind.INVALID_OUTPUT,
                f"attribute {name} of {before.name} changes from {old_value} to {new_value}",
                f"{before.name} loses {subject}",
            )
    return None


def _find_lost_name(before: Op, after: Op) -> str:
    properties = dict(ENTRIES[before.sig.properties])
    # The syntax of another dialect's function or call may derive properties from its types.
    is_inferred = before.sig.info is FUNCTION or before.sig.info is CALL
    for name, text in before.sig.texts.items():
        new_text = after.sig.texts.get(name)
        if new_text == text or name in _NORMALIZED_NAMES or (is_inferred and name in properties):
            continue
        if new_text is not None:
            if not _NORMALIZED_VALUE.search(text):
                return name
        elif name not in properties or not (
            _POSSIBLE_DEFAULT.fullmatch(text) or _NORMALIZED_VALUE.search(text)
        ):
            return name
    return ""
