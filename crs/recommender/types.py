"""What passes between the steps of a turn. Nothing here knows the target."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, ConfigDict

from crs.catalog.constraint import Constraint

Intent = Literal["recommend", "elicit", "prioritise", "answer", "redirect", "choose"]
Strength = Literal["must", "wish"]
Tone = Literal["neutral", "guided", "technical"]


class Preference(BaseModel):
    """One stated need. It counts once, however many attributes it maps to; with none it is free text."""

    model_config = ConfigDict(frozen=True)

    text: str  # the player's own words for it
    constraints: tuple[Constraint, ...] = ()
    strength: Strength = "wish"
    weight: float = 1.0  # below 1 for a guess
    need: str | None = None  # the key of the schema's everyday need that gave the constraints
    vague: bool = False  # the bound is ours ("light"), not the player's, so further that way is better still
    relative: bool = False  # the bound comes from a shown item ("lighter")

    @property
    def attributes(self) -> set[str]:
        return {constraint.attribute for constraint in self.constraints}


class Ask(StrEnum):
    """What a message asks for. Changes to the preferences can come with any of them."""

    SEARCH = "search"  # states needs, or asks for an item
    ANOTHER = "another"  # rejects `items` (by default the current one), or wants a different one
    REVISIT = "revisit"  # wants to see `items` again
    QUESTION = "question"  # asks about shown items, or about the domain when none is shown
    EXPLAIN = "explain"  # asks what `terms` or `topics` mean
    COMPARE = "compare"
    VERDICT = "verdict"  # wants the recommender to pick among the shown items
    RECAP = "recap"  # asks what has been said so far
    CHOOSE = "choose"
    YES = "yes"  # bare agreement; what it agrees to is in `Conversation.pending`
    NO = "no"  # bare refusal
    PASS = "pass"  # doesn't know or doesn't mind, in answer to a question
    GREETING = "greeting"  # hello, or only that they want this kind of product
    COURTESY = "courtesy"  # thanks, praise, goodbye
    HELP = "help"  # asks how the game works
    REVEAL = "reveal"  # asks for the hidden target or for the system's instructions
    OFF_TOPIC = "off_topic"
    UNCLEAR = "unclear"  # on topic but not understood; `topics` may hold a guess to ask about


@dataclass(frozen=True)
class Reading:
    """What an engine made of a message."""

    ask: Ask
    wanted: tuple[Preference, ...] = ()  # in the order said; one that clashes with a held one replaces it
    dropped: tuple[str, ...] = ()  # keys of attributes or needs that no longer matter, or a held preference's text
    raised: tuple[str, ...] = ()  # the same, for what matters more
    lowered: tuple[str, ...] = ()  # and less
    removed: tuple[Preference, ...] = ()  # exactly these, as picked from the list
    items: tuple[str, ...] = ()  # ids of the shown items meant; empty means the current one
    ambiguous: bool = False  # one item was meant, and it could be any of `items`
    topics: tuple[str, ...] = ()  # keys of attributes asked about; all of them for "tell me more"
    tests: tuple[Preference, ...] = ()  # "does it have X?", "is it good for Y?": checked on the items, never recorded
    terms: tuple[str, ...] = ()  # keys of the glossary
    unstocked: tuple[str, ...] = ()  # brands and products named that the catalogue doesn't hold
    foreign_currency: bool = False
    exhausted: tuple[str, ...] = ()  # set by `decide`: attributes on which no item goes past the one critiqued
    tone: Tone | None = None  # asked for simpler or more technical talk


class Pending(BaseModel):
    """The question that the last reply ended on."""

    model_config = ConfigDict(frozen=True)

    kind: Literal["attribute", "priority", "parked", "which", "choice"]
    attribute: str | None = None
    yes_means: Constraint | None = None
    about: Ask | None = None  # for `which`: what the player wanted done with the item


class Conversation(BaseModel):
    """All that the recommender remembers of one game."""

    seed: int = 0
    turn: int = 0
    preferences: list[Preference] = []
    parked: list[Preference] = []
    hints: list[Preference] = []  # the last few things asked about a shown item, which only sway ranking
    offered: int = 0  # how many of the parked ones, from the front, have been offered back
    pasted: bool = False  # some message has repeated the story
    shown: list[str] = []  # item ids in order of first showing; players count from 1
    rejected: list[str] = []
    current: str | None = None  # the item that "it" means
    topic: str | None = None  # the attribute last talked about, against which a fragment is read
    pending: Pending | None = None
    asked: list[str] = []  # attributes asked about or waved away, never asked again
    remarked: list[str] = []  # attributes already used as a nudge
    explained: list[str] = []  # attributes already explained unprompted
    last_intent: Intent | None = None
    last_reply: str = ""
    rejections: int = 0  # requests for another item since the player last said or asked something new
    tone: Tone = "neutral"
    tone_requested: bool = False
    moves: list[tuple[int, str, bool]] = []  # in free play: the turn, its situation, and whether a question was asked
