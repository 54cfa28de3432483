"""The learned strategy as a policy: the fixed rules, but with a player's own table deciding when to ask."""

from collections.abc import Mapping

from crs.recommender.policy.elicit import next_attribute
from crs.recommender.policy.retrieve import remaining
from crs.recommender.policy.rules import FixedRules
from crs.recommender.policy.situation import Situation
from crs.recommender.policy.strategy import Profile, state_of, wants_question
from crs.recommender.reading import Act


def _last_action(situation: Situation) -> str:
    conversation, changed = situation.conversation, bool(situation.change.fresh)
    if conversation.last_intent == "elicit" and conversation.pending:
        answered = any(conversation.pending.attribute in p.attributes for p in situation.request.wanted)
        return "answered" if answered else "sidestepped" if changed else "declined"
    return "stated" if changed else "rejected"


class LearnedStrategy(FixedRules):
    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def wants_an_item(self, situation: Situation) -> bool:
        """Declining a question is a point at which to weigh asking another."""
        pending = situation.conversation.pending
        declined = situation.request.acts == {Act.PASS} and pending is not None and pending.kind == "attribute"
        return (declined and bool(situation.conversation.preferences)) or super().wants_an_item(situation)

    def asks_first(self, situation: Situation) -> tuple[bool, str | None]:
        domain, conversation = situation.domain, situation.conversation
        if situation.request.does(Act.CHOOSE) or not conversation.preferences:
            return super().asks_first(situation)
        state = state_of(_last_action(situation), int(remaining(domain, conversation).sum()))
        asking = wants_question(self._profile, state, not situation.ready, situation.rng("explore"))
        # Once every attribute has been asked about, there is no narrowing question to choose.
        return asking and next_attribute(domain, conversation) is not None, state

    def habits(self, situation: Situation) -> Mapping[str, float] | None:
        return self._profile.habits.get(situation.domain.catalog.name)
