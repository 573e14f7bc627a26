"""Turns a kernel into a loop in each turn of which the ready threads run to their next point."""

from __future__ import annotations

import itertools
from collections import defaultdict

from . import ir
from .flow import Flow
from .hazards import Hazards
from .ir import Instruction
from .operations import Kind
from .points import Point, cut, jump
from .variables import Variables, live_on_entry

DECLARATIONS = """
declare <2 x i64> @__crosscub_take_turn(i32, i32, i32, i32) convergent
declare void @__crosscub_end_turn() convergent
"""
ARGUMENTS = ("point", "mask", "first", "second")
DONE = "-1"
# A comment in the assembly, by which the kernel is known again after the optimiser.
MARK = "; scheduled by crosscub-nvcc"


def schedule(flow: Flow, hazards: Hazards) -> ir.Blocks:
    blocks, variables = flow.blocks, Variables()
    variables.replace_phis(blocks)
    points = cut(flow, hazards)
    for point in points:
        pass_arguments(point, blocks)
    variables.replace_values_that_cross_blocks(blocks)
    keep_live_variables(points, blocks, variables)

    for block in blocks.values():
        # Code from which no way leads back would run only after the loop, when all have ended.
        for instruction in block:
            if instruction.callee == "@llvm.trap":
                instruction.text = 'call void asm sideeffect "s_trap 2", ""()'
        if block[-1].opcode in ("ret", "unreachable"):
            block[-1:] = [set_argument("point", DONE), jump("%t.end")]
    for point in points:
        blocks[point.before][-1] = jump("%t.turn" if point.before == entry_of(blocks) else "%t.end")
    blocks.update(loop_blocks(points))
    arguments = [Instruction(f"%t.{name}.at = alloca i32, addrspace(5)") for name in ARGUMENTS]
    blocks[entry_of(blocks)][:0] = variables.allocations() + arguments
    # A sleep of no time tells the emulator that flags in shared memory are no races.
    start = f"s_sleep 0 {MARK}" if hazards.waits else MARK
    blocks[entry_of(blocks)].insert(-1, Instruction(f'call void asm sideeffect "{start}", ""()'))
    return blocks


def entry_of(blocks: ir.Blocks) -> str:
    return next(iter(blocks))


def set_argument(name: str, value: str) -> Instruction:
    return Instruction(f"store i32 {value}, ptr addrspace(5) %t.{name}.at")


def pass_arguments(point: Point, blocks: ir.Blocks) -> None:
    before, call = [], point.call
    values = [str(point.number), point.meeting.mask, "0", "0"]
    if call and point.meeting.kind is Kind.SHUFFLE:
        values[2:] = call.operand(0), call.operand(1)
    elif call and point.meeting.kind is Kind.BALLOT:
        values[2] = f"{point.after}.vote"
        before.append(Instruction(f"{values[2]} = zext i1 {call.operand(0)} to i32"))
    blocks[point.before][-1:-1] = [*before, *map(set_argument, ARGUMENTS, values)]
    if call and call.result:
        is_wide = call.callee.endswith(".i64")
        conversion = "bitcast i64 %t.result to i64" if is_wide else "trunc i64 %t.result to i32"
        blocks[point.after].insert(0, Instruction(f"{call.result} = {conversion}"))


def keep_live_variables(points: list[Point], blocks: ir.Blocks, variables: Variables) -> None:
    """Lets the points share the variables that outlive a turn, each of which costs a register."""
    live = live_on_entry(blocks)
    points_of_slot: dict[str, set[str]] = defaultdict(set)
    for variable, type_ in list(variables.types.items()):
        outlived = [point for point in points if variable in live[point.after]]
        labels = {point.after for point in outlived}
        names = (f"kept.{type_.encode().hex()}.{number}" for number in itertools.count())
        slot = next(name for name in names if labels.isdisjoint(points_of_slot[name]))
        points_of_slot[slot] |= labels
        for point in outlived:
            kept = variables.add(slot, type_)
            blocks[point.before][-1:-1] = variables.copy(variable, kept)
            blocks[point.after][:0] = variables.copy(kept, variable)


def loop_blocks(points: list[Point]) -> ir.Blocks:
    arguments = ", ".join(f"i32 %t.{name}" for name in ARGUMENTS)
    cases = " ".join(f"i32 {point.number}, label {point.after}" for point in points)
    lines = {
        "%t.turn": [
            *(f"%t.{name} = load i32, ptr addrspace(5) %t.{name}.at" for name in ARGUMENTS),
            f"%t.answer = call <2 x i64> @__crosscub_take_turn({arguments})",
            "%t.ready = extractelement <2 x i64> %t.answer, i32 0",
            "%t.result = extractelement <2 x i64> %t.answer, i32 1",
            "%t.goes = icmp ne i64 %t.ready, 0",
            "br i1 %t.goes, label %t.resume, label %t.end",
        ],
        "%t.resume": [f"switch i32 %t.point, label %t.end [ {cases} ]"],
        "%t.end": [
            "call void @__crosscub_end_turn()",
            "%t.next = load i32, ptr addrspace(5) %t.point.at",
            f"%t.is.done = icmp eq i32 %t.next, {DONE}",
            "br i1 %t.is.done, label %t.done, label %t.turn",
        ],
        "%t.done": ["ret void"],
    }
    return {label: list(map(Instruction, block)) for label, block in lines.items()}
