"""Researchers' own policies: loading them, consulting them, and noting when they fail."""

import asyncio
import logging
from typing import Any

from crs.errors import UserError
from crs.knowledge.estimate import Estimate
from crs.logs import log_failure
from crs.plugins import Guard, PluginError, is_plugin, load_plugin
from crs.recommender.engine import compute
from crs.recommender.moves import Move
from crs.recommender.policy.decisions import Unusable, moves_for, view_of
from crs.recommender.policy.interface import View
from crs.recommender.policy.rules import FixedRules
from crs.recommender.policy.situation import Situation
from crs.settings import Settings

BUILT_IN = ("default", "rules", "learned")
SECONDS = 2.0  # for a decision, and as long again to wait behind other players' decisions
RECOVERY = 50  # sound decisions in a row that end a spell of failures

log = logging.getLogger(__name__)


class PolicyFailed(Exception):
    """The message is what the stored turn says."""


def _loaded(name: str) -> Any:
    if not is_plugin(name):
        raise UserError(f"There is no policy '{name}'. Use {', '.join(BUILT_IN)} or module:Name.")
    return load_plugin(name, "decide")


class _Plugin:
    def __init__(self, name: str, instance: Any = None) -> None:
        self.name, self._instance, self._guard = name, instance, Guard(name, SECONDS)
        self.recovering = 0  # sound decisions still needed

    def _decide(self, view: View) -> object:
        if self._instance is None:  # a game or an arm that began under a policy that the settings no longer name
            self._instance = _loaded(self.name)
        return self._instance.decide(view)

    async def decision(self, view: View) -> object:
        try:
            async with asyncio.timeout(2 * SECONDS):
                return await self._guard.call(lambda: self._decide(view))
        except (PluginError, TimeoutError) as error:
            if not isinstance(error, PluginError) or not (cause := error.__cause__):
                raise Unusable("gave no answer in time") from None
            raise Unusable(f"raised {type(cause).__name__}") from cause


class Plugins:
    """Making this loads every policy that the settings name, and raises UserError if one can't be."""

    def __init__(self, settings: Settings) -> None:
        names = dict.fromkeys(settings.rules(arm).policy for arm in (None, *settings.arms))
        self._plugins = {name: _Plugin(name, _loaded(name)) for name in names if name not in BUILT_IN}
        self.alerts: list[str] = []  # one for each spell of failures so far

    def _failed(self, plugin: _Plugin, error: Unusable) -> None:
        if not plugin.recovering:
            self.alerts.append(f"The policy {plugin.name} {error}. The fixed rules serve each turn on which it fails.")
            log.warning("%s", self.alerts[-1])
            if error.__cause__:
                log_failure(log, f"The policy {plugin.name}", error.__cause__)
        plugin.recovering = RECOVERY

    async def moves(self, name: str, situation: Situation, estimate: Estimate | None) -> list[Move] | None:
        """None when the turn is left to the fixed rules, by the policy or because there is nothing to decide."""
        view = await compute(lambda: view_of(situation, estimate) if FixedRules().required(situation) is None else None)
        if not view or not view.ranked:
            return None
        plugin = self._plugins.setdefault(name, _Plugin(name))
        try:
            decision = await plugin.decision(view)
            moves = None if decision is None else await compute(lambda: moves_for(situation, view, decision))
        except Unusable as error:
            self._failed(plugin, error)
            raise PolicyFailed(f"policy {error}") from None
        plugin.recovering = max(0, plugin.recovering - 1)
        return moves
