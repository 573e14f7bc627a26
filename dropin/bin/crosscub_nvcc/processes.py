"""Runs the tools, and stops them with all their children when the wrapper is told to stop."""

from __future__ import annotations

import contextlib
import os
import re
import shlex
import signal
import subprocess
import sys
from typing import NoReturn

from .request import Request

STOP_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)
QUOTED = r'"(?:[^"\\]|\\.)*"'
JOB = re.compile(rf"^(?: {QUOTED})+$\n?", re.MULTILINE | re.DOTALL)


class Stopped(BaseException):
    """Its argument is the signal."""


def raise_on_stop_signals() -> None:
    def stop(number: int, _: object) -> NoReturn:
        # A second signal must not cut the cleaning short.
        for other in STOP_SIGNALS:
            signal.signal(other, lambda *_: None)
        raise Stopped(number)

    for number in STOP_SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, stop)


class Processes:
    def __init__(self, request: Request, environment: dict[str, str]) -> None:
        self._request = request
        self._environment = environment

    def run(self, command: list[str], capture: bool = False) -> bytes:
        """Raises CalledProcessError if it fails."""
        if not self.announce(command):
            return b""
        result = self._wait_for(command, subprocess.PIPE if capture else None, None)
        result.check_returncode()
        return result.stdout

    def attempt(self, command: list[str]) -> subprocess.CompletedProcess[bytes]:
        """Leaves its output and its status to the caller."""
        return self._wait_for(command, subprocess.PIPE, subprocess.PIPE)

    def jobs_of(self, command: list[str]) -> list[list[str]]:
        """The commands that clang's driver would run for this one."""
        plan = self.attempt([*command, "-###"])
        text = os.fsdecode(plan.stderr)
        for line in JOB.sub("", text).splitlines():
            if plan.returncode != 0 or re.search(r"\b(error|warning): ", line):
                print(line, file=sys.stderr)
        plan.check_returncode()
        jobs = [re.findall(QUOTED, job, re.DOTALL) for job in JOB.findall(text)]
        if not jobs:
            raise OSError(f"'{command[0]} -###' names no commands: is it clang?")
        return [[re.sub(r"\\(.)", r"\1", word[1:-1]) for word in job] for job in jobs]

    def announce(self, command: list[str]) -> bool:
        """Returns whether commands are to be run."""
        if self._request.verbose:
            print("#$", shlex.join(command), file=sys.stderr, flush=True)
        return not self._request.dry_run

    def _wait_for(
        self, command: list[str], stdout: int | None, stderr: int | None
    ) -> subprocess.CompletedProcess[bytes]:
        # A process group of its own, so that one signal reaches the tool's children too.
        with subprocess.Popen(
            command, env=self._environment, stdout=stdout, stderr=stderr, start_new_session=True
        ) as process:
            try:
                output, errors = process.communicate()
            except Stopped:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
                process.wait()
                raise
        return subprocess.CompletedProcess(command, process.returncode, output, errors)
