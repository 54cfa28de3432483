"""Shown items set against each other as a whole. A comparison leads with the differences, and concludes."""

from collections.abc import Sequence

from crs.catalog.describe import comparatives, fact
from crs.recommender.contest import best_of, closest, lead_on, overall, worth_exceeding
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.differences import contrast, table
from crs.recommender.wording.facts import facts, failings, is_feature, lacks
from crs.recommender.wording.sentences import joined, name, upper_first
from crs.recommender.wording.several import all_of, each, names
from crs.recommender.wording.wishes import plain_wishes

SIDE_BY_SIDE, MOST_ITEMS, MOST_FACTS = 4, 10, 3


def _prices(sheet: Sheet, rows: Sequence[Row]) -> str:
    return each([(row, fact(sheet.spec, row.item, sheet.money or "")) for row in rows[-MOST_FACTS:]])


def _level(sheet: Sheet, rows: Sequence[Row]) -> str:
    money = sheet.money
    meets = "" if sheet.missed(rows[0]) else f": {all_of(rows)} meet all of it"
    level = f"On what you've told me, there's nothing between {names(rows)}{meets}."
    least = best_of(rows, [(-row.figures[money],) for row in rows]) if money else []
    if not money or len(least) != 1:
        return joined(level, "Tell me what else matters, and that should separate them.")
    return joined(level, f"{upper_first(_prices(sheet, rows))}, so on price I'd go for {name(least[0])}.")


def _by_a_margin(sheet: Sheet, pick: Row, rivals: Sequence[Row]) -> str:
    """Where it goes further than others that meet as much."""
    ahead = [c for c in worth_exceeding(sheet.spec, sheet.held) if lead_on(pick, rivals, [c]) == len(rivals)]
    edges = [(sheet.spec.attributes[bound.attribute], bound.op == ">=") for bound in ahead]
    edge = comparatives(edges[:MOST_FACTS]) if edges else "goes a little further on them"
    return f"It meets as many of your needs as {names(rivals)}, and {edge}."


def _by_a_miss(sheet: Sheet, pick: Row, rivals: Sequence[Row]) -> str:
    missed = sheet.missed(pick)
    losing = [(row, failings(sheet, row, [p for p in sheet.missed(row) if p not in missed])) for row in rivals]
    if len(rivals) > 2:
        lost = list(dict.fromkeys(constraint for _, failed in losing for constraint in failed))[:MOST_FACTS]
        closest_words = "comes closest to what you want" if missed else "meets all of your needs"
        return f"It's the one so far that {closest_words}{f': it {facts(sheet, pick, lost)}' if lost else ''}."
    if len(rivals) == 1:
        ((row, failed),) = losing
        reason = f"it {facts(sheet, pick, failed[:2])}, while {name(row)} {facts(sheet, row, failed[:2])}"
        if all(map(is_feature, failed[:2])):
            reason = f"unlike {name(row)}, it {facts(sheet, pick, failed[:2])}"
        return f"It meets {'more' if missed else 'all'} of your needs: {reason}."
    stated = each([(row, facts(sheet, row, failed[:2])) for row, failed in losing if failed])
    return f"It meets {'more' if missed else 'all'} of your needs, whereas {stated}."


def verdict(sheet: Sheet, rows: Sequence[Row], priced: bool = True) -> str:
    """On the stated needs only. Without `priced` the prices have been given already."""
    best, ahead = closest(sheet.held, rows), overall(sheet.spec, sheet.held, rows)
    if len(ahead) > 1:
        return _level(sheet, ahead)
    (pick,) = ahead
    failed = failings(sheet, pick, [p for p in sheet.missed(pick) if not all(row.missed([p]) for row in rows)])
    rivals = [row for row in (best if len(best) > 1 else rows) if row is not pick]
    return joined(
        f"On what you've told me, I'd pick {name(pick)}.",
        _by_a_margin(sheet, pick, rivals) if len(best) > 1 else _by_a_miss(sheet, pick, rivals),
        f"The catch is that {name(pick)} {lacks(sheet, pick, failed[:MOST_FACTS])}." if failed else "",
        f"{upper_first(_prices(sheet, [pick, *rivals]))}." if priced and sheet.money and len(rows) == 2 else "",
    )


def _tally(sheet: Sheet, row: Row) -> str:
    missed = sheet.missed(row)
    standing = f"falls short on {plain_wishes(sheet.spec, missed[:MOST_FACTS])}" if missed else "meets everything"
    price = f"{fact(sheet.spec, row.item, sheet.money)} and " if sheet.money else ""
    return f"{row.number}. {row.item.title}: {price}{standing}"


def comparison(sheet: Sheet, rows: Sequence[Row], concluded: bool = True) -> str:
    """Too many to go side by side get a line each, after the conclusion."""
    concluded &= any(preference.constraints for preference in sheet.held)
    conclusion = verdict(sheet, rows, priced=False) if concluded else ""
    if len(rows) > SIDE_BY_SIDE:
        return joined(conclusion, "\n".join(_tally(sheet, row) for row in rows[-MOST_ITEMS:]))
    return joined(contrast(sheet, *rows) if len(rows) == 2 else table(sheet, rows), conclusion)
