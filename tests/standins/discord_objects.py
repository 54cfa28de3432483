"""What the stand-in Discord holds, and each thing's JSON."""

import asyncio
import re
import secrets
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

TOKEN = "loopback.stand-in.token"
BOT_ID, GUILD, LOBBY, ALERTS, MODERATOR, RESEARCHER = range(10**17 + 1, 10**17 + 7)
PERMISSIONS = str(1 << 10 | 1 << 11 | 1 << 14 | 1 << 15)  # view, send, embed, attach
FURTHER = {MODERATOR: 1 << 13, RESEARCHER: 1 << 7}  # manage messages; view the audit log
EPHEMERAL, LOADING = 1 << 6, 1 << 7
EPOCH_MS = 1_420_070_400_000

_last_id = 0


def snowflake():
    global _last_id
    _last_id = max(_last_id + 1, (int(time.time() * 1000) - EPOCH_MS) << 22)
    return _last_id


def _iso(moment):
    return moment and datetime.fromtimestamp(moment, UTC).isoformat()


def user_json(user_id):
    name = "recquest" if user_id == BOT_ID else f"user{user_id}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": user_id == BOT_ID}


def member_json(user_id, roles=()):
    roles = [str(role) for role in roles]
    return {"user": user_json(user_id), "roles": roles, "joined_at": _iso(1.7e9), "flags": 0, "permissions": "0"}


def channel_json(channel_id):
    name = {LOBBY: "lobby", ALERTS: "alerts"}[channel_id]
    return {"id": str(channel_id), "type": 0, "name": name, "position": 0, "guild_id": str(GUILD)}


def guild_json():
    names = {GUILD: "@everyone", MODERATOR: "Moderator", RESEARCHER: "Researcher"}
    granted = {role: str(int(PERMISSIONS) | FURTHER.get(role, 0)) for role in names}
    roles = [{"id": str(role), "name": name, "permissions": granted[role]} for role, name in names.items()]
    channels = [channel_json(LOBBY), channel_json(ALERTS)]
    return {"id": str(GUILD), "name": "Study", "owner_id": "1", "roles": roles, "channels": channels}


def application_json():
    return {
        "id": str(BOT_ID),
        "name": "RecQuest",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user_json(1),
        "verify_key": "",
        "flags": 0,
    }


@dataclass(eq=False)
class User:
    id: int = field(default_factory=snowflake)
    roles: tuple[int, ...] = ()
    channel: int = field(default_factory=snowflake)  # their direct messages with the bot
    dms_open: bool = True
    member: bool = True
    seen: list["Message"] = field(default_factory=list)  # direct and ephemeral messages, deleted ones included
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def channel_json(self):
        return {"id": str(self.channel), "type": 1, "recipients": [user_json(self.id)]}


@dataclass(eq=False)
class Message:
    channel: int
    author: int
    body: dict  # content, embeds, components and flags
    reader: User | None = None  # whose direct or ephemeral message it is
    files: dict[str, bytes] = field(default_factory=dict)
    nonce: str | None = None
    posted: bool = False  # sent by the bot to the channel, as opposed to a response to an interaction
    id: int = field(default_factory=snowflake)
    at: float = field(default_factory=time.time)
    edited_at: float | None = None
    deleted: bool = False

    @property
    def ephemeral(self):
        return bool(self.body.get("flags", 0) & EPHEMERAL)

    @property
    def _embed(self):
        return (self.body.get("embeds") or [{}])[0]

    @property
    def title(self):
        return self._embed.get("title", "")

    @property
    def source(self):
        return self.body.get("content") or self._embed.get("description", "")

    @property
    def text(self):
        """As a reader sees it: with no escapes, and without the countdown's line."""
        text = re.sub(r"\n+.*<t:\d+:R>$", "", self.source.replace("\u200b", ""))
        return re.sub(r"\\(.)", r"\1", text)

    @property
    def countdown(self):
        found = re.search(r"<t:(\d+):R>$", self.source)
        return found and int(found[1])

    @property
    def controls(self):
        """Buttons and menus by their label."""
        parts = [part for row in self.body.get("components") or [] for part in row["components"]]
        return {part.get("label") or part["placeholder"]: part for part in parts if "custom_id" in part}

    def json(self):
        empty = {"content": "", "embeds": [], "components": [], "flags": 0}
        return {
            **{name: self.body.get(name) or nothing for name, nothing in empty.items()},
            "id": str(self.id),
            "channel_id": str(self.channel),
            "author": user_json(self.author),
            "type": 0,
            "timestamp": _iso(self.at),
            "edited_timestamp": _iso(self.edited_at),
            "attachments": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }


@dataclass(eq=False)
class Interaction:
    user: User
    kind: int  # 2 a command, 3 a button or menu, 5 a modal's submit
    data: dict
    channel: int
    message: Message | None = None
    id: int = field(default_factory=snowflake)
    token: str = field(default_factory=lambda: f"interaction-{secrets.token_hex(12)}")
    at: float = field(default_factory=time.time)
    acknowledged: bool = False
    original: Message | None = None
    modal: dict | None = None

    def json(self):
        if self.channel == self.user.channel:
            place = {"channel": self.user.channel_json(), "user": user_json(self.user.id), "context": 1}
        else:
            member = member_json(self.user.id, self.user.roles)
            place = {"channel": channel_json(self.channel), "member": member, "guild_id": str(GUILD), "context": 0}
        return {
            "id": str(self.id),
            "application_id": str(BOT_ID),
            "type": self.kind,
            "data": self.data,
            "token": self.token,
            "version": 1,
            "attachment_size_limit": 10 * 2**20,
            **place,
            **({"message": self.message.json()} if self.message else {}),
        }
