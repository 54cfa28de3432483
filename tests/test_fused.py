"""The quickened model gives the vectors that the published one does."""

import numpy as np
from sentence_transformers import SentenceTransformer

from crs.embeddings import BASE_MODEL, pretrained, shared_embedder


def test_vectors_agree_alone_and_in_a_padded_batch():
    texts = ["light", "a battery that lasts all day, and a screen that I can read outdoors", "under $900"]
    expected = pretrained(SentenceTransformer, BASE_MODEL, device="cpu").encode(texts)
    embedder = shared_embedder(BASE_MODEL)
    assert np.abs(embedder.encode_many(texts) - expected).max() < 0.01
    assert np.abs(embedder.encode_many(texts[:1]) - expected[:1]).max() < 0.01
