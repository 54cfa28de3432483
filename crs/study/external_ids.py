"""The ids by which people are paid, such as Prolific's."""

import re

from crs.settings import Settings
from crs.store.census import Census

LONGEST = 100


def tidied(typed: str) -> str:
    return typed.strip().lower().removesuffix("@email.prolific.com")


def fault(settings: Settings, census: Census, participant_id: str, given: str) -> str | None:
    """Why a participant can't have this id, if they can't."""
    name = settings.external_id_name
    if len(given) > LONGEST or not re.fullmatch(settings.external_id_pattern, given):
        return f"That doesn't look like a {name}. Please copy and paste it."
    taken = given != census.external_id(participant_id) and census.external_id_used(given)
    return f"That {name} has already been used in this study." if taken else None
