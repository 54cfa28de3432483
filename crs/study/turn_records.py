"""A recommender's turn as rows."""

from crs.recommender.game import Turn
from crs.store.writes import Row, Write, insert, tally


def usage_columns(turn: Turn, seconds: float) -> dict[str, object]:
    usage = turn.usage
    return {
        "engine": turn.engine,
        "fallback": turn.fallback,
        "calls": usage.calls,
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "cost": usage.cost,
        "latency_ms": round(1000 * seconds, 1),
    }


def usage_totals(turn: Turn) -> dict[str, float]:
    usage = turn.usage
    return {
        "fallbacks": 1 if turn.fallback else 0,
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "cost": usage.cost,
    }


def _preferences(key: Row, turn: Turn) -> list[Row]:
    conversation = turn.game.conversation
    rows: list[Row] = []
    for need, preference in enumerate([*conversation.preferences, *conversation.parked]):
        for constraint in preference.constraints or [None]:
            number = constraint.value if constraint and isinstance(constraint.value, float) else None
            row = {
                "position": len(rows),
                "need": need,
                "attribute": constraint and constraint.attribute,
                "op": constraint and constraint.op,
                "number": number,
                "value": ",".join(constraint.keys) if constraint and number is None else None,
                "strength": preference.strength,
                "weight": preference.weight,
                "parked": need >= len(conversation.preferences),
                "text": preference.text,
            }
            rows.append({**key, **row})
    return rows


def turn_writes(game_id: str, turn: Turn, now: float) -> list[Write]:
    conversation = turn.game.conversation
    key = {"game_id": game_id, "turn": conversation.turn}
    item = turn.game.catalog.item(turn.item) if turn.intent == "recommend" and turn.item else None
    row = {
        "intent": turn.intent,
        "ask": turn.act,
        "item_id": item and item.id,
        "item_title": item and item.title,
        "preferences_held": len(conversation.preferences),
        "musts_broken": len(turn.misses) if item else None,
        "pasted": turn.pasted,
        "style": conversation.tone,
    }
    ranked = [key | {"rank": at, "item_id": i, "score": score} for at, (i, score) in enumerate(turn.candidates, 1)]
    return [
        insert("turns", key | row | usage_columns(turn, turn.seconds)),
        insert("preferences", *_preferences(key, turn)),
        insert("candidates", *ranked),
        insert("unestimated", key),
        tally(now, turns=1, **usage_totals(turn)),
    ]
