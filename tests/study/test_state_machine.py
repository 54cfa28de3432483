"""Whatever a participant, a moderator and the clock do, in any order, the path keeps its promises."""

import asyncio
import itertools
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from crs.errors import UserError
from crs.study.events import COMMANDS, Action, Event
from crs.study.state import RUNNING, Stage
from tests.study.people import NEEDS, Venue
from tests.study.test_questionnaires import ABOUT, TRUST

TEXTS = [NEEDS, "", "yes", "no", "another", "cheaper", "I'll take it", "compare them", "the first one", "40"]


class Participation(RuleBasedStateMachine):
    def __init__(self, **options):
        super().__init__()
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.run = self.runner.run
        self.venue = Venue(Path(self.folder.name), **options)
        self.person = self.venue.person()
        self.outcomes = {}

    def teardown(self):
        self.run(self.venue.service.close())
        self.runner.close()
        self.folder.cleanup()

    async def to_the_quiz(self):
        pass

    @initialize(steps=st.integers(0, 6))
    def get_some_way(self, steps):
        person = self.person
        self.run(self.venue.moderator.set_free_play(True))
        way = [person.enrol, self.to_the_quiz, person.take_quiz, lambda: person.tap("Show my story")]
        way += [person.see_two, person.finish]
        for step in way[:steps] or [lambda: person.command("join")]:
            self.run(step())

    @rule(name=st.sampled_from(list(COMMANDS)))
    def command(self, name):
        assert self.run(self.person.command(name))

    @rule(text=st.sampled_from(TEXTS))
    def say(self, text):
        assert len(self.run(self.person.say(text))) == 1

    @rule(back=st.sampled_from([0, 0, 0, 1, 2, 5, 40]), which=st.integers(0, 9))
    def press(self, back, which):
        """Any button, menu or form of a recent or a long-gone screen."""
        screen = self.person.screens[-1 - min(back, len(self.person.screens) - 1)]
        events = [Event(button.action, button.arg) for button in itertools.chain(*screen.buttons)]
        if menu := screen.menu:
            events += [Event(menu.action, menu.arg, (value,)) for value in menu.options]
        if form := screen.form:
            events.append(Event(form.action, values={f.key: next(iter(f.options), "words") for f in form.fields}))
        if events:
            assert self.run(self.person.send(events[which % len(events)]))

    @rule(action=st.sampled_from([a for a in Action if a != Action.ERASE]), arg=st.text("12.:-a", max_size=4))
    def nonsense(self, action, arg):
        assert self.run(self.person.send(Event(action, arg)))

    @rule(seconds=st.sampled_from([1, 301, 901]))
    def wait(self, seconds):
        self.run(self.venue.wait(seconds))
        self.run(self.person.look())

    @rule(name=st.sampled_from(["end", "new_attempt", "look_up", "transcript"]))
    def moderate(self, name):
        with suppress(UserError):
            self.run(getattr(self.venue.moderator, name)(self.person.account))
        self.run(self.person.look())

    @invariant()
    def promises_hold(self):
        rows, state = self.venue.rows, self.run(self.venue.service.state(self.person.account))
        assert self.venue.service.errors == 0 and not rows("SELECT * FROM daily WHERE errors")
        assert (state.deadline is not None) == (state.stage in (*RUNNING, Stage.CALLED))
        assert len(rows("SELECT * FROM games WHERE outcome IS NULL")) == (state.stage in RUNNING)
        assert len(rows("SELECT * FROM games WHERE mode = 'study' AND NOT voided")) <= 1
        assert not rows("SELECT * FROM participants WHERE id NOT IN (SELECT participant_id FROM consents)")
        assert not rows("""SELECT * FROM games WHERE mode = 'study'
            AND (SELECT count(*) FROM quiz_answers) + (SELECT count(*) FROM held_out) != 30""")
        assert not rows("""SELECT * FROM turns t WHERE 2 != (
            SELECT count(*) FROM messages m WHERE m.game_id = t.game_id AND m.turn = t.turn)""")
        assert not rows("""SELECT * FROM games g WHERE choice_id IS NOT NULL AND (
            choice_id NOT IN (SELECT item_id FROM turns WHERE game_id = g.id AND item_id IS NOT NULL)
            OR (SELECT count(DISTINCT item_id) FROM turns WHERE game_id = g.id) < 2)""")
        for game, outcome in rows("SELECT id, outcome FROM games WHERE outcome IS NOT NULL"):
            assert self.outcomes.setdefault(game, outcome) == outcome


class WithQuestionsAndProbes(Participation):
    def __init__(self):
        super().__init__(probes=2, questionnaires={"about": ABOUT, "trust": TRUST})

    async def to_the_quiz(self):
        await self.person.say("40")
        await self.person.pick("Online")
        for _ in range(2):
            await self.person.tap("Skip")

    @invariant()
    def each_question_is_answered_once(self):
        rows = self.venue.rows
        assert not rows("SELECT * FROM responses GROUP BY game_id, question HAVING count(*) > 1")
        assert not rows("SELECT * FROM quiz_answers WHERE (SELECT count(*) FROM responses WHERE game_id IS NULL) != 4")
        assert not rows("SELECT * FROM quiz_answers JOIN held_out USING (statement)")


TestPath = Participation.TestCase
TestLongerPath = WithQuestionsAndProbes.TestCase
TestPath.settings = TestLongerPath.settings = settings(max_examples=30, stateful_step_count=30)
