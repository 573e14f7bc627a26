"""One instruction on its way to C++. The names in that C++ are those of dropin/crosscub/ptx."""

from __future__ import annotations

import re
from collections.abc import Callable

from .registers import BITS, FLOATS, SPECIAL, Registers, width
from .syntax import FLOAT, INTEGER, REGISTER, SUFFIXES, Instruction, Operand, Untranslatable

UNARY = ("-", "+", "~", "!")
BINARY = (*"+-*/%&|^<>", "<<", ">>", "&&", "||", "<=", ">=", "==", "!=")
NO_TRANSLATION = "has no translation for AMD GPUs"
SINK = "_"


def is_register(token: str) -> bool:
    return re.fullmatch(REGISTER + SUFFIXES, token, re.ASCII) is not None


class Step:
    def __init__(self, instruction: Instruction, registers: Registers) -> None:
        self.opcode, *self.suffixes = instruction.name.split(".")
        self.operands = list(instruction.operands)
        self.lines: list[str] = []
        self.scope = instruction.scope
        self._is_guarded = bool(instruction.guard) or registers.may_skip
        self._registers = registers

    def take(self, *choices: str) -> str:
        """Uses up the first suffix that is one of these. Gives an empty string if none is."""
        found = next((suffix for suffix in self.suffixes if suffix in choices), "")
        if found:
            self.suffixes.remove(found)
        return found

    def need(self, *choices: str) -> str:
        found = self.take(*choices)
        self.require(bool(found))
        return found

    @staticmethod
    def require(condition: bool) -> None:
        if not condition:
            raise Untranslatable(NO_TRANSLATION)

    def expect_operands(self, *counts: int) -> None:
        if len(self.operands) not in counts:
            wanted = " or ".join(map(str, counts))
            raise Untranslatable(f"has {len(self.operands)} operands, but takes {wanted}")

    def sources(self, *kinds: str) -> list[str]:
        """Reads the operands after the destination, which must be as many as the types."""
        self.expect_operands(1 + len(kinds))
        return [self.read(index, kind) for index, kind in enumerate(kinds, 1)]

    def let(self, kind: str, value: str) -> str:
        name = f"v{len(self.lines)}"
        self.lines.append(f"{kind} {name} = {value};")
        return name

    def do(self, call: str) -> None:
        self.lines.append(f"{call};")

    def read(self, index: int, kind: str) -> str:
        return self.value(self.plain(index), kind)

    def write(self, kind: str, value: str) -> None:
        self.store(self.plain(0), kind, value)

    def write_both(self, first: tuple[str, str], second: tuple[str, str]) -> None:
        """For a destination `a` or `a|b`. Each argument is a type and a value."""
        tokens = self.plain(0)
        is_pair = tokens[1:2] == ["|"]
        self.store(tokens[:1] if is_pair else tokens, *first)
        if is_pair:
            self.store(tokens[2:], *second)

    def plain(self, index: int) -> list[str]:
        operand = self.operands[index]
        if operand.bracket:
            raise unreadable(operand)
        return operand.items[0]

    def elements(self, index: int) -> list[list[str]]:
        """Those of a vector, or the operand alone."""
        operand = self.operands[index]
        if operand.bracket == "{":
            return operand.items
        parts = self._registers.parts_of("".join(self.plain(index)), self.scope)
        return [[part] for part in parts] or operand.items

    def address(self, index: int) -> tuple[str, str]:
        """Its base and its offset."""
        operand = self.operands[index]
        tokens = operand.items[0]
        if operand.bracket != "[" or len(operand.items) != 1:
            raise unreadable(operand)
        if tokens[1:2] in (["+"], ["-"]):
            return self.value(tokens[:1], "u64"), self.value(tokens[1:], "s64")
        return self.value(tokens, "u64"), "0"

    def is_predicate(self, index: int) -> bool:
        name = "".join(self.plain(index)[-1:])
        return is_register(name) and self._registers.find(name, self.scope).kind == "pred"

    def value(self, tokens: list[str], kind: str) -> str:
        if len(tokens) == 1 and is_register(tokens[0]):
            return self.let(kind, f"as<{kind}>({self.register(tokens[0])})")
        if tokens and tokens[:-1] in ([], ["-"], ["+"]) and re.fullmatch(FLOAT, tokens[-1]):
            self.require(kind in ("f32", "f64", *BITS[1:]))
            number = f"f{width(kind)}({''.join(tokens[:-1])}{float_literal(tokens[-1])})"
            return self.let(kind, f"as<{kind}>(bits({number}))")
        self.require(kind not in FLOATS[2:])
        return self.let(kind, f"{kind}({self._expression(tokens)})")

    def register(self, name: str) -> str:
        if name in SPECIAL:
            return SPECIAL[name]
        register = self._registers.find(name, self.scope)
        register.needs_value |= not register.is_written
        return register.variable

    def store(self, tokens: list[str], kind: str, value: str) -> None:
        if len(tokens) != 1 or not is_register(tokens[0]) or tokens[0] in SPECIAL:
            raise Untranslatable(f"cannot write to '{''.join(tokens)}'")
        if tokens[0] != SINK:
            self.set(tokens[0], f"bits({kind}({value}))")

    def set(self, name: str, bits: str) -> None:
        register = self._registers.find(name, self.scope)
        register.needs_value |= self._is_guarded and not register.is_written
        register.is_written = True
        self.do(f"{register.variable} = {bits}")

    def _expression(self, tokens: list[str]) -> str:
        """A constant one, whose operators are those of C++. It may hold "n" operands."""
        words, depth, wants_value = [], 0, True
        for token in tokens:
            if wants_value and (token == "(" or token in UNARY):
                depth += token == "("
            elif wants_value and re.fullmatch(INTEGER, token, re.ASCII) and len(token) < 70:
                token, wants_value = integer_literal(token), False
            elif wants_value and is_register(token):
                token, wants_value = f"s64({self.register(token)})", False
            elif not wants_value and token in BINARY:
                wants_value = True
            elif not wants_value and token == ")" and depth > 0:
                depth -= 1
            else:
                raise unreadable(Operand("", [tokens]))
            words.append(token)
        if wants_value or depth > 0:
            raise unreadable(Operand("", [tokens]))
        return " ".join(words)


def integer_literal(token: str) -> str:
    digits = token.rstrip("U")
    value = int(digits, 8 if re.fullmatch(r"0\d+", digits) else 0) % 2**64
    return f"{value}ULL" if token.endswith("U") or value >= 2**63 else f"{value}LL"


def float_literal(token: str) -> str:
    if token[:2].lower() in ("0f", "0d"):
        return f"as<f{4 * len(token[2:])}>(0x{token[2:]}ULL)"
    return token


def unreadable(operand: Operand) -> Untranslatable:
    text = ", ".join(" ".join(item) for item in operand.items)
    return Untranslatable(f"cannot take '{operand.bracket}{text}' as an operand")


Rule = Callable[[Step], None]
