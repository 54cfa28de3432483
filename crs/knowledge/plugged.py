"""A researcher's own estimator, named as `module:Name`: a class with `estimate(transcript)`, and perhaps `fit`."""

import math
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from crs.knowledge.estimate import LEVELS, Estimate, Level, Transcript, certain, estimate_of
from crs.plugins import Guard, PluginError, load_plugin

SECONDS = 60.0  # for one estimate that no game is waiting on
FIT_SECONDS = 3600.0


def _probabilities(answer: Any) -> list[float] | None:
    """Any three numbers in a row that sum to 1, give or take rounding."""
    try:
        numbers = [float(answer[at]) for at in range(len(LEVELS))] if len(answer) == len(LEVELS) else []
    except (TypeError, ValueError, LookupError, OverflowError):
        return None
    if isinstance(answer, str) or not math.isclose(sum(numbers), 1, abs_tol=0.02) or min(numbers) < 0:
        return None
    return [number / sum(numbers) for number in numbers]


def _understood(answer: object) -> Estimate | None:
    if isinstance(answer, str) and answer in LEVELS:
        return certain(LEVELS[LEVELS.index(answer)])
    if not (probabilities := _probabilities(answer)):
        return None
    likeliest = max((1, 0, 2), key=probabilities.__getitem__)  # a tie goes to the middle
    return estimate_of(LEVELS[likeliest], probabilities)


class Plugged:
    """Whatever goes wrong in a call is a PluginError."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._theirs = load_plugin(name, "estimate")
        self._guard = Guard(name, SECONDS)

    def allow(self, seconds: float) -> None:
        """The time for each estimate from now on."""
        self._guard = Guard(self.name, seconds)

    @property
    def learns(self) -> bool:
        return callable(getattr(self._theirs, "fit", None))

    async def fit(self, transcripts: Sequence[Transcript], levels: Sequence[Level]) -> None:
        await _located(Guard(self.name, FIT_SECONDS), lambda: self._theirs.fit(list(transcripts), list(levels)))

    async def estimate(self, transcript: Transcript, previous: Estimate | None = None) -> Estimate:
        made: Estimate | None = await _located(self._guard, lambda: _understood(self._theirs.estimate(transcript)))
        if made is None:
            raise PluginError(
                f"The plug-in {self.name} returned neither a level ({', '.join(LEVELS)}) "
                "nor three probabilities that sum to 1."
            )
        return made


async def _located(guard: Guard, work: Callable[[], Any]) -> Any:
    """Says where the plug-in raised, since the error's own message may quote a player."""
    try:
        return await guard.call(work)
    except PluginError as error:
        frames = traceback.extract_tb(error.__cause__.__traceback__) if error.__cause__ else []
        theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(Path(__file__).parents[1])]
        if not theirs:
            raise
        raise PluginError(f"{error} See {Path(theirs[0].filename).name}, line {theirs[0].lineno}.") from error
