// Calls that must not compile. Each case is built alone, and names the advice it must be given.

#include <array>

#include "hipcub/hipcub.hpp"

struct Opaque {
  int value;
  HIPCUB_HOST_DEVICE bool operator<(const Opaque& other) const { return value < other.value; }
};

struct Huge {
  int words[376];
  HIPCUB_HOST_DEVICE Huge operator+(const Huge& /*other*/) const { return *this; }
};

struct ByValue {
  HIPCUB_HOST_DEVICE int operator()(Opaque& key) const { return key.value; }
};

struct Reversed {
  unsigned bits;
};
template <>
struct hipcub::NumericTraits<Reversed>
    : BaseTraits<UNSIGNED_INTEGER, true, false, unsigned, Reversed> {
  HIPCUB_HOST_DEVICE static unsigned TwiddleIn(unsigned bits) { return ~bits; }
};

namespace determinism = hipcub::execution::determinism;  // NOLINT(misc-unused-alias-decls)

hipError_t misuse([[maybe_unused]] size_t& bytes) {
  using namespace hipcub;
  [[maybe_unused]] int* const ints = nullptr;
  [[maybe_unused]] float* const floats = nullptr;
  [[maybe_unused]] Opaque* const opaque = nullptr;
  [[maybe_unused]] Huge* const huge = nullptr;
  [[maybe_unused]] const std::array<int*, 2> two_outputs{};
  [[maybe_unused]] const std::array<int, 2> two{};

#ifdef HISTOGRAM_OF_STRUCTS  // Convert other samples with a TransformInputIterator
  return DeviceHistogram::HistogramRange(nullptr, bytes, opaque, ints, 2, ints, 1);
#endif
#ifdef BOOL_COUNTERS  // counters must be integers of 8 to 64 bits
  return DeviceHistogram::HistogramEven(nullptr, bytes, ints, (bool*)nullptr, 2, 0, 1, 1);
#endif
#ifdef INT128_WITH_FLOAT_LEVELS  // convert the integers to double
  return DeviceHistogram::HistogramEven(nullptr, bytes, (__int128_t*)nullptr, ints, 2, 0.0, 1.0, 1);
#endif
#ifdef TOO_MANY_ACTIVE_CHANNELS  // must not exceed NUM_CHANNELS
  return DeviceHistogram::MultiHistogramEven<1, 2>(nullptr, bytes, ints, two_outputs, two, two, two,
                                                   1);
#endif
#ifdef TOO_FEW_PER_CHANNEL_ITEMS  // needs an item for each of NUM_ACTIVE_CHANNELS
  return DeviceHistogram::MultiHistogramEven<3, 3>(nullptr, bytes, ints, two_outputs, two, two, two,
                                                   1);
#endif
#ifdef MIN_WITHOUT_LIMITS  // specialise std::numeric_limits
  return DeviceReduce::Min(nullptr, bytes, opaque, opaque, 1);
#endif
#ifdef SCAN_OF_HUGE_ITEMS  // Combine larger ones member by member
  return DeviceScan::InclusiveSum(nullptr, bytes, huge, huge, 1);
#endif
#ifdef REDUCE_BY_KEY_OF_HUGE_ITEMS  // Combine larger ones member by member
  return DeviceReduce::ReduceByKey(nullptr, bytes, ints, ints, huge, huge, ints, Sum{}, 1);
#endif
#ifdef SORT_WITHOUT_DECOMPOSER  // needs a decomposer
  return DeviceRadixSort::SortKeys(nullptr, bytes, opaque, opaque, 1);
#endif
#ifdef SORT_BY_OWN_TWIDDLE  // cannot follow a TwiddleIn of your own
  return DeviceRadixSort::SortKeys(nullptr, bytes, (Reversed*)nullptr, (Reversed*)nullptr, 1);
#endif
#ifdef DECOMPOSER_RETURNS_NO_TUPLE  // must return a hipcub::tuple of references
  return DeviceRadixSort::SortKeys(nullptr, bytes, opaque, opaque, 1, ByValue{});
#endif
#ifdef TOP_K_THAT_IS_DETERMINISTIC  // DeviceTopK is not deterministic
  using namespace execution;
  return DeviceTopK::MaxKeys(ints, ints, 1, 1,
                             require(determinism::run_to_run, output_ordering::unsorted));
#endif
#ifdef TOP_K_THAT_IS_SORTED  // Sort the k results afterwards
  using namespace execution;
  return DeviceTopK::MaxKeys(ints, ints, 1, 1,
                             require(determinism::not_guaranteed, output_ordering::sorted));
#endif
#ifdef TOP_K_WITHOUT_REQUIREMENTS  // must require determinism::not_guaranteed
  return DeviceTopK::MinKeys(nullptr, bytes, ints, ints, 1, 1);
#endif
#ifdef TOP_K_WITHOUT_DECOMPOSER  // DeviceTopK needs a decomposer
  using namespace execution;
  return DeviceTopK::MaxKeys(opaque, opaque, 1, 1,
                             require(determinism::not_guaranteed, output_ordering::unsorted));
#endif
#ifdef SEGMENTED_SORT_OF_STRUCTS  // keys of a segmented sort must be numbers
  return DeviceSegmentedSort::SortKeys(nullptr, bytes, opaque, opaque, 1, 1, ints, ints);
#endif
#ifdef SEGMENTS_WITH_FLOAT_OFFSETS  // offsets of segments must be integers
  return DeviceSegmentedReduce::Sum(nullptr, bytes, ints, ints, 1, ints, (float*)nullptr);
#endif
#ifdef MERGE_OF_TWO_TYPES  // inputs of a merge must have the same types
  return DeviceMerge::MergeKeys(nullptr, bytes, ints, 1, (float*)nullptr, 1, ints);
#endif
#ifdef MEMCPY_OF_NUMBERS  // For other iterators call DeviceCopy
  return DeviceMemcpy::Batched(nullptr, bytes, ints, ints, ints, 1);
#endif
#ifdef FOR_EACH_IN_A_STRIDED_LAYOUT  // call ForEachInExtents with its extents
  return DeviceFor::ForEachInLayout(layout_stride::mapping<extents<int, 2>>{}, Sum{});
#endif
#ifdef COPY_BETWEEN_RANKS  // two mdspans of the same rank
  return DeviceCopy::Copy(mdspan(ints, 4), mdspan(ints, 2, 2));
#endif
#ifdef SEGMENTED_FLOAT_SUM_ON_EVERY_GPU  // same bits on every GPU
  return DeviceSegmentedReduce::Sum(ints, (float*)nullptr, 1, 1,
                                    execution::require(execution::determinism::gpu_to_gpu));
#endif
#ifdef REPEATABLE_FLOAT_HISTOGRAM  // Require determinism::not_guaranteed, or use integers
  return DeviceHistogram::HistogramEven(ints, floats, 2, 0, 1, 1,
                                        execution::require(determinism::run_to_run));
#endif
#ifdef FLOAT_SCAN_ON_ANY_GPU  // Require determinism::run_to_run, or use integers
  return DeviceScan::InclusiveSum(floats, 1, execution::require(determinism::gpu_to_gpu));
#endif
#ifdef SCAN_FROM_A_FLOAT_ON_ANY_GPU  // Require determinism::run_to_run, or use integers
  return DeviceScan::ExclusiveScan(ints, Sum{}, 0.5, 1,
                                   execution::env{execution::require(determinism::not_guaranteed),
                                                  execution::require(determinism::gpu_to_gpu)});
#endif
#ifdef FLOAT_MIN_ON_ANY_GPU  // Require determinism::run_to_run, or use integers
  return DeviceReduce::Min(floats, floats, 1, execution::require(determinism::gpu_to_gpu));
#endif
#ifdef SORTED_SUM  // Only DeviceTopK takes an output ordering
  return DeviceReduce::Sum(ints, ints, 1, execution::require(execution::output_ordering::sorted));
#endif
#ifdef SINGLE_CALL_WITH_DEBUG_FLAG  // the stream comes last
  return DeviceScan::InclusiveSum(ints, ints, 1, hipStream_t{}, true);
#endif
#ifdef RESOURCE_WITHOUT_ALLOCATE  // A memory resource needs allocate
  return DeviceReduce::Sum(ints, ints, 1, execution::prop{execution::get_memory_resource, 1});
#endif
#ifdef BULK_OF_A_FLOAT  // shape of Bulk must be an integer
  return DeviceFor::Bulk(1.5, CastOp<int>{});
#endif
  return hipSuccess;
}

