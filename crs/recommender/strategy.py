"""What free play learns of a player: when to ask rather than recommend, and which attributes they care about."""

import random

from pydantic import BaseModel

from crs.recommender.types import Conversation

BANDS = ((3, "few"), (8, "some"), (20, "many"))
RATE = 0.3
EXPLORE = 0.1
MEMORY = 0.7  # the share of a long-term weight that survives a game


class Profile(BaseModel):
    values: dict[str, tuple[float, float]] = {}  # by situation: the value of recommending, and of asking
    habits: dict[str, dict[str, float]] = {}  # by domain: long-term weights of attributes


def situation(action: str, candidates: int) -> str:
    """The state: the player's last action, and a band of the number of candidates left."""
    return f"{action}/{next((name for most, name in BANDS if candidates <= most), 'most')}"


def wants_question(profile: Profile, state: str, by_rule: bool, rng: random.Random) -> bool:
    if rng.random() < EXPLORE:
        return rng.random() < 0.5
    recommend, ask = profile.values.get(state, (0.0, 0.0))
    return by_rule if recommend == ask else ask > recommend


def learn(profile: Profile, domain: str, conversation: Conversation) -> Profile:
    """Update a profile from a finished game. Each turn costs one."""
    values, ahead, until = dict(profile.values), 0.0, conversation.turn + 1
    for turn, state, asked in reversed(conversation.moves):
        pair = list(values.get(state, (0.0, 0.0)))
        pair[asked] += RATE * (turn - until + ahead - pair[asked])
        values[state], ahead, until = (pair[0], pair[1]), max(pair), turn
    habits = {key: weight * MEMORY for key, weight in profile.habits.get(domain, {}).items()}
    shown = {key: min(p.weight, 1.0) for p in conversation.preferences for key in p.attributes}
    habits |= {key: habits.get(key, 0.0) + (1 - MEMORY) * weight for key, weight in shown.items()}
    return Profile(values=values, habits=profile.habits | {domain: habits})
