import pytest

from tests.study.people import Venue


@pytest.fixture
async def study(tmp_path):
    """Open a study with the given settings."""
    venues = []

    def open_study(**settings):
        venues.append(Venue(tmp_path, **settings))
        return venues[-1]

    yield open_study
    for venue in venues:
        await venue.service.close()
