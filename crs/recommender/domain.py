"""A catalogue made ready for searching."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from crs.catalog.columns import Columns, Mask, Scores
from crs.catalog.describe import item_text
from crs.catalog.model import Catalog, ends
from crs.embeddings import Embedder, Vectors
from crs.recommender.conversation import Preference
from crs.recommender.exact.scan import Scanner

NEAREST = 200  # items past this rank in the text search count as no more similar than the last within it
SAME_THING = 0.68  # the likeness at which two short phrases are taken to name one thing
SAME_WORDS = 0.85  # and at which they are all but the same phrase
MANY_ITEMS, BRIEF = 2000, 80  # a larger catalogue is embedded by its titles, or its first start would take minutes


class Domain:
    def __init__(self, catalog: Catalog, embedder: Embedder) -> None:
        self.catalog = catalog
        self.spec = catalog.spec
        self.embedder = embedder
        self.columns = Columns(catalog)

    @cached_property
    def scanner(self) -> Scanner:
        return Scanner(self.columns)

    @cached_property
    def index(self) -> Any:
        import faiss

        faiss.omp_set_num_threads(1)
        brief = self.columns.size > MANY_ITEMS
        texts = [item.title[:BRIEF] if brief else item_text(self.spec, item) for item in self.catalog.items]
        vectors = self.embedder.encode_fixed(texts)
        index = faiss.IndexFlatIP(vectors.shape[1])
        index.add(vectors)
        return index

    @cached_property
    def _unlisted(self) -> tuple[list[str], Vectors]:
        named = [(label, phrase) for label, one in self.spec.unlisted.items() for phrase in (label, *one.phrases)]
        return [label for label, _ in named], self.embedder.encode_fixed([phrase for _, phrase in named])

    def unlisted(self, words: str, least: float = SAME_THING) -> str | None:
        """The schema's entry for something that listings don't give, if the words are close to one of its phrases."""
        if not self.spec.unlisted:
            return None
        labels, vectors = self._unlisted
        likeness = vectors @ self.embedder.encode([words])[0]
        return labels[int(likeness.argmax())] if likeness.max() >= least else None

    def similarity(self, query: Vectors) -> Scores:
        """Each item's likeness to a vector, spread from 0 to 1."""
        (found,), (rows,) = self.index.search(query[None], min(NEAREST, self.columns.size))
        scores = np.zeros(self.columns.size)
        scores[rows] = (found - found[-1]) / max(found[0] - found[-1], 1e-6)
        return scores

    def mask(self, ids: Sequence[str]) -> Mask:
        mask = np.zeros(self.columns.size, dtype=bool)
        mask[[self.catalog.rows[item_id] for item_id in ids]] = True
        return mask

    def meeting(self, preference: Preference) -> Mask:
        return self.columns.meet_all(preference.constraints)

    def narrowed(self, pool: Mask, filters: Iterable[Preference]) -> Mask:
        """Apply each filter that leaves something, so the last ones are those relaxed."""
        for preference in filters:
            narrower = pool & self.meeting(preference)
            pool = narrower if narrower.any() else pool
        return pool

    def figure(self, item_id: str, key: str) -> float:
        """An item's value on the scale of its column."""
        return float(self.columns.values[key][self.catalog.rows[item_id]])

    def ends(self, item_id: str, key: str) -> tuple[float, float]:
        """The figures that an item's listing states: one twice over, or the two ends of a range."""
        return ends(self.catalog.item(item_id).attributes.get(key))
