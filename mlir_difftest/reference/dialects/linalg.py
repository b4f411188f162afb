"""The structure of linalg ops: indexing maps, reduction loops and the combiners in their bodies."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..errors import Unsupported
from ..ir.affine import AffineMap, Expr, make_dim_expr
from ..ir.editing import collect_uses
from ..ir.ops import Block, Name, Op, Signature
from ..ir.scanning import Memo
from ..ir.types import I1, make_tensor_type
from ..values.literals import LITERALS
from ..values.reductions import KIND_OF_OP

# The operands' dims as letters, the result last. Loops are the result's dims, then the others.
CONTRACTIONS = {
    "matmul": "mk kn mn", "batch_matmul": "bmk bkn bmn", "matvec": "mk k m", "vecmat": "k kn n",
    "dot": "k k ", "batch_matvec": "bmk bk bm", "batch_vecmat": "bk bkn bn",
    "batch_reduce_matmul": "bmk bkn mn", "mmt4d": "mkxz nkyz mnxy",
    "batch_mmt4d": "bmkxz bnkyz bmnxy", "matmul_transpose_a": "km kn mn",
    "matmul_transpose_b": "mk nk mn", "batch_matmul_transpose_a": "bkm bkn bmn",
    "batch_matmul_transpose_b": "bmk bnk bmn", "quantized_matmul": "mk kn mn",
    "quantized_batch_matmul": "bmk bkn bmn",
}  # fmt: skip
_LOOP_ORDERS = {"batch_reduce_matmul": "bmnk", "mmt4d": "mnkxyz", "batch_mmt4d": "bmnkxyz"}
WINDOWED = """
    conv_1d conv_2d conv_3d conv_1d_ncw_fcw conv_1d_nwc_wcf conv_2d_nchw_fchw conv_2d_nhwc_fhwc
    conv_2d_nhwc_hwcf conv_2d_ngchw_fgchw conv_2d_ngchw_gfchw conv_2d_nhwgc_gfhwc
    conv_3d_ncdhw_fcdhw conv_3d_ndhwc_dhwcf depthwise_conv_1d_ncw_cw depthwise_conv_1d_nwc_wc
    depthwise_conv_1d_nwc_wcm depthwise_conv_2d_nchw_chw depthwise_conv_2d_nhwc_hwc
    depthwise_conv_2d_nhwc_hwcm depthwise_conv_3d_ncdhw_cdhw depthwise_conv_3d_ndhwc_dhwc
    depthwise_conv_3d_ndhwc_dhwcm pooling_nchw_max pooling_nchw_sum pooling_ncw_max pooling_ncw_sum
    pooling_ndhwc_max pooling_ndhwc_min pooling_ndhwc_sum pooling_nhwc_max pooling_nhwc_min
    pooling_nhwc_sum pooling_nhwc_max_unsigned pooling_nhwc_min_unsigned pooling_nwc_max
    pooling_nwc_min pooling_nwc_sum pooling_nwc_max_unsigned pooling_nwc_min_unsigned
""".split()  # noqa: SIM905
# Those that also exist with zero points, under a name that ends in `_q`.
QUANTIZED = """
    conv_2d_nchw_fchw conv_2d_nhwc_fhwc conv_2d_nhwc_hwcf conv_2d_ngchw_gfchw conv_2d_nhwgc_gfhwc
    conv_3d_ndhwc_dhwcf depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nhwc_hwcm
""".split()  # noqa: SIM905
# Each named elementwise op, with the scalar op that it is on floats and on integers.
ELEMENTWISE = {
    "add": ("arith.addf", "arith.addi"), "sub": ("arith.subf", "arith.subi"),
    "mul": ("arith.mulf", "arith.muli"), "div": ("arith.divf", "arith.divsi"),
    "div_unsigned": ("", "arith.divui"), "max": ("arith.maximumf", "arith.maxsi"),
    "min": ("arith.minimumf", "arith.minsi"), "powf": ("math.powf", ""),
    "abs": ("math.absf", ""), "negf": ("arith.negf", ""),
    **{n: (f"math.{n}", "") for n in ("exp", "log", "ceil", "floor", "round", "sqrt", "rsqrt", "tanh", "erf")},
}  # fmt: skip
UNARY = ("abs", "negf", "exp", "log", "ceil", "floor", "round", "sqrt", "rsqrt", "tanh", "erf")
_OTHERS = """
    generic elementwise contract map reduce transpose broadcast fill copy select square reciprocal
    elemwise_unary elemwise_binary
""".split()  # noqa: SIM905
STRUCTURED_OPS = frozenset(
    f"linalg.{name}"
    for name in (*CONTRACTIONS, *WINDOWED, *(f"{n}_q" for n in QUANTIZED), *ELEMENTWISE, *_OTHERS)
)


@dataclass(frozen=True)
class Structure:
    """A structured op's indexing maps, its number of inputs, and its reduction loops."""

    maps: tuple[AffineMap, ...]
    inputs: int
    reductions: tuple[int, ...]

    @property
    def loops(self) -> int:
        return self.maps[0].dims

    @cached_property
    def outputs(self) -> list[tuple[int, ...]] | None:
        """The loops of each result, if every one spans just the parallel loops."""
        parallel = set(range(self.loops)).difference(self.reductions)
        result = [indexing.projected for indexing in self.maps[self.inputs :]]
        complete = [dims for dims in result if dims is not None and set(dims) == parallel]
        return complete if len(complete) == len(result) else None


def make_contraction_maps(name: str) -> list[AffineMap]:
    """The indexing maps of the contraction `name`, given without its dialect."""
    operands = CONTRACTIONS[name].split(" ")
    order = _LOOP_ORDERS.get(name) or "".join(dict.fromkeys(operands[2] + operands[0]))
    return [AffineMap.make_projection(len(order), map(order.index, dims)) for dims in operands]


