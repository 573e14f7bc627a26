// The binning stage of a tile-based splat rasteriser: count the tiles that each splat touches, scan
// the counts, emit a key for each touch, sort by tile and depth, and find each tile's range.

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

#include <cstdint>
#include <cub/cub.cuh>
#include <cub/device/device_radix_sort.cuh>

#include "cuda_runtime.h"
#include "device_launch_parameters.h"
#include "test/cub/data.cuh"

namespace cg = cooperative_groups;

namespace test {
namespace {

constexpr int kTiles = 6;  // In each direction.
constexpr int kTileBits = 6;
constexpr int kTileSize = 16;
constexpr int kSplats = 700;

struct Splat {
  float2 centre;
  float radius;
  float depth;

  __host__ __device__ int4 tiles() const {
    const auto tile = [](float place) {
      return place < 0 ? 0 : place >= kTiles * kTileSize ? kTiles - 1 : int(place) / kTileSize;
    };
    return make_int4(tile(centre.x - radius), tile(centre.y - radius), tile(centre.x + radius),
                     tile(centre.y + radius));
  }
};

__global__ void count_touches(const Splat* splats, uint32_t* touches) {
  const auto i = cg::this_grid().thread_rank();
  if (i >= kSplats) return;
  const int4 box = splats[i].tiles();
  touches[i] = (box.z - box.x + 1) * (box.w - box.y + 1);
}

__global__ void emit_keys(const Splat* splats, const uint32_t* ends, uint64_t* keys,
                          uint32_t* ids) {
  const auto i = cg::this_grid().thread_rank();
  if (i >= kSplats) return;
  uint32_t place = i == 0 ? 0 : ends[i - 1];
  const int4 box = splats[i].tiles();
  for (int y = box.y; y <= box.w; ++y) {
    for (int x = box.x; x <= box.z; ++x, ++place) {
      keys[place] = uint64_t(y * kTiles + x) << 32 | __float_as_uint(splats[i].depth);
      ids[place] = i;
    }
  }
}

__global__ void find_ranges(int count, const uint64_t* keys, uint2* ranges) {
  const int i = cg::this_grid().thread_rank();
  if (i >= count) return;
  const uint32_t tile = keys[i] >> 32;
  if (i == 0 || keys[i - 1] >> 32 != tile) ranges[tile].x = i;
  if (i == count - 1 || keys[i + 1] >> 32 != tile) ranges[tile].y = i + 1;
}

// Each warp adds up the ids of its share of a tile's list, weighted by their places in it.
__global__ void __launch_bounds__(kTileSize* kTileSize)
    render(const uint2* ranges, const uint32_t* ids, uint32_t* image) {
  const auto block = cg::this_thread_block();
  const auto warp = cg::tiled_partition<32>(block);
  const uint32_t tile = block.group_index().y * kTiles + block.group_index().x;
  const uint2 range = ranges[tile];
  uint32_t sum = 0;
  for (uint32_t i = range.x + block.thread_rank();; i += block.size()) {
    if (__syncthreads_count(i >= range.y) == int(block.size())) break;
    if (i < range.y) sum += ids[i] * (i - range.x + 1);
  }
  sum = cg::reduce(warp, sum, cg::plus<uint32_t>());
  if (warp.thread_rank() == 0) atomicAdd(image + tile, sum);
}

std::vector<uint32_t> render_on_host(const std::vector<Splat>& splats) {
  std::vector<uint32_t> image(kTiles * kTiles), lengths(image.size());
  const auto nearer = [](const Splat& a, const Splat& b) { return a.depth < b.depth; };
  for (const int id : sorted_order(splats, splats.size(), nearer)) {
    const int4 box = splats[id].tiles();
    for (int y = box.y; y <= box.w; ++y) {
      for (int x = box.x; x <= box.z; ++x) image[y * kTiles + x] += id * ++lengths[y * kTiles + x];
    }
  }
  return image;
}

TEST(Rasteriser, TilesListTheirSplatsByDepth) {
  const auto numbers = random_items<float>(4 * kSplats, 1, kTiles * kTileSize);
  std::vector<Splat> host;
  for (size_t i = 0; i < numbers.size(); i += 4) {
    host.push_back({make_float2(numbers[i], numbers[i + 1]), numbers[i + 2] / 2, numbers[i + 3]});
  }
  const DeviceArray<Splat> splats(host);
  const DeviceArray<uint32_t> touches(kSplats);
  count_touches<<<(kSplats + 255) / 256, 256>>>(splats.get(), touches.get());
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceScan::InclusiveSum(temp, bytes, touches.get(), touches.get(), kSplats);
  });

  const int count = touches.read().back();
  const DeviceArray<uint64_t> keys(count), sorted_keys(count);
  const DeviceArray<uint32_t> ids(count), sorted_ids(count);
  emit_keys<<<(kSplats + 255) / 256, 256>>>(splats.get(), touches.get(), keys.get(), ids.get());
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceRadixSort::SortPairs(temp, bytes, keys.get(), sorted_keys.get(), ids.get(),
                                           sorted_ids.get(), count, 0, 32 + kTileBits);
  });

  const DeviceArray<uint2> ranges(kTiles * kTiles);
  const DeviceArray<uint32_t> image(kTiles * kTiles);
  find_ranges<<<(count + 255) / 256, 256>>>(count, sorted_keys.get(), ranges.get());
  render<<<dim3(kTiles, kTiles), dim3(kTileSize, kTileSize)>>>(ranges.get(), sorted_ids.get(),
                                                               image.get());
  EXPECT_EQ(image.read(), render_on_host(host));
}

}  // namespace
}  // namespace test
