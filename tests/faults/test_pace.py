"""The order in which requests go when there are more than Discord allows."""

import asyncio

from bot.discord_app.pace import Pace


async def test_a_reply_in_a_running_game_does_not_queue_behind_newcomers():
    pace, order = Pace(), []

    async def request(name):
        await pace.wait(urgent=name == "player")
        order.append(name)

    assert not pace.busy
    await asyncio.gather(*map(request, ["newcomer"] * 30 + ["player"]))
    assert order.index("player") < 10
    assert pace.busy
