"""What is changed in each column on its way out of the study's database."""

import json
import random
import re
from collections.abc import Callable
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlite_utils import Database

from crs.settings import Settings
from crs.store.export.masking.details import Masker
from crs.store.export.masking.products import Products, names_in_catalogs, titles_in_games
from crs.store.provenance import public_name, without_paths

# What is written outside a game is masked along with its author's last study game, which may hold the same names.
_LAST_GAME = """coalesce((SELECT id FROM games WHERE games.participant_id = {0}.participant_id AND mode = 'study'
    ORDER BY voided, started_at DESC LIMIT 1), {0}.participant_id)"""
_RESPONSES_GAME = f"coalesce(game_id, {_LAST_GAME.format('responses')})"
_ENGINE = "(SELECT engine FROM study.turns WHERE turns.game_id = messages.game_id AND turns.turn = messages.turn)"

HIDDEN = {
    ("consent_texts", "text"): "mask(without_contact(text), NULL)",
    ("games", "settings"): "iif(settings IS NULL, NULL, public_settings(settings))",
    ("games", "reason"): "mask(reason, id)",
    ("games", "comment"): "mask(comment, id)",
    (
        "messages",
        "text",
    ): f"iif(kind = 'reply' AND {_ENGINE} = 'local', mask_template(text, game_id), mask(text, game_id))",
    ("preferences", "text"): "mask(text, game_id)",
    ("preferences", "value"): "iif(value IS NULL, NULL, mask(value, game_id))",
    ("preferences", "number"): "iif(number IS NULL, NULL, mask_number(number, game_id))",
    ("estimates", "method"): "public_name(method)",
    ("estimates", "evidence"): "mask_phrases(evidence, game_id)",
    ("responses", "answer"): f"iif(type = 'text', mask(answer, {_RESPONSES_GAME}), answer)",
    ("exclusions", "reason"): f"mask(without_codes(reason), {_LAST_GAME.format('exclusions')})",
    ("runs", "settings"): "public_settings(settings)",
}
# A terminal's or a simulator's account is a word such as "player", which identifies nobody.
_IDS = """
SELECT coalesce(games.id, participant_id), value FROM (
    SELECT participant_id, account AS value FROM identities WHERE origin IN ('discord', 'web')
    UNION ALL SELECT participant_id, session_id FROM identities WHERE session_id != ''
    UNION ALL SELECT participant_id, external_id FROM identities WHERE external_id != ''
) LEFT JOIN games USING (participant_id)
UNION ALL SELECT participant_id, external_id FROM identities WHERE external_id != ''
"""
_TYPED = f"""
SELECT game_id, text FROM messages WHERE kind IN ('typed', 'reason')
UNION ALL SELECT {_RESPONSES_GAME}, answer FROM responses WHERE type = 'text' AND answer != ''
UNION ALL SELECT id, reason FROM games WHERE reason != ''
UNION ALL SELECT id, comment FROM games WHERE comment != '' ORDER BY 1
"""
_OWN_SEEDS = """
SELECT account, json_extract(state, '$.seed') FROM identities JOIN progress USING (participant_id)
WHERE origin = 'discord'"""

_CONTACT_LINE = re.compile(r"(?<=^Questions: ).+(?:\n.+)*", re.MULTILINE)  # the setting may have changed since


def _masker(source: Database, settings: Settings) -> Masker:
    products = Products([*titles_in_games(source), *names_in_catalogs(source)])
    masker = Masker(settings.external_id_pattern, source.execute(_IDS), products)
    for game, rows in groupby(source.execute(_TYPED), itemgetter(0)):
        masker.learn(game, [text for _, text in rows])
    return masker


class Hider:
    """It reads all that it needs from `source` when it is made."""

    def __init__(self, source: Database, settings: Settings) -> None:
        self._settings, self._masker = settings, _masker(source, settings)
        self._own_seeds = source.execute(_OWN_SEEDS).fetchall()

    def _traces_an_account(self, seed: int) -> bool:
        """The first release drew a person's seed from the study's and their Discord id. Their quiz's order shows it."""
        return any(random.Random(f"{seed}/{account}").getrandbits(63) == own for account, own in self._own_seeds)

    def _without_contact(self, text: str) -> str:
        if self._settings.contact:
            text = text.replace(self._settings.contact, "[contact]")
        return _CONTACT_LINE.sub("[contact]", text)

    def _without_codes(self, text: str) -> str:
        for code in sorted(filter(None, self._settings.completion_codes.values()), key=len, reverse=True):
            text = text.replace(code, "[code]")
        return text

    def _public_settings(self, stored: str) -> str:
        shown = without_paths(json.loads(stored))
        if shown.get("seed") is not None and self._traces_an_account(shown["seed"]):
            shown["seed"] = "withheld"
        for questionnaire in shown.get("questionnaires", {}).values():
            questionnaire["intro"] = self._masker.text(self._without_contact(questionnaire["intro"]), None)
        return stored if shown == json.loads(stored) else json.dumps(shown)

    def install(self, db: Database) -> None:
        """Give `db` the SQL functions that HIDDEN calls."""
        functions: dict[str, Callable[..., Any]] = {
            "mask": self._masker.text,
            "mask_template": self._masker.template,
            "mask_number": self._masker.number,
            "mask_phrases": self._masker.phrases,
            "without_contact": self._without_contact,
            "without_codes": self._without_codes,
            "public_name": cache(public_name),
            "public_settings": cache(self._public_settings),
        }
        for name, function in functions.items():
            db.conn.create_function(name, -1, function)
