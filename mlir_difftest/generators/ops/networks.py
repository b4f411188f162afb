"""Op generators for fragments of neural networks, in `make_vector_type`, `linalg` and `tosa`.

Each layer is written once, against `_Layers`. Layers take and return a matrix of floats.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ...reference.dialects.linalg import make_contraction_maps
from ...reference.ir.attributes import format_array_attribute, format_dense_array
from ...reference.ir.types import I8, Type, make_tensor_type, make_vector_type
from ...reference.values.reductions import get_combining_op, get_neutral_element
from ..builder import Builder, SSAValue
from ..registry import op_generator
from . import arith, tosa
from .inexact import ACTIVATIONS, ArithEmitter, FloatEmitter
from .linalg import IterationSpace, emit_generic, emit_structured_op, format_operand_segments
from .linalg_named import make_multiply_add_body
from .vector import format_int_list

type _ElementwiseBody = Callable[..., SSAValue]  # takes a `FloatEmitter` and one value per operand

_EPSILON = 2**-7


class _Layers(Protocol):
    """Emits the ops of a network in one dialect."""

    def map_elements(
        self, body: _ElementwiseBody, matrix: SSAValue, *row_values: SSAValue
    ) -> SSAValue:
        """Apply `body` to each element of `matrix` and to its row's entry of `row_values`."""

    def reduce_rows(self, kind: str, matrix: SSAValue) -> SSAValue:
        """Reduce each row of `matrix` by `kind`, which is add or maximumf."""

    def multiply_by_weights(self, matrix: SSAValue, column_count: int) -> SSAValue:
        """Multiply `matrix` by a matrix of weights that has `column_count` columns."""


@dataclass(frozen=True)
class _VectorLayers:
    builder: Builder

    def map_elements(
        self, body: _ElementwiseBody, matrix: SSAValue, *row_values: SSAValue
    ) -> SSAValue:
        builder, operands = self.builder, [matrix]
        transposed_type = matrix.type.with_shape(matrix.type.shape[::-1])
        for value in row_values:
            transposed = builder.emit_op("vector.broadcast", [value], transposed_type)
            properties = f"permutation = {format_dense_array((1, 0))}"
            operands.append(
                builder.emit_op("vector.transpose", [transposed], matrix.type, properties)
            )
        return body(ArithEmitter(builder), *operands)

    def reduce_rows(self, kind: str, matrix: SSAValue) -> SSAValue:
        builder, result_type = self.builder, matrix.type.with_shape(matrix.type.shape[:1])
        accumulator = builder.emit_number(
            get_neutral_element(kind, result_type.element), result_type
        )
        properties = (
            f"kind = #vector.kind<{kind}>, reduction_dims = {format_int_list(builder, [1])}"
        )
        return builder.emit_op(
            "vector.multi_reduction", [matrix, accumulator], result_type, properties
        )

    def multiply_by_weights(self, matrix: SSAValue, column_count: int) -> SSAValue:
        builder, (row_count, inner_size) = self.builder, matrix.type.shape
        weights = builder.pick_value(matrix.type.with_shape([inner_size, column_count]), 0.2)
        bias = builder.pick_value(matrix.type.with_shape([row_count, column_count]), 0.2)
        iterators = (f"#vector.iterator_type<{k}>" for k in ("parallel", "parallel", "reduction"))
        properties = (
            f"indexing_maps = {format_array_attribute(make_contraction_maps('matmul'))}, "
            f"iterator_types = {format_array_attribute(iterators)}, kind = #vector.kind<add>"
        )
        return builder.emit_op("vector.contract", [matrix, weights, bias], bias.type, properties)


