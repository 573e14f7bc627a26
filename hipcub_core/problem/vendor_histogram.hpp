// What both vendors' histograms need in order to count right.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/even_float_scale.hpp"
#include "hipcub_core/problem/histogram.hpp"
#include "hipcub_core/problem/sample_window.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// The vendors convert samples and levels to one type, so they get levels of a type that holds every
// sample.
template <class Sample, class Level>
using vendor_level_t =
    std::conditional_t<is_integer_v<Sample> && is_integer_v<Level>,
                       std::conditional_t<converts_exactly_v<Sample, int>, int, Sample>,
                       histogram::even_real_t<Sample, Level>>;

template <class Sample, class Level>
inline constexpr bool has_vendor_level_v =
    converts_exactly_v<Sample, vendor_level_t<Sample, Level>> && sizeof(Sample) <= 8;

// One channel's even levels in that type.
template <class Sample, class Level>
struct VendorLevels {
  using Type = vendor_level_t<Sample, Level>;

  Type lower;
  Type upper;

  template <class Counter>
  HIPCUB_HOST_DEVICE explicit VendorLevels(const histogram::EvenBins<Counter, Level>& channel)
      : lower(static_cast<Type>(widen(channel.lower))),
        upper(static_cast<Type>(widen(channel.upper))) {}

  // Whether the vendors' formulas give the right bins with these levels.
  template <class Counter>
  HIPCUB_HOST_DEVICE bool bin_right(const histogram::EvenBins<Counter, Level>& channel) const {
    return equals(lower, channel.lower) && equals(upper, channel.upper) && lower < upper &&
           suit_the_formula(channel.bins);
  }

 private:
  HIPCUB_HOST_DEVICE static bool equals(Type a, Level b) {
    return !is_less(a, b) && !is_less(b, a);
  }

  HIPCUB_HOST_DEVICE bool suit_the_formula(int bins) const {
    if constexpr (is_integer_v<Type>) {
      // The vendors compute the range in the level type.
      return is_at_most(uint64_t(upper) - uint64_t(lower), Limits<Type>::max());
    } else {
      // The vendors do not cap the bin, so even the largest sample must not round past the last.
      const histogram::EvenFloatScale<Type, Type> scale(bins, lower, upper);
      return is_finite(lower) && is_finite(upper) && !scale.overflows() &&
             !histogram::rounds_to_half<Sample, Level>(bins) &&
             scale.position(histogram::next_float(upper, false)) < Type(bins);
    }
  }
};

// The counts of a vendor that can index `max_extent` samples, of which the image takes `extent`
// with its padding. Where that is too many, the vendor still takes fewer pixels in one row, and the
// storage must do for those.
template <class Problem>
HIPCUB_HOST_DEVICE Counts counts_within(const Problem& problem, int64_t extent,
                                        int64_t max_extent) {
  if (extent <= max_extent) return Counts::up_to(problem.count);
  return Counts::up_to(smaller_of(max_extent / Problem::Image::kChannels, problem.count - 1));
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
