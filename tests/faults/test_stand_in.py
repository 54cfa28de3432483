"""The stand-in holds the bot to Discord's rules, and the audit notices what it is there to notice."""

import json

import aiohttp
import jsonschema
import pytest

from tests.standins.discord_audit import audit, stuck
from tests.standins.discord_objects import LOBBY, MODERATOR, TOKEN
from tests.standins.discord_server import Discord, Fault, sends

pytestmark = pytest.mark.asyncio(loop_scope="session")


def button(label):
    return [{"type": 1, "components": [{"type": 2, "style": 1, "label": label, "custom_id": "a"}]}]


async def statuses(bodies, **limits):
    async with Discord(**limits) as discord, aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as http:
        for body in bodies:
            (await http.post(f"http://127.0.0.1:{discord.port}/api/v10/channels/{LOBBY}/messages", json=body)).release()
    return [call.status for call in discord.calls]


@pytest.mark.parametrize(
    ("message", "limit"),
    [
        (lambda text: {"content": text}, 2000),
        (lambda text: {"embeds": [{"fields": [{"name": "a", "value": text}]}]}, 1024),
        (lambda text: {"content": "a", "components": button(text)}, 80),
    ],
)
async def test_sizes_are_refused_one_past_the_limit(message, limit):
    assert await statuses(message("a" * size) for size in (limit, limit + 1, 0)) == [200, 400, 400]


async def test_the_rate_limits_let_fifty_through_and_five_to_a_channel(monkeypatch):
    monkeypatch.setattr("tests.standins.discord_rules.monotonic", lambda: 0)
    assert await statuses([{"content": "a"}] * 52, channel_seconds=0) == [200] * 50 + [429] * 2
    assert await statuses([{"content": "a"}] * 7) == [200] * 5 + [429] * 2


async def test_the_audit_counts_a_loss_in_each_direction_a_repeat_and_a_stuck_player(rig):
    player = await rig.playing()
    rig.discord.faults.append(Fault(503, sends(player.user), after=True, then=rig.discord.nonces.clear))
    message = player.type("with lights")
    await player.until(lambda: len(player.replies(message)) == 2)
    assert audit(rig.bot, [player])["by_kind"]["replies"] == {"duplicated": 1}

    player.user.seen.remove(await player.say("under 900 dollars"))
    assert audit(rig.bot, [player])["by_kind"]["replies"]["lost"] == 1
    player.typed.append((message, "words that never reached the bot"))
    assert audit(rig.bot, [player])["by_kind"]["typed"] == {"lost": 1}
    assert stuck(rig.bot, [player]) == 1


def ids_as_text(thing):
    """discord.py writes these two ids as numbers, where the description has strings."""
    name = "id" if "filename" in thing else "recipient_id"
    return thing | {name: str(thing[name])} if name in thing else thing


async def test_requests_have_the_shapes_of_discords_own_description(shared_data, rig):
    description = json.loads((shared_data / "discord-openapi.json").read_text(encoding="utf-8"))
    before = len(rig.discord.calls)
    player = await rig.player(roles=(MODERATOR,)).finish()
    for command in ("admin status", "admin post-join", "mydata", "help"):
        await player.command(command)
    calls = [call for call in rig.discord.calls[:before] if call.method == "PUT"][:2] + rig.discord.calls[before:]
    for call in calls:
        operation = description["paths"][call.route][call.method.lower()]
        if call.body is not None:
            shape = operation["requestBody"]["content"]["application/json"]["schema"]
            body = json.loads(json.dumps(call.body), object_hook=ids_as_text)
            jsonschema.Draft202012Validator(shape | {"components": description["components"]}).validate(body)
    assert len({(call.method, call.route) for call in calls}) >= 6
