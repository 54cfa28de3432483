"""/admin and /export. A server can override command permissions, so the server and the role are checked here."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.discord_app.render import payload
from bot.discord_app.respond import in_time, show
from crs.errors import UserError
from crs.study.events import StaffAction
from crs.study.moderation import Enrolment, Moderator
from crs.study.payment import check_size_of_list, ids_in
from crs.study.screens import Screen, notice
from crs.study.service import Service
from crs.study.views.entry import WELCOME

_WHO = "A member, a participant id or a Prolific id"
_who = app_commands.describe(who=_WHO)


Job = Callable[[Moderator], Awaitable[Screen]]


async def as_staff(interaction: discord.Interaction, service: Service, roles: list[int], name: str, job: Job) -> None:
    """Do a job for a holder of one of the roles, and show its result or why it wasn't done."""
    member, home = interaction.user, service.study.settings.guild_id
    screen = notice(f"That is only for the study's {name}, in the study's server.")
    if interaction.guild_id == home and isinstance(member, discord.Member) and any(map(member.get_role, roles)):
        try:
            screen = await in_time(interaction, job(Moderator(service, str(member.id))))
        except UserError as error:
            screen = notice(str(error))
    await show(interaction, screen)


def _id(who: str) -> str:
    return who.strip().strip("<@!>")


class Admin(app_commands.Group):
    def __init__(self, service: Service) -> None:
        super().__init__(name="admin", description="Run the study")
        self._service = service

    async def _do(self, interaction: discord.Interaction, job: Job) -> None:
        await as_staff(interaction, self._service, self._service.study.settings.moderator_roles, "moderators", job)

    async def tapped(self, interaction: discord.Interaction, action: StaffAction, who: str) -> None:
        await self._do(interaction, lambda moderator: moderator.tapped(action, who))

    @app_commands.command(description="The funnel, people by domain and level, arms, outcomes, flags, errors and spend")
    async def status(self, interaction: discord.Interaction) -> None:
        await self._do(interaction, Moderator.status)

    @app_commands.command(description="Open, pause or close enrolment. Running games finish.")
    async def enrolment(self, interaction: discord.Interaction, state: Enrolment) -> None:
        await self._do(interaction, lambda moderator: moderator.set_enrolment(state))

    @app_commands.command(name="free-play", description="Turn /play on or off")
    async def free_play(self, interaction: discord.Interaction, on: bool) -> None:
        await self._do(interaction, lambda moderator: moderator.set_free_play(on))

    @app_commands.command(name="post-join", description="Post a Join button in this channel")
    async def post_join(self, interaction: discord.Interaction) -> None:
        async def post(moderator: Moderator) -> Screen:
            try:
                await interaction.client.get_partial_messageable(interaction.channel_id or 0).send(**payload(WELCOME))
            except discord.Forbidden:
                raise UserError("I need View Channel, Send Messages and Embed Links in this channel.") from None
            await moderator.record("post join")
            return notice("Posted.")

        await self._do(interaction, post)

    @app_commands.command(description="Everyone's outcome, completion code, minutes, flags and bonus, as CSV")
    async def roster(self, interaction: discord.Interaction) -> None:
        async def job(moderator: Moderator) -> Screen:
            screen = await moderator.roster()
            if screen.file and len(screen.file[1].encode()) > interaction.filesize_limit:
                raise UserError("The roster is too large for Discord. Run `recquest roster` on the bot's machine.")
            return screen

        await self._do(interaction, job)

    @app_commands.command(description="Leave someone out of the study's figures and bonuses")
    @app_commands.describe(who=_WHO, reason="Why. They can read it in /mydata, and exports hold it.")
    async def exclude(self, interaction: discord.Interaction, who: str, reason: str) -> None:
        await self._do(interaction, lambda moderator: moderator.exclude(_id(who), reason))

    @app_commands.command(description="Take back an exclusion")
    @app_commands.describe(who=_WHO, reason="Why. They can read it in /mydata.")
    async def include(self, interaction: discord.Interaction, who: str, reason: str) -> None:
        await self._do(interaction, lambda moderator: moderator.include(_id(who), reason))

    @app_commands.command(description="Look up one participant, with their flags")
    @_who
    async def lookup(self, interaction: discord.Interaction, who: str) -> None:
        await self._do(interaction, lambda moderator: moderator.look_up(_id(who)))

    @app_commands.command(description="Read one participant's transcript")
    @_who
    async def transcript(self, interaction: discord.Interaction, who: str) -> None:
        await self._do(interaction, lambda moderator: moderator.transcript(_id(who)))

    @app_commands.command(description="A link back into their game for someone who lost their browser's cookie")
    @_who
    async def link(self, interaction: discord.Interaction, who: str) -> None:
        site = self._service.study.settings.web_url
        await self._do(interaction, lambda moderator: moderator.return_link(_id(who), site))

    @app_commands.command(description="Give a running game more time")
    @_who
    async def extend(self, interaction: discord.Interaction, who: str, minutes: int) -> None:
        await self._do(interaction, lambda moderator: moderator.extend(_id(who), minutes))

    @app_commands.command(description="End a running game as a technical failure")
    @_who
    async def end(self, interaction: discord.Interaction, who: str) -> None:
        await self._do(interaction, lambda moderator: moderator.end(_id(who)))

    @app_commands.command(name="new-attempt", description="Void a game and grant a new one, with another target")
    @_who
    async def new_attempt(self, interaction: discord.Interaction, who: str) -> None:
        await self._do(interaction, lambda moderator: moderator.new_attempt(_id(who)))

    @app_commands.command(description="Keep someone out of the study, ending their game")
    @_who
    async def block(self, interaction: discord.Interaction, who: str) -> None:
        await self._do(interaction, lambda moderator: moderator.set_blocked(_id(who), True))

    @app_commands.command(description="Lift a block")
    @_who
    async def unblock(self, interaction: discord.Interaction, who: str) -> None:
        await self._do(interaction, lambda moderator: moderator.set_blocked(_id(who), False))

    @app_commands.command(description="Erase one participant's data, after a confirmation")
    @_who
    async def erase(self, interaction: discord.Interaction, who: str) -> None:
        await self._do(interaction, lambda moderator: moderator.ask_to_erase(_id(who)))

    @app_commands.command(name="correct-id", description="Correct one participant's Prolific id")
    @_who
    async def correct_id(self, interaction: discord.Interaction, who: str, new_id: str) -> None:
        await self._do(interaction, lambda moderator: moderator.correct_id(_id(who), new_id))

    @app_commands.command(description="A Prolific bonus file of everyone not yet listed, or an earlier batch again")
    @app_commands.describe(submissions="Prolific's CSV of this study's participants. Other ids are left out.")
    async def bonuses(
        self, interaction: discord.Interaction, batch: int | None = None, submissions: discord.Attachment | None = None
    ) -> None:
        async def job(moderator: Moderator) -> Screen:
            check_size_of_list(submissions.size if submissions else 0)
            text = ids_in(await submissions.read()) if submissions else None
            return await moderator.bonuses(batch, text)

        await self._do(interaction, job)

    @app_commands.command(description="What moderators have done")
    async def audit(self, interaction: discord.Interaction) -> None:
        await self._do(interaction, Moderator.audit)
