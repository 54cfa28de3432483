"""Talk of attributes ("disc brakes") against talk of use ("for daily rides to work"), counted without a model."""

import re
from collections.abc import Iterable

import pandas as pd
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from crs.catalog.load import Library
from crs.catalog.model import Schema
from crs.research.report import plots
from crs.research.report.cohort import Cohort, by_domain, by_level, sizes
from crs.research.report.measures import mean, mean_difference, number, percent, ratio, title, too_small
from crs.research.report.page import Section, Table
from crs.text import words

_KINDS = ("attributes", "usage")
_CLAUSE_END = re.compile(r"[.,;:!?]\s|\n")
_FIGURE_ENDS = re.compile(r"(?<=\d)(?=[^\W\d])")  # "16gb" is read as "16 gb"
_PURPOSE = re.compile(
    r"""(?<!looking\ )(?<!thanks\ )(?<!you\ )(?<!go\ )(?<!ask\ )(?<!asked\ )(?<!searching\ )\bfor\ (?!
        (?:(?:the|a|an|your|my)\ )?(?:\d|(?:me|you|it|this|that|these|one|now|example|instance|sale|help|money|price|
        budget|under|less|around|about|recommendation|suggestion)s?\b))\w
    | \b(?:so\ (?:that\ )?i|when(?:ever)?\ (?:i|im)|while\ \w+ing|during|(?:use|using|take|taking)\ (?:it|them))\b
    | \bi\ (?:often|mostly|mainly|usually|regularly|sometimes|plan|will\ be|do\ a\ lot|spend|live|work|travel)\b""",
    re.VERBOSE,
)


def _tokens(text: str) -> list[str]:
    return words(_FIGURE_ENDS.sub(" ", text))


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._known = {tuple(parts) for parts in map(_tokens, phrases) if not ENGLISH_STOP_WORDS.issuperset(parts)}
        self._longest: dict[str, int] = {}
        for phrase in sorted(self._known, key=len):
            self._longest[phrase[0]] = len(phrase)

    def count(self, tokens: list[str]) -> int:
        """Stretches of known phrases. Neighbours, as in "16 GB RAM", are one mention."""
        found, covered = 0, -1
        for at, token in enumerate(tokens):
            for end in range(min(len(tokens), at + self._longest.get(token, 0)), at, -1):
                if tuple(tokens[at:end]) in self._known:
                    found += at > covered
                    covered = max(covered, end)
                    break
        return found


class MentionCounter:
    def __init__(self, schema: Schema) -> None:
        names = [name for key, term in schema.glossary.items() for name in (key, *term.names)]
        for attribute in schema.attributes.values():
            names += [attribute.label, *attribute.names, *attribute.unit_names]
            names += [name for value in attribute.values.values() for name in (value.label, *value.names)]
        self._attributes = Phrases(set(names) - {schema.noun, schema.plural, *schema.names})
        self._uses = Phrases(phrase for need in schema.needs.values() for phrase in (need.label, *need.phrases))

    def __call__(self, message: str) -> tuple[int, int]:
        """Mentions of attributes, and clauses about use."""
        attributes = uses = 0
        for tokens in map(_tokens, _CLAUSE_END.split(message)):
            attributes += self._attributes.count(tokens)
            uses += bool(_PURPOSE.search(" ".join(tokens)) or self._uses.count(tokens))
        return attributes, uses


def count_mentions(cohort: Cohort, library: Library) -> pd.DataFrame:
    """The games that have typed text and a catalogue, with the columns attributes and usage added."""
    counted: list[tuple[str, int, int]] = []
    domains = by_domain(cohort.turns.dropna(subset="typed"))
    for domain in domains.keys() & library.folders.keys():
        count, turns = MentionCounter(library[domain].spec), domains[domain]
        counted += [(game, *count(text)) for game, text in zip(turns.game_id, turns.typed, strict=True)]
    totals = pd.DataFrame(counted, columns=["game_id", *_KINDS]).groupby("game_id").sum()
    return cohort.games.join(totals, on="game_id", how="inner")


def attribute_and_usage(cohort: Cohort, games: pd.DataFrame) -> Section:
    """`games` comes from `count_mentions`."""
    levels = by_level(games)
    means = {title(kind): {name: mean(some[kind]) for name, some in levels.items()} for kind in _KINDS}
    rows = [
        [level, f"{len(some):,}", *(measures[level].plain() for measures in means.values())]
        + [percent(ratio(some.attributes.sum(), some.attributes.sum() + some.usage.sum()))]
        + [number(some[kind].median(), 1) for kind in _KINDS]
        for level, some in levels.items()
    ]
    gaps = [mean_difference(levels["Expert"][kind], levels["Novice"][kind]).plain() for kind in _KINDS]
    notes = [
        "An attribute mention is a name, value, unit or technical term from the domain's catalogue. A usage mention "
        "is a clause that states a purpose or habit (“for…”, “when I…”) or one of the catalogue's everyday needs. "
        "Matching words misses paraphrases, so compare levels with each other and not with other studies."
    ]
    if unknown := sorted(set(cohort.turns.dropna(subset="typed").domain) - set(games.domain)):
        notes.append(f"Left out, since the catalogs setting offers no catalogue for them: {', '.join(unknown)}.")
    head = ["Quiz label", "Games", "Attributes", "Usage", "Attributes' share", "Median attributes", "Median usage"]
    return Section(
        "mentions",
        "Attribute against usage mentions",
        "Whether players name features of the product or describe what it is for.",
        plots=[plots.intervals("By quiz label", means, "Mentions a game")] if len(games) else [],
        tables=[Table("Mentions a game", head, [*rows, ["Expert minus novice", "", *gaps, "", "", ""]])],
        notes=notes,
        caution=too_small(sizes(levels)),
        figures={name.lower(): {kind.lower(): means[kind][name] for kind in means} for name in levels},
    )
