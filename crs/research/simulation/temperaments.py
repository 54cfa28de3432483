"""The four user models of Mahmood, Mujtaba and Venturini (2014), which differ only in how they take a question.

As in that paper's appendix, each has a test item in mind. One who considers a question answers it whenever that item
has a value on the attribute, even an attribute that they wouldn't have brought up.
"""

import re

from crs.catalog.constraint import Constraint
from crs.catalog.describe import applies, constraint_words
from crs.catalog.model import Item, Schema, StoryNeed
from crs.research.simulation.game import Brief, Sight
from crs.research.simulation.notebook import message
from crs.research.simulation.players import TRIES, NoteTaker

# The chance of considering a question. A player with several draws one anew for each question.
TEMPERAMENTS = {"willing": (1.0,), "moderate": (0.26,), "unwilling": (0.0,), "population": (1.0, 0.26, 0.0)}
LONG_LIST = 20  # items; the paper's hundred, scaled to a catalogue of fifty
DECLINE = "Just show me one."
_IN_OTHER_UNITS = re.compile(r" \([\d.,]+ \w+\)")


def _condition(spec: Schema, item: Item, key: str) -> Constraint | None:
    """The item's value as something to ask for, and for a number anything better. None where it has no value."""
    attribute, value = spec.attributes[key], item.attributes.get(key)
    if value is None or value == () or not applies(spec, item, key):
        return None
    if isinstance(value, tuple):
        return Constraint(attribute=key, op="has", value=value[0])
    if attribute.type == "number" and attribute.better:
        return Constraint(attribute=key, op=">=" if attribute.better == "higher" else "<=", value=value)
    return Constraint(attribute=key, op="==", value=value)


class Shopper(NoteTaker):
    """Gives one need a turn, and knows at a glance whether an item meets them all.

    Facing a question that it doesn't answer, it adds a need of its own while many items fit what it has said, and
    otherwise asks to see one.
    """

    def __init__(self, brief: Brief, temperament: str) -> None:
        super().__init__(brief)
        self._chances = TEMPERAMENTS[temperament]
        self._declined = False
        self._test_item = min(brief.columns.catalog.items, key=lambda item: len(self._misses(item)))
        self._answers: list[Constraint] = []  # those that go beyond the story

    def _misses(self, item: Item) -> list[StoryNeed]:
        needs = [need for need in self.notes.needs if not self.brief.columns.holds(item.id, need.wants)]
        return sorted(needs, key=self.notes.said.__getitem__)

    def _criticise(self, item: Item) -> str | None:
        notes = self.notes
        if not (misses := self._misses(item)):
            return None if notes.can_choose else notes.another()
        return notes.tell(misses[:1]) if notes.said[misses[0]] < TRIES else notes.another()

    def _answer(self, key: str) -> str | None:
        notes = self.notes
        if needs := [need for need in notes.bearing_on(key) if not notes.said[need]]:
            return notes.tell(needs[:1])
        if not (condition := _condition(notes.spec, self._test_item, key)):
            return None
        self._answers.append(condition)
        return message([f"I'd like {_IN_OTHER_UNITS.sub('', constraint_words(notes.spec, condition))}"])

    def _fitting(self) -> int:
        """How many items fit all that it has said."""
        said = [want for need in +self.notes.said for want in need.wants]
        return int(self.brief.columns.meet_all([*said, *self._answers]).sum())

    async def say(self, sight: Sight) -> str | None:
        notes, rng = self.notes, self.brief.rng
        notes.read(sight)
        declined, self._declined = self._declined, False
        if sight.item:
            return self._criticise(sight.item)
        if key := notes.asked_about(sight):
            considered = rng.random() < rng.choice(self._chances)
            if considered and (answer := self._answer(key)):
                return answer
            # Asked again after declining, it sees that it must say more.
            if self._fitting() <= LONG_LIST and not declined:
                self._declined = True
                return DECLINE
        if notes.current and self._misses(notes.current):
            return self._criticise(notes.current)
        return notes.tell([min(notes.needs, key=notes.said.__getitem__)])

    def choose(self) -> Item | None:
        return min(self.notes.seen, key=lambda item: len(self._misses(item)), default=None)
