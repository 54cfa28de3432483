"""One turn: read, ground, update, policy, sheet, word, hint. It stores nothing: the caller keeps the conversation."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from crs.catalog.model import Catalog
from crs.catalog.units import registry
from crs.embeddings import shared_embedder
from crs.llm import Model, ModelError, Usage
from crs.plugins import is_plugin
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.engine import Engine, LocalEngine, compute
from crs.recommender.game import Game, Turn
from crs.recommender.ground.message import ground
from crs.recommender.ground.replies import settled
from crs.recommender.guard import titles_of
from crs.recommender.hint import hint, last_hinted
from crs.recommender.moves import Answer, Confirm, Move, Show, intent_of
from crs.recommender.pasting import own_words
from crs.recommender.policy.learned import LearnedStrategy
from crs.recommender.policy.outcome import after
from crs.recommender.policy.plugged import Plugins, PolicyFailed
from crs.recommender.policy.rules import FixedRules
from crs.recommender.policy.situation import Situation
from crs.recommender.policy.strategy import Profile
from crs.recommender.reading import IT, Act, Aim, Reading
from crs.recommender.remote.engine import RemoteEngine
from crs.recommender.request import Request
from crs.recommender.sheet import gather
from crs.recommender.style import toned
from crs.recommender.update import update
from crs.recommender.wording.reply import Draft, word
from crs.settings import Rules, Settings

T = TypeVar("T")

_DOMAINS: dict[tuple[str, str], Domain] = {}  # by catalogue version and embedding model


class Recommender:
    def __init__(self, settings: Settings) -> None:
        self.plugins = Plugins(settings)
        self.embedder = shared_embedder(settings.embedding_model)
        self.model_allowed = True  # the study turns this off when the day's money is spent
        self.local = LocalEngine(settings.reader_weights)
        self._settings = settings
        self._remotes: dict[tuple[str, float, float], RemoteEngine] = {}  # by model and prices
        for arm in (None, *settings.arms):
            self._remote(settings.rules(arm))

    def _remote(self, rules: Rules) -> RemoteEngine | None:
        if rules.engine != "openai" or not self._settings.uses_model:
            return None
        own = self._settings.for_model(rules)
        if (key := (own.model, own.price_in, own.price_out)) not in self._remotes:
            self._remotes[key] = RemoteEngine(Model(own), self.local)
        return self._remotes[key]

    @property
    def trouble(self) -> str | None:
        """Why calls to a model keep failing, if they do."""
        return next(filter(None, (remote.model.trouble for remote in self._remotes.values())), None)

    def domain(self, catalog: Catalog) -> Domain:
        if (key := (catalog.version, self.embedder.name)) not in _DOMAINS:
            _DOMAINS[key] = Domain(catalog, self.embedder)
        return _DOMAINS[key]

    async def warm(self, catalog: Catalog) -> None:
        """Do all slow loading now, so that the first turn is as quick as the rest."""
        domain = await compute(lambda: self.domain(catalog))
        await self.local.read(domain, Conversation(), f"a good {catalog.spec.noun} for 100 dollars", Usage())
        await compute(lambda: (registry(), domain.index, domain.unlisted(""), titles_of(domain)))
        await compute(lambda: [remote.model.client for remote in self._remotes.values()])

    def rewords(self, turn: Turn) -> bool:
        """Whether `speak` will call a model."""
        served = self._remote(turn.game.rules) is not None and self.model_allowed and not turn.usage.fallbacks
        return served and bool(turn.draft.body)

    async def _served(self, game: Game, usage: Usage, call: Callable[[Engine], Awaitable[T]]) -> T:
        if game.rules.engine == "openai" and not usage.fallbacks:
            if not (remote := self._remote(game.rules)) or not self.model_allowed:
                usage.fallbacks.append("spending cap" if remote else "engine switched off")
            else:
                try:
                    return await call(remote)
                except ModelError as error:
                    usage.fallbacks.append(error.reason)
        return await call(self.local)

    async def _understood(self, domain: Domain, game: Game, text: str, usage: Usage) -> tuple[Reading | None, Request]:
        conversation = game.conversation
        own = await compute(lambda: own_words(text, game.story, game.rules.paste_words))
        if not own:
            return None, Request(frozenset([Act.UNCLEAR]), pasted=True)
        reading = await self._served(game, usage, lambda engine: engine.read(domain, conversation, own, usage))
        return reading, replace(await compute(lambda: _grounded(domain, game, own, reading)), pasted=own != text)

    async def _picked(self, game: Game, situation: Situation, move: Move, usage: Usage) -> Move:
        if not isinstance(move, Show) or len(move.candidates) < 2:
            return move
        ids, domain, conversation = [item for item, _ in move.candidates], situation.domain, situation.conversation
        return replace(move, item=await self._served(game, usage, lambda e: e.pick(domain, conversation, ids, usage)))

    async def _decided(self, game: Game, situation: Situation, usage: Usage) -> tuple[list[Move], str | None]:
        """The turn's moves, and why the fixed rules stood in for a plug-in, if they did."""
        failure = None
        try:
            if is_plugin(name := game.rules.policy) and (
                own := await self.plugins.moves(name, situation, game.estimate)
            ):
                return own, None
        except PolicyFailed as error:
            failure = str(error)
        moves = await compute(lambda: _built_in(game).moves(situation))
        if game.rules.model_picks:
            moves = [await self._picked(game, situation, move, usage) for move in moves]
        return moves, failure

    async def plan(self, game: Game, message: str | Request) -> Turn:
        """Everything up to the local wording, which is a complete reply. A tap arrives as a ready Request."""
        game, usage = replace(game, conversation=game.conversation.changed(turn=game.conversation.turn + 1)), Usage()
        text = message if isinstance(message, str) else ""
        if isinstance(message, str) and (refusal := _unreadable(text, game.rules)):
            return Turn(game, text, Act.UNCLEAR, "elicit", Draft(fixed=refusal))
        domain = await compute(lambda: self.domain(game.catalog))
        reading, request = (
            await self._understood(domain, game, text, usage) if isinstance(message, str) else (None, message)
        )
        situation = await compute(lambda: _updated(domain, game, request))
        moves, failure = await self._decided(game, situation, usage)
        turn = await compute(lambda: _worded(game, text, situation, moves))
        return replace(turn, usage=usage, reading=reading, policy_failure=failure)

    async def speak(self, turn: Turn) -> Turn:
        """The turn in the model's words, if there is a model and its words pass the check."""
        if not self.rewords(turn) or not (remote := self._remote(turn.game.rules)):
            return turn
        domain = self.domain(turn.game.catalog)
        try:
            draft = await remote.speak(domain, turn)
        except ModelError as error:
            turn.usage.fallbacks.append(error.reason)
            return turn
        return replace(turn, draft=await compute(lambda: _hinted(domain, turn.game, turn.moves, draft)))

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
    """What a model is sent may not depend on a hint, so on that engine "I need that" is asked about."""
    hinted = last_hinted(domain, game) if any(note.aim.concept == IT for note in reading.notes) else None
    meant = Aim(IT) if hinted and game.rules.engine == "openai" else hinted
    return ground(domain, game.conversation, text, reading, meant)


