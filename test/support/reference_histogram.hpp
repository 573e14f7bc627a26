// Histograms on the host, straight from their definition.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <type_traits>
#include <vector>

#include "test/support/float16.hpp"

namespace test::reference {

// The host's long double holds any 64-bit integer.
template <class T>
long double exact(T number) {
  return static_cast<long double>(native(number));
}

// The bin of a sample, or -1. The floating formula must not overflow.
template <class Sample, class Level>
int even_bin(Sample sample, int bins, Level lower, Level upper) {
  if (!(exact(lower) <= exact(sample) && exact(sample) < exact(upper))) return -1;
  if constexpr (is_integer<Sample> && is_integer<Level>) {
    return int((__int128_t(sample) - lower) * bins / (__int128_t(upper) - lower));
  } else {
    const auto formula = [&](auto zero) {
      const auto round = [](auto value) { return native(convert<decltype(zero)>(value)); };
      const auto scale = round(round(bins) / round(round(upper) - round(lower)));
      return std::min(int(round(round(round(sample) - round(lower)) * scale)), bins - 1);
    };
    if (std::is_same_v<Sample, __half> && std::is_same_v<Level, __half> && bins <= 2048) {
      return formula(__half{});
    }
    return formula(decltype(native(sample) + native(lower)){});
  }
}

template <class Sample, class Level>
int range_bin(Sample sample, const std::vector<Level>& levels) {
  if (!(exact(levels.front()) <= exact(sample) && exact(sample) < exact(levels.back()))) return -1;
  const auto above = std::partition_point(
      levels.begin(), levels.end(), [&](Level level) { return exact(level) <= exact(sample); });
  return int(above - levels.begin()) - 1;
}

template <class Counter, class Sample, class BinOf>
std::vector<Counter> histogram(const std::vector<Sample>& samples, int bins, BinOf bin_of) {
  std::vector<Counter> counts(bins);
  for (const Sample& sample : samples) {
    if (const int bin = bin_of(sample); bin >= 0) ++counts.at(bin);
  }
  return counts;
}

template <class Counter, class Sample, class Level>
std::vector<Counter> histogram_even(const std::vector<Sample>& samples, int bins, Level lower,
                                    Level upper) {
  return histogram<Counter>(samples, bins,
                            [&](Sample sample) { return even_bin(sample, bins, lower, upper); });
}

template <class Counter, class Sample, class Level>
std::vector<Counter> histogram_range(const std::vector<Sample>& samples,
                                     const std::vector<Level>& levels) {
  return histogram<Counter>(samples, int(levels.size()) - 1,
                            [&](Sample sample) { return range_bin(sample, levels); });
}

}  // namespace test::reference
