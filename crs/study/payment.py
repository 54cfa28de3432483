"""The bonus file, in Prolific's format. Paying a file twice pays twice, so nobody is ever in two batches."""

from sqlite_utils import Database

from crs.errors import UserError
from crs.settings import Settings
from crs.store.census import Census
from crs.store.writes import apply, set_control
from crs.study.screens import Screen, notice

# Each is owed what was promised when their game began. An estimate of knowledge plays no part.
_NEW_BATCH = """
INSERT INTO bonuses
SELECT participant_id, :batch, max(json_extract(settings, '$.bonus')) FROM games JOIN identities USING (participant_id)
WHERE outcome = 'found' AND mode = 'study' AND origin = :origin AND external_id IS NOT NULL
  AND json_extract(settings, '$.bonus') > 0 AND participant_id NOT IN (SELECT participant_id FROM bonuses)
GROUP BY participant_id
"""
_BATCH = "SELECT external_id, amount FROM bonuses JOIN identities USING (participant_id) WHERE batch = ? ORDER BY 1"


def bonus_file(db: Database, settings: Settings, origin: str, batch: int | None) -> Screen:
    latest = int(Census(db, origin).control("bonus_batches", "0"))
    earlier = f"The batches so far are 1 to {latest}." if latest else "There is no batch yet."
    if batch is not None and not 1 <= batch <= latest:
        raise UserError(f"There is no batch {batch}. {earlier}")
    number = batch or latest + 1
    if batch is None:
        if not db.execute(_NEW_BATCH, {"batch": number, "origin": origin}).rowcount:
            return notice(f"Nobody new is owed a bonus. {earlier if settings.bonus else 'The study has no bonus set.'}")
        apply(db, [set_control("bonus_batches", number)])
    rows = db.execute(_BATCH, [number]).fetchall()
    total = f"{settings.bonus_currency}{sum(amount for _, amount in rows):.2f}"
    warning = "This batch was issued before: don't pay it twice." if batch else "Pay it once."
    content = "".join(f"{external_id},{amount:.2f}\n" for external_id, amount in rows)
    return Screen(
        text=f"Batch {number}: {len(rows)} to pay, {total} in all. {warning}", file=(f"bonus-{number}.csv", content)
    )
