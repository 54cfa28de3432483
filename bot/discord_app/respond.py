"""Answering an interaction within Discord's three seconds."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.discord_app.render import edit_payload, keys_in, modal, payload
from crs.study.events import Action
from crs.study.screens import Button, Screen, notice

T = TypeVar("T")

PATIENCE = 1.0  # work that is quicker is answered in one request, with no "thinking" in between


def _editable(interaction: discord.Interaction) -> bool:
    """Whether it came from a message that only this person sees."""
    message = interaction.message
    return message is not None and (interaction.guild_id is None or message.flags.ephemeral)


def _key(interaction: discord.Interaction) -> str:
    """Of the letter that a message delivered. An edit keeps it, or after a crash that letter would be sent again."""
    return next(iter(keys_in(interaction.message)), "") if interaction.message else ""


async def acknowledge(interaction: discord.Interaction) -> None:
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=True, thinking=not _editable(interaction))


async def in_time(
    interaction: discord.Interaction, work: Awaitable[T], keep: Callable[[], Awaitable[None]] | None = None
) -> T:
    """Wait for work. If it is slow, `keep` what was asked for and acknowledge it. Failing at that stops no work."""
    task = asyncio.ensure_future(work)
    try:
        if (await asyncio.wait([task], timeout=PATIENCE))[1]:
            if keep:
                await asyncio.wait([asyncio.ensure_future(keep())], timeout=PATIENCE / 2)
            await acknowledge(interaction)
    finally:
        result = await task
    return result


async def show(interaction: discord.Interaction, screen: Screen) -> None:
    """Show a screen to this person alone."""
    response = interaction.response
    if screen.form and not response.is_done():
        await response.send_modal(modal(screen.form))
        return
    if screen.form:  # a modal can only be the first response
        screen = notice(
            "Sorry for the wait.", Button(label=screen.form.title, action=Action.OPEN_FORM, arg=screen.form.action)
        )
    if screen.in_place and _editable(interaction):
        edit = interaction.edit_original_response if response.is_done() else response.edit_message
        await edit(**edit_payload(screen, _key(interaction)))
    else:
        send = interaction.followup.send if response.is_done() else response.send_message
        await send(**payload(screen), ephemeral=interaction.guild_id is not None)
