"""A reading of a message as a request."""

from collections.abc import Sequence
from dataclasses import replace

from crs.english import frequency
from crs.recommender.concerns import touches
from crs.recommender.conversation import Conversation, Pending, Preference, Question
from crs.recommender.domain import Domain
from crs.recommender.exact.figures import ordinals
from crs.recommender.exact.lexicon import PLAIN_WORD
from crs.recommender.exact.scan import Scan
from crs.recommender.ground.alternatives import merged
from crs.recommender.ground.amounts import as_budget, counts_unknown
from crs.recommender.ground.described import as_if_shown, described_in
from crs.recommender.ground.edits import edits_in, outside_names
from crs.recommender.ground.forms import is_enquiry, is_keeping
from crs.recommender.ground.phrase import Phrase, phrases
from crs.recommender.ground.questions import questions
from crs.recommender.ground.references import Reference, by_number, is_yardstick, references_in, unmarked_titles
from crs.recommender.reading import ASKING, IT, NAME, NUMBER, UNKNOWN, WANTING, Act, Aim, Do, Reading, Way
from crs.recommender.request import Request

ABOUT_ITEMS = ("which", "specs", "why", "downsides", "compare", "verdict")
REFUSING = (Act.NO, Act.ANOTHER, Act.PASS)
CHATTER = frozenset((Act.OFF_TOPIC, Act.UNCLEAR))


def _is_title(domain: Domain, phrase: Phrase, titles: Sequence[Phrase]) -> bool:
    """Whether a note is only the name of a shown item, mistaken for a wish or a question."""
    covers = any(title.places.start in phrase.places for title in titles)
    named = phrase.names("attribute", "more", "less", "value", "need")
    listed = [one for one in map(Aim, named) if not (one.key and domain.spec.attributes[one.key].hidden)]
    return covers and phrase.do != Do.ITEM and not listed


def _anchor(conversation: Conversation, marked: Sequence[Phrase], references: Sequence[Reference]) -> str | None:
    """The item that "lighter" is measured from. One that is only named in a later clause isn't it."""
    end = max(
        (one.clause.stop for one in marked if one.aim.way in (Way.MORE, Way.LESS) and one.do in WANTING), default=None
    )
    named = {item for one in references for item in one.items if end is None or one.phrase.places.start < end}
    return named.pop() if len(named) == 1 else conversation.current


def _unresolved(domain: Domain, references: Sequence[Reference]) -> tuple[list[str], bool]:
    """The names of unstocked products that are referred to, and whether anything else is that hasn't been shown."""
    missing = [one.phrase for one in references if not one.items]
    ours = [phrase for phrase in missing if not phrase.names("outside")]
    named = [name for phrase in missing if phrase not in ours for name in outside_names(phrase)]
    lost = len(missing) == len(references)  # beside an item that is found, a description that fits none is a stray
    return named, any((phrase.aim.key and lost) or phrase.aim.concept in (NAME, NUMBER) for phrase in ours)


def _answerable(asked: Sequence[Question], references: Sequence[Reference]) -> tuple[Question, ...]:
    """An item that isn't there can't be described or compared. A single fact is still given for the one on show."""
    astray = bool(references) and not any(one.items for one in references)
    astray &= any(one.phrase.aim.concept in (NAME, NUMBER) for one in references)
    if not astray:
        return tuple(asked)
    return tuple(one.model_copy(update={"polar": False}) for one in asked if one.kind not in ABOUT_ITEMS)


def _is_asked(doubt: Pending | None, asked: Sequence[Question]) -> bool:
    """Whether unsure words only give the reason for a question, or the background to it."""
    subjects = {key for one in asked for key in (one.test.attributes if one.test else [one.key])}
    return doubt is not None and any(guess.attributes & subjects or (guess.need and asked) for guess in doubt.wanted)


def _picked_by_number(conversation: Conversation, scan: Scan) -> tuple[Preference, ...]:
    """As in "1 and 3", or "the first two", in answer to a list of parked needs."""
    words, pending = scan.words(range(len(scan.tokens))), conversation.pending
    numbered = ordinals(words) or any(not f.unit and f.amounts[-1] <= len(conversation.parked) for f in scan.figures)
    if (
        not pending
        or pending.kind not in ("priority", "parked")
        or not numbered
        or any(frequency(word) < PLAIN_WORD for word in words if word.isalpha())
    ):
        return ()
    return by_number(Phrase(Do.ITEM, (Aim(NUMBER),), True, scan, range(len(words)), ()), conversation.parked)


