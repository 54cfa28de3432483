"""Commands that check and build catalogues."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Json, print_json, settings_for
from crs.catalog.build.job import MAX_KEEP, Options, Progress

if TYPE_CHECKING:
    from crs.catalog.problems import Problem
    from crs.settings import Settings

app = typer.Typer()
catalog = typer.Typer(no_args_is_help=True, help="Check catalogues, or build one from a product file.")
app.add_typer(catalog, name="catalog")


@dataclass
class Checked:
    problems: list["Problem"]
    warnings: list["Problem"] = field(default_factory=list)
    stories_played: int = 0
    stories_won: int = 0
    pictures_not_tried: int = 0

    def as_json(self) -> dict[str, object]:
        lists = {"problems": self.problems, "warnings": self.warnings}
        plain = {name: [vars(one) | {"file": str(one.file)} for one in found] for name, found in lists.items()}
        return vars(self) | plain

    def lines(self, name: str) -> list[str]:
        warned = f", {len(self.warnings)} warning(s)" if self.warnings else ""
        games = f"; a simulated player won {self.stories_won} of {self.stories_played} stories"
        summary = f"{name}: {len(self.problems) or 'no'} problem(s){warned}{games if self.stories_played else ''}"
        if self.pictures_not_tried:
            summary += f"; {self.pictures_not_tried} picture address(es) may be dead, and --fetch-pictures tries them"
        warnings = [f"{one.file}:{one.line}: warning: {one.message}" for one in self.warnings]
        return [*warnings, *map(str, self.problems), summary]


def _checked(folder: Path, settings: "Settings | None", fetch: bool) -> Checked:
    """Without settings, no story is played."""
    from bot.picture_addresses import MOST_TRIED, addresses_of, dead_pictures
    from crs.catalog.check import study_problems, unwinnable
    from crs.catalog.load import load_catalog
    from crs.catalog.model import NEEDS_IN_STORY
    from crs.catalog.problems import CatalogError
    from crs.catalog.style import style_warnings
    from crs.catalog.unfinished import unfinished_problems

    try:
        loaded = load_catalog(folder)
    except CatalogError as error:
        return Checked(list(error.problems))
    checked = Checked(study_problems(loaded) + unfinished_problems(loaded), style_warnings(loaded))
    checked.problems += dead_pictures(loaded) if fetch else []
    checked.pictures_not_tried = len(addresses_of(loaded)[MOST_TRIED if fetch else 0 :])
    if not settings or not loaded.stories.targets:
        return checked
    from crs.research.simulation.winnable import unwinnable_stories

    lost = unwinnable_stories(loaded, settings)
    for target, length in lost:
        # A simulated player takes any item that meets every need, so it may well lose to a rival.
        (checked.warnings if target.allow_rivals else checked.problems).append(unwinnable(loaded, target, length))
    checked.stories_played = len(NEEDS_IN_STORY) * len(loaded.stories.targets)
    checked.stories_won = checked.stories_played - len(lost)
    return checked


@catalog.command()
def check(
    context: typer.Context,
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="A domain, or a folder of them.")] = None,
    simulate: Annotated[bool, typer.Option(help="Play each story with a simulated player.")] = True,
    fetch_pictures: Annotated[bool, typer.Option(help="Try the pictures' addresses, over the network.")] = False,
    as_json: Json = False,
) -> None:
    """List a catalogue's problems, which stop a study, and its warnings. Without DIR, checks every domain on offer."""
    from crs.catalog.load import find_folders, folders_in

    settings, results = settings_for(context), {}
    for name, path in (folders_in(folder) if folder else find_folders(settings.catalogs)).items():
        results[name] = _checked(path, settings if simulate else None, fetch_pictures)
        if not as_json:
            print(*results[name].lines(name), sep="\n", flush=True)
    if as_json:
        print_json({name: checked.as_json() for name, checked in results.items()})
    raise typer.Exit(1 if any(checked.problems for checked in results.values()) else 0)


Column = Annotated[str | None, typer.Option(metavar="COLUMN", help="The column for this, if the wrong one is found.")]
Many = list[str] | None


