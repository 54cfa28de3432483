"""The model's notes on a message as a Reading, keeping only what the message and the schema bear out."""

from contextlib import suppress

from crs.llm import ModelError
from crs.recommender.remote.conditions import Conditions, Invented, parts
from crs.recommender.remote.evidence import Evidence
from crs.recommender.remote.prompting import tagged
from crs.recommender.remote.shapes import Note, Understanding
from crs.recommender.types import Ask, Preference, Reading, Tone

MOST_NOTES = 12
FREE_TEXT_WEIGHT = 0.6
_TONES: dict[str, Tone] = {"guided": "guided", "technical": "technical"}


class _Notebook:
    def __init__(self, evidence: Evidence, ask: Ask, items: tuple[str, ...]) -> None:
        self.evidence, self.ask, self.spec = evidence, ask, evidence.domain.spec
        self.conditions = Conditions(evidence, items[-1] if items else evidence.conversation.current)
        self.tags = tagged(evidence.conversation)
        self.wanted: list[Preference] = []
        self.removed: list[Preference] = []
        self.tests: list[Preference] = []
        self.edits: dict[str, list[str]] = {"drop": [], "raise": [], "lower": []}
        self.topics: list[str] = []
        self.terms: list[str] = []
        self.unstocked: list[str] = []
        self.tone: Tone | None = None
        self.ambiguous = False

    def take(self, note: Note) -> bool:
        """Whether the note was of any use."""
        if (text := self.evidence.quote(note.said)) is None:
            return False
        what = note.what.strip()
        with suppress(Invented):
            if note.do in ("must", "wish"):
                return self._want(what, text, note.do == "must")
            if note.do == "query":
                return self._query(what, text)
            if note.do == "unstocked":
                return self._unstocked(what, text)
            if note.do == "which":
                self.ambiguous = len(self.evidence.conversation.shown) > 1
                return self.ambiguous
            if note.do == "tone":
                self.tone = _TONES.get(what, self.tone)
                return what in _TONES
            return self._edit(note.do, what, text)
        return False

    def _want(self, what: str, text: str, must: bool) -> bool:
        if what in self.tags:
            return self._edit("raise", what, text)
        wish = self.conditions.preference(what, text)
        key, op, value = parts(what)
        if not wish.constraints and key == "brand":
            return op != "!=" and self._unstocked(value, text)
        if not wish.constraints:
            wish = wish.model_copy(update={"weight": FREE_TEXT_WEIGHT})
        elif must and not wish.need and self.evidence.insists(wish):
            wish = wish.model_copy(update={"strength": "must"})
        self.wanted.append(wish)
        return True

    def _unstocked(self, what: str, text: str) -> bool:
        """Only a name that the schema doesn't know as one of its own values or features."""
        name = self.evidence.quote(what) or text
        senses = self.evidence.senses
        if not senses(name, "outside") and (senses(name, "value") or senses(name, "attribute")):
            return False
        self.unstocked.append(name)
        return True

    def _query(self, what: str, text: str) -> bool:
        """A query that fits nothing is still understood: the answer is that the listing doesn't tell."""
        terms = [sense.key for name in (text, what) for sense in self.evidence.senses(name, "term")][:1]
        key = parts(what)[0]
        if terms and self.ask == Ask.EXPLAIN:
            self.terms += terms
        elif what == "all":
            self.topics += self.spec.attributes
        elif what == "mine":
            self.tests += self.evidence.conversation.preferences
        elif what in self.spec.attributes:
            self.topics.append(what)
        elif (test := self.conditions.preference(what, text)).constraints and not test.relative:
            self.tests.append(test)
        elif key in self.spec.attributes and (test.relative or self.spec.attributes[key].values):
            self.topics.append(key)
        else:
            self.terms += terms
        return True

    def _edit(self, do: str, what: str, text: str) -> bool:
        if what in self.spec.attributes or what in self.spec.needs:
            self.edits[do].append(what)
            return True
        key = parts(what)[0]
        if key in self.tags:
            meant = [self.tags[key]]
        elif key in self.spec.attributes and self.spec.attributes[key].type != "set":
            return self._edit(do, key, text)
        else:  # one member of a set, whose other members still matter
            members = set(self.conditions.preference(what, text).constraints)
            meant = [held for held in self.tags.values() if not members.isdisjoint(held.constraints)]
        if do == "drop":
            self.removed += meant
        else:
            self.edits[do] += [preference.text for preference in meant]
        return bool(meant)


def reading_of(answer: Understanding, evidence: Evidence) -> Reading:
    """Raises ModelError when nothing in the answer can be used."""
    shown = evidence.conversation.shown
    items = tuple(dict.fromkeys(shown[number - 1] for number in answer.items if 1 <= number <= len(shown)))
    book = _Notebook(evidence, answer.ask, items)
    used = [note for note in answer.notes[:MOST_NOTES] if book.take(note)]
    if not used and (answer.notes or (answer.ask == Ask.SEARCH and evidence.second_opinion.wanted)):
        raise ModelError("unusable reading")
    if answer.items and not items and answer.ask in (Ask.CHOOSE, Ask.REVISIT, Ask.ANOTHER) and shown:
        raise ModelError("unusable reading")  # to act on the current item instead would be a guess
    only_wants = book.wanted and all(note.do != "query" for note in used)
    return Reading(
        Ask.SEARCH if only_wants and answer.ask in (Ask.QUESTION, Ask.EXPLAIN, Ask.UNCLEAR) else answer.ask,
        wanted=tuple(book.wanted),
        dropped=tuple(book.edits["drop"]),
        raised=tuple(book.edits["raise"]),
        lowered=tuple(book.edits["lower"]),
        removed=tuple(book.removed),
        items=items or (tuple(shown) if book.ambiguous else ()),
        ambiguous=book.ambiguous and len(items) != 1,
        topics=tuple(dict.fromkeys(book.topics)),
        tests=tuple(dict.fromkeys(book.tests)),
        terms=tuple(dict.fromkeys(book.terms)),
        unstocked=tuple(dict.fromkeys(book.unstocked)),
        foreign_currency=book.conditions.foreign_currency,
        tone=book.tone,
    )
