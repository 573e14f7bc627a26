"""Arithmetic on floating-point numbers."""

from __future__ import annotations

from .registers import FLOATS, HALVES, PAIRS
from .step import Rule, Step

# PTX's names for the roundings, and those of CUDA's intrinsics.
ROUNDINGS = {"rn": "rn", "rz": "rz", "rm": "rd", "rp": "ru"}
OPERATORS = {"add": ("+", "Add"), "sub": ("-", "Subtract"), "mul": ("*", "Multiply")}
# The approximations of a float that keep denormals, and those that flush them.
APPROXIMATIONS = {
    "rcp": ("approximate_reciprocal({0})", "flushed_reciprocal({0})"),
    "sqrt": ("approximate_root({0})", "__builtin_amdgcn_sqrtf({0})"),
    "rsqrt": ("rsqrtf({0})", "__builtin_amdgcn_rsqf({0})"),
    "ex2": ("__builtin_exp2f({0})", "__builtin_amdgcn_exp2f({0})"),
    "lg2": ("__builtin_log2f({0})", "__builtin_amdgcn_logf({0})"),
    "sin": ("__sinf({0})", "__sinf({0})"),
    "cos": ("__cosf({0})", "__cosf({0})"),
    "tanh": ("tanhf({0})", "tanhf({0})"),
}
CLASSES = {
    "finite": "__builtin_isfinite({0})",
    "infinite": "__builtin_isinf({0})",
    "number": "!is_nan({0})",
    "notanumber": "is_nan({0})",
    "normal": "__builtin_isnormal({0}) || {0} == 0",
    "subnormal": "__builtin_issubnormal({0})",
}


def lane_type(kind: str) -> str:
    return kind.removesuffix("x2")


def each_lane(step: Step, kind: str, template: str, *values: str) -> str:
    """Applies an expression in {0}, {1} and so on to numbers, or to both halves of pairs."""
    if kind not in PAIRS:
        return step.let(kind, template.format(*values))
    low, high = (template.format(*(f"{value}.{half}" for value in values)) for half in "xy")
    return step.let(kind, f"{kind}({low}, {high})")


def flushed(step: Step, kind: str, values: list[str]) -> list[str]:
    return [each_lane(step, kind, "flushed({0})", value) for value in values]


def operands(step: Step, kind: str, count: int) -> list[str]:
    values = step.sources(*[kind] * count)
    return flushed(step, kind, values) if "ftz" in step.suffixes else values


def write_result(step: Step, kind: str, value: str, *allowed: str) -> None:
    """Applies .ftz, and those suffixes that are allowed."""
    functions = {"ftz": "flushed", "sat": "saturated", "relu": "Float16::rectify"}
    value = step.let(kind, value)
    for suffix in ("ftz", *allowed):
        if step.take(suffix):
            value = each_lane(step, kind, functions[suffix] + "({0})", value)
    step.write(kind, value)


def intrinsic(step: Step, kind: str, rounding: str, values: list[str]) -> str:
    name = f"{'f' if kind == 'f32' else 'd'}{step.opcode}"
    if len(values) == 3:
        name = "fmaf" if kind == "f32" else "fma"
    return f"__{name}_{ROUNDINGS[rounding]}({', '.join(values)})"


def arithmetic(step: Step) -> None:
    """Without a rounding, the instruction may be fused with another."""
    kind = step.need(*FLOATS)
    a, b = operands(step, kind, 2)
    operator, name = OPERATORS[step.opcode]
    if lane_type(kind) in HALVES:
        operation = name + "Unfused" * bool(step.take("rn"))
        value = f"Float16::compute{'_pair' * (kind in PAIRS)}<Float16::{operation}>({a}, {b})"
    elif rounding := step.take(*ROUNDINGS):
        value = intrinsic(step, kind, rounding, [a, b])
    else:
        value = f"{a} {operator} {b}"
    write_result(step, kind, value, "sat")


def multiply_add(step: Step) -> None:
    kind = step.need(*FLOATS)
    values = operands(step, kind, 3)
    if lane_type(kind) in HALVES:
        step.need("rn")
        value = f"Float16::multiply_add{'_pair' * (kind in PAIRS)}({', '.join(values)})"
        write_result(step, kind, value, "sat", "relu")
    else:
        write_result(
            step, kind, intrinsic(step, kind, step.take(*ROUNDINGS) or "rn", values), "sat"
        )


