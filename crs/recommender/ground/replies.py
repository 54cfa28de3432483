"""What a yes, a no, a shrug or a bare reference means after the recommender's last reply."""

from dataclasses import replace

from crs.catalog.constraint import Constraint
from crs.catalog.describe import constraint_words
from crs.recommender.conversation import Conversation, Pending, Preference
from crs.recommender.domain import Domain
from crs.recommender.reading import Act
from crs.recommender.request import Request

ANSWERS = frozenset((Act.YES, Act.NO, Act.PASS))
FILLERS = frozenset((Act.GREETING, Act.COURTESY, Act.PRAISE, Act.UNCLEAR, Act.SEARCH))
ASIDES = frozenset((Act.QUESTION, Act.EXPLAIN, Act.ADVICE, Act.WHY, Act.DOWNSIDES, Act.SPECS, Act.COMPARE, Act.INSIST))


def _as(request: Request, act: Act, *wanted: Preference) -> Request:
    return replace(request, acts=request.acts - ANSWERS - FILLERS | {act}, wanted=(*wanted, *request.wanted))


def _to_attribute(domain: Domain, pending: Pending, request: Request) -> Request:
    meant, key = pending.yes_means, pending.attribute or ""
    if any(key in preference.attributes for preference in request.wanted) or request.does(Act.PASS):
        return request
    if request.does(Act.NO):
        if not (meant and meant.value is True and domain.spec.attributes[key].defining):
            return request if request.edits else _as(request, Act.PASS)
        meant = Constraint(attribute=key, op="==", value=False)
    if meant is None:
        return request if request.edits else replace(request, doubt=Pending(kind="attribute", attribute=key))
    wish = Preference(text=constraint_words(domain.spec, meant), constraints=(meant,), vague=meant.op in ("<=", ">="))
    return _as(request, Act.SEARCH, wish)


def _to_offer(pending: Pending, request: Request) -> Request:
    if not request.does(Act.YES):
        return request if request.edits else _as(request, Act.PASS)
    if pending.about == Act.CHOOSE and request.edits:
        return request
    accepted = _as(request, pending.about or Act.SEARCH, *pending.wanted)
    # With more to meet, another item may fit better than the one described.
    described = request.described or (None if request.wanted else pending.item)
    return replace(accepted, dropped=(*request.dropped, *pending.dropped), described=described)


def _takes_the_one(conversation: Conversation, request: Request) -> bool:
    return request.does(Act.YES) and len(conversation.parked) == 1


def _to_parked(conversation: Conversation, pending: Pending, request: Request) -> Request:
    if request.edits:
        return replace(request, acts=request.acts | {Act.ALL}) if _takes_the_one(conversation, request) else request
    if request.does(Act.NO) and pending.kind == "parked":
        return replace(_as(request, Act.PASS), removed=tuple(conversation.parked))
    return _as(request, Act.ALL if request.does(Act.YES) and pending.kind == "parked" else Act.SEARCH)


def _unprompted(conversation: Conversation, request: Request) -> Request:
    if request.edits:
        return request
    if conversation.last_intent == "recommend":
        return _as(request, Act.PRAISE if request.does(Act.YES) else Act.ANOTHER)
    return _as(request, Act.PASS)


def _to_which(conversation: Conversation, pending: Pending, request: Request) -> Request:
    again = tuple(question.model_copy(update={"items": request.items}) for question in conversation.questions)
    act = pending.about or Act.REVISIT
    return replace(
        request, acts=frozenset([act]), questions=() if act in (Act.CHOOSE, Act.REVISIT, Act.ANOTHER) else again
    )


def _asks_to_see(item: str, request: Request) -> bool:
    """After an item has been described, "show me" means that one."""
    bare = not (request.edits or request.questions or request.items or request.does(Act.NO, Act.PASS, Act.ANOTHER))
    return request.described == item or (bare and request.does(Act.SEARCH, Act.REVISIT, Act.PICTURE))


def settled(domain: Domain, conversation: Conversation, request: Request) -> Request:
    pending = conversation.pending
    if pending and pending.kind == "which" and request.items and not request.ambiguous and not request.edits:
        return _to_which(conversation, pending, request)
    if request.does(Act.PROTEST) and not request.edits:
        return replace(request, removed=tuple(conversation.latest))
    if request.does(Act.INSIST) and conversation.parked and not request.edits:
        return replace(request, acts=request.acts | {Act.ALL})
    if request.does(Act.ALL) and pending and pending.kind in ("attribute", "offer") and not conversation.parked:
        request = replace(request, acts=request.acts - {Act.ALL} | {Act.YES})
    if pending and pending.item and _asks_to_see(pending.item, request):
        return _to_offer(pending, replace(request, acts=frozenset([Act.YES])))
    if request.described:
        return request
    offered = pending is not None and pending.kind in ("parked", "offer") and pending.about != Act.CHOOSE
    if offered and request.does(Act.YES) and not request.items:  # "sure, add it" takes the offer, and not the item
        request = replace(request, acts=request.acts - {Act.CHOOSE})
    if not request.acts & ANSWERS or request.acts - ANSWERS - FILLERS - ASIDES:
        return request
    if pending is None or pending.kind == "which":
        return request if request.questions else _unprompted(conversation, request)
    if pending.kind == "choice":
        return request if request.edits else _as(request, Act.CHOOSE if request.does(Act.YES) else Act.PASS)
    if pending.kind in ("parked", "priority"):
        return _to_parked(conversation, pending, request)
    return _to_attribute(domain, pending, request) if pending.kind == "attribute" else _to_offer(pending, request)
