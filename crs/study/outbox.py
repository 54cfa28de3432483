"""Screens that are committed and not yet delivered. A crash can repeat a delivery but never lose one.

A web page has no messages to scroll back through. There the newest letter stays, as what every tab shows.
"""

import secrets

from sqlite_utils import Database

from crs.store.writes import Write, insert, update
from crs.study.events import Action, Event
from crs.study.screens import Letter, Screen
from crs.study.study import Study

_MOVING_ON = (Action.RATE, Action.ANSWER, Action.RESPOND, Action.PREVIOUS, Action.PROBE)


def must_keep(study: Study, event: Event) -> bool:
    """Whether the event's answer goes by mail. A message's one reply must survive a crash, and a page a reload."""
    return event.action == Action.SAY or (study.on_a_page and event.action in _MOVING_ON)


def clear(participant_id: str) -> Write:
    return Write("DELETE FROM outbox WHERE participant_id = :who", [{"who": participant_id}])


def new_key() -> str:
    return secrets.token_hex(10)


def post(participant_id: str, screen: Screen, key: str, *, held: bool = False) -> Write:
    """A held letter waits for a model's words. Its card, if it has one, goes ahead so that the player needn't wait."""
    row = {"participant_id": participant_id, "key": key, "screen": screen.model_dump_json(), "held": held}
    if not (held and screen.card):
        return insert("outbox", row | {"completes": False})
    ahead = screen.model_copy(update={"text": ""}).model_dump_json()
    return insert("outbox", row | {"screen": ahead, "held": False, "completes": False}, row | {"completes": True})


def release(participant_id: str, screen: Screen, key: str) -> Write:
    where = {"participant_id": participant_id, "key": key, "held": True}
    return update("outbox", where, screen=screen.model_dump_json(), held=False)


def release_as_it_stands(origin: str, account: str) -> Write:
    sql = """UPDATE outbox SET held = 0 WHERE participant_id = (
                 SELECT participant_id FROM identities WHERE origin = :origin AND account = :account)"""
    return Write(sql, [{"origin": origin, "account": account}])


def _on_time(screen: Screen, deadline: float | None) -> Screen:
    """A countdown is brought up to date, since time may have been given back while the letter waited."""
    if not screen.countdown or not deadline:
        return screen
    return screen.model_copy(update={"countdown": (screen.countdown[0], deadline)})


def letters(db: Database, origin: str, account: str) -> list[Letter]:
    sql = """SELECT id, key, screen, completes, deadline
             FROM identities JOIN outbox USING (participant_id) JOIN progress USING (participant_id)
             WHERE origin = ? AND account = ? AND held = 0 ORDER BY id"""
    return [
        Letter(
            id=letter_id, key=key, screen=_on_time(Screen.model_validate_json(screen), deadline), completes=completes
        )
        for letter_id, key, screen, completes, deadline in db.execute(sql, [origin, account])
    ]


def holds_a_reply(db: Database, participant_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM outbox WHERE participant_id = ? AND held = 1", [participant_id]).fetchone())


def accounts_with_mail(db: Database, origin: str, *, held: bool = False) -> list[str]:
    sql = f"""SELECT DISTINCT account FROM outbox CROSS JOIN identities USING (participant_id)
              WHERE origin = ? AND held = {held:d}"""
    return [account for (account,) in db.execute(sql, [origin])]


def delivered(letter: Letter) -> Write:
    return Write("DELETE FROM outbox WHERE id = :id", [{"id": letter.id}])
