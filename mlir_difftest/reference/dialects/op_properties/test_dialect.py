"""Op properties of upstream's `test` dialect, for the ops that have semantics."""

from ...ir.op_info import PURE, register_op_info

register_op_info(
    "test.with_bounds test.value_with_bounds test.reflect_bounds test.increment test.reify_bound",
    PURE,
)
