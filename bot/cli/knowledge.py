"""Commands that import games and estimate knowledge."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Db, Json, print_json, settings_for

app = typer.Typer()


@app.command()
def import_recquest(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Holds dialogues, tasks and questionnaires.")],
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Load the RecQuest authors' released dialogues as games."""
    from crs.research.release import import_release

    done = import_release(folder, settings_for(context, db))
    if as_json:
        print_json(asdict(done))
    else:
        print(f"Games imported: {done.imported}. Already there: {done.already_there}.")
        if done.unverified_targets:
            print(f"Imported with a target that can't be trusted, and marked so: {done.unverified_targets}.")
