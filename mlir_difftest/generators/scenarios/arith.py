"""The scenarios of the `arith` family."""

from collections.abc import Sequence

from ...reference.ir.pipeline import ON_FUNCTIONS, Pass
from ...reference.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    FLOAT_WIDTHS,
    I1,
    I8,
    I16,
    I32,
    I64,
    INDEX,
    Type,
    make_integer_type,
    make_scalar_type,
)
from ..builder import GeneratorConfig
from ..choices import Choices
from ..ops import arith
from ..ops.scf import move_last_op_into_if
from ..registry import ProgramSpec, ScenarioConfig, filter_supported_passes, run_passes, scenario

CANONICALIZE = Pass("canonicalize")


def pick_canonicalize_pass(choices: Choices) -> Pass:
    """Return `canonicalize`, sometimes with bottom-up traversal."""
    return Pass("canonicalize", "top-down=false") if choices.draw_bool(0.15) else CANONICALIZE


def pick_integer_types(choices: Choices, count: int) -> list[Type]:
    """Return `count` common integer types, and sometimes one of an unusual width."""
    ints = choices.sample((I32, I8, I64, I16, INDEX), count)
    if choices.draw_bool(0.4):
        ints.append(
            choices.pick(
                (
                    I1,
                    make_integer_type(4),
                    make_integer_type(choices.draw_between(2, 63)),
                    make_integer_type(choices.draw_between(3, 7)),
                )
            )
        )
    elif choices.draw_bool(0.06):
        ints.append(make_integer_type(choices.pick((128, 65))))
    return ints


def pick_arith_config(
    choices: Choices, features: frozenset[str], floats: Sequence[Type] = ()
) -> GeneratorConfig:
    if not floats:
        floats = choices.sample((F32, F16, F64, BF16), choices.draw_between(2, 3))
        small_floats = [make_scalar_type(name) for name in FLOAT_WIDTHS if name in features]
        if small_floats and choices.draw_bool(0.25):
            floats.append(choices.pick(small_floats))
    is_shaped = choices.draw_bool(0.25)
    use_tensors = is_shaped and choices.draw_bool(0.4)
    return GeneratorConfig(
        features,
        integer_types=pick_integer_types(choices, choices.draw_between(2, 4)),
        float_types=floats,
        container_kind="tensor" if use_tensors else "vector",
        ranks=(1, None, 1, 2, 0) if is_shaped else (None,),
        dim_sizes=(2, 1, 3),
        dynamic_shape_probability=choices.pick((0.1, 0.8) if use_tensors else (0.1, 0.1, 0.6))
        if is_shaped
        else 0,
        flag_probability=choices.pick((0.15, 0.0, 0.5)),
        constant_probability=choices.pick((0.4, 0.25, 0.6, 0.9)),
        op_count_range=(7, 11),
    )


def _pick_group_weights(choices: Choices) -> dict[str, int]:
    return choices.pick(
        (
            {"int": 1},
            {"int": 2, "bounded": 1},
            {"float": 2, "math": 1, "scaling": 1},
            {"int": 1, "float": 1, "math": 1},
        )
    )


