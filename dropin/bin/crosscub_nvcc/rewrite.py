"""Respells what nvcc takes and clang does not, keeping the length and the lines of the text."""

from __future__ import annotations

import re

from .lexer import only_code

SPACED_CHEVRONS = re.compile(rb"<\s+<\s*<|<<\s+<|>\s+>\s*>|>>\s+>|[<>]\s*(?:/[*/]|\\)")
OPENING = re.compile(rb"(?P<operator>\boperator\s*)?<\s*<\s*<")
CLOSING_OR_END = re.compile(rb">\s*>\s*>(?!\s*>)|[;(){}]")
OLD_BASE_TRAITS = re.compile(rb"\bBaseTraits(?=\s*<[^,<>;]+(,\s*(true|false)\s*){2},)")


def close_launches(text: bytes) -> bytes:
    """Turns `kernel << <grid, block >> >` into `kernel <<< grid, block  >>>`."""
    if not SPACED_CHEVRONS.search(text):
        return text
    code = only_code(text)
    result = bytearray(text)

    def between_chevrons(match: re.Match[bytes]) -> bytes:
        return bytes(text[at] for at in range(*match.span()) if code[at] not in b"<>")

    for opening in OPENING.finditer(code):
        if opening["operator"]:
            continue
        result[opening.start() : opening.end()] = b"<<<" + between_chevrons(opening)
        depth = 0
        for token in CLOSING_OR_END.finditer(code, opening.end()):
            depth += (token[0] in b"({") - (token[0] in b")}")
            if depth < 0 or (depth == 0 and token[0] == b";"):
                break
            # Template arguments may end like this too, and clang takes those either way.
            if depth == 0 and token[0].startswith(b">"):
                result[token.start() : token.end()] = between_chevrons(token) + b">>>"
    return bytes(result)


def name_old_base_traits(text: bytes) -> bytes:
    """Gives CUB 2's `BaseTraits`, which has a parameter more than CUB 3's, a name of its own."""
    if b"BaseTraits" not in text or b"hipcub" in text.lower():
        return text
    result = bytearray(text)
    for name in OLD_BASE_TRAITS.finditer(only_code(text)):
        result[name.start() : name.end()] = b"BaseTrait5"
    return bytes(result)
