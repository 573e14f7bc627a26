"""Finds the places where a wave in lock step would hang, or would compute something else."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from . import graph
from .divergence import Spread, spreads
from .flow import Flow
from .graph import Loop
from .ir import Instruction, sources
from .operations import POLL, Kind, masked_kind
from .waits import wait_loops

GLOBAL = re.compile(r"ptr addrspace\(1\)")
SHARED = re.compile(r"ptr addrspace\(3\)")


@dataclass
class Hazards:
    waits: list[Loop] = field(default_factory=list)
    # The blocks from which on the threads of a wave must be able to go apart.
    starts: set[str] = field(default_factory=set)
    # Where a warp comes together again after one lane has waited on its behalf.
    branch_ends: set[str] = field(default_factory=set)
    # The barriers that all threads of a wave reach together.
    whole_barriers: set[str] = field(default_factory=set)
    splits_warp_functions: bool = False


class HazardSearch:
    def __init__(self, flow: Flow, wave_size: int, masks_are_marked: bool) -> None:
        self._flow = flow
        self._masks_are_marked = masks_are_marked
        self._splits_a_wave = Spread.WARP if wave_size > 32 else Spread.LANE
        spread = spreads(flow)
        self._spread = {
            branch: spread.get(flow.condition(branch), Spread.BLOCK) for branch in flow.arms
        }
        self._loop_exits = {label for loop in flow.loops for label in flow.exits(loop)}

    def find(self) -> Hazards:
        flow = self._flow
        split = set(self._split_barriers())
        # Warps that have met at different barriers may do so at every later one.
        hazards = Hazards(whole_barriers=set() if split else flow.barrier_blocks)
        split_warps = set(self._split_warp_functions())
        hazards.splits_warp_functions = bool(split_warps)
        hazards.starts = split | split_warps
        waits = wait_loops(flow)
        polls_shared = any(not GLOBAL.match(flow.origin(poll)) for _, ps in waits for poll in ps)
        for loop, polls in waits:
            branches = [b for b in flow.branches_over(loop.header) if self._spread[b]]
            others = self._held_back(loop, branches, hazards.whole_barriers)
            for branch in filter(self._picks_first_thread, branches):
                others -= flow.arms[branch][0]  # No other thread is there.
            if hazards.starts or self._can_release(others, polls, polls_shared):
                hazards.starts |= {loop.header, *branches}
                hazards.branch_ends |= {
                    flow.join[branch] for branch in branches if self._picks_leader(branch, loop)
                }
        if hazards.starts:
            hazards.waits = [loop for loop, _ in waits]
            hazards.starts |= {loop.header for loop in hazards.waits}
        return hazards

    def _held_back(self, loop: Loop, branches: list[str], barriers: set[str]) -> set[str]:
        """The blocks that the branches lead to, and that may have to run after the loop."""
        edges = self._flow.edges
        ways = [target for branch in branches for target in edges[branch]]
        before = graph.reach(graph.reverse(edges), [loop.header], barriers) - barriers
        after = graph.reach(edges, [loop.header], barriers)
        return graph.reach(edges, ways, barriers) - (before - after)

    def _can_release(self, blocks: set[str], polls: list[Instruction], polls_shared: bool) -> bool:
        """Whether the threads that do not wait can write anything that ends a wait."""
        for label in blocks:
            for i in self._flow.blocks[label]:
                if i in self._flow.meetings and self._flow.meetings[i].kind is Kind.BARRIER:
                    break
                if i.opcode in ("store", "cmpxchg", "atomicrmw") and i not in polls:
                    if polls_shared or not SHARED.match(self._flow.origin(i)):
                        return True
                elif i.callee and not i.callee.startswith(("@llvm.", "@__crosscub")):
                    return True
        return False

    def _picks_first_thread(self, branch: str) -> bool:
        """Whether it tests that all three indices are 0, as a grid's barrier does."""
        definition = self._flow.definition
        test = definition.get(self._flow.condition(branch))
        if not test or not re.fullmatch(r"icmp eq i32 %\w+, 0(, !.*)?", test.text):
            return False
        terms = sources(definition, test.uses(), lambda i: i.opcode == "or")
        return len({term.callee for term in terms if "workitem.id" in term.callee}) == 3

    def _picks_leader(self, branch: str, loop: Loop) -> bool:
        """Whether one lane waits on behalf of its warp, as in `if (lane == 0) lock();`."""
        test = self._flow.definition.get(self._flow.condition(branch))
        equality = re.match(r"icmp (eq|ne) i\d+ %\w+, \d", test.text) if test else None
        if not equality or branch in self._loop_exits or self._tests_a_poll(branch):
            return False
        return loop.header in self._flow.arms[branch][equality[1] == "ne"]

    def _tests_a_poll(self, branch: str) -> bool:
        """As does the first round of a wait, which the optimiser may have moved before the loop."""
        behind = sources(self._flow.definition, [self._flow.condition(branch)], lambda _: True)
        return any(POLL.match(source.text) for source in behind)

    def _split_barriers(self) -> Iterator[str]:
        """The branches after which the threads of a wave reach different barriers."""
        flow = self._flow
        one_sided = []
        for branch, arms in flow.arms.items():
            if self._spread[branch] < self._splits_a_wave:
                continue
            barriers = {frozenset(arm & flow.barrier_blocks) for arm in arms} - {frozenset()}
            if branch in self._loop_exits:
                # Each warp may have its own number of rounds. A loop from threadIdx.x on only
                # seems to give each lane its own: with a barrier, all must have the same.
                after = graph.reach(flow.edges, {flow.join[branch]} - {graph.END})
                if barriers and self._spread[branch] is Spread.WARP and after & flow.barrier_blocks:
                    yield branch
            elif len(barriers) > 1:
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
