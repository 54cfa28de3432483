"""What an engine makes of a message. Both engines return this type; docs/reader-examples.md explains each label."""

import re
from dataclasses import dataclass
from enum import StrEnum

from crs.catalog.model import Schema


class Act(StrEnum):
    """Something that a message does. When it does several, the earliest here is stored as its main one."""

    CHOOSE = "choose"
    REVISIT = "revisit"
    ANOTHER = "another"
    RECAP = "recap"
    COMPARE = "compare"
    VERDICT = "verdict"
    QUESTION = "question"
    EXPLAIN = "explain"
    ADVICE = "advice"
    SPECS = "specs"
    PICTURE = "picture"
    WHY = "why"
    DOWNSIDES = "downsides"
    PROTEST = "protest"
    RESTART = "restart"
    SEARCH = "search"
    LIST = "list"
    ALL = "all"
    INSIST = "insist"
    REPAIR = "repair"
    IGNORED = "ignored"
    HELP = "help"
    REVEAL = "reveal"
    SIMPLER = "simpler"
    TECHNICAL = "technical"
    YES = "yes"
    NO = "no"
    PASS = "pass"
    PRAISE = "praise"
    GREETING = "greeting"
    COURTESY = "courtesy"
    OFF_TOPIC = "off_topic"
    UNCLEAR = "unclear"


class Do(StrEnum):
    """What a note does with the thing that it names."""

    WANT = "want"
    MUST = "must"
    MAYBE = "maybe"
    LIKE = "like"
    DROP = "drop"
    RAISE = "raise"
    LOWER = "lower"
    ASK = "ask"
    ENOUGH = "enough"
    WHICH = "which"
    EXPLAIN = "explain"
    ADVISE = "advise"
    RANGE = "range"
    WHATIF = "whatif"
    ITEM = "item"


WANTING = (Do.WANT, Do.MUST, Do.MAYBE, Do.LIKE)
ASKING = (Do.ASK, Do.ENOUGH, Do.WHICH, Do.EXPLAIN, Do.ADVISE, Do.RANGE, Do.WHATIF)


class Way(StrEnum):
    """A direction. For a flag, a value or a brand, HIGH is having it and LOW is not."""

    NONE = ""
    HIGH = "+"
    LOW = "-"
    MORE = ">"
    LESS = "<"
    MOST = "++"
    LEAST = "--"
    ABOUT = "="
    MIDDLE = "~"

    @property
    def higher(self) -> bool | None:
        if self in (Way.HIGH, Way.MORE, Way.MOST):
            return True
        return False if self in (Way.LOW, Way.LESS, Way.LEAST) else None


# A concept is `key`, `key=value`, `@need`, or one of these, which every domain has.
UNKNOWN, IT = "#?", "#it"
NUMBER, NAME, PREVIOUS, LATEST, ALL = REFERENCES = ("#number", "#name", "#previous", "#latest", "#all")
NOTHING = "#nothing"  # the reader's verdict on words that looked like a note and aren't one
GENERAL = (UNKNOWN, IT, *REFERENCES, NOTHING)

_WRITTEN = re.compile(r"(@?\w+|\?)\s*(\+\+|--|!=|[-+<>=~]|)\s*(.*)", re.DOTALL)


@dataclass(frozen=True)
class Aim:
    """What a note is about, and which way."""

    concept: str
    way: Way = Way.NONE

    @classmethod
    def parse(cls, written: str, do: Do) -> "Aim":
        """From the notation of the examples, such as `weight_g-` or `kind!=road`. Raises ValueError."""
        match = _WRITTEN.fullmatch(written.strip())
        if not match or (match[3] and match[2] not in ("=", "!=")) or (match[2] == "!=" and not match[3]):
            raise ValueError(f"'{written}' is not of a form such as key+, key=value or @need")
        key, sign, value = match.groups()
        if value:
            return cls(f"{key}={value}", Way.HIGH if sign == "=" else Way.LOW)
        general = f"#{key}" in (UNKNOWN, IT, *(REFERENCES if do == Do.ITEM else ()))
        return cls(f"#{key}" if general else key, Way(sign))

    @property
    def key(self) -> str | None:
        """The attribute's key, unless the concept is a need or a general one."""
        return None if self.concept[0] in "@#" else self.concept.partition("=")[0]

    @property
    def value(self) -> str | None:
        return self.concept.partition("=")[2] or None

    @property
    def need(self) -> str | None:
        return self.concept[1:] if self.concept[0] == "@" else None


def fits(spec: Schema, aim: Aim) -> bool:
    """Whether a schema has the concept."""
    if aim.key is None:
        return aim.need is None or aim.need in spec.needs
    attribute = spec.attributes.get(aim.key)
    return attribute is not None and (aim.value is None or (aim.value in attribute.values and aim.key != "brand"))


@dataclass(frozen=True)
class Note:
    do: Do
    aims: tuple[Aim, ...]  # the likeliest first
    start: int  # of the words that say so, in the message
    end: int
    sure: bool = True

    @property
    def aim(self) -> Aim:
        return self.aims[0]


@dataclass(frozen=True)
class Reading:
    acts: frozenset[Act]
    notes: tuple[Note, ...] = ()
    cut_short: bool = False  # the message was too long to read all of it
