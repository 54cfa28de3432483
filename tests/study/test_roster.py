"""The roster, as a moderator opens it."""

import csv
import io
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.roster import app
from crs.errors import UserError
from tests.study.people import NEEDS
from tests.study.test_bonuses import PAID, A, B, C, winner

CODES = {"found": "WON", "missed": "LOST", "timeout": "LATE", "technical": "TECH"}


def sheet(text):
    return {row["external_id"]: row for row in csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))}


async def roster(venue):
    return sheet((await venue.moderator.roster()).file[1])


def cells(row, *names):
    return [row[name] for name in names]


def shell(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


async def test_it_lists_those_who_finished_and_those_who_did_not(study):
    venue = study(**PAID, completion_codes=CODES)
    first = await venue.person("1").enrol(external_id=A)
    await venue.wait(180)
    await (await first.take_quiz()).tap("Show my story")
    await venue.wait(270)
    await (await first.find_target()).finish()
    await (await venue.person("2").begin(external_id=B)).say(NEEDS)
    await venue.person("3").enrol(external_id=C)
    await venue.wait(60)
    rows, names = await roster(venue), ("outcome", "completion_code", "minutes_taken", "game_minutes", "bonus")
    assert cells(rows[A], *names, "bonus_status") == ["found", "WON", "7.5", "4.5", "1.00", "owed"]
    assert cells(rows[B], *names, "turns") == ["unfinished", "", "0.0", "", "0.00", "1"]
    assert cells(rows[C], *names, "stage", "flags") == ["no game", "", "0.0", "", "0.00", "quiz", ""]
    assert "rushed_quiz" in rows[B]["flags"].split()


async def test_it_follows_batches_exclusions_blocks_and_new_attempts(study):
    venue = study(**PAID, completion_codes=CODES)
    await winner(venue, "1", A)
    await venue.moderator.bonuses()
    await winner(venue, "2", B)
    await venue.moderator.exclude(B, '=HYPERLINK("x"), they said')
    await venue.moderator.new_attempt(A)
    await venue.person("3").begin(external_id=C)
    await venue.moderator.set_blocked("3", True)
    rows = await roster(venue)
    assert cells(rows[A], "outcome", "attempts", "bonus_status") == ["no game", "1", "in batch 1, since voided"]
    assert cells(rows[B], "bonus", "bonus_status") == ["0.00", "withheld, excluded"]
    assert rows[B]["excluded"] == '\'=HYPERLINK("x"), they said'
    assert cells(rows[C], "outcome", "completion_code", "blocked") == ["technical", "", "yes"]


async def test_the_shell_writes_the_same_file_while_the_bot_runs(study):
    venue = study(**PAID)
    await venue.person().begin(external_id=A)
    assert json.loads(shell("out.csv", "--db", venue.db, "--json").output) == {"path": "out.csv", "people": 1}
    assert Path("out.csv").read_bytes().decode() == (await venue.moderator.roster()).file[1]


@pytest.mark.parametrize(
    ("out", "db", "cause"),
    [
        ("study.db", "study.db", "is the database"),
        ("study.db.journal", "study.db", "is the database"),
        ("out.txt", "study.db", "ends in .csv"),
        ("out.csv", "none.db", "no database"),
    ],
)
async def test_a_wrong_name_harms_nothing(study, out, db, cause):
    venue = study()
    await venue.person().enrol()
    with pytest.raises(UserError, match=cause):
        shell(out, "--db", db)
    assert not Path("out.csv").exists() and len(await roster(venue)) == 1
