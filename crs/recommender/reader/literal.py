"""A reading put right by the schema's exact names, for a catalogue that the network was never trained on.

There the network still tells wishes from questions. But it runs several wishes together, passes over some, and takes
what the catalogue doesn't have for the nearest thing that it does.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from crs.english import stem
from crs.recommender.exact.lexicon import Mention, longest
from crs.recommender.exact.scan import Scan, Scanner
from crs.recommender.exact.tokens import DENIALS, plain_words
from crs.recommender.reader.anchored import DESCRIBING, GRADES, anchored_notes
from crs.recommender.reader.anchors import best_named
from crs.recommender.reader.concepts import Context
from crs.recommender.reader.stretches import (
    in_an_open_question,
    likely_do,
    note_on,
    places_of,
    unnamed_words,
)
from crs.recommender.reading import IT, NAME, UNKNOWN, WANTING, Act, Aim, Do, Note, Reading, Way

TELLING = 5.3  # on the Zipf scale: a commoner word is nothing to ask about
MOST_ANSWERS = 3


def _attributes_in(scan: Scan, places: range) -> list[Mention]:
    return [one for one in longest(scan.mentions_in(places)) if one.keys("attribute", "more", "less")]


def _is_unlisted(scanner: Scanner, scan: Scan, places: range) -> bool:
    said = f" {' '.join(map(stem, scan.words(places)))} "
    phrases = (phrase for one in scanner.columns.catalog.spec.unlisted.values() for phrase in one.phrases)
    return any(f" {' '.join(map(stem, plain_words(phrase)))} " in said for phrase in phrases)


def _by_name(scanner: Scanner, scan: Scan, note: Note, named: Sequence[Mention]) -> list[Note]:
    """A question on a name that several attributes answer to equally, such as "mileage", asks for each."""
    keys = [key for one in named for key in one.keys("attribute", "more", "less")]
    best = best_named(scanner, scan, keys, places_of(scan, note))
    if note.do != Do.ASK and note.aim.key in best:
        return [note]
    if note.do == Do.ASK and not any(one.keys("more", "less") for one in named):  # it asks for the fact, not a verdict
        note = replace(note, aims=tuple(Aim(aim.concept) for aim in note.aims))
    ways = {aim.concept: aim.way for aim in note.aims}
    chosen = best[: MOST_ANSWERS if note.do == Do.ASK else 1]
    return [replace(note, aims=(Aim(key, ways.get(key, note.aim.way)),), sure=True) for key in chosen]


def _nameless(scanner: Scanner, scan: Scan, note: Note) -> list[Note]:
    """The product's own name is no wish. Nor is "28 mpg" an amount of something else, or "4K" a sum of money."""
    places = places_of(scan, note)
    figures, mentions = scan.figures_in(places), scan.mentions_in(places)
    counted = any(unnamed_words(scan, range(one.end, min(one.end + 1, places.stop)), DESCRIBING) for one in figures)
    termed = bool(figures) and (note.do == Do.EXPLAIN or any(one.keys("term") for one in mentions))
    guessed = note.aim.key is not None and scanner.columns.catalog.spec.attributes[note.aim.key].hidden and not figures
    if _is_unlisted(scanner, scan, scan.widened(places)) or counted or termed or guessed:
        return [replace(note, aims=(Aim(UNKNOWN),), sure=True)]
    if note.aim.value and figures:  # left to the grounder, which may find it a budget
        return [replace(note, aims=(Aim(IT, note.aim.way), Aim(scanner.measures.money or IT, note.aim.way)))]
    empty = any(one.keys("product") for one in mentions) or (note.aim.concept == UNKNOWN and note.do in WANTING)
    return [] if empty and not (figures or unnamed_words(scan, places, TELLING)) else [note]


def _corrected(scanner: Scanner, scan: Scan, note: Note, acts: frozenset[Act]) -> list[Note]:
    """One of the network's notes that holds no value and no figure that could be placed."""
    places = places_of(scan, note)
    if note.do == Do.ITEM and acts == {Act.EXPLAIN}:
        return [replace(note, do=Do.EXPLAIN, aims=(Aim(UNKNOWN),))]
    if note.do == Do.ITEM:  # a title's words are often values too
        titled = note.aim.value and sum(map(str.istitle, scan.typed(places).split())) > 1
        return [replace(note, aims=(Aim(NAME),)) if titled else note]
    if (
        note.do in (Do.DROP, Do.WANT)
        and in_an_open_question(scan, places)
        and note.aim.way not in (Way.MOST, Way.LEAST)
    ):
        note = replace(note, do=Do.ASK, aims=tuple(Aim(aim.concept) for aim in note.aims))
    named = _attributes_in(scan, places)
    return _by_name(scanner, scan, note, named) if named else _nameless(scanner, scan, note)


