"""A masked copy of the research tables, read in one transaction and built as a database with no name."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from sqlite_utils import Database

from crs.knowledge.labels import standings
from crs.settings import Settings
from crs.store.database import open_database, run_script, storage_errors
from crs.store.export import codebook
from crs.store.export.masking.details import Masker
from crs.store.export.masking.products import Products, names_in_catalogs, titles_in_games
from crs.store.research import EXPORT_MARK, is_export
from crs.store.unnamed import Scratch, scratch_database

_MASKED = {
    ("consent_texts", "text"): "mask(text, NULL)",  # it names whom to contact
    ("games", "reason"): "mask(reason, id)",
    ("games", "comment"): "mask(comment, id)",
    ("messages", "text"): "mask(text, game_id)",
    ("preferences", "text"): "mask(text, game_id)",
    ("preferences", "value"): "iif(value IS NULL, NULL, mask(value, game_id))",
    ("preferences", "number"): "iif(number IS NULL, NULL, mask_number(number, game_id))",
    ("estimates", "evidence"): "mask_phrases(evidence, game_id)",
}
# A terminal's or a simulator's account is a word such as "player", which identifies nobody.
_IDS = """
SELECT games.id, value FROM (
    SELECT participant_id, account AS value FROM study.identities WHERE origin = 'discord'
    UNION ALL SELECT participant_id, external_id FROM study.identities WHERE external_id != ''
) LEFT JOIN study.games USING (participant_id)
"""
_TYPED = """
SELECT game_id, text FROM study.messages WHERE kind IN ('typed', 'reason')
UNION ALL SELECT id, reason FROM study.games WHERE reason != ''
UNION ALL SELECT id, comment FROM study.games WHERE comment != '' ORDER BY 1
"""
_ESTIMATOR = "SELECT method FROM estimates GROUP BY method ORDER BY method = ? DESC, count(*) DESC LIMIT 1"


def _copy(db: Database, settings: Settings, masked_before: bool) -> None:
    products = Products([*titles_in_games(db), *([] if masked_before else names_in_catalogs(db))])
    masker = Masker(settings.external_id_pattern, [] if masked_before else db.execute(_IDS), products)
    for game, rows in groupby(db.execute(_TYPED), itemgetter(0)):
        masker.learn(game, [text for _, text in rows])
    db.conn.create_function("mask", 2, masker.text)
    db.conn.create_function("mask_number", 2, masker.number)
    db.conn.create_function("mask_phrases", 2, masker.phrases)
    for name, table in codebook.study_tables().items():
        values = ", ".join(_MASKED.get((name, column), column) for column in table.columns)
        db.execute(f"INSERT INTO main.{name} SELECT {values} FROM study.{name}")


def _annotate(db: Database, settings: Settings) -> None:
    (estimator,) = db.execute(_ESTIMATOR, [settings.estimator]).fetchone() or [settings.estimator]
    about = [
        f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        estimator,
        settings.novice_percentile,
        settings.expert_percentile,
    ]
    db.execute("INSERT INTO about VALUES (?, ?, ?, ?)", about)
    labels = [
        (person, standing.level, 100 * standing.percentile) for person, standing in standings(db, settings).items()
    ]
    db.conn.executemany("INSERT INTO labels VALUES (?, ?, round(?, 2))", labels)
    db.conn.executemany("INSERT INTO codebook VALUES (?, ?, ?)", codebook.entries())


@contextmanager
def snapshot(settings: Settings, folder: Path) -> Iterator[tuple[Database, Scratch]]:
    """It takes room on the disk of `folder`. The source is the study's database or an earlier export."""
    masked_before = is_export(settings.db)
    if not masked_before:
        open_database(settings.db, create=False).close()  # checks it, and brings it up to the current format
    with storage_errors(), scratch_database(folder) as scratch:
        db = Database(scratch.connection, execute_plugins=False)
        db.execute("PRAGMA cache_size=-32000")
        db.execute(f"PRAGMA application_id={EXPORT_MARK}")
        db.execute("ATTACH ? AS study", [f"{settings.db.resolve().as_uri()}?mode=rw"])
        db.conn.execute("BEGIN")  # deferred: the study is only read, so games go on
        run_script(db, codebook.STUDY)
        run_script(db, codebook.ANALYSIS)
        _copy(db, settings, masked_before)
        _annotate(db, settings)
        db.conn.execute("COMMIT")
        db.execute("DETACH study")
        yield db, scratch
