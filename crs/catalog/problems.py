"""Faults in a catalogue, each with its file and line."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import yaml

from crs.errors import UserError


@dataclass(frozen=True)
class Problem:
    file: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class CatalogError(UserError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        more = f" (and {len(problems) - 1} more; run `recquest catalog check`)" if len(problems) > 1 else ""
        super().__init__(f"{problems[0]}{more}")
        self.problems = problems


@lru_cache(maxsize=3)
def _tree(content: bytes) -> object:
    return yaml.compose(content, yaml.CSafeLoader)


def problem_at(file: Path, place: Sequence[str | int], message: str) -> Problem:
    """A problem at the YAML entry that a path of keys leads to, or as near to it as exists."""
    node = _tree(file.read_bytes()) if file.exists() else None
    line = 0
    for step in place:
        if isinstance(node, yaml.MappingNode) and (found := [pair for pair in node.value if pair[0].value == step]):
            line, node = found[0][0].start_mark.line, found[0][1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    return Problem(file, line + 1, message)
