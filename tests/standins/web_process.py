"""The real `recquest web` as a process of its own."""

import socket

from tests.standins.discord_bot import SERVER, BotProcess

SECRETS = {"moderator_secret": "the-moderators-test-secret", "researcher_secret": "the-researchers-test-secret"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class WebProcess(BotProcess):
    """It comes back on the same port after a stop."""

    ready = b"The study is at"

    def __init__(self, folder, **options):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(None, folder, arguments=("web", "--port", str(self.port)), **SECRETS | options)
        for name in ("DISCORD_TOKEN", *(f"RECQUEST_{name.upper()}" for name in SERVER)):
            del self.env[name]
