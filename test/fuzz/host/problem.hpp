// The host's copy of one set of `Arguments`, and the checks that say what a call makes of it.
#pragma once

#include <algorithm>
#include <vector>

#include "test/fuzz/host/items.hpp"

namespace fuzz {

struct Segment {
  int begin;
  int end;
};

struct Problem {
  Items items, out, spare, extras, tags, tags_out;
  std::vector<int> marks, begins, ends, totals;
  int size = 0;     // Of the whole input or tile.
  int threads = 0;  // Of the block or logical warp; 0 in a device call.
  int count = 0;
  int split = 0;
  int begin_bit = 0;
  int end_bit = 0;
  bool idle = false;

  [[nodiscard]] int valid() const { return std::min(count, size); }
};

// What an array of integers holds before a call writes it.
inline constexpr int kUnwritten = -77;

struct Check {
  // Adds what the algorithm needs to a problem that has `size` items, tags and outputs of both.
  void (*prepare)(const Case& c, Problem& problem, Random& random);
  // Does to `problem` what the call should. Where several results are right, it takes that in `got`
  // if it is one of them.
  void (*expect)(const Case& c, Problem& problem, const Problem& got);
};

// A problem of `size` items, for a tile of `threads` threads or, if that is 0, for a device call.
Problem draw_problem(const Case& c, int size, int threads, Random& random);

// Those of a segmented case, and else one with all valid items.
std::vector<Segment> segments_of(const Case& c, const Problem& problem);

// Sets the marks to flags, of a random density.
void draw_flags(Problem& problem, Random& random);

inline void prepare_nothing(const Case& /*c*/, Problem& /*problem*/, Random& /*random*/) {}

inline void leave_open(Items& items, size_t from = 0) {
  for (size_t i = from; i < items.size(); ++i) items[i].clear();
}

Item combine(const Case& c, const Item& a, const Item& b);
Item transform(const Case& c, const Item& item);
inline bool related(const Case& c, const Item& a, const Item& b) {
  return c.relation(a.data(), b.data());
}

}  // namespace fuzz
