"""Reads LLVM's assembly as clang prints it.

A function's own values and blocks are renamed %v0, %v1 and so on. Those that we add start with %t.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

NAME = r'(?:[-\w$.]+|"[^"]*")'
SYMBOL = f"@{NAME}"
CALLEE = re.compile(rf"({SYMBOL}|%v\d+)\(")
# The device library has types without a name, which are numbered like values.
NUMBERED_TYPE = r"\b(?:getelementptr[a-z ]*|alloca |x )%\d+"
LOCAL_OR_STRING = re.compile(rf'%({NAME})|^({NAME}):|"[^"]*"|{NUMBERED_TYPE}', re.MULTILINE)
VALUE = re.compile(r"%v\d+\b|%t\.[\w.]+")
LABEL = re.compile(r"label (%[\w.]+)")
INCOMING = re.compile(r"\[ (.+?), (%v\d+) \](?=, \[ |, !|$)")
TYPE_START = re.compile(
    r"\b(?:i\d+|half|bfloat|float|double|fp128|ptr(?: addrspace\(\d+\))?)(?![\w.])|[<{\[]"
    rf"|%(?!v\d|t\.){NAME}"
)
BRACKET_OR_COMMA = re.compile(r'"[^"]*"|[(\[{<]|[)\]}>]|,')
# Hints that would not hold, or not be well formed, once the control flow has changed.
HINT = re.compile(
    r"#dbg_|uselistorder |.*@llvm\.(dbg|lifetime|assume|experimental\.noalias|fake\.use)\b"
)


class Instruction:
    def __init__(self, line: str) -> None:
        named = re.match(r"(%[\w.]+) = ", line)
        self.result = named[1] if named else ""
        self.text = re.sub(r"^(\w*tail )", "", line[named.end() :] if named else line)
        self.opcode = self.text.partition(" ")[0]

    def __str__(self) -> str:
        return f"{self.result} = {self.text}" if self.result else self.text

    @property
    def callee(self) -> str:
        """Empty for inline assembly, as for all but calls."""
        is_call = self.opcode == "call" and " asm " not in self.text
        found = CALLEE.search(self.text) if is_call else None
        return found[1] if found else ""

    def operands(self) -> list[str]:
        """Each with its type, where the syntax gives it one. Those of a call are its arguments."""
        if self.opcode != "call":
            return split(self.text.partition(" ")[2])
        start = re.search(rf'(?:{SYMBOL}|%v\d+|%t\.[\w.]+|, "[^"]*")\(', self.text)
        return split(self.text[start.end() :]) if start else []

    def operand(self, index: int) -> str:
        """The value alone."""
        text = re.sub(
            r" (syncscope|monotonic|unordered|acq|release|seq_cst).*", "", self.operands()[index]
        )
        found = VALUE.search(text)
        return found[0] if found else text.rpartition(" ")[2]

    def uses(self) -> list[str]:
        if self.opcode == "phi":
            return [value for value, _ in self.incoming() if VALUE.fullmatch(value)]
        return VALUE.findall(LABEL.sub("", self.text))

    def type_of(self, used: str) -> str:
        operands = self.operands()
        for operand in operands:
            if used in VALUE.findall(operand):
                # The second operand of arithmetic has the first one's type.
                return first_type(operand) or first_type(operands[0])
        return "ptr"  # The callee.

    def incoming(self) -> list[tuple[str, str]]:
        """The values of a phi, with their blocks."""
        after_type = self.text.partition(first_type(self.text))[2]
        return INCOMING.findall(after_type)

    def replace(self, rename: Callable[[str], str]) -> None:
        self.text = VALUE.sub(lambda name: rename(name[0]), self.text)


Blocks = dict[str, list[Instruction]]


@dataclass
class Function:
    header: str
    name: str
    body: str

    def __str__(self) -> str:
        return f"{self.header}{self.body}\n}}"

    @property
    def is_kernel(self) -> bool:
        return " amdgpu_kernel " in self.header

    @cached_property
    def renamed(self) -> Function:
        parameters = self.header.partition(f"{self.name}(")[2]
        names = [found[1] for p in split(parameters) if (found := re.search(rf"%({NAME})$", p))]
        body = self.body
        if not re.match(rf"\n{NAME}:", body):
            body = f"\n{sum(map(str.isdigit, names))}:{body}"
        for label, value in re.findall(rf"^(?:({NAME}):|  %({NAME}) = )", body, re.MULTILINE):
            names.append(label or value)
        numbers = {name: number for number, name in enumerate(names)}

        def rename(found: re.Match[str]) -> str:
            if found[2]:
                return f"v{numbers[found[2]]}:"
            return f"%v{numbers[found[1]]}" if found[1] in numbers else found[0]

        header, body = (LOCAL_OR_STRING.sub(rename, text) for text in (self.header, body))
        return Function(header, self.name, body)

    def blocks(self) -> Blocks:
        """The entry block first."""
        blocks: Blocks = {}
        # A switch has a line for each case.
        for line in re.sub(r"\n    (?=i\d)|\n  (?=\])", " ", self.renamed.body).split("\n"):
            if label := re.match(r"(v\d+):", line):
                block = blocks.setdefault(f"%{label[1]}", [])
            elif line and not HINT.match(line.strip()):
                block.append(Instruction(line.strip()))
        return blocks

    def with_blocks(self, blocks: Blocks) -> str:
        lines = [self.renamed.header]
        for label, block in blocks.items():
            lines += [f"{label[1:]}:", *(f"  {instruction}" for instruction in block)]
        return "\n".join([*lines, "}"])


def functions(module: str) -> Iterator[Function]:
    for start in re.finditer(rf"^define [^@\n]*({SYMBOL})\(.*\{{$", module, re.MULTILINE):
        yield Function(start[0], start[1], module[start.end() : module.index("\n}\n", start.end())])


def successors(block: list[Instruction]) -> list[str]:
    return list(dict.fromkeys(LABEL.findall(block[-1].text)))


def sources(
    definition: dict[str, Instruction],
    values: Iterable[str],
    through: Callable[[Instruction], bool],
) -> Iterator[Instruction]:
    """The instructions behind the values. It goes on to the operands of those it may go through."""
    pending, seen = list(values), set()
    while pending:
        source = definition.get(pending.pop())
        if source and source not in seen:
            seen.add(source)
            yield source
            if through(source):
                pending += source.uses()


def split(text: str) -> list[str]:
    """At the commas outside brackets, up to the end or to a bracket that was not opened."""
    parts, start, depth = [], 0, 0
    for token in BRACKET_OR_COMMA.finditer(text):
        depth += (token[0] in "([{<") - (token[0] in ")]}>")
        if depth < 0:
            text = text[: token.start()]
            break
        if depth == 0 and token[0] == ",":
            parts.append(text[start : token.start()].strip())
            start = token.end()
    return [*parts, text[start:].strip()]


def first_type(text: str) -> str:
    found = TYPE_START.search(text)
    if not found or found[0] not in "<{[":
        return found[0] if found else ""
    inside = ", ".join(split(text[found.end() :]))
    return {"<": "<{}>", "{": "{{ {} }}", "[": "[{}]"}[found[0]].format(inside)
