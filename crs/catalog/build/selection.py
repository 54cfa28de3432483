"""Choose items that span the file: k-means over their embeddings, and the item nearest each centre."""

import random

import numpy as np

from crs.catalog.build.fields import Field
from crs.catalog.build.job import Options, Progress, Report
from crs.catalog.build.products import fullness
from crs.catalog.model import Item
from crs.embeddings import Embedder, Vectors

EMBEDDED = 2_000  # embedding is most of a build's time, and 40 rows a cluster place the centres well
SPARE = 1.25  # a large catalogue is chosen from this many times its size
BATCH = 256
TITLE_CHARS, TEXT_CHARS = 70, 120
FULLNESS = 1.0  # an empty row counts as this much further from its centre than a full one, in squared distance
MANY_CLUSTERS = 1_000


def _text(item: Item, fields: list[Field]) -> str:
    parts = [item.title[:TITLE_CHARS]]
    for field in fields:
        cell = item.attributes[field.key]
        if cell is True:
            parts.append(field.label)
        elif isinstance(cell, float):
            parts.append(f"{float(f'{cell:.2g}'):g} {field.unit or field.label}")
        elif isinstance(cell, str | tuple):
            parts.append(" ".join(cell) if isinstance(cell, tuple) else cell)
    return ", ".join(parts)[:TEXT_CHARS]


def _embedded(texts: list[str], embedder: Embedder, progress: Progress) -> Vectors:
    order = sorted(range(len(texts)), key=lambda row: len(texts[row]))  # texts of one length need no padding
    batches = []
    for start in range(0, len(order), BATCH):
        progress("Embedding", start, len(order))
        batches.append(embedder.encode_many([texts[row] for row in order[start : start + BATCH]]))
    progress("Embedding", len(order), len(order))
    return np.concatenate(batches)[np.argsort(order)]


def _nearest(vectors: Vectors, gaps: list[float], keep: int, seed: int) -> list[int]:
    import faiss

    rounds = 20 if keep < MANY_CLUSTERS else 2
    means = faiss.Kmeans(vectors.shape[1], keep, niter=rounds, seed=seed % 2**31, min_points_per_centroid=1)
    means.train(vectors)
    distances, clusters = means.index.search(vectors, 1)
    ranked = np.argsort(distances[:, 0] + FULLNESS * np.array(gaps), kind="stable").tolist()
    best: dict[int, int] = {}
    for row in ranked:
        best.setdefault(int(clusters[row, 0]), row)
    # A cluster can end up empty; the next best rows take its place.
    return sorted(list(dict.fromkeys([*best.values(), *ranked]))[:keep])


def select(
    items: list[Item], fields: list[Field], options: Options, embedder: Embedder, report: Report, progress: Progress
) -> list[Item]:
    if len(items) <= options.keep:
        report.notes.append(f"Kept all {len(items):,} distinct product(s).")
        return items
    total, size = len(items), max(EMBEDDED, round(SPARE * options.keep))
    if total > size:
        rng = random.Random(options.seed)
        drawn = sorted(range(total), key=lambda row: rng.random() - fullness(items[row]))[:size]
        items = [items[row] for row in sorted(drawn)]
        report.notes.append(
            f"Embedded a sample of {size:,} of {total:,} products, with seed {options.seed}, favouring full rows."
        )
    telling = sorted((field for field in fields if field.key != "brand"), key=lambda field: -field.concept.importance)
    vectors = _embedded([_text(item, telling) for item in items], embedder, progress)
    rows = _nearest(vectors, [1 - fullness(item) for item in items], options.keep, options.seed)
    report.notes.append(f"Kept {len(rows):,} of {total:,} distinct products: one from each k-means cluster.")
    return [items[row] for row in rows]
