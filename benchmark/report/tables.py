"""The results as Markdown, laid out to be readable in a terminal too."""

from __future__ import annotations

from collections.abc import Iterable
from statistics import geometric_mean

from results import IN_GRAPH, SINGLE_PASS, Case, Results, Timing, group

# Two times that are closer than this count as level.
LEVEL = 0.02
SMALLEST_GROUP = 4
OTHER_VERSION = "\N{DAGGER}"


def is_slower(timing: Timing) -> bool:
    """Of a short call, which is all launch, a microsecond is let pass if it is under 5%."""
    return timing.ratio < 0.95 or (timing.ratio < 1 - LEVEL and timing.extra_us > 1)


def takes_more_storage(timing: Timing) -> bool:
    return timing.ours_temp > timing.vendor_temp + max(4 * 2**20, timing.vendor_temp / 10)


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    """The first column is text, and the others are numbers."""
    lines = [header, *rows]
    widths = [max(3, *map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    return "\n".join(
        "| " + " | ".join([line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])]) + " |"
        for line in lines
    )


def show_time(microseconds: float) -> str:
    return f"{microseconds:,.{0 if microseconds >= 100 else 1}f}"


def show_ratio(ratio: float) -> str:
    return f"{ratio:.{0 if ratio >= 100 else 1 if ratio >= 10 else 2}f}"


def mark(timing: Timing) -> str:
    return OTHER_VERSION if timing.is_other_version else ""


def show_comparison(timing: Timing | None) -> str:
    if timing is None:
        return ""
    return f"{mark(timing)}{show_ratio(timing.ratio)} ({timing.extra_us:+.1f} µs)"


def show_lowest_ratio(timings: Iterable[Timing]) -> str:
    ratios = [timing.ratio for timing in timings]
    return show_ratio(min(ratios)) if ratios else ""


def show_shares(shares: list[float]) -> str:
    low, high = f"{min(shares):.0%}", f"{max(shares):.0%}"
    return high if low == high else f"{low[:-1]}-{high}"


def smaller_sizes(cases: list[Case]) -> list[int]:
    sizes = {size for case in cases for size in case.timings if size != case.size}
    return sorted(sizes, reverse=True)


def kind_of_work(case: Case) -> str:
    """Names a group of cases of a single-pass family that should be about equally fast."""
    if case.item_bytes <= 2:
        return f"{case.family}, 1 or 2 bytes"
    if case.item_bytes > 8:
        return f"{case.family}, over 8 bytes"
    if case.family == "scan":
        inputs = "misaligned" if "misaligned" in case.name else "aligned"
    else:
        inputs = "half" if case.name.endswith("/half") else "other inputs"
    return f"{case.family}, 4 or 8 bytes, {inputs}"


def parts_of(family: str, cases: list[Case]) -> dict[str, list[Case]]:
    """The kinds of work of a single-pass family, or else each larger "family/part/..."."""
    if family in SINGLE_PASS:
        return dict(sorted(group(cases, kind_of_work).items()))
    parts = group(cases, lambda case: ", ".join(case.name.split("/")[:2]))
    return {name: part for name, part in parts.items() if SMALLEST_GROUP <= len(part) < len(cases)}


def groups(results: Results) -> dict[str, list[Case]]:
    """Each family, and after it its parts."""
    found = {}
    for family, cases in results.families().items():
        found[family] = cases
        found.update(parts_of(family, cases))
    return found


def summary(results: Results) -> str:
    sizes = smaller_sizes(results.cases)
    has_graphs = any(case.graph_timings for case in results.cases)

    def row(name: str, cases: list[Case]) -> list[str]:
        ratios = [case.largest.ratio for case in cases]
        cells = [name, str(len(cases))]
        cells += map(show_ratio, (min(ratios), geometric_mean(ratios), max(ratios)))
        cells.append(show_shares([case.largest.share for case in cases]))
        for size in sizes:
            cells.append(show_lowest_ratio(c.timings[size] for c in cases if size in c.timings))
        if has_graphs:
            cells.append(show_lowest_ratio(t for c in cases for t in c.graph_timings.values()))
        return cells

    header = ["Group", "Cases", "Lowest ratio", "Geometric mean", "Highest", "Of the limit"]
    header += [f"Lowest at 2^{size}" for size in sizes]
    header += ["Lowest in a graph"] if has_graphs else []
    return table(header, (row(name, cases) for name, cases in groups(results).items()))


