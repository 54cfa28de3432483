"""A note beside the words that it marks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from crs.recommender.conversation import Conversation, Preference
from crs.recommender.exact.figures import Figure
from crs.recommender.exact.lexicon import Kind, longest
from crs.recommender.exact.scan import Scan
from crs.recommender.exact.tokens import STOPS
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
    def sentence(self) -> range:
        stops = [at for at, token in enumerate(self.scan.tokens) if token.word in STOPS]
        start = max((at + 1 for at in stops if at < self.places.start), default=0)
        return range(start, min((at for at in stops if at >= self.places.stop), default=len(self.scan.tokens)))

    def names(self, *kinds: Kind) -> list[str]:
        """What the schema's names among its words stand for."""
        mentions = longest([mention for mention in self.scan.mentions_in(self.places) if mention.keys(*kinds)])
        return list(dict.fromkeys(key for mention in mentions for key in mention.keys(*kinds)))


def _figures(scan: Scan, places: range, marked: set[int]) -> tuple[Figure, ...]:
    near = scan.figures_in(range(places.start - NEARBY, places.stop + NEARBY))
    unmarked = [figure for figure in near if figure.unit and marked.isdisjoint(range(figure.start, figure.end))]
    return tuple(scan.figures_in(places) or [figure for figure in unmarked if not figure.rough])


def _meant(note: Note, earlier: Aim | None, conversation: Conversation) -> tuple[Aim, ...]:
    """With "it" as the thing named earlier in the message, or else the last topic."""
    if note.aim.concept != IT or note.do == Do.ITEM:
        return note.aims
    asked = [Aim(_concept(question.key, question.test), question.way) for question in conversation.questions[-1:]]
    last = [aim for aim in asked if aim.key == conversation.topic] or [Aim(conversation.topic or IT)]
    meant = earlier or last[0]
    return (replace(meant, way=note.aim.way if note.aim.way != Way.NONE else meant.way), *note.aims[1:])


def _concept(key: str | None, test: Preference | None) -> str:
    member = next((c.keys[0] for c in test.constraints if c.op == "has"), None) if test and not test.need else None
    return f"{key}={member}" if member else key or IT


def _done(note: Note, reading: Reading, conversation: Conversation) -> Do:
    """What the reader can't know: whether there is an item to refer to, and whether the last message was a question."""
    answered = conversation.last_intent == "answer" and bool(conversation.questions)
    if note.do == Do.ITEM and note.aim.key and not conversation.shown:
        return Do.WANT
    if Act.REPAIR in reading.acts and note.do in (Do.ASK, Do.WANT):
        return Do.ASK if answered else Do.WANT
    bare = len(reading.notes) == 1 and note.do == Do.WANT and note.aim.key and note.aim.way == Way.NONE
    return Do.ASK if bare and answered and not conversation.pending else note.do


def phrases(scan: Scan, reading: Reading, conversation: Conversation) -> Iterator[Phrase]:
    placed = [(note, places) for note in reading.notes if (places := scan.places(note.start, note.end))]
    marked = {at for _, places in placed for at in places}
    earlier = None
    for note, places in placed:
        figures = _figures(scan, places, marked)
        countless = earlier is not None and bool(figures and (earlier.value or earlier.need))
        aims = _meant(note, None if countless else earlier, conversation)
        earlier = aims[0] if note.do != Do.ITEM and aims[0].concept != IT else earlier
        yield Phrase(_done(note, reading, conversation), aims, note.sure, scan, places, figures, conversation.topic)
