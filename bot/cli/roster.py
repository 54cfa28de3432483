"""The command that writes the moderators' roster."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Db, Json, print_json, settings_for

app = typer.Typer()


@app.command()
def roster(
    context: typer.Context,
    out: Annotated[Path, typer.Argument(help="The .csv file to write.")],
    db: Db = None,
    as_json: Json = False,
) -> None:
    """List everyone who joined, with outcome, completion code, minutes, flags and bonus. It holds Prolific ids."""
    from crs.errors import UserError
    from crs.store.database import open_database
    from crs.store.export.destination import check_replaceable
    from crs.store.unnamed import new_file, writing_in
    from crs.study.reading_aside import read_at_one_moment
    from crs.study.roster import as_csv

    settings = settings_for(context, db)
    check_replaceable(out, settings.db)
    if out.suffix.lower() != ".csv":
        raise UserError(f"The roster is CSV, so give a name that ends in .csv instead of {out}.")
    open_database(settings.db, create=False).close()  # which brings it up to date
    content, people = read_at_one_moment(settings.db, lambda study: as_csv(study, settings))
    with writing_in(out.parent), new_file(out, settings.db) as file:
        file.write(content)
    if as_json:
        print_json({"path": str(out), "people": people})
    else:
        print(f"Wrote {out}. People: {people:,}. It holds each {settings.external_id_name}, so don't publish it.")
