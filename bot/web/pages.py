"""Jinja's templates. Everything that they are given is escaped."""

from typing import Any

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

from crs.study.events import Action
from crs.study.screens import Button
from crs.study.views.ending import CODE_LEAD
from crs.study.views.questionnaire import SKIP


def _is_an_answer(button: Button) -> bool:
    return button.action in (Action.ANSWER, Action.RESPOND, Action.PROBE) and not button.arg.endswith(SKIP)


_TEMPLATES = Environment(
    loader=PackageLoader("bot.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.tests["listed"] = lambda line: line.startswith("• ")
_TEMPLATES.tests["containing"] = lambda things, one: one in things
_TEMPLATES.tests["answering"] = _is_an_answer
_TEMPLATES.globals["CODE_LEAD"] = CODE_LEAD


def page(template: str, status: int = 200, **values: object) -> web.Response:
    return web.Response(text=_TEMPLATES.get_template(template).render(values), content_type="text/html", status=status)


def parts(template: str) -> Any:
    """A template's macros, each of which draws one part of a page."""
    return _TEMPLATES.get_template(template).module
