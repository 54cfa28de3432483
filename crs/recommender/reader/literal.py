"""A reading put right by the schema's exact names, for a catalogue that the network was never trained on.

There the network still tells wishes from questions. But it runs several wishes together, passes over some, and takes
what the catalogue doesn't have for the nearest thing that it does.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from crs.english import frequency, stem
from crs.recommender.exact.lexicon import longest
from crs.recommender.exact.scan import Scan, Scanner
from crs.recommender.exact.tokens import CLAUSE_ENDS, DENIALS, TOWARDS, plain_words
from crs.recommender.reader.anchors import Anchor, anchors_in, best_named
from crs.recommender.reading import ASKING, IT, UNKNOWN, WANTING, Act, Aim, Do, Note, Reading, Way

CUES = 3  # words beside a figure or a name that may deny it or give it a direction
TELLING = 5.3  # on the Zipf scale: a commoner word is nothing to ask for
DESCRIBING = 4.75  # and one this rare says something of the thing that is wanted
DONE_BY = {
    Act.SEARCH: Do.WANT,
    Act.EXPLAIN: Do.EXPLAIN,
    Act.QUESTION: Do.ASK,
    Act.UNCLEAR: Do.WANT,
    Act.OFF_TOPIC: Do.WANT,
}


def _places(scan: Scan, note: Note) -> range:
    return scan.places(note.start, note.end)


def _note(scan: Scan, places: range, do: Do, aims: Sequence[Aim]) -> Note:
    return Note(do, tuple(aims), scan.tokens[places[0]].start, scan.tokens[places[-1]].end)


def _within_clause(scan: Scan, places: range, room: range) -> range:
    """The words of `room` around `places` that no comma or "and" parts from them."""
    ends = [at for at in room if scan.tokens[at].word in CLAUSE_ENDS | {"and", "with"} and at not in places]
    start = max((at + 1 for at in ends if at < places.start), default=min(room.start, places.start))
    return range(start, min((at for at in ends if at >= places.stop), default=max(room.stop, places.stop)))


def _stated_way(scan: Scan, anchor: Anchor, around: range) -> Way:
    before = scan.words(range(around.start, anchor.figure.start if anchor.figure else anchor.places.start))
    denied = not DENIALS.isdisjoint(before)
    if not anchor.figure:
        return Way.LOW if denied else Way.HIGH
    ways = [way for way, side in ((Way.LOW, "lower"), (Way.HIGH, "higher")) if TOWARDS[side] & set(scan.words(around))]
    return Way.NONE if len(ways) != 1 else {Way.LOW: Way.HIGH, Way.HIGH: Way.LOW}[ways[0]] if denied else ways[0]


def _aims(scan: Scan, anchor: Anchor, host: Note | None, around: range) -> list[Aim]:
    """The network's direction stands where it was about the same thing."""
    agreed = [aim for aim in (host.aims if host else ()) if aim.concept in anchor.concepts]
    way = _stated_way(scan, anchor, around)
    if host and agreed and agreed[0] == host.aim and (anchor.figure or host.aim.way == Way.LOW):
        way = host.aim.way
    first = (
        agreed[0].concept
        if agreed and anchor.figure and len(anchor.places) == anchor.figure.end - anchor.figure.start
        else None
    )
    return [Aim(concept, way) for concept in dict.fromkeys(filter(None, [first, *anchor.concepts]))]


def _default_do(scan: Scan, acts: frozenset[Act], places: range) -> Do | None:
    asked = "?" in scan.words(range(places.stop, len(scan.tokens))) and Act.QUESTION in acts
    return Do.ASK if asked else next((do for act, do in DONE_BY.items() if act in acts), None)


def _share(scan: Scan, anchor: Anchor, host: Note | None, free: range) -> range:
    """An anchor's words, with those of the network's note that no other anchor has."""
    held = [place for place in (_places(scan, host) if host else ()) if place in free] or [anchor.places.start]
    return _within_clause(scan, anchor.places, range(held[0], held[-1] + 1))


def _left_over(scan: Scan, note: Note) -> Iterator[Note]:
    """The "wireless" of "wireless over-ear", in a catalogue that doesn't say which are."""
    spare = [
        at for at in _places(scan, note) if not (scan.mentions_in(one := range(at, at + 1)) or scan.figures_in(one))
    ]
    spare = [at for at in spare if not scan.tokens[at].word.endswith(("ly", "ed"))]
    if (rare := [at for at in spare if frequency(scan.tokens[at].word) < DESCRIBING]) and note.aim.way != Way.LOW:
        yield _note(scan, range(rare[0], rare[0] + 1 + (rare[0] + 1 in rare)), Do.WANT, [Aim(UNKNOWN)])


