"""The families of device calls."""

from __future__ import annotations

import re

from . import item_types
from .case import Case, call, header_of, when
from .item_types import Field, ItemType

OFFSETS = "p.begins, p.ends"
INITIAL = "p.extras[0]"


def _call(name: str, *arguments: str) -> str:
    return call(f"hipcub::Device{name}", "storage, bytes", *arguments)


def _finish(case: Case, *statements: str) -> None:
    """Makes the case's function, whose last statement is the expression that it returns."""
    (family,) = re.findall(r"hipcub::(Device\w+)::", " ".join(statements))
    case.headers |= {"test/fuzz/device_case.hpp", header_of(family)}
    head = "hipError_t call(void* storage, size_t& bytes, const Arguments<T, Tag>& p) {"
    lines = [head, *filter(None, statements[:-1]), f"return {statements[-1]};"]
    case.declarations.append("\n  ".join(lines) + "\n}")
    # The emulator takes long over code that is not optimised.
    max_count = 6000 if case.options.level == 0 else 400_000 // max(8, case.item_size)
    case.settings.append(f"use_device<T, Tag, call>(c, {max_count});")


def _any_type(case: Case, name: str = "T", max_size: int = 160) -> None:
    case.any_type(name, max_size, in_arrays=False)


def _input(case: Case, array: str = "p.items") -> str:
    return case.choose(array, array, f"as_const_pointer({array})", f"as_iterator({array})")


def _source(case: Case) -> str:
    """The input of a call that may also work in place."""
    return "p.out" if case.form("kInPlace", 0.25) else _input(case)


def _count(case: Case, count: str = "p.count") -> str:
    return case.choose(count, count, f"int64_t({count})", f"uint32_t({count})", f"size_t({count})")


def _sum_or_operator(case: Case, commutes: bool = False) -> str:
    """Declares `T`, and returns an operator, or nothing for a sum."""
    if case.chance(0.2):
        case.number(item_types.BUILT_IN)
        case.named_operator("Sum")
        return ""
    _any_type(case)
    return case.associative(commutes)


def _reach_single_pass_kernels(case: Case) -> None:
    options = case.options
    if options.speed_kernels == 1 and options.level > 0 and case.item_size <= 4:
        case.form("kLong")


def _segments(case: Case) -> str:
    if case.form("kEvenSegments", 0.3):
        return "p.segments, p.split"
    case.form("kSegmented")
    return f"p.segments, {OFFSETS}"


def _reduce(case: Case, family: str, extent: str) -> None:
    case.check("kReduce")
    op = _sum_or_operator(case, commutes=True)
    case.form("kInitial" if op else "kFromZero")
    member, arguments = ("Reduce", [op, INITIAL]) if op else ("Sum", [])
    # A transform's results would not be small enough to sum exactly.
    if op and family == "Reduce" and case.types["T"].range == "kQuarters" and case.chance(0.3):
        member, arguments = "TransformReduce", [op, case.unary_function(), INITIAL]
    _finish(case, _call(f"{family}::{member}", _input(case), "p.out", extent, *arguments))


def device_reduce(case: Case) -> None:
    _reduce(case, "Reduce", _count(case))


def device_segmented_reduce(case: Case) -> None:
    _reduce(case, "SegmentedReduce", _segments(case))


def device_min_max(case: Case) -> None:
    case.check("kExtremum")
    item = case.number()
    item.range = "kFinite"
    (field,) = item.fields
    is_max = case.form("kDescending", 0.5)
    case.relation([f"return {field.value('a')} {'>' if is_max else '<'} {field.value('b')};"])
    member, out = "Max" if is_max else "Min", "p.out"
    if case.form("kIndexed", 0.4):
        member, out = "Arg" + member, "p.tags_out"
        fields = [Field("key", item_types.INT), Field("value", field.number)]
        case.types["Tag"] = ItemType("Tag", fields, range="kFinite")
        case.declarations.append("using Tag = hipcub::KeyValuePair<int, T>;")
    family, extent = (
        ("Reduce", "p.count") if case.chance() else ("SegmentedReduce", _segments(case))
    )
    _finish(case, _call(f"{family}::{member}", _input(case), out, extent))


