"""Builds generic-form text, so that tests need no compiler to parse the custom form."""

from mlir_difftest.reference.ir.parser import parse_module, parse_ops


def format_op(head, type_, properties="", regions=(), successors=""):
    """`head` is as in `%r = arith.addi %a %b`, and each of `regions` is a list of lines."""
    results, _, call = head.rpartition(" = ")
    name, *operands = call.split()
    text = f'{results} = "{name}"' if results else f'"{name}"'
    text += f"({', '.join(operands)}){successors}"
    if properties:
        text += f" <{{{properties}}}>"
    if regions:
        text += " ({\n" + "\n}, {\n".join("\n".join(lines) for lines in regions) + "\n})"
    return f"{text} : {type_}"


def format_binary(head, type_="i32", properties=""):
    return format_op(head, f"({type_}, {type_}) -> {type_}", properties)


def format_constant(result, value, type_="i32"):
    return format_op(f"{result} = arith.constant", f"() -> {type_}", f"value = {value} : {type_}")


def format_terminator(name, values=""):
    """`values` is as in `%a: i32, %b: f32`."""
    names, types = split_values(values)
    return format_op(f"{name} {names}", f"({types}) -> ()")


def split_values(values):
    pairs = [item.split(": ") for item in values.split(", ") if item]
    return " ".join(name for name, _ in pairs), ", ".join(type_ for _, type_ in pairs)


def format_function(arguments, lines, results="", name="f"):
    """`arguments` and `results` are as in `%a: i32, %b: f32`."""
    function_type = f"({split_values(arguments)[1]}) -> ({split_values(results)[1]})"
    body = [f"^bb0({arguments}):"] * bool(arguments)
    body += [*lines, format_terminator("func.return", results)]
    properties = f'function_type = {function_type}, sym_name = "{name}"'
    return format_op("func.func", "() -> ()", properties, [body])


def parse_lines(*lines):
    return parse_module("\n".join(lines))


def parse_op(text):
    (op,) = parse_ops(text)
    return op


def list_op_names(root):
    """The names of the ops nested in `root`, without functions and their returns."""
    return [op.name for op in root.walk()[1:] if op.name not in ("func.func", "func.return")]
