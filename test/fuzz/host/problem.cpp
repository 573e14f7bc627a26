#include "test/fuzz/host/problem.hpp"

namespace fuzz {
namespace {

// Segments in any order, with gaps and empty ones, that do not overlap.
void draw_segments(Problem& problem, Random& random) {
  constexpr size_t kMost = 700;
  const int longest = 1 + random.size(problem.size);
  const bool has_gaps = random.one_in(2);
  std::vector<Segment> segments;
  for (int begin = 0; begin < problem.size && segments.size() < kMost;) {
    const int length = random.one_in(2) ? random.size(longest) : random.between(0, longest);
    const int end = std::min(problem.size, begin + length);
    if (!has_gaps || !random.one_in(4)) segments.push_back({begin, end});
    if (has_gaps && random.one_in(16)) segments.push_back({end, begin});
    begin = end;
  }
  if (has_gaps) random.shuffle(segments);
  for (const Segment& segment : segments) {
    problem.begins.push_back(segment.begin);
    problem.ends.push_back(segment.end);
  }
}

void draw_even_segments(Problem& problem, Random& random) {
  problem.split = 1 + random.size(problem.size);
  for (int end = problem.split; end <= problem.size && problem.ends.size() < 700;
       end += problem.split) {
    problem.begins.push_back(end - problem.split);
    problem.ends.push_back(end);
  }
}

}  // namespace

Problem draw_problem(const Case& c, int size, int threads, Random& random) {
  Problem problem;
  problem.threads = threads;
  problem.size = size;
  problem.count = problem.size;
  if (c.has(kPartial) && !random.one_in(8)) problem.count = random.between(0, problem.size);
  if (c.has(kBeyond) && random.one_in(6)) problem.count = problem.size + random.size(200);
  problem.idle = c.logical_warp_threads != nullptr && random.one_in(5);

  problem.items = draw_items(c.item, problem.size, random);
  problem.extras = draw_items(c.item, 2, random);
  if (c.tag.size > 0) problem.tags = draw_items(c.tag, problem.size, random);
  problem.out = filler(c.item, problem.items.size());
  problem.tags_out = filler(c.tag, problem.tags.size());
  if (c.has(kEvenSegments)) {
    draw_even_segments(problem, random);
  } else if (c.has(kSegmented)) {
    draw_segments(problem, random);
  }

  c.check->prepare(c, problem, random);
  if (c.has(kInPlace)) {
    problem.out = problem.items;
    problem.tags_out = problem.tags;
  }
  return problem;
}

std::vector<Segment> segments_of(const Case& c, const Problem& problem) {
  if (!c.has(kSegmented | kEvenSegments)) return {{0, problem.valid()}};
  std::vector<Segment> segments;
  segments.reserve(problem.begins.size());
  for (size_t i = 0; i < problem.begins.size(); ++i) {
    segments.push_back({problem.begins[i], std::max(problem.begins[i], problem.ends[i])});
  }
  return segments;
}

void draw_flags(Problem& problem, Random& random) {
  const int rarity = random.pick({1, 2, 2, 5, 40, 5000});
  const bool rare = !random.one_in(3);
  problem.marks.resize(problem.size);
  for (int& mark : problem.marks) mark = int(random.one_in(rarity) == rare);
}

Item combine(const Case& c, const Item& a, const Item& b) {
  Item result(c.item.size, '\0');
  c.combine(a.data(), b.data(), result.data());
  return cleaned(c.item, result.data());
}

Item transform(const Case& c, const Item& item) {
  Item result(c.item.size, '\0');
  c.transform(item.data(), result.data());
  return cleaned(c.item, result.data());
}

}  // namespace fuzz
