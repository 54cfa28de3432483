"""What all wording shares: the turn's context, variety, and labels for preferences."""

import random
from dataclasses import dataclass

from crs.catalog.describe import constraint_words, fact, fact_on, lower_first
from crs.catalog.model import Item
from crs.recommender.contrast import Point, Remark
from crs.recommender.domain import Domain
from crs.recommender.guard import names_unshown
from crs.recommender.types import Conversation, Preference
from crs.text import clipped

QUOTED = 60


@dataclass(frozen=True)
class Draft:
    """A reply in two parts. A model may reword `body`; `fixed` follows it word for word."""

    body: str = ""
    fixed: str = ""

    @property
    def text(self) -> str:
        return sentences(self.body, self.fixed)


def sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def label(domain: Domain, conversation: Conversation, preference: Preference) -> str:
    """A preference in a few words."""
    spec = domain.spec
    if preference.need:
        return spec.needs[preference.need].label
    if not preference.constraints:
        return "your other need" if names_unshown(domain, conversation, preference.text) else quoted(preference.text)
    first, *others = preference.constraints
    if preference.vague and not others and first.op in ("<=", ">="):
        return f"{lower_first(spec.attributes[first.attribute].label)}: {'low' if first.op == '<=' else 'high'}"
    return ", ".join(constraint_words(spec, constraint) for constraint in preference.constraints)


def quoted(text: str) -> str:
    return f"“{clipped(' '.join(text.split()).strip('.,!?'), QUOTED)}”"


@dataclass(frozen=True)
class Voice:
    domain: Domain
    conversation: Conversation
    target: str
    rng: random.Random

    def vary(self, *options: str) -> str:
        """One of several wordings, and not the one that the last reply used."""
        last = self.conversation.last_reply
        return self.rng.choice([option for option in options if option not in last] or options)

    def item(self, item_id: str) -> Item:
        return self.domain.catalog.item(item_id)

    def numbered(self, item_id: str) -> str:
        return f"{self.conversation.shown.index(item_id) + 1}. {self.item(item_id).title}"

    def label(self, preference: Preference) -> str:
        return label(self.domain, self.conversation, preference)

    def parked_label(self, preference: Preference) -> str:
        """In the player's own words where those are short and mean this need alone, so that we suggest no term."""
        conversation, text = self.conversation, preference.text
        alone = [other.text for other in [*conversation.preferences, *conversation.parked]].count(text) == 1
        usable = alone and len(text) <= QUOTED and not names_unshown(self.domain, conversation, text)
        return quoted(text) if usable else self.label(preference)

    def fact(self, item_id: str, about: Point | Remark) -> str:
        if isinstance(about, Point):
            return fact_on(self.domain.spec, self.item(item_id), about.constraint)
        return fact(self.domain.spec, self.item(item_id), about.key, about.member)

    def topic(self, point: Point) -> str:
        """What a preference is about: the everyday need, or else the attribute."""
        need, spec = point.preference.need, self.domain.spec
        return spec.needs[need].label if need else lower_first(spec.attributes[point.constraint.attribute].label)

    def teach(self, keys: list[str]) -> str:
        """In the guided tone, explain one attribute that hasn't been explained yet."""
        key = next((key for key in keys if key not in self.conversation.explained), None)
        if self.conversation.tone != "guided" or key is None:
            return ""
        self.conversation.explained.append(key)
        return self.meaning(key)

    def meaning(self, key: str) -> str:
        attribute = self.domain.spec.attributes[key]
        return f"{attribute.label}: {lower_first(attribute.explanation)}"
