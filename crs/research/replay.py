"""Run recorded games in their original order against variants of the rules. Nothing is stored."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, get_args

from pydantic import ValidationError

from crs.catalog.describe import fact_on
from crs.catalog.load import Library
from crs.errors import UserError, first_fault
from crs.knowledge.estimate import Estimator
from crs.knowledge.methods import build_estimator
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.game import Game, Turn, heeds_estimate
from crs.recommender.session import Session
from crs.recommender.turn import Recommender
from crs.research.replay_games import Script, Tap
from crs.research.statements import states
from crs.settings import QueryForm, Rules, Settings

QUERY_FORMS: tuple[str, ...] = get_args(QueryForm)
_COUNTED = ("musts_broken", "silently_broken", "repeats", "fallbacks", "policy_failures")


def _overrides(text: str) -> dict[str, str]:
    pairs = [part.partition("=") for part in text.split(",")]
    if not all(sign for _, sign, _ in pairs):
        raise UserError(
            f"'{text}' is not a query form ({', '.join(QUERY_FORMS)}), an arm, or rules such as min_preferences=2."
        )
    return {name.strip(): value.strip() for name, _, value in pairs}


def with_variants(settings: Settings, variants: Sequence[str], common: Sequence[str] = ()) -> Settings:
    """The settings with an arm for each variant: a query form, an arm of the study, or `rule=value,rule=value`."""
    known: dict[str, dict[str, Any]] = {form: {"query_form": form} for form in QUERY_FORMS} | settings.arms
    shared = {name: value for text in common for name, value in _overrides(text).items()}
    names = variants or ([shared["query_form"]] if "query_form" in shared else QUERY_FORMS)
    arms = {name: shared | (known[name] if name in known else _overrides(name)) for name in names}
    varied = settings.model_copy(update={"arms": arms})
    for name in arms:
        try:
            varied.rules(name)
        except ValidationError as error:
            raise UserError(f"The variant '{name}' can't be used: {first_fault(error)}") from error
    return varied


@dataclass
class Replayed:
    """One game under one variant."""

    domain: str
    shown_at: int | None = None  # the turn that first showed the target
    intents: Counter[str] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)

    def note(self, domain: Domain, turn: Turn, seen: Sequence[str]) -> None:
        self.intents[turn.intent] += 1
        self.counts["fallbacks"] += 1 if turn.usage.fallbacks else 0
        self.counts["policy_failures"] += 1 if turn.policy_failure else 0
        if turn.intent != "recommend" or not turn.item:
            return
        conversation, item = turn.game.conversation, domain.catalog.item(turn.item)
        if item.id == turn.game.target and self.shown_at is None:
            self.shown_at = conversation.turn
        # Checked against the catalogue and the reply's words, not against what the recommender says of itself.
        broken = [c for c in conversation.musts if not domain.columns.holds(item.id, [c])]
        self.counts["musts_broken"] += bool(broken)
        self.counts["silently_broken"] += any(not states(turn.reply, fact_on(domain.spec, item, c)) for c in broken)
        self.counts["repeats"] += item.id in seen


async def replay_game(recommender: Recommender, script: Script, rules: Rules, estimator: Estimator | None) -> Replayed:
    domain, result = recommender.domain(script.catalog), Replayed(script.catalog.name)
    game = Game(script.catalog, script.target, rules, Conversation(seed=script.seed))
    session = Session(recommender, game, estimator)
    for line in script.lines:
        before = session.game.conversation
        turn = await session.say(line.request(domain, before) if isinstance(line, Tap) else line, reworded=False)
        result.note(domain, turn, before.shown)
    return result


def _figures(games: Sequence[Replayed]) -> dict[str, Any]:
    found = [game.shown_at for game in games if game.shown_at]
    intents = sum((game.intents for game in games), Counter[str]())
    counts = sum((game.counts for game in games), Counter[str]())
    return {
        "games": len(games),
        "target_shown": round(len(found) / len(games), 4),
        "turns_to_target": round(fmean(found), 2) if found else None,
        "turns": intents.total(),
        "recommendations": intents["recommend"],
        **{name: counts[name] for name in _COUNTED},
        "intents": dict(intents.most_common()),
    }


def summarise(games: Sequence[Replayed]) -> dict[str, Any]:
    domains = sorted({game.domain for game in games})
    by_domain = {name: _figures([game for game in games if game.domain == name]) for name in domains}
    return _figures(games) | {"by_domain": by_domain}


async def replay(settings: Settings, scripts: Iterable[Script]) -> dict[str, dict[str, Any]]:
    """The figures of each of the settings' arms."""
    recommender = Recommender(settings)
    variants = {name: settings.rules(name) for name in settings.arms}
    library = Library(settings.catalogs)
    estimators = {
        name: build_estimator(rules.estimator or settings.estimator, settings, library)
        for name, rules in variants.items()
        if heeds_estimate(rules)
    }
    results: dict[str, list[Replayed]] = {name: [] for name in variants}
    for script in scripts:  # a game's variants run together, while its words' vectors are remembered
        for name, rules in variants.items():
            results[name].append(await replay_game(recommender, script, rules, estimators.get(name)))
    return {name: summarise(games) for name, games in results.items()}
