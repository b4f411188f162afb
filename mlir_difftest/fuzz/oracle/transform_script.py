"""Reading the transform script that a module holds."""

from collections.abc import Iterator, Sequence

from ...reference.ir.ops import Op
from ...reference.ir.pipeline import INTERPRETER, Pass


def find_script_ops(module: Op, passes: Sequence[Pass]) -> list[Op]:
    """Return the transform ops of `module` in textual order, if one of `passes` runs them."""
    if all(each.name != INTERPRETER for each in passes):
        return []
    return [
        op
        for parent in module.body.ops
        if not parent.sig.info.is_function
        for op in parent.walk()
        if op.name.startswith("transform.")
    ]


def find_script_passes(script: Sequence[Op]) -> Iterator[Pass]:
    """Yield the passes that the ops in `script` run, with their options as attribute text."""
    for op in script:
        if op.name == "transform.apply_registered_pass":
            yield Pass(op.sig.attrs["pass_name"], op.sig.texts.get("options", ""))


def select_script_ops(module: Op) -> list[Op]:
    """Return the top-level transform ops of `module`."""
    return [op for op in module.body.ops if op.name.startswith("transform.")]