def divide(step: Step) -> None:
    kind = step.need("f32", "f64")
    mode = step.need(*ROUNDINGS, *["approx", "full"] * (kind == "f32"))
    if mode != "approx":
        a, b = operands(step, kind, 2)
        value = f"{a} / {b}" if mode == "full" else intrinsic(step, kind, mode, [a, b])
    else:
        a, b = step.sources(kind, kind)
        # The reciprocal flushes by itself. So as on NVIDIA, a divisor above 2^126 gives zero.
        value = f"flushed({a}) * flushed_reciprocal({b})"
        if "ftz" not in step.suffixes:
            scale = step.let(kind, f"__builtin_fabsf({b}) < 0x1p-126F ? 0x1p24F : 1")
            value = f"{a} * {scale} * flushed_reciprocal({b} * {scale})"
    write_result(step, kind, value)


def function(step: Step) -> None:
    kind = step.need(*FLOATS)
    if not step.take("approx"):
        step.require(step.opcode in ("rcp", "sqrt") and kind in ("f32", "f64"))
        values = operands(step, kind, 1)
        write_result(step, kind, intrinsic(step, kind, step.need(*ROUNDINGS), values))
    elif kind == "f32":
        template = APPROXIMATIONS[step.opcode][bool(step.take("ftz"))]
        step.write(kind, template.format(*step.sources(kind)))
    elif kind == "f64":
        step.require(step.opcode in ("rcp", "rsqrt"))
        (a,) = operands(step, kind, 1)
        rough = f"__builtin_amdgcn_{step.opcode[:3]}({a})"
        write_result(
            step, kind, rough if "ftz" in step.suffixes or step.opcode == "rcp" else f"rsqrt({a})"
        )
    else:
        step.require(step.opcode in ("ex2", "tanh"))
        on_float = APPROXIMATIONS[step.opcode][1].format("Float16::to_float({0})")
        template = f"Float16::narrow<{lane_type(kind)}>({on_float})"
        write_result(step, kind, each_lane(step, kind, template, *operands(step, kind, 1)))


def with_sign(kind: str, opcode: str) -> str:
    """The template of abs or of neg."""
    lane = lane_type(kind)
    if lane in HALVES:
        return f"as<{lane}>(bits({{0}}) {'& 0x7fff' if opcode == 'abs' else '^ 0x8000'})"
    return "__builtin_elementwise_abs({0})" if opcode == "abs" else "-{0}"


def change_sign(step: Step) -> None:
    kind = step.need(*FLOATS)
    values = operands(step, kind, 1)
    step.take("ftz")
    step.write(kind, each_lane(step, kind, with_sign(kind, step.opcode), *values))


def extremum(step: Step) -> None:
    kind = step.need(*FLOATS)
    signed = values = operands(step, kind, 2)
    step.take("ftz")
    if step.take("abs"):
        values = [each_lane(step, kind, with_sign(kind, "abs"), value) for value in values]
    if lane_type(kind) in HALVES:
        template = f"Float16::extremum({{0}}, {{1}}, {int(step.opcode == 'max')})"
    else:
        template = f"f{step.opcode}{'f' * (kind == 'f32')}({{0}}, {{1}})"
    if step.take("NaN"):
        template = (
            f"is_nan({{0}}) || is_nan({{1}}) ? canonical_nan<{lane_type(kind)}>() : {template}"
        )
    value = each_lane(step, kind, template, *values)
    if step.take("xorsign"):
        value = each_lane(step, kind, "with_signs_of({0}, {1}, {2})", value, *signed)
    step.write(kind, value)


def copy_sign(step: Step) -> None:
    kind = step.need("f32", "f64")
    sign, magnitude = step.sources(kind, kind)
    step.write(kind, f"__builtin_elementwise_copysign({magnitude}, {sign})")


def test_class(step: Step) -> None:
    template = CLASSES[step.need(*CLASSES)]
    step.write("pred", template.format(*step.sources(step.need("f32", "f64"))))


RULES: dict[str, Rule] = {
    **dict.fromkeys(OPERATORS, arithmetic),
    **dict.fromkeys(("fma", "mad"), multiply_add),
    **dict.fromkeys(APPROXIMATIONS, function),
    **dict.fromkeys(("abs", "neg"), change_sign),
    **dict.fromkeys(("min", "max"), extremum),
    "div": divide,
    "copysign": copy_sign,
    "testp": test_class,
}
