"""A person at a Discord client, who can do only what it offers: type, run commands, press what is shown, fill forms."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from tests.standins.discord_objects import LOADING, LOBBY, Interaction, Message
from tests.standins.discord_rules import ACK_SECONDS

WORDS_TO_COME = "…"  # on a card that is sent ahead of a model's words


@dataclass(frozen=True)
class Tap:
    """A press, with what its message said at the time."""

    label: str
    title: str
    text: str
    picked: str  # a menu's option
    interaction: Interaction


class Person:
    def __init__(self, discord, **details):
        self.discord, self.user = discord, discord.add_user(**details)
        self.typed = []  # each message with the words that it was sent with
        self.taps = []
        self.forms = []  # each submitted one, as its name and its values by field

    @property
    def shown(self):
        """What the bot has on their screen, oldest first."""
        theirs = (message for message in self.user.seen if message.author != self.user.id)
        return [message for message in theirs if not (message.deleted or message.body.get("flags", 0) & LOADING)]

    def newest(self, label):
        return next((message for message in reversed(self.shown) if label in message.controls), None)

    def replies(self, message):
        """The finished messages that the bot has sent them since this one."""
        return [m for m in self.user.seen if m.posted and m.id > message.id and m.text != WORDS_TO_COME]

    async def until(self, condition, seconds=60):
        """Watch the screen until the condition holds. Returns its last value."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self.user.changed.clear()
                    await self.user.changed.wait()
        return condition()

    async def sees(self, words, seconds=60):
        found = await self.until(lambda: [m for m in self.shown if words in f"{m.title}\n{m.text}"], seconds)
        assert found, f"'{words}' never came; the screen ends with {[(m.title, m.text) for m in self.shown[-3:]]}"
        return found[-1]

    def type(self, text):
        message = self.discord.add(Message(self.user.channel, self.user.id, {"content": text}, self.user))
        self.typed.append((message, text))
        return message

    async def say(self, text, seconds=60):
        message = self.type(text)
        replies = await self.until(lambda: self.replies(message), seconds)
        assert replies, "a message got no reply"
        return replies[0]

    async def _interact(self, interaction):
        """Returns once the bot has responded, or the client would say that the interaction failed."""
        self.discord.interact(interaction)
        await self.until(lambda: interaction.acknowledged, ACK_SECONDS)
        return interaction

    async def command(self, line, *, in_server=True, **options):
        name, *inner = line.split()
        known = self.discord.commands[name]
        given = [{"name": k, "type": 4 if isinstance(v, int) else 3, "value": v} for k, v in options.items()]
        data = {key: known[key] for key in ("id", "name", "type", "guild_id") if key in known}
        data["options"] = [{"name": inner[0], "type": 1, "options": given}] if inner else given
        return await self._interact(Interaction(self.user, 2, data, LOBBY if in_server else self.user.channel))

    async def tap(self, label, message=None, *, pick=0):
        """Press a button, or pick from a menu by position. By default on the newest message that has it."""
        message = message or self.newest(label)
        control = message.controls[label]
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if "options" in control:
            data["values"] = [control["options"][pick]["value"]]
        picked = control["options"][pick]["label"] if "options" in control else ""
        interaction = Interaction(self.user, 3, data, message.channel, message)
        self.taps.append(Tap(label, message.title, message.text, picked, interaction))
        return await self._interact(interaction)

    async def submit(self, opened, answer):
        """Fill the modal that an interaction opened. `answer(options)` gets a field's values, none if it is typed."""
        fields = [label["component"] for label in opened.modal["components"]]
        values = [answer([option["value"] for option in field.get("options", [])]) for field in fields]
        components = [
            {"type": 18, "component": {"type": field["type"], "custom_id": field["custom_id"], "value": value}}
            for field, value in zip(fields, values, strict=True)
        ]
        data = {"custom_id": opened.modal["custom_id"], "components": components}
        given = {field["custom_id"]: value for field, value in zip(fields, values, strict=True)}
        self.forms.append((data["custom_id"].partition(":")[0], given))
        return await self._interact(Interaction(self.user, 5, data, opened.channel, opened.message))
