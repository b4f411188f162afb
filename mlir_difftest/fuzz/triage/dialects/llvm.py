"""The LLVM dialect."""

from ..edit_registry import GENERAL_KINDS

GENERAL_KINDS.update(
    dict.fromkeys(("llvm.intr.memmove", "llvm.intr.memcpy.inline"), "llvm.intr.memcpy")
)
