"""What a policy is given, and what it has to offer."""

import random
from dataclasses import dataclass
from typing import Protocol

from crs.recommender.conversation import Conversation, Question
from crs.recommender.domain import Domain
from crs.recommender.moves import Answer, Move
from crs.recommender.prospects import prospect
from crs.recommender.request import Request
from crs.recommender.update import Change
from crs.settings import Rules


@dataclass(frozen=True)
class Situation:
    domain: Domain
    rules: Rules
    request: Request
    change: Change
    never_first: str  # the one item that can't be the first recommendation

    @property
    def conversation(self) -> Conversation:
        """With the preferences updated."""
        return self.change.conversation

    @property
    def ready(self) -> bool:
        """Whether enough is known to recommend."""
        needed = min(self.rules.min_preferences, len(self.domain.spec.attributes))
        return bool(self.conversation.shown) or len(self.conversation.preferences) >= needed

    @property
    def can_choose(self) -> bool:
        return len(self.conversation.shown) >= self.rules.min_shown

    @property
    def meant(self) -> str | None:
        """The shown item that the message is about."""
        return self.request.items[-1] if self.request.items else self.conversation.current

    def answer(self, question: Question) -> Answer:
        return Answer(question, prospect(self.domain, self.conversation, question))

    def rng(self, purpose: str) -> random.Random:
        return random.Random(f"{self.conversation.seed}/{self.conversation.turn}/{purpose}")


class Policy(Protocol):
    def moves(self, situation: Situation) -> list[Move]: ...
