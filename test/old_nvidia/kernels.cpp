// A call for each kernel of ours, with the types that have instructions of their own.
#include <cstdint>

#include "hipcub/grid/grid_barrier.hpp"
#include "hipcub/hipcub.hpp"

struct IsOdd {
  __device__ bool operator()(int item) const { return item % 2 != 0; }
};

__global__ void meet(hipcub::GridBarrier barrier) { barrier.Sync(); }

void call_each(uint8_t* bytes, int* ints, __half* halves, hip_bfloat16* bfloats, int64_t* wide,
               int count) {
  using namespace hipcub;  // NOLINT(google-build-using-namespace): most families are named here.
  const auto any_order = execution::require(execution::determinism::not_guaranteed,
                                            execution::output_ordering::unsorted);
  DeviceAdjacentDifference::SubtractLeftCopy(bytes, bytes, count, Difference{});
  DeviceFind::FindIf(ints, ints, IsOdd{}, count);
  DeviceHistogram::HistogramEven(halves, wide, count, __half(0.0F), __half(1.0F), count);
  DeviceHistogram::HistogramRange(bfloats, ints, count, bfloats, count);
  DeviceRadixSort::SortKeys(bytes, bytes, count);
  DeviceReduce::Max(halves, halves, count);
  DeviceRunLengthEncode::Encode(bytes, bytes, ints, ints, count);
  DeviceScan::InclusiveSum(bytes, bytes, count);
  DeviceSegmentedReduce::Sum(bytes, ints, count, ints, ints + 1);
  DeviceSegmentedScan::InclusiveSegmentedSum(ints, ints, ints, ints + 1, count);
  DeviceSegmentedSort::SortKeys(ints, ints, count, count, ints, ints + 1);
  DeviceSelect::Flagged(bytes, bytes, bytes, ints, count);
  DeviceTopK::MaxKeys(ints, ints, count, count, any_order);
}
