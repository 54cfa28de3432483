"""The recommender over JSON lines, for outside simulators. It stores nothing."""

import json
import random
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from typing import Any

from pydantic import BaseModel, ValidationError

from crs.catalog.load import Library
from crs.catalog.model import Cell, Schema, Span
from crs.errors import UserError, first_fault
from crs.knowledge.standing_in import Covered
from crs.limits import MAX_TYPED, size_in_words
from crs.recommender.conversation import Conversation, Preference
from crs.recommender.game import Game, Turn
from crs.recommender.session import Session
from crs.recommender.turn import Recommender
from crs.settings import Settings


class Line(BaseModel):
    game: str | int
    text: str
    domain: str | None = None
    target: str | None = None
    seed: int | None = None
    arm: str | None = None


def _plain(cell: Cell) -> object:
    if isinstance(cell, Span):
        return {"low": _plain(cell.low), "high": _plain(cell.high)}
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _preferences(spec: Schema, preferences: Iterable[Preference]) -> Iterator[dict[str, object]]:
    """An entry a constraint. A choice is spelt out as the values that meet it, so that no reader needs the schema."""
    for preference in preferences:
        shared: dict[str, object] = {"strength": preference.strength, "text": preference.text}
        if not preference.constraints:
            yield {"attribute": None, "op": None, "value": None, **shared}
        for constraint in preference.constraints:
            op, value, attribute = constraint.op, constraint.value, spec.attributes[constraint.attribute]
            if attribute.type == "choice" and not constraint.excludes:
                allowed = attribute.allowed(constraint)
                op, value = ("in", allowed) if len(allowed) > 1 else ("==", allowed[0])
            yield {"attribute": constraint.attribute, "op": op, "value": _plain(value)} | shared


def _answer(turn: Turn) -> dict[str, object]:
    catalog, conversation = turn.game.catalog, turn.game.conversation
    shown = None
    if turn.intent == "recommend" and turn.item:
        item = catalog.item(turn.item)
        attributes = {key: _plain(cell) for key, cell in item.attributes.items()}
        shown = {"id": item.id, "title": item.title, "attributes": attributes, "misses": turn.misses}
    return {
        "intent": turn.intent,
        "reply": turn.reply,
        "target": {"id": turn.game.target, "title": catalog.item(turn.game.target).title},
        "item": shown,
        "choice": turn.item if turn.intent == "choose" else None,
        "parked": list(_preferences(catalog.spec, conversation.parked)),
        "preferences": list(_preferences(catalog.spec, conversation.preferences)),
        "engine": turn.engine,
        "fallback": turn.fallback,
        "style": conversation.tone,
    }


def _parsed(raw: bytes) -> Any:
    try:
        return json.loads(raw)
    except (ValueError, RecursionError) as error:
        raise UserError("The line is not JSON in UTF-8.") from error


class Chat:
    def __init__(self, settings: Settings) -> None:
        self._library = Library(settings.catalogs)
        self._rules = {arm: settings.rules(arm) for arm in (None, *settings.arms)}
        methods = {rules.estimator for rules in self._rules.values()}
        with redirect_stdout(sys.stderr):  # what a plug-in prints is kept apart from the answers
            self._recommender = Recommender(settings)
            self._estimators = {m: Covered(m or settings.estimator, settings, self._library) for m in methods}
        self._rng = random.Random(settings.seed)
        self._sessions: dict[str | int, Session] = {}

    def _begin(self, line: Line) -> Session:
        if line.domain is None:
            raise UserError(f"A game's first line needs a domain: {', '.join(self._library.folders)}.")
        if line.arm not in self._rules:
            raise UserError(f"There is no arm '{line.arm}' in the settings.")
        catalog, rules = self._library[line.domain], self._rules[line.arm]
        seed = self._rng.getrandbits(32) if line.seed is None else line.seed
        wanted = line.target or random.Random(seed).choice(
            [t.item for t in catalog.targets("study") or catalog.targets("practice")] or list(catalog.rows)
        )
        target = catalog.target(wanted)
        if not target and wanted not in catalog.rows:
            raise UserError(f"There is no item or alias '{wanted}' in {catalog.name}.")
        game = Game(catalog, target.item if target else wanted, rules, Conversation(seed=seed))
        return Session(self._recommender, game, self._estimators[rules.estimator])

    async def _turn(self, line: Line) -> dict[str, object]:
        session = self._sessions.get(line.game) or self._begin(line)
        if line.domain not in (None, domain := session.game.catalog.name):
            raise UserError(f"This game is in {domain}. Use a new game id for another domain.")
        with redirect_stdout(sys.stderr):
            turn = await session.say(line.text)
        self._sessions[line.game], estimate = session, session.game.estimate
        return _answer(turn) | {"estimate": estimate and {"level": estimate.level, "score": round(estimate.score, 3)}}

    async def answer(self, raw: bytes) -> dict[str, object]:
        """One answer for any line, however bad."""
        if len(raw) > MAX_TYPED:
            return {"game": None, "error": f"The line is over {size_in_words(MAX_TYPED)}."}
        fields: Any = None
        try:
            fields = _parsed(raw)
            line = Line.model_validate_json(raw.removeprefix(b"\xef\xbb\xbf"))
            return {"game": line.game} | await self._turn(line)
        except ValidationError as error:
            cause = first_fault(error)
        except UserError as error:
            cause = str(error)
        return {"game": fields.get("game") if isinstance(fields, dict) else None, "error": cause}
