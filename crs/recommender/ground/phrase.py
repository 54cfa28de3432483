"""A note beside the words that it marks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from crs.recommender.conversation import Conversation
from crs.recommender.exact.figures import Figure
from crs.recommender.exact.lexicon import Kind, longest
from crs.recommender.exact.scan import Scan
from crs.recommender.exact.tokens import CLAUSE_ENDS, STOPS
from crs.recommender.reading import IT, Act, Aim, Do, Note, Reading, Way

NEARBY = 3  # words between a note and a figure that no note marks, within which the figure is the note's


@dataclass(frozen=True)
class Phrase:
    do: Do
    aims: tuple[Aim, ...]
    sure: bool
    scan: Scan
    places: range
    figures: tuple[Figure, ...] = ()
    topic: str | None = None  # the attribute last talked about

    @property
    def aim(self) -> Aim:
        return self.aims[0]

    @property
    def text(self) -> str:
        return self.scan.typed(self.places)

    @property
    def words(self) -> list[str]:
        return self.scan.words(self.places)

    @property
    def clause(self) -> range:
        return self.scan.widened(self.places, ends=CLAUSE_ENDS)

    @property
    def sentence(self) -> range:
        return self.scan.widened(self.places, ends=STOPS)

    @property
    def in_a_question(self) -> bool:
        return self.scan.in_a_question(self.places)

    def names(self, *kinds: Kind) -> list[str]:
        """What the schema's names among its words stand for."""
        mentions = longest([mention for mention in self.scan.mentions_in(self.places) if mention.keys(*kinds)])
        return list(dict.fromkeys(key for mention in mentions for key in mention.keys(*kinds)))


def _figures(scan: Scan, places: range, marked: set[int]) -> tuple[Figure, ...]:
    near = scan.figures_in(range(places.start - NEARBY, places.stop + NEARBY))
    unmarked = [figure for figure in near if figure.unit and marked.isdisjoint(range(figure.start, figure.end))]
    return tuple(scan.figures_in(places) or [figure for figure in unmarked if not figure.rough])


def _topic(conversation: Conversation) -> Aim:
    """What was last talked about, as exactly as the last question put it."""
    last = conversation.questions[-1] if conversation.questions else None
    if last is None or not last.key or last.key != conversation.topic:
        return Aim(conversation.topic or IT)
    tested = last.test.constraints[0] if last.test and not last.test.need else None
    return Aim(tested.concept if tested else last.key, last.way)


def _meant(note: Note, earlier: Aim | None, hinted: Aim | None, conversation: Conversation) -> tuple[Aim, ...]:
    """With "it" as the thing named earlier in the message, or the drawback just heard of, or the last topic."""
    if note.aim.concept != IT or note.do == Do.ITEM:
        return note.aims
    if hinted and not earlier and note.do not in (Do.ASK, Do.ENOUGH) and note.aim.way in (Way.NONE, Way.HIGH):
        return (hinted, *note.aims[1:])
    meant = earlier or _topic(conversation)
    return (meant if note.aim.way == Way.NONE else replace(meant, way=note.aim.way), *note.aims[1:])


def _done(note: Note, reading: Reading, conversation: Conversation) -> Do:
    """What the reader can't know: whether there is an item to refer to, and whether the last message was a question."""
    answered = conversation.last_intent == "answer" and bool(conversation.questions)
    needed = 2 if note.aim.way in (Way.MOST, Way.LEAST) else 1  # shown items, for the words to pick one out
    if note.do == Do.ITEM and note.aim.key and len(conversation.shown) < needed:
        return Do.WANT
    if note.do == Do.WANT and reading.acts == {Act.EXPLAIN}:
        return Do.EXPLAIN
    if Act.REPAIR in reading.acts and note.do in (Do.ASK, Do.WANT):
        return Do.ASK if answered else Do.WANT
    bare = len(reading.notes) == 1 and note.do == Do.WANT and note.aim.key and note.aim.way == Way.NONE
    return Do.ASK if bare and answered and not conversation.pending else note.do


def _as_asked(phrase: Phrase) -> Phrase:
    """Whoever asks what something means isn't asking for it."""
    asks = phrase.in_a_question and not {"mean", "means", "meant"}.isdisjoint(phrase.scan.words(phrase.clause))
    opening = phrase.scan.words(phrase.clause)[:2]
    return replace(phrase, do=Do.EXPLAIN) if phrase.do == Do.WANT and asks and "what" in opening else phrase


def _on_topic(phrase: Phrase) -> Phrase:
    """Where the reader wavers and no attribute is named, the one that is being talked about is meant."""
    topical = [aim for aim in phrase.aims if aim.concept == phrase.topic]
    wavers = not phrase.sure and bool(phrase.aim.key) and not phrase.names("attribute", "value") and not phrase.figures
    return replace(phrase, aims=(*topical, *phrase.aims), sure=True) if wavers and topical else phrase


def phrases(scan: Scan, reading: Reading, conversation: Conversation, hinted: Aim | None) -> Iterator[Phrase]:
    placed = [(note, places) for note in reading.notes if (places := scan.places(note.start, note.end))]
    marked = {at for _, places in placed for at in places}
    earlier = None
    for note, places in placed:
        figures = _figures(scan, places, marked)
        countless = earlier is not None and bool(figures and (earlier.value or earlier.need))
        aims = _meant(
            note,
            None if countless else earlier,
            None if figures or Act.PROTEST in reading.acts else hinted,
            conversation,
        )
        earlier = aims[0] if note.do != Do.ITEM and aims[0].concept != IT else earlier
        do = _done(note, reading, conversation)
        yield _as_asked(_on_topic(Phrase(do, aims, note.sure, scan, places, figures, conversation.topic)))
