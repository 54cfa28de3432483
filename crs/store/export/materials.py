"""The items, stories and quiz of each version of a catalogue that the study used."""

import json
from collections.abc import Iterable
from pathlib import PureWindowsPath

from sqlite_utils import Database

from crs.catalog.model import NEEDS_IN_STORY, Catalog
from crs.store.writes import Row, Write, apply, insert


def _public(catalog: Catalog) -> str:
    """As JSON, with nothing of where its files were."""
    content = catalog.model_dump(mode="json")
    content["folder"] = catalog.name
    for item in content["items"]:
        if not item["picture"].startswith("https://"):
            item["picture"] = PureWindowsPath(item["picture"]).name
    return json.dumps(content, ensure_ascii=False)


def _stories(catalog: Catalog) -> list[Row]:
    return [
        {"target_id": target.item, "use": target.use, "length": length, "story": target.story(length)}
        | {"needs": json.dumps([{"label": n.label, "wants": list(map(str, n.wants))} for n in target.needs_of(length)])}
        for target in catalog.stories.targets
        for length in NEEDS_IN_STORY
    ]


def _writes(catalog: Catalog) -> list[Write]:
    key = {"catalog_version": catalog.version, "domain": catalog.name}
    items = [
        {"item_id": item.id, "title": item.title, "description": item.description}
        | {"attributes": json.dumps(item.attributes, ensure_ascii=False)}
        for item in catalog.items
    ]
    statements = [
        {"position": position, "statement": one.text, "truth": one.answer, "difficulty": one.difficulty}
        for position, one in enumerate(catalog.quiz.statements, 1)
    ]
    return [
        insert("catalogs", {"version": catalog.version, "domain": catalog.name, "content": _public(catalog)}),
        insert("items", *({**key, **row} for row in items)),
        insert("stories", *({**key, **row} for row in _stories(catalog))),
        insert("quiz_statements", *({**key, **row} for row in statements)),
    ]


def add_materials(db: Database, catalogs: Iterable[Catalog]) -> None:
    for catalog in catalogs:
        apply(db, _writes(catalog))
