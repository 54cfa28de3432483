"""One turn from message to reply. It stores nothing: the caller keeps the conversation."""

import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from crs.catalog.model import Catalog
from crs.catalog.units import registry
from crs.embeddings import shared_embedder
from crs.knowledge.estimate import Estimate
from crs.llm import Model, ModelError, Usage
from crs.recommender.contrast import contrast
from crs.recommender.decide import Decision, decide
from crs.recommender.domain import Domain
from crs.recommender.engine import Engine, LocalEngine, compute, reader_for
from crs.recommender.guard import fault_in, titles_of
from crs.recommender.strategy import Profile
from crs.recommender.style import set_tone
from crs.recommender.types import Ask, Conversation, Intent, Reading
from crs.recommender.wording.reply import compose
from crs.recommender.wording.voice import Draft, Voice, sentences
from crs.settings import Rules, Settings
from crs.text import shares_run

T = TypeVar("T")

_DOMAINS: dict[tuple[str, str], Domain] = {}  # by catalogue version and embedding model


@dataclass(frozen=True)
class Game:
    catalog: Catalog
    target: str
    rules: Rules
    conversation: Conversation
    estimate: Estimate | None = None  # the latest, for the adaptive style
    profile: Profile | None = None  # in free play only


@dataclass(frozen=True)
class Turn:
    game: Game  # with the conversation as the turn left it
    text: str  # as typed; empty for a tap
    ask: Ask
    intent: Intent
    draft: Draft
    item: str | None = None  # shown on `recommend`, meant on `choose`
    misses: tuple[str, ...] = ()  # keys of the musts that a shown item breaks
    candidates: list[tuple[str, float]] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    labels: tuple[str, ...] = ()  # of the preferences held, then of those parked
    seconds: float = 0.0  # since the message arrived, if the caller timed it

    @property
    def reply(self) -> str:
        return self.draft.text

    @property
    def pasted(self) -> bool:
        return _is_pasted(self.game, self.text)

    @property
    def engine(self) -> str:
        """The engine that served the turn."""
        return "local" if self.usage.fallbacks or not self.usage.calls else "openai"