def _by_column(option: str, entries: Many, allowed: tuple[str, ...] = ()) -> dict[str, str]:
    from crs.errors import UserError

    pairs = {}
    for entry in entries or ():
        column, _, value = (part.strip() for part in entry.rpartition("="))
        if not column or not value or (allowed and value.lower() not in allowed):
            forms = " or ".join(f'"COLUMN={value}"' for value in allowed or ("UNIT",))
            raise UserError(f"--{option} takes {forms}, not '{entry}'")
        pairs[column] = value.lower() if allowed else value
    return pairs


@contextmanager
def _bars() -> Iterator[Progress]:
    """A bar for each stage, on standard error."""
    from rich import progress
    from rich.console import Console

    layout = ("{task.description}", progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn())
    tasks: dict[str, progress.TaskID] = {}
    with progress.Progress(*layout, console=Console(stderr=True), redirect_stdout=False) as bars:

        def show(stage: str, done: int, total: int | None) -> None:
            if stage not in tasks:
                tasks[stage] = bars.add_task(stage, total=total)
            bars.update(tasks[stage], completed=done, total=total)

        yield show


@catalog.command()
def build(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="CSV, .xlsx, JSON, JSON Lines or a Google Merchant XML feed.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The domain folder to make. Its name is the domain's.")],
    keep: Annotated[int, typer.Option(min=1, max=MAX_KEEP, help="How many items to keep.")] = 50,
    seed: Annotated[int, typer.Option(help="The same file and seed give the same catalogue.")] = 0,
    category: Annotated[Many, typer.Option(metavar="NAME", help="Only products in this category. Repeatable.")] = None,
    noun: Annotated[str | None, typer.Option(help="What one product is called. By default from DIR's name.")] = None,
    title: Column = None,
    brand: Column = None,
    price: Column = None,
    picture: Column = None,
    description: Column = None,
    id_: Annotated[str | None, typer.Option("--id", metavar="COLUMN", help="The column of ids.")] = None,
    drop: Annotated[Many, typer.Option(metavar="COLUMN", help="Leave a column out. Repeatable.")] = None,
    types: Annotated[
        Many, typer.Option("--type", metavar="COLUMN=TYPE", help="Keep a column as number, choice, set or flag.")
    ] = None,
    unit: Annotated[Many, typer.Option(metavar="COLUMN=UNIT", help="The unit or currency of a column.")] = None,
    decimal: Annotated[Many, typer.Option(metavar="COLUMN=MARK", help="A column's decimal mark: . or ,")] = None,
    ranges: Annotated[
        Many, typer.Option("--range", metavar="COLUMN=END", help="Read ranges by their low or high end.")
    ] = None,
    llm: Annotated[
        bool | None, typer.Option(help="Let the model extract and draft. By default only with the openai engine.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a catalogue that holds edits.")] = False,
    as_json: Json = False,
) -> None:
    """Make a playable domain folder from a product file, and say what was decided and what was left out."""
    import shlex

    from crs.catalog.build import pipeline
    from crs.embeddings import shared_embedder
    from crs.llm import Model

    roles = {"title": title, "brand": brand, "price": price, "picture": picture, "description": description, "id": id_}
    options = Options(
        file=file,
        out=out,
        keep=keep,
        seed=seed,
        noun=noun,
        categories=tuple(category or ()),
        roles={role: column for role, column in roles.items() if column},
        drop=tuple(drop or ()),
        types=_by_column("type", types, ("number", "choice", "set", "flag")),
        units=_by_column("unit", unit),
        decimals=_by_column("decimal", decimal, (".", ",")),
        ranges=_by_column("range", ranges, ("low", "high")),
        force=force,
    )
    settings = settings_for(context)
    model = Model(settings) if (settings.engine == "openai" if llm is None else llm) else None
    with _bars() as progress:
        report = pipeline.build(options, shared_embedder(settings.embedding_model), model, progress)
    if as_json:
        print_json(vars(report))
        return
    folder = shlex.quote(str(out))
    print(report, f"Wrote {report.items:,} item(s) to {out}.", sep="\n")
    print(f"Play it: RECQUEST_CATALOGS={folder} recquest play --practice")
    print(f"See what a study still needs: recquest catalog check {folder}")
