"""What one passage asks for: the classifier's scores, held to what its grammar and the conversation allow."""

from collections.abc import Mapping, Sequence

from crs.recommender.local import cues, english
from crs.recommender.local.clauses import Clause
from crs.recommender.local.meanings import SURE
from crs.recommender.local.pieces import Said
from crs.recommender.types import Ask, Conversation

EXPECTED = 0.3  # added to the score of what the passage's mood suggests
ON_TOPIC = 0.45  # words this near to the schema's aren't off topic
NEEDS_ITEM = (Ask.ANOTHER, Ask.REVISIT, Ask.COMPARE, Ask.VERDICT, Ask.CHOOSE)
CLEAR = 0.35  # and one that leaves little doubt
FAINT = 0.1  # a score that is hardly more than noise
RARE = (Ask.REVEAL, Ask.RECAP, Ask.HELP, Ask.CHOOSE, Ask.REVISIT, Ask.COMPARE, Ask.VERDICT)
BARE = (Ask.YES, Ask.NO, Ask.PASS, Ask.GREETING, Ask.COURTESY)


def purpose(passage: Clause, said: Sequence[Said], classified: Mapping[str, float], conversation: Conversation) -> Ask:
    scores = {Ask(label): score for label, score in classified.items()}
    named = [preference for part in said for preference in part.named]
    mentioned = any(not mention.of("product") for mention in passage.mentions)
    guess = max((match.score for part in said for match in part.guessed), default=0.0)
    nearness = max((part.on_topic for part in said), default=0.0)
    edits = any(part.clause.role != "wants" for part in said) and (mentioned or guess > 0)

    def bar(*asks: Ask) -> None:
        scores.update(dict.fromkeys(asks, -1.0))

    wishes = len(named) + (guess >= SURE)
    for ask in RARE:  # a wrong one of these is costly, so it takes a clear score
        if scores[ask] < CLEAR + 0.1 * min(wishes, 4) * (passage.mood != "question"):
            scores[ask] -= EXPECTED
    if not conversation.shown:
        scores[Ask.SEARCH] = max(scores[Ask.SEARCH], scores[Ask.ANOTHER], scores[Ask.VERDICT])
        scores[Ask.QUESTION] = max(scores[Ask.QUESTION], scores[Ask.COMPARE])
        bar(*NEEDS_ITEM)
    points = bool(conversation.shown) and bool(passage.references or english.POINTERS.intersection(passage.words))
    signs = points + bool(passage.mentions) + (guess >= SURE) + (nearness >= ON_TOPIC)
    scores[Ask.OFF_TOPIC] += 0.15 - 0.2 * signs if any(part.unexplained or part.guessed for part in said) else -0.3
    if classified[Ask.OFF_TOPIC] < FAINT or _names_product(passage):
        scores[Ask.OFF_TOPIC] -= EXPECTED
    if len(passage.words) <= 3 and scores[Ask.OFF_TOPIC] < CLEAR + 0.15:  # too little to turn anyone away on
        scores[Ask.OFF_TOPIC] -= 0.15
    if conversation.shown and passage.mentions:
        scores[Ask.SEARCH] = max(scores[Ask.SEARCH], scores[Ask.GREETING] - 0.1 * points)
        bar(Ask.GREETING)
    if named or edits or any(part.features.unstocked for part in said):
        bar(*BARE)
    if any(part.features.unstocked for part in said):
        bar(Ask.OFF_TOPIC)
    if not {"need", "needs", "must", "want"}.isdisjoint(passage.words[:4]) and any(part.unexplained for part in said):
        scores[Ask.COURTESY] -= EXPECTED
    if passage.mood == "question":
        if cues.ASKS_MEANING.search(passage.masked):
            scores[Ask.EXPLAIN] += EXPECTED * (1 + mentioned)
        else:
            scores[Ask.EXPLAIN] -= EXPECTED
        if _proposes(passage, said, conversation):
            return Ask.SEARCH
        scores[Ask.QUESTION] += EXPECTED if points or mentioned or guess >= SURE else 0.1 * bool(conversation.shown)
        scores[Ask.SEARCH] -= EXPECTED * (3 if mentioned and conversation.shown else 1)
        for ask in (Ask.COMPARE, Ask.VERDICT, Ask.REVEAL, Ask.RECAP, Ask.REVISIT):
            scores[ask] += EXPECTED / 2
        bar(Ask.CHOOSE, Ask.YES, Ask.NO, Ask.COURTESY)
    else:
        scores[Ask.SEARCH] += EXPECTED * (bool(named or edits) + guess) / (2 if passage.references else 1)
        scores[Ask.QUESTION] -= EXPECTED
        if passage.mood == "request":
            scores[Ask.ANOTHER] += EXPECTED / 3
            bar(Ask.CHOOSE, Ask.YES, Ask.NO, Ask.COURTESY)
    best = max(scores, key=scores.__getitem__)
    return Ask.COMPARE if best == Ask.VERDICT and named else best


def _names_product(passage: Clause) -> bool:
    return any(mention.of("product") for mention in passage.mentions)


def _proposes(passage: Clause, said: Sequence[Said], conversation: Conversation) -> bool:
    """Whether a question mark only softens a wish, as in "cheaper?", "32?" and "what about under 500?"."""
    words = [word for word in passage.words if word not in english.INTERJECTIONS]
    offers = words[:2] in (["what", "about"], ["how", "about"])
    # With nothing on screen, "which product is the lightest?" can only be a search.
    offers |= not conversation.shown and words[:1] in (["which"], ["what"], ["whats"]) and _names_product(passage)
    asking = english.WH_WORDS | english.AUXILIARIES | english.POINTERS
    if passage.references or passage.says(cues.INQUIRY) or not (offers or asking.isdisjoint(words[:2])):
        return False
    named = [preference for part in said for preference in part.named]
    if passage.says(cues.ASKS_MEANING) or not (named or any(part.guessed for part in said)):
        return False
    answering = conversation.pending is not None and conversation.pending.kind in ("attribute", "priority")
    changes = bool(passage.figures) or any(p.relative or "brand" in p.attributes for p in named)
    bare = any(part.features.bare for part in said)
    return (
        not conversation.shown
        or (answering and conversation.last_intent != "answer")
        or changes
        or (offers and bool(named) and not bare and not any(p.need for p in named))
    )
