"""A situation as a plug-in is shown it, and the plug-in's decision as moves."""

from dataclasses import replace
from functools import cache
from types import MappingProxyType

from crs.knowledge.estimate import Estimate
from crs.recommender.domain import Domain
from crs.recommender.moves import Move
from crs.recommender.policy.elicit import askable
from crs.recommender.policy.interface import AskAbout, Product, Recommend, View
from crs.recommender.policy.retrieve import TOP, remaining
from crs.recommender.policy.rules import around, asking, beside, best_items, not_again, show_of
from crs.recommender.policy.shown import rejected_by
from crs.recommender.policy.situation import Situation


class Unusable(Exception):
    """The message completes "The policy ...". It never quotes the decision, which may hold a player's words."""


@cache
def _products(domain: Domain) -> dict[str, Product]:
    items = domain.catalog.items
    return {i.id: Product(i.id, i.title, i.description, MappingProxyType(dict(i.attributes))) for i in items}


def _ranking(situation: Situation) -> list[str]:
    """Where the musts leave only a few, the next best follow, so that there is always a second choice."""
    ranked: list[str] = []
    while len(ranked) < TOP and (more := best_items(situation, [*not_again(situation), *ranked])):
        ranked += [item for item, _ in more]
    return ranked[:TOP]


def view_of(situation: Situation, estimate: Estimate | None) -> View:
    """The target is listed like any item even when it can't be shown, or its absence would give it away."""
    domain, conversation, products = situation.domain, situation.conversation, _products(situation.domain)
    ranked = _ranking(situation)
    barred = {*not_again(situation), *conversation.rejected, *rejected_by(situation)}.difference(ranked)
    return View(
        domain=domain.catalog.name,
        turn=conversation.turn,
        preferences=tuple(conversation.preferences),
        knowledge=estimate.level if estimate else None,
        fitting=int(remaining(domain, conversation).sum()),
        items=tuple(product for item, product in products.items() if item not in barred),
        ranked=tuple(products[item] for item in ranked),
        shown=tuple(products[item] for item in conversation.shown),
        questions=tuple(askable(domain, conversation)),
        asked=tuple(conversation.asked),
        rng=situation.rng("plug-in"),
    )


def _allowed(situation: Situation, view: View, ids: object) -> list[str]:
    if not isinstance(ids, list | tuple) or not all(isinstance(item, str) for item in ids):
        raise Unusable("gave Recommend something other than a list of ids")
    if not all(item in situation.domain.catalog.rows for item in ids):
        raise Unusable("named an item that isn't in the catalogue")
    offered = {product.id for product in view.items}.difference(situation.too_early)
    if not (allowed := [item for item in dict.fromkeys(ids) if item in offered]):
        raise Unusable("named no item that may be shown now")
    return allowed[:TOP]


def _recommending(situation: Situation, view: View, ids: object) -> list[Move]:
    """The reply calls an item the closest or the lightest only if the built-in ranking agrees."""
    allowed = _allowed(situation, view, ids)
    show = show_of(situation, [(item, 1 / rank) for rank, item in enumerate(allowed, 1)])
    best = next(product.id for product in view.ranked if product.id not in situation.too_early)
    return beside(situation, show if show.item == best else replace(show, extreme=None, best=False))


def moves_for(situation: Situation, view: View, decision: object) -> list[Move]:
    if isinstance(decision, Recommend):
        return around(situation, _recommending(situation, view, decision.ids))
    if not isinstance(decision, AskAbout):
        raise Unusable(f"returned {type(decision).__name__}, not Recommend, AskAbout or None")
    if not isinstance(decision.attribute, str) or decision.attribute not in view.questions:
        raise Unusable("asked about something that isn't in view.questions")
    return around(situation, asking(situation, key=decision.attribute))