def family_table(cases: list[Case], vendor: str, hipcub: Results | None) -> str:
    sizes = smaller_sizes(cases)
    hipcub_timings = {case.name: case.timings for case in hipcub.cases} if hipcub else {}

    def row(case: Case) -> list[str]:
        timing = case.largest
        cells = [
            case.details,
            f"2^{case.size}",
            show_time(timing.ours_us),
            mark(timing) + show_time(timing.vendor_us),
        ]
        if hipcub:
            # In hipCUB's own run, it is "ours".
            theirs = hipcub_timings.get(case.name, {}).get(case.size)
            cells.append(show_time(theirs.ours_us) if theirs else "")
        cells += [show_ratio(timing.ratio), f"{timing.share:.0%}"]
        return cells + [show_comparison(case.timings.get(size)) for size in sizes]

    header = ["Case", "Items", "Ours, µs", f"{vendor}, µs", *(["hipCUB, µs"] if hipcub else [])]
    header += ["Ratio", "Of the limit", *(f"At 2^{size}" for size in sizes)]
    return table(header, map(row, cases))


def graph_table(cases: list[Case]) -> str:
    sizes = sorted({size for case in cases for size in case.graph_timings}, reverse=True)
    rows = (
        [case.details, *(show_comparison(case.graph_timings.get(size)) for size in sizes)]
        for case in cases
    )
    return table(["Case", *(f"At 2^{size}" for size in sizes)], rows)


def shortfalls(results: Results) -> list[str]:
    timings = [
        (f"{case.family}, {case.details}{suffix}", f"2^{size}", timing)
        for case in results.cases
        for suffix, by_size in (("", case.timings), (IN_GRAPH, case.graph_timings))
        for size, timing in by_size.items()
    ]
    slower = [
        [
            name,
            size,
            show_time(timing.ours_us),
            mark(timing) + show_time(timing.vendor_us),
            f"{timing.ratio:.2f}",
        ]
        for name, size, timing in timings
        if is_slower(timing)
    ]
    larger = [
        [name, size, f"{timing.ours_temp / 2**20:,.1f}", f"{timing.vendor_temp / 2**20:,.1f}"]
        for name, size, timing in timings
        if takes_more_storage(timing)
    ]
    level = [
        f"- {case.family}, {case.details}"
        for case in results.cases
        if case.family != "forwarded"
        and case.largest.ratio < 1 + LEVEL
        and not is_slower(case.largest)
    ]
    vendor = results.vendor
    return [
        f"Slower than {vendor} by over {LEVEL:.0%} and a microsecond, or by over 5%:",
        table(["Case", "Items", "Ours, µs", f"{vendor}, µs", "Ratio"], slower)
        if slower
        else "None.",
        f"Level with {vendor} at the largest size, besides the forwarded calls:",
        "\n".join(level) or "None.",
        f"With more temporary storage than {vendor}'s plus 4 MB or a tenth:",
        table(["Case", "Items", "Ours, MB", f"{vendor}, MB"], larger) if larger else "None.",
    ]


def markdown(results: Results, hipcub: Results | None = None) -> str:
    parts = ["# Benchmark results", "<!-- Generated by benchmark/report. -->"]
    about = f"{results.machine}."
    if hipcub:
        about += f" hipCUB {hipcub.context.get('hipcub_version', '')} had a run of its own."
    if "copy_gb_per_s" in results.context:
        about += f" A copy reads and writes {int(results.context['copy_gb_per_s']):,} GB/s."
    parts.append(
        f"{about}\n"
        f"A ratio is {results.vendor}'s time over ours, at a case's largest size unless another is "
        "stated.\n"
        "The limit is the time in which a copy moves the bytes that the call must read and write.\n"
        "In brackets is how much longer our call takes."
    )
    if results.other_version:
        parts.append(
            f"{OTHER_VERSION} marks a comparison with {results.vendor} {results.other_version}, "
            "which had a run of its own. Our times all come from the first run."
        )
    for family, cases in results.families().items():
        title = family[0].upper() + family[1:]
        parts.append(f"## {title}")
        if peer := results.other_peer(family):
            parts.append(f"Where the two sides make different calls, the peer is {peer}.")
        parts.append(family_table(cases, results.vendor, hipcub))
        if replayed := [case for case in cases if case.graph_timings]:
            parts += ["The ratios when a graph replays the calls:", graph_table(replayed)]
    if results.cases:
        parts += ["## Summary", summary(results), "## Where we do not win", *shortfalls(results)]
    if results.failures:
        failed = (f"- {name}: {reason}" for name, reason in results.failures.items())
        parts += ["## Failed", "\n".join(failed)]
    return "\n\n".join(parts) + "\n"
