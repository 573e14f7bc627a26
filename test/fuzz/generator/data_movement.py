"""The families of block and warp primitives that move items, or look at their neighbours."""

from __future__ import annotations

from . import item_types
from .case import Case, call, when
from .tiles import ANY_THREADS, BLOCKED, WHOLE_WARPS, Block, Tile, Warp, store

WARP_ALGORITHMS = ("DIRECT", "STRIPED", "VECTORIZE", "TRANSPOSE")
BLOCK_ALGORITHMS = (*WARP_ALGORITHMS, "WARP_TRANSPOSE", "WARP_TRANSPOSE_TIMESLICED")


def _valid_items(case: Case) -> str:
    return when(case.form("kPartial", 0.6) and case.form("kBeyond"), "p.count")


def _load(case: Case, tile: Tile, arrangement: str) -> list[str]:
    case.check("kLoad")
    count = _valid_items(case)
    fill = when(bool(count) and case.form("kInitial", 0.6), "p.extras[0]")
    source = case.choose("p.items", "static_cast<const T*>(p.items)")
    return [
        f"T items[{tile.items}] = {{}};",
        call("primitive.Load", source, "items", count, fill) + ";",
        store("items", "out", arrangement),
    ]


def _store(case: Case, tile: Tile, arrangement: str) -> list[str]:
    case.check("kStore")
    return [
        tile.load("items", "T", arrangement),
        call("primitive.Store", "p.out", "items", _valid_items(case)) + ";",
    ]


def block_load_store(case: Case) -> None:
    case.any_type()
    algorithm = case.choose(*BLOCK_ALGORITHMS)
    block = Block(case, WHOLE_WARPS if algorithm.startswith("WARP") else ANY_THREADS)
    name, body = case.choose(("Load", _load), ("Store", _store))
    statements = body(case, block, block.striped if algorithm == "STRIPED" else BLOCKED)
    algorithm = f"hipcub::BLOCK_{name.upper()}_{algorithm}"
    block.finish(
        "Block" + name, ["T", block.x, block.items, algorithm, block.y, block.z], statements
    )


def warp_load_store(case: Case) -> None:
    case.any_type()
    algorithm = case.choose(*WARP_ALGORITHMS)
    warp = Warp(case)
    name, body = case.choose(("Load", _load), ("Store", _store))
    statements = body(case, warp, warp.striped if algorithm == "STRIPED" else BLOCKED)
    algorithm = f"hipcub::WARP_{name.upper()}_{algorithm}"
    warp.finish("Warp" + name, ["T", warp.items, algorithm, "kLanes"], statements)


def _exchange(case: Case, tile: Tile, member: str, arrangements: dict[str, str]) -> list[str]:
    """The member's name says in which arrangements the items come and go."""
    before, after = member.split("To")
    arguments = []
    if before == "Scatter":
        case.check("kScatter")
        arguments = ["marks"]
    else:
        case.check("kStore")
    statements = [tile.load("items", "T", arrangements.get(before, BLOCKED))]
    if arguments:
        statements.append(tile.load("marks", "int"))
    if after.endswith(("Guarded", "Flagged")):
        case.form("kFlagged")
    if after.endswith("Flagged"):
        arguments.append("flags")
        statements += [
            f"bool flags[{tile.items}];",
            f"for (int i = 0; i < {tile.items}; ++i) flags[i] = marks[i] >= 0;",
        ]
    out = case.choose("items", "out")
    return [
        *statements,
        when(out == "out", tile.load("out")),
        call(f"primitive.{member}", "items", out, *arguments) + ";",
        store(out, "out", arrangements[after.removesuffix("Guarded").removesuffix("Flagged")]),
    ]


def block_exchange(case: Case) -> None:
    case.any_type()
    block = Block(case)
    member = case.choose(
        *("BlockedToStriped", "StripedToBlocked", "BlockedToWarpStriped", "WarpStripedToBlocked"),
        *("ScatterToBlocked", "ScatterToStriped"),
        *("ScatterToStripedGuarded", "ScatterToStripedFlagged"),
    )
    arrangements = {"Blocked": BLOCKED, "Striped": block.striped, "WarpStriped": block.warp_striped}
    arguments = ["T", block.x, block.items, case.choose("false", "true"), block.y, block.z]
    block.finish("BlockExchange", arguments, _exchange(case, block, member, arrangements))


