"""Loads, stores, atomics, copies and fences."""

from __future__ import annotations

import re

from .registers import HALVES, PAIRS, TYPES, width
from .step import Rule, Step

SPACES = {
    **dict.fromkeys(("global", "const"), "kGeneric"),
    **dict.fromkeys(("shared", "shared::cta"), "kShared"),
    "local": "kLocal",
}
SCOPES = {"cta": "kBlock", "cluster": "kDevice", "gpu": "kDevice", "sys": "kSystem"}
LEVELS = {"cta": "kBlock", "gl": "kDevice", "sys": "kSystem"}
# Accesses that pass the first-level cache are used to talk between blocks, as `__ldcg` is.
COHERENT = {"cg": "kDevice", "cv": "kSystem", "wt": "kSystem"}
HINT = re.compile(r"ca|cs|lu|wb|nc|weak|L[12]::(evict_\w+|no_allocate|\d+B)")
# The function for each operation, and the types that it takes.
WORDS = ("u32", "s32", "u64", "s64")
ATOMICS = {
    "add": ("Add", (*WORDS, "f32", "f64", *HALVES, *PAIRS)),
    **{name: (name.title(), WORDS) for name in ("min", "max")},
    **{name: (name.title(), ("b32", "b64")) for name in ("and", "or", "xor", "exch")},
    **{name: (name.title(), ("u32",)) for name in ("inc", "dec")},
    "cas": ("CAS", ("b16", "b32", "b64")),
}
SUFFIX_OF_SCOPE = {"kBlock": "_block", "kDevice": "", "kSystem": "_system"}


def drop_hints(step: Step) -> None:
    step.suffixes = [suffix for suffix in step.suffixes if not HINT.fullmatch(suffix)]
    if step.take("L2::cache_hint"):
        del step.operands[-1:]


def space_of(step: Step) -> str:
    return SPACES.get(step.take(*SPACES), "kGeneric")


def pointer(step: Step, index: int, space: str, kind: str) -> str:
    base, offset = step.address(index)
    return f"pointer<{space}, {kind}>({base}, {offset})"


def keep_order(step: Step, order: str, scope: str) -> None:
    """For the rest of the instruction."""
    step.let("auto", f"ordered<{scope}>(__NV_ATOMIC_{order.upper()})")


def access(step: Step) -> None:
    drop_hints(step)
    step.expect_operands(2)
    loads = step.opcode != "st"
    kind, count = step.need(*TYPES), int(step.take("v2", "v4", "v8")[1:] or 1)
    elements = step.elements(0 if loads else 1)
    step.require(len(elements) == count)
    vector = f"Vector<b{width(kind)}, {count}>"
    order = step.take("volatile", "relaxed", "acquire" if loads else "release")
    if order == "relaxed" and step.take("mmio"):
        order, _ = "volatile", step.need("sys")
    is_ordered = order not in ("", "volatile")
    scope = SCOPES[step.need(*SCOPES)] if is_ordered else COHERENT.get(step.take(*COHERENT), "")
    address = pointer(
        step, int(loads), space_of(step), "volatile " * (order == "volatile") + vector
    )
    is_atomic = scope and order != "volatile"
    if is_ordered:
        keep_order(step, order, scope)
    if loads:
        value = step.let(
            vector, f"coherent_load<{scope}>({address})" if is_atomic else f"*{address}"
        )
        for i, element in enumerate(elements):
            step.store(element, kind, f"as<{kind}>({value}[{i}])")
    else:
        parts = (f"b{width(kind)}(bits({step.value(element, kind)}))" for element in elements)
        value = step.let(vector, f"{{{', '.join(parts)}}}")
        step.do(
            f"coherent_store<{scope}>({address}, {value})" if is_atomic else f"*{address} = {value}"
        )


