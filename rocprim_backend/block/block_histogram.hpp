// rocPRIM's histogram refuses double and signed 64-bit counters in its atomic form, and has the
// limits of its radix sort in the other.
#pragma once

#include <type_traits>

#include "hipcub_core/collectives/bin_counter.hpp"
#include "rocprim_backend/block/block_radix_sort.hpp"
#include "rocprim_backend/block_shape.hpp"
#include "rocprim_backend/thread/thread_search.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How a BlockHistogram counts.
enum BlockHistogramAlgorithm {
  BLOCK_HISTO_SORT,   ///< Takes the same time whatever the items are, and reorders them.
  BLOCK_HISTO_ATOMIC  ///< Needs no storage, but is slower the more items are equal.
};

namespace detail {

struct AtomicHistogram {
  using Storage = NoStorage;

  template <class T, int Items, class Counter>
  HIPCUB_DEVICE static void add(T (&items)[Items], Counter* counters, Storage& /*storage*/) {
    detail::count_atomically(items, counters);
    // hipCUB's ends with a barrier too, so its callers may read the counters at once.
    __syncthreads();
  }
};

// Sorts the tile, and then finds each bin's run in it.
template <class T, int Items, int Bins, int DimX, int DimY, int DimZ>
class SortingHistogram {
  using Shape = BlockShape<DimX, DimY, DimZ>;
  using Sorter = backend::BlockRadixSorter<T, NullType, Items, DimX, DimY, DimZ>;
  static constexpr int kTile = Shape::kThreads * Items;
  // The higher bits of a bin's number are all zero, and need no pass of the sort.
  static constexpr int kSortedBits =
      is_integer_v<T> ? smaller_of(32 - __builtin_clz((Bins - 1) | 1), kBits<T>) : kBits<T>;

 public:
  union Storage {
    typename Sorter::Storage sort;
    int sorted[kTile];
  };

  template <class Counter>
  HIPCUB_DEVICE static void add(T (&items)[Items], Counter* histogram, Storage& storage) {
    NullType no_values[Items];
    Sorter::template sort<SortOrder::Ascending, false>(storage.sort, items, no_values, 0,
                                                       kSortedBits);
    __syncthreads();
#pragma unroll
    for (int i = 0; i < Items; ++i) storage.sorted[Shape::thread() * Items + i] = int(items[i]);
    __syncthreads();
    for (int bin = Shape::thread(); bin < Bins; bin += Shape::kThreads) {
      const int begin = LowerBound(storage.sorted, kTile, bin);
      const int count = UpperBound(storage.sorted + begin, kTile - begin, bin);
      detail::add_to_bin(histogram + bin, std::remove_volatile_t<Counter>(count));
    }
  }
};

}  // namespace detail

/// Counts a block's items, each of which is the number of a bin from 0 up to `Bins`. The counters
/// may be in shared or in global memory. Several blocks may add to the same ones in global memory,
/// if those are numbers of up to 64 bits. Put a barrier before you read them.
template <class T, int DimX, int Items, int Bins,
          BlockHistogramAlgorithm Algorithm = BLOCK_HISTO_SORT, int DimY = 1, int DimZ = 1,
          int /*ARCH*/ = 0>
class BlockHistogram {
  static_assert(Bins >= 1, "A histogram needs at least one bin.");

  using Shape = detail::BlockShape<DimX, DimY, DimZ>;
  using Method = std::conditional_t<Algorithm == BLOCK_HISTO_SORT,
                                    detail::SortingHistogram<T, Items, Bins, DimX, DimY, DimZ>,
                                    detail::AtomicHistogram>;

 public:
  /// The shared memory that the class needs. It may be in a union.
  struct TempStorage {
    typename Method::Storage method;
  };

  /// Uses shared memory of its own, which all objects of this class in a kernel share.
  HIPCUB_DEVICE BlockHistogram()
      : storage_(detail::private_storage<BlockHistogram, TempStorage>()) {}
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE BlockHistogram(TempStorage& storage) : storage_(storage) {}

  /// Sets the counters to zero. Put a barrier between this and `Composite`.
  template <class Counter>
  HIPCUB_DEVICE void InitHistogram(Counter histogram[Bins]) {
    for (int bin = Shape::thread(); bin < Bins; bin += Shape::kThreads) histogram[bin] = 0;
  }

  /// Adds the items to the counters.
  template <class Counter>
  HIPCUB_DEVICE void Composite(T (&items)[Items], Counter histogram[Bins]) {
    Method::add(items, histogram, storage_.method);
  }

  /// Sets the counters to zero, and then counts the items.
  template <class Counter>
  HIPCUB_DEVICE void Histogram(T (&items)[Items], Counter histogram[Bins]) {
    InitHistogram(histogram);
    __syncthreads();
    Composite(items, histogram);
  }

 private:
  TempStorage& storage_;
};

END_HIPCUB_NAMESPACE
