"""A thorough check gives each pair in `pairs/` the verdict on its source's first line."""

import re

import pytest

from mlir_difftest.fuzz.loading.loader import load_text
from mlir_difftest.reference.refinement.checker import check_refinement

from .support import ROOT

PAIRS = ROOT / "tests" / "pairs"
NAMES = sorted(path.name.removesuffix(".src.mlir") for path in PAIRS.glob("*.src.mlir"))
SPLIT_MARKER = "// next file"


@pytest.fixture(scope="module")
def modules(compiler):
    paths = sorted(PAIRS.glob("*.mlir"))
    text = f"\n{SPLIT_MARKER}\n".join(path.read_text() for path in paths)
    chunks = load_text(compiler, text, "the pairs", SPLIT_MARKER)
    assert [chunk.error for chunk in chunks if chunk.module is None] == []
    return {path.name: chunk.module for path, chunk in zip(paths, chunks, strict=True)}


@pytest.mark.parametrize("name", NAMES)
def test_pair_gets_its_expected_verdict(modules, name):
    header = (PAIRS / f"{name}.src.mlir").read_text()
    expected = {re.search(r"// EXPECT: (\S+)", header)[1]}
    if "ok or inconclusive" in header:
        expected.add("inconclusive")
    verdict = check_refinement(
        modules[f"{name}.src.mlir"], modules[f"{name}.tgt.mlir"], "f", use_extended_inputs=True
    )
    assert verdict.kind in expected, verdict.reason
