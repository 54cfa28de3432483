"""What free play learns of a player: when to ask rather than recommend, and which attributes they care about.

The first is Q-learning with a reward of -1 a turn and no discount, so a value is minus the turns still to come.
"""

import random
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from crs.recommender.conversation import Conversation

Values = tuple[float, float]  # of recommending, and of asking

POPULATION = Path(__file__).with_name("population.json")  # written by `python -m crs.research.simulation.training`

BANDS = ((2, "few"), (7, "some"), (20, "many"))
RATE = 0.1
SHARED = 0.8  # the share of a surprise that is put down to the player's pace, and so moves the other action too
LOST = 10.0  # turns added to a game that ends without the target, so that giving up early never looks quick
EXPLORE = 0.2  # the chance of trying the other action in a first game; half of that after ten
CLOSE = 0.25  # in turns: the most that exploring is allowed to cost
MEMORY = 0.7  # the share of a long-term weight that survives a game


class Profile(BaseModel):
    games: int = 0
    values: dict[str, Values] = {}  # by situation, where the player's own differ from the population's
    habits: dict[str, dict[str, float]] = {}  # by domain: long-term weights of attributes

    @property
    def table(self) -> dict[str, Values]:
        return population() | self.values


@cache
def population() -> dict[str, Values]:
    return TypeAdapter(dict[str, Values]).validate_json(POPULATION.read_bytes())


def state_of(action: str, candidates: int) -> str:
    """The state: the player's last action, and a band of the number of candidates left."""
    return f"{action}/{next((name for most, name in BANDS if candidates <= most), 'most')}"


def wants_question(profile: Profile, state: str, by_rule: bool, rng: random.Random) -> bool:
    """The better action, or the fixed rule's where the table can't tell them apart."""
    recommend, ask = profile.table.get(state, (0.0, 0.0))
    best = by_rule if recommend == ask else ask > recommend
    exploring = abs(ask - recommend) <= CLOSE and rng.random() < EXPLORE / (1 + profile.games / 10)
    return best != exploring


def q_update(
    table: Mapping[str, Values], conversation: Conversation, found: bool, rate: float, shared: float
) -> dict[str, Values]:
    """New values for a game's situations. It runs from the last move back, so that the ending reaches the first."""
    changed: dict[str, Values] = {}
    ahead, until = 0.0 if found else -LOST, conversation.turn + 1
    for turn, state, asked in reversed(conversation.moves):
        outcome = turn - until + ahead
        recommend, ask = changed.get(state) or table.get(state, (outcome, outcome))
        step = rate * (outcome - (ask if asked else recommend))
        changed[state] = (recommend + step * shared, ask + step) if asked else (recommend + step, ask + step * shared)
        ahead, until = max(changed[state]), turn
    return changed


def learn(profile: Profile, domain: str, conversation: Conversation, found: bool) -> Profile:
    """Update a profile from a finished game. It reads moves and attribute keys, never words."""
    values = profile.values | q_update(profile.table, conversation, found, RATE, SHARED)
    habits = {key: weight * MEMORY for key, weight in profile.habits.get(domain, {}).items()}
    shown = {key: min(p.weight, 1.0) for p in conversation.preferences for key in p.attributes}
    habits |= {key: habits.get(key, 0.0) + (1 - MEMORY) * weight for key, weight in shown.items()}
    return Profile(games=profile.games + 1, values=values, habits=profile.habits | {domain: habits})
