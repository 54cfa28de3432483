"""Scores as plain text."""

from collections.abc import Mapping, Sequence

from crs.knowledge.estimate import LEVELS
from crs.knowledge.scoring import Scores


def _table(rows: Sequence[Sequence[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows)


def _figure(value: float | None, interval: tuple[float, float] | None = None) -> str:
    return "-" if value is None else f"{value:.3f}" + (f" ({interval[0]:.2f}-{interval[1]:.2f})" if interval else "")


def _confusion(name: str, scores: Scores) -> str:
    rows = [[level, *(f"{n:.1f}" for n in row)] for level, row in zip(LEVELS, scores.confusion, strict=True)]
    return _table([[f"{name}: quiz \\ estimate", *LEVELS], *rows])


def _by_turn(name: str, scores: Scores) -> str:
    rows = [
        [str(at.turn), str(at.games), *map(_figure, (at.accuracy, at.macro_f1, at.calibration_error))]
        for at in scores.by_turn
    ]
    return _table([[f"{name}: after message", "Games", "Accuracy", "Macro-F1", "Calibration error"], *rows])


def scores_text(results: Mapping[str, Scores]) -> str:
    summary = [["Method", "Games", "Accuracy (95%)", "Macro-F1 (95%)", "Rank corr."]] + [
        [
            name,
            str(scores.games),
            _figure(scores.accuracy, scores.accuracy_interval),
            _figure(scores.macro_f1, scores.macro_f1_interval),
            _figure(scores.rank_correlation),
        ]
        for name, scores in results.items()
    ]
    confusions = [_confusion(name, scores) for name, scores in results.items()]
    turns = [_by_turn(name, scores) for name, scores in results.items() if scores.by_turn]
    notes = dict.fromkeys(scores.note for scores in results.values() if scores.note)
    return "\n\n".join([_table(summary), *notes, *confusions, *turns])
