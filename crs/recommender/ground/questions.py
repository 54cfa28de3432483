"""The questions in a message, each with the items and the uses that it is about."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from crs.english import frequency
from crs.recommender.conversation import COMPARING, Conversation, Question, QuestionKind
from crs.recommender.domain import Domain
from crs.recommender.ground.amounts import COMMON_WORD
from crs.recommender.ground.forms import as_worded, is_enquiry
from crs.recommender.ground.phrase import Phrase
from crs.recommender.ground.question import as_named, for_this_sort, items_for, question_of
from crs.recommender.ground.references import Reference, is_yardstick
from crs.recommender.reading import ASKING, UNKNOWN, WANTING, Act, Aim, Do, Way

MOST_QUESTIONS = 5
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


def _items_of(references: Sequence[Reference]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item for one in references for item in one.items))


def _meant(phrase: Phrase, references: Sequence[Reference]) -> tuple[str, ...]:
    """The items named nearest: in the clause, the sentence, or else the message. A comparison needs two."""
    references = [one for one in references if phrase.do == Do.WHICH or not is_yardstick(one)]
    scopes = (phrase.clause, phrase.sentence, range(phrase.places.stop), range(len(phrase.scan.tokens)))
    in_a_list = phrase.do == Do.WHICH and any(one.phrase.places.start == phrase.clause.start for one in references)
    found = [_items_of([one for one in references if one.phrase.places.start in scope]) for scope in scopes]
    found = found[1:] if in_a_list else found  # the comma in "A, B or C" ends no clause
    needed = 2 if phrase.do == Do.WHICH else 1
    return next((items for items in found if len(items) >= needed), found[-1])


def _is_for(domain: Domain, use: Phrase, asked: Phrase, question: Question) -> bool:
    """Whether a use is what a question is asked for: it calls for the attribute, or stands beside it."""
    calls_for = any(want.attribute == question.key for want in domain.spec.needs[use.aim.concept[1:]].wants)
    return calls_for or (use.do not in WANTING and use.places.start in asked.clause)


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
    if len(questions) > 1 or not conversation.questions or conversation.questions[-1].kind not in list(Do):
        return questions
    last = conversation.questions[-1]
    kept = {"kind": last.kind, "uses": last.uses} | ({} if named and last.kind != "which" else {"items": last.items})
    bare = [one for one in questions if one.kind == "ask" and (not one.test or last.kind in ("enough", "which"))]
    return [question.model_copy(update=kept) if question in bare else question for question in questions]


def _whole(acts: frozenset[Act], asked: Sequence[Question], wants: bool) -> list[QuestionKind]:
    """The kinds of question that need no note, less those that a note has made precise."""
    kinds = {question.kind for question in asked}
    needless = {"compare"} if kinds & {"which", "ask", "enough", "advise", "explain"} else set()
    needless |= {"verdict"} if kinds & {"which", "advise"} or Act.COMPARE in acts else set()
    needless |= {"advise", "list", "help"} if asked else set()
    needless |= {"specs"} if "ask" in kinds else set()
    needless |= {"why"} if Act.DOWNSIDES in acts and asked else set()
    needless |= {"recap", "help", "list", "advise"} if wants else set()
    return [kind for act, kind in WHOLE.items() if act in acts and kind not in needless]


def _is_ahead(phrase: Phrase, phrases: Sequence[Phrase], references: Sequence[Reference], acts: frozenset[Act]) -> bool:
    """In "is there a lighter one, and what would it cost?", the question is about the item that is still to come."""
    earlier = [one for one in phrases if one.do in WANTING and one.places.start < phrase.places.start]
    further = any(one.aim.way in (Way.MORE, Way.LESS, Way.MOST, Way.LEAST) or is_enquiry(one) for one in earlier)
    clause = phrase.scan.words(phrase.clause)
    present = "this" in clause or ("that" in clause and "would" not in clause)
    seeking = (further or Act.ANOTHER in acts) and not present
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
        return [question_of(domain, conversation, one, meant).model_copy(update={"polar": False}) for one in wishes]
    again = [question for question in conversation.questions if question.kind in ("ask", "enough", "why")]
    return [one.model_copy(update={"items": meant}) for one in again or [Question(kind="specs")]] if meant else []


def _is_stray(phrase: Phrase, question: Question, asked: Sequence[tuple[Phrase, Question]]) -> bool:
    """Words that name nothing known are no question if they are only grammar, or the circumstances of a real one."""

    def is_known(one: Question) -> bool:
        return bool(one.key or one.test or one.terms or one.unlisted)

    def is_apart(other: Phrase) -> bool:
        start, end = sorted((phrase.places.start, other.places.start))
        return other.places.start not in phrase.clause or "and" in phrase.scan.words(range(start, end))

    beside = any(is_known(other) and not is_apart(one) for one, other in asked)
    around = phrase.scan.words(range(max(phrase.places.start - 2, 0), phrase.places.stop + 1))
    empty = not any(word.isalpha() and frequency(word) < COMMON_WORD for word in phrase.words)
    return not is_known(question) and (empty or (beside and "and" not in around))


def _compared_apart(
    acts: frozenset[Act], phrases: Sequence[Phrase], references: Sequence[Reference]
) -> list[Reference]:
    """The items in a sentence that only asks to compare them, when another sentence asks something else."""
    noted = [phrase.places.start for phrase in phrases if phrase.do != Do.ITEM]
    alone = [one for one in references if not any(at in one.phrase.sentence for at in noted)]
    asks = [
        one for one in alone if one.phrase.in_a_question and "which" not in one.phrase.scan.words(one.phrase.sentence)
    ]
    return asks if Act.COMPARE in acts and any(phrase.do in ASKING for phrase in phrases) else []


def _as_comparison(domain: Domain, conversation: Conversation, phrase: Phrase, question: Question) -> Question:
    """Some questions ask how two items differ: "why is it dearer?", and then "what do I get for the extra?"."""
    last = conversation.questions[-1] if conversation.questions and conversation.last_intent == "answer" else None
    pair = last.items if last and last.kind in COMPARING and question.kind == "whatif" and not question.amount else ()
    why = (
        "why" in phrase.scan.words(phrase.sentence)
        and question.kind in ("which", "whatif")
        and len(conversation.shown) > 1
    )
    if question.key != domain.scanner.measures.money or not (pair or why):
        return question
    return Question(kind="compare", items=pair or items_for("compare", question.items, conversation))


def _unmarked(domain: Domain, phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """Short questions that the reader passed over, where they plainly name something that listings don't give."""
    scan, marked = phrases[0].scan, {at for phrase in phrases for at in phrase.places}
    for end in (at for at, token in enumerate(scan.tokens) if at and token.word == "?"):
        whole = Phrase(Do.ASK, (Aim(UNKNOWN),), False, scan, range(end - 1, end))
        sentence = whole.sentence
        if sentence and marked.isdisjoint(sentence) and domain.unlisted(scan.corrected(sentence)):
            yield replace(whole, places=sentence)


