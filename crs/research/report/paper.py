"""The figures published with the RecQuest release, beside the same figures worked out from the imported games."""

from collections.abc import Callable
from functools import partial

import pandas as pd

from crs.research.report.cohort import Cohort, by_level
from crs.research.report.measures import NONE, number, percent, share, spread, title
from crs.research.report.page import Section, Table

GAMES = 515
SUCCESS_BY_LEVEL = {"label": (0.359, 0.404), "self_rating": (0.444, 0.364)}  # of novices and of experts
_DOMAINS = {  # Table 1: dialogues and success. Table 2: novices' words and experts' words.
    "bicycle": (79, 0.679, "recommend, local, new, need, stay", "battery, range, assist, brake, gravel, trail, motor"),
    "digital_camera": (79, 0.291, "camera, bird, look, zoom, stability", "lens, FujiFilm, autofocus, fast, travel"),
    "laptop": (98, 0.296, "best, game, work, time, speed, smooth", "power, performance, light, windows, lenovo"),
    "running_shoes": (179, 0.371, "comfort, look, breathable", "trail, Salomon, grip, protect"),
    "smartwatch": (80, 0.375, "smartwatch, good, brightness", "battery life, charging, appearance"),
}
ESTIMATORS = (  # Table 3: accuracy and macro-F1
    ("Holistic, GPT-4.1, zero-shot", 0.305, 0.296),
    ("Holistic, GPT-4.1, few-shot", 0.378, 0.363),
    ("Holistic, LLaMA 3.3, zero-shot", 0.354, 0.354),
    ("Holistic, LLaMA 3.3, few-shot", 0.490, 0.357),
    ("Incremental, GPT-4.1, zero-shot", 0.359, 0.332),
    ("Incremental, GPT-4.1, few-shot", 0.349, 0.347),
    ("Incremental, LLaMA 3.3, zero-shot", 0.364, 0.347),
    ("Incremental, LLaMA 3.3, few-shot", 0.490, 0.356),
    ("Evidence-based, GPT-4.1, zero-shot", 0.339, 0.321),
    ("Evidence-based, GPT-4.1, few-shot", 0.417, 0.379),
    ("Evidence-based, LLaMA 3.3, zero-shot", 0.417, 0.382),
    ("Evidence-based, LLaMA 3.3, few-shot", 0.213, 0.154),
    ("Supervised, Llama 3-8B", 0.519, 0.286),
    ("Supervised, ModernBERT", 0.524, 0.353),
)


def reverses(published: tuple[float, float], ours: tuple[float, float]) -> bool:
    """Each is for novices, then experts. A tie or a missing figure reverses nothing."""
    return bool((published[1] - published[0]) * (ours[1] - ours[0]) < 0)


def _by_level(cohort: Cohort, mentions: pd.DataFrame) -> list[list[str]]:
    """Section 7's figures, as novices / experts."""
    quiz, rated, turns = by_level(cohort.games), by_level(cohort.games, "self_rating"), by_level(cohort.turns)
    counted = by_level(mentions)
    figures: list[tuple[str, tuple[float, float], dict[str, pd.DataFrame], str, Callable[[float], str]]] = [
        ("Success by quiz label", SUCCESS_BY_LEVEL["label"], quiz, "success", percent),
        ("Success by self-rating", SUCCESS_BY_LEVEL["self_rating"], rated, "success", percent),
        ("Messages a game", (9.87, 10.68), quiz, "said", number),
        ("Words a message", (14.0, 17.3), turns, "words", partial(number, digits=1)),
        ("Attribute mentions a game", (6.80, 9.01), counted, "attributes", number),
        ("Usage mentions a game", (4.59, 5.38), counted, "usage", number),
    ]
    rows = []
    for name, published, levels, column, worded in figures:
        ours = (levels["Novice"][column].mean(), levels["Expert"][column].mean())
        same = "the same" if reverses(published, ours[::-1]) else NONE
        pairs = [" / ".join(map(worded, pair)) for pair in (published, ours)]
        rows.append([name, *pairs, "reversed" if reverses(published, ours) else same])
    return rows


def _differences(cohort: Cohort) -> list[str]:
    games = cohort.games
    unverified, won = games[games.target_verified == 0], games[games.success == 1]
    return [
        f"Sample. The paper counts {GAMES} dialogues, the full release holds 517, and {len(games):,} are imported "
        "here. Labels are cut within the imported games, so a part of the release gives other labels than the whole.",
        f"Unverified targets. In {len(unverified):,} games the release stores a target with no title, and its id is "
        "nearly always just the last item recommended. Choosing that item is recorded as success whatever the story "
        f"asked for. Those games have a success of {percent(unverified.success.mean())}, against "
        f"{percent(games.success_verified.mean())} where the target is verified. The paper's rate reproduces only by "
        "counting them. The verified rate is the one to compare a new study with.",
        f"The choice. The last item ticked counts as the choice, confirmed or not: "
        f"{(won.choice_confirmed == 0).sum():,} of the {len(won):,} successes were never confirmed. The "
        f"{games.outcome.isna().sum():,} games without a tick count as failures.",
        "Turns. The paper's mean is close to the count of all a player's messages, with button presses and the reason "
        "for the choice. Elsewhere in this report a turn is only a message to the recommender. Message length here "
        "leaves the short button presses out, which raises the mean.",
        "Words and mentions. The paper's mentions are labelled by a language model, and ours are matched against the "
        "bundled catalogues, which hold other products. Its word lists are a selection, where ours are the top few.",
        "Estimators. The paper scores one unpublished split, and this report cross-validates, so the rows of Table 3 "
        "are not on the same games.",
    ]


def beside_the_paper(cohort: Cohort, mentions: pd.DataFrame) -> Section:
    games = cohort.games
    overall = [
        ["Dialogues", str(GAMES), f"{len(games):,}"],
        ["Utterances a game", number(10688 / GAMES), number(games.utterance_count.mean())],
        ["Turns, as all a player's messages", "10.21 ± 4.81", spread(games.said)],
        ["Preferences", "10.10 ± 5.03", spread(games.preference_count)],
        ["Items recommended", "3.46 ± 1.41", spread(games.recommendation_count)],
        ["Success as recorded", "39.3%", share(games.success).percent()],
        ["Success on verified targets", "not given", share(games.success_verified).percent()],
        ["Exit rating", "3.89", number(games.rating.mean())],
    ]
    domains = []
    for domain, (dialogues, success, *_) in _DOMAINS.items():
        some = games[games.domain == domain]
        ours = [percent(some.success.mean()), percent(some.success_verified.mean())]
        domains.append([title(domain), dialogues, len(some), percent(success), *ours])
    head = ["Domain", "Paper's games", "Games here", "Paper's success", "As recorded", "On verified targets"]
    return Section(
        "paper",
        "Beside the paper",
        "The figures of “RecQuest: Towards Estimating User Domain Knowledge in Conversational Recommender Systems” "
        "(arXiv:2512.13173), and the same figures from the imported games, which its authors released.",
        tables=[
            Table("Overall", ["Figure", "Paper", "Here"], overall),
            Table("By domain", head, domains),
            Table("Novices / experts", ["Figure", "Paper", "Here", "Direction"], _by_level(cohort, mentions)),
            Table(
                "Why the figures differ", ["Cause", "Effect"], [why.split(". ", 1) for why in _differences(cohort)], 2
            ),
            Table(
                "The paper's Table 2",
                ["Domain", "Novices' words", "Experts' words"],
                [[title(domain), *published[2:]] for domain, published in _DOMAINS.items()],
                3,
                folded=True,
            ),
        ],
    )
