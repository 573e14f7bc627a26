"""The symbols by which a linker finds linked device code, or says that it is missing.

An object with relocatable device code refers to a symbol that only a device link defines. So the
host's linker takes that link's object from an archive, and fails without it.
"""

from __future__ import annotations

import hashlib
import mmap
import os
import re
from pathlib import Path

from .toolchain import file_holds

NEEDED = "crosscub_device_code_needs_dlink_"
# Each device link would register every kernel of the program, so two of them must collide.
ONLY_ONE = "crosscub_only_one_dlink_in_a_program"
# Holds an object's device code until that is linked.
RELOCATABLE_SECTION = b".llvm.offloading"
# Takes the linker's place, and keeps only the object that registers the device code.
STAND_IN_LINKER = Path(__file__).with_name("keep_device_image.sh")


def needed_symbol(command: list[str]) -> str:
    return NEEDED + hashlib.sha256(os.fsencode("\0".join(command))).hexdigest()[:16]


def relocatable_files(link_line: list[str]) -> list[Path]:
    return [file for file in linked_files(link_line) if file_holds(file, RELOCATABLE_SECTION)]


def is_device_link(word: str) -> bool:
    return word.endswith((".o", ".obj")) and file_holds(Path(word), ONLY_ONE.encode())


def definitions(files: list[Path]) -> str:
    """C source that defines what the files need."""
    symbols = {ONLY_ONE}
    for path in files:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as content:
            found = re.findall(NEEDED.encode() + rb"[0-9a-f]{16}", content)
        symbols.update(symbol.decode() for symbol in found)
    return "".join(
        f'__attribute__((visibility("hidden"))) char {s} = 0;\n' for s in sorted(symbols)
    )


def linked_files(link_line: list[str]) -> list[Path]:
    """The objects and archives on a link line, those that -l finds through -L included."""
    folders = [Path(word[2:]) for word in link_line if word.startswith("-L")]
    files = [Path(word) for word in link_line if word.endswith((".o", ".obj", ".a", ".lib"))]
    for word in link_line:
        if word.startswith("-l"):
            name = word[3:] if word.startswith("-l:") else f"lib{word[2:]}.a"
            files += [folder / name for folder in folders]
    return files
