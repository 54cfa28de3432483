"""What the clock does: deadlines, the waiting line, giving back lost time, and alerts."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from sqlite_utils import Database

from crs.errors import StorageError, UserError
from crs.store.writes import Write, alert, apply, day_of, set_control, tally
from crs.study import outbox
from crs.study.capacity import free_places, money_left
from crs.study.events import Order
from crs.study.service import Service

TICK_SECONDS = 1.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Gap:
    """Where to start reading someone's history."""

    ref: int  # of the last message that was answered
    since: float  # when their game began, or else when they consented: earlier words aren't ours to store


class Timers:
    """Call `resume` whenever the front end can reach people again, then `tick` every second while it can."""

    def __init__(self, service: Service, account: str | None = None) -> None:
        """With `account`, only that person's clock is this process's business, as in a terminal."""
        self._service = service
        self._scope = {"origin": service.study.origin, "account": account}
        self._alive = service.store.blocking(
            lambda db: f"alive/{service.census(db).account_digest(account) if account else service.study.origin}"
        )
        self._trouble: str | None = None
        self._failing = False

    def _accounts(self, db: Database, where: str, **values: object) -> list[str]:
        sql = f"""SELECT account FROM progress CROSS JOIN identities USING (participant_id)
                  WHERE origin = :origin AND coalesce(account = :account, 1) AND {where}"""
        return [account for (account,) in db.execute(sql, self._scope | values)]

    async def resume(self) -> None:
        """Give back the time since the last tick, and send what was left unsent."""
        self._service.clock_stopped = True
        await self.tick()

    async def gaps(self) -> dict[str, Gap]:
        """Who may have typed or been written to while the bot was away, the nearest deadline first."""
        sql = """SELECT account, last_message, max(joined_at, coalesce(
                     (SELECT max(started_at) FROM games WHERE participant_id = id_), 0))
                 FROM (SELECT participant_id AS id_ FROM progress WHERE deadline IS NOT NULL
                       UNION SELECT participant_id FROM outbox
                       UNION SELECT id FROM participants
                       WHERE origin = :origin AND enrolled = 1 AND stage IN ('identifying', 'reason', 'survey'))
                 CROSS JOIN participants ON id = id_ CROSS JOIN identities i ON i.participant_id = id_
                 CROSS JOIN progress p ON p.participant_id = id_
                 WHERE i.origin = :origin ORDER BY deadline NULLS LAST"""
        rows = await self._service.store.read(lambda db: db.execute(sql, self._scope).fetchall())
        return {account: Gap(ref, since) for account, ref, since in rows}

    async def tick(self) -> None:
        """While the database can't be written nobody can play, so that time is given back too."""
        try:
            if self._service.clock_stopped:
                await self._give_back()
            await self._tick()
            self._failing = False
        except StorageError as error:
            if not self._failing:
                log.error("%s", error)
            self._service.clock_stopped = self._failing = True

    async def _give_back(self) -> None:
        service, now = self._service, self._service.clock()
        sql = """UPDATE progress SET deadline = deadline + :lost WHERE deadline IS NOT NULL AND EXISTS (
                     SELECT 1 FROM identities i WHERE i.participant_id = progress.participant_id
                     AND origin = :origin AND coalesce(account = :account, 1))"""

        def work(db: Database) -> list[str]:
            lost = max(0.0, now - float(service.census(db).control(self._alive, str(now))))
            apply(db, [Write(sql, [self._scope | {"lost": lost}]), set_control(self._alive, now)])
            return outbox.accounts_with_mail(db, service.study.origin)

        waiting = await service.store.write(work)
        service.clock_stopped = False
        for account in waiting:
            service.on_mail(account)
        service.estimates.wake()

    async def _tick(self) -> None:
        service, now = self._service, self._service.clock()
        errors, trouble = service.errors, service.recommender.trouble

        def work(db: Database) -> list[str]:
            apply(db, [set_control(self._alive, now), *self._news(db, now, errors, trouble)])
            return self._accounts(db, "deadline <= :now", now=now)

        due = await service.store.write(work)
        service.errors, self._trouble = service.errors - errors, trouble
        await asyncio.gather(*(self._expire(account, now) for account in due))
        for account in await service.store.read(lambda db: self._next_in_line(db, now)):
            with suppress(UserError):  # they withdrew just now
                await service.order(account, Order.CALL)
        await self._release_held()
        await service.scrub()

    async def _expire(self, account: str, now: float) -> None:
        lock = self._service.lock(account)
        if not lock.locked():  # what they sent in time is handled first; the next tick comes back for them
            async with lock:
                await self._service.expire(account, now)

    async def _release_held(self) -> None:
        """A held reply whose turn is no longer being worked on goes out in its local wording."""
        service = self._service
        for account in await service.store.read(
            lambda db: outbox.accounts_with_mail(db, service.study.origin, held=True)
        ):
            if not (lock := service.lock(account)).locked():
                async with lock:
                    await service.store.apply(outbox.release_as_it_stands(service.study.origin, account))
                service.on_mail(account)

    def _next_in_line(self, db: Database, now: float) -> list[str]:
        census = self._service.census(db)
        if not census.waiting():
            return []
        room = -1 if census.enrolment == "closed" else free_places(self._service.study.settings, census, now)
        return self._accounts(db, "waiting_since IS NOT NULL ORDER BY waiting_since LIMIT :room", room=room)

    def _news(self, db: Database, now: float, errors: int, trouble: str | None) -> list[Write]:
        service, census = self._service, self._service.census(db)
        settings, writes = service.study.settings, [tally(now, errors=errors)] if errors else []
        if self._failing:
            writes.append(alert(now, "The database couldn't be written for a while. Players got that time back."))
        if trouble != self._trouble:
            failing = f"The model server is failing ({trouble}). The local engine is serving games meanwhile."
            writes.append(alert(now, failing if trouble else "The model server is answering again."))
        allowed = service.recommender.model_allowed = service.estimates.model_allowed = money_left(
            settings, census, now
        )
        if not allowed and (settings.uses_model or census.spent(now)) and census.control("out_of_money") != day_of(now):
            text = "Today's spending cap is reached. " + (
                "Running games go on with the local engine, and new ones wait."
                if settings.uses_model
                else "Knowledge is estimated without the model meanwhile."
            )
            writes += [alert(now, text), set_control("out_of_money", day_of(now))]
        return writes
