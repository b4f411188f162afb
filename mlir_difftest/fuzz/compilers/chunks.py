"""Runs independent inputs in one `--split-input-file` process, and returns a result for each."""

from collections.abc import Callable, Iterable, Sequence

from .compiler import SPLIT_MARKER
from .process import Completed

SPLIT_INPUT = "--split-input-file"


def join_chunks(texts: Iterable[str]) -> str:
    """Join `texts` with split markers, each on a line of its own."""
    return SPLIT_MARKER.join(text if text.endswith("\n") else text + "\n" for text in texts)


def split_chunks(output: str) -> list[str]:
    """Split a compiler's `output` into one string per input chunk; a failed chunk's is blank."""
    return output.split(SPLIT_MARKER)


def run_chunks(
    run: Callable[[Sequence[str], str], Completed],
    flags: Sequence[str],
    texts: Sequence[str],
    needs_diagnostics: Callable[[int], bool] = lambda index: False,
) -> list[Completed]:
    """Return the result of `run(flags, text)` for each of `texts`, using few processes.

    `run` is usually `Compiler.run`. A text that crashes or hangs the compiler affects no other.
    A text without output has status 1 and the stderr of the whole process, unless
    `needs_diagnostics(index)` is true: then it runs again in a process of its own.
    """
    results: dict[int, Completed] = {}
    # mlir-opt splits at a marker even in a string or in the middle of a line.
    pending = [index for index, text in enumerate(texts) if SPLIT_MARKER.strip() not in text]
    while len(pending) > 1:
        batch = run([*flags, SPLIT_INPUT], join_chunks(texts[index] for index in pending))
        outputs = split_chunks(batch.stdout)
        if len(outputs) > len(pending):  # a pass printed a marker
            break
        if batch.killed or len(outputs) < len(pending):
            outputs.pop()  # incomplete
        for index, output in zip(pending, outputs, strict=False):
            if output.strip():
                results[index] = Completed(0, output, "")
            elif not needs_diagnostics(index):
                results[index] = Completed(1, "", batch.stderr)
        pending = pending[len(outputs) + 1 :]  # the first unfinished text runs in isolation
    return [results.get(index) or run(flags, text) for index, text in enumerate(texts)]
