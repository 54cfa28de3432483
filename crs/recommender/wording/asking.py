"""The recommender's own questions. Each notes in the conversation what an answer would mean."""

from crs.catalog.describe import lower_first
from crs.recommender.decide import Decision, Why
from crs.recommender.elicit import next_attribute, question_about
from crs.recommender.types import Ask, Pending
from crs.recommender.wording.voice import Draft, Voice, sentences
from crs.settings import Rules


def opening(plural: str) -> str:
    """It names no feature, so that the player's first words are their own."""
    return f"Hello! I can help you look through our {plural}. In your own words, what are you looking for?"


def question(voice: Voice) -> str:
    conversation = voice.conversation
    if not (key := next_attribute(voice.domain, conversation)):
        return voice.vary("What else matters to you?", "What haven't we covered?", "What else should it do for you?")
    technical = conversation.tone == "technical" or (conversation.tone == "neutral" and voice.rng.random() < 0.3)
    text, conversation.pending = question_about(voice.domain, key, technical)
    conversation.asked.append(key)
    conversation.topic = key
    return text


def offer_parked(voice: Voice, rules: Rules) -> str:
    conversation = voice.conversation
    offered = conversation.parked[: rules.max_new_preferences]
    labels = "; ".join(voice.parked_label(preference) for preference in offered)
    conversation.offered = len(offered)
    if not offered or f"({labels})" in conversation.last_reply:
        return ""
    conversation.pending, them = Pending(kind="parked"), "that" if len(offered) == 1 else "those"
    offer = f"Shall I add {them}?" if conversation.pasted else f"I'll add {them} next. Is that all right?"
    return f"You mentioned more earlier ({labels}). {offer}"


def acknowledgement(voice: Voice, decision: Decision) -> str:
    if decision.edit.fresh:
        labels = "; ".join(voice.label(preference) for preference in decision.edit.fresh)
        return f"{voice.vary('Got it', 'Noted', 'Understood')} ({labels})."
    if decision.reading.dropped or decision.reading.removed:
        return voice.vary("Fine, I'll leave that out.", "All right, that won't count.")
    return voice.vary("All right.", "No problem.", "That's fine.")


def elicit(voice: Voice, decision: Decision) -> Draft:
    reading, conversation, noun = decision.reading, voice.conversation, voice.domain.spec.noun
    if decision.why == Why.REJECTED_TOO_OFTEN:
        lead = voice.vary("What is missing from the ones so far?", "To do better I need to know what is missing.")
        return Draft(lead, question(voice))
    if reading.ask == Ask.UNCLEAR:
        if key := next((key for key in reading.topics if key in voice.domain.spec.attributes), None):
            conversation.pending, conversation.topic = Pending(kind="attribute", attribute=key), key
            about = lower_first(voice.domain.spec.attributes[key].label)
            return Draft(fixed=voice.vary(f"What would you like when it comes to {about}?", "Could you say which?"))
        lead = voice.vary("I didn't quite follow that.", "Sorry, I'm not sure what you mean.")
        if conversation.shown:
            return Draft(lead, voice.vary("What would you like to change or know?", "Could you put it another way?"))
    elif reading.ask == Ask.GREETING and not conversation.preferences and conversation.turn == 1:
        return Draft(fixed=f"Happy to help. What will you use the {noun} for, and what matters most to you?")
    elif reading.ask == Ask.GREETING:
        lead = "I'm listening."
    elif decision.edit.changed or reading.ask == Ask.PASS or reading.dropped or conversation.shown:
        lead = acknowledgement(voice, decision)
    else:
        lead = voice.vary("I need a little more to go on before I show you one.", "Tell me a bit more first.")
    asked = question(voice)
    return Draft(sentences(lead, voice.teach(conversation.asked[-1:] if conversation.pending else [])), asked)


def prioritise(voice: Voice, rules: Rules) -> str:
    voice.conversation.pending = Pending(kind="priority")
    options = "\n".join(f"{at}. {voice.parked_label(p)}" for at, p in enumerate(voice.conversation.parked, 1))
    limit = f"I can take {rules.max_new_preferences} new things at a time, and I'll keep the rest for later."
    return f"{limit} Which of these matter most?\n{options}"
