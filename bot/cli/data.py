"""Commands that export and report."""

import typer

app = typer.Typer()
