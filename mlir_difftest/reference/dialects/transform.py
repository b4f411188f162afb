"""Transform scripts: the pass that runs them, and their ops."""

from ..ir.ops import Op
from ..ir.pipeline import INTERPRETER, Pipeline


def runs_script(pipeline: Pipeline) -> bool:
    """Whether `pipeline` contains the pass that applies a module's transform script."""
    return INTERPRETER in pipeline.names


def is_script_op(op: Op) -> bool:
    """Whether `op` belongs to a transform script rather than to its payload."""
    return op.name.startswith("transform.")
