"""What stays fixed while the service runs: settings, texts and catalogues."""

import hashlib

from crs.catalog.check import study_problems
from crs.catalog.load import Library
from crs.catalog.model import Catalog
from crs.catalog.problems import CatalogError
from crs.settings import Settings
from crs.study.texts import consent_text, debrief_text


class Study:
    """`origin` names the front end. With `practice_only`, catalogues need only be playable, and nobody can enrol."""

    def __init__(self, settings: Settings, origin: str, *, practice_only: bool = False) -> None:
        self.settings = settings
        self.origin = origin
        self.practice_only = practice_only
        self.library = Library(settings.catalogs)
        self.catalogs = {name: self.library[name] for name in settings.domains or self.library.folders}
        if not practice_only and (problems := [p for c in self.catalogs.values() for p in study_problems(c)]):
            raise CatalogError(problems)
        # Earlier versions join these from the database, as participants who began on them come back.
        self.versions: dict[str, Catalog] = {catalog.version: catalog for catalog in self.catalogs.values()}
        self.consent = consent_text(settings)
        self.consent_version = hashlib.sha256(self.consent.encode()).hexdigest()[:12]
        self.debrief = debrief_text(settings)
