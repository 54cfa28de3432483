"""The interface to reading and picking, and the engine that needs no account."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from crs.llm import Usage
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.reader.concepts import Context
from crs.recommender.reading import Reading

if TYPE_CHECKING:
    from crs.recommender.reader.tagger import Tagger

T = TypeVar("T")

# One thread runs the reader's network, and another does the rest of each turn. The many short steps of a turn then
# never wait behind other players' messages. More threads would only starve the event loop.
_READER, _WORKER = ThreadPoolExecutor(1, "reader"), ThreadPoolExecutor(1, "recommender")


async def compute(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_WORKER, work)


class Engine(Protocol):
    """No method is told the target. Any of them may raise ModelError, and the local engine then serves."""

    async def read(self, domain: Domain, conversation: Conversation, text: str, usage: Usage) -> Reading: ...

    async def pick(self, domain: Domain, conversation: Conversation, candidates: Sequence[str], usage: Usage) -> str:
        """The id of the candidate to show."""


def context_of(conversation: Conversation) -> Context:
    pending = conversation.pending
    return Context(pending.attribute, asked=True) if pending and pending.attribute else Context(conversation.topic)


class LocalEngine:
    def __init__(self, weights: Path | None) -> None:
        self._weights = weights

    def tagger(self, domain: Domain) -> "Tagger":
        from crs.recommender.reader.tagger import tagger_for  # torch takes seconds to import

        return tagger_for(domain.scanner, self._weights)

    async def read(self, domain: Domain, conversation: Conversation, text: str, usage: Usage) -> Reading:
        tagger = await compute(lambda: self.tagger(domain))  # models are only ever loaded on that one thread
        return await asyncio.get_running_loop().run_in_executor(_READER, tagger.read, text, context_of(conversation))

    async def pick(self, domain: Domain, conversation: Conversation, candidates: Sequence[str], usage: Usage) -> str:
        return candidates[0]