def _unmarked_figure(scan: Scan, reading: Reading) -> list[Phrase]:
    """A request whose only content is a figure that no note marks is asked about or kept as free text, not ignored."""
    figures = [figure for figure in scan.figures if not figure.spelled]
    if reading.acts - {Act.SEARCH, Act.UNCLEAR} or not figures:
        return []
    places = range(figures[0].start, figures[0].end)
    phrase = Phrase(Do.WANT, (Aim(IT),), False, scan, places, (figures[0],))
    return [replace(phrase, aims=(Aim(UNKNOWN),)) if counts_unknown(phrase) else phrase]


def _acts(acts: frozenset[Act], references: Sequence[Reference]) -> frozenset[Act]:
    """To ask what an item has or lacks beside another is to compare them, and the other isn't asked for."""
    weighs = not acts.isdisjoint((Act.WHY, Act.DOWNSIDES)) and any(map(is_yardstick, references))
    return acts - {Act.WHY, Act.DOWNSIDES, Act.REVISIT} | {Act.COMPARE} if weighs else acts


def _request(domain: Domain, conversation: Conversation, reading: Reading, scan: Scan, marked: list[Phrase]) -> Request:
    titles = unmarked_titles(domain, conversation, scan, marked)
    marked = [phrase for phrase in marked if not _is_title(domain, phrase, titles)]
    picks = not reading.acts.isdisjoint((Act.CHOOSE, Act.REVISIT))
    references = references_in(domain, conversation, scan, marked, titles, picks)
    reading = replace(reading, acts=_acts(reading.acts, references))
    meant = [one for one in references if not is_yardstick(one)] or references
    items = tuple(dict.fromkeys(item for one in meant for item in one.items))
    edits = edits_in(domain, conversation, marked, _anchor(conversation, marked, references))
    asked = questions(domain, conversation, reading.acts, marked, references)
    unstocked, unseen = _unresolved(domain, references)
    brands = [name for one in marked if one.do in ASKING and one.aim.key == "brand" for name in one.names("outside")]
    request = Request(
        reading.acts - {Act.CHOOSE} if edits.extreme and not items else reading.acts,
        wanted=tuple(merged(domain, edits.wanted)),
        extreme=edits.extreme,
        dropped=tuple(
            one for one in edits.named[Do.DROP] if not any(touches(domain.spec, p, one) for p in edits.wanted)
        ),
        raised=tuple(edits.named[Do.RAISE]),
        lowered=tuple(edits.named[Do.LOWER]),
        questions=_answerable([q for q in asked if not (brands and q.key == "brand")], references),
        items=items,
        ambiguous=next((one.items for one in references if one.ambiguous), ()),
        unseen=unseen and not unstocked,
        unstocked=tuple(dict.fromkeys([*edits.unstocked, *unstocked, *brands])),
        doubt=None if _is_asked(edits.doubt, asked) else edits.doubt,
        enquiry=any(map(is_enquiry, marked)),
        keeping=any(map(is_keeping, marked)),
        foreign_currency=edits.foreign_currency,
        cut_short=reading.cut_short,
    )
    implied = (
        {Act.SEARCH} if request.wanted else {Act.QUESTION} if request.questions and reading.acts <= CHATTER else set()
    )
    return replace(request, acts=request.acts - CHATTER | implied) if implied else request


def ground(domain: Domain, conversation: Conversation, text: str, reading: Reading, hinted: Aim | None) -> Request:
    """`hinted` is the drawback that the last reply ended on."""
    scan = domain.scanner.scan(text)
    if Act.ALL not in reading.acts and (picked := _picked_by_number(conversation, scan)):
        return Request(frozenset([Act.SEARCH]), wanted=picked)
    marked = [as_budget(domain, phrase) for phrase in phrases(scan, reading, conversation, hinted)]
    marked += _unmarked_figure(scan, reading) if not marked else []
    refused = not reading.acts.isdisjoint(REFUSING) and reading.acts.isdisjoint((Act.QUESTION, Act.COMPARE, Act.SPECS))
    if refused or not (described := described_in(domain, conversation, scan, marked)):
        return _request(domain, conversation, reading, scan, marked)
    shown, marked = as_if_shown(conversation, marked, described)
    return replace(_request(domain, shown, reading, scan, marked), described=shown.current, items=(), ambiguous=())
