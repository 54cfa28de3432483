"""A command that is killed while it copies the data leaves no file with anyone's words, and no process."""

import asyncio
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from crs.store.unfinished import hidden_name, sweep
from tests.benchmarks.fill import fill
from tests.standins.discord_bot import BotProcess
from tests.standins.discord_objects import RESEARCHER
from tests.standins.discord_players import Player
from tests.standins.discord_scripts import Scripts
from tests.standins.discord_server import Discord

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It watches open files in /proc.")

AS_ON_MACOS = "import os; del os.O_TMPFILE"
DIE_AT_RENAME = "import os, sys; sys.addaudithook(lambda event, _: event == 'os.rename' and os.kill(os.getpid(), 9))"


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    database = fill(tmp_path_factory.mktemp("filled") / "study.db", 20)
    with closing(sqlite3.connect(database)) as db, db:  # bulk that needs no masking, so that a copy takes a while
        db.execute("UPDATE games SET story = hex(randomblob(1000000))")
    return database


@pytest.fixture(autouse=True)
def study(filled, isolated, monkeypatch):
    for folder in ("out", "system"):
        Path(folder).mkdir()
    monkeypatch.setenv("TMPDIR", str(Path("system").resolve()))
    return Path(shutil.copy(filled, "recquest.db"))


def left():
    """Every file that holds anything, apart from the study's own."""
    own = {f"recquest.db{ending}" for ending in ("", "-wal", "-shm", ".journal", ".lock", ".writing")}
    return {str(path) for path in Path().rglob("*") if path.is_file() and path.stat().st_size} - own


def is_copying(process):
    """Whether it has written to some file here other than the study's, named or not."""
    with suppress(OSError):
        for link in Path(f"/proc/{process.pid}/fd").iterdir():
            file = link.readlink()
            if file.is_relative_to(Path.cwd()) and "recquest.db" not in file.name and link.stat().st_size > 10**5:
                return True
    return False


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.001)
    return result


def start(line, *preludes):
    script = "\n".join([*preludes, "from bot.cli import main; main()"])
    return subprocess.Popen([sys.executable, "-c", script, *line.split()], stdout=subprocess.DEVNULL)


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("export out/data.db", signal.SIGKILL),
        ("export out/tables", signal.SIGTERM),
        ("backup out/copy.db", signal.SIGKILL),
        ("backup out/copy.db", signal.SIGTERM),
        ("report out/page.html", signal.SIGKILL),
    ],
)
def test_a_killed_command_leaves_nothing(line, number):
    with start(line) as process:
        wait_until(lambda: is_copying(process))
        process.send_signal(number)
    assert process.returncode == -number
    assert left() == set()


@pytest.mark.parametrize("system", ["", AS_ON_MACOS])
def test_a_kill_while_an_export_is_replaced_keeps_the_old_one_and_is_swept(study, system):
    Path("out/data.jsonl").write_text("earlier")
    assert start("export out/data.jsonl", system, DIE_AT_RENAME).wait() == -signal.SIGKILL
    assert len(left()) == 2
    sweep(study)
    assert left() == {"out/data.jsonl"} and Path("out/data.jsonl").read_text() == "earlier"


def test_the_next_start_sweeps(recquest):
    assert start("backup out/copy.db", AS_ON_MACOS, DIE_AT_RENAME).wait() == -signal.SIGKILL
    assert len(left()) == 1
    assert recquest("play").code == 0
    assert left() == set()


def test_a_sweep_spares_a_file_that_is_being_written(study):
    with hidden_name(Path("out/data.db"), study) as name:
        name.write_text("words")
        sweep(study)
        assert name.exists()


@pytest.mark.parametrize("system", ["", AS_ON_MACOS])
def test_copies_are_whole_and_private_and_a_backup_is_marked(system):
    assert [start(line, system).wait() for line in ("backup out/copy.db", "export out/data.db")] == [0, 0]
    assert left() == {"out/copy.db", "out/data.db"}
    for file in map(Path, left()):
        assert file.stat().st_mode & 0o777 == 0o600
        with closing(sqlite3.connect(file)) as db:
            assert db.execute("SELECT count(*), (SELECT * FROM pragma_quick_check) FROM games").fetchone() == (20, "ok")
    with closing(sqlite3.connect("out/copy.db")) as db:
        assert db.execute("SELECT value FROM controls WHERE name = 'backup'").fetchone() == ("1",)


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
async def test_a_bot_killed_during_an_export_leaves_no_file_and_no_process(number):
    async with Discord() as discord, BotProcess(discord, Path.cwd(), domains="bicycle") as bot:
        family = psutil.Process(bot.process.pid)
        # The export is stuck on this view's endless query, so only the bot's death can end its process.
        bot.rows("ALTER TABLE candidates RENAME TO shelved")
        endless = "WITH RECURSIVE n(x) AS (SELECT 0 UNION ALL SELECT 0 FROM n) SELECT count(*) FROM n"
        bot.rows(f"CREATE VIEW candidates AS SELECT * FROM shelved WHERE ({endless})")
        await Player(discord, Scripts(), roles=(RESEARCHER,)).command("export")
        await asyncio.to_thread(wait_until, lambda: any(map(is_copying, family.children())))
        children = family.children(recursive=True)
        try:
            bot.kill(number)
            await asyncio.to_thread(wait_until, lambda: not any(map(is_running, [family, *children])))
        finally:
            for child in filter(is_running, children):
                child.kill()
    assert left() == set()
