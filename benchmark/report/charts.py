"""Two charts with a dot for each case, and a row for each family or width of its items."""

from __future__ import annotations

from pathlib import Path
from statistics import geometric_mean

from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter
from results import SINGLE_PASS, Case, Results, group
from tables import show_ratio

OURS = "#1f6fb2"
THEIRS = "#d9822b"
INK = "#222222"
TIMES = "\N{MULTIPLICATION SIGN}"
WIDEST_SHARE = 1.15


def draw(results: Results, folder: Path) -> None:
    for name, chart in (("speedup.png", speedup), ("bandwidth.png", bandwidth)):
        chart(results).savefig(folder / name, dpi=150, metadata={"Software": None})


def row_name(case: Case) -> str:
    if case.family not in SINGLE_PASS:
        return case.family
    return f"{case.family}, {'1 or 2 bytes' if case.item_bytes <= 2 else '4+ bytes'}"


def rows(results: Results) -> dict[str, list[Case]]:
    return group(results.cases, row_name)


def rows_of_families(results: Results, title: str) -> tuple[Figure, Axes]:
    families = rows(results)
    figure = Figure(figsize=(8, 1.9 + 0.3 * len(families)), layout="constrained")
    axes = figure.subplots()
    ends = {pick(case.size for case in results.cases) for pick in (min, max)}
    sizes = " to ".join(f"$2^{{{size}}}$" for size in sorted(ends))
    axes.set_title(f"{results.machine}\n{sizes} items", fontsize=9)
    figure.suptitle(title, fontweight="bold")
    marks = {
        name: "*" if results.other_peer(cases[0].family) else "" for name, cases in families.items()
    }
    labels = [f"{name}{marks[name]} ({len(cases)})" for name, cases in families.items()]
    axes.set_yticks(range(len(families)), labels)
    if any(marks.values()):
        note = f"* Has cases that are timed beside another call of {results.vendor}'s, or Thrust's."
        figure.supxlabel(note, x=0.01, ha="left", fontsize=9)
    axes.set_ylim(len(families) + 0.6, -0.5)  # The last row is the legend's.
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    axes.grid(axis="x", color="#dddddd", linewidth=0.6)
    axes.set_axisbelow(True)
    axes.axvline(1, color=INK, linewidth=0.8, zorder=1)
    for row in range(0, len(families), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#f4f4f4", linewidth=0, zorder=0)
    return figure, axes


def dots(axes: Axes, values: list[float], height: float, color: str) -> PathCollection:
    return axes.scatter(values, [height] * len(values), s=28, color=color, alpha=0.6, linewidths=0)


def speedup(results: Results) -> Figure:
    figure, axes = rows_of_families(results, f"Speed-up over {results.vendor}")
    for row, cases in enumerate(rows(results).values()):
        ratios = [case.largest.ratio for case in cases]
        mean = geometric_mean(ratios)
        each = dots(axes, ratios, row, OURS)
        middle = axes.scatter([mean], [row], marker="|", s=170, linewidths=2, color=INK)
        axes.text(
            1.09,
            row,
            show_ratio(mean) + TIMES,
            ha="right",
            va="center",
            transform=axes.get_yaxis_transform(),
        )
    every = [1.0, *(case.largest.ratio for case in results.cases)]
    ticks = [step * 10.0**power for power in range(-3, 4) for step in (1, 2, 5)]
    axes.set_xscale("log")
    axes.set_xticks(ticks, [f"{tick:g}{TIMES}" for tick in ticks])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.set_xlim(min(every) / 1.25, max(every) * 1.25)
    axes.set_xlabel(f"{results.vendor}'s time over ours")
    axes.legend(
        [each, middle],
        ["a case", "geometric mean, also on the right"],
        loc="lower right",
        ncol=2,
        fontsize=9,
    )
    return figure


def bandwidth(results: Results) -> Figure:
    figure, axes = rows_of_families(results, "Share of a copy's bandwidth")
    for row, cases in enumerate(rows(results).values()):
        ours = dots(axes, [case.largest.share for case in cases], row - 0.18, OURS)
        theirs = dots(axes, [case.largest.vendor_share for case in cases], row + 0.18, THEIRS)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlim(-0.02, WIDEST_SHARE)
    label = "Counting only the bytes that a call must read and write"
    if beyond := sum(case.largest.share > WIDEST_SHARE for case in results.cases):
        label += f"\nCases that the cache serves lie off the chart: {beyond}"
    axes.set_xlabel(label)
    axes.legend([ours, theirs], ["crosscub", results.vendor], loc="lower left", ncol=2, fontsize=9)
    return figure
