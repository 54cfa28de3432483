"""Checks that everything a study needs is in place."""

import asyncio
from collections.abc import AsyncIterator, Callable

from bot.discord_app.client import ORIGIN
from bot.discord_app.diagnose import Finding, diagnose
from crs.embeddings import shared_embedder
from crs.errors import UserError
from crs.llm import Model, Usage
from crs.recommender.reader.weights import BUNDLED, load_weights
from crs.settings import Settings
from crs.store.backup import verify
from crs.study.study import Study


def _catalogues(settings: Settings) -> str:
    return ", ".join(Study(settings, ORIGIN).catalogs)


def _database(settings: Settings) -> str:
    return f"{settings.db}, {verify(settings.db)} games" if settings.db.exists() else f"{settings.db} will be created"


def _embedder(settings: Settings) -> str:
    shared_embedder(settings.embedding_model).load()
    return settings.embedding_model


def _reader(settings: Settings) -> str:
    weights = settings.reader_weights or BUNDLED
    load_weights(weights)
    return "the bundled weights" if weights == BUNDLED else str(weights)


def _model(settings: Settings) -> str:
    if not settings.uses_model:
        return "not used: the local engine sends nothing anywhere"
    asyncio.run(Model(settings).text("Answer with one word.", "Say ready.", limit=200, usage=Usage()))
    return f"{settings.model} answers"


_CHECKS: dict[str, Callable[[Settings], str]] = {
    "catalogues and texts": _catalogues,
    "database": _database,
    "embedding model": _embedder,
    "reader": _reader,
    "model server": _model,
}


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    async for finding in diagnose(settings):
        yield finding
    for name, check in _CHECKS.items():
        try:
            yield name, True, await asyncio.to_thread(check, settings)
        except (UserError, OSError) as error:
            yield name, False, str(error)
