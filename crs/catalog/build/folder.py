"""Write a domain folder whole or not at all, and never over someone's edits."""

import hashlib
import json
import re
import shutil
import tempfile
from pathlib import Path

from crs.catalog.build.job import Options, Report
from crs.catalog.items import write_items
from crs.catalog.load import FILES, ITEMS, QUIZ, SCHEMA, STORIES, load_catalog
from crs.catalog.model import Catalog, Item
from crs.catalog.unfinished import placeholder_picture
from crs.catalog.yaml_text import as_yaml
from crs.errors import UserError
from crs.limits import read_bytes

RECORD = "build.json"
MAX_RECORD = 20_000_000  # it has a line a picture
MAX_PICTURE = 8_000_000

_HEADS = {
    SCHEMA: "# Inferred by `recquest catalog build`. Edit freely: docs/catalogue-format.md describes each field.\n",
    STORIES: "# Drafts. A story should imply its needs and name no feature. Review each, then remove `draft`.\n",
    QUIZ: """# A draft. Write 30 statements, half of them true, from easy (1) to expert (4). Then remove `draft`.
# statements:
#   - text: A statement that is plainly true or plainly false.
#     answer: true
#     difficulty: 2
#     why: The reason, in one sentence.
""",
}
_MODEL_WRITTEN = "# DRAFT, model-written: review the needs, glossary, names, explanations and questions.\n"


def _digest(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _digests(folder: Path) -> dict[str, str]:
    files = [folder / name for name in FILES] + sorted((folder / "pictures").glob("*"))
    return {file.name: _digest(file) for file in files if file.is_file()}


def check_place(options: Options) -> None:
    """A folder may be replaced if it is just as a build left it, or if the person said so."""
    out = options.out
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file; --out names a folder")
    if not out.exists() or not any(out.iterdir()):
        return
    if options.file.resolve() in [(out / name).resolve() for name in FILES]:
        raise UserError(f"{options.file} would be overwritten; choose another --out")
    if not any((out / name).exists() for name in (SCHEMA, RECORD)):
        raise UserError(f"{out} holds other files and no catalogue; name a new folder, such as {out / 'products'}")
    try:
        built = dict(json.loads(read_bytes(out / RECORD, MAX_RECORD))["files"])
    except (OSError, ValueError, KeyError, TypeError, UserError):
        built = {}
    edited = [name for name, digest in _digests(out).items() if built.get(name) != digest]
    if edited and not options.force:
        raise UserError(
            f"{out} holds edits ({', '.join(edited[:4])}); choose another --out, or replace it with --force"
        )


def _picture(text: str, beside: Path) -> str | Path:
    """The first https address in a cell, or a picture that lies in the product file's folder."""
    if address := re.search(r"https://[^\s|\"'\]]+", text):
        return re.split(r"[,;](?=https?:|$)", address[0])[0]
    if not re.fullmatch(r".{1,200}\.(png|jpe?g)", text, re.I):
        return ""
    file = (beside / text.replace("\\", "/")).resolve()
    return file if file.is_relative_to(beside) and file.is_file() and file.stat().st_size <= MAX_PICTURE else ""


def find_pictures(items: list[Item], options: Options, report: Report) -> tuple[list[Item], dict[str, Path]]:
    """The items with pictures as items.csv names them, and the files to copy."""
    names: dict[Path, str] = {}
    found, placeholder = [], placeholder_picture(items)
    if placeholder:
        report.notes.append(f"Most products have one picture, {placeholder[:100]}, so it is left out.")
        items = [item.model_copy(update={"picture": ""}) if item.picture == placeholder else item for item in items]
    for item in items:
        picture = _picture(item.picture, options.file.resolve().parent)
        if isinstance(picture, Path):
            picture = names.setdefault(picture, f"{len(names) + 1}{picture.suffix.lower()}")
        found.append(item.model_copy(update={"picture": picture}))
    if lost := sum(bool(old.picture) and not new.picture for old, new in zip(items, found, strict=True)):
        report.notes.append(f"{lost:,} picture(s) are neither https addresses nor files beside {options.file.name}.")
    return found, {name: file for file, name in names.items()}


def _fill(folder: Path, catalog: Catalog, pictures: dict[str, Path], report: Report) -> None:
    for name, content in ((SCHEMA, catalog.spec), (STORIES, catalog.stories), (QUIZ, catalog.quiz)):
        drafted = name == SCHEMA and catalog.spec.needs
        text = as_yaml(content)
        (folder / name).write_text((_MODEL_WRITTEN if drafted else "") + _HEADS[name] + text, encoding="utf-8")
    write_items(folder / ITEMS, catalog.spec, catalog.items)
    (folder / "pictures").mkdir(exist_ok=True)
    for name, file in pictures.items():
        shutil.copyfile(file, folder / "pictures" / name)
    record = vars(report) | {"files": _digests(folder)}
    (folder / RECORD).write_text(json.dumps(record, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def write_folder(catalog: Catalog, pictures: dict[str, Path], options: Options, report: Report) -> None:
    """Files that a build doesn't write, such as notes, are carried over from the folder that is replaced."""
    out = catalog.folder
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".building-", dir=out.parent) as scratch:
        new, old = Path(scratch, "new", out.name), Path(scratch, "old")
        if out.exists():
            shutil.copytree(out, new, ignore=lambda at, _: [*FILES, RECORD, "pictures"] if Path(at) == out else [])
        new.mkdir(parents=True, exist_ok=True)
        _fill(new, catalog, pictures, report)
        load_catalog(new)
        check_place(options)  # again, since a build can take minutes
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)
