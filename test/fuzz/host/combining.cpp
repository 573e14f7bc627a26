// The references of reductions and scans.
#include "test/fuzz/host/problem.hpp"

namespace fuzz {
namespace {

// Empty if the case has none.
Item initial_value(const Case& c, const Problem& p) {
  if (c.has(kFromZero)) return Item(c.item.size, '\0');
  return c.has(kInitial) ? p.extras[0] : Item();
}

void accumulate(const Case& c, Item& total, const Item& item) {
  total = total.empty() ? item : combine(c, total, item);
}

void prepare_reduce(const Case& c, Problem& p, Random& /*random*/) {
  if (p.threads > 0) p.count = std::max(p.count, 1);
  p.out = filler(c.item, segments_of(c, p).size());
}

void expect_reduce(const Case& c, Problem& p, const Problem& /*got*/) {
  auto out = p.out.begin();
  for (const auto [begin, end] : segments_of(c, p)) {
    Item total = initial_value(c, p);
    for (int i = begin; i < end; ++i) {
      accumulate(c, total, c.transform != nullptr ? transform(c, p.items[i]) : p.items[i]);
    }
    *out++ = total;
  }
}

void prepare_extremum(const Case& c, Problem& p, Random& /*random*/) {
  const size_t segments = segments_of(c, p).size();
  p.out = filler(c.item, segments);
  if (c.has(kIndexed)) p.tags_out = filler(c.tag, segments);
}

// The relation says which of two items wins. With `kIndexed` the tag is a pair of index and item.
void expect_extremum(const Case& c, Problem& p, const Problem& /*got*/) {
  int segment = 0;
  for (const auto [begin, end] : segments_of(c, p)) {
    int index = 1;
    Item best = c.has(kDescending) ? lowest(c.item) : largest(c.item);
    for (int i = begin; i < end; ++i) {
      if (i > begin && !related(c, p.items[i], best)) continue;
      index = i - begin;
      best = p.items[i];
    }
    if (c.has(kIndexed)) {
      Item& pair = p.tags_out[segment++];
      std::memcpy(&pair[c.tag.fields[0].offset], &index, sizeof(index));
      pair.replace(c.tag.fields[1].offset, best.size(), best);
    } else {
      p.out[segment++] = best;
    }
  }
}

void prepare_flagged_reduce(const Case& /*c*/, Problem& p, Random& random) {
  draw_flags(p, random);
}

// The marks flag the segments' heads, or with `kRight` their tails. A head gets the result.
void expect_flagged_reduce(const Case& c, Problem& p, const Problem& /*got*/) {
  leave_open(p.out);
  for (int i = 0, head = 0; i < p.size; ++i) {
    if (i > 0 && p.marks[c.has(kRight) ? i - 1 : i] != 0) head = i;
    accumulate(c, p.out[head], p.items[i]);
  }
}

// Each thread has an item of each batch.
void expect_batched_reduce(const Case& c, Problem& p, const Problem& /*got*/) {
  leave_open(p.out);
  for (int i = 0; i < p.size; ++i) accumulate(c, p.out[i % c.items_per_thread], p.items[i]);
}

void prepare_scan(const Case& c, Problem& p, Random& /*random*/) {
  if (c.has(kAggregate)) p.spare = filler(c.item, p.threads);
}

// With `kAggregate`, `spare` gets each thread's aggregate.
void expect_scan(const Case& c, Problem& p, const Problem& /*got*/) {
  for (const auto [begin, end] : segments_of(c, p)) {
    Item total;
    for (int i = begin; i < end; ++i) {
      if (i == begin || (c.has(kByKey) && !related(c, p.tags[i - 1], p.tags[i]))) {
        total = initial_value(c, p);
      }
      if (c.has(kExclusive)) p.out[i] = total;
      accumulate(c, total, p.items[i]);
      if (!c.has(kExclusive)) p.out[i] = total;
    }
  }
  if (c.has(kAggregate)) {
    Item aggregate;
    for (int i = 0; i < p.valid(); ++i) accumulate(c, aggregate, p.items[i]);
    p.spare.assign(p.threads, aggregate);
  }
}

void prepare_reduce_by_key(const Case& /*c*/, Problem& p, Random& /*random*/) {
  p.totals = {kUnwritten};
}

void expect_reduce_by_key(const Case& c, Problem& p, const Problem& /*got*/) {
  int runs = 0;
  for (int i = 0; i < p.size; ++i) {
    if (i == 0 || !related(c, p.tags[i - 1], p.tags[i])) p.out[runs++].clear();
    accumulate(c, p.out[runs - 1], p.items[i]);
    p.tags_out[runs - 1] = p.tags[i];
  }
  p.totals = {runs};
}

}  // namespace

const Check kReduce{prepare_reduce, expect_reduce};
const Check kExtremum{prepare_extremum, expect_extremum};
const Check kFlaggedReduce{prepare_flagged_reduce, expect_flagged_reduce};
const Check kBatchedReduce{prepare_nothing, expect_batched_reduce};
const Check kScan{prepare_scan, expect_scan};
const Check kReduceByKey{prepare_reduce_by_key, expect_reduce_by_key};

}  // namespace fuzz
