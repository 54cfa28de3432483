"""Every estimator, by name."""

from collections.abc import Iterable
from contextlib import closing, nullcontext
from pathlib import Path

from sqlite_utils import Database

from crs.catalog.load import Library
from crs.errors import UserError
from crs.knowledge.corpus import load_corpus
from crs.knowledge.estimate import Estimator
from crs.knowledge.prompts import Examples, Prompted
from crs.knowledge.reader import READERS, Reader
from crs.knowledge.tuned import Tuned
from crs.knowledge.weights import load_weights
from crs.llm import Model
from crs.settings import Settings
from crs.store.database import open_database

ZERO_SHOT, FEW_SHOT, TUNED = "-zero-shot", "-few-shot", "model:"
PROMPTS = [strategy + shots for strategy in ("holistic", "evidence", "incremental") for shots in (ZERO_SHOT, FEW_SHOT)]


def build_estimator(
    method: str, settings: Settings, library: Library, db: Database | None = None, domains: Iterable[str] | None = None
) -> Estimator:
    """A few-shot method reads its examples now, and needs them in `domains`: by default the study's."""
    if method in READERS:
        return Reader(method, load_weights(settings.estimator_weights), library)
    if method.startswith(TUNED):
        return Tuned(method, Path(method.removeprefix(TUNED)).expanduser())
    if method not in PROMPTS:
        raise UserError(
            f"There is no method '{method}'. The methods are {', '.join([*READERS, *PROMPTS])} and {TUNED}DIR."
        )
    model, examples = Model(settings), None
    if method.endswith(FEW_SHOT):
        with nullcontext(db) if db else closing(open_database(settings.db, create=False)) as source:
            games = load_corpus(source, settings, with_discord=False).games
        examples = Examples(games, settings.domains or library.folders if domains is None else domains)
    return Prompted(method, method.partition("-")[0], model, examples)
