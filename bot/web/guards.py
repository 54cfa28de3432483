"""What every request must pass, and what every response carries."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from crs.errors import StorageError, UserError
from crs.logs import log_failure
from crs.study.service import FAILED, NOT_SAVED, Service

LOCAL_HOSTS = ("127.0.0.1", "localhost", "[::1]")
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}

log = logging.getLogger(__name__)


def _without_port(host: str) -> str:
    name, _, port = host.lower().rpartition(":")
    return name if name and port.isdecimal() else host.lower()


def only_from(site: str | None) -> Middleware:
    """The host check stops a stranger's name that points here, and the origin check stops another site's forms."""
    hosts = {*LOCAL_HOSTS, _without_port(site.partition("//")[2])} if site else set(LOCAL_HOSTS)

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        if _without_port(host) not in hosts:
            raise web.HTTPForbidden(text="This study isn't served under that name. Its operator can set web_url.")
        own = [f"http://{host}"] if _without_port(host) in LOCAL_HOSTS else []
        # A program that sends a secret names no origin. A browser always does.
        by_program = "Origin" not in request.headers and request.headers.get("Authorization", "").startswith("Bearer ")
        trusted = by_program or request.headers.get("Origin", "") in [*own, site]
        if request.method not in ("GET", "HEAD") and not trusted:
            raise web.HTTPForbidden(text="That request didn't come from this study's own pages.")
        return await handler(request)

    return check


def explaining(service: Service) -> Middleware:
    """Errors become plain text. The log gets neither an address nor anyone's words."""

    @web.middleware
    async def explain(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except (web.HTTPException, ConnectionError):
            raise
        except StorageError as error:
            log.error("%s", error)
            raise web.HTTPServiceUnavailable(text=NOT_SAVED) from None
        except UserError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        except Exception as error:
            log_failure(log, "A request", error)
            service.errors += 1
            raise web.HTTPInternalServerError(text=FAILED) from None

    return explain


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if request.path.startswith("/static/"):
        response.headers["Cache-Control"] = "no-cache"
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers["Server"] = "RecQuest"
