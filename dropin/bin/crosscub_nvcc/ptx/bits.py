"""Logic, shifts, bit fields and moves."""

from __future__ import annotations

from .registers import BITS, INTEGERS, TYPES, width
from .step import Rule, Step

OPERATORS = {"and": "&", "or": "|", "xor": "^"}
LONG_BITS = ("b32", "b64")
LONG_INTEGERS = ("s32", "u32", "s64", "u64")
# The selectors that each mode of prmt has for the four values of its operand.
PERMUTATIONS = {
    "f4e": 0x6543_5432_4321_3210,
    "b4e": 0x0123_7012_6701_5670,
    "rc8": 0x3333_2222_1111_0000,
    "ecl": 0x3333_3222_3211_3210,
    "ecr": 0x3210_2210_1110_0000,
    "rc16": 0x3232_1010_3232_1010,
}


def logic(step: Step) -> None:
    kind = step.need("pred", *BITS, *INTEGERS)
    a, b = step.sources(kind, kind)
    step.write(kind, f"{a} {OPERATORS[step.opcode]} {b}")


def invert(step: Step) -> None:
    kind = step.need("pred", *BITS)
    (a,) = step.sources(kind)
    step.write(kind, f"~{a}" if step.opcode == "not" and kind != "pred" else f"!{a}")


def logic_by_table(step: Step) -> None:
    joined = step.take("and", "or")
    *operands, other = step.sources(step.need("b32"), "b32", "b32", "b32", *["pred"] * bool(joined))
    if joined:
        value = step.let("b32", f"logic({', '.join(operands)})")
        step.write_both(("b32", value), ("pred", f"({value} != 0) {OPERATORS[joined]} {other}"))
    else:
        step.write("b32", f"logic({', '.join(operands)}, {other})")


def shift(step: Step) -> None:
    kind = step.need(*BITS, *INTEGERS)
    a, count = step.sources(kind, "u32")
    step.write(kind, f"shift_{'left' if step.opcode == 'shl' else 'right'}({a}, {count})")


def funnel_shift(step: Step) -> None:
    name = step.need("l", "r") + "c" * (step.need("clamp", "wrap") == "clamp")
    low, high, count = step.sources(step.need("b32"), "b32", "u32")
    step.write("b32", f"__funnelshift_{name}({low}, {high}, {count})")


def count_or_reverse(step: Step) -> None:
    kind = step.need(*LONG_BITS)
    (a,) = step.sources(kind)
    call = f"__{step.opcode}{'ll' * (kind == 'b64')}({a})"
    step.write(kind if step.opcode == "brev" else "u32", call)


def find_bit(step: Step) -> None:
    (a,) = step.sources(step.need(*LONG_INTEGERS))
    step.write("u32", f"find_bit({a}, {int(bool(step.take('shiftamt')))})")


def find_nth_bit(step: Step) -> None:
    mask, base, offset = step.sources(step.need("b32"), "u32", "s32")
    step.write("b32", f"__fns({mask}, {base}, {offset})")


def extract_field(step: Step) -> None:
    kind = step.need(*LONG_INTEGERS)
    a, start, length = step.sources(kind, *[field_bound(kind)] * 2)
    step.write(kind, f"extract_field({a}, {start}, {length})")


def insert_field(step: Step) -> None:
    kind = step.need(*LONG_BITS)
    field, base, start, length = step.sources(kind, kind, *[field_bound(kind)] * 2)
    step.write(kind, f"insert_field({field}, {base}, {start}, {length})")


def field_bound(kind: str) -> str:
    """Of a field's start and length, only the lowest byte counts in 32 bits."""
    return "u8" if width(kind) == 32 else "u32"


def mask_or_extend(step: Step) -> None:
    kind = step.need("b32") if step.opcode == "bmsk" else step.need("s32", "u32")
    limit = " & 31" * (step.need("clamp", "wrap") == "wrap")
    a, b = step.sources(kind, "u32")
    mask = f"shift_left(low_bits<u32>({b}{limit}), {a}{limit})"
    step.write(kind, mask if step.opcode == "bmsk" else f"extend({a}, {b}{limit})")


def permute(step: Step) -> None:
    a, b, selectors = step.sources(step.need("b32"), "b32", "b32")
    if mode := step.take(*PERMUTATIONS):
        selectors = f"u32({PERMUTATIONS[mode]}ULL >> {selectors} % 4 * 16) & 0x7777"
    step.write("b32", f"permute({a}, {b}, {selectors})")


def move(step: Step) -> None:
    vector = step.take("v2", "v4")
    kind = step.need("pred", *TYPES)
    step.expect_operands(2)
    targets, sources = step.elements(0), step.elements(1)
    if vector or len(targets) == len(sources) == 1:
        step.require(len(targets) == len(sources) == int(vector[1:] or 1))
        values = [step.value(source, kind) for source in sources]
        for target, value in zip(targets, values):
            step.store(target, kind, value)
        return
    count = len(targets) * len(sources)
    step.require(1 in (len(targets), len(sources)) and count in (2, 4) and width(kind) >= 8 * count)
    whole, size = f"b{width(kind)}", width(kind) // count
    if len(targets) == 1:
        parts = [step.value(source, f"b{size}") for source in sources]
        shifted = (f"{whole}({part}) << {size * i}" for i, part in enumerate(parts))
        step.store(targets[0], whole, " | ".join(shifted))
    else:
        value = step.value(sources[0], whole)
        for i, target in enumerate(targets):
            step.store(target, f"b{size}", f"{value} >> {size * i}")


RULES: dict[str, Rule] = {
    **dict.fromkeys(OPERATORS, logic),
    **dict.fromkeys(("not", "cnot"), invert),
    **dict.fromkeys(("shl", "shr"), shift),
    **dict.fromkeys(("popc", "clz", "brev"), count_or_reverse),
    **dict.fromkeys(("bmsk", "szext"), mask_or_extend),
    "lop3": logic_by_table,
    "shf": funnel_shift,
    "bfind": find_bit,
    "fns": find_nth_bit,
    "bfe": extract_field,
    "bfi": insert_field,
    "prmt": permute,
    "mov": move,
}
