"""The four user models of Mahmood, Mujtaba and Venturini (2014), which differ only in how they take a question."""

from crs.catalog.model import Item, StoryNeed
from crs.research.simulation.game import Brief, Sight
from crs.research.simulation.players import TRIES, NoteTaker

# The chance of considering a question. A player with several draws one anew for each question.
TEMPERAMENTS = {"willing": (1.0,), "moderate": (0.26,), "unwilling": (0.0,), "population": (1.0, 0.26, 0.0)}
LONG_LIST = 20  # items; the paper's hundred, scaled to a catalogue of fifty
DECLINE = "Just show me one."


class Shopper(NoteTaker):
    """Gives one need a turn, and knows at a glance whether an item meets them all.

    Facing a question that it doesn't answer, it adds a need of its own while many items fit what it has said, and
    otherwise asks to see one.
    """

    def __init__(self, brief: Brief, temperament: str) -> None:
        super().__init__(brief)
        self._chances = TEMPERAMENTS[temperament]
        self._declined = False

    def _misses(self, item: Item) -> list[StoryNeed]:
        needs = [need for need in self.notes.needs if not self.brief.columns.holds(item.id, need.wants)]
        return sorted(needs, key=self.notes.said.__getitem__)

    def _criticise(self, item: Item) -> str | None:
        notes = self.notes
        if not (misses := self._misses(item)):
            return None if notes.can_choose else notes.another()
        return notes.tell(misses[:1]) if notes.said[misses[0]] < TRIES else notes.another()

    async def say(self, sight: Sight) -> str | None:
        notes, rng = self.notes, self.brief.rng
        notes.read(sight)
        declined, self._declined = self._declined, False
        if sight.item:
            return self._criticise(sight.item)
        if key := notes.asked_about(sight):
            considered = rng.random() < rng.choice(self._chances)
            if considered and (answers := notes.bearing_on(key)):
                return notes.tell(answers[:1])
            fitting = self.brief.columns.meet_all(want for need in +notes.said for want in need.wants).sum()
            if fitting <= LONG_LIST and not declined:  # asked again after declining, it sees that it must say more
                self._declined = True
                return DECLINE
        if notes.current and self._misses(notes.current):
            return self._criticise(notes.current)
        return notes.tell([min(notes.needs, key=notes.said.__getitem__)])

    def choose(self) -> Item | None:
        return min(self.notes.seen, key=lambda item: len(self._misses(item)), default=None)
