"""Reads the benchmark program's JSON into cases, each with its timings by size."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

COUNTERS = ("ours_us", "vendor_us", "limit_us", "ours_temp", "vendor_temp")


class BadResultsError(Exception):
    """The file is not what the benchmark program writes."""


@dataclass(frozen=True)
class Timing:
    ours_us: float
    vendor_us: float
    limit_us: float  # What a copy takes to move the bytes that the call must move.
    ours_temp: float
    vendor_temp: float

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


@dataclass(frozen=True)
class Case:
    name: str  # "family/details"
    timings: dict[int, Timing]  # By the size, as a power of two.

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


@dataclass(frozen=True)
class Results:
    context: dict[str, Any]
    cases: list[Case]
    failures: dict[str, str]  # The reason, by the name with its size.

    @property
    def vendor(self) -> str:
        return str(self.context.get("vendor", "the vendor"))

    @property
    def machine(self) -> str:
        if "device" not in self.context:
            return "An unnamed device"
        return "{device}, {toolkit}, {vendor} {vendor_version}".format_map(self.context)

    def families(self) -> dict[str, list[Case]]:
        return group(self.cases, lambda case: case.family)

    def other_peer(self, family: str) -> str | None:
        """What the family is timed beside, where the vendor lacks its calls or some of them."""
        if family == "replace":
            return "Thrust's call"
        if family == "segmented scan" and self.vendor == "CUB":
            version = tuple(map(int, self.context["vendor_version"].split(".")))
            return "a scan by key" if version < (3, 4) else None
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
        return Timing(*(median(float(run[key]) for run in repetitions) for key in COUNTERS))

    cases = [
        Case(name, {size: timing(repetitions) for size, repetitions in sizes.items()})
        for name, sizes in runs.items()
    ]
    # The forwarded calls come last: they are many, and all level with the vendor.
    cases.sort(key=lambda case: (case.family == "forwarded", case.family))
    return Results(document["context"], cases, failures)
