"""Sentence vectors. The model loads on first use, because importing it takes seconds."""

import hashlib
import os
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from crs.errors import UserError

Vectors = NDArray[np.float32]

REMEMBERED = 20_000  # 30 MB: the clauses and messages of a thousand open games
BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BASE_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"  # the reader's weights are differences from this one
BASE_FILES = (
    *("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"),
    *("modules.json", "sentence_bert_config.json", "config_sentence_transformers.json", "1_Pooling/config.json"),
)

# torch keeps a compiled kernel for each shape of batch, which left alone comes to 500 MB.
for _cache_size in ("LRU_CACHE_CAPACITY", "ONEDNN_PRIMITIVE_CACHE_CAPACITY"):
    os.environ.setdefault(_cache_size, "16")


@cache
def _base_folder() -> str:
    """Each file is asked for by name. Given half a cache, a loader makes up an empty vocabulary and says nothing."""
    from huggingface_hub import hf_hub_download

    files = [hf_hub_download(BASE_MODEL, name, revision=BASE_REVISION) for name in BASE_FILES]
    return str(Path(files[0]).parent)


def pretrained(load: Callable[..., Any], name: str, **options: object) -> Any:
    """A model from the cache, or else from the hub."""
    from transformers.utils import logging

    logging.disable_progress_bar()
    logging.set_verbosity_error()
    try:
        source = _base_folder() if name == BASE_MODEL else name
        with suppress(OSError, ValueError):
            return load(source, local_files_only=True, **options)
        return load(source, **options)
    except (OSError, ValueError) as error:
        raise UserError(f"The model {name} isn't cached and can't be fetched.") from error


def has_bfloat16() -> bool:
    import torch

    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def quickened(model: Any) -> Any:
    """A model made ready to answer. Native bfloat16 is about twice as fast, and vectors move by under 0.01."""
    import torch
    from threadpoolctl import threadpool_limits

    from crs.fused import fuse

    torch.set_num_threads(1)  # the other core belongs to the event loop
    threadpool_limits(1, "blas")
    fuse(model.to(torch.bfloat16) if has_bfloat16() else model)
    return model


class Embedder:
    """Gives vectors of length one. Safe to call from any thread; never call it on the event loop."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._model: Any = None
        self._recent: OrderedDict[str, Vectors] = OrderedDict()
        self._lock = threading.RLock()

    def load(self) -> Any:
        with self._lock:
            if self._model is None:
                from sentence_transformers import SentenceTransformer

                self._model = quickened(pretrained(SentenceTransformer, self.name, device="cpu"))
            return self._model

    def encode_many(self, texts: Sequence[str]) -> Vectors:
        """Encode without remembering: for large batches that won't be seen again."""
        with self._lock:
            vectors = self.load().encode(list(texts), show_progress_bar=len(texts) > 2000 and sys.stderr.isatty())
            return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True), dtype=np.float32)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Encode players' words. Recent ones are remembered, in memory only."""
        with self._lock:
            if new := [text for text in dict.fromkeys(texts) if text not in self._recent]:
                self._recent.update(zip(new, self.encode_many(new), strict=True))
            for text in texts:
                self._recent.move_to_end(text)
            vectors = np.array([self._recent[text] for text in texts], dtype=np.float32)
            while len(self._recent) > REMEMBERED:
                self._recent.popitem(last=False)
            return vectors

    def encode_fixed(self, texts: Sequence[str]) -> Vectors:
        """Encode a catalogue's or the code's own texts, cached on disk. Never pass a participant's words."""
        digest = hashlib.sha256("\0".join([self.name, *texts]).encode()).hexdigest()[:32]
        file = user_cache_path("recquest") / f"{digest}.npy"
        try:
            return np.asarray(np.load(file))
        except (OSError, ValueError, EOFError):
            vectors = self.encode_many(texts)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            np.save(partial := file.with_suffix(f".{os.getpid()}.npy"), vectors)
            partial.replace(file)
        except OSError:
            pass  # a read-only home costs time at the next start, nothing more
        return vectors


@cache
def shared_embedder(name: str) -> Embedder:
    """One embedder a model in a process, since each takes hundreds of megabytes."""
    return Embedder(name)
