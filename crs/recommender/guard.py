"""The checks on what goes to a model, and on its reply before that is sent."""

import re
from functools import cache

from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.titles import Naming, Titles
from crs.text import words

MAX_WORDS = 130
_LINK_OR_MENTION = re.compile(r"://|www\.|\w\.(?:com|org|net|gg|io)\b|\]\(|@\w|<[@#]", re.IGNORECASE)
_NOT_PROSE = re.compile(r"^\s*[{\[<]|```|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
# Only the game knows whether a better item exists, and it doesn't tell.
_VERDICT = re.compile(
    r"\b(?:(?:best|perfect|closest|only) (?:\w+ )?(?:match|fit|option|choice|pick|one)|the (?:\w+ )?target"
    r"|(?:nothing|no other|none|wont find|cant find)(?: \w+){0,4} (?:better|closer|beats)|no better"
    r"|best (?:we|i) (?:have|stock|can|offer))\b"
)


@cache
def titles_of(domain: Domain) -> Titles:
    return Titles(domain)


def _unshown(domain: Domain, conversation: Conversation, text: str, facts: str = "") -> list[Naming]:
    titles = titles_of(domain)
    known = "\n".join([*(domain.catalog.item(item).title for item in conversation.shown), facts])
    allowed = {naming.name for naming in titles.find(known, any_case=True)}
    return [naming for naming in titles.find(text) if naming.name not in allowed]


def names_unshown(domain: Domain, conversation: Conversation, text: str, facts: str = "") -> bool:
    """Whether a text holds the title or model name of an item not yet shown, other than in words that `facts` has."""
    return bool(_unshown(domain, conversation, text, facts))


def without_unshown(domain: Domain, conversation: Conversation, text: str) -> str:
    """The text with the names of unshown items left out. A player may have heard one from another player."""
    kept, since = [], 0
    for naming in _unshown(domain, conversation, text):
        if naming.start >= since:
            kept += [text[since : naming.start], "…"]
        since = max(since, naming.end)
    return "".join([*kept, text[since:]])


def _verdicts(text: str) -> set[str]:
    return set(_VERDICT.findall(" ".join(words(text))))


def fault_in(reply: str, facts: str, domain: Domain, conversation: Conversation) -> str | None:
    """Why a reply can't be sent, if it can't."""
    if not words(reply):
        return "empty reply"
    if len(reply.split()) > MAX_WORDS or len(reply) > 10 * MAX_WORDS:
        return "reply too long"
    if _NOT_PROSE.search(reply):
        return "not prose"
    if names_unshown(domain, conversation, reply, facts):
        return "unshown item named"
    if _LINK_OR_MENTION.search(reply):
        return "link or mention"
    return "unsupported verdict" if _verdicts(reply) - _verdicts(facts) else None
