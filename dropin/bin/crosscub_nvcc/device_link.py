"""The symbols by which a linker finds linked device code, or says that it is missing.

An object with relocatable device code refers to a symbol that only a device link defines. So the
host's linker takes that link's object from an archive, and fails without it.
"""

from __future__ import annotations

import hashlib
import mmap
import os
import re
import struct
from pathlib import Path

from .toolchain import file_holds

NEEDED = "crosscub_device_code_needs_dlink_"
# Names the functions through which a device link registers, and so marks its object.
REGISTERS = "crosscub_dlink_registers_"
# Holds an object's device code until that is linked.
RELOCATABLE_SECTION = b".llvm.offloading"
# Takes the linker's place, and keeps only the object that registers the device code.
STAND_IN_LINKER = Path(__file__).with_name("keep_device_image.sh")

# A 64-bit shared object for HSA on an AMD GPU.
GPU_ELF_HEADER = rb"\x7fELF\x02\x01\x01\x40.{8}\x03\x00\xe0\x00"
SECTION = struct.Struct("<4xI16xQQI")  # Type, offset, size and link.
SHT_DYNSYM = 11

# Each has at most ten integer or pointer arguments, of which the fourth is the name on the device.
REGISTERING_CALLS = [
    f"__hipRegister{kind}" for kind in ("Function", "Var", "ManagedVar", "Surface", "Texture")
]
FILTER = """\
#include <stdlib.h>
#include <string.h>
static const char* const names[] = {{{names}}};
static int compare(const void* name, const void* at) {{ return strcmp(name, *(char* const*)at); }}
typedef void* P;
"""
FILTERED_CALL = """\
void {call}(P, P, P, P, P, P, P, P, P, P);
__attribute__((visibility("hidden")))
void {prefix}{call}(P a, P b, P c, P name, P e, P f, P g, P h, P i, P j) {{
  if (bsearch(name, names, sizeof names / sizeof *names, sizeof *names, compare))
    {call}(a, b, c, name, e, f, g, h, i, j);
}}
"""


def needed_symbol(command: list[str]) -> str:
    return NEEDED + hashlib.sha256(os.fsencode("\0".join(command))).hexdigest()[:16]


def relocatable_files(link_line: list[str]) -> list[Path]:
    return [file for file in linked_files(link_line) if file_holds(file, RELOCATABLE_SECTION)]


def is_device_link(word: str) -> bool:
    return word.endswith((".o", ".obj")) and file_holds(Path(word), REGISTERS.encode())


def needed_by(files: list[Path]) -> list[str]:
    symbols = set()
    for path in files:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as content:
            symbols.update(re.findall(NEEDED.encode() + rb"[0-9a-f]{16}", content))
    return sorted(symbol.decode() for symbol in symbols)


def companion(needed: list[str], image: bytes) -> tuple[str, list[str]]:
    """C source to link with clang's object for the device code, and objcopy's flags for it.

    clang's object registers every relocatable kernel and variable of the program. A program may
    have several device links, so the source passes on only the names that this one holds.
    """
    prefix = REGISTERS + hashlib.sha256("".join(needed).encode()).hexdigest()[:16]
    names = "".join(f'"{os.fsdecode(name)}",' for name in sorted(exported_names(image)))
    text = "".join(f'__attribute__((visibility("hidden"))) char {s} = 0;\n' for s in needed)
    text += FILTER.format(names=names)
    text += "".join(FILTERED_CALL.format(call=call, prefix=prefix) for call in REGISTERING_CALLS)
    return text, [f"--redefine-sym={call}={prefix}{call}" for call in REGISTERING_CALLS]


def exported_names(image: bytes) -> set[bytes]:
    """The names in the dynamic symbol table of each GPU's ELF file within the object."""
    names: set[bytes] = set()
    for start in (found.start() for found in re.finditer(GPU_ELF_HEADER, image, re.DOTALL)):
        table, size, count = struct.unpack_from("<Q10xHH", image, start + 0x28)
        sections = [SECTION.unpack_from(image, start + table + i * size) for i in range(count)]
        for strings in (sections[link] for kind, _, _, link in sections if kind == SHT_DYNSYM):
            names.update(image[start + strings[1] : start + strings[1] + strings[2]].split(b"\0"))
    return names


def linked_files(link_line: list[str]) -> list[Path]:
    """The objects and archives on a link line, those that -l finds through -L included."""
    folders = [Path(word[2:]) for word in link_line if word.startswith("-L")]
    files = [Path(word) for word in link_line if word.endswith((".o", ".obj", ".a", ".lib"))]
    for word in link_line:
        if word.startswith("-l"):
            name = word[3:] if word.startswith("-l:") else f"lib{word[2:]}.a"
            files += [folder / name for folder in folders]
    return files
