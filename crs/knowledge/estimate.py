"""What every estimator reads and returns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

Level = Literal["novice", "intermediate", "expert"]
LEVELS: tuple[Level, ...] = ("novice", "intermediate", "expert")


@dataclass(frozen=True)
class Exchange:
    """One turn. `typed` is empty for a tap."""

    typed: str
    reply: str


@dataclass(frozen=True)
class Transcript:
    """A game so far. It holds nothing of the quiz."""

    domain: str
    story: str
    exchanges: tuple[Exchange, ...]
    self_rating: Level | None = None
    reason: str = ""  # typed for the choice, after the last exchange


@dataclass(frozen=True)
class Estimate:
    level: Level
    score: float  # from 0 to 1; higher means more knowledge
    probabilities: tuple[float, float, float]  # in the order of LEVELS
    evidence: tuple[str, ...] = ()


def estimate_of(level: Level, probabilities: Sequence[float], evidence: Sequence[str] = ()) -> Estimate:
    """The score is the expected level, counting novice as 0 and expert as 1."""
    novice, intermediate, expert = probabilities
    return Estimate(level, intermediate / 2 + expert, (novice, intermediate, expert), tuple(evidence))


class Estimator(Protocol):
    @property
    def name(self) -> str: ...

    async def estimate(self, transcript: Transcript, previous: Estimate | None = None) -> Estimate:
        """The estimate after the last exchange, given the one before it if known. Never blocks the event loop."""
