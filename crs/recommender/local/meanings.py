"""What words mean when they name nothing: the schema's nearest everyday need or feature."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import log

import numpy as np

from crs.catalog.constraint import Constraint
from crs.embeddings import Vectors
from crs.recommender.domain import Domain
from crs.recommender.local import english
from crs.recommender.local.tokens import content, plain_words
from crs.recommender.types import Preference

LIKELY = 0.42  # the least score at which a meaning is taken
SURE = 0.7  # and the score from which it weighs as much as a feature named outright
SHARED_WORDS = 0.07  # the most that words shared with a meaning's phrases add to its score
FEATURE_HANDICAP = 0.14  # a feature's name is a poorer guide than a need's phrases
ONE_WORD = 0.05  # a lone word is near to too many things
MOST_VALUES = 30  # the values of a longer list, such as brands, are names without a meaning


@dataclass(frozen=True)
class Meaning:
    preference: Preference  # without its text
    phrases: tuple[str, ...]


@dataclass(frozen=True)
class Match:
    preference: Preference
    score: float
    avoids: bool  # a near phrase of its own has a "not" in it, as "no nightly charging" has
    shares_words: bool


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6), dtype=np.float32)


def _features(domain: Domain) -> Iterator[Meaning]:
    def meaning(constraint: Constraint | None, *phrases: str) -> Iterator[Meaning]:
        if constraint and phrases:
            wish = Preference(text="", constraints=(constraint,), vague=constraint.op in ("<=", ">="))
            yield Meaning(wish, tuple(dict.fromkeys(phrases)))

    for key, attribute in domain.spec.attributes.items():
        yield from meaning(attribute.yes_means, attribute.ask_use)
        if attribute.type == "flag":
            flag = Constraint(attribute=key, op="==", value=True)
            yield from meaning(flag, attribute.phrase, attribute.label, *attribute.names[:5])
        for higher, poles in ((True, attribute.more), (False, attribute.less)):
            good = attribute.better == ("higher" if higher else "lower")
            if attribute.ranked and (good or attribute.better is None):
                own = [f"{'high' if higher else 'low'} {attribute.label}"] if good else []
                thrift = english.THRIFT if good and attribute.unit == domain.spec.currency else ()
                yield from meaning(domain.towards(key, higher), *own, *poles[:6])
                yield from meaning(domain.towards(key, higher), *thrift)
        if key != "brand" and not attribute.ordered and len(attribute.values) <= MOST_VALUES:
            for value, described in attribute.values.items():
                constraint = Constraint(attribute=key, op="has" if attribute.type == "set" else "==", value=value)
                names = [n for n in (described.label, *described.names[:3]) if n.lower() not in english.LOOSE_VALUES]
                yield from meaning(constraint, *names)


class Meanings:
    def __init__(self, domain: Domain) -> None:
        spec = domain.spec
        needs = [Meaning(domain.need(key, ""), (need.label, *need.phrases)) for key, need in spec.needs.items()]
        self._meanings = [*needs, *_features(domain)]
        phrases = [phrase for meaning in self._meanings for phrase in meaning.phrases]
        about = [spec.noun, spec.plural, *(f"{a.label}: {a.explanation}" for a in spec.attributes.values())]
        vectors = domain.embedder.encode_fixed([*phrases, *about])
        self._everything, self._product = vectors, vectors[len(phrases)]
        self._vectors = self._beside_the_product(vectors[: len(phrases)])
        self._starts = np.cumsum([0, *(len(meaning.phrases) for meaning in self._meanings)])
        self._centres = _unit(np.add.reduceat(self._vectors, self._starts[:-1])) if phrases else self._vectors
        self._handicap = FEATURE_HANDICAP * np.array([not meaning.preference.need for meaning in self._meanings])
        words = [plain_words(phrase) for phrase in phrases]
        self._denying = np.array([not english.NEGATORS.isdisjoint(phrase) for phrase in words])
        self.vocabulary = {word for phrase in words for word in phrase}
        self._nouns = set(content(plain_words(" ".join((spec.noun, spec.plural, *spec.names)))))
        self._stems = [set(content(plain_words(" ".join(meaning.phrases)))) for meaning in self._meanings]
        self._spread = Counter(stem for stems in self._stems for stem in stems)

    def _beside_the_product(self, vectors: Vectors) -> Vectors:
        """Without this, any two phrases that both name the product would seem alike."""
        return _unit(vectors - 0.7 * np.outer(vectors @ self._product, self._product))

    def telling(self, words: Sequence[str]) -> list[str]:
        """The stems that say more than that the product is wanted."""
        return [stem for stem in content(words) if stem not in self._nouns]

    def on_topic(self, vector: Vectors) -> float:
        return float((self._everything @ vector).max())

    def _shared(self, stems: Collection[str]) -> Vectors:
        """For each meaning, how much of the words its phrases hold, rare words counting most."""
        weights = {stem: 1 / (1 + log(self._spread[stem] or 1)) for stem in stems}
        total = max(sum(weights.values()), 1.0) ** 0.5
        held = [sum(weight for stem, weight in weights.items() if stem in own) / total for own in self._stems]
        return np.minimum(np.array(held, dtype=np.float32), 1)

    def nearest(self, text: str, vector: Vectors, least: float = LIKELY) -> Match | None:
        if not self._meanings:
            return None
        query = self._beside_the_product(vector[None])[0]
        likeness = self._vectors @ query
        best = np.maximum.reduceat(likeness, self._starts[:-1])
        stems = set(self.telling(plain_words(text)))
        shared = self._shared(stems)
        # A meaning's centre is a steadier guide than its nearest phrase, unless that phrase is all but the same.
        scores = np.maximum(0.7 * (self._centres @ query) + 0.3 * best + SHARED_WORDS * shared, best - 0.15)
        scores -= self._handicap + ONE_WORD * (len(stems) < 2)
        at = int(scores.argmax())
        preference, score = self._meanings[at].preference, float(scores[at])
        if score < least:
            return None
        own = slice(self._starts[at], self._starts[at + 1])
        denied_too = bool((likeness[own][self._denying[own]] > best[at] - 0.12).any())
        weight = round(float(np.interp(score, (LIKELY, SURE), (0.5, 1.0))), 2)
        return Match(
            preference.model_copy(update={"text": text, "weight": weight}), score, denied_too, bool(shared[at])
        )
