"""The part of Discord's HTTP API that RecQuest uses, under the paths of Discord's own OpenAPI description."""

import time

from tests.standins import discord_objects as objects
from tests.standins.discord_objects import ALERTS, BOT_ID, EPHEMERAL, GUILD, LOADING, LOBBY, Message
from tests.standins.discord_rules import ACK_SECONDS, TOKEN_SECONDS, Refusal, check_message, check_modal

MESSAGES = "/channels/{channel_id}/messages"
CALLBACK = "/interactions/{interaction_id}/{interaction_token}/callback"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
REPLY, THINK, DEFER, UPDATE, MODAL = 4, 5, 6, 7, 9


def _guild(call):
    if int(call.path["guild_id"]) != GUILD:
        raise Refusal(403, 50001, "Missing Access")
    return objects.guild_json()


def _member(world, call):
    _guild(call)
    user = world.users.get(user_id := int(call.path["user_id"]))
    if user_id != BOT_ID and not (user and user.member):
        raise Refusal(404, 10007, "Unknown Member")
    return objects.member_json(user_id, user.roles if user else ())


def _register(world, call):
    if "guild_id" in call.path:
        _guild(call)
    commands = [{"id": str(objects.snowflake()), "application_id": str(BOT_ID), **call.path, **c} for c in call.body]
    world.commands |= {command["name"]: command for command in commands}
    return commands


def _channel(world, call):
    if (channel := int(call.path["channel_id"])) not in world.recipients and channel not in (LOBBY, ALERTS):
        raise Refusal(404, 10003, "Unknown Channel")
    return channel


def _history(world, call):
    """Newest first, whichever end the page is taken from."""
    limit, after, before = (int(call.query.get(name, 0)) for name in ("limit", "after", "before"))
    found = [m for m in world.channels[_channel(world, call)] if not m.deleted and after < m.id < (before or 2**63)]
    page = found[: limit or 50] if after else found[-(limit or 50) :]
    return [message.json() for message in reversed(page)]


def _edit(world, call):
    return world.edit(world.messages.get(int(call.path["message_id"])), call.body, call.files).json()


def _typing(world, call):
    _channel(world, call)


def _respond(world, interaction, body, files):
    check_message(body, files)
    return world.add(Message(interaction.channel, BOT_ID, body, interaction.user, files))


def _callback(world, call):
    interaction = world.interactions[call.path["interaction_token"]]
    kind, data = call.body["type"], call.body.get("data", {})
    if interaction.acknowledged:
        raise Refusal(400, 40060, "Interaction has already been acknowledged.")
    if time.time() - interaction.at > ACK_SECONDS:
        raise Refusal(404, 10062, "Unknown interaction")
    if (kind == MODAL and interaction.kind == 5) or (kind in (DEFER, UPDATE) and not interaction.message):
        raise Refusal(400, 50035, "Invalid Form Body: that type of response doesn't fit the interaction")
    if kind == MODAL:
        check_modal(data)
        interaction.modal = data
    elif kind == REPLY:
        interaction.original = _respond(world, interaction, data, call.files)
    elif kind == THINK:
        body = {"flags": data.get("flags", 0) & EPHEMERAL | LOADING}
        interaction.original = world.add(Message(interaction.channel, BOT_ID, body, interaction.user))
    else:
        interaction.original = world.edit(interaction.message, data) if kind == UPDATE else interaction.message
    interaction.acknowledged = True
    interaction.user.changed.set()
    shown = {"message": interaction.original.json()} if kind in (REPLY, UPDATE) else {}
    return {"interaction": {"id": str(interaction.id), "type": interaction.kind}, "resource": {"type": kind, **shown}}


def _by_token(world, call):
    interaction = world.interactions[call.path["webhook_token"]]
    if not interaction.acknowledged:
        raise Refusal(404, 10015, "Unknown Webhook")
    if time.time() - interaction.at > TOKEN_SECONDS:
        raise Refusal(401, 50027, "Invalid Webhook Token")
    return interaction


def _follow_up(world, call):
    """The first one after "thinking" takes that message's place."""
    original = (interaction := _by_token(world, call)).original
    if original and not original.deleted and original.body.get("flags", 0) & LOADING:
        return world.edit(original, call.body, call.files).json()
    return _respond(world, interaction, call.body, call.files).json()


def _edit_original(world, call):
    return world.edit(_by_token(world, call).original, call.body, call.files).json()


ROUTES = {
    ("GET", "/users/@me"): lambda world, call: objects.user_json(BOT_ID),
    ("GET", "/oauth2/applications/@me"): lambda world, call: objects.application_json(),
    ("GET", "/users/@me/guilds"): lambda world, call: [objects.guild_json()],
    ("GET", "/guilds/{guild_id}"): lambda world, call: _guild(call),
    ("GET", "/guilds/{guild_id}/channels"): lambda world, call: _guild(call)["channels"],
    ("GET", "/guilds/{guild_id}/members/{user_id}"): _member,
    ("PUT", "/applications/{application_id}/commands"): _register,
    ("PUT", "/applications/{application_id}/guilds/{guild_id}/commands"): _register,
    ("POST", "/users/@me/channels"): lambda world, call: world.users[int(call.body["recipient_id"])].channel_json(),
    ("GET", MESSAGES): _history,
    ("POST", MESSAGES): lambda world, call: world.post(_channel(world, call), call.body, call.files).json(),
    ("PATCH", MESSAGES + "/{message_id}"): _edit,
    ("POST", "/channels/{channel_id}/typing"): _typing,
    ("POST", CALLBACK): _callback,
    ("POST", WEBHOOK): _follow_up,
    ("PATCH", WEBHOOK + "/messages/@original"): _edit_original,
    ("DELETE", WEBHOOK + "/messages/@original"): lambda world, call: world.delete(_by_token(world, call).original),
}
