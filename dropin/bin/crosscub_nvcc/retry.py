"""Compiles again where clang refuses CUDA that nvcc takes, with private copies that it accepts.

Only clang can tell where those places are, so a source is first compiled as it stands.
"""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from . import execution_spaces, shared_constructors
from .messages import held_errors

COLOUR = re.compile(rb"\x1b\[[\d;]*m")
# clang names 20 errors in a round. A #line could make the repairs miss their places for ever.
MOST_ROUNDS = 50


def run_with_repairs(run: Callable[[list[str]], None], command: list[str], scratch: Path) -> None:
    """Runs one of the driver's jobs, until it succeeds or fails for another reason."""
    for rounds_left in reversed(range(MOST_ROUNDS)):
        with held_errors(scratch) as errors:
            try:
                run(command)
                return
            except subprocess.CalledProcessError:
                errors.seek(0)
                repaired = with_repairs(command, COLOUR.sub(b"", errors.read()), scratch)
                if repaired == command or not rounds_left:
                    raise
                errors.truncate(0)
        command = repaired


def with_repairs(command: list[str], errors: bytes, scratch: Path) -> list[str]:
    # The first needs the columns, which the second would move.
    for repairs in (execution_spaces.repairs, shared_constructors.repairs):
        for original, text in repairs(errors, partial(text_read_by, command)).items():
            if text != text_read_by(command, original):
                command = with_copy(command, original, text, scratch)
    return command


def text_read_by(command: list[str], original: str) -> bytes:
    at = place_of_copy(command, original)
    path = Path(original if at is None else command[at].partition(";")[2])
    return path.read_bytes() if path.is_file() else b""


def with_copy(command: list[str], original: str, text: bytes, scratch: Path) -> list[str]:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    (folder / "copy").write_bytes(text)
    (folder / "original").symlink_to(original)  # Its own name may hold a semicolon.
    remapping = f"{folder}/original;{folder}/copy"
    at = place_of_copy(command, original)
    if at is None:
        return [*command[:2], "-remap-file", remapping, *command[2:]]  # After `clang -cc1`.
    return [*command[:at], remapping, *command[at + 1 :]]


def place_of_copy(command: list[str], original: str) -> int | None:
    for at in range(1, len(command)):
        is_remapping = command[at - 1] == "-remap-file"
        if is_remapping and os.path.realpath(command[at].partition(";")[0]) == original:
            return at
    return None
