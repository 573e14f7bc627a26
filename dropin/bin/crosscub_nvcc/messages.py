"""What the wrapper tells its user."""

import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import IO


class Refusal(Exception):
    """The build cannot be done, for the reason in the message."""


def say(message: str) -> None:
    print(f"crosscub-nvcc: {message}", file=sys.stderr, flush=True)


@contextlib.contextmanager
def held_errors(scratch: Path) -> Iterator[IO[bytes]]:
    """Gathers the standard error in a file, and at the end prints what is left there."""
    with tempfile.TemporaryFile(dir=scratch, buffering=0) as held:
        standard_error = os.dup(2)
        os.dup2(held.fileno(), 2)
        try:
            yield held
        finally:
            sys.stderr.flush()
            os.dup2(standard_error, 2)
            os.close(standard_error)
            held.seek(0)
            sys.stderr.buffer.write(held.read())
            sys.stderr.flush()


def first_that_succeeds(attempts: Sequence[Callable[[], None]], scratch: Path) -> None:
    """Prints only that attempt's messages, or if all fail, those of the first."""
    if len(attempts) == 1:
        attempts[0]()
        return
    failures = []
    for attempt in attempts:
        with held_errors(scratch) as errors:
            try:
                attempt()
                return
            except subprocess.CalledProcessError as failure:
                errors.seek(0)
                failures.append((failure, errors.read()))
                errors.truncate(0)
    sys.stderr.buffer.write(failures[0][1])
    raise failures[0][0]
