"""What Discord means by an error. Its status says little: 400 and 403 each stand for several things."""

import aiohttp
import discord

from crs.errors import StorageError

TRANSIENT = (discord.DiscordServerError, aiohttp.ClientError, OSError)

UNKNOWN_CHANNEL, UNKNOWN_MEMBER, UNKNOWN_MESSAGE = 10003, 10007, 10008
QUARANTINED, OPENING_TOO_FAST = 20026, 40003
_OUT_OF_REACH = (10013, 50007, 50278)  # the account is gone, its direct messages are closed, or it has left the server
_BAD_PAYLOAD = (40005, 50006, 50035, 50045, 50046, 50138)


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_transient(error: Exception) -> bool:
    return isinstance(error, (*TRANSIENT, StorageError)) or getattr(error, "status", None) == 429


def is_out_of_reach(error: Exception) -> bool:
    """Whether only the person themselves can mend it."""
    return code_of(error) in _OUT_OF_REACH


def is_bad_payload(error: Exception) -> bool:
    """Whether the same message would be refused again."""
    return code_of(error) in _BAD_PAYLOAD or getattr(error, "status", None) == 413
