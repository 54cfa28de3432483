"""Knowledge estimates for live games, made after the reply is committed and caught up after a restart."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from sqlite_utils import Database

from crs.errors import StorageError
from crs.knowledge.estimate import Estimate, Estimator, Transcript
from crs.knowledge.methods import method_with, study_methods
from crs.knowledge.norms import load_norms
from crs.knowledge.plugged import Plugged
from crs.knowledge.prompts import Prompted
from crs.knowledge.reader import PROBED_READERS, READERS, Reader
from crs.knowledge.spells import Spells
from crs.knowledge.standing_in import STAND_IN, Attempt, attempt, build_live
from crs.knowledge.transcripts import last_estimate, load_transcript, save_estimate
from crs.llm import ModelError, Usage
from crs.logs import log_failure
from crs.store.store import Store
from crs.store.writes import Write, alert, apply, tally
from crs.study.study import Study

BATCH = 32
NORMS_SECONDS = 60.0  # between readings of how people answer each statement
PATIENCE_SECONDS = 3.0  # how long `settle` lets plug-ins work through a backlog

_RULES = "SELECT json_extract(settings, '$.estimator'), json_extract(settings, '$.probes') FROM games WHERE id = ?"
_WAITING = """
    SELECT game_id, min(turn) FROM (SELECT game_id, turn FROM unestimated ORDER BY rowid LIMIT ?) GROUP BY game_id"""
_LATE_INPUT = """
    SELECT (SELECT count(points) FROM probes WHERE game_id = games.id), reason NOT NULL FROM games WHERE id = ?"""
_ESTIMATED = "SELECT 1 FROM estimates WHERE game_id = ? AND turn = ? AND method = ?"
_NEWEST = """
    SELECT method FROM estimates WHERE game_id = :game AND method IN (:own, :stand_in)
    ORDER BY turn DESC, method = :own DESC LIMIT 1"""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    game_id: str
    turn: int
    method: str
    stand_in: str
    transcript: Transcript
    previous: Estimate | None
    repeated: bool  # whether `previous` is of this same turn
    late_input: object  # what can reach a turn after its message: answers to probes, and the reason for the choice


def _late_input(db: Database, game_id: str) -> object:
    return db.execute(_LATE_INPUT, [game_id]).fetchone()


def _save(db: Database, job: Job, result: Attempt | BaseException) -> None:
    """A turn that gained input meanwhile goes on waiting. Nothing is saved for someone who withdrew meanwhile."""
    if _late_input(db, job.game_id) == job.late_input:
        db.execute("DELETE FROM unestimated WHERE game_id = ? AND turn = ?", [job.game_id, job.turn])
    if isinstance(result, BaseException):
        log_failure(log, "An estimate", result)
    else:
        save_estimate(db, job.game_id, job.turn, result.method, result.estimate)


class LiveEstimates:
    def __init__(self, study: Study, store: Store, db: Database, clock: Callable[[], float]) -> None:
        self._study, self._store, self._clock = study, store, clock
        self.model_allowed = True  # the study turns this off when the day's money is spent
        # A game that began under a method which the settings no longer name gets the stand-in.
        methods = dict.fromkeys([*study_methods(study.settings), *READERS, *PROBED_READERS])
        self._estimators = {method: build_live(method, study.settings, study.library, db) for method in methods}
        self._norms_at = clock()
        self._spells = Spells()
        self._plugins_turn = asyncio.Lock()
        self._settling: list[float] = []  # since when each caller has waited
        self._task: asyncio.Task[None] | None = None
        self._more = False
        self._made = 0

    def _methods(self, db: Database, game_id: str) -> tuple[str, str]:
        """The game's own, by the rules that it began under, and the one that stands in for that."""
        estimator, probes = db.execute(_RULES, [game_id]).fetchone() or (None, 0)
        return method_with(estimator or self._study.settings.estimator, probes), method_with(STAND_IN, probes)

    def latest(self, db: Database, game_id: str) -> Estimate | None:
        own, stand_in = self._methods(db, game_id)
        newest = db.execute(_NEWEST, {"game": game_id, "own": own, "stand_in": stand_in}).fetchone()
        return last_estimate(db, game_id, newest[0]) if newest else None

    def wake(self) -> None:
        self._more = True
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())

    async def settle(self) -> None:
        """Wait until the turns so far have their estimates. In a busy study, later turns never stop coming."""
        self.wake()
        (waiting,) = await self._store.read(lambda db: db.execute("SELECT count(*) FROM unestimated").fetchone())
        enough = self._made + waiting + BATCH
        self._settling.append(since := time.monotonic())
        try:
            while self._task and not self._task.done() and self._made < enough:
                await asyncio.wait([self._task], timeout=0.1)
        finally:
            self._settling.remove(since)

    def _job(self, db: Database, game_id: str, turn: int) -> Job:
        own, stand_in = self._methods(db, game_id)
        late_input = _late_input(db, game_id)  # first, so that another process's write can't fall in between unseen
        transcript, previous = load_transcript(db, game_id, turn), last_estimate(db, game_id, own)
        repeated = bool(db.execute(_ESTIMATED, [game_id, turn, own]).fetchone())
        return Job(game_id, turn, own, stand_in, transcript, previous, repeated, late_input)

    def _jobs(self, db: Database) -> list[Job]:
        """The earliest waiting turn of each game, since an estimate may build on the one before."""
        jobs = [self._job(db, *row) for row in db.execute(_WAITING, [BATCH]).fetchall()]
        if any(job.transcript.probes for job in jobs) and abs(self._clock() - self._norms_at) >= NORMS_SECONDS:
            norms, self._norms_at = load_norms(db, self._study.library), self._clock()
            for estimator in self._estimators.values():
                if isinstance(estimator, Reader):
                    estimator.norms = norms
        return jobs

    def _usable(self, job: Job) -> Estimator:
        own = self._estimators.get(job.method)
        unpaid = isinstance(own, Prompted) and not self.model_allowed
        awaited = (
            isinstance(own, Plugged) and self._settling and time.monotonic() - self._settling[0] > PATIENCE_SECONDS
        )
        return self._estimators[job.stand_in] if own is None or unpaid or awaited else own

    async def _estimate(self, job: Job) -> Attempt:
        own = self._estimators.get(job.method)
        if isinstance(own, Prompted) and job.previous and job.repeated:
            return Attempt(job.method, job.previous)  # a prompt reads no late input, so asking again would only cost
        # Plug-ins queue here, so that those still in the queue when patience runs out can be passed over.
        async with self._plugins_turn if isinstance(own, Plugged) else nullcontext():
            return await attempt(self._usable(job), self._estimators[job.stand_in], job.transcript, job.previous)

    def _spending(self) -> list[Write]:
        """What prompted estimators have used since the last batch, which counts toward the day's cap."""
        writes = []
        for estimator in self._estimators.values():
            if isinstance(estimator, Prompted):
                used, estimator.usage = estimator.usage, Usage()
                tokens = {"input_tokens": used.input_tokens, "output_tokens": used.output_tokens}
                writes.append(tally(self._clock(), cost=used.cost, **tokens))
        return writes

    async def _record(self, jobs: Sequence[Job], results: Sequence[Attempt | BaseException]) -> None:
        now = self._clock()
        made = [(job, result) for job, result in zip(jobs, results, strict=True) if isinstance(result, Attempt)]
        # A model server's failures pass by themselves, and are no fault of the study's.
        failures = {job.method: r.failure for job, r in made if r.failure and not isinstance(r.failure, ModelError)}
        news = [
            f"{failure} Games go on, and the bundled estimator stands in for as long as it fails."
            for method, failure in failures.items()
            if method not in self._spells
        ]
        writes = [*self._spending(), *(alert(now, text) for text in news)]

        def save(db: Database) -> None:
            apply(db, writes)
            for job, result in zip(jobs, results, strict=True):
                _save(db, job, result)

        await self._store.write(save)
        for text in news:
            log.warning("%s", text)
        self._spells.note(now, failed=failures, worked={result.method for _, result in made})

    async def _batch(self) -> bool:
        if jobs := await self._store.read(self._jobs):
            await self._record(jobs, await asyncio.gather(*map(self._estimate, jobs), return_exceptions=True))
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
