"""What has followed each choice in past games, and the table of values that it implies for one sort of player.

Players are taken to differ in two ways: how often they answer a question, and how much they type. All else is pooled,
since one person's few games are far too noisy to tell what a card or an answer leads to.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from pydantic import BaseModel

Outcome = Literal["shown", "answered", "unanswered"]

POPULATION = Path(__file__).with_name("population.json")  # written by `python -m crs.research.simulation.training`
ENOUGH = 5  # cases of each outcome before a state is in the table
SWEEPS = 50  # of value iteration; no game has half as many turns


class Values(NamedTuple):
    """The player's seconds from here to the end of the game, after each action."""

    recommend: float
    ask: float

    @property
    def asks(self) -> bool:
        return self.ask < self.recommend


class Sequel(BaseModel):
    """What followed an outcome on average, up to the next choice."""

    cases: int
    typing: float  # seconds
    other: float  # seconds of reading, and what was left of a lost game's time
    onward: dict[str, float]  # the chance of each next state; otherwise the game ended


class Experience(BaseModel):
    willingness: float  # the share of questions that were answered
    typing: float  # seconds a message
    states: dict[str, dict[Outcome, Sequel]]

    def table(self, willingness: float, typing: float) -> dict[str, Values]:
        """The values for someone who answers that share of questions, and types for that long a message."""
        pace, table = typing / self.typing, dict[str, Values]()
        ahead = dict.fromkeys(self.states, 0.0)
        for _ in range(SWEEPS):
            for state, sequels in self.states.items():
                costs = {outcome: _cost(sequel, pace, ahead) for outcome, sequel in sequels.items()}
                if _is_known(sequels):
                    asking = willingness * costs["answered"] + (1 - willingness) * costs["unanswered"]
                    table[state] = Values(costs["shown"], asking)
                    ahead[state] = min(table[state])
                else:
                    ahead[state] = costs[max(sequels, key=lambda outcome: sequels[outcome].cases)]
        return table

    def shared_table(self) -> dict[str, Values]:
        """The one table that serves these players best, if all must have the same."""
        return self.table(self.willingness, self.typing)


def _cost(sequel: Sequel, pace: float, ahead: Mapping[str, float]) -> float:
    return pace * sequel.typing + sequel.other + sum(chance * ahead[state] for state, chance in sequel.onward.items())


def _is_known(sequels: Mapping[Outcome, Sequel]) -> bool:
    return all(outcome in sequels and sequels[outcome].cases >= ENOUGH for outcome in get_args(Outcome))


@cache
def population() -> Experience:
    return Experience.model_validate_json(POPULATION.read_bytes())
