"""Knowledge estimates for live games, made after the reply is committed and caught up after a restart."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from sqlite_utils import Database

from crs.errors import StorageError
from crs.knowledge.estimate import Estimate, Estimator, Transcript
from crs.knowledge.methods import build_estimator
from crs.knowledge.prompts import Prompted
from crs.knowledge.transcripts import last_estimate, load_transcript, save_estimate
from crs.llm import ModelError, Usage
from crs.logs import log_failure
from crs.store.store import Store
from crs.store.writes import Write, apply, tally
from crs.study.study import Study

BATCH = 32
STAND_IN = "transcript"  # needs no server

log = logging.getLogger(__name__)

Job = tuple[str, int, Transcript, Estimate | None]


class LiveEstimates:
    def __init__(self, study: Study, store: Store, db: Database, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self.model_allowed = True  # the study turns this off when the day's money is spent
        self.estimator = build_estimator(study.settings.estimator, study.settings, study.library, db)
        self._stand_in = build_estimator(STAND_IN, study.settings, study.library)
        self._task: asyncio.Task[None] | None = None
        self._more = False
        self._made = 0

    def latest(self, db: Database, game_id: str) -> Estimate | None:
        return last_estimate(db, game_id, self.estimator.name)

    def wake(self) -> None:
        self._more = True
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())

    async def settle(self) -> None:
        """Wait until the turns so far have their estimates. In a busy study, later turns never stop coming."""
        self.wake()
        (waiting,) = await self._store.read(lambda db: db.execute("SELECT count(*) FROM unestimated").fetchone())
        enough = self._made + waiting + BATCH
        while self._task and not self._task.done() and self._made < enough:
            await asyncio.wait([self._task], timeout=0.1)

    def _jobs(self, db: Database) -> list[Job]:
        """The earliest waiting turn of each game, since an estimate may build on the one before."""
        oldest = "SELECT game_id, turn FROM unestimated ORDER BY rowid LIMIT ?"
        rows = db.execute(f"SELECT game_id, min(turn) FROM ({oldest}) GROUP BY game_id", [BATCH]).fetchall()
        return [(g, turn, load_transcript(db, g, turn), last_estimate(db, g, self.estimator.name)) for g, turn in rows]

    async def _estimate(self, job: Job) -> tuple[Estimator, Estimate]:
        _, _, transcript, previous = job
        if self.model_allowed or not isinstance(self.estimator, Prompted):
            with suppress(ModelError):
                return self.estimator, await self.estimator.estimate(transcript, previous)
        return self._stand_in, await self._stand_in.estimate(transcript)

    def _spending(self) -> list[Write]:
        """What a prompted estimator has used since the last batch, which counts toward the day's cap."""
        if not isinstance(self.estimator, Prompted):
            return []
        used, self.estimator.usage = self.estimator.usage, Usage()
        return [tally(self._clock(), input_tokens=used.input_tokens, output_tokens=used.output_tokens, cost=used.cost)]

    async def _batch(self) -> bool:
        jobs = await self._store.read(self._jobs)
        results = await asyncio.gather(*map(self._estimate, jobs), return_exceptions=True)
        spending = self._spending() if jobs else []

        def save(db: Database) -> None:
            apply(db, spending)
            for (game_id, turn, _, _), result in zip(jobs, results, strict=True):
                # The row is gone if the person withdrew meanwhile.
                waiting = db.execute("DELETE FROM unestimated WHERE game_id = ? AND turn = ?", [game_id, turn]).rowcount
                if isinstance(result, BaseException):
                    log_failure(log, "An estimate", result)
                elif waiting:
                    save_estimate(db, game_id, turn, result[0].name, result[1])

        if jobs:
            await self._store.write(save)
        self._made += len(jobs)
        return bool(jobs)

    async def _drain(self) -> None:
        try:
            while self._more:
                self._more = False
                while await self._batch():
                    pass
        except StorageError as error:
            log.warning("Estimates wait until the database can be written: %s", error)
