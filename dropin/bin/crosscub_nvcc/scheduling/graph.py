"""A function's control flow: what reaches what, its loops, and where its branches join."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

Edges = dict[str, list[str]]
END = "end"


@dataclass
class Loop:
    header: str
    blocks: set[str]


def reach(edges: Edges, starts: Iterable[str], stop_at: Container[str] = ()) -> set[str]:
    """Includes the starts, and the nodes that it stops at."""
    seen = set(starts)
    pending = list(seen)
    while pending:
        node = pending.pop()
        if node not in stop_at:
            fresh = [other for other in edges[node] if other not in seen]
            seen.update(fresh)
            pending += fresh
    return seen


def reverse(edges: Edges) -> Edges:
    result: Edges = {node: [] for node in edges}
    for node, targets in edges.items():
        for target in targets:
            result[target].append(node)
    return result


def reverse_postorder(edges: Edges, roots: Iterable[str]) -> list[str]:
    seen, order = set(), []
    stack = [("", iter(roots))]
    while stack:
        node = next((other for other in stack[-1][1] if other not in seen), None)
        if node is None:
            order.append(stack.pop()[0])
        else:
            seen.add(node)
            stack.append((node, iter(edges[node])))
    return order[-2::-1]


def within(edges: Edges, nodes: Container[str]) -> Edges:
    return {n: [t for t in targets if t in nodes] for n, targets in edges.items() if n in nodes}


def outer_loops(edges: Edges) -> Iterator[Loop]:
    """The strongly connected components that hold a cycle."""
    backwards = reverse(edges)
    assigned: set[str] = set()
    for node in reverse_postorder(edges, edges):
        if node not in assigned:
            component = reach(backwards, [node], stop_at=assigned) - assigned
            assigned |= component
            if len(component) > 1 or node in edges[node]:
                yield Loop(node, component)


def loops(edges: Edges) -> Iterator[Loop]:
    """Each loop comes before those inside it."""
    for loop in outer_loops(edges):
        yield loop
        yield from loops(within(edges, loop.blocks - {loop.header}))


def joins(edges: Edges, dead_ends: set[str]) -> dict[str, str]:
    """Each node's immediate post-dominator. Ways into a dead end, such as a trap, do not count."""
    returns = [node for node, targets in edges.items() if not targets and node not in dead_ends]
    backwards = {**reverse(edges), END: returns}
    order = reverse_postorder(backwards, [END])
    rank = {node: index for index, node in enumerate(order)}
    join = {END: END}

    def common(a: str, b: str) -> str:
        while a != b:
            a, b = (join[a], b) if rank[a] > rank[b] else (a, join[b])
        return a

    changed = True
    while changed:
        changed = False
        for node in order[1:]:
            first, *others = [target for target in edges[node] or [END] if target in join]
            for other in others:
                first = common(first, other)
            changed |= join.get(node) != first
            join[node] = first
    return {node: join.get(node, END) for node in edges}
