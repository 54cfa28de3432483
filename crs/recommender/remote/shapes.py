"""The JSON that the model answers in. The prompts describe these fields, since some servers hide the schema."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from crs.recommender.types import Ask


def _bare(schema: dict[str, Any]) -> None:
    """The schema is paid for in every call, so it holds no titles and no descriptions."""
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)
        part.pop("description", None)


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_extra=_bare)


class Note(Shape):
    """One thing that a message says."""

    do: Literal["must", "wish", "drop", "raise", "lower", "query", "unstocked", "which", "tone"]
    what: str
    said: str


class Understanding(Shape):
    ask: Ask
    notes: list[Note]
    items: list[int]


class Pick(Shape):
    id: str
