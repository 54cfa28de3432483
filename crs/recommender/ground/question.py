"""One note as a question, in the catalogue's terms."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from crs.catalog.constraint import Constraint
from crs.english import frequency
from crs.recommender.concerns import contradict
from crs.recommender.conversation import COMPARING, Conversation, Preference, Question, QuestionKind
from crs.recommender.domain import SAME_THING, SAME_WORDS, Domain
from crs.recommender.exact.lexicon import GRAMMAR_WORD
from crs.recommender.exact.measures import Measure
from crs.recommender.ground.amounts import measured
from crs.recommender.ground.forms import is_polar
from crs.recommender.ground.phrase import Phrase
from crs.recommender.ground.references import other
from crs.recommender.ground.wishes import condition
from crs.recommender.reading import UNKNOWN, Aim, Do, Way

EXTRA = frozenset(("extra", "more", "another", "additional"))


def items_for(kind: str, meant: tuple[str, ...], conversation: Conversation) -> tuple[str, ...]:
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


def as_named(phrase: Phrase) -> Phrase:
    """What the reader can't place is still a known thing if the schema's name for that is most of its words."""
    names = phrase.names("attribute", "value", "need")
    covered = max(
        (
            one.end - one.start
            for one in phrase.scan.mentions_in(phrase.places)
            if one.keys("attribute", "value", "need")
        ),
        default=0,
    )
    content = [word for word in phrase.words if frequency(word) < GRAMMAR_WORD]
    known = phrase.aim.concept == UNKNOWN and len(names) == 1 and covered >= len(content)
    return replace(phrase, aims=(Aim(names[0]),), sure=True) if known else phrase


def for_this_sort(domain: Domain, conversation: Conversation, phrase: Phrase) -> Phrase:
    """Of two needs that the words may mean, "hills" asked of a bike with no motor is not the one that takes a motor."""

    def applies(aim: Aim) -> bool:
        wants = domain.spec.needs[aim.need].wants if aim.need else ()
        flags = {domain.spec.attributes[want.attribute].only_if for want in wants} - {None}
        return all(domain.figure(conversation.current or "", flag) for flag in flags if flag)

    if not conversation.current or applies(phrase.aim):
        return phrase
    return replace(phrase, aims=tuple(aim for aim in phrase.aims[:2] if aim.need and applies(aim)) or phrase.aims)


def _test(domain: Domain, conversation: Conversation, phrase: Phrase, flag: bool) -> Preference | None:
    """What an item has to be for the answer to be yes. "What does it weigh?" has nothing of the kind."""
    aim, found = phrase.aim, measured(domain, phrase)
    named = bool(aim.need or aim.value or flag or phrase.names("value", "brand"))
    if not (named or aim.way != Way.NONE or (found and phrase.do != Do.ENOUGH)):
        return None
    if phrase.do != Do.WHATIF:
        return condition(domain, phrase, None)
    test = condition(domain, phrase, conversation.current)
    held = [constraint for preference in conversation.preferences for constraint in preference.constraints]
    return None if test and not found and _relaxes(domain, test, held) else test


def _having(domain: Domain, conversation: Conversation, phrase: Phrase) -> tuple[str, ...]:
    """In "is 1,200 mm enough?", the figure says which item is meant, if only one shown item has it."""
    if phrase.do != Do.ENOUGH or not (found := measured(domain, phrase)):
        return ()
    items = tuple(item for item in conversation.shown if domain.figure(item, found[1].key) == found[1].amounts[0])
    return items if len(items) == 1 else ()


def question_of(domain: Domain, conversation: Conversation, phrase: Phrase, meant: tuple[str, ...]) -> Question:
    """Where the reader is unsure, the question may be about something unlisted. If not, its guess gets no yes or no."""
    aim, found = phrase.aim, measured(domain, phrase)
    key = found[1].key if found else aim.key
    if phrase.do == Do.WHATIF and found and key == domain.scanner.measures.money:
        return _other_budget(domain, conversation, phrase, found[1])
    flag = key is not None and domain.spec.attributes[key].type == "flag"
    named = bool(phrase.names("attribute", "more", "less", "value", "need"))
    certain = aim.concept != UNKNOWN and (phrase.sure or named)
    likeness = SAME_WORDS if certain else SAME_THING
    unlisted = None if found or (certain and named) else domain.unlisted(phrase.scan.corrected(phrase.places), likeness)
    return Question(
        kind=cast(QuestionKind, phrase.do.value),
        words=phrase.text,
        key=None if unlisted else key,
        way=aim.way,
        test=None if unlisted else _test(domain, conversation, phrase, flag),
        amount=found[1].amounts[0] if found else None,
        terms=tuple(phrase.names("term")),
        items=items_for(phrase.do, meant or _having(domain, conversation, phrase), conversation),
        polar=certain and is_polar(phrase, two_sided=flag),
        unlisted=unlisted,
    )
