"""Estimate stored games, several at once. What is done is kept, so a stopped run goes on where it was."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sqlite_utils import Database

from crs.errors import UserError
from crs.knowledge.estimate import Estimate, Estimator
from crs.knowledge.methods import method_with
from crs.knowledge.plugged import Plugged
from crs.knowledge.prompts import Prompted
from crs.knowledge.reader import Reader
from crs.knowledge.transcripts import last_estimate, load_transcript, save_estimate
from crs.llm import ModelError
from crs.plugins import PluginError
from crs.settings import Settings
from crs.store.database import transaction

COMMIT_SECONDS = 0.5

_GAMES = """
    SELECT id, source, domain, (SELECT coalesce(max(turn), 0) FROM turns WHERE game_id = games.id),
           (SELECT coalesce(max(turn), 0) FROM estimates WHERE game_id = games.id AND method = ?),
           arm, coalesce(json_extract(settings, '$.probes'), 0)
    FROM games ORDER BY source IS NULL, source, started_at, id"""


@dataclass(frozen=True)
class Job:
    game_id: str
    source: str | None
    domain: str
    turns: int
    estimated: int  # the last turn that has an estimate, or 0
    arm: str | None
    probes: int  # that its rules allow


def stored_games(db: Database, method: str) -> list[Job]:
    return [Job(*row) for row in db.execute(_GAMES, [method])]


def games_by_method(db: Database, settings: Settings, method: str | None) -> dict[str, list[Job]]:
    """Without `method`, each game gets the one that the settings now give its arm, with its probes if it had any."""
    if method:
        return {method: stored_games(db, method)}
    of_arm = {arm: settings.rules(arm).estimator for arm in settings.arms}
    chosen = {
        job.game_id: method_with(of_arm.get(job.arm or "") or settings.estimator, job.probes)
        for job in stored_games(db, settings.estimator)
    }
    names = dict.fromkeys(chosen.values()) or [settings.estimator]
    return {name: [job for job in stored_games(db, name) if chosen.get(job.game_id) == name] for name in names}


class Batch:
    def __init__(self, db: Database, estimator: Estimator, *, redo: bool = False) -> None:
        self._db, self._estimator, self._redo = db, estimator, redo
        self._unsaved: list[tuple[str, int, Estimate]] = []
        self._committed_at = time.monotonic()
        self._failures: list[UserError] = []

    def _commit(self) -> None:
        unsaved, self._unsaved, self._committed_at = self._unsaved, [], time.monotonic()
        if unsaved:
            with transaction(self._db):
                for game_id, turn, estimate in unsaved:
                    save_estimate(self._db, game_id, turn, self._estimator.name, estimate)

    async def _estimate(self, job: Job) -> Estimate:
        estimator, done = self._estimator, 0 if self._redo else job.estimated
        latest = last_estimate(self._db, job.game_id, estimator.name, done)
        if latest and done == job.turns:
            return latest
        transcript = load_transcript(self._db, job.game_id, job.turns)
        if isinstance(estimator, Reader):
            estimates = estimator.every_turn(transcript)
            self._unsaved += [(job.game_id, turn, made) for turn, made in enumerate(estimates) if turn > done]
            return estimates[-1]
        # Each further turn would cost a model call, so models skip to the last unless they build on each.
        stepwise = isinstance(estimator, Plugged) or (isinstance(estimator, Prompted) and estimator.incremental)
        for turn in range(done + 1, job.turns) if stepwise else ():
            latest = await estimator.estimate(transcript.until(turn), latest)
            self._unsaved.append((job.game_id, turn, latest))
        final = await estimator.estimate(transcript, latest if stepwise else None)
        self._unsaved.append((job.game_id, job.turns, final))
        return final

    async def _work(self, jobs: Iterator[Job], report: Callable[[Job, Estimate], None]) -> None:
        for job in jobs:
            try:
                report(job, await self._estimate(job))
            except (ModelError, PluginError) as error:
                self._failures.append(error)
            if time.monotonic() - self._committed_at > COMMIT_SECONDS:
                self._commit()
            await asyncio.sleep(0)  # lets Ctrl-C through when no estimate has to wait

    async def run(self, jobs: Sequence[Job], report: Callable[[Job, Estimate], None], workers: int) -> None:
        """Calls `report` with each game's last estimate, whether it is new or was stored before."""
        waiting = iter(jobs)
        try:
            await asyncio.gather(*(self._work(waiting, report) for _ in range(workers)))
        finally:
            self._commit()
        if self._failures:
            raise UserError(
                f"{self._failures[0]} {len(self._failures)} of {len(jobs)} games have no estimate; run again for those."
            )
