"""Op properties of the `shard` dialect, named `mesh` before LLVM 22."""

from ...ir.op_info import Effects, OpInfo, register_op_info

# Results depend on the executing device, and those of collectives on the other devices too.
register_op_info("shard.* mesh.*", OpInfo(effects=Effects.READ, is_per_device=True))
register_op_info(
    "shard.send shard.recv mesh.send mesh.recv", OpInfo(effects=Effects.WRITE, is_per_device=True)
)
