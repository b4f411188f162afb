"""Building the ops that a rewrite inserts."""

from collections.abc import Iterator, Sequence

from ..ir.attributes import OPERAND, format_dense_array, format_entries, format_segment_sizes
from ..ir.ops import Name, Op, Region, make_signature
from ..ir.types import DYNAMIC, INDEX, Type

type TypedValue = tuple[Name, Type]


class Emitter:
    """Appends ops to `ops`, taking result names from `names`."""

    def __init__(self, names: Iterator[Name]) -> None:
        self.names = names
        self.ops: list[Op] = []

    def emit_op(
        self,
        name: str,
        operands: Sequence[TypedValue],
        result_type: Type,
        regions: Sequence[Region] = (),
        **properties: str,
    ) -> TypedValue:
        operand_types = tuple([type_ for _, type_ in operands])
        sig = make_signature(name, operand_types, (result_type,), format_entries(properties))
        self.ops.append(Op(sig, [next(self.names)], [value for value, _ in operands], regions))
        return self.ops[-1].results[0], result_type

    def emit_index(self, number: int) -> TypedValue:
        return self.emit_op("arith.constant", [], INDEX, value=f"{number} : index")

    def emit_dim(self, value: TypedValue, axis: int) -> int | TypedValue:
        """The size of `value` along `axis`: a number if it is static."""
        if (size := value[1].shape[axis]) != DYNAMIC:
            return size
        return self.emit_op("tensor.dim", [value, self.emit_index(axis)], INDEX)

    def emit_slice(
        self,
        tensor: TypedValue,
        offsets: Sequence[int | TypedValue],
        sizes: Sequence[int | TypedValue],
        source: TypedValue | None = None,
    ) -> TypedValue:
        """Extract the slice of `tensor` at `offsets` and `sizes`, or insert `source` there."""
        dynamic = [[n for n in entries if not isinstance(n, int)] for entries in (offsets, sizes)]
        static = [
            [n if isinstance(n, int) else OPERAND for n in entries] for entries in (offsets, sizes)
        ]
        tensors = [source, tensor] if source else [tensor]
        return self.emit_op(
            "tensor.insert_slice" if source else "tensor.extract_slice",
            [*tensors, *dynamic[0], *dynamic[1]],
            tensor[1] if source else tensor[1].with_shape(max(size, DYNAMIC) for size in static[1]),
            operandSegmentSizes=format_segment_sizes(
                *[1] * len(tensors), len(dynamic[0]), len(dynamic[1]), 0
            ),
            static_offsets=format_dense_array(static[0]),
            static_sizes=format_dense_array(static[1]),
            static_strides=format_dense_array([1] * len(sizes)),
        )
