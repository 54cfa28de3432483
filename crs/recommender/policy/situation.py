"""What a policy is given."""

import random
from dataclasses import dataclass

from crs.recommender.conversation import Conversation, Preference, Question
from crs.recommender.domain import Domain
from crs.recommender.moves import Answer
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
    def fresh(self) -> tuple[Preference, ...]:
        """What this turn's item is to answer."""
        return (*self.change.fresh, *self.change.resumed)

    @property
    def extreme(self) -> Preference | None:
        """The one of those of which the most or the least is wanted."""
        wanted = self.request.extreme
        return next((one for one in self.fresh if wanted and one.attributes == wanted.attributes), None)

    @property
    def too_early(self) -> list[str]:
        """The items that can't be shown yet."""
        return [] if self.conversation.shown else [self.never_first]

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
