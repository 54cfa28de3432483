"""The recommender's own questions, and its remarks that need no facts."""

from crs.catalog.describe import listed
from crs.recommender.conversation import Pending
from crs.recommender.moves import Ask, Occasion, Redirect
from crs.recommender.reading import Act
from crs.recommender.sheet import Sheet
from crs.recommender.wording.advice import meaning
from crs.recommender.wording.sentences import joined, label_of, name, quoted, upper_first, vary
from crs.recommender.wording.shop import span
from crs.recommender.wording.wishes import plain_wishes, wish_met, wish_words


def opening(plural: str) -> str:
    """It names no feature, so that the player's first words are their own."""
    return f"Hello! I can help you look through our {plural}. In your own words, what are you looking for?"


def _offer(sheet: Sheet, pending: Pending) -> str:
    if pending.about == Act.CHOOSE:
        title = name(sheet.rows[sheet.conversation.current or ""])
        return vary(sheet, f"Would you like to choose {title}?", f"Shall we make {title} your choice?")
    supposed = any(question.kind == "whatif" for question in sheet.conversation.questions)
    if pending.item and pending.item not in sheet.rows:
        return "Would you like to see it?"
    if pending.item:
        described = pending.dropped or supposed or not pending.wanted
        fits = (
            ""
            if described
            else f"{upper_first(name(sheet.rows[pending.item]))} {wish_met(sheet.spec, pending.wanted[0])}."
        )
        return joined(fits, "Would you like to go back to it?")
    if pending.dropped or (pending.wanted and supposed):
        return "Shall I look for one like that?"
    if not pending.wanted:
        return vary(sheet, "Shall I show you another?", "Would you like to see another?")
    wanted = pending.wanted[0]
    sought = f"one that {wish_met(sheet.spec, wanted)}"
    return vary(sheet, f"Shall I look for {sought}?", f"Would you like me to find {sought}?")


def _doubt(sheet: Sheet, pending: Pending) -> str:
    if not pending.words and pending.wanted:
        return f"The nearest thing would be {wish_words(sheet.spec, pending.wanted[0])}. Shall I look for that?"
    if not pending.words:
        return "Tell me what appeals to you about it, and I'll look for something similar."
    said = quoted(pending.words)
    if not pending.wanted:
        return f"I'm not sure what {said} refers to. What is it that you'd like that for?"
    guess = wish_words(sheet.spec, pending.wanted[0])
    if any(letter.isdigit() for letter in pending.words):
        return f"When you say {said}, do you mean {guess}? If not, tell me what it's about."
    return f"Am I right in thinking that you {'also ' if sheet.held else ''}want {guess}?"


def _parked(sheet: Sheet) -> str:
    parked, row = sheet.conversation.parked, sheet.rows.get(sheet.conversation.current or "")
    mentioned = f"You also mentioned {plain_wishes(sheet.spec, parked)}"
    if len(parked) > 1:
        return f"{mentioned}. Shall I count all of that too, or just some of it?"
    if row and parked[0].constraints and not row.missed(parked):
        return f"{mentioned}, and this one has that covered. Shall I count that from now on?"
    return f"{mentioned}. Shall I count that too?"


def _priority(sheet: Sheet) -> str:
    lines = [f"{at}. {upper_first(wish_words(sheet.spec, p))}" for at, p in enumerate(sheet.conversation.parked, 1)]
    limit = f"I can take {sheet.rules.max_new_preferences} new things at a time, and I'll keep the rest for later."
    return "\n".join([f"{limit} Which of these matter most?", *lines])


def question(sheet: Sheet, ask: Ask) -> str:
    pending = ask.pending
    match pending.kind:
        case "offer":
            return _offer(sheet, pending)
        case "doubt":
            return _doubt(sheet, pending)
        case "parked":
            return _parked(sheet)
        case "priority":
            return _priority(sheet)
        case "which":
            rows = [sheet.rows[item] for item in ask.options[:8]]
            return f"Which do you mean: {listed((f'{name(row)} (number {row.number})' for row in rows), 'or')}?"
    key = pending.attribute or ""
    return ask.text or joined(span(sheet, key), f"What would you like when it comes to {label_of(sheet, key)}?")


def _go_on(sheet: Sheet) -> str:
    if len(sheet.rows) >= sheet.rules.min_shown:
        return vary(
            sheet,
            "Is there anything else you'd like to know or change, or are you ready to choose?",
            "Tell me what else matters, or choose one whenever you're ready.",
        )
    return (
        vary(sheet, "What else matters to you?", "What else should it do for you?")
        if sheet.held
        else "What are you looking for?"
    )


def _too_soon(sheet: Sheet) -> str:
    missing = max(sheet.rules.min_preferences - len(sheet.held), 1)
    things = "one more thing that matters" if missing == 1 else "a few things that matter"
    return vary(sheet, f"I'll show you one once I know {things} to you.", f"First I need to know {things} to you.")


def _tone(sheet: Sheet) -> str:
    topic = sheet.conversation.topic
    return joined("Of course.", meaning(sheet, topic) if topic and sheet.conversation.tone != "technical" else "")


def remark(sheet: Sheet, occasion: Occasion) -> str:
    noun = sheet.spec.noun
    start = f"Happy to help. What will you use the {noun} for, and what matters most to you?"
    wordings: dict[Occasion, tuple[str, ...]] = {
        "greeting": (joined("Hello again.", _go_on(sheet)) if sheet.held else start,),
        "courtesy": ("No problem.", "Glad to help.", "Any time."),
        "praise": ("Glad you like it.", "Good to hear."),
        "passed": ("No problem.", "That's fine.", "All right."),
        "unclear": (
            "Sorry, I didn't follow that. Could you put it another way?",
            "I'm not sure what you mean, sorry. Could you say it in other words?",
        ),
        "no question": (
            "I'm not sure which detail you're asking about. Could you name it, or ask for the full specs?",
        ),
        "ignored": (
            "Sorry about that. Tell me again in a few words what you need or want to know, and I'll stick to it.",
        ),
        "tone": (_tone(sheet),),
        "too soon": (_too_soon(sheet),),
        "too early to choose": (f"You can choose once you've seen {sheet.rules.min_shown}.",),
        "what is missing": (
            "Before I show more, it would help to know what's missing from the ones so far.",
            "To do better, I need to know what the ones so far are missing.",
        ),
        "nothing left": ("You've seen all that I can show. You can go back to any of them, or compare them.",),
        "go on": (_go_on(sheet),),
    }
    return vary(sheet, *wordings[occasion])


def redirection(sheet: Sheet, redirect: Redirect) -> str:
    plural = sheet.spec.plural
    if redirect.reason == "pasted":
        return "That's copied from the story, so I haven't read it. Could you tell me what's needed in your own words?"
    if redirect.reason == "reveal":
        return "I can't tell you that: finding it is the game. Tell me what's needed, and I'll help you get there."
    return joined(
        vary(sheet, f"I can only help with {plural} here.", f"Sorry, {plural} are all I know about."), _go_on(sheet)
    )