def _scan_member(
    case: Case, op: str, may_be_inclusive_from_initial: bool = True
) -> tuple[str, str]:
    """The name of a scan, with `{}` before its "Scan" or "Sum", and its initial value if any."""
    case.check("kScan")
    if case.form("kExclusive", 0.5):
        case.form("kInitial" if op else "kFromZero")
        return ("Exclusive{}Scan", INITIAL) if op else ("Exclusive{}Sum", "")
    if op and may_be_inclusive_from_initial and case.form("kInitial", 0.3):
        return "Inclusive{}ScanInit", INITIAL
    return "Inclusive{}Scan" if op else "Inclusive{}Sum", ""


def device_scan(case: Case) -> None:
    op = _sum_or_operator(case)
    member, initial = _scan_member(case, op)
    _reach_single_pass_kernels(case)
    name = "Scan::" + member.format("")
    _finish(case, _call(name, _source(case), "p.out", op, initial, _count(case)))


def device_segmented_scan(case: Case) -> None:
    op = _sum_or_operator(case)
    member, initial = _scan_member(case, op)
    case.form("kSegmented")
    name = "SegmentedScan::" + member.format("Segmented")
    _finish(case, _call(name, _source(case), "p.out", OFFSETS, "p.segments", op, initial))


def device_scan_by_key(case: Case) -> None:
    op = _sum_or_operator(case)
    member, initial = _scan_member(case, op, may_be_inclusive_from_initial=False)
    case.form("kByKey")
    _any_type(case, "Tag")
    arrays = [_input(case, "p.tags"), _source(case), "p.out"]
    name = f"Scan::{member.format('')}ByKey"
    _finish(case, _call(name, *arrays, op, initial, _count(case), case.equivalence("Tag")))


def device_reduce_by_key(case: Case) -> None:
    case.check("kReduceByKey")
    _any_type(case)
    _any_type(case, "Tag")
    case.equality("Tag")
    _reach_single_pass_kernels(case)
    arrays = [_input(case, "p.tags"), "p.tags_out", _input(case), "p.out", "p.totals"]
    _finish(case, _call("Reduce::ReduceByKey", *arrays, case.associative(), _count(case)))


def device_run_length_encode(case: Case) -> None:
    _any_type(case)
    case.equality()
    _reach_single_pass_kernels(case)
    member, out = case.choose(("Encode", "p.out"), ("NonTrivialRuns", "p.begins"))
    case.check("k" + member)
    arguments = [_input(case), out, "p.marks", "p.totals", _count(case)]
    _finish(case, _call(f"RunLengthEncode::{member}", *arguments))


def device_select(case: Case) -> None:
    case.check("kSelect")
    _any_type(case)
    member = case.choose("If", "If", "Flagged", "FlaggedIf")
    flags = op = ""
    if member == "If":
        op = case.predicate()
    elif member == "Flagged":
        case.form("kFlagged")
        flags = _input(case, "p.marks")
    else:
        case.form("kByKey")
        _any_type(case, "Tag", 16)
        flags, op = _input(case, "p.tags"), case.predicate("Tag")
    _reach_single_pass_kernels(case)
    arrays = ["p.out", flags] if case.form("kInPlace", 0.25) else [_input(case), flags, "p.out"]
    _finish(case, _call(f"Select::{member}", *arrays, "p.totals", "p.count", op))


def device_unique(case: Case) -> None:
    case.check("kUnique")
    _any_type(case)
    op = ""
    if case.chance(0.6):
        op = case.equivalence()
    else:
        case.equality()
    member, arrays = "Unique", [_input(case), "p.out"]
    if case.chance(0.4):
        _any_type(case, "Tag")
        member, arrays = "UniqueByKey", [_input(case), _input(case, "p.tags"), "p.out, p.tags_out"]
    elif case.form("kInPlace", 0.3):
        arrays = ["p.out"]
    _reach_single_pass_kernels(case)
    _finish(case, _call(f"Select::{member}", *arrays, "p.totals", "p.count", op))


