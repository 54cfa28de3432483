"""The engine that asks a model: one call to understand, one to speak, and one to pick if the study wants that."""

from collections.abc import Sequence

from crs.llm import Model, ModelError, Usage
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.engine import Engine, compute
from crs.recommender.game import Turn
from crs.recommender.reading import Act, Reading
from crs.recommender.remote import prompting
from crs.recommender.remote.checking import checked
from crs.recommender.remote.reading import reading_of
from crs.recommender.remote.shapes import Pick, Understanding
from crs.recommender.wording.reply import Draft
from crs.text import words

# Limits on output, in tokens. A reading's limit grows with the message, so that a rambling model is cut off early.
NOTE_TOKENS = 25
READING_TOKENS = 500
REPLY_TOKENS = 260
PICK_TOKENS = 60

BARE_WORDS = 3
BARE_ACTS = frozenset((Act.YES, Act.NO, Act.PASS, Act.ALL, Act.ANOTHER, Act.GREETING, Act.COURTESY))


class RemoteEngine:
    def __init__(self, model: Model, local: Engine) -> None:
        self.model, self._local = model, local

    async def read(self, domain: Domain, conversation: Conversation, text: str, usage: Usage) -> Reading:
        if len(words(text)) <= BARE_WORDS:  # "yes" and "next" aren't worth a call
            reading = await self._local.read(domain, conversation, text, usage)
            if not reading.notes and reading.acts <= BARE_ACTS:
                return reading
        prompt = await compute(lambda: prompting.understanding(domain, conversation, text))
        limit = min(NOTE_TOKENS * (len(words(text)) + 3), READING_TOKENS)
        answer = await self.model.structured(*prompt, Understanding, limit=limit, usage=usage)
        return reading_of(answer, domain.spec, text)

    async def pick(self, domain: Domain, conversation: Conversation, candidates: Sequence[str], usage: Usage) -> str:
        prompt = await compute(lambda: prompting.picking(domain, conversation, candidates))
        answer = await self.model.structured(*prompt, Pick, limit=PICK_TOKENS, usage=usage)
        if answer.id not in candidates:
            raise ModelError("unusable pick")
        return answer.id

    async def speak(self, domain: Domain, turn: Turn) -> Draft:
        """Raises ModelError if the call fails, or if what the model wrote can't be sent."""
        prompt = await compute(lambda: prompting.speaking(domain, turn))
        reply = await self.model.text(*prompt, limit=REPLY_TOKENS, usage=turn.usage)
        return await compute(lambda: checked(domain, turn, reply, prompt[1]))
