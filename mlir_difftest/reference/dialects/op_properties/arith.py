"""Op properties of the `arith`, `math`, `index` and `ub` dialects."""

from dataclasses import replace

from ...ir.op_info import CONSTANT, PURE, register_op_info

register_op_info("arith.* math.*", replace(PURE, accepts_unranked=True, rejects_memrefs=True))
register_op_info("arith.select", replace(PURE, accepts_unranked=True))
register_op_info("arith.constant", replace(CONSTANT, accepts_unranked=True, rejects_memrefs=True))
register_op_info("index.* ub.poison", PURE)
register_op_info("index.constant index.bool.constant", CONSTANT)