def _updated(domain: Domain, game: Game, request: Request) -> Situation:
    request = settled(domain, game.conversation, request)
    conversation = toned(game.conversation, game.rules.style, game.estimate, request)
    return Situation(domain, game.rules, request, update(domain, conversation, request, game.rules), game.target)


def _built_in(game: Game) -> FixedRules:
    """Only free play has a profile. Elsewhere the learned strategy follows the population's table."""
    learns = game.rules.policy == "learned" or (game.rules.policy == "default" and game.profile is not None)
    return LearnedStrategy(game.profile or Profile()) if learns else FixedRules()


def _hinted(domain: Domain, game: Game, moves: Sequence[Move], draft: Draft) -> Draft:
    """A recommendation has a hint, and so has the answer to "what's bad about it?". An item asked back has had one."""
    shown = [move.item for move in moves if isinstance(move, Show) and move.occasion not in ("picture", "again")]
    asked = [move.question.items for move in moves if isinstance(move, Answer) and move.question.kind == "downsides"]
    item = next(iter([*shown, *(items[0] for items in asked if len(items) == 1)]), None)
    return replace(draft, hint=hint(domain, game, item, draft)) if item else draft


def _worded(game: Game, text: str, situation: Situation, moves: list[Move]) -> Turn:
    domain, conversation = situation.domain, after(situation, moves, text)
    sheet = gather(domain, game.rules, game.conversation, conversation, moves)
    game = replace(game, conversation=conversation)
    draft = _hinted(domain, game, moves, word(sheet, moves))
    show = next((move for move in moves if isinstance(move, Show)), None)
    return Turn(
        game,
        text=text,
        act=situation.request.act,
        intent=intent_of(moves),
        draft=draft,
        item=next((move.item for move in moves if isinstance(move, Show | Confirm)), None),
        misses=tuple(dict.fromkeys(c.attribute for c in sheet.rows[show.item].failed(conversation.musts)))
        if show
        else (),
        candidates=show.candidates if show else (),
        pasted=situation.request.pasted,
        moves=tuple(moves),
        sheet=sheet,
    )
