"""The scenarios of the `linalg` family for loops, branches, calls and index arithmetic."""

from ...reference.ir.pipeline import INTERPRETER, ON_FUNCTIONS, Pass
from ...reference.ir.types import I1, I32, INDEX
from ..builder import Builder, GeneratorConfig, OpGenerator, SSAValue
from ..choices import Choices
from ..ops import func, scf, tiles
from ..registry import (
    ProgramSpec,
    ScenarioConfig,
    filter_supported_passes,
    run_passes,
    run_script,
    scenario,
)
from ..transform_ops import format_generic_step, format_get_producer, format_loop_step, format_match
from .arith import pick_canonicalize_pass
from .linalg import pick_tensor_config


def _pick_config(choices: Choices, features: frozenset[str]) -> GeneratorConfig:
    config = pick_tensor_config(choices, features)
    config.integer_types = [type_ for type_ in config.integer_types if type_ is not I1] or [I32]
    config.dynamic_shape_probability, config.constant_probability, config.op_count_range = (
        0,
        0.3,
        (3, 6),
    )
    config.narrow_counter_probability = choices.pick((0, 0, 0, 0.7))
    return config


def _parse_passes(text: str, anchor: tuple[str, ...] = ()) -> list[Pass]:
    """Parse one pass per line of `text`: its name, then its options."""
    lines = (line.strip().partition(" ") for line in text.strip().splitlines())
    return [Pass(name, options, anchor) for name, _, options in lines]


_CLEANUP_PASSES = _parse_passes("""
    sccp
    int-range-optimizations
    remove-dead-values
    control-flow-sink
    arith-unsigned-when-equivalent
    arith-int-range-narrowing int-bitwidths-supported=8,16,32
""")
_SCF_LOOP_PASSES = _parse_passes("""
    scf-for-loop-peeling
    scf-for-loop-peeling peel-front
    scf-for-loop-peeling skip-partial=false
    scf-for-loop-range-folding
    scf-for-loop-specialization
    scf-for-loop-canonicalization
    scf-for-to-while
    scf-forall-to-for
    scf-parallel-loop-specialization
    scf-parallel-loop-tiling parallel-loop-tile-sizes=2,3
    scf-parallel-loop-tiling parallel-loop-tile-sizes=2,3 no-min-max-bounds=true
    loop-invariant-code-motion
    loop-invariant-subset-hoisting
    convert-scf-to-cf
    convert-scf-to-cf
""")
_COALESCING = Pass("affine-loop-coalescing", "", ON_FUNCTIONS)
_AFFINE_LOOP_PASSES = _parse_passes(
    """
    affine-loop-unroll unroll-factor=2
    affine-loop-unroll unroll-factor=3 cleanup-unroll unroll-up-to-factor
    affine-loop-unroll-jam unroll-jam-factor=2
    affine-loop-normalize promote-single-iter
    affine-loop-invariant-code-motion
    affine-simplify-structures
    affine-parallelize parallel-reductions
    affine-super-vectorize virtual-vector-size=4 vectorize-reductions
    lower-affine
    """,
    ON_FUNCTIONS,
)
_FULL_UNROLL = Pass("affine-loop-unroll", "unroll-factor=-1", ON_FUNCTIONS)
_INDEX_PASSES = _parse_passes(
    """
    lower-affine
    int-range-optimizations
    int-range-optimizations
    affine-expand-index-ops
    affine-expand-index-ops-as-affine
    affine-simplify-min-max
    affine-simplify-structures
    """,
    ON_FUNCTIONS,
)


