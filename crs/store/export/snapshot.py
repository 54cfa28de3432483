"""A masked copy of the research tables, read in one transaction and built as a database with no name."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from crs.knowledge.labels import standings
from crs.settings import Settings
from crs.store.database import run_script, storage_errors
from crs.store.export import codebook
from crs.store.export.circumstances import add_about, add_game_runs, game_seeds
from crs.store.export.hiding import HIDDEN, Hider
from crs.store.export.materials import add_materials
from crs.store.export.people import add_people
from crs.store.research import EXPORT_MARK, is_export, open_research, research_settings, stored_catalogs
from crs.store.unnamed import Scratch, scratch_database
from crs.study.flags import flags


def _copy(db: Database, present: set[str]) -> None:
    """An export of an earlier version lacks some tables."""
    for name, table in codebook.study_tables().items():
        if name in present:
            values = ", ".join(HIDDEN.get((name, column), column) for column in table.columns)
            db.execute(f"INSERT INTO main.{name} SELECT {values} FROM study.{name}")


def _add_labels(db: Database, settings: Settings) -> None:
    labels = [(person, one.level, 100 * one.percentile, one.score) for person, one in standings(db, settings).items()]
    db.conn.executemany("INSERT INTO labels VALUES (?, ?, round(?, 2), ?)", labels)


def _build(db: Database, source: Database, settings: Settings) -> None:
    """`source` is read first: when it is `db`, the study's tables answer to their names only until `db` has its own."""
    present = {name for (name,) in db.execute("SELECT name FROM study.sqlite_master WHERE type = 'table'")}
    flagged = list(source.execute("SELECT game_id, flag FROM flags") if "flags" in present else flags(source))
    earlier = next(source.query("SELECT * FROM about")) if "about" in present else None
    hider, catalogs, seeds = Hider(source, settings), stored_catalogs(source), game_seeds(source)
    hider.install(db)
    for script in (*codebook.STUDY, codebook.ANALYSIS):
        run_script(db, script)
    _copy(db, present)
    db.conn.executemany("INSERT INTO flags VALUES (?, ?)", flagged)
    add_materials(db, catalogs)
    add_about(db, settings, earlier)
    add_game_runs(db, seeds)
    _add_labels(db, settings)
    db.conn.executemany("INSERT INTO codebook VALUES (?, ?, ?)", [*codebook.entries(), *add_people(db)])


@contextmanager
def snapshot(settings: Settings, folder: Path) -> Iterator[tuple[Database, Scratch]]:
    """It takes room on the disk of `folder`. The source is the study's database or an earlier export."""
    with closing(open_research(settings.db)) as opened, storage_errors(), scratch_database(folder) as scratch:
        db = Database(scratch.connection, execute_plugins=False)
        db.execute("PRAGMA cache_size=-32000")
        db.execute(f"PRAGMA application_id={EXPORT_MARK}")
        db.execute("ATTACH ? AS study", [f"{settings.db.resolve().as_uri()}?mode=rw"])
        db.conn.execute("BEGIN")  # deferred: the study is only read, so games go on
        _build(db, opened if is_export(settings.db) else db, research_settings(settings))
        db.conn.execute("COMMIT")
        db.execute("DETACH study")
        yield db, scratch
