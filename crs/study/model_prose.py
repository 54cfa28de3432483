"""Whether a player's messages read like a chat model's.

Careful writers have each of a model's habits too, so no single habit counts: it takes several kinds together.
"""

import re
import string
from collections.abc import Callable, Collection, Iterable

from crs.text import words

SHORTEST = 80  # characters; less has too little style to judge
IN_ONE, IN_TWO, IN_ALL = 3, 2, 4  # the kinds of habit that it takes in one message, in each of two, or in a game
# A game whose messages are all well made needs one kind fewer, and there a bookish vocabulary counts as two.
LONG_WORD, LONG_SHARE, FEWEST_WORDS = 8, 0.18, 30
# People seldom type these, so in one message they count twice.
RARE = {"long dashes", "signs that no keyboard has", "a typeset list"}

# What a model says to the person who prompted it, and which was copied along with its answer.
_LEFTOVER = re.compile(
    r"as an ai(?: language model| assistant|,)|(?:chatgpt|gemini|claude|copilot) said:"
    r"|here(?:'s| is| are) [^.!?\n]{0,70}\byou (?:can|could|might) (?:send|say|paste|copy)\b[^.!?\n]{0,50}:"
    r"|here(?:'s| is) an? [^.!?\n]{0,40}(?:version|rewrite|draft|reply|response|message)\b[^.!?\n]{0,50}:"
    r"|you (?:like|want) me to (?:make (?:it|this) (?:sound|shorter|more)|draft)\b"
    r"|\b(?:option|version) \d \([a-z ]+\):"
    r"|\byou (?:can|could|might) (?:say|send|reply|write)\b[^.!?\n]{0,30}:"
    r"|^(?:rewritten|rephrased|reworded)\b[^.!?\n]*:"
    r"|if you(?:'d| would)? (?:like|want) an? [^.!?\n]{0,40}version"
)
_LEFTOVER_CUES = ("as an ai", ":", " me to ", " version")
_SLIP = re.compile(r"(?:^| )(?:i|im|ive|dont|doesnt|cant|isnt|thats)[ '’]| [,.?] |[a-z],[a-z]")
_DASH = re.compile(r"—|\w–\w| – \w")
_UNTYPABLE = re.compile("[\u2011\u202f\u2009→≥≤≈]")
_MARKUP = re.compile(r"\*\*\w[^*\n]*\*\*|^#{1,4} \w", re.MULTILINE)
_LABELLED_LINE = re.compile(r"^\W{0,4}(?:\d\. \W*)?[A-Z][\w /&-]{2,30}(?::\**| [—–]) \S+ \S+ \S", re.MULTILINE)
_LIST = re.compile(r"(?::\**|^#.*)\n+(?:(?:[-*•]|\d\.) \W*[A-Z0-9].*(?:\n+|$)){3}", re.MULTILINE)
_TYPESET = re.compile(r"^(?:#{2,4} \w|(?:[-*•] |\d\. )?\*\*\w[^*\n]*\*\*)", re.MULTILINE)
_SERIES = re.compile(r", [^,.!?\n]{3,60}, (?:and|or) ")
_COMPLIMENT = re.compile(
    r"\W*(?:(?:thanks|thank you)(?: so much)? for (?:the|that|this|these|those|all|your|\w+ing)\b"
    r"|(?:that's|that is|what) an? (?:really |very )?(?:great|solid|excellent|helpful|wonderful|fantastic)\b"
    r"|(?:certainly|absolutely|of course|great question|understood|got it)\s?[!—]|i (?:really |truly )?appreciate\b)"
)
_BALANCING = re.compile(
    r" (?:not (?:just|only) [^.!?]{3,60}(?:but|—|; it)|without (?:sacrificing|compromising)|strikes? (?:a|the) "
    r"|(?<=, )(?:making it|ensuring|allowing|offering|providing)|balance (?:of|between)"
    r"|while (?:still|remaining|maintaining))"
)
_SIGNPOST = re.compile(
    r"[.!?\n]\s*(?:while [^.!?,]{10,90},|additionally|furthermore|moreover|overall|ultimately|that said"
    r"|in (?:summary|short|conclusion)|(?:just as|most|more) importantly|with (?:that|this) in mind"
    r"|given (?:these|this|that)),? "
)
_SUMMING_UP = re.compile(
    r" (?:(?:these|those|the above|the following|your|of my) (?:\w+ )?"
    r"(?:criteria|requirements|priorities|considerations)|the following \w+:"
    r"|key (?:criteria|requirements|priorities|considerations|factors)|let me know if you(?:'d| would| need))"
)
_FORMAL = re.compile(
    r"(?:could|can) you (?:please )?(?:suggest an alternative|provide|confirm whether|elaborate|clarify whether)"
    r"|i(?: am|'m) (?:seeking|in the market for)|(?:appears|seems) to (?:meet|align|address)|well[ -]suited"
    r"|(?:is|are) (?:also )?(?:an? )?(?:essential|crucial|priority|paramount|key)\b|would be a welcome"
)
_STOCK = frozenset(
    words(
        """align aligns comprehensive crucial delve effortless effortlessly elevate ensure ensures essential excels
        exceptional leverage notably optimal paramount prioritize prioritizes prioritizing robust seamless seamlessly
        seeking specifically standout tailored versatile versatility"""
    )
)
_UNPUNCTUATED = str.maketrans(dict.fromkeys(f"{string.punctuation}—–", " "))
_WORD = re.compile(r"\b[a-z]+\b")

