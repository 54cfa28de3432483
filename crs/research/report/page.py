"""What a report is made of, and its rendering as one HTML page. All text is plain, and is escaped here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined


@dataclass(frozen=True)
class Table:
    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[object]]
    text_columns: int = 1  # the rest hold figures, and are aligned for them
    folded: bool = False


@dataclass(frozen=True)
class Plot:
    caption: str
    address: str  # a data: URI


@dataclass(frozen=True)
class Section:
    key: str  # names its anchor, and its figures in the JSON
    title: str
    lead: str
    tables: Sequence[Table] = ()
    plots: Sequence[Plot] = ()
    notes: Sequence[str] = ()
    findings: Sequence[str] = ()  # what a reader mustn't miss
    caution: str = ""  # why the sample is too small, if it is
    figures: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Part:
    """The analysis of one cohort."""

    key: str
    title: str
    lead: str
    headlines: Sequence[tuple[str, str, str]]  # name, figure, detail
    sections: Sequence[Section]


def render(parts: Sequence[Part], preface: str, appendix: Sequence[Table]) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(parts=parts, preface=preface, appendix=appendix)
