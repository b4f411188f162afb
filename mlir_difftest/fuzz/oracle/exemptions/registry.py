"""The registry of exemptions. Built-in dialects and plugins both use `register_exemption`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ....reference.interpreter.relaxations import STRICT, Relaxation, Relaxations
from ....reference.ir.ops import Op, collect_functions
from ....reference.ir.pipeline import Pass
from ....reference.ir.types import Type
from ....reference.reasons import Reason
from ....reference.refinement.verdict import Verdict
from ....reference.values.value import Value
from ..transform_script import find_script_ops, find_script_passes

# Stands for the passes between the two files of `compare`.
UNKNOWN_PASS = "<unknown>"

type InputEdit = Callable[[Value, Type], Value]


@dataclass(frozen=True)
class Stage:
    """Consecutive passes of a pipeline, with the modules before and after them."""

    source: Op
    target: Op
    function_name: str
    passes: Sequence[Pass]
    # The input of the whole pipeline, and the passes that have turned it into `source`.
    original: Op
    previous_passes: Sequence[Pass] = ()

    @cached_property
    def function(self) -> Op:
        """The checked function in `source`."""
        return collect_functions(self.source)[self.function_name]

    @cached_property
    def script(self) -> list[Op]:
        """The transform ops that the stage runs. A generated script is only in the output."""
        return find_script_ops(self.source, self.passes) or find_script_ops(
            self.target, self.passes
        )

    @cached_property
    def steps(self) -> list[Pass]:
        """Everything that the stage runs; transform ops appear as passes without options."""
        passes = [*self.passes, *find_script_passes(self.script)]
        # A pass such as `composite-fixed-point-pass` has a pipeline among its options.
        nested_passes = [
            Pass(word, each.options)
            for each in passes
            for word in re.findall(r"[\w-]+", each.options)
            if word in _RULES
        ]
        return [*passes, *nested_passes, *(Pass(op.name) for op in self.script)]

    @property
    def rules(self) -> list[ExemptionRule]:
        """The rules that are registered for the stage's steps."""
        return [*dict.fromkeys(rule for step in self.steps for rule in _RULES.get(step.name, ()))]


@dataclass(frozen=True)
class Exemption:
    """Why a failure may not be the compiler's fault, and how to check the stage without it.

    The stage is checked again with the optional fields applied, and a failure that remains is
    reported. If none of them is set, the function is not checked in this stage.
    """

    reason: str
    relaxations: Relaxations = STRICT
    edit_source: Callable[[Op], Op] | None = None  # maps the module
    edit_target: Callable[[Op], Op] | None = None
    edit_input: InputEdit | None = None  # maps each argument
    # Given the code and op name of undefined behaviour in the target: whether to skip that input.
    ignore_undefined: Callable[[Reason, str], bool] | None = None
    # The second check covers all that the pass must preserve, so its result may be `ok`.
    is_conclusive: bool = False

    @property
    def has_recheck(self) -> bool:
        edits = self.edit_source, self.edit_target, self.edit_input, self.ignore_undefined
        return bool(self.relaxations) or any(edits)


type ExemptionRule = Callable[[Stage, Verdict], Exemption | None]

_RULES: dict[str, list[ExemptionRule]] = {}
_PASSES_NEEDING_INPUT: set[str] = set()


def register_exemption[F: ExemptionRule](*step_names: str) -> Callable[[F], F]:
    """Register `rule(stage, verdict)` for the passes and transform ops in `step_names`.

    The rule is called when a stage that runs one of them is a miscompile. It returns the exemption
    that may explain `verdict`, or None.
    """

    def register(rule: F) -> F:
        for name in step_names:
            _RULES.setdefault(name, []).append(rule)
        return rule

    return register


def register_relaxation(relaxation: Relaxation, reason: str, *step_names: str) -> None:
    """Grant `relaxation` to the passes and transform ops in `step_names`."""
    exemption = Exemption(reason, frozenset({relaxation}), is_conclusive=True)
    register_exemption(*step_names)(lambda stage, verdict: exemption)


def register_stage_boundary(*pass_names: str) -> None:
    """Always start a new stage at these passes: only their input defines their output's ABI."""
    _PASSES_NEEDING_INPUT.update(pass_names)


def find_stage_boundaries(passes: Sequence[Pass]) -> list[int]:
    """Return the indices in `passes`, other than 0, at which a stage always starts."""
    return [i for i, each in enumerate(passes) if i and each.name in _PASSES_NEEDING_INPUT]
