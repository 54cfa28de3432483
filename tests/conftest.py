"""Fixtures for every test. Each runs in an empty folder, with no setting or secret from the developer's shell."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

from bot.cli import main
from crs.catalog.load import Library

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
hypothesis_settings.load_profile("seeded")

SHARED = os.environ.get("RECQUEST_TEST_DATA")
SHARED_DATA = Path(SHARED).resolve() if SHARED else None


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("RECQUEST_", "OPENAI_", "DISCORD_")):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def shared_data():
    """The folder of other people's data: recquest-release/, products/ and discord-openapi.json."""
    if SHARED_DATA is None:
        pytest.skip("set RECQUEST_TEST_DATA to the folder of third-party data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def library():
    return Library()


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def recquest(monkeypatch, capfd, tmp_path):
    """Run the command in this process, so that the embedding model loads once for the whole test run."""

    def run(*arguments, typed=""):
        (keyboard := tmp_path / "typed.txt").write_bytes(typed if isinstance(typed, bytes) else typed.encode())
        monkeypatch.setattr("sys.argv", ["recquest", *map(str, arguments)])
        with keyboard.open(encoding="utf-8") as stdin, pytest.raises(SystemExit) as stop:
            monkeypatch.setattr("sys.stdin", stdin)
            main()
        out, err = capfd.readouterr()
        code = stop.value.code or 0
        return Run(1, out, err + code) if isinstance(code, str) else Run(code, out, err)

    return run
