"""What any process that serves a study does: it is alone on its database, and stops cleanly on a signal."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.locks import one_bot
from crs.study.service import Service
from crs.study.study import Study

log = logging.getLogger(__name__)


@contextmanager
def running(study: Study) -> Iterator[None]:
    # Never DEBUG: at that level discord.py logs the text of messages.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    with one_bot(study.settings.db):
        for warning in study.warnings():
            log.warning("%s", warning)
        yield


async def get_ready(service: Service) -> None:
    log.info("Loading the models.")
    await service.warm()
    gc.freeze()  # or each full collection would walk the models' objects and stall every game
    sys.setswitchinterval(0.001)  # the network asks for the interpreter back after each layer, and shouldn't wait long


def stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels the main task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop
