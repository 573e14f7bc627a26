"""Lets a `__shared__` variable have a type with a constructor, which nvcc skips and clang refuses.

Only clang can tell which variables those are. So a source is compiled as it stands, and again if
clang names some, with each of them in a union that constructs nothing.
"""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from .lexer import only_code
from .messages import held_errors

REFUSED = re.compile(
    rb"^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: initialization is not supported for __shared__",
    re.MULTILINE,
)
COLOUR = re.compile(rb"\x1b\[[\d;]*m")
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


def run_skipping_constructors(
    run: Callable[[list[str]], None], command: list[str], scratch: Path
) -> None:
    """Runs one of the driver's jobs, until it succeeds or fails for another reason."""
    while True:
        with held_errors(scratch) as errors:
            try:
                run(command)
                return
            except subprocess.CalledProcessError:
                errors.seek(0)
                mended = with_unions(command, errors.read(), scratch)
                if mended == command:
                    raise
                errors.truncate(0)
        command = mended


def with_unions(command: list[str], errors: bytes, scratch: Path) -> list[str]:
    """The command with private copies of the files in which clang has refused a variable."""
    refused: dict[str, set[int]] = {}
    for name, line in REFUSED.findall(COLOUR.sub(b"", errors)):
        refused.setdefault(os.path.realpath(os.fsdecode(name)), set()).add(int(line))
    command = list(command)
    for original, lines in refused.items():
        at = place_of_copy(command, original)
        path = Path(original if at is None else command[at].partition(";")[2])
        text = path.read_bytes() if path.is_file() else b""
        if (changed := put_in_unions(text, lines)) == text:
            continue
        folder = Path(tempfile.mkdtemp(dir=scratch))
        (folder / "copy").write_bytes(changed)
        (folder / "original").symlink_to(original)  # Its own name may hold a semicolon.
        remapping = f"{folder}/original;{folder}/copy"
        if at is None:
            command[2:2] = ["-remap-file", remapping]  # After `clang -cc1`.
        else:
            command[at] = remapping
    return command


def place_of_copy(command: list[str], original: str) -> int | None:
    for at in range(1, len(command)):
        is_remapping = command[at - 1] == "-remap-file"
        if is_remapping and os.path.realpath(command[at].partition(";")[0]) == original:
            return at
    return None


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
