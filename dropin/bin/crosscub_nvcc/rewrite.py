"""Respells what nvcc takes and clang does not, keeping the length and the lines of the text.

The text is bytes, so any encoding that extends ASCII passes through.
"""

from __future__ import annotations

import re

SPLICE = rb"\\(?:\r\n?|\n)"
COMMENT_OR_LITERAL = re.compile(
    b"|".join(
        [
            rb"//(?:%s|[^\r\n])*" % SPLICE,
            rb"/\*.*?\*/",
            rb'\b(?:u8|[uUL])?R"(?P<delimiter>[^\s()\\]{0,16})\(.*?\)(?P=delimiter)"',
            rb'"(?:\\\r\n|\\.|[^"\\\r\n])*"',
            rb"'(?:\\.|[^'\\\r\n])*'",
            rb"\b\d[\w.]*(?:'\w[\w.]*)+",  # 1'000, whose quote opens nothing.
        ]
    ),
    re.DOTALL,
)
SPACED_CHEVRONS = re.compile(rb"<\s+<\s*<|<<\s+<|>\s+>\s*>|>>\s+>|[<>]\s*(?:/[*/]|\\)")
OPENING = re.compile(rb"(?P<operator>\boperator\s*)?<\s*<\s*<")
CLOSING_OR_END = re.compile(rb">\s*>\s*>(?!\s*>)|[;(){}]")
OLD_BASE_TRAITS = re.compile(rb"\bBaseTraits(?=\s*<[^,<>;]+(,\s*(true|false)\s*){2},)")
CONDITIONAL = re.compile(rb"(?<![^\r\n])(?:\xef\xbb\xbf)?[ \t]*#[ \t]*(if|elif|endif)[^\r\n]*")


def only_code(text: bytes) -> bytes:
    """Puts spaces in place of comments and line splices, and quotes in place of literals."""

    def blank(match: re.Match[bytes]) -> bytes:
        return (b" " if match[0].startswith(b"/") else b'"') * len(match[0])

    code = COMMENT_OR_LITERAL.sub(blank, text)
    return re.sub(SPLICE, lambda splice: b" " * len(splice[0]), code)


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


def open_device_code_guards(text: bytes) -> bytes:
    """Makes `#ifdef __CUDACC__` round device code test `__HIPCC__`.

    The macro itself cannot be defined: rocThrust would take the compiler for nvcc. A file that
    knows of HIP has made its own choice, and a branch with inline assembly is for NVIDIA alone.
    """
    if b"__CUDACC__" not in text or b"__HIP" in text:
        return text
    code = only_code(text)
    result = bytearray(text)
    open_groups: list[list[re.Match[bytes]]] = []
    for line in CONDITIONAL.finditer(code):
        if line[1] == b"if":
            open_groups.append([line])
        elif open_groups and line[1] == b"elif":
            open_groups[-1].append(line)
        elif open_groups:
            for condition in open_groups.pop():
                guarded = code[condition.end() : line.start()]
                is_device_code = re.search(rb"\b__(host|device|global)__\b|<\s*<\s*<", guarded)
                if is_device_code and not re.search(rb"\b(__)?asm(__)?\b", guarded):
                    for name in re.finditer(rb"\b__CUDACC__\b", condition[0]):
                        at = condition.start() + name.start()
                        result[at : at + len(name[0])] = b"__HIPCC__ "
    return bytes(result)


def name_old_base_traits(text: bytes) -> bytes:
    """Gives CUB 2's `BaseTraits`, which has a parameter more than CUB 3's, a name of its own."""
    if b"BaseTraits" not in text or b"hipcub" in text.lower():
        return text
    result = bytearray(text)
    for name in OLD_BASE_TRAITS.finditer(only_code(text)):
        result[name.start() : name.end()] = b"BaseTrait5"
    return bytes(result)
