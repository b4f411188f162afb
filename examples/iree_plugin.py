"""Semantics for the IREE ops that are common before dispatch formation.

    mlir-difftest check TESTS --mlir-opt iree-opt --plugin examples/iree_plugin.py

Most ops are defined through upstream ops, whose rounding and poison rules they inherit.
"""

import re

import numpy as np

from mlir_difftest import (
    Exemption,
    Interpreter,
    Op,
    Unsupported,
    Value,
    evaluate_op,
    mark_poison,
    register_annotations,
    register_exemption,
    register_semantics,
    require_shape,
)

# These steer code generation, or record what a transform script matched.
register_annotations(
    "compilation_info lowering_config root_op iree.opt.data_tiling stream.affinity"
    " iree_linalg_ext.split_reduction match_status maps_match indexing_maps_match"
)

# Structure


@register_semantics(
    "flow.tensor.clone flow.tensor.tie_shape flow.tensor.transfer flow.tensor.barrier"
    " iree_tensor_ext.compute_barrier.start iree_tensor_ext.compute_barrier.end"
    " iree_encoding.set_encoding iree_encoding.unset_encoding flow.tensor.encode",
    "target",
)
def eval_identity(interpreter: Interpreter, op: Op, value: Value, *sizes: Value) -> Value:
    """These ops change where or how a tensor is stored, but not its elements."""
    return value


@register_semantics("util.optimization_barrier")
def eval_barrier(interpreter: Interpreter, op: Op, *values: Value) -> list[Value]:
    return list(values)


@register_semantics("util.assume.int", "assumptions")
def eval_assume(interpreter: Interpreter, op: Op, *values: Value) -> list[Value]:
    """Each operand has a list of alternatives. For some position, every operand meets its own."""
    holds = np.ones((1, 1), bool)  # by position and trial
    lists = re.findall(r"\[([^\[\]]*)\]", op.sig.texts["assumptions"])
    for value, type_, text in zip(values, op.sig.ins, lists, strict=True):
        if value.shape or type_.width > 64:
            raise Unsupported("util.assume.int in a structured op, or of more than 64 bits")
        number, rows = value.data.astype(object) % 2**type_.width, []
        for assumption in re.findall(r"<([^>]*)>", text) or [""]:
            limits = {key: int(n) for key, n in re.findall(r"(\w+) = (\d+)", assumption)}
            is_in_range = (limits.get("umin", 0) <= number) & (number <= limits.get("umax", 2**64))
            rows.append(is_in_range & (number % (limits.get("udiv") or 1) == 0))
        holds = holds & np.array(rows, bool)
    interpreter.record_undefined_behavior(~holds.any(axis=0), "util.assume.int does not hold")
    return list(values)


@register_semantics("util.call", "callee tied_operands")
def eval_call(interpreter: Interpreter, op: Op, *arguments: Value) -> list[Value]:
    callee = interpreter.symbols.get(op.sig.attrs["callee"])
    if callee is None:
        raise Unsupported("util.call into another symbol table")
    return interpreter.call(callee, arguments)


@register_semantics("flow.dispatch.region")
def eval_dispatch_region(interpreter: Interpreter, op: Op, *sizes: Value) -> list[Value]:
    return interpreter.run_region(op.regions[0], [])


# Constants


def load_constant(interpreter: Interpreter, op: Op, text: str) -> Value:
    if text.startswith("#"):
        raise Unsupported(f"{op.name} of a parameter or of uninitialized storage")
    return evaluate_op(interpreter, "arith.constant", f"() -> {op.sig.out}", value=text)


@register_semantics("util.unfoldable_constant flow.tensor.constant", "value")
def eval_constant(interpreter: Interpreter, op: Op) -> Value:
    return load_constant(interpreter, op, op.sig.texts["value"])


@register_semantics("util.global.load", "global is_immutable")
def eval_global_load(interpreter: Interpreter, op: Op) -> Value:
    definition = interpreter.symbols.get(op.sig.attrs["global"])
    texts = definition.sig.texts if definition else {}
    if "is_mutable" in texts or "initial_value" not in texts:
        raise Unsupported("util.global.load of a global that is set at run time")
    return load_constant(interpreter, op, texts["initial_value"])


# Shapes


def resolve_result_shape(
    interpreter: Interpreter, op: Op, operands: tuple[Value, ...]
) -> list[int]:
    """Return the shape of the result, whose dynamic sizes are the last of `operands`."""
    shape = op.sig.out.shape
    sizes = iter(operands[len(operands) - shape.count(-1) :])
    shape = [interpreter.get_uniform_scalar(next(sizes), op) if d < 0 else d for d in shape]
    interpreter.check_shape(shape)
    return shape


