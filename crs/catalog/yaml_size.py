"""Refuse YAML that is small on disk but would be huge or bottomless once it is loaded."""

from pathlib import Path

import yaml

from crs.catalog.problems import CatalogError, Problem
from crs.limits import MAX_DOCUMENT

MAX_DEPTH = 50
ENTRY = 20  # what an entry counts for, beside its text


def check_size(file: Path, content: bytes) -> None:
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
            anchored[event.anchor] = MAX_DOCUMENT  # an alias inside its own anchor has no end
            size += ENTRY
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            anchored[anchor] = size - before
        if size > MAX_DOCUMENT or len(unclosed) > MAX_DEPTH:
            most = f"{MAX_DOCUMENT // ENTRY:,} short ones with its aliases written out, in {MAX_DEPTH} levels"
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise CatalogError([Problem(file, line, f"too many entries: it may hold {most}")])
