"""Type-preserving mutation and splicing of existing programs."""

from collections.abc import Sequence
from dataclasses import replace

from ..reference.ir.editing import (
    collect_value_types,
    convert_functions,
    rename_values,
    replace_op,
    substitute_operands,
)
from ..reference.ir.ops import Op, Signature, collect_functions, make_signature
from ..reference.ir.program import Program
from .builder import Builder, GeneratorConfig, SSAValue
from .choices import Choices
from .registry import INTERCHANGEABLE_OPS, OP_GENERATORS, OPS_WITH_FIXED_BODY, SIGNATURE_MUTATORS

# The groups of op generators that extend a seed, by the kind of its shaped types.
_GROUPS_BY_CONTAINER = {
    "vector": ("vector", "reduce", "int"),
    "tensor": ("tensor", "named", "generic"),
    "": ("int", "float"),
}


def find_seeds(module: Op) -> list[Program]:
    """Return the mutable functions of `module`, with values renamed so new names cannot clash."""
    module = rename_values(module, lambda name: "%s" + name[1:])
    callees = {op.sig.attrs["callee"] for op in module.walk() if op.sig.info.is_call}
    return [
        Program(module, name)
        for name, function in collect_functions(module).items()
        if len(function.regions[0]) == 1
        and name not in callees
        and "::" not in name
        and len(function.body.ops) > 1
    ]


def mutate_signature(choices: Choices, sig: Signature) -> Signature:
    """Return `sig` with another constant, predicate, kind, flag or op name, if it has any."""
    for mutate in SIGNATURE_MUTATORS:
        if (mutated := mutate(choices, sig)) is not None:
            return mutated
    if sig.name in INTERCHANGEABLE_OPS:
        return make_signature(choices.pick(INTERCHANGEABLE_OPS[sig.name]), sig.ins, sig.outs)
    return sig


def _mutate_op(builder: Builder, op: Op) -> Op:
    """Return `op` with one change to its signature, its operands or an op nested in it."""
    if op.regions and op.name not in OPS_WITH_FIXED_BODY and builder.draw_bool(0.6):
        nested = builder.pick(list(op.walk())[1:] or [op])
        should_swap = len(set(nested.sig.ins)) == 1 and builder.draw_bool(0.3)
        operands = nested.operands[::-1] if should_swap else nested.operands
        mutated = replace(nested, sig=mutate_signature(builder, nested.sig), operands=operands)
        return replace_op(op, nested, [mutated])
    replaceable_indices = [i for i, type_ in enumerate(op.sig.ins) if type_.kind != "opaque"]
    if not replaceable_indices or builder.draw_bool(0.4):
        return replace(op, sig=mutate_signature(builder, op.sig))
    index, operands = builder.pick(replaceable_indices), list(op.operands)
    operands[index] = builder.pick_value(op.sig.ins[index], 0.5).name
    return replace(op, operands=operands)


def _splice_ops(builder: Builder, donor: Program) -> None:
    """Copy up to three consecutive ops of `donor`, with operands from the values in scope."""
    function = donor.entry
    start, types = builder.draw_below(len(function.body.ops) - 1), collect_value_types(function)
    prefix, new_names = f"%d{len(builder.ops)}_", dict[str, str]()
    for op in function.body.ops[:-1][start : start + builder.draw_between(1, 3)]:
        if op.regions or any(t.kind == "opaque" for t in op.sig.ins) or "@" in op.sig.properties:
            return
        operands = [
            new_names.get(name) or builder.pick_value(types[name], 0.8).name for name in op.operands
        ]
        new_names.update({name: prefix + name[1:] for name in op.results})
        copy = Op(op.sig, [new_names[name] for name in op.results], operands)
        _append_op(builder, copy, is_used=False)


def _append_op(builder: Builder, op: Op, is_used: bool = True) -> None:
    builder.ops.append(op)
    for name, type_ in zip(op.results, op.sig.outs, strict=True):
        builder.pool.append(SSAValue(name, type_, op))
        builder.pool[-1].is_used = is_used


def _derive_config(function: Op, features: frozenset[str]) -> GeneratorConfig:
    """Return a configuration that generates ops on the types that `function` uses."""
    types = [
        t for t in dict.fromkeys(collect_value_types(function).values()) if t.is_int or t.is_float
    ]
    container_kind = next((t.kind for t in types if t.element is not t), "")
    generators = [
        entry.generate
        for entry in OP_GENERATORS
        if entry.groups[0] in _GROUPS_BY_CONTAINER[container_kind] and entry.is_supported(features)
        for _ in range(entry.weight)
    ]
    config = GeneratorConfig(features, generators, container_kind=container_kind or "vector")
    signless_types = [t.element for t in types if t.is_int and t.element.text[0] == "i"]
    config.integer_types = signless_types or config.integer_types
    config.float_types = [t.element for t in types if t.is_float] or config.float_types
    config.ranks = (1, 2) if container_kind else (None,)
    return config


class Mutator:
    """Derives programs from `seeds`, using only ops that a compiler with `features` has."""

    def __init__(self, seeds: Sequence[Program], features: frozenset[str]) -> None:
        self.seeds = seeds
        self.configs = [_derive_config(seed.entry, features) for seed in seeds]

    def mutate(self, choices: Choices) -> Program:
        """Return a random seed with up to three ops changed, and new ops after some of them."""
        seed_index = choices.draw_below(len(self.seeds))
        seed, builder = self.seeds[seed_index], Builder(choices, self.configs[seed_index])
        function = seed.entry
        *ops, terminator = function.body.ops
        builder.arguments = [
            SSAValue(*each) for each in zip(function.body.names, function.body.types, strict=True)
        ]
        builder.pool = [value for value in builder.arguments if value.type.kind != "opaque"]
        # A transform script or a partition would also apply to the new ops.
        may_add_ops = len(seed.module.body.ops) == 1 or all(
            op.sig.info.is_function for op in seed.module.body.ops
        )
        mutated_indices = [builder.draw_below(len(ops)) for _ in range(builder.draw_between(1, 3))]
        replacements: dict[str, str] = {}
        for index, op in enumerate(ops):
            op = substitute_operands(op, replacements)
            _append_op(builder, _mutate_op(builder, op) if index in mutated_indices else op)
            if may_add_ops and index in mutated_indices and op.results and builder.draw_bool(0.5):
                result = builder.pool[-1]
                if builder.draw_bool(0.4):
                    _splice_ops(builder, builder.pick(self.seeds))
                else:
                    builder.generate_ops(builder.draw_between(1, 2))
                if builder.pool[-1].type is result.type and builder.draw_bool(0.6):
                    replacements[result.name] = builder.pool[-1].name
        values = {value.name: value for value in (*builder.arguments, *builder.pool)}
        results = [values[replacements.get(name, name)] for name in terminator.operands]
        results += [
            value
            for value in builder.pool
            if not value.is_used and value not in results and value.type.kind != "opaque"
        ]
        mutant = builder.build_function(results, function.sig.attrs["sym_name"])
        if mutant.name != function.name:
            mutant = convert_functions(mutant, function.name)
        return Program(replace_op(seed.module, function, [mutant]), seed.function)
