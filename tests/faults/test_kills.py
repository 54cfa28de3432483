"""The bot's process dies, is told to stop, or is started twice."""

import asyncio
import signal
import time

import pytest

from tests.benchmarks import faults
from tests.standins.discord_players import CONFIRM, REASON
from tests.standins.discord_server import Fault, sends

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_long_downtime_loses_no_message_and_no_time_and_repeats_nothing(rig):
    unsent, unrecorded, away, late, flooder, told = await asyncio.gather(*(rig.playing() for _ in range(6)))
    chooser = await rig.confirming()
    with rig.bot.full_disk():
        assert "couldn't save" in (await told.say("under 700 dollars")).text
    rig.discord.faults += [
        Fault(503, sends(unsent.user), times=99),
        *(Fault(503, sends(person.user), times=99, after=True) for person in (unrecorded, chooser)),
    ]
    waiting = unsent.type("I need lights")
    await unrecorded.say("I need mudguards")
    await chooser.tap(CONFIRM)
    await chooser.sees(REASON)
    assert len(rig.transcript(unsent, "reply")) == 1 and not unsent.replies(waiting)
    rig.bot.leave_seconds(late, 4)
    left = rig.bot.deadline(away) - time.time()
    await rig.bot.stop(signal.SIGKILL)

    rig.discord.faults.clear()
    rig.discord.nonces.clear()
    lines = ["it should fold", "under 900 dollars", "with a rack"]
    for line in lines:
        away.type(line)
    late.type("something electric")
    for number in range(45):
        flooder.type(f"under {500 + number} dollars")
    await asyncio.sleep(4)
    await rig.bot.start()

    assert rig.bot.deadline(away) - time.time() == pytest.approx(left, abs=3)
    await rig.all_once(unsent, unrecorded, chooser, away, late, flooder, told)
    assert rig.transcript(away, "typed") == lines
    assert rig.transcript(late, "typed") == ["something electric"]
    assert len(rig.transcript(flooder, "typed")) == 45
    assert rig.transcript(told, "typed") == []
    await late.sees("Time is up")
    assert (await chooser.finish()).finished


async def test_a_kill_while_a_model_words_the_reply_still_gives_one_reply(remote):
    player = await remote.with_card()
    usual = remote.model.answer

    def die_at_the_wording(request):
        if "response_format" not in request:
            remote.bot.kill()
        return usual(request)

    remote.model.answer = die_at_the_wording
    await player.tap("Another one")
    await asyncio.wait_for(remote.bot.process.wait(), 30)
    remote.model.answer = usual
    remote.discord.nonces.clear()
    await remote.bot.start()
    await remote.all_once(player)
    assert [message.text for message in player.shown if message.text == "…"] == []


async def test_sigterm_finishes_the_turns_in_flight(remote):
    player = await remote.playing()
    remote.model.delayed, asked = True, len(remote.model.requests)
    message = player.type("I need lights and mudguards")
    async with asyncio.timeout(30):
        while len(remote.model.requests) == asked:
            await asyncio.sleep(0.01)
    try:
        assert not player.replies(message)
        assert await remote.bot.stop(signal.SIGTERM) == 0
        assert len(player.replies(message)) == 1
        assert remote.bot.rows("SELECT * FROM outbox") == remote.bot.rows("SELECT * FROM unestimated") == []
    finally:
        remote.model.delayed = False
        await remote.bot.start()
    await remote.all_once(player)


async def test_a_second_bot_on_the_database_is_refused_and_the_first_goes_on(rig):
    player, sessions = await rig.playing(), rig.discord.gateway.identifies
    status, output = await rig.bot.run("bot")
    assert status == 1 and "already running" in output and len(output.splitlines()) == 1
    assert rig.discord.gateway.identifies == sessions
    await player.talk()


async def test_a_short_seeded_run_of_the_benchmark(model):
    figures = await faults.run(model, games=4, kills=3, seed=1, outages=4)
    assert (figures["games"], figures["kills"]) == (4, 3)
    assert not any(figures[name] for name in faults.FAILURES), figures


async def test_a_tap_that_was_acknowledged_while_it_waited_outlives_a_kill(remote):
    player = await remote.with_card()
    card, before = player.screen, len(remote.transcript(player, "tap"))
    remote.model.fault = "hang"
    player.type("it has to fold")
    await asyncio.sleep(0.3)
    tap = await player.tap("Compare", card)
    assert tap.acknowledged and remote.transcript(player, "tap")[before:] == []
    await remote.bot.stop(signal.SIGKILL)
    remote.model.fault = None
    await remote.bot.start()
    await remote.all_once(player)
    assert remote.transcript(player, "tap")[before:] == ["Compare"]
    assert remote.bot.rows("SELECT * FROM waiting_taps") == []
