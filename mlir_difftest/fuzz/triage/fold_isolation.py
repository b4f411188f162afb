"""Candidate programs that separate a wrong fold from the patterns and users around it.

Every greedy pass folds as it goes, and no flag disables that. So the op that the pattern
rewrites is compiled in isolation, where nothing can fold with it, and its output replaces it in
the program. If folding alone makes that program fail, the pattern is not at fault.
"""

from collections.abc import Iterator

from ...reference.ir.editing import (
    collect_uses,
    collect_value_types,
    generate_fresh_names,
    rename_values,
    replace_op,
    substitute_operands,
)
from ...reference.ir.ops import Op, collect_functions, collect_symbols, make_module
from ...reference.ir.program import Program
from ...reference.refinement.verdict import VerdictKind
from ..reduce.in_place import make_standalone_name
from ..reduce.structure import build_closed_function
from .failing_case import FailingCase, check_output

_MAX_ROOTS = 2


def _make_module(case: FailingCase, function: Op) -> Op:
    """Return a module of `function` and the globals and declarations of `case` that it uses."""
    texts = {text for op in function.walk() for text in op.sig.texts.values()}
    used = [op for name, op in collect_symbols(case.program.module).items() if f"@{name}" in texts]
    return make_module([*(op for op in used if not any(op.regions)), function])


def _compile_in_isolation(case: FailingCase, function: Op, root: Op) -> Op | None:
    """Return `function` with `root` replaced by its compiled form, or None if that is not correct."""
    constants = [op for op in function.body.ops if op.sig.info.is_constant]
    isolated = build_closed_function(
        function, [*constants, root], root.results, collect_value_types(function)
    )
    module = replace_op(case.program.module, function, [isolated])
    evaluation = case.run(Program(module, isolated.sig.attrs["sym_name"]))
    if evaluation.verdict.kind != VerdictKind.OK or evaluation.output is None:
        return None
    output, fresh = (
        collect_functions(evaluation.output)[isolated.sig.attrs["sym_name"]],
        generate_fresh_names(function),
    )
    has_new_symbols = (
        not collect_symbols(evaluation.output).keys() <= collect_symbols(module).keys()
    )
    has_new_type = output.sig.texts["function_type"] != isolated.sig.texts["function_type"]
    if len(output.regions[0]) > 1 or has_new_symbols or has_new_type:
        return None
    outer = {make_standalone_name(name): name for name in collect_uses(root)}
    names = {
        new: outer[old] for old, new in zip(isolated.body.names, output.body.names, strict=True)
    }

    def map_name(name: str) -> str:
        base, separator, index = name.partition("#")
        if base not in names:
            names[base] = next(fresh)
        return names[base] + separator + index

    *ops, returned = (rename_values(op, map_name) for op in output.body.ops)
    results = dict(zip(root.results, returned.operands, strict=True))
    return substitute_operands(replace_op(function, root, ops), results)


def _get_single_function(case: FailingCase) -> Op | None:
    """Return the program's function if there is exactly one, with exactly one block."""
    defined = list(collect_functions(case.program.module).values())
    return defined[0] if len(defined) == 1 and len(defined[0].regions[0]) == 1 else None


def generate_without_last_op(case: FailingCase) -> Iterator[Program]:
    """Yield programs that return an operand of the last op.

    If a fold changes the type of a value, the verifier reports the op that uses the value.
    """
    if (function := _get_single_function(case)) is None or len(ops := function.body.ops[:-1]) < 2:
        return
    defined = {name for op in ops for name in op.results}
    for name in dict.fromkeys(name for name in ops[-1].operands if name in defined):
        truncated = build_closed_function(function, ops[:-1], [name], collect_value_types(function))
        yield Program(_make_module(case, truncated), truncated.sig.attrs["sym_name"])


def generate_fold_candidates(case: FailingCase, op_name: str) -> Iterator[Program]:
    """Yield the program of `case`, then versions in which an op named `op_name` is compiled."""
    if (function := _get_single_function(case)) is None:
        return
    name = function.sig.attrs["sym_name"]
    ops = [op for op in function.body.ops[:-1] if not op.sig.info.is_constant]
    if len(function.body.ops[:-1]) < 2:
        return
    yield Program(_make_module(case, function), name)
    if len(ops) < 2:
        return
    roots = [op for op in ops if op.results and any(o.name == op_name for o in op.walk())]
    for root in roots[:_MAX_ROOTS]:
        if (edited := _compile_in_isolation(case, function, root)) is not None:
            # Output that is correct in isolation may be wrong for the sizes in the program.
            module = _make_module(case, edited)
            source = Program(_make_module(case, function), name)
            if not check_output(
                case.compiler, case.pipeline, source, module, case.use_extended_inputs
            ).failed:
                yield Program(module, name)
