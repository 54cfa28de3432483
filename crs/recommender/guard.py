"""The check on a model's reply before it is sent."""

import re

from crs.recommender.domain import Domain
from crs.recommender.types import Conversation
from crs.text import words

MAX_WORDS = 130
_FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_LINK_OR_MENTION = re.compile(r"https?://|www\.|@\w|<[@#]")


def _runs(text: str, lengths: set[int]) -> set[tuple[str, ...]]:
    tokens = words(text)
    return {tuple(tokens[at : at + length]) for length in lengths for at in range(len(tokens) - length + 1)}


def names_unshown(domain: Domain, conversation: Conversation, text: str, facts: str = "") -> bool:
    """Whether a text holds the title or model name of an item not yet shown, other than in words that `facts` has."""
    shown = " ".join(domain.catalog.item(item).title for item in conversation.shown)
    lengths = {len(name) for name in domain.names}
    named = (_runs(text, lengths) & domain.names.keys()) - _runs(f"{shown} {facts}", lengths)
    return bool(named)


def _figures(text: str) -> set[float]:
    return {float(figure.replace(",", "")) for figure in _FIGURE.findall(text)}


def fault_in(reply: str, facts: str, message: str, domain: Domain, conversation: Conversation) -> str | None:
    """Why a reply can't be sent, if it can't."""
    if not words(reply):
        return "empty reply"
    if len(reply.split()) > MAX_WORDS or len(reply) > 10 * MAX_WORDS:
        return "reply too long"
    if names_unshown(domain, conversation, reply, facts):
        return "unshown item named"
    if _figures(reply) - _figures(f"{facts} {message}"):
        return "unsupported figure"
    return "link or mention" if _LINK_OR_MENTION.search(reply) else None
