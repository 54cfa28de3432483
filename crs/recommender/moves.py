"""What a reply does. A policy returns these in the order in which they are to be said."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from crs.recommender.conversation import Intent, Pending, Preference, Question
from crs.recommender.prospects import Obstacle, Prospect
from crs.recommender.request import Request
from crs.recommender.update import Change


@dataclass(frozen=True)
class Answer:
    question: Question
    prospect: Prospect | None = None  # the item that the change asked about would bring


@dataclass(frozen=True)
class Acknowledge:
    """Say back what changed, and what of the message wasn't used."""

    change: Change
    request: Request


Why = Literal["search", "another", "again", "picture", "early", "described"]


@dataclass(frozen=True)
class Show:
    item: str
    occasion: Why
    fresh: tuple[Preference, ...] = ()  # what the message asked for
    extreme: Preference | None = None  # the item goes furthest this way
    candidates: tuple[tuple[str, float], ...] = ()
    situation: str | None = None  # in which the learned strategy chose to show
    best: bool = True  # unless a plug-in passed over the item that ranks first


@dataclass(frozen=True)
class Keep:
    """The item on show meets what is newly wanted."""

    item: str
    fresh: tuple[Preference, ...]


@dataclass(frozen=True)
class NothingFurther:
    critique: Preference
    obstacle: Obstacle
    than: str | None  # the item that it is measured from


@dataclass(frozen=True)
class Ask:
    pending: Pending
    text: str = ""  # the schema's question, for an attribute
    options: tuple[str, ...] = ()  # the items that may be meant
    situation: str | None = None  # in which the learned strategy chose to ask


@dataclass(frozen=True)
class Confirm:
    item: str
    unmet: tuple[Preference, ...] = ()  # what the same message asks for, and the item misses


@dataclass(frozen=True)
class Teach:
    key: str


@dataclass(frozen=True)
class Redirect:
    reason: Literal["off topic", "reveal", "pasted"]


Occasion = Literal[
    "greeting", "courtesy", "praise", "passed", "unclear", "no question", "ignored", "tone",
    "too soon", "too early to choose", "what is missing", "nothing left", "go on",
]  # fmt: skip


@dataclass(frozen=True)
class Remark:
    """A sentence that needs no facts."""

    occasion: Occasion


Move = Answer | Acknowledge | Show | Keep | NothingFurther | Ask | Confirm | Teach | Redirect | Remark


def described_by(moves: Sequence[Move]) -> list[str]:
    """The items that the moves speak of as what could be had."""
    found = [move.prospect.item for move in moves if isinstance(move, Answer) and move.prospect]
    found += [move.obstacle.nearest for move in moves if isinstance(move, NothingFurther) and move.obstacle.nearest]
    return [item.id for item in found]


def intent_of(moves: Sequence[Move]) -> Intent:
    """The turn's main move."""
    kinds = {type(move) for move in moves}
    asking = {move.pending.kind for move in moves if isinstance(move, Ask)}
    remarks = {move.occasion for move in moves if isinstance(move, Remark)}
    if Confirm in kinds:
        return "choose"
    if Show in kinds:
        return "recommend"
    if "priority" in asking:
        return "prioritise"
    if kinds & {Answer, Keep, NothingFurther} or remarks & {"courtesy", "praise", "nothing left", "tone"}:
        return "answer"
    if Redirect in kinds:
        return "redirect"
    if any(isinstance(move, Acknowledge) and move.request.unstocked for move in moves):
        return "answer"
    asks = asking & {"attribute", "doubt"} or remarks & {"unclear", "greeting", "passed", "what is missing", "too soon"}
    return "elicit" if asks else "answer"
