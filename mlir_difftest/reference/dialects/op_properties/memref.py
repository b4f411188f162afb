"""Op properties of the `memref` and `bufferization` dialects."""

from ...ir.op_info import PURE, TERMINATOR, Effects, OpInfo, register_op_info

register_op_info("memref.dim memref.rank", PURE)
register_op_info("bufferization.alloc_tensor bufferization.materialize_in_destination", PURE)
register_op_info("memref.load", OpInfo(effects=Effects.READ, accesses_one_element=True))
register_op_info("memref.store", OpInfo(accesses_one_element=True))
register_op_info("memref.alloca_scope.return memref.atomic_yield", TERMINATOR)
# Their results may be dropped when unused. They are not memoized, as views belong to one run.
register_op_info(
    """memref.alloc memref.alloca memref.get_global memref.cast memref.memory_space_cast
    memref.subview memref.reinterpret_cast memref.collapse_shape memref.expand_shape memref.reshape
    memref.transpose memref.view memref.extract_strided_metadata memref.assume_alignment
    memref.distinct_objects memref.extract_aligned_pointer_as_index
    bufferization.to_buffer bufferization.to_memref bufferization.clone""",
    OpInfo(effects=Effects.READ),
)
register_op_info("bufferization.to_tensor", OpInfo(effects=Effects.READ, accepts_unranked=True))
