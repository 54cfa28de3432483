"""Find domain folders and load them, refusing any that couldn't be played."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from crs.catalog.constraint import Constraint
from crs.catalog.items import read_items, with_open_values
from crs.catalog.model import Catalog, Quiz, Schema, Stories
from crs.catalog.overlay import OwnStories, laid_over
from crs.catalog.problems import CatalogError, Problem, problem_at
from crs.catalog.yaml_size import check_size
from crs.errors import UserError
from crs.limits import MAX_DOCUMENT, read_bytes

BUNDLED = Path(__file__).parents[2] / "catalogs"
SCHEMA, ITEMS, STORIES, QUIZ = FILES = ("schema.yaml", "items.csv", "stories.yaml", "quiz.yaml")
MAX_SCHEMA = 6_000_000  # a large built one lists every brand
MAX_FAULTS = 200  # finding each one's line takes time

M = TypeVar("M", bound=BaseModel)
Place = tuple[str | int, ...]
Faults = Iterator[tuple[Place, str]]


def _misnamed(folder: Path) -> dict[Path, str]:
    """Files such as quiz.yml, with the names that they lack. Passed over, they would leave the bundled ones in use."""
    if not (folder.is_dir() and (BUNDLED / folder.name / SCHEMA).is_file()):
        return {}
    lacking = {Path(name).stem: name for name in (STORIES, QUIZ) if not (folder / name).exists()}
    return {file: name for file in folder.glob("*.*") if (name := lacking.get(file.name.lower().partition(".")[0]))}


def _is_domain(folder: Path) -> bool:
    return any((folder / name).is_file() for name in FILES) or bool(_misnamed(folder))


def folders_in(parent: Path) -> dict[str, Path]:
    """The domain folders in a folder, or that folder if it is one itself."""
    if not parent.is_dir():
        raise UserError(f"{parent} is not a folder of catalogues")
    candidates = [parent.resolve(), *sorted(parent.resolve().iterdir())]
    found = {folder.name: folder for folder in candidates if _is_domain(folder)}
    if not found:
        raise UserError(f"{parent} holds no catalogue: a domain is a folder with {SCHEMA} and {ITEMS}")
    return found


def find_folders(extra: Path | None = None) -> dict[str, Path]:
    """Every domain by name. One in `extra` takes the place of a bundled one of the same name."""
    return folders_in(BUNDLED) | (folders_in(extra) if extra else {})


def _home(folder: Path) -> Path:
    """Where a domain's items lie. A folder with a bundled name and no schema or items builds on the bundled one."""
    whole = any((folder / name).exists() for name in (SCHEMA, ITEMS))
    return BUNDLED / folder.name if not whole and (BUNDLED / folder.name / SCHEMA).is_file() else folder


def placed(catalog: Catalog, name: str, faults: Faults) -> list[Problem]:
    return [problem_at(catalog.file(name), place, fault) for place, fault in faults]


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    """Turns what goes wrong in reading a YAML file into problems at its lines."""
    try:
        yield
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or "save it as UTF-8 text"
        raise CatalogError([Problem(file, mark.line + 1 if mark else 1, f"not valid YAML: {cause}")]) from error
    except ValidationError as error:
        found = error.errors(include_url=False, include_context=False, include_input=False)[:MAX_FAULTS]
        faults = [(fault["loc"], fault["msg"].removeprefix("Value error, ")) for fault in found]
        raise CatalogError(
            [problem_at(file, place, f"{'.'.join(map(str, place)) or 'the file'}: {cause}") for place, cause in faults]
        ) from error
    except ValueError as error:
        raise CatalogError([Problem(file, 1, "a number is too long, or a date doesn't exist")]) from error


def _read_yaml(file: Path, model: type[M], limit: int = MAX_DOCUMENT) -> M:
    content = read_bytes(file, limit) if file.exists() else b""
    with _blaming(file):
        check_size(file, content, limit)
        return model.model_validate(yaml.load(content, yaml.CSafeLoader) or {})


def _read_stories(file: Path, home: Path) -> Stories:
    stories = _read_yaml(home / STORIES, Stories)
    if file.parent == home:
        return stories
    own = _read_yaml(file, OwnStories)
    with _blaming(file):
        return laid_over(own, stories)


