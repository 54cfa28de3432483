"""Commands that check and build catalogues."""

from collections.abc import Iterator
from contextlib import contextmanager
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


def _checked(folder: Path, settings: "Settings | None") -> tuple[list["Problem"], int, int]:
    """A domain's problems, and how many of how many stories were won. Without settings, none is played."""
    from crs.catalog.check import study_problems, unwinnable
    from crs.catalog.load import load_catalog
    from crs.catalog.model import NEEDS_IN_STORY
    from crs.catalog.problems import CatalogError

    try:
        loaded = load_catalog(folder)
    except CatalogError as error:
        return list(error.problems), 0, 0
    if not settings or not loaded.stories.targets:
        return study_problems(loaded), 0, 0
    from crs.research.simulation.winnable import unwinnable_stories

    lost = [unwinnable(loaded, target, length) for target, length in unwinnable_stories(loaded, settings)]
    played = len(NEEDS_IN_STORY) * len(loaded.stories.targets)
    return study_problems(loaded) + lost, played - len(lost), played


@catalog.command()
def check(
    context: typer.Context,
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="A domain, or a folder of them.")] = None,
    simulate: Annotated[bool, typer.Option(help="Play each story with a simulated player.")] = True,
    as_json: Json = False,
) -> None:
    """List what a study still needs of a catalogue, with file and line. Without DIR, checks every domain on offer."""
    from crs.catalog.load import find_folders, folders_in

    settings, results = settings_for(context), {}
    for name, path in (folders_in(folder) if folder else find_folders(settings.catalogs)).items():
        problems, won, played = _checked(path, settings if simulate else None)
        faults = [vars(problem) | {"file": str(problem.file)} for problem in problems]
        results[name] = {"problems": faults, "stories_played": played, "stories_won": won}
        if not as_json:
            games = f"; a simulated player won {won} of {played} stories" if played else ""
            print(*problems, f"{name}: {len(problems) or 'no'} problem(s){games}", sep="\n", flush=True)
    if as_json:
        print_json(results)
    raise typer.Exit(1 if any(result["problems"] for result in results.values()) else 0)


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
    file: Annotated[Path, typer.Argument(help="A CSV file, or Amazon item metadata in JSON Lines. May be gzipped.")],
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
