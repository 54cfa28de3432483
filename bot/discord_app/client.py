"""The Discord client: it routes gateway events, and keeps the study's clock in step with the connection."""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Coroutine
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import tasks

from bot.discord_app.courier import Courier
from bot.discord_app.export import export_command
from bot.discord_app.history import is_typed
from bot.discord_app.inbox import Inbox
from bot.discord_app.participants import Participants, event_of
from bot.discord_app.refusals import is_transient
from bot.discord_app.render import parse_custom_id, payload
from bot.discord_app.respond import show
from bot.discord_app.staff import Admin
from bot.discord_app.visibility import telling_permissions
from crs.errors import StorageError, UserError
from crs.logs import log_failure
from crs.store.fronts import DISCORD
from crs.study.events import COMMANDS, Action, Event, StaffAction
from crs.study.gaps import gaps
from crs.study.moderation import alert_sent, unsent_alerts
from crs.study.screens import Screen, notice
from crs.study.service import FAILED, Service
from crs.study.study import Study
from crs.study.timers import TICK_SECONDS, Timers

STOP_SECONDS = 4.0  # on top of a turn's own deadline
ALERT_SECONDS = 5.0

log = logging.getLogger(__name__)


class Bot(discord.Client):
    """Needs no privileged intent: direct messages carry their text without one."""

    def __init__(self, study: Study) -> None:
        intents = discord.Intents(guilds=True, dm_messages=True)
        super().__init__(intents=intents, allowed_mentions=discord.AllowedMentions.none(), max_messages=None)
        self.settings = study.settings
        self.service = Service(study, clock=lambda: discord.utils.utcnow().timestamp())
        self.tree = app_commands.CommandTree(self)
        self.tree.error(self._failed)
        self._timers = Timers(self.service)
        self._connected = asyncio.Event()  # set only once lost time has been given back
        self._stopping = False
        self._drops = 0
        self._courier = Courier(self, self.service)
        self._inbox = Inbox(self.service, self._courier, self._connected)
        self._participants = Participants(self.service, self._courier, self._inbox, self._connected)
        self._admin, self._export = Admin(self.service), export_command(self.service)
        self._chores: set[asyncio.Task[None]] = set()
        self._in_flight: set[asyncio.Task[Any]] = set()
        self.service.on_mail = self._inbox.post
        for action, description in COMMANDS.items():
            self.tree.add_command(self._command(action, description))
        if self.settings.guild_id:
            self.tree.add_command(self._admin, guild=discord.Object(self.settings.guild_id))
            self.tree.add_command(self._export, guild=discord.Object(self.settings.guild_id))

    def _command(self, action: Action, description: str) -> app_commands.Command[Any, ..., None]:
        async def run(interaction: discord.Interaction) -> None:
            await self._tracked(self._participants.act(interaction, Event(action)))

        return app_commands.Command(name=action, description=description, callback=run)

    def _chore(self, work: Coroutine[Any, Any, None]) -> None:
        self._chores.add(task := asyncio.create_task(work))
        task.add_done_callback(self._chores.discard)

    async def _tracked(self, work: Awaitable[None]) -> None:
        """Run work that a shutdown waits for."""
        self._in_flight.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._in_flight.discard)
        await task

    async def setup_hook(self) -> None:
        await self.tree.sync()
        await self._sync_staff_commands()
        self._keep_time.start()
        if self.settings.alert_channel:
            self._post_alerts.start(self.get_partial_messageable(self.settings.alert_channel))

    async def _sync_staff_commands(self) -> None:
        if not self.settings.guild_id:
            log.warning("No guild_id is set, so there is no /admin or /export. `recquest doctor` lists your servers.")
            return
        try:
            guild = await self.fetch_guild(self.settings.guild_id)
            self._admin.default_permissions = telling_permissions(guild, self.settings.moderator_roles)
            self._export.default_permissions = telling_permissions(guild, self.settings.researcher_roles)
            await self.tree.sync(guild=guild)
        except (discord.Forbidden, discord.NotFound):
            log.warning("The bot isn't in the configured server yet. `recquest doctor` prints the invite link.")

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if guild.id == self.settings.guild_id:
            await self._sync_staff_commands()

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        staff = after.is_default() or after.id in (*self.settings.moderator_roles, *self.settings.researcher_roles)
        if staff and after.guild.id == self.settings.guild_id and before.permissions != after.permissions:
            await self._sync_staff_commands()

    async def on_connect(self) -> None:
        """A new session replays nothing, so histories are read."""
        self._connected.clear()
        await self._reconnect(read_histories=True)

    async def on_resumed(self) -> None:
        await self._reconnect(read_histories=False)

    async def on_disconnect(self) -> None:
        self._drops += 1
        if not self._stopping:
            self._connected.clear()

    async def _reconnect(self, read_histories: bool) -> None:
        drops = self._drops
        while True:
            with suppress(StorageError):
                if read_histories:
                    self._inbox.expect(await self.service.store.read(lambda db: gaps(db, DISCORD)))
                break
            await asyncio.sleep(TICK_SECONDS)
        await self._timers.resume()
        if drops != self._drops:  # it dropped again meanwhile, and the clock stays stopped
            return
        self._connected.set()
        log.info("Connected to Discord.")
        self._chore(self._inbox.catch_up_all())

    @tasks.loop(seconds=TICK_SECONDS)
    async def _keep_time(self) -> None:
        try:
            if self._connected.is_set():
                await self._timers.tick()
        except Exception as error:
            log_failure(log, "The timers", error)

    @tasks.loop(seconds=ALERT_SECONDS)
    async def _post_alerts(self, channel: discord.PartialMessageable) -> None:
        pause = ALERT_SECONDS
        try:
            for alert_id, text in await unsent_alerts(self.service):
                await self._courier.pace.wait()
                await channel.send(**payload(Screen(title="RecQuest alert", text=text)), nonce=f"alert{alert_id}")
                await alert_sent(self.service, alert_id)
        except Exception as error:
            log.warning("An alert couldn't be posted (%s). /admin status shows it.", type(error).__name__)
            pause = ALERT_SECONDS if is_transient(error) else 300
        self._post_alerts.change_interval(seconds=pause)

    async def on_message(self, message: discord.Message) -> None:
        if is_typed(message) and not self._stopping:  # what is passed over now is read from history at the next start
            await self._tracked(self._inbox.receive(message))

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if is_typed(event.message) and event.message.edited_at and not self._stopping:
            await self._inbox.edited(event.message)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: Any = interaction.data
        action, arg, _ = parse_custom_id(data["custom_id"])
        try:
            if action in set(StaffAction):
                await self._admin.tapped(interaction, StaffAction(action), arg)
            else:
                await self._tracked(self._participants.act(interaction, event_of(interaction)))
        except Exception as error:
            await self._failed(interaction, error)

    async def _failed(self, interaction: discord.Interaction, error: Exception) -> None:
        """The one handler for whatever goes wrong in an interaction."""
        cause = getattr(error, "original", error)
        if isinstance(cause, discord.HTTPException | aiohttp.ClientError) and getattr(cause, "status", 0) != 400:
            # The step itself may well have been committed, so the person mustn't be told that nothing changed.
            log.warning("Discord didn't take a response to an interaction (%s)", type(cause).__name__)
            return
        if not isinstance(cause, UserError):
            log_failure(log, "An interaction", cause)
            self.service.errors += 1
        with suppress(discord.HTTPException, aiohttp.ClientError):
            await show(interaction, notice(str(cause) if isinstance(cause, UserError) else FAILED))

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_failure(log, event_method, error)
            self.service.errors += 1

    async def close(self) -> None:
        """Finish the turns in flight and deliver their replies, then disconnect."""
        if not self._stopping:
            self._stopping = True
            self._keep_time.cancel()
            self._post_alerts.cancel()
            for chore in self._chores:
                chore.cancel()
            if self._in_flight and self._connected.is_set():
                await asyncio.wait(self._in_flight, timeout=self.settings.model_deadline_s + STOP_SECONDS)
            for late in self._in_flight:  # a message not yet answered is read from history at the next start
                late.cancel()
            await self._courier.finish(STOP_SECONDS)
            await super().close()
            await self.service.close()
