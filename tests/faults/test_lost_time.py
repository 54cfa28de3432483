"""The real process is paused, has its clock set, can't send, or is restored from a backup."""

import asyncio
import signal
import time

import pytest

from tests.standins.discord_players import REASON
from tests.standins.discord_server import Fault, sends

pytestmark = pytest.mark.asyncio(loop_scope="session")

HOUR = 3600


def ended(rig, player):
    sql = "SELECT outcome FROM games JOIN identities USING (participant_id) WHERE account = ?"
    return rig.bot.rows(sql, str(player.user.id))[0][0]


async def test_a_pause_that_outlasts_a_game_costs_it_nothing(rig):
    player = await rig.playing()
    rig.bot.leave_seconds(player, 4)
    rig.bot.kill(signal.SIGSTOP)
    await asyncio.sleep(5)
    player.type("with lights")
    rig.bot.kill(signal.SIGCONT)
    await rig.all_once(player)
    assert rig.transcript(player, "typed") == ["with lights"] and rig.transcript(player, "reply")


async def test_a_clock_set_either_way_ends_no_game_and_leaves_no_negative_duration(rig):
    player = await rig.playing()
    for number, hours in ((signal.SIGUSR1, 1), (signal.SIGUSR2, 0)):
        left = rig.bot.deadline(player) - time.time() - HOUR * (1 - hours)
        rig.bot.kill(number)
        await asyncio.sleep(0.1)
        await player.talk()
        assert rig.bot.deadline(player) - time.time() - HOUR * hours == pytest.approx(left, abs=10)
    await player.finish()
    assert rig.bot.rows("SELECT * FROM games WHERE ended_at - started_at NOT BETWEEN 0 AND 1800") == []
    assert rig.bot.rows("SELECT count(*) FROM alerts WHERE text LIKE '%clock was set%'") == [(2,)]


async def test_the_time_in_which_sends_fail_is_given_back(rig):
    player = await rig.playing()
    rig.discord.faults.append(Fault(503, sends(player.user), times=99))
    rig.bot.leave_seconds(player, 4)
    message = player.type("with lights")
    await asyncio.sleep(6)
    assert ended(rig, player) is None
    rig.discord.faults.clear()
    (reply, *_) = await player.until(lambda: player.replies(message))
    assert reply.countdown > reply.at


async def test_a_restore_brings_back_no_leaver_and_reopens_no_game(rig, tmp_path):
    leaver, finisher, talker = await asyncio.gather(*(rig.playing() for _ in range(3)))
    assert (await rig.bot.run("backup", tmp_path / "backup.db"))[0] == 0
    await leaver.command("withdraw")
    await leaver.tap("Erase my data")
    await finisher.go(lambda: finisher.screen.title == REASON)
    await finisher.finish()
    await talker.say("with lights")
    outcome = ended(rig, finisher)
    await rig.bot.stop()
    rig.bot.db.unlink()
    assert (await rig.bot.run("restore", tmp_path / "backup.db"))[0] == 0
    calls = len(rig.discord.calls)
    await rig.bot.start()
    await talker.say("with mudguards")
    assert rig.transcript(talker, "typed") == ["with mudguards"]
    assert (ended(rig, finisher), rig.transcript(finisher, "typed")) == (outcome, [])
    assert not rig.bot.rows("SELECT * FROM identities WHERE account = ?", str(leaver.user.id))
    channels = {str(person.user.channel) for person in (leaver, finisher)}
    assert not [call for call in rig.discord.calls[calls:] if call.path.get("channel_id") in channels]
