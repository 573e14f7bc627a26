"""cvt, in all its forms."""

from __future__ import annotations

from .floats import ROUNDINGS, each_lane, lane_type
from .registers import FLOATS, HALVES, INTEGERS, PAIRS, width
from .step import Rule, Step

WHOLE = {"rni": "rint", "rzi": "trunc", "rmi": "floor", "rpi": "ceil"}
NUMBERS = ("s8", "u8", *INTEGERS, *FLOATS)
# As in the names of CUDA's intrinsics.
NAMES = {"s32": "int", "u32": "uint", "s64": "ll", "u64": "ull", "f32": "float", "f64": "double"}
BYTE_PAIRS = ("e4m3x2", "e5m2x2")
# What is added before the lowest 13 bits are cut.
TF32_HALF = {"rna": "0x1000", "rn": "0xfff + (bits({0}) >> 13 & 1)", "rz": "0"}


def convert(step: Step) -> None:
    if step.take("pack"):
        pack(step)
        return
    if not set(BYTE_PAIRS).isdisjoint(step.suffixes):
        convert_byte_pair(step)
        return
    if step.take("tf32"):
        (a,) = step.sources(step.need("f32"))
        step.write("b32", f"to_tf32({a}, {TF32_HALF[step.need(*TF32_HALF)].format(a)})")
        return
    to, origin = step.need(*NUMBERS), step.need(*NUMBERS)
    step.require(origin not in PAIRS and (to not in PAIRS or origin == "f32"))
    values = step.sources(*[origin] * (1 + (to in PAIRS)))
    flushes = "f32" in (to, origin) and step.take("ftz")
    if flushes and origin == "f32":
        values = [step.let(origin, f"flushed({value})") for value in values]
    if to not in FLOATS:
        step.write(to, to_integer(step, to, origin).format(*values))
        return
    template = (between_floats if origin in FLOATS else from_integer)(step, lane_type(to), origin)
    # The first operand goes to the upper half.
    lanes = ", ".join(template.format(value) for value in reversed(values))
    value = step.let(to, f"{to}({lanes})")
    if flushes and to == "f32":
        value = step.let(to, f"flushed({value})")
    functions = {"sat": "saturated"}
    if lane_type(to) in HALVES:
        functions.update(relu="Float16::rectify", satfinite="made_finite")
    for suffix, function in functions.items():
        if step.take(suffix):
            value = each_lane(step, to, function + "({0})", value)
    step.write(to, value)


def to_integer(step: Step, to: str, origin: str) -> str:
    saturates = step.take("sat")
    if origin not in FLOATS:
        return f"clamped<{to}>({{0}})" if saturates else "{0}"
    rounding = ROUNDINGS[step.need(*WHOLE)[:2]]
    if origin in HALVES:
        return f"Float16::to_integer<{to}>({{0}}, Rounding::{rounding})"
    wide = f"{to[0]}{max(width(to), 32)}"
    value = f"clamped<{to}>(__{NAMES[origin]}2{NAMES[wide]}_{rounding}({{0}}))"
    if origin == "f64" and wide != to:
        return f"is_nan({{0}}) ? {to}(kSignBit<{to}>) : {value}"
    return value


def from_integer(step: Step, to: str, origin: str) -> str:
    rounding = ROUNDINGS[step.need(*ROUNDINGS)]
    if to in HALVES:
        return f"Float16::narrow<{to}>({{0}}, Rounding::{rounding})"
    if rounding == "rn" or width(origin) < width(to):
        return "{0}"
    return f"__{NAMES[origin]}2{NAMES[to]}_{rounding}({{0}})"


def between_floats(step: Step, to: str, origin: str) -> str:
    exact = f"Float16::to_{'double' if to == 'f64' else 'float'}({{0}})"
    value = exact if origin in HALVES else "{0}"
    if to == origin and (whole := step.take(*WHOLE)):
        value = f"__builtin_{WHOLE[whole]}{'f' * (to != 'f64')}({value})"
    elif to == origin:
        return "{0}"
    rounding = ROUNDINGS[step.take(*ROUNDINGS) or "rn"]
    if to in HALVES:
        function = "round_real" if origin == "f64" else "narrow"
        return f"Float16::{function}<{to}>({value}, Rounding::{rounding})"
    return f"__double2float_{rounding}({value})" if width(to) < width(origin) else value


def convert_byte_pair(step: Step) -> None:
    """To or from two floats of 8 bits."""
    step.need("rn")
    kind = step.need("f32", "f16x2", *BYTE_PAIRS)
    rectified = "Float16::rectify({0})" if step.take("relu") else "{0}"
    if kind == "f16x2":
        decode = f"{lane_type(step.need(*BYTE_PAIRS))}().decode<f16>"
        (a,) = step.sources("b16")
        value = step.let(kind, f"{kind}({decode}({a}), {decode}({a} >> 8))")
        step.write(kind, each_lane(step, kind, rectified, value))
        return
    step.require(kind in BYTE_PAIRS)
    step.need("satfinite")
    if step.need("f32", "f16x2") == "f32":
        high, low = step.sources("f32", "f32")
    else:
        (a,) = step.sources("f16x2")
        low, high = (step.let("f32", f"Float16::to_float({a}.{half})") for half in "xy")
    number = "{0}" if rectified == "{0}" else "{0} <= 0 ? 0 : {0}"
    encode = f"to_byte({lane_type(kind)}(), {number})"
    step.write("b16", f"{encode.format(high)} << 8 | {encode.format(low)}")


def pack(step: Step) -> None:
    step.need("sat")
    kind = step.need(*(f"{sign}{size}" for sign in "su" for size in (2, 4, 8, 16)))
    size = width(kind)
    rest = [step.need("b32")] if size < 16 else []
    a, b, *c = step.sources(step.need("s32"), "s32", *rest)
    low = -(2 ** (size - 1)) if kind[0] == "s" else 0
    field = f"(u32(least(greatest({{0}}, {low}), {low + 2**size - 1})) & {2**size - 1})"
    parts = [field.format(b), f"{field.format(a)} << {size}", *(f"{x} << {2 * size}" for x in c)]
    step.write("b32", " | ".join(parts))


RULES: dict[str, Rule] = {"cvt": convert}
