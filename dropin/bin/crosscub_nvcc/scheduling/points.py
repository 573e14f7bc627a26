"""Cuts a kernel's blocks at its scheduling points, and ranks these."""

from __future__ import annotations

from dataclasses import dataclass

from ..messages import Refusal
from . import graph, ir
from .flow import Flow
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
    has_point = {flow.block_of[i] for i in meetings} | branch_ends
    has_point |= {loop.header for loop in hazards.waits}
    blocks = flow.blocks
    points = []

    # No loop may keep a point's threads, so its way back becomes a point too.
    loop_of_latch = {}
    for loop in flow.loops:
        if loop.blocks & has_point:
            latch = f"%t.latch.{loop.header[1:]}"
            for label in loop.blocks:
                last = blocks[label][-1]
                last.replace(lambda name: latch if name == loop.header else name)  # noqa: B023
            blocks[latch] = [jump(f"{latch}.on")]
            blocks[f"{latch}.on"] = [jump(loop.header)]
            # Operations that rely on lock step must all be in the same round.
            kinds = {meetings[i].kind for i in flow.instructions(loop.blocks) if i in meetings}
            kind = max(kinds & {Kind.WARP, Kind.WAVE}, default=Kind.NOTHING)
            points.append(Point(latch, f"{latch}.on", Meeting(kind)))
            targets = [t for label in flow.exits(loop) for t in ir.successors(blocks[label])]
            loop_of_latch[f"{latch}.on"] = [t for t in targets if t not in loop.blocks | {latch}]

    entry = next(iter(blocks))
    for label in flow.edges:
        original, blocks[label] = blocks[label], []
        current = label
        for instruction in original:
            stops = []
            if label in branch_ends and instruction is original[0]:
                stops.append(Point("", "", Meeting(Kind.BRANCH_END)))
            if meeting := meetings.get(instruction):
                call = instruction if meeting.kind >= Kind.BARRIER else None
                stops.append(Point("", "", meeting, call))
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

    number(points, {label: ir.successors(block) for label, block in blocks.items()} | loop_of_latch)
    return points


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
