"""A JSON document a game: JSON Lines and DialogueKit. SQLite writes the JSON, several times faster than Python."""

from collections.abc import Iterator
from typing import IO

from sqlite_utils import Database

from crs.store.export.codebook import exported_tables

_OF_GAME = "game_id = game.game_id"
_OF_PLAYER = "participant_id = game.participant_id"
_MET = """catalog_version = game.catalog_version AND item_id IN (
    SELECT item_id FROM turns WHERE game_id = game.game_id UNION SELECT game.target_id)"""
# By table: its rows of one game, and their order.
_BESIDE_THE_TALK = {
    "responses": (f"{_OF_PLAYER} AND coalesce({_OF_GAME}, game.mode = 'study')", "id"),
    "probes": (_OF_GAME, "position"),
    "held_out": (_OF_PLAYER, "statement"),
    "extensions": (_OF_GAME, "given_at"),
    "items": (_MET, "item_id"),
}
_LISTS = {
    "ratings": (_OF_PLAYER, "domain"),
    "quiz_answers": (_OF_PLAYER, "position"),
    "messages": (_OF_GAME, "id"),
    "turns": (_OF_GAME, "turn"),
    "preferences": (_OF_GAME, "turn, position"),
    "candidates": (_OF_GAME, "turn, rank"),
    "estimates": (_OF_GAME, "turn, method"),
} | _BESIDE_THE_TALK
_HOLDS_JSON = {"evidence", "options", "attributes", "settings", "models"}
_SAID_ONCE = ("game_id", "participant_id", "catalog_version")

_UTTERANCE = """json_object(
    'participant', iif(role = 'participant', 'USER', 'AGENT'),
    'utterance', text,
    'utterance_id', game_id || '_' || id,
    'dialogue_acts', json_array(json_object(
        'intent', upper(coalesce(CASE kind WHEN 'reply' THEN intent WHEN 'notice' THEN NULL ELSE ask END, kind)),
        'slot_values', iif(kind = 'reply' AND item_id NOT NULL,
            json_array(json_array('item_id', item_id, NULL, NULL), json_array('item_title', item_title, NULL, NULL)),
            json_array()))),
    'annotations', json_array(json_array('kind', kind)),
    'turn', turn,
    'sent_at', sent_at,
    'estimate_level', level,
    'estimate_score', score)"""
_CONVERSATION = """
SELECT messages.*, intent, ask, item_id, item_title, level, score FROM messages
LEFT JOIN turns USING (game_id, turn)
LEFT JOIN estimates ON (estimates.game_id, estimates.turn, method, role)
    = (messages.game_id, messages.turn, game.estimator, 'participant')
WHERE messages.game_id = game.game_id ORDER BY id"""


def _pairs(table: str, without: tuple[str, ...] = ()) -> str:
    columns = [column for column in exported_tables()[table].columns if column not in without]
    return ", ".join(f"'{name}', {f'json({name})' if name in _HOLDS_JSON else name}" for name in columns)


def _items(item: str, rows: str) -> str:
    return f"(SELECT group_concat({item}) FROM ({rows}))"


def _rows(table: str, where: str, order: str) -> str:
    return _items(f"json_object({_pairs(table, _SAID_ONCE)})", f"SELECT * FROM {table} WHERE {where} ORDER BY {order}")


def _circumstances() -> str:
    """A line has no file around it to tell how it came about, so each game tells that itself."""
    record = "FROM games WHERE id = game.game_id"
    return f"""'story', (SELECT story {record}), 'settings', json((SELECT settings {record})),
        'run', json((SELECT json_object({_pairs("runs")}) FROM runs WHERE id = game.run_id)),
        'about', json((SELECT json_object({_pairs("about", ("exported_at",))}) FROM about))"""


def _documents(db: Database, head: str, lists: dict[str, str]) -> Iterator[str]:
    """Each game as the object `head`, with the lists added. They are joined as text, which needs no parsing."""
    sql = f"SELECT json_object({head}), {', '.join(lists.values())} FROM game_summary AS game"
    for start, *contents in db.execute(sql):
        rest = "".join(f',"{name}":[{items or ""}]' for name, items in zip(lists, contents, strict=True))
        # JSON allows these three as they are, but many readers take them for the end of a line.
        yield (
            f"{start[:-1]}{rest}}}".replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
        )


def write_jsonl(db: Database, file: IO[bytes]) -> None:
    lists = {table: _rows(table, *which) for table, which in _LISTS.items()}
    head = f"{_pairs('game_summary')}, {_circumstances()}"
    file.writelines(f"{document}\n".encode() for document in _documents(db, head, lists))


def write_dialoguekit(db: Database, file: IO[bytes]) -> None:
    lists = [f"'{name}', json('[' || coalesce({_rows(name, *of)}, '') || ']')" for name, of in _BESIDE_THE_TALK.items()]
    metadata = ", ".join([_pairs("game_summary"), _circumstances(), *lists])
    head = f"""'conversation_id', game_id, 'agent', json_object('id', 'RecQuest', 'type', 'AGENT'),
        'user', json_object('id', participant_id, 'type', 'USER'), 'metadata', json_object({metadata})"""
    dialogues = _documents(db, head, {"conversation": _items(_UTTERANCE, _CONVERSATION)})
    file.write(b"[")
    file.writelines(f"{',' if at else ''}\n{dialogue}".encode() for at, dialogue in enumerate(dialogues))
    file.write(b"\n]\n")
