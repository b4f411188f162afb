"""The verifiers of `tosa` accept element types for which the specification defines no result."""

from ..errors import Unsupported
from ..ir.attributes import TYPES
from ..ir.ops import Op
from ..reasons import Reason
from ..values.floats import get_format
from ..values.integers import wrap
from ..values.value import UNSPECIFIED, Value
from .tensor import check_result_type


def check_tosa_result(op: Op, result: Value) -> Value:
    """Check the shape of `result`, and mark the lanes that the result type of `op` cannot hold.

    Raises `Unsupported` if the accumulator of `op` is narrower than that type, or of another kind.
    """
    sig, element = op.sig, op.sig.out.element
    if "acc_type" in sig.texts:
        accumulator = TYPES[sig.texts["acc_type"]]
        if accumulator.is_int != element.is_int or accumulator.width < element.width:
            message = f"{op.name} of {element} with an accumulator of {accumulator}"
            raise Unsupported(message, Reason.UNKNOWN_TYPE)
    needs_rounding = element.is_float and any(each.element is not element for each in sig.ins)
    if element.is_int or needs_rounding:
        if element.is_int == (result.data.dtype.kind == "f"):
            raise Unsupported(f"{op.name} that mixes integers and floats", Reason.UNKNOWN_TYPE)
        data = result.data
        fitted = get_format(element).round(data) if needs_rounding else wrap(data, element.width)
        is_lost = (fitted != data) & (data == data)
        result = Value(fitted, result.definedness).mark(is_lost, UNSPECIFIED)
    return check_result_type(op, result)
