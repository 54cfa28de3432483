"""References to an item that a reply has described without showing it. Players know it by a figure: "the $900 one"."""

from collections.abc import Sequence
from dataclasses import replace

from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.exact.figures import Figure
from crs.recommender.exact.scan import Scan
from crs.recommender.ground.phrase import Phrase
from crs.recommender.ground.references import Reference
from crs.recommender.reading import LATEST, WANTING, Aim, Do, Way

ROUNDING = 0.005


def _has(domain: Domain, item: str, figure: Figure) -> bool:
    measures = domain.scanner.measures.all_of(figure, 1.0)
    return any(abs(one.amounts[-1] - domain.figure(item, one.key)) <= ROUNDING * one.amounts[-1] for one in measures)


def _is_a_limit(figure: Figure, marked: Sequence[Phrase]) -> bool:
    return any(
        figure in one.figures and one.do in WANTING and one.aim.way not in (Way.NONE, Way.ABOUT) for one in marked
    )


def described_in(domain: Domain, conversation: Conversation, scan: Scan, marked: Sequence[Phrase]) -> Reference | None:
    """The latest such item that has a figure in the message, unless a shown item has that figure too."""
    figures = [figure for figure in scan.figures if figure.unit and not _is_a_limit(figure, marked)]
    figures = [figure for figure in figures if not any(_has(domain, item, figure) for item in conversation.shown)]
    found = [(item, figure) for item in conversation.described for figure in figures if _has(domain, item, figure)]
    if not found:
        return None
    item, figure = found[-1]
    return Reference(Phrase(Do.ITEM, (Aim(LATEST),), True, scan, range(figure.start, figure.end), (figure,)), (item,))


def as_if_shown(
    conversation: Conversation, marked: Sequence[Phrase], described: Reference
) -> tuple[Conversation, list[Phrase]]:
    """The conversation once the item has been shown, and the notes with its figure as a reference to it."""
    (item,), places = described.items, described.phrase.places
    others = [
        replace(one, figures=tuple(f for f in one.figures if f not in described.phrase.figures)) for one in marked
    ]
    shown = conversation.changed(shown=[*conversation.shown, item], current=item, previous=conversation.current)
    return shown, [*(one for one in others if places.start not in one.places), described.phrase]
