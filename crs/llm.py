"""Calls to an OpenAI-compatible server. Every way that one can fail comes out as ModelError."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, HttpUrl, ValidationError

from crs.completions import Completion, json_in, read_completion
from crs.dialects import Dialect
from crs.errors import UserError
from crs.settings import Settings
from crs.text import clipped

if TYPE_CHECKING:
    import openai

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")
Form = dict[str, Any] | None  # the JSON schema of an answer

FAILURES_TO_REST = 3  # of the server, in a row; after that calls fail at once, and one a rest period tries it again
FAILURES_TO_TELL = 10  # of any sort, in a row
REST_SECONDS = 30.0
MOST_WAITS, FIRST_WAIT = 5, 0.25  # for a busy server; without Retry-After each wait is twice the last
OPENAI_URL = "https://api.openai.com/v1"  # given outright, since the SDK would take an empty variable for an address
_NO_CREDIT = ("insufficient_quota", "credit_balance_exhausted", "billing_not_active", "_spend_limit_exceeded")


class ModelError(UserError):
    """`reason` is a fixed word or two that is safe to store and log. `detail`, the server's own words, is not."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(f"The model server failed: {reason}.")
        self.reason, self.detail = reason, detail


@dataclass
class Usage:
    """Model use in one turn or one batch job."""

    waited: float = 0.0  # seconds, counted against the deadline that a turn's calls share
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0.0
    fallbacks: list[str] = field(default_factory=list)  # the reasons why the local engine stood in
    detail: str = ""  # the server's own explanation of the last failure, for `doctor`. It is never stored.


def _failure(error: Exception) -> ModelError:
    import openai

    if isinstance(error, TimeoutError | openai.APITimeoutError):
        return ModelError("timeout", "it didn't answer within model_deadline_s")
    if isinstance(error, openai.APIStatusError):
        broke = error.status_code == 402 or any(str(mark).endswith(_NO_CREDIT) for mark in (error.type, error.code))
        said = error.body.get("message") if isinstance(error.body, dict) else None
        return ModelError("out of credit" if broke else f"status {error.status_code}", str(said or error.message))
    if isinstance(error, openai.APIConnectionError):
        return ModelError("unreachable", str(error.__cause__ or error))
    return ModelError("not a completion", str(error))


def _is_the_servers(reason: str) -> bool:
    """Whether a failure would meet every player. A refusal or a bad answer may be down to one message."""
    return reason not in ("invalid answer", "status 400", "status 413", "status 422", "status 429")


def _asked_wait(error: "openai.APIStatusError", waits: int) -> float:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            return max(float(error.response.headers[name]) * unit, 0.0)
    return FIRST_WAIT * 2.0**waits


@cache
def _format(shape: type[BaseModel]) -> dict[str, Any]:
    import openai

    schema = openai.pydantic_function_tool(shape)["function"]["parameters"]
    return {"type": "json_schema", "json_schema": {"name": shape.__name__, "strict": True, "schema": schema}}


def _parsed(text: str, parse: Callable[[str], T]) -> T:
    if not text:
        raise ModelError("invalid answer", "it refused, or its answer was empty or cut short")
    try:
        return parse(text)
    except (ValueError, RecursionError):
        raise ModelError("invalid answer", f"it didn't answer in the JSON asked for, but with: {text}") from None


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
        self.trouble: str | None = None  # why calls keep failing, until one succeeds again
        self._clock = clock
        self._dialect = Dialect()
        self._failures: list[str] = []  # the latest reasons, since the last success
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
        return await self._call(
            system, user, limit, usage, seconds, shape, lambda text: shape.model_validate_json(json_in(text))
        )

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
        if "client" not in vars(self):
            await asyncio.to_thread(lambda: self.client)
        self._take_a_turn()
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        began, allowed = time.monotonic(), seconds or self.settings.model_deadline_s - usage.waited
        usage.calls += 1
        try:
            text = await self._answer(messages, limit, _format(shape) if shape else None, usage, began + allowed)
            answer = _parsed(text, parse)
        except ModelError as error:
            key = self.settings.openai_api_key
            usage.detail = clipped(error.detail.replace(key.get_secret_value(), "[key]") if key else error.detail, 300)
            self._note_failure(error.reason)
            raise
        finally:
            usage.waited += time.monotonic() - began
        self._failures, self.trouble, self._rest_until = [], None, 0.0
        return answer

    def _take_a_turn(self) -> None:
        """While the server is rested, one call a rest period goes through."""
        if self.trouble and self._clock() < self._rest_until:
            raise ModelError(self.trouble)
        if self._rest_until:
            self._rest_until = self._clock() + REST_SECONDS

    async def _answer(self, messages: list[Any], limit: int, form: Form, usage: Usage, deadline: float) -> str:
        import openai

        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                completion = await self._complete(messages, limit, form, usage, deadline)
                if completion.reasoned and not self._dialect.reasons:
                    self._dialect = replace(self._dialect, reasons=True)
                    if completion.cut_short:  # its reasoning used up the room for its answer
                        completion = await self._complete(messages, limit, form, usage, deadline)
        except (openai.OpenAIError, TimeoutError, ValueError, RecursionError) as error:
            raise _failure(error) from None
        return completion.text

    async def _complete(self, messages: list[Any], limit: int, form: Form, usage: Usage, deadline: float) -> Completion:
        """Asks again without a field that the server refuses, and after a wait that it asks for."""
        import openai

        dialect, waits = self._dialect, 0
        while True:
            options = dialect.options(self.settings, limit, form)
            try:
                raw = await self.client.chat.completions.create(messages=messages, **options)
                break
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if not (plainer := dialect.after_refusal(options, error.message)):
                    raise
                dialect = plainer
            except openai.RateLimitError as error:
                wait, waits = _asked_wait(error, waits), waits + 1
                if waits > MOST_WAITS or time.monotonic() + wait >= deadline or _failure(error).reason != "status 429":
                    raise
                await asyncio.sleep(wait)
        self._dialect = replace(
            self._dialect, refused=self._dialect.refused | dialect.refused
        )  # only once it has worked
        completion = read_completion(raw, json.dumps([messages, options.get("response_format")]))
        self._charge(completion, usage)
        return completion

    def _charge(self, completion: Completion, usage: Usage) -> None:
        read, written = completion.input_tokens, completion.output_tokens
        usage.input_tokens += read
        usage.output_tokens += written
        usage.cost += (read * self.settings.price_in + written * self.settings.price_out) / 1e6

    def _note_failure(self, reason: str) -> None:
        self._failures = [*self._failures, reason][-FAILURES_TO_TELL:]
        down = reason == "out of credit" or sum(map(_is_the_servers, self._failures)) >= FAILURES_TO_REST
        resting = down and _is_the_servers(reason)
        self._rest_until = self._clock() + REST_SECONDS if resting else 0.0
        self.trouble = reason if resting or len(self._failures) == FAILURES_TO_TELL else None
