"""`python -m bot` is the `recquest` command."""

from bot.cli import main

main()
