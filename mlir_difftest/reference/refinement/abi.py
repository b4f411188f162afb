"""Registries for compilations that change how a function is called.

An *ABI adapter* undoes one change of signature by converting arguments and results. Adapters
compose: each presents the function with a type that is closer to the source's. An *execution
model* decides where the function runs, for example on every device of a grid. It sees the target
through the adapters.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..interpreter.core import Interpreter, UndefinedBehavior
from ..interpreter.run import Run
from ..ir.attributes import FunctionType, format_function_type
from ..ir.ops import Op, list_reachable
from ..ir.types import Type
from ..values.value import Value
from .function_pair import FunctionPair
from .llvm_abi import add_wrappers, check_return_types, get_interface, needs_wrapper
from .verdict import Counterexample

type Symbols = Mapping[str, Op]


class AbiAdapter(ABC):
    """Lets a function of `callee_type` be called as if it had `caller_type`."""

    def __init__(self, caller_type: FunctionType, callee_type: FunctionType) -> None:
        self.caller_type, self.callee_type = caller_type, callee_type

    @abstractmethod
    def convert_arguments(self, arguments: Sequence[Value], vscale: int) -> list[Value]:
        """Convert the caller's `arguments` to the callee's.

        Raises `UndefinedBehavior` if the callee's types cannot hold them at `vscale`.
        """

    @abstractmethod
    def convert_results(self, results: Sequence[Value]) -> list[Value]:
        """Convert the callee's `results` to the caller's."""


class AdaptedPair(FunctionPair):
    """A pair whose target is called through `adapters`, which are listed innermost first.

    `target` has the function type that the outermost adapter presents.
    """

    declared_types: Sequence[Type] = ()  # of the source's arguments, if a wrapper presents others

    def __init__(
        self, before: Symbols, after: Symbols, name: str, adapters: Sequence[AbiAdapter] = ()
    ) -> None:
        self.adapters = adapters
        super().__init__(before, after, name)

    def convert_arguments(self, arguments: Sequence[Value], vscale: int) -> Sequence[Value]:
        """Convert the source's `arguments` to the target's. May raise `UndefinedBehavior`."""
        for adapter in reversed(self.adapters):
            arguments = adapter.convert_arguments(arguments, vscale)
        return arguments

    def convert_run(self, run: Run) -> Run:
        """Convert the results in a `run` of the target to the source's convention."""
        for adapter in self.adapters:
            count = len(adapter.callee_type[1])
            if len(run.values) < count:  # undefined behaviour ended the run
                break
            values = adapter.convert_results(run.values[:count]) + run.values[count:]
            run = replace(run, values=values, types=[*adapter.caller_type[1], *run.types[count:]])
        return run

    def run_target(self, interpreter: Interpreter, arguments: Sequence[Value], memo: object) -> Run:
        try:
            arguments = self.convert_arguments(arguments, interpreter.vscale)
        except UndefinedBehavior as error:
            all_trials = np.ones(interpreter.trials, bool)
            return Run(
                [], [], all_trials, undefined_records=[(all_trials, error.with_traceback(None))]
            )
        return self.convert_run(super().run_target(interpreter, arguments, memo))

    def annotate_counterexample(self, example: Counterexample) -> Counterexample:
        if len(self.declared_types) == len(example.inputs):
            for snapshot, type_ in zip(example.inputs, self.declared_types, strict=True):
                snapshot.declared_type = None if type_ is snapshot.type else type_
        return example


type AdapterFactory = Callable[[FunctionType, FunctionType], AbiAdapter | None]
type PairFactory = Callable[[Symbols, Symbols, str, Sequence[AbiAdapter]], FunctionPair | None]

_ADAPTER_FACTORIES: list[AdapterFactory] = []
_PAIR_FACTORIES: list[PairFactory] = []


def register_abi_adapter[F: AdapterFactory](factory: F) -> F:
    """Register `factory(source_type, callee_type)`.

    It returns an adapter for the differences that it recognizes, or None if there are none. The
    adapter's `caller_type` keeps every other difference, for the remaining adapters.
    """
    _ADAPTER_FACTORIES.append(factory)
    return factory


def register_execution_model[F: PairFactory](factory: F) -> F:
    """Register `factory(before, after, name, adapters)`.

    It returns the pair for a function that needs this execution model, and otherwise None.
    """
    _PAIR_FACTORIES.append(factory)
    return factory


def find_adapters(source_type: FunctionType, target_type: FunctionType) -> list[AbiAdapter]:
    """Return the adapters that lead from `target_type` towards `source_type`, innermost first.

    Each registered factory contributes at most one, whatever the order of registration.
    """
    adapters: list[AbiAdapter] = []
    unused_factories = list(_ADAPTER_FACTORIES)
    while target_type != source_type:
        for factory in unused_factories:
            if (adapter := factory(source_type, target_type)) is not None:
                break
        else:
            break
        unused_factories.remove(factory)
        adapters.append(adapter)
        target_type = adapter.caller_type
    return adapters


def build_pair(before: Symbols, after: Symbols, name: str) -> FunctionPair:
    """Pair the function `name` of the symbol tables `before` and `after`.

    Raises `Unsupported` if no registered adapter or execution model explains a change of its type.
    """
    source, target = before[name], after.get(name)
    if target is None or not target.sig.info.is_function:
        return FunctionPair(before, after, name)
    check_return_types(list_reachable(after, target))
    if not (needs_wrapper(source) or needs_wrapper(target)):
        return _build_adapted_pair(before, after, name)
    pair = _build_adapted_pair(*add_wrappers(before, after, name), is_wrapped=True)
    if isinstance(pair, AdaptedPair):
        pair.declared_types = get_interface(source)[0]
    return pair


def _build_adapted_pair(
    before: Symbols, after: Symbols, name: str, is_wrapped: bool = False
) -> FunctionPair:
    source, target = before[name], after[name]
    adapters: Sequence[AbiAdapter] = ()
    if source.sig is not target.sig:
        adapters = find_adapters(*(f.sig.attrs["function_type"] for f in (source, target)))
    if adapters:
        signature = target.sig.replace_attributes(
            function_type=format_function_type(*adapters[-1].caller_type)
        )
        after = {**after, name: replace(target, sig=signature)}
    for factory in _PAIR_FACTORIES:
        if (pair := factory(before, after, name, adapters)) is not None:
            return pair
    return (
        AdaptedPair(before, after, name, adapters)
        if adapters or is_wrapped
        else FunctionPair(before, after, name)
    )
