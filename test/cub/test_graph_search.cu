// Breadth-first search in the manner of graph libraries: CUB builds the rows, and warps of 32 lanes
// expand the frontier.

#include <thrust/device_ptr.h>
#include <thrust/execution_policy.h>
#include <thrust/fill.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#include <cub/cub.cuh>
#include <queue>

#include "test/cub/data.cuh"

namespace test {
namespace {

constexpr int kVertices = 900;
constexpr int kEdges = 3600;
constexpr int kThreads = 96;
constexpr unsigned kAllLanes = 0xffffffff;

// Each lane brings a vertex. The warp then shares out all their edges, by a scan of the degrees.
__global__ void expand(const int* row_starts, const int* targets, const int* frontier, int size,
                       int level, int* levels) {
  using Scan = ::cub::WarpScan<int>;
  __shared__ Scan::TempStorage storage[kThreads / CUB_WARP_THREADS(0)];
  __shared__ int edges_before[kThreads / 32][32];
  const int warp = threadIdx.x / 32;
  const int lane = threadIdx.x % 32;
  const int place = blockIdx.x * kThreads + threadIdx.x;
  if (!__any_sync(kAllLanes, place < size)) return;

  const int first = place < size ? row_starts[frontier[place]] : 0;
  const int degree = place < size ? row_starts[frontier[place] + 1] - first : 0;
  int total = 0;
  Scan(storage[warp]).ExclusiveSum(degree, edges_before[warp][lane], total);
  __syncwarp();
  for (int edge = lane; __ballot_sync(kAllLanes, edge < total) != 0; edge += warpSize) {
    const int owner = cub::UpperBound(edges_before[warp], 32, edge) - 1;
    const int owners_first = __shfl_sync(kAllLanes, first, owner);
    if (edge < total) {
      atomicCAS(levels + targets[owners_first + edge - edges_before[warp][owner]], -1, level);
    }
  }
}

struct IsAtLevel {
  int level;

  __host__ __device__ bool operator()(int given) const { return given == level; }
};

std::vector<int> search_on_host(const std::vector<int>& sources, const std::vector<int>& targets) {
  std::vector<int> levels(kVertices, -1);
  levels[sources[0]] = 0;
  for (std::queue<int> queue({sources[0]}); !queue.empty(); queue.pop()) {
    for (int edge = 0; edge < kEdges; ++edge) {
      if (sources[edge] != queue.front() || levels[targets[edge]] != -1) continue;
      levels[targets[edge]] = levels[queue.front()] + 1;
      queue.push(targets[edge]);
    }
  }
  return levels;
}

// Takes its storage from the allocator, as CUB's own examples do.
template <class Call>
void with_cached_storage(Call call) {
  static cub::CachingDeviceAllocator allocator(true);
  void* temp = nullptr;
  size_t bytes = 0;
  CubDebugExit(call(temp, bytes));
  CubDebugExit(allocator.DeviceAllocate(&temp, bytes));
  CubDebugExit(call(temp, bytes));
  CubDebugExit(allocator.DeviceFree(temp));
}

TEST(GraphSearch, LevelsAreTheShortestDistances) {
  const auto host_sources = random_items<int>(kEdges, 0, kVertices - 1, 2);
  const auto host_targets = random_items<int>(kEdges, 0, kVertices - 1, 3);
  const DeviceArray<int> sources(host_sources), spare_sources(kEdges);
  const DeviceArray<int> targets(host_targets), spare_targets(kEdges);
  const DeviceArray<int> row_starts(kVertices + 1);
  cub::DoubleBuffer<int> keys(sources.get(), spare_sources.get());
  cub::DoubleBuffer<int> values(targets.get(), spare_targets.get());
  with_cached_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceRadixSort::SortPairs(temp, bytes, keys, values, kEdges, 0,
                                           cub::Log2<kVertices>::VALUE);
  });
  with_cached_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceHistogram::HistogramEven(temp, bytes, keys.Current(), row_starts.get(),
                                               kVertices + 1, 0, kVertices, kEdges);
  });
  with_cached_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceScan::ExclusiveSum(temp, bytes, row_starts.get(), kVertices + 1);
  });

  const DeviceArray<int> levels(kVertices), frontier(kVertices), size(1);
  thrust::fill_n(thrust::cuda::par.on(nullptr), levels.get(), kVertices, -1);
  thrust::device_pointer_cast(levels.get())[host_sources[0]] = 0;
  for (int level = 0;; ++level) {
    const auto flags = thrust::make_transform_iterator(levels.get(), IsAtLevel{level});
    with_cached_storage([&](void* temp, size_t& bytes) {
      return cub::DeviceSelect::Flagged(temp, bytes, thrust::counting_iterator<int>(0), flags,
                                        thrust::device_pointer_cast(frontier.get()), size.get(),
                                        kVertices);
    });
    const int count = size.read()[0];
    if (count == 0) break;
    expand<<<cuda::ceil_div(count, kThreads), kThreads>>>(
        row_starts.get(), values.Current(), frontier.get(), count, level + 1, levels.get());
  }
  const auto expected = search_on_host(host_sources, host_targets);
  ASSERT_GT(*std::max_element(expected.begin(), expected.end()), 5);
  EXPECT_EQ(levels.read(), expected);
}

}  // namespace
}  // namespace test
