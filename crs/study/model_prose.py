"""Whether a player's messages read like a chat model's.

Careful writers have each of a model's habits too, so no single habit counts: it takes several kinds at once.
"""

import re
from collections.abc import Callable, Iterable

from crs.text import words

SHORTEST = 80  # characters; less has too little style to judge
IN_ONE, IN_TWO = 3, 2  # the kinds of habit that it takes in one message, and in each of two

# What a model says to the person who prompted it, and which was copied along with its answer.
_LEFTOVER = re.compile(
    r"\b(?:as an ai\b(?! [a-z]+(?:er|ist|ent)\b)|(?:chatgpt|gemini|claude|copilot) said:"
    r"|here(?:'s| is| are) [^.!?\n]{0,70}\byou (?:can|could|might) (?:send|use|say|paste|copy)\b[^.!?\n]{0,50}:"
    r"|here(?:'s| is) (?:a|an|your|the) [^.!?\n]{0,40}(?:version|rewrite|draft|reply|response|message)\b[^.!?\n]{0,50}:"
    r"|(?:like|want) me to (?:make (?:it|this) (?:sound|shorter|more)|rewrite|rephrase|shorten|draft)\b)"
)
_LEFTOVER_CUES = ("as an ai", "said:", "here", " me to ")
_DASH = re.compile(r"—|\w–\w| – \w")
_UNTYPABLE = re.compile("[\u2011\u202f\u2009→≥≤≈]")
_MARKUP = re.compile(r"\*\*\w[^*\n]*\*\*|^#{1,4} \w", re.MULTILINE)
_LABELLED_LINE = re.compile(r"^\W{0,4}(?:\d\. \W*)?[A-Z][\w /&-]{2,30}(?::\**| [—–]) \S+ \S+ \S", re.MULTILINE)
_SERIES = re.compile(r", [^,.!?\n]{3,60}, (?:and|or) ")
_COMPLIMENT = re.compile(
    r"\W*(?:(?:thanks|thank you)(?: so much)? for (?:the|that|this|these|those|all|your|\w+ing)\b"
    r"|(?:that's|that is|what) an? (?:really |very )?(?:great|solid|excellent|helpful|wonderful|fantastic)\b"
    r"|(?:certainly|absolutely|of course|great question|understood|got it)\s?[!—]|i (?:really |truly )?appreciate\b)"
)
_BALANCING = re.compile(
    r"(?:not (?:just|only) [^.!?]{3,60}(?:but|—|; it)|without (?:sacrificing|compromising|feeling)"
    r"|, (?:making it|ensuring|allowing|offering|providing)|balance (?:of|between)|while (?:still|also|remaining|maintaining))"
)
_STOCK = frozenset(
    words("""additionally align aligns alternatively crucial delve dependable effortless effortlessly elevate ensure ensures
    ensuring essential excels exceptional furthermore ideally importantly leverage moreover notably optimal overall
    paramount prioritize prioritizes prioritizing robust seamless seamlessly seeking specifically standout tailored
    ultimately versatile versatility""")
)
_WORD = re.compile(r"[a-z]+")

# Each takes the message as it was typed, and in lower case.
_HABITS: dict[str, Callable[[str, str], object]] = {
    "long dashes": lambda text, lower: not text.isascii() and _DASH.search(text),
    "signs that no keyboard has": lambda text, lower: not text.isascii() and _UNTYPABLE.search(text),
    "Markdown": lambda text, lower: ("**" in text or "#" in text) and _MARKUP.search(text),
    "labelled lines": lambda text, lower: "\n" in text and len(_LABELLED_LINE.findall(text)) >= 2,
    "a series with its last comma": lambda text, lower: _SERIES.search(text),
    "an opening compliment": lambda text, lower: _COMPLIMENT.match(lower),
    "balanced clauses": lambda text, lower: _BALANCING.search(lower),
    "stock words": lambda text, lower: len(_STOCK.intersection(_WORD.findall(lower))) >= 2,
}


def _lower(text: str) -> str:
    return text.lower().replace("’", "'")


def _has_leftover(text: str) -> bool:
    lower = _lower(text)
    return any(cue in lower for cue in _LEFTOVER_CUES) and bool(_LEFTOVER.search(lower))


def habits(text: str) -> list[str]:
    lower = _lower(text)
    return [name for name, shows in _HABITS.items() if shows(text, lower)]


def reads_like_a_model(messages: Iterable[str]) -> bool:
    """Of one game's messages. One that was sent twice counts once."""
    long = {text for text in messages if len(text) >= SHORTEST}
    most, second, *_ = sorted([0, 0, *(len(habits(text)) for text in long)], reverse=True)
    return most >= IN_ONE or second >= IN_TWO or any(map(_has_leftover, long))
