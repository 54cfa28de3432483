"""The engine that asks a model: one call to understand, one to speak, and one to pick if the study wants that."""

from collections.abc import Sequence

from crs.llm import Model, ModelError, Usage
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.engine import compute
from crs.recommender.reading import Reading
from crs.recommender.remote import prompting
from crs.recommender.remote.reading import reading_of
from crs.recommender.remote.shapes import Pick, Understanding
from crs.text import words

# Limits on output, in tokens. A reading's limit grows with the message, so that a rambling model is cut off early.
NOTE_TOKENS = 35
READING_TOKENS = 500
REPLY_TOKENS = 200
PICK_TOKENS = 60


class RemoteEngine:
    def __init__(self, model: Model) -> None:
        self._model = model

    async def read(self, domain: Domain, conversation: Conversation, text: str, usage: Usage) -> Reading:
        prompt = await compute(lambda: prompting.understanding(domain, conversation, text))
        limit = min(NOTE_TOKENS * (len(words(text)) + 3), READING_TOKENS)
        answer = await self._model.structured(*prompt, Understanding, limit=limit, usage=usage)
        return reading_of(answer, domain.spec, text)

    async def pick(self, domain: Domain, conversation: Conversation, candidates: Sequence[str], usage: Usage) -> str:
        prompt = await compute(lambda: prompting.picking(domain, conversation, candidates))
        answer = await self._model.structured(*prompt, Pick, limit=PICK_TOKENS, usage=usage)
        if answer.id not in candidates:
            raise ModelError("unusable pick")
        return answer.id

    async def speak(self, domain: Domain, conversation: Conversation, text: str, facts: str, usage: Usage) -> str:
        prompt = await compute(lambda: prompting.speaking(domain, conversation, text, facts))
        return await self._model.text(*prompt, limit=REPLY_TOKENS, usage=usage)
