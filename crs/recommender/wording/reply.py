"""Put a decision into words, and note the question that the reply ends on."""

from crs.catalog.describe import listed, lower_first
from crs.recommender.contrast import Contrast
from crs.recommender.decide import Decision, Why
from crs.recommender.guard import names_unshown
from crs.recommender.types import Ask, Conversation, Pending, Reading
from crs.recommender.wording import answers, asking, overview
from crs.recommender.wording.pitch import pitch
from crs.recommender.wording.voice import Draft, Voice, sentences
from crs.settings import Rules
from crs.text import clipped

_CURRENCIES = {"USD": "US dollars", "": "the catalogue's own currency"}


def _notes(voice: Voice, decision: Decision) -> str:
    """What must be said whatever else the turn does."""
    reading, currency = decision.reading, voice.domain.spec.currency
    unstocked = [
        clipped(n, 40) for n in reading.unstocked[:3] if not names_unshown(voice.domain, voice.conversation, n)
    ]
    ends = [lower_first(voice.domain.spec.attributes[key].label) for key in reading.exhausted]
    return sentences(
        f"We don't stock {listed(unstocked, 'or')}, so I can't speak for that." if unstocked else "",
        f"Nothing in the range goes further on {listed(ends)}." if ends else "",
        f"Prices here are in {_CURRENCIES.get(currency, currency)}, so I've used your number as it stands."
        if reading.foreign_currency
        else "",
    )


def _side_answer(voice: Voice, reading: Reading, grounded: bool = False) -> str:
    if reading.ask == Ask.EXPLAIN:
        return answers.explanation(voice, reading)
    asked = reading.topics or reading.tests or reading.items or not reading.unstocked
    return answers.answer(voice, reading, grounded) if reading.ask == Ask.QUESTION and asked else ""


def _answer(voice: Voice, decision: Decision, rules: Rules) -> Draft:
    reading, conversation = decision.reading, voice.conversation
    items = reading.items if len(reading.items) > 1 else [] if reading.unstocked else conversation.shown
    if decision.why == Why.WHICH:
        conversation.pending = Pending(kind="which", about=reading.ask)
        return Draft(fixed=f"Which do you mean: {listed(map(voice.numbered, reading.items[:8]), 'or')}?")
    if decision.why == Why.NOTHING_LEFT:
        return Draft(fixed="You've seen all that I can show. You can go back to any of them, or compare them.")
    if reading.ask == Ask.RECAP:
        return Draft(fixed=overview.recap(voice))
    if reading.ask == Ask.COMPARE and items:
        return Draft(fixed=overview.comparison(voice, items, reading.topics))
    if reading.ask == Ask.VERDICT and items:
        return Draft(fixed=overview.verdict(voice, items))
    if reading.ask == Ask.HELP:
        return Draft(
            fixed=f"Tell me what the person in the story needs, up to {rules.max_new_preferences} things at a time. "
            f"I'll show one item at a time. Ask about it, say what's wrong with it, or ask for another. "
            f"Once you've seen {rules.min_shown}, you can choose any of them."
        )
    if reading.ask == Ask.COURTESY:
        can_choose = len(conversation.shown) >= rules.min_shown
        onward = "Choose one when you're ready, or tell me what to change." if can_choose else "What else matters?"
        return Draft(fixed=sentences(voice.vary("Glad to help.", "My pleasure.", "Any time."), onward))
    body = _side_answer(voice, reading, grounded=True)
    if reading.tone and not body:
        body = sentences("Of course.", voice.meaning(conversation.topic) if conversation.topic else "")
    elif reading.ask in (Ask.COMPARE, Ask.VERDICT) and not reading.unstocked:
        body = "I haven't shown you anything yet."
    if decision.edit.changed or reading.dropped or reading.removed:
        body = sentences(body, asking.acknowledgement(voice, decision))
    if conversation.shown:
        if reading.unstocked and not body:
            return Draft(fixed="What is it about that one that appeals to you?")
        return Draft(body, "" if reading.ask in (Ask.QUESTION, Ask.EXPLAIN) else "What else matters?")
    return Draft(body, asking.question(voice))


def _redirect(voice: Voice, reading: Reading) -> Draft:
    spec = voice.domain.spec
    if reading.ask == Ask.REVEAL:
        return Draft(fixed="I can't tell you that: finding it is the game. Tell me what is needed, and I'll search.")
    lead = voice.vary(f"I can only help with {spec.plural} here.", f"That's outside my line, which is {spec.plural}.")
    return Draft(fixed=sentences(lead, voice.vary("What do you need from yours?", "What matters most to you in one?")))


def _recommend(voice: Voice, decision: Decision, contrast: Contrast, rules: Rules, aside: str) -> Draft:
    assert decision.item
    conversation = voice.conversation
    returning = decision.item in conversation.shown
    if not returning:
        conversation.shown.append(decision.item)
    conversation.current = decision.item
    if decision.why == Why.TOO_EARLY_TO_CHOOSE:
        aside = f"You can choose once you've seen {rules.min_shown}, so here is one more to compare."
    draft = pitch(voice, decision.item, contrast, returning)
    loose = [voice.label(preference) for preference in decision.edit.fresh if not preference.constraints]
    unchecked = f"The listing doesn't settle {listed(loose[:1])}." if loose else ""
    return Draft(sentences(aside, draft.body, unchecked), sentences(draft.fixed, asking.offer_parked(voice, rules)))


def _still_pending(conversation: Conversation, decision: Decision) -> bool:
    """An aside doesn't cancel the question that waits for its answer. One about priorities waits for any answer."""
    if conversation.pending is None or conversation.pending.kind == "choice" or decision.edit.changed:
        return False
    if conversation.pending.kind == "priority":
        return bool(conversation.parked)
    return decision.intent == "redirect" or decision.reading.ask in (Ask.EXPLAIN, Ask.RECAP, Ask.HELP)


def compose(voice: Voice, decision: Decision, contrast: Contrast | None, rules: Rules) -> Draft:
    """Edits the conversation: the pending question, and the item shown."""
    conversation, reading = voice.conversation, decision.reading
    if not _still_pending(conversation, decision):
        conversation.pending = None
    if contrast:
        draft = _recommend(voice, decision, contrast, rules, _side_answer(voice, reading))
    elif decision.intent == "prioritise":
        draft = Draft(_side_answer(voice, reading), asking.prioritise(voice, rules))
    elif decision.intent == "choose":
        assert decision.item
        conversation.pending = Pending(kind="choice")
        draft = Draft(fixed=f"Is the {voice.item(decision.item).title} your final choice?")
    elif decision.intent == "redirect":
        draft = _redirect(voice, reading)
    elif decision.intent == "answer":
        draft = _answer(voice, decision, rules)
    else:
        draft = asking.elicit(voice, decision)
    notes = _notes(voice, decision)
    return Draft(draft.body, sentences(notes, draft.fixed))
