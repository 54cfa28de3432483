"""Coming from Prolific, being paid by study, and getting back into a game."""

import re
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest

from tests.standins.web_visitor import Refused
from tests.study.people import NEEDS, PROLIFIC

LINK = {"PROLIFIC_PID": PROLIFIC, "STUDY_ID": "a" * 24, "SESSION_ID": "0b7session42"}
PAID = {"ask_external_id": True, "bonus": 1.5}


async def test_the_links_ids_are_stored_at_consent_and_not_asked_for(site):
    study = await site(**PAID)
    player = await study.visitor(**LINK)
    await player.tap("Join the study")
    assert not study.rows("SELECT * FROM identities")

    await player.tap("I agree")
    assert "How much do you know" in player.text
    assert study.rows("SELECT external_id, study_id, session_id FROM identities") == [tuple(LINK.values())]


async def test_a_placeholder_that_wasnt_filled_in_leads_to_the_question(site):
    study = await site(**PAID)
    player = await (await study.visitor(PROLIFIC_PID="{{%PROLIFIC_PID%}}", STUDY_ID="../x")).consent()
    assert "doesn't look like" in (await player.fill("12")).text
    await player.fill(PROLIFIC)
    assert study.rows("SELECT external_id, study_id FROM identities") == [(PROLIFIC, None)]


async def test_knowing_an_id_opens_nothing_and_takes_no_place(site):
    study = await site(**PAID)
    early = await (await study.visitor(**LINK)).tap("Join the study")
    await (await (await study.visitor(**LINK)).begin()).say("a touchscreen for my quokka")

    late = await (await study.visitor(**LINK)).tap("Join the study")
    await early.tap("I agree")
    for stranger in (early, late):
        assert "already been used" in stranger.text
        await stranger.act("mydata")
        assert not any(b"quokka" in body for body in stranger.received)
    assert study.column("SELECT count(*) FROM participants") == [1]


async def test_someone_elses_link_in_the_same_browser_is_pointed_out(site):
    study = await site(**PAID)
    player = await (await study.visitor(**LINK)).consent()
    housemate = await study.visitor(cookies=player.cookies, PROLIFIC_PID="b" * 24)
    assert "another Prolific ID" in housemate.text and "another Prolific ID" not in player.text

    await housemate.request("POST", "/api/forget")
    await (await housemate.open()).consent()
    assert sorted(study.column("SELECT external_id FROM identities")) == [PROLIFIC, "b" * 24]


async def _link(study):
    return re.search(r"/return#(\w+)", (await study.admin("link", who=PROLIFIC))["text"])[1]


async def test_a_moderators_link_opens_the_game_once(site):
    study = await site(**PAID)
    player = await (await (await study.visitor(**LINK)).begin()).say(NEEDS)
    replaced, secret = await _link(study), await _link(study)
    assert secret.encode() not in study.db.read_bytes() + study.db.with_suffix(".db-wal").read_bytes()

    returner = await study.visitor()
    await returner.request("POST", "/api/return", json={"secret": secret})
    assert (await returner.open()).chat == player.chat

    expired = await _link(study)
    study.now += 73 * 3600
    for spent in (replaced, secret, expired, ""):
        with pytest.raises(Refused, match="403: That link has been used"):
            await (await study.visitor()).request("POST", "/api/return", json={"secret": spent})


async def _winners(study, studies):
    for number, study_id in enumerate(studies):
        await (await study.visitor(PROLIFIC_PID=f"{number:024}", STUDY_ID=study_id)).begin()
    with closing(sqlite3.connect(study.db)) as db, db:
        db.execute("UPDATE games SET outcome = 'found'")


async def test_each_study_gets_a_bonus_file_of_its_own(site):
    study = await site(**PAID)
    await _winners(study, ["first", "second", "first", ""])

    batches = [await study.admin("bonuses"), await study.admin("staff-bonuses"), await study.admin("staff-bonuses")]

    assert dict(batch["file"] for batch in batches) == {
        "bonus-1-first.csv": f"{0:024},1.50\n{2:024},1.50\n",
        "bonus-2-second.csv": f"{1:024},1.50\n",
        "bonus-3.csv": f"{3:024},1.50\n",
    }
    assert ["Next study" in batch["html"] for batch in batches] == [True, True, False]
    assert (await study.admin("bonuses", batch="2"))["file"] == batches[1]["file"]
    assert "Nobody new" in (await study.admin("bonuses"))["text"]


async def test_a_list_of_submissions_picks_its_study(site):
    study = await site(**PAID)
    await _winners(study, ["first", "second", "first"])
    listed = f"Submission id;Participant id\r\nx;{1:024}\r\n".encode("utf-16")

    batch = await study.admin("bonuses", submissions=BytesIO(listed))

    assert batch["file"] == ["bonus-1-second.csv", f"{1:024},1.50\n"] and "Left out" not in batch["text"]


async def test_exports_hold_the_games_and_none_of_the_ids(site, tmp_path):
    study = await site(**PAID)
    player = await (await study.visitor(**LINK)).begin()
    await player.say(f"{NEEDS}, and I am {PROLIFIC} in {LINK['SESSION_ID']}")
    await (await player.tap("Another one")).finish()

    export = await (await study.staff("researcher")).request("GET", "/staff/export")

    for private in (*LINK.values(), *study.column("SELECT account FROM identities")):
        assert private.encode() not in export
    (tmp_path / "export.db").write_bytes(export)
    with closing(sqlite3.connect(tmp_path / "export.db")) as db:
        assert db.execute("SELECT origin, counts_in_study FROM game_summary").fetchall() == [("web", 1)]
