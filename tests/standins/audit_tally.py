"""Counting the differences between what a player knows to have happened and what is stored."""

from collections import Counter

COUNTS = ("lost", "duplicated", "wrong")


def bare(text):
    """Without what rendering may change: spaces, marks and escapes."""
    return "".join(filter(str.isalnum, text or ""))


def compare(owed, stored, optional=()):
    """`optional` things may be stored or not. Something stored in place of what is owed is wrong, and not also lost."""
    allowed = Counter([*owed, *optional])
    missing, surplus = Counter(owed) - Counter(stored), Counter(stored) - allowed
    wrong = sum(count for thing, count in surplus.items() if thing not in allowed)
    return Counter(lost=max(0, missing.total() - wrong), duplicated=surplus.total() - wrong, wrong=wrong)


def compare_tries(tries, stored, *, taken):
    """For something that counts once. A player who saw no answer tried again, and can't know which try counted."""
    counted = [one for one in tries if one in stored][:1] or tries[-1:]
    return compare(counted, stored) if taken else compare([], stored, counted)


def out_of_order(happened, stored):
    remaining = iter(happened)
    return Counter(wrong=int(not all(thing in remaining for thing in stored)))