def device_partition(case: Case) -> None:
    _any_type(case)
    _reach_single_pass_kernels(case)
    rest = ["p.totals", _count(case)]
    if case.chance(0.35):
        case.check("kThreeWayPartition")
        ops = [case.predicate(), case.predicate(slot="second_predicate")]
        member, arguments = "If", ["p.out, p.spare, p.spare + p.count", *rest, *ops]
    elif case.form("kFlagged", 0.4):
        case.check("kPartition")
        member, arguments = "Flagged", [_input(case, "p.marks"), "p.out", *rest]
    else:
        case.check("kPartition")
        member, arguments = "If", ["p.out", *rest, case.predicate()]
    _finish(case, _call(f"Partition::{member}", _input(case), *arguments))


def _has_tags(case: Case) -> bool:
    if case.chance(0.4):
        _any_type(case, "Tag")
    return "Tag" in case.types


def device_merge_sort(case: Case) -> None:
    case.check("kSort")
    _any_type(case, max_size=32)
    has_tags = _has_tags(case)
    is_in_place = case.form("kInPlace", 0.6)
    is_stable = (is_in_place or not has_tags) and case.form("kStable", 0.7)
    member = when(is_stable, "Stable") + ("SortPairs" if has_tags else "SortKeys")
    arrays = ["p.out", when(has_tags, "p.tags_out")]
    if not is_in_place:
        member += "Copy"
        arrays = [_input(case), when(has_tags, _input(case, "p.tags")), *arrays]
    _finish(case, _call(f"MergeSort::{member}", *arrays, _count(case), case.order()))


def device_merge(case: Case) -> None:
    case.check("kMerge")
    _any_type(case, max_size=32)
    has_tags = _has_tags(case)
    arguments = [
        *("p.items", when(has_tags, "p.tags"), "p.split"),
        *("p.items + p.split", when(has_tags, "p.tags + p.split"), "p.count - p.split"),
        *("p.out", when(has_tags, "p.tags_out"), case.order()),
    ]
    _finish(case, _call("Merge::MergePairs" if has_tags else "Merge::MergeKeys", *arguments))


def _radix_sort(case: Case, prefix: str, arguments: list[str], takes_bits: bool = True) -> None:
    """The arguments are those between the arrays and the bits."""
    case.check("kRadixSort")
    has_tags = _has_tags(case)
    name = prefix + ("SortPairs" if has_tags else "SortKeys")
    name += when(case.form("kDescending", 0.5), "Descending")
    bits = when(takes_bits and case.form("kBitRange", 0.5), "p.begin_bit, p.end_bit")
    if not case.form("kOverwrite", 0.3):
        arrays = ["p.items, p.out", when(has_tags, "p.tags, p.tags_out")]
        _finish(case, _call(name, *arrays, *arguments, bits))
        return
    sort = _call(name, "keys", when(has_tags, "values"), *arguments, bits)
    _finish(
        case,
        "hipcub::DoubleBuffer<T> keys(p.items, p.out);",
        when(has_tags, "hipcub::DoubleBuffer<Tag> values(p.tags, p.tags_out);"),
        f"const hipError_t status = {sort};",
        "settle(keys, p.out, p.count);",
        when(has_tags, "settle(values, p.tags_out, p.count);"),
        "status",
    )


def device_radix_sort(case: Case) -> None:
    case.form("kStable")
    _radix_sort(case, "RadixSort::", [_count(case), *case.radix_key()])


def device_segmented_sort(case: Case) -> None:
    case.form("kSegmented")
    case.radix_key(may_be_struct=False)
    prefix = case.choose("SegmentedRadixSort::", "SegmentedSort::", "SegmentedSort::Stable")
    if prefix != "SegmentedSort::":
        case.form("kStable")
    _radix_sort(case, prefix, ["p.count, p.segments", OFFSETS], takes_bits="Radix" in prefix)


def device_top_k(case: Case) -> None:
    case.check("kTopK")
    decomposer = case.radix_key()
    has_tags = _has_tags(case)
    member = "Max" if case.form("kDescending", 0.5) else "Min"
    member += "Pairs" if has_tags else "Keys"
    arrays = [_input(case), "p.out", when(has_tags, "p.tags, p.tags_out")]
    _finish(
        case,
        "using namespace hipcub::execution;",
        "const env any_order{require(determinism::not_guaranteed, output_ordering::unsorted)};",
        _call(f"TopK::{member}", *arrays, _count(case), "p.split", *decomposer, "any_order"),
    )


