"""Refuse YAML that is small on disk but would be huge or bottomless once it is loaded."""

from pathlib import Path

import yaml

from crs.catalog.problems import CatalogError, Problem

MAX_DEPTH = 50
ENTRY = 20  # what an entry counts for, beside its text


def check_size(file: Path, content: bytes, limit: int) -> None:
    size = 0
    anchored: dict[str | None, int] = {}
    unclosed: list[tuple[str | None, int]] = []  # each list or mapping's anchor, and the size before it
    for event in yaml.parse(content, yaml.CSafeLoader):
        if isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = ENTRY + len(event.value)
            size += anchored[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            size += anchored.get(event.anchor, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, size))
            anchored[event.anchor] = limit  # an alias inside its own anchor has no end
            size += ENTRY
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            anchored[anchor] = size - before
        if size > limit or len(unclosed) > MAX_DEPTH:
            most = f"{limit // ENTRY:,} short ones with its aliases written out, in {MAX_DEPTH} levels"
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise CatalogError([Problem(file, line, f"too many entries: it may hold {most}")])
