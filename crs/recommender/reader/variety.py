"""New examples from old ones: a schema's phrases, other domains' sentences with its names in them, and slips."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from crs.catalog.model import Attribute, Schema
from crs.recommender.exact.lexicon import Mention, longest, value_names
from crs.recommender.exact.scan import Scan, Scanner
from crs.recommender.reader.concepts import Context
from crs.recommender.reader.examples import Example, Part
from crs.recommender.reading import IT, NAME, Act, Aim, Do, Way, fits

SEARCH = frozenset([Act.SEARCH])
SHORT_PHRASE = 4  # words in a need's phrase that can stand inside another sentence
JOINTS = (". ", ". ", ". ", ". ", ", ", ", and ", ". Also ", "\n")
LIST_OPENINGS = ("", "", "I want ", "I need something ", "looking for ", "it should be ", "needs ", "ideally ")
_SUPERLATIVE, _COMPARATIVE = re.compile(r"^most |est\b"), re.compile(r"^(more|less) |er\b")


@dataclass(frozen=True)
class Name:
    concept: str
    text: str


def _grade(word: str) -> str:
    return "most" if _SUPERLATIVE.search(word) else "more" if _COMPARATIVE.search(word) else "plain"


def _slot(kind: str, attribute: Attribute | None, text: str) -> str:
    """Names in one slot can take each other's place in a sentence without changing its labels."""
    if attribute is None:
        return "need"
    if kind in ("more", "less"):
        return f"{kind} {attribute.better} {_grade(text)}" if attribute.ranked else "opposite"
    if kind == "value":
        return "kind" if attribute.defining else "thing"
    return "thing" if attribute.type == "flag" else f"attribute {attribute.ranked} {attribute.better}"


def _way(slot: str) -> Way:
    """The direction that a name in a slot has when it stands alone."""
    kind, grade = slot.split()[0], slot.split()[-1]
    if kind in ("more", "less"):
        high, low = {"plain": (Way.HIGH, Way.LOW), "more": (Way.MORE, Way.LESS), "most": (Way.MOST, Way.LEAST)}[grade]
        return high if kind == "more" else low
    return {"thing": Way.HIGH, "kind": Way.HIGH, "opposite": Way.LOW}.get(kind, Way.NONE)


def _names(spec: Schema) -> Iterator[tuple[str, Name]]:
    for key, attribute in spec.attributes.items():
        named = {"attribute": (attribute.label, *attribute.names), "more": attribute.more, "less": attribute.less}
        for kind, texts in named.items():
            yield from ((_slot(kind, attribute, text), Name(key, text)) for text in texts if key != "brand")
        for name, value in attribute.values.items() if key != "brand" else ():
            texts = tuple(value_names(attribute, value))
            yield from ((_slot("value", attribute, text), Name(f"{key}={name}", text)) for text in texts)
    for key, need in spec.needs.items():
        short = (text for text in (need.label, *need.phrases) if len(text.split()) <= SHORT_PHRASE)
        yield from (("need", Name(f"@{key}", text)) for text in short)


def _between(scan: Scan, start: int, end: int, text: str) -> str:
    return scan.text[: scan.tokens[start].start] + text + scan.text[scan.tokens[end - 1].end :]


