"""The video instructions, which work on bytes and half words."""

from __future__ import annotations

import re

from .comparisons import OF_INTEGERS, ORDERED
from .integers import WORDS
from .step import Rule, Step

OPERATIONS = {
    "vadd": "{0} + {1}",
    "vsub": "{0} - {1}",
    "vabsdiff": "greatest({0}, {1}) - least({0}, {1})",
    "vmin": "least({0}, {1})",
    "vmax": "greatest({0}, {1})",
}
AVERAGE = "({0} + {1} + ({0} + {1} >= 0)) >> 1"
SECOND_OPERATIONS = {"add": "vadd", "min": "vmin", "max": "vmax"}
SCALES = {"": 0, "shr7": 7, "shr15": 15}


def selected(step: Step, index: int, pattern: str) -> tuple[list[str], str]:
    """The operand, and the selector that follows it, such as b0."""
    *signs, last = step.plain(index) or [""]
    name, _, selector = last.rpartition(".")
    return (
        ([*signs, name], selector)
        if name and re.fullmatch(pattern, selector)
        else ([*signs, last], "")
    )


def part(step: Step, index: int, kind: str) -> str:
    tokens, selector = selected(step, index, "b[0-3]|h[01]")
    size = {"b": 8, "h": 16, "": 32}[selector[:1]]
    shift = size * int(selector[1:] or 0)
    return step.let("s64", f"{kind[0]}{size}({step.value(tokens, 'u32')} >> {shift})")


def types_and_operation(step: Step, name: str) -> tuple[str, str, str, str]:
    """The types of the result and of both operands, and the template."""
    if name == "vset":
        return "u32", step.need(*WORDS), step.need(*WORDS), OF_INTEGERS[step.need(*ORDERED)]
    if name in ("vshl", "vshr"):
        count = "least<s64>({1}, 32)" if step.need("clamp", "wrap") == "clamp" else "({1} & 31)"
        # The intermediate result has 34 bits.
        template = (
            f"extend(shift_left({{0}}, {count}), 34)" if name == "vshl" else f"{{0}} >> {count}"
        )
    else:
        template = OPERATIONS.get(name, AVERAGE)
    return step.need(*WORDS), step.need(*WORDS), step.need(*WORDS), template


def scalar(step: Step) -> None:
    kind, first, second, template = types_and_operation(step, step.opcode)
    step.expect_operands(3, 4)
    target, selector = selected(step, 0, "b[0-3]|h[01]")
    size = {"b": 8, "h": 16, "": 32}[selector[:1]]
    after = step.take(*SECOND_OPERATIONS)
    step.expect_operands(4 if after or selector else 3)
    value = step.let("s64", template.format(part(step, 1, first), part(step, 2, second)))
    if step.take("sat"):
        value = step.let("s64", f"clamped<{kind[0]}{size}>({value})")
    if after:
        other = step.let("s64", step.read(3, kind))
        value = OPERATIONS[SECOND_OPERATIONS[after]].format(value, other)
    elif selector:
        value = (
            f"insert_field<u32>({value}, {step.read(3, 'u32')}, {size * int(selector[1])}, {size})"
        )
    step.store(target, "u32", value)


def multiply_add(step: Step) -> None:
    _, first, second = step.need(*WORDS), step.need(*WORDS), step.need(*WORDS)
    step.expect_operands(4)
    negated = [step.plain(index)[:1] == ["-"] for index in (1, 2, 3)]
    step.require(not any(negated))
    kind = "s32" if "s32" in (first, second) else "u32"
    product = f"s128({part(step, 1, first)}) * {part(step, 2, second)}"
    total = f"{product} + {step.read(3, kind)} + {int(bool(step.take('po')))}"
    value = step.let(f"{kind[0]}64", f"({total}) >> {SCALES[step.take(*SCALES)]}")
    step.write("u32", f"clamped<{kind}>({value})" if step.take("sat") else value)


def packed(step: Step) -> None:
    count = int(step.opcode[-1])
    size, letter = 32 // count, "h" if count == 2 else "b"
    kind, first, second, template = types_and_operation(step, step.opcode[:-1])
    step.expect_operands(4)
    source = f"{letter}[0-{2 * count - 1}]{{{count}}}"
    (a, from_a), (b, from_b) = selected(step, 1, source), selected(step, 2, source)
    target, mask = selected(step, 0, f"{letter}(?=.)" + "3?2?1?0?"[8 - 2 * count :])
    words, other = [step.value(a, "u32"), step.value(b, "u32")], step.read(3, "u32")

    def field(selector: str, default: int, lane: int, sign: str) -> str:
        at = int(selector[-1 - lane]) if selector else default + lane
        return step.let("s32", f"field_of<{sign}{size}>({words[at // count]}, {at % count})")

    adds, saturates = step.take("add"), step.take("sat")
    terms = [other] if adds else []
    for lane in range(count):
        bits = f"{(2**size - 1) << size * lane}U"
        if not mask or str(lane) in mask:
            value = template.format(
                field(from_a, 0, lane, first[0]), field(from_b, count, lane, second[0])
            )
            value = f"u32(saturate<{kind[0]}{size}>({value}))" if saturates else f"u32({value})"
            terms.append(value if adds else f"({value} << {size * lane} & {bits})")
        elif not adds:
            terms.append(f"({other} & {bits})")
    step.store(target, "u32", (" + " if adds else " | ").join(terms))


RULES: dict[str, Rule] = {
    **dict.fromkeys((*OPERATIONS, "vset", "vshl", "vshr"), scalar),
    **{f"{name}{count}": packed for name in (*OPERATIONS, "vset", "vavrg") for count in (2, 4)},
    "vmad": multiply_add,
}
