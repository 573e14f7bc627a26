"""The instructions by which threads meet or talk to each other."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import IntEnum

from .ir import Blocks, Instruction, successors

# Round an operation that involves one warp only. The argument is its mask, or 0 if it has none.
BEGIN_WARP = "@__crosscub_begin_warp_operation"
END_WARP = "@__crosscub_end_warp_operation"

BARRIER = "@llvm.amdgcn.s.barrier("
# Not readfirstlane, which serves whichever lanes are there.
ACROSS_LANES = re.compile(
    r"@llvm\.amdgcn\.(ds\.(b?permute|swizzle)|ballot|[if]cmp|wave\.(barrier|reduce)|(read|write)lane"
    r"|(update|mov)\.dpp|permlane|s?mfma|s?wmma)"
)
ACTIVE_LANES = re.compile(r"@llvm\.amdgcn\.ballot\.i\d+\(i1 true\)")
POLL = re.compile(r"\b(load (atomic|volatile)|cmpxchg|atomicrmw|fence) ")


class Kind(IntEnum):
    """What a thread waits for at a scheduling point. scheduler.h has the same list."""

    NOTHING = 0
    BRANCH_END = 1
    WARP = 2
    WAVE = 3
    BARRIER = 4
    SYNCWARP = 5
    SHUFFLE = 6
    BALLOT = 7


WITH_MASK = {"wave.barrier": Kind.SYNCWARP, "ds.bpermute": Kind.SHUFFLE, "ballot": Kind.BALLOT}


@dataclass(frozen=True)
class Meeting:
    kind: Kind
    mask: str = "0"

    @property
    def is_served(self) -> bool:
        """Whether the scheduler makes the call itself, for the threads of all its places."""
        return self.kind >= Kind.BARRIER

    @property
    def is_of_whole_warp(self) -> bool:
        return self.kind is Kind.WARP or self.mask == "-1"


def masked_kind(instruction: Instruction) -> Kind | None:
    """The kind of meeting that the instruction would be, given a mask."""
    return next(
        (k for name, k in WITH_MASK.items() if f"amdgcn.{name}" in instruction.callee), None
    )


def meetings(blocks: Blocks, meeting_functions: set[str]) -> dict[Instruction, Meeting]:
    found = {}
    # The masks of the markers that are open where each block starts, the innermost last.
    open_at: dict[str, list[str]] = {next(iter(blocks)): []}
    pending = list(open_at)
    while pending:
        label = pending.pop()
        masks = open_at[label]
        for instruction in blocks[label]:
            callee = instruction.callee
            if callee == BEGIN_WARP:
                masks = [*masks, instruction.operand(0)]
            elif callee == END_WARP:
                masks = masks[:-1]
            elif callee + "(" == BARRIER:
                found[instruction] = Meeting(Kind.BARRIER)
            elif callee in meeting_functions or ACROSS_LANES.match(callee):
                if masks and masks[-1] != "0" and (kind := masked_kind(instruction)):
                    found[instruction] = Meeting(kind, masks[-1])
                elif masks or not ACTIVE_LANES.search(instruction.text):
                    found[instruction] = Meeting(Kind.WARP if masks else Kind.WAVE)
        fresh = [other for other in successors(blocks[label]) if other not in open_at]
        open_at.update(dict.fromkeys(fresh, masks))
        pending += fresh
    return found


def has_meetings(body: str) -> bool:
    return BARRIER in body or bool(ACROSS_LANES.search(ACTIVE_LANES.sub("", body)))


def address(instruction: Instruction) -> str:
    """The operand, with its type, that says where a load, a store or an atomic goes."""
    return instruction.operands()[1 if instruction.opcode in ("load", "store") else 0]
