"""`recquest doctor`'s checks of the Discord side. They only read."""

from collections.abc import AsyncIterator

import aiohttp
import discord

from bot.discord_app.run import BAD_TOKEN, token_of
from bot.discord_app.visibility import telling_permissions
from crs.errors import UserError
from crs.settings import Settings

NEEDED = discord.Permissions(view_channel=True, send_messages=True, embed_links=True, attach_files=True)

Finding = tuple[str, bool, str]  # what was checked, whether it is fine, and the detail


def _lacking(permissions: discord.Permissions) -> str:
    return ", ".join(name.replace("_", " ") for name, needed in NEEDED if needed and not getattr(permissions, name))


async def _server(client: discord.Client, settings: Settings) -> AsyncIterator[Finding]:
    servers = {guild.id: guild.name async for guild in client.fetch_guilds()}
    if settings.guild_id not in servers:
        known = "; ".join(f"{name} is {number}" for number, name in servers.items())
        cause = "the bot isn't in that server" if settings.guild_id else "set guild_id in study.toml"
        yield "server", False, f"{cause}. {f'Its servers: {known}' if known else 'Open the invite link first.'}"
        return
    assert client.user and settings.guild_id
    guild = await client.fetch_guild(settings.guild_id)
    yield "server", True, guild.name
    roles = {role.id: role.name for role in guild.roles if not role.is_default() and not role.managed}
    known = "; ".join(f"{name} is {number}" for number, name in roles.items()) or "none yet, so create one"
    for name, wanted in (
        ("moderator_roles", settings.moderator_roles),
        ("researcher_roles", settings.researcher_roles),
    ):
        fine = bool(wanted) and set(wanted) <= roles.keys()
        yield (
            name,
            fine,
            ", ".join(roles[role] for role in wanted) if fine else f"set it from the server's roles: {known}",
        )
    for command, wanted in (("/admin", settings.moderator_roles), ("/export", settings.researcher_roles)):
        hidden = telling_permissions(guild, wanted) is not None
        advice = "members see it, but can't use it. To hide it, give its roles any permission that @everyone lacks"
        yield command, True, "hidden from other members" if hidden else advice
    member = await guild.fetch_member(client.user.id)
    lacking = _lacking(member.guild_permissions)
    yield "permissions", not lacking, f"the bot lacks: {lacking}" if lacking else "all that it needs"
    if settings.alert_channel:
        channel = discord.utils.get(await guild.fetch_channels(), id=settings.alert_channel)
        if channel is None:
            yield "alert_channel", False, "the server has no such channel"
        else:
            lacking = _lacking(channel.permissions_for(member))
            yield "alert_channel", not lacking, f"there the bot lacks: {lacking}" if lacking else f"#{channel}"


async def diagnose(settings: Settings) -> AsyncIterator[Finding]:
    try:
        async with discord.Client(intents=discord.Intents.none()) as client:
            await client.login(token_of(settings))
            yield "token", True, f"signed in as {client.user}"
            yield "invite link", True, discord.utils.oauth_url(client.application_id or 0, permissions=NEEDED)
            async for finding in _server(client, settings):
                yield finding
    except UserError as error:
        yield "token", False, str(error)
    except discord.LoginFailure:
        yield "token", False, BAD_TOKEN
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        yield "Discord", False, f"it can't be reached or refused a request ({type(error).__name__})"
