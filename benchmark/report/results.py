"""Reads the benchmark program's JSON into cases, each with its timings by size."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from typing import Any

COUNTERS = ("ours_us", "vendor_us", "limit_us", "ours_temp", "vendor_temp")
IN_GRAPH = ", in a graph"
# The speed of these families depends on the width of the items, so the report splits them by it.
SINGLE_PASS = ("scan", "select", "partition", "reduce by key", "run-length encode")


class BadResultsError(Exception):
    """The file is not what the benchmark program writes."""


@dataclass(frozen=True)
class Timing:
    ours_us: float
    vendor_us: float
    limit_us: float  # What a copy takes to move the bytes that the call must move.
    ours_temp: float
    vendor_temp: float
    is_other_version: bool  # Whether the vendor's figures come from the second run.

    @property
    def ratio(self) -> float:
        return self.vendor_us / self.ours_us

    @property
    def extra_us(self) -> float:
        return self.ours_us - self.vendor_us

    @property
    def share(self) -> float:
        return self.limit_us / self.ours_us

    @property
    def vendor_share(self) -> float:
        return self.limit_us / self.vendor_us

    def beside_faster(self, other: Timing | None) -> Timing:
        if other is None or other.vendor_us >= self.vendor_us:
            return self
        return replace(
            self, vendor_us=other.vendor_us, vendor_temp=other.vendor_temp, is_other_version=True
        )


@dataclass(frozen=True)
class Case:
    name: str  # "family/details"
    timings: dict[int, Timing]  # By the size, as a power of two.
    graph_timings: dict[int, Timing]  # The same for replays of a graph.

    @property
    def family(self) -> str:
        return self.name.split("/")[0]

    @property
    def details(self) -> str:
        return ", ".join(self.name.split("/")[1:])

    @property
    def size(self) -> int:
        return max(self.timings)

    @property
    def largest(self) -> Timing:
        return self.timings[self.size]

    @property
    def item_bytes(self) -> int:
        """The width of the widest type in the name, such as "f32" or "16-byte"."""
        widths = [int(bits) // 8 for bits in re.findall(r"\b[uif](\d+)\b", self.name)]
        return max([*widths, *map(int, re.findall(r"(\d+)-byte", self.name))], default=0)

    def beside_faster(self, other: Case | None) -> Case:
        if other is None:
            return self

        def merge(ours: dict[int, Timing], others: dict[int, Timing]) -> dict[int, Timing]:
            return {size: timing.beside_faster(others.get(size)) for size, timing in ours.items()}

        graph_timings = merge(self.graph_timings, other.graph_timings)
        return Case(self.name, merge(self.timings, other.timings), graph_timings)


@dataclass(frozen=True)
class Results:
    context: dict[str, Any]
    cases: list[Case]
    failures: dict[str, str]  # The reason, by the name with its size.
    other_version: str | None = None  # The vendor's version in the second run, if there is one.

    @property
    def vendor(self) -> str:
        return str(self.context.get("vendor", "the vendor"))

    @property
    def machine(self) -> str:
        if "device" not in self.context:
            return "An unnamed device"
        machine = "{device}, {toolkit}, {vendor} {vendor_version}".format_map(self.context)
        if self.other_version:
            machine += f", or {self.other_version} where that is faster"
        return machine

    def beside_faster(self, other: Results) -> Results:
        """Takes the vendor's time from a run with another version, where that is shorter."""
        for key in ("device", "vendor"):
            if key not in self.context or self.context[key] != other.context.get(key):
                raise BadResultsError(f"the two runs do not name the same {key}")
        version = other.context["vendor_version"]
        if version == self.context["vendor_version"]:
            raise BadResultsError(f"both runs have {self.vendor} {version}")
        others = {case.name: case for case in other.cases}
        cases = [case.beside_faster(others.get(case.name)) for case in self.cases]
        failures = {
            f"{name}, with {self.vendor} {version}": reason
            for name, reason in other.failures.items()
        }
        return Results(self.context, cases, {**self.failures, **failures}, version)

    def families(self) -> dict[str, list[Case]]:
        return group(self.cases, lambda case: case.family)

    def other_peer(self, family: str) -> str | None:
        """What the family is timed beside, where that is not the vendor's own form of the call."""
        if family == "replace":
            return "Thrust's call"
        if family == "segmented scan" and self.vendor == "CUB":
            versions = filter(None, (self.context["vendor_version"], self.other_version))
            oldest = min(tuple(map(int, version.split("."))) for version in versions)
            return "a scan by key" if oldest < (3, 4) else None
        if any("beside" in case.name for case in self.families()[family]):
            return 'what is named after "beside"'
        return None


def group(cases: Iterable[Case], key: Callable[[Case], str]) -> dict[str, list[Case]]:
    groups = defaultdict(list)
    for case in cases:
        groups[key(case)].append(case)
    return dict(groups)


def load(path: Path) -> Results:
    try:
        return parse(json.loads(path.read_text(encoding="utf-8")))
    except OSError as error:
        raise BadResultsError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError) as error:
        raise BadResultsError(f"{path} has no results of crosscub_benchmark: {error!r}") from error


def parse(document: dict[str, Any]) -> Results:
    runs: dict[str, dict[int, list[dict[str, Any]]]] = defaultdict(lambda: defaultdict(list))
    failures = {}
    for run in document["benchmarks"]:
        if run["run_type"] != "iteration":
            continue
        match = re.match(r"(.+)/2\^(\d+)/iterations:", run["name"])
        if match is None:
            raise ValueError(f"'{run['name']}' has no size")
        if run.get("error_occurred"):
            failures[f"{match[1]}/2^{match[2]}"] = run["error_message"]
        else:
            runs[match[1]][int(match[2])].append(run)
    if not runs and not failures:
        raise ValueError("no case ran")

    def timing(repetitions: list[dict[str, Any]]) -> Timing:
        medians = {key: median(float(run[key]) for run in repetitions) for key in COUNTERS}
        return Timing(**medians, is_other_version=False)

    timings = {
        name: {size: timing(repetitions) for size, repetitions in sizes.items()}
        for name, sizes in runs.items()
    }
    # A graph's timings join those of the direct call, unless a filter has left that out.
    cases = [
        Case(name, by_size, timings.get(name + IN_GRAPH, {}))
        for name, by_size in timings.items()
        if not (name.endswith(IN_GRAPH) and name.removesuffix(IN_GRAPH) in timings)
    ]
    # The forwarded calls come last: they are many, and all level with the vendor.
    cases.sort(key=lambda case: (case.family == "forwarded", case.family))
    return Results(document["context"], cases, failures)
