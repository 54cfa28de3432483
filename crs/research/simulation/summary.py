"""Figures of simulated games, read back from the database as a researcher would find them."""

import json
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from sqlite_utils import Database

PAPER = {"success": 0.393, "turns": 10.2, "preferences": 10.1, "recommendations": 3.5}  # the RecQuest paper's players

_GAMES = """
    SELECT domain || '/' || target_id || '/' || story_length AS story,
           outcome = 'found' AS success,
           coalesce(max(item_id = target_id), 0) AS target_shown,
           count(turn) AS turns,
           coalesce(max(preferences_held), 0) AS preferences,
           count(DISTINCT item_id) AS recommendations
    FROM games LEFT JOIN turns ON game_id = games.id
    WHERE games.id IN (SELECT value FROM json_each(?)) GROUP BY games.id ORDER BY story"""


def _means(games: Sequence[dict[str, Any]]) -> dict[str, Any]:
    return {"games": len(games)} | {name: round(fmean(game[name] for game in games), 3) for name in games[0]}


def summarise(db: Database, game_ids: Sequence[str]) -> dict[str, Any]:
    stories = defaultdict(list)
    for game in db.query(_GAMES, [json.dumps(game_ids)]):
        stories[game.pop("story")].append(game)
    by_story = {story: _means(games) for story, games in stories.items()}
    return _means([game for games in stories.values() for game in games]) | {"by_story": by_story}
