// Spreads the pixels of an image over the threads of a grid. `for_each_chunk` is the entry.
//
// A chunk is the samples that a thread visits together: those of the active channels, of a few
// pixels. A pack is the shortest stretch of whole pixels that is also whole 16-byte vectors.
// Samples behind a pointer are loaded in packs, and those of an iterator one by one.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/problem/histogram.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/tuning/histogram.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

using Tuning = tuning::Histogram;

inline constexpr int kThreads = Tuning::kThreads;

// Calls visit(load(row, column)) once for every position. A row is cut into `Stripes` stripes, and
// a thread loads from all of them at once.
template <int Stripes, class Load, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_position(int64_t rows, int64_t columns, Load load,
                                                        Visit visit) {
  if (columns == 0) return;
  const uint32_t threads = gridDim.x * kThreads;
  const uint32_t thread = blockIdx.x * kThreads + threadIdx.x;
  int64_t stripe = divide_up<int64_t>(columns, Stripes);
  if (stripe > kThreads) {
    stripe = divide_up<int64_t>(stripe, Tuning::kStripeMultiple) * Tuning::kStripeMultiple;
  }
  // A short row is done sooner by all threads with one load each than by a few with many.
  if (rows == 1) stripe = larger_of<int64_t>(stripe, threads);

  // Any divisor above the thread count gives the same quotients, so 32 bits are enough.
  const auto divisor = uint32_t(smaller_of<int64_t>(stripe, threads + 1));
  const uint32_t row_step = threads / divisor;
  const uint32_t column_step = threads % divisor;
  int64_t row = thread / divisor;
  int64_t column = thread % divisor;
  if (rows == 1 && column >= columns) return;

  while (row < rows) {
    // Past the row's end, load its last item again: a branch would make each load wait for the
    // last.
    decltype(load(row, column)) items[Stripes];
#pragma unroll
    for (int i = 0; i < Stripes; ++i) {
      items[i] = load(row, smaller_of(column + i * stripe, columns - 1));
    }
#pragma unroll
    for (int i = 0; i < Stripes; ++i) {
      if (column + i * stripe < columns) visit(items[i]);
    }
    row += row_step;
    column += column_step;
    if (column >= stripe) {
      column -= stripe;
      ++row;
    }
  }
}

template <class Sample, int Channels>
struct Pack {
  static constexpr int kPixelBytes = Channels * sizeof(Sample);
  // If a row starts at a multiple of this, one of its first pixels starts at a vector.
  static constexpr int kRowAlignment = smaller_of(kPixelBytes & -kPixelBytes, 16);
  static constexpr int kPixels = 16 / kRowAlignment;
  static constexpr int kVectors = kPixelBytes / kRowAlignment;
  static constexpr int kSamples = kPixels * Channels;
  static constexpr int kWords = 4 * kVectors;

  uint32_t words[kWords];
  // How many bytes into a pixel the pack starts. It is 0 unless the row's pixels are misaligned.
  uint32_t skew;

  HIPCUB_DEVICE static uint32_t skew_of(const Sample* row) {
    return kRowAlignment == sizeof(Sample) ? 0 : gap_of(row) % kRowAlignment;
  }

  // How many samples come before the first pack: the skew, and the n pixels that solve
  // row + skew + n * kPixelBytes = 0 (mod 16). Modulo 16 and its divisors, the inverse of an odd
  // number is its cube.
  HIPCUB_DEVICE static int lead_samples(const Sample* row) {
    const int pixels = gap_of(row) / kRowAlignment * (kVectors * kVectors * kVectors) % kPixels;
    return pixels * Channels + skew_of(row) / sizeof(Sample);
  }

  // Rotates the pack by its skew, so that sample i is of channel i % Channels. The first pixel then
  // has samples of two pixels, which makes no difference to a histogram.
  HIPCUB_DEVICE PerChannel<Sample, kSamples> samples() const {
    auto now = bit_cast<PerChannel<uint32_t, kWords>>(words);
    if (skew != 0) {
      // Registers cannot be indexed, so whole words move in steps of one and two.
#pragma unroll
      for (int step = 1; 4 * step < kRowAlignment; step *= 2) {
        const auto before = now;
#pragma unroll
        for (int i = 0; i < kWords; ++i) {
          now[i] = (skew & 4 * step) != 0 ? before[(i + kWords - step) % kWords] : before[i];
        }
      }
      if constexpr (sizeof(Sample) < 4) {
        const auto before = now;
#pragma unroll
        for (int i = 0; i < kWords; ++i) {
          now[i] = __funnelshift_l(before[(i + kWords - 1) % kWords], before[i], 8 * skew);
        }
      }
    }
    return bit_cast<PerChannel<Sample, kSamples>>(now);
  }

 private:
  HIPCUB_DEVICE static uint32_t gap_of(const Sample* row) {
    return uint32_t(0 - reinterpret_cast<uintptr_t>(row));
  }
};