def warp_exchange(case: Case) -> None:
    members = ["BlockedToStriped", "StripedToBlocked"]
    if case.chance(0.25):
        case.number(item_types.BUILT_IN)
        side = case.choose(2, 4, 8, 16)
        warp, algorithm = Warp(case, items=side, lanes=side), "SHUFFLE"
    else:
        case.any_type()
        warp, algorithm = Warp(case), "SMEM"
        members.append("ScatterToStriped")
    arrangements = {"Blocked": BLOCKED, "Striped": warp.striped}
    statements = _exchange(case, warp, case.choose(*members), arrangements)
    arguments = ["T", warp.items, "kLanes", f"hipcub::WARP_EXCHANGE_{algorithm}"]
    warp.finish("WarpExchange", arguments, statements)


def block_shuffle(case: Case) -> None:
    case.check("kShift")
    case.any_type()
    member, form = case.choose(
        ("Offset", ""), ("Rotate", "kWrapping"), ("Up", "kLeft"), ("Down", "kRight")
    )
    if form:
        case.form(form)
    is_single = member in ("Offset", "Rotate")
    block = Block(case, items=int(is_single))
    out = "items" if case.form("kInPlace", 0.5) else "out"
    arguments = f"items[0], {out}[0], p.split" if is_single else f"items, {out}"
    statements = [
        block.load("items"),
        when(out == "out", block.load("out")),
        f"primitive.{member}({arguments});",
        store(out),
    ]
    block.finish("BlockShuffle", ["T", block.x, block.y, block.z], statements)


def block_adjacent_difference(case: Case) -> None:
    case.check("kDifference")
    case.any_type(max_size=24)
    block = Block(case)
    is_right, is_partial = case.form("kRight", 0.5), case.form("kPartial", 0.5)
    member = f"Subtract{'Right' if is_right else 'Left'}{when(is_partial, 'PartialTile')}"
    edge = when(not (is_right and is_partial) and case.form("kInitial", 0.5), "p.extras[0]")
    out, count = case.choose("items", "out"), when(is_partial, "p.count")
    statements = [
        block.load("items"),
        when(out == "out", block.load("out")),
        call(f"primitive.{member}", "items", out, case.binary_function(), count, edge) + ";",
        store(out),
    ]
    block.finish("BlockAdjacentDifference", ["T", block.x, block.y, block.z], statements)


def block_discontinuity(case: Case) -> None:
    case.check("kDiscontinuity")
    case.any_type(max_size=24)
    block = Block(case)
    op, has_edges = case.any_relation(), case.form("kInitial", 0.5)
    before, after = when(has_edges, "p.extras[0]"), when(has_edges, "p.extras[1]")
    member, arguments = case.choose(
        ("Heads", ["heads", "items", op, before]),
        ("Tails", ["tails", "items", op, after]),
        ("HeadsAndTails", ["heads", before, "tails", after, "items", op]),
    )
    statements = [
        block.load("items"),
        f"{case.choose('int', 'bool')} heads[{block.items}], tails[{block.items}];",
        call(f"primitive.Flag{member}", *arguments) + ";",
        when("Heads" in member and case.form("kLeft"), store("heads", "begins")),
        when("Tails" in member and case.form("kRight"), store("tails", "ends")),
    ]
    block.finish("BlockDiscontinuity", ["T", block.x, block.y, block.z], statements)


def block_run_length_decode(case: Case) -> None:
    case.check("kDecode")
    case.any_type(max_size=16)
    block = Block(case, [n for n in ANY_THREADS if n <= 256])
    statements = [
        block.load("items"),
        block.load("marks", "int"),
        "uint32_t total = 0;",
        "Primitive decoder(storage, items, marks, total);",
        "decoder.RunLengthDecode(items, p.split);",
        store("items"),
        "p.totals[thread] = total;",
    ]
    arguments = ["T", block.x, block.items, block.items, "uint32_t", block.y, block.z]
    block.finish("BlockRunLengthDecode", arguments, statements)


FAMILIES = [
    block_load_store,
    block_exchange,
    block_shuffle,
    block_adjacent_difference,
    block_discontinuity,
    block_run_length_decode,
    warp_load_store,
    warp_exchange,
]
