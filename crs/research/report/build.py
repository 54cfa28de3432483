"""Gathering the sections of a report, and writing it."""

import math
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from sqlite_utils import Database

from crs.catalog.load import Library
from crs.research.report import adaptation, outcomes, participation, quality, quiz, talk
from crs.research.report.arms import arms
from crs.research.report.cohort import KINDS, Cohort, load_cohort
from crs.research.report.estimators import estimators
from crs.research.report.measures import NONE, Measure, mean, number, percent, share
from crs.research.report.mentions import attribute_and_usage, count_mentions
from crs.research.report.origins import declared_arms, load_origins, origin_tables
from crs.research.report.page import Part, Section, render
from crs.research.report.paper import beside_the_paper
from crs.research.report.questionnaires import load_questions, questionnaires
from crs.research.report.vocabulary import distinguishing_words
from crs.settings import Settings
from crs.store.export.destination import check_replaceable
from crs.store.export.snapshot import snapshot
from crs.store.research import ResearchLibrary, research_settings
from crs.store.unnamed import new_file, writing_in

_TITLES = {"own": "This study", "imported": "The imported RecQuest release", "simulated": "Simulated players"}


def _lead(cohort: Cohort) -> str:
    if cohort.kind == "imported":
        return "Games from the original authors' study, with their recommender, products and quizzes."
    if cohort.kind == "simulated":
        return "Games played by programs. They test the system and say nothing about people."
    if cohort.games.empty:
        return "No study game has been played yet, so the sample is too small for any analysis."
    discord, web, terminal = ((cohort.games.origin == origin).sum() for origin in ("discord", "web", "terminal"))
    return f"Games played on Discord: {discord:,}. In a browser: {web:,}. In a terminal: {terminal:,}."


def _headlines(cohort: Cohort) -> list[tuple[str, str, str]]:
    def rate(name: str, measure: Measure) -> tuple[str, str, str]:
        detail = f"{percent(measure.low)} to {percent(measure.high)}, of {measure.n:,}" if measure.n else NONE
        return name, percent(measure.value), detail

    games, rating = cohort.games, mean(cohort.games.rating)
    rates = [rate(name, share(games[column])) for column, name in outcomes.successes_of(games).items()]
    return [
        ("Games", f"{len(games):,}", f"domains: {games.domain.nunique()}"),
        *rates,
        ("Turns a game", number(mean(games.turn_count).value, 1), f"{len(cohort.turns):,} in all"),
        ("Exit rating", number(rating.value), f"out of 5, from {rating.n:,}"),
    ]


def _sections(cohort: Cohort, db: Database, settings: Settings, library: Library, order: list[str]) -> list[Section]:
    """`order` is that of the arms."""
    taking_part = list(filter(None, [participation.funnel(cohort), quality.exclusions(cohort)]))
    asked = questionnaires(cohort, load_questions(db), order)
    if cohort.games.empty and cohort.answers.empty:
        return [*taking_part, *asked]
    mentions = count_mentions(cohort, library)
    sections = [
        *taking_part,
        outcomes.dialogues(cohort),
        beside_the_paper(cohort, mentions) if cohort.kind == "imported" else None,
        arms(cohort, order),
        *asked,
        quiz.quiz(cohort),
        quiz.self_rating(cohort),
        outcomes.success_by_level(cohort),
        talk.intents(cohort),
        talk.message_length(cohort),
        distinguishing_words(cohort),
        attribute_and_usage(cohort, mentions),
        estimators(cohort, db, settings, library),
        adaptation.probes(cohort),
        adaptation.adaptation(cohort),
        participation.exit_survey(cohort),
        quality.quality(cohort),
    ]
    return [section for section in sections if section]


def _plain(value: object) -> Any:
    """As JSON holds it, with null for NaN."""
    if isinstance(value, Measure):
        return _plain(asdict(value))
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    value = value.item() if isinstance(value, np.generic) else value
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _totals(cohort: Cohort) -> dict[str, object]:
    recorded, verified = share(cohort.games.success), share(cohort.games.success_verified)
    return {
        "games": len(cohort.games),
        "success_as_recorded": recorded.value,
        "verified_games": verified.n,
        "success_verified": verified.value,
    }


def _has_anyone(cohort: Cohort) -> bool:
    return bool(cohort.people.enrolled.any() or len(cohort.games) or len(cohort.excluded))


def _preface(db: Database, settings: Settings) -> str:
    (taken,) = db.execute("SELECT strftime('%Y-%m-%d at %H:%M', exported_at) FROM about").fetchone()
    practice, voided = db.execute(
        "SELECT total(mode != 'study'), total(mode = 'study' AND voided) FROM games"
    ).fetchone()
    (excluded,) = db.execute("SELECT count(*) FROM exclusions").fetchone()
    return (
        f"The data as it stood on {taken} UTC. Ranges in brackets and whiskers on dots are 95% intervals. Boxes "
        "show quartiles, with whiskers to the 5th and 95th percentiles. Within each "
        f"domain, novices score at or below percentile {settings.novice_percentile:g} of the quiz and experts at or "
        f"above percentile {settings.expert_percentile:g}. Left out: {practice:,.0f} free-play and {voided:,.0f} "
        f"voided games. People whom moderators excluded: {excluded:,}."
    )


def _report(settings: Settings, folder: Path) -> tuple[bytes, dict[str, Any]]:
    """The page and its figures. It reads a masked snapshot in `folder`, so it shows nothing that an export hides."""
    settings = research_settings(settings)
    with writing_in(folder), snapshot(settings, folder) as (db, _):
        library, origins = ResearchLibrary(db, settings.catalogs), load_origins(db)
        order = [*declared_arms(origins), *settings.arms]
        every = sorted((load_cohort(db, kind) for kind in KINDS), key=lambda cohort: cohort.games.empty)
        cohorts = [cohort for cohort in every if _has_anyone(cohort)] or every[:1]
        parts = [
            Part(c.kind, _TITLES[c.kind], _lead(c), _headlines(c), _sections(c, db, settings, library, order))
            for c in cohorts
        ]
        page = render(parts, _preface(db, settings), origin_tables(origins)).encode()
    details = {
        cohort.kind: _totals(cohort) | {section.key: section.figures for section in part.sections if section.figures}
        for cohort, part in zip(cohorts, parts, strict=True)
    }
    figures = {"cohort": cohorts[0].kind} | _totals(cohorts[0]) | {"cohorts": details, "provenance": origins}
    return page, dict(_plain(figures))


def report_page(settings: Settings) -> bytes:
    return _report(settings, settings.db.parent)[0]


def write_report(settings: Settings, out: Path) -> dict[str, Any]:
    """Write the page and return its figures."""
    check_replaceable(out, settings.db)
    page, figures = _report(settings, out.parent)
    with writing_in(out.parent), new_file(out, settings.db) as file:
        file.write(page)
    return figures
