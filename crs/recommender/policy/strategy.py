"""What free play learns of a player: when to ask rather than recommend, and which attributes they care about."""

from math import inf

from pydantic import BaseModel, ConfigDict

from crs.recommender.conversation import Conduct, Conversation
from crs.recommender.policy.experience import Values, population

BANDS = ((3, "few"), (7, "some"), (20, "many"), (inf, "most"))
STATES = tuple(f"{item}/{band}" for item in ("first", "later") for _, band in BANDS)
PRIOR_QUESTIONS, PRIOR_MESSAGES = 1, 10  # how many of a player's own weigh as much as what is assumed of them
CONDUCT_MEMORY = 0.98  # the share of earlier conduct that survives a game, so that a spared player is asked again
HABIT_MEMORY = 0.7  # and the share of a long-term weight


class Profile(BaseModel):
    # An older profile has `values`, counted in turns. They stay in the record, and are never read.
    model_config = ConfigDict(extra="allow")

    games: int = 0
    conduct: Conduct = Conduct()
    habits: dict[str, dict[str, float]] = {}  # by domain: long-term weights of attributes

    @property
    def table(self) -> dict[str, Values]:
        """A newcomer's is the population's. After that they are taken to be willing until they show otherwise.

        That is all the exploring: a question is tried wherever it would pay if it were answered.
        """
        own, usual = self.conduct, population()
        if not own.messages:
            return usual.shared_table()
        willingness = (own.answered + PRIOR_QUESTIONS) / (own.asked + PRIOR_QUESTIONS)
        typing = (own.typing + PRIOR_MESSAGES * usual.typing) / (own.messages + PRIOR_MESSAGES)
        return usual.table(willingness, typing)


def state_of(conversation: Conversation, candidates: int) -> str:
    """Whether the first item, which can't be the target, is still to come, and a band of the candidates left."""
    band = next(name for most, name in BANDS if candidates <= most)
    return f"{'later' if conversation.shown else 'first'}/{band}"


def learn(profile: Profile, domain: str, conversation: Conversation) -> Profile:
    """Update a profile from a finished game. It reads counts and attribute keys, never words."""
    conduct = profile.conduct.faded(CONDUCT_MEMORY) + conversation.conduct
    habits = {key: weight * HABIT_MEMORY for key, weight in profile.habits.get(domain, {}).items()}
    shown = {key: min(p.weight, 1.0) for p in conversation.preferences for key in p.attributes}
    habits |= {key: habits.get(key, 0.0) + (1 - HABIT_MEMORY) * weight for key, weight in shown.items()}
    learned = {"games": profile.games + 1, "conduct": conduct, "habits": profile.habits | {domain: habits}}
    return profile.model_copy(update=learned)
