"""What a player remembers of a game: the needs it has put into words, and what it has read about each item."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from crs.catalog.constraint import Constraint
from crs.catalog.describe import constraint_words, fact, fact_on, listed
from crs.catalog.model import Item, StoryNeed
from crs.research.simulation.game import Brief, Sight
from crs.research.statements import states

ANOTHER = ("Show me another one.", "Do you have a different one?", "Another one, please.", "What else have you got?")


def message(phrases: Iterable[str]) -> str:
    return " ".join(phrase if phrase.endswith((".", "?", "!")) else f"{phrase}." for phrase in phrases)


class Notebook:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.spec = brief, brief.columns.catalog.spec
        self.needs = brief.rng.sample(brief.needs, len(brief.needs))  # in the order that they come to mind
        self.said: Counter[StoryNeed] = Counter()
        self.seen: list[Item] = []
        self.current: Item | None = None
        self._read: dict[str, set[Constraint]] = defaultdict(set)  # by item: the wants that its screens settled
        self._wordings = {need: brief.rng.sample(need.says, len(need.says)) for need in self.needs}

    @property
    def unsaid(self) -> list[StoryNeed]:
        return [need for need in self.needs if not self.said[need]]

    @property
    def can_choose(self) -> bool:
        return len(self.seen) >= self.brief.rules.min_shown

    def tell(self, needs: Iterable[StoryNeed]) -> str:
        """Put needs into words, each time in a different wording."""
        phrases = []
        for need in needs:
            wordings = self._wordings[need] or [listed(constraint_words(self.spec, want) for want in need.wants)]
            phrases.append(wordings[self.said[need] % len(wordings)])
            self.said[need] += 1
        return message(phrases)

    def another(self) -> str:
        return self.brief.rng.choice(ANOTHER)

    def read(self, sight: Sight) -> None:
        """An item's value on an attribute counts as known only once its card or a reply has stated it."""
        if sight.item and sight.item not in self.seen:
            self.seen.append(sight.item)
        item = self.current = sight.item or self.current
        if item is None or not (sight.item or item.title in sight.text):
            return
        for want in (want for need in self.needs for want in need.wants):
            label = self.spec.attributes[want.attribute].label
            facts = fact_on(self.spec, item, want), fact(self.spec, item, want.attribute)
            if label in sight.card or f"{label}: " in sight.text or any(states(sight.text, said) for said in facts):
                self._read[item.id].add(want)

    def asked_about(self, sight: Sight) -> str | None:
        """The attribute that a screen asks about."""
        attributes = self.spec.attributes.items()
        return next((key for key, a in attributes if a.ask_use in sight.text or a.ask_technical in sight.text), None)

    def bearing_on(self, key: str | None) -> list[StoryNeed]:
        """The needs that answer a question about an attribute, the least said first."""
        needs = [need for need in self.needs if any(want.attribute == key for want in need.wants)]
        return sorted(needs, key=self.said.__getitem__)

    def missed(self, item: Item) -> list[StoryNeed]:
        """The needs that an item is known to miss, the least said first."""
        holds, read = self.brief.columns.holds, self._read[item.id]
        needs = [need for need in self.needs if not holds(item.id, read.intersection(need.wants))]
        return sorted(needs, key=self.said.__getitem__)

    def unknown(self, item: Item) -> list[Constraint]:
        return [want for need in self.needs for want in need.wants if want not in self._read[item.id]]

    def best(self) -> Item | None:
        """The item with the fewest known misses. The instructions say that the first one shown isn't it."""
        return min(
            self.seen[1:] or self.seen, key=lambda item: (len(self.missed(item)), len(self.unknown(item))), default=None
        )
