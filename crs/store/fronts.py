"""The front ends, by the `origin` that each gives its participants."""

DISCORD, WEB = "discord", "web"
ONLINE = (DISCORD, WEB)


def same_study(origin: str) -> tuple[str, ...]:
    """People on Discord and in a browser share one study's places. A terminal's and a simulator's stand apart."""
    return ONLINE if origin in ONLINE else (origin,)
