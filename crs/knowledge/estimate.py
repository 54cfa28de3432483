"""What every estimator reads and returns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

Level = Literal["novice", "intermediate", "expert"]
LEVELS: tuple[Level, ...] = ("novice", "intermediate", "expert")
WITH_PROBES = "+probes"  # ends the name of a method that takes them in


@dataclass(frozen=True)
class Exchange:
    """One turn. `typed` is empty for a tap."""

    typed: str
    reply: str


@dataclass(frozen=True)
class Probe:
    """A statement that was asked in the chat and answered."""

    statement: str
    points: int  # from -2 to 2, toward the right answer
    turn: int  # after which it was asked


@dataclass(frozen=True)
class Transcript:
    """A game so far. It holds nothing that the player's label is made from."""

    domain: str
    story: str
    exchanges: tuple[Exchange, ...]
    self_rating: Level | None = None
    reason: str = ""  # typed for the choice, after the last exchange
    probes: tuple[Probe, ...] = ()

    def until(self, turn: int) -> "Transcript":
        """The game as it stood after that turn."""
        if turn >= len(self.exchanges):
            return self
        asked = tuple(probe for probe in self.probes if probe.turn <= turn)
        return replace(self, exchanges=self.exchanges[:turn], reason="", probes=asked)


@dataclass(frozen=True)
class Estimate:
    level: Level
    score: float  # from 0 to 1; higher means more knowledge
    probabilities: tuple[float, float, float]  # in the order of LEVELS
    evidence: tuple[str, ...] = ()
    probes: int = 0  # how many answered ones a `+probes` method took in


def estimate_of(level: Level, probabilities: Sequence[float], evidence: Sequence[str] = ()) -> Estimate:
    """The score is the expected level, counting novice as 0 and expert as 1."""
    novice, intermediate, expert = probabilities
    return Estimate(level, intermediate / 2 + expert, (novice, intermediate, expert), tuple(evidence))


def certain(level: Level, evidence: Sequence[str] = ()) -> Estimate:
    """For a method that gives a level and no odds."""
    return estimate_of(level, [float(level == other) for other in LEVELS], evidence)


class Estimator(Protocol):
    @property
    def name(self) -> str: ...

    async def estimate(self, transcript: Transcript, previous: Estimate | None = None) -> Estimate:
        """The estimate after the last exchange, given the one before it if known. Never blocks the event loop."""
