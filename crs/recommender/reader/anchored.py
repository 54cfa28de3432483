"""A note for each value or figure that a message states in the schema's own words."""

from collections.abc import Iterator, Sequence

from crs.catalog.model import Attribute
from crs.recommender.exact.lexicon import Kind
from crs.recommender.exact.scan import Scan, Scanner
from crs.recommender.exact.tokens import CLAUSE_ENDS, DENIALS, TOWARDS
from crs.recommender.reader.anchors import Anchor, anchors_in
from crs.recommender.reader.stretches import likely_do, note_on, places_of, unnamed_words
from crs.recommender.reading import NAME, UNKNOWN, WANTING, Aim, Do, Note, Reading, Way

BEFORE, AFTER = 3, 2  # words beside a figure or a name that may deny it or give it a direction
DESCRIBING = 4.75  # on the Zipf scale: a word this rare says something of the thing that is wanted
GRADES: dict[Way, Kind] = {Way.LOW: "less", Way.HIGH: "more"}
_REMARKS = ("that is a", "thats a", "this is a", "its a", "it is a")
_ENQUIRIES = (
    "any ",
    "anything",
    "got any",
    "do you have",
    "do you sell",
    "have you got",
    "what about a",
    "how about a",
)
_SIDES = {
    Way.LOW: TOWARDS["lower"] | {"earlier", "older"},
    Way.HIGH: TOWARDS["higher"] - {"from"} | {"later", "newer", "onwards"},
}


def _bound(scan: Scan, anchor: Anchor, around: range) -> Way:
    """By plain words such as "under"."""
    ways = [way for way, cues in _SIDES.items() if not cues.isdisjoint(scan.words(around))]
    if len(ways) == 1:
        denied = not DENIALS.isdisjoint(scan.words(range(scan.widened(anchor.places).start, anchor.core.start)))
        return min(_SIDES.keys() - set(ways)) if denied else ways[0]
    return Way.NONE


def _by_comparative(scan: Scan, anchor: Anchor) -> Way:
    """As in "something shorter, like 30 minutes"."""
    sentence = scan.widened(anchor.places, ends=CLAUSE_ENDS - {","})
    graded = [one for one in scan.mentions_in(sentence) if scan.tokens[one.start].word.endswith("er")]
    ways = [way for one in graded for way, kind in GRADES.items() if anchor.key in one.keys(kind)]
    return ways[0] if ways and DENIALS.isdisjoint(scan.words(sentence)) else Way.NONE


def _way(scan: Scan, anchor: Anchor, heard: Way, around: range, exact: bool) -> Way:
    """`heard` is the network's direction, if it was about the same thing. "4 players" and "2008" are `exact`."""
    if not anchor.figure:
        denied = not DENIALS.isdisjoint(scan.words(range(around.start, anchor.places.start)))
        denied |= "too" in scan.words(range(scan.widened(anchor.places).start, anchor.places.start))
        shunned = heard == Way.LOW and len(scan.widened(anchor.places)) > len(anchor.places)  # "I hate red"
        return Way.LOW if denied or shunned else Way.HIGH
    return (
        _bound(scan, anchor, around)
        or _by_comparative(scan, anchor)
        or (Way.ABOUT if exact and heard not in (Way.MORE, Way.LESS) else heard)
    )


def _concepts(anchor: Anchor, host: Note | None) -> list[str]:
    """Where only its unit speaks for a figure, the network chooses among what that may measure."""
    guesses = [aim.concept for aim in host.aims] if host and anchor.figure and anchor.places == anchor.core else []
    return list(dict.fromkeys([*(guess for guess in guesses if guess in anchor.concepts), *anchor.concepts]))


def _do(scan: Scan, reading: Reading, anchor: Anchor, host: Note | None, attribute: Attribute | None) -> Do | None:
    """None for words that only describe what was shown, as in "that is a t-shirt"."""
    do = host.do if host else None if anchor.doubtful else likely_do(scan, reading.acts, anchor.core)
    opening = scan.words(scan.widened(anchor.places))
    if do == Do.ITEM or (do in WANTING and not anchor.figure and " ".join(opening[:3]).startswith(_REMARKS)):
        return None
    do = Do.WANT if do == Do.ASK and " ".join(opening[:3]).startswith(_ENQUIRIES) else do
    return Do.MUST if do == Do.WANT and attribute and attribute.defining else do


def _names_an_item(scan: Scan, anchor: Anchor, attribute: Attribute | None) -> bool:
    """As in a question on "the Samsung" or "the Marlowe"."""
    titled = anchor.key == "brand" or (
        attribute is not None and attribute.hidden and scan.typed(anchor.places).istitle()
    )
    return titled and anchor.places.start > 0 and scan.tokens[anchor.places.start - 1].word == "the"


def _left_over(scan: Scan, note: Note) -> Iterator[Note]:
    """The "wireless" of "wireless over-ear", in a catalogue that doesn't say which are."""
    rare = unnamed_words(scan, places_of(scan, note), DESCRIBING)
    rare = [at for at in rare if len(word := scan.tokens[at].word) > 2 and not word.endswith(("ly", "ed"))]
    if rare and note.do in WANTING and note.aim.way != Way.LOW:
        yield note_on(scan, range(rare[0], rare[0] + 1 + (rare[0] + 1 in rare)), Do.WANT, [Aim(UNKNOWN)])


def _noted(scanner: Scanner, scan: Scan, reading: Reading, anchor: Anchor, free: range) -> Iterator[Note]:
    """It takes those words of the network's note that are `free` of other anchors."""
    attribute = scanner.columns.catalog.spec.attributes.get(anchor.key or "")
    host = next((note for note in reading.notes if set(anchor.core) & set(places_of(scan, note))), None)
    if not (do := _do(scan, reading, anchor, host, attribute)):
        return
    if do not in WANTING and _names_an_item(scan, anchor, attribute):
        yield note_on(scan, anchor.places, Do.ITEM, [Aim(NAME)])
        return
    concepts = _concepts(anchor, host)
    near = range(max(free.start, anchor.places.start - BEFORE), min(free.stop, anchor.places.stop + AFTER))
    heard = host.aim.way if host and host.aim.concept in concepts else Way.NONE
    exact = attribute is not None and (attribute.covers or "year" in attribute.names)
    way = _way(scan, anchor, heard, scan.widened(anchor.places, near), exact)
    held = [at for at in (places_of(scan, host) if host else ()) if at in free] or [anchor.places.start]
    places = scan.widened(anchor.places, range(held[0], held[-1] + 1))
    yield (note := note_on(scan, places, do, [Aim(concept, way) for concept in concepts]))
    yield from () if anchor.figure else _left_over(scan, note)


def anchored_notes(scanner: Scanner, scan: Scan, reading: Reading) -> Sequence[Note]:
    anchors = anchors_in(scanner, scan)
    starts, stops = (
        [0, *(one.places.stop for one in anchors)],
        [*(one.places.start for one in anchors), len(scan.tokens)],
    )
    frees = map(range, starts, stops[1:])
    return [
        note for one, free in zip(anchors, frees, strict=True) for note in _noted(scanner, scan, reading, one, free)
    ]
