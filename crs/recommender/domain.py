"""A catalogue made ready for searching."""

from functools import cached_property
from typing import Any

import numpy as np

from crs.catalog.columns import Columns, Scores
from crs.catalog.constraint import Constraint
from crs.catalog.describe import item_text
from crs.catalog.model import Catalog
from crs.embeddings import Embedder, Vectors
from crs.recommender.types import Preference

NEAREST = 200  # items past this rank in the text search count as no more similar than the last within it
MANY_ITEMS, BRIEF = 2000, 80  # a larger catalogue is embedded by its titles, or its first start would take minutes


class Domain:
    def __init__(self, catalog: Catalog, embedder: Embedder) -> None:
        self.catalog = catalog
        self.spec = catalog.spec
        self.embedder = embedder
        self.columns = Columns(catalog)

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

    def similarity(self, query: Vectors) -> Scores:
        """Each item's likeness to a vector, spread from 0 to 1."""
        (found,), (rows,) = self.index.search(query[None], min(NEAREST, self.columns.size))
        scores = np.zeros(self.columns.size)
        scores[rows] = (found - found[-1]) / max(found[0] - found[-1], 1e-6)
        return scores

    def _bound(self, key: str, higher: bool, figure: float) -> Constraint | None:
        attribute = self.spec.attributes[key]
        if np.isnan(figure):
            return None
        value = list(attribute.values)[int(figure)] if attribute.ordered else float(figure)
        return Constraint(attribute=key, op=">=" if higher else "<=", value=value)

    def towards(self, key: str, higher: bool) -> Constraint | None:
        """What "light" or "big" means on a ranked attribute when no figure is given."""
        attribute = self.spec.attributes[key]
        figure = attribute.high if higher else attribute.low
        if figure is None or attribute.ordered:
            figure = self.columns.quantile(key, 2 / 3 if higher else 1 / 3)
            if figure == self.columns.quantile(key, 0 if higher else 1):  # every item would meet it
                return self._past(key, higher, figure)
        return self._bound(key, higher, figure)

    def beyond(self, key: str, higher: bool, item_id: str) -> Constraint | None:
        """What "lighter" or "bigger" than a shown item means on a ranked attribute."""
        figure = self.columns.values[key][self.catalog.rows[item_id]]
        return self.towards(key, higher) if np.isnan(figure) else self._past(key, higher, figure)

    def _past(self, key: str, higher: bool, figure: float) -> Constraint | None:
        """The bound just past a figure, or the figure itself at the end of an ordered choice."""
        attribute, step = self.spec.attributes[key], 1 if higher else -1
        if attribute.ordered:
            return self._bound(key, higher, min(max(figure + step, 0), len(attribute.values) - 1))
        known = self.columns.values[key]
        whole = bool(np.all(np.isnan(known) | (known % 1 == 0)))
        return self._bound(key, higher, round(figure + step * (1 if whole else 0.1), 2))

    def need(self, key: str, text: str, weight: float = 1.0) -> Preference:
        """One of the schema's everyday needs as a wish."""
        return Preference(text=text, constraints=self.spec.needs[key].wants, weight=weight, need=key)
