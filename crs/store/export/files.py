"""An export as a file, a folder, or parts small enough to upload."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZipFile

from sqlite_utils import Database

from crs.errors import UserError
from crs.settings import Settings
from crs.store.export.codebook import exported_tables
from crs.store.export.destination import check_replaceable
from crs.store.export.documents import write_dialoguekit, write_jsonl
from crs.store.export.snapshot import snapshot
from crs.store.export.spreadsheet import write_csv
from crs.store.unnamed import Scratch, new_file, writing_in

Format = Literal["sqlite", "csv", "jsonl", "dialoguekit"]

_SUFFIXES: dict[Format, tuple[str, ...]] = {
    "sqlite": (".db", ".sqlite", ".sqlite3"),
    "csv": (".zip", ".csv", ""),
    "jsonl": (".jsonl", ".ndjson"),
    "dialoguekit": (".json",),
}
SINGLE_TABLE = "turn_summary"  # what a lone .csv file holds
CHUNK = 2**20


def format_of(out: Path) -> Format:
    for format, suffixes in _SUFFIXES.items():
        if ("" if out.is_dir() else out.suffix.lower()) in suffixes:
            return format
    raise UserError(f"The name {out.name} doesn't say which format. Use .db, .csv, .zip, .jsonl, .json or --format.")


def _write_zip(db: Database, file: IO[bytes]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for table in exported_tables():
            with archive.open(f"{table}.csv", "w", force_zip64=True) as member:
                write_csv(db, table, member)


def _write(db: Database, scratch: Scratch, format: Format, file: IO[bytes]) -> None:
    if format == "sqlite":
        scratch.save(file)
    else:
        {"csv": _write_zip, "jsonl": write_jsonl, "dialoguekit": write_dialoguekit}[format](db, file)


def export(settings: Settings, format: Format, out: Path) -> int:
    """Write the research data to `out`, and return its number of games. CSV goes to a .zip, a .csv or a folder."""
    suffix = out.suffix.lower()
    to_folder = format == "csv" and (out.is_dir() or suffix not in (".csv", ".zip"))
    if to_folder and out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. CSV goes to a folder, or to a name that ends in .csv or .zip.")
    targets = [out / f"{table}.csv" for table in exported_tables()] if to_folder else [out]
    for target in targets:
        check_replaceable(target, settings.db)
    folder = out if out.is_dir() else out.parent
    with writing_in(folder), snapshot(settings, folder) as (db, scratch), ExitStack() as unfinished:
        for target in targets:
            file = unfinished.enter_context(new_file(target, settings.db))
            if to_folder:
                write_csv(db, target.stem, file)
            elif format == "csv" and suffix == ".csv":
                write_csv(db, SINGLE_TABLE, file)
            else:
                _write(db, scratch, format, file)
            file.flush()  # a full disk must show before the first file is put in place
        return db["games"].count


def _zip(plain: IO[bytes], name: str, file: IO[bytes]) -> None:
    plain.seek(0)
    with ZipFile(file, "w", ZIP_DEFLATED) as archive, archive.open(name, "w", force_zip64=True) as member:
        shutil.copyfileobj(plain, member)


@contextmanager
def _unnamed_export(settings: Settings, format: Format) -> Iterator[tuple[str, IO[bytes]]]:
    """The name to send it under, and the file, which stays on the database's volume."""
    folder = settings.db.parent
    with writing_in(folder), TemporaryFile(dir=folder) as file:
        with snapshot(settings, folder) as (db, scratch):
            _write(db, scratch, format, file)
        yield f"recquest{_SUFFIXES[format][0]}", file


def export_in_chunks(settings: Settings, format: Format) -> Iterator[tuple[str, bytes]]:
    """The export's name, with each stretch of it in turn. There is always a first."""
    with _unnamed_export(settings, format) as (name, file):
        file.seek(0)
        yield name, file.read(CHUNK)
        while chunk := file.read(CHUNK):
            yield name, chunk


def export_in_parts(settings: Settings, format: Format, limit: int) -> Iterator[tuple[str, bytes]]:
    """Names and contents of at most `limit` bytes: the export, or else a zip of it, or else that zip in pieces."""
    with _unnamed_export(settings, format) as (name, plain), TemporaryFile(dir=settings.db.parent) as zipped:
        whole = plain
        if plain.tell() > limit and format != "csv":
            _zip(plain, name, zipped)
            whole, name = zipped, "recquest.zip"
        fits = whole.tell() <= limit
        whole.seek(0)
        if fits:
            yield name, whole.read()
        for number, content in enumerate(iter(partial(whole.read, limit), b""), 1):
            yield f"{name}.{number:03}", content
