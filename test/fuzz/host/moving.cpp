// The references of what moves items, or looks at one item and its neighbour.
#include <numeric>

#include "test/fuzz/host/problem.hpp"

namespace fuzz {
namespace {

// The input ends with the valid items, so that the emulator sees a read beyond them.
void prepare_load(const Case& /*c*/, Problem& p, Random& /*random*/) { p.items.resize(p.valid()); }

void expect_load(const Case& c, Problem& p, const Problem& /*got*/) {
  p.out = p.items;
  p.out.resize(p.size, c.has(kInitial) ? p.extras[0] : Item());
}

// A batched copy takes the segments' lengths from the marks.
void prepare_store(const Case& c, Problem& p, Random& /*random*/) {
  for (const auto [begin, end] : segments_of(c, p)) p.marks.push_back(end - begin);
}

void expect_store(const Case& c, Problem& p, const Problem& /*got*/) {
  for (const auto [begin, end] : segments_of(c, p)) {
    std::copy(p.items.begin() + begin, p.items.begin() + end, p.out.begin() + begin);
  }
}

// The marks are the ranks. With `kFlagged`, the items that stay out have the rank -1.
void prepare_scatter(const Case& c, Problem& p, Random& random) {
  p.marks.resize(p.size);
  std::iota(p.marks.begin(), p.marks.end(), 0);
  random.shuffle(p.marks);
  for (int& rank : p.marks) {
    if (c.has(kFlagged) && random.one_in(3)) rank = -1;
  }
}

void expect_scatter(const Case& /*c*/, Problem& p, const Problem& /*got*/) {
  leave_open(p.out);
  for (int i = 0; i < p.size; ++i) {
    if (p.marks[i] >= 0) p.out[p.marks[i]] = p.items[i];
  }
}

// Each place gets the item that is `split` further on: its neighbour with `kLeft` or `kRight`.
void prepare_shift(const Case& c, Problem& p, Random& random) {
  p.split = random.between(c.has(kWrapping) ? 0 : 1 - p.size, p.size - 1);
  if (c.has(kLeft | kRight)) p.split = c.has(kLeft) ? -1 : 1;
}

void expect_shift(const Case& c, Problem& p, const Problem& /*got*/) {
  for (int i = 0; i < p.size; ++i) {
    const int from = c.has(kWrapping) ? (i + p.split) % p.size : i + p.split;
    if (from >= 0 && from < p.size) p.out[i] = p.items[from];
  }
}

void expect_difference(const Case& c, Problem& p, const Problem& /*got*/) {
  p.out = p.items;
  for (int i = 0; i < p.valid(); ++i) {
    const int neighbour = c.has(kRight) ? i + 1 : i - 1;
    if (neighbour >= 0 && neighbour < p.valid()) {
      p.out[i] = combine(c, p.items[i], p.items[neighbour]);
    } else if (c.has(kInitial)) {
      p.out[i] = combine(c, p.items[i], p.extras[0]);
    }
  }
}

// `begins` gets the heads with `kLeft`, and `ends` the tails with `kRight`. With `kInitial` the
// extras are the tile's predecessor and successor.
void prepare_discontinuity(const Case& c, Problem& p, Random& /*random*/) {
  if (c.has(kLeft)) p.begins.assign(p.size, kUnwritten);
  if (c.has(kRight)) p.ends.assign(p.size, kUnwritten);
}

void expect_discontinuity(const Case& c, Problem& p, const Problem& /*got*/) {
  for (int i = 0; i <= p.size; ++i) {
    const bool is_edge = i == 0 || i == p.size;
    const Item& left = i == 0 ? p.extras[0] : p.items[i - 1];
    const Item& right = i == p.size ? p.extras[1] : p.items[i];
    const int flag = int((is_edge && !c.has(kInitial)) || related(c, left, right));
    if (c.has(kLeft) && i < p.size) p.begins[i] = flag;
    if (c.has(kRight) && i > 0) p.ends[i - 1] = flag;
  }
}

void prepare_transform(const Case& c, Problem& p, Random& random) {
  if (c.combine != nullptr) p.spare = draw_items(c.item, p.size, random);
}

// An item is transformed, combined with its like in `spare`, or else replaced by extras[0]. Where a
// predicate does not hold, a replacing call copies the item, and the others write nothing.
void expect_transform(const Case& c, Problem& p, const Problem& /*got*/) {
  for (int i = 0; i < p.size; ++i) {
    const bool holds = c.predicate == nullptr || c.predicate(p.items[i].data());
    if (c.has(kInitial)) {
      p.out[i] = holds ? p.extras[0] : p.items[i];
    } else if (holds) {
      p.out[i] =
          c.combine != nullptr ? combine(c, p.items[i], p.spare[i]) : transform(c, p.items[i]);
    }
  }
}

}  // namespace

const Check kLoad{prepare_load, expect_load};
const Check kStore{prepare_store, expect_store};
const Check kScatter{prepare_scatter, expect_scatter};
const Check kShift{prepare_shift, expect_shift};
const Check kDifference{prepare_nothing, expect_difference};
const Check kDiscontinuity{prepare_discontinuity, expect_discontinuity};
const Check kTransform{prepare_transform, expect_transform};

}  // namespace fuzz
