"""Has a device job read its source preprocessed, with the PTX in it translated.

Only the preprocessor knows the text and the constraints of a statement that macros put together.
"""

from __future__ import annotations

import contextlib
import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING

from ..messages import held_errors
from ..overlay import MAY_HAVE_PTX, VENDORS, folders_of_the_layer
from ..processes import Processes

if TYPE_CHECKING:
    from .unit import Unit

# The flags of the preprocessor that take a value, and whose work is done.
DONE = ("-D", "-U", "-include", "-imacros", "-remap-file")
DEFINITION = re.compile(rb"^#(?:define|undef) (\w+)(.*)", re.MULTILINE)
LOOP_PRAGMA = re.compile(rb"^#pragma (?:unroll|clang loop|GCC unroll)(.*)", re.MULTILINE)
WORD = re.compile(rb"[A-Za-z_]\w*")
BEFORE_ERROR = re.compile(rb"^(?=\S.*:\d+: \S*error: )", re.MULTILINE)
ABOUT_ASM = re.compile(rb".*error: .*\b(asm|assembly)\b")
MOST_ERRORS = 20
# What clang adds to each remark on a kernel, if it has not read the file that the remark names.
NO_COLUMN = re.compile(rb"^.*could not determine the original source location.*\n", re.MULTILINE)


class Source:
    def __init__(self, processes: Processes, folder: Path, headers: Path) -> None:
        self._processes = processes
        self._folder = folder
        self._unit: Unit | None = None
        self._header = str(headers / "dropin/crosscub/ptx/instructions.h")
        self._ours = tuple(f"{folder.resolve()}/" for folder in folders_of_the_layer(headers))

    def translate(self, flags: list[str], source: str) -> list[str]:
        """Gives the flags with which clang reads the translation, if any, in the source's place."""
        defined = {
            word.partition("=")[0] for before, word in zip(flags, flags[1:]) if before == "-D"
        }
        if MAY_HAVE_PTX not in defined or "CROSSCUB_NO_CUDA_RUNTIME" in defined:
            return flags
        # Before the user's own -include, which may define macros.
        at = flags.index("cuda_runtime.h") + 1
        command = [*flags[:at], "-include", self._header, *flags[at:], "-w", "-E", "-dD"]
        text = self._processes.run([*command, "-o", "-", "-x", "hip", source], capture=True)
        # Loaded only now, which saves the time for most sources.
        from .unit import Unit

        self._unit = unit = Unit(without_needless_macros(text), self._is_users)
        if not unit.has_ptx:
            return flags
        copy, link = self._folder / "translated", self._folder / "source"
        copy.write_bytes(unit.translated())
        link.unlink(missing_ok=True)
        link.symlink_to(os.path.abspath(source))  # Its own name may hold a semicolon.
        kept = [w for before, w in zip(["", *flags], flags) if w not in DONE and before not in DONE]
        # The host's pass gives the warnings. Here clang cannot tell what came from a macro.
        return [*kept, "-undef", "-w", "-remap-file", f"{link};{copy}"]

    @contextlib.contextmanager
    def messages_as_written(self, flags: list[str], source: str) -> Iterator[None]:
        """Errors in the translation lack their columns and macros, so this gives the source's."""
        with held_errors(self._folder) as held:
            try:
                yield
            except subprocess.CalledProcessError:
                if self._unit and self._unit.has_ptx:
                    check = [*flags, "-fsyntax-only", "-ferror-limit", "0", "-Wno-fatal-errors"]
                    found = self._processes.attempt([*check, "-x", "hip", source]).stderr
                    if errors := without_errors_of_asm(found):
                        replace_content(held, errors)
                raise
            held.seek(0)
            replace_content(held, NO_COLUMN.sub(b"", held.read()))

    @property
    def has_lasting_registers(self) -> bool:
        return self._unit is not None and bool(self._unit.lasting)

    def errors(self, optimised: str) -> list[str]:
        return self._unit.errors(optimised) if self._unit else []

    def _is_users(self, name: str) -> bool:
        path = os.path.realpath(name)
        return not path.startswith(self._ours) and not VENDORS.search(path)


def replace_content(file: IO[bytes], text: bytes) -> None:
    file.seek(0)
    file.truncate()
    file.write(text)


def without_errors_of_asm(messages: bytes) -> bytes:
    """Gives nothing if there is no other error."""
    first, *errors = BEFORE_ERROR.split(messages)
    others = [error for error in errors if not ABOUT_ASM.match(error)]
    return first + b"".join(others[:MOST_ERRORS]) if others else b""


def without_needless_macros(text: bytes) -> bytes:
    """Keeps those that a loop's pragma names, since the preprocessor does not expand them there."""
    bodies: dict[bytes, list[bytes]] = {}
    for name, body in DEFINITION.findall(text):
        bodies.setdefault(name, []).append(body)
    pending, kept = LOOP_PRAGMA.findall(text), set()
    while pending:
        for word in WORD.findall(pending.pop()):
            if word in bodies and word not in kept:
                kept.add(word)
                pending += bodies[word]
    return DEFINITION.sub(lambda line: line[0] if line[1] in kept else b"", text)
