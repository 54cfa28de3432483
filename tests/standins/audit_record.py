"""What the database holds about one person, and what the catalogues say of it."""

from functools import cache

from crs.catalog.load import Library

_THEIRS = "(SELECT participant_id FROM identities WHERE account = :account)"
_OF_PERSON = f"WHERE participant_id IN {_THEIRS}"
_OF_GAMES = f"WHERE game_id IN (SELECT id FROM games {_OF_PERSON})"
_TABLES = {
    "participants": f"WHERE id IN {_THEIRS}",
    "consents": f"JOIN consent_texts USING (version) {_OF_PERSON}",
    "ratings": _OF_PERSON,
    "quiz_answers": _OF_PERSON,
    "games": _OF_PERSON,
    "messages": f"{_OF_GAMES} ORDER BY id",
    "turns": f"JOIN games ON id = game_id {_OF_PERSON} ORDER BY turn",
    "estimates": _OF_GAMES,
}


def read_record(db, person):
    """Their rows, by table."""
    who = {"account": str(person.user.id)}
    return {table: db.execute(f"SELECT * FROM {table} {where}", who).fetchall() for table, where in _TABLES.items()}


def transcript(record, *kinds):
    return [message for message in record["messages"] if message["kind"] in kinds]


@cache
def catalog(domain):
    return Library()[domain]


def title_of(domain, item_id):
    return next((item.title for item in catalog(domain).items if item.id == item_id), None)
