"""The question that a reply ends on when it shows no item."""

from crs.recommender.concerns import improves
from crs.recommender.conversation import Pending, Preference, Question
from crs.recommender.ground.wishes import need
from crs.recommender.moves import Ask, Move, Remark, Teach
from crs.recommender.policy.elicit import askable, question_about
from crs.recommender.policy.situation import Situation
from crs.recommender.reading import Act

TECHNICAL_SHARE = 0.25  # of questions in the neutral tone, to a player who has named only features and figures


def offer(about: Act, *wanted: Preference, dropped: tuple[str, ...] = (), item: str | None = None) -> Ask:
    return Ask(Pending(kind="offer", about=about, wanted=wanted, dropped=dropped, item=item))


def teach(situation: Situation, keys: list[str]) -> list[Move]:
    """In the guided tone, explain one attribute that hasn't been explained yet."""
    conversation = situation.conversation
    new = [key for key in keys if key not in (*conversation.explained, "price", "brand", "kind")]
    return [Teach(new[0])] if new and conversation.tone == "guided" else []


def elicit(situation: Situation, state: str | None = None, key: str | None = None) -> list[Move]:
    """Ask about `key`, or else about the attribute that best splits the candidates."""
    tone = situation.conversation.tone
    if not (key := key or next(iter(askable(situation.domain, situation.conversation)), None)):
        return [Remark("go on")]
    fluent = not any(preference.need or preference.vague for preference in situation.conversation.preferences)
    technical = tone == "technical" or (
        tone == "neutral" and fluent and situation.rng("tone").random() < TECHNICAL_SHARE
    )
    text, pending = question_about(situation.domain, key, technical)
    return [*teach(situation, [key]), Ask(pending, text, situation=state)]


def _worth_offering(situation: Situation, question: Question) -> Preference | None:
    """What a question suggests that the player may want, if the shop has it and the items asked about don't."""
    domain, test = situation.domain, question.test
    if question.kind == "enough" and question.uses:
        wants = need(domain, question.uses[0], question.words)
        bearing = [constraint for constraint in wants.constraints if constraint.attribute == question.key]
        test = None if any(domain.columns.holds(item, bearing) for item in question.items) else wants
    if not test or question.kind not in ("ask", "enough", "which", "advise", "range"):
        return None
    if question.kind == "advise" and not test.need:
        return None
    unseen = domain.meeting(test) & ~domain.mask(situation.conversation.shown)
    met = any(domain.columns.holds(item, test.constraints) for item in question.items)
    unwanted = any(
        c.excludes or c.value is False or c.concept in situation.conversation.waved for c in test.constraints
    )
    open_question = question.kind == "ask" and not question.polar
    asked_in_passing = question.kind in ("ask", "which") and (
        unwanted or open_question or (test.vague and not improves(domain.spec, test))
    )
    return test if unseen.any() and not asked_in_passing and not met else None


def _seen_with(situation: Situation, wanted: Preference) -> str | None:
    """An earlier item that has what is wanted, and all that is held."""
    conversation = situation.conversation
    held = [c for one in (wanted, *conversation.preferences) if not one.relative for c in one.constraints]
    seen = [item for item in conversation.shown if item != conversation.current and item not in conversation.rejected]
    return next((item for item in seen[::-1] if situation.domain.columns.holds(item, held)), None)


def _trade(situation: Situation, question: Question) -> Ask | None:
    """The offer of a change that was asked about. Once items are being shown, a yes brings the one described."""
    if not (found := situation.answer(question).prospect):
        return None
    relaxed = (question.key,) if question.key and not question.test else ()
    item = found.item.id if situation.conversation.shown else None
    dropped = (*relaxed, *(preference.text for preference in found.gives_up))
    return offer(Act.SEARCH, *filter(None, [question.test]), dropped=dropped, item=item)


def after_answers(situation: Situation) -> list[Move]:
    questions, conversation = situation.request.questions, situation.conversation
    keys, waiting = [question.key for question in questions if question.key], conversation.pending
    if waiting and waiting.kind == "doubt" and any(not one.attributes.isdisjoint(keys) for one in waiting.wanted):
        return [Ask(waiting)] if not situation.request.edits else []  # they asked what the question meant
    last = questions[-1]
    if trade := _trade(situation, last):
        return [trade]
    wanted = [test for question in questions if (test := _worth_offering(situation, question))]
    if len(wanted) == 1 and (keys.count(last.key or "") < 2 or wanted[0].need):
        return [offer(Act.SEARCH, *wanted, item=_seen_with(situation, wanted[0]))]
    if situation.ready or last.kind in ("recap", "help") or (last.kind == "advise" and not last.words):
        return teach(situation, keys) if last.kind == "ask" else []
    return [] if conversation.pending and conversation.pending.kind == "attribute" else elicit(situation)
