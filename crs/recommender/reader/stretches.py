"""Stretches of a message's words, and the notes on them."""

from collections.abc import Sequence

from crs.english import frequency
from crs.recommender.exact.scan import Scan
from crs.recommender.exact.tokens import CLAUSE_ENDS
from crs.recommender.reading import Act, Aim, Do, Note

OPEN_QUESTIONS = frozenset(("what", "whats", "how", "where", "wheres", "why"))
ABOUT_ITEMS = (
    Act.CHOOSE,
    Act.REVISIT,
    Act.COMPARE,
    Act.VERDICT,
    Act.PRAISE,
    Act.PROTEST,
    Act.WHY,
    Act.DOWNSIDES,
    Act.SPECS,
)


def places_of(scan: Scan, note: Note) -> range:
    return scan.places(note.start, note.end)


def note_on(scan: Scan, places: range, do: Do, aims: Sequence[Aim]) -> Note:
    return Note(do, tuple(aims), scan.tokens[places[0]].start, scan.tokens[places[-1]].end)


def in_an_open_question(scan: Scan, places: range) -> bool:
    """As in "how heavy is it?", and not "how about a lighter one?"."""
    opening = scan.words(scan.widened(places, ends=CLAUSE_ENDS))
    opening = opening[opening[0] in ("and", "so", "ok") :][:2]
    return bool(opening) and opening[0] in OPEN_QUESTIONS and {"about", "if"}.isdisjoint(opening)


def likely_do(scan: Scan, acts: frozenset[Act], places: range) -> Do | None:
    """What words that the network passed over do, going by what the whole message does."""
    if Act.EXPLAIN in acts:
        return Do.EXPLAIN
    if Act.QUESTION in acts and (Act.SEARCH not in acts or scan.in_a_question(places)):
        return Do.ASK
    return Do.WANT if Act.SEARCH in acts or acts.isdisjoint(ABOUT_ITEMS) else None


def unnamed_words(scan: Scan, places: range, commonest: float) -> list[int]:
    """Those that are no name or figure, and are rare enough to mean something."""
    spare = [at for at in places if not (scan.mentions_in(one := range(at, at + 1)) or scan.figures_in(one))]
    return [at for at in spare if scan.tokens[at].word.isalpha() and frequency(scan.tokens[at].word) < commonest]