__global__ void misuse_in_a_kernel([[maybe_unused]] int* items) {
  using namespace hipcub;
#ifdef DIVIDE_FLOATS_AND_ROUND_UP  // takes integers or enumerators
  items[0] = DivideAndRoundUp(1.0, 2);
#endif
#ifdef LIMITS_OF_AN_UNKNOWN_FLOAT  // Specialise hipcub::FpLimits
  items[0] = FpLimits<Opaque>::Max().value;
#endif
#ifdef SHUFFLE_EXCHANGE_OF_12_THREADS  // must have a power of two of threads
  items[0] = sizeof(WarpExchange<int, 2, 12, WARP_EXCHANGE_SHUFFLE>);
#endif
#ifdef WARP_OF_65_THREADS  // no more than a warp
  WarpScan<int, 65>::TempStorage storage;
  WarpScan<int, 65>(storage).InclusiveSum(1, items[0]);
#endif
  // On NVIDIA the classes below may be CUB's, and so may the messages.
#ifdef AMD_MORE_BATCHES_THAN_LANES  // ToStriped or ToBlocked
  WarpReduceBatched<int, 3, 2>::TempStorage storage;
  const int own[3] = {};
  items[0] = WarpReduceBatched<int, 3, 2>(storage).Sum(own);
#endif
#ifdef AMD_BATCHES_WITHOUT_ROOM  // needs an array of outputs
  WarpReduceBatched<int, 3, 2>::TempStorage storage;
  const int own[3] = {};
  int sums[1];
  WarpReduceBatched<int, 3, 2>(storage).SumToStriped(own, sums);
#endif
#ifdef BLOCK_SORT_WITHOUT_DECOMPOSER  // pass a decomposer
  Opaque keys[2];
  BlockRadixSort<Opaque, 64, 2>().Sort(keys);
#endif
#ifdef BLOCK_HISTOGRAM_OF_WIDE_COUNTERS  // numbers of up to 64 bits
  int bins[2];
  BlockHistogram<int, 64, 2, 8, BLOCK_HISTO_ATOMIC>().Histogram(bins, (__int128_t*)items);
#endif
}
