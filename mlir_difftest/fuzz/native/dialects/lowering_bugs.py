"""Programs whose native execution is no evidence, because their lowering is wrong or missing."""

from collections.abc import Callable

from ....reference.ir.ops import Op
from ....reference.ir.types import BF16, VSCALE, Type
from .lowering import collect_types

_MEMORY_OPS = ("vector.transfer_read", "vector.transfer_write", "vector.gather")
_SVE_SIZES = {VSCALE << exponent for exponent in range(6)}


def is_scalable(module: Op) -> bool:
    """Whether the behaviour of `module` depends on vscale."""
    return any(type_.scalable for type_ in collect_types(module)) or any(
        op.sig.info.reads_vscale for op in module.walk()
    )


def _is_sve_type(type_: Type) -> bool:
    *leading, last = type_.shape or (1,)
    is_native = type_.width in (1, 8, 16, 32, 64) and type_.element is not BF16
    return is_native and max(leading, default=0) < VSCALE and (last < VSCALE or last in _SVE_SIZES)


def can_lower_to_sve(module: Op) -> bool:
    """Only trailing dims can be scalable, and the executable has no C library for math calls."""
    return all(map(_is_sve_type, collect_types(module))) and not any(
        op.name.startswith(("math.", "arith.remf")) for op in module.walk()
    )


def has_print(module: Op) -> bool:
    """Whether `module` writes to stdout, which carries the results of native execution."""
    return any(op.name == "vector.print" for op in module.walk())


def _unwrap_mask(op: Op) -> Op:
    return op.body.ops[0] if op.name == "vector.mask" else op


def _is_partial_full_size_write(op: Op) -> bool:
    """Whether `op` writes a vector as large as its tensor, but with a mask or a permutation."""
    write = _unwrap_mask(op)
    if write.name != "vector.transfer_write" or not write.results:
        return False
    vector, tensor = write.sig.ins[:2]
    sizes = zip(tensor.shape, vector.shape, strict=False)
    is_full_size = all(0 <= tensor_size <= vector_size for tensor_size, vector_size in sizes)
    skips_lanes = write is not op or write.groups()[-1] or vector.rank < tensor.rank
    permutes = write.sig.attrs["permutation_map"].projected != tuple(range(tensor.rank))
    return is_full_size and bool(skips_lanes or permutes)


def _is_masked_float_extremum(op: Op) -> bool:
    inner = _unwrap_mask(op)
    return inner is not op and inner.sig.attrs["kind"] in ("maximumf", "minimumf")


_LOWERING_BUGS: dict[str, Callable[[Op], object]] = {
    "the lowering ignores rounding modes": lambda op: op.sig.attrs["roundingmode"],
    "math.expm1 becomes exp(x) - 1": lambda op: op.name == "math.expm1",
    "bufferization drops the elements that a masked or permuted write leaves unchanged": (
        _is_partial_full_size_write
    ),
    "a masked maximumf or minimumf starts from a finite number": _is_masked_float_extremum,
    "a scalable contraction is unrolled as if vscale were 1": lambda op: (
        op.name == "vector.contract" and any(type_.scalable for type_ in op.sig.ins)
    ),
    "vectors of i1 are packed in memory, and memrefs of i1 are not": lambda op: (
        op.name in _MEMORY_OPS and op.sig.ins[0].width == 1
    ),
    "LLVM miscompiles a bitcast of vectors whose element width is not a power of two": lambda op: (
        op.name == "vector.bitcast" and op.sig.ins[0].width.bit_count() > 1
    ),
    "the folder of llvm.shufflevector treats [1] as one lane": lambda op: any(
        VSCALE in type_.shape for type_ in op.sig.ins + op.sig.outs
    ),
}


def find_lowering_bug(module: Op) -> str | None:
    """The description of a known lowering bug that affects `module`, if any."""
    bugs = _LOWERING_BUGS.items()
    return next((text for op in module.walk() for text, affects in bugs if affects(op)), None)
