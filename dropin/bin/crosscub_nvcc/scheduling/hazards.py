"""Finds the places where a wave in lock step would hang, or would compute something else."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from . import graph
from .divergence import Spread, spreads
from .flow import Flow
from .graph import Loop
from .ir import VALUE, Instruction
from .operations import POLL, Kind, address, masked_kind
from .waits import wait_loops


@dataclass
class Hazards:
    waits: list[Loop] = field(default_factory=list)
    # The blocks from which on the threads of a wave must be able to go apart.
    starts: set[str] = field(default_factory=set)
    # Where a warp that a branch has split round a wait comes together again.
    branch_ends: set[str] = field(default_factory=set)
    # The barriers that all threads of a wave reach together.
    whole_barriers: set[str] = field(default_factory=set)


class HazardSearch:
    def __init__(self, flow: Flow, wave_size: int, masks_are_marked: bool) -> None:
        self._flow = flow
        self._masks_are_marked = masks_are_marked
        self._splits_a_wave = Spread.WARP if wave_size > 32 else Spread.LANE
        spread = spreads(flow)
        self._spread = {branch: spread[flow.condition(branch)] for branch in flow.arms}
        self._loop_exits = {label for loop in flow.loops for label in flow.exits(loop)}

    def find(self) -> Hazards:
        flow = self._flow
        split = set(self._split_barriers())
        parted = {label for branch in split for arm in flow.arms[branch] for label in arm}
        hazards = Hazards(whole_barriers=flow.barrier_blocks - parted)
        hazards.starts = split | set(self._split_warp_functions())
        waits = wait_loops(flow)
        polls_shared = any(self._space(poll) in ("shared", "") for _, ps in waits for poll in ps)
        for loop, polls in waits:
            branches = [b for b in flow.branches_over(loop.header) if self._spread[b]]
            others = graph.reach(
                flow.edges,
                (t for b in branches for t in flow.edges[b] if not self._leads_only_to(t, loop)),
                hazards.whole_barriers,
            )
            if hazards.starts or self._can_release(others, polls, polls_shared):
                hazards.waits.append(loop)
                hazards.starts |= {loop.header, *branches}
                hazards.branch_ends |= {
                    flow.join[branch]
                    for branch in branches
                    if branch not in self._loop_exits and not self._tests_a_poll(branch)
                }
        if hazards.starts:
            hazards.waits = [loop for loop, _ in waits]
            hazards.starts |= {loop.header for loop in hazards.waits}
        return hazards

    def _leads_only_to(self, label: str, loop: Loop) -> bool:
        """Whether the threads that get there all go on into the loop."""
        while label != graph.END and label not in loop.blocks:
            if label in self._flow.barrier_blocks:
                return False
            label = self._flow.join[label]
        return label != graph.END

    def _can_release(self, blocks: set[str], polls: list[Instruction], polls_shared: bool) -> bool:
        """Whether the threads that do not wait can write anything that ends a wait."""
        for label in blocks:
            for i in self._flow.blocks[label]:
                if i in self._flow.meetings and self._flow.meetings[i].kind is Kind.BARRIER:
                    break
                if i.opcode in ("store", "cmpxchg", "atomicrmw") and i not in polls:
                    if polls_shared or self._space(i) != "shared":
                        return True
                elif i.callee and not i.callee.startswith(("@llvm.", "@__crosscub")):
                    return True
        return False

    def _space(self, access: Instruction) -> str:
        """Gives "shared", "other", or nothing if it is not known."""
        text = address(access)
        while "addrspace(" not in text:
            found = VALUE.search(text)
            source = self._flow.definition.get(found[0]) if found else None
            if source is None or source.opcode not in ("getelementptr", "addrspacecast"):
                return ""
            text = source.operands()[source.opcode == "getelementptr"]
        return "shared" if "addrspace(3)" in text else "other"

    def _tests_a_poll(self, branch: str) -> bool:
        """As does the first round of a wait, which the optimiser may have moved before the loop."""
        pending, seen = [self._flow.condition(branch)], set()
        while pending:
            source = self._flow.definition.get(pending.pop())
            if source and source not in seen:
                if POLL.match(source.text):
                    return True
                seen.add(source)
                pending += source.uses()
        return False

    def _split_barriers(self) -> Iterator[str]:
        """The branches after which the threads of a wave reach different barriers."""
        flow = self._flow
        one_sided = []
        for branch, arms in flow.arms.items():
            if self._spread[branch] < self._splits_a_wave or branch in self._loop_exits:
                continue
            barriers = {frozenset(arm & flow.barrier_blocks) for arm in arms} - {frozenset()}
            if len(barriers) > 1:
                yield branch
            elif barriers and flow.join[branch] != graph.END:
                # Not the test before a loop, which is left out like the loop's own.
                inner = {b for loop in flow.loops if branch not in loop.blocks for b in loop.blocks}
                if not barriers.pop() <= inner:
                    one_sided.append(branch)
        # `if (first_warp) sync(); ...; if (!first_warp) sync();`
        if len({flow.join[branch] for branch in one_sided}) > 1:
            yield from one_sided

    def _split_warp_functions(self) -> Iterator[str]:
        """The branches after which the lanes of one mask reach different calls of a `*_sync`."""
        for branch, arms in self._flow.arms.items():
            if self._spread[branch] is Spread.LANE and branch not in self._loop_exits:
                for one, other in combinations(arms, 2):
                    if self._warp_functions(one - other) & self._warp_functions(other - one):
                        yield branch

    def _warp_functions(self, blocks: set[str]) -> set[tuple[Kind, str]]:
        flow = self._flow
        if not self._masks_are_marked:
            calls = (i for label in blocks for i in flow.blocks[label] if i.opcode == "call")
            return {(kind, "") for call in calls if (kind := masked_kind(call))}
        # A shifted mask is that of a tile, and tiles take their branches whole.
        return {
            (meeting.kind, meeting.mask)
            for i, meeting in flow.meetings.items()
            if flow.block_of[i] in blocks and meeting.kind >= Kind.SYNCWARP
            if meeting.mask not in flow.definition or flow.definition[meeting.mask].opcode != "shl"
        }
