"""A game as the recommender is given it, and a turn as it gives it back."""

from dataclasses import dataclass, field

from crs.catalog.model import Catalog
from crs.knowledge.estimate import Estimate, Exchange
from crs.llm import Usage
from crs.plugins import is_plugin
from crs.recommender.conversation import Conversation, Intent
from crs.recommender.moves import Move
from crs.recommender.policy.strategy import Profile
from crs.recommender.reading import Act, Reading
from crs.recommender.sheet import Sheet
from crs.recommender.wording.reply import Draft
from crs.settings import Rules

RECENT = 2  # exchanges that a model is reminded of, and whose hints aren't repeated


def heeds_estimate(rules: Rules) -> bool:
    """Whether a turn can depend on the estimate of the player's knowledge."""
    return rules.style == "adaptive" or is_plugin(rules.policy)


@dataclass(frozen=True)
class Game:
    catalog: Catalog
    target: str
    rules: Rules
    conversation: Conversation
    estimate: Estimate | None = None  # the latest, if the rules heed it
    profile: Profile | None = None  # in free play only
    recent: tuple[Exchange, ...] = ()  # the last few, as the player saw them

    @property
    def story(self) -> str:
        """At both its lengths."""
        target = self.catalog.target(self.target)
        return f"{target.short}\n{target.long}" if target else ""


@dataclass(frozen=True)
class Turn:
    game: Game  # with the conversation as the turn left it
    text: str  # as typed; empty for a tap
    act: Act  # the message's main one
    intent: Intent
    draft: Draft
    item: str | None = None  # shown on `recommend`, meant on `choose`
    misses: tuple[str, ...] = ()  # keys of the musts that a shown item breaks
    candidates: tuple[tuple[str, float], ...] = ()
    usage: Usage = field(default_factory=Usage)
    pasted: bool = False
    reading: Reading | None = None  # none for a tap
    moves: tuple[Move, ...] = ()
    sheet: Sheet | None = None
    seconds: float = 0.0  # since the message arrived, if the caller timed it
    policy_failure: str | None = None  # why the fixed rules stood in for a plug-in

    @property
    def reply(self) -> str:
        return self.draft.text

    @property
    def fallback(self) -> str | None:
        """Why something stood in for the model, for a plug-in policy, or for both."""
        return "; ".join(filter(None, [*self.usage.fallbacks[:1], self.policy_failure])) or None

    @property
    def engine(self) -> str:
        """The engine that served the turn."""
        return "local" if self.usage.fallbacks or not self.usage.calls else "openai"
