"""/export: the research data, as files that only the researcher who asked can see."""

import asyncio
import io
from contextlib import aclosing
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.child import in_child
from bot.discord_app.respond import acknowledge
from bot.discord_app.staff import as_staff
from crs.store.export import Format, export_in_parts
from crs.study.moderation import Moderator
from crs.study.screens import Screen, notice
from crs.study.service import Service

UPLOAD_BYTES = 10 * 2**20 - 2**16  # Discord's limit, less room for the rest of the request


async def _export(interaction: discord.Interaction, service: Service, format: Format) -> Screen:
    settings = service.study.settings
    await service.estimates.settle()
    names = []
    async with aclosing(in_child(partial(export_in_parts, settings, format, UPLOAD_BYTES))) as parts:
        async for name, content in parts:
            await interaction.followup.send(file=discord.File(io.BytesIO(content), name), ephemeral=True)
            names.append(name)
    whole = names[0].removesuffix(".001")
    joining = f" It came in {len(names)} parts. Open the first with 7-Zip, or join them: cat {whole}.0* > {whole}"
    return notice(f"That is the research data as it stands now.{joining if len(names) > 1 else ''}")


def export_command(service: Service) -> app_commands.Command[Any, ..., None]:
    one_at_a_time = asyncio.Lock()

    @app_commands.command(description="The research data, with no Discord id, name or Prolific id")
    async def export(interaction: discord.Interaction, format: Format = "sqlite") -> None:
        async def job(researcher: Moderator) -> Screen:
            await acknowledge(interaction)
            async with one_at_a_time:
                await researcher.record("export", format)
                return await _export(interaction, service, format)

        await as_staff(interaction, service, service.study.settings.researcher_roles, "researchers", job)

    return export
