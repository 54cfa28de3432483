"""A released dialogue's prose log, read into turns, messages and a choice."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from crs.research.release_files import Message

_BUTTONS = ("Yes, I want this one.", "Let me think about it.")
_CONFIRMATION = "Great! Before we finalize"
_TICK = re.compile(r"Great! You've selected \*\*(.*)\*\*", re.DOTALL)
_SELECTED = re.compile(r"Selected item for recommendation: (.*) \(ID: ([^()]+)\)\s*$", re.DOTALL)
_PREFERENCES = re.compile(r"Updated (?:to \d+ )?preferences:(.*)", re.DOTALL)
_DECISION = re.compile(r"Recommend|Elicit|Answer|Redirect|Question_About")


@dataclass
class Turn:
    typed: str
    decision: str = "prioritise"  # the one decision that the log leaves out
    replied: bool = False
    item_id: str | None = None
    item_title: str | None = None
    preferences: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Line:
    turn: int | None
    role: str
    kind: str
    text: str


class Log:
    def __init__(self, messages: Iterable[Message]) -> None:
        self.turns: list[Turn] = []
        self.lines: list[Line] = []
        self.choice_title: str | None = None
        self.reasons: list[str] = []
        self._ids: dict[str, str] = {}
        self._confirmed: set[str | None] = set()
        self._held: list[str] = []
        self._open: Turn | None = None  # None after a button press, whose answer belongs to no turn
        readers = {"human": self._said, "ai": self._replied, "system": self._logged}
        for message in messages:
            readers[message.role](message.content)

    @property
    def choice_id(self) -> str | None:
        return self._ids.get(self.choice_title or "")

    @property
    def choice_confirmed(self) -> bool | None:
        return None if self.choice_title is None else self.choice_title in self._confirmed

    def _said(self, text: str) -> None:
        self._open = None
        if text in _BUTTONS:
            self.lines.append(Line(None, "participant", "tap", text))
        elif self._confirmed:
            self.reasons.append(text)
            self.lines.append(Line(None, "participant", "reason", text))
        else:
            self._open = Turn(text, preferences=self._held)
            self.turns.append(self._open)
            self.lines.append(Line(len(self.turns), "participant", "typed", text))

    def _replied(self, text: str) -> None:
        if tick := _TICK.match(text):
            self.choice_title = tick[1].strip()
        elif text.startswith(_CONFIRMATION):
            self._confirmed.add(self.choice_title)
        elif self._open:
            self._open.replied = True
            self.lines.append(Line(len(self.turns), "recommender", "reply", text))
            return
        self.lines.append(Line(None, "recommender", "notice", text))

    def _logged(self, text: str) -> None:
        turn = self._open or Turn("")
        if selected := _SELECTED.match(text):
            turn.item_title, turn.item_id = selected[1].strip(), selected[2]
            self._ids[turn.item_title] = turn.item_id
        elif listed := _PREFERENCES.match(text):
            turn.preferences = self._held = [line.strip() for line in listed[1].splitlines() if line.strip()]
        elif decision := _DECISION.match(text):
            turn.decision = "answer" if decision[0] == "Question_About" else decision[0].lower()
