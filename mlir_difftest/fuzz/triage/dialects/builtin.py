"""The upstream pass that triage uses to apply folds and single patterns."""

from dataclasses import replace

from ....reference.ir.pipeline import Pass, Pipeline

CANONICALIZE = Pipeline((Pass("canonicalize"),))
# The traversal order decides which of two rewrites reaches an op first.
FOLDING_PIPELINES = (CANONICALIZE, Pipeline((Pass("canonicalize", "top-down=false"),)))


def is_canonicalization(pipeline: Pipeline) -> bool:
    return pipeline.names == CANONICALIZE.names


def limit_to_one_rewrite(pipeline: Pipeline) -> Pipeline:
    """Return the canonicalization `pipeline` with options that stop it after one rewrite."""
    (only,) = pipeline.passes
    options = f"{only.options} max-iterations=1 max-num-rewrites=1".strip()
    return pipeline.replace_passes([replace(only, options=options)])