def get_window_layouts(name: str) -> tuple[str, str, str]:
    """The dims of the input, window and result as letters, derived from the op's `name`."""
    words = name.removeprefix("depthwise_").split("_")
    if words[0] == "pooling":
        return words[1], re.sub("[nc]", "", words[1]), words[1]
    if len(words) == 2:
        spatial = "dhw"[-int(words[1][0]) :]
        return spatial, spatial, spatial
    image, window = words[2:4]
    return (
        image,
        window,
        image.replace("c", "f") if "f" in window else image + "m" * ("m" in window),
    )


def make_window_maps(
    name: str, strides: Sequence[int], dilations: Sequence[int]
) -> list[AffineMap]:
    """The indexing maps of the convolution or pooling op `name`."""
    image, window, result = get_window_layouts(name)
    window = re.sub("[dhw]", lambda m: m[0].upper(), window)
    order = "".join(dict.fromkeys(result + window))
    spatial = [letter for letter in image if letter in "dhw"]

    def make_index_expression(letter: str) -> Expr:
        if letter not in spatial:
            return make_dim_expr(order.index(letter))
        axis = spatial.index(letter)
        strided = "*", make_dim_expr(order.index(letter)), strides[axis % len(strides)]
        return (
            "+",
            strided,
            ("*", make_dim_expr(order.index(letter.upper())), dilations[axis % len(dilations)]),
        )

    others = [
        AffineMap.make_projection(len(order), map(order.index, dims)) for dims in (window, result)
    ]
    return [AffineMap(len(order), tuple(map(make_index_expression, image))), *others]


def _derive_maps(sig: Signature, inputs: int) -> list[AffineMap]:
    name, rank = sig.name.removeprefix("linalg.").removesuffix("_q"), sig.ins[-1].rank
    if name in CONTRACTIONS or name in WINDOWED:
        steps = [
            LITERALS[sig.texts[k]].ravel().tolist() if k in sig.texts else [1]
            for k in ("strides", "dilations")
        ]
        *maps, result = (
            make_contraction_maps(name) if name in CONTRACTIONS else make_window_maps(name, *steps)
        )
        return [*maps, *[AffineMap(result.dims, ())] * (inputs - 2), result]  # zero points
    rank = sig.ins[0].rank if name == "reduce" else rank
    identity = AffineMap.make_projection(rank, range(rank))
    if name == "transpose":
        return [
            AffineMap.make_projection(rank, map(sig.attrs["permutation"].index, range(rank))),
            identity,
        ]
    projection = AffineMap.make_projection(
        rank, [d for d in range(rank) if d not in (sig.attrs["dimensions"] or ())]
    )
    if name in ("reduce", "broadcast"):
        return (
            [identity] * inputs + [projection] * inputs
            if name == "reduce"
            else [projection, identity]
        )
    return [identity if type_.rank else AffineMap(rank, ()) for type_ in sig.ins]


@lru_cache(maxsize=4096)
def _compute_structure(sig: Signature) -> Structure:
    if not sig.outs:
        raise Unsupported("linalg op on memrefs")
    inputs = len(sig.ins) - len(sig.outs)
    maps = tuple(sig.attrs["indexing_maps"] or _derive_maps(sig, inputs))
    if [len(each.results) for each in maps] != [type_.rank for type_ in sig.ins]:
        raise Unsupported("linalg op with an unranked operand")
    iterators = sig.attrs["iterator_types"]
    if iterators is not None:
        return Structure(
            maps, inputs, tuple(i for i, it in enumerate(iterators) if it == "reduction")
        )
    return Structure(maps, inputs, tuple(d for d in range(maps[0].dims) if d not in maps[-1].used))


def _erase_sizes(sig: Signature) -> Signature:
    """A representative of all signatures with the same structure as `sig`."""
    ins = [make_tensor_type((1,) * type_.rank, I1) for type_ in sig.ins]
    return sig.replace_types(ins, ins[len(ins) - len(sig.outs) :])


STRUCTURES: Memo[Signature, Structure] = Memo(
    lambda sig: _compute_structure(_erase_sizes(sig)), 10_000
)


@dataclass(frozen=True)
class Combiner:
    """The `op`, of combining `kind`, by which a body combines `term` with an accumulator."""

    op: Op
    kind: str
    term: Name
    # The op that defines `term`, if `term` has no other use.
    producer: Op | None


def has_flags(op: Op) -> bool:
    """Whether `op` has overflow or fastmath flags."""
    attrs = op.sig.attrs
    return (attrs["overflowFlags"] or attrs["fastmath"] or "none") != "none"


@lru_cache(maxsize=64)  # loops and devices run one body many times
def find_combiners(body: Block, results: int) -> list[Combiner] | None:
    """The combiner of each of the `results` of `body`; None if an accumulator has any other use.
    `acc - x` has the kind `sub`, since it is independent of the iteration order too."""
    used = [name for op in body.ops for name in collect_uses(op)]
    producers = {name: op for op in body.ops for name in op.results}
    result = []
    for accumulator, yielded in zip(body.names[-results:], body.ops[-1].operands, strict=True):
        op = producers.get(yielded)
        if (
            op is None
            or accumulator not in op.operands
            or used.count(accumulator) + used.count(yielded) != 2
        ):
            return None
        subtracts = op.name in ("arith.subi", "arith.subf") and op.operands[0] == accumulator
        if op.name not in KIND_OF_OP and not subtracts:
            return None
        term = op.operands[op.operands[0] == accumulator]
        producer = producers.get(term) if used.count(term) == 1 else None
        result.append(Combiner(op, "sub" if subtracts else KIND_OF_OP[op.name], term, producer))
    return result
