"""Commands that run a study."""

import typer

app = typer.Typer()
