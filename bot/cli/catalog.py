"""Commands that check and build catalogues."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Json, print_json, settings_for

app = typer.Typer()
catalog = typer.Typer(no_args_is_help=True, help="Check catalogues, or build one from a product file.")
app.add_typer(catalog, name="catalog")


@catalog.command()
def check(
    context: typer.Context,
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="A domain, or a folder of them.")] = None,
    as_json: Json = False,
) -> None:
    """List what a study still needs of a catalogue, with file and line. Without DIR, checks every domain on offer."""
    from crs.catalog.check import study_problems
    from crs.catalog.load import find_folders, folders_in, load_catalog
    from crs.catalog.problems import CatalogError

    found = {}
    for name, path in (folders_in(folder) if folder else find_folders(settings_for(context).catalogs)).items():
        try:
            found[name] = study_problems(load_catalog(path))
        except CatalogError as error:
            found[name] = list(error.problems)
        if not as_json:
            print(*found[name], f"{name}: {len(found[name]) or 'no'} problem(s)", sep="\n")
    if as_json:
        print_json({name: [vars(p) | {"file": str(p.file)} for p in problems] for name, problems in found.items()})
    raise typer.Exit(any(found.values()))