def _anchored(scanner: Scanner, scan: Scan, reading: Reading, anchors: Sequence[Anchor]) -> Iterator[Note]:
    attributes = scanner.columns.catalog.spec.attributes
    limits = [0, *(at for anchor in anchors for at in (anchor.places.start, anchor.places.stop)), len(scan.tokens)]
    for at, anchor in enumerate(anchors):
        core = range(anchor.figure.start, anchor.figure.end) if anchor.figure else anchor.places
        host = next((note for note in reading.notes if set(core) & set(_places(scan, note))), None)
        do = host.do if host else None if anchor.doubtful else _default_do(scan, reading.acts, core)
        if do is None or do == Do.ITEM:
            continue
        free = range(limits[2 * at], limits[2 * at + 3])
        near = range(max(free.start, anchor.places.start - CUES), min(free.stop, anchor.places.stop + 2))
        counted = anchor.key in attributes and attributes[anchor.key].covers  # "for 4 players" has no direction
        aims = _aims(scan, anchor, None if counted else host, _within_clause(scan, anchor.places, near))
        firm = do == Do.WANT and anchor.key in attributes and attributes[anchor.key].defining
        yield (note := _note(scan, _share(scan, anchor, host, free), Do.MUST if firm else do, aims))
        yield from _left_over(scan, note) if do in WANTING and not anchor.figure else ()


def _is_unlisted(scanner: Scanner, scan: Scan, places: range) -> bool:
    said = f" {' '.join(map(stem, scan.words(places)))} "
    phrases = (phrase for one in scanner.columns.catalog.spec.unlisted.values() for phrase in one.phrases)
    return any(f" {' '.join(map(stem, plain_words(phrase)))} " in said for phrase in phrases)


def _by_name(scanner: Scanner, scan: Scan, note: Note) -> Note | None:
    """A note that holds no anchor is about the attribute that it names. The product's own name is no wish."""
    places = _places(scan, note)
    mentions = longest(scan.mentions_in(places))
    keys = best_named(scanner, scan, [key for one in mentions for key in one.keys("attribute", "more", "less")])
    if keys:
        way = next((aim.way for aim in note.aims if aim.concept == keys[0]), note.aim.way)
        return note if note.aim.key == keys[0] else replace(note, aims=(Aim(keys[0], way),), sure=True)
    if _is_unlisted(scanner, scan, places):
        return replace(note, aims=(Aim(UNKNOWN),), sure=True)
    if note.aim.value and scan.figures_in(places):  # left to the grounder, which may find it a budget
        return replace(note, aims=(Aim(IT, note.aim.way), Aim(scanner.measures.money or IT, note.aim.way)))
    return note if _telling(scan, places) or not any(one.keys("product") for one in mentions) else None


def _telling(scan: Scan, places: range) -> list[int]:
    product = {at for one in scan.mentions if one.keys("product") for at in range(one.start, one.end)}
    return [
        at
        for at in places
        if at not in product and scan.tokens[at].word.isalpha() and frequency(scan.tokens[at].word) < TELLING
    ]


def _passed_over(scanner: Scanner, scan: Scan, acts: frozenset[Act]) -> list[Note]:
    """In a request with no note, what is named or else what stands out, so that the reply can own up to it."""
    named = [one for one in longest(scan.mentions) if one.keys("attribute", "more", "less", "term")]
    telling = _telling(scan, range(len(scan.tokens)))
    if not (named or telling) or acts.isdisjoint((Act.SEARCH, Act.QUESTION, Act.EXPLAIN)):
        return []
    places = range(named[0].start, named[0].end) if named else range(max(telling[0], telling[-1] - 4), telling[-1] + 1)
    note = _note(scan, places, _default_do(scan, acts, places) or Do.WANT, [Aim(UNKNOWN)])
    return list(filter(None, [_by_name(scanner, scan, note)])) if named or len(telling) > 1 or note.do in ASKING else []


def _unanchored(scanner: Scanner, scan: Scan, note: Note, acts: frozenset[Act]) -> Note | None:
    if note.do == Do.ITEM and acts == {Act.EXPLAIN}:
        return replace(note, do=Do.EXPLAIN, aims=(Aim(UNKNOWN),))
    return note if note.do == Do.ITEM else _by_name(scanner, scan, note)


def literal(scanner: Scanner, scan: Scan, reading: Reading) -> Reading:
    anchored = list(_anchored(scanner, scan, reading, anchors_in(scanner, scan)))
    covered = {at for note in anchored for at in _places(scan, note)}
    others = (
        _unanchored(scanner, scan, n, reading.acts) for n in reading.notes if covered.isdisjoint(_places(scan, n))
    )
    notes = sorted(dict.fromkeys([*anchored, *filter(None, others)]), key=lambda note: note.start)
    notes = notes or ([] if reading.notes else _passed_over(scanner, scan, reading.acts))
    wishes = any(note.do in WANTING for note in notes)
    return replace(reading, notes=tuple(notes), acts=reading.acts | {Act.SEARCH} if wishes else reading.acts)
