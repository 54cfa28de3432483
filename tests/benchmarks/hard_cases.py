"""Model-written hard messages, played through the recommender and checked.

A case is `MESSAGE => CHECK; CHECK`. Earlier messages go before it, parted by `//`. It is played after the domain's
opening, with two items on screen, unless it starts with `^`. `{title1}` and `{brand1}` are those of the first item.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from crs.catalog.columns import Columns
from crs.catalog.constraint import Constraint
from crs.catalog.describe import fact, plural, value_words
from crs.recommender.conversation import Conversation
from crs.recommender.game import Game, Turn
from crs.recommender.turn import Recommender
from crs.research.statements import states

FOLDER = Path(__file__).with_name("hard_messages")
OPENINGS = {
    "bicycle": "under $4000, at least 3 gears, a kickstand",
    "digital_camera": "under $3000, at least 12 megapixels, a touchscreen",
    "laptop": "under $2500, at least 8 GB of RAM, a backlit keyboard",
    "running_shoes": "under $220, breathable, durable",
    "smartwatch": "under $700, heart rate, sleep tracking",
}


@dataclass(frozen=True)
class Case:
    kind: str
    domain: str
    line: str


def cases_in(batch: str) -> list[Case]:
    listed = yaml.safe_load((FOLDER / f"{batch}.yaml").read_text(encoding="utf-8"))
    lines = [(kind, line.split(": ", 1)) for kind, block in listed.items() for line in block.strip().splitlines()]
    return [Case(kind, next(d for d in OPENINGS if short in d), line) for kind, (short, line) in lines]


class Outcome:
    """Each public method is a check that a case can name."""

    def __init__(self, before: Conversation, turn: Turn) -> None:
        self.before, self.turn, self.after = before, turn, turn.game.conversation
        self.columns = Columns(turn.game.catalog)
        self.added = [p for p in self.after.preferences if p not in before.preferences]

    def _on(self, key, preferences):
        return [c for p in preferences for c in p.constraints if c.attribute == key]

    def intent(self, names):
        return self.turn.intent in names.split("/")

    def ask(self, names):
        return self.turn.act in names.split("/")

    def answers(self, word):
        """The pending question is settled: yes takes what it offered, or asks which when it offered nothing."""
        offered = self.before.pending.yes_means
        if word == "yes":
            return self.wants(str(offered)) if offered else self.after.pending is not None and not self.added
        return self.turn.act in ("pass", "search", "no") and not any(offered in p.constraints for p in self.added)

    def same(self, _):
        return self.after.preferences == self.before.preferences and self.after.parked == self.before.parked

    def wants(self, written, preferences=None):
        """What is held lets through only items that meet the constraint, and the item shown meets it or says not."""
        wanted = Constraint.parse(written)
        held = self._on(wanted.attribute, self.after.preferences if preferences is None else preferences)
        through = self.columns.meet_all(held)
        return bool(held) and bool(through.any()) and not (through & ~self.columns.meets(wanted)).any()

    def must(self, written):
        wanted = Constraint.parse(written)
        shown = self.turn.intent != "recommend" or self.columns.holds(self.turn.item, [wanted])
        musts = [p for p in self.after.preferences if p.strength == "must"]
        return self.wants(written, musts) and (shown or wanted.attribute in self.turn.misses)

    def bound(self, written):
        wanted = Constraint.parse(written)
        held = self._on(wanted.attribute, self.after.preferences)
        return any(c.op == wanted.op and abs(c.value - wanted.value) <= 0.01 * wanted.value for c in held)

    def up(self, key):
        return any(c.op == ">=" for c in self._on(key, self.added))

    def down(self, key):
        return any(c.op == "<=" for c in self._on(key, self.added))

    def about(self, keys):
        return any(self._on(key, self.added) for key in keys.split("/"))

    def without(self, key):
        return not self._on(key, self.after.preferences)

    def wishes(self, _):
        return all(p.strength == "wish" for p in self.added)

    def outweighs(self, keys):
        more, less = (
            max((p.weight for p in self.after.preferences if key in p.attributes), default=0) for key in keys.split()
        )
        return more > less

    def _moved(self, key):
        rows = [
            self.turn.game.catalog.rows[item] for item in (self.before.current, self.turn.item or self.before.current)
        ]
        old, new = self.columns.values[key][rows]
        return new - old

    def item(self, place):
        return self.turn.item == self.before.shown[int(place) - 1]

    def new(self, _):
        return self.turn.intent == "recommend" and self.turn.item not in self.before.shown

    def says(self, text):
        return any(option.lower() in self.turn.reply.lower() for option in text.split("/"))

    def parked(self, _):
        """Three are taken and shown, and the rest wait."""
        return self.turn.intent == "recommend" and len(self.added) == 3 and bool(self.after.parked)

    def omits(self, text):
        return not self.says(text)

    def free(self, _):
        return any(not p.constraints for p in self.added)

    def musts(self, count):
        return sum(p.strength == "must" for p in self.after.preferences) >= int(count) and not self.after.parked

    def _tells(self, item_id, concept):
        catalog, (key, _, member) = self.turn.game.catalog, concept.partition("=")
        item, attribute = catalog.item(item_id), catalog.spec.attributes[key]
        if member or attribute.type == "flag":  # two items that are alike share a verb in the plural
            stated = fact(catalog.spec, item, key, member or None)
            return states(self.turn.reply, stated) or states(self.turn.reply, plural(stated))
        return states(self.turn.reply, value_words(attribute, item.attributes[key]))

    def tells(self, concept):
        """The reply gives the value of the item that was on show."""
        return self._tells(self.before.current, concept)

    def compares(self, concept):
        return all(self._tells(item, concept) for item in self.before.shown[:2])

    def defines(self, term):
        return self.turn.game.catalog.spec.glossary[term].explanation in self.turn.reply

    def advises(self, needs):
        return any(self.turn.game.catalog.spec.needs[need].why in self.turn.reply for need in needs.split("/"))

    def spans(self, key):
        attribute = self.turn.game.catalog.spec.attributes[key]
        return all(value_words(attribute, self.columns.quantile(key, end)) in self.turn.reply for end in (0, 1))

    def _furthest(self, key, pick):
        catalog, others = self.turn.game.catalog, [p for p in self.after.preferences if key not in p.attributes]
        fitting = self.columns.meet_all(
            c for p in others if p.strength == "must" or p in self.added for c in p.constraints
        )
        if not any(p in self.added for p in others):
            fitting &= self.columns.meet_all(c for p in others for c in p.constraints)
        fitting[[catalog.rows[item] for item in self.after.rejected]] = False
        figures = self.columns.values[key]
        return self.turn.intent == "recommend" and figures[catalog.rows[self.turn.item]] == pick(figures[fitting])

    def least(self, key):
        return self._furthest(key, np.nanmin)

    def most(self, key):
        return self._furthest(key, np.nanmax)

    def _critique(self, key, sign):
        """An item that goes further, or else a plain no when none that keeps the musts does."""
        if self.before.current is None:
            return False
        catalog, figures = self.turn.game.catalog, self.columns.values[key]
        musts = self.columns.meet_all(c for p in self.after.preferences if p.strength == "must" for c in p.constraints)
        musts[[catalog.rows[item] for item in self.before.rejected]] = False
        if (musts & (sign * (figures - figures[catalog.rows[self.before.current]]) > 0)).any():
            return sign * self._moved(key) > 0
        return self.turn.intent == "answer" and self.says("nothing/none/only")

    def higher(self, key):
        return self._critique(key, 1)

    def lower(self, key):
        return self._critique(key, -1)

    def has(self, written):
        return self.turn.intent == "recommend" and self.columns.holds(self.turn.item, [Constraint.parse(written)])


def _filled(text: str, game: Game) -> str:
    items = [game.catalog.item(item) for item in game.conversation.shown] or [game.catalog.items[0]] * 2
    for place, item in enumerate(items, 1):
        text = text.replace(f"{{title{place}}}", item.title).replace(f"{{brand{place}}}", str(item.attributes["brand"]))
    return text


async def play(recommender: Recommender, game: Game, case: Case) -> tuple[list[str], Turn]:
    """The checks that fail, and the last turn."""
    script, checks = case.line.split(" => ")
    *earlier, message = script.removeprefix("^").split(" // ")
    for text in [*([] if script.startswith("^") else [OPENINGS[case.domain], "another one"]), *earlier]:
        game = (await recommender.respond(game, _filled(text, game))).game
    outcome = Outcome(game.conversation, await recommender.respond(game, _filled(message, game)))
    named = [_filled(check, game).partition(" ") for check in checks.split("; ")]
    return [f"{name} {rest}" for name, _, rest in named if not getattr(outcome, name)(rest)], outcome.turn
