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

// Visits `runs` runs of `Pixels` pixels in each row. Run i starts at column_of(row, i).
template <int Active, int Pixels, int Stripes, class Image, class ColumnOf, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void visit_runs(Image image, int64_t runs, ColumnOf column_of,
                                                 Visit visit) {
  using Run = PerChannel<typename Image::Sample, Pixels * Active>;
  const auto load = [&](int64_t row, int64_t index) {
    auto first =
        image.samples + (row * image.row_stride + column_of(row, index) * Image::kChannels);
    Run run;
#pragma unroll
    for (int i = 0; i < Pixels * Active; ++i) {
      run[i] = first[i / Active * Image::kChannels + i % Active];
    }
    return run;
  };
  sweep<Stripes>(image.rows, runs, load, [&](const Run& run) {
#pragma unroll
    for (int i = 0; i < Pixels * Active; ++i) visit(i % Active, run[i]);
  });
}

// How many stripes fill the loads in flight when samples are loaded one by one, each to a register.
template <class Sample, int SamplesPerRun>
inline constexpr int kRunStripes =
    larger_of<int>(kBytesInFlight / (SamplesPerRun * larger_of<int>(sizeof(Sample), 4)), 1);

// Visits most of each row in packs, and the pixels on either side of those one by one.
template <int Active, class Image, class Visit>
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
  // Whole rows come this way only if a pixel's samples can be aligned while the pixel is not.
  constexpr int kRestStripes =
      Pack::kRowAlignment == sizeof(Sample) ? 1 : kRunStripes<Sample, Active>;
  visit_runs<Active, 1, kRestStripes>(image, image.row_pixels - packed, skip_packs, visit);
}

// Calls visit(channel, sample) for every sample of the first `Active` channels. After inlining,
// `channel` is a constant. With `Unrolled` false there is one copy of `visit` for each channel.
template <int Active, bool Unrolled, class Image, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_sample(const Image& image, Visit visit) {
  using Sample = typename Image::Sample;
  if constexpr (!Unrolled) {
    const auto each_column = [](int64_t /*row*/, int64_t index) { return index; };
    visit_runs<Active, 1, 1>(image, image.row_pixels, each_column, visit);
  } else if constexpr (std::is_same_v<decltype(image.samples), const Sample*> &&
                       int(sizeof(Pack<Sample, Image::kChannels>)) <= 2 * kBytesInFlight) {
    visit_packed_pixels<Active>(image, visit);
  } else {
    // The samples of a run share one address computation, which costs more than counting one.
    constexpr int kPixels = divide_up(4, Image::kChannels);
    const int64_t runs = image.row_pixels / kPixels;
    const auto run_start = [](int64_t /*row*/, int64_t index) { return index * kPixels; };
    const auto after_runs = [=](int64_t /*row*/, int64_t index) { return runs * kPixels + index; };
    visit_runs<Active, kPixels, kRunStripes<Sample, kPixels * Active>>(image, runs, run_start,
                                                                       visit);
    visit_runs<Active, 1, 1>(image, image.row_pixels % kPixels, after_runs, visit);
  }
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
