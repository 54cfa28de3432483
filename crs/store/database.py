"""Opening the database, and bringing it up to the current format."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlite_utils import Database, Migrations

from crs.errors import StorageError, UserError
from crs.store import journal
from crs.store.erasure import scrub
from crs.store.recovery import catch_up

BUSY_SECONDS = 2.0  # short enough to tell a participant within Discord's three seconds

migrations = Migrations("recquest")


def run_script(db: Database, file: Path) -> None:
    """Run a file of SQL inside the open transaction, which `executescript` would commit."""
    statement = ""
    for line in file.read_text(encoding="utf-8").splitlines(keepends=True):
        if sqlite3.complete_statement(statement := statement + line):
            db.execute(statement)
            statement = ""


@migrations()
def m001_first_format(db: Database) -> None:
    for name in ("schema.sql", "operations.sql"):
        run_script(db, Path(__file__).with_name(name))
    db.execute("INSERT INTO controls VALUES ('hash_key', lower(hex(randomblob(32))))")


@migrations()
def m002_rule_past_the_cap(db: Database) -> None:
    """Until `over_cap` was a rule, every game asked first. Those games say so, and running ones go on that way."""
    db.execute("UPDATE games SET settings = json_insert(settings, '$.over_cap', 'ask') WHERE settings NOT NULL")
    for game in ("study_game", "practice_game"):
        rule, begun = f"$.{game}.rules.over_cap", f"json_type(state, '$.{game}') = 'object'"
        db.execute(f"UPDATE progress SET state = json_insert(state, '{rule}', 'ask') WHERE {begun}")


@migrations()
def m003_channels_places_and_promises(db: Database) -> None:
    """Each person's private channel, since when a place has stood idle, and the bonus that a game was promised."""
    run_script(db, Path(__file__).with_name("m003.sql"))


@migrations()
def m004_questionnaires_probes_and_review(db: Database) -> None:
    """An earlier extension is known by the notice that it left in its transcript."""
    run_script(db, Path(__file__).with_name("m004.sql"))
    lead = "A moderator has given you "
    sql = """INSERT INTO extensions SELECT game_id, cast(substr(text, length(:lead) + 1) AS REAL), sent_at
             FROM messages WHERE kind = 'notice' AND text LIKE :lead || '% more minutes.%'"""
    db.execute(sql, {"lead": lead})


@migrations()
def m005_browsers(db: Database) -> None:
    run_script(db, Path(__file__).with_name("m005.sql"))


@contextmanager
def storage_errors() -> Iterator[None]:
    """Turn faults of the disk or the file into StorageError. Faults of our own SQL pass through."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if type(error) not in (sqlite3.OperationalError, sqlite3.DatabaseError) or (
            getattr(error, "sqlite_errorname", "") == "SQLITE_ERROR"
        ):
            raise
        raise StorageError(f"The database can't be used just now: {error}.") from error


def _check(db: Database, path: Path) -> None:
    applied = migrations.applied(db)
    if not applied and set(db.table_names()) - {migrations.migrations_table}:
        raise UserError(f"{path} is not a RecQuest study database. An export can't be used in its place.")
    if len(applied) + len(migrations.pending(db)) > len(migrations.pending(Database(memory=True))):
        raise UserError(f"{path} was written by a newer RecQuest. Upgrade to open it.")


def _use_wal(db: Database) -> None:
    """SQLite doesn't wait for another process that is making the same switch, so this does."""
    give_up = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode=WAL").fetchall()
            return
        except sqlite3.OperationalError:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.02)


def open_database(path: Path, *, create: bool = True) -> Database:
    """Brought up to the current format, and up to date with the journal beside it."""
    if not path.exists():
        if not create:
            raise UserError(f"There is no database at {path}. Play a game or import some first, or pass --db.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)  # SQLite gives its own journal files the same mode
    with storage_errors():
        db = Database(sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False), execute_plugins=False)
        db.conn.execute("BEGIN")  # one view of a database that another process may be creating
        _check(db, path)
        db.conn.rollback()
        _use_wal(db)
        # FULL makes a commit survive a power cut; secure_delete overwrites what a withdrawal removes.
        # temp_store keeps copies of the data out of the system's temporary folder, which may not be encrypted.
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "temp_store=2"):
            db.execute(f"PRAGMA {pragma}").fetchall()
        if migrations.pending(db):
            with transaction(db):
                migrations.apply(db)
        if journal.is_ahead(db) or journal.unwritten(db):
            with transaction(db):
                catch_up(db)
            scrub(db)
    return db


@contextmanager
def _locked(db: Database) -> Iterator[None]:
    with storage_errors():
        db.conn.execute("BEGIN IMMEDIATE")
        try:
            yield
            db.conn.execute("COMMIT")
        finally:
            if db.conn.in_transaction:
                db.conn.execute("ROLLBACK")


@contextmanager
def transaction(db: Database) -> Iterator[Database]:
    """All or nothing. The write lock is taken first, so what is read inside can't change before the commit."""
    with _locked(db):
        yield db
        for_the_journal = journal.unwritten(db)
    if for_the_journal:
        with suppress(StorageError), _locked(db):  # the change stands, and the next transaction tries again
            journal.write_out(db)
