"""What buttons and menus ask of the recommender."""

from collections.abc import Sequence

from crs.catalog.describe import constraint_words
from crs.recommender.conversation import Conversation, Preference, Question
from crs.recommender.domain import Domain
from crs.recommender.ground.bounds import beyond
from crs.recommender.reading import Act
from crs.recommender.request import Request

SEARCH = frozenset([Act.SEARCH])


def plain(conversation: Conversation, act: Act) -> Request:
    """A button that stands for one act."""
    questions = {
        Act.COMPARE: (Question(kind="compare", items=tuple(conversation.shown)),),
        Act.RECAP: (Question(kind="recap"),),
    }
    return Request(frozenset([act]), questions=questions.get(act, ()))


def another(item: str) -> Request:
    return Request(frozenset([Act.ANOTHER]), items=(item,))


def taking(preferences: Sequence[Preference]) -> Request:
    return Request(SEARCH, wanted=tuple(preferences))


def dropping(preferences: Sequence[Preference]) -> Request:
    return Request(SEARCH, removed=tuple(preferences))


def critique(domain: Domain, conversation: Conversation, key: str, higher: bool) -> Request | None:
    """More or less of an attribute than the item on show has."""
    if not conversation.current or not (
        bound := beyond(domain.columns, key, higher, domain.figure(conversation.current, key))
    ):
        return None
    return taking([Preference(text=constraint_words(domain.spec, bound), constraints=(bound,), relative=True)])
