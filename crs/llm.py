"""Calls to an OpenAI-compatible server. Every way that one can fail comes out as ModelError."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError

from crs.errors import UserError
from crs.settings import Settings

if TYPE_CHECKING:
    import openai

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")

FAILURES_TO_REST = 3  # in a row; after that calls fail at once, and one a rest period tries the server again
REST_SECONDS = 30.0
_NO_CREDIT = ("insufficient_quota", "credit_balance_exhausted", "billing_not_active", "_spend_limit_exceeded")


class ModelError(UserError):
    """`reason` is a fixed word or two that is safe to store and log: it holds no message text and no secret."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"The model server failed: {reason}.")
        self.reason = reason


@dataclass
class Usage:
    """Model use in one turn or one batch job."""

    deadline: float | None = None  # on the event loop's clock; the first call sets it, and later ones share it
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0.0
    fallbacks: list[str] = field(default_factory=list)  # the reasons why the local engine stood in


def _reason(error: Exception) -> str:
    import openai

    if isinstance(error, TimeoutError | openai.APITimeoutError):
        return "timeout"
    if isinstance(error, openai.APIStatusError):
        broke = any(str(mark).endswith(_NO_CREDIT) for mark in (error.type, error.code))
        return "out of credit" if broke else f"status {error.status_code}"
    return "unreachable" if isinstance(error, openai.APIConnectionError) else "invalid answer"


class Model:
    """Build one only where the operator has asked for a model: a key in the environment is no such request."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        if not settings.openai_api_key and not settings.openai_base_url:
            raise UserError("A model server is needed: set OPENAI_API_KEY, or OPENAI_BASE_URL for your own server.")
        self.settings = settings
        self.trouble: str | None = None  # why the server is being rested, until a call succeeds again
        self._clock = clock
        self._failures = 0
        self._rest_until = 0.0

    @cached_property
    def client(self) -> "openai.AsyncOpenAI":
        """Slow to import, so a server touches it in a thread at start-up."""
        import openai

        key = self.settings.openai_api_key
        client = openai.AsyncOpenAI(
            api_key=key.get_secret_value() if key else "unused", base_url=self.settings.openai_base_url, max_retries=0
        )
        _ = client.chat.completions  # the SDK imports its resources on first use
        return client

    async def text(self, system: str, user: str, *, limit: int, usage: Usage, seconds: float | None = None) -> str:
        """An answer in words, of at most `limit` tokens."""
        return await self._call(system, user, limit, usage, seconds, {}, str.strip)

    async def structured(
        self, system: str, user: str, shape: type[M], *, limit: int, usage: Usage, seconds: float | None = None
    ) -> M:
        """An answer in a strict JSON schema. Describe the fields in the prompt too: some servers hide the schema."""
        import openai

        schema = openai.pydantic_function_tool(shape)["function"]["parameters"]
        form = {"type": "json_schema", "json_schema": {"name": shape.__name__, "strict": True, "schema": schema}}
        extra = {"response_format": form}
        return await self._call(system, user, limit, usage, seconds, extra, shape.model_validate_json)

    async def _call(
        self,
        system: str,
        user: str,
        limit: int,
        usage: Usage,
        seconds: float | None,
        extra: dict[str, Any],
        parse: Callable[[str], T],
    ) -> T:
        import openai

        settings, client = self.settings, self.client
        if self.trouble:
            if self._clock() < self._rest_until:
                raise ModelError(self.trouble)
            self._rest_until = self._clock() + REST_SECONDS
        request: dict[str, Any] = {"model": settings.model, "store": False, settings.token_limit_field: limit, **extra}
        request["messages"] = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        if settings.reasoning_effort != "off":
            request["reasoning_effort"] = settings.reasoning_effort
        if settings.temperature is not None:
            request["temperature"] = settings.temperature
        now = asyncio.get_running_loop().time()
        usage.deadline = usage.deadline or now + settings.model_deadline_s
        usage.calls += 1
        try:
            async with asyncio.timeout_at(now + seconds if seconds else usage.deadline):
                completion = await client.chat.completions.create(**request)
            answer = parse(self._content(completion, usage))
        except (openai.OpenAIError, TimeoutError, ValidationError, ValueError) as error:
            raise self._failed(_reason(error)) from None
        self._failures, self.trouble = 0, None
        return answer

    def _content(self, completion: Any, usage: Usage) -> str:
        try:
            if counted := completion.usage:
                usage.input_tokens += counted.prompt_tokens
                usage.output_tokens += counted.completion_tokens
                price_in, price_out = self.settings.price_in, self.settings.price_out
                usage.cost += (counted.prompt_tokens * price_in + counted.completion_tokens * price_out) / 1e6
            choice = completion.choices[0]
            if choice.finish_reason not in ("length", "content_filter") and choice.message.content.strip():
                return str(choice.message.content)
        except (AttributeError, IndexError, TypeError):
            pass  # the SDK checks nothing: a page of HTML arrives as a string, and a refusal has no content
        raise ValueError("no usable content")

    def _failed(self, reason: str) -> ModelError:
        self._failures += 1
        if reason == "out of credit" or self._failures >= FAILURES_TO_REST:
            self.trouble, self._rest_until = reason, self._clock() + REST_SECONDS
        return ModelError(reason)
