"""Whether a game's text arrived faster than people can type or dictate it.

A message is timed when the bot takes it up. That is late for one that waited behind a reply or was read from history,
so the gap between two messages proves nothing. Two things do:

- More text since the story was shown than fits in that time. A delay can only make this look slower.
- Several bursts that each came too soon after the one before. A downtime can make one look so, but not three.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

FASTEST = 20  # characters a second, or 240 words a minute
LEAST_IN_ALL, LEAST_IN_BURST = 300, 150  # characters
FAST_BURSTS = 3
QUEUED = 5  # seconds after a reply within which the next message may have been waiting behind it


class Typed(NamedTuple):
    characters: int
    at: float
    answered_at: float


def _bursts(messages: Sequence[Typed]) -> list[list[Typed]]:
    bursts: list[list[Typed]] = []
    for message in messages:
        if not bursts or message.at > bursts[-1][-1].answered_at + QUEUED:
            bursts.append([])
        bursts[-1].append(message)
    return bursts


def _too_much(characters: int, least: int, seconds: float) -> bool:
    return characters >= least and characters > FASTEST * seconds


def _fast_since_the_story(started_at: float, messages: Sequence[Typed]) -> bool:
    so_far = zip(accumulate(message.characters for message in messages), messages, strict=True)
    return any(_too_much(characters, LEAST_IN_ALL, message.at - started_at) for characters, message in so_far)


def _fast_in_bursts(started_at: float, messages: Sequence[Typed]) -> bool:
    bursts = _bursts(messages)
    earliest = [started_at, *(burst[0].at for burst in bursts)]  # when the typing of each can have begun
    fast = [
        burst
        for burst, since in zip(bursts, earliest, strict=False)
        if _too_much(sum(message.characters for message in burst), LEAST_IN_BURST, burst[-1].at - since)
    ]
    return len(fast) >= FAST_BURSTS


def worth_timing(started_at: float, messages: Sequence[tuple[int, float]]) -> bool:
    """A quick first look, by each message's length and time, that passes every game that is too fast."""
    gaps = pairwise([(0, started_at), *messages])
    hasty = any(characters > FASTEST * (at - since) for (_, since), (characters, at) in gaps)
    return hasty and sum(characters for characters, _ in messages) >= LEAST_IN_ALL


def too_fast(started_at: float, messages: Sequence[Typed]) -> bool:
    """A game whose times run backward isn't judged, since its clock was set."""
    if any(later < earlier for earlier, later in pairwise([started_at, *(message.at for message in messages)])):
        return False
    return _fast_since_the_story(started_at, messages) or _fast_in_bursts(started_at, messages)
