"""Comparisons, and choices by their results."""

from __future__ import annotations

from .bits import OPERATORS
from .floats import flushed, lane_type
from .registers import BITS, FLOATS, HALVES, INTEGERS, PAIRS, width
from .step import Rule, Step

ORDERED = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
UNSIGNED = {"lo": "<", "ls": "<=", "hi": ">", "hs": ">="}
OF_INTEGERS = {name: f"{{0}} {sign} {{1}}" for name, sign in {**ORDERED, **UNSIGNED}.items()}
OF_FLOATS = {
    **{name: OF_INTEGERS[name] for name in ORDERED},
    "ne": "__builtin_islessgreater({0}, {1})",
    "equ": "!__builtin_islessgreater({0}, {1})",
    "neu": "{0} != {1}",
    "ltu": "!({0} >= {1})",
    "leu": "!({0} > {1})",
    "gtu": "!({0} <= {1})",
    "geu": "!({0} < {1})",
    "num": "!__builtin_isunordered({0}, {1})",
    "nan": "__builtin_isunordered({0}, {1})",
}
NUMBERS = (*BITS, *INTEGERS, *FLOATS)


def compare(step: Step) -> list[str]:
    """The results for both halves of a pair, or else the result and its opposite."""
    kind = step.need(*NUMBERS)
    joined = step.take(*OPERATORS)
    a, b, *other = step.sources(kind, kind, *["pred"] * bool(joined))
    templates = OF_FLOATS if kind in FLOATS else OF_INTEGERS
    template = templates[step.need(*templates)]
    if kind in FLOATS and step.take("ftz"):
        a, b = flushed(step, kind, [a, b])
    if lane_type(kind) in HALVES:
        template = template.format("Float16::comparable({0})", "Float16::comparable({1})")
    if kind in PAIRS:
        results = [template.format(f"{a}.{half}", f"{b}.{half}") for half in "xy"]
    else:
        results = [template.format(a, b), f"!({template.format(a, b)})"]
    join = f" {OPERATORS[joined]} {other[0]}" if joined else ""
    return [step.let("pred", f"({result}){join}") for result in results]


def set_predicate(step: Step) -> None:
    first, second = compare(step)
    step.write_both(("pred", first), ("pred", second))


def set_number(step: Step) -> None:
    kind = step.need(*INTEGERS, *FLOATS)
    of_pairs = any(suffix in PAIRS for suffix in step.suffixes)
    first, second = compare(step)
    ones = {"f16": 0x3C00, "bf16": 0x3F80, "f32": 0x3F800000}
    true = ones.get(lane_type(kind), 0xFFFF if of_pairs else 0xFFFFFFFF)
    step.require(width(kind) <= 32)
    value = f"({first} ? {true}U : 0)" + f" | ({second} ? {true}U << 16 : 0)" * of_pairs
    step.write(f"b{width(kind)}", value)


def select(step: Step) -> None:
    kind = step.need(*NUMBERS)
    a, b, chooses = step.sources(kind, kind, "pred")
    step.write(kind, f"{chooses} ? {a} : {b}")


def select_by_sign(step: Step) -> None:
    kind, chooser = step.need(*NUMBERS), step.need("s32", "f32")
    a, b, c = step.sources(kind, kind, chooser)
    if chooser == "f32" and step.take("ftz"):
        c = f"flushed({c})"
    step.write(kind, f"{c} >= 0 ? {a} : {b}")


RULES: dict[str, Rule] = {
    "setp": set_predicate,
    "set": set_number,
    "selp": select,
    "slct": select_by_sign,
}
