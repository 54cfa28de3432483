"""What the front ends of one process have in common."""

from sqlite_utils import Database

from crs.recommender.turn import Recommender
from crs.store import recovery
from crs.store.database import transaction
from crs.store.store import Store
from crs.study.clocks import Clock
from crs.study.estimates import LiveEstimates
from crs.study.news import News
from crs.study.study import Study


def _prepare(db: Database, now: float) -> None:
    with transaction(db):
        recovery.start_journal(db)
        recovery.note_restored(db, now)


class Shared:
    def __init__(self, study: Study, clock: Clock) -> None:
        self.recommender = Recommender(study.settings)
        self.store = Store(study.settings.db)
        self.store.blocking(lambda db: _prepare(db, clock()))
        self.estimates = self.store.blocking(lambda db: LiveEstimates(study, self.store, db, clock))
        self.news = News(study.settings, self.recommender, self.estimates)
        self.serving: list[str] = []  # the origins whose front ends are running