def _noted(
    domain: Domain,
    conversation: Conversation,
    acts: frozenset[Act],
    phrases: Sequence[Phrase],
    references: Sequence[Reference],
) -> list[Question]:
    asked = []
    others = [one.phrase.places.start for one in references if conversation.current not in one.items]
    for phrase in (as_worded(as_named(one)) for one in phrases if one.do in ASKING):
        against = Act.COMPARE in acts and any(phrase.places.stop <= at < phrase.clause.stop for at in others)
        phrase = replace(phrase, do=Do.WHICH) if against and phrase.do == Do.ASK else phrase
        question = question_of(
            domain, conversation, for_this_sort(domain, conversation, phrase), _meant(phrase, references)
        )
        question = _as_comparison(domain, conversation, phrase, question)
        asked.append((phrase, question.model_copy(update={"ahead": _is_ahead(phrase, phrases, references, acts)})))
    asked = [(phrase, question) for phrase, question in asked if not _is_stray(phrase, question, asked)]
    return list(_with_uses(domain, asked, [*(one for one, _ in asked), *(p for p in phrases if p.do in WANTING)]))


def questions(
    domain: Domain,
    conversation: Conversation,
    acts: frozenset[Act],
    phrases: Sequence[Phrase],
    references: Sequence[Reference],
) -> tuple[Question, ...]:
    meant, wants = _items_of(references), any(phrase.do in WANTING for phrase in phrases)
    if phrases and Act.QUESTION in acts:
        phrases = sorted([*phrases, *_unmarked(domain, phrases)], key=lambda phrase: phrase.places.start)
    apart = _compared_apart(acts, phrases, references)
    found = _noted(domain, conversation, acts, phrases, [one for one in references if one not in apart])
    found = _repaired(found, conversation, named=bool(meant)) if Act.REPAIR in acts else found
    whole = _whole(acts, found, wants) if conversation.shown or not wants else []
    if any(one.do in WANTING and one.aim.way in (Way.MORE, Way.LESS) for one in phrases):
        whole = [kind for kind in whole if kind != "downsides"]  # the reply to a critique says what it costs
    whole = ["verdict" if kind == "advise" and len(meant) > 1 else kind for kind in whole]  # "which would you get?"
    found += [Question(kind=kind, items=items_for(kind, meant, conversation)) for kind in whole]
    if apart:
        pair = items_for("compare", _items_of(apart), conversation)
        found = [one.model_copy(update={"items": pair}) if one.kind == "which" else one for one in found]
        found.insert(0, Question(kind="compare", items=pair))
    if not found and acts & {Act.QUESTION, Act.REPAIR} and Act.ANOTHER not in acts and (meant or Act.QUESTION in acts):
        found = _implied(domain, conversation, phrases, meant)
    distinct = {
        one.model_copy(
            update={"words": "" if one.key or one.test else one.words, "test": one.test and one.test.constraints}
        ): one
        for one in found
    }
    return tuple(distinct.values())[:MOST_QUESTIONS]