@dataclass(frozen=True)
class _LinalgLayers:
    builder: Builder

    def map_elements(
        self, body: _ElementwiseBody, matrix: SSAValue, *row_values: SSAValue
    ) -> SSAValue:
        builder, loops = self.builder, IterationSpace(list(matrix.type.shape))
        loops.add_operand(matrix, (0, 1))
        for value in row_values:
            loops.add_operand(value, (0,))
        loops.add_init(builder, (0, 1), matrix.type.element, None, False)
        return emit_generic(
            builder, loops, 1, lambda scalars: [body(ArithEmitter(builder), *scalars[:-1])]
        )[0]

    def reduce_rows(self, kind: str, matrix: SSAValue) -> SSAValue:
        builder, loops, element = (
            self.builder,
            IterationSpace(list(matrix.type.shape), [1]),
            matrix.type.element,
        )
        loops.add_operand(matrix, (0, 1))
        identity = builder.emit_number(
            get_neutral_element(kind, element), loops.get_operand_type((0,), element)
        )
        loops.add_operand(identity, (0,))
        name = get_combining_op(kind, element)
        return emit_generic(
            builder, loops, 1, lambda scalars: [arith.emit_binary(builder, name, *scalars)]
        )[0]

    def multiply_by_weights(self, matrix: SSAValue, column_count: int) -> SSAValue:
        builder, (row_count, inner_size), element = (
            self.builder,
            matrix.type.shape,
            matrix.type.element,
        )
        weights = builder.pick_value(make_tensor_type([inner_size, column_count], element), 0.2)
        bias = builder.pick_value(make_tensor_type([row_count, column_count], element), 0.2)
        operands, body = [matrix, weights, bias], make_multiply_add_body(builder, element, True)
        if builder.draw_bool(0.6):
            return emit_structured_op(
                builder, "linalg.matmul", operands, 1, format_operand_segments(2), body
            )[0]
        loops = IterationSpace([row_count, column_count, inner_size], [2])
        for operand, indexing_map in zip(operands, make_contraction_maps("matmul"), strict=True):
            loops.add_operand(operand, indexing_map)
        return emit_generic(builder, loops, 1, body)[0]


@dataclass(frozen=True)
class _TosaLayers:
    """Also a `FloatEmitter`. Its matrices have a leading batch dimension."""

    builder: Builder

    def apply_op(self, name: str, *operands: SSAValue) -> SSAValue:
        builder, element = self.builder, operands[0].type.element
        if name == "div":
            return self.apply_op("mul", operands[0], self.apply_op("reciprocal", operands[1]))
        result_type = max((value.type for value in operands), key=lambda type_: type_.lanes)
        if name == "mul":
            operands += (tosa.emit_zero_point(builder, I8),)
        elif name == "neg":
            name, operands = "negate", (*operands, *[tosa.emit_zero_point(builder, element)] * 2)
        return builder.emit_op(f"tosa.{name}", operands, result_type)

    def emit_constant(self, number: float, like: SSAValue) -> SSAValue:
        return tosa.emit_const(self.builder, like.type.with_shape([1] * like.type.rank), [number])

    def map_elements(
        self, body: _ElementwiseBody, matrix: SSAValue, *row_values: SSAValue
    ) -> SSAValue:
        return body(self, matrix, *row_values)

    def reduce_rows(self, kind: str, matrix: SSAValue) -> SSAValue:
        name, properties = "tosa.reduce_sum", "axis = 2 : i32"
        if kind != "add":
            name, properties = (
                "tosa.reduce_max",
                f"{properties}, {tosa.pick_nan_mode(self.builder)}",
            )
        result_type = matrix.type.with_shape([*matrix.type.shape[:2], 1])
        return self.builder.emit_op(name, [matrix], result_type, properties)

    def multiply_by_weights(self, matrix: SSAValue, column_count: int) -> SSAValue:
        builder, (batch_size, row_count, inner_size) = self.builder, matrix.type.shape
        if "tosa.matmul" in builder.config.excluded_ops:
            return self.apply_op("mul", matrix, tosa.pick_tosa_value(builder, matrix.type))
        weights = tosa.pick_tosa_value(
            builder, matrix.type.with_shape([batch_size, inner_size, column_count])
        )
        result_type = matrix.type.with_shape([batch_size, row_count, column_count])
        return tosa.emit_matmul(builder, matrix, weights, result_type)


def _emit_activation(builder: Builder, layers: _Layers, matrix: SSAValue) -> SSAValue:
    return layers.map_elements(builder.pick(ACTIVATIONS), matrix)


