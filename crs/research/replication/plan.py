"""The files and settings of a replication. Nothing is written here."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from crs.catalog.load import QUIZ, STORIES, Library
from crs.catalog.model import Stories
from crs.catalog.yaml_text import as_yaml
from crs.research.release_files import find_release
from crs.research.replication.differences import ALWAYS, MODEL, gaps, story_findings
from crs.research.replication.materials import Materials, read_materials

MATERIALS, NOTES = Path("materials"), Path("REPLICATION.md")
PAPER_SETTINGS = {
    "over_cap": "ask",
    "model_picks": True,
    "model": "gpt-4.1-mini-2025-04-14",
    "price_in": 0.40,
    "price_out": 1.60,
}
_CREDIT = "# The {} are the RecQuest authors', copied from their release. Its terms apply to them.\n"
_NEEDS = f"# The needs are model-labelled. {NOTES} says which stories single out their target.\n"


@dataclass(frozen=True)
class Replication:
    settings: dict[str, object]
    files: dict[Path, str]
    notes: str


def _domain_files(domain: Materials) -> dict[Path, str]:
    folder, stories = MATERIALS / domain.catalog.name, Stories(targets=tuple(one.target for one in domain.fitted))
    return {
        folder / QUIZ: _CREDIT.format("statements and answers") + as_yaml(domain.quiz),
        folder / STORIES: _CREDIT.format("stories") + _NEEDS + as_yaml(stories),
    }


def _markdown(sections: Mapping[str, Sequence[str]]) -> str:
    def bullet(text: str) -> str:
        return textwrap.fill(text, 116, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)

    parts = [f"## {title}\n\n" + "\n".join(map(bullet, lines)) for title, lines in sections.items() if lines]
    return "\n\n".join(parts)


def plan_replication(folder: Path) -> Replication:
    library = Library()
    domains, strangers = read_materials(find_release(folder), library)
    notes = _markdown(
        {
            "What still differs from the paper": [MODEL, *ALWAYS],
            "Whether the stories lead to our targets": story_findings(domains),
            "About this copy of the release": gaps(domains, strangers, library),
        }
    )
    files = {path: text for domain in domains for path, text in _domain_files(domain).items()}
    files[NOTES] = f"# A replication of RecQuest\n\nThis was so when `recquest init --paper` set it up.\n\n{notes}"
    names = [domain.catalog.name for domain in domains]
    return Replication({"catalogs": str(MATERIALS), "domains": names} | PAPER_SETTINGS, files, notes)
