"""The bonus file, in Prolific's format. Paying a file twice pays twice, so nobody is ever in two batches.

Prolific pays bonuses study by study, so a batch holds the people of one study.
"""

import re
from collections import Counter
from dataclasses import dataclass

from sqlite_utils import Database

from crs.errors import UserError
from crs.settings import Settings
from crs.store import journal
from crs.store.census import Census
from crs.store.controls import control, keyed_hash
from crs.store.fronts import same_study
from crs.store.writes import apply, insert, set_control
from crs.study.events import StaffAction
from crs.study.screens import Button, Screen, notice

NAMED = 10  # ids in one message
LARGEST_LIST = 20 * 2**20

# Each is owed what was promised when their game began. An estimate of knowledge plays no part.
_BONUSES = """
SELECT participant_id, origin, study_id, external_id, coalesce(bonuses.amount, promised), batch, promised NOT NULL,
    participant_id IN (SELECT participant_id FROM exclusions)
FROM identities LEFT JOIN bonuses USING (participant_id) LEFT JOIN (
    SELECT participant_id, max(json_extract(settings, '$.bonus')) AS promised FROM games
    WHERE outcome = 'found' AND mode = 'study' AND NOT voided AND {who} GROUP BY participant_id
) USING (participant_id)
WHERE (promised > 0 OR batch NOT NULL) AND {who} ORDER BY external_id
"""

Owed = dict[str, tuple[str, float]]  # by participant: the external id and the amount


@dataclass(frozen=True)
class Bonus:
    """One that was won, or that is in a batch."""

    origin: str
    study_id: str | None
    external_id: str | None
    amount: float
    batch: int | None
    bar: str | None  # why it shouldn't be paid: excluded, blocked or voided

    @property
    def payable(self) -> float:
        """What has been issued, or will be."""
        return 0.0 if self.bar and not self.batch else self.amount

    @property
    def status(self) -> str:
        if self.batch:
            return f"in batch {self.batch}" + (f", since {self.bar}" if self.bar else "")
        if self.bar:
            return f"withheld, {self.bar}"
        return "owed" if self.external_id else "owed, with no id to pay"


def _one_or_all(participant_id: str | None) -> str:
    return "participant_id = :who" if participant_id else "TRUE"


def blocked_people(db: Database, participant_id: str | None = None) -> set[str]:
    digests = {digest for (digest,) in db.execute("SELECT digest FROM barred WHERE why = 'blocked'")}
    sql = f"SELECT participant_id, origin, account FROM identities WHERE {_one_or_all(participant_id)}"
    key, people = control(db, "hash_key"), db.execute(sql, {"who": participant_id}) if digests else []
    return {person for person, origin, account in people if keyed_hash(key, f"{origin}/{account}") in digests}


def bonuses(db: Database, participant_id: str | None = None) -> dict[str, Bonus]:
    """By participant: everyone's, or one person's."""
    blocked, found = blocked_people(db, participant_id), {}
    rows = db.execute(_BONUSES.format(who=_one_or_all(participant_id)), {"who": participant_id})
    for person, origin, study_id, external_id, amount, batch, won, excluded in rows:
        bars = {"excluded": excluded, "blocked": person in blocked, "voided": not won}
        bar = next((why for why in bars if bars[why]), None)
        found[person] = Bonus(origin, study_id, external_id, amount, batch, bar)
    return found


def _owed(in_batch: dict[str, Bonus]) -> Owed:
    return {who: (one.external_id, one.amount) for who, one in in_batch.items() if one.external_id and not one.bar}


def _withheld(in_batch: dict[str, Bonus]) -> str:
    barred = [f"{who} ({bonus.bar})" for who, bonus in in_batch.items() if bonus.bar]
    return f" Not to be paid, {len(barred)} in all: {', '.join(barred[:NAMED])}." if barred else ""


def check_size_of_list(size: int) -> None:
    if size > LARGEST_LIST:
        raise UserError(f"That file is over {LARGEST_LIST // 2**20} MB, too large for a list of people.")


def ids_in(file: bytes) -> str:
    """Ids are ASCII, which this reads whatever the file's encoding."""
    return file.decode("ascii", "ignore")