def _passed_over(scanner: Scanner, scan: Scan, acts: frozenset[Act], noted: set[int]) -> Iterator[Note]:
    """In a clause with no note: an attribute that is asked about, an adjective, or a choice such as "size L"."""
    for mention in _attributes_in(scan, range(len(scan.tokens))):
        places = range(mention.start, mention.end)
        if not noted.isdisjoint(clause := scan.widened(places)):
            continue
        do = Do.ASK if in_an_open_question(scan, places) and Act.EXPLAIN not in acts else likely_do(scan, acts, places)
        way = next((way for way, kind in GRADES.items() if mention.keys(kind)), Way.NONE)
        listed = any(scanner.columns.catalog.spec.attributes[key].values for key in mention.keys("attribute"))
        wished = (
            do == Do.WANT
            and (way or listed)
            and Act.SEARCH in acts
            and (DENIALS | {"too"}).isdisjoint(scan.words(clause))
        )
        if do and (wished or do != Do.WANT):
            noted.update(places)
            yield from _by_name(
                scanner, scan, note_on(scan, places, do, [Aim(IT, way if wished else Way.NONE)]), [mention]
            )


def _unlisted_questions(scanner: Scanner, scan: Scan, noted: set[int]) -> Iterator[Note]:
    """Such as "how much does it cost?", where the listings give no price."""
    for end in (at for at, token in enumerate(scan.tokens) if at and token.word == "?"):
        clause = scan.widened(range(end - 1, end))
        if noted.isdisjoint(clause) and _is_unlisted(scanner, scan, clause):
            yield note_on(scan, clause, Do.ASK, [Aim(UNKNOWN)])


def _not_understood(scan: Scan, acts: frozenset[Act]) -> list[Note]:
    """In a request with no note at all, the words that stand out, so that the reply can own up to them."""
    terms = [at for one in scan.mentions if one.keys("term") for at in range(one.start, one.end)]
    telling = terms or unnamed_words(scan, range(len(scan.tokens)), DESCRIBING if Act.SEARCH in acts else TELLING)
    telling = [at for at in telling if Act.GREETING not in acts or at > 0]
    if not telling or acts.isdisjoint((Act.SEARCH, Act.QUESTION, Act.EXPLAIN)):
        return []
    places = range(max(telling[0], telling[-1] - 4), telling[-1] + 1)
    return [note_on(scan, places, likely_do(scan, acts, places) or Do.WANT, [Aim(UNKNOWN)])]


def _is_accepted(scan: Scan, note: Note, context: Context) -> bool:
    """A figure that "is fine" moves a limit, and a value that "is fine" answers the question just asked."""
    places = places_of(scan, note)
    settles = bool(scan.figures_in(places)) or (context.asked and context.topic == note.aim.key)
    fine = not {"fine", "ok", "okay"}.isdisjoint(scan.words(scan.widened(places)))
    return fine and settles and note.do in (Do.DROP, Do.ASK) and not scan.in_a_question(places)


def literal(scanner: Scanner, scan: Scan, reading: Reading, context: Context) -> Reading:
    notes = list(anchored_notes(scanner, scan, reading))
    notes = [replace(note, do=Do.WANT) if _is_accepted(scan, note, context) else note for note in notes]
    noted = {at for note in notes for at in places_of(scan, note)}
    for note in [note for note in reading.notes if noted.isdisjoint(places_of(scan, note))]:
        notes += _corrected(scanner, scan, note, reading.acts)
        noted.update(places_of(scan, note))
    noted -= {at for note in notes if note.do == Do.ITEM for at in places_of(scan, note)}
    notes += _passed_over(scanner, scan, reading.acts, noted)
    notes += _unlisted_questions(scanner, scan, noted)
    notes += [] if notes or reading.notes else _not_understood(scan, reading.acts)
    acts = reading.acts | {Act.SEARCH for note in notes if note.do in WANTING}
    if notes and all(note.do in WANTING for note in notes) and scan.in_a_question(places_of(scan, notes[-1])):
        acts -= {Act.QUESTION}  # "what about a Tesla?" asks for one
    return replace(reading, notes=tuple(sorted(dict.fromkeys(notes), key=lambda note: note.start)), acts=acts)
