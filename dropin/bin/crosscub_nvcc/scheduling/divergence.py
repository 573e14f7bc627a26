"""Which threads of a block agree on each value.

What differs between lanes only in odd launches, such as threadIdx.y, counts as a warp's own.
"""

from __future__ import annotations

import re
from collections import defaultdict
from enum import IntEnum

from .flow import Flow
from .ir import Instruction
from .operations import ACROSS_LANES


class Spread(IntEnum):
    BLOCK = 0
    WARP = 1
    LANE = 2


def spreads(flow: Flow) -> dict[str, Spread]:
    result: dict[str, Spread] = defaultdict(lambda: Spread.BLOCK)
    inputs = {instruction: instruction.uses() for instruction in flow.definition.values()}
    # A phi also differs as much as the branches that choose its value.
    for branch, join in flow.join.items():
        if branch in flow.arms and join in flow.blocks:
            for phi in flow.blocks[join]:
                if phi.opcode == "phi" and len({value for value, _ in phi.incoming()}) > 1:
                    inputs[phi].append(flow.condition(branch))
    users = defaultdict(list)
    for instruction, values in inputs.items():
        for value in values:
            users[value].append(instruction)
    pending = list(reversed(inputs))
    while pending:
        instruction = pending.pop()
        widest = max((result[value] for value in inputs[instruction]), default=Spread.BLOCK)
        spread = spread_of(instruction, widest)
        if spread > result[instruction.result]:
            result[instruction.result] = spread
            pending += users[instruction.result]
    return result


def spread_of(instruction: Instruction, of_inputs: Spread) -> Spread:
    callee = instruction.callee
    if instruction.opcode in ("atomicrmw", "cmpxchg") or re.search(r"workitem.id.x|mbcnt", callee):
        return Spread.LANE
    if "workitem.id" in callee or "readfirstlane" in callee or ACROSS_LANES.match(callee):
        return Spread.WARP
    if of_inputs is Spread.LANE and drops_the_lane(instruction):
        return Spread.WARP
    return of_inputs


def drops_the_lane(instruction: Instruction) -> bool:
    """Whether it is the likes of `index / 32` or `index < 32`."""
    found = re.match(r"(\w+)[a-z ]* i\d+ %\w+, (-?\d+)\b", instruction.text)
    if not found:
        return False
    opcode, constant = found[1], int(found[2])
    if opcode == "icmp":
        order = re.search(r" [us](lt|gt) ", instruction.text)
        return order is not None and constant > 0 and (constant + (order[1] == "gt")) % 32 == 0
    if opcode in ("lshr", "ashr"):
        return constant >= 5
    return opcode in ("and", "udiv", "sdiv") and constant % 32 == 0
