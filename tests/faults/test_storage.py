"""A full disk and a locked database."""

import asyncio
import time

import pytest

from tests.standins.discord_objects import ALERTS
from tests.standins.discord_players import CONFIRM, REASON

pytestmark = pytest.mark.asyncio(loop_scope="session")

TABLES = ("messages", "turns", "preferences", "candidates", "outbox")


@pytest.mark.parametrize("fault", ["full_disk", "locked_database"])
async def test_people_are_told_nothing_is_half_written_and_the_time_comes_back(rig, fault):
    player = await rig.with_card()
    await rig.all_once(player)
    before = [rig.bot.rows(f"SELECT count(*) FROM {table}") for table in TABLES]
    deadline, alerts = rig.bot.deadline(player), len(rig.discord.channels[ALERTS])
    with getattr(rig.bot, fault)():
        assert "couldn't save" in (await player.say("under 700 dollars")).text
        tap = await player.tap("Another one")
        assert tap.acknowledged
        assert await player.until(lambda: sum("couldn't save" in message.text for message in player.shown) == 2)
        await asyncio.sleep(4 if fault == "full_disk" else 0)
    assert [rig.bot.rows(f"SELECT count(*) FROM {table}") for table in TABLES] == before
    assert rig.bot.rows("PRAGMA integrity_check") == [("ok",)]

    async with asyncio.timeout(30):
        while not any("database couldn't be written" in m.text for m in rig.discord.channels[ALERTS][alerts:]):
            await asyncio.sleep(0.1)
    assert rig.bot.deadline(player) > deadline + 1
    await player.say("under 700 dollars")
    assert rig.transcript(player, "typed").count("under 700 dollars") == 1
    await rig.all_once(player)


async def test_a_choice_that_could_not_be_saved_is_still_open_after_a_restart(rig):
    player = await rig.confirming()
    confirmation = player.screen
    with rig.bot.full_disk():
        await player.tap(CONFIRM)
        await player.sees("couldn't save")
    await rig.bot.stop()
    await rig.bot.start()
    await player.tap(CONFIRM, confirmation)
    await player.sees(REASON)
    await rig.all_once(await player.finish())


async def test_a_deadline_that_passes_during_a_lock_ends_no_game(rig):
    player = await rig.playing()
    rig.bot.leave_seconds(player, 5)
    with rig.bot.locked_database():
        await asyncio.sleep(rig.bot.deadline(player) + 0.2 - time.time())
        player.type("with lights")
        await asyncio.sleep(0.1)
    await rig.all_once(player)
    assert "Time is up" not in player.replies(player.typed[0][0])[0].text


async def test_people_do_not_each_wait_out_a_lock_in_turn(rig):
    people = [rig.player() for _ in range(40)]
    with rig.bot.locked_database():
        await asyncio.gather(*(person.command("join") for person in people))
        await asyncio.gather(*(person.sees("couldn't save") for person in people))
