"""What the analyses need to know of one function."""

from __future__ import annotations

import re
from functools import cached_property

from . import graph, ir, operations
from .graph import Loop
from .operations import Kind


class Flow:
    def __init__(self, function: ir.Function, meeting_functions: set[str]) -> None:
        self.blocks = function.blocks()
        self.edges = {label: ir.successors(block) for label, block in self.blocks.items()}
        self.loops = list(graph.loops(self.edges))
        dead_ends = {name for name, b in self.blocks.items() if b[-1].opcode == "unreachable"}
        self.join = graph.joins(self.edges, dead_ends)
        self.block_of = {i: label for label, block in self.blocks.items() for i in block}
        self.definition = {i.result: i for i in self.block_of if i.result}
        self.meetings = operations.meetings(self.blocks, meeting_functions)
        barriers = (i for i, meeting in self.meetings.items() if meeting.kind is Kind.BARRIER)
        self.barrier_blocks = {self.block_of[i] for i in barriers}

    @cached_property
    def arms(self) -> dict[str, list[set[str]]]:
        """For each branch, the blocks that each of its ways reaches before they join."""
        return {
            label: [graph.reach(self.edges, [target], {join}) - {join} for target in targets]
            for label, targets in self.edges.items()
            if len(targets) > 1 and (join := self.join[label])
        }

    def branches_over(self, label: str) -> list[str]:
        """Those that decide whether the block runs, or runs again."""
        return [branch for branch, arms in self.arms.items() if any(label in arm for arm in arms)]

    def condition(self, branch: str) -> str:
        return self.blocks[branch][-1].operand(0)

    def exits(self, loop: Loop) -> list[str]:
        """The blocks from which the loop can be left."""
        inside = loop.blocks
        return [b for b in self.blocks if b in inside and not inside.issuperset(self.edges[b])]

    def origin(self, access: ir.Instruction) -> str:
        """The pointer, with its type, from which an access's address is computed."""
        text = operations.address(access)
        seen = set()
        while (found := ir.VALUE.search(text)) and found[0] not in seen:
            seen.add(found[0])
            source = self.definition.get(found[0])
            if source is None or source.opcode not in ("getelementptr", "addrspacecast", "phi"):
                return f"{ir.first_type(text)} {found[0]}"
            if source.opcode == "phi":  # The first of its pointers stands for all.
                text = f"{ir.first_type(source.text)} {source.incoming()[0][0]}"
            else:
                text = source.operands()[source.opcode == "getelementptr"]
        variable = re.search(rf"ptr (addrspace\(\d+\) )?{ir.SYMBOL}", text)
        return variable[0] if variable else text

    def instructions(self, labels: set[str]) -> list[ir.Instruction]:
        return [i for label, block in self.blocks.items() if label in labels for i in block]
