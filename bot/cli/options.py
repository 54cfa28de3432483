"""Options and output that commands share."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from crs.settings import Settings

Db = Annotated[Path | None, typer.Option("--db", help="The database. By default the `db` setting.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def settings_for(context: typer.Context, db: Path | None = None) -> "Settings":
    from crs.settings import load_settings

    settings = load_settings(context.obj)
    return settings.model_copy(update={"db": db}) if db else settings


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)
