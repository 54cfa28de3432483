"""Bringing a database that was restored from a backup up to date with the journal."""

from collections.abc import Callable, Iterator

from sqlite_utils import Database

from crs.store import erasure, journal
from crs.store.controls import control, keyed_hash
from crs.store.journal import Entry
from crs.store.writes import Write, apply, insert, set_control

_END_GAME = """UPDATE games SET outcome = :outcome, ended_at = :at, choice_id = :choice, choice_title = :title,
               choice_confirmed = iif(:choice IS NULL, NULL, 1) WHERE id = :game AND outcome IS NULL"""
_END_PATH = """UPDATE progress SET deadline = NULL, state = json_set(state, '$.stage', 'done',
               '$.study_game.outcome', :outcome, '$.study_game.choice', :choice) WHERE participant_id = :person"""
_EXCLUDE = """INSERT INTO exclusions VALUES (:person, 'The reason was lost in a restore.', :at)
              ON CONFLICT DO UPDATE SET reason = excluded.reason, excluded_at = :at WHERE excluded_at != :at"""
_DECISIONS = ("excluded", "included")


def _bar(digest: str | None, why: str) -> Write:
    return insert("barred", *([{"digest": digest, "why": why}] if digest else []), conflict="IGNORE")


def _unbar(digest: str, why: str) -> Write:
    return Write("DELETE FROM barred WHERE digest = :digest AND why = :why", [{"digest": digest, "why": why}])


def _played(db: Database, person: str | None, entry: Entry) -> None:
    """A game that the backup holds ends as it did. One that began after the backup is lost, but isn't played again."""
    choice, title = entry.choice or (None, None)
    row = {"person": person, "game": f"{person}-{entry.game}", "choice": choice, "title": title}
    row |= entry.model_dump(include={"outcome", "at"})
    if not db.execute("SELECT 1 FROM games WHERE id = :game", row).fetchone():
        apply(db, [_bar(entry.account, "played"), _bar(entry.external_id, "played")])
    elif db.execute(_END_GAME, row).rowcount:
        db.execute(_END_PATH, row)
        db.execute("UPDATE participants SET stage = 'done' WHERE id = :person", row)
        db.execute("DELETE FROM outbox WHERE participant_id = :person", row)


def _voided(db: Database, person: str | None, entry: Entry) -> None:
    db.execute("UPDATE games SET voided = 1 WHERE id = ?", [f"{person}-{entry.game}"])
    apply(db, [_unbar(digest, "played") for digest in (entry.account, entry.external_id) if digest])


def _bonus(db: Database, person: str | None, entry: Entry) -> None:
    latest = max(int(control(db, "bonus_batches", "0")), entry.batch or 0)
    row = {"participant_id": person, "batch": entry.batch, "amount": entry.amount}
    issued = insert("bonuses", row, conflict="REPLACE") if person else _bar(entry.external_id, "paid")
    apply(db, [issued, set_control("bonus_batches", latest)])


def _excluded(db: Database, person: str | None, entry: Entry) -> None:
    """The journal holds no reason. The backup's own stays, if it is that of this very exclusion."""
    if person:
        db.execute(_EXCLUDE, {"person": person, "at": entry.at})


_REPLAYS: dict[journal.Kind, Callable[[Database, str | None, Entry], object]] = {
    "withdrawn": erasure.remove,
    "blocked": lambda db, person, entry: apply(db, [_bar(entry.account, "blocked")]),
    "unblocked": lambda db, person, entry: apply(db, [_unbar(entry.account, why) for why in ("blocked", "played")]),
    "played": _played,
    "voided": _voided,
    "bonus": _bonus,
    "bonus held": lambda db, person, entry: db.execute("DELETE FROM bonuses WHERE participant_id = ?", [person]),
    "excluded": _excluded,
    "included": lambda db, person, entry: db.execute("DELETE FROM exclusions WHERE participant_id = ?", [person]),
}


def _standing(entries: list[Entry]) -> list[Entry]:
    """Only the last decision on a person, since replaying an earlier one would wipe the reason for it."""
    last = {entry.account: entry for entry in entries if entry.kind in _DECISIONS}
    return [entry for entry in entries if entry.kind not in _DECISIONS or entry is last[entry.account]]


def catch_up(db: Database) -> None:
    """Apply the whole journal, inside a transaction. What the database holds already changes nothing."""
    key, rows = control(db, "hash_key"), db.execute("SELECT origin, account, participant_id FROM identities")
    people = {keyed_hash(key, f"{origin}/{account}"): person for origin, account, person in rows.fetchall()}
    for entry in _standing(list(journal.entries(db))):
        person = people.pop(entry.account, None) if entry.kind == "withdrawn" else people.get(entry.account)
        _REPLAYS[entry.kind](db, person, entry)
    journal.note_taken_in(db)


def _so_far(db: Database) -> Iterator[Entry]:
    for digest, why in db.execute("SELECT digest, why FROM barred WHERE why IN ('withdrawn', 'blocked')").fetchall():
        yield Entry(kind=why, account=digest)
    for person, batch, amount in db.execute("SELECT participant_id, batch, amount FROM bonuses").fetchall():
        yield journal.about(db, person, "bonus", batch=batch, amount=amount)
    sql = "SELECT participant_id, excluded_at FROM exclusions JOIN identities USING (participant_id)"
    for person, at in db.execute(sql).fetchall():
        yield journal.about(db, person, "excluded", at=at)


def start_journal(db: Database) -> None:
    """A database that has none beside it gets one, with all that an older backup of it might lack."""
    if not journal.path_of(db).exists():
        journal.record(db, list(_so_far(db)))
        journal.write_out(db)


def note_restored(db: Database, now: float) -> None:
    """A backup carries a mark until it is put to use. Nothing typed before that moment is read into a game."""
    if db.execute("DELETE FROM controls WHERE name = 'backup'").rowcount:
        apply(db, [set_control("restored_at", now)])
