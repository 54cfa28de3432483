"""The JSON that the model answers in. The prompts describe these fields, since some servers hide the schema."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from crs.recommender.reading import Do


def _bare(schema: dict[str, Any]) -> None:
    """The schema is paid for in every call, so it holds no titles and no descriptions."""
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)
        part.pop("description", None)


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_extra=_bare)


class Note(Shape):
    """One thing that a message says."""

    do: Do
    what: str
    said: str


class Understanding(Shape):
    acts: list[str]  # the prompt lists them, and a second list in the schema would cost 170 tokens a call
    notes: list[Note]


class Pick(Shape):
    id: str
