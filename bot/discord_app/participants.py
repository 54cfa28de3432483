"""Participants' commands, buttons and forms, turned into events."""

import asyncio
from contextlib import suppress
from typing import Any

import discord

from bot.allowance import TAPS_A_MINUTE, Allowance
from bot.discord_app.courier import Courier
from bot.discord_app.inbox import Inbox
from bot.discord_app.refusals import UNKNOWN_MEMBER
from bot.discord_app.render import form_values, parse_custom_id
from bot.discord_app.respond import acknowledge, in_time, show
from crs.errors import StorageError
from crs.study import waiting_taps
from crs.study.events import Action, Event
from crs.study.screens import Button, Screen, notice
from crs.study.service import Service

DELIVERY_PATIENCE, OPENING_PATIENCE = 60, 10  # seconds

RETRY = Button(label="Retry", action=Action.RESUME, look="main")
ELSEWHERE = notice("This bot runs a study for the members of another server.")
CLOSED = Screen(
    title="I can't message you",
    text="The study runs in direct messages, and yours are closed to me. Open this server's menu, choose Privacy "
    "Settings, turn on Direct Messages, and press Retry. Nothing is lost.",
    buttons=[[RETRY]],
    in_place=True,
)
WRITE_FIRST = Screen(
    title="Please write to me first",
    text="The study runs in direct messages, and just now Discord won't let me start one. That has nothing to do with "
    "your settings. Open my profile and send me any message, and we'll carry on there. Nothing is lost.",
    buttons=[[RETRY]],
    in_place=True,
)


def event_of(interaction: discord.Interaction) -> Event:
    """The event of a button, menu or form. One that we don't know asks for the current screen."""
    data: Any = interaction.data or {}
    action, arg, _ = parse_custom_id(data.get("custom_id", ""))
    if action not in set(Action) - {Action.SAY}:
        return Event(Action.STATUS)
    return Event(Action(action), arg, tuple(data.get("values", ())), form_values(data), tap=interaction.id)


class Participants:
    def __init__(self, service: Service, courier: Courier, inbox: Inbox, connected: asyncio.Event) -> None:
        self._service, self._courier, self._inbox, self._connected = service, courier, inbox, connected
        self._allowance = Allowance(TAPS_A_MINUTE, service.clock)

    async def _outsider(self, interaction: discord.Interaction, event: Event) -> bool:
        """Anyone can invite a public bot to a server of their own, and so reach it by direct message too."""
        home = self._service.study.settings.guild_id
        if home is None or interaction.guild_id == home or event.action not in (Action.JOIN, Action.AGREE):
            return False
        if interaction.guild_id is None:
            try:
                await self._courier.pace.wait()
                await interaction.client.http.get_member(home, interaction.user.id)
            except discord.HTTPException as error:
                return error.code == UNKNOWN_MEMBER
        return interaction.guild_id is not None

    async def _work(self, interaction: discord.Interaction, event: Event) -> Screen | None:
        account = str(interaction.user.id)
        await self._connected.wait()
        if await self._outsider(interaction, event):
            return ELSEWHERE
        await self._inbox.catch_up(account)
        return await self._service.handle(account, event)

    async def _keep(self, account: str, event: Event) -> None:
        if event.tap and event.action not in (Action.OPEN_FORM, Action.MY_DATA):  # those two change nothing
            with suppress(StorageError):  # the tap itself then fails, and says so
                await self._service.store.apply(waiting_taps.keep(self._service.study.origin, account, event))

    async def act(self, interaction: discord.Interaction, event: Event) -> None:
        account, in_server = str(interaction.user.id), interaction.guild_id is not None
        if self._allowance.excess(interaction.user.id):
            await show(interaction, notice("That's too fast for me. Please wait a minute."))
            return
        if not in_server and interaction.channel_id:
            self._courier.channels.remember(account, interaction.channel_id)
        answer = await in_time(interaction, self._work(interaction, event), lambda: self._keep(account, event))
        await (show(interaction, answer) if answer else acknowledge(interaction))
        if answer and event.action not in (Action.STATUS, Action.JOIN, Action.QUIZ, Action.START):
            return
        if obstacle := await self._delivered(interaction, account):
            await show(interaction, obstacle.model_copy(update={"in_place": not answer}))
        elif not answer and in_server:
            link = ("Open our messages", (await self._courier.channels.of(account)).jump_url)
            await show(interaction, Screen(text="We carry on in direct messages.", link=link, in_place=True))
        elif not answer and interaction.message is None:
            await interaction.delete_original_response()  # the letter itself is the answer

    async def _delivered(self, interaction: discord.Interaction, account: str) -> Screen | None:
        """Send the person's letters. Returns what to tell them if those can't get through."""
        channels, delivery = self._courier.channels, self._courier.flush(account)
        for _ in range(OPENING_PATIENCE):
            if (await asyncio.wait([delivery], timeout=1))[0] or channels.hindered:
                break
        stuck = not delivery.done() and (channels.hindered or not channels.knows(account))
        if stuck and interaction.guild_id:
            profile = f"https://discord.com/users/{interaction.application_id}"
            return WRITE_FIRST.model_copy(update={"link": ("Open my profile", profile)})
        await asyncio.wait([delivery], timeout=DELIVERY_PATIENCE)
        return CLOSED if delivery.done() and not delivery.result() else None