class Recommender:
    def __init__(self, settings: Settings) -> None:
        self.embedder = shared_embedder(settings.embedding_model)
        self.model = Model(settings) if settings.uses_model else None
        self.model_allowed = True  # the study turns this off when the day's money is spent
        self._local = LocalEngine()
        self._remote: Engine | None = None
        if self.model:
            from crs.recommender.remote.engine import RemoteEngine

            self._remote = RemoteEngine(self.model)

    def domain(self, catalog: Catalog) -> Domain:
        if (key := (catalog.version, self.embedder.name)) not in _DOMAINS:
            _DOMAINS[key] = Domain(catalog, self.embedder)
        return _DOMAINS[key]

    async def warm(self, catalog: Catalog) -> None:
        """Do all slow loading now, so that the first turn is as quick as the rest."""

        def load() -> None:
            domain = self.domain(catalog)
            _ = registry(), domain.index, titles_of(domain), self.model and self.model.client
            reader_for(domain).read(catalog.spec.noun, Conversation())

        await compute(load)

    def rewords(self, turn: Turn) -> bool:
        """Whether `speak` will call a model."""
        wanted = turn.game.rules.engine == "openai" and not turn.usage.fallbacks
        return wanted and bool(turn.draft.body) and self._remote is not None and self.model_allowed

    async def _served(self, game: Game, usage: Usage, call: Callable[[Engine], Awaitable[T]]) -> T:
        if game.rules.engine == "openai" and not usage.fallbacks:
            if self._remote is None or not self.model_allowed:
                usage.fallbacks.append("spending cap" if self._remote else "engine switched off")
            else:
                try:
                    return await call(self._remote)
                except ModelError as error:
                    usage.fallbacks.append(error.reason)
        return await call(self._local)

    async def plan(self, game: Game, message: str | Reading) -> Turn:
        """Everything up to the local wording, which is a complete reply. A tap arrives as a ready Reading."""
        conversation = game.conversation.model_copy(deep=True)
        conversation.turn += 1
        game, usage = replace(game, conversation=conversation), Usage()
        text = message if isinstance(message, str) else ""
        if isinstance(message, str) and (refusal := _unreadable(text, game.rules)):
            return Turn(game, text, Ask.UNCLEAR, "elicit", Draft(fixed=refusal))
        conversation.pasted |= _is_pasted(game, text)
        domain = await compute(lambda: self.domain(game.catalog))
        if isinstance(message, str):
            message = await self._served(game, usage, lambda e: e.understand(domain, conversation, text, usage))
        reading, rng = message, random.Random(f"{conversation.seed}/{conversation.turn}")
        set_tone(conversation, game.rules.style, game.estimate, reading.tone)
        decision = await compute(
            lambda: decide(
                domain, conversation, reading, game.rules, never_first=game.target, profile=game.profile, rng=rng
            )
        )
        if game.rules.model_picks and len(ids := [item for item, _ in decision.candidates]) > 1:
            picked = await self._served(game, usage, lambda e: e.pick(domain, conversation, ids, usage))
            decision = replace(decision, item=picked)
        return await compute(
            lambda: _worded(Voice(domain, conversation, game.target, rng), game, decision, text, usage)
        )

    async def speak(self, turn: Turn) -> Turn:
        """The turn in the model's words, if there is a model and its words pass the check."""
        if not self.rewords(turn):
            return turn
        game, facts, usage = turn.game, turn.draft.body, turn.usage
        domain, conversation = self.domain(game.catalog), game.conversation
        body = await self._served(game, usage, lambda e: e.speak(domain, conversation, turn.text, facts, usage))
        if not usage.fallbacks and (fault := fault_in(body, facts, turn.text, domain, conversation)):
            usage.fallbacks.append(fault)
        return turn if usage.fallbacks else replace(turn, draft=replace(turn.draft, body=body))

    async def respond(self, game: Game, message: str | Reading) -> Turn:
        return await self.speak(await self.plan(game, message))


def _is_pasted(game: Game, text: str) -> bool:
    target = game.catalog.target(game.target)
    return target is not None and shares_run(text, f"{target.short}\n{target.long}", game.rules.paste_words)


def _unreadable(text: str, rules: Rules) -> str | None:
    if not text.strip():
        return "I can only read typed words, and that message had none. What are you looking for?"
    if len(text) > rules.max_message_chars:
        return sentences(
            f"That message is too long for me: {len(text):,} characters, and I can read {rules.max_message_chars:,}.",
            "Could you give me the few things that matter most?",
        )
    return None


def _worded(voice: Voice, game: Game, decision: Decision, text: str, usage: Usage) -> Turn:
    conversation, reading = voice.conversation, decision.reading
    found = None
    if decision.intent == "recommend" and decision.item:
        found = contrast(voice.domain, conversation, decision.item, game.target, decision.edit.fresh)
    talked_about = [
        *reading.topics[:1],
        *(c.attribute for p in (*reading.tests, *reading.wanted) for c in p.constraints),
    ]
    conversation.topic = talked_about[-1] if talked_about else conversation.topic
    if len(reading.items) == 1 and reading.ask != Ask.ANOTHER:
        conversation.current = reading.items[0]
    draft = compose(voice, decision, found, game.rules)
    conversation.last_intent, conversation.last_reply = decision.intent, draft.text
    misses = tuple(dict.fromkeys(point.constraint.attribute for point in found.broken)) if found else ()
    labels = (*map(voice.label, conversation.preferences), *map(voice.parked_label, conversation.parked))
    intent, item = decision.intent, decision.item
    return Turn(game, text, reading.ask, intent, draft, item, misses, decision.candidates, usage, labels)
