"""The interface to understanding and speaking, and the engine that needs no account."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Protocol, TypeVar

from crs.llm import Usage
from crs.recommender.domain import Domain
from crs.recommender.local.reader import Reader
from crs.recommender.types import Conversation, Reading

T = TypeVar("T")

# One thread does all of a turn's computing: more would only queue on the model and starve the event loop.
_WORKER = ThreadPoolExecutor(1, "recommender")


async def compute(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_WORKER, work)


class Engine(Protocol):
    """No method is told the target. Any of them may raise ModelError, and the local engine then serves."""

    async def understand(self, domain: Domain, conversation: Conversation, text: str, usage: Usage) -> Reading: ...

    async def pick(self, domain: Domain, conversation: Conversation, candidates: Sequence[str], usage: Usage) -> str:
        """The id of the candidate to show."""

    async def speak(self, domain: Domain, conversation: Conversation, text: str, facts: str, usage: Usage) -> str:
        """Word `facts` as the reply to the player's `text`."""


@cache
def reader_for(domain: Domain) -> Reader:
    return Reader(domain)


class LocalEngine:
    async def understand(self, domain: Domain, conversation: Conversation, text: str, usage: Usage) -> Reading:
        return await compute(lambda: reader_for(domain).read(text, conversation))

    async def pick(self, domain: Domain, conversation: Conversation, candidates: Sequence[str], usage: Usage) -> str:
        return candidates[0]

    async def speak(self, domain: Domain, conversation: Conversation, text: str, facts: str, usage: Usage) -> str:
        return facts
