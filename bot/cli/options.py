"""Options and output that commands share."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[int, int], None]]:
    """A progress bar on stderr, told how many are done and of how many."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
