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

LANE_BITS = 31


class Spread(IntEnum):
    BLOCK = 0
    WARP = 1
    LANE = 2


def spreads(flow: Flow) -> dict[str, Spread]:
    """Only of the values that some threads disagree on."""
    inputs = {instruction: instruction.uses() for instruction in flow.definition.values()}
    # A phi also differs as much as the branches that choose its value.
    for branch in flow.arms:
        for phi in flow.blocks.get(flow.join[branch], ()):
            if phi.opcode == "phi" and len({value for value, _ in phi.incoming()}) > 1:
                inputs[phi].append(flow.condition(branch))
    users = defaultdict(list)
    for instruction, values in inputs.items():
        for value in values:
            users[value].append(instruction)

    # For each such value, the bits that differ within a warp.
    lane_bits: dict[str, int] = {}
    pending = list(reversed(inputs))
    while pending:
        instruction = pending.pop()
        varying = [lane_bits[value] for value in inputs[instruction] if value in lane_bits]
        bits = lane_bits_of(instruction, max(varying, default=None))
        if bits is not None and bits > lane_bits.get(instruction.result, -1):
            lane_bits[instruction.result] = bits
            pending += users[instruction.result]
    return {value: Spread.LANE if bits else Spread.WARP for value, bits in lane_bits.items()}


def lane_bits_of(instruction: Instruction, of_inputs: int | None) -> int | None:
    """Takes whatever it cannot follow for a thread's index, whose low five bits are the lane."""
    callee = instruction.callee
    if instruction.opcode in ("atomicrmw", "cmpxchg") or re.search(r"workitem.id.x|mbcnt", callee):
        return LANE_BITS
    if "workitem.id" in callee or "readfirstlane" in callee or ACROSS_LANES.match(callee):
        return 0
    if not of_inputs:
        return of_inputs
    with_constant = re.match(r"\w+[a-z ]* i\d+ %\w+, (-?\d+)\b", instruction.text)
    if not with_constant:
        return LANE_BITS
    constant = int(with_constant[1])
    if order := re.match(r"icmp.* [us](lt|gt) ", instruction.text):
        is_between_warps = constant > 0 and (constant + (order[1] == "gt")) % 32 == 0
        return 0 if is_between_warps else LANE_BITS
    if instruction.opcode in ("lshr", "ashr"):
        return of_inputs >> constant
    if instruction.opcode in ("and", "or"):
        return of_inputs & (constant if instruction.opcode == "and" else ~constant)
    return 0 if instruction.opcode in ("udiv", "sdiv") and constant % 32 == 0 else LANE_BITS
