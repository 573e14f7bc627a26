"""Which compiler the user's files see.

nvcc's own macros cannot simply be defined, since HIP and rocThrust would then take the compiler for
nvcc, and HIP's cannot be undefined. So the user's files, and only those, test other spellings.
"""

from __future__ import annotations

import re
from enum import Enum, auto

from .lexer import only_code

NVCC = rb"__CUDACC__|__NVCC__"
HIPCC = rb"__HIPCC__|__HIP_PLATFORM_(?:AMD|HCC)__|__HIP_ROCclr__"
CLANG_FOR_AMD = rb"__HIP__|__HIP_DEVICE_COMPILE__|__AMD(?:GCN|GPU)__|__GFX\d+__|__gfx[0-9a-f]+__"

DIRECTIVE = re.compile(rb"(?<![^\r\n])(?:\xef\xbb\xbf)?[ \t]*#[ \t]*(\w+)[^\r\n]*")
HIP_INCLUDE = re.compile(rb'include\s*[<"]hip/hip_runtime')
NAMES_AMD = re.compile(rb"(?i)(?<![a-z])(hip|rocm|amd|gfx)")
BINDING = rb"(?:#[ \t]*define[ \t]+(\w+)|\b(\w+)\s*[={]|\b(return))[\s(]*%s[uUlL]*\b(?![ \t]*[*<.])"
BINDS_64, BINDS_32 = (re.compile(BINDING % number) for number in (b"64", b"32"))
NAMES_LANES = re.compile(rb"(?i)(warp|wave|wavefront|wf|simd|subgroup)_?(size|width)?_*$|lane")

INCLUDES_HIP = b"crosscub-nvcc found an include of HIP"
ASSUMES_64_LANES = b"crosscub-nvcc found a branch for 64 lanes"


class View(Enum):
    # nvcc, and beside it `__HIP__`, by which a project can replace what does not build here.
    NVCC = auto()
    # nvcc alone, for a project whose branch for AMD would not fit warps of 32 lanes.
    ONLY_NVCC = auto()
    # For source that is written for HIP. Its files that know only of nvcc still see that.
    HIPCC = auto()


def private_name(macro: bytes) -> bytes:
    """As long as the macro, which keeps the columns, and still readable in a diagnostic."""
    return macro[:3] + macro[3:].swapcase()


def tests_hipcc(text: bytes) -> bool:
    return re.search(HIPCC, text) is not None


def respell(text: bytes, view: View) -> bytes:
    patterns = [NVCC, HIPCC]
    if view is View.ONLY_NVCC:
        patterns.append(CLANG_FOR_AMD)
    elif view is View.HIPCC:
        if tests_hipcc(text):
            return text
        patterns = [NVCC]
    macros = re.compile(rb"\b(?:%s)\b" % b"|".join(patterns))
    if not macros.search(text):
        return text
    result = bytearray(text)
    for macro in macros.finditer(only_code(text)):
        result[macro.start() : macro.end()] = private_name(macro[0])
    return bytes(result)


def respell_definition(flag: str) -> str:
    """For a flag that defines or undefines one of nvcc's macros."""
    pattern = rf"(?<=^-[DU])({NVCC.decode()})\b"
    return re.sub(pattern, lambda macro: private_name(macro[0].encode()).decode(), flag)


def probes(text: bytes, view: View) -> dict[int, bytes]:
    """Errors to insert, by offset, which tell if the source takes what the view rules out."""
    if not (b"64" in text or b"hip/" in text) or not NAMES_AMD.search(text):
        return {}
    code = only_code(text)
    found = {}
    open_groups: list[list[re.Match[bytes]]] = []
    for line in DIRECTIVE.finditer(code):
        if line[1].startswith(b"if"):
            open_groups.append([line])
        elif open_groups and line[1].startswith((b"el", b"endif")):
            open_groups[-1].append(line)
            if line[1] == b"endif":
                conditions = (other[0] for group in open_groups for other in group)
                if any(map(NAMES_AMD.search, conditions)):
                    for start in branches_for_64_lanes(code, open_groups[-1]):
                        found[start] = ASSUMES_64_LANES
                open_groups.pop()
        elif view is View.NVCC and HIP_INCLUDE.search(text, *line.span()):
            found[line.end()] = INCLUDES_HIP
    return found


def branches_for_64_lanes(code: bytes, group: list[re.Match[bytes]]) -> list[int]:
    """Where those start that set to 64 a warp's size, or a name that another sets to 32."""
    branches = [(line.end(), following.start()) for line, following in zip(group, group[1:])]

    def names(binding: re.Pattern[bytes], start: int, end: int) -> set[bytes]:
        depth, own_text = 0, []
        for line in DIRECTIVE.finditer(code, start, end):
            if depth == 0:
                own_text.append(code[start : line.end()])
            depth += line[1].startswith(b"if") - (line[1] == b"endif")
            start = line.end()
        own_text.append(code[start:end])
        return {b"".join(parts) for parts in binding.findall(b"\n".join(own_text))}

    also_32 = {name for branch in branches for name in names(BINDS_32, *branch)}
    return [
        start
        for start, end in branches
        if any(name in also_32 or NAMES_LANES.search(name) for name in names(BINDS_64, start, end))
    ]
