"""The pipelines that lower programs to the LLVM dialect."""

import re

from ....reference.ir.memref_types import is_memref
from ....reference.ir.ops import Op, collect_functions
from ....reference.ir.pipeline import Pipeline, parse_passes
from ....reference.ir.types import Type

_VECTOR_PASSES = "func.func(lower-vector-multi-reduction,lower-vector-mask),"
_LINALG_PASSES = (
    # A function with affine ops cannot be inlined into a loop.
    "func.func(affine-expand-index-ops,lower-affine),"
    "inline{default-pipeline=''},symbol-dce,"
    "func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor),"
    "convert-elementwise-to-linalg,func.func(lower-vector-mask),"
)
_BUFFERIZATION_OPTIONS = "copy-before-write allow-return-allocs-from-loops"
_TENSOR_PASSES = f"{_LINALG_PASSES}one-shot-bufferize{{{_BUFFERIZATION_OPTIONS}}},"
_BUFFER_PASSES = (
    "func.func(affine-expand-index-ops,lower-affine),expand-realloc,"
    "bufferization-lower-deallocations,convert-bufferization-to-memref,convert-linalg-to-loops,"
    "scf-forall-to-for,convert-vector-to-scf,memref-expand,expand-strided-metadata,"
    "affine-expand-index-ops,lower-affine,"
)
_LLVM_PASSES = (
    "convert-math-to-llvm{approximate-log1p=0},convert-math-to-libm,convert-scf-to-cf,"
    "convert-vector-to-llvm{force-32bit-vector-indices=0},convert-to-llvm,"
    "reconcile-unrealized-casts"
)
_SHORT_PIPELINE, _BUFFER_PIPELINE, _FULL_PIPELINE = (
    Pipeline(tuple(parse_passes(_VECTOR_PASSES + passes + _LLVM_PASSES)))
    for passes in ("", _BUFFER_PASSES, _TENSOR_PASSES + _BUFFER_PASSES)
)
_TENSOR_MODEL_PIPELINE, _BUFFER_MODEL_PIPELINE = (
    Pipeline(tuple(parse_passes(_VECTOR_PASSES + passes + _BUFFER_PASSES + _LLVM_PASSES)))
    for passes in (
        # Copying before each write would take time quadratic in the size of a tiled tensor.
        _LINALG_PASSES
        + "one-shot-bufferize{allow-return-allocs-from-loops bufferize-function-boundaries},",
        "tosa-to-arith{include-apply-rescale},",  # a quantized model may keep that scalar op
    )
)
# The steps of the lowering whose output the interpreter can check. `canonicalize` has their folds.
CHECKABLE_STEPS = tuple(
    Pipeline(tuple(parse_passes(passes.rstrip(","))))
    for passes in (
        _VECTOR_PASSES + _BUFFER_PASSES + "convert-scf-to-cf",
        _VECTOR_PASSES + _LINALG_PASSES,
        _VECTOR_PASSES + _TENSOR_PASSES + _BUFFER_PASSES,
        "canonicalize",
    )
)
# An op or attribute of another dialect, or a `powi` whose exponent is not a C int.
_NOT_EXECUTABLE = re.compile(
    r'^ *(?:%\S+ = )?"(?!llvm\.|builtin\.module)|#arith\.|intr\.powi.*, (?!i32\))\S+\) ->',
    re.MULTILINE,
)


def collect_types(module: Op) -> list[Type]:
    """The types of all operands, results and function arguments in `module`."""
    arguments = (type_ for f in collect_functions(module).values() for type_ in f.body.types)
    return [*arguments, *(type_ for op in module.walk() for type_ in op.sig.ins + op.sig.outs)]


def select_pipeline(module: Op) -> Pipeline:
    """The shortest pipeline that lowers `module`."""
    types = collect_types(module)
    if any(type_.kind == "tensor" for type_ in types):
        return _FULL_PIPELINE
    has_affine_ops = any(op.name.startswith("affine.") for op in module.walk())
    return _BUFFER_PIPELINE if has_affine_ops or any(map(is_memref, types)) else _SHORT_PIPELINE


def select_model_pipeline(module: Op) -> Pipeline:
    """The pipeline that lowers `module` together with the signatures of its functions."""
    has_tensors = any(type_.kind == "tensor" for type_ in collect_types(module))
    return _TENSOR_MODEL_PIPELINE if has_tensors else _BUFFER_MODEL_PIPELINE


def is_fully_lowered(text: str) -> bool:
    """Whether the generic-form module `text` can be translated to LLVM IR and executed."""
    return not _NOT_EXECUTABLE.search(text)
