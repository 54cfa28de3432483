"""Free play: repeat games with no quiz, on targets of their own."""

from crs.catalog.columns import Columns
from crs.catalog.describe import fact_on, predicates
from crs.catalog.model import Catalog
from crs.recommender.policy.strategy import learn
from crs.study.events import Action
from crs.study.screens import Button, Field, Form, Menu, Screen, notice, prefaced
from crs.study.state import Player, Stage
from crs.study.step import Exit, Step
from crs.study.steps.joining import consent_holds, is_left_out, refusal
from crs.study.steps.starting import has_room, start_game
from crs.study.views import game
from crs.study.views.current import current

FULL_SCORE, PAR_TURNS, TURN_COST, LEAST_SCORE = 100, 4, 5, 20
LEADERS = 10
NICKNAME_LENGTH = 24

_AGAIN = Button(label="Play again", action=Action.PLAY, look="main")


def _playable(step: Step) -> dict[str, Catalog]:
    """Only the terminal may fall back on a domain's study targets: on a shared server that would spoil them."""
    catalogs = step.study.catalogs.items()
    return {n: c for n, c in catalogs if c.targets("practice") or (step.study.practice_only and c.targets("study"))}


def obstacle(step: Step) -> Screen | None:
    """Why this person can't play freely now, if they can't."""
    state, census = step.state, step.census
    if not _playable(step):
        return notice("No domain on offer has a target to look for. `recquest catalog check` says what is missing.")
    if step.study.practice_only:
        return None
    if census.control("free_play") != "on":
        return notice("Free play is off for now.")
    if "withdrawn" in census.bars(step.account):
        return notice("You have withdrawn, so nothing more is stored about you and you can't play.")
    unfinished = state.enrolled and state.stage != Stage.DONE and not is_left_out(step)
    if unfinished or (not state.enrolled and not refusal(step)):
        return prefaced("The study game comes first, since free play would teach you the catalogue.", current(step))
    return None


def play(step: Step) -> None:
    catalogs = _playable(step)
    name = next(iter(catalogs)) if len(catalogs) == 1 else next(iter(step.event.picked), None)
    step.answer = obstacle(step)
    if step.answer or not consent_holds(step, Action.PLAY):
        return
    if name not in catalogs:
        options = {name: catalog.spec.label for name, catalog in catalogs.items()}
        menu = Menu(prompt="Pick a kind of product", action=Action.PLAY, options=options)
        text = "Find the item that best fits a story, in as few turns as you can. The clock starts when you pick."
        step.answer = Screen(title="Free play", text=text, menu=menu)
    elif not has_room(step):
        step.answer = notice("No game can start just now. Please try again in a few minutes.", _AGAIN)
    else:
        step.state.player = step.state.player or Player()
        start_game(step, catalogs[name], "practice")


def _reveal(step: Step) -> list[str]:
    """Why the target fits, need by need, and where the player's choice didn't."""
    play, catalog = step.state.play, step.catalog
    target, columns = catalog.target(play.target), Columns(catalog)
    assert target
    lines = []
    for need in target.needs_of(play.length):
        facts = predicates(fact_on(catalog.spec, catalog.item(play.target), want) for want in need.wants)
        missed = play.choice and not columns.holds(play.choice, need.wants)
        lines.append(
            f"• {need.label[:1].upper()}{need.label[1:]}: it {facts}.{' Yours missed this.' if missed else ''}"
        )
    return lines


def finish_practice(step: Step) -> None:
    state, play = step.state, step.state.play
    player = state.player
    assert player and state.resume
    won, turns = play.outcome == "found", play.conversation.turn
    score = max(LEAST_SCORE, FULL_SCORE - TURN_COST * max(0, turns - PAR_TURNS)) if won else 0
    player.profile = learn(player.profile, step.catalog.name, play.conversation)
    player.games, player.wins = player.games + 1, player.wins + won
    player.points, player.best = player.points + score, max(player.best, score)
    step.note_game(score=score)
    lead = f"The best fit is the {step.catalog.item(play.target).title}:"
    step.mail.append(
        Screen(
            title=f"You found it in {turns} turns: {score} points" if won else "Not this time",
            text="\n".join([lead, *_reveal(step)]),
            card=game.card(step, play.target),
            buttons=[[_AGAIN, Button(label="My scores", action=Action.STATS)]],
        )
    )
    state.practice_game = None
    step.leave(Exit.FREE_GAME_OVER, shown="not")


def stats(step: Step) -> None:
    player = step.state.player
    if player is None:
        step.answer = notice("You haven't played a free game yet.", Button(label="Play", action=Action.PLAY))
        return
    board = [f"{at}. {name}: {points}" for at, (name, points) in enumerate(step.census.leaders(LEADERS), 1)]
    own = f"Games: {player.games}\nFound: {player.wins}\nPoints: {player.points}\nBest game: {player.best}"
    toggle = (
        Button(label="Leave the leaderboard", action=Action.NICKNAME)
        if player.nickname
        else Button(label="Join the leaderboard", action=Action.OPEN_FORM, arg=Action.NICKNAME)
    )
    text = "\n".join([own, "", "Leaderboard", *(board or ["Nobody has opted in yet."])])
    step.answer = Screen(title="Your free play", text=text, buttons=[[_AGAIN, toggle]])


def nickname_form(step: Step) -> Form:
    field = Field(key="nickname", label="A nickname that other players will see", longest=NICKNAME_LENGTH)
    return Form(title="Join the leaderboard", action=Action.NICKNAME, fields=[field])


def set_nickname(step: Step) -> None:
    """An empty one leaves the leaderboard."""
    if step.state.player is None:
        stats(step)
        return
    name = step.state.player.nickname = (
        " ".join(step.event.values.get("nickname", "").split())[:NICKNAME_LENGTH] or None
    )
    text = f"You are on the leaderboard as {name}." if name else "You are off the leaderboard."
    step.answer = notice(text, Button(label="My scores", action=Action.STATS))
