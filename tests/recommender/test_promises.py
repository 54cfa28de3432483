"""What holds for any sequence of things that a message could mean, in any domain."""

import re

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from crs.catalog.constraint import Constraint
from crs.catalog.describe import fact_on
from crs.catalog.load import Library
from crs.knowledge.estimate import Estimate
from crs.recommender.core import Game, Recommender
from crs.recommender.style import set_tone
from crs.recommender.types import Ask, Conversation, Preference, Reading
from crs.settings import Rules, Settings

LIBRARY = Library()


@st.composite
def preferences(draw, catalog):
    """A need of the schema, free text, or a bound taken from some item."""
    if need := draw(st.sampled_from([None, None, "free", *list(catalog.spec.needs)[::20]])):
        return (
            Preference(text=need, need=need, constraints=catalog.spec.needs[need].wants)
            if need != "free"
            else Preference(text="a nice one")
        )
    cells = draw(st.sampled_from(catalog.items)).attributes
    key = draw(st.sampled_from([key for key, cell in cells.items() if cell not in (None, ())]))
    ops = {"number": ["<=", ">=", "=="], "flag": ["=="], "choice": ["==", "!="], "set": ["has", "lacks"]}
    value = cells[key][0] if isinstance(cells[key], tuple) else cells[key]
    constraint = Constraint(
        attribute=key, op=draw(st.sampled_from(ops[catalog.spec.attributes[key].type])), value=value
    )
    return Preference(text=key, constraints=(constraint,), strength=draw(st.sampled_from(["must", "must", "wish"])))


def breaks(catalog, item, constraint):
    """Worked out here from the item's own values, not by the code under test."""
    cell, value = item.attributes[constraint.attribute], constraint.value
    if cell is None:
        return True
    if isinstance(cell, str) and constraint.op == "==":
        return cell not in (value, *catalog.spec.attributes[constraint.attribute].values[value].accepts)
    tests = {
        "<=": lambda: cell > value,
        ">=": lambda: cell < value,
        "==": lambda: abs(cell - value) > 0.05 * abs(value),
        "!=": lambda: cell == value,
        "has": lambda: value not in cell,
        "lacks": lambda: value in cell,
    }
    return tests[constraint.op]()


@settings(max_examples=120, phases=[Phase.generate])  # shrinking whole games takes minutes
@given(st.data(), st.sampled_from(list(LIBRARY.folders)), st.sampled_from(["composite", "logical", "similarity"]))
async def test_promises(data, domain, form):
    catalog, recommender = LIBRARY[domain], Recommender(Settings())
    rules = Rules(query_form=form, style=data.draw(st.sampled_from(["neutral", "guided", "technical"])))
    game = Game(catalog, data.draw(st.sampled_from(catalog.stories.targets)).item, rules, Conversation())
    keys, questions = st.lists(st.sampled_from(list(catalog.spec.attributes)), max_size=1).map(tuple), []
    for _ in range(10):
        before = game.conversation
        reading = Reading(
            data.draw(st.sampled_from([Ask.SEARCH] * 8 + list(Ask))),
            wanted=tuple(data.draw(st.lists(preferences(catalog), max_size=5))),
            items=tuple(data.draw(st.lists(st.sampled_from(before.shown), max_size=2, unique=True)))
            if before.shown
            else (),
            dropped=data.draw(keys),
            topics=data.draw(keys),
        )
        turn = await recommender.respond(game, reading)
        game, after = turn.game, turn.game.conversation

        assert turn.reply.strip()
        assert len(after.preferences) <= len(before.preferences) + 3
        assert not (turn.intent == before.last_intent == "prioritise")
        assert after.shown[:1] != [game.target]
        assert not [item.title for item in catalog.items if item.title in turn.reply and item.id not in after.shown]
        questions += [key for key in after.asked[len(before.asked) :] if key not in reading.dropped]
        assert len(questions) == len(set(questions))
        if turn.intent == "choose":
            assert len(after.shown) >= 2 and turn.item in after.shown
        if turn.intent == "recommend":
            item = catalog.item(turn.item)
            assert turn.item not in before.rejected or reading.ask == Ask.REVISIT
            broken = [
                c for p in after.preferences if p.strength == "must" for c in p.constraints if breaks(catalog, item, c)
            ]
            assert set(turn.misses) == {constraint.attribute for constraint in broken}
            facts = [re.sub("^(has|comes with|tracks) ", "", fact_on(catalog.spec, item, c)) for c in broken]
            assert all(fact in turn.draft.fixed and "misses" in turn.draft.fixed for fact in facts)


def test_the_adaptive_style_needs_turns_and_clear_odds_and_does_not_flicker():
    conversation, tones = Conversation(), []
    for novice, expert in [(0.1, 0.5)] * 3 + [(0.2, 0.3), (0.1, 0.4), (0.2, 0.3), (0.3, 0.2), (0.5, 0.1)]:
        conversation.turn += 1
        set_tone(conversation, "adaptive", Estimate("intermediate", 0.5, (novice, 1 - novice - expert, expert)), None)
        tones.append(conversation.tone)
    assert tones == ["neutral"] * 4 + ["technical", "technical", "neutral", "guided"]