@scenario("linalg/loops", 4.5, "loop-invariant-code-motion")
def configure_loops(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Transform, lower or simplify `scf` loops and conditionals."""
    cleanup_passes = filter_supported_passes(
        features, *_CLEANUP_PASSES, *[pick_canonicalize_pass(choices)] * 5
    )
    passes = [
        choices.pick(
            filter_supported_passes(features, *_SCF_LOOP_PASSES, _COALESCING, *cleanup_passes)
        )
    ]
    name = passes[0].name
    if name == "convert-scf-to-cf" and choices.draw_bool(0.8):
        passes.append(
            choices.pick(
                filter_supported_passes(features, *cleanup_passes, *[Pass("lift-cf-to-scf")] * 3)
            )
        )
    main_generator = choices.pick(
        (scf.generate_for, scf.generate_if, scf.generate_while, tiles.generate_tiled_loop)[
            : 3 + (name != "convert-scf-to-cf")
        ]
    )
    if passes[0] not in cleanup_passes and len(passes) == 1:
        generators_by_keyword = {
            "parallel": scf.generate_parallel,
            "coalescing": scf.generate_for_nest,
        }
        generators_by_keyword |= {"forall": tiles.generate_tiled_loop}
        generators_by_keyword |= {
            "subset": choices.pick((tiles.generate_tiled_loop, tiles.generate_accumulating_loop))
        }
        generators_by_keyword |= {
            "canonicalization": choices.pick((tiles.generate_tiled_loop, scf.generate_for))
        }
        main_generator = next(
            (
                generators_by_keyword[keyword]
                for keyword in generators_by_keyword
                if keyword in name
            ),
            scf.generate_for,
        )
    config = _pick_config(choices, features)
    config.loop_invariant_probability = 0.6 if "code-motion" in name else 0.05
    config.tile_bound_probability = 0.5 if "specialization" in name else 0.08
    return ScenarioConfig(
        run_passes(passes), ProgramSpec(config, {"control": 4, "affine": 1}, [main_generator] * 3)
    )


@scenario("linalg/branching", 1.2, "convert-scf-to-cf")
def configure_branching(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Simplify unstructured control flow, or lift it to `scf`."""
    aggressive_canonicalize = Pass("canonicalize", "region-simplify=aggressive")
    others = _parse_passes("lift-cf-to-scf \n lift-cf-to-scf \n cse \n topological-sort")
    selected_pass = choices.pick(
        filter_supported_passes(
            features,
            *_CLEANUP_PASSES,
            *others,
            *[pick_canonicalize_pass(choices), aggressive_canonicalize] * 2,
        )
    )
    config, lowers_to_cf = (
        _pick_config(choices, features),
        selected_pass.name == "lift-cf-to-scf" or choices.draw_bool(0.5),
    )
    config.op_count_range = (1, 1)
    return ScenarioConfig(
        run_passes([Pass("convert-scf-to-cf")] * lowers_to_cf + [selected_pass]),
        ProgramSpec(config, {"branches": 1}),
    )


@scenario("linalg/affine-loops", 1.6, "affine-loop-unroll")
def configure_affine_loops(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Transform, lower or simplify `affine` loops and conditionals."""
    candidates = filter_supported_passes(
        features,
        *_AFFINE_LOOP_PASSES,
        _COALESCING,
        pick_canonicalize_pass(choices),
        *_CLEANUP_PASSES[1:3],
    )
    if scf.UNSIGNED_LOOPS in features:  # release 22 added both these loops and that factor
        candidates += filter_supported_passes(features, _FULL_UNROLL)
    config, groups = _pick_config(choices, features), {"affine-control": 6, "affine": 1}
    config.op_count_range = (1, 3)
    passes = [choices.pick(candidates)]
    config.loop_invariant_probability = 0.6 * ("code-motion" in passes[0].name)
    if (
        passes[0].name == "affine-parallelize"
    ):  # reduction kinds are numbered differently in each release
        passes.append(Pass("lower-affine", "", ON_FUNCTIONS))
    return ScenarioConfig(
        run_passes(passes), ProgramSpec(config, groups, [scf.generate_affine_for])
    )


@scenario("linalg/indexing", 3.5, "lower-affine")
def configure_indexing(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Lower or simplify index arithmetic."""
    config = pick_tensor_config(choices, features)
    config.op_count_range, config.semi_affine_probability = (6, 10), choices.pick((0.04, 0.3))
    candidates = filter_supported_passes(
        features, *_INDEX_PASSES, *[pick_canonicalize_pass(choices)] * 4
    )
    selected_pass, groups = (
        choices.pick(candidates),
        choices.pick(({"affine": 1}, {"affine": 1, "index": 4})),
    )
    if "range" in selected_pass.name:
        config.integer_types, config.ranks, groups = [INDEX], (None,), {**groups, "bounded": 2}
    return ScenarioConfig(run_passes([selected_pass]), ProgramSpec(config, groups))


@scenario("linalg/calling", 1.3, "inline")
def configure_calling(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Run an interprocedural pass."""
    inline = Pass("inline", "default-pipeline=''")  # the default also canonicalizes
    cleanup_passes = *_CLEANUP_PASSES[:3], Pass("remove-dead-values")
    candidates = filter_supported_passes(
        features, *cleanup_passes, inline, Pass("duplicate-function-elimination")
    )
    return ScenarioConfig(
        run_passes([choices.pick(candidates)]),
        ProgramSpec(_pick_config(choices, features), {"control": 1}, [func.generate_call] * 2),
    )


_MATCH_LOOP = format_match("%return", "func.return") + format_get_producer("%loop", "%return", 0)


def _format_loop_script(
    step: str, properties: str = "", result_count: int = 0, handles: str = "%loop"
) -> str:
    """Return a script that applies `step` to `handles`.

    `%loop` is the loop that defines the function's first result, and `%other` its second.
    """
    text = _MATCH_LOOP + format_get_producer("%other", "%return", 1) * ("%other" in handles)
    return text + format_generic_step(f"loop.{step}", handles, properties, result_count)


_PIPELINE_SCRIPTS = [
    _MATCH_LOOP + format_loop_step("loop.pipeline", "%loop", f"iteration_interval = {cycles}", 1)
    for cycles in (1, 2, 3)
]
_UNROLL_SCRIPTS = [_format_loop_script("unroll", f"factor = {factor}") for factor in (2, 3, 4)]
_HOIST_SUBSET_SCRIPTS = [_format_loop_script("hoist_loop_invariant_subsets")]
_HOIST_BROADCAST_SCRIPT = format_match("%all", "func.func") + format_generic_step(
    "structured.hoist_redundant_vector_broadcasts", "%all", "", 1
)
_FUSE_SCRIPTS = [
    _format_loop_script("fuse_sibling", "", 1, pair) for pair in ("%loop, %other", "%other, %loop")
]
# The variants of a script, each with the generator of its target loop.
_LOOP_SCRIPTS: list[tuple[list[str], OpGenerator]] = [
    *[([_format_loop_script("coalesce", "", 1)], scf.generate_for_nest)] * 2,
    *[(_UNROLL_SCRIPTS, scf.generate_for)] * 2,
    (_UNROLL_SCRIPTS[:1], scf.generate_affine_for),
    ([_format_loop_script("promote_if_one_iteration")], scf.generate_for),
    (_HOIST_SUBSET_SCRIPTS, tiles.generate_tiled_loop),
    (_HOIST_SUBSET_SCRIPTS, tiles.generate_accumulating_loop),
    ([_HOIST_BROADCAST_SCRIPT], tiles.generate_accumulating_loop),
    ([_format_loop_script("outline", 'func_name = "g"', 2)], scf.generate_for),
    (_FUSE_SCRIPTS, scf.generate_sibling_loops),
    (_PIPELINE_SCRIPTS, scf.generate_pipelinable_for),
]


@scenario("linalg/loop-scripts", 2, INTERPRETER)
def configure_loop_scripts(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
    """Transform one loop with a script."""
    scripts, main_generator = choices.pick(_LOOP_SCRIPTS)

    def generate_body(builder: Builder) -> list[SSAValue]:
        results = None
        while not builder.ops or not builder.ops[-1].regions or not builder.ops[-1].results:
            results = main_generator(builder)
        return results or [value for value in builder.pool if value.op is builder.ops[-1]]

    return ScenarioConfig(
        run_script(lambda builder: builder.pick(scripts)),
        ProgramSpec(_pick_config(choices, features), generate_body=generate_body),
    )
