"""Which of the shown items wins on one thing, or has it."""

import math
from collections.abc import Sequence

from crs.catalog.describe import comparative, fact, listed, plural, value_words
from crs.recommender.contest import for_need, furthest, is_higher_better
from crs.recommender.conversation import Preference, Question
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import facts, telling
from crs.recommender.wording.sentences import joined, name, upper_first
from crs.recommender.wording.several import after_naming, all_of, each, names, none_of


def _for_need(sheet: Sheet, rows: Sequence[Row], key: str) -> str:
    need = sheet.spec.needs[key]
    allowed = [row for row in rows if not row.failed(sheet.conversation.musts)]
    rows = allowed if len(allowed) > 1 else rows
    best = for_need(need.wants, rows)
    wants = telling(sheet, need.wants)
    stated = each([(row, facts(sheet, row, wants)) for row in sorted(rows, key=lambda row: row not in best)])
    short = bool(best[0].failed(need.wants))
    if len(best) == len(rows):
        lead = f"{none_of(rows)} is ideal for {need.label}" if short else f"They're equally good for {need.label}"
        return joined(f"{lead}: {stated}.", need.why)
    lead = (
        f"For {need.label}, I'd go with {listed(map(name, best), 'or')}{', though it is not ideal' if short else ''}."
    )
    return joined(lead, f"{upper_first(after_naming(best, stated))}.", need.why)


def _having_all(sheet: Sheet, rows: Sequence[Row], having: Sequence[Row], test: Preference) -> str:
    if having:
        lead = f"Only {name(having[0])} has" if len(having) == 1 else f"{upper_first(names(having))} have"
        return f"{lead} all of that. {upper_first(name(having[-1]))} {facts(sheet, having[-1], test.constraints)}."
    nearest = min(rows, key=lambda row: len(row.failed(test.constraints)))
    missing = facts(sheet, nearest, nearest.failed(test.constraints))
    return f"{none_of(rows)} has all of that. {upper_first(name(nearest))} comes nearest, but it {missing}."


def _having(sheet: Sheet, rows: Sequence[Row], test: Preference) -> str:
    having = [row for row in rows if not row.failed(test.constraints)]
    stated = each([(row, facts(sheet, row, test.constraints)) for row in sorted(rows, key=lambda r: r not in having)])
    if len(having) == len(rows):
        return f"{upper_first(stated)}."
    if len(test.constraints) > 1:
        return _having_all(sheet, rows, having, test)
    return upper_first(f"{'' if having else f'{none_of(rows)}: '}{stated}.")


def _on_attribute(sheet: Sheet, rows: Sequence[Row], key: str, higher: bool) -> str:
    attribute, best = sheet.spec.attributes[key], furthest(key, higher, rows)
    known = [row for row in rows if not math.isnan(row.figures[key])]
    ordered = sorted(known, key=lambda row: row.figures[key], reverse=higher) + [r for r in rows if r not in known]
    stated = each([(row, fact(sheet.spec, row.item, key)) for row in ordered])
    if len({row.item.attributes.get(key) for row in rows}) == 1:
        return f"{upper_first(all_of(rows))} {plural(fact(sheet.spec, rows[0].item, key))}."
    if not attribute.ranked or len(known) < 2:
        return f"{upper_first(stated)}."
    winning = comparative(attribute, higher)
    than = "" if len(rows) == 2 else " than the rest"
    if attribute.type == "number" and len(rows) == 2 and len(best) == 1:
        (winner,), (loser,) = best, [row for row in rows if row not in best]
        figures = [value_words(attribute, row.item.attributes[key]) for row in (winner, loser)]
        return f"{upper_first(name(winner))} {winning}: {figures[0]}, against {figures[1]} for {name(loser)}."
    if len(best) > 1:
        return f"{upper_first(stated)}, so no single one wins on that."
    lead = f"{upper_first(names(best))} {winning}{than}"
    return f"{lead}: {after_naming(best, stated)}."


def which(sheet: Sheet, rows: Sequence[Row], question: Question) -> str:
    test, key = question.test, question.key
    if test and test.need:
        return _for_need(sheet, rows, test.need)
    if test and not (test.vague or test.relative):
        return _having(sheet, rows, test)
    return _on_attribute(sheet, rows, key or "", is_higher_better(sheet.spec, question))