@register_semantics("flow.tensor.splat")
def eval_splat(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    shape = resolve_result_shape(interpreter, op, operands)
    return operands[0].broadcast((*shape, interpreter.trials))


@register_semantics("flow.tensor.empty")
def eval_empty(interpreter: Interpreter, op: Op, *sizes: Value) -> Value:
    shape = resolve_result_shape(interpreter, op, sizes)
    return interpreter.poison(op.sig.out.element, (*shape, interpreter.trials))


@register_semantics("flow.tensor.reshape flow.tensor.bitcast iree_tensor_ext.bitcast")
def eval_bitcast(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    """The bits keep their row-major order, with narrower elements in the low bits first."""
    shape = resolve_result_shape(interpreter, op, operands)
    old, new = op.sig.ins[0].element, op.sig.out.element
    old_count, new_count = int(np.prod(operands[0].shape)), int(np.prod(shape))
    if old_count * old.width != new_count * new.width or not new_count:
        raise Unsupported(f"{op.name} of an empty tensor, or to another number of bits")
    flat = operands[0].reshape([old_count])
    if old is not new:
        type_ = f"(vector<{old_count}x{old}>) -> vector<{new_count}x{new}>"
        flat = evaluate_op(interpreter, "vector.bitcast", type_, flat)
    return flat.reshape(shape)


# Quantization


def align_operands(op: Op, operands: tuple[Value, ...]) -> list[Value]:
    """Give each input one axis for each dim of the result, according to the indexing maps."""
    if not op.results:
        raise Unsupported(f"{op.name} on buffers")
    *input_maps, output_map = op.sig.attrs["indexing_maps"]
    aligned, result_shape = [], operands[-1].shape
    for value, indexing in zip(operands, input_maps, strict=False):
        axes = [output_map.projected.index(loop) for loop in indexing.projected]
        require_shape(op, value.shape, [result_shape[axis] for axis in axes])
        shape = [size if axis in axes else 1 for axis, size in enumerate(result_shape)]
        order = (*np.argsort(axes), len(axes))
        aligned.append(value.map_lanes(lambda array, o=order: array.transpose(o)).reshape(shape))
    return aligned


def extend_integer(interpreter: Interpreter, value: Value, width: int, is_unsigned: bool) -> Value:
    """Return `value` as an `i64`. Integers are stored sign-extended already."""
    if not is_unsigned or width == 64:
        return value
    return evaluate_op(interpreter, "arith.extui", f"(i{width}) -> i64", value)


def convert_float(interpreter: Interpreter, value: Value, old, new) -> Value:
    if old is new:
        return value
    name = "arith.extf" if old.width < new.width else "arith.truncf"
    return evaluate_op(interpreter, name, f"({old}) -> {new}", value)


def read_zero_point(
    interpreter: Interpreter, op: Op, zero_point: Value, low: int, high: int
) -> Value:
    """A zero point has to be within the range of the storage type, from `low` to `high`."""
    value = extend_integer(
        interpreter, zero_point, op.sig.ins[2].width, op.sig.attrs["zp_unsigned"]
    )
    is_outside = (value.data < low) | (value.data > high)
    interpreter.record_undefined_behavior(is_outside, "a zero point is outside the storage type")
    return value


def get_integer_range(width: int, is_unsigned: bool) -> tuple[int, int]:
    return (0, 2**width - 1) if is_unsigned else (-(2 ** (width - 1)), 2 ** (width - 1) - 1)


@register_semantics(
    "iree_linalg_ext.dequantize_affine",
    "indexing_maps input_unsigned zp_unsigned quant_min quant_max",
)
def eval_dequantize(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    """(input - zero point) * scale, in the element type of the scale."""
    value, scale, *zero_points = align_operands(op, operands)
    attrs, width, real = op.sig.attrs, op.sig.ins[0].width, op.sig.ins[1].element
    value = extend_integer(interpreter, value, width, attrs["input_unsigned"])
    if attrs["quant_min"] is not None:
        is_outside = (value.data < attrs["quant_min"]) | (value.data > attrs["quant_max"])
        value = mark_poison(value, is_outside)
    for zero_point in zero_points:
        limits = get_integer_range(width, attrs["input_unsigned"])
        offset = read_zero_point(interpreter, op, zero_point, *limits)
        value = evaluate_op(interpreter, "arith.subi", "(i64, i64) -> i64", value, offset)
    value = evaluate_op(interpreter, "arith.sitofp", f"(i64) -> {real}", value)
    scale = mark_poison(scale, np.isinf(scale.data))  # no pass preserves the resulting NaNs
    value = evaluate_op(interpreter, "arith.mulf", f"({real}, {real}) -> {real}", value, scale)
    return convert_float(interpreter, value, real, op.sig.out.element)


@register_semantics(
    "iree_linalg_ext.quantize_affine",
    "indexing_maps storage_unsigned zp_unsigned quant_min quant_max",
)
def eval_quantize(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    """input / scale, rounded to even, plus the zero point, and clamped."""
    value, scale, *zero_points = align_operands(op, operands)
    attrs, storage, real = op.sig.attrs, op.sig.out.element, op.sig.ins[1].element
    binary = f"({real}, {real}) -> {real}"
    value = convert_float(interpreter, value, op.sig.ins[0].element, real)
    value = evaluate_op(interpreter, "arith.divf", binary, value, scale)
    value = evaluate_op(interpreter, "math.roundeven", f"({real}) -> {real}", value)
    for zero_point in zero_points:
        limits = get_integer_range(storage.width, attrs["storage_unsigned"])
        offset = read_zero_point(interpreter, op, zero_point, *limits)
        offset = evaluate_op(interpreter, "arith.sitofp", f"(i64) -> {real}", offset)
        value = evaluate_op(interpreter, "arith.addf", binary, value, offset)
    clamped = Value(np.clip(value.data, attrs["quant_min"], attrs["quant_max"]), value.definedness)
    name = "arith.fptoui" if attrs["storage_unsigned"] else "arith.fptosi"
    return evaluate_op(interpreter, name, f"(f64) -> {storage}", clamped)


@register_semantics("util.numeric.optional_narrow", "semantic_type min_value max_value")
def eval_optional_narrow(interpreter: Interpreter, op: Op, value: Value) -> Value:
    """The op promises that its operand is an integer in a range, and returns it."""
    attrs, semantic_type = op.sig.attrs, op.sig.texts["semantic_type"]
    if not semantic_type.startswith(("si", "ui")):
        raise Unsupported("util.numeric.optional_narrow to a float type")
    low, high = get_integer_range(int(semantic_type[2:]), semantic_type[0] == "u")
    if attrs["min_value"] is not None:
        low, high = attrs["min_value"], attrs["max_value"]
    data = value.data
    is_negative_zero = (data == 0) & np.signbit(data)
    return mark_poison(value, (data != np.clip(np.rint(data), low, high)) | is_negative_zero)


# Data movement


@register_semantics("iree_linalg_ext.gather", "dimension_map")
def eval_gather(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    """Each row of the indices selects one slice of the source."""
    dimensions = op.sig.attrs["dimension_map"]
    if not op.results or len(operands) != 3 or sorted(dimensions) != list(range(len(dimensions))):
        raise Unsupported("iree_linalg_ext.gather on buffers, with a mask or from inner dims")
    source, indices, output = operands
    batch_rank = len(output.shape) - len(source.shape) + len(dimensions)
    slice_shape = source.shape[len(dimensions) :]
    if output.shape != (*indices.shape[:batch_rank], *slice_shape):
        raise Unsupported("iree_linalg_ext.gather of partial slices")
    interpreter.record_control_dependence(indices, op)
    rows = indices.data.reshape(*output.shape[:batch_rank], len(dimensions), interpreter.trials)
    positions = [rows[..., dimensions.index(axis), :] for axis in range(len(dimensions))]
    for axis, size in enumerate(source.shape[: len(dimensions)]):
        is_outside = (positions[axis] < 0) | (positions[axis] >= size)
        if not size:
            raise Unsupported("iree_linalg_ext.gather from an empty tensor")
        interpreter.record_undefined_behavior(is_outside, "iree_linalg_ext.gather is out of bounds")
        positions[axis] = np.where(is_outside, 0, positions[axis])
    index = (*positions, ..., np.arange(interpreter.trials))
    # NumPy puts the axes of the index first, and the trial axis is the last of them.
    return source.map_lanes(lambda array: np.moveaxis(array[index], batch_rank, -1))


# Passes that change rounding on purpose, or assume that a scale is positive and finite


def make_exact_input(value: Value, type_) -> Value:
    """Replace floats by 1, 2 and 4, whose products need no rounding in any format."""
    if not type_.is_float:
        return value
    return Value(2.0 ** (np.frexp(np.nan_to_num(value.data))[1] % 3), value.definedness)


ROUNDING = Exemption("the pass changes rounding", edit_input=make_exact_input, is_conclusive=True)


@register_exemption("iree-global-opt-demote-contraction-inputs")
def exempt_demotion(stage, verdict) -> Exemption:
    return ROUNDING


@register_exemption(
    "iree-global-opt-convert-qdq-to-integer-math",
    "iree-global-opt-propagate-affine-quantization",
    "iree-global-optimization-transformation-pipeline",
)
def exempt_quantization(stage, verdict) -> Exemption | None:
    is_quantized = any(op.name.endswith("quantize_affine") for op in stage.source.walk())
    return ROUNDING if is_quantized else None
