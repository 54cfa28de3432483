"""Commands that check and build catalogues."""

import typer

app = typer.Typer()
