import os

import pytest
from hypothesis import HealthCheck, settings

from mlir_difftest.fuzz.compilers.discovery import (
    find_default,
    list_installed_compilers,
    open_compiler_by_release,
)

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has everything that a test can need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def release():
    def find(major):
        for compiler in list_installed_compilers():
            if (
                compiler.capabilities.version.startswith(f"{major}.")
                and not compiler.capabilities.assertions
            ):
                return compiler
        pytest.skip(f"needs mlir-opt {major}")

    return find


@pytest.fixture(scope="session")
def compiler():
    """A release that has the bugs which the tests look for; installed if there is none."""
    default = find_default()
    return (
        default
        if default and default.capabilities.version[:3] in ("21.", "22.")
        else open_compiler_by_release("21")
    )


@pytest.fixture(autouse=True)
def environment(compiler, tmp_path, monkeypatch):
    monkeypatch.setenv("MLIR_OPT", compiler.runner.name)
    monkeypatch.chdir(tmp_path)
