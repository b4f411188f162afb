"""What a plugin imports from `mlir_difftest`. docs/plugins.md has examples."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps

import numpy as np

from ...generators.builder import Builder, OpGenerator
from ...generators.choices import Choices
from ...generators.programs import configure_programs, list_program_scenarios
from ...generators.registry import (
    FAMILIES,
    OP_GENERATORS,
    SCENARIOS,
    Family,
    PipelineSpec,
    ScenarioConfig,
    op_generator,
    register_family,
    register_op_probe,
    scenario,
)
from ...reference.errors import Unsupported
from ...reference.interpreter import core
from ...reference.interpreter.core import Interpreter, OpHandler, require_shape
from ...reference.ir.attributes import ANNOTATIONS, FUNCTION_TYPES, TYPES, format_entries
from ...reference.ir.op_info import PURE, OpInfo, register_op_info
from ...reference.ir.ops import Op, make_result_names, make_signature
from ...reference.ir.types import Type
from ...reference.reasons import Reason
from ...reference.semantics.arith_int import require_same_shape
from ...reference.semantics.math import approximate
from ...reference.values.element_kinds import get_dtype
from ...reference.values.floats import get_format
from ...reference.values.integers import wrap
from ...reference.values.value import POISON, Array, Value, derive_value
from ..loading.flags import parse_passes_option
from ..oracle.exemptions.registry import Exemption, register_exemption
from .loading import PluginError, find_plugin

__all__ = [
    "Builder",
    "Exemption",
    "Interpreter",
    "Op",
    "OpInfo",
    "Unsupported",
    "Value",
    "evaluate_op",
    "mark_poison",
    "parse_type",
    "register_annotations",
    "register_elementwise",
    "register_exemption",
    "register_generator",
    "register_op_info",
    "register_pipeline",
    "register_semantics",
    "require_shape",
]

_FAMILY = _GROUP = "plugin"


def parse_type(text: str) -> Type:
    """Return the type that `text` spells as `mlir-opt` prints it, such as `tensor<2x?xf32>`."""
    return TYPES[text]


def evaluate_op(
    interpreter: Interpreter, name: str, function_type: str, *operands: Value, **attributes: str
) -> Value:
    """Return the result of the op `name`, which has one result and no region, on `operands`.

    `function_type` is as in `(i8) -> i32`, and `attributes` are text in generic form. With scalar
    types, the op applies lane by lane to operands of any shapes that broadcast.
    """
    sig = make_signature(name, *FUNCTION_TYPES[function_type], format_entries(attributes))
    op = Op(sig, ["%result"], make_result_names("%operand", len(operands)))
    result = (sig.handler or core.bind_handler(sig))(interpreter, op, *operands)
    return result[0] if isinstance(result, list) else result


def mark_poison(value: Value, where: Array) -> Value:
    """Return `value` with poison in the lanes where the boolean array `where` is set."""
    return value.mark(where, POISON)


def register_annotations(names: str) -> None:
    """Declare that the whitespace-separated attribute `names` never change what an op computes."""
    ANNOTATIONS.update(names.split())


def _find_result_problem(interpreter: Interpreter, type_: Type, value: object) -> str:
    """Return why `value` cannot be a result of `type_`, or "". An opaque type takes any object."""
    if type_.kind == "opaque":
        return ""
    if not isinstance(value, Value):
        return f"a {type(value).__name__} instead of a Value"
    dtype: np.dtype = np.dtype(get_dtype(type_.element))
    if value.data.dtype != dtype:
        return f"{value.data.dtype} data for {type_}, which needs {dtype}"
    # In the body of a structured op, a scalar has an axis for each loop.
    expected = type_.get_shape_at(interpreter.vscale)
    if type_.is_scalar or type_.unranked:
        return ""
    if len(value.shape) == len(expected) and all(
        size in (actual, -1) for actual, size in zip(value.shape, expected, strict=True)
    ):
        return ""
    return f"the shape {value.data.shape} for {type_}, which needs its own shape and a trial axis"


def register_semantics[F: OpHandler](names: str, attributes: str = "") -> Callable[[F], F]:
    """Register `handler(interpreter, op, *operands)` for the whitespace-separated op `names`.

    It returns a `Value`, or a list with one for each result. `attributes` lists the attributes
    that it implements; an op with any other is inconclusive, as is one for which it raises
    `Unsupported`.
    """

    def register(handler: F) -> F:
        def call_handler(interpreter: Interpreter, op: Op, *operands: Value) -> object:
            returned = handler(interpreter, op, *operands)
            if op.sig.successors:
                return returned
            results = list(returned) if isinstance(returned, list | tuple) else [returned]
            results = [] if returned is None else results
            problems = [f"{len(results)} results instead of {len(op.results)}"]
            if len(results) == len(op.results):
                pairs = zip(op.sig.outs, results, strict=True)
                problems = [_find_result_problem(interpreter, *pair) for pair in pairs]
            for problem in filter(None, problems):
                plugin = find_plugin(handler.__module__)
                raise PluginError(
                    f"plugin {plugin.name if plugin else handler.__module__}, in "
                    f"{handler.__name__}: the handler of {op.name} returned {problem}"
                )
            return results

        core.register_semantics(names, attributes)(call_handler)
        return handler

    return register


def register_elementwise[F: Callable[..., Array]](
    names: str, attributes: str = "", *, is_exact: bool = True
) -> Callable[[F], F]:
    """Register `function(op, *arrays)` for the ops `names`, which have one result and no effects.

    Integers arrive as sign-extended int64, and floats as float64. The result is wrapped or rounded
    to the op's type, and a lane is poison if it is in any operand. Unless `is_exact`, a float result
    has the error bound of a `math` function. `attributes` is as for `register_semantics`.
    """

    def register(function: F) -> F:
        @wraps(function)
        def evaluate(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
            if shaped := [v for v, t in zip(operands, op.sig.ins, strict=True) if t.rank]:
                require_same_shape(op, *shaped)
            element = op.sig.out.element
            if not (element.is_int or element.is_float):
                raise Unsupported(f"{op.name} on {element}", Reason.UNKNOWN_TYPE)

            def compute(*arrays: Array) -> Array:
                data = np.asarray(function(op, *arrays))
                return data.astype(np.float64) if element.is_float else wrap(data, element.width)

            if element.is_float and not is_exact:
                return approximate(compute, element, *operands)
            result = derive_value(compute(*(each.data for each in operands)), *operands)
            return get_format(element).round_value(result) if element.is_float else result

        register_semantics(names, attributes)(evaluate)
        register_op_info(names, PURE)
        return function

    return register


def register_generator[F: OpGenerator](required_op: str = "", weight: int = 2) -> Callable[[F], F]:
    """Register `generate(builder)`, which emits ops into the programs of the family `plugin`.

    It runs in proportion to `weight`, and only on a compiler that has the op `required_op`.
    """
    if f"{_FAMILY}/canonicalize" not in SCENARIOS:
        register_pipeline("canonicalize", "--canonicalize")
    return op_generator(_GROUP, weight, required_op and register_op_probe(required_op))


def register_pipeline(name: str, flags: str, programs: Sequence[str] = ("arith/folding",)) -> None:
    """Add the scenario `plugin/<name>`, which runs the `mlir-opt` flags `flags`.

    Its programs are those of the built-in families or scenarios `programs`, with the ops of every
    plugin's generators among their own.
    """
    pipeline = parse_passes_option(flags, None)
    prefixes = [programs] if isinstance(programs, str) else programs
    donors = [
        each
        for each in SCENARIOS.values()
        if each.family != _FAMILY and (each.name in prefixes or each.family in prefixes)
    ]
    if not donors:
        raise ValueError(f"programs={programs!r} names no built-in family or scenario")
    if _FAMILY not in FAMILIES:
        register_family(_FAMILY, Family(900, 30, weight=3, max_pipelines=1, chunk_size=50))

    @scenario(f"{_FAMILY}/{name}", 1, *pipeline.names)
    def configure(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
        donor = choices.pick(list_program_scenarios(donors, features) or donors)
        spec = configure_programs(donor, choices, features).program_spec
        generators = [entry.generate for entry in OP_GENERATORS if _GROUP in entry.groups]
        spec = replace(spec, required_generators=[*spec.required_generators, *generators])
        return ScenarioConfig(PipelineSpec(pipeline), spec)
