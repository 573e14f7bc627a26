"""One asm statement as a function of C++, whose parameters are the statement's operands."""

from __future__ import annotations

import re
from collections.abc import Mapping

from . import bits, comparisons, conversions, floats, integers, memory, threads, video
from .registers import CONSTRAINTS, FLOATS, Register, Registers, outwards
from .statements import Parameter
from .step import NO_TRANSLATION, Rule, Step
from .syntax import Declaration, Instruction, Label, Malformed, Untranslatable, parse

RULES: dict[str, Rule] = {
    opcode: rule
    for kind in (floats, integers, bits, comparisons, conversions, video, memory, threads)
    for opcode, rule in kind.RULES.items()
}
CONSTRAINT = re.compile(rf"(?:[=+]&?|&[=+])?([{''.join(CONSTRAINTS)}])|(\d{{1,2}})")
ATTRIBUTES = "inline __attribute__((host, device, always_inline, nodebug))"
ADVICE = "a lower architecture in -arch may avoid it, or else add a branch under #ifdef __HIP__"


class Refused(Exception):
    """Its argument is the message for the user."""

    def __init__(self, instruction: str, reason: str) -> None:
        super().__init__(f"the PTX instruction '{instruction[:80]}' {reason}: {ADVICE}")


class Function:
    def __init__(self, text: str, parameters: tuple[Parameter, ...]) -> None:
        """Raises Refused."""
        try:
            items, left_open = parse(text)
        except Malformed as error:
            raise Refused(str(error), "cannot be read") from None
        self._parameters = parameters
        self._registers = Registers()
        self._operands = [self._add_operand(*entry) for entry in enumerate(parameters)]
        labels = [(item.scope, item.name) for item in items if isinstance(item, Label)]
        self._labels = {label: f"label{number}" for number, label in enumerate(labels)}
        if len(self._labels) != len(labels):
            raise Refused(" ".join(text.split()), "has a label twice")
        self._lines: list[str] = []
        # The first instruction to name each register that the statement has not declared.
        self.borrowed: dict[str, str] = {}
        for item in items:
            if isinstance(item, Label):
                self._lines.append(f"{self._labels[item.scope, item.name]}:;")
            else:
                self._add(item)
        for number, parameter in enumerate(parameters):
            if not CONSTRAINT.fullmatch(parameter.constraint):
                reason = f"has the constraint '{parameter.constraint}', which {NO_TRANSLATION}"
                raise Refused(" ".join(text.split()), reason)
            if parameter.constraint.isdigit() and self._operands[number].name == f"%{number}":
                raise Refused(" ".join(text.split()), f"ties %{number} to no earlier operand")
        self._open_scopes = outwards(left_open)
        # The registers that a later statement may use.
        self.lent = {name for scope, name in self._registers.declared if scope in self._open_scopes}

    @property
    def needed(self) -> set[str]:
        """The registers whose value comes from an earlier statement."""
        return {r.name for r in self._registers.used.values() if r.scope is None and r.needs_value}

    def definition(self, name: str, lasting: Mapping[str, int]) -> str:
        """`lasting` numbers the registers whose values go from one statement to another."""
        registers = {r.variable: r for r in [*self._operands, *self._registers.used.values()]}
        lines = [
            f"{r.kind} {r.variable} = {self._first_value(r, lasting)};" for r in registers.values()
        ]
        operands = list(enumerate(zip(self._parameters, self._operands)))
        lines += [
            f"{r.variable} = bits(a{i});" for i, (p, r) in operands if "=" not in p.constraint
        ]
        lines += self._lines
        lines += [f"assign(a{i}, {r.variable});" for i, (p, r) in operands if p.is_output]
        for r in registers.values():
            if r.is_written and r.name in lasting and r.scope in (None, *self._open_scopes):
                lines.append(f"__crosscub_ptx_write({lasting[r.name]}, {r.variable});")
        types = ", ".join(f"class T{i}" for i, _ in operands) or "class = void"
        parameters = ", ".join(f"T{i}{'&' * p.is_output} a{i}" for i, (p, _) in operands)
        head = f"template <{types}> {ATTRIBUTES} void {name}({parameters}) {{"
        return "\n".join([head, *lines, "}\n"])

    @staticmethod
    def _first_value(register: Register, lasting: Mapping[str, int]) -> str:
        is_inherited = register.scope is None and register.needs_value
        return f"__crosscub_ptx_read({lasting[register.name]})" if is_inherited else "0"

    def _add_operand(self, number: int, parameter: Parameter) -> Register:
        declared = self._registers.declared
        found = CONSTRAINT.fullmatch(parameter.constraint)
        letter, tied = found.groups() if found else ("r", None)
        register = declared.get(((), f"%{tied}"))
        register = register or self._registers.add(f"%{number}", CONSTRAINTS[letter or "r"], ())
        declared[(), f"%{number}"] = register
        if parameter.name:
            declared[(), f"%[{parameter.name}]"] = register
        return register

    def _add(self, item: Instruction | Declaration) -> None:
        name = item.name if isinstance(item, Instruction) else ".".join([".reg", *item.suffixes])
        try:
            if isinstance(item, Declaration):
                self._registers.declare(item)
            elif name != ".pragma":
                self._lines.append(self._translate(item))
        except Untranslatable as error:
            raise Refused(name, str(error)) from None
        for register in self._registers.used.values():
            if register.scope is None:
                self.borrowed.setdefault(register.name, name)

    def _translate(self, instruction: Instruction) -> str:
        step = Step(instruction, self._registers)
        guard = step.value(instruction.guard, "pred") if instruction.guard else "true"
        start = len(step.lines)
        if step.opcode == "bra":
            self._branch(step)
        elif step.opcode in floats.RULES and not set(FLOATS).isdisjoint(step.suffixes):
            floats.RULES[step.opcode](step)
        else:
            step.require(step.opcode in RULES)
            RULES[step.opcode](step)
        step.require(not step.suffixes)
        before, guarded = " ".join(step.lines[:start]), " ".join(step.lines[start:])
        return f"{{ {before} if ({guard}) {{ {guarded} }} }}"

    def _branch(self, step: Step) -> None:
        step.take("uni")
        step.expect_operands(1)
        name = "".join(step.plain(0))
        found = (self._labels.get((scope, name)) for scope in outwards(step.scope))
        label = next(filter(None, found), None)
        if label is None:
            raise Untranslatable(f"jumps to '{name}', which is no label of this asm statement")
        self._registers.may_skip = True
        step.do(f"goto {label}")
