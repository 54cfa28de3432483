"""The model server fails or writes what Discord wouldn't take, and the player still gets a reply."""

import asyncio

import pytest

from tests.standins.discord_objects import ALERTS

pytestmark = pytest.mark.asyncio(loop_scope="session")


def served(rig, player):
    sql = """SELECT engine, fallback FROM identities JOIN games USING (participant_id) JOIN turns ON game_id = games.id
             WHERE account = ? ORDER BY turn DESC"""
    return rig.bot.rows(sql, str(player.user.id))[0]


async def alerted(rig, words):
    async with asyncio.timeout(30):
        while not any(words in message.text for message in rig.discord.channels[ALERTS]):
            await asyncio.sleep(0.1)


@pytest.mark.parametrize("fault", ["refuse", "rubbish", "html", "empty", "error"])
async def test_a_failed_call_is_served_by_the_local_engine(remote, fault):
    player = await remote.playing()
    remote.model.fault = fault
    await player.say("with lights")
    engine, why = served(remote, player)
    assert engine == "local" and why
    remote.model.fault = None
    await player.say("under 900 dollars")
    await remote.all_once(player)


@pytest.mark.parametrize("words", ["Yes, " * 400 + "!", "Yes, " * 1000, "@everyone <@1> look here", " "], ids=len)
async def test_whatever_a_model_writes_one_message_arrives_and_pings_nobody(remote, words):
    player, usual = await remote.with_card(), remote.model.answer
    first, asked = player.screen, len(remote.model.requests)
    remote.model.answer = lambda request: usual(request) if "response_format" in request else words
    await player.tap("Another one")
    await player.until(lambda: player.screen is not first)
    await remote.all_once(player)
    assert len(remote.model.requests) > asked
    assert "@everyone" not in player.screen.source
    assert player.screen.body["allowed_mentions"] == {"parse": []}


@pytest.mark.parametrize(("fault", "reason"), [("hang", "timeout"), ("no_credit", "out of credit")])
async def test_after_repeated_failures_the_server_is_not_waited_for_and_moderators_hear(remote, fault, reason):
    players = await asyncio.gather(*(remote.playing() for _ in range(3)))
    remote.model.fault = fault
    try:
        await asyncio.gather(*(player.say("with lights") for player in players))
        assert {served(remote, player) for player in players} == {("local", reason)}
        asked = len(remote.model.requests)
        await players[0].say("under 900 dollars")
        assert len(remote.model.requests) == asked
        await alerted(remote, reason)
        await remote.all_once(*players)
    finally:  # quicker than the server's rest
        await remote.bot.stop()
        await remote.bot.start()
