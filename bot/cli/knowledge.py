"""Commands that import games and estimate knowledge."""

import typer

app = typer.Typer()
