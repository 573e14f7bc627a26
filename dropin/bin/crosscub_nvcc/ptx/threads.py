"""Instructions across the lanes of a warp, barriers, and those that stop a thread."""

from __future__ import annotations

from .memory import hint
from .step import Rule, Step

# In the lanes that are for, and those that are against.
VOTES = {"ballot": "{0}", "any": "{0} != 0", "all": "{1} == 0", "uni": "({0} == 0) | ({1} == 0)"}
# The mask of an instruction without .sync, as the scheduler knows it.
NO_MASK = "0"
BLOCK_VOTES = {"popc": "count", "and": "and", "or": "or"}
STOPS = {"trap": "__builtin_trap()", "brkpt": "__brkpt()", "exit": "exit_thread()"}


def sources_and_mask(step: Step, *kinds: str) -> list[str]:
    if step.take("sync"):
        return step.sources(*kinds, "u32")
    return [*step.sources(*kinds), NO_MASK]


def shuffle(step: Step) -> None:
    mode = step.need("up", "down", "bfly", "idx")
    value, operand, bounds, mask = sources_and_mask(step, step.need("b32"), "u32", "u32")
    inside = step.let("pred", "false")
    got = step.let(
        "b32", f"shuffle<Shuffle::{mode}>({mask}, {value}, {operand}, {bounds}, {inside})"
    )
    step.write_both(("b32", got), ("pred", inside))


def vote(step: Step) -> None:
    mode = step.need(*VOTES)
    kind = step.need("b32" if mode == "ballot" else "pred")
    predicate, mask = sources_and_mask(step, "pred")
    ballot = "WarpVoters::ballot(" if mask == NO_MASK else f"warp_ballot({mask}, "
    step.write(
        kind, step.let(kind, VOTES[mode].format(f"{ballot}{predicate})", f"{ballot}!{predicate})"))
    )


def match(step: Step) -> None:
    step.need("sync")
    value, mask = step.sources(step.need("b32", "b64"), "u32")
    if step.need("any", "all") == "any":
        step.write("b32", step.let("b32", f"match_any({mask}, {value})"))
    else:
        agree = step.let("s32", "0")
        lanes = step.let("b32", f"match_all({mask}, {value}, &{agree})")
        step.write_both(("b32", lanes), ("pred", agree))


def reduce(step: Step) -> None:
    step.need("sync")
    operation = step.need("add", "min", "max", "and", "or", "xor")
    kind = step.need("s32", "u32") if operation in ("add", "min", "max") else step.need("b32")
    value, mask = step.sources(kind, "u32")
    step.write(kind, f"__reduce_{operation}_sync({mask}, {value})")


def active_mask(step: Step) -> None:
    step.sources()
    step.write(step.need("b32"), "__activemask()")


def elect(step: Step) -> None:
    step.need("sync")
    (mask,) = step.sources("u32")
    leader = step.let("u32", f"__builtin_ctz(warp_ballot({mask}, true))")
    step.write_both(("u32", leader), ("pred", f"{leader} == warp_lane()"))


def barrier(step: Step) -> None:
    step.take("cta")
    step.take("aligned")
    if step.take("warp"):
        step.need("sync")
        step.expect_operands(1)
        step.do(f"__syncwarp({step.read(0, 'u32')})")
    elif step.take("red"):
        operation = step.need(*BLOCK_VOTES)
        kind = step.need("u32" if operation == "popc" else "pred")
        step.require(len(step.operands) != 4)
        _, predicate = step.sources("u32", "pred")
        step.write(kind, step.let("s32", f"__syncthreads_{BLOCK_VOTES[operation]}({predicate})"))
    else:
        waits = step.need("sync", "arrive") == "sync"
        step.expect_operands(*[1] * waits, 2)
        name, *threads = (step.read(index, "u32") for index in range(len(step.operands)))
        step.do(
            f"named_barrier({name}, {threads[0]}, {int(waits)})" if threads else "__syncthreads()"
        )


def sleep(step: Step) -> None:
    step.expect_operands(1)
    step.do(f"__nanosleep({step.read(0, step.need('u32'))})")


def stop(step: Step) -> None:
    step.expect_operands(0)
    step.do(STOPS[step.opcode])


RULES: dict[str, Rule] = {
    **dict.fromkeys(("bar", "barrier"), barrier),
    **dict.fromkeys(STOPS, stop),
    # Kernels here never overlap their launches, and registers are not moved between warps.
    **dict.fromkeys(("griddepcontrol", "setmaxnreg"), hint),
    "shfl": shuffle,
    "vote": vote,
    "match": match,
    "redux": reduce,
    "activemask": active_mask,
    "elect": elect,
    "nanosleep": sleep,
}
