"""Cuts a kernel's blocks at its scheduling points, and ranks these."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ..messages import Refusal
from . import graph, ir
from .flow import Flow
from .graph import Loop
from .hazards import Hazards
from .ir import Instruction
from .operations import Kind, Meeting

RANK_BITS = 14
KIND_BITS = 4


@dataclass
class Point:
    """The edge from the block `before`, which ends in a jump, to the block `after`."""

    before: str
    after: str
    meeting: Meeting
    # What the scheduler does for all the threads that meet, wherever they called it.
    call: Instruction | None = None
    number: int = 0


def cut(flow: Flow, hazards: Hazards) -> list[Point]:
    """Changes the flow's blocks, which must have no phis."""
    zone = unsettled_blocks(flow, hazards)
    meetings = {i: meeting for i, meeting in flow.meetings.items() if flow.block_of[i] in zone}
    branch_ends = hazards.branch_ends & zone
    points: list[Point] = []
    exits_of_latches = cut_loops(flow, hazards, meetings, branch_ends, points)

    blocks = flow.blocks
    entry = next(iter(blocks))
    for label in flow.edges:
        original, blocks[label] = blocks[label], []
        current, last = label, Meeting(Kind.NOTHING)
        for instruction in original:
            stops = []
            if label in branch_ends and instruction is original[0]:
                stops.append(Point("", "", Meeting(Kind.BRANCH_END)))
            meeting = meetings.get(instruction)
            if meeting and (hazards.splits_warp_functions or not brings_together(last, meeting)):
                stops.append(Point("", "", meeting, instruction if meeting.is_served else None))
                last = meeting
            if current == entry and not stops and instruction is original[-1]:
                stops.append(Point("", "", Meeting(Kind.NOTHING)))
            for point in stops:
                point.before, point.after = current, f"%t.point.{len(points)}"
                points.append(point)
                blocks[current].append(jump(point.after))
                current = point.after
                blocks[current] = []
            if not (stops and stops[-1].call):
                blocks[current].append(instruction)

    edges = {label: ir.successors(block) for label, block in blocks.items()}
    number(points, edges | exits_of_latches)
    return points


def brings_together(earlier: Meeting, later: Meeting) -> bool:
    """Whether the earlier meeting in a block has gathered the threads of the later."""
    if later.kind is Kind.BARRIER or earlier.kind is Kind.NOTHING:
        return False
    if earlier.kind in (Kind.WAVE, Kind.BARRIER):
        return True
    if later.kind is Kind.WAVE:
        return False
    return earlier.is_of_whole_warp or earlier.mask == later.mask


def cut_loops(
    flow: Flow,
    hazards: Hazards,
    meetings: dict[Instruction, Meeting],
    branch_ends: set[str],
    points: list[Point],
) -> graph.Edges:
    """Adds the loops' points, and removes the meetings that need none. Returns the loops' exits."""
    blocks = flow.blocks
    stops = branch_ends | {loop.header for loop in hazards.waits}

    def meetings_in(loop: Loop) -> list[Instruction]:
        return [i for i in flow.instructions(loop.blocks) if i in meetings]

    def is_for_whole_warps(loop: Loop) -> bool:
        inside = [meetings[i] for i in meetings_in(loop)]
        is_plain = not (loop.blocks & stops or hazards.splits_warp_functions)
        return is_plain and bool(inside) and all(meeting.is_of_whole_warp for meeting in inside)

    def add_point(name: str, loop: Loop, sources: Iterable[str], kind: Kind) -> None:
        for label in sources:
            blocks[label][-1].replace(lambda target: name if target == loop.header else target)
        blocks[name], blocks[f"{name}.on"] = [jump(f"{name}.on")], [jump(loop.header)]
        points.append(Point(name, f"{name}.on", Meeting(kind)))

    exits, entrances = {}, {}
    for loop in flow.loops:
        if is_for_whole_warps(loop):
            # A warp that enters it together stays together, and so it can run as it is.
            entrances[loop.header] = f"%t.enter.{loop.header[1:]}"
            add_point(entrances[loop.header], loop, set(blocks) - loop.blocks, Kind.WARP)
            for instruction in meetings_in(loop):
                del meetings[instruction]
        elif meetings_in(loop) or loop.blocks & stops:
            # Operations that rely on lock step must all be in the same round.
            kinds = {meetings[i].kind for i in meetings_in(loop)} & {Kind.WARP, Kind.WAVE}
            if any(is_for_whole_warps(other) for other in flow.loops if other.blocks < loop.blocks):
                kinds.add(Kind.WARP)
            # No loop may keep the threads of a point, so its way back becomes a point too.
            latch = f"%t.latch.{loop.header[1:]}"
            add_point(latch, loop, loop.blocks, max(kinds, default=Kind.NOTHING))
            targets = [t for label in flow.exits(loop) for t in ir.successors(blocks[label])]
            exits[f"{latch}.on"] = [t for t in targets if t not in loop.blocks and t != latch]
    return {latch: [entrances.get(t, t) for t in targets] for latch, targets in exits.items()}


def unsettled_blocks(flow: Flow, hazards: Hazards) -> set[str]:
    """Those that the threads of a wave may reach at different times."""
    starts = hazards.starts
    while True:
        zone = graph.reach(flow.edges, starts, hazards.whole_barriers - starts)
        # A loop with a point no longer holds back the threads that leave it.
        has_point = zone & (
            {flow.block_of[i] for i in flow.meetings} | starts | hazards.branch_ends
        )
        looping = {b for loop in flow.loops if loop.blocks & has_point for b in loop.blocks}
        # Nor does a branch hold back those that go round a point.
        over = {b for label in has_point for b in flow.branches_over(label)}
        if looping | over <= starts:
            return zone
        starts = starts | looping | over


def number(points: list[Point], edges: graph.Edges) -> None:
    """Gives each point its kind, and its rank in two orders that take branches the other way round.

    A point that can lead to another within a round has the lower rank in both. The edges lead
    from the end of each cut loop to its exits, not back.
    """
    if len(points) >> RANK_BITS:
        raise Refusal(f"a kernel that waits has {len(points)} warp functions, which is too many")
    by_block = {point.after: point for point in points}
    for point in points:
        point.number = point.meeting.kind
    for shift, step in ((KIND_BITS, 1), (KIND_BITS + RANK_BITS, -1)):
        ways = {label: targets[::step] for label, targets in edges.items()}
        order = graph.reverse_postorder(ways, ways)
        for rank, label in enumerate(label for label in order if label in by_block):
            by_block[label].number |= rank << shift


def jump(label: str) -> Instruction:
    return Instruction(f"br label {label}")
