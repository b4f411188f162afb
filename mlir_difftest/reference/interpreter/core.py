"""The interpreter's core: it runs blocks, and knows ops only through the registry."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np

from ..errors import Unsupported
from ..ir.attributes import ANNOTATIONS, NON_SEMANTIC_ATTRIBUTE
from ..ir.memref_types import is_memref
from ..ir.op_info import Effects
from ..ir.ops import Block, Name, Op, Region, Signature
from ..ir.scanning import Memo
from ..ir.types import Shape, Type
from ..reasons import Reason
from ..values.element_kinds import get_dtype
from ..values.value import (
    POISON,
    UNSPECIFIED,
    Array,
    UniformValue,
    Value,
    fill_array,
    has_any,
    reduce_to_trials,
)
from .buffers import Allocation
from .relaxations import STRICT, Relaxation, Relaxations

MAX_LANES = 2**25  # in one value, over all trials
MAX_STEPS = 500_000
MAX_CALL_DEPTH = 50
_EXTRAPOLATION_MARGIN = 1.2  # later iterations may be cheaper than those measured
# After this many steps, the cost of a loop over buffers is also extrapolated to the enclosing loops,
# with a margin for inner loops that get shorter.
_MIN_NESTED_SAMPLE, _NESTED_MARGIN = 20_000, 8


class Budget(NamedTuple):
    """The limits of one run: interpreter steps, and lanes in one value."""

    steps: int
    lanes: int


FULL_BUDGET = Budget(MAX_STEPS, MAX_LANES)
PROBE_BUDGET = Budget(5000, MAX_LANES)  # for trial runs, whose inputs may make a loop infinite
QUICK_BUDGET = Budget(3000, MAX_LANES // 32)  # in a campaign


type OpHandler = Callable[..., Any]

_POISON = np.array(POISON, np.uint8)
_REGISTRY: dict[str, tuple[OpHandler, frozenset[str]]] = {}


def register_semantics[F: OpHandler](names: str, attributes: str = "") -> Callable[[F], F]:
    """Register the decorated handler for the whitespace-separated op `names`.

    The handler gets the interpreter, the op and the operand values. It returns a value, or a list
    of values if the op can have zero or several results. `attributes` lists the attributes that
    it implements; an op with any other is unsupported.
    """

    def register(handler: F) -> F:
        for name in names.split():
            if name in _REGISTRY:
                raise ValueError(f"{name} already has a handler")
            _REGISTRY[name] = handler, frozenset([*attributes.split(), "operandSegmentSizes"])
        return handler

    return register


def get_supported_ops() -> frozenset[str]:
    return frozenset(_REGISTRY)


def get_known_attributes(name: str) -> frozenset[str] | None:
    """The attributes that the handler of the op `name` implements, or None if it has no handler."""
    return _REGISTRY[name][1] if name in _REGISTRY else None


def bind_handler(sig: Signature) -> OpHandler:
    """Look up and cache the handler for `sig`.

    Raises `Unsupported` unless it covers the attributes and types.
    """
    if sig.name not in _REGISTRY:
        raise Unsupported(f"op {sig.name}", Reason.UNKNOWN_OP)
    handler, known = _REGISTRY[sig.name]
    for name in sorted(sig.texts.keys() - known - ANNOTATIONS):
        if not NON_SEMANTIC_ATTRIBUTE.match(name):
            raise Unsupported(f"attribute {name} of {sig.name}", Reason.UNKNOWN_ATTRIBUTE)
    for type_ in sig.outs:
        if is_memref(type_):
            if sig.info.rejects_memrefs:
                raise Unsupported(f"{sig.name} with a memref result", Reason.UNKNOWN_TYPE)
        elif type_.kind == "opaque" and type_.text[0] != "!":
            raise Unsupported(f"type {type_.text.partition('<')[0]}", Reason.UNKNOWN_TYPE)
        if type_.unranked and not sig.info.accepts_unranked:
            raise Unsupported(f"{sig.name} with an unranked result")
    sig.handler = sig.attrs.handler = handler
    sig.attrs.pure = sig.info.effects is Effects.NONE
    return handler


@lru_cache(maxsize=16)  # several devices or input sets run one op in a row
def compute_fingerprint(op: Op) -> tuple[tuple[Any, ...], list[Name]] | None:
    """A key for the regions of `op` that ignores value names, and the outer values that they use.

    Returns None if an op in the regions has effects.
    """
    description: list[Any] = []
    captured: list[Name] = []
    return (
        (tuple(description), captured) if _describe_regions(op, {}, description, captured) else None
    )


def _describe_regions(
    parent: Op, numbers: dict[Name, int], description: list[Any], captured: list[Name]
) -> bool:
    for region in parent.regions:
        for block in region:
            for name in block.names:
                numbers[name] = len(description)
                description.append(None)
            for inner in block.ops:
                description.append(inner.sig)
                for name in inner.operands:
                    description.append(numbers.get(name, -1))
                    if name not in numbers:
                        captured.append(name)
                if inner.sig.info.effects is not Effects.NONE or (
                    inner.regions and not _describe_regions(inner, numbers, description, captured)
                ):
                    return False
                for name in inner.results:
                    numbers[name] = len(description)
                    description.append(None)
        description.append(len(region))
    return True


class UndefinedBehavior(Exception):
    """Undefined behaviour in every trial, which ends the evaluation.

    `events` has the ops that lead to a memory fault, each with its role, such as "free".
    """

    def __init__(
        self,
        message: str,
        code: Reason = Reason.UNDEFINED_BEHAVIOR,
        op_name: str = "",
        events: Sequence[tuple[str, Op]] = (),
    ) -> None:
        super().__init__(message)
        self.code, self.op_name, self.events = code, op_name, events


class OutOfBounds(UndefinedBehavior):
    def __init__(self, op: Op) -> None:
        super().__init__(f"{op.name} is out of bounds", Reason.OUT_OF_BOUNDS, op.name)


class SizeMismatch(UndefinedBehavior):
    """Two sizes that have to be equal differ."""

    def __init__(self, op: Op, left: int, right: int) -> None:
        super().__init__(
            f"{op.name} gets sizes {left} and {right}, which have to be equal",
            Reason.SIZE_MISMATCH,
            op.name,
        )
        self.sizes = left, right


class Diverged(Exception):
    """The trials differ in a shape, a trip count or a buffer, so they cannot run together.

    `keys`, if known, has an entry for each trial. Trials with equal entries did not differ.
    """

    def __init__(self, keys: Sequence[object] = ()) -> None:
        self.keys = keys


class TooLarge(Unsupported):
    """The program needs more memory or steps than the budget allows."""

    def __init__(self, message: str) -> None:
        super().__init__(message, Reason.LIMIT_EXCEEDED)


def require_lanes(lanes: int, limit: int = MAX_LANES) -> None:
    if lanes > limit:
        raise TooLarge(f"a value of more than {limit} lanes")


def require_shape(op: Op, actual: Sequence[int], expected: Sequence[int]) -> None:
    """Raise unless `actual` matches `expected`, in which a negative size matches any."""
    if actual != expected:
        if len(actual) != len(expected):
            raise UndefinedBehavior(f"{op.name} gets rank {len(actual)} for rank {len(expected)}")
        for left, right in zip(actual, expected, strict=True):
            if left != right and right >= 0:
                raise SizeMismatch(op, left, right)


_NUMBERS: Memo[tuple[int, int], UniformValue] = Memo(
    lambda key: UniformValue(np.full(key[1], key[0], np.int64), int(key[0])), limit=1024
)


class Interpreter:
    """One run of one function, on all trials at once."""

    def __init__(
        self,
        symbols: Mapping[str, Op],
        trials: int,
        vscale: int = 1,
        budget: Budget = FULL_BUDGET,
        relaxations: Relaxations = STRICT,
    ) -> None:
        self.symbols = symbols
        self.trials = trials
        self.vscale = vscale
        self.relaxations = relaxations
        self.env: dict[Name, Any] = {}
        self.steps, self.lanes = budget
        self.depth = 0
        self.repetitions = 1  # the iterations that the enclosing loops have left, multiplied
        self.printed: list[tuple[Value, Type]] = []
        self.unordered = False  # a parallel loop added to `printed`
        # The trials with undefined behaviour, with its causes, and the trials whose control flow
        # depends on an unspecified value.
        self.undefined: Array | None = None
        self.undefined_records: list[tuple[Array, UndefinedBehavior]] = []
        self.unspecified: Array | None = None
        # The trials whose control flow or indexing depends on an approximate value.
        self.inexact_control: Array | None = None
        self.update_count = 0  # the number of updates to these masks and of memory accesses
        # The trials, or lanes, that take the branch being evaluated.
        self.active: Array | None = None
        # Inside a body that is evaluated on whole arrays: the loop indices.
        self.indices: Sequence[Array] | None = None
        # Inside `vector.mask`: the mask.
        self.mask: Value | None = None
        # Whether float operations may have been reordered, as under the `reassoc` flag.
        self.reordered = bool(relaxations) and Relaxation.REASSOCIATED_FLOATS in relaxations
        # The insertions that own their destination, and so may update it in place.
        self.in_place: set[Op] = set()
        # On a device grid: this device.
        self.device: Any = None
        # If this runs a compiler's output: the finished run of its source. Some behaviour is
        # unspecified in a source only.
        self.source: Interpreter | None = None
        # The `Memory`, once an op needs one, and the live allocations on the stack.
        self.memory: Any = None
        self.stack: list[Allocation] = []
        # The loops that carry a dependence through memory.
        self.sequential_loops: set[Op] = set()

    def run(
        self, block: Block, arguments: Sequence[Any], memo: dict[Any, Any] | None = None
    ) -> list[Any]:
        """Evaluate a block and return its terminator's operands."""
        env = self.env
        env.update(zip(block.names, arguments))  # noqa: B905
        self.evaluate(block.ops[:-1], memo)
        return [env[name] for name in block.ops[-1].operands]

    def evaluate(self, ops: Sequence[Op], memo: dict[Any, Any] | None = None) -> None:
        """Evaluate ops. Runs that share a `memo` compute common subexpressions only once."""
        self.steps -= len(ops) + 1
        if self.steps < 0:
            raise TooLarge("more steps than the budget allows")
        env = self.env
        for op in ops:
            sig = op.sig
            handler, operands = sig.handler or bind_handler(sig), [env[n] for n in op.operands]
            if memo is None or not sig.attrs.pure:
                result = handler(self, op, *operands)
            else:
                key: Any = sig, *operands
                if op.regions:
                    contents = compute_fingerprint(op)
                    key = contents and (key, contents[0], *[env[n] for n in contents[1]])
                if (result := memo.get(key)) is None:
                    update_count, result = self.update_count, handler(self, op, *operands)
                    if key and update_count == self.update_count:
                        memo[key] = result
            if result.__class__ is not list:
                env[op.results[0]] = result
            elif result:
                env.update(zip(op.results, result))  # noqa: B905 (`strict` is slow)

    def run_region(
        self, blocks: Region, arguments: Sequence[Value], memo: dict[Any, Any] | None = None
    ) -> list[Value]:
        """Follow the branches from the first block to a terminator that leaves the region."""
        block = blocks[0]
        while True:
            results = self.run(block, arguments, memo)
            last, memo = block.ops[-1], None
            if last.sig.info.is_terminator:
                return results
            label, arguments = (last.sig.handler or bind_handler(last.sig))(self, last, *results)
            block = next(b for b in blocks if b.label == label)

    def call(
        self, function: Op, arguments: Sequence[Value], memo: dict[Any, Any] | None = None
    ) -> list[Value]:
        blocks = function.regions[0]
        if not blocks:
            raise Unsupported("call of a function without a body")
        if self.depth >= MAX_CALL_DEPTH:
            raise TooLarge(f"calls nested more than {MAX_CALL_DEPTH} deep")
        outer, self.env = self.env, {}
        self.depth += 1
        stack_size = len(self.stack)
        results = self.run_region(blocks, arguments, memo)
        if self.stack:
            self.pop_stack(stack_size, function)
        self.env = outer
        self.depth -= 1
        return results

    def pop_stack(self, size: int, scope: Op) -> None:
        """End the lifetime of each stack allocation beyond the first `size`, as `scope` ends."""
        for allocation in self.stack[size:]:
            allocation.end_lifetime(scope, np.ones(self.trials, bool))
        del self.stack[size:]

    def create_checkpoint(self) -> Callable[[], None]:
        """Return a function that undoes a speculative evaluation from here, apart from stores."""
        masks = self.undefined, self.unspecified, self.inexact_control, self.active
        record_count, reordered, env = len(self.undefined_records), self.reordered, dict(self.env)
        repetitions = self.repetitions

        def restore() -> None:
            self.undefined, self.unspecified, self.inexact_control, self.active = masks
            self.reordered, self.repetitions = reordered, repetitions
            self.env.update(env)
            del self.undefined_records[record_count:]

        return restore

    def iterate_within_budget[T](self, iterations: Iterable[T], count: int) -> Iterator[T]:
        """Yield the `count` `iterations` of a loop; raise once their cost predicts an overrun."""
        start, repetitions = self.steps, self.repetitions
        for done, iteration in enumerate(iterations):
            spent = start - self.steps
            if spent > _MIN_NESTED_SAMPLE and self.memory is not None:
                spent *= max(1, repetitions // _NESTED_MARGIN)
            if count > start or spent * count > _EXTRAPOLATION_MARGIN * start * done:
                raise TooLarge("more iterations of a loop than the budget allows")
            self.repetitions = repetitions * (count - done)
            yield iteration
        self.repetitions = repetitions

    def shape(self, type_: Type) -> Shape:
        """A static type's array shape, trial axis included."""
        if type_.scalable or type_.dynamic or type_.lanes > 1024:
            return self.check_shape(type_.get_shape_at(self.vscale))
        return type_.shape + (self.trials,)  # noqa: RUF005 (faster)

    def check_shape(self, shape: Sequence[int]) -> Shape:
        """Check `shape` against the budget, and return it with the trial axis."""
        if shape and min(shape) < 0:
            raise UndefinedBehavior("a negative size")
        lane_count = prod(shape) or prod([size or 1 for size in shape])
        require_lanes(lane_count * self.trials, self.lanes)
        return *shape, self.trials

    def poison(self, element: Type, shape: Shape) -> Value:
        return Value(np.zeros(shape, get_dtype(element)), fill_array(shape, _POISON))

    def number(self, number: int) -> Value:
        return _NUMBERS[number, self.trials]

    def _get_active_trials(self, lanes: Array) -> Array:
        trials = reduce_to_trials(lanes if self.active is None else lanes & self.active)
        return trials if len(trials) == self.trials else trials.repeat(self.trials)

    def record_undefined_behavior(self, lanes: Array, behavior: str | UndefinedBehavior) -> None:
        """Record `behavior` for each trial in which the mask `lanes` has a true element."""
        if has_any(lanes):
            trials, self.update_count = self._get_active_trials(lanes), self.update_count + 1
            self.undefined = trials if self.undefined is None else self.undefined | trials
            if len(self.undefined_records) < 16:
                self.undefined_records.append(
                    (trials, UndefinedBehavior(behavior) if isinstance(behavior, str) else behavior)
                )

    def mark_unspecified(self, lanes: Array) -> None:
        """Exclude from comparison each trial in which the mask `lanes` has a true element."""
        if has_any(lanes):
            trials, self.update_count = self._get_active_trials(lanes), self.update_count + 1
            if self.undefined is not None:
                trials = trials & ~self.undefined
            self.unspecified = trials if self.unspecified is None else self.unspecified | trials

    def abandon_trials(self, reason: str) -> UndefinedBehavior:
        """Exclude every active trial from comparison, and return the exception that ends the run."""
        self.mark_unspecified(np.ones(1, bool))
        return UndefinedBehavior(reason)

    def record_control_dependence(self, value: Value, op: Op) -> None:
        """Record that the control flow or the definedness of `op` depends on `value`."""
        if value.definedness is not None:
            if has_any(inexact := (value.definedness != 0) & (value.definedness < UNSPECIFIED)):
                trials, earlier = self._get_active_trials(inexact), self.inexact_control
                self.inexact_control = trials if earlier is None else earlier | trials
                self.update_count += 1
            self.mark_unspecified(value.definedness == UNSPECIFIED)
            self.record_undefined_behavior(
                value.definedness == POISON,
                UndefinedBehavior(f"{op.name} depends on poison", Reason.POISON_USE, op.name),
            )

    def get_uniform_scalar(self, value: Value, op: Op) -> int:
        """The scalar `value`, such as a size. Raises `Diverged` unless it is equal in all trials."""
        if isinstance(value, UniformValue):
            return value.scalar
        self.record_control_dependence(value, op)
        numbers = value.data.ravel().tolist()
        if numbers.count(numbers[0]) != len(numbers):
            raise Diverged(numbers)
        return int(numbers[0])

    @contextmanager
    def restrict_to(self, lanes: Array) -> Iterator[None]:
        """Evaluate a branch for all trials, recording faults only for those in `lanes`."""
        outer, printed = self.active, len(self.printed)
        self.active = lanes if outer is None else outer & lanes
        try:
            yield
        except UndefinedBehavior, TooLarge:
            raise Diverged(lanes.ravel().tolist()) from None
        finally:
            self.active = outer
        if len(self.printed) != printed:
            raise Diverged(lanes.ravel().tolist())