class Variety:
    """Makes examples for one domain."""

    def __init__(self, scanner: Scanner, rng: random.Random) -> None:
        self.scanner, self.rng = scanner, rng
        self.catalog = scanner.columns.catalog
        self.spec = self.catalog.spec
        self.slots: dict[str, list[Name]] = defaultdict(list)
        for slot, name in _names(self.spec):
            self.slots[slot].append(name)

    def title(self) -> str:
        words = self.rng.choice(self.catalog.items).title.split()[:5]
        return " ".join(self.rng.choice([words, words[1:], words[1:2], words[:1]]) or words)

    def phrases(self) -> Iterator[Example]:
        """Each of the schema's phrases as a message."""
        for slot, names in self.slots.items():
            for name in names if slot != "need" else ():
                yield Example(SEARCH, (Part(name.text, (Do.WANT, Do.MUST), (Aim(name.concept, _way(slot)),)),))
        for key, need in self.spec.needs.items():
            for text in (need.label, *need.phrases):
                yield Example(SEARCH, (Part(text, (Do.WANT,), (Aim(f"@{key}"),)),))

    def _renamed(self, part: Part, scan: Scan, mention: Mention, source: Schema) -> Part | None:
        aim = part.aims[0]
        kind = next(sense.kind for sense in mention.senses if sense.key == aim.concept)
        slot = _slot(kind, source.attributes.get(aim.key or ""), scan.typed(range(mention.start, mention.end)).lower())
        if not self.slots[slot]:
            return None
        name = self.rng.choice(self.slots[slot])
        return Part(_between(scan, mention.start, mention.end, name.text), part.does, (Aim(name.concept, aim.way),))

    def _remeasured(self, part: Part, scan: Scan) -> Part | None:
        """A bound such as "no more than 2 kg", as a bound on one of this domain's attributes."""
        keys = [key for key, attribute in self.spec.attributes.items() if attribute.type == "number"]
        key = self.rng.choice(keys) if keys else ""
        if not key or not (amount := self.scanner.columns.quantile(key, self.rng.random())) >= 0:
            return None
        attribute, (figure,) = self.spec.attributes[key], scan.figures
        unit, name = self.rng.choice([attribute.unit, *attribute.unit_names]), attribute.label.lower()
        words = f"{amount:g} {self.rng.choice([unit, f'{unit} {name}', f'{unit} of {name}']) if unit else name}"
        return Part(_between(scan, figure.start, figure.end, words), part.does, (Aim(key, part.aims[0].way),))

    def _moved_note(self, part: Part, source: Scanner) -> Part | None:
        aim, scan = part.aims[0], source.scan(part.text)
        if aim.concept == NAME:
            return replace(part, text=f"the {self.title()}")
        if aim.concept.startswith("#") or (aim.key in ("price", "brand") and fits(self.spec, aim)):
            return replace(part, aims=(aim,))
        mentions = longest(scan.mentions)
        if len(scan.figures) == 1 and not mentions and aim.key and not aim.value:
            return self._remeasured(part, scan)
        named = len(mentions) == 1 and any(sense.key == aim.concept for sense in mentions[0].senses)
        if named and not scan.figures and len(scan.tokens) - (mentions[0].end - mentions[0].start) <= 3:
            return self._renamed(part, scan, mentions[0], source.columns.catalog.spec)
        return None

    def _moved_filler(self, part: Part, source: Scanner) -> Part:
        scan = source.scan(part.text)
        product = next((m for m in longest(scan.mentions) if m.keys("product")), None)
        return Part(_between(scan, product.start, product.end, self.spec.noun)) if product else part

    def moved(self, example: Example, source: Scanner) -> Example | None:
        """An example of any domain, with this one's names in its notes; None if a note has no name to swap."""
        parts = [self._moved_note(p, source) if p.aims else self._moved_filler(p, source) for p in example.parts]
        kept = tuple(part for part in parts if part)
        return replace(example, parts=kept, context=Context()) if len(kept) == len(parts) else None

    def joined(self, examples: Sequence[Example]) -> Example:
        """One message that does several things, so that a word in one clause is learned not to bear on the next."""
        parts = list(examples[0].parts)
        for before, example in pairwise(examples):
            parts += [Part(" " if before.text[-1] in ".?!" else self.rng.choice(JOINTS)), *example.parts]
        acts = frozenset(act for example in examples for act in example.acts)
        return Example(acts, tuple(parts), coarse=any(example.coarse for example in examples))

    def listed(self, notes: Sequence[Part]) -> Example:
        """Several wishes in a row, as people list them."""
        joint, parts = self.rng.choice((", ", ", ", " ", "\n")), [Part(self.rng.choice(LIST_OPENINGS))]
        for note in notes[:-1]:
            parts += [note, Part(joint)]
        parts[-1] = Part(self.rng.choice((joint, " and ", " with ")))
        return Example(SEARCH, (*parts, notes[-1]), coarse=True)

    def _slipped(self, word: re.Match[str]) -> str:
        text, at = word[0], self.rng.randrange(1, len(word[0]) - 1)
        slips = (text[:at] + text[at + 1 :], text[:at] + text[at + 1] + text[at] + text[at + 2 :])
        return self.rng.choice(slips) if self.rng.random() < 0.12 else text

    def roughened(self, example: Example) -> Example:
        """Now and then with slips or without punctuation, and after some unrelated topic."""
        parts, context, chance = example.parts, example.context, self.rng.random()
        if chance < 0.1:
            parts = tuple(replace(part, text=re.sub(r"[a-z]{4,}", self._slipped, part.text)) for part in parts)
        elif chance < 0.2:
            parts = tuple(replace(part, text=re.sub(r"[,.?!](?=\s|$)|['’]", "", part.text)) for part in parts)
        if context.topic is None and self.rng.random() < 0.6:
            own = [aim.key for part in parts for aim in part.aims[:1] if aim.key and aim.concept != IT]
            topic = self.rng.choice(own if own and self.rng.random() < 0.2 else list(self.spec.attributes))
            context = Context(topic, asked=self.rng.random() < 0.4)
        return replace(example, parts=parts, context=context)
