"""One step of a participant's path: what it may read, and what it leaves to be committed and shown."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from crs.catalog.model import Catalog
from crs.recommender.game import Turn
from crs.settings import Rules, Settings
from crs.store.census import Census
from crs.store.journal import Kind
from crs.store.writes import Write, insert, update
from crs.study.events import Event
from crs.study.screens import Screen
from crs.study.state import State
from crs.study.study import Study

Shown = Literal["by mail", "in the transcript", "in place", "not"]


class Exit(Enum):
    """How a stage is left. The table in path.py says where each way leads."""

    ONWARD = auto()
    NO_ROOM = auto()
    CHOSE = auto()
    TALKING = auto()
    CONFIRMED = auto()
    TIMED_OUT = auto()
    STOPPED = auto()
    FREE_GAME_OVER = auto()


@dataclass(frozen=True)
class Leaving:
    exit: Exit
    lead: str  # said before the next stage's screen
    shown: Shown


@dataclass
class Step:
    study: Study
    census: Census
    account: str
    state: State  # a copy, which the step edits
    event: Event
    now: float
    turn: Turn | None = None  # what the recommender made of the event, if it was asked
    tapped: str = ""  # the words of the tap that asked it

    answer: Screen | None = None  # shown at once, wherever the person acted, and not kept
    mail: list[Screen] = field(default_factory=list)  # kept until it reaches their private conversation
    writes: list[Write] = field(default_factory=list)
    lasting: list[tuple[Kind, dict[str, object]]] = field(default_factory=list)  # for the journal
    leaving: Leaving | None = None
    then: Event | None = None  # taken as if it had come next
    turn_taken: bool = False
    erase: bool = False

    @property
    def settings(self) -> Settings:
        return self.study.settings

    @property
    def study_rules(self) -> Rules:
        """What this person's study game runs under. Renaming or editing their arm changes nothing for them."""
        return self.settings.overridden(self.state.arm_rules or {})

    @property
    def catalog(self) -> Catalog:
        """The catalogue of the current game."""
        return self.study.versions[self.state.play.catalog]

    def leave(self, exit: Exit = Exit.ONWARD, lead: str = "", shown: Shown = "by mail") -> None:
        """Ask to move on once the handler returns, and say how the next stage's screen is to be shown."""
        self.leaving = Leaving(exit, lead, shown)

    def pin(self, catalog: Catalog) -> str:
        """Keep a copy of a catalogue, so that editing its files changes nothing for this participant."""
        if not self.census.has_catalog(catalog.version):
            self.writes.append(insert("catalogs", {"version": catalog.version, "content": catalog.model_dump_json()}))
        return catalog.version

    def note_participant(self, **values: object) -> None:
        self.writes.append(update("participants", {"id": self.state.id}, **values))

    def note_game(self, **values: object) -> None:
        self.writes.append(update("games", {"id": self.state.play.id}, **values))

    def log(self, kind: str, text: str, turn: int | None = None, after: float = 0) -> None:
        """Add a message to the current game's transcript, timed `after` seconds from the event."""
        role = "recommender" if kind in ("reply", "notice") else "participant"
        message = {"game_id": self.state.play.id, "turn": turn, "role": role, "kind": kind, "text": text}
        self.writes.append(insert("messages", message | {"sent_at": self.now + after}))

    def tell(self, screen: Screen) -> None:
        """Send a screen that belongs in the transcript and is no recommender's turn."""
        self.log("notice", screen.text)
        self.mail.append(screen)
