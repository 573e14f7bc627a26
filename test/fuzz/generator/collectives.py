"""The families of block and warp primitives that reduce, scan, sort and count."""

from __future__ import annotations

from . import item_types
from .case import Case, call, when
from .tiles import ANY_THREADS, BLOCKED, Block, Tile, Warp, store

FIRST_THREAD_WRITES = "if (thread == 0) p.out[0] = result;"


def _operator(
    case: Case, names: tuple[str, ...] = ("Sum",), commutes: bool = False
) -> tuple[str, str]:
    """Declares `T`. Returns one of the names of members that need no operator, or an operator."""
    if case.chance(0.2):
        case.number(item_types.BUILT_IN)
        name = case.choose(*names)
        case.named_operator(name)
        return name, ""
    case.any_type()
    return "", case.associative(commutes)


def _reduce(case: Case, tile: Tile, name: str, op: str) -> list[str]:
    case.check("kReduce")
    is_array = tile.items > 1
    count = when(not is_array and case.form("kPartial", 0.6), "p.count")
    reduction = call(
        f"primitive.{name or 'Reduce'}", "items" if is_array else "items[0]", op, count
    )
    return [tile.load("items"), f"const T result = {reduction};", FIRST_THREAD_WRITES]


def block_reduce(case: Case) -> None:
    algorithm = case.choose(
        "WARP_REDUCTIONS", "RAKING", "RAKING_COMMUTATIVE_ONLY", "WARP_REDUCTIONS_NONDETERMINISTIC"
    )
    name, op = _operator(case, commutes=algorithm.endswith(("ONLY", "NONDETERMINISTIC")))
    block = Block(case, items=case.choose(0, 1))
    statements = _reduce(case, block, name, op)
    if "kPartial" in case.forms:
        case.form("kBeyond")
    arguments = ["T", block.x, f"hipcub::BLOCK_REDUCE_{algorithm}", block.y, block.z]
    block.finish("BlockReduce", arguments, statements)


def warp_reduce(case: Case) -> None:
    is_segmented = case.chance(0.35)
    name, op = _operator(case, ("Sum",) if is_segmented else ("Sum", "Min", "Max"))
    warp = Warp(case, any_width=True, items=1 if is_segmented else case.choose(0, 1, 1))
    if is_segmented:
        case.check("kFlaggedReduce")
        member = f"{'Tail' if case.form('kRight', 0.5) else 'Head'}Segmented{name or 'Reduce'}"
        reduction = call(f"primitive.{member}", "p.items[thread]", "p.marks[thread]", op)
        statements = [f"p.out[thread] = {reduction};"]
    else:
        statements = _reduce(case, warp, name, op)
    warp.finish("WarpReduce", ["T", "kLanes"], statements)


def warp_reduce_batched(case: Case) -> None:
    case.check("kBatchedReduce")
    name, op = _operator(case, commutes=True)
    warp = Warp(case)
    is_striped = case.chance()
    member = f"primitive.{name or 'Reduce'}To{'Striped' if is_striped else 'Blocked'}"
    statements = [
        warp.load("items"),
        f"T results[({warp.items} + kLanes - 1) / kLanes];",
        call(member, "items", "results", op) + ";",
        store("results", arrangement=warp.striped if is_striped else BLOCKED),
    ]
    warp.finish("WarpReduceBatched", ["T", warp.items, "kLanes"], statements)


def _scan(case: Case, tile: Tile, member: str, arguments: list[str]) -> list[str]:
    """The arguments are those between the output and the aggregate."""
    case.check("kScan")
    one = when(tile.items == 1 and (isinstance(tile, Warp) or case.chance()), "[0]")
    out = "items" if case.form("kInPlace", 0.4) else "out"
    aggregate = when("kAggregate" in case.forms, "aggregate")
    return [
        tile.load("items"),
        when(out == "out", tile.load("out")),
        when(bool(aggregate), "T aggregate;"),
        call(f"primitive.{member}", "items" + one, out + one, *arguments, aggregate) + ";",
        store(out),
        when(bool(aggregate), "p.spare[thread] = aggregate;"),
    ]


def _scan_member(case: Case, name: str) -> str:
    if not case.form("kExclusive", 0.5):
        return f"Inclusive{name or 'Scan'}"
    if name:
        case.form("kFromZero")
    return f"Exclusive{name or 'Scan'}"


def block_scan(case: Case) -> None:
    name, op = _operator(case)
    block = Block(case, items=case.choose(0, 0, 1))
    member = _scan_member(case, name)
    arguments, before = [op], ""
    if case.chance(0.25):
        case.forms.discard("kFromZero")
        case.form("kInitial")
        arguments, before = [op, "prefix"], "FixedPrefix<T> prefix{p.extras[0]};"
    else:
        case.form("kAggregate", 0.5)
        # CUB's inclusive scan has an initial value only for arrays.
        if op and ("kExclusive" in case.forms or block.items > 1) and case.form("kInitial", 0.6):
            arguments = ["p.extras[0]", op]
    algorithm = "hipcub::BLOCK_SCAN_" + case.choose("RAKING", "RAKING_MEMOIZE", "WARP_SCANS")
    statements = [before, *_scan(case, block, member, arguments)]
    block.finish("BlockScan", ["T", block.x, algorithm, block.y, block.z], statements)


