// The inputs of GridQueue and GridEvenShare that CUB's classes get wrong.
#include <cstdint>

#include "hipcub/grid/grid_even_share.hpp"
#include "hipcub/grid/grid_queue.hpp"
#include "test/support/kernel.hpp"

namespace test {
namespace {

constexpr int64_t kLarge = int64_t{5} << 32;

__global__ void claim_items(hipcub::GridQueue<int64_t> queue, int64_t* offsets) {
  offsets[0] = queue.Drain(kLarge);
  offsets[1] = queue.Drain(1);
  offsets[2] = queue.Fill(1);
}

TEST(GridQueue, FillsAndResetsFromAGraph) {
  const auto counters = output<int64_t>(hipcub::GridQueue<int64_t>::AllocationSize() / 8);
  const auto offsets = output<int64_t>(3);
  hipcub::GridQueue<int64_t> queue(counters.get());
  run_without_storage(
      [&](hipStream_t stream) {
        const hipError_t error = queue.FillAndResetDrain(kLarge + 77, stream);
        if (error == hipSuccess) claim_items<<<1, 1, 0, stream>>>(queue, offsets.get());
        return error;
      },
      [&] { EXPECT_TRUE(equal(offsets.read(), {0, kLarge, kLarge + 77})); });
}

__global__ void report_ends(hipcub::GridEvenShare<int64_t> share, int64_t* ends) {
  share.BlockInit<1, hipcub::GRID_MAPPING_RAKE>();
  ends[blockIdx.x] = share.block_end;
}

TEST(GridEvenShare, SharesMoreTilesThanAnIntCounts) {
  hipcub::GridEvenShare<int64_t> share;
  share.DispatchInit(kLarge + 1, 2, 1);
  ASSERT_EQ(share.grid_size, 2);
  const auto ends = output<int64_t>(2);
  run_kernel(report_ends, 2, 1, share, ends.get());
  EXPECT_TRUE(equal(ends.read(), {kLarge / 2 + 1, kLarge + 1}));
}

}  // namespace
}  // namespace test
