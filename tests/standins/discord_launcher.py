"""`python discord_launcher.py PORT ARGUMENTS...` is `recquest ARGUMENTS...` with Discord at 127.0.0.1:PORT.

It imports nothing from tests/, so any interpreter that has RecQuest installed can run it. SIGUSR1 sets the
bot's clock an hour forward, and SIGUSR2 an hour back.
"""

import signal
import sys
from datetime import timedelta


def set_clock(hours):
    import discord

    before = discord.utils.utcnow
    discord.utils.utcnow = lambda: before() + timedelta(hours=hours)


if __name__ == "__main__":  # the export's child process imports this file too
    import yarl
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    from bot.cli import main

    port = int(sys.argv.pop(1))
    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    for number, hours in ((signal.SIGUSR1, 1), (signal.SIGUSR2, -1)):
        signal.signal(number, lambda *_, hours=hours: set_clock(hours))
    main()
