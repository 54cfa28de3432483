"""The one service behind every front end: lock the participant, load, step, commit, and only then deliver."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from sqlite_utils import Database

from crs.errors import StorageError
from crs.knowledge.transcripts import last_exchanges
from crs.logs import log_failure
from crs.recommender.engine import compute
from crs.recommender.game import RECENT, Game, Turn, heeds_estimate
from crs.store import erasure
from crs.store.census import Census
from crs.store.database import transaction
from crs.store.provenance import note_run
from crs.store.writes import Write, tally, update
from crs.study import outbox, participants, privacy
from crs.study.clocks import Clock, Clocks, steady_time
from crs.study.events import Action, Event, Order
from crs.study.path import TALK, advance
from crs.study.screens import Letter, Screen, notice
from crs.study.shared import Shared
from crs.study.state import RUNNING, Stage, State
from crs.study.step import Step
from crs.study.steps.anytime import NOTHING_STORED
from crs.study.steps.talking import read_tap
from crs.study.study import Study
from crs.study.turn_records import usage_columns, usage_totals

log = logging.getLogger(__name__)

NOT_SAVED = (
    "I couldn't save that, because of a storage problem on our side. Nothing has changed. Please try again shortly."
)
FAILED = "Something went wrong on our side, and nothing has changed. Please try again, or report it from the help."


class Service:
    """A front end calls `handle`, sets `on_mail` to hear of letters, and keeps a `Timers` ticking."""

    def __init__(
        self,
        study: Study,
        clock: Clock = time.time,
        steady: Clock = steady_time,
        account: str | None = None,
        beside: "Service | None" = None,
    ) -> None:
        """With `account`, the process serves that one person, as a terminal does."""
        self.study = study
        self.clock, self._steady = clock, steady
        self.shared: Shared = beside.shared if beside else Shared(study, clock)
        self.recommender, self.store, self.estimates = self.shared.recommender, self.shared.store, self.shared.estimates
        self.clocks = Clocks(self.store, study.origin, account, clock, steady)
        self.on_mail: Callable[[str], None] = lambda account: None
        self.errors = 0  # since the timers last wrote them down
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._family: dict[str, Service] = beside._family if beside else {}
        self._family[study.origin] = self
        if not beside:
            self.open()

    def open(self) -> None:
        """Note that this front end is running. A process's first service does so by itself."""

        def work(db: Database) -> None:
            with transaction(db):
                participants.pin_arms(db, self.study)
                note_run(db, self.study.settings, self.study.origin, self.clock())

        self.store.blocking(work)
        self.shared.serving.append(self.study.origin)

    def of(self, origin: str) -> "Service":
        """The service for another front end's people, with the same database and models but a clock of its own."""
        return self._family.get(origin) or Service(self.study.on(origin), self.clock, self._steady, beside=self)

    def census(self, db: Database) -> Census:
        lapsed_before = self.clock() - 60 * self.study.settings.idle_minutes
        return Census(db, self.study.origin, self.shared.serving, lapsed_before)

    def lock(self, account: str) -> asyncio.Lock:
        return self._locks.setdefault(account, asyncio.Lock())

    async def warm(self) -> None:
        """Load the models. Screens before the first turn don't need them."""
        for catalog in self.study.catalogs.values():
            await self.recommender.warm(catalog)

    async def close(self) -> None:
        """Finish the turns in flight and their estimates, for every front end."""
        for lock in [lock for service in self._family.values() for lock in service._locks.values()]:
            async with lock:
                pass
        await self.estimates.settle()
        self.store.close()

    async def state(self, account: str) -> State:
        return (await self.store.read(lambda db: participants.load(db, self.study, account))).state

    async def letters(self, account: str) -> list[Letter]:
        return await self.store.read(lambda db: outbox.letters(db, self.study.origin, account))

    async def delivered(self, letter: Letter) -> None:
        await self.store.apply(outbox.delivered(letter))

    async def handle(self, account: str, event: Event) -> Screen | None:
        """Take a participant's event. Returns what to show at once; anything else arrives as letters. Never raises."""
        assert isinstance(event.action, Action)
        try:
            await self.clocks.settle()
            now, started = self.clocks.moment(), time.perf_counter()  # before the lock, which costs the player no time
            async with self.lock(account):
                return await self._handle(account, event, now, started)
        except StorageError as error:
            log.error("%s", error)
            self.errors += 1
            return notice(NOT_SAVED)
        except Exception as error:
            log_failure(log, f"Handling {event.action}", error)
            self.errors += 1
            return notice(FAILED)

    async def order(self, account: str, order: Order, arg: str = "", also: Write | None = None) -> None:
        """Act on a participant for the clock or a moderator. Raises UserError if it doesn't apply at their stage."""
        await self.clocks.settle()
        async with self.lock(account):
            await self._commit(account, Event(order, arg), self.clocks.moment(), also=also)

    async def expire(self, account: str, now: Clock) -> participants.Loaded:
        """Load a participant, first applying a deadline that has passed. The caller holds their lock."""
        loaded = await self.store.read(lambda db: participants.load(db, self.study, account))
        if loaded.state.deadline is None or loaded.state.deadline > now() or not self.clocks.running:
            return loaded
        step, _ = await self._commit(account, Event(Order.TIME_UP), now)
        return replace(loaded, state=step.state)

    async def scrub(self) -> None:
        await self.store.read(erasure.scrub)

    async def _handle(self, account: str, event: Event, now: Clock, started: float) -> Screen | None:
        loaded = await self.expire(account, now)
        state = loaded.state
        if (event.ref and event.ref <= loaded.last_message) or event.key in state.taken:
            return None
        if event.action == Action.MY_DATA:
            return await self._my_data(state)
        turn, tapped = None, ""
        if state.stage in RUNNING and event.action in TALK:
            turn, tapped = await self._plan(state, event)
            turn = turn and replace(turn, seconds=time.perf_counter() - started)
        step, held = await self._commit(account, event, now, turn, tapped)
        if turn and held:
            await self._reword(step, turn, held, started)
        if step.turn_taken or state.stage == Stage.REASON or event.action == Action.PROBE:
            self.estimates.wake()
        if step.erase:
            try:
                await self.scrub()
            except StorageError as error:  # the rows are gone, and the timers try the file again
                log.error("%s", error)
        return step.answer

    async def _my_data(self, state: State) -> Screen:
        if state.stage == Stage.NEW:
            return notice(NOTHING_STORED)
        data = await self.store.read(lambda db: privacy.personal_data(db, self.census(db), state.id))
        text = (
            "This is what is stored about you. The hidden item and the quiz key are left out while the study is open."
        )
        return Screen(text=text, file=("my-recquest-data.json", data))

    async def _plan(self, state: State, event: Event) -> tuple[Turn | None, str]:
        play = state.play
        catalog, estimate = self.study.versions[play.catalog], None
        if heeds_estimate(play.rules):
            estimate = await self.store.read(lambda db: self.estimates.latest(db, play.id))
        profile = state.player.profile if state.player and play.mode == "practice" else None
        said = await self.store.read(lambda db: last_exchanges(db, play.id, RECENT))
        game = Game(catalog, play.target, play.rules, play.conversation, estimate, profile, said)
        if event.action == Action.SAY:
            return await self.recommender.plan(game, event.arg), ""
        tap = await compute(lambda: read_tap(self.recommender.domain(catalog), play, event))
        return (await self.recommender.plan(game, tap.request), tap.label) if tap else (None, "")

    async def _commit(
        self,
        account: str,
        event: Event,
        now: Clock,
        turn: Turn | None = None,
        tapped: str = "",
        also: Write | None = None,
    ) -> tuple[Step, str | None]:
        """Step and store in one transaction. Also returns the key of a reply that is held for a model's words."""

        def work(db: Database) -> tuple[Step, str | None]:
            state = participants.load(db, self.study, account).state
            step = Step(
                self.study, self.census(db), account, state, event, now(), turn, tapped, writes=[also] if also else []
            )
            advance(step)
            if step.erase:
                erasure.erase(db, state.id)
                return step, None
            if step.answer and state.stage != Stage.NEW and outbox.must_keep(self.study, event):
                step.mail, step.answer = [*step.mail, step.answer], None
            held = bool(turn and step.turn_taken and self.recommender.rewords(turn))
            key = None
            for screen in step.mail:
                if self.study.on_a_page:
                    step.writes.append(outbox.clear(state.id))
                step.writes.append(outbox.post(state.id, screen, key := outbox.new_key(), held=held))
            if turn and not step.turn_taken:
                step.writes.append(tally(step.now, **usage_totals(turn)))
            participants.save(db, step)
            return step, key if held else None

        step, held = await self.store.write(work)
        if step.mail:
            self.on_mail(account)
        return step, held

    async def _reword(self, step: Step, turn: Turn, key: str, started: float) -> None:
        """Put a model's words in place of the local ones that are already committed."""
        before, state = usage_totals(turn), step.state
        try:
            turn = await self.recommender.speak(turn)
        except Exception as error:
            log_failure(log, "Rewording", error)
            turn.usage.fallbacks.append("error")
        where = {"game_id": state.play.id, "turn": turn.game.conversation.turn}
        writes = [
            outbox.release(state.id, step.mail[-1].model_copy(update={"text": turn.reply}), key),
            update("messages", where | {"kind": "reply"}, text=turn.reply),
            update("turns", where, **usage_columns(turn, time.perf_counter() - started)),
            tally(step.now, **{name: total - before[name] for name, total in usage_totals(turn).items()}),
        ]
        try:
            await self.store.apply(*writes)
        except StorageError as error:  # the turn stands, and the timers release its local wording
            log.error("%s", error)
            self.errors += 1
        self.on_mail(step.account)
