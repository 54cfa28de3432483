"""The real bot in a simulated Discord server."""

import itertools

import discord

from bot.discord_app.client import Bot
from crs.settings import Settings
from crs.study.study import Study

HOME = 424242424242424242


def text_of(message):
    embeds = [[embed.title, embed.description, *(f.value for f in embed.fields)] for embed in message.embeds]
    return "\n".join(filter(None, [message.content, *itertools.chain(*embeds)]))


class Server:
    def __init__(self, env, settings):
        self.env, self.settings = env, settings
        self.guild = env.create_guild("Study", id=HOME)
        self.lobby, self.alerts = self.guild.create_text_channel("lobby"), self.guild.create_text_channel("alerts")
        moderators, researchers = self.guild.create_role("Moderators"), self.guild.create_role("Researchers")
        self.settings |= {"moderator_roles": [moderators.id], "researcher_roles": [researchers.id]}
        self.settings |= {"guild_id": HOME, "alert_channel": self.alerts.id}
        self.moderator = self.guild.add_member(env.create_user("mod"), roles=[moderators])
        self.researcher = self.guild.add_member(env.create_user("researcher"), roles=[researchers])

    @staticmethod
    def bot(settings):
        return Bot(Study(Settings(**settings), "discord"))

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(self.bot(self.settings))
        await old.service.close()

    def member(self, name="alicewonder"):
        user = self.env.create_user(name)
        return Member(self, user, self.guild.add_member(user))

    def foreign_administrator(self):
        """Someone who invited the bot to a server of their own, with their role and a channel there."""
        guild = self.env.create_guild("Elsewhere")
        role = guild.create_role("Moderators", permissions=discord.Permissions(administrator=True))
        return guild.add_member(self.env.create_user("mallory"), roles=[role]), role, guild.create_text_channel("a")


class Member:
    def __init__(self, server, user, actor):
        self.server, self.user, self.actor = server, user, actor

    @property
    def messages(self):
        return [message for message in self.user.dm_channel.history() if message.author.bot]

    @property
    def text(self):
        return text_of(self.messages[-1])

    async def tap(self, label):
        for message in reversed(self.messages):
            if any(getattr(child, "label", "") == label for row in message.components for child in row.children):
                return await self.user.click(message, label=label)
        raise AssertionError(f"no button '{label}'; the last message is {self.text}")

    async def say(self, text="", **extra):
        return await self.user.send_dm(text, **extra)

    async def consent(self):
        asked = await self.actor.slash(self.server.lobby, "join")
        return await self.actor.click(asked.response, label="I am 18 or over and I agree")

    async def begin(self):
        await self.consent()
        form = await self.tap("Rate my knowledge")
        await self.user.submit_modal(form, dict.fromkeys(self.server.env.bot.service.study.catalogs, "novice"))
        await self.user.slash("quiz")
        for _ in range(30):
            await self.tap("Probably true")
        await self.user.slash("start")
        await self.tap("Show my story")
        return self
