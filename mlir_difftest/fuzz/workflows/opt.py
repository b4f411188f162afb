"""The `opt` workflow: running the reimplemented passes on a file."""

from ...reference import rewrites  # noqa: F401 (fills the registry)
from ...reference.errors import InternalError, UsageError
from ...reference.ir.pipeline import Pass
from ...reference.ir.printer import print_op
from ...reference.rewrites.registry import REWRITES
from ..compilers.compiler import SPLIT_MARKER, Compiler
from ..loading.flags import parse_passes_option
from ..loading.loader import load_text, print_custom_form, read_text
from .file_evaluation import plan_file
from .linalg_options import get_compatibility_options


def _select_passes(compiler: Compiler, text: str, flags: str) -> tuple[Pass, ...]:
    if flags:
        return parse_passes_option(flags, compiler.passes | set(REWRITES)).passes
    plan = plan_file(compiler, text)
    if plan.problems and not plan.commands:
        raise UsageError(plan.problems[0].message)
    return plan.commands[0].pipeline.passes if plan.commands else ()


def run_reimplemented_passes(compiler: Compiler, name: str, flags: str) -> str:
    """Return the file `name` after the passes in `flags`, or else those of its first command."""
    text = read_text(name, compiler)
    passes = _select_passes(compiler, text, flags)
    for each in passes:
        if each.name not in REWRITES:
            raise UsageError(
                f"{each.name} is not reimplemented; these are: {', '.join(sorted(REWRITES))}"
            )
    extra_options = get_compatibility_options(compiler.features)
    outputs = []
    for chunk in load_text(compiler, text, name):
        if chunk.module is None:
            raise UsageError(chunk.error)
        module = chunk.module
        for each in passes:
            module = REWRITES[each.name].run(module, f"{each.options} {extra_options}".strip())
        printed = print_custom_form(compiler, print_op(module))
        if printed is None:
            raise InternalError(f"the compiler rejects our output:\n{print_op(module)}")
        outputs.append(printed)
    return SPLIT_MARKER.join(outputs)
