"""What moderators are told of the model server, the plug-ins and the day's money. Each thing is told once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from crs.recommender.turn import Recommender
from crs.settings import Settings
from crs.store.census import Census
from crs.store.writes import Write, alert, day_of, set_control
from crs.study.capacity import money_left
from crs.study.estimates import LiveEstimates


def _of_the_server(trouble: str | None) -> str:
    if trouble:
        return f"The model server is failing ({trouble}). The local engine is serving games meanwhile."
    return "The model server is answering again."


class News:
    def __init__(self, settings: Settings, recommender: Recommender, estimates: LiveEstimates) -> None:
        self._settings, self._recommender, self._estimates = settings, recommender, estimates
        self._trouble: str | None = None
        self._policy_alerts = 0  # how many have been stored
        self._telling = asyncio.Lock()

    @asynccontextmanager
    async def untold(self, now: float) -> AsyncIterator[list[Write]]:
        """Alerts to store. They count as told if the block ends without an error."""
        async with self._telling:
            trouble, spells = self._recommender.trouble, self._recommender.plugins.alerts[self._policy_alerts :]
            texts = [*spells, _of_the_server(trouble)] if trouble != self._trouble else spells
            yield [alert(now, text) for text in texts]
            self._trouble, self._policy_alerts = trouble, self._policy_alerts + len(spells)

    def mind_the_money(self, census: Census, now: float) -> list[Write]:
        """Stop calling models once the day's cap is reached."""
        settings = self._settings
        allowed = self._recommender.model_allowed = self._estimates.model_allowed = money_left(settings, census, now)
        if allowed or not (settings.uses_model or census.spent(now)) or census.control("out_of_money") == day_of(now):
            return []
        text = "Today's spending cap is reached. " + (
            "Running games go on with the local engine, and new ones wait."
            if settings.uses_model
            else "Knowledge is estimated without the model meanwhile."
        )
        return [alert(now, text), set_control("out_of_money", day_of(now))]
