// The checks and routes of DeviceHistogram.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/narrow_counters.hpp"
#include "hipcub_core/call/determinism.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/histogram.hpp"
#include "hipcub_core/types/compare.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/histogram/histogram.hpp"
#include "kernel_backend/tuning/histogram.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_histogram.hpp"
#else
#include "cuda_backend/device_histogram.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// Floating counters round, in the order in which the counts arrive.
struct ExactForIntegerCounters {
  template <class Samples, class Histograms, class... Others>
  static constexpr Requirement of() {
    using Counter = std::remove_pointer_t<std::decay_t<reference_t<Histograms>>>;
    return is_exact_v<Counter> ? kGpuToGpu : kNotGuaranteed;
  }
};

// How many items a per-channel argument has, as far as its type tells.
template <class Argument>
inline constexpr size_t kExtent = SIZE_MAX;
template <class T, size_t N>
inline constexpr size_t kExtent<T[N]> = N;
template <template <class, size_t> class Array, class T, size_t N>
inline constexpr size_t kExtent<Array<T, N>> = N;

HIPCUB_DETAIL_CALLS_USER_CODE
template <int Active, class Argument>
HIPCUB_HOST_DEVICE auto channel_of(const Argument& argument, int channel) {
  static_assert(kExtent<Argument> >= Active,
                "Each per-channel argument needs an item for each of NUM_ACTIVE_CHANNELS.");
  return argument[channel];
}

template <class Argument>
using channel_item_t = std::decay_t<decltype(std::declval<const Argument&>()[0])>;

// Any count below 2 becomes 0 bins, which is refused.
HIPCUB_HOST_DEVICE inline int bins_between(int num_levels) { return larger_of(num_levels, 1) - 1; }

template <int Active, class Counts, class NumLevels, class Lower, class Upper>
HIPCUB_HOST_DEVICE auto even_channels(const Counts& counts, const NumLevels& num_levels,
                                      const Lower& lower, const Upper& upper) {
  using Level = channel_item_t<Lower>;
  static_assert(std::is_same_v<Level, channel_item_t<Upper>>,
                "The lower and upper levels must have the same type.");
  PerChannel<EvenBins<std::remove_pointer_t<channel_item_t<Counts>>, Level>, Active> channels{};
  for (int i = 0; i < Active; ++i) {
    channels[i] = {channel_of<Active>(counts, i), bins_between(channel_of<Active>(num_levels, i)),
                   channel_of<Active>(lower, i), channel_of<Active>(upper, i)};
  }
  return channels;
}

template <int Active, class Counts, class NumLevels, class Levels>
HIPCUB_HOST_DEVICE auto range_channels(const Counts& counts, const NumLevels& num_levels,
                                       const Levels& levels) {
  using Level = value_t<channel_item_t<Levels>>;
  PerChannel<RangeBins<std::remove_pointer_t<channel_item_t<Counts>>, Level>, Active> channels{};
  for (int i = 0; i < Active; ++i) {
    channels[i] = {channel_of<Active>(counts, i), bins_between(channel_of<Active>(num_levels, i)),
                   channel_of<Active>(levels, i)};
  }
  return channels;
}

template <class Sample, class Counter, class Level>
HIPCUB_HOST_DEVICE bool is_valid(const RangeBins<Counter, Level>& channel) {
  return channel.bins > 0;
}

template <class Sample, class Counter, class Level>
HIPCUB_HOST_DEVICE bool is_valid(const EvenBins<Counter, Level>& channel) {
  const auto [counts, bins, lower, upper] = channel;
  if (bins == 0 || is_nan(lower) || is_nan(upper) || is_less(upper, lower)) return false;
  if constexpr (is_integer_v<Sample> && is_integer_v<Level>) {
    const __uint128_t range = __uint128_t(upper) - __uint128_t(lower);
    return is_at_most(bins, Limits<std::common_type_t<Sample, Level>>::max()) &&
           range <= UINT64_MAX / uint64_t(bins);
  } else {
    static_assert(sizeof(Sample) <= 8 && sizeof(Level) <= 8,
                  "Even bins cannot mix 128-bit integers with floating types: use integer samples "
                  "and levels, or convert the integers to double.");
    return true;
  }
}

template <class Sample>
HIPCUB_HOST_DEVICE bool is_valid_image(int64_t row_pixels, int64_t rows, size_t pitch) {
  if (!is_valid_count(row_pixels) || !is_valid_count(rows)) return false;
  if (row_pixels == 0 || rows <= 1) return true;
  return row_pixels <= kMaxItems / rows && pitch % sizeof(Sample) == 0 &&
         pitch <= uint64_t(INT64_MAX / 2 / rows);
}

// Rows without padding become one row, and a pointer becomes a pointer to const, so that the
// kernels have fewer cases.
template <int Channels, class Iterator>
HIPCUB_HOST_DEVICE auto make_image(Iterator samples, int64_t row_pixels, int64_t rows,
                                   size_t pitch) {
  using Sample = value_t<Iterator>;
  using Source = std::conditional_t<std::is_same_v<Iterator, Sample*>, const Sample*, Iterator>;
  const auto row_stride = int64_t(pitch / sizeof(Sample));
  if (rows <= 1 || row_pixels == 0 || row_stride == row_pixels * Channels) {
    return Image<Channels, Source>{samples, row_pixels * rows, 1, 0};
  }
  return Image<Channels, Source>{samples, row_pixels, rows, row_stride};
}

// As the last resort our kernel goes without its buckets, which are there for speed alone and take
// long to compile.
struct Routes : RouteList<composed::NarrowCounters<Routes>,
                          WhereFaster<kernel::Histogram<UseBuckets::kYes>, tuning::Histogram>,
                          backend::Histogram, kernel::Histogram<UseBuckets::kNo>> {};

template <int Channels, class Iterator, template <class, class> class Bins, class Counter,
          class Level, int Active>
HIPCUB_RUNTIME_FUNCTION hipError_t call(void* storage, size_t& storage_bytes, Iterator samples,
                                        const PerChannel<Bins<Counter, Level>, Active>& channels,
                                        int64_t row_pixels, int64_t rows, size_t pitch,
                                        hipStream_t stream) {
  using Sample = value_t<Iterator>;
  static_assert(Active <= Channels, "NUM_ACTIVE_CHANNELS must not exceed NUM_CHANNELS.");
  static_assert(is_number_v<Sample> && is_number_v<Level>,
                "Histogram samples and levels must be integers, __half, bfloat16, float or double. "
                "Convert other samples with a TransformInputIterator.");
  static_assert(
      std::is_arithmetic_v<Counter> && !std::is_same_v<Counter, bool> && sizeof(Counter) <= 8,
      "Histogram counters must be integers of 8 to 64 bits, float or double.");

  bool valid = is_valid_image<Sample>(row_pixels, rows, pitch);
  for (const auto& channel : channels.items) valid = valid && is_valid<Sample>(channel);

  // The size of an invalid image could overflow.
  const auto image = make_image<Channels>(without_volatile(pointer_if_contiguous(samples)),
                                          valid ? row_pixels : 0, rows, pitch);
  const Problem<std::decay_t<decltype(image)>, Bins, Counter, Level, Active> problem{
      image, channels, image.pixels(), stream};
  return Routes::call(storage, storage_bytes, valid, problem);
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
