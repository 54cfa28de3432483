"""Plots as SVG, each narrow enough for a phone."""

import base64
import io
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec

import numpy as np
import pandas as pd
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from crs.research.report.measures import Measure, title
from crs.research.report.page import Plot
from crs.text import clipped

P = ParamSpec("P")

COLOURS = ("#1f5fa8", "#e08a00", "#1a9c78", "#c2558f", "#56b4e9", "#6b7280", "#b5a400")  # apart for the colour-blind
_STYLE = {
    "font.size": 9,
    "svg.hashsalt": "report",  # the same data gives the same file
    "svg.fonttype": "none",
    "text.parse_math": False,  # a name may hold dollar signs
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#9aa4b2",
    "axes.axisbelow": True,
    "grid.color": "#e6eaf0",
    "legend.frameon": False,
    "legend.fontsize": 8,
}


def _plot(draw: Callable[Concatenate[Axes, P], None]) -> Callable[Concatenate[str, P], Plot]:
    @wraps(draw)
    def plotted(caption: str, /, *args: P.args, **kwargs: P.kwargs) -> Plot:
        with style.context(["default", _STYLE]):
            figure = Figure(figsize=(4, 2.9), layout="constrained")
            draw(figure.subplots(), *args, **kwargs)
            figure.savefig(svg := io.BytesIO(), format="svg", metadata=dict.fromkeys(("Date", "Creator", "Type")))
        return Plot(caption, f"data:image/svg+xml;base64,{base64.b64encode(svg.getvalue()).decode()}")

    return plotted


def _legend(axes: Axes) -> None:
    axes.figure.legend(loc="outside lower center", ncols=3, columnspacing=1, handlelength=1.2)


def _name_rows(axes: Axes, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), [clipped(name, 24) for name in names])
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)


@_plot
def bars(axes: Axes, counts: Mapping[str, int], label: str) -> None:
    drawn = axes.barh(range(len(counts)), list(counts.values()), height=0.65, color=COLOURS[0])
    axes.bar_label(drawn, fmt="{:,.0f}", padding=3)
    _name_rows(axes, list(counts))
    axes.set(xlabel=label, xlim=(0, 1.18 * max(1, *counts.values())))
    axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))


@_plot
def intervals(axes: Axes, series: Mapping[str, Mapping[str, Measure]], label: str, shares: bool = False) -> None:
    """A dot and a whisker for each group of each series. The series share their groups."""
    groups = list(next(iter(series.values())))
    for at, (name, measures) in enumerate(series.items()):
        rows = np.arange(len(groups)) + 0.22 * (at - (len(series) - 1) / 2)
        value, low, high = np.array([(m.value, m.low, m.high) for m in measures.values()], dtype=float).T
        axes.hlines(rows, low, high, color=COLOURS[at], linewidth=1.6)
        axes.plot(value, rows, "osD"[at], color=COLOURS[at], label=name, markersize=5, clip_on=False)
    _name_rows(axes, groups)
    axes.set_xlabel(label)
    axes.grid(axis="x")
    if shares:
        axes.set_xlim(0, 1)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    if len(series) > 1:
        _legend(axes)


@_plot
def by_turn(axes: Axes, shares: pd.DataFrame, label: str, highest: float) -> None:
    """A line for each column. Plots that are to be compared share `highest`."""
    for at, name in enumerate(shares):
        axes.plot(shares.index, shares[name], ".-", color=COLOURS[at % len(COLOURS)], label=title(name))
    axes.set(xlabel="Turn", ylabel=label, ylim=(0, highest + 0.05))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y")
    _legend(axes)


@_plot
def boxes(axes: Axes, groups: Mapping[str, pd.Series], label: str) -> None:
    axes.boxplot(
        [values.dropna().to_numpy(float) for values in groups.values()],
        positions=range(len(groups)),
        whis=(5, 95),
        widths=0.55,
        showfliers=False,
        orientation="horizontal",
        patch_artist=True,
        boxprops={"facecolor": "#d5e4f5", "edgecolor": COLOURS[0]},
        medianprops={"color": COLOURS[0], "linewidth": 2},
    )
    _name_rows(axes, list(groups))
    axes.set_xlabel(label)
    axes.grid(axis="x")


@_plot
def scatter(axes: Axes, points: pd.DataFrame, group: str, x: str, y: str) -> None:
    """The column `x` holds shares."""
    for at, (name, some) in enumerate(points.groupby(group)):
        axes.scatter(some[x], some[y], s=14, color=COLOURS[at % len(COLOURS)], alpha=0.8, label=title(name))
    axes.axhline(0, color="#9aa4b2", linewidth=0.8)
    axes.set(xlabel=title(x), ylabel=title(y), xlim=(-0.02, 1.02))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    _legend(axes)


@_plot
def matrix(axes: Axes, counts: Sequence[Sequence[float]], names: Sequence[str], rows: str, columns: str) -> None:
    """Counts, shaded by their share of the row."""
    cells = np.array(counts, dtype=float)
    shares = cells / np.maximum(cells.sum(axis=1, keepdims=True), 1)
    edges = np.arange(len(names) + 1) - 0.5
    axes.pcolormesh(edges, edges, shares, cmap="Blues", vmin=0, vmax=1, edgecolors="white")
    for (row, column), count in np.ndenumerate(cells):
        ink = "white" if shares[row, column] > 0.55 else "black"
        axes.text(column, row, f"{count:,.0f}\n{shares[row, column]:.0%}", ha="center", va="center", color=ink)
    _name_rows(axes, [title(name) for name in names])
    axes.set_xticks(range(len(names)), [title(name) for name in names])
    axes.set(xlabel=columns, ylabel=rows)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
