"""The command line, behind scripts/fuzz, which finds the compiler and documents the options."""

from __future__ import annotations

import argparse
import dataclasses
import itertools
import os
import shlex
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .program import FAMILY_NAMES, Program, make_program
from .toolchain import ROOT, Toolchain
from .trial import Bench, Trial

LINES_SHOWN = 12


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not positive")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/fuzz", usage="see scripts/fuzz --help")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--programs", type=positive)
    parser.add_argument("--minutes", type=float)
    parser.add_argument("--jobs", type=positive, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--only", default="")
    parser.add_argument("--case")
    parser.add_argument("--limit", type=positive, default=300)
    parser.add_argument("--build-only", action="store_true")
    # The script gives these.
    parser.add_argument("--compiler", required=True)
    parser.add_argument("--arch", required=True)
    parser.add_argument("--rocm-path")
    parser.add_argument("--flag", action="append", default=[])
    parser.add_argument("--replay", default="scripts/fuzz")
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "fuzz")
    arguments = parser.parse_args()

    parts = arguments.only.split(",")
    for part in parts:
        if not any(part in name for name in FAMILY_NAMES):
            parser.error(f"no family has '{part}' in its name: {', '.join(FAMILY_NAMES)}")
    arguments.families = [name for name in FAMILY_NAMES if any(part in name for part in parts)]
    if arguments.seed is None:
        arguments.seed = int.from_bytes(os.urandom(4), "little") % 1_000_000_000
    if arguments.seed < 0:
        parser.error("--seed must not be negative")
    if arguments.case:
        names = [case.name for case in make_program(arguments.seed, arguments.families).cases]
        if arguments.case not in names:
            parser.error(f"the cases of seed {arguments.seed} are {', '.join(names)}")
        arguments.programs = 1
    if arguments.programs is None and arguments.minutes is None:
        arguments.minutes = 5
    return arguments


def programs_of(arguments: argparse.Namespace) -> Iterator[Program]:
    end = time.monotonic() + 60 * (float("inf") if arguments.minutes is None else arguments.minutes)
    for seed in itertools.islice(itertools.count(arguments.seed), arguments.programs):
        if time.monotonic() >= end:
            return
        program = make_program(seed, arguments.families)
        cases = [case for case in program.cases if arguments.case in (None, case.name)]
        yield dataclasses.replace(program, cases=cases)


def report_failures(trial: Trial, arguments: argparse.Namespace) -> None:
    seed = trial.program.seed
    for failure in trial.failures:
        case = failure.case or arguments.case
        replay = ["--seed", str(seed), *(["--case", case] if case else ["--programs", "1"])]
        replay += ["--only", arguments.only] * bool(arguments.only)
        replay += ["--build-only"] * arguments.build_only
        print(f"FAILED: seed {seed}, {failure.case or 'the whole program'}")
        for line in failure.account.splitlines()[:LINES_SHOWN]:
            print("  " + line[:300])
        print(f"  source: {trial.folder / 'program.cpp'}")
        print(f"  replay: {arguments.replay.strip()} {shlex.join(replay)}", flush=True)


@dataclasses.dataclass
class Summary:
    programs: int = 0
    cases: int = 0
    compile_seconds: float = 0
    run_seconds: float = 0
    failures: int = 0

    def add(self, trial: Trial) -> None:
        self.programs += 1
        self.cases += len(trial.program.cases)
        self.compile_seconds += trial.compile_seconds
        self.run_seconds += trial.run_seconds
        self.failures += len(trial.failures)

    def __str__(self) -> str:
        return (
            f"{self.programs} programs, {self.cases} cases, {self.compile_seconds:.0f} CPU-seconds"
            f" of compiling, {self.run_seconds:.0f} of running, {self.failures} failures"
        )


def main() -> int:
    arguments = parse_arguments()
    toolchain = Toolchain(arguments.compiler, arguments.arch, arguments.flag, arguments.rocm_path)
    target = f"{arguments.arch}-{Path(arguments.compiler).name}"
    programs, summary, lock = programs_of(arguments), Summary(), threading.Lock()
    interrupted = threading.Event()
    signal.signal(signal.SIGINT, lambda *_: interrupted.set())

    def work(bench: Bench) -> None:
        while not interrupted.is_set():
            with lock:
                program = next(programs, None)
            if program is None:
                return
            name = "-".join(filter(None, [target, str(program.seed), arguments.case]))
            trial = bench.try_program(program, name)
            with lock:
                summary.add(trial)
                report_failures(trial, arguments)
                if sys.stderr.isatty():
                    print(summary, end="\r", file=sys.stderr)

    print(f"Seeds from {arguments.seed}", flush=True)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        host_side = toolchain.build_host_side(arguments.folder / "host", pool)
        limit = None if arguments.build_only else arguments.limit
        bench = Bench(toolchain, host_side, arguments.folder, limit)
        list(pool.map(work, [bench] * arguments.jobs))
    print(f"{target}, seeds {arguments.seed} to {arguments.seed + summary.programs - 1}: {summary}")
    return 1 if summary.failures else 0


if __name__ == "__main__":
    sys.exit(main())
