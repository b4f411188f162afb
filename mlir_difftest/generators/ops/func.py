"""The op generator for functions and calls."""

from ...reference.ir.ops import make_function
from ..builder import Builder
from ..registry import op_generator
from .bodies import generate_scalar_ops
from .scf import generate_for, generate_if, pick_scalar


@op_generator("calls", 4)
def generate_call(builder: Builder) -> None:
    """Generate a new function and up to two calls of it.

    The function may be public, and may ignore or return its arguments. Its callers may ignore
    its results.
    """
    if builder.depth:
        return
    arguments = [
        pick_scalar(builder),
        *(builder.pick_value(builder.pick_element_type()) for _ in range(builder.draw_below(3))),
    ]
    name = f"g{len(builder.global_ops)}"
    with builder.open_function_body([value.type for value in arguments]) as (block, parameters):
        if builder.draw_bool(0.4):
            builder.pick((generate_for, generate_if))(builder)
        results = [
            builder.pick(parameters)
            if builder.draw_bool(0.3)
            else generate_scalar_ops(
                builder, builder.draw_between(1, 2), builder.pick_element_type()
            )
            for _ in range(builder.draw_between(1, 2))
        ]
        builder.emit_variadic_op("func.return", results)
    builder.global_ops.append(make_function(name, block, '"private"' * builder.draw_bool(0.8)))
    for _ in range(builder.pick((1, 2, 1, 2, 0))):
        values = builder.emit_variadic_op(
            "func.call", arguments, [v.type for v in results], f"callee = @{name}"
        )
        builder.pick(values).is_used = builder.draw_bool(0.4)
        arguments = [builder.pick_value(v.type) if builder.draw_bool(0.5) else v for v in arguments]
