"""Who a browser is, and how many new ones are let in."""

import secrets
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

from aiohttp import web

from bot.allowance import Allowance
from bot.web.cookies import SignedCookie
from crs.store.controls import digest
from crs.study.service import Service

SESSION_HOURS = 24 * 180
NEW_A_MINUTE = 3000  # from everywhere together
REQUESTS_A_MINUTE = 900  # from one session, with all its tabs

NO_SESSION = "This browser has no session. Allow cookies for this site, and then reload the page."
CROWDED = "Too many people are arriving from your network or at once. Please try again in a few minutes."
TOO_FAST = "That's too fast for me. Please wait a minute."


def _outside_network(request: web.Request) -> int | None:
    """A number that stands for it while the process runs. A proxy on this machine or network names its visitor."""
    with suppress(ValueError):
        address = ip_address(request.remote or "")
        if address.is_private:
            address = ip_address(",".join(request.headers.getall("X-Forwarded-For", [])).rpartition(",")[2].strip())
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or ip_network((int(address), 64), strict=False).network_address
        return None if address.is_loopback else hash(address.packed)
    return None


class Sessions:
    def __init__(self, service: Service) -> None:
        settings, key = service.study.settings, service.store.blocking(lambda db: digest(db, "sessions"))
        # Lax, since people arrive by a link on another site, and must be known when they do.
        self.cookie = SignedCookie("player", key, settings.web_url, SESSION_HOURS, "Lax")
        self._from_one_network = Allowance(settings.web_sessions_an_hour, service.clock, 3600)
        self._from_everywhere = Allowance(NEW_A_MINUTE, service.clock)
        self._requests = Allowance(REQUESTS_A_MINUTE, service.clock)

    def new_account(self, request: web.Request) -> str:
        network = _outside_network(request)
        if (network is not None and self._from_one_network.excess(network)) or self._from_everywhere.excess("all"):
            raise web.HTTPTooManyRequests(text=CROWDED, headers={"Retry-After": "60"})
        return f"w{secrets.token_hex(20)}"

    def account(self, request: web.Request) -> str:
        if not (account := self.cookie.read(request)):
            raise web.HTTPUnauthorized(text=NO_SESSION)
        if self._requests.excess(account):
            raise web.HTTPTooManyRequests(text=TOO_FAST, headers={"Retry-After": "60"})
        return account