@scenario("arith/folding", 5, "canonicalize")
def configure_folding(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Canonicalize `arith` and `math` ops."""
    return ScenarioConfig(
        run_passes([pick_canonicalize_pass(choices)]),
        ProgramSpec(pick_arith_config(choices, features), _pick_group_weights(choices)),
    )


def _pick_range_passes(choices: Choices, features: frozenset[str]) -> list[Pass]:
    widths = choices.pick(("32", "8,16,32", "16", "1,8,16,32,64", "8"))
    return filter_supported_passes(
        features,
        Pass("int-range-optimizations"),
        Pass("arith-int-range-narrowing", f"int-bitwidths-supported={widths}"),
        Pass("arith-unsigned-when-equivalent"),
    )


@scenario("arith/ranges", 5, "int-range-optimizations|arith-unsigned-when-equivalent")
def configure_ranges(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run a pass that uses integer range analysis."""
    config = pick_arith_config(choices, features)
    config.constant_probability, config.float_probability = 0.4, 0
    groups = {
        "int": 2,
        "bounded": 4,
        "vector": config.container_kind == "vector" and len(config.ranks) > 1,
    }
    passes = _pick_range_passes(choices, features)
    selected_pass = choices.pick([*passes[:2], *passes])
    return ScenarioConfig(
        run_passes([selected_pass]), ProgramSpec(config, groups, [arith.generate_bounded_value])
    )


@scenario("arith/expansion", 2, "arith-expand")
def configure_expansion(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Expand divisions, or casts of narrow floats."""
    if choices.draw_bool(0.5):
        return ScenarioConfig(
            run_passes([Pass("arith-expand")]),
            ProgramSpec(
                pick_arith_config(choices, features),
                _pick_group_weights(choices),
                [arith.generate_division],
            ),
        )
    names = [n for n in ("bf16", "f8E8M0FNU", "f4E2M1FN") if n == "bf16" or n in features]
    name = choices.pick(names if "arith.scaling_extf" in features else names[:1])
    option = "include-" + name.lower().partition("fn")[0]
    config = pick_arith_config(
        choices, features, [F32, make_scalar_type(name), choices.pick((F16, F32, F64))]
    )
    groups = {"float": 1, "scaling": 1}
    return ScenarioConfig(
        run_passes([Pass("arith-expand", option)]),
        ProgramSpec(config, groups, [arith.generate_float_cast]),
    )


@scenario("arith/wide-integers", 1, "arith-emulate-wide-int")
def configure_wide_integers(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Emulate integers of twice the supported width."""
    config, half_width = pick_arith_config(choices, features), choices.pick((32, 8, 16))
    config.integer_types, config.float_types = (
        [
            make_integer_type(2 * half_width),
            make_integer_type(2 * half_width),
            make_integer_type(half_width),
        ],
        [F32],
    )
    (
        config.container_kind,
        config.dynamic_shape_probability,
        config.poison_probability,
        config.float_probability,
    ) = "vector", 0, 0, 0
    config.ranks = [rank for rank in config.ranks if rank != 0 or choices.draw_bool(0.3)]
    emulate = Pass("arith-emulate-wide-int", f"widest-int-supported={half_width}")
    return ScenarioConfig(run_passes([emulate]), ProgramSpec(config, {"emulated": 1}))


@scenario("arith/math-expansion", 2, "math-expand-ops")
def configure_math_expansion(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Expand `math` ops, inline or into functions."""
    config = pick_arith_config(choices, features)
    config.constant_probability = 0.15
    groups, outlining_pass = {"math": 4, "float": 1, "int": 1}, "convert-math-to-funcs"
    if outlining_pass in features and choices.draw_bool(0.1):
        passes = [Pass(outlining_pass, "convert-ctlz")]
        return ScenarioConfig(
            run_passes(passes),
            ProgramSpec(config, {"int": 1}, [arith.generate_integer_math_op, arith.generate_power]),
        )
    return ScenarioConfig(
        run_passes([Pass("math-expand-ops")]),
        ProgramSpec(config, groups, [arith.generate_integer_math_op]),
    )


@scenario("arith/float-rewrites", 1.5, "arith-emulate-unsupported-floats|math-uplift-to-fma")
def configure_float_rewrites(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Emulate or extend narrow floats, or fuse float ops."""
    config = pick_arith_config(choices, features)
    # The option of release 19 does not know the type with the exponent bias 11.
    names = [t.text for t in config.float_types if t.width <= 16 and "B11" not in t.text]
    narrow_types = ",".join(names) or "bf16"
    passes = filter_supported_passes(
        features,
        Pass("arith-emulate-unsupported-floats", f"source-types={narrow_types} target-type=f32"),
        Pass("math-uplift-to-fma"),
        Pass("math-extend-to-supported-types"),
        Pass("math-sincos-fusion"),
    )
    selected_pass = choices.pick(passes)
    if selected_pass.name == "math-uplift-to-fma":
        config.flag_probability, config.fastmath_flags = (
            0.7,
            ("contract", "fast", "nnan,contract", "nsz"),
        )
    required_generators = (
        [arith.generate_sin_and_cos, move_last_op_into_if] * 2
        if "sincos" in selected_pass.name
        else []
    )
    return ScenarioConfig(
        run_passes([selected_pass]),
        ProgramSpec(config, {"float": 2, "math": 1}, required_generators),
    )


@scenario("arith/sequences", 2, "canonicalize")
def configure_sequences(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run up to three general passes in sequence."""
    candidates = [pick_canonicalize_pass(choices), Pass("cse"), Pass("sccp"), Pass("arith-expand")]
    candidates += [
        Pass("math-expand-ops"),
        Pass("remove-dead-values"),
        *_pick_range_passes(choices, features),
    ]
    return ScenarioConfig(
        run_passes(
            choices.sample(
                filter_supported_passes(features, *candidates), choices.draw_between(1, 3)
            )
        ),
        ProgramSpec(pick_arith_config(choices, features), _pick_group_weights(choices)),
    )


@scenario("arith/test-passes", 2, "test-arith-emulate-wide-int", runs_test_passes=True)
def configure_test_passes(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run a test pass of `arith` or `math`."""
    config = pick_arith_config(choices, features)
    if choices.draw_bool(0.3):
        return ScenarioConfig(
            run_passes([Pass("test-math-algebraic-simplification")]),
            ProgramSpec(config, {"math": 1, "int": 1}),
        )
    config.integer_types, config.container_kind = [I64, I32], "vector"
    passes = [Pass("test-arith-emulate-wide-int", "function-prefix=f", ON_FUNCTIONS)]
    return ScenarioConfig(run_passes(passes), ProgramSpec(config, {"int": 1}))
