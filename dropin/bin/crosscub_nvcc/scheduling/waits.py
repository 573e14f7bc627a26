"""Tells the loops that wait for another thread from those that get on by themselves."""

from __future__ import annotations

import re

from . import graph
from .flow import Flow
from .graph import Loop
from .ir import VALUE, Instruction, sources
from .operations import POLL, address

COPIES = ("phi", "bitcast", "freeze", "extractvalue", "ptrtoint", "inttoptr")
ACCESSES = ("load", "store", "cmpxchg", "atomicrmw")


class LoopStudy:
    def __init__(self, flow: Flow, loop: Loop) -> None:
        self._flow = flow
        self._loop = loop
        self._instructions = flow.instructions(loop.blocks)
        self._definition = {i.result: i for i in self._instructions if i.result}
        self._has_fence = any(
            (i.opcode == "fence" and "wavefront" not in i.text) or "~{memory}" in i.text
            for i in self._instructions
        )

    def polls(self) -> list[Instruction]:
        """The reads that keep a thread in the loop until another one writes."""
        flow = self._flow
        if not any(POLL.match(i.text) for i in self._instructions) or self._always_gets_on():
            return []
        by_exit = [self._polls_behind(label) for label in flow.exits(self._loop)]
        works = any(i.opcode in ACCESSES and not self._same_address(i) for i in self._instructions)
        if works and not all(by_exit):
            return []  # A search that another thread can cut short, and that ends without it.
        return [poll for polls in by_exit for poll in polls]

    def _always_gets_on(self) -> bool:
        """Whether each round has a barrier, or a swap that fails only if another succeeded."""
        flow = self._flow
        swaps = (i for i in self._instructions if i.opcode == "cmpxchg")
        progress = {flow.block_of[swap] for swap in swaps if self._is_fresh(swap.operand(1))}
        rest = graph.within(flow.edges, self._loop.blocks - progress - flow.barrier_blocks)
        header = self._loop.header
        return header not in rest or header not in graph.reach(rest, rest[header])

    def _is_fresh(self, value: str) -> bool:
        """Whether it is a copy of what the loop has read."""
        behind = sources(self._definition, [value], lambda i: i.opcode in COPIES)
        return any(source.opcode in ACCESSES for source in behind)

    def _polls_behind(self, exit_block: str) -> list[Instruction]:
        flow = self._flow

        def conditions_over(label: str) -> list[str]:
            # Those of this round: a branch that leaves the loop is studied by itself.
            inside = self._loop.blocks
            return [
                flow.condition(branch)
                for branch in flow.branches_over(label)
                if branch in inside and inside.issuperset(flow.edges[branch])
            ]

        polls = []
        pending = [flow.condition(exit_block), *conditions_over(exit_block)]
        seen = set()
        while pending:
            source = self._definition.get(pending.pop())
            # The device library's loops go through readfirstlane, and wait as a whole wave.
            if source is None or source in seen or "readfirstlane" in source.callee:
                continue
            seen.add(source)
            if self._is_poll(source):
                polls.append(source)
            pending += source.uses()
            if source.opcode == "phi":
                ways = {v: b for v, b in source.incoming() if b in self._loop.blocks}
                for label in ways.values() if len(ways) > 1 else ():
                    pending += conditions_over(label)
        return polls

    def _is_poll(self, read: Instruction) -> bool:
        if read.opcode == "cmpxchg" and self._is_undone(read):
            return True
        if read.opcode not in ACCESSES or not self._same_address(read):
            return False
        if read.opcode == "load":
            return self._has_fence or bool(POLL.match(read.text))
        if (
            re.match(r"atomicrmw (volatile )?f?(add|sub|uinc|udec)", read.text)
            and read.operand(1) != "0"
        ):
            # A counter that hands out work, unless the loop undoes its step, as for a semaphore.
            others = (i for i in self._instructions if i.opcode == "atomicrmw" and i is not read)
            return any(other.operand(0) == read.operand(0) for other in others)
        return True

    def _is_undone(self, swap: Instruction) -> bool:
        """Whether the kernel frees such a slot again, so that a search for one may have to wait."""
        flow = self._flow
        for write in flow.block_of:
            if write.opcode == "store" or re.match(r"atomicrmw (volatile )?xchg", write.text):
                value = write.operand(0 if write.opcode == "store" else 1)
                if value == swap.operand(1) and flow.origin(write) == flow.origin(swap):
                    return not VALUE.match(value)
        return False

    def _same_address(self, access: Instruction) -> bool:
        return all(map(self._can_repeat, VALUE.findall(address(access))))

    def _can_repeat(self, value: str) -> bool:
        """Whether it can be the same in the next round."""
        behind = sources(self._definition, [value], lambda i: not self._starts_round(i))
        return all(
            self._is_carried(source) if self._starts_round(source) else not POLL.match(source.text)
            for source in behind
        )

    def _starts_round(self, instruction: Instruction) -> bool:
        return instruction.opcode == "phi" and self._flow.block_of[instruction] == self._loop.header

    def _is_carried(self, phi: Instruction) -> bool:
        return phi in sources(self._definition, phi.uses(), self._can_pass_on)

    def _can_pass_on(self, instruction: Instruction) -> bool:
        """Whether its result can be one of its operands, as in `index += is_ready`."""
        if instruction.opcode in ("add", "sub", "getelementptr"):
            steps = (self._definition.get(value) for value in instruction.uses())
            return any(
                step and re.match(r"(select|[sz]ext( nneg)?) i1 ", step.text) for step in steps
            )
        return instruction.opcode in ("phi", "select")


def wait_loops(flow: Flow) -> list[tuple[Loop, list[Instruction]]]:
    return [(loop, polls) for loop in flow.loops if (polls := LoopStudy(flow, loop).polls())]
