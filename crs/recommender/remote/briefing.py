"""What the model is told of a turn: its moves, and the sheet's facts on the items that they are about."""

from collections.abc import Iterator, Sequence

from crs.catalog.describe import applies, value_words
from crs.recommender.contest import loss
from crs.recommender.conversation import Question
from crs.recommender.moves import Acknowledge, Answer, Keep, Move, NothingFurther, Show, Teach
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.wishes import plain_wishes
from crs.text import clipped

MOST_ITEMS, MOST_IN_BRIEF = 3, 4
MOST_CHARS = 540  # of specifications, shared among the items
_ASKS = {
    "ask": "answer", "enough": "say if it is enough", "which": "say which wins on", "explain": "explain",
    "advise": "advise", "range": "say what the shop has", "whatif": "say what the change would bring",
    "why": "say how it fits", "downsides": "say what it misses", "compare": "compare and conclude",
    "verdict": "pick one", "list": "say how items are shown", "help": "explain the game",
}  # fmt: skip


def _question(question: Question) -> str:
    return f"{_ASKS.get(question.kind, 'answer')} {clipped(question.words, 40)}".strip()


def moves_words(sheet: Sheet, moves: Sequence[Move]) -> Iterator[str]:
    for move in moves:
        match move:
            case Answer():
                yield _question(move.question)
            case Acknowledge() if move.change.moved:
                yield "briefly acknowledge what is new"
            case Show():
                verb = "go back to" if move.item in sheet.before.shown else "present"
                yield f"{verb} the {sheet.rows[move.item].item.title}"
            case Keep() if move.fresh:
                yield f"say that the {sheet.rows[move.item].item.title} meets the new needs"
            case NothingFurther():
                yield "say that nothing goes further"
            case Teach():
                yield f"explain {sheet.spec.attributes[move.key].label}"


def stock_line(sheet: Sheet) -> Iterator[str]:
    """So that "have you anything like that?" and "is there more to see?" can be answered."""
    seen = sum(not row.missed(sheet.held) for row in sheet.rows.values())
    if sheet.held:
        yield f"Other, unseen items that meet all Needs: {'some' if sheet.fitting > seen else 'none'}"


def _at_issue(sheet: Sheet, moves: Sequence[Move]) -> list[Row]:
    asked = [item for move in moves if isinstance(move, Answer) for item in move.question.items]
    shown = [move.item for move in moves if isinstance(move, Show | Keep)]
    return [sheet.rows[item] for item in dict.fromkeys([*asked, *shown, *filter(None, [sheet.conversation.current])])]


def _in_brief(sheet: Sheet, row: Row) -> str:
    missed = clipped(plain_wishes(sheet.spec, sheet.missed(row)), 60)
    price = f"{_cell(sheet, row, sheet.money)}; " if sheet.money and row.item.attributes.get(sheet.money) else ""
    return f"{clipped(row.item.title, 60)}: {price}misses {missed or 'no need'}"


def _keys(sheet: Sheet, moves: Sequence[Move], rows: Sequence[Row], named: Sequence[str]) -> list[str]:
    """What is asked about or named, then what is wanted, then the rest. Of several items, only where they differ."""
    attributes, questions = sheet.spec.attributes, [move.question for move in moves if isinstance(move, Answer)]
    asked = [key for one in questions for key in (sorted(one.test.attributes) if one.test else [one.key]) if key]
    needs = [*sheet.conversation.parked, *sheet.held[::-1], *sheet.conversation.hints]
    wanted = [constraint.attribute for preference in needs for constraint in preference.constraints]
    rest = [key for key in attributes if len(rows) == 1 or len({row.item.attributes.get(key) for row in rows}) > 1]
    rest.sort(key=lambda key: (attributes[key].incidental, -attributes[key].importance))
    sort = [key for key, attribute in attributes.items() if attribute.defining]
    return [
        key
        for key in dict.fromkeys([*asked, *named, *filter(None, [sheet.money]), *wanted, *sort, *rest])
        if key != "brand"
    ]


def _cell(sheet: Sheet, row: Row, key: str) -> str:
    attribute, cell = sheet.spec.attributes[key], row.item.attributes[key]
    words = value_words(attribute, cell)
    return f"{attribute.label.lower()} {words.partition(' (')[0] if isinstance(cell, float) else words}"


def item_lines(sheet: Sheet, moves: Sequence[Move], named: Sequence[str]) -> Iterator[str]:
    """`named` holds the attributes that the message names. Of many items, those that fit worst get a few words."""
    shown = [move.item for move in moves if isinstance(move, Show)]
    ranked = sorted(_at_issue(sheet, moves), key=lambda row: (row.item.id not in shown, loss(sheet.held, row)))
    rows = sorted(ranked[:MOST_ITEMS], key=lambda row: row.number)
    yield from (_in_brief(sheet, row) for row in ranked[MOST_ITEMS : MOST_ITEMS + MOST_IN_BRIEF])
    for row in rows:
        keys = [key for key in _keys(sheet, moves, rows, named) if row.item.attributes.get(key) is not None]
        cells, room = [], MOST_CHARS // len(rows)
        for cell in (_cell(sheet, row, key) for key in keys if applies(sheet.spec, row.item, key)):
            if len(cell) <= room:
                cells.append(cell)
                room -= len(cell) + 2
        yield f"{clipped(row.item.title, 60)}: {'; '.join(cells)}"