// Visits `chunks` chunks of `Pixels` pixels in each row. Their sample s is at place_of(row, s).
template <int Active, int Pixels, int Stripes, class Image, class PlaceOf, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void visit_chunks(Image image, int64_t chunks, PlaceOf place_of,
                                                   Visit visit) {
  using Chunk = PerChannel<typename Image::Sample, Pixels * Active>;
  const auto load = [&](int64_t row, int64_t index) {
    Chunk chunk;
#pragma unroll
    for (int i = 0; i < Pixels * Active; ++i) {
      const int64_t sample = (index * Pixels + i / Active) * Image::kChannels + i % Active;
      chunk[i] = image.samples[row * image.row_stride + place_of(row, sample)];
    }
    return chunk;
  };
  for_each_position<Stripes>(image.rows, chunks, load, visit);
}

// How many stripes fill the loads in flight when samples are loaded one by one, each to a register.
// Samples of one byte get twice as many registers, and even so have fewer bytes in flight.
template <class Sample, int SamplesPerChunk>
inline constexpr int kChunkStripes = larger_of<int>(
    Tuning::kBytesInFlight /
        (SamplesPerChunk * (sizeof(Sample) == 1 ? 2 : larger_of<int>(sizeof(Sample), 4))),
    1);

// Visits most of each row in packs, and the pixels on either side of those one by one.
template <int Active, class Image, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void visit_packed_pixels(const Image& image, Visit visit) {
  using Sample = typename Image::Sample;
  using Pack = histogram::Pack<Sample, Image::kChannels>;
  const auto row_start = [&](int64_t row) { return image.samples + row * image.row_stride; };

  // Every row gets the same number of packs, however many samples come before its first.
  const bool same_lead = image.rows == 1 || image.row_stride * sizeof(Sample) % 16 == 0;
  const int longest_lead = same_lead ? Pack::lead_samples(image.samples) : Pack::kSamples - 1;
  const int64_t packs =
      larger_of<int64_t>(image.row_pixels * Image::kChannels - longest_lead, 0) / Pack::kSamples;

  const auto load = [&](int64_t row, int64_t index) {
    const Sample* start = row_start(row);
    const auto* vectors = reinterpret_cast<const Vector16*>(start + Pack::lead_samples(start));
    Pack pack;
#pragma unroll
    for (int i = 0; i < Pack::kVectors; ++i) {
      const Vector16 vector = load_streaming(vectors + index * Pack::kVectors + i);
#pragma unroll
      for (int word = 0; word < 4; ++word) pack.words[4 * i + word] = vector.words[word];
    }
    pack.skew = Pack::skew_of(start);
    return pack;
  };
  constexpr int kStripes = divide_up<int>(Tuning::kBytesInFlight, sizeof(Pack::words));
  for_each_position<kStripes>(image.rows, packs, load, [&](const Pack& pack) {
    const auto samples = pack.samples();
    PerChannel<Sample, Pack::kPixels * Active> chunk;
#pragma unroll
    for (int i = 0; i < Pack::kPixels * Active; ++i) {
      chunk[i] = samples[i / Active * Image::kChannels + i % Active];
    }
    visit(chunk);
  });

  const auto skip_packs = [&](int64_t row, int64_t sample) {
    return sample < Pack::lead_samples(row_start(row)) ? sample : sample + packs * Pack::kSamples;
  };
  visit_chunks<Active, 1, 1>(image, image.row_pixels - packs * Pack::kPixels, skip_packs, visit);
}

// Calls visit(chunk) until it has had every sample of the first `Active` channels. Sample i of a
// chunk is of channel i % Active. With `Unrolled` false, a chunk is one pixel and there is one such
// call.
template <int Active, bool Unrolled, class Image, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_chunk(const Image& image, Visit visit) {
  using Sample = typename Image::Sample;
  const auto in_place = [](int64_t /*row*/, int64_t sample) { return sample; };
  if constexpr (!Unrolled) {
    visit_chunks<Active, 1, 1>(image, image.row_pixels, in_place, visit);
  } else if constexpr (std::is_same_v<decltype(image.samples), const Sample*> &&
                       kVectorBytes * Pack<Sample, Image::kChannels>::kVectors <=
                           Tuning::kMaxPackBytes) {
    visit_packed_pixels<Active>(image, visit);
  } else {
    constexpr int kPixels = divide_up(Tuning::kSamplesPerChunk, Image::kChannels);
    const int64_t chunks = image.row_pixels / kPixels;
    const auto after_chunks = [=](int64_t /*row*/, int64_t sample) {
      return chunks * kPixels * Image::kChannels + sample;
    };
    visit_chunks<Active, kPixels, kChunkStripes<Sample, kPixels * Active>>(image, chunks, in_place,
                                                                           visit);
    visit_chunks<Active, 1, 1>(image, image.row_pixels % kPixels, after_chunks, visit);
  }
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
