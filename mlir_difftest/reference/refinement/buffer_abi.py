"""Comparing functions that take or return buffers, or that use globals.

Both sides get the same *logical* arguments, in which a memref is the tensor of its contents. Each
memref argument is a separate allocation. The logical results are the source's results, then the
final contents of its memref arguments and of the mutable globals.
"""

from collections.abc import Sequence
from functools import partial
from math import prod
from typing import Any

import numpy as np

from ..dialects.memref import describe_global, has_globals, list_mutable_globals
from ..interpreter.buffers import Storage, View, wrap_view
from ..interpreter.core import Interpreter, UndefinedBehavior, require_shape
from ..interpreter.memory import get_memory
from ..interpreter.run import Run, execute, unite_masks
from ..ir.memref_types import get_logical_type, is_memref, parse_memref_type
from ..ir.ops import Op, list_reachable
from ..ir.scanning import split_commas
from ..ir.types import Shape, Type
from ..reasons import Reason
from ..semantics.memref import get_global_view
from ..values.element_kinds import get_component_type, split_components
from ..values.value import POISON, Value, has_any
from .abi import AbiAdapter, AdaptedPair, Symbols, register_execution_model
from .buffer_contract import BufferContract
from .buffer_conventions import Convention, Slot, infer_conventions
from .buffer_layouts import Layout
from .comparison import compare_lanes
from .function_pair import FunctionPair
from .verdict import Counterexample

# A dynamic offset is this large, and a dynamic stride leaves a gap of as many elements.
_PADDING = 2

type _Observation = tuple[Value, Type, str]  # a logical result, its type and its label


def _is_read_only(function: Op, index: int) -> bool:
    attributes = split_commas(function.sig.texts.get("arg_attrs", "[]")[1:-1])
    return index < len(attributes) and "bufferization.writable = false" in attributes[index]


def _has_dynamic_layout(type_: Type) -> bool:
    layout = parse_memref_type(type_).layout if is_memref(type_) else None
    return layout is not None and None in (layout.offset, *layout.strides)


def _count_differences(runs: tuple[Run, Run]) -> float:
    """The number of lanes in which the source's and the target's `run_both` may differ."""
    expected, actual = runs
    void_trials = unite_masks(expected.get_void_trials(), actual.unspecified)
    shapes = [[value.shape for value in run.values] for run in runs]
    if shapes[0] != shapes[1]:
        return np.inf
    masks = [
        mask
        for a, b, type_ in zip(expected.values, actual.values, expected.types, strict=True)
        for mask in compare_lanes(a, b, type_.element)
        if mask is not None
    ]
    return sum(int((mask if void_trials is None else mask & ~void_trials).sum()) for mask in masks)


