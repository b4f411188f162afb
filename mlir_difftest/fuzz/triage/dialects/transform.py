"""The transform dialect: the one accessor of a program's script, and edits of scripts."""

import re
from dataclasses import replace

from ....reference.ir.editing import replace_op
from ....reference.ir.ops import make_module
from ....reference.ir.pipeline import INTERPRETER, Pipeline
from ....reference.ir.program import Program
from ..edit_registry import Condition, register_attribute_edit

_PREFIX = "transform."
_STEP = re.compile(r"transform\.[a-z_]+\.[\w.]+")
_APPLY_PATTERNS = "transform.apply_patterns"

register_attribute_edit(
    Condition.SCALABLE, "scalable_sizes", lambda text: text.replace("true", "false")
)


def is_script_op(name: str) -> bool:
    return name.startswith(_PREFIX)


def list_script_ops(program: Program) -> list[str]:
    """Return the names of the script's transforming ops, in order, whether it is text or ops."""
    names = _STEP.findall(program.script) or [
        op.name
        for outer in program.module.body.ops
        if outer.name != "func.func"
        for op in outer.walk()
        if _STEP.match(op.name)
    ]
    return [name for name in dict.fromkeys(names) if not name.endswith(".match")]


def get_last_step(program: Program, pipeline: Pipeline) -> str:
    """Return the last script op that `pipeline` runs on `program`, without its dialect, or ""."""
    names = list_script_ops(program) if INTERPRETER in pipeline.names else []
    return names[-1].removeprefix(_PREFIX) if names else ""


def ends_with_patterns(program: Program, pipeline: Pipeline) -> bool:
    return f"{_PREFIX}{get_last_step(program, pipeline)}".startswith(_APPLY_PATTERNS)


def remove_script(program: Program) -> Program:
    ops = [op for op in program.module.body.ops if not is_script_op(op.name)]
    return Program(make_module(ops), program.function)


def remove_last_patterns(program: Program) -> Program | None:
    """Return `program` without its last `apply_patterns`, or None if no other step would remain."""
    steps = [op for op in program.module.walk() if op.name == _APPLY_PATTERNS]
    if not steps or len(list_script_ops(program)) < 2:
        return None
    return replace(program, module=replace_op(program.module, steps[-1], []))
