"""The recommender alone."""

import typer

app = typer.Typer()
