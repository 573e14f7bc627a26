"""The program of a seed: its options, and several cases, which share the cost of the headers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from . import collectives, data_movement, device_calls
from .case import Case, Options

Family = Callable[[Case], None]

_TILES = [*collectives.FAMILIES, *data_movement.FAMILIES]
# Those that do most with an operator come twice.
_TILES += [f for f in _TILES if f.__name__.endswith(("reduce", "scan", "merge_sort"))]
# The families that may share a program, and the number of its cases.
GROUPS: list[tuple[Sequence[Family], int]] = [(_TILES, 16), (device_calls.FAMILIES, 4)]
FAMILY_NAMES = sorted({family.__name__ for families, _ in GROUPS for family in families})


@dataclass(frozen=True)
class Program:
    seed: int
    options: Options
    cases: list[Case]

    def source(self) -> str:
        headers = sorted({header for case in self.cases for header in case.headers})
        cases = ", ".join(f"fuzz::{case.name}::make()" for case in self.cases)
        parts = [
            "\n".join(f'#include "{header}"' for header in headers),
            "namespace fuzz {",
            *(case.source() for case in self.cases),
            "}  // namespace fuzz",
            "int main(int argc, char** argv) {\n"
            f"  return fuzz::run({{{cases}}}, {self.seed}, argc, argv);\n}}\n",
        ]
        return "\n\n".join(parts)


def _draw_options(random: Random, is_of_tiles: bool) -> Options:
    level = random.choice([0, 1, 2, 2, 3, 3, 3])
    fast_math, host_fast_math = random.choice(
        [(False, False)] * 5 + [(True, True)] * 3 + [(True, False), (False, True)]
    )
    # The host's side is mostly not worth the time, but only an optimiser makes use of fast math.
    optimises_host = random.random() < 0.1 or host_fast_math
    options = Options(level, optimises_host, fast_math, host_fast_math)
    if is_of_tiles:
        return replace(options, cub_names=random.random() < 0.25)
    return replace(options, speed_kernels=random.choice([None, 0, 1, 1]))


def make_program(seed: int, names: Sequence[str]) -> Program:
    """Consecutive seeds take the groups in turn, and go round the named families of each."""
    groups = [([f for f in families if f.__name__ in names], size) for families, size in GROUPS]
    groups = [(families, size) for families, size in groups if families]
    turn, group = divmod(seed, len(groups))
    families, size = groups[group]
    options = _draw_options(Random(seed), is_of_tiles=families[0] in _TILES)
    cases = []
    for index in range(size):
        family = families[(turn * size + index) % len(families)]
        case = Case(f"{family.__name__}_{index}", Random(f"{seed}/{index}"), options)
        family(case)
        cases.append(case)
    return Program(seed, options, cases)
