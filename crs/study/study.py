"""What stays fixed while the service runs: settings, texts and catalogues."""

import hashlib
from collections.abc import Collection
from copy import copy

from crs.catalog.check import study_problems
from crs.catalog.load import Library
from crs.catalog.model import Catalog
from crs.catalog.problems import CatalogError
from crs.catalog.style import style_warnings
from crs.errors import UserError
from crs.settings import Settings
from crs.store.fronts import WEB
from crs.study.events import ON_A_PAGE, Action
from crs.study.texts import consent_text, debrief_text, for_a_page


def _check_fit_for_study(catalogs: Collection[Catalog], settings: Settings) -> None:
    if problems := [problem for catalog in catalogs for problem in study_problems(catalog)]:
        raise CatalogError(problems)
    min_shown = max(settings.rules(arm).min_shown for arm in settings.arms or [None])
    for catalog in catalogs:
        if min_shown > len(catalog.items):
            raise UserError(f"min_shown is {min_shown}, but {catalog.name} has only {len(catalog.items)} items.")


class Study:
    """`origin` names the front end. With `practice_only`, catalogues need only be playable, and nobody can enrol."""

    def __init__(self, settings: Settings, origin: str, *, practice_only: bool = False) -> None:
        self.settings = settings
        self.practice_only = practice_only
        self.library = Library(settings.catalogs)
        self.catalogs = {name: self.library[name] for name in settings.domains or self.library.folders}
        if not practice_only:
            _check_fit_for_study(self.catalogs.values(), settings)
        # Earlier versions join these from the database, as participants who began on them come back.
        self.versions: dict[str, Catalog] = {catalog.version: catalog for catalog in self.catalogs.values()}
        self._speak_for(origin)

    def _speak_for(self, origin: str) -> None:
        self.origin, self.on_a_page = origin, origin == WEB
        self.consent, self.debrief = consent_text(self.settings, self.on_a_page), debrief_text(self.settings)
        if self.on_a_page:
            self.consent, self.debrief = for_a_page(self.consent), for_a_page(self.debrief)
        self.consent_version = hashlib.sha256(self.consent.encode()).hexdigest()[:12]

    def on(self, origin: str) -> "Study":
        """The same study, as another front end presents it."""
        other = copy(self)
        other._speak_for(origin)
        return other

    def name_of(self, command: Action) -> str:
        """What a participant uses to give a command."""
        return f"“{ON_A_PAGE[command]}”" if self.on_a_page else f"/{command}"

    def warnings(self) -> list[str]:
        """What its researcher should know, though the study runs."""
        found = [str(warning) for catalog in self.catalogs.values() for warning in style_warnings(catalog)]
        played = map(self.settings.rules, self.settings.arms or [None])
        if any(rules.model_picks and rules.engine != "openai" for rules in played):
            found.append('model_picks does nothing without engine = "openai": the best-ranked item is shown instead')
        return found
