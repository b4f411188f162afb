"""The interface through which a target that is too large to interpret is executed natively."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..interpreter.run import Run
from ..ir.attributes import FunctionType
from ..ir.ops import Op
from .fixed_inputs import SourceRun


@dataclass(frozen=True)
class NativeTarget:
    """The function `name` of `module`, which stands for a source of `source_type`.

    `builtin_type` is its type before any conversion to a dialect that hides element types.
    Unless the source `is_large`, a long run is probably an infinite loop.
    """

    module: Op
    name: str
    source_type: FunctionType
    builtin_type: FunctionType
    is_large: bool


@dataclass(frozen=True)
class NativeRuns:
    """A target's `runs`. If `was_lowered`, they also depend on passes that the user did not run,
    of which `lowering_bug` describes a known fault that concerns this target."""

    runs: Sequence[Run]
    was_lowered: bool
    lowering_bug: str | None = None


# Runs a target on the arguments of each source run. Raises `Unsupported` if it cannot.
type NativeRunner = Callable[[NativeTarget, Sequence[SourceRun]], NativeRuns]
