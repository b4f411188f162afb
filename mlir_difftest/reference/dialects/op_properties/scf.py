"""Op properties of the `scf` dialect."""

from dataclasses import replace

from ...ir.op_info import PURE, TERMINATOR, register_op_info

register_op_info("scf.*", replace(PURE, accepts_unranked=True))
_LOOP = replace(PURE, accepts_unranked=True, is_loop=True)
register_op_info("scf.for", _LOOP)
register_op_info("scf.forall scf.parallel", replace(_LOOP, is_parallel=True))
register_op_info(
    "scf.yield scf.condition scf.reduce scf.reduce.return scf.forall.in_parallel", TERMINATOR
)
