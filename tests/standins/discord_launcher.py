"""`python discord_launcher.py PORT ARGUMENTS...` is `recquest ARGUMENTS...` with Discord at 127.0.0.1:PORT.

It imports nothing from tests/, so any interpreter that has RecQuest installed can run it.
"""

import sys

if __name__ == "__main__":  # the export's child process imports this file too
    import yarl
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    from bot.cli import main

    port = int(sys.argv.pop(1))
    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    main()
