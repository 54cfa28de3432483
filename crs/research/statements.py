"""Whether a reply states a fact."""

from crs.text import words


def states(reply: str, fact: str) -> bool:
    """The fact's words come in order, though not always together: facts in a list share their verb."""
    rest = iter(words(reply))
    return all(word in rest for word in words(fact))
