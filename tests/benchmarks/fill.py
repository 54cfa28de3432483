"""A seeded database of invented games, as large in every table as a real study's: `fill(path, games)`."""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from crs.catalog.load import Library
from crs.catalog.model import Catalog
from crs.knowledge.estimate import LEVELS
from crs.settings import Rules
from crs.store.database import open_database, transaction
from crs.store.writes import Row, apply, insert

Rows = defaultdict[str, list[Row]]

START = 1_790_000_000.0
BATCH = 500
SETTINGS = json.dumps(Rules().model_dump())
COMMENTS = ("It was fun.", "Too few options.", "It kept asking what I had already said.", "Clear and quick.")


def _quiz(rows: Rows, person: str, catalog: Catalog, skill: float, now: float, rng: random.Random) -> int:
    score = 0
    statements = rng.sample(catalog.quiz.statements, len(catalog.quiz.statements))
    for position, statement in enumerate(statements, 1):
        points = max(-2, min(2, round(rng.gauss(0.6 + 2 * skill - 0.4 * statement.difficulty, 1))))
        score += points
        rows["quiz_answers"].append(
            {
                "participant_id": person,
                "position": position,
                "statement": statement.text,
                "truth": statement.answer,
                "answer": points if statement.answer else -points,
                "points": points,
                "answered_at": now + 8 * position,
                "seconds": rng.uniform(3, 13),
            }
        )
    return score


def _turn(rows: Rows, game: str, turn: int, catalog: Catalog, skill: float, now: float, rng: random.Random) -> None:
    key = {"game_id": game, "turn": turn}
    keys = list(catalog.spec.attributes)
    attribute = catalog.spec.attributes[rng.choice(keys)]
    need = rng.choice(list(catalog.spec.needs.values()))
    phrase = f"good {attribute.label.lower()}" if rng.random() < skill else rng.choice(need.phrases)
    typed = f"I am looking for one with {phrase}, and it should cost under ${rng.randrange(80, 3000)} if possible"
    ranked = rng.sample(catalog.items, 10)
    intent = rng.choices(("recommend", "answer", "elicit", "prioritise", "redirect"), (50, 30, 10, 8, 2))[0]
    item = ranked[0] if intent == "recommend" else None
    reply = f"You asked for {phrase}. Try the {ranked[0].title} at ${rng.randrange(80, 3000)}. {ranked[0].description}"
    for role, kind, text in (("participant", "typed", typed), ("recommender", "reply", f"{reply} {attribute.ask_use}")):
        rows["messages"].append(key | {"role": role, "kind": kind, "text": text, "sent_at": now})
    held, favourite = min(turn, 7), f"model {game[:4]} or {game[4:8]}"
    rows["turns"].append(
        key
        | {"intent": intent, "ask": "search", "item_id": item and item.id, "item_title": item and item.title}
        | {"preferences_held": held, "musts_broken": item and 0, "pasted": rng.random() < 0.004, "engine": "local"}
        | {"fallback": "timeout" if rng.random() < 0.01 else None, "style": "neutral", "calls": 0, "cost": 0.0}
        | {"input_tokens": 0, "output_tokens": 0, "latency_ms": round(rng.uniform(20, 90), 1)}
    )
    for at, name in enumerate(keys[:held]):
        value = {"number": 100.0 * (at + 1), "value": None} if at % 2 else {"number": None, "value": "true"}
        wording = {"strength": "wish", "weight": 1.0, "text": f"the right {name} like the {favourite}"}
        rows["preferences"].append(key | {"position": at, "need": at, "attribute": name, "op": "=="} | value | wording)
    if item:
        rows["candidates"] += [
            key | {"rank": rank, "item_id": other.id, "score": rng.random()} for rank, other in enumerate(ranked, 1)
        ]
    score = max(0.0, min(1.0, rng.gauss(skill, 0.3)))
    rows["estimates"].append(
        key
        | {"method": "transcript", "level": LEVELS[(score > 0.25) + (score > 0.75)], "score": score}
        | {"p_novice": 0.4 * (1 - score), "p_intermediate": 0.6, "p_expert": 0.4 * score}
        | {"evidence": json.dumps([phrase])}
    )


def _person(rows: Rows, number: int, catalog: Catalog, arm: str | None, origin: str, rng: random.Random) -> None:
    person, skill, now = f"{rng.getrandbits(48):012x}", rng.random(), START + 600 * number + rng.random()
    game, target = f"{person}-1", rng.choice(catalog.targets("study"))
    guess = rng.gauss(skill, 0.35)
    level = LEVELS[(guess > 0.35) + (guess > 0.75)]
    rows["participants"].append(
        {"id": person, "origin": origin, "joined_at": now, "stage": "done", "enrolled": 1, "domain": catalog.name}
        | {"self_rating": level, "arm": arm, "quiz_score": _quiz(rows, person, catalog, skill, now, rng)}
    )
    account = {"account": str(rng.randrange(10**17, 10**19)), "external_id": f"{rng.getrandbits(96):024x}"}
    rows["identities"].append({"participant_id": person, "origin": origin} | account)
    rows["ratings"].append({"participant_id": person, "domain": catalog.name, "level": level})
    found = rng.random() < 0.3 + 0.3 * skill
    choice = catalog.item(target.item) if found else rng.choice([i for i in catalog.items if i.id != target.item])
    turns, length = rng.randint(5, 15), rng.choice(("short", "long"))
    comment = rng.choice(COMMENTS) + (f" Write to player{number}@example.org." if number % 50 == 49 else "")
    rows["games"].append(
        {"id": game, "participant_id": person, "mode": "study", "domain": catalog.name, "arm": arm}
        | {"catalog_version": catalog.version, "settings": SETTINGS, "story_length": length}
        | {"story": target.story(length), "target_id": target.item, "target_title": catalog.item(target.item).title}
        | {"started_at": now + 300, "ended_at": now + 330 + 50 * turns, "outcome": "found" if found else "missed"}
        | {"choice_id": choice.id, "choice_title": choice.title, "choice_confirmed": 1}
        | {"reason": "It has what the story asks for.", "rating": rng.choice((2, 3, 4, 4, 5, 5)), "comment": comment}
    )
    for turn in range(1, turns + 1):
        _turn(rows, game, turn, catalog, skill, now + 300 + 50 * turn, rng)


def fill(path: Path, games: int, *, arms: Sequence[str] = (), origin: str = "discord", seed: int = 0) -> Path:
    """Add finished games, one a person. More skilled players score higher, name more attributes and win more."""
    library, rng = Library(), random.Random(seed)
    catalogs = [library[name] for name in library.folders]
    with closing(open_database(path)) as db:
        for first in range(0, games, BATCH):
            rows: Rows = defaultdict(list, participants=[], games=[], turns=[])  # parents before their rows
            for number in range(first, min(first + BATCH, games)):
                arm = arms[number // len(catalogs) % len(arms)] if arms else None
                _person(rows, number, catalogs[number % len(catalogs)], arm, origin, rng)
            with transaction(db):
                apply(db, [insert(table, *content) for table, content in rows.items()])
    return path
