// What all the histogram's kernels share.
//
// A target is one channel's binner and counters. A pass is one read of all samples, which counts
// some of each target's slots. A slot is a bin, or for samples of one byte, one of the 256 values.
#pragma once

#include <cstdint>

#include "hipcub_core/problem/histogram.hpp"
#include "kernel_backend/histogram/binner.hpp"
#include "kernel_backend/histogram/pixels.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

template <class Binner, class Counter>
struct Target {
  static constexpr bool kFast = Binner::kFast;

  Binner binner;
  Counter* counts;
  int bins;
  // The pass counts the slots [first_slot, first_slot + slots).
  int first_slot = 0;
  int slots = 0;

  HIPCUB_DEVICE bool has(int bin) const { return uint32_t(bin) < uint32_t(bins); }

  HIPCUB_DEVICE bool in_pass(int slot) const {
    return uint32_t(slot) - uint32_t(first_slot) < uint32_t(slots);
  }

  HIPCUB_DEVICE void add(int bin, uint32_t count) const {
    using Atomic = atomic_counter_t<Counter>;
    atomicAdd(reinterpret_cast<Atomic*>(counts + bin), Atomic(count));
  }
};

// How many copies of `size` entries fit into `room`: a power of two from 1 to `most`.
HIPCUB_HOST_DEVICE inline int copies_that_fit(int size, int64_t room, int most) {
  int copies = most;
  while (copies > 1 && copies * size > room) copies /= 2;
  return copies;
}

HIPCUB_DEVICE inline uint32_t* shared_words() {
  extern __shared__ Vector16 histogram_shared_memory[];
  return reinterpret_cast<uint32_t*>(histogram_shared_memory);
}

template <class Target, int Active>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void prepare_binners(PerChannel<Target, Active>& targets) {
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) targets[channel].binner.prepare();
}

// Calls visit(i, bin) for each sample of a chunk. After inlining, `i` is a constant.
template <class Target, int Active, class Sample, int Size, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void visit_bins(const PerChannel<Target, Active>& targets,
                                                 const PerChannel<Sample, Size>& chunk,
                                                 Visit visit) {
  constexpr int kGroup = Tuning::kLookUpsInFlight;
#pragma unroll
  for (int first = 0; first < Size; first += kGroup) {
    const int end = smaller_of(first + kGroup, Size);
    int bins[kGroup];
    int signs = 0;
#pragma unroll
    for (int i = first; i < end; ++i)
      signs |= bins[i - first] = targets[i % Active].binner(chunk[i]);
    if constexpr (decltype(Target::binner)::kGuesses) {
      if (signs < 0) {
#pragma unroll
        for (int i = first; i < end; ++i) {
          int& bin = bins[i - first];
          if (bin < 0) bin = targets[i % Active].binner.settle(chunk[i], bin);
        }
      }
    }
#pragma unroll
    for (int i = first; i < end; ++i) visit(i, bins[i - first]);
  }
}

// Calls visit(channel, bin) for every sample of the image.
template <bool Unrolled, class Image, class Target, int Active, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_bin(const Image& image,
                                                   const PerChannel<Target, Active>& targets,
                                                   Visit visit) {
  for_each_chunk<Active, Unrolled>(image, [&](const auto& chunk) {
    visit_bins(targets, chunk, [&](int i, int bin) { visit(i % Active, bin); });
  });
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
