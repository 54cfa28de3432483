"""Commands that export and report."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.options import Db, Json, print_json, settings_for

app = typer.Typer()


@app.command()
def export(
    context: typer.Context,
    out: Annotated[Path, typer.Argument(help="A .db, .jsonl or .json file; for CSV a folder, a .zip or one .csv.")],
    format: Annotated[
        Literal["sqlite", "csv", "jsonl", "dialoguekit"] | None, typer.Option(help="By default it follows from OUT.")
    ] = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Write the research data, with no Discord id, name or Prolific id."""
    from crs.store import export as exports

    format = format or exports.format_of(out)
    games = exports.export(settings_for(context, db), format, out)
    if as_json:
        print_json({"path": str(out), "format": format, "games": games})
    else:
        print(f"Wrote {games:,} {'game' if games == 1 else 'games'} to {out}.")
        if format == "csv" and out.is_file() and out.suffix.lower() == ".csv":
            print("It has a row a turn. Export to a folder or a .zip for every table and the codebook.")


@app.command()
def report(
    context: typer.Context,
    out: Annotated[Path, typer.Argument(help="The HTML file to write.")],
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Write the study's analysis as one HTML page. --db may also be an SQLite export."""
    from crs.research.report.build import write_report

    figures = write_report(settings_for(context, db), out)
    if as_json:
        print_json(figures)
    else:
        counts = ", ".join(f"{cohort['games']:,} {kind}" for kind, cohort in figures["cohorts"].items())
        print(f"Wrote {out}. Study games: {counts}.")
