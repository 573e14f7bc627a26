"""Tells a source's code from its comments and literals.

The text is bytes, so any encoding that extends ASCII passes through.
"""

from __future__ import annotations

import re

SPLICE = rb"\\(?:\r\n?|\n)"
OPENING = re.compile(
    rb"""//|/\*|["']|\b(?:u8|[uUL])?R"(?P<delimiter>[^\s()\\]{0,16})\("""
    rb"|(?P<splice>%s)"
    rb"|\b(?P<number>\d[\w.]*(?:'\w[\w.]*)+)" % SPLICE  # 1'000, whose quote opens nothing.
)
# The repeats are bounded because the matcher keeps a record of each, which for a literal of some
# megabytes takes a gigabyte.
BODIES = {
    b"//": re.compile(rb"(?:[^\\\r\n]+|%s|\\){1,999}" % SPLICE),
    b'"': re.compile(rb'(?:[^"\\\r\n]+|\\\r\n|\\.){1,999}', re.DOTALL),
    b"'": re.compile(rb"(?:[^'\\\r\n]+|\\.){1,999}", re.DOTALL),
}


def only_code(text: bytes) -> bytes:
    """Puts spaces in place of comments and line splices, and quotes in place of literals."""
    code = bytearray(text)
    at = 0
    while opening := OPENING.search(text, at):
        end = None if opening["number"] else end_of(opening)
        if end is not None:
            blank = b" " if opening[0].startswith((b"/", b"\\")) else b'"'
            code[opening.start() : end] = blank * (end - opening.start())
        at = end or opening.end()
    return bytes(code)


def end_of(opening: re.Match[bytes]) -> int | None:
    """Gives None for what is never closed, such as an apostrophe in the prose under `#if 0`."""
    text, at = opening.string, opening.end()
    if opening["splice"]:
        return at
    if opening[0] not in BODIES:
        closing = b"*/" if opening[0] == b"/*" else b')%s"' % opening["delimiter"]
        found = text.find(closing, at)
        return found + len(closing) if found >= 0 else None
    while part := BODIES[opening[0]].match(text, at):
        at = part.end()
    if opening[0] == b"//":
        return at
    return at + 1 if text.startswith(opening[0], at) else None
