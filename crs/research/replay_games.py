"""Recorded games as scripts: what each player typed and tapped, in order."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sqlite_utils import Database

from crs.catalog.load import Library
from crs.catalog.model import Catalog
from crs.recommender import taps
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.reading import Act
from crs.recommender.request import Request

Split = Literal["all", "tuning", "held-out"]

HELD_OUT_EVERY = 3

# The seed of a study game is still in its player's state, so an unchanged system repeats that game exactly.
_GAMES = """
    SELECT games.id, source, domain, target_id, target_verified,
           CASE json_extract(state, '$.study_game.id')
           WHEN games.id THEN json_extract(state, '$.study_game.conversation.seed') END
    FROM games LEFT JOIN progress USING (participant_id)
    WHERE NOT voided ORDER BY source IS NULL, source, started_at, games.id"""
_LINES = """
    SELECT m.game_id, m.text, m.kind = 'tap', turns.ask, p.attribute, p.op = '>='
    FROM messages m JOIN turns USING (game_id, turn)
    LEFT JOIN preferences p ON m.kind = 'tap' AND (p.game_id, p.turn, p.text) = (m.game_id, m.turn, m.text)
    WHERE m.role = 'participant' GROUP BY m.id ORDER BY m.id"""


@dataclass(frozen=True)
class Tap:
    label: str
    act: Act
    attribute: str | None  # of the preference that it gave, if it gave one
    higher: bool

    def request(self, domain: Domain, conversation: Conversation) -> Request:
        """The same tap on the replayed game's screen, which may show another item than the player saw."""
        if self.label in ("Yes", "No"):
            return taps.plain(conversation, Act(self.label.lower()))
        if self.act != Act.SEARCH:
            return taps.plain(conversation, self.act)
        if self.label.startswith("Drop: "):
            held = [*conversation.preferences, *conversation.parked]
            return taps.dropping([p for p in held if self.label == f"Drop: {p.text}"])
        if picked := [p for p in conversation.parked if f"; {p.text}; " in f"; {self.label}; "]:
            return taps.taking(picked)
        key = self.attribute or ""
        ranked = key in domain.spec.attributes and domain.spec.attributes[key].ranked
        return (taps.critique(domain, conversation, key, self.higher) if ranked else None) or taps.taking([])


@dataclass(frozen=True)
class Script:
    catalog: Catalog
    target: str  # in today's catalogue: for an imported game, the counterpart of its target
    seed: int
    lines: Sequence[str | Tap]


def load_scripts(
    db: Database, library: Library, *, split: Split = "all", domains: Sequence[str] = (), unverified: bool = False
) -> tuple[list[Script], Counter[str]]:
    """The games that can be replayed, and how many others were left out for each reason."""
    lines: dict[str, list[str | Tap]] = defaultdict(list)
    for game_id, text, tapped, ask, attribute, higher in db.execute(_LINES):
        lines[game_id].append(Tap(text, Act(ask), attribute, bool(higher)) if tapped else text)
    scripts, skipped = [], Counter[str]()
    for at, (game_id, source, domain, target_id, verified, seed) in enumerate(db.execute(_GAMES).fetchall()):
        part = "tuning" if at % HELD_OUT_EVERY else "held-out"
        if split not in ("all", part) or (domains and domain not in domains):
            continue
        if not verified and not unverified:
            skipped["target not verified"] += 1
        elif domain not in library.folders or not (target := library[domain].target(target_id or "")):
            skipped["target not in the catalogues"] += 1
        elif not lines[game_id]:
            skipped["no turns"] += 1
        else:
            seed = zlib.crc32((source or game_id).encode()) if seed is None else seed
            scripts.append(Script(library[domain], target.item, seed, lines[game_id]))
    return scripts, skipped
