"""Op properties of the `cf` dialect."""

from ...ir.op_info import OpInfo, register_op_info

register_op_info("cf.br", OpInfo(count_successor_operands=lambda sig: [len(sig.ins)]))
register_op_info(
    "cf.cond_br", OpInfo(count_successor_operands=lambda sig: sig.attrs["operandSegmentSizes"][1:])
)
register_op_info(
    "cf.switch",
    OpInfo(
        count_successor_operands=lambda sig: [
            sig.attrs["operandSegmentSizes"][1],
            *sig.attrs["case_operand_segments"],
        ]
    ),
)