def _constraints(catalog: Catalog) -> Iterator[tuple[str, Place, Constraint]]:
    for key, attribute in catalog.spec.attributes.items():
        if attribute.yes_means:
            yield SCHEMA, ("attributes", key, "yes_means"), attribute.yes_means
        poles = {name: attribute.pole(key, name == "high") for name in ("low", "high") if attribute.ranked}
        yield from ((SCHEMA, ("attributes", key, name), pole) for name, pole in poles.items() if pole)
    for key, need in catalog.spec.needs.items():
        yield from ((SCHEMA, ("needs", key, "wants"), want) for want in need.wants)
    for label, lookalike in catalog.spec.lookalikes.items():
        yield from ((SCHEMA, ("lookalikes", label, "wants"), want) for want in lookalike.wants)
    for t, target in enumerate(catalog.stories.targets):
        for n, story_need in enumerate(target.needs):
            yield from ((STORIES, ("targets", t, "needs", n, "wants"), want) for want in story_need.wants)


def _broken_references(catalog: Catalog) -> Iterator[tuple[str, Place, str]]:
    attributes = catalog.spec.attributes
    for file, place, constraint in _constraints(catalog):
        if fault := catalog.spec.fault(constraint):
            yield file, place, f"'{constraint}': {fault}"
    for label, unlisted in catalog.spec.unlisted.items():
        if unlisted.nearest and unlisted.nearest not in attributes:
            yield SCHEMA, ("unlisted", label, "nearest"), f"there is no attribute '{unlisted.nearest}'"
    for key, attribute in attributes.items():
        here = ("attributes", key)
        if unknown := [value for value in attribute.means if not attribute.may_mean(value)]:
            yield SCHEMA, (*here, "means"), f"{key}: '{unknown[0]}' is not one of its values"
        if attribute.only_if and getattr(attributes.get(attribute.only_if), "type", None) != "flag":
            yield SCHEMA, (*here, "only_if"), f"{key}: only_if must name a flag"
        if attribute.type != "flag" and "{}" not in attribute.phrase:
            yield SCHEMA, (*here, "phrase"), f"{key}: phrase needs {{}} where the value goes"
        if attribute.type in ("flag", "set") and not attribute.phrase_no:
            yield SCHEMA, here, f"{key}: a {attribute.type} needs phrase_no"
        for name, value in attribute.values.items():
            if not set(value.accepts) <= attribute.values.keys():
                yield SCHEMA, (*here, "values", name), f"{key}: {name} accepts a value that isn't listed"
    for t, target in enumerate(catalog.stories.targets):
        if target.item not in catalog.rows:
            yield STORIES, ("targets", t, "item"), f"there is no item '{target.item}'"


def _check_present(files: dict[str, Path]) -> None:
    missing, cause = [files[name] for name in (SCHEMA, ITEMS) if not files[name].is_file()], "the file is missing"
    if len(missing) > 1:
        cause += f"; to build on a bundled domain, give the folder its name: {', '.join(folders_in(BUNDLED))}"
    if missing:
        raise CatalogError([Problem(file, 1, cause) for file in missing])


def load_catalog(folder: Path) -> Catalog:
    home = _home(folder)
    if home != folder and (misnamed := _misnamed(folder)):
        raise CatalogError([Problem(file, 1, f"rename it to {name}") for file, name in misnamed.items()])
    files = {name: folder / name if (folder / name).exists() else home / name for name in FILES}
    _check_present(files)
    schema = _read_yaml(files[SCHEMA], Schema, MAX_SCHEMA)
    stories, quiz = _read_stories(files[STORIES], home), _read_yaml(files[QUIZ], Quiz)
    items = list(read_items(files[ITEMS], schema).values())
    # Own stories draw on the bundled ones, so both count.
    content = [file.read_bytes() for file in dict.fromkeys([*files.values(), home / STORIES]) if file.exists()]
    catalog = Catalog(
        name=folder.name,
        version=hashlib.sha256(b"\0".join([folder.name.encode(), *content])).hexdigest()[:16],
        folder=home,
        files=files,
        spec=with_open_values(schema, items),
        items=tuple(items),
        stories=stories,
        quiz=quiz,
    )
    broken = islice(_broken_references(catalog), MAX_FAULTS)
    if problems := [problem_at(files[file], place, fault) for file, place, fault in broken]:
        raise CatalogError(problems)
    return catalog


class Library:
    """The domains on offer, each loaded when it is first asked for."""

    def __init__(self, extra: Path | None = None) -> None:
        self._found = find_folders(extra)
        self.folders = {name: _home(folder) for name, folder in self._found.items()}
        self._loaded: dict[str, Catalog] = {}

    def __getitem__(self, name: str) -> Catalog:
        if name not in self.folders:
            raise UserError(f"There is no domain '{name}'. The domains are {', '.join(self.folders)}.")
        if name not in self._loaded:
            self._loaded[name] = load_catalog(self._found[name])
        return self._loaded[name]
