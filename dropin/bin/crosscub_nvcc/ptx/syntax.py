"""Reads the text of one asm statement as PTX."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Union

NAME = r"(?:[A-Za-z_$]|%(?=[A-Za-z_$]))[\w$]*"
# An operand of the asm statement is %0, or %[name].
REGISTER = rf"(?:%\d{{1,3}}(?!\d)|%\[\w+\]|{NAME})"
FLOAT = (
    r"0[fF][0-9a-fA-F]{8}|0[dD][0-9a-fA-F]{16}|(?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+"
)
INTEGER = r"(?:0[xX][0-9a-fA-F]+|0[bB][01]+|0[0-7]*|[1-9]\d*)U?"
SUFFIXES = r"(?:\.\w+(?:::\w+)*)*"
TOKEN = re.compile(
    rf'{FLOAT}|{INTEGER}|{REGISTER}{SUFFIXES}|\.\w+{SUFFIXES}|"[^"]*"|<<|>>|[<>=!]=|&&|\|\||\S',
    re.ASCII,
)
COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
DECLARED = re.compile(rf" ?({NAME})(?: < (\d{{1,4}}) >)? ?", re.ASCII)
CLOSING = {"{": "}", "[": "]"}

# The braces round an item, each by the number of its first token.
Scope = tuple[int, ...]


class Untranslatable(Exception):
    """Its argument completes a sentence about the instruction."""


@dataclass
class Operand:
    bracket: str  # `{` for a vector, `[` for an address, or none.
    items: list[list[str]]


@dataclass
class Instruction:
    scope: Scope
    name: str  # With its suffixes.
    operands: list[Operand]
    guard: list[str] = field(default_factory=list)


@dataclass
class Declaration:
    scope: Scope
    suffixes: list[str]
    names: list[str]


@dataclass
class Label:
    scope: Scope
    name: str


Item = Union[Instruction, Declaration, Label]


class Malformed(Exception):
    """Its argument is the start of the instruction."""


def tokens_of(text: str) -> list[str]:
    """`%=` makes a label unique, which a function of its own does here."""
    text = re.sub("%[%=]", lambda escape: "%" * (escape[0] == "%%"), text)
    return TOKEN.findall(COMMENT.sub(" ", text))


def parse(text: str) -> tuple[list[Item], Scope]:
    """Gives the items, and the braces that are left open. Another statement may close them."""
    tokens = tokens_of(text)
    items: list[Item] = []
    scope: Scope = ()
    at = 0
    while at < len(tokens):
        if tokens[at] in ("{", "}", ";"):
            scope = {"{": (*scope, at), "}": scope[:-1], ";": scope}[tokens[at]]
            at += 1
        elif tokens[at + 1 : at + 2] == [":"] and re.fullmatch(NAME, tokens[at]):
            items.append(Label(scope, tokens[at]))
            at += 2
        else:
            try:
                end = tokens.index(";", at)
            except ValueError:
                raise Malformed(" ".join(tokens[at:])) from None
            items.append(item_of(tokens[at:end], scope))
            at = end + 1
    return items, scope


def item_of(tokens: list[str], scope: Scope) -> Item:
    if re.match(r"\.reg\b", tokens[0]):
        return declaration_of(tokens, scope)
    start = 0 if tokens[0] != "@" else 3 if tokens[1:2] == ["!"] else 2
    end = start + 1
    # A suffix may stand apart.
    while end < len(tokens) and re.match(r"\.[A-Za-z]", tokens[end]):
        end += 1
    name = "".join(tokens[start:end])
    if not re.match(r"\.?[A-Za-z]", name):
        raise Malformed(" ".join(tokens))
    operands = []
    for part in split(tokens[end:]) if tokens[end:] else []:
        if part and CLOSING.get(part[0]) == part[-1]:
            operands.append(Operand(part[0], split(part[1:-1])))
        else:
            operands.append(Operand("", [part]))
    return Instruction(scope, name, operands, tokens[1:start])


def declaration_of(tokens: list[str], scope: Scope) -> Declaration:
    suffixes = "".join(token for token in tokens if token.startswith(".")).split(".")[2:]
    names = []
    for part in split([token for token in tokens if not token.startswith(".")]):
        declared = DECLARED.fullmatch(" ".join(part))
        if not declared:
            raise Malformed(" ".join(tokens))
        name, count = declared.groups()
        names += [f"{name}{number}" for number in range(int(count))] if count else [name]
    return Declaration(scope, suffixes, names)


def split(tokens: list[str]) -> list[list[str]]:
    """At the commas outside brackets."""
    parts: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth += (token in CLOSING) - (token in CLOSING.values())
        if token == "," and depth == 0:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts
