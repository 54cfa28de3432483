"""A condition on one attribute, and its written form `KEY OP VALUE`."""

import re
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, model_validator

Op = Literal["<=", ">=", "==", "!=", "in", "not in", "has", "lacks"]

_WRITTEN = re.compile(r"\s*(\w+)\s*(<=|>=|==|!=|(?<=\s)(?:not in|in|has|lacks)(?=\s))\s*(\S.*?)\s*")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


class Constraint(BaseModel):
    """The value is a tuple for `in` and `not in`; otherwise a flag, a number or the key of one value."""

    model_config = ConfigDict(frozen=True)

    attribute: str
    op: Op
    value: bool | float | str | tuple[str, ...]

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        match = _WRITTEN.fullmatch(data)
        if not match:
            raise ValueError(f"'{data}' is not of the form KEY OP VALUE, such as 'price <= 900'")
        attribute, op, text = match.groups()
        value: object = text
        if op in ("in", "not in"):
            value = tuple(part.strip() for part in text.split(","))
        elif text.lower() in ("true", "false"):
            value = text.lower() == "true"
        elif _NUMBER.fullmatch(text):
            value = float(text)
        return {"attribute": attribute, "op": op, "value": value}

    @classmethod
    def parse(cls, text: str) -> "Constraint":
        return cls.model_validate(text)

    @property
    def keys(self) -> tuple[str, ...]:
        """The value as keys of a choice or a set, or as it is written."""
        if isinstance(self.value, tuple):
            return self.value
        if isinstance(self.value, bool):
            return (str(self.value).lower(),)
        return (self.value if isinstance(self.value, str) else f"{self.value:.12g}",)

    @property
    def member(self) -> str | None:
        """The value of a set that it is about."""
        return self.keys[0] if self.op in ("has", "lacks") else None

    @property
    def concept(self) -> str:
        """Its attribute, or one member of a set."""
        return f"{self.attribute}={self.member}" if self.member else self.attribute

    @property
    def excludes(self) -> bool:
        return self.op in ("!=", "not in", "lacks")

    def __str__(self) -> str:
        return f"{self.attribute} {self.op} {', '.join(self.keys)}"
