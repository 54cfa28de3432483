"""The course of a conversation: what the recommender did on each turn, and how much players wrote."""

import pandas as pd

from crs.research.report import plots
from crs.research.report.cohort import Cohort, by_level, sizes
from crs.research.report.measures import mean, number, percent, title, too_small
from crs.research.report.page import Section, Table

LAST_TURN = 15  # few games are longer
_INTENTS = ["recommend", "answer", "elicit", "prioritise", "redirect", "choose", "no reply"]


def intents(cohort: Cohort) -> Section:
    turns = cohort.turns.assign(intent=cohort.turns.intent.fillna("no reply"))
    overall = turns.intent.value_counts(normalize=True)
    order = [intent for intent in dict.fromkeys([*_INTENTS, *overall.index]) if intent in overall]
    groups = {name: some for name, some in ({"Everyone": turns} | by_level(turns)).items() if len(some)}
    rows, by_turn = [], {}
    for name, some in groups.items():
        early = some[some.turn <= LAST_TURN]
        by_turn[name] = pd.crosstab(early.turn, early.intent, normalize="index").reindex(columns=order, fill_value=0)
        rows.append([name, f"{len(some):,}", *(percent((some.intent == intent).mean()) for intent in order)])
    highest = max((shares.to_numpy().max() for shares in by_turn.values()), default=1)
    reached = int((turns.turn == LAST_TURN).sum())
    return Section(
        "intents",
        "Intents by turn",
        "What the recommender did in reply, for everyone and by quiz label.",
        plots=[plots.by_turn(name, shares, "Share of replies", highest) for name, shares in by_turn.items()],
        tables=[Table("Over all turns", ["Quiz label", "Turns", *map(title, order)], rows)],
        notes=[f"Later turns rest on fewer games: {reached:,} of {len(cohort.games):,} reach turn {LAST_TURN}."],
        caution=too_small(sizes(by_level(cohort.games))),
        figures={"overall": overall.to_dict(), "by_turn": by_turn["Everyone"].to_dict("index") if groups else {}},
    )


def message_length(cohort: Cohort) -> Section:
    typed = cohort.turns.dropna(subset="words")
    groups = by_level(typed) | {"Everyone": typed}
    # One person's messages resemble each other, so intervals are over games.
    games = {name: some.groupby("game_id").words for name, some in groups.items()}
    length = {name: mean(game.mean()) for name, game in games.items()}
    count = {name: mean(game.size()) for name, game in games.items()}
    rows = [
        [name, f"{length[name].n:,}", count[name].plain(1), length[name].plain(1)]
        + [number(float(some.words.quantile(at)), 0) for at in (0.5, 0.95)]
        for name, some in groups.items()
    ]
    drawn = [
        plots.boxes("Length of messages", {name: some.words for name, some in groups.items()}, "Words"),
        plots.intervals("A game's mean length", {"": length}, "Words a message"),
    ]
    head = ["Quiz label", "Games", "Messages a game", "Words a message", "Median", "95th percentile"]
    return Section(
        "message_length",
        "Message length",
        "Typed messages to the recommender. Taps and the reason for the choice are left out.",
        plots=drawn if len(typed) else [],
        tables=[Table("By quiz label", head, rows)],
        caution=too_small(sizes(by_level(cohort.games))),
        figures={name.lower(): {"words": length[name], "messages": count[name]} for name in groups},
    )
