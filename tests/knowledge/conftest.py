"""A database of invented players whose words follow their quiz scores."""

import importlib
import random
import shutil
import sqlite3
import sys
import textwrap
from contextlib import closing

import pytest

from crs.research.release import import_release
from crs.settings import Settings
from tests.research.invented_release import ai, answers_scoring, dialogue, human, system, write_release
from tests.study.conftest import study as study

PLAYERS = 100
PLAIN = ["i want a good one", "my son needs it", "ok", "i like nice things", "is it ok for me"]
TECHNICAL = [
    "Does it have Thunderbolt and upgradeable memory, ideally 32GB?",
    "An OLED display with 400 nits would suit colour grading.",
    "What aperture and sensor stabilisation does the telephoto offer?",
    "Dedicated graphics matter more than portability here.",
]


def invent(folder, *, informative):
    rng, dialogues = random.Random(1), {}
    for number in range(PLAYERS):
        skill = rng.random()
        shown = skill if informative else rng.random()
        messages = []
        for turn in range(4):
            text = rng.choice(TECHNICAL if (turn + rng.random()) / 4 < shown else PLAIN)
            messages += [human(text), system("Elicit"), ai(f"What else, shopper {number}?")]
        domain, rating = ("laptop", "digital_camera")[number % 2], ("Novice", "Intermediate", "Expert")[int(shown * 3)]
        answers = answers_scoring(round(24 * skill - 12))
        dialogues[f"{number:03}"] = dialogue(
            messages, domain=domain, pre_task_answers=answers, self_assessment={domain: rating}
        )
    import_release(write_release(folder, dialogues), Settings(db=folder / "invented.db"))
    return folder / "invented.db"


@pytest.fixture(scope="session")
def invented(tmp_path_factory):
    return invent(tmp_path_factory.mktemp("invented"), informative=True)


@pytest.fixture
def sql(invented, tmp_path):
    """Puts the invented games in the default database, and runs statements on it."""
    shutil.copy(invented, tmp_path / "recquest.db")
    with closing(sqlite3.connect(tmp_path / "recquest.db", isolation_level=None)) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        yield lambda statement: connection.execute(statement).fetchall()


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    """Writes a module into the current folder, and gives the name of its class as a setting would."""
    monkeypatch.setattr("sys.path", list(sys.path))
    written = []

    def write(source, name="Mine"):
        written.append(module := f"mine_{len(written)}")
        (tmp_path / f"{module}.py").write_text(textwrap.dedent(source), encoding="utf-8")
        importlib.invalidate_caches()
        return f"{module}:{name}"

    yield write
    for module in written:
        sys.modules.pop(module, None)
