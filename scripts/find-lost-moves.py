#!/usr/bin/env python3
"""Finds the places in a HIP source where clang's StructurizeCFG pass may lose an assignment.

Usage: find-lost-moves.py CLANG ARGUMENT...

The arguments compile one source for one target. LLVM's llc and opt must lie beside CLANG.
docs/compiler-faults.md describes the fault.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field

NAME = r"[-\w.$]+"


@dataclass
class Function:
    """What the check needs of a function's IR, in which all values and blocks have names."""

    instructions: dict[str, str] = field(default_factory=dict)
    block_of: dict[str, str] = field(default_factory=dict)
    predecessors: dict[str, set[str]] = field(default_factory=dict)
    # For each value, the blocks from which a phi takes it.
    taken_from: dict[str, set[str]] = field(default_factory=dict)


def parse(module: str) -> dict[str, Function]:
    functions = {}
    for name, body in re.findall(rf"^define [^@]*@({NAME}).*?\n(.*?)^}}", module, re.M | re.S):
        function = functions[name] = Function()
        block = ""
        for line in body.splitlines():
            if label := re.match(rf"({NAME}):", line):
                block = label[1]
                function.predecessors[block] = set(re.findall(rf"%({NAME})", line))
            elif " = phi " in line:
                for value, source in re.findall(rf"\[ %({NAME}), %({NAME}) \]", line):
                    function.taken_from.setdefault(value, set()).add(source)
            elif definition := re.match(rf"  %({NAME}) = (.*)", line):
                function.block_of[definition[1]] = block
                function.instructions[definition[1]] = definition[2]
    return functions


def lost_values(before: Function, after: Function) -> Iterator[str]:
    """The pass hoists a value out of its block, and has one earlier edge supply it instead.

    That is right only if all the threads that reach the block take that edge.
    """
    for value, block in before.block_of.items():
        if after.block_of.get(value, block) == block:
            continue
        sources = after.taken_from.get(value, set())
        if block not in sources and not before.predecessors[block] <= sources:
            yield before.instructions[value]


def run(*command: str, source: str = "") -> str:
    return subprocess.run(
        command, input=source, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def main() -> int:
    clang, *arguments = sys.argv[1:]
    llc, opt = (run(clang, f"-print-prog-name={tool}").strip() for tool in ("llc", "opt"))
    optimised = run(clang, *arguments, "--cuda-device-only", "-S", "-emit-llvm", "-o", "-")
    # llc writes a YAML stream, whose first document is the indented IR.
    stream = run(llc, "-O3", "-stop-before=structurizecfg", source=optimised)
    prepared = re.sub(r"^  ", "", stream.split("\n...\n")[0].removeprefix("--- |"), flags=re.M)
    before = run(opt, "-S", "-passes=instnamer", source=prepared)
    after = parse(run(opt, "-S", "-passes=structurizecfg", source=before))
    places = [
        f"{name}: {instruction}"
        for name, function in parse(before).items()
        for instruction in lost_values(function, after[name])
    ]
    print(*places, f"{len(places)} assignments may be lost in {len(after)} functions", sep="\n")
    return 1 if places or not after else 0


if __name__ == "__main__":
    sys.exit(main())
