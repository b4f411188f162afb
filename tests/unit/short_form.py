"""A one-line notation for ops, in which operand types are inferred. It expands to the generic form."""

import re

from .generic_ir import format_op

# `%result = dialect.op %a %b {attributes} : result type`, where only the op name is required.
_SHORT_OP = re.compile(r"((?:(%\w+) = )?[\w.]+((?: %\w+)*))(?: \{(.*)\})?(?: : (.*))?")


def expand_function(arguments, *lines, name="f", visibility="public"):
    """Return a `func.func` with `arguments`, a mapping of names to types, and the ops in `lines`.

    A line is in the form of `_SHORT_OP`, or else is a pair of generic text and its result types.
    """
    types, operand_types = dict(arguments), ""
    block_arguments = ", ".join(f"{argument}: {type_}" for argument, type_ in arguments.items())
    body = [f"^bb0({block_arguments}):"] if arguments else []
    for line in lines:
        if not isinstance(line, str):
            body.append(line[0])
            types |= line[1]
            continue
        head, result, operands, attributes, result_type = _SHORT_OP.fullmatch(line).groups()
        operand_types = ", ".join(types[operand] for operand in operands.split())
        types[result] = result_type
        body.append(format_op(head, f"({operand_types}) -> {result_type or '()'}", attributes))
    properties = (
        f"function_type = ({', '.join(arguments.values())}) -> ({operand_types}), "
        f'sym_name = "{name}", sym_visibility = "{visibility}"'
    )
    return format_op("func.func", "() -> ()", properties, [body])
