"""The bonus file, in Prolific's format. Paying a file twice pays twice, so nobody is ever in two batches."""

import re

from sqlite_utils import Database

from crs.errors import UserError
from crs.settings import Settings
from crs.store import journal
from crs.store.census import Census
from crs.store.writes import apply, insert, set_control
from crs.study.screens import Screen, notice

NAMED = 10  # ids in one message

# Each is owed what was promised when their game began. An estimate of knowledge plays no part.
_WINNERS = """
SELECT participant_id, account, external_id, max(json_extract(settings, '$.bonus')) AS amount
FROM games JOIN identities USING (participant_id) LEFT JOIN bonuses USING (participant_id)
WHERE outcome = 'found' AND mode = 'study' AND NOT voided AND origin = :origin AND external_id IS NOT NULL
  AND json_extract(settings, '$.bonus') > 0 AND batch IS :batch
GROUP BY participant_id ORDER BY external_id
"""

Owed = dict[str, tuple[str, float]]  # by participant: the external id and the amount


def _owed(db: Database, census: Census, batch: int | None) -> Owed:
    """The winners in a batch, or in none yet, less those who are blocked."""
    rows = db.execute(_WINNERS, {"origin": census.origin, "batch": batch}).fetchall()
    return {who: (paid_to, amount) for who, account, paid_to, amount in rows if "blocked" not in census.bars(account)}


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


def bonus_file(db: Database, settings: Settings, census: Census, batch: int | None, submissions: str | None) -> Screen:
    """`submissions` is the text of the platform's list of those who took part."""
    latest = int(census.control("bonus_batches", "0"))
    earlier = f"The batches so far are 1 to {latest}." if latest else "There is no batch yet."
    if batch is not None and not 1 <= batch <= latest:
        raise UserError(f"There is no batch {batch}. {earlier}")
    owed = _owed(db, census, batch)
    unknown = _unknown(settings, owed, submissions) if submissions is not None else {}
    owed = {who: due for who, due in owed.items() if who not in unknown}
    if not owed:  # a list that knows none of them may be another study's, so nobody is taken out of a batch
        nobody = f"Batch {batch} has nobody to pay." if batch else "Nobody new is owed a bonus."
        why = earlier if settings.bonus else "The study has no bonus set."
        return notice(f"{nobody} {why}{_left_out(settings, unknown)}")
    if batch is None:
        _issue(db, owed, latest + 1)
    for who in unknown:
        _hold_back(db, who)
    number, total = batch or latest + 1, f"{settings.bonus_currency}{sum(amount for _, amount in owed.values()):.2f}"
    warning = "This batch was issued before: don't pay it twice." if batch else "Pay it once."
    content = "".join(f"{paid_to},{amount:.2f}\n" for paid_to, amount in owed.values())
    text = f"Batch {number}: {len(owed)} to pay, {total} in all. {warning}{_left_out(settings, unknown)}"
    return Screen(text=text, file=(f"bonus-{number}.csv", content))
