"""An export as a file, a folder, or parts small enough to upload."""

from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile

from sqlite_utils import Database

from crs.errors import UserError
from crs.settings import Settings
from crs.store.database import storage_errors
from crs.store.export.codebook import exported_tables
from crs.store.export.destination import check_replaceable, publish, workspace
from crs.store.export.documents import write_dialoguekit, write_jsonl
from crs.store.export.snapshot import take_snapshot
from crs.store.export.spreadsheet import write_csv

Format = Literal["sqlite", "csv", "jsonl", "dialoguekit"]

_SUFFIXES: dict[Format, tuple[str, ...]] = {
    "sqlite": (".db", ".sqlite", ".sqlite3"),
    "csv": (".zip", ".csv", ""),
    "jsonl": (".jsonl", ".ndjson"),
    "dialoguekit": (".json",),
}
SINGLE_TABLE = "turn_summary"  # what a lone .csv file holds


def format_of(out: Path) -> Format:
    for format, suffixes in _SUFFIXES.items():
        if ("" if out.is_dir() else out.suffix.lower()) in suffixes:
            return format
    raise UserError(f"The name {out.name} doesn't say which format. Use .db, .csv, .zip, .jsonl, .json or --format.")


def _write_tables(db: Database, folder: Path) -> None:
    folder.mkdir(0o700)
    for table in exported_tables():
        write_csv(db, table, (folder / f"{table}.csv").open("wb"))


def _write_zip(db: Database, path: Path) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for table in exported_tables():
            write_csv(db, table, archive.open(f"{table}.csv", "w", force_zip64=True))


def export(settings: Settings, format: Format, out: Path) -> int:
    """Write the research data to `out`, and return its number of games. CSV goes to a .zip, a .csv or a folder."""
    suffix = out.suffix.lower()
    to_folder = format == "csv" and (out.is_dir() or suffix not in (".csv", ".zip"))
    if to_folder and out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. CSV goes to a folder, or to a name that ends in .csv or .zip.")
    targets = [out / f"{table}.csv" for table in exported_tables()] if to_folder else [out]
    for target in targets:
        check_replaceable(target, settings.db)
    with workspace(out if out.is_dir() else out.parent) as work:
        snapshot, made = work / "snapshot", work / "made"
        with closing(take_snapshot(settings, snapshot)) as db, storage_errors():
            games = db["games"].count
            if format == "sqlite":
                made = snapshot
            elif format == "jsonl":
                write_jsonl(db, made)
            elif format == "dialoguekit":
                write_dialoguekit(db, made)
            elif to_folder:
                _write_tables(db, made)
            elif suffix == ".zip":
                _write_zip(db, made)
            else:
                write_csv(db, SINGLE_TABLE, made.open("wb"))
        if to_folder:
            out.mkdir(0o700, exist_ok=True)
        for target in targets:
            publish(made / target.name if to_folder else made, target)
    return games


def export_in_parts(settings: Settings, format: Format, folder: Path, limit: int) -> list[Path]:
    """Files of at most `limit` bytes in `folder`: the export, or else a zip of it, or else that zip in pieces."""
    whole = folder / f"recquest{_SUFFIXES[format][0]}"
    export(settings, format, whole)
    if whole.stat().st_size > limit and whole.suffix != ".zip":
        plain, whole = whole, whole.with_suffix(".zip")
        whole.touch(0o600)
        with ZipFile(whole, "w", ZIP_DEFLATED) as archive:
            archive.write(plain, plain.name)
        plain.unlink()
    if whole.stat().st_size <= limit:
        return [whole]
    parts = []
    with whole.open("rb") as file:
        for number, content in enumerate(iter(partial(file.read, limit), b""), 1):
            parts.append(part := Path(f"{whole}.{number:03}"))
            part.touch(0o600)
            part.write_bytes(content)
    whole.unlink()
    return parts
