"""Lets a `__shared__` variable have a type with a constructor, which nvcc skips and clang refuses.

Each variable that clang names is put in a union that constructs nothing.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable

from .lexer import only_code

REFUSED = re.compile(
    rb"^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: initialization is not supported for __shared__",
    re.MULTILINE,
)
ALIGNMENT = rb"\b(?:__align__|alignas|__attribute__)\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
# What a typedef cannot have, or would give to the type.
FOR_THE_VARIABLE = re.compile(rb"\b(?:static|__device__)\b|(?P<alignment>%s)" % ALIGNMENT)
DECLARATION = re.compile(
    rb"(?:(?:\b(?:static|extern|volatile|__device__)\b|%s)\s*)*(?P<shared>\b__shared__\b)[^;{}#]*;"
    % ALIGNMENT
)
NAME_OR_BRACKET = re.compile(rb"(?P<name>\b[A-Za-z_]\w*)(?=\s*[\[,;])|[][()<>=]")
# The reference is static so that no lambda captures a copy.
ROOM = (
    " __shared__ {alignment} union __crosscub_Room_{name} {{ __crosscub_type_{name} item;"
    " __device__ __crosscub_Room_{name}() {{}} __device__ ~__crosscub_Room_{name}() {{}} }}"
    " __crosscub_room_{name};"
    " [[maybe_unused]] static constexpr auto& {name} = __crosscub_room_{name}.item;"
)


def repairs(errors: bytes, read: Callable[[str], bytes]) -> dict[str, bytes]:
    """The new text of each file with a refused variable. `read` gives what clang has read."""
    refused: dict[str, set[int]] = {}
    for name, line in REFUSED.findall(errors):
        refused.setdefault(os.path.realpath(os.fsdecode(name)), set()).add(int(line))
    return {path: put_in_unions(read(path), lines) for path, lines in refused.items()}


def put_in_unions(text: bytes, lines: set[int]) -> bytes:
    """Rewrites the `__shared__` declarations on these lines, and keeps every line's number."""
    code = only_code(text)
    for declaration in reversed(list(DECLARATION.finditer(code))):
        start, end = declaration.span()
        first = text.count(b"\n", 0, start) + 1
        is_refused = not lines.isdisjoint(range(first, first + text.count(b"\n", start, end) + 1))
        if is_refused and b"__crosscub_" not in declaration[0]:
            for begin, stop, replacement in sorted(edits_of(declaration), reverse=True):
                breaks = b"".join(re.findall(rb"\\?\r?\n", text[begin:stop]))
                text = text[:begin] + replacement + breaks + text[stop:]
    return text


def edits_of(declaration: re.Match[bytes]) -> list[tuple[int, int, bytes]]:
    """Makes the declaration a typedef, and declares its variables anew after it."""
    code, (start, end) = declaration.string, declaration.span()
    names = declared_names(declaration)
    if not names or re.search(rb"\bextern\b", declaration[0]):
        return []
    specifiers = list(FOR_THE_VARIABLE.finditer(code, start, end))
    alignment = b" ".join(b" ".join(part["alignment"].split()) for part in specifiers if part[1])
    # An attribute of C++'s own kind cannot stand before the union.
    alignment = re.sub(rb"\balignas\b", b"__align__", alignment)
    rooms = (ROOM.format(alignment=alignment.decode("latin-1"), name=n[0].decode()) for n in names)
    return [
        (*declaration.span("shared"), b"typedef"),
        *((*specifier.span(), b" ") for specifier in specifiers),
        *((*name.span(), b"__crosscub_type_" + name[0]) for name in names),
        (end, end, "".join(rooms).encode("latin-1")),
    ]


def declared_names(declaration: re.Match[bytes]) -> list[re.Match[bytes]]:
    """Gives none if a variable has an initialiser, which nvcc refuses too."""
    code = bytearray(declaration.string[: declaration.end()])
    for part in FOR_THE_VARIABLE.finditer(declaration.string, *declaration.span()):
        code[part.start() : part.end()] = b" " * len(part[0])
    names = []
    brackets = chevrons = 0
    for token in NAME_OR_BRACKET.finditer(bytes(code), declaration.start()):
        brackets += (token[0] in (b"[", b"(")) - (token[0] in (b"]", b")"))
        if brackets == 0:
            chevrons += (token[0] == b"<") - (token[0] == b">")
        if brackets == chevrons == 0:
            if token[0] == b"=":
                return []
            if token["name"]:
                names.append(token)
    return names
