"""Writing transform scripts."""

from collections.abc import Iterable

from .choices import Choices
from .registry import register_op_probe

HANDLE = "!transform.any_op"
SCRIPT_TEMPLATE = """\
transform.named_sequence @__transform_main(%root: !transform.any_op {{transform.readonly}}) {{
{}  transform.yield
}}
"""


# Pattern sets that newer releases renamed or split. The replacements take the same options.
_PATTERN_REPLACEMENTS = {
    "vector.interleave_to_shuffle": ("vector.interleave_and_deinterleave_to_shuffle",),
    "vector.lower_multi_reduction": (
        "vector.reorder_multi_reduction_dims",
        "vector.multi_reduction_flattening",
        "vector.multi_reduction_unrolling",
    ),
}
_PATTERN_PREFIX = "transform.apply_patterns."


def register_patterns(patterns: Iterable[str]) -> None:
    """Probe compilers for each of `patterns`, a pattern set's name followed by its options."""
    for pattern in patterns:
        name = pattern.partition(" ")[0]
        for each in (name, *_PATTERN_REPLACEMENTS.get(name, ())):
            register_op_probe(_PATTERN_PREFIX + each)


def resolve_pattern(pattern: str, features: frozenset[str]) -> list[str]:
    """Return the pattern sets that implement `pattern` on a compiler with `features`, if any."""
    name, separator, options = pattern.partition(" ")
    for names in ((name,), _PATTERN_REPLACEMENTS.get(name, (name,))):
        if all(_PATTERN_PREFIX + each in features for each in names):
            return [each + separator + options for each in names]
    return []


def format_handle_types(count: int) -> str:
    """Return a parenthesized list of `count` untyped handle types."""
    return f"({', '.join([HANDLE] * count)})"


def format_match(result: str, *names: str) -> str:
    """Return a step that binds `result` to all ops with one of the `names`."""
    quoted_names = ", ".join(f'"{name}"' for name in names)
    return f"  {result} = transform.structured.match ops{{[{quoted_names}]}} in %root : ({HANDLE}) -> {HANDLE}\n"


def format_get_producer(result: str, user: str, operand_index: int) -> str:
    """Return a step that binds `result` to the op that defines operand `operand_index` of `user`."""
    return f"  {result} = transform.get_producer_of_operand {user}[{operand_index}] : ({HANDLE}) -> {HANDLE}\n"


def pick_options(choices: Choices, *options: str) -> str:
    """Return a random subset of `options`, each with a leading comma.

    In generic form, a release ignores the options that it lacks.
    """
    return "".join([f", {option}" for option in options if choices.draw_bool(0.2)])


def format_loop_step(name: str, handle: str, properties: str, result_count: int) -> str:
    """Return the step `name` on `handle`, cast to the `scf.for` handle type that it requires."""
    loop_type = '!transform.op<"scf.for">'
    cast = f"  %for = transform.cast {handle} : {HANDLE} to {loop_type}\n"
    return cast + format_generic_step(name, "%for", properties, result_count, handle_type=loop_type)


def format_apply_patterns(patterns: Iterable[str], handle: str = "%function") -> str:
    """Return steps that apply the pattern sets `patterns` to all functions, bound to `handle`."""
    inner = "".join(f"    {_PATTERN_PREFIX}{pattern}\n" for pattern in patterns)
    return (
        format_match(handle, "func.func")
        + f"  transform.apply_patterns to {handle} {{\n{inner}  }} : {HANDLE}\n"
    )


def format_generic_step(
    name: str,
    operands: str,
    properties: str,
    result_count: int,
    result: str = "%new",
    handle_type: str = HANDLE,
) -> str:
    """Return the transform op `name` in generic form, which is stable across releases.

    `operands` is a comma-separated list of handles of type `handle_type`. The op's
    `result_count` results are bound to `result`.
    """
    assignment = f"{result}:{result_count} = " if result_count else ""
    property_text = f" <{{{properties}}}>" if properties else ""
    operand_types = ", ".join([handle_type] * operands.count("%"))
    function_type = f"({operand_types}) -> {format_handle_types(result_count)}"
    return f'  {assignment}"transform.{name}"({operands}){property_text} : {function_type}\n'
