"""The audit's checks of consent, self-ratings and the quiz."""

from collections import Counter

from tests.standins.audit_record import catalog
from tests.standins.audit_tally import bare, compare, compare_tries
from tests.standins.discord_players import AGREE, ANSWERS

VALUES = dict(zip(ANSWERS, (2, 1, 0, -1, -2), strict=True))


def _reached(person, step):
    return any(message.title.startswith(f"Step {step} of 3") for message in person.user.seen)


def consent(person, record):
    agreed = [bare(tap.text) for tap in person.taps if tap.label == AGREE]
    return compare_tries(agreed, [bare(row["text"]) for row in record["consents"]], taken=_reached(person, 1))


def self_ratings(person, record):
    forms, found = [values for form, values in person.forms if form == "rate"], Counter()
    stored = {row["domain"]: row["level"] for row in record["ratings"]}
    for domain in set(stored).union(*forms):
        given = [form[domain] for form in forms if domain in form]
        levels = [row["level"] for row in record["ratings"] if row["domain"] == domain]
        found += compare_tries(given, levels, taken=_reached(person, 2))
        copies = [row["self_rating"] for row in record["participants"] if row["domain"] == domain]
        found += compare_tries(given, copies, taken=False)
    return found


def quiz_answers(person, record):
    taps = [(int(tap.title.split()[1]), tap) for tap in person.taps if tap.label in VALUES]
    stored = [(row["position"], bare(row["statement"]), row["answer"]) for row in record["quiz_answers"]]
    given = {}
    for position, tap in taps:
        if given.get(position) not in stored:  # a try that showed nothing may have counted all the same
            given[position] = (position, bare(tap.text), VALUES[tap.label])
    answers, kept = [one[1:] for one in given.values()], [one[1:] for one in stored]
    settled = len(answers) if _reached(person, 3) else len(answers) - 1
    return compare(answers[:settled], kept, answers[settled:])


def quiz_score(person, record):
    if not (_reached(person, 3) and record["participants"]):
        return Counter()
    (participant,) = record["participants"]
    signs = {one.text: 1 if one.answer else -1 for one in catalog(participant["domain"]).quiz.statements}
    points = [signs.get(row["statement"], 0) * row["answer"] for row in record["quiz_answers"]]
    stored = [participant["quiz_score"]] if participant["quiz_score"] is not None else []
    return compare([sum(points)], stored) + compare(points, [row["points"] for row in record["quiz_answers"]])


ENTRY = {"consent": consent, "self-ratings": self_ratings, "quiz answers": quiz_answers, "quiz score": quiz_score}
