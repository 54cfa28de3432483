"""What holds for any sequence of things that a message could mean, in any domain."""

from typing import get_args

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from crs.catalog.constraint import Constraint
from crs.catalog.describe import fact_on
from crs.catalog.load import Library
from crs.knowledge.estimate import Estimate
from crs.recommender.conversation import Conversation, Preference, Question, QuestionKind
from crs.recommender.game import Game
from crs.recommender.reading import Act
from crs.recommender.request import Request
from crs.recommender.style import toned
from crs.recommender.turn import Recommender
from crs.research.statements import states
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


@st.composite
def asked(draw, catalog, items):
    test = draw(st.none() | preferences(catalog).filter(lambda preference: preference.constraints))
    key = min(test.attributes) if test else draw(st.none() | st.sampled_from(list(catalog.spec.attributes)))
    kind = draw(st.sampled_from(get_args(QuestionKind)))
    key = None if test and test.need else key
    return Question(kind=kind, words="that", key=key, test=test, items=items, polar=draw(st.booleans()))


def breaks(catalog, item, constraint):
    """Worked out here from the item's own values, not by the code under test."""
    cell, value = item.attributes[constraint.attribute], constraint.value
    if cell is None:
        return True
    if isinstance(cell, str) and constraint.op == "==":
        return cell not in (value, *catalog.spec.attributes[constraint.attribute].values[value].accepts)
    if constraint.op == "in":
        return all(breaks(catalog, item, constraint.model_copy(update={"op": "==", "value": one})) for one in value)
    if isinstance(cell, str) and constraint.op in ("<=", ">="):
        order = list(catalog.spec.attributes[constraint.attribute].values)
        cell, value = order.index(cell), order.index(value)
    tests = {
        "<=": lambda: cell > value,
        ">=": lambda: cell < value,
        "==": lambda: abs(cell - value) > 0.05 * abs(value),
        "!=": lambda: cell == value,
        "not in": lambda: cell in value,
        "has": lambda: value not in cell,
        "lacks": lambda: value in cell,
    }
    return tests[constraint.op]()


@settings(max_examples=120, phases=[Phase.generate])  # shrinking whole games takes minutes
@given(st.data(), st.sampled_from(list(LIBRARY.folders)), st.sampled_from(["composite", "logical", "similarity"]))
async def test_promises(data, domain, form):
    catalog, recommender = LIBRARY[domain], Recommender(Settings())
    style, over_cap = (
        data.draw(st.sampled_from(["neutral", "guided", "technical"])),
        data.draw(st.sampled_from(["show", "ask"])),
    )
    rules = Rules(query_form=form, style=style, over_cap=over_cap)
    game = Game(catalog, data.draw(st.sampled_from(catalog.stories.targets)).item, rules, Conversation())
    keys, questions = st.lists(st.sampled_from(list(catalog.spec.attributes)), max_size=1).map(tuple), []
    for _ in range(10):
        before, untouched = game.conversation, game.conversation.model_copy(deep=True)
        items = (
            tuple(data.draw(st.lists(st.sampled_from(before.shown), max_size=2, unique=True))) if before.shown else ()
        )
        request = Request(
            frozenset(data.draw(st.lists(st.sampled_from([Act.SEARCH] * 12 + list(Act)), min_size=1, max_size=2))),
            wanted=tuple(data.draw(st.lists(preferences(catalog), max_size=5))),
            items=items,
            dropped=data.draw(keys),
            questions=tuple(data.draw(st.lists(asked(catalog, items), max_size=2))),
        )
        turn = await recommender.respond(game, request)
        game, after = turn.game, turn.game.conversation

        assert before == untouched
        assert turn.reply.strip()
        assert len(after.preferences) <= len(before.preferences) + 3 or request.does(Act.ALL, Act.YES)
        assert not (turn.intent == before.last_intent == "prioritise")
        assert after.shown[:1] != [game.target]
        assert not [item.title for item in catalog.items if item.title in turn.reply and item.id not in after.shown]
        questions += [key for key in after.asked[len(before.asked) :] if key not in request.dropped]
        assert len(questions) == len(set(questions))
        if turn.intent == "choose":
            assert len(after.shown) >= 2 and turn.item in after.shown
        if turn.intent == "recommend":
            item = catalog.item(turn.item)
            assert turn.item not in {*before.rejected} - {*items} or request.does(Act.REVISIT, Act.PICTURE, Act.RESTART)
            broken = [
                c for p in after.preferences if p.strength == "must" for c in p.constraints if breaks(catalog, item, c)
            ]
            assert set(turn.misses) == {constraint.attribute for constraint in broken}
            assert all(states(turn.draft.musts, fact_on(catalog.spec, item, constraint)) for constraint in broken)


def test_the_adaptive_style_needs_turns_and_clear_odds_and_does_not_flicker():
    conversation, tones = Conversation(), []
    for novice, expert in [(0.1, 0.5)] * 3 + [(0.2, 0.3), (0.1, 0.4), (0.2, 0.3), (0.3, 0.2), (0.5, 0.1)]:
        conversation.turn += 1
        estimate = Estimate("intermediate", 0.5, (novice, 1 - novice - expert, expert))
        conversation = toned(conversation, "adaptive", estimate, Request(frozenset()))
        tones.append(conversation.tone)
    assert tones == ["neutral"] * 4 + ["technical", "technical", "neutral", "guided"]
