// Kernels whose blocks pass data to each other: ours, and rocPRIM's look-back on a wide state.
#include "hipcub/agent/single_pass_scan_operators.hpp"
#include "hipcub/device/device_find.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/device/device_segmented_sort.hpp"
#include "hipcub/device/device_topk.hpp"
#include "hipcub/grid/grid_barrier.hpp"

__global__ void meet_twice(hipcub::GridBarrier barrier, int* items) {
  items[blockIdx.x * blockDim.x + threadIdx.x] = 1;
  barrier.Sync();
  barrier.Sync();
}

__global__ void publish_tile(hipcub::ScanTileState<int> state, const int* in, int* out) {
  __shared__ int sum;
  out[threadIdx.x] = 1;
  sum = in[threadIdx.x];
  __syncthreads();
  if (threadIdx.x == 0) state.SetInclusive<hipcub::MemoryOrder::acquire_release>(blockIdx.x, sum);
}

struct IsOdd {
  __device__ bool operator()(unsigned key) const { return key % 2 != 0; }
};

hipError_t find(void* storage, size_t& bytes, const unsigned* keys, int* place) {
  return hipcub::DeviceFind::FindIf(storage, bytes, keys, place, IsOdd{}, 1 << 24);
}

hipError_t sort(void* storage, size_t& bytes, const unsigned* keys, unsigned* out,
                const int* offsets) {
  return hipcub::DeviceSegmentedSort::SortKeys(storage, bytes, keys, out, 1 << 24, 100, offsets,
                                               offsets + 1);
}

hipError_t choose(void* storage, size_t& bytes, const unsigned* keys, unsigned* out) {
  namespace ex = hipcub::execution;
  return hipcub::DeviceTopK::MaxKeys(
      storage, bytes, keys, out, 1 << 24, 100,
      ex::require(ex::determinism::not_guaranteed, ex::output_ordering::unsorted));
}

hipError_t scan(void* storage, size_t& bytes, const double4* in, double4* out) {
  return hipcub::DeviceScan::InclusiveSum(storage, bytes, in, out, 1 << 24);
}

hipError_t sum_runs(void* storage, size_t& bytes, int* keys, double* values, int* runs) {
  return hipcub::DeviceReduce::ReduceByKey(storage, bytes, keys, keys + (1 << 24), values,
                                           values + (1 << 24), runs, hipcub::Sum{}, 1 << 24);
}
