"""The GitHub Action, our workflows and those in the manual."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from .support import COMMAND, ROOT, script

ACTION = yaml.safe_load((ROOT / ".github/actions/fuzz/action.yml").read_text())


def test_actionlint_accepts_the_action_and_all_workflows():
    if not (shutil.which("actionlint") and shutil.which("shellcheck")):
        pytest.skip("needs actionlint and shellcheck")
    shutil.copytree(ROOT / ".github", ".github")
    Path(".git").mkdir()  # actionlint looks up local actions from the repository's root
    # It checks only the metadata of a composite action, so its steps become a workflow.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    workflows = [yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}})]
    for page in (ROOT / "docs").rglob("*.md"):
        blocks = re.findall(r"^```yaml.*\n((?s:.*?))^```", page.read_text(), re.MULTILINE)
        workflows += [re.sub(r"OWNER/mlir-difftest/(\S+)@\S+", r"./\1", text) for text in blocks]
    assert len(workflows) > 2
    for index, text in enumerate(workflows):
        Path(f".github/workflows/{index}.yml").write_text(text)
    result = subprocess.run(["actionlint"], capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_steps_report_only_what_the_baseline_does_not_have(compiler):
    Path("mlir-difftest").mkdir()
    script("mlir-difftest/bin/mlir-difftest", f'exec {shlex.join(COMMAND)} "$@"\n')
    inputs = {
        "mlir-opt": compiler.runner.name,
        "baseline": compiler.runner.name,
        "out": "a $(campaign)",
        "arguments": "--cases=40\n\n--family=shard\n--jobs=1\n",
    }
    for step in ACTION["runs"]["steps"]:
        if step.get("name") in ("Fuzz", "Report"):
            variables = {
                name: inputs.get(re.search(r"inputs\.([\w-]+)", expression)[1], "")
                for name, expression in step["env"].items()
            }
            variables |= {"RUNNER_TEMP": os.getcwd(), "GITHUB_STEP_SUMMARY": "summary"}
            command = ["bash", "-eo", "pipefail", "-c", step["run"]]
            subprocess.run(command, env=os.environ | variables, check=True, timeout=120)
    summary = Path("summary").read_text()
    assert "0 new findings" in summary and "- 40 cases" in summary
    assert Path("a $(campaign)/report.html").is_file()
