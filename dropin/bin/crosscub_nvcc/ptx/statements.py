"""Finds the asm statements in C++, and tells PTX from the assembly of AMD and of the host."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..lexer import only_code
from .syntax import COMMENT

# Not the folder in `#include <asm/types.h>`. Looking behind last is much faster.
KEYWORD = re.compile(rb"(?:asm(?<!\wasm)|__asm(?<!\w__asm)(?:__)?)\b(?!/\w|-)")
OPENING = re.compile(rb"(?:\s*(?:__)?(?:volatile|inline)(?:__)?\b)*\s*\(")
PUNCTUATION = re.compile(rb"[][(){}:,]")
OPERAND = re.compile(rb'\s*(?:\[\s*(\w+)\s*\])?(["\s]+)\((.*)\)\s*', re.DOTALL)
LITERAL = re.compile(rb'R"([^\s(]*)\((.*?)\)\1"|"((?:[^"\\]|\\.)*)"', re.DOTALL)
ESCAPE = re.compile(rb"\\(?:x([0-9a-fA-F]{1,2})|([0-7]{1,3})|(\r?\n|.))", re.DOTALL)
ESCAPED = {b"n": b"\n", b"t": b"\t", b"r": b"\r", b"v": b" ", b"f": b" ", b"\n": b"", b"\r\n": b""}
# No instruction of AMD's or of x86 has a dot in its name, or starts in one of the other ways. The
# asm that gives a symbol its name may have dots, but nothing after them.
PTX = re.compile(
    r"\s*(?:[\w$%=]+\s*:(?!:)\s*)*(?:[{}@]|\.(?:reg|local|shared|param)\s*\.|\.pragma\b"
    r"|[a-z][a-z0-9]*\s*\.[a-zA-Z][\w.:]*[\s;%[{]|(?:trap|exit|brkpt)\s*;|(?:bra|pmevent)\s)"
)
# AMD's own kinds of register.
AMD_CONSTRAINT = re.compile(r"[vsa{]")
# On AMD these are errors, except "r", which is a register that all lanes share.
PTX_REGISTER = re.compile(r"[=+&]*[hrlfd]")


@dataclass(frozen=True)
class Parameter:
    constraint: str
    name: str = ""

    @property
    def is_output(self) -> bool:
        return "=" in self.constraint or "+" in self.constraint


@dataclass
class Statement:
    start: int
    end: int
    text: str
    parameters: tuple[Parameter, ...]
    # Where the constraint and the expression of each operand are.
    constraints: list[tuple[int, int]]
    expressions: list[tuple[int, int]]

    @property
    def is_ptx(self) -> bool:
        is_for_amd = any(AMD_CONSTRAINT.search(p.constraint) for p in self.parameters)
        return not is_for_amd and PTX.match(COMMENT.sub(" ", self.text)) is not None

    @property
    def hides_registers(self) -> bool:
        """Whether it has no instruction, and only keeps the optimiser from knowing its operands."""
        is_empty = not COMMENT.sub("", self.text).strip()
        return is_empty and any(PTX_REGISTER.fullmatch(p.constraint) for p in self.parameters)


def string_value(source: bytes) -> str:
    """That of literals in a row."""

    def unescape(found: re.Match[bytes]) -> bytes:
        if found[3]:
            return ESCAPED.get(found[3], found[3])
        return bytes([(int(found[1], 16) if found[1] else int(found[2], 8)) % 256])

    parts = (raw or ESCAPE.sub(unescape, plain) for _, raw, plain in LITERAL.findall(source))
    return b"".join(parts).decode("latin-1")


def openings(code: bytes) -> Iterator[tuple[int, int]]:
    """Where each keyword starts, and where its parenthesis has opened."""
    for keyword in KEYWORD.finditer(code):
        if opening := OPENING.match(code, keyword.end()):
            yield keyword.start(), opening.end()


def statement_at(text: bytes, code: bytes, start: int, inside: int) -> Statement | None:
    """Gives None unless it is well formed, with literals for its text and its constraints."""
    sections: list[list[tuple[int, int]]] = [[]]
    depth, begin = 0, inside
    for mark in PUNCTUATION.finditer(code, inside):
        depth += (mark[0] in b"([{") - (mark[0] in b")]}")
        if depth < 0 or (depth == 0 and mark[0] in b":,"):
            if code[begin : mark.start()].strip():
                sections[-1].append((begin, mark.start()))
            begin = mark.end()
            sections += [[]] * (mark[0] == b":")
        if depth < 0:
            break
    if depth >= 0 or len(sections[0]) != 1 or code[slice(*sections[0][0])].strip(b'" \t\r\n'):
        return None
    found = [OPERAND.fullmatch(code, *span) for section in sections[1:3] for span in section]
    operands = [operand for operand in found if operand]
    if len(operands) != len(found):
        return None

    def value(begin: int, end: int) -> str:
        runs = re.compile(b'"+').finditer(code, begin, end)
        return "".join(string_value(text[run.start() : run.end()]) for run in runs)

    parameters = tuple(Parameter(value(*o.span(2)), (o[1] or b"").decode()) for o in operands)
    spans = ([operand.span(group) for operand in operands] for group in (2, 3))
    return Statement(start, begin, value(*sections[0][0]), parameters, *spans)


def may_have_ptx(text: bytes) -> bool:
    """For a file that is not preprocessed, where a macro may make any part of a statement."""
    if not KEYWORD.search(text):
        return False
    code = only_code(text)
    for keyword in KEYWORD.finditer(code):
        opening = OPENING.match(code, keyword.end())
        statement = opening and statement_at(text, code, keyword.start(), opening.end())
        if not statement or statement.is_ptx or statement.hides_registers:
            return True
    return False
