"""The questions in a message, each with the items and the uses that it is about."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from crs.catalog.constraint import Constraint
from crs.recommender.concerns import contradict
from crs.recommender.conversation import Conversation, Preference, Question, QuestionKind
from crs.recommender.domain import Domain
from crs.recommender.exact.measures import Measure
from crs.recommender.exact.tokens import CLAUSE_ENDS
from crs.recommender.ground.amounts import measured
from crs.recommender.ground.phrase import Phrase
from crs.recommender.ground.references import Reference, other
from crs.recommender.ground.wishes import condition
from crs.recommender.reading import ASKING, WANTING, Act, Aim, Do, Way

MOST_QUESTIONS = 5
OPEN_WORDS = frozenset(("what", "whats", "which", "how", "hows", "where", "when", "who", "why", "wat", "wot", "tell"))
EXTRA = frozenset(("extra", "more", "another", "additional"))
COMPARING = ("which", "compare", "verdict")
WHOLE: dict[Act, QuestionKind] = {
    Act.RECAP: "recap",
    Act.HELP: "help",
    Act.SPECS: "specs",
    Act.WHY: "why",
    Act.DOWNSIDES: "downsides",
    Act.COMPARE: "compare",
    Act.VERDICT: "verdict",
    Act.LIST: "list",
    Act.ADVICE: "advise",
}


def _clause(phrase: Phrase) -> range:
    ends = [at for at, token in enumerate(phrase.scan.tokens) if token.word in CLAUSE_ENDS]
    start = max((at + 1 for at in ends if at < phrase.places.start), default=0)
    return range(start, min((at for at in ends if at >= phrase.places.stop), default=len(phrase.scan.tokens)))


def _is_polar(phrase: Phrase) -> bool:
    """Whether a yes or a no would be safe: the clause asks for one, and the schema's own word says which is which."""
    named = (
        phrase.aim.need or phrase.aim.concept in phrase.names("attribute", "more", "less", "value") or phrase.figures
    )
    opening = phrase.scan.words(range(_clause(phrase).start, phrase.places.stop))
    return bool(named) and OPEN_WORDS.isdisjoint(opening) and "or" not in phrase.words


def _as_worded(phrase: Phrase) -> Phrase:
    """In "does it run hot?", the schema's word for a high or a low value says which is asked about."""
    ways = [
        way
        for way, keys in ((Way.HIGH, phrase.names("more")), (Way.LOW, phrase.names("less")))
        if phrase.aim.key in keys
    ]
    plain = phrase.do in (Do.ASK, Do.WHICH) and len(ways) == 1 and not phrase.figures and "less" not in phrase.words
    return (
        replace(phrase, aims=(Aim(phrase.aim.concept, ways[0]),))
        if plain and phrase.aim.way.higher != ways[0].higher
        else phrase
    )


def _items_of(references: Sequence[Reference]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item for one in references for item in one.items))


def _meant(phrase: Phrase, references: Sequence[Reference]) -> tuple[str, ...]:
    """The items named nearest: in the clause, the sentence, or else the message. A comparison needs two."""
    scopes = (_clause(phrase), phrase.sentence, range(phrase.places.stop), range(len(phrase.scan.tokens)))
    found = [_items_of([one for one in references if one.phrase.places.start in scope]) for scope in scopes]
    needed = 2 if phrase.do == Do.WHICH else 1
    return next((items for items in found if len(items) >= needed), found[-1])


def _items(kind: str, meant: tuple[str, ...], conversation: Conversation) -> tuple[str, ...]:
    """A comparison is of all that were shown unless some are named, and one that is named is set against another."""
    if kind not in COMPARING:
        return meant or tuple(filter(None, [conversation.current]))
    if len(meant) == 1:
        second = other(conversation) if meant[0] == conversation.current else conversation.current
        meant = (*meant, second) if second else meant
    return tuple(item for item in conversation.shown if item in meant or not meant)


