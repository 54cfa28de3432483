"""A database of each released format opens, and the games that were running in it go on. Its players are invented."""

import itertools
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.study.people import Venue

FIRST = Path(__file__).with_name("formats") / "1.db"
WRITTEN_AT = 1_798_900_700.0


@pytest.fixture
def db(tmp_path):
    return Path(shutil.copy(FIRST, tmp_path / "study.db"))


def rows(db, sql):
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute(sql).fetchall()


async def resumed(db):
    venue = Venue(db.parent)
    venue.now, venue.refs = WRITTEN_AT, itertools.count(10**6)  # past the messages that it has answered
    await venue.timers.resume()
    return venue


async def test_a_discord_game_goes_on_from_the_question_that_it_was_asked(db):
    venue = await resumed(db)
    player, before = venue.person("1003"), (await venue.service.state("1003")).play.conversation
    await player.say("yes")
    after = (await venue.service.state("1003")).play.conversation
    assert before.parked and not after.parked
    assert len(after.preferences) == len(before.preferences) + len(before.parked)
    await player.say("how heavy is the first one?")
    assert "weighs" in player.text
    await player.say("anything lighter?")
    await player.say("I'll take number 1")
    await player.say("yes")
    assert (await venue.service.state("1003")).play.choice == before.shown[0]
    assert not venue.service.errors


def test_a_terminal_game_goes_on(db, recquest):
    run = recquest("play", "--db", db, "--player", "midgame", typed="which is lightest?\nwhat have I told you?\n")
    assert run.code == 0 and "weighs" in run.out and "16 GB" in run.out


async def test_its_games_keep_the_rule_that_they_ran_under_and_all_else(db):
    before = [json.loads(settings) for (settings,) in rows(db, "SELECT settings FROM games ORDER BY id")]
    messages = rows(db, "SELECT * FROM messages")
    venue = await resumed(db)
    after = [json.loads(settings) for (settings,) in rows(db, "SELECT settings FROM games ORDER BY id")]
    assert after == [settings | {"over_cap": "ask"} for settings in before] != []
    assert (await venue.service.state("1003")).play.rules.over_cap == "ask"
    assert rows(db, "SELECT * FROM messages") == messages


async def test_every_row_survives_and_the_file_is_sound(db):
    tables = [name for (name,) in rows(db, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    changed = ("_sqlite_migrations", "controls", "progress", "games")  # the last two are tested apart
    before = {name: rows(db, f"SELECT * FROM {name}") for name in tables if name not in changed}
    games = rows(db, "SELECT id, outcome, story, choice_id, started_at, ended_at, reason, rating FROM games")
    await resumed(db)
    for name, kept in before.items():
        assert [row[: len(old)] for row, old in zip(rows(db, f"SELECT * FROM {name}"), kept, strict=True)] == kept
    assert rows(db, "SELECT id, outcome, story, choice_id, started_at, ended_at, reason, rating FROM games") == games
    assert rows(db, "PRAGMA integrity_check") == [("ok",)] and rows(db, "PRAGMA foreign_key_check") == []


async def test_everyone_carries_on_with_pictures_though_the_catalogues_folder_is_gone(db):
    venue = await resumed(db)
    winner, playing, quizzed = (venue.person(account) for account in ("1001", "1003", "1004"))
    await winner.command("status")
    assert "bonus of £1.00" in winner.text
    await quizzed.take_quiz()
    await quizzed.tap("Show my story")
    for person in (playing, quizzed):
        await person.see_two()
        assert Path(person.screen.card.picture).is_file()
        await person.finish()
    assert rows(db, "SELECT DISTINCT stage FROM participants WHERE origin = 'discord'") == [("done",)]


async def test_the_paid_are_not_paid_again_and_the_barred_stay_out(db):
    venue = await resumed(db)
    assert (await venue.moderator.bonuses()).file is None
    assert (await venue.moderator.bonuses(1)).file[1] == f"{'a1' * 12},1.00\n"
    told = []
    for account in ("1002", "1005"):
        await (person := venue.person(account)).command("join")
        told.append(person.text)
    assert "blocked" in told[0] and "withdrawn" in told[1]


def test_processes_that_create_one_database_together_all_open_it(tmp_path):
    code = "import sys, pathlib; from crs.store.database import open_database as o; print(flush=True); input()\n"
    code += "for n in range(8): o(pathlib.Path(sys.argv[1], f'{n}.db')).close()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", code, tmp_path], **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    assert [process.communicate()[1] for process in processes] == [""] * 3
