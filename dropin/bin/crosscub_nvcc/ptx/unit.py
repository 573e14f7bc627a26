"""Replaces the PTX statements in a preprocessed source, and keeps its lines."""

from __future__ import annotations

import os
import re
from collections.abc import Callable

from ..lexer import only_code
from .function import Function, Refused
from .registers import CARRY
from .statements import PTX_REGISTER, Parameter, Statement, openings, statement_at
from .step import NO_TRANSLATION

PLACE_OF_FUNCTIONS = b"struct TranslatedStatements;"
LINE_MARKER = re.compile(rb'# (\d+) "((?:[^"\\]|\\.)*)"')
DIRECTIVE = re.compile(rb"\n#[^\n]*")
LINE_BREAK = re.compile(rb"\n(?:#[^\n]*)?")
# A comment in AMD's assembly. It becomes an error if the optimiser keeps it.
REFUSAL = "; crosscub refuses PTX "

Key = tuple[str, tuple[Parameter, ...]]


class Unit:
    def __init__(self, text: bytes, is_users: Callable[[str], bool]) -> None:
        self._text = text
        self._statements: list[Statement] = []
        self._functions: dict[Key, Function | Refused] = {}
        self._messages: list[str] = []
        code = only_code(DIRECTIVE.sub(lambda line: b"\n".ljust(len(line[0])), text))
        for start, inside in openings(code):
            statement = statement_at(text, code, start, inside)
            if not statement or (self._statements and start < self._statements[-1].end):
                continue
            if statement.is_ptx:
                self._statements.append(statement)
                self._translate((statement.text, statement.parameters))
            elif statement.hides_registers and is_users(self._place(start)[0]):
                self._statements.append(statement)
        self._refuse_unknown_registers()
        needed = {name for function in self._translated().values() for name in function.needed}
        self.lasting = {name: number for number, name in enumerate(sorted(needed))}

    @property
    def has_ptx(self) -> bool:
        return bool(self._statements)

    def translated(self) -> bytes:
        functions = self._translated()
        names = {key: f"statement{number}" for number, key in enumerate(functions)}
        definitions = "".join(
            f.definition(names[key], self.lasting) for key, f in functions.items()
        )
        parts, done = [], 0
        for statement in self._statements:
            parts += [self._text[done : statement.start], self._replacement(statement, names)]
            done = statement.end
        text = b"".join([*parts, self._text[done:]])
        return text.replace(PLACE_OF_FUNCTIONS, definitions.encode(), 1)

    def errors(self, optimised: str) -> list[str]:
        """For the statements without a translation that are left in this LLVM assembly."""
        numbers = sorted(map(int, re.findall(rf'"{REFUSAL}(\d+)"', optimised)))
        return list(dict.fromkeys(self._messages[number] for number in numbers))

    def _translate(self, key: Key) -> None:
        if key not in self._functions:
            try:
                self._functions[key] = Function(*key)
            except Refused as refusal:
                self._functions[key] = refusal

    def _translated(self) -> dict[Key, Function]:
        return {key: f for key, f in self._functions.items() if isinstance(f, Function)}

    def _refuse_unknown_registers(self) -> None:
        functions = self._translated()
        known = {CARRY}.union(*(function.lent for function in functions.values()))
        for key, function in functions.items():
            for name in sorted(function.borrowed.keys() - known):
                reason = f"names '{name}', which {NO_TRANSLATION}"
                self._functions[key] = Refused(function.borrowed[name], reason)

    def _replacement(self, statement: Statement, names: dict[Key, str]) -> bytes:
        if not statement.is_ptx:
            return self._with_vector_registers(statement)
        key = (statement.text, statement.parameters)
        if key in names:
            expressions = (self._text[start:end] for start, end in statement.expressions)
            arguments = b", ".join(b"(%s)" % LINE_BREAK.sub(b" ", e) for e in expressions)
            call = b"::crosscub::detail::ptx::%s(%s)" % (names[key].encode(), arguments)
        else:
            file, line = self._place(statement.start)
            call = f'__asm__("{REFUSAL}{len(self._messages)}")'.encode()
            self._messages.append(f"{file}:{line}: error: {self._functions[key]}")
        return call + b"".join(LINE_BREAK.findall(self._text, statement.start, statement.end))

    def _with_vector_registers(self, statement: Statement) -> bytes:
        parts, done = [], statement.start
        for parameter, (start, end) in zip(statement.parameters, statement.constraints):
            if PTX_REGISTER.fullmatch(parameter.constraint):
                parts += [self._text[done:start], f'"{parameter.constraint[:-1]}v"'.encode()]
                parts += LINE_BREAK.findall(self._text, start, end)
                done = end
        return b"".join([*parts, self._text[done : statement.end]])

    def _place(self, at: int) -> tuple[str, int]:
        start = self._text.rfind(b"\n# ", 0, at) + 1
        marker = LINE_MARKER.match(self._text, start)
        if not marker:
            return "", 0
        name = marker[2].decode("unicode_escape").encode("latin-1")
        return os.fsdecode(name), int(marker[1]) + self._text.count(b"\n", start, at) - 1
