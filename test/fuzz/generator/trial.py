"""Builds and runs one program, and says what went wrong."""

from __future__ import annotations

import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .program import Program
from .toolchain import COMPILE_LIMIT, Outcome, Toolchain, execute


@dataclass(frozen=True)
class Failure:
    case: str | None  # None if no single case shows it.
    account: str
    details: str = ""  # Too long to print.


@dataclass
class Trial:
    program: Program
    folder: Path  # Stays only after a failure.
    compile_seconds: float = 0
    run_seconds: float = 0
    failures: list[Failure] = field(default_factory=list)


@dataclass(frozen=True)
class Bench:
    toolchain: Toolchain
    host_side: Sequence[Path]
    folder: Path
    run_limit: int | None  # None only builds.

    def try_program(self, program: Program, name: str) -> Trial:
        trial = Trial(program, self.folder / name)
        trial.folder.mkdir(parents=True, exist_ok=True)
        if self._build(trial) and self.run_limit:
            self._run(trial, self.run_limit)
        if trial.failures:
            text = "".join(failure.details or failure.account for failure in trial.failures)
            (trial.folder / "output.txt").write_text(text)
        else:
            shutil.rmtree(trial.folder)
        return trial

    def _build(self, trial: Trial) -> bool:
        source, unit = trial.folder / "program.cpp", trial.folder / "program.o"
        commands = [
            self.toolchain.compile_command(trial.program.options, source, unit),
            self.toolchain.link_command([unit, *self.host_side], trial.folder / "program"),
        ]
        how = "".join(f"// {shlex.join(command)}\n" for command in commands)
        source.write_text(how + trial.program.source())
        for command in commands:
            outcome = execute(command, COMPILE_LIMIT)
            trial.compile_seconds += outcome.seconds
            if outcome.status != 0:
                trial.failures.append(_compile_failure(trial.program, outcome.output))
                break
        unit.unlink(missing_ok=True)
        return not trial.failures

    def _run(self, trial: Trial, limit: int) -> None:
        program = trial.program

        def run(*cases: str, **settings: str) -> Outcome:
            command = [str(trial.folder / "program"), *cases]
            outcome = execute(command, limit, HIPEMU_SEED=str(program.seed), **settings)
            trial.run_seconds += outcome.seconds
            return outcome

        whole = run()
        if whole.status == 0:
            return
        # A crash or a hang hides the cases after it, so each runs again alone.
        for case in program.cases:
            outcome = whole if len(program.cases) == 1 else run(case.name)
            if _is_harmless_race(program, outcome):
                outcome = run(case.name, HIPEMU_CHECK_RACES="0")
            if outcome.status != 0:
                trial.failures.append(Failure(case.name, _account(outcome)))
        if not trial.failures and not _is_harmless_race(program, whole):
            trial.failures.append(Failure(None, _account(whole)))


def _is_harmless_race(program: Program, outcome: Outcome) -> bool:
    """In rocPRIM's block scan with a callback, all waves load the aggregate while the first one
    replaces it. Only that wave uses what it has loaded, and an optimiser drops the other loads."""
    return (
        program.options.level == 0
        and "HIP emulator: race" in outcome.output
        and "/block_scan_warp_scan.hpp:" in outcome.output
    )


def _compile_failure(program: Program, output: str) -> Failure:
    named = (case.name for case in program.cases if f"{case.name}::" in output)
    errors = [line for line in output.splitlines() if "error" in line] or output.splitlines()
    return Failure(next(named, None), "\n".join(["does not compile", *errors]), details=output)


def _account(outcome: Outcome) -> str:
    return outcome.output or f"ended with status {outcome.status}\n"
