"""The learned strategy as a policy: the fixed rules, but with a player's own table deciding when to ask."""

from collections.abc import Mapping

from crs.recommender.policy.elicit import askable
from crs.recommender.policy.retrieve import remaining
from crs.recommender.policy.rules import FixedRules
from crs.recommender.policy.situation import Situation
from crs.recommender.policy.strategy import Profile, state_of
from crs.recommender.reading import Act


def _calls_for_an_item(situation: Situation) -> bool:
    """A request, a declined question, "cheaper" or a flood of needs is never met with a question."""
    request, change = situation.request, situation.change
    pointed = request.extreme or any(preference.relative for preference in change.fresh)
    return not change.fresh or bool(pointed or change.parked) or request.does(Act.ANOTHER)


class LearnedStrategy(FixedRules):
    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def wants_an_item(self, situation: Situation) -> bool:
        """So does someone who declines a question."""
        pending = situation.conversation.pending
        declined = situation.request.acts == {Act.PASS} and pending is not None and pending.kind == "attribute"
        return (declined and bool(situation.conversation.preferences)) or super().wants_an_item(situation)

    def asks_first(self, situation: Situation) -> tuple[bool, str | None]:
        domain, conversation = situation.domain, situation.conversation
        if situation.request.does(Act.CHOOSE) or not conversation.preferences:
            return super().asks_first(situation)
        candidates = int(remaining(domain, conversation).sum())
        if _calls_for_an_item(situation) or candidates < 2 or not askable(domain, conversation):
            return False, None
        state = state_of(conversation, candidates)
        values = self._profile.table.get(state)
        return values.asks if values else not situation.ready, state

    def habits(self, situation: Situation) -> Mapping[str, float] | None:
        return self._profile.habits.get(situation.domain.catalog.name)
