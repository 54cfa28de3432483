"""Give games the probes that they didn't have, by taking statements out of their quizzes and their labels."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from crs.knowledge.corpus import Labelled
from crs.knowledge.estimate import Probe
from crs.knowledge.labels import Group, ranks_among
from crs.knowledge.probing import most_telling
from crs.settings import Settings


def _grouped(games: Sequence[Labelled]) -> dict[Group, list[Labelled]]:
    groups = defaultdict(list)
    for game in games:
        groups[game.cohort, game.transcript.domain].append(game)
    return groups


def _picks(group: Sequence[Labelled], teachers: Sequence[Labelled], count: int) -> list[str]:
    """As in a live study, at least half of the quiz stays a quiz."""
    statements = list(dict.fromkeys(text for game in group for text in game.quiz))
    wanted = min(max(0, count - min(game.probes_allowed for game in group)), len(statements) // 2)
    return [statements[at] for at in most_telling(statements, [game.quiz for game in teachers])[:wanted]]


def _asked(game: Labelled, picks: Sequence[str], count: int) -> Labelled:
    """Its real probes come first. The others follow one a turn, and all picks leave its score, asked or not."""
    transcript = game.transcript
    borrowed = [text for text in picks[: max(0, count - game.probes_allowed)] if text in game.quiz]
    probes = list(transcript.probes[:count])
    for text in borrowed:
        turn = min(probes[-1].turn + 1 if probes else 1, len(transcript.exchanges))
        probes.append(Probe(text, game.quiz[text], turn))
    return replace(
        game,
        transcript=replace(transcript, probes=tuple(probes)),
        score=game.score - sum(game.quiz.get(text, 0) for text in picks),
        quiz={text: points for text, points in game.quiz.items() if text not in picks},
    )


def _ranked_again(group: Sequence[Labelled], settings: Settings) -> Iterator[Labelled]:
    scores = [game.score for game in group]
    for game, (level, percentile) in zip(group, ranks_among(scores, scores, settings), strict=True):
        yield replace(game, level=level, percentile=percentile)


def with_probes(
    games: Sequence[Labelled], teachers: Sequence[Labelled], count: int, settings: Settings
) -> list[Labelled]:
    """The games, in order, as if their rules had allowed `count` probes. Only the teachers' quizzes pick them."""
    teaching = _grouped(teachers)
    changed: dict[str, Labelled] = {}
    for key, group in _grouped(games).items():
        picks = _picks(group, teaching.get(key, []), count)
        asked = [_asked(game, picks, count) for game in group]
        changed |= {game.id: game for game in (_ranked_again(asked, settings) if picks else asked)}
    return [changed[game.id] for game in games]
