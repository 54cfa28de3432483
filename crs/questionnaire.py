"""A study's own questionnaires, as study.toml gives them."""

from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

When = Literal["before", "after"]
Key = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,40}$")]
Option = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]

AGREEMENT = ("Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree")
MOST_POINTS, MOST_OPTIONS, MOST_ITEMS = 11, 25, 100


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class Item(Part):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
    key: Key | None = None
    type: Literal["scale", "single", "multiple", "number", "text"] = "scale"
    options: tuple[Option, ...] = Field((), max_length=MOST_OPTIONS)
    required: bool = True
    reverse: bool = False
    min: float | None = None
    max: float | None = None

    @model_validator(mode="after")
    def _fits_its_type(self) -> "Item":
        if self.type in ("number", "text") and self.options:
            raise ValueError(f"a {self.type} item has no options")
        if self.type in ("single", "multiple") or self.options:
            _check_options(self.options, MOST_POINTS if self.type == "scale" else MOST_OPTIONS)
        if self.reverse and self.type != "scale":
            raise ValueError("only a scale can be reverse-scored")
        if self.type != "number" and (self.min, self.max) != (None, None):
            raise ValueError('min and max are for type = "number"; a scale lists its points under options')
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is above max")
        return self


class Question(Item):
    """An item as one person is asked it."""

    questionnaire: str
    title: str
    intro: str = ""


def _check_options(options: tuple[str, ...], most: int) -> None:
    if not 2 <= len(options) <= most:
        raise ValueError(f"there must be from 2 to {most} options, and there are {len(options)}")
    if twice := _repeated([option.casefold() for option in options]):
        raise ValueError(f"the option '{twice}' is there twice")


def _repeated(names: list[str]) -> str | None:
    return next((name for name, count in Counter(names).items() if count > 1), None)


def _as_item(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


class Questionnaire(Part):
    when: When
    items: tuple[Annotated[Item, BeforeValidator(_as_item)], ...] = Field(min_length=1, max_length=MOST_ITEMS)
    arms: tuple[str, ...] = ()  # with none, it is for everyone
    title: str = Field("A few questions", max_length=100)
    intro: str = Field("", max_length=1000)
    scale: tuple[Option, ...] = AGREEMENT  # for each scale item that has no options of its own

    @model_validator(mode="after")
    def _consistent(self) -> "Questionnaire":
        _check_options(self.scale, MOST_POINTS)
        if twice := _repeated([key.casefold() for key in self.keys]):
            raise ValueError(f"two items have the key '{twice}'")
        return self

    @property
    def keys(self) -> list[str]:
        return [item.key or f"q{number}" for number, item in enumerate(self.items, 1)]

    def questions(self, name: str) -> list[Question]:
        found: list[Question] = []
        for key, item in zip(self.keys, self.items, strict=True):
            options = item.options or (self.scale if item.type == "scale" else ())
            place = {"questionnaire": name, "title": self.title, "intro": "" if found else self.intro}
            found.append(Question(**item.model_dump() | {"key": key, "options": options} | place))
        return found


def questions_for(questionnaires: dict[str, Questionnaire], arm: str | None) -> dict[When, list[Question]]:
    """All that someone in this arm is asked, in order."""
    found: dict[When, list[Question]] = {"before": [], "after": []}
    for name, questionnaire in questionnaires.items():
        if not questionnaire.arms or arm in questionnaire.arms:
            found[questionnaire.when] += questionnaire.questions(name)
    return found
