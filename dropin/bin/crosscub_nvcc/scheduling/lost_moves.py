"""Keeps clang 22 from losing assignments in a scheduled kernel, whose many joins invite that.

The fault strikes where a phi takes the result of an instruction that costs nothing: see
docs/compiler-faults.md. So in the optimised code each such value goes through a select.
"""

from __future__ import annotations

import re

from . import ir
from .ir import Instruction

FREE = re.compile(
    r"(extract|insert)(element|value)|shufflevector|bitcast|addrspacecast|getelementptr|freeze"
    r"|trunc|[sz]ext|ptrtoint|inttoptr|fneg|call .*@llvm\.fabs"
)
# A truth that the compiler cannot see.
ALWAYS = ['%t.one = call i32 asm "s_mov_b32 $0, 1", "=s"()', "%t.true = icmp ne i32 %t.one, 0"]


def guarded(blocks: ir.Blocks) -> ir.Blocks:
    instructions = [instruction for block in blocks.values() for instruction in block]
    free = {i.result for i in instructions if FREE.match(i.text)}
    for phi in (i for i in instructions if i.opcode == "phi"):
        type_ = ir.first_type(phi.text)
        for value, label in dict.fromkeys(phi.incoming()):
            # The back end takes a vector apart, which also costs nothing.
            if value in free or (type_[0] in "<{[" and ir.VALUE.fullmatch(value)):
                name = f"%t.{phi.result[1:]}.{label[1:]}"
                select = f"{name} = select i1 %t.true, {type_} {value}, {type_} zeroinitializer"
                blocks[label].insert(-1, Instruction(select))
                phi.text = phi.text.replace(f"[ {value}, {label} ]", f"[ {name}, {label} ]")
    next(iter(blocks.values()))[:0] = map(Instruction, ALWAYS)
    return blocks
