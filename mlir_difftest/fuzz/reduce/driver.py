"""The reduction loop. It accepts a candidate only if it has a lower cost and the same failure."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from ...reference.errors import Unsupported
from ...reference.ir.editing import replace_op
from ...reference.ir.ops import Op, collect_functions, count_ops
from ...reference.ir.printer import print_ops
from ...reference.ir.program import Program
from . import buffers, calls, chains, dialects, rare_types, simplify, structure  # noqa: F401 (fills the registry)
from .cost import compute_cost
from .registry import EDIT_GENERATORS, INVARIANTS, PASSES, Edit, ReductionPass, Scope

# Returns the index of the first (or an early) candidate that still fails, or None. The flag says
# whether candidates are likely to be invalid IR.
type Oracle = Callable[[Sequence[Program], bool], int | None]

_MAX_BATCH_OPS = 3000
_PROGRAM_OVERHEAD_OPS = 5  # the compile time of an empty program, in ops
_MIN_OPS_FOR_SLICING = 9


def _run_passes[T](passes: Iterable[Callable[[Op], Iterable[T]]], op: Op) -> Iterator[T]:
    """All that `passes` yield for `op`. A pass that raises `Unsupported` yields nothing more."""
    for reduction_pass in passes:
        with suppress(Unsupported):
            yield from reduction_pass(op)


def _hash_module(module: Op) -> int:
    return hash(print_ops([module]))


class Reducer:
    """Minimizes `program` while `oracle` reports the failure, until `deadline` (monotonic time).

    If `program.function` is not empty, every candidate keeps that function. In each round, the
    oracle first gets at most `first_batch_size` candidates, and then twice as many each time.
    """

    def __init__(
        self,
        program: Program,
        oracle: Oracle,
        deadline: float = float("inf"),
        first_batch_size: int = sys.maxsize,
    ) -> None:
        self.first_batch_size = first_batch_size
        self.program = program
        self.oracle = oracle
        self.deadline = deadline
        self._rejected_hashes: set[int] = set()

    def _make_program(self, module: Op) -> Program | None:
        """None if `module` lacks the function under test, which may have left a nested module."""
        target = self.program.function
        if not target:
            return Program(module, "")
        names = (n for n in collect_functions(module) if n == target or target.endswith(f"::{n}"))
        return next((Program(module, name) for name in names), None)

    def _make_batches(self, modules: Iterable[Op]) -> Iterator[dict[int, Program]]:
        """The untried improvements among `modules`, cheapest first, each batch keyed by hash."""
        current = self.program.module
        current_cost = compute_cost(current)
        invariants = [
            (collect_invariants, collect_invariants(current)) for collect_invariants in INVARIANTS
        ]
        improvements = [(cost, m) for m in modules if (cost := compute_cost(m)) < current_cost]
        batch: dict[int, Program] = {}
        op_count, batch_size = 0, self.first_batch_size
        for cost, module in sorted(improvements, key=lambda pair: pair[0]):
            key = _hash_module(module)
            if key in self._rejected_hashes or key in batch:
                continue
            program = self._make_program(module)
            if program is None or not all(get(module) <= allowed for get, allowed in invariants):
                continue
            batch[key] = program
            op_count += cost.op_count + _PROGRAM_OVERHEAD_OPS
            if op_count > _MAX_BATCH_OPS or len(batch) == batch_size:
                yield batch
                batch, op_count, batch_size = {}, 0, 2 * batch_size
        if batch:
            yield batch

    def _try_candidates(self, modules: Iterable[Op], may_be_invalid: bool) -> bool:
        """Adopt the cheapest of `modules` that still fails, and return whether there is one."""
        for batch in self._make_batches(modules):
            if time.monotonic() > self.deadline:
                return False
            programs = list(batch.values())
            index = self.oracle(programs, may_be_invalid)
            self._rejected_hashes.update(list(batch)[:index])
            if index is not None:
                self.program = programs[index]
                return True
        return False

    def _reduce_functions(self, single_block_passes: Sequence[ReductionPass]) -> Iterator[Op]:
        """The module with one function replaced by a candidate of a pass that applies to it."""
        module = self.program.module
        references = {t for op in module.walk() for t in op.sig.texts.values() if t[:1] == "@"}
        for function in collect_functions(module).values():
            is_callee = f"@{function.sig.attrs['sym_name']}" in references
            if is_callee:
                passes: Sequence[ReductionPass] = PASSES[Scope.CALLEE]
            elif len(function.regions[0]) > 1:
                passes = PASSES[Scope.MULTI_BLOCK]
            else:
                passes = single_block_passes
            for edited in _run_passes(passes, function):
                candidate = replace_op(module, function, [edited])
                if references and not is_callee:
                    candidate = structure.extract_function(candidate, edited)
                yield candidate

    def _remove_ops_once(self) -> bool:
        module = self.program.module
        if len(collect_functions(module)) > 1 and self._try_candidates(
            structure.drop_symbols(self.program), True
        ):
            return True
        # Slicing alone usually reduces a large program to a few ops in one step.
        if count_ops(module) >= _MIN_OPS_FOR_SLICING and self._try_candidates(
            self._reduce_functions([structure.slice_backward]), False
        ):
            return True
        if self._try_candidates(self._reduce_functions(PASSES[Scope.STATEMENTS]), False):
            return True
        candidates = [
            *self._reduce_functions(PASSES[Scope.SINGLE_BLOCK]),
            *_run_passes(PASSES[Scope.MODULE], module),
        ]
        if len(module.body.ops) == 1 or any(op.name.endswith("module") for op in module.body.ops):
            candidates += structure.drop_symbols(self.program)
        return self._try_candidates(candidates, False)

    def shrink(self) -> Program:
        """Remove ops until none can be removed."""
        while self._remove_ops_once():
            pass
        return self.program

    def _generate_simplifications(self) -> Iterator[Op]:
        module = self.program.module
        current_cost = compute_cost(module)
        useful_edits: list[Edit] = []
        for edit in _run_passes(EDIT_GENERATORS, module):
            with suppress(Unsupported):
                if compute_cost(edited := edit(module)) < current_cost:
                    useful_edits.append(edit)
                    yield edited
        yield from _run_passes(PASSES[Scope.SIMPLIFY_MODULE], module)
        yield from self._reduce_functions(PASSES[Scope.SIMPLIFY_FUNCTION])
        for edit in useful_edits:  # each prefix of the edits, applied together
            with suppress(Unsupported):
                yield (module := edit(module))

    def simplify(self) -> Program:
        """Simplify types, constants and attributes, then remove the ops that this made redundant."""
        original = self.program
        while self._try_candidates(self._generate_simplifications(), True):
            pass
        return original if self.program is original else self.shrink()
