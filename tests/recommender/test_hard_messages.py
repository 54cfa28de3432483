"""The model-written hard messages. The reader is learned, so each file has a floor rather than each case a pass."""

from collections import Counter

import pytest

from crs.recommender.turn import Recommender
from crs.settings import Settings
from tests.benchmarks.hard_cases import FOLDER, cases_in, play
from tests.benchmarks.understanding import new_game

FLOOR, FLOOR_OF_A_KIND = 0.9, 0.6


async def test_hard_messages_are_handled(library):
    settings, tried, failed = Settings(), Counter(), Counter()
    recommender = Recommender(settings)
    for batch in sorted(file.stem for file in FOLDER.glob("*.yaml")):
        for case in cases_in(batch):
            faults, _ = await play(recommender, new_game(library, case.domain, settings), case)
            tried.update([("file", batch), ("kind", case.kind)])
            failed.update([("file", batch), ("kind", case.kind)] if faults else [])
    handled = {group: 1 - failed[group] / count for group, count in tried.items()}
    floors = {"file": FLOOR, "kind": FLOOR_OF_A_KIND}
    assert {group: share for group, share in handled.items() if share < floors[group[0]]} == {}


@pytest.mark.parametrize("check", ["must price <= 1", "same", "intent redirect", "says no such words"])
async def test_a_check_can_fail(library, check):
    settings, case = Settings(), cases_in("plain")[0]
    wrong = type(case)(case.kind, "laptop", f"it must have a touchscreen => {check}")
    faults, _ = await play(Recommender(settings), new_game(library, "laptop", settings), wrong)
    assert len(faults) == 1
