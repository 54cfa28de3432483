"""Every estimator, by name."""

from collections.abc import Iterable
from contextlib import closing, nullcontext
from pathlib import Path

from sqlite_utils import Database

from crs.catalog.load import Library
from crs.errors import UserError
from crs.knowledge.corpus import load_corpus
from crs.knowledge.estimate import WITH_PROBES, Estimator
from crs.knowledge.norms import load_norms
from crs.knowledge.plugged import Plugged
from crs.knowledge.prompts import Examples, Prompted
from crs.knowledge.reader import PROBED_READERS, READERS, Reader
from crs.knowledge.tuned import Tuned
from crs.knowledge.weights import load_weights
from crs.llm import Model
from crs.plugins import is_plugin
from crs.settings import Settings
from crs.store.database import open_database

ZERO_SHOT, FEW_SHOT, TUNED = "-zero-shot", "-few-shot", "model:"
PROMPTS = [strategy + shots for strategy in ("holistic", "evidence", "incremental") for shots in (ZERO_SHOT, FEW_SHOT)]


def study_methods(settings: Settings) -> list[str]:
    """The study's own, then those of its arms."""
    return list(dict.fromkeys(settings.rules(arm).estimator or settings.estimator for arm in [None, *settings.arms]))


def plugins_among(methods: Iterable[str]) -> list[str]:
    """`model:DIR` looks like one, and isn't."""
    return [method for method in dict.fromkeys(methods) if is_plugin(method) and not method.startswith(TUNED)]


def method_with(method: str, probes: int) -> str:
    """What runs in a game whose rules allow that many probes. The name holds from its first turn."""
    return method + WITH_PROBES if probes and method in READERS else method


def build_estimator(
    method: str, settings: Settings, library: Library, db: Database | None = None, domains: Iterable[str] | None = None
) -> Estimator:
    """A few-shot method reads its examples now, and needs them in `domains`: by default the study's."""
    if method in READERS | PROBED_READERS:
        norms = load_norms(db, library) if db and method in PROBED_READERS else None
        return Reader(method, load_weights(settings.estimator_weights), library, norms)
    if method.startswith(TUNED):
        return Tuned(method, Path(method.removeprefix(TUNED)).expanduser())
    if is_plugin(method):
        return Plugged(method)
    if method not in PROMPTS:
        known = ", ".join([*READERS, *PROBED_READERS, *PROMPTS, f"{TUNED}DIR"])
        raise UserError(f"There is no method '{method}'. The methods are {known} and your own, as module:Name.")
    model, examples = Model(settings), None
    if method.endswith(FEW_SHOT):
        with nullcontext(db) if db else closing(open_database(settings.db, create=False)) as source:
            games = load_corpus(source, settings, with_discord=False).games
        examples = Examples(games, settings.domains or library.folders if domains is None else domains)
    return Prompted(method, method.partition("-")[0], model, examples)