def _other_budget(domain: Domain, conversation: Conversation, phrase: Phrase, measure: Measure) -> Question:
    """A sum that is asked about is a new limit, or in "$200 extra" an addition to the price on show."""
    now = domain.figure(conversation.current, measure.key) if conversation.current else 0.0
    amount = measure.amounts[-1] + (now if not EXTRA.isdisjoint(phrase.words) and measure.amounts[-1] < now else 0)
    limit = Constraint(attribute=measure.key, op="<=", value=amount)
    test = Preference(text=phrase.text, constraints=(limit,), strength="must")
    return Question(kind="whatif", words=phrase.text, key=measure.key, way=phrase.aim.way, test=test, amount=amount)


def _relaxes(domain: Domain, test: Preference, held: Sequence[Constraint]) -> bool:
    """In "what if it were heavier?", said of a limit on weight, it is the limit that is in question."""
    first = test.constraints[0]
    opposite = {"<=": ">=", ">=": "<="}.get(first.op)
    return any(
        contradict(domain.spec, first, one) or (one.attribute, one.op) == (first.attribute, opposite) for one in held
    )


def _question(domain: Domain, conversation: Conversation, phrase: Phrase, meant: tuple[str, ...]) -> Question:
    aim, found = phrase.aim, measured(domain, phrase)
    key = found[1].key if found else aim.key
    flag = key is not None and domain.spec.attributes[key].type == "flag"
    named = bool(aim.need or aim.value or flag or phrase.names("value", "brand"))
    tested = named or aim.way != Way.NONE or (found is not None and phrase.do != Do.ENOUGH)
    anchor = conversation.current if phrase.do == Do.WHATIF else None
    known = phrase.sure or bool(phrase.names("attribute", "more", "less", "value", "need"))
    if phrase.do == Do.WHATIF and found and key == domain.scanner.measures.money:
        return _other_budget(domain, conversation, phrase, found[1])
    test = condition(domain, phrase, anchor) if tested and known else None
    held = [constraint for preference in conversation.preferences for constraint in preference.constraints]
    if phrase.do == Do.WHATIF and test and not found and _relaxes(domain, test, held):
        test = None
    return Question(
        kind=cast(QuestionKind, phrase.do.value),
        words=phrase.text,
        key=key if known else None,
        way=aim.way,
        test=test,
        amount=found[1].amounts[0] if found else None,
        terms=tuple(phrase.names("term")),
        items=_items(phrase.do, meant, conversation),
        polar=_is_polar(phrase),
    )


def _is_for(domain: Domain, use: Phrase, asked: Phrase, question: Question) -> bool:
    """Whether a use is what a question is asked for: it calls for the attribute, or stands beside it."""
    calls_for = any(want.attribute == question.key for want in domain.spec.needs[use.aim.concept[1:]].wants)
    return calls_for or (use.do not in WANTING and use.places.start in _clause(asked))


def _with_uses(
    domain: Domain, asked: Sequence[tuple[Phrase, Question]], phrases: Sequence[Phrase]
) -> Iterator[Question]:
    """In "is 8 GB enough for editing?" and "do I need X for Y?", the use is part of the question."""
    uses = [one for one in phrases if one.aim.need and one.do in (*WANTING, Do.ASK, Do.ADVISE, Do.ENOUGH)]
    relative = [(one, question) for one, question in asked if question.kind in ("enough", "advise") and question.key]
    linked = [(one, use) for one, question in relative for use in uses if _is_for(domain, use, one, question)]
    for phrase, question in asked:
        if not any(phrase is use for _, use in linked):
            yield question.model_copy(
                update={"uses": tuple(use.aim.concept[1:] for one, use in linked if one is phrase)}
            )


