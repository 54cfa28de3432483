"""The JSON that the model answers in. The prompts describe these fields, since some servers hide the schema."""

from typing import Any

from pydantic import BaseModel, ConfigDict


def _bare(schema: dict[str, Any]) -> None:
    """The schema is paid for in every call, so it holds no titles and no descriptions."""
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)
        part.pop("description", None)


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_extra=_bare)


class Understanding(Shape):
    """In strings, since every token of an answer keeps a player waiting."""

    acts: str  # parted by spaces
    notes: list[str]  # each is do|what|said


class Pick(Shape):
    id: str
