"""What the clock does: deadlines, the waiting line, and alerts."""

import asyncio
import logging
from contextlib import suppress

from sqlite_utils import Database

from crs.errors import StorageError, UserError
from crs.store.writes import Write, alert, apply, tally
from crs.study import outbox
from crs.study.capacity import free_places
from crs.study.clocks import WORTH_TELLING, Clock
from crs.study.events import Order
from crs.study.service import Service

TICK_SECONDS = 1.0

log = logging.getLogger(__name__)


class Timers:
    """Call `resume` whenever the front end can reach people again, then `tick` every second while it can."""

    def __init__(self, service: Service) -> None:
        self._service, self._scope = service, service.clocks.scope
        self._failing = self._held_up = self._mail_waits = False

    def _due(self, db: Database, now: float) -> list[str]:
        sql = """SELECT account FROM progress CROSS JOIN identities USING (participant_id)
                 WHERE origin = :origin AND coalesce(account = :account, 1) AND deadline <= :now"""
        return [account for (account,) in db.execute(sql, self._scope | {"now": now})]

    async def resume(self) -> None:
        """Give back the time since the last tick, and send what was left unsent."""
        self._service.clocks.stopped = self._mail_waits = True
        await self.tick()

    async def tick(self) -> None:
        """While the database can't be written nobody can play, so that time is given back too."""
        try:
            await self._service.clocks.settle()
            if self._mail_waits:
                await self._send_waiting_mail()
            await self._tick()
            self._failing = False
        except StorageError as error:
            if not self._failing:
                log.error("%s", error)
            self._service.clocks.stopped = self._failing = self._mail_waits = True

    async def _send_waiting_mail(self) -> None:
        service = self._service
        for account in await service.store.read(lambda db: outbox.accounts_with_mail(db, service.study.origin)):
            service.on_mail(account)
        service.estimates.wake()
        self._mail_waits = False

    async def _tick(self) -> None:
        service = self._service
        if not service.clocks.running:  # it stood still just now, and the next tick gives that back
            return
        moment, errors, news = service.clocks.moment(), service.errors, service.shared.news
        now = moment()
        writes = [*service.clocks.tick(now), *self._delays(now), *self._failures(now, errors)]

        def work(db: Database) -> list[str]:
            apply(db, [*writes, *alerts, *news.mind_the_money(service.census(db), now)])
            return self._due(db, now)

        async with news.untold(now) as alerts:
            due = await service.store.write(work)
        service.errors -= errors
        await asyncio.gather(*(self._expire(account, moment) for account in due))
        for account in await service.store.read(lambda db: self._next_in_line(db, now)):
            with suppress(UserError):  # they withdrew just now
                await service.order(account, Order.CALL)
        await self._release_held()
        await service.scrub()

    async def _expire(self, account: str, now: Clock) -> None:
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
        room, only = free_places(self._service.study.settings, census, now), self._scope["account"]
        if only:  # whoever is ahead in another terminal may have left for good
            return [only] if room and only in census.first_in_line(census.waiting()) else []
        return census.first_in_line(room)

    def _delays(self, now: float) -> list[Write]:
        """One alert for a spell in which replies don't get through."""
        before, self._held_up = self._held_up, self._service.clocks.longest_wait > WORTH_TELLING
        text = "Replies are being held up on their way to players, whose clocks are stopped meanwhile."
        return [alert(now, text)] if self._held_up and not before else []

    def _failures(self, now: float, errors: int) -> list[Write]:
        writes = [tally(now, errors=errors)] if errors else []
        if self._failing:
            writes.append(alert(now, "The database couldn't be written for a while. Players got that time back."))
        return writes
