"""Arithmetic on integers."""

from __future__ import annotations

from .registers import CARRY, INTEGERS, SIGNED, width
from .step import Rule, Step

WORDS = ("s32", "u32")
HALF_PAIRS = ("s16x2", "u16x2")


def wrapping(kind: str) -> str:
    """The type in which arithmetic on it cannot overflow."""
    return f"u{max(width(kind), 32)}"


def add(step: Step) -> None:
    if step.take("sat"):
        a, b = step.sources(step.need("s32"), "s32")
        step.write("s32", f"__builtin_elementwise_{step.opcode}_sat({a}, {b})")
    elif kind := step.take(*HALF_PAIRS):
        a, b = step.sources("u32", "u32")
        step.write("u32", f"__v{step.opcode}2({a}, {b})")
    else:
        kind = step.need(*INTEGERS)
        write_sum(step, kind, *step.sources(kind, kind))


def write_sum(step: Step, kind: str, a: str, b: str) -> None:
    """Or the difference. It takes the carry if the opcode ends in c, and gives it under .cc."""
    subtracts, word = step.opcode.startswith("sub"), wrapping(kind)
    takes_carry, gives_carry = step.opcode.endswith("c"), step.take("cc")
    if not takes_carry and not gives_carry:
        step.write(kind, f"{word}({a}) {'-' if subtracts else '+'} {word}({b})")
        return
    step.require(width(kind) >= 32)
    # After a subtraction the flag is set if nothing was borrowed.
    flip = "!" * subtracts
    carry = step.let("pred", flip + step.register(CARRY) if takes_carry else "false")
    function = "subtract_with_borrow" if subtracts else "add_with_carry"
    step.write(kind, step.let(word, f"{function}<{word}>({a}, {b}, {carry})"))
    if gives_carry:
        step.set(CARRY, flip + carry)


def multiply(step: Step) -> None:
    kind = step.need(*INTEGERS)
    is_24, adds = step.opcode.endswith("24"), step.opcode.startswith("mad")
    part = step.need("lo", "hi", *["wide"] * (width(kind) < 64 and not is_24))
    double = f"{kind[0]}{2 * width(kind)}"
    result = double if part == "wide" else kind
    a, b, *addend = step.sources(kind, kind, *[result] * adds)
    if is_24:
        step.require(kind in WORDS)
        low = f"{'__mul24' if kind == 's32' else '__umul24'}({a}, {b})"
        product = low if part == "lo" else f"{double}(extend({a}, 24)) * extend({b}, 24) >> 16"
    elif part == "lo":
        product = f"{wrapping(kind)}({a}) * {wrapping(kind)}({b})"
    else:
        product = f"{double}({a}) * {double}({b})" + f" >> {width(kind)}" * (part == "hi")
    product = step.let(result, product)
    if not adds:
        step.write(result, product)
    elif kind == "s32" and part == "hi" and step.take("sat"):
        step.write(kind, f"__builtin_elementwise_add_sat({product}, {addend[0]})")
    else:
        write_sum(step, result, product, addend[0])


def divide(step: Step) -> None:
    kind = step.need(*INTEGERS)
    a, b = step.sources(kind, kind)
    step.write(kind, f"divide<{int(step.opcode == 'rem')}>({a}, {b})")


def negate(step: Step) -> None:
    kind = step.need(*SIGNED)
    (a,) = step.sources(kind)
    negated = f"{kind}(0 - {wrapping(kind)}({a}))"
    step.write(kind, negated if step.opcode == "neg" else f"{a} < 0 ? {negated} : {a}")


def extremum(step: Step) -> None:
    kind = step.need(*INTEGERS, *HALF_PAIRS)
    rectifies = kind in ("s32", "s16x2") and step.take("relu")
    if kind in HALF_PAIRS:
        a, b = step.sources("u32", "u32")
        value = f"__v{step.opcode}{kind[0]}2({a}, {b})"
        step.write("u32", f"__vmaxs2({value}, 0)" if rectifies else value)
    else:
        a, b = step.sources(kind, kind)
        value = f"{'least' if step.opcode == 'min' else 'greatest'}({a}, {b})"
        step.write(kind, f"greatest({value}, 0)" if rectifies else value)


def sum_of_distance(step: Step) -> None:
    kind = step.need(*INTEGERS)
    a, b, c = step.sources(kind, kind, kind)
    word = wrapping(kind)
    step.write(kind, f"{word}({c}) + ({word}(greatest({a}, {b})) - {word}(least({a}, {b})))")


def dot_product(step: Step) -> None:
    first, second = step.need(*WORDS), step.need(*WORDS)
    a, b, c = step.sources(first, second, "u32")
    if step.opcode == "dp2a":
        start = 2 * (step.need("lo", "hi") == "hi")
        step.write("u32", f"dot2<{first[0]}16, {second[0]}8>({a}, {b}, {start}, {c})")
    elif first == second:
        step.write("u32", f"__dp4a({a}, {b}, {first}({c}))")
    else:
        # An unsigned byte is 128 more than the signed one with the other top bit.
        signed, unsigned = (a, b) if first == "s32" else (b, a)
        shifted = f"__dp4a({signed}, s32({unsigned} ^ 0x80808080), s32({c}))"
        step.write("u32", f"u32({shifted}) - u32(__dp4a({signed}, s32(0x80808080), 0))")


RULES: dict[str, Rule] = {
    **dict.fromkeys(("add", "sub", "addc", "subc"), add),
    **dict.fromkeys(("mul", "mad", "madc", "mul24", "mad24"), multiply),
    **dict.fromkeys(("div", "rem"), divide),
    **dict.fromkeys(("neg", "abs"), negate),
    **dict.fromkeys(("min", "max"), extremum),
    **dict.fromkeys(("dp4a", "dp2a"), dot_product),
    "sad": sum_of_distance,
}
