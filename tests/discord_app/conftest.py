import pytest
import simcord

from tests.discord_app.server import Server


@pytest.fixture
async def server(tmp_path):
    settings = {"db": tmp_path / "study.db", "domains": ["laptop"], "seed": 1, "game_minutes": 1, "grace_minutes": 0.5}
    bot = Server.bot(settings)
    await bot.service.warm()
    env = simcord.Env(bot, settle_timeout=60)
    await env.start()
    server = Server(env, settings)
    await server.restart()  # now with the ids of the server, its roles and its channels
    yield server
    service = env.bot.service
    await env.shutdown()
    await service.close()
    env.raise_errors()
    assert service.errors == 0
