"""What must outlive a restore, in a small file beside the database: withdrawals, blocks, results, exclusions, pay.

It has one JSON object a line, and people appear in it only as keyed hashes. A line is committed to the database with
the change that it records, and then moved to the file, so the file never tells of something that didn't happen. The
database notes how much of the file it has taken in.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError
from sqlite_utils import Database

from crs.errors import StorageError
from crs.store.controls import account_digest, control, digest, file_of
from crs.store.writes import apply, set_control

Kind = Literal["withdrawn", "blocked", "unblocked", "played", "voided", "bonus", "bonus held", "excluded", "included"]

_UNWRITTEN = "journal_unwritten"


class Entry(BaseModel):
    kind: Kind
    account: str  # a keyed hash, like the next
    external_id: str | None = None
    game: int | None = None  # the person's nth
    outcome: str | None = None
    choice: tuple[str, str] | None = None  # the item's id and title
    at: float | None = None
    batch: int | None = None
    amount: float | None = None
    study: str = ""  # tells apart the databases that have stood in this place


def about(db: Database, participant_id: str, kind: Kind, **details: object) -> Entry:
    """An entry on someone who is stored."""
    sql = "SELECT origin, account, external_id FROM identities WHERE participant_id = ?"
    origin, account, external_id = db.execute(sql, [participant_id]).fetchone()
    hashes = {"account": account_digest(db, origin, account), "external_id": external_id and digest(db, external_id)}
    return Entry.model_validate({"kind": kind, **hashes, **details})


def path_beside(database: Path) -> Path:
    return Path(f"{database}.journal")


def path_of(db: Database) -> Path:
    return path_beside(file_of(db))


def _study(db: Database) -> str:
    return digest(db, "study")[:8]


def _size(db: Database) -> int:
    return path.stat().st_size if (path := path_of(db)).exists() else 0


def is_ahead(db: Database) -> bool:
    """Whether the file may hold something that the database doesn't."""
    return _size(db) not in (0, int(control(db, "journal_size", "0")))


def note_taken_in(db: Database) -> None:
    apply(db, [set_control("journal_size", _size(db))])


def _append(path: Path, lines: Sequence[str]) -> None:
    path.touch(0o600)
    with path.open("a", encoding="utf-8") as file:
        file.writelines(f"\n{line}" for line in lines)  # the break comes first, in case the last line was cut short
        file.flush()
        os.fsync(file.fileno())


def record(db: Database, entries: Sequence[Entry]) -> None:
    """Call it inside the transaction that makes the change."""
    study = _study(db)
    lines = [entry.model_copy(update={"study": study}).model_dump_json(exclude_none=True) for entry in entries]
    apply(db, [set_control(_UNWRITTEN, "\n".join([*unwritten(db), *lines]))])


def unwritten(db: Database) -> list[str]:
    return control(db, _UNWRITTEN, "").splitlines()


def write_out(db: Database) -> None:
    """Move committed lines to the file, in a transaction of its own. With none, it only creates the file."""
    behind = is_ahead(db)
    try:
        _append(path_of(db), unwritten(db))
    except OSError as error:
        raise StorageError(f"The journal beside the database can't be written: {error.strerror}.") from error
    db.execute("DELETE FROM controls WHERE name = ?", [_UNWRITTEN])
    if not behind:
        note_taken_in(db)


def entries(db: Database) -> Iterator[Entry]:
    """Oldest first, ending with those that a crash kept from the file, or cut short in it."""
    study, written = _study(db), path_of(db).read_bytes().splitlines() if _size(db) else []
    known = set(written)
    for line in [*written, *(line for line in map(str.encode, unwritten(db)) if line not in known)]:
        with suppress(ValidationError):
            if (entry := Entry.model_validate_json(line)).study == study:
                yield entry
