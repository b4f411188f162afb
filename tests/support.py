import json
import subprocess
import sys
from pathlib import Path

from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.reference.refinement.checker import check_refinement

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
MISCOMPILED = CASES / "vector" / "shape-cast-of-broadcast.mlir"
COMMAND = [sys.executable, "-m", "mlir_difftest"]
CORRECT = "func.func @f(%a: i32) -> i32 {\n  %0 = arith.addi %a, %a : i32\n  return %0 : i32\n}\n"


def run(*arguments, status=None, stdin=None):
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, text=True, timeout=300
    )
    assert "Traceback" not in result.stderr, result.stderr
    assert status is None or result.returncode == status, result.stdout + result.stderr
    return result


def run_json(*arguments, status=None):
    result = run(*arguments, "--json", status=status)
    assert result.stdout, result.stderr
    return json.loads(result.stdout)


def write(name, text):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path.resolve()


def script(name, text):
    path = write(name, "#!/bin/sh\n" + text)
    path.chmod(0o755)
    return path


def verdict(compiler, source, target):
    modules = (load_module(compiler, text, "the test") for text in (source, target))
    return check_refinement(*modules, "f", True)


def names(summary):
    return sorted(Path(finding["file"]).name for finding in summary["findings"])