def warp_scan(case: Case) -> None:
    name, op = _operator(case)
    warp = Warp(case, any_width=True, items=1)
    member = _scan_member(case, name)
    case.form("kAggregate", 0.5)
    arguments = [when(bool(op) and case.form("kInitial", 0.5), "p.extras[0]"), op]
    if op and case.form("kPartial", 0.3):
        case.form("kBeyond")
        member += "Partial"
        arguments.append("p.count")
    warp.finish("WarpScan", ["T", "kLanes"], _scan(case, warp, member, arguments))


def _tags(case: Case) -> str:
    """Gives some sorts values, and returns their type."""
    return case.any_type("Tag", 24).name if case.chance(0.4) else "hipcub::NullType"


def _sort(tile: Tile, member: str, arguments: list[str], arrangement: str = BLOCKED) -> list[str]:
    has_tags = "Tag" in tile.case.types
    return [
        tile.load("items"),
        when(has_tags, tile.load("tags", "Tag")),
        call(f"primitive.{member}", "items", when(has_tags, "tags"), *arguments) + ";",
        store("items", "out", arrangement),
        when(has_tags, store("tags", "tags_out", arrangement)),
    ]


def _merge_sort(case: Case, tile: Tile) -> list[str]:
    case.check("kSort")
    member = "StableSort" if case.form("kStable", 0.7) else "Sort"
    partial = when(case.form("kPartial", 0.4), "p.count, p.extras[0]")
    return _sort(tile, member, [case.order(), partial])


def block_merge_sort(case: Case) -> None:
    case.any_type(max_size=32)
    tag = _tags(case)
    block = Block(case)
    arguments = ["T", block.x, block.items, tag, block.y, block.z]
    block.finish("BlockMergeSort", arguments, _merge_sort(case, block))


def warp_merge_sort(case: Case) -> None:
    case.any_type(max_size=32)
    tag = _tags(case)
    warp = Warp(case)
    warp.finish("WarpMergeSort", ["T", warp.items, "kLanes", tag], _merge_sort(case, warp))


def block_radix_sort(case: Case) -> None:
    case.check("kRadixSort")
    case.form("kStable")
    decomposer = case.radix_key()
    tag = _tags(case)
    block = Block(case, [n for n in ANY_THREADS if n <= 512])
    is_striped = case.chance(0.3)
    member = "Sort" + when(case.form("kDescending", 0.5), "Descending")
    member += when(is_striped, "BlockedToStriped")
    bits = when(case.form("kBitRange", 0.5), "p.begin_bit, p.end_bit")
    statements = _sort(block, member, [*decomposer, bits], block.striped if is_striped else BLOCKED)
    tuning = "true, hipcub::BLOCK_SCAN_WARP_SCANS, hipSharedMemBankSizeFourByte"
    arguments = ["T", block.x, block.items, tag, case.choose(3, 4, 5), tuning, block.y, block.z]
    block.finish("BlockRadixSort", arguments, statements)


def block_radix_rank(case: Case) -> None:
    case.check("kRadixRank")
    case.number(item_types.UNSIGNED)
    variant = case.choose("", "", "Match", "MatchEarlyCounts")
    by_match = bool(variant)
    sizes = [64, 128, 192, 256] if by_match else [n for n in ANY_THREADS if n <= 256]
    block = Block(case, sizes, is_flat=True)
    bits = case.random.randint(1, 8 if by_match else 5)
    case.settings.append(f"c.digits = {bits};")
    case.headers.add("hipcub/block/radix_rank_sort_operations.hpp")
    arrangement = block.warp_striped if by_match else BLOCKED
    statements = [
        block.load("items", "T", arrangement),
        f"int ranks[{block.items}];",
        f"primitive.RankKeys(items, ranks, hipcub::BFEDigitExtractor<T>(p.begin_bit, {bits}));",
        store("ranks", "marks", arrangement),
    ]
    descending = str(case.form("kDescending", 0.5)).lower()
    block.finish("BlockRadixRank" + variant, [block.x, bits, descending], statements)


def block_histogram(case: Case) -> None:
    case.check("kTileHistogram")
    item = case.number(item_types.UNSIGNED[:3])
    block = Block(case, [n for n in ANY_THREADS if n <= 512])
    bins = case.choose(2, 7, 32, 100, 256, 256 if item.size == 1 else 1000)
    case.settings.append(f"c.digits = {bins};")
    algorithm = "hipcub::BLOCK_HISTO_" + case.choose("SORT", "ATOMIC")
    statements = [block.load("items"), "primitive.Histogram(items, p.totals);"]
    arguments = ["T", block.x, block.items, bins, algorithm, block.y, block.z]
    block.finish("BlockHistogram", arguments, statements)


FAMILIES = [
    block_reduce,
    block_scan,
    block_merge_sort,
    block_radix_sort,
    block_radix_rank,
    block_histogram,
    warp_reduce,
    warp_reduce_batched,
    warp_scan,
    warp_merge_sort,
]
