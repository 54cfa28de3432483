"""What one server and model will take in a request. It is learned from their errors, and from their answers."""

import re
from dataclasses import dataclass, replace
from typing import Any

from crs.settings import Settings

REASONING_TOKENS = 2000  # a model's reasoning counts against the limit on its answer

# What a server may refuse, in the order tried, with the words by which its error may name each.
REFUSABLE = {
    "store": r"\bstore\b",
    "reasoning_effort": r"reasoning|thinking",
    "max_completion_tokens": r"max_completion_tokens",
    "json_schema": r"json_schema|response_format|response_schema|structured output",
    "json_object": r"json_object|response_format|json mode",
}


@dataclass(frozen=True)
class Dialect:
    refused: frozenset[str] = frozenset()
    reasons: bool = False  # the model has been seen to reason, whatever it was asked

    def options(self, settings: Settings, limit: int, form: dict[str, Any] | None) -> dict[str, Any]:
        """A request, all but its messages. `form` is the strict JSON schema of the answer, if it has one."""
        effort = (
            None
            if "reasoning_effort" in self.refused or settings.reasoning_effort == "off"
            else settings.reasoning_effort
        )
        field = "max_tokens" if "max_completion_tokens" in self.refused else settings.token_limit_field
        form = {"type": "json_object"} if form and "json_schema" in self.refused else form
        options = {
            "model": settings.model,
            "store": None if "store" in self.refused else False,
            field: limit + (REASONING_TOKENS if self.reasons or effort != "none" else 0),
            "response_format": None if "json_object" in self.refused else form,
            "reasoning_effort": effort,
            "temperature": settings.temperature,
        }
        return {name: value for name, value in options.items() if value is not None}

    def after_refusal(self, options: dict[str, Any], complaint: str) -> "Dialect | None":
        """Without the thing that a server's error names; None if it names nothing that was sent."""
        sent = {*options, options.get("response_format", {}).get("type")}
        named = [
            name for name, words in REFUSABLE.items() if name in sent and re.search(words, complaint, re.IGNORECASE)
        ]
        return replace(self, refused=self.refused | {named[0]}) if named else None
