"""Reduction of a pipeline's pass options and global flags."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from ...reference.ir.pipeline import Pipeline

_OPTION = re.compile(r"""(?:"[^"]*"|'[^']*'|\{[^{}]*\}|\S)+""")


def _drop_option(pass_index: int, option: str, pipeline: Pipeline) -> Pipeline:
    passes = list(pipeline.passes)
    kept = [other for other in _OPTION.findall(passes[pass_index].options) if other != option]
    passes[pass_index] = replace(passes[pass_index], options=" ".join(kept))
    return pipeline.replace_passes(passes)


def _drop_global_flag(flag: str, pipeline: Pipeline) -> Pipeline:
    return replace(
        pipeline, global_flags=tuple(other for other in pipeline.global_flags if other != flag)
    )


def generate_option_removals(pipeline: Pipeline) -> Iterator[Callable[[Pipeline], Pipeline]]:
    """Composable edits that each remove one pass option or global flag from `pipeline`."""
    for pass_index, pass_ in enumerate(pipeline.passes):
        for option in _OPTION.findall(pass_.options):
            yield partial(_drop_option, pass_index, option)
    yield from (partial(_drop_global_flag, flag) for flag in pipeline.global_flags)
