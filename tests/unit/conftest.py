"""Tests of pure code. They need no compiler."""

import pytest


@pytest.fixture(autouse=True)
def environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
