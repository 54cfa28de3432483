"""What a turn costs the player, in seconds. The speeds are assumptions, and are the same for everyone."""

READING_SPEED = 240  # words a minute: about what an adult manages, reading factual prose silently
TYPING_SPEED = 40  # words a minute: an everyday typist, below a practised one and above most people on a phone
CARD_WORDS = 30  # a card's title, labels and values; the bundled catalogues average 31


def typing_seconds(message: str) -> float:
    return 60 * len(message.split()) / TYPING_SPEED


def reading_seconds(reply: str, *, card: bool) -> float:
    return 60 * (len(reply.split()) + (CARD_WORDS if card else 0)) / READING_SPEED
