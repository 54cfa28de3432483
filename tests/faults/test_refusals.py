"""Discord refuses to open a direct message, to show a history, or to let the bot in."""

import asyncio
import signal
import time

import pytest

from tests.standins.discord_objects import ALERTS, FURTHER, MODERATOR, RESEARCHER
from tests.standins.discord_routes import MESSAGES
from tests.standins.discord_rules import CHANNEL_SECONDS
from tests.standins.discord_server import Fault, opens

pytestmark = pytest.mark.asyncio(loop_scope="session")

AGREE, FIRST_STEP = "I am 18 or over and I agree", "Step 1 of 3"


async def agreed(player):
    await player.command("join")
    await player.tap(AGREE)


async def alerted(rig, words):
    async with asyncio.timeout(30):
        while not any(words in message.text for message in rig.discord.channels[ALERTS]):
            await asyncio.sleep(0.2)


async def test_under_quarantine_staff_are_told_and_whoever_writes_first_can_play(rig):
    player = rig.player()
    rig.discord.faults.append(Fault(403, opens(), times=99, code=20026))
    await agreed(player)
    told = await player.sees("send me any message")
    assert "Privacy Settings" not in told.text
    await alerted(rig, "quarantined")
    player.type("hello")
    await player.sees(FIRST_STEP, 5)
    await player.begin()
    assert len([call for call in rig.discord.calls if opens(player.user)(call)]) <= 2


async def test_a_letter_outlasts_refusals_to_open_which_are_tried_slowly(rig):
    player = rig.player()
    rig.discord.faults.append(Fault(400, opens(player.user), code=40003))
    await agreed(player)
    await player.sees(FIRST_STEP, 90)
    await alerted(rig, "too fast")
    refused, opened = [call for call in rig.discord.calls if opens(player.user)(call)]
    assert opened.at - refused.at >= 5 and not any("couldn't show" in message.text for message in player.shown)


async def test_closed_messages_are_known_by_their_code_whatever_the_status(rig):
    player = rig.player()
    rig.discord.faults.append(Fault(400, opens(player.user), code=50007))
    await agreed(player)
    await player.sees("Privacy Settings")
    await player.tap("Retry")
    await player.sees(FIRST_STEP)


async def test_a_restart_opens_nothing_and_takes_no_refusal_for_an_empty_history(rig):
    player, flooder = await rig.playing(), await rig.playing()
    await rig.bot.stop(signal.SIGKILL)
    player.type("with lights")
    lines = [flooder.type(f"under {500 + number} dollars").text for number in range(105)]
    history = Fault(403, lambda call: (call.method, call.route) == ("GET", MESSAGES), times=3, code=40002)
    rig.discord.faults.append(history)
    calls = len(rig.discord.calls)
    await rig.bot.start()
    await rig.all_once(player, flooder)
    assert (rig.transcript(player, "typed"), rig.transcript(flooder, "typed")) == (["with lights"], lines)
    assert not any(opens(one.user)(call) for one in (player, flooder) for call in rig.discord.calls[calls:])


async def test_a_burst_of_replies_keeps_within_a_channels_limit(rig, monkeypatch):
    player = await rig.playing()
    await asyncio.sleep(rig.discord.channel_limit.seconds)
    monkeypatch.setattr(rig.discord.channel_limit, "seconds", CHANNEL_SECONDS)
    limited, started = len(rig.discord.refused(429)), time.time()
    burst = [player.type(f"under {price} dollars") for price in range(900, 1600, 100)]
    await rig.all_once(player)
    assert len(rig.discord.refused(429)) == limited and player.replies(burst[0])[-1].at > started + CHANNEL_SECONDS - 1


async def test_staff_commands_ask_for_a_permission_that_only_their_roles_have(rig):
    needed = {name: rig.discord.commands[name]["default_member_permissions"] for name in ("admin", "export", "join")}
    assert needed == {"admin": FURTHER[MODERATOR], "export": FURTHER[RESEARCHER], "join": None}


async def test_a_ban_at_login_stops_the_bot_with_one_line(rig, tmp_path):
    rig.discord.faults.append(Fault(429, lambda call: call.route == "/users/@me", banned=True))
    status, output = await rig.bot.run("bot", "--db", tmp_path / "other.db")
    assert status == 1 and "limiting requests" in output and len(output.splitlines()) == 1