# Each takes the message as it was typed, and in lower case.
_HABITS: dict[str, Callable[[str, str], object]] = {
    "long dashes": lambda text, lower: not text.isascii() and _DASH.search(text),
    "signs that no keyboard has": lambda text, lower: not text.isascii() and _UNTYPABLE.search(text),
    "Markdown": lambda text, lower: ("**" in text or "#" in text) and _MARKUP.search(text),
    "labelled lines": lambda text, lower: "\n" in text and len(_LABELLED_LINE.findall(text)) >= 2,
    "a typeset list": lambda text, lower: "\n" in text and len(_TYPESET.findall(text)) >= 2,
    "a list with a lead-in": lambda text, lower: "\n" in text and _LIST.search(text),
    "a series with its last comma": lambda text, lower: _SERIES.search(text),
    "an opening compliment": lambda text, lower: _COMPLIMENT.match(lower),
    "balanced clauses": lambda text, lower: _BALANCING.search(lower),
    "signposts": lambda text, lower: _SIGNPOST.search(lower),
    "formal phrases": lambda text, lower: _FORMAL.search(lower),
    "summing up": lambda text, lower: _SUMMING_UP.search(lower),
    "stock words": lambda text, lower: len(_STOCK.intersection(lower.translate(_UNPUNCTUATED).split())) >= 2,
}


def _lower(text: str) -> str:
    return text.lower().replace("’", "'")


def _has_leftover(text: str) -> bool:
    lower = _lower(text)
    return any(cue in lower for cue in _LEFTOVER_CUES) and bool(_LEFTOVER.search(lower))


def habits(text: str) -> set[str]:
    """A message with a typist's slip has none."""
    lower = _lower(text)
    found = {name for name, shows in _HABITS.items() if shows(text, lower)}
    return set() if found and _SLIP.search(text) else found


def _well_made(text: str) -> bool:
    text = text.strip()
    closed = text.endswith((".", "?", "!", '"')) or "\n" in text
    return closed and not text[0].islower() and "  " not in text and not _SLIP.search(text)


def _bookish(messages: Collection[str]) -> bool:
    """Words with a capital are left out, since most are the names of products."""
    written = _WORD.findall(" ".join(messages))
    long = [word for word in written if len(word) >= LONG_WORD]
    return len(written) >= FEWEST_WORDS and len(long) >= LONG_SHARE * len(written)


def _polished_throughout(messages: Collection[str], kinds: set[str]) -> bool:
    return bool(kinds) and all(map(_well_made, messages)) and (len(kinds) >= IN_ALL - 1 or _bookish(messages))


def reads_like_a_model(messages: Iterable[str]) -> bool:
    """Of one game's messages. One that was sent twice counts once."""
    long = {text for text in messages if len(text) >= SHORTEST}
    shown = [habits(text) for text in long]
    in_all = set[str]().union(*shown)
    return (
        any(len(kinds) + len(kinds & RARE) >= IN_ONE for kinds in shown)
        or len([kinds for kinds in shown if len(kinds) >= IN_TWO]) >= 2
        or len(in_all) >= IN_ALL
        or _polished_throughout(long, in_all)
        or any(map(_has_leftover, long))
    )
