"""Random pipelines of the shape that compilers use, from a front end down to the LLVM dialect.

A pipeline is a sequence of slots. Each level of abstraction has optional slots that optimize it,
and required ones that lower it to the next.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ...reference.ir.pipeline import Pass
from ..choices import Choices
from ..pass_options import PassTemplate
from .memory_programs import CANONICALIZE, CSE, make_function_pass


@dataclass(frozen=True)
class Slot:
    """With `probability`, one of `alternatives`: a pass, or a sequence of slots and passes."""

    probability: float
    alternatives: Sequence[Step]


type Step = PassTemplate | Slot | Sequence[Step]


def _make_optional(probability: float, *alternatives: Step) -> Slot:
    return Slot(probability, alternatives)


def _make_choice(*alternatives: Step) -> Slot:
    return Slot(1, alternatives)


def instantiate_steps(step: Step, choices: Choices, features: frozenset[str]) -> list[Pass]:
    """Return random passes for `step`, without those that are not in `features`."""
    if isinstance(step, PassTemplate):
        return [step.instantiate(choices, features)] if step.name in features else []
    if isinstance(step, Slot):
        step = [choices.pick(step.alternatives)] if choices.draw_bool(step.probability) else []
    return [
        each for inner_step in step for each in instantiate_steps(inner_step, choices, features)
    ]


_CLEANUP = _make_optional(0.5, CANONICALIZE, CANONICALIZE, [CANONICALIZE, CSE], CSE)

LOWER_TOSA: Step = [
    _make_optional(
        0.6,
        CANONICALIZE,
        make_function_pass("tosa-layerwise-constant-fold", "|aggressive-reduce-constant"),
        make_function_pass("tosa-reduce-transposes"),
        make_function_pass("tosa-infer-shapes"),
    ),
    make_function_pass("tosa-optional-decompositions"),
    make_function_pass("tosa-to-scf"),
    make_function_pass("tosa-to-linalg-named", "||prefer-conv2d-kernel-layout-hwcf"),
    make_function_pass("tosa-to-linalg"),
    make_function_pass("tosa-to-arith", "include-apply-rescale", "|use-32-bit"),
    make_function_pass("tosa-to-tensor"),
]

_OPTIMIZE_TENSORS = _make_optional(
    0.7,
    PassTemplate("linalg-fuse-elementwise-ops"),
    [PassTemplate("linalg-generalize-named-ops"), PassTemplate("linalg-fuse-elementwise-ops")],
    PassTemplate("linalg-specialize-generic-ops"),
    PassTemplate("linalg-fold-unit-extent-dims", "|use-rank-reducing-slices"),
    PassTemplate("linalg-inline-scalar-operands"),
    PassTemplate("fold-tensor-subset-ops"),
    PassTemplate("resolve-shaped-type-result-dims"),
    CANONICALIZE,
)
BUFFERIZE: Step = [
    PassTemplate("convert-elementwise-to-linalg"),
    _OPTIMIZE_TENSORS,
    _OPTIMIZE_TENSORS,
    make_function_pass("lower-vector-mask"),
    _make_optional(0.3, PassTemplate("eliminate-empty-tensors")),
    PassTemplate(
        "one-shot-bufferize",
        "bufferize-function-boundaries",
        "allow-return-allocs-from-loops",
        "function-boundary-type-conversion=identity-layout-map|"
        "function-boundary-type-conversion=identity-layout-map|",
    ),
    _CLEANUP,
    _make_optional(
        0.4,
        make_function_pass("buffer-hoisting"),
        make_function_pass("buffer-loop-hoisting"),
        make_function_pass("promote-buffers-to-stack"),
        PassTemplate("buffer-deallocation-pipeline"),
    ),
    PassTemplate("convert-bufferization-to-memref"),
]

_FOLD_VIEWS = _make_optional(0.4, PassTemplate("fold-memref-alias-ops"), CANONICALIZE)
_OPTIMIZE_AFFINE = _make_optional(
    0.8,
    make_function_pass("affine-loop-fusion", "|maximal|fusion-maximal"),
    make_function_pass("affine-loop-fusion", "|maximal|fusion-maximal"),
    make_function_pass("affine-scalrep"),
    make_function_pass("affine-loop-invariant-code-motion"),
    make_function_pass("affine-loop-tile", "tile-size=2", "||separate"),
    make_function_pass("affine-loop-unroll", "unroll-factor=2"),
    make_function_pass("affine-loop-coalescing"),
    make_function_pass("affine-loop-normalize", "|promote-single-iter"),
    make_function_pass("affine-simplify-structures"),
)
_OPTIMIZE_PARALLEL_LOOPS = _make_optional(
    0.7,
    PassTemplate("scf-parallel-loop-fusion"),
    PassTemplate("scf-parallel-loop-tiling", "parallel-loop-tile-sizes=2,2"),
)
_TO_AFFINE_LOOPS: Step = [PassTemplate("convert-linalg-to-affine-loops"), _FOLD_VIEWS]
LOWER_LINALG: Step = [
    _make_choice(
        PassTemplate("convert-linalg-to-loops"),
        [PassTemplate("convert-linalg-to-parallel-loops"), _OPTIMIZE_PARALLEL_LOOPS],
        _TO_AFFINE_LOOPS,
        _TO_AFFINE_LOOPS,
    ),
    _OPTIMIZE_AFFINE,
    _OPTIMIZE_AFFINE,
    _make_optional(
        0.3,
        make_function_pass("affine-parallelize", "|parallel-reductions"),
        make_function_pass(
            "affine-super-vectorize",
            "virtual-vector-size=2|virtual-vector-size=4",
            "|vectorize-reductions",
        ),
    ),
    _FOLD_VIEWS,
]

LOWER_VECTORS: Step = [
    _CLEANUP,
    make_function_pass("lower-vector-multi-reduction", "|lowering-strategy=inner-reduction"),
    make_function_pass("lower-vector-mask"),
    PassTemplate("convert-vector-to-scf", "|full-unroll"),
]

_OPTIMIZE_SCALARS = _make_optional(
    0.5,
    PassTemplate("loop-invariant-code-motion"),
    PassTemplate("sccp"),
    PassTemplate("int-range-optimizations"),
    PassTemplate("arith-unsigned-when-equivalent"),
    PassTemplate("arith-int-range-narrowing", "int-bitwidths-supported=32"),
    PassTemplate("scf-for-loop-peeling"),
    PassTemplate("scf-for-loop-range-folding"),
    PassTemplate("mem2reg"),
    CANONICALIZE,
)
_CONVERT_ALL_DIALECTS = PassTemplate("convert-to-llvm")
_CONVERT_EACH_DIALECT = [
    PassTemplate("convert-math-to-llvm"),
    PassTemplate("convert-math-to-libm"),
    PassTemplate("finalize-memref-to-llvm", "||use-aligned-alloc"),
    *(PassTemplate(f"convert-{name}-to-llvm") for name in ("func", "arith", "index", "cf", "ub")),
]
LOWER_TO_LLVM: Step = [
    PassTemplate("expand-realloc"),
    PassTemplate("scf-forall-to-for"),
    PassTemplate("memref-expand"),
    PassTemplate("expand-strided-metadata"),
    make_function_pass("affine-expand-index-ops"),
    PassTemplate("lower-affine"),
    _OPTIMIZE_SCALARS,
    _OPTIMIZE_SCALARS,
    _make_optional(0.3, PassTemplate("arith-expand")),
    PassTemplate("convert-math-to-funcs"),
    PassTemplate("convert-scf-to-cf"),
    _make_optional(0.2, CANONICALIZE),
    PassTemplate(
        "convert-vector-to-llvm",
        "|force-32bit-vector-indices=0",
        "|vector-contract-lowering=outerproduct",
    ),
    _make_choice(_CONVERT_ALL_DIALECTS, _CONVERT_ALL_DIALECTS, _CONVERT_EACH_DIALECT),
    PassTemplate("reconcile-unrealized-casts"),
    _make_optional(0.25, CANONICALIZE, CSE, [PassTemplate("sroa"), PassTemplate("mem2reg")]),
]
