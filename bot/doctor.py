"""Checks that everything a study needs is in place."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from bot.discord_app.diagnose import Finding, diagnose
from bot.rehearsal import MESSAGES, Rehearsal, messages_for, new_session, rehearse
from bot.web.run import remarks
from crs.catalog.load import Library
from crs.embeddings import shared_embedder
from crs.errors import UserError
from crs.knowledge.methods import build_estimator, study_methods
from crs.llm import Usage
from crs.recommender.policy.plugged import Plugins
from crs.recommender.reader.weights import BUNDLED, load_weights
from crs.recommender.turn import Recommender
from crs.settings import Rules, Settings
from crs.store.backup import verify
from crs.store.fronts import DISCORD, WEB
from crs.study.study import Study

WARNINGS = "warnings"


def _contact(settings: Settings) -> str:
    """A study is for real people once it has a way to reach them or to pay them."""
    if settings.contact.strip():
        return settings.contact
    reaches = settings.discord_token or settings.guild_id or settings.web_url
    if reaches or settings.ask_external_id or settings.completion_codes:
        raise UserError('participants need someone to write to. Set contact = "Name, address" in study.toml.')
    return "none, which will do for a trial in the terminal"


def _catalogues(settings: Settings) -> str:
    return ", ".join(Study(settings, DISCORD).catalogs)


def _web(settings: Settings) -> str:
    if (settings.web_url or "").startswith("http:"):
        raise UserError("web_url must begin with https://, or anyone on the way can read and take over a session.")
    where = settings.web_url or "on this machine only, since web_url isn't set"
    return "\n".join([where, *remarks(Study(settings, WEB))])


def _database(settings: Settings) -> str:
    return f"{settings.db}, {verify(settings.db)} games" if settings.db.exists() else f"{settings.db} will be created"


def _embedder(settings: Settings) -> str:
    shared_embedder(settings.embedding_model).load()
    return settings.embedding_model


def _reader(settings: Settings) -> str:
    weights = settings.reader_weights or BUNDLED
    load_weights(weights)
    return "the bundled weights" if weights == BUNDLED else str(weights)


def _estimators(settings: Settings) -> str:
    methods = study_methods(settings)
    for method in methods:
        build_estimator(method, settings, Library(settings.catalogs))
    return ", ".join(methods)


def _policies(settings: Settings) -> str:
    Plugins(settings)
    return ", ".join(dict.fromkeys(settings.rules(arm).policy for arm in (None, *settings.arms)))


def model_rules(settings: Settings) -> list[Rules]:
    """Those of one arm for each model that the study plays on."""
    played = [rules for arm in (None, *settings.arms) if (rules := settings.rules(arm)).engine == "openai"]
    return [*{rules.model: rules for rules in played}.values()]


async def _first_turn(settings: Settings, rules: Rules) -> Usage:
    catalog = next(iter(Study(settings, DISCORD).catalogs.values()))
    session = new_session(Recommender(settings), catalog, rules)
    wanted = next((attribute.label for attribute in catalog.spec.attributes.values() if attribute.better), "quality")
    return (await session.say(f"I need a {catalog.spec.noun}. What should I know about {wanted.lower()}?")).usage


def _model(settings: Settings) -> str:
    """It plays a turn, since a server may answer a plain question and still fail the real calls."""
    for rules in model_rules(settings):
        if (usage := asyncio.run(_first_turn(settings, rules))).fallbacks:
            explanation = f" {usage.detail}" if usage.detail else ""
            raise UserError(f"{rules.model} can't serve a turn ({usage.fallbacks[0]}).{explanation}")
    served = ", ".join(f"{rules.model} served a whole turn" for rules in model_rules(settings))
    return served or "not used: the local engine sends nothing anywhere"


_CHECKS: dict[str, Callable[[Settings], str]] = {
    "catalogues and texts": _catalogues,
    "contact": _contact,
    "web": _web,
    "database": _database,
    "embedding model": _embedder,
    "reader": _reader,
    "estimator": _estimators,
    "policy": _policies,
    "model server": _model,
}


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    if settings.discord_token or settings.guild_id or not settings.web_url:  # otherwise it runs in a browser alone
        async for finding in diagnose(settings):
            yield finding
    for name, check in _CHECKS.items():
        try:
            yield name, True, await asyncio.to_thread(check, settings)
        except (UserError, OSError) as error:
            yield name, False, str(error)
    with suppress(UserError, OSError):  # a study that can't be set up has been reported above
        if warnings := await asyncio.to_thread(lambda: Study(settings, DISCORD).warnings()):
            yield WARNINGS, True, "\n".join([f"{len(warnings)}, which don't stop the study", *warnings])


async def rehearsals(settings: Settings) -> dict[str, Rehearsal]:
    """By model. A study's own catalogues have no labelled messages, so the bundled ones may stand in."""
    if not settings.uses_model:
        raise UserError('--conversation tests a model server. Set engine = "openai", for the study or for an arm.')
    own = [one for one in Study(settings, DISCORD).catalogs.values() if len(messages_for(one, 0)) == MESSAGES]
    catalogs, recommender = own or [Library()[name] for name in Library().folders], Recommender(settings)
    return {str(rules.model): await rehearse(recommender, catalogs, rules) for rules in model_rules(settings)}
