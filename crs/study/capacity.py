"""Whether there is room: to enrol, and to start a game."""

from crs.settings import Settings
from crs.store.census import Census


def money_left(settings: Settings, census: Census, now: float) -> bool:
    return settings.max_daily_spend is None or census.spent(now) < settings.max_daily_spend


def free_places(settings: Settings, census: Census, now: float) -> int:
    """Games that could start now. Running ones outlast the day's money on the local engine; new ones wait."""
    affordable = not settings.uses_model or money_left(settings, census, now)
    return max(0, settings.max_live_games - census.places_taken()) if affordable else 0


def _is_full(settings: Settings, census: Census) -> bool:
    return settings.max_participants is not None and census.enrolled() >= settings.max_participants


def is_shut(settings: Settings, census: Census) -> bool:
    """Whether there is no place for someone who let theirs lapse. A pause keeps out only newcomers."""
    return census.enrolment == "closed" or _is_full(settings, census)


def enrolment_refusal(settings: Settings, census: Census) -> str | None:
    if census.enrolment == "paused":
        return "Enrolment is paused for now. Please try to join again later."
    if census.enrolment == "closed":
        return "The study has closed. Thank you for your interest."
    return "The study is full. Thank you for your interest." if _is_full(settings, census) else None
