"""Registers that go from one asm statement to another, such as the carry flag.

The statements may stand in different functions, and C++ has no variable for each thread that those
could share. So the registers are calls, until the optimiser has inlined those functions. Then they
become variables of the function that is left.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from ..scheduling import ir
from ..scheduling.module import CALL

# A recursive function is never inlined, so the search needs an end.
DEEPEST_CALLS = 4
ACCESS = re.compile(
    r"^  (?:(?P<result>%\S+) = )?(?:\w*tail )?call [^@\n]*@__crosscub_ptx_(?P<kind>read|write)"
    r"\(i32 (?:noundef )?(?P<number>\d+)(?:, i64 (?:noundef )?(?P<value>.*?))?\)"
    r"(?: #\d+)?(?:, !.*)?$",
    re.MULTILINE,
)


def with_variables(module: str, optimise: Callable[[str], str]) -> str:
    for _ in range(DEEPEST_CALLS):
        if (asked := with_sharers_inlined(module)) is None:
            break
        module = optimise(asked)
    return with_allocas(module)


def with_sharers_inlined(module: str) -> str | None:
    """For the optimiser. None if no function takes a value from its caller, or leaves it one."""
    sharers = set()
    for function in ir.functions(module):
        kinds: dict[str, list[str]] = {}
        for access in ACCESS.finditer(function.body):
            kinds.setdefault(access["number"], []).append(access["kind"])
        if any(order[0] == "read" or order[-1] == "write" for order in kinds.values()):
            sharers.add(function.name)

    def inlined(call: re.Match[str]) -> str:
        return f"{call[1]} alwaysinline{call[3]}" if call[2] in sharers else call[0]

    text = CALL.sub(inlined, module)
    return None if text == module else text


def with_allocas(module: str) -> str:
    def load_or_store(access: re.Match[str]) -> str:
        address = f"ptr addrspace(5) %ptx.{access['number']}"
        if access["kind"] == "write":
            return f"  store i64 {access['value']}, {address}"
        return f"  {access['result']} = load i64, {address}"

    parts, done = [], 0
    for function in ir.functions(module):
        numbers = sorted({access["number"] for access in ACCESS.finditer(function.body)})
        if not numbers:
            continue
        variables = "".join(
            f"\n  %ptx.{number} = alloca i64, addrspace(5)"
            f"\n  store i64 0, ptr addrspace(5) %ptx.{number}"
            for number in numbers
        )
        label = re.match(rf"\n{ir.NAME}:.*|", function.body)
        start = module.index(function.header, done) + len(function.header)
        first = start + (label.end() if label else 0)
        end = start + len(function.body)
        parts += [module[done:first], variables, ACCESS.sub(load_or_store, module[first:end])]
        done = end
    return "".join([*parts, module[done:]])
