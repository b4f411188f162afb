"""Cutting a few ops out of a model, with the values that they were observed to receive."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...generators.constants import make_constant_signature
from ...reference.interpreter.core import Interpreter
from ...reference.ir.editing import collect_uses, collect_value_types, has_write_effects, replace_op
from ...reference.ir.large_literals import DIGEST
from ...reference.ir.ops import Name, Op, list_reachable
from ...reference.ir.parser import parse_module
from ...reference.ir.printer import print_op
from ...reference.ir.program import Program
from ...reference.refinement.function_pair import get_symbol_scope
from ...reference.values.value import Value
from .structure import build_closed_function, extract_function, rebuild_function

_MAX_KEPT_CONSTANT_LENGTH = 200  # of its attributes, as text
_MAX_BOUND_LANES = 2**20
_LARGE_CONSTANT = re.compile(rf'dense<"0x({DIGEST})">|dense_resource<embedded\$\w+\$0x({DIGEST})>')


@dataclass(frozen=True)
class ModelSlice:
    """A `program` that returns the results of the model's op `root`, and its observed `arguments`."""

    program: Program
    root: Op
    arguments: Sequence[Value]

    def bind_arguments(self) -> Program:
        """Return the program with its observed arguments as constants, where their size allows."""
        function, constants = self.program.entry, []
        body = function.body
        for name, type_, value in zip(body.names, body.types, self.arguments, strict=True):
            if not type_.dynamic and type_.lanes <= _MAX_BOUND_LANES:
                sig = make_constant_signature(value.data.ravel().tolist(), type_)
                constants.append(Op(sig, [name]))
        unbound = replace(body, names=(), types=(), ops=[*constants, *body.ops])
        bound = rebuild_function(replace(function, regions=[[unbound]]))
        return Program(replace_op(self.program.module, function, [bound]), self.program.function)


def can_slice(program: Program) -> bool:
    """Whether the function of `program` is one block of ops without effects."""
    functions = list_reachable(get_symbol_scope(program.module, program.function), program.entry)
    ops = [op for function in functions for op in function.walk()[1:]]
    return len(program.entry.regions[0]) == 1 and not any(
        has_write_effects(replace(op, regions=())) for op in ops if not op.sig.info.is_call
    )


def observe_values(program: Program, arguments: Sequence[Value]) -> Mapping[Name, Value]:
    """Return the value of each name in the function of `program`, for one trial of `arguments`."""
    interpreter = Interpreter(get_symbol_scope(program.module, program.function), 1)
    with np.errstate(all="ignore"):
        interpreter.run(program.entry.body, arguments)
    return interpreter.env


def _is_weight(op: Op) -> bool:
    properties = op.sig.properties
    return op.sig.info.is_constant and (
        len(properties) > _MAX_KEPT_CONSTANT_LENGTH
        or "dense_resource<" in properties
        or "$" in properties
    )


def generate_slices(program: Program, observed: Mapping[Name, Value]) -> Iterator[ModelSlice]:
    """Yield each op of `program` alone, then with ever more of its producers, in program order.

    Everything further upstream becomes an argument. So do the weights, until the last round.
    """
    function, types = program.entry, collect_value_types(program.entry)
    ops, seen = function.body.ops[:-1], set[str]()
    producers = {name: op for op in ops for name in op.results}
    inputs = {op: [producers[n] for n in collect_uses(op) if n in producers] for op in ops}
    defined = {name for op in ops for name in collect_value_types(op)}
    # An argument is no substitute for these: small constants, shapes, and what only they determine.
    attached: set[Op] = set()
    for op in ops:
        is_constant = attached.issuperset(inputs[op]) and defined.issuperset(collect_uses(op))
        if (is_constant and not _is_weight(op)) or any(t.kind != "tensor" for t in op.sig.outs):
            attached.add(op)
    weights = {op for op in ops if _is_weight(op)}
    roots = [op for op in ops if op.operands and all(t.kind != "opaque" for t in op.sig.outs)]
    rounds = [(1, attached), (2, attached), (2, attached | weights), (4, attached)]
    for depth, always_kept in [*rounds, (8, attached | weights), (len(ops), attached | weights)]:
        for root in roots:
            kept = _collect_producers(root, depth, inputs, always_kept, weights)
            sliced = build_closed_function(
                function, [op for op in ops if op in kept], root.results, types
            )
            # Layers repeat, and one that is compiled correctly needs no second look.
            if (key := repr([op.sig.key for op in sliced.walk()])) not in seen:
                seen.add(key)
                module = extract_function(replace_op(program.module, function, [sliced]), sliced)
                arguments = [observed[name] for name in sliced.body.names]
                yield ModelSlice(Program(module, program.function), root, arguments)


def _collect_producers(
    root: Op, depth: int, inputs: Mapping[Op, list[Op]], always_kept: set[Op], weights: set[Op]
) -> set[Op]:
    """The ops less than `depth` steps from `root`; those in `always_kept` count as no step."""
    distances, queue = {root: 0}, [root]
    for op in queue:
        for producer in inputs[op]:
            step = 0 if producer in always_kept else depth if producer in weights else 1
            if distances[op] + step < distances.get(producer, depth):
                distances[producer] = distances[op] + step
                queue.append(producer)
    return set(distances)


def elide_large_constants(program: Program) -> Program:
    """Return `program` with elided resources in place of its large constants."""
    text = _LARGE_CONSTANT.sub(
        lambda match: f"dense_resource<elided$w{(match[1] or match[2])[1:9]}>",
        print_op(program.module),
    )
    return Program(parse_module(text), program.function)
