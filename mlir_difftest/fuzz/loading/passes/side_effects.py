"""Passes and pass options that access files or start programs. An input file may not request one.

This filter gives a clear refusal, and protects compilers that cannot be confined. The kernel
confines the others, whatever passes they have (see `compilers`).
"""

import re

_UNSAFE_PASSES = (
    "snapshot-op-locations",
    "preload-library",
    "gpu-module-to-binary",
    "gpu-lower-to-",
    "gpu-to-(cubin|hsaco)",
    "sparsifier",
    "test-vulkan",
    "cpu-runner",
    "reduction-tree",
    "opt-reduction-pass",
    "iree-(io|consteval|transformation)-",
    "iree-(hal|flow|stream|util)-"
    "(dump|import|export|serialize|transformation|substitute|preprocess|link-modules)",
)
# The last word of the name of an option whose value is a path or a command.
_UNSAFE_OPTIONS = (
    "file|file-?name|paths?|dir|directory|command|toolkit"
    r'|library(?!"?\s*=\s*(?:true|false)(?![^\s,}]))'  # a boolean names no library
)
_UNSAFE_PASS = re.compile(rf"(?:{'|'.join(_UNSAFE_PASSES)})[\w-]*")
_UNSAFE_OPTION = re.compile(rf'(?<![a-z])(?:{_UNSAFE_OPTIONS})(?="?\s*=\s*[^\s}}])')
# The ops and attributes by which IR makes the compiler run passes.
_PASS_RUNNERS = ("apply_registered_pass", "pass_pipeline")


def find_side_effect(pipeline_text: str) -> str:
    """Return why `pipeline_text` is refused, or "". Pipelines nested in options are covered."""
    match = _UNSAFE_PASS.search(pipeline_text) or _UNSAFE_OPTION.search(pipeline_text)
    if match is None:
        return ""
    return f"'{match[0]}' may access files or start programs, so an input file cannot request it"


def find_side_effect_in_ir(generic_text: str) -> str:
    """As `find_side_effect`, for the passes that the IR itself runs.

    `generic_text` is compiler output, so escapes and aliases are resolved. All of it is searched,
    because a transform script can take a pass option from any attribute.
    """
    runs_passes = any(name in generic_text for name in _PASS_RUNNERS)
    return find_side_effect(generic_text) if runs_passes else ""
