"""One turn: read, ground, update, policy, sheet, word, hint. It stores nothing: the caller keeps the conversation."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from crs.catalog.model import Catalog
from crs.catalog.units import registry
from crs.embeddings import shared_embedder
from crs.llm import Model, ModelError, Usage
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.engine import Engine, LocalEngine, compute
from crs.recommender.game import Game, Turn
from crs.recommender.ground.message import ground
from crs.recommender.ground.replies import settled
from crs.recommender.guard import fault_in, titles_of
from crs.recommender.hint import hint, last_hinted
from crs.recommender.moves import Answer, Confirm, Move, Show, intent_of
from crs.recommender.pasting import own_words
from crs.recommender.policy.learned import LearnedStrategy
from crs.recommender.policy.outcome import after
from crs.recommender.policy.rules import FixedRules
from crs.recommender.policy.situation import Policy, Situation
from crs.recommender.reading import IT, Act, Reading
from crs.recommender.request import Request
from crs.recommender.sheet import Sheet, gather
from crs.recommender.style import toned
from crs.recommender.update import update
from crs.recommender.wording.reply import Draft, word
from crs.settings import Rules, Settings

T = TypeVar("T")

_DOMAINS: dict[tuple[str, str], Domain] = {}  # by catalogue version and embedding model


class Recommender:
    def __init__(self, settings: Settings) -> None:
        self.embedder = shared_embedder(settings.embedding_model)
        self.model = Model(settings) if settings.uses_model else None
        self.model_allowed = True  # the study turns this off when the day's money is spent
        self.local = LocalEngine(settings.reader_weights)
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
        domain = await compute(lambda: self.domain(catalog))
        await self.local.read(domain, Conversation(), f"a good {catalog.spec.noun} for 100 dollars", Usage())
        await compute(
            lambda: (registry(), domain.index, domain.unlisted(""), titles_of(domain), self.model and self.model.client)
        )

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
        return await call(self.local)

    async def _understood(self, domain: Domain, game: Game, text: str, usage: Usage) -> Request:
        conversation = game.conversation
        own = await compute(lambda: own_words(text, game.story, game.rules.paste_words))
        if not own:
            return Request(frozenset([Act.UNCLEAR]), pasted=True)
        reading = await self._served(game, usage, lambda engine: engine.read(domain, conversation, own, usage))
        return replace(await compute(lambda: _grounded(domain, game, own, reading)), pasted=own != text)

    async def _picked(self, domain: Domain, game: Game, situation: Situation, move: Move, usage: Usage) -> Move:
        if not isinstance(move, Show) or len(move.candidates) < 2:
            return move
        ids, conversation = [item for item, _ in move.candidates], situation.conversation
        return replace(move, item=await self._served(game, usage, lambda e: e.pick(domain, conversation, ids, usage)))

    async def plan(self, game: Game, message: str | Request) -> Turn:
        """Everything up to the local wording, which is a complete reply. A tap arrives as a ready Request."""
        game, usage = replace(game, conversation=game.conversation.changed(turn=game.conversation.turn + 1)), Usage()
        text = message if isinstance(message, str) else ""
        if isinstance(message, str) and (refusal := _unreadable(text, game.rules)):
            return Turn(game, text, Act.UNCLEAR, "elicit", Draft(fixed=refusal))
        domain = await compute(lambda: self.domain(game.catalog))
        request = await self._understood(domain, game, text, usage) if isinstance(message, str) else message
        situation, moves = await compute(lambda: _decided(domain, game, request))
        if game.rules.model_picks:
            moves = [await self._picked(domain, game, situation, move, usage) for move in moves]
        return replace(await compute(lambda: _worded(game, situation, moves)), text=text, usage=usage)

    async def speak(self, turn: Turn) -> Turn:
        """The turn in the model's words, if there is a model and its words pass the check."""
        if not self.rewords(turn):
            return turn
        game, facts, usage = turn.game, turn.draft.body, turn.usage
        domain, conversation = self.domain(game.catalog), game.conversation
        text = own_words(turn.text, game.story, game.rules.paste_words)
        body = await self._served(game, usage, lambda e: e.speak(domain, conversation, text, facts, usage))
        if not usage.fallbacks and (fault := fault_in(body, facts, text, domain, conversation)):
            usage.fallbacks.append(fault)
        return turn if usage.fallbacks else replace(turn, draft=replace(turn.draft, body=body))

    async def respond(self, game: Game, message: str | Request) -> Turn:
        return await self.speak(await self.plan(game, message))


def _unreadable(text: str, rules: Rules) -> str | None:
    if not text.strip():
        return "I can only read typed words, and that message had none. What are you looking for?"
    if len(text) > rules.max_message_chars:
        return (
            f"That message is too long for me: {len(text):,} characters, and I can read {rules.max_message_chars:,}. "
            "Could you give me the few things that matter most?"
        )
    return None


def _grounded(domain: Domain, game: Game, text: str, reading: Reading) -> Request:
    points = any(note.aim.concept == IT for note in reading.notes)
    as_replied = game.conversation.changed(turn=game.conversation.turn - 1)
    return ground(
        domain, game.conversation, text, reading, last_hinted(domain, as_replied, game.target) if points else None
    )


def _decided(domain: Domain, game: Game, request: Request) -> tuple[Situation, list[Move]]:
    request = settled(domain, game.conversation, request)
    conversation = toned(game.conversation, game.rules.style, game.estimate, request)
    situation = Situation(domain, game.rules, request, update(domain, conversation, request, game.rules), game.target)
    policy: Policy = LearnedStrategy(game.profile) if game.profile else FixedRules()
    return situation, policy.moves(situation)


def _hint(domain: Domain, game: Game, sheet: Sheet, moves: list[Move]) -> str:
    """A recommendation has one, and so has the answer to "what's bad about it?"."""
    for move in moves[::-1]:
        if isinstance(move, Show) and move.occasion != "picture":
            return hint(domain, sheet.conversation, move.item, game.target)
        if isinstance(move, Answer) and move.question.kind == "downsides" and len(move.question.items) == 1:
            return hint(domain, sheet.conversation, move.question.items[0], game.target)
    return ""


def _worded(game: Game, situation: Situation, moves: list[Move]) -> Turn:
    domain, conversation = situation.domain, after(situation, moves)
    sheet = gather(domain, game.rules, game.conversation, conversation, moves)
    draft = replace(word(sheet, moves), hint=_hint(domain, game, sheet, moves))
    show = next((move for move in moves if isinstance(move, Show)), None)
    return Turn(
        replace(game, conversation=conversation),
        text="",
        act=situation.request.act,
        intent=intent_of(moves),
        draft=draft,
        item=next((move.item for move in moves if isinstance(move, Show | Confirm)), None),
        misses=tuple(dict.fromkeys(c.attribute for c in sheet.rows[show.item].failed(conversation.musts)))
        if show
        else (),
        candidates=show.candidates if show else (),
        pasted=situation.request.pasted,
    )
