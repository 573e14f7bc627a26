"""Lets the declarations of a function differ in `__host__` and `__device__`, as nvcc does.

For clang they are different functions. The later one first gets `__device__`, which is enough if
it had nothing and the earlier one has only that. Otherwise both get both, which is nvcc's rule.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator

from .lexer import only_code

MESSAGE = re.compile(rb"^(.+?):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)", re.MULTILINE)
OVERLOAD = rb"(__host__ |__device__ )+function .* cannot overload (__host__|__device__)"
# An error at the later declaration, and its note at the earlier one.
DISAGREEMENTS = [
    (OVERLOAD, rb"previous declaration"),
    (rb"out-of-line definition of", rb"member declaration nearly matches"),
    (rb"no function template matches|explicit instantiation of", rb".*target attributes do not"),
]
DEVICE = b"__attribute__((device)) "
BOTH = b"__attribute__((host, device)) "


def repairs(errors: bytes, read: Callable[[str], bytes]) -> dict[str, bytes]:
    """The new text of each file that has such a declaration. `read` gives what clang has read."""
    wanted: dict[str, dict[int, bytes]] = {}
    for error, note in disagreements(errors):
        later, earlier = place_of(error, read), place_of(note, read)
        if re.match(OVERLOAD, error[5]) or read(later[0]).endswith((DEVICE, BOTH), 0, later[1]):
            for path, at in (later, earlier):
                wanted.setdefault(path, {})[at] = BOTH
        else:
            wanted.setdefault(later[0], {}).setdefault(later[1], DEVICE)
    return {path: with_attributes(read(path), places) for path, places in wanted.items()}


def disagreements(errors: bytes) -> Iterator[tuple[re.Match[bytes], re.Match[bytes]]]:
    error = None
    for message in MESSAGE.finditer(errors):
        if message[4] != b"note":
            error = message
        elif message[5].startswith(b"expanded from macro"):
            error = None  # Its place is that of the macro's use, and not of the name.
        elif error and any(
            re.match(first, error[5]) and re.match(then, message[5])
            for first, then in DISAGREEMENTS
        ):
            yield error, message


def place_of(message: re.Match[bytes], read: Callable[[str], bytes]) -> tuple[str, int]:
    """The file, and the offset at which the function's name starts, with its qualifiers."""
    path = os.path.realpath(os.fsdecode(message[1]))
    text = read(path)
    lines = text.split(b"\n")[: int(message[2]) - 1]
    code = only_code(text)[: sum(len(line) + 1 for line in lines) + int(message[3]) - 1]
    code = code.removesuffix(b"~")
    while code.rstrip().endswith(b"::"):
        code = code.rstrip()[:-2].rstrip()
        depth = 0
        while code and (depth or code.endswith(b">")):
            depth += code.endswith(b">") - code.endswith(b"<")
            code = code[:-1].rstrip()
        while code[-1:].isalnum() or code.endswith(b"_"):
            code = code[:-1]
    return path, len(code)


def with_attributes(text: bytes, places: dict[int, bytes]) -> bytes:
    for at, attribute in sorted(places.items(), reverse=True):
        if not text.endswith(BOTH, 0, at):
            text = text[:at] + attribute + text[at:]
    return text
