"""Commands that simulate and replay games."""

import typer

app = typer.Typer()
