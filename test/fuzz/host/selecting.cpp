// The references of selections, partitions and run-length coding.
#include "test/fuzz/host/problem.hpp"

namespace fuzz {
namespace {

void prepare_select(const Case& c, Problem& p, Random& random) {
  if (c.has(kFlagged)) draw_flags(p, random);
  p.totals = {kUnwritten};
}

// By the item's mark, or by the predicate of the item or, with `kByKey`, of its tag.
bool is_selected(const Case& c, const Problem& p, int i) {
  if (c.has(kFlagged)) return p.marks[i] != 0;
  return c.predicate((c.has(kByKey) ? p.tags : p.items)[i].data());
}

void finish_selection(const Case& c, Problem& p, int selected) {
  p.totals = {selected};
  if (c.has(kInPlace)) leave_open(p.out, selected);
}

void expect_select(const Case& c, Problem& p, const Problem& /*got*/) {
  int selected = 0;
  for (int i = 0; i < p.size; ++i) {
    if (is_selected(c, p, i)) p.out[selected++] = p.items[i];
  }
  finish_selection(c, p, selected);
}

void expect_partition(const Case& c, Problem& p, const Problem& /*got*/) {
  int front = 0;
  int back = p.size;
  for (int i = 0; i < p.size; ++i) p.out[is_selected(c, p, i) ? front++ : --back] = p.items[i];
  p.totals = {front};
}

void prepare_three_way_partition(const Case& c, Problem& p, Random& /*random*/) {
  p.spare = filler(c.item, 2 * p.size);
  p.totals = {kUnwritten, kUnwritten};
}

// The second and third parts go to the halves of `spare`.
void expect_three_way_partition(const Case& c, Problem& p, const Problem& /*got*/) {
  p.totals = {0, 0};
  int rest = p.size;
  for (const Item& item : p.items) {
    if (c.predicate(item.data())) {
      p.out[p.totals[0]++] = item;
    } else {
      p.spare[c.second_predicate(item.data()) ? p.totals[1]++ : rest++] = item;
    }
  }
}

std::vector<Segment> runs_of(const Case& c, const Items& items) {
  std::vector<Segment> runs;
  for (int i = 0; i < int(items.size()); ++i) {
    if (i == 0 || !related(c, items[i - 1], items[i])) runs.push_back({i, i});
    ++runs.back().end;
  }
  return runs;
}

void expect_unique(const Case& c, Problem& p, const Problem& /*got*/) {
  int selected = 0;
  for (const Segment& run : runs_of(c, p.items)) {
    if (!p.tags.empty()) p.tags_out[selected] = p.tags[run.begin];
    p.out[selected++] = p.items[run.begin];
  }
  finish_selection(c, p, selected);
}

// The marks get the runs' lengths, and `begins` their offsets.
void prepare_runs(const Case& /*c*/, Problem& p, Random& /*random*/) {
  p.marks.assign(p.size, kUnwritten);
  p.begins = p.marks;
  p.totals = {kUnwritten};
}

void expect_encode(const Case& c, Problem& p, const Problem& /*got*/) {
  int runs = 0;
  for (const auto [begin, end] : runs_of(c, p.items)) {
    p.out[runs] = p.items[end - 1];
    p.marks[runs++] = end - begin;
  }
  p.totals = {runs};
}

void expect_non_trivial_runs(const Case& c, Problem& p, const Problem& /*got*/) {
  int runs = 0;
  for (const auto [begin, end] : runs_of(c, p.items)) {
    if (end - begin == 1) continue;
    p.begins[runs] = begin;
    p.marks[runs++] = end - begin;
  }
  p.totals = {runs};
}

// The marks are the lengths of the items' runs, of which only the last may be empty. `out` gets a
// tile of the decoded items, from `split` on.
void prepare_decode(const Case& /*c*/, Problem& p, Random& random) {
  const int runs = random.between(1, p.size);
  const int longest = random.pick({1, 3, 20, 500});
  p.marks.assign(p.size, 0);
  int total = 0;
  for (int i = 0; i < runs; ++i) total += p.marks[i] = 1 + random.size(longest);
  p.split = random.one_in(2) ? 0 : random.between(0, total - 1);
  p.totals.assign(p.threads, kUnwritten);
}

void expect_decode(const Case& /*c*/, Problem& p, const Problem& /*got*/) {
  leave_open(p.out);
  int total = 0;
  for (int run = 0; run < p.size; ++run) {
    for (int i = 0; i < p.marks[run]; ++i, ++total) {
      if (total >= p.split && total < p.split + p.size) p.out[total - p.split] = p.items[run];
    }
  }
  p.totals.assign(p.threads, total);
}

// Moves the items that the predicate holds for towards the end, or the search would stop at once.
void prepare_find_if(const Case& c, Problem& p, Random& random) {
  std::stable_partition(p.items.begin(), p.items.begin() + random.between(0, p.size),
                        [&](const Item& item) { return !c.predicate(item.data()); });
  p.totals = {kUnwritten};
}

void expect_find_if(const Case& c, Problem& p, const Problem& /*got*/) {
  int index = 0;
  while (index < p.size && !c.predicate(p.items[index].data())) ++index;
  p.totals = {index};
}

}  // namespace

const Check kSelect{prepare_select, expect_select};
const Check kUnique{prepare_select, expect_unique};
const Check kPartition{prepare_select, expect_partition};
const Check kThreeWayPartition{prepare_three_way_partition, expect_three_way_partition};
const Check kEncode{prepare_runs, expect_encode};
const Check kNonTrivialRuns{prepare_runs, expect_non_trivial_runs};
const Check kDecode{prepare_decode, expect_decode};
const Check kFindIf{prepare_find_if, expect_find_if};

}  // namespace fuzz
