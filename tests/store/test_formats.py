"""A database of each released format opens, and the games that were running in it go on. Its players are invented."""

import itertools
import json
import shutil
import sqlite3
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
