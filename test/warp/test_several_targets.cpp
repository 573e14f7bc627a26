// What must hold when the host pass and the device passes see different warp widths. For the
// emulator this one program is built for both targets, and run on each.

#include <cstdint>
#include <vector>

#include "hipcub/hipcub.hpp"
#include "test/support/kernel.hpp"

namespace test {
namespace {

// The launch would not find its kernel if the hardware's width were part of `WarpReduce`'s name.
template <class WarpReduce>
__global__ void count_lanes(int* lanes) {
  __shared__ typename WarpReduce::TempStorage storage[2];
  const int count = WarpReduce(storage[hipcub::WarpId()]).Sum(1);
  if (threadIdx.x == 0) *lanes = count;
}

TEST(SeveralTargets, DefaultWidthIsTheHardwares) {
  const auto lanes = output<int>(1);
  run_kernel(count_lanes<hipcub::WarpReduce<int>>, 1, 64, lanes.get());
  EXPECT_EQ(lanes.read()[0], hardware_warp_threads());
}

template <class Primitive>
__global__ void measure_storage(size_t* bytes) {
  *bytes = sizeof(typename Primitive::TempStorage);
}

template <class... Primitives>
void expect_host_size_covers_device_size() {
  const auto bytes = output<size_t>(1);
  int index = 0;
  const auto expect_covered = [&](void (*kernel)(size_t*), size_t host_bytes) {
    run_kernel(kernel, 1, 1, bytes.get());
    EXPECT_GE(host_bytes, bytes.read()[0]) << "primitive " << index++;
  };
  (expect_covered(measure_storage<Primitives>, sizeof(typename Primitives::TempStorage)), ...);
}

template <int Threads>
void check_storage_sizes() {
  using namespace hipcub;
  expect_host_size_covers_device_size<
      BlockReduce<double, Threads>, BlockReduce<int, Threads, BLOCK_REDUCE_RAKING>,
      BlockScan<double, Threads>, BlockScan<int, Threads, BLOCK_SCAN_WARP_SCANS>,
      BlockLoad<int, Threads, 4, BLOCK_LOAD_WARP_TRANSPOSE>,
      BlockLoad<int, Threads, 4, BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED>,
      BlockStore<int, Threads, 4, BLOCK_STORE_WARP_TRANSPOSE>, BlockExchange<int, Threads, 4, true>,
      BlockRadixSort<int, Threads, 2, int>, BlockRadixRank<Threads, 4, false>,
      BlockRadixRankMatch<Threads, 4, false>, BlockMergeSort<int, Threads == 96 ? 64 : Threads, 3>,
      BlockHistogram<uint8_t, Threads, 4, 256>, BlockRunLengthDecode<int, Threads, 2, 4>,
      BlockRakingLayout<int, Threads>, WarpExchange<int, 4>, WarpLoad<int, 4, WARP_LOAD_TRANSPOSE>,
      WarpMergeSort<int, 4>>();
}

TEST(SeveralTargets, StorageSizedOnTheHostIsEnough) {
  check_storage_sizes<32>();
  check_storage_sizes<96>();
  check_storage_sizes<256>();
}

TEST(SeveralTargets, DeviceCall) {
  const auto items = random_bits<uint32_t>(20'000);
  const auto data = in_out(items);
  run(DEVICE_CALL(hipcub::DeviceScan::InclusiveScan(temp, temp_bytes, data.get(), Compose{}, 20'000,
                                                    stream)),
      [&] { EXPECT_TRUE(equal(data.read(), reference::inclusive_scan(items, Compose{}))); });
}

}  // namespace
}  // namespace test
