"""A game against the recommender alone: no study, no database and no cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from crs.catalog.model import NEEDS_IN_STORY, Catalog, StoryLength, Target, Use
from crs.llm import Usage
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.engine import LocalEngine, context_of
from crs.recommender.game import Game, Turn
from crs.recommender.moves import Ask, Show
from crs.recommender.policy.costs import reading_seconds, typing_seconds
from crs.recommender.policy.strategy import Profile
from crs.recommender.reader.concepts import Context
from crs.recommender.reading import Reading
from crs.recommender.session import Session
from crs.recommender.turn import Recommender
from crs.research.simulation.game import Brief, Player, Sight, play
from crs.settings import Rules, Settings


@dataclass(frozen=True)
class Story:
    catalog: Catalog
    target: Target
    length: StoryLength


@dataclass(frozen=True)
class Round:
    """A message and its reply, with what each cost the player in seconds."""

    typing: float
    answers: bool  # the message answers a question
    reading: float
    card: bool
    state: str | None  # in which the learned strategy chose the reply

    @classmethod
    def of(cls, before: Conversation, turn: Turn) -> "Round":
        card, answers = turn.intent == "recommend", turn.game.conversation.conduct.answered > before.conduct.answered
        state = next((move.situation for move in turn.moves if isinstance(move, Ask | Show)), None)
        return cls(typing_seconds(turn.text), answers, reading_seconds(turn.reply, card=card), card, state)


@dataclass(frozen=True)
class Played:
    conversation: Conversation
    found: bool
    rounds: Sequence[Round]
    allowed: float  # seconds

    @property
    def _spent(self) -> float:
        return sum(one.typing + one.reading for one in self.rounds)

    @property
    def forfeit(self) -> float:
        """A lost game costs all the time allowed, so that giving up early never looks quick."""
        return 0.0 if self.found else max(0.0, self.allowed - self._spent)

    @property
    def seconds(self) -> float:
        return self._spent + self.forfeit


def stories_of(catalog: Catalog, *uses: Use) -> list[Story]:
    return [Story(catalog, t, length) for use in uses for t in catalog.targets(use) for length in NEEDS_IN_STORY]


class _RememberingEngine(LocalEngine):
    """Simulated players repeat a few hundred sentences, and reading is most of a turn's work."""

    def __init__(self, weights: Path | None) -> None:
        super().__init__(weights)
        self._readings: dict[tuple[Domain, Context, str], Reading] = {}

    async def read(self, domain: Domain, conversation: Conversation, text: str, usage: Usage) -> Reading:
        if (key := (domain, context_of(conversation), text)) not in self._readings:
            self._readings[key] = await super().read(domain, conversation, text, usage)
        return self._readings[key]


def local_recommender(settings: Settings) -> Recommender:
    """One that calls no server and no plug-in, whatever the study uses."""
    recommender = Recommender(settings.model_copy(update={"engine": "local", "policy": "default", "arms": {}}))
    recommender.local = _RememberingEngine(settings.reader_weights)
    return recommender


class _SessionTable:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.rounds: list[Round] = []

    async def say(self, text: str) -> Sight:
        before = self._session.game.conversation
        turn = await self._session.say(text)
        self.rounds.append(Round.of(before, turn))
        shown = turn.item if turn.intent == "recommend" else None
        return Sight(turn.reply, turn.game.catalog.item(shown) if shown else None)


async def play_story(
    recommender: Recommender,
    story: Story,
    player: Callable[[Brief], Player],
    rules: Rules,
    seed: int,
    profile: Profile | None = None,
) -> Played:
    catalog, target = story.catalog, story.target
    session = Session(recommender, Game(catalog, target.item, rules, Conversation(seed=seed), profile=profile))
    brief = Brief.of(recommender.domain(catalog).columns, target, story.length, rules, seed)
    choice = await play(player(brief), table := _SessionTable(session), rules)
    found = choice is not None and choice.id == target.item
    return Played(session.game.conversation, found, table.rounds, 60 * rules.game_minutes)
