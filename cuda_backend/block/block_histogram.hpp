// In its atomic form, CUB's histogram takes only counters that have an atomic add. In the other it
// loses counts when several blocks share the counters.
#pragma once

#include <cub/block/block_histogram.cuh>
#include <type_traits>

#include "hipcub_core/collectives/bin_counter.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BLOCK_HISTO_ATOMIC;
using detail::vendor::BLOCK_HISTO_SORT;
using detail::vendor::BlockHistogramAlgorithm;

namespace detail::backend {

// CUB's sorting histogram converts each bin's count to the counters' type, and adds that to the
// counter. It sees the counters as this type, which has their size and adds by add_to_bin.
template <class Counter>
struct BinCounter {
  Counter value;

  HIPCUB_DEVICE BinCounter(unsigned count) : value(Counter(count)) {}
  HIPCUB_DEVICE void operator+=(const BinCounter& other) {
    detail::add_to_bin(&value, other.value);
  }
};

}  // namespace detail::backend

template <class T, int DimX, int Items, int Bins,
          BlockHistogramAlgorithm Algorithm = BLOCK_HISTO_SORT, int DimY = 1, int DimZ = 1,
          int /*ARCH*/ = 0>
class BlockHistogram
    : public detail::vendor::BlockHistogram<T, DimX, Items, Bins, Algorithm, DimY, DimZ> {
  using Vendor = detail::vendor::BlockHistogram<T, DimX, Items, Bins, Algorithm, DimY, DimZ>;

 public:
  HIPCUB_DEVICE HIPCUB_FORCEINLINE BlockHistogram() {}
  HIPCUB_DEVICE HIPCUB_FORCEINLINE BlockHistogram(typename Vendor::TempStorage& storage)
      : Vendor(storage) {}

  template <class Counter>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Composite(T (&items)[Items], Counter histogram[Bins]) {
    if constexpr (Algorithm == BLOCK_HISTO_ATOMIC) {
      detail::count_atomically(items, histogram);
    } else {
      using Counters = detail::backend::BinCounter<Counter>*;
      Vendor::Composite(items, reinterpret_cast<Counters>(
                                   const_cast<std::remove_volatile_t<Counter>*>(histogram)));
    }
  }

  template <class Counter>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Histogram(T (&items)[Items], Counter histogram[Bins]) {
    this->InitHistogram(histogram);
    __syncthreads();
    Composite(items, histogram);
  }
};

END_HIPCUB_NAMESPACE
