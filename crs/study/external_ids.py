"""The ids by which people are paid, such as Prolific's."""

import re

from crs.settings import Settings
from crs.store.census import Census
from crs.study.events import Referral

LONGEST = 100
_PLAIN = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")  # a study's id becomes part of a file's name


def tidied(typed: str) -> str:
    return typed.strip().lower().removesuffix("@email.prolific.com")


def _well_formed(settings: Settings, given: str) -> bool:
    return len(given) <= LONGEST and bool(re.fullmatch(settings.external_id_pattern, given))


def referred(settings: Settings, referral: Referral) -> dict[str, str | None]:
    """By column. What is malformed, such as a placeholder that the platform didn't fill in, counts as missing."""
    person, study, session = map(tidied, (referral.external_id, referral.study_id, referral.session_id))
    return {
        "external_id": person if person and _well_formed(settings, person) else None,
        "study_id": study if _PLAIN.fullmatch(study) else None,
        "session_id": session if _PLAIN.fullmatch(session) else None,
    }


def fault(settings: Settings, census: Census, participant_id: str, given: str) -> str | None:
    """Why a participant can't have this id, if they can't."""
    name = settings.external_id_name
    if not _well_formed(settings, given):
        return f"That doesn't look like a {name}. Please copy and paste it."
    taken = given != census.external_id(participant_id) and census.external_id_used(given)
    return f"That {name} has already been used in this study." if taken else None
