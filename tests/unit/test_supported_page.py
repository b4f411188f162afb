"""The generated lists of supported ops and fuzzed passes."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_page_is_current():
    script = ROOT / "scripts" / "supported_page.py"
    page = subprocess.check_output([sys.executable, script], text=True)
    assert page == (ROOT / "docs" / "supported.md").read_text(), f"run {script}"
