"""What a catalogue holds. docs/catalogue-format.md describes each field."""

import math
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from crs.catalog.constraint import Constraint

StoryLength = Literal["short", "long"]
Use = Literal["study", "practice"]

NEEDS_IN_STORY: dict[StoryLength, int] = {"short": 5, "long": 10}


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Span(Data):
    """A number that is given as a range."""

    low: float
    high: float


Cell = bool | float | str | tuple[str, ...] | Span | None


def ends(cell: Cell) -> tuple[float, float]:
    """The least and the most that a number may be. NaN for anything else."""
    if isinstance(cell, Span):
        return cell.low, cell.high
    return (cell, cell) if isinstance(cell, float) else (math.nan, math.nan)


class Value(Data):
    label: str
    names: tuple[str, ...] = ()
    accepts: tuple[str, ...] = ()


class Attribute(Data):
    type: Literal["number", "choice", "set", "flag"]
    label: str
    names: tuple[str, ...] = ()
    phrase: str
    phrase_no: str = ""
    wanted: str = ""
    wanted_high: str = ""
    wanted_low: str = ""
    higher: str = ""
    lower: str = ""
    explanation: str = ""
    advice: str = ""
    means: dict[str, str] = {}
    ask_technical: str
    ask_use: str
    yes_means: Constraint | None = None
    importance: int = Field(2, ge=1, le=3)
    defining: bool = False
    incidental: bool = False
    hidden: bool = False
    only_if: str | None = None
    better: Literal["lower", "higher"] | None = None
    more: tuple[str, ...] = ()
    less: tuple[str, ...] = ()
    opposites: tuple[str, ...] = ()
    unit: str = ""
    unit_names: tuple[str, ...] = ()
    show_in: tuple[str, ...] = ()
    low: float | str | None = Field(None, union_mode="left_to_right")
    high: float | str | None = Field(None, union_mode="left_to_right")
    ordered: bool = False
    covers: bool = False  # an item serves every figure in its range, as a game does for 2 to 4 players
    values: dict[str, Value] = {}

    @property
    def ranked(self) -> bool:
        """Whether one value can be more than another."""
        return self.type == "number" or self.ordered

    def fault(self, constraint: Constraint) -> str | None:
        """Why a constraint makes no sense for this attribute, if it doesn't."""
        ops = {
            "number": ("<=", ">=", "==", "!="),
            "flag": ("==",),
            "set": ("has", "lacks", "in"),
            "choice": ("==", "!=", "in", "not in", *(("<=", ">=") if self.ordered else ())),
        }[self.type]
        if constraint.op not in ops:
            return f"a {self.type} takes {', '.join(ops)}"
        if self.type == "number":
            return None if isinstance(constraint.value, float) else "the value must be a number"
        if self.type == "flag":
            return None if isinstance(constraint.value, bool) else "the value must be true or false"
        unknown = [key for key in constraint.keys if key not in self.values]
        return f"'{unknown[0]}' is not one of its values" if unknown else None

    def pole(self, key: str, higher: bool) -> Constraint | None:
        """What the schema means by a high or a low value, if it says."""
        value = self.high if higher else self.low
        if value is None or (self.ordered and not isinstance(value, str)):
            return None
        return Constraint(attribute=key, op=">=" if higher else "<=", value=value)

    def may_mean(self, key: str) -> bool:
        """Whether `means` can have this key."""
        if self.type == "number":
            return key.replace(".", "", 1).isdecimal()
        return key in (("yes", "no") if self.type == "flag" else self.values)

    def allowed(self, constraint: Constraint) -> tuple[str, ...]:
        """The values of a choice that meet a constraint."""
        order, named = list(self.values), constraint.keys
        if constraint.op in ("<=", ">="):
            at = order.index(named[0])
            return tuple(order[: at + 1] if constraint.op == "<=" else order[at:])
        if constraint.excludes:
            return tuple(key for key in order if key not in named)
        return tuple(dict.fromkeys([*named, *(also for key in named for also in self.values[key].accepts)]))


