"""What a build is asked for, and what it tells the person who asked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

MAX_KEEP = 100_000


@dataclass(frozen=True)
class Options:
    """The mappings are keyed by column, as the person wrote it."""

    file: Path
    out: Path
    keep: int = 50
    seed: int = 0
    noun: str | None = None
    categories: tuple[str, ...] = ()
    roles: Mapping[str, str] = field(default_factory=dict)  # keyed by role, naming a column
    drop: tuple[str, ...] = ()
    types: Mapping[str, str] = field(default_factory=dict)
    units: Mapping[str, str] = field(default_factory=dict)
    decimals: Mapping[str, str] = field(default_factory=dict)
    ranges: Mapping[str, str] = field(default_factory=dict)
    force: bool = False


@dataclass(frozen=True)
class Hints:
    """What is known of a column before its cells are read."""

    type: str | None = None
    unit: str | None = None
    decimal: str | None = None
    end: str | None = None
    money: bool = False
    currency: str = ""  # what the rest of the file says about its prices


Progress = Callable[[str, int, int | None], None]  # a stage, the work done, and the whole of it if that is known


@dataclass
class Report:
    items: int = 0
    roles: dict[str, str] = field(default_factory=dict)
    attributes: dict[str, str] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        sections = {"Columns": self.roles, "Attributes": self.attributes, "Left out": self.left_out}
        lines = []
        for heading, entries in sections.items():
            lines += [heading, *(f"  {name}: {text}" for name, text in entries.items())] if entries else []
        return "\n".join([*lines, "Notes", *(f"  {note}" for note in self.notes)])
