"""Random configurations of programs on buffers, and pipelines, for the `memory` family."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from ...reference.ir.pipeline import INTERPRETER, ON_FUNCTIONS
from ...reference.ir.types import F32, I1, I8, I32, I64, INDEX, make_integer_type
from ..builder import OpGenerator
from ..choices import Choices
from ..memory_builder import MemoryBuilder, MemoryConfig
from ..ops.memory_flow import generate_function_body
from ..pass_options import PassTemplate
from ..registry import (
    PipelineSpec,
    ProgramSpec,
    register_op_probe,
    register_probe,
    run_passes,
    run_script,
)
from ..transform_ops import (
    SCRIPT_TEMPLATE,
    format_apply_patterns,
    format_generic_step,
    format_match,
)

# Groups of statements that may surround those that a pipeline rewrites. A configuration uses only
# a few of them, so that most programs stay within what an analysis understands.
_EXTRA_GROUPS = (
    "accesses", "loops", "scf-loops", "parallel-loops", "conditionals", "buffers", "globals",
    "copies", "views", "aliases", "atomics", "buffer-calls", "vector-accesses", "masked-accesses",
    "buffer-transfers", "buffer-linalg", "metadata", "stored-buffers",
)  # fmt: skip
VECTOR_GROUPS = ("vector-accesses", "masked-accesses", "buffer-transfers")


def pick_memory_programs(
    choices: Choices,
    features: frozenset[str],
    main_generators: Sequence[OpGenerator],
    group_weights: Mapping[str, int] | None = None,
    excluded_groups: Sequence[str] = (),
    **overrides: Any,
) -> ProgramSpec:
    """Return programs of statements from `main_generators`, and others around and inside them.

    The others are from `group_weights` and from random groups, except `excluded_groups`.
    `overrides` are fields of `MemoryConfig`.
    """
    config = MemoryConfig(
        features,
        main_generators=main_generators,
        integer_types=[choices.pick((I32, I32, I32, I32, I64, I8, INDEX))],
        float_types=[F32],
        float_probability=choices.pick((0.0, 0.0, 0.3)),
        ranks=choices.pick(((1,), (1,), (1, 2), (2, 1, 2), (1, 2, 2, 0, 3))),
        dim_sizes=choices.pick(((2,), (3, 2), (3, 4, 2))),
        dynamic_shape_probability=choices.pick((0.0, 0.0, 0.3)),
        constant_probability=0.15,
        poison_probability=0,
        flag_probability=0,
        mask_probability=choices.pick((0.0, 0.05, 0.2)),
        extra_statement_probability=choices.pick((0.1, 0.2, 0.35)),
        affine_probability=choices.pick((0.0, 0.0, 0.5)),
        irregular_bound_probability=choices.pick((0.05, 0.25, 0.45)),
        irregular_subscript_probability=choices.pick((0.05, 0.2, 0.4)),
        carried_value_probability=choices.pick((0.0, 0.1, 0.3)),
        fresh_store_probability=choices.pick((0.0, 0.0, 0.4)),
        buffer_count=choices.pick((1, 2, 3)),
        local_probability=choices.pick((0.0, 0.2, 0.5)),
        view_probability=choices.pick((0.0, 0.0, 0.15)),
        strided_probability=choices.pick((0.0, 0.0, 0.3)),
    )
    groups = [group for group in _EXTRA_GROUPS if group not in excluded_groups]
    weights = {"accesses": 1, **dict.fromkeys(choices.sample(groups, choices.draw_below(4)), 2)}
    return ProgramSpec(
        replace(config, **overrides),
        weights | dict(group_weights or {}),
        generate_body=generate_function_body,
        builder_type=MemoryBuilder,
    )


def pick_narrow_elements(choices: Choices) -> dict[str, Any]:
    """Return arguments for `pick_memory_programs` that sometimes select `i1` or `i4` elements.

    Such programs have no vector accesses, which pack the elements that scalar accesses do not.
    """
    if not choices.draw_bool(0.12):
        return {}
    return {
        "integer_types": [choices.pick((I1, make_integer_type(4)))],
        "excluded_groups": VECTOR_GROUPS,
    }


# A sequence of passes, or the steps of a transform script.
type PipelineTemplate = Sequence[PassTemplate] | str


def _is_supported(template: PipelineTemplate, features: frozenset[str]) -> bool:
    if isinstance(template, str):
        return features.issuperset([INTERPRETER, *_find_transform_ops(template)])
    return all(each.name in features for each in template)


def pick_pipeline(
    choices: Choices, features: frozenset[str], templates: Sequence[PipelineTemplate]
) -> PipelineSpec:
    """Return a random one of the `templates` that a compiler with `features` can run."""
    template = choices.pick([each for each in templates if _is_supported(each, features)])
    if isinstance(template, str):
        return run_script(lambda builder: template)
    return run_passes([each.instantiate(choices, features) for each in template])


@cache
def _find_transform_ops(script: str) -> list[str]:
    """Return the ops of dialect extensions in `script`, except the ubiquitous match.

    An op includes its enum option, whose cases differ between releases.
    """
    return re.findall(r'transform\.(?!structured\.match)\w+\.[\w.]+(?: \w+ = "[\w-]+")?', script)


def register_script(script: str) -> str:
    """Probe compilers for the transform ops in `script`, and return it."""
    for name in _find_transform_ops(script):
        if " " in name:
            sequence = SCRIPT_TEMPLATE.format(script)
            register_probe(
                name, f"module attributes {{transform.with_named_sequence}} {{{sequence}}}"
            )
        else:
            register_op_probe(name)
    return script


def register_pattern_script(*patterns: str) -> str:
    """Return a script that applies the pattern sets `patterns` together, after probing for them."""
    return register_script(format_apply_patterns(patterns))


def register_function_script(name: str, properties: str = "", result_count: int = 0) -> str:
    """Return a script that applies the transform op `name` to all functions, after probing for it."""
    step = format_generic_step(name, "%function", properties, result_count)
    return register_script(format_match("%function", "func.func") + step)


def make_function_pass(name: str, *options: str) -> PassTemplate:
    """Return the template of a pass that runs on each function."""
    return PassTemplate(name, *options, anchor=ON_FUNCTIONS)


CANONICALIZE = PassTemplate("canonicalize", "|||top-down=false")
CSE = PassTemplate("cse")
LOWER_TO_BRANCHES = PassTemplate("lower-affine"), PassTemplate("convert-scf-to-cf")
