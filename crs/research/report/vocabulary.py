"""The words that set novices and experts apart: the paper's Table 2."""

import re

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer

from crs.research.report.cohort import Cohort, by_domain, by_level
from crs.research.report.measures import NONE, title, too_small
from crs.research.report.page import Section, Table
from crs.text import words

LISTED = 8
FEWEST_USERS = 3  # fewer, and a word is one person's habit, or their name
_MASK = re.compile(r"\[(?:email|phone|mention|id|hidden)\]")
_EMPTY = ENGLISH_STOP_WORDS | {"dont", "doesnt", "isnt", "ive", "ill", "thats", "does", "did", "just"}


def _terms(text: str) -> list[str]:
    return [word for word in words(_MASK.sub(" ", text)) if len(word) > 2 and word not in _EMPTY and not word.isdigit()]


def _distinguishing(games: pd.DataFrame) -> dict[str, list[str]]:
    """By the difference in mean TF-IDF, with a document a game and one vocabulary for all levels."""
    found: dict[str, list[str]] = {"novice": [], "expert": []}
    documents = [_terms(text) for text in games.typed]
    members = {level: np.flatnonzero(games.label == level) for level in found}
    if min(map(len, members.values())) < FEWEST_USERS or not any(documents):
        return found
    vectorizer = TfidfVectorizer(analyzer=list)
    weights = vectorizer.fit_transform(documents)
    lean = np.ravel(weights[members["expert"]].mean(axis=0) - weights[members["novice"]].mean(axis=0))
    for level, toward in (("novice", -lean), ("expert", lean)):
        users = np.ravel((weights[members[level]] > 0).sum(axis=0))
        ranked = [at for at in np.argsort(-toward, kind="stable") if toward[at] > 0 and users[at] >= FEWEST_USERS]
        found[level] = vectorizer.get_feature_names_out()[ranked[:LISTED]].tolist()
    return found


def distinguishing_words(cohort: Cohort) -> Section:
    typed = cohort.turns.dropna(subset="typed").groupby("game_id").typed.agg("\n".join)
    games = cohort.games.assign(typed=cohort.games.game_id.map(typed)).dropna(subset="typed")
    rows, figures, smallest = [], {}, {}
    for domain, some in by_domain(games).items():
        found = figures[domain] = _distinguishing(some)
        novices, _, experts = map(len, by_level(some).values())
        smallest[domain.replace("_", " ")] = min(novices, experts)
        rows.append([title(domain), *(", ".join(terms) or NONE for terms in found.values()), novices, experts])
    return Section(
        "words",
        "Distinguishing words (Table 2)",
        "The words whose mean TF-IDF weight differs most between novices' and experts' games, strongest first. "
        f"A word is listed only if at least {FEWEST_USERS} people of that level typed it.",
        tables=[Table("By quiz label", ["Domain", "Novices' words", "Experts' words", "Novices", "Experts"], rows, 3)],
        caution=too_small(smallest, "novices or experts"),
        figures=figures,
    )
