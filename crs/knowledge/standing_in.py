"""An estimator that a player is being served by: when it fails, the bundled method answers in its place."""

import logging
from dataclasses import dataclass

from sqlite_utils import Database

from crs.catalog.load import Library
from crs.errors import UserError
from crs.knowledge.estimate import Estimate, Estimator, Transcript
from crs.knowledge.methods import build_estimator
from crs.knowledge.plugged import Plugged
from crs.settings import Settings

STAND_IN = "transcript"  # needs no server
LIVE_SECONDS = 5.0  # for a plug-in's estimate

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Attempt:
    method: str  # the one that answered
    estimate: Estimate
    failure: UserError | None = None  # why the one that was asked didn't


def build_live(method: str, settings: Settings, library: Library, db: Database | None = None) -> Estimator:
    estimator = build_estimator(method, settings, library, db)
    if isinstance(estimator, Plugged):
        estimator.allow(LIVE_SECONDS)
    return estimator


async def attempt(wanted: Estimator, stand_in: Estimator, transcript: Transcript, previous: Estimate | None) -> Attempt:
    try:
        return Attempt(wanted.name, await wanted.estimate(transcript, previous))
    except UserError as error:
        return Attempt(stand_in.name, await stand_in.estimate(transcript), error)


class Covered:
    """An estimator for games that are kept in memory. With no staff to alert, it logs its first failure."""

    def __init__(self, method: str, settings: Settings, library: Library) -> None:
        self.name = method
        self._wanted = build_live(method, settings, library)
        self._stand_in = build_estimator(STAND_IN, settings, library)
        self._told = False

    async def estimate(self, transcript: Transcript, previous: Estimate | None = None) -> Estimate:
        made = await attempt(self._wanted, self._stand_in, transcript, previous)
        if made.failure and not self._told:
            self._told = True
            log.warning("%s The %s method stands in.", made.failure, STAND_IN)
        return made.estimate
