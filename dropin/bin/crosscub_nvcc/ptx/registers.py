"""The registers that one asm statement names, each as a variable of C++."""

from __future__ import annotations

import itertools
import re
from dataclasses import dataclass

from .syntax import Declaration, Scope, Untranslatable

CARRY = "the carry flag"
HALVES = ("f16", "bf16")
PAIRS = ("f16x2", "bf16x2")
SIGNED = ("s16", "s32", "s64")
UNSIGNED = ("u16", "u32", "u64")
INTEGERS = (*SIGNED, *UNSIGNED)
BITS = ("b16", "b32", "b64")
FLOATS = ("f32", "f64", *HALVES, *PAIRS)
TYPES = ("b8", "u8", "s8", *BITS, *INTEGERS, *FLOATS)
# The variable's type for each constraint.
CONSTRAINTS = {"c": "u8", "h": "u16", "r": "u32", "f": "u32", "l": "u64", "d": "u64"}
CONSTRAINTS.update(n="s64", i="s64")

INDICES = {"tid": "threadIdx", "ntid": "blockDim", "ctaid": "blockIdx", "nctaid": "gridDim"}
SPECIAL = {
    **{f"%{name}.{x}": f"u32({index}.{x})" for name, index in INDICES.items() for x in "xyz"},
    "WARP_SZ": "32",
    "%laneid": "warp_lane()",
    "%warpid": "(thread_rank() / 32)",
    "%nwarpid": "32",
    "%lanemask_eq": "(1U << warp_lane())",
    "%lanemask_lt": "((1U << warp_lane()) - 1)",
    "%lanemask_le": "((2U << warp_lane()) - 1)",
    "%lanemask_ge": "(~0U << warp_lane())",
    "%lanemask_gt": "(~1U << warp_lane())",
    "%smid": "__smid()",
    "%nsmid": "1024",  # `__smid` puts together fields of 10 bits at most.
    "%clock": "u32(clock64())",
    "%clock_hi": "u32(clock64() >> 32)",
    "%clock64": "u64(clock64())",
    # That clock has 100 MHz.
    "%globaltimer": "(u64(wall_clock64()) * 10)",
    "%globaltimer_lo": "u32(u64(wall_clock64()) * 10)",
    "%globaltimer_hi": "u32(u64(wall_clock64()) * 10 >> 32)",
}


def width(kind: str) -> int:
    return 1 if kind == "pred" else 32 if kind in PAIRS else int(kind.lstrip("bfsu"))


@dataclass
class Register:
    name: str
    variable: str
    kind: str
    # None for a register that an earlier statement must have declared.
    scope: Scope | None
    is_written: bool = False
    # Whether it may be used before the statement has given it a value.
    needs_value: bool = False


class Registers:
    def __init__(self) -> None:
        self.used: dict[str, Register] = {}
        self.declared: dict[tuple[Scope | None, str], Register] = {}
        # Whether a branch may have jumped over the instruction at hand.
        self.may_skip = False
        self._vectors: dict[tuple[Scope, str], list[str]] = {}
        self._numbers = itertools.count()

    def add(self, name: str, kind: str, scope: Scope | None) -> Register:
        register = Register(name, f"r{next(self._numbers)}", kind, scope)
        self.declared[scope, name] = register
        return register

    def declare(self, declaration: Declaration) -> None:
        *vector, kind = declaration.suffixes or [""]
        if vector not in ([], ["v2"], ["v4"]) or kind not in ("pred", *TYPES):
            raise Untranslatable("declares a type that has no translation for AMD GPUs")
        for name in declaration.names:
            parts = [f"{name}.{x}" for x in "xyzw"[: int(vector[0][1])]] if vector else [name]
            if vector:
                self._vectors[declaration.scope, name] = parts
            for part in parts:
                self.add(part, kind if kind == "pred" else f"u{width(kind)}", declaration.scope)

    def parts_of(self, name: str, scope: Scope) -> list[str]:
        """Those of a vector register. Any other has none."""
        found = (self._vectors.get((outer, name)) for outer in outwards(scope))
        return next(filter(None, found), [])

    def find(self, name: str, scope: Scope) -> Register:
        found = (self.declared.get((outer, name)) for outer in [*outwards(scope), None])
        register = next(filter(None, found), None)
        if register is None:
            if re.match(r"%[\d[]", name):
                raise Untranslatable(f"names '{name}', which is no operand of the asm statement")
            register = self.add(name, "pred" if name == CARRY else "u64", None)
        return self.used.setdefault(register.variable, register)


def outwards(scope: Scope) -> list[Scope]:
    return [scope[:depth] for depth in range(len(scope), -1, -1)]
