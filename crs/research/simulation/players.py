"""The players that test whether the game is fair: care should win it, and chance or a little effort should not."""

from collections import Counter

from crs.catalog.constraint import Constraint
from crs.catalog.describe import lower_first
from crs.catalog.model import Item
from crs.research.simulation.game import Brief, Sight
from crs.research.simulation.notebook import Notebook, message

QUESTIONS = ("What is its {}?", "Can you tell me about its {}?")
TRIES = 4  # times that a need is stated before the player just asks for something else
LAZY_NEEDS = 3
LAZY_REQUESTS = 6
CARELESS_TURNS = (5, 15)


class NoteTaker:
    """A player who keeps notes, and chooses by them."""

    def __init__(self, brief: Brief) -> None:
        self.brief, self.notes = brief, Notebook(brief)

    def choose(self) -> Item | None:
        return self.notes.best()


class Diligent(NoteTaker):
    """States the story's needs, checks each item against all of them, and asks about what it can't see."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        self._asked: Counter[tuple[str, Constraint]] = Counter()

    def _question(self, item: Item, want: Constraint) -> str:
        attribute, tries = self.notes.spec.attributes[want.attribute], self._asked[item.id, want]
        self._asked[item.id, want] += 1
        if attribute.type == "set" and not tries:
            return f"Does it have {attribute.values[want.keys[0]].label}?"
        if attribute.type == "flag" and not tries:
            return f"Can you confirm that it {attribute.phrase}?"
        return QUESTIONS[tries].format(lower_first(attribute.label))

    def _about(self, item: Item) -> str | None:
        notes, count = self.notes, self.brief.rng.randint(1, 2)
        if not (missed := notes.missed(item)) and item is not notes.seen[0]:
            unsettled = [want for want in notes.unknown(item) if self._asked[item.id, want] < len(QUESTIONS)]
            if unsettled:
                return message(self._question(item, want) for want in unsettled[:count])
            if notes.can_choose:
                return None
        worth_saying = dict.fromkeys([*(need for need in missed if notes.said[need] < TRIES), *notes.unsaid])
        return notes.tell(list(worth_saying)[:count]) or notes.another()

    async def say(self, sight: Sight) -> str | None:
        notes = self.notes
        notes.read(sight)
        if answers := notes.bearing_on(notes.asked_about(sight)):
            return notes.tell(answers[:1])
        if notes.current and (notes.unsaid or not notes.asked_about(sight)):
            return self._about(notes.current)
        return notes.tell(sorted(notes.needs, key=notes.said.__getitem__)[: self.brief.rng.randint(1, 2)])


class Lazy(NoteTaker):
    """Gives three needs and then only asks for another. It chooses the item that looked best on its screens."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        self._requests = 0

    async def say(self, sight: Sight) -> str | None:
        notes = self.notes
        notes.read(sight)
        need = min(notes.needs[:LAZY_NEEDS], key=notes.said.__getitem__)
        # It rewords its three until an item comes, so that being misunderstood isn't what makes it lose.
        if not notes.said[need] or (not notes.seen and notes.said[need] < TRIES):
            return notes.tell([need])
        self._requests += 1
        return notes.another() if self._requests <= LAZY_REQUESTS else None


class Careless(NoteTaker):
    """Ignores the story: it states needs drawn from the whole domain, and chooses any item shown."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        catalog = brief.columns.catalog
        self._phrases = [words for target in catalog.stories.targets for need in target.needs for words in need.says]
        self._phrases += [need.phrases[0] for need in catalog.spec.needs.values()]
        self._turns = brief.rng.randint(*CARELESS_TURNS)

    async def say(self, sight: Sight) -> str | None:
        self.notes.read(sight)
        self._turns -= 1
        if self._turns < 0 and self.notes.can_choose:
            return None
        return self.brief.rng.choice(self._phrases or [self.notes.another()])

    def choose(self) -> Item | None:
        return self.brief.rng.choice(self.notes.seen) if self.notes.seen else None