def device_histogram(case: Case) -> None:
    case.number()
    kind = case.choose("Even", "Range")
    case.check(f"k{kind}Histogram")
    levels = [("T", "p.extras[0]"), ("T", "p.extras[1]")] if kind == "Even" else [("T*", "p.spare")]
    per_channel = [("int", "p.split + 1"), *levels]
    if not case.form("kChannels", 0.3):
        arguments = [_input(case), "p.totals", *(value for _, value in per_channel), _count(case)]
        _finish(case, _call(f"Histogram::Histogram{kind}", *arguments))
        return
    names = [f"each_{i}" for i in range(len(per_channel))]
    arrays = [f"{t} {name}[] = {{{v}, {v}, {v}}};" for name, (t, v) in zip(names, per_channel)]
    arguments = [_input(case), "counters", *names, _count(case)]
    _finish(
        case,
        "int* counters[] = {p.totals, p.totals + p.split, p.totals + 2 * p.split};",
        *arrays,
        _call(f"Histogram::MultiHistogram{kind}<4, 3>", *arguments),
    )


def device_adjacent_difference(case: Case) -> None:
    case.check("kDifference")
    _any_type(case)
    member = "SubtractRight" if case.form("kRight", 0.5) else "SubtractLeft"
    source = ""
    if not case.form("kInPlace", 0.5):
        member, source = member + "Copy", _input(case)
    arguments = [source, "p.out", _count(case), case.binary_function()]
    _finish(case, _call(f"AdjacentDifference::{member}", *arguments))


def device_transform(case: Case) -> None:
    case.check("kTransform")
    _any_type(case)
    case.headers.add("hipcub/tuple.hpp")
    member, source, ops = "Transform", _source(case), []
    if case.chance():
        source = f"hipcub::tuple<decltype({source}), T*>({source}, p.spare)"
        ops = [case.binary_function()]
    elif case.chance():
        member, ops = "TransformIf", [case.predicate(), case.unary_function()]
    else:
        ops = [case.unary_function()]
    _finish(case, _call(f"Transform::{member}", source, "p.out", _count(case), *ops))


def device_for(case: Case) -> None:
    case.check("kTransform")
    _any_type(case)
    case.unary_function()
    if case.form("kInPlace", 0.5):
        each = _call("For::ForEachN", "p.out", _count(case), "TransformInPlace<T, Transform>{}")
    else:
        each = _call("For::Bulk", _count(case), "TransformAt<T, Transform>{p.items, p.out}")
    _finish(case, each)


def device_replace(case: Case) -> None:
    case.check("kTransform")
    case.form("kInitial")
    _any_type(case)
    member, source = "ReplaceIf", ""
    if not case.form("kInPlace", 0.5):
        member, source = "ReplaceCopyIf", _input(case)
    arguments = [source, "p.out", _count(case), case.predicate(), INITIAL]
    _finish(case, _call(f"Replace::{member}", *arguments))


def device_find(case: Case) -> None:
    _any_type(case)
    if case.chance():
        case.check("kFindIf")
        member, arguments = "FindIf", ["p.totals", case.predicate(), _count(case)]
    else:
        case.check("kBounds")
        member = "UpperBound" if case.form("kRight", 0.5) else "LowerBound"
        arguments = ["p.split, p.items + p.split, p.count - p.split, p.marks", case.order()]
    _finish(case, _call(f"Find::{member}", _input(case), *arguments))


def device_copy(case: Case) -> None:
    case.check("kStore")
    case.form("kSegmented")
    _any_type(case)
    ranges = "starts_of(p.items, p.begins), starts_of(p.out, p.begins), p.marks, p.segments"
    _finish(case, _call("Copy::Batched", ranges))


# Neighbours share a program, so those that take long to compile are kept apart.
FAMILIES = [
    device_min_max,
    device_scan,
    device_merge_sort,
    device_reduce,
    device_select,
    device_radix_sort,
    device_segmented_reduce,
    device_scan_by_key,
    device_transform,
    device_segmented_sort,
    device_unique,
    device_find,
    device_reduce_by_key,
    device_histogram,
    device_for,
    device_merge,
    device_partition,
    device_replace,
    device_top_k,
    device_adjacent_difference,
    device_run_length_encode,
    device_segmented_scan,
    device_copy,
]