def atomic(step: Step) -> None:
    drop_hints(step)
    operation = step.need(*ATOMICS)
    name, kinds = ATOMICS[operation]
    kind, count = step.need(*kinds), int(step.take("v2", "v4", "v8")[1:] or 1)
    step.take("noftz")
    order = step.take("relaxed", "acquire", "release", "acq_rel")
    scope = SCOPES[step.take(*SCOPES) or "gpu"]
    at = int(step.opcode == "atom")
    step.expect_operands(at + 2 + (operation == "cas"))
    if operation == "add" and kind[0] == "s":
        kind = f"u{width(kind)}"
    address = step.let("auto", pointer(step, at, space_of(step), kind))
    values = [step.value(element, kind) for element in step.elements(at + 1)]
    step.require(len(values) == count and (not at or len(step.elements(0)) == count))
    swapped = f", {step.read(at + 2, kind)}" if operation == "cas" else ""
    if kind in (*HALVES, *PAIRS):
        function = "add_atomically"
    elif kind == "b16":
        function = f"compare_and_swap<{scope}>"
    else:
        function = f"::atomic{name}{SUFFIX_OF_SCOPE[scope]}"
    keep_order(step, order or "relaxed", scope)
    old = [
        step.let(kind, f"{function}({address} + {i}, {x}{swapped})") for i, x in enumerate(values)
    ]
    for element, value in zip(step.elements(0) if at else [], old):
        step.store(element, kind, value)


def copy(step: Step) -> None:
    """The copy is done at once, so there is nothing to wait for."""
    step.need("async")
    if step.take("commit_group", "wait_group", "wait_all"):
        return
    if step.take("bulk"):
        step.need("prefetch")
        hint(step)
        return
    step.need("shared", "shared::cta")
    step.need("global")
    step.take("cg")
    drop_hints(step)
    step.expect_operands(3, 4)
    size = wanted = step.read(2, "u32")
    if len(step.operands) == 4:
        wanted = (
            f"{step.read(3, 'pred')} ? 0 : {size}" if step.is_predicate(3) else step.read(3, "u32")
        )
    target, source = pointer(step, 0, "kShared", "char"), pointer(step, 1, "kGeneric", "char")
    step.do(f"copy({target}, {source}, {size}, {wanted})")


def fence(step: Step) -> None:
    step.expect_operands(0)
    if step.take("proxy"):
        hint(step)  # AMD has one way to memory, which other fences order.
    elif step.opcode == "membar":
        step.do(f"fence<{LEVELS[step.need(*LEVELS)]}>()")
    else:
        order = step.take("sc", "acq_rel", "acquire", "release")
        scope = SCOPES[step.need(*SCOPES)]
        if order in ("acquire", "release"):
            keep_order(step, order, scope)
        else:
            step.do(f"fence<{scope}>()")


def hint(step: Step) -> None:
    step.suffixes.clear()


def create_policy(step: Step) -> None:
    hint(step)
    step.expect_operands(1, 2, 3, 4)
    step.write("b64", "0")


def convert_address(step: Step) -> None:
    kind = step.need("u32", "u64")
    is_to, space = (
        step.take("to"),
        step.need(*SPACES).partition(":")[0].replace("const", "constant"),
    )
    (a,) = step.sources(kind)
    to_space = f"__cvta_generic_to_{space}(pointer<kGeneric>({a}))"
    step.write(kind, to_space if is_to else f"bits(__cvta_{space}_to_generic({a}))")


def is_in_space(step: Step) -> None:
    space = step.need("global", "shared", "shared::cta", "local").partition(":")[0]
    (a,) = step.sources("u64")
    step.write("pred", f"__is{space.title()}(pointer<kGeneric>({a}))")


RULES: dict[str, Rule] = {
    **dict.fromkeys(("ld", "ldu", "st"), access),
    **dict.fromkeys(("atom", "red"), atomic),
    **dict.fromkeys(("membar", "fence"), fence),
    **dict.fromkeys(("prefetch", "prefetchu", "applypriority", "discard", "pmevent"), hint),
    "cp": copy,
    "createpolicy": create_policy,
    "cvta": convert_address,
    "isspacep": is_in_space,
}