def _unknown(settings: Settings, owed: Owed, submissions: str) -> Owed:
    """Those whose ids aren't in the platform's own list. One of them would make it refuse the whole file."""
    known = set(re.findall(r"[\w-]+", submissions.lower().replace("\0", "")))
    unknown = {who: due for who, due in owed.items() if due[0] not in known}
    if owed and not any(re.fullmatch(settings.external_id_pattern, word) for word in known):
        raise UserError(f"That file holds no {settings.external_id_name}. Give the list of submissions, as CSV.")
    return unknown


def _hold_back(db: Database, participant_id: str) -> None:
    """Take someone out of their batch, so that a later one lists them."""
    if db.execute("DELETE FROM bonuses WHERE participant_id = ?", [participant_id]).rowcount:
        journal.record(db, [journal.about(db, participant_id, "bonus held")])


def _issue(db: Database, owed: Owed, batch: int) -> None:
    rows = [{"participant_id": who, "batch": batch, "amount": amount} for who, (_, amount) in owed.items()]
    apply(db, [insert("bonuses", *rows), set_control("bonus_batches", batch)])
    journal.record(db, [journal.about(db, who, "bonus", batch=batch, amount=due[1]) for who, due in owed.items()])


def _left_out(settings: Settings, unknown: Owed) -> str:
    named = ", ".join(f"{who} ({paid_to})" for who, (paid_to, _) in list(unknown.items())[:NAMED])
    advice = f"Their {settings.external_id_name} isn't in your list. Correct it, and the next batch will have them."
    return f" Left out, {len(unknown)} in all: {named}. {advice}" if unknown else ""


def _of_one_study(in_batch: dict[str, Bonus], owed: Owed, unknown: Owed) -> tuple[str | None, Owed]:
    """The study with the most people who can be paid now, and all that it owes."""
    payable = Counter(in_batch[who].study_id for who in owed if who not in unknown)
    if not payable:
        return None, owed
    ((study_id, _),) = payable.most_common(1)
    return study_id, {who: due for who, due in owed.items() if in_batch[who].study_id == study_id}


def _file(settings: Settings, owed: Owed, number: int, study_id: str | None, remarks: str) -> Screen:
    total = f"{settings.bonus_currency}{sum(amount for _, amount in owed.values()):.2f}"
    content = "".join(f"{paid_to},{amount:.2f}\n" for paid_to, amount in owed.values())
    whose, name = (f", for study {study_id}", f"{number}-{study_id}") if study_id else ("", f"{number}")
    text = f"Batch {number}{whose}: {len(owed)} to pay, {total} in all. {remarks}"
    return Screen(text=text, file=(f"bonus-{name}.csv", content))


def bonus_file(db: Database, settings: Settings, census: Census, batch: int | None, submissions: str | None) -> Screen:
    """`submissions` is the text of the platform's list of those who took part."""
    latest, ours = int(census.control("bonus_batches", "0")), same_study(census.origin)
    earlier = f"The batches so far are 1 to {latest}." if latest else "There is no batch yet."
    if batch is not None and not 1 <= batch <= latest:
        raise UserError(f"There is no batch {batch}. {earlier}")
    in_batch = {who: one for who, one in bonuses(db).items() if one.origin in ours and one.batch == batch}
    everyone = _owed(in_batch)
    unlisted = _unknown(settings, everyone, submissions) if submissions is not None else {}
    study_id, in_study = _of_one_study(in_batch, everyone, unlisted)
    owed = {who: due for who, due in in_study.items() if who not in unlisted}
    unknown = {who: due for who, due in in_study.items() if who in unlisted}
    remarks = _left_out(settings, unknown) + _withheld(in_batch)
    if not owed:  # a list that knows none of them may be another study's, so nobody is taken out of a batch
        nobody = f"Batch {batch} has nobody to pay." if batch else "Nobody new is owed a bonus."
        why = earlier if settings.bonus else "The study has no bonus set."
        return notice(f"{nobody} {why}{remarks}")
    if batch is None:
        _issue(db, owed, latest + 1)
    for who in unknown:
        _hold_back(db, who)
    warning = "This batch was issued before: don't pay it twice." if batch else "Pay it once."
    if others := len(everyone) - len(in_study):
        remarks += f" Still owed in other studies, each of which gets its own file: {others}."
    screen = _file(settings, owed, batch or latest + 1, study_id, warning + remarks)
    onward = [[Button(label="Next study's file", action=StaffAction.BONUSES, look="main")]] if others else []
    return screen.model_copy(update={"buttons": onward})
