"""Whether the addresses of a catalogue's pictures lead to pictures."""

import asyncio

import aiohttp

from crs.catalog.model import Catalog
from crs.catalog.problems import Problem
from crs.catalog.unfinished import at_item

SECONDS, AT_ONCE = 10, 8
MOST_TRIED, MOST_NAMED = 500, 10


def addresses_of(catalog: Catalog) -> list[str]:
    return list(dict.fromkeys(item.picture for item in catalog.items if item.picture.startswith("https://")))


async def _fault(http: aiohttp.ClientSession, turns: asyncio.Semaphore, address: str) -> str:
    try:
        async with turns, http.get(address) as response:
            if not response.ok:
                return f"answers {response.status}"
            return "" if response.content_type.startswith("image/") else f"gives {response.content_type}, not a picture"
    except (aiohttp.ClientError, TimeoutError, ValueError):
        return "can't be reached"


async def _faults(addresses: list[str]) -> list[str]:
    turns = asyncio.Semaphore(AT_ONCE)
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(SECONDS)) as http:
        return await asyncio.gather(*(_fault(http, turns, address) for address in addresses))


def dead_pictures(catalog: Catalog) -> list[Problem]:
    tried = addresses_of(catalog)[:MOST_TRIED]
    dead = [(address, fault) for address, fault in zip(tried, asyncio.run(_faults(tried)), strict=True) if fault]
    tally = f"{len(dead)} of the {len(tried)} addresses that were tried are dead"
    return [
        at_item(catalog, address, f"the picture {address} {fault}; {tally}") for address, fault in dead[:MOST_NAMED]
    ]
