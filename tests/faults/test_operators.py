"""What an operator relies on while a study runs: logs, exports, `doctor` and `health`."""

import asyncio
import base64
import io
import random
import sqlite3
import zipfile
from contextlib import closing

import pytest
from discord.http import Route

from tests.catalog.test_own_materials import LONG, QUIZ, STORIES, own
from tests.standins.discord_bot import BotProcess
from tests.standins.discord_objects import RESEARCHER, TOKEN
from tests.standins.discord_players import Player
from tests.standins.discord_scripts import Scripts
from tests.standins.discord_server import Discord, Fault, sends

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_logs_hold_no_message_text_and_no_secret(remote):
    player, logged = await remote.playing(), len(remote.bot.log)
    remote.discord.faults += [Fault(status, sends(player.user)) for status in (429, 503)]
    remote.model.fault = "rubbish"
    await player.say("zanzibar with lights")
    remote.model.fault = None
    with remote.bot.full_disk():
        await player.say("zanzibar under 900 dollars")
    await player.say("zanzibar again")
    assert len(remote.bot.log[logged:].splitlines()) >= 3
    for secret in ("zanzibar", TOKEN, remote.bot.env["OPENAI_API_KEY"], "interaction-", player.screen.text):
        assert secret not in remote.bot.log


async def export(rig, words):
    researcher = rig.player(roles=(RESEARCHER,))
    await researcher.command("export")
    await researcher.sees(words, 120)
    return b"".join(content for message in researcher.shown for content in message.files.values())


async def test_an_export_taken_while_people_play_is_consistent(rig, tmp_path):
    players = await asyncio.gather(*(rig.with_card() for _ in range(6)))
    for player in players:
        player.turns, player.think = 30, lambda: 0.2
    games = [asyncio.create_task(player.finish()) for player in players]
    (file := tmp_path / "export.db").write_bytes(await export(rig, "research data"))
    for player in players:
        player.turns = 0
    await asyncio.gather(*games)

    with closing(sqlite3.connect(file)) as db:
        turns = set(db.execute("SELECT game_id, turn FROM turns"))
        assert turns == set(db.execute("SELECT game_id, turn FROM messages WHERE kind = 'reply'"))
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
    assert turns and turns < set(rig.bot.rows("SELECT game_id, turn FROM turns"))
    await rig.all_once(*players)


async def test_an_export_over_the_upload_limit_arrives_in_parts(rig, tmp_path):
    await rig.playing()
    noise = base64.b64encode(random.Random(1).randbytes(12 * 2**20), b"  ").decode()
    sql = """INSERT INTO messages (game_id, role, kind, text)
             SELECT (SELECT min(id) FROM games), 'recommender', 'filler', ?"""
    rig.bot.rows(sql, noise)
    try:
        joined = await export(rig, "in 2 parts")
    finally:
        rig.bot.rows("DELETE FROM messages WHERE kind = 'filler'")
    with zipfile.ZipFile(io.BytesIO(joined)) as archive:
        file = archive.extract(archive.namelist()[0], tmp_path)
    with closing(sqlite3.connect(file)) as db:
        ((length,),) = db.execute("SELECT length(text) FROM messages WHERE kind = 'filler'")
    assert length == pytest.approx(len(noise), rel=0.01)


@pytest.mark.parametrize(
    ("change", "faulty", "advice"),
    [
        ({}, [], ""),
        ({"DISCORD_TOKEN": "wrong"}, ["token"], "Reset the token"),
        ({"RECQUEST_MODERATOR_ROLES": "5"}, ["moderator_roles"], "Moderator is 1000"),
        ({"RECQUEST_CONTACT": ""}, ["contact"], "someone to write to"),
        ({"RECQUEST_GUILD_ID": "5"}, ["server"], "Study is 1000"),
        ({"RECQUEST_ALERT_CHANNEL": "5"}, ["alert_channel"], "no such channel"),
    ],
)
async def test_doctor_names_what_is_wrong(rig, recquest, monkeypatch, change, faulty, advice):
    for name, value in (rig.bot.env | {"RECQUEST_CONTACT": "lab@example.org"} | change).items():
        monkeypatch.setenv(name, value)
    async with Discord() as discord:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api/v10")
        run = await asyncio.to_thread(recquest, "doctor", "--json")
    findings = run.lines[-1]
    assert [name for name, finding in findings.items() if not finding["ok"]] == faulty
    assert run.code == len(faulty)
    assert advice in findings[faulty[0]]["detail"] if faulty else "client_id=" in findings["invite link"]["detail"]
    assert {call.method for call in discord.calls} == {"GET"}


async def test_health_follows_the_connection(rig, recquest, monkeypatch):
    assert (await rig.bot.run("health")) == (0, "The bot is connected.\n")
    monkeypatch.setattr("bot.cli.study.HEALTHY_SECONDS", 2)
    rig.discord.gateway.drop(resumable=False)
    await asyncio.sleep(3)
    run = recquest("health", "--db", rig.bot.db)
    await asyncio.wait_for(rig.discord.gateway.online.wait(), 60)
    assert run.code == 1 and "No bot has been connected" in run.err


async def test_a_wrong_token_stops_the_bot_with_one_line(rig, monkeypatch, tmp_path):
    monkeypatch.setitem(rig.bot.env, "DISCORD_TOKEN", "wrong")
    status, output = await rig.bot.run("bot", "--db", tmp_path / "other.db")
    assert status == 1 and "Discord refused DISCORD_TOKEN" in output and len(output.splitlines()) == 1


async def test_the_bot_warns_once_at_its_start_and_delivers_a_very_long_story(tmp_path):
    own("quiz.yaml", QUIZ)
    own("stories.yaml", STORIES)
    settings = {"catalogs": "mine", "domains": "laptop", "story_length": "long"}
    async with Discord(channel_seconds=0.2) as discord, BotProcess(discord, tmp_path, **settings) as bot:
        await Player(discord, Scripts()).begin()
        assert bot.rows("SELECT story FROM games") == [(LONG.strip(),)]
    assert discord.refused(400, 413) == []
    assert bot.log.count("3 of 4 statements are true") == 1
