// The references of sorts, merges, ranks, top-k and binary searches.
#include <functional>
#include <numeric>
#include <utility>

#include "test/fuzz/host/problem.hpp"

namespace fuzz {
namespace {

using Less = std::function<bool(const Item&, const Item&)>;
using Pairs = std::vector<std::pair<Item, Item>>;

Less given_order(const Case& c) {
  return [&c](const Item& a, const Item& b) { return related(c, a, b); };
}

Less radix_order(const Case& c, const Problem& p) {
  const auto digits = [&c, begin = p.begin_bit, end = p.end_bit](const Item& item) {
    return begin == end ? 0 : radix_bits(c.item, item) << (128 - end) >> (128 - end + begin);
  };
  return [&c, digits](const Item& a, const Item& b) {
    return c.has(kDescending) ? digits(b) < digits(a) : digits(a) < digits(b);
  };
}

// The segment's indices, in the stable order of their items.
std::vector<int> sorted_indices(const Items& items, Segment segment, const Less& less) {
  std::vector<int> indices(segment.end - segment.begin);
  std::iota(indices.begin(), indices.end(), segment.begin);
  std::stable_sort(indices.begin(), indices.end(),
                   [&](int a, int b) { return less(items[a], items[b]); });
  return indices;
}

void sort_items(Items& items, Segment segment, const Less& less) {
  Items sorted;
  for (const int i : sorted_indices(items, segment, less)) sorted.push_back(items[i]);
  std::move(sorted.begin(), sorted.end(), items.begin() + segment.begin);
}

// Each item with its tag, in the order of their bytes.
Pairs multiset_of(const Items& items, const Items& tags, Segment segment) {
  Pairs pairs;
  for (int i = segment.begin; i < segment.end; ++i) {
    pairs.emplace_back(items[i], tags.empty() ? Item() : tags[i]);
  }
  std::sort(pairs.begin(), pairs.end());
  return pairs;
}

void accept(Problem& p, Segment segment) {
  for (int i = segment.begin; i < segment.end; ++i) {
    p.out[i].clear();
    if (!p.tags.empty()) p.tags_out[i].clear();
  }
}

void sort_segment(const Case& c, Problem& p, const Problem& got, Segment segment,
                  const Less& less) {
  if (!c.has(kStable) &&
      multiset_of(got.out, got.tags_out, segment) == multiset_of(p.items, p.tags, segment) &&
      std::is_sorted(got.out.begin() + segment.begin, got.out.begin() + segment.end, less)) {
    return accept(p, segment);
  }
  int place = segment.begin;
  for (const int i : sorted_indices(p.items, segment, less)) {
    if (!p.tags.empty()) p.tags_out[place] = p.tags[i];
    p.out[place++] = p.items[i];
  }
}

// A partial tile is filled up with its last key in the order.
void prepare_sort(const Case& c, Problem& p, Random& /*random*/) {
  if (!c.has(kPartial)) return;
  p.extras[0] = *std::max_element(p.items.begin(), p.items.end(), given_order(c));
}

void expect_sort(const Case& c, Problem& p, const Problem& got) {
  sort_segment(c, p, got, {0, p.valid()}, given_order(c));
  accept(p, {p.valid(), p.size});
}

void prepare_merge(const Case& c, Problem& p, Random& random) {
  p.split = random.one_in(2) ? random.between(0, p.size) : random.size(p.size);
  sort_items(p.items, {0, p.split}, given_order(c));
  sort_items(p.items, {p.split, p.size}, given_order(c));
}

void prepare_radix_sort(const Case& c, Problem& p, Random& random) {
  p.end_bit = radix_width(c.item);
  if (!c.has(kBitRange)) return;
  if (random.one_in(2)) p.end_bit = random.between(1, p.end_bit);
  if (random.one_in(2)) p.begin_bit = random.between(0, p.end_bit - 1);
}

void expect_radix_sort(const Case& c, Problem& p, const Problem& got) {
  // The gaps between segments hold what was in whichever buffer has the result.
  if (c.has(kOverwrite)) accept(p, {0, p.size});
  const Less less = radix_order(c, p);
  for (const Segment segment : segments_of(c, p)) sort_segment(c, p, got, segment, less);
}

void prepare_radix_rank(const Case& c, Problem& p, Random& random) {
  p.begin_bit = random.size(radix_width(c.item) - c.digits);
  p.end_bit = p.begin_bit + c.digits;
  p.marks.assign(p.size, kUnwritten);
}

void expect_radix_rank(const Case& c, Problem& p, const Problem& /*got*/) {
  int rank = 0;
  for (const int i : sorted_indices(p.items, {0, p.size}, radix_order(c, p))) p.marks[i] = rank++;
}

// `split` is k.
void prepare_top_k(const Case& c, Problem& p, Random& random) {
  p.end_bit = radix_width(c.item);
  p.split = random.one_in(2) ? random.between(0, p.size + 2) : random.size(p.size + 2);
}

void expect_top_k(const Case& c, Problem& p, const Problem& got) {
  const Segment top{0, std::min(p.split, p.size)};
  const Less less = radix_order(c, p);
  const std::vector<int> best = sorted_indices(p.items, {0, p.size}, less);
  const std::vector<int> taken = sorted_indices(got.out, top, less);
  const Pairs all = multiset_of(p.items, p.tags, {0, p.size});
  const Pairs chosen = multiset_of(got.out, got.tags_out, top);
  bool is_right = std::includes(all.begin(), all.end(), chosen.begin(), chosen.end());
  for (int i = 0; i < top.end; ++i) {
    is_right = is_right && !less(p.items[best[i]], got.out[taken[i]]);
    p.out[taken[i]] = p.items[best[i]];
    if (!p.tags.empty()) p.tags_out[taken[i]] = p.tags[best[i]];
  }
  if (is_right) accept(p, top);
}

// The first `split` items are the sorted range, and the marks get the places of the others in it.
void prepare_bounds(const Case& c, Problem& p, Random& random) {
  p.split = random.between(0, p.size);
  sort_items(p.items, {0, p.split}, given_order(c));
  p.marks.assign(p.size - p.split, kUnwritten);
}

void expect_bounds(const Case& c, Problem& p, const Problem& /*got*/) {
  const auto first = p.items.begin();
  const auto last = first + p.split;
  const Less less = given_order(c);
  for (size_t i = 0; i < p.marks.size(); ++i) {
    const Item& value = p.items[p.split + i];
    const auto bound = c.has(kRight) ? std::upper_bound(first, last, value, less)
                                     : std::lower_bound(first, last, value, less);
    p.marks[i] = int(bound - first);
  }
}

}  // namespace

const Check kSort{prepare_sort, expect_sort};
const Check kMerge{prepare_merge, expect_sort};
const Check kRadixSort{prepare_radix_sort, expect_radix_sort};
const Check kRadixRank{prepare_radix_rank, expect_radix_rank};
const Check kTopK{prepare_top_k, expect_top_k};
const Check kBounds{prepare_bounds, expect_bounds};

}  // namespace fuzz
