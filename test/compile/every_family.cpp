// Device calls and primitives for check_warnings.cmake. Only the last line is at fault.

#include <cstddef>
#include <cstdint>

#include "hipcub/hipcub.hpp"

using namespace hipcub;

struct IsOdd {
  HIPCUB_HOST_DEVICE bool operator()(int16_t item) const { return item % 2 != 0; }
};

struct Less {
  HIPCUB_HOST_DEVICE bool operator()(int16_t a, int16_t b) const { return a < b; }
};

// Narrow items and wide counts make the most conversions.
void call_devices(void* temp, size_t& bytes, int16_t* items, float* floats, int* ints,
                  int64_t count) {
  const hipError_t errors[] = {
      DeviceAdjacentDifference::SubtractLeft(temp, bytes, items, count),
      DeviceHistogram::HistogramEven(temp, bytes, items, ints, 9, 0, 80, count),
      DeviceMerge::MergeKeys(temp, bytes, items, 5, items, 5, items, Less{}),
      DeviceRadixSort::SortKeys(temp, bytes, items, items, count),
      DeviceReduce::Min(temp, bytes, floats, items, count),
      DeviceRunLengthEncode::Encode(temp, bytes, items, items, ints, ints, 5),
      DeviceScan::ExclusiveSum(temp, bytes, items, items, count),
      DeviceSegmentedReduce::Sum(temp, bytes, items, floats, 5, ints, ints),
      DeviceSegmentedSort::SortKeys(temp, bytes, items, items, 5, 5, ints, ints),
      DeviceSelect::If(temp, bytes, items, items, ints, count, IsOdd{}),
      DeviceTransform::Transform(items, floats, count, CastOp<int>{}),
  };
  static_cast<void>(errors);
}

__global__ void use_primitives(int16_t* data, unsigned* counts) {
  int16_t items[3];
  BlockLoad<int16_t, 64, 3, BLOCK_LOAD_WARP_TRANSPOSE>().Load(data, items, 100);
  BlockScan<int16_t, 64>().InclusiveSum(items, items);
  BlockMergeSort<int16_t, 64, 3>().Sort(items, Less{});
  BlockRadixSort<int16_t, 64, 3>().Sort(items);
  BlockHistogram<int16_t, 64, 3, 16>().Histogram(items, counts);
  items[0] = BlockReduce<int16_t, 64>().Sum(items);
  __shared__ WarpScan<int16_t, 8>::TempStorage storage;
  WarpScan<int16_t, 8>(storage).ExclusiveSum(items[0], items[1]);
  hipcub::internal::ThreadScanInclusive(items, items, Sum{});
  counts[0] = Max{}(counts[1], int(CountingInputIterator<int16_t>(1)[2]));
  BlockStore<int16_t, 64, 3, BLOCK_STORE_VECTORIZE>().Store(data, items);
}

hipError_t use_allocator(void** block) { return CachingDeviceAllocator().DeviceAllocate(block, 1); }

int16_t own_fault(int wide) { return wide; }