def _emit_softmax(builder: Builder, layers: _Layers, matrix: SSAValue) -> SSAValue:
    if builder.draw_bool(0.4):  # the numerically stable form
        matrix = layers.map_elements(
            lambda emitter, x, maximum: emitter.apply_op(
                "exp", emitter.apply_op("sub", x, maximum)
            ),
            matrix,
            layers.reduce_rows("maximumf", matrix),
        )
    else:
        matrix = layers.map_elements(lambda emitter, x: emitter.apply_op("exp", x), matrix)
    return layers.map_elements(
        lambda emitter, x, total: emitter.apply_op("div", x, total),
        matrix,
        layers.reduce_rows("add", matrix),
    )


def _emit_normalization(builder: Builder, layers: _Layers, matrix: SSAValue) -> SSAValue:
    """Scale each row to unit length, sometimes after subtracting its mean."""
    column_count = matrix.type.shape[-1]

    def subtract_mean(emitter: FloatEmitter, x: SSAValue, total: SSAValue) -> SSAValue:
        mean = emitter.apply_op("mul", total, emitter.emit_constant(1 / column_count, total))
        return emitter.apply_op("sub", x, mean)

    def divide_by_norm(emitter: FloatEmitter, x: SSAValue, total: SSAValue) -> SSAValue:
        total = emitter.apply_op("add", total, emitter.emit_constant(_EPSILON, total))
        return emitter.apply_op("mul", x, emitter.apply_op("rsqrt", total))

    if builder.draw_bool(0.3):
        matrix = layers.map_elements(subtract_mean, matrix, layers.reduce_rows("add", matrix))
    squares = layers.map_elements(lambda emitter, x: emitter.apply_op("mul", x, x), matrix)
    return layers.map_elements(divide_by_norm, matrix, layers.reduce_rows("add", squares))


def _emit_network(builder: Builder, layers: _Layers, matrix: SSAValue) -> None:
    """Emit a nonlinear layer on `matrix`, usually with a matmul before it, after it, or both."""
    emit_layer = builder.pick(
        (_emit_activation, _emit_activation, _emit_softmax, _emit_normalization)
    )
    if builder.draw_bool(0.7):
        matrix = layers.multiply_by_weights(matrix, builder.draw_between(2, 4))
    matrix = emit_layer(builder, layers, matrix)
    if emit_layer is _emit_activation or builder.draw_bool(0.5):
        layers.multiply_by_weights(matrix, builder.draw_between(1, 3))


def _pick_matrix(builder: Builder, default_type: Type) -> SSAValue:
    """Return a recent float value of the kind and rank of `default_type`, or an argument."""
    return builder.find_recent_value(
        lambda type_: (
            type_.kind == default_type.kind
            and type_.is_float
            and type_.rank == default_type.rank
            and not (type_.dynamic or type_.scalable)
            and 1 < type_.lanes <= 16
        )
    ) or builder.add_argument(default_type)


def _pick_matrix_shape(builder: Builder) -> list[int]:
    return [builder.draw_between(1, 3), builder.draw_between(2, 4)]


@op_generator("vector-network", 1)
def generate_vector_network(builder: Builder) -> None:
    """Generate contractions around an activation, a softmax or a normalization on vectors."""
    matrix = _pick_matrix(
        builder, make_vector_type(_pick_matrix_shape(builder), builder.pick_element_type(True))
    )
    _emit_network(builder, _VectorLayers(builder), matrix)


@op_generator("linalg-network", 1)
def generate_linalg_network(builder: Builder) -> None:
    """Generate matmuls around an activation, a softmax or a normalization in `linalg`."""
    matrix = _pick_matrix(
        builder, make_tensor_type(_pick_matrix_shape(builder), builder.pick_element_type(True))
    )
    _emit_network(builder, _LinalgLayers(builder), matrix)


@op_generator("tosa", 1, tosa.TOSA)
def generate_tosa_network(builder: Builder) -> None:
    """Generate matmuls around an activation, a softmax or a normalization in `tosa`."""
    matrix = _pick_matrix(
        builder,
        make_tensor_type([1, *_pick_matrix_shape(builder)], builder.pick_element_type(True)),
    )
    _emit_network(builder, _TosaLayers(builder), matrix)
