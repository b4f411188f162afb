"""An interpreter that lets subclasses observe each op, and the registry of ops' conditions."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..errors import Unsupported
from ..ir.ops import Op
from ..values.value import Array, Value
from .core import Diverged, Interpreter, UndefinedBehavior
from .memory import allocate_arguments

# Two sides of an equation. Where it holds, the op's behavior is about to change.
type Condition = tuple[Array, Array]
type ConditionReader = Callable[..., Iterable[Condition]]

CONDITION_READERS: dict[str, ConditionReader] = {}


def register_conditions[F: ConditionReader](op_names: str) -> Callable[[F], F]:
    """Register a function that gets an op and its operands' values, and returns its conditions."""

    def register(reader: F) -> F:
        CONDITION_READERS.update(dict.fromkeys(op_names.split(), reader))
        return reader

    return register


class TracingInterpreter(Interpreter):
    """Passes every op, nested ones too, through `evaluate_op`."""

    def evaluate(self, ops: Sequence[Op], memo: dict[Any, Any] | None = None) -> None:
        super().evaluate(())
        for op in ops:
            self.evaluate_op(op)

    def evaluate_op(self, op: Op) -> None:
        self.steps += 1  # `evaluate` also charges one step for a terminator
        super().evaluate((op,))

    def trace_function(self, function: Op, arguments: Sequence[Value]) -> Exception | None:
        """Run `function` on `arguments` as far as it goes, and return what stopped it."""
        try:
            self.call(function, allocate_arguments(self, function, arguments))
        except (UndefinedBehavior, Diverged, Unsupported) as error:
            return error.with_traceback(None)
        return None
