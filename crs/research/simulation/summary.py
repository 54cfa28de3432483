"""Figures of simulated games, read back from the database as a researcher would find them."""

import json
from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from statistics import fmean
from typing import Any

from sqlite_utils import Database

from crs.knowledge.estimate import LEVELS, Level

PAPER = {"success": 0.393, "turns": 10.2, "preferences": 10.1, "recommendations": 3.5}  # the RecQuest paper's players
_OF_PLAY = ("success", "target_shown", "turns", "preferences", "recommendations")
_OF_STYLE = ("guided", "technical")  # whether any reply of the game had that tone

_GAMES = """
    SELECT domain || '/' || target_id || '/' || story_length AS story,
           outcome = 'found' AS success,
           coalesce(max(item_id = target_id), 0) AS target_shown,
           count(turn) AS turns,
           coalesce(max(preferences_held), 0) AS preferences,
           count(DISTINCT item_id) AS recommendations,
           count(*) FILTER (WHERE fallback GLOB '*policy *') AS policy_failures,
           games.id,
           coalesce(max(style = 'guided'), 0) AS guided,
           coalesce(max(style = 'technical'), 0) AS technical
    FROM games LEFT JOIN turns ON game_id = games.id
    WHERE games.id IN (SELECT value FROM json_each(?)) GROUP BY games.id ORDER BY story"""


def _means(games: Sequence[dict[str, Any]], names: Sequence[str]) -> dict[str, Any]:
    return {"games": len(games)} | {name: round(fmean(game[name] for game in games), 3) for name in names}


def summarise(db: Database, levels: Mapping[str, Level]) -> dict[str, Any]:
    """`levels` holds each game's id, with its player's hidden level of knowledge."""
    games = list(db.query(_GAMES, [json.dumps(list(levels))]))
    stories = {story: list(told) for story, told in groupby(games, itemgetter("story"))}
    by_level = {level: [game for game in games if levels[game["id"]] == level] for level in LEVELS}
    return _means(games, _OF_PLAY) | {
        "policy_failures": sum(game["policy_failures"] for game in games),
        "by_story": {story: _means(told, _OF_PLAY) for story, told in stories.items()},
        "by_knowledge": {level: _means(played, _OF_STYLE) for level, played in by_level.items() if played},
    }
