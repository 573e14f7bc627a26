// Spreads the pixels of an image over the threads of a grid.
#pragma once

#include <cstdint>
#include <numeric>
#include <type_traits>

#include "hipcub/core/histogram_problem.hpp"
#include "hipcub/core/launch.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

inline constexpr int kThreads = 1024;

// What a thread loads before it uses any of it. Less leaves the memory system idle.
inline constexpr int kBytesInFlight = 64;

// Calls visit(load(row, column)) once for every position. A row is cut into `Stripes` stripes, and
// a thread loads from all of them at once.
template <int Stripes, class Load, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void sweep(int64_t rows, int64_t columns, Load load, Visit visit) {
  if (columns == 0) return;
  int64_t stripe = divide_up<int64_t>(columns, Stripes);
  if (stripe > kThreads) stripe = divide_up<int64_t>(stripe, 64) * 64;  // Whole cache lines.

  // Any divisor above the thread count gives the same quotients, so 32 bits are enough.
  const uint32_t threads = gridDim.x * kThreads;
  const uint32_t thread = blockIdx.x * kThreads + threadIdx.x;
  const auto divisor = uint32_t(smaller_of<int64_t>(stripe, threads + 1));
  const uint32_t row_step = threads / divisor;
  const uint32_t column_step = threads % divisor;

  int64_t column = thread % divisor;
  for (int64_t row = thread / divisor; row < rows; row += row_step) {
    // Past the row's end, load its last item again: a branch would make each load wait its turn.
    decltype(load(row, column)) items[Stripes];
#pragma unroll
    for (int i = 0; i < Stripes; ++i) {
      items[i] = load(row, smaller_of(column + i * stripe, columns - 1));
    }
#pragma unroll
    for (int i = 0; i < Stripes; ++i) {
      if (column + i * stripe < columns) visit(items[i]);
    }
    column += column_step;
    if (column >= stripe) {
      column -= stripe;
      ++row;
    }
  }
}

// The shortest run of whole pixels that is also a run of whole 16-byte vectors.
template <class Sample, int Channels>
struct Pack {
  static constexpr int kPixelBytes = Channels * sizeof(Sample);
  // If a row starts at a multiple of this, one of its first pixels starts at a vector.
  static constexpr int kRowAlignment = std::gcd(kPixelBytes, 16);
  static constexpr int kPixels = 16 / kRowAlignment;
  static constexpr int kVectors = kPixelBytes / kRowAlignment;

  Vector16 vectors[kVectors];

  // How many pixels come before that one: solves row + n * kPixelBytes = 0 (mod 16). Modulo 16 and
  // its divisors, the inverse of an odd number is its cube.
  HIPCUB_DEVICE static int lead_pixels(const Sample* row) {
    const auto gap = uint32_t(0 - reinterpret_cast<uintptr_t>(row)) / kRowAlignment;
    return gap * (kVectors * kVectors * kVectors) % kPixels;
  }
};

// Visits the pixels at column_of(row, 0) ... column_of(row, count - 1) of each row, one by one.
template <int Active, int Stripes, class Image, class ColumnOf, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void visit_single_pixels(Image image, int64_t count,
                                                          ColumnOf column_of, Visit visit) {
  using Pixel = PerChannel<typename Image::Sample, Active>;
  const auto load = [&](int64_t row, int64_t index) {
    const int64_t first = row * image.row_stride + column_of(row, index) * Image::kChannels;
    Pixel pixel;
#pragma unroll
    for (int channel = 0; channel < Active; ++channel) {
      pixel[channel] = image.samples[first + channel];
    }
    return pixel;
  };
  sweep<Stripes>(image.rows, count, load, [&](const Pixel& pixel) {
#pragma unroll
    for (int channel = 0; channel < Active; ++channel) visit(channel, pixel[channel]);
  });
}

// Visits most of each row in packs, and the pixels on either side of those one by one.
template <int Active, int SingleStripes, class Image, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void visit_packed_pixels(const Image& image, Visit visit) {
  using Sample = typename Image::Sample;
  using Pack = histogram::Pack<Sample, Image::kChannels>;
  const auto row_start = [&](int64_t row) { return image.samples + row * image.row_stride; };

  // Every row gets the same number of packs, whatever its own lead.
  const uint64_t pitch = image.rows > 1 ? image.row_stride * sizeof(Sample) : 0;
  const bool aligned =
      (reinterpret_cast<uintptr_t>(image.samples) | pitch) % Pack::kRowAlignment == 0;
  const int longest_lead = pitch % 16 == 0 ? Pack::lead_pixels(image.samples) : Pack::kPixels - 1;
  const int64_t packs =
      aligned ? larger_of<int64_t>(image.row_pixels - longest_lead, 0) / Pack::kPixels : 0;

  const auto load = [&](int64_t row, int64_t index) {
    const Sample* start = row_start(row);
    const auto* vectors =
        reinterpret_cast<const Vector16*>(start + Pack::lead_pixels(start) * Image::kChannels);
    Pack pack;
#pragma unroll
    for (int i = 0; i < Pack::kVectors; ++i) {
      pack.vectors[i] = load_streaming(vectors + index * Pack::kVectors + i);
    }
    return pack;
  };
  constexpr int kStripes = divide_up<int>(kBytesInFlight, sizeof(Pack));
  sweep<kStripes>(image.rows, packs, load, [&](const Pack& pack) {
    constexpr int kSamples = Pack::kPixels * Image::kChannels;
    const auto samples = bit_cast<PerChannel<Sample, kSamples>>(pack);
#pragma unroll
    for (int i = 0; i < kSamples; ++i) {
      if (i % Image::kChannels < Active) visit(i % Image::kChannels, samples[i]);
    }
  });

  const int64_t packed = packs * Pack::kPixels;
  const auto skip_packs = [&](int64_t row, int64_t index) {
    return index < Pack::lead_pixels(row_start(row)) ? index : index + packed;
  };
  visit_single_pixels<Active, SingleStripes>(image, image.row_pixels - packed, skip_packs, visit);
}

// Calls visit(channel, sample) for every sample of the first `Active` channels. After inlining,
// `channel` is a constant. With `Unrolled` false there is one copy of `visit` for each channel.
template <int Active, bool Unrolled, class Image, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_sample(const Image& image, Visit visit) {
  using Sample = typename Image::Sample;
  constexpr int kPixelRegisterBytes = Active * larger_of<int>(sizeof(Sample), 8);
  constexpr int kStripes = Unrolled ? divide_up(kBytesInFlight, kPixelRegisterBytes) : 1;
  if constexpr (Unrolled && std::is_same_v<decltype(image.samples), const Sample*> &&
                sizeof(Pack<Sample, Image::kChannels>) <= 2 * kBytesInFlight) {
    visit_packed_pixels<Active, kStripes>(image, visit);
  } else {
    const auto same_column = [](int64_t /*row*/, int64_t index) { return index; };
    visit_single_pixels<Active, kStripes>(image, image.row_pixels, same_column, visit);
  }
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
