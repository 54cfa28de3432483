"""Calls to an OpenAI-compatible server. Every way that one can fail comes out as ModelError."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, HttpUrl, ValidationError

from crs.errors import UserError
from crs.settings import Settings

if TYPE_CHECKING:
    import openai

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")

FAILURES_TO_REST = 3  # in a row; after that calls fail at once, and one a rest period tries the server again
REST_SECONDS = 30.0
REASONING_TOKENS = 2000  # a model's reasoning counts against the limit on its answer
OPENAI_URL = "https://api.openai.com/v1"  # given outright, since the SDK would take an empty variable for an address
_NO_CREDIT = ("insufficient_quota", "credit_balance_exhausted", "billing_not_active", "_spend_limit_exceeded")


class ModelError(UserError):
    """`reason` is a fixed word or two that is safe to store and log: it holds no message text and no secret."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"The model server failed: {reason}.")
        self.reason = reason


@dataclass
class Usage:
    """Model use in one turn or one batch job."""

    waited: float = 0.0  # seconds, counted against the deadline that a turn's calls share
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


@cache
def _format(shape: type[BaseModel]) -> dict[str, Any]:
    import openai

    schema = openai.pydantic_function_tool(shape)["function"]["parameters"]
    return {"type": "json_schema", "json_schema": {"name": shape.__name__, "strict": True, "schema": schema}}


def _counted(completion: Any, name: str) -> int:
    """Some servers leave the counts out, and that doesn't spoil their answer."""
    count = getattr(getattr(completion, "usage", None), name, None)
    return count if isinstance(count, int) and 0 <= count < 10**9 else 0


def _content(completion: Any) -> str:
    try:
        choice = completion.choices[0]
        if choice.finish_reason not in ("length", "content_filter") and choice.message.content.strip():
            return str(choice.message.content)
    except (AttributeError, LookupError, TypeError):
        pass  # the SDK checks nothing: a page of HTML arrives as a string, and a refusal has no content
    raise ValueError("no usable content")


class Model:
    """Build one only where the operator has asked for a model: a key in the environment is no such request."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        if not settings.openai_api_key and not settings.openai_base_url:
            raise UserError("A model server is needed: set OPENAI_API_KEY, or OPENAI_BASE_URL for your own server.")
        self._url = settings.openai_base_url or OPENAI_URL
        try:
            HttpUrl(self._url)
        except ValidationError:
            raise UserError("OPENAI_BASE_URL must be an address such as http://localhost:8080/v1.") from None
        self.settings = settings
        self.trouble: str | None = None  # why the server is being rested, until a call succeeds again
        self._clock = clock
        self._failures = 0
        self._rest_until = 0.0

    @cached_property
    def client(self) -> "openai.AsyncOpenAI":
        """Slow to import, so it is first touched in a thread: at start-up, or else by the first call."""
        import openai

        key = self.settings.openai_api_key
        client = openai.AsyncOpenAI(
            api_key=key.get_secret_value() if key else "unused",
            base_url=self._url,
            max_retries=0,
            # The SDK's own one closes itself when collected, on whatever loop is running then, and logs a traceback.
            http_client=openai.DefaultAsyncHttpxClient(),
        )
        _ = client.chat.completions  # the SDK imports its resources on first use
        return client

    async def text(self, system: str, user: str, *, limit: int, usage: Usage, seconds: float | None = None) -> str:
        """An answer in words, of at most `limit` tokens."""
        return await self._call(system, user, limit, usage, seconds, None, str.strip)

    async def structured(
        self, system: str, user: str, shape: type[M], *, limit: int, usage: Usage, seconds: float | None = None
    ) -> M:
        """An answer in a strict JSON schema. Describe the fields in the prompt too: some servers hide the schema."""
        return await self._call(system, user, limit, usage, seconds, shape, shape.model_validate_json)

    async def _call(
        self,
        system: str,
        user: str,
        limit: int,
        usage: Usage,
        seconds: float | None,
        shape: type[BaseModel] | None,
        parse: Callable[[str], T],
    ) -> T:
        client = self.client if "client" in vars(self) else await asyncio.to_thread(lambda: self.client)
        import openai

        settings = self.settings
        if self.trouble:
            if self._clock() < self._rest_until:
                raise ModelError(self.trouble)
            self._rest_until = self._clock() + REST_SECONDS
        limit += 0 if settings.reasoning_effort in ("none", "off") else REASONING_TOKENS
        request: dict[str, Any] = {"model": settings.model, "store": False, settings.token_limit_field: limit}
        if shape:
            request["response_format"] = _format(shape)
        request["messages"] = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        if settings.reasoning_effort != "off":
            request["reasoning_effort"] = settings.reasoning_effort
        if settings.temperature is not None:
            request["temperature"] = settings.temperature
        began = time.monotonic()
        usage.calls += 1
        try:
            async with asyncio.timeout(seconds or settings.model_deadline_s - usage.waited):
                completion = await client.chat.completions.create(**request)
            self._charge(completion, usage)
            answer = parse(_content(completion))
        except (openai.OpenAIError, TimeoutError, ValueError, RecursionError) as error:
            raise self._failed(_reason(error)) from None
        finally:
            usage.waited += time.monotonic() - began
        self._failures, self.trouble = 0, None
        return answer

    def _charge(self, completion: Any, usage: Usage) -> None:
        read, written = _counted(completion, "prompt_tokens"), _counted(completion, "completion_tokens")
        usage.input_tokens += read
        usage.output_tokens += written
        usage.cost += (read * self.settings.price_in + written * self.settings.price_out) / 1e6

    def _failed(self, reason: str) -> ModelError:
        self._failures += 1
        if reason == "out of credit" or self._failures >= FAILURES_TO_REST:
            self.trouble, self._rest_until = reason, self._clock() + REST_SECONDS
        return ModelError(reason)