def _repaired(questions: list[Question], conversation: Conversation, named: bool) -> list[Question]:
    """The last question again, about what the player now says that they meant."""
    if not conversation.questions or conversation.questions[-1].kind not in list(Do):
        return questions
    last = conversation.questions[-1]
    kept = {"kind": last.kind, "uses": last.uses} | ({} if named else {"items": last.items})
    bare = [one for one in questions if one.kind == "ask" and (not one.test or last.kind in ("enough", "which"))]
    return [question.model_copy(update=kept) if question in bare else question for question in questions]


def _whole(acts: frozenset[Act], asked: Sequence[Question], wants: bool) -> list[QuestionKind]:
    """The kinds of question that need no note, less those that a note has made precise."""
    kinds = {question.kind for question in asked}
    needless = {"compare"} if kinds & {"which", "ask", "enough", "advise", "explain"} else set()
    needless |= {"verdict"} if kinds & {"which", "advise"} or Act.COMPARE in acts else set()
    needless |= {"advise", "list", "help"} if asked else set()
    needless |= {"specs"} if "ask" in kinds else set()
    needless |= {"recap", "help", "list", "advise"} if wants else set()
    return [kind for act, kind in WHOLE.items() if act in acts and kind not in needless]


def _is_ahead(phrase: Phrase, phrases: Sequence[Phrase], references: Sequence[Reference], acts: frozenset[Act]) -> bool:
    """In "is there a lighter one, and what would it cost?", the question is about the item that is still to come."""
    earlier = [one for one in phrases if one.do in WANTING and one.places.start < phrase.places.start]
    seeking = any(one.aim.way in (Way.MORE, Way.LESS, Way.MOST, Way.LEAST) for one in earlier) or Act.ANOTHER in acts
    named = any(one.phrase.places.start > earlier[-1].places.start for one in references) if earlier else False
    return phrase.do == Do.ASK and bool(earlier) and seeking and not named


def _implied(
    domain: Domain, conversation: Conversation, phrases: Sequence[Phrase], meant: tuple[str, ...]
) -> list[Question]:
    """For a question with no subject of its own: "I need X and Y. Can it do either?", "and the other one?"."""
    wishes = [
        replace(one, do=Do.ASK) for one in phrases if one.do in WANTING and one.aim.way not in (Way.MORE, Way.LESS)
    ]
    if wishes and conversation.current:
        return [_question(domain, conversation, one, meant).model_copy(update={"polar": False}) for one in wishes]
    again = [question for question in conversation.questions if question.kind in ("ask", "enough", "why")]
    return [one.model_copy(update={"items": meant}) for one in again or [Question(kind="specs")]] if meant else []


def questions(
    domain: Domain,
    conversation: Conversation,
    acts: frozenset[Act],
    phrases: Sequence[Phrase],
    references: Sequence[Reference],
) -> tuple[Question, ...]:
    asked = []
    for phrase in (_as_worded(one) for one in phrases if one.do in ASKING):
        question = _question(domain, conversation, phrase, _meant(phrase, references))
        asked.append((phrase, question.model_copy(update={"ahead": _is_ahead(phrase, phrases, references, acts)})))
    meant, wants = _items_of(references), any(phrase.do in WANTING for phrase in phrases)
    found = list(_with_uses(domain, asked, [*(one for one, _ in asked), *(p for p in phrases if p.do in WANTING)]))
    found = _repaired(found, conversation, named=bool(meant)) if Act.REPAIR in acts else found
    whole = _whole(acts, found, wants) if conversation.shown or not wants else []
    whole = ["verdict" if kind == "advise" and len(meant) > 1 else kind for kind in whole]  # "which would you get?"
    found += [Question(kind=kind, items=_items(kind, meant, conversation)) for kind in whole]
    if not found and acts & {Act.QUESTION, Act.REPAIR} and Act.ANOTHER not in acts and (meant or Act.QUESTION in acts):
        found = _implied(domain, conversation, phrases, meant)
    distinct = {one.model_copy(update={"words": "" if one.key else one.words}): one for one in found}
    return tuple(distinct.values())[:MOST_QUESTIONS]
