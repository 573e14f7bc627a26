"""Moves values into variables, so that control may leave a block and come back from elsewhere.

The optimiser turns the variables into registers again.
"""

from __future__ import annotations

import re

from . import graph, ir
from .ir import Instruction

ACCESS = re.compile(r"ptr addrspace\(5\) (%t\.var\.[\w.]+)$")


class Variables:
    def __init__(self) -> None:
        self.types: dict[str, str] = {}
        self._loads = 0

    def add(self, name: str, type_: str) -> str:
        self.types[f"%t.var.{name}"] = type_
        return f"%t.var.{name}"

    def store(self, variable: str, value: str) -> Instruction:
        return Instruction(f"store {self.types[variable]} {value}, ptr addrspace(5) {variable}")

    def load(self, variable: str, result: str = "") -> Instruction:
        self._loads += 1
        result = result or f"%t.load.{self._loads}"
        return Instruction(f"{result} = load {self.types[variable]}, ptr addrspace(5) {variable}")

    def copy(self, source: str, target: str) -> list[Instruction]:
        load = self.load(source)
        return [load, self.store(target, load.result)]

    def allocations(self) -> list[Instruction]:
        return [Instruction(f"{name} = alloca {t}, addrspace(5)") for name, t in self.types.items()]

    def replace_phis(self, blocks: ir.Blocks) -> None:
        for block in blocks.values():
            for index, phi in enumerate(block):
                if phi.opcode == "phi":
                    variable = self.add(f"in.{phi.result[1:]}", ir.first_type(phi.text))
                    block[index] = self.load(variable, phi.result)
                    for value, label in dict.fromkeys(phi.incoming()):
                        blocks[label].insert(-1, self.store(variable, value))

    def replace_values_that_cross_blocks(self, blocks: ir.Blocks) -> None:
        """All but the entry block's, which still dominates the others."""
        later = list(blocks.items())[1:]
        home = {i.result: label for label, block in later for i in block if i.result}
        moved = {}
        for label, block in later:
            loaded: dict[str, str] = {}
            blocks[label] = []
            for instruction in block:
                for value in instruction.uses():
                    if home.get(value, label) != label and value not in loaded:
                        moved[value] = self.add(value[1:], instruction.type_of(value))
                        blocks[label].append(self.load(moved[value]))
                        loaded[value] = blocks[label][-1].result
                instruction.replace(lambda name: loaded.get(name, name))  # noqa: B023
                blocks[label].append(instruction)
        for value, variable in moved.items():
            blocks[home[value]].insert(-1, self.store(variable, value))


def live_on_entry(blocks: ir.Blocks) -> dict[str, set[str]]:
    """The variables that may be read from each block on before they are written."""
    live: dict[str, set[str]] = {label: set() for label in blocks}
    written: dict[str, set[str]] = {label: set() for label in blocks}
    predecessors = graph.reverse({label: ir.successors(block) for label, block in blocks.items()})
    for label, block in blocks.items():
        for instruction in block:
            if access := ACCESS.search(instruction.text):
                if instruction.opcode == "store":
                    written[label].add(access[1])
                elif access[1] not in written[label]:
                    live[label].add(access[1])
    pending = list(blocks)
    while pending:
        label = pending.pop()
        for predecessor in predecessors[label]:
            if more := live[label] - written[predecessor] - live[predecessor]:
                live[predecessor] |= more
                pending.append(predecessor)
    return live
