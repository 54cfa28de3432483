"""Discord drops the gateway, refuses requests, or can't reach a person."""

import asyncio
import signal
import time

import pytest

from tests.standins.discord_players import ANSWERS
from tests.standins.discord_routes import CALLBACK, MESSAGES
from tests.standins.discord_server import CUT, Fault, sends

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_resume_replays_what_was_typed_meanwhile(rig):
    player, gateway = await rig.playing(), rig.discord.gateway
    resumes, sessions = gateway.resumes, gateway.identifies
    gateway.drop()
    for line in (lines := ["with lights", "with mudguards", "it should fold"]):
        player.type(line)
    await rig.all_once(player)
    assert rig.transcript(player, "typed") == lines
    assert (gateway.resumes, gateway.identifies) == (resumes + 1, sessions)


async def test_after_a_lost_session_history_is_read_and_the_time_is_given_back(rig):
    player, gateway = await rig.playing(), rig.discord.gateway
    deadline, dropped = rig.bot.deadline(player), time.time()
    rig.discord.faults.append(Fault(503, lambda call: call.path.get("channel_id") == str(player.user.channel)))
    gateway.drop(resumable=False)
    player.type("with lights")
    await asyncio.wait_for(gateway.online.wait(), 60)
    away = time.time() - dropped
    player.type("with mudguards")
    await rig.all_once(player)
    assert rig.transcript(player, "typed") == ["with lights", "with mudguards"]
    assert away > 4 and player.screen.countdown - deadline == pytest.approx(away, abs=3)


@pytest.mark.parametrize(
    ("status", "times", "after"), [(429, 6, False), (500, 1, False), (502, 1, True), (503, 2, True), (CUT, 1, True)]
)
async def test_a_card_whose_send_fails_arrives_once_with_its_picture(rig, status, times, after):
    player = await rig.with_card()
    first = player.screen
    rig.discord.faults.append(fault := Fault(status, sends(player.user), times, after))
    await player.tap("Another one")
    await player.until(lambda: player.screen is not first)
    await rig.all_once(player)
    assert fault.times == 0
    assert [content[:4] for content in player.screen.files.values()] == [b"\x89PNG"]


@pytest.mark.parametrize("barrier", ["dms_open", "member"])
async def test_a_reply_waits_for_someone_who_closes_their_messages_or_leaves(rig, barrier):
    player, other = await rig.playing(), await rig.playing()
    before = len(rig.discord.refused(403))
    message = player.type("with lights")
    setattr(player.user, barrier, False)
    await other.talk()
    if barrier == "dms_open":
        await player.command("status")
        await player.sees("Privacy Settings")
    await asyncio.sleep(1.5)
    assert 1 <= len(rig.discord.refused(403)) - before <= 2, "refused requests count toward a ban"
    assert not player.replies(message)

    setattr(player.user, barrier, True)
    await (player.tap("Retry") if barrier == "dms_open" else player.command("status"))
    await rig.all_once(player, other)


async def test_the_game_of_someone_who_left_ends_by_the_clock(rig):
    player = await rig.playing()
    player.user.member = False
    rig.bot.leave_seconds(player, 0)
    async with asyncio.timeout(30):
        while rig.bot.deadline(player):
            await asyncio.sleep(0.1)
    assert "Time is up" in rig.transcript(player, "notice")[-1]


async def test_a_card_deleted_before_its_words_come_is_sent_again(remote):
    player = await remote.with_card()
    first = player.screen
    edits = Fault(503, lambda call: call.route == MESSAGES + "/{message_id}")
    edits.then = lambda: remote.discord.delete(player.shown[-1])
    remote.discord.faults.append(edits)
    await player.tap("Another one")
    await player.until(lambda: edits.times == 0 and player.screen is not first)
    await remote.all_once(player)
    assert player.offered("Choose this") and player.screen.title != first.title


async def test_a_deleted_quiz_can_be_carried_on(rig):
    player = rig.player()
    await player.go(lambda: player.screen and player.screen.title.startswith("Statement 3"))
    rig.discord.delete(quiz := player.screen)
    await player.command("quiz", in_server=False)
    assert (await player.sees("Statement 3")).text == quiz.text


async def test_an_acknowledgement_that_arrives_after_three_seconds_loses_nothing(rig):
    player = rig.player()
    await player.go(lambda: player.offered(ANSWERS[0]))

    def grow_old():
        rig.discord.interactions[rig.discord.calls[-1].path["interaction_token"]].at -= 3

    rig.discord.faults.append(Fault(500, lambda call: call.route == CALLBACK, then=grow_old))
    assert not (await player.tap(ANSWERS[0])).acknowledged
    assert player.screen.title.startswith("Statement 1 ")
    await player.tap(ANSWERS[0])
    assert player.screen.title.startswith("Statement 2 ")


async def test_a_tap_whose_acknowledgement_fails_still_gets_its_reply(rig):
    player = await rig.with_card()
    first = player.screen
    rig.discord.faults.append(Fault(CUT, lambda call: call.route == CALLBACK))
    await player.tap("Another one")
    assert await player.until(lambda: player.screen is not first)
    await rig.all_once(player)


async def test_a_game_goes_on_when_every_interaction_token_is_sixteen_minutes_old(rig):
    player = await rig.with_card()
    for interaction in rig.discord.interactions.values():
        interaction.at -= 16 * 60
    await player.finish()
    assert not rig.discord.refused(401)


async def test_a_quiz_that_was_sent_unrecorded_and_then_answered_is_not_sent_again(rig):
    player = rig.player()
    await player.go(lambda: player.offered("Start the quiz"))
    rig.discord.faults.append(Fault(503, sends(player.user), times=99, after=True))
    await player.go(lambda: player.screen.title.startswith("Statement 3"))
    await rig.bot.stop(signal.SIGKILL)
    rig.discord.faults.clear()
    rig.discord.nonces.clear()
    await rig.bot.start()
    await rig.all_once(player)
    assert [message.title for message in player.shown if message.title.startswith("Statement")] == ["Statement 3 of 30"]
