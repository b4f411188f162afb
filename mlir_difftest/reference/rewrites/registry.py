"""The reimplemented passes, by their `mlir-opt` names."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from ..ir.editing import rewrite_ops
from ..ir.ops import Op

type Transform = Callable[[Op, str], Op]


@dataclass(frozen=True)
class Rewrite:
    """A reimplemented pass."""

    run: Transform  # takes a module and the pass's options; may raise Declined
    applies: Callable[[Op], bool]  # whether a module contains anything that the pass rewrites
    decision: Callable[[Op], Hashable]  # summarizes the pass's choices in an output module


REWRITES: dict[str, Rewrite] = {}


def register_rewrite(
    name: str, applies: Callable[[Op], bool], decision: Callable[[Op], Hashable]
) -> Callable[[Transform], Transform]:
    """Decorate the reimplementation of the pass `name`; see `Rewrite` for the parameters."""

    def register(run: Transform) -> Transform:
        REWRITES[name] = Rewrite(run, applies, decision)
        return run

    return register


def make_function_pass(rewrite_function: Callable[[Op, Op, str], Op]) -> Transform:
    """The pass that calls `rewrite_function(function, module, options)` on each function."""

    def run(module: Op, options: str) -> Op:
        def visit_op(op: Op) -> list[Op] | None:
            if op.name == "builtin.module":
                return [run(op, options)]
            return [
                rewrite_function(op, module, options)
                if op.sig.info.is_function and op.regions[0]
                else op
            ]

        return rewrite_ops(module, visit_op)

    return run
