"""Which attribute to ask about: the one that best splits the remaining candidates."""

import numpy as np

from crs.catalog.columns import Mask
from crs.catalog.constraint import Constraint
from crs.recommender.conversation import Conversation, Pending
from crs.recommender.domain import Domain
from crs.recommender.ground.bounds import towards
from crs.recommender.policy.retrieve import remaining


def _split(domain: Domain, key: str, pool: Mask) -> float:
    """The chance that two candidates differ on an attribute, by thirds of the catalogue for a number."""
    column = domain.columns.values[key][pool]
    if domain.spec.attributes[key].type == "number":
        column = np.minimum(np.floor(3 * domain.columns.percentile(key, column)), 2)
    known = column[~np.isnan(column)]
    if not len(known):
        return 0.0
    shares = np.unique(known, return_counts=True)[1] / len(known)
    return float(1 - shares @ shares) * len(known) / len(column)


def _applies(domain: Domain, conversation: Conversation, key: str) -> bool:
    """A motor's power, say, is asked about only once a motor is wanted."""
    flag = domain.spec.attributes[key].only_if
    wanted = [c for p in conversation.preferences for c in p.constraints]
    return flag is None or Constraint(attribute=flag, op="==", value=True) in wanted


def askable(domain: Domain, conversation: Conversation) -> list[str]:
    """The best first. Nobody can be expected to choose among brands they haven't seen."""
    spoken = {key for p in [*conversation.preferences, *conversation.parked] for key in p.attributes}
    settled = {"brand", *spoken, *conversation.asked}
    keys = [key for key, attribute in domain.spec.attributes.items() if key not in settled and not attribute.incidental]
    keys = [key for key in keys if _applies(domain, conversation, key)]
    if any(preference.need for preference in conversation.preferences):  # the type is asked for by its use
        keys = [key for key in keys if key != "kind"]
    pool, everything = remaining(domain, conversation), np.ones(domain.columns.size, dtype=bool)
    # With one candidate left nothing splits, and the whole catalogue breaks the tie.
    gains = {
        key: (_split(domain, key, pool) + 0.01 * _split(domain, key, everything))
        * (domain.spec.attributes[key].importance + domain.spec.attributes[key].defining)
        for key in keys
    }
    return sorted((key for key in keys if gains[key]), key=gains.__getitem__, reverse=True)


def question_about(domain: Domain, key: str, technical: bool) -> tuple[str, Pending]:
    attribute = domain.spec.attributes[key]
    yes = attribute.yes_means
    if attribute.type == "flag" and (technical or not yes):
        yes = Constraint(attribute=key, op="==", value=True)
    elif not yes and attribute.ranked and attribute.better:
        yes = towards(domain.columns, key, attribute.better == "higher")
    text = attribute.ask_technical if technical else attribute.ask_use
    is_open = text.startswith(("What", "How", "Which", "Where", "Who", "When"))  # a yes to it means nothing
    return text, Pending(kind="attribute", attribute=key, yes_means=None if is_open else yes)
