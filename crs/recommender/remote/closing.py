"""The question that a reply ends on. A model words it, and code sees that one which needs an answer gets asked."""

import re
from collections.abc import Sequence

from crs.recommender.moves import Ask, Move
from crs.text import clipped

WORDED = ("attribute", "parked", "offer", "doubt")  # a numbered list and a confirmation stay as code has them
_LAST_QUESTION = re.compile(r"(?:\n.*\?.*|(?<=[.!?]) (?:(?![.!?] ).)+\?)\Z")  # in the last line, or the last sentence


def _kind(moves: Sequence[Move]) -> str | None:
    kinds = [move.pending.kind for move in moves if isinstance(move, Ask)]
    return kinds[-1] if kinds and kinds[-1] in WORDED else None


def closing_line(moves: Sequence[Move], closing: str) -> str:
    """What the prompt says of it."""
    if not closing:
        return "Ask nothing."
    if not (kind := _kind(moves)):
        return f"Ask nothing, since this follows you: {clipped(closing, 110)}"
    return f"{'Unless they would clearly decline, ask' if kind == 'offer' else 'Ask'} last: {clipped(closing, 200)}"


def parted(moves: Sequence[Move], reply: str, closing: str) -> tuple[str, str]:
    """A model's reply as its body and its closing question, so that the hint can go between them."""
    if not (kind := _kind(moves)):
        return reply, closing
    if question := _LAST_QUESTION.search(reply):
        return reply[: question.start()].strip(), question[0].strip()
    return reply, "" if kind == "offer" or reply.endswith("?") else closing
