"""Shown items set against each other as a whole. A comparison leads with the differences, and concludes."""

from collections.abc import Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.describe import applies, comparative, fact, predicates, value_words
from crs.recommender.sheet import Row, Sheet
from crs.recommender.wording.facts import facts
from crs.recommender.wording.sentences import joined, name, upper_first
from crs.recommender.wording.several import all_of, best_of, each, lead_on, names
from crs.recommender.wording.wishes import sacrifice_words

SIDE_BY_SIDE, LINES, MOST_ITEMS = 4, 6, 10
MUST = 3  # what missing a must costs, in wishes


def _loss(sheet: Sheet, row: Row) -> float:
    return sum(p.weight * (MUST if p.strength == "must" else 1) for p in sheet.missed(row) if not p.relative)


def _edge(sheet: Sheet, row: Row, others: Sequence[Row], constraints: Sequence[Constraint]) -> str:
    """Where an item goes further than all the others on what is wanted, completing "It ..."."""
    ahead = [c for c in constraints if others and lead_on(row, others, [c]) == len(others)]
    return (
        predicates([comparative(sheet.spec.attributes[c.attribute], c.op == ">=") for c in ahead][:3]) if ahead else ""
    )


def _cheapest(sheet: Sheet, rows: Sequence[Row]) -> str:
    money = sheet.money
    least = best_of(rows, [(-row.figures[money],) for row in rows]) if money else []
    if not money or len(least) != 1:
        return ""
    prices = each([(row, fact(sheet.spec, row.item, money)) for row in rows[-3:]])
    return f"{upper_first(prices)}, so on price I'd go for {name(least[0])}."


def verdict(sheet: Sheet, rows: Sequence[Row]) -> str:
    """On the stated needs only."""
    best = best_of(rows, [(-_loss(sheet, row),) for row in rows])
    bounds = [c for p in sheet.held for c in p.constraints if sheet.spec.attributes[c.attribute].better or p.vague]
    ahead = best_of(best, [(lead_on(row, best, bounds),) for row in best])
    missed = [p for p in sheet.missed(ahead[0]) if not p.relative]
    if len(ahead) > 1:
        level = f"On what you've told me, there's nothing between {names(ahead)}"
        meets = "" if missed else f": {all_of(ahead)} meet all of it"
        return joined(
            f"{level}{meets}.", _cheapest(sheet, ahead), "Tell me what else matters, and that should separate them."
        )
    (pick,), rest = ahead, [row for row in rows if row not in ahead]
    lead = f"On what you've told me, I'd pick {name(pick)}."
    still = f"It still falls short on {sacrifice_words(sheet.spec, missed)}." if missed else ""
    if len(best) > 1:
        edge = _edge(sheet, pick, [row for row in best if row is not pick], bounds) or "goes a little further on them"
        return joined(lead, f"{upper_first(names(best))} meet the same needs, but {name(pick)} {edge}.", still)
    losing = [
        (row, [c for p in sheet.missed(row) if p not in missed for c in row.failed(p.constraints)]) for row in rest
    ]
    stated = each([(row, facts(sheet, row, failed[:2])) for row, failed in losing[-3:] if failed])
    return joined(lead, f"It meets {'more' if missed else 'all'} of your needs. By contrast, {stated}.", still)


def _line(sheet: Sheet, rows: Sequence[Row], key: str) -> str:
    """A set is cut down to what they don't all have."""
    attribute, cells = sheet.spec.attributes[key], [row.item.attributes.get(key) for row in rows]
    if attribute.type == "set":
        sets = [cell if isinstance(cell, tuple) else () for cell in cells]
        extra = [tuple(value for value in one if not all(value in other for other in sets))[:3] for one in sets]
        return "; ".join(
            f"number {row.number} adds {value_words(attribute, more)}"
            for row, more in zip(rows, extra, strict=True)
            if more
        )
    shown = [
        value_words(attribute, cell) if applies(sheet.spec, row.item, key) else "none"
        for row, cell in zip(rows, cells, strict=True)
    ]
    return " vs ".join(shown)


def _differences(sheet: Sheet, rows: Sequence[Row]) -> list[str]:
    attributes, stated = sheet.spec.attributes, {key for p in sheet.held for key in p.attributes}
    keys = [key for key in attributes if key != "brand" and len({row.item.attributes.get(key) for row in rows}) > 1]
    keys.sort(key=lambda key: (key not in stated, key != sheet.money, -attributes[key].importance))
    return [f"• {attributes[key].label}: {_line(sheet, rows, key)}" for key in keys[:LINES]]


def _tally(sheet: Sheet, row: Row) -> str:
    missed = [preference for preference in sheet.missed(row) if not preference.relative]
    standing = f"falls short on {sacrifice_words(sheet.spec, missed)}" if missed else "meets everything"
    return f"{row.number}. {row.item.title}: {standing}"


def comparison(sheet: Sheet, rows: Sequence[Row]) -> str:
    """Many items get a line each, and then only the best two go side by side."""
    many = len(rows) > SIDE_BY_SIDE
    best = sorted(rows[::-1], key=lambda row: _loss(sheet, row))[:2] if many else rows
    close = [row for row in rows if row in best]
    heading = " vs ".join(f"{row.number}. {row.item.title}" for row in close)
    return joined(
        "\n".join(_tally(sheet, row) for row in rows[-MOST_ITEMS:]) if many else "",
        "\n".join([f"{heading}, where they differ most:", *_differences(sheet, close)]),
        verdict(sheet, rows) if any(preference.constraints for preference in sheet.held) else "",
    )
