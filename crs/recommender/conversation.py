"""All that the recommender remembers of a game. It is stored as JSON, and nothing in it knows the target."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from crs.catalog.constraint import Constraint
from crs.recommender.reading import Act, Way

Intent = Literal["recommend", "elicit", "prioritise", "answer", "redirect", "choose"]
Strength = Literal["must", "wish"]
Tone = Literal["neutral", "guided", "technical"]
QuestionKind = Literal[
    "ask", "enough", "which", "explain", "advise", "range", "whatif",  # about one thing, as the notes of those names
    "specs", "why", "downsides", "compare", "verdict", "list", "recap", "help",  # about the whole, as the acts
]  # fmt: skip
COMPARING = ("which", "compare", "verdict")


class Preference(BaseModel):
    """One stated need. It counts once, however many attributes it maps to; with none it is free text."""

    model_config = ConfigDict(frozen=True)

    text: str  # the player's own words for it
    constraints: tuple[Constraint, ...] = ()
    strength: Strength = "wish"
    weight: float = 1.0
    need: str | None = None  # the key of the schema's everyday need that gave the constraints
    vague: bool = False  # the bound is ours ("light"), not the player's, so further that way is better still
    relative: bool = False  # the bound comes from a shown item ("lighter")

    @property
    def attributes(self) -> set[str]:
        return {constraint.attribute for constraint in self.constraints}


class Question(BaseModel):
    """One thing that the player asks."""

    model_config = ConfigDict(frozen=True)

    kind: QuestionKind
    words: str = ""  # the player's, for what is asked about
    key: str | None = None  # the attribute
    way: Way = Way.NONE
    test: Preference | None = None  # "does it have X?", "is it good for Y?"
    amount: float | None = None  # "is 8 GB enough?"
    terms: tuple[str, ...] = ()  # keys of the glossary
    unlisted: str | None = None  # the schema's entry for it, where it is something that listings don't give
    uses: tuple[str, ...] = ()  # keys of the needs that it is asked for: "enough for editing?"
    items: tuple[str, ...] = ()  # ids of the shown items meant
    polar: bool = False  # it can be answered yes or no
    ahead: bool = False  # it is about the item that the same message asks for


class Pending(BaseModel):
    """The question that the last reply ended on."""

    model_config = ConfigDict(frozen=True)

    kind: Literal["attribute", "priority", "parked", "which", "choice", "offer", "doubt"]
    attribute: str | None = None
    yes_means: Constraint | None = None
    about: Act | None = None  # what is to be done on a yes, or with the item that the player names
    wanted: tuple[Preference, ...] = ()  # what a yes adds
    dropped: tuple[str, ...] = ()  # and takes away
    words: str = ""  # that weren't understood
    item: str | None = None  # the one that was described, and that a yes brings


class Conduct(BaseModel):
    """How a player has taken part, as far as the learned strategy cares."""

    model_config = ConfigDict(frozen=True)

    messages: float = 0  # taps among them
    typing: float = 0  # seconds
    asked: float = 0  # questions on an attribute
    answered: float = 0

    def __add__(self, other: "Conduct") -> "Conduct":
        return Conduct(**{name: count + getattr(other, name) for name, count in self})

    def faded(self, share: float) -> "Conduct":
        return Conduct(**{name: count * share for name, count in self})


class Conversation(BaseModel):
    seed: int = 0
    turn: int = 0
    preferences: list[Preference] = []
    parked: list[Preference] = []
    latest: list[Preference] = []  # those last added, which a protest undoes
    hints: list[Preference] = []  # the last few things asked about, which only sway ranking
    pasted: bool = False  # some message has repeated the story
    shown: list[str] = []  # item ids in order of first showing; players count from 1
    rejected: list[str] = []
    described: list[str] = []  # items that a reply has spoken of without showing them, the latest last
    current: str | None = None  # the item that "it" means
    previous: str | None = None  # and the one that it meant before
    topic: str | None = None  # the attribute last talked about, against which a fragment is read
    questions: list[Question] = []  # those of the last message that had any
    pending: Pending | None = None
    asked: list[str] = []  # attributes asked about or waved away, never asked again
    waved: list[str] = []  # concepts that the player doesn't care about
    explained: list[str] = []  # attributes already explained unprompted
    last_intent: Intent | None = None
    rejections: int = 0  # requests for another item since the player last said or asked something new
    tone: Tone = "neutral"
    tone_requested: bool = False
    conduct: Conduct = Conduct()

    @property
    def musts(self) -> tuple[Constraint, ...]:
        return tuple(
            c for preference in self.preferences if preference.strength == "must" for c in preference.constraints
        )

    def changed(self, **fields: object) -> "Conversation":
        return self.model_copy(update=fields)
