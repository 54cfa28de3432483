"""The `recquest` command. Command modules import slow code inside their functions, so that `--help` stays quick."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import catalog, data, knowledge, reader, recommender, research, roster, study

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for module in (study, roster, recommender, reader, knowledge, data, research, catalog):
    app.add_typer(module.app)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"recquest {version('recquest')}")
        raise typer.Exit


@app.callback()
def root(
    context: typer.Context,
    config: Annotated[
        Path | None, typer.Option(envvar="RECQUEST_CONFIG", help="The settings file. By default study.toml.")
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """RecQuest: a research game in which players find a hidden product by talking to a recommender."""
    context.obj = config


def main() -> None:
    """Run a command. A user's mistake gets one line and a non-zero exit."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal that lacks a character mustn't end a game
    try:
        app()
    except Exception as error:
        from crs.errors import UserError

        if isinstance(error, OSError) and error.filename:
            sys.exit(f"Error: {error.filename}: {error.strerror}")
        if isinstance(error, UserError):
            sys.exit(f"Error: {error}")
        raise
