"""The generators as Hypothesis strategies."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain

from hypothesis import strategies as st

from ..reference.errors import UsageError
from ..reference.ir.editing import (
    drop_dead_ops,
    has_write_effects,
    replace_function_body,
    replace_op,
    rewrite_ops,
)
from ..reference.ir.ops import Op, make_signature
from ..reference.ir.program import Program
from .builder import Builder
from .choices import Choices
from .programs import configure_scenario, generate_program
from .registry import FAMILIES, Scenario, get_disabled_scenarios, get_enabled_scenarios, run_passes

_BYTE, _SEED = st.integers(0, 255), st.integers(0, 2**16)
# One run of an op generator has its own bytes, so that deleting it keeps the others' decisions.
_STEP = st.binary(min_size=24, max_size=24)
# Hypothesis favors short lists, so that a flat one would give mostly programs of one or two ops.
_STEP_GROUPS = st.lists(st.lists(_STEP, min_size=1, max_size=3), min_size=1, max_size=6)


def generate_programs(family: str | None, features: frozenset[str]) -> st.SearchStrategy[Program]:
    """Return a strategy for the programs of `family`, or of all, for a compiler with `features`.

    Raise `UsageError` if `family` is unknown or none of its scenarios can run.
    """
    if family is not None and family not in FAMILIES:
        raise UsageError(f"unknown family {family}; the families are {', '.join(FAMILIES)}")
    families = list(FAMILIES) if family is None else [family]
    scenarios = get_enabled_scenarios(features, families)
    if not scenarios:
        reasons = get_disabled_scenarios(features, families).items()
        details = "".join(f"\n  {name}: {reason}" for name, reason in reasons)
        raise UsageError(f"no scenario of {', '.join(families)} can run{details}")
    return _draw_program(scenarios, features).filter(lambda program: program.entry.body.ops[1:])


@st.composite
def _draw_program(draw: st.DrawFn, scenarios: list[Scenario], features: frozenset[str]) -> Program:
    """Most decisions come from seeds. Hypothesis shrinks by deleting steps and by pruning."""

    def generate_body(builder: Builder) -> None:
        for data in chain.from_iterable(draw(_STEP_GROUPS)):
            builder.draw_fraction = Choices.from_bytes(data).draw_fraction
            builder.generate_ops(1)

    scenario, seed = draw(st.sampled_from(scenarios)), draw(_SEED)
    config = configure_scenario(scenario, Choices.from_seed(seed), features)
    spec = config.program_spec
    spec = replace(spec, generate_body=spec.generate_body or generate_body)
    config = replace(config, pipeline_spec=run_passes([]), program_spec=spec)
    program = generate_program(config, Choices.from_seed(draw(_SEED)))
    return _prune_program(program, lambda: draw(_BYTE) > 0)


def _prune_program(program: Program, should_keep: Callable[[], bool]) -> Program:
    """Remove the returned values and statements for which `should_keep` is false, and dead ops.

    That is rare in generation, and what Hypothesis shrinks towards. The program stays valid.
    """

    def prune_statement(op: Op) -> list[Op] | None:
        sig = op.sig
        is_required = (
            op.results or sig.info.is_terminator or sig.successors or "sym_name" in sig.texts
        )
        return None if is_required or should_keep() else []

    def prune_dead_ops(op: Op) -> list[Op]:
        return [drop_dead_ops(op, lambda dead: has_write_effects(dead) and should_keep())]

    program = Program(rewrite_ops(program.module, prune_statement))
    function = program.entry
    if len(function.regions[0]) == 1:
        *ops, terminator = function.body.ops
        kept = [index for index in range(len(terminator.operands)) if should_keep()]
        signature = make_signature(terminator.name, tuple(terminator.sig.ins[i] for i in kept))
        ops.append(Op(signature, (), [terminator.operands[i] for i in kept]))
        function = replace_function_body(function, replace(function.body, ops=ops))
    return Program(
        rewrite_ops(replace_op(program.module, program.entry, [function]), prune_dead_ops)
    )
