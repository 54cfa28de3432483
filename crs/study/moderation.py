"""What moderators do. A front end checks who may; every action here lands in the audit log."""

import json
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from sqlite_utils import Database

from crs.errors import UserError
from crs.store import erasure, journal
from crs.store.fronts import DISCORD, WEB, same_study
from crs.store.writes import Write, alert, apply, insert, set_control, update
from crs.study import audit, exclusions, external_ids, overview, payment, return_links, roster
from crs.study.events import Order, StaffAction
from crs.study.reading_aside import read_aside
from crs.study.screens import Button, Screen, notice
from crs.study.service import Service
from crs.study.state import RUNNING

T = TypeVar("T")

Enrolment = Literal["open", "paused", "closed"]

LONGEST_EXTENSION = 120

_NOBODY = "No participant matches that. Give a member, a participant id or an external id."
_ENROLMENT: dict[Enrolment, str] = {
    "open": "Enrolment is open.",
    "paused": "Enrolment is paused. People who have joined can go on.",
    "closed": "The study is closed. Nobody new can join, and people who hold a place can finish.",
}


class Found(NamedTuple):
    participant: str
    account: str
    service: Service  # of the front end that they use


class Moderator:
    """One moderator's actions. `who` is an account, a participant id or an external id. Mistakes raise UserError."""

    def __init__(self, service: Service, name: str) -> None:
        self._service = service
        self._name = name

    def _entry(self, action: str, detail: str) -> Write:
        return audit.entry(self._service.clock(), self._name, action, detail)

    async def record(self, action: str, detail: str = "") -> None:
        """Log an action that the front end carries out itself, such as an export."""
        await self._service.store.apply(self._entry(action, detail))

    async def _audited(self, action: str, detail: str, work: Callable[[Database], T]) -> T:
        def both(db: Database) -> T:
            apply(db, [self._entry(action, detail)])
            return work(db)

        return await self._service.store.write(both)

    async def _find(self, who: str) -> Found | None:
        sql = """SELECT participant_id, account, origin FROM identities WHERE participant_id IN (
                     SELECT participant_id FROM identities, json_each(:ours) WHERE origin = value AND account = :who
                     UNION SELECT participant_id FROM identities WHERE participant_id = :key OR external_id = :key)
                 AND origin IN (SELECT value FROM json_each(:ours))"""
        ours = json.dumps(same_study(self._service.study.origin))
        values = {"ours": ours, "who": who.strip(), "key": who.strip().lower()}
        row = await self._service.store.read(lambda db: db.execute(sql, values).fetchone())
        return Found(row[0], row[1], self._service.of(row[2])) if row else None

    async def _participant(self, who: str) -> Found:
        if found := await self._find(who):
            return found
        raise UserError(_NOBODY)

    async def status(self) -> Screen:
        await self.record("status")
        return await self.status_again()

    async def status_again(self) -> Screen:
        """For a page that keeps itself up to date. Only its opening is logged."""
        return await read_aside(self._service.store.path, lambda db: overview.study_status(db, self._service))

    async def alerts(self) -> list[tuple[float, str]]:
        return await self._service.store.read(audit.latest_alerts)

    async def tapped(self, action: StaffAction, who: str) -> Screen:
        """A button on one of these screens."""
        if action == StaffAction.BONUSES:
            return await self.bonuses()
        return await (self.erase(who) if action == StaffAction.ERASE else self.transcript(who))

    async def roster(self) -> Screen:
        study = self._service.study
        await self.record("roster")
        file, people = await read_aside(study.settings.db, lambda db: roster.as_csv(db, study.settings, study.origin))
        text = (
            f"People who joined: {people:,}. A flag proves nothing, so read the transcript before you act on one. "
            f"The file holds each {study.settings.external_id_name}: keep it private."
        )
        return Screen(text=text, file=("roster.csv", file.decode()))

    async def set_enrolment(self, enrolment: Enrolment) -> Screen:
        await self._service.store.apply(self._entry("enrolment", enrolment), set_control("enrolment", enrolment))
        return notice(_ENROLMENT[enrolment])

    async def set_free_play(self, on: bool) -> Screen:
        word = "on" if on else "off"
        await self._service.store.apply(self._entry("free play", word), set_control("free_play", word))
        return notice(
            "Free play is on. While enrolment is open, the study game comes first." if on else "Free play is off."
        )

    async def look_up(self, who: str) -> Screen:
        participant, account, service = await self._participant(who)
        state = await service.state(account)
        return await self._audited("look up", participant, lambda db: overview.person(db, service, state, account))

    async def transcript(self, who: str) -> Screen:
        participant = (await self._participant(who)).participant
        return await self._audited("transcript", participant, lambda db: overview.transcript(db, participant))

    async def return_link(self, who: str, site: str | None) -> Screen:
        """`site` is the address that the study is served at."""
        participant, _, service = await self._participant(who)
        if service.study.origin != WEB:
            raise UserError(f"{participant} doesn't play in a browser, and so needs no link.")
        if not site:
            raise UserError("Set web_url in study.toml to the study's address, or issue the link from /staff.")
        now = service.clock()
        secret = await self._audited("link", participant, lambda db: return_links.issue(db, participant, now))
        return notice(
            f"This opens the game of {participant} in one more browser. It works once, within "
            f"{return_links.VALID_HOURS} hours. Send it only where you know that it is them, such as in Prolific's "
            f"messages.\n\n{site}/return#{secret}"
        )

    async def _order(self, who: str, order: Order, arg: str = "") -> str:
        participant, account, service = await self._participant(who)
        await service.order(account, order, arg, also=self._entry(order, f"{participant} {arg}".strip()))
        return participant

    async def extend(self, who: str, minutes: float) -> Screen:
        if not 0 < minutes <= LONGEST_EXTENSION:
            raise UserError(f"An extension is more than 0 and at most {LONGEST_EXTENSION} minutes.")
        return notice(f"{await self._order(who, Order.EXTEND, f'{minutes:g}')} has {minutes:g} more minutes.")

    async def end(self, who: str) -> Screen:
        return notice(f"The game of {await self._order(who, Order.END)} is ended as a technical failure.")

    async def new_attempt(self, who: str) -> Screen:
        return notice(
            f"{await self._order(who, Order.NEW_ATTEMPT)} can start again. The old game is kept, marked voided."
        )

    async def set_blocked(self, who: str, blocked: bool) -> Screen:
        """A Discord account that hasn't joined can be blocked too. A running game is ended."""
        found = await self._find(who)
        if not found and not who.strip().isdecimal():
            raise UserError(_NOBODY)
        participant, account, service = found or ("someone who hasn't joined", who.strip(), self._service.of(DISCORD))

        def work(db: Database) -> None:
            row = {"digest": service.census(db).account_digest(account), "why": "blocked"}
            unblock = Write("DELETE FROM barred WHERE digest = :digest AND why IN (:why, 'played')", [row])
            apply(db, [insert("barred", row, conflict="IGNORE") if blocked else unblock])
            kind: journal.Kind = "blocked" if blocked else "unblocked"
            journal.record(db, [journal.Entry(kind=kind, account=row["digest"], at=service.clock())])

        await self._audited("block" if blocked else "unblock", participant, work)
        if blocked and (await service.state(account)).stage in RUNNING:
            await service.order(account, Order.END)
        return notice(f"{'Blocked' if blocked else 'Unblocked'} {participant}.")

    async def _decide(
        self, action: str, who: str, reason: str, change: Callable[[Database, str], None]
    ) -> tuple[str, payment.Bonus | None]:
        """Change whether someone counts. Returns their id, and their bonus as it then stands."""
        _, account, service = await self._participant(who)
        async with service.lock(account):
            participant = (await self._participant(who)).participant  # they may have withdrawn while this waited

            def work(db: Database) -> payment.Bonus | None:
                apply(db, [audit.reason_for_latest(reason)])
                change(db, participant)
                return payment.bonuses(db, participant).get(participant)

            return participant, await self._audited(action, participant, work)

    async def exclude(self, who: str, reason: str) -> Screen:
        why, now = exclusions.tidied_reason(reason), self._service.clock()
        person, bonus = await self._decide("exclude", who, why, lambda db, one: exclusions.exclude(db, one, why, now))
        return notice(
            f"{person} is excluded from the study's figures and from bonus files.{self._after_exclusion(bonus)} "
            "They aren't told, but the copy of their data shows them the reason, and exports hold it."
        )

    def _after_exclusion(self, bonus: payment.Bonus | None) -> str:
        if not bonus:
            return ""
        lead = f" Their bonus of {self._service.study.settings.bonus_currency}{bonus.amount:.2f}"
        if not bonus.batch:
            return f"{lead} is withheld."
        advice = "If you haven't paid that batch yet, fetch it again, and it will leave them out."
        return f"{lead} was already issued in batch {bonus.batch}, and this doesn't take it back. {advice}"

    async def include(self, who: str, reason: str) -> Screen:
        why, now = exclusions.tidied_reason(reason), self._service.clock()
        person, bonus = await self._decide("include", who, why, lambda db, one: exclusions.include(db, one, now))
        text = f"{person} counts in the study again." + (f" Their bonus is {bonus.status}." if bonus else "")
        if bonus and bonus.batch:
            text += " No new batch will list it, so if that one was paid without them, pay them by hand."
        return notice(text)

    async def ask_to_erase(self, who: str) -> Screen:
        participant = (await self._participant(who)).participant
        button = Button(label="Erase for good", action=StaffAction.ERASE, arg=participant, look="danger")
        return notice(f"Erase everything stored about {participant}? They won't be able to join again.", button)

    async def erase(self, who: str) -> Screen:
        _, account, service = await self._participant(who)
        async with service.lock(account):
            participant = (await self._participant(who)).participant  # they may have withdrawn while this waited
            await self._audited("erase", participant, lambda db: erasure.erase(db, participant))
        await service.scrub()
        return notice(f"Erased {participant}. Exports and backups made earlier still hold their data.", in_place=True)

    async def correct_id(self, who: str, external_id: str) -> Screen:
        participant, _, service = await self._participant(who)
        settings, given = service.study.settings, external_ids.tidied(external_id)

        def work(db: Database) -> bool:
            if fault := external_ids.fault(settings, service.census(db), participant, given):
                raise UserError(fault)
            apply(db, [update("identities", {"participant_id": participant}, external_id=given)])
            return service.census(db).in_a_batch(participant)

        issued = await self._audited("correct id", participant, work)
        advice = " They are in a bonus batch already. If it was refused, ask for that batch again." if issued else ""
        return notice(f"The {settings.external_id_name} of {participant} is now {given}.{advice}")

    async def bonuses(self, batch: int | None = None, submissions: str | None = None) -> Screen:
        """A new batch of everyone not listed before, or an earlier batch again."""
        service, detail = self._service, "new batch" if batch is None else f"batch {batch}"

        def work(db: Database) -> Screen:
            return payment.bonus_file(db, service.study.settings, service.census(db), batch, submissions)

        return await self._audited("bonuses", detail, work)

    async def audit(self) -> Screen:
        return await self._audited("audit", "", audit.log)


async def raise_alert(service: Service, text: str) -> None:
    await service.store.apply(alert(service.clock(), text))


async def unsent_alerts(service: Service) -> list[tuple[int, str]]:
    sql = "SELECT id, text FROM alerts WHERE sent = 0 ORDER BY id LIMIT 10"
    return await service.store.read(lambda db: db.execute(sql).fetchall())


async def alert_sent(service: Service, alert_id: int) -> None:
    await service.store.apply(update("alerts", {"id": alert_id}, sent=True))
