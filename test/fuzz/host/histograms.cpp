// The references of histograms. `split` is the number of bins, and `totals` has the counters of one
// channel after another.
#include "test/fuzz/host/problem.hpp"

namespace fuzz {
namespace {

using Steps = __int128_t;

int channels(const Case& c) { return c.has(kChannels) ? 4 : 1; }
int active_channels(const Case& c) { return c.has(kChannels) ? 3 : 1; }

// The bins must be fewer than an integer level can count.
int most_bins(const Case& c) { return c.item.size == 1 ? 126 : 5000; }

void add_counters(const Case& c, Problem& p) {
  p.count = p.size / channels(c);
  p.totals.assign(p.split * active_channels(c), kUnwritten);
}

// `bin_of` gives a bin, or any other number for a sample that does not count.
template <class BinOf>
void count_samples(const Case& c, Problem& p, BinOf bin_of) {
  std::fill(p.totals.begin(), p.totals.end(), 0);
  for (int pixel = 0; pixel < p.count; ++pixel) {
    for (int channel = 0; channel < active_channels(c); ++channel) {
      const Steps bin = bin_of(to_steps(c.item, p.items[pixel * channels(c) + channel]));
      if (bin >= 0 && bin < p.split) ++p.totals[channel * p.split + int(bin)];
    }
  }
}

// Levels are samples where there are some, so that samples fall inside, outside and on them.
Steps draw_level(const Case& c, const Problem& p, Random& random) {
  return to_steps(
      c.item, p.size > 0 ? p.items[random.between(0, p.size - 1)] : p.extras[random.between(0, 1)]);
}

// The extras are the lowest and the highest level.
void prepare_even(const Case& c, Problem& p, Random& random) {
  Steps low = draw_level(c, p, random);
  Steps high = draw_level(c, p, random);
  if (high < low) std::swap(low, high);
  p.split = 1 + random.size(most_bins(c) - 1);
  if (is_integer(c.item.fields[0].kind)) {
    high = std::min(high, low + (Steps{1} << 50));  // Or the range times the bins would overflow.
    if (random.one_in(2) && high - low >= p.split) high -= (high - low) % p.split;
  } else {
    // Bins whose width is a power of two leave nothing to round.
    const int exact_steps = c.item.size == 2 ? 128 : 1 << 20;
    const int width = 1 << random.between(0, 4);
    p.split = std::min(p.split, exact_steps / width);
    low %= exact_steps;
    high = low + Steps{p.split} * width;
  }
  p.extras = {from_steps(c.item, low), from_steps(c.item, high)};
  add_counters(c, p);
}

void expect_even(const Case& c, Problem& p, const Problem& /*got*/) {
  const Steps low = to_steps(c.item, p.extras[0]);
  const Steps high = to_steps(c.item, p.extras[1]);
  count_samples(c, p, [&](Steps sample) {
    return sample < low || sample >= high ? -1 : (sample - low) * p.split / (high - low);
  });
}

// `spare` has the levels.
void prepare_range(const Case& c, Problem& p, Random& random) {
  std::vector<Steps> levels(2 + random.size(most_bins(c) - 1));
  for (Steps& level : levels) level = draw_level(c, p, random);
  std::sort(levels.begin(), levels.end());
  for (const Steps level : levels) p.spare.push_back(from_steps(c.item, level));
  p.split = int(levels.size()) - 1;
  add_counters(c, p);
}

void expect_range(const Case& c, Problem& p, const Problem& /*got*/) {
  std::vector<Steps> levels;
  levels.reserve(p.spare.size());
  for (const Item& level : p.spare) levels.push_back(to_steps(c.item, level));
  count_samples(c, p, [&](Steps sample) {
    return std::upper_bound(levels.begin(), levels.end(), sample) - levels.begin() - 1;
  });
}

// A tile's items are their own bins.
void prepare_tile(const Case& c, Problem& p, Random& /*random*/) {
  p.split = c.digits;
  for (Item& item : p.items) {
    item = from_steps(c.item, uint64_t(to_steps(c.item, item)) % p.split);
  }
  add_counters(c, p);
}

void expect_tile(const Case& c, Problem& p, const Problem& /*got*/) {
  count_samples(c, p, [](Steps sample) { return sample; });
}

}  // namespace

const Check kEvenHistogram{prepare_even, expect_even};
const Check kRangeHistogram{prepare_range, expect_range};
const Check kTileHistogram{prepare_tile, expect_tile};

}  // namespace fuzz