class Need(Data):
    label: str
    wanted: str = ""
    phrases: tuple[str, ...] = Field(min_length=1)
    wants: tuple[Constraint, ...] = Field(min_length=1)
    why: str = ""


class Lookalike(Data):
    names: tuple[str, ...] = Field(min_length=1)
    wants: tuple[Constraint, ...] = Field(min_length=1)


class Term(Data):
    names: tuple[str, ...] = ()
    explanation: str


class Unlisted(Data):
    phrases: tuple[str, ...] = Field(min_length=1)
    tip: str = ""
    nearest: str | None = None


class Schema(Data):
    label: str
    noun: str
    plural: str
    names: tuple[str, ...] = ()
    currency: str = "USD"
    outside: tuple[str, ...] = ()
    lookalikes: dict[str, Lookalike] = {}
    attributes: dict[str, Attribute] = Field(min_length=1)
    needs: dict[str, Need] = {}
    glossary: dict[str, Term] = {}
    unlisted: dict[str, Unlisted] = {}

    def fault(self, constraint: Constraint) -> str | None:
        """Why a constraint makes no sense in this domain, if it doesn't."""
        attribute = self.attributes.get(constraint.attribute)
        return attribute.fault(constraint) if attribute else f"there is no attribute '{constraint.attribute}'"


class Item(Data):
    id: str
    title: str
    description: str = ""
    picture: str = ""
    attributes: dict[str, Cell]


class StoryNeed(Data):
    label: str
    wants: tuple[Constraint, ...] = Field(min_length=1)
    says: tuple[str, ...] = ()
    implied_by: tuple[StoryLength, ...] = ()  # by default its position decides


class Target(Data):
    item: str
    use: Use = "study"
    aliases: tuple[str, ...] = ()
    allow_rivals: bool = False
    short: str
    long: str
    needs: tuple[StoryNeed, ...] = Field(min_length=1)

    def story(self, length: StoryLength) -> str:
        return (self.short if length == "short" else self.long).strip()

    def needs_of(self, length: StoryLength) -> tuple[StoryNeed, ...]:
        return tuple(
            need
            for at, need in enumerate(self.needs)
            if length in need.implied_by or (not need.implied_by and at < NEEDS_IN_STORY[length])
        )

    @model_validator(mode="after")
    def _each_story_has_a_need(self) -> "Target":
        for length in NEEDS_IN_STORY:
            if self.needs and not self.needs_of(length):
                raise ValueError(f"no need is `implied_by` the {length} story")
        return self


class Stories(Data):
    draft: bool = False
    targets: tuple[Target, ...] = ()


class Statement(Data):
    text: str = Field(min_length=1, max_length=300)
    answer: bool
    difficulty: int = Field(2, ge=1, le=4)
    why: str = ""


class Quiz(Data):
    draft: bool = False
    statements: tuple[Statement, ...] = ()


class Catalog(Data):
    """One domain. `version` changes whenever its files do, so a game can hold on to the catalogue it began with."""

    name: str
    version: str
    folder: Path  # of its items, pictures and examples
    files: dict[str, Path] = Field({}, exclude=True)  # by name; a quiz or stories may come from another folder
    spec: Schema
    items: tuple[Item, ...]
    stories: Stories
    quiz: Quiz

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each item's position in `items`, by id."""
        return {item.id: row for row, item in enumerate(self.items)}

    def file(self, name: str) -> Path:
        """Where one of its files was read from."""
        return self.files.get(name, self.folder / name)

    def item(self, item_id: str) -> Item:
        return self.items[self.rows[item_id]]

    def targets(self, use: Use) -> list[Target]:
        return [target for target in self.stories.targets if target.use == use]

    def target(self, id_or_alias: str) -> Target | None:
        return next((t for t in self.stories.targets if id_or_alias in (t.item, *t.aliases)), None)

    def picture(self, item: Item) -> str | None:
        """An address or a file's path."""
        if not item.picture or item.picture.startswith("https://"):
            return item.picture or None
        return str(self.folder / "pictures" / item.picture)