class BufferPair(AdaptedPair):
    """A pair with a memref in a signature, or with a mutable global."""

    def check_types(self) -> None:
        self._source_type = self.source.sig.attrs["function_type"]
        self._parameter_types: Sequence[Type] = self._source_type[0]
        (self._source_convention,) = infer_conventions(self._source_type, self._source_type)
        self._target_conventions = list(
            infer_conventions(self._source_type, self.target.sig.attrs["function_type"])
        )
        self._target_convention = self._target_conventions[0]
        self.argument_types = [*map(get_logical_type, self._parameter_types)]
        self._globals = self._list_shared_globals()
        self._padding = _PADDING
        self._result_shapes: list[Shape] = []  # of the source's last run

    def _list_shared_globals(self) -> list[str]:
        if len(self.before) == 1:
            return []
        sides = (self.before, self.source), (self.after, self.target)
        used = [n for s, f in sides for n in list_mutable_globals(s, list_reachable(s, f))]
        return [
            name
            for name in dict.fromkeys(used)
            if name in self.before
            and name in self.after
            and len({describe_global(s, name, self.before).texts.get("type") for s, _ in sides})
            == 1
        ]

    def get_buffer_contract(self) -> BufferContract:
        """Results are comparable as views only under one signature, and further results are flags
        that say which of them the caller owns."""
        contract, target_type = self.buffer_contract, self.target.sig.attrs["function_type"]
        if target_type != self._source_type:
            contract &= ~BufferContract.KEEPS_ALIASES
        if len(target_type[1]) > len(self._source_type[1]):
            contract &= ~BufferContract.RETURNS_OWNED
        return contract

    def _get_function(self, interpreter: Interpreter) -> Op:
        return self.source if interpreter.source is None else self.target

    def _allocate_parameter(
        self, interpreter: Interpreter, function: Op, slot: Slot, storage: Storage, shape: Shape
    ) -> View:
        assert slot.layout is not None
        type_ = parse_memref_type(function.sig.attrs["function_type"][0][slot.position])
        sizes, origin = slot.layout.get_sizes(shape), f"the buffer of %arg{slot.position}"
        if type_.shape is not None:
            require_shape(function, sizes, type_.shape)
        return get_memory(interpreter).allocate_view(
            storage, origin, type_, sizes, None, self._padding
        )

    def _bind_parameters(
        self, interpreter: Interpreter, convention: Convention, arguments: Sequence[Value]
    ) -> list[Value]:
        """The values of all parameters: the logical `arguments`, and then the out-parameters."""
        function, bound = self._get_function(interpreter), list(arguments)
        for index, slot in enumerate(convention.arguments):
            if slot.layout is not None:
                storage = Storage.ARGUMENT
                if not is_memref(self._parameter_types[index]):
                    storage = Storage.CONSTANT if _is_read_only(function, index) else Storage.TENSOR
                contents = arguments[index]
                view = self._allocate_parameter(
                    interpreter, function, slot, storage, contents.shape
                )
                get_memory(interpreter).initialize(function, view, slot.layout.pack(contents))
                bound[index] = wrap_view(view, interpreter.trials)
        for slot, shape in zip(convention.results, self._result_shapes, strict=False):
            if slot.is_parameter and slot.position == len(bound):
                view = self._allocate_parameter(interpreter, function, slot, Storage.TENSOR, shape)
                bound.append(wrap_view(view, interpreter.trials))
        return bound

    def _read_argument(
        self, interpreter: Interpreter, function: Op, view: View, layout: Layout
    ) -> Value:
        """The logical contents of the argument `view`. It holds nothing once the source frees it."""
        memory, allocation = get_memory(interpreter), view.allocation
        frees, allocation.frees = allocation.frees, []
        contents = layout.unpack(memory.load_all(function, view))
        if allocation.dead is None:
            return contents
        if interpreter.source is not None:
            originals = get_memory(interpreter.source).allocations
            expected = next(each for each in originals if each.origin == allocation.origin).dead
            for op, trials in frees:
                message = f"{op.name} frees {allocation}, which the source leaves to the caller"
                error = UndefinedBehavior(message, Reason.INVALID_LIFETIME, op.name, [("free", op)])
                interpreter.record_undefined_behavior(
                    trials if expected is None else trials & ~expected, error
                )
        definedness = np.where(allocation.dead, np.uint8(POISON), contents.get_definedness())
        return Value(contents.data, definedness)

    def _observe_arguments(
        self,
        interpreter: Interpreter,
        convention: Convention,
        arguments: Sequence[Value],
        bound: Sequence[Value],
    ) -> list[_Observation]:
        """The final contents of the source's memref arguments, and of the gaps in their layouts."""
        observations, target_types = [], self.target.sig.attrs["function_type"][0]
        for index, type_ in enumerate(self._parameter_types):
            if (layout := convention.arguments[index].layout) is None or not is_memref(type_):
                continue
            view: View = bound[index].data[0]
            contents, allocation = arguments[index], view.allocation
            if allocation.is_written or allocation.frees:
                contents = self._read_argument(
                    interpreter, self._get_function(interpreter), view, layout
                )
            observations.append(
                (contents, self.argument_types[index], f"%arg{index} after the call")
            )
            get_memory(interpreter).convert_cells(allocation, view.element)
            has_gaps = len(allocation.cells.data) > prod(view.sizes) * view.lanes
            if has_gaps and not view.row_padding and target_types[index] is type_:
                cells = allocation.cells
                if allocation.dead is not None:
                    cells = Value(
                        cells.data, np.where(allocation.dead, POISON, cells.get_definedness())
                    )
                label = f"the whole allocation of %arg{index} after the call"
                observations.append((cells, allocation.element, label))
        return observations

    def _call(
        self,
        interpreter: Interpreter,
        convention: Convention,
        arguments: Sequence[Value],
        memo: Any,
    ) -> tuple[list[Value], list[Type], list[str]]:
        function, memory = self._get_function(interpreter), get_memory(interpreter)
        if interpreter.source is not None:
            arguments = self.convert_arguments(arguments, interpreter.vscale)
        bound = self._bind_parameters(interpreter, convention, arguments)
        returned = interpreter.call(function, bound, memo)
        observations: list[_Observation] = []
        for index, (is_parameter, position, layout) in enumerate(convention.results):
            value = (bound if is_parameter else returned)[position]
            if layout is not None:
                view = memory.get_view(function, value)
                value = layout.unpack(memory.load_all(function, view))
                if not is_parameter:
                    memory.results[index] = view
            type_ = get_logical_type(self._source_type[1][index])
            observations.append((value, type_, f"result {index}"))
        observations += self._observe_arguments(interpreter, convention, arguments, bound)
        for name in self._globals:
            view = get_global_view(interpreter, function, name)
            contents = split_components(memory.load_all(function, view), view.element)
            observations.append(
                (contents, get_component_type(view.element), f"@{name} after the call")
            )
        values, types, labels = zip(*observations, strict=True) if observations else ((), (), ())
        return list(values), list(types), list(labels)

    def run_source(self, interpreter: Interpreter, arguments: Sequence[Value], memo: object) -> Run:
        caller = partial(self._call, interpreter, self._source_convention)
        run = execute(interpreter, self.source, arguments, memo, caller)
        self._result_shapes = [value.shape for value in run.values]
        return run

    def run_target(self, interpreter: Interpreter, arguments: Sequence[Value], memo: object) -> Run:
        caller = partial(self._call, interpreter, self._target_convention)
        return self.convert_run(execute(interpreter, self.target, arguments, memo, caller))

    def run_both(
        self, arguments: Sequence[Value], trials: int, vscale: int
    ) -> tuple[Run, Run] | None:
        """Dynamic strides leave gaps, unless only contiguous buffers give runs to compare."""
        for self._padding in (_PADDING, 0):
            runs = self._run_best_convention(arguments, trials, vscale)
            is_void = runs is None or (
                runs[1].unspecified is not None and not has_any(~runs[1].unspecified)
            )
            if not is_void or not any(map(_has_dynamic_layout, self.target.body.types)):
                break
        return runs

    def _run_best_convention(
        self, arguments: Sequence[Value], trials: int, vscale: int
    ) -> tuple[Run, Run] | None:
        """The runs under the target's convention that explains the source's results best."""
        if len(self._target_conventions) == 1:
            return super().run_both(arguments, trials, vscale)
        candidates = []
        for convention in list(self._target_conventions):
            self._target_convention = convention
            if (runs := super().run_both(arguments, trials, vscale)) is None:
                return None
            candidates.append((_count_differences(runs), runs))
            if not candidates[-1][0]:
                self._target_conventions.sort(key=lambda each: each is not self._target_convention)
                break
        return min(candidates, key=lambda candidate: candidate[0])[1]

    def annotate_counterexample(self, example: Counterexample) -> Counterexample:
        for snapshot, type_ in zip(example.inputs, self._parameter_types, strict=True):
            snapshot.declared_type = type_
        return super().annotate_counterexample(example)


@register_execution_model
def build_buffer_pair(
    before: Symbols, after: Symbols, name: str, adapters: Sequence[AbiAdapter]
) -> FunctionPair | None:
    """The pair for a function with a memref in either signature, or beside a global."""
    has_memref = any("memref<" in side[name].sig.texts["function_type"] for side in (before, after))
    if has_memref or (len(before) > 1 and has_globals(before)):
        return BufferPair(before, after, name, adapters)
    return None
