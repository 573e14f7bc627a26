#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <type_traits>
#include <vector>

#include "hipcub/grid/grid_barrier.hpp"
#include "hipcub/grid/grid_even_share.hpp"
#include "hipcub/grid/grid_queue.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/thread/thread_load.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/thread/thread_reduce.hpp"
#include "hipcub/thread/thread_scan.hpp"
#include "hipcub/thread/thread_store.hpp"
#include "hipcub/util_type.hpp"
#include "test/support/kernel.hpp"

namespace test {
namespace {

TEST(Functors, Arithmetic) {
  EXPECT_EQ(hipcub::Sum{}(uint8_t{200}, uint8_t{100}), 300);
  EXPECT_EQ(hipcub::Difference{}(1, 2.5), -1.5);
  EXPECT_EQ(hipcub::CastOp<int>{}(2.9), 2);
  EXPECT_TRUE(hipcub::Equality{}(2, 2.0) && !hipcub::Equality{}(2, 3));
  EXPECT_TRUE(hipcub::Inequality{}(2, 3) && !hipcub::Inequality{}(2, 2.0));
}

TEST(Functors, MinAndMaxKeepTheirFirstArgumentUnlessItLoses) {
  EXPECT_EQ(hipcub::Min{}(2, 1.5), 1.5);
  EXPECT_EQ(hipcub::Max{}(2, 1.5), 2);
  EXPECT_EQ(hipcub::Max{}(1.0F, NAN), 1);
  EXPECT_TRUE(std::isnan(hipcub::Min{}(NAN, 1.0F)));
}

TEST(Functors, ArgMinAndArgMaxPreferTheSmallerKey) {
  using Pair = hipcub::KeyValuePair<int, float>;
  EXPECT_EQ(hipcub::ArgMin{}(Pair(1, 5), Pair(2, 4)).key, 2);
  EXPECT_EQ(hipcub::ArgMax{}(Pair(1, 5), Pair(2, 4)).key, 1);
  EXPECT_EQ(hipcub::ArgMin{}(Pair(3, 5), Pair(2, 5)).key, 2);
  EXPECT_EQ(hipcub::ArgMax{}(Pair(2, 5), Pair(3, 5)).key, 2);
}

// Its call operator is not const.
struct Subtract {
  HIPCUB_HOST_DEVICE int operator()(int a, int b) { return a - b; }
};

TEST(Functors, Wrappers) {
  EXPECT_EQ(hipcub::Division{}(7, 2), 3);
  EXPECT_EQ(hipcub::Division{}(7, 2.0), 3.5);
  const hipcub::InequalityWrapper<hipcub::Equality> differ(hipcub::Equality{});
  EXPECT_TRUE(differ(1, 2) && !differ(2, 2.0));
  EXPECT_EQ(hipcub::BinaryFlip<hipcub::Division>(hipcub::Division{})(2, 7.0), 3.5);
  EXPECT_EQ(hipcub::MakeBinaryFlip(Subtract{})(2, 7), 5);
  EXPECT_EQ(hipcub::SwizzleScanOp<Subtract>(Subtract{})(2, 7), 5);
}

TEST(Functors, BySegmentRestartsAtAHead) {
  using Pair = hipcub::KeyValuePair<int, int>;
  const Pair within = hipcub::ReduceBySegmentOp<Subtract>{}(Pair(2, 10), Pair(0, 3));
  const Pair across = hipcub::ReduceBySegmentOp<Subtract>(Subtract{})(Pair(2, 10), Pair(1, 3));
  EXPECT_TRUE(within.key == 2 && within.value == 7);
  EXPECT_TRUE(across.key == 3 && across.value == 3);
}

TEST(Functors, ByKeyRestartsAtANewKey) {
  using Pair = hipcub::KeyValuePair<int, int>;
  hipcub::ReduceByKeyOp<hipcub::Sum> add_within_key;
  const Pair same = add_within_key(Pair(2, 10), Pair(2, 3));   // key 2, value 13
  const Pair other = add_within_key(Pair(2, 10), Pair(5, 3));  // key 5, value 3
  EXPECT_TRUE(same.key == 2 && same.value == 13);
  EXPECT_TRUE(other.key == 5 && other.value == 3);
  EXPECT_EQ(hipcub::ReduceByKeyOp<Subtract>(Subtract{})(Pair(2, 10), Pair(2, 3)).value, 7);
}

constexpr int kWaysToCopy = 12;

// Copies each of a thread's items in another way.
template <class T>
__global__ void copy_with_every_modifier(const T* in, T* out) {
  using namespace hipcub;
  in += threadIdx.x * kWaysToCopy;
  out += threadIdx.x * kWaysToCopy;
  ThreadStore(out, ThreadLoad(in));
  ThreadStore<STORE_DEFAULT>(out + 1, ThreadLoad<LOAD_DEFAULT>(in + 1));
  ThreadStore<STORE_WB>(out + 2, ThreadLoad<LOAD_CA>(in + 2));
  ThreadStore<STORE_CG>(out + 3, ThreadLoad<LOAD_CG>(in + 3));
  ThreadStore<STORE_CS>(out + 4, ThreadLoad<LOAD_CS>(in + 4));
  ThreadStore<STORE_WT>(out + 5, ThreadLoad<LOAD_CV>(in + 5));
  ThreadStore<STORE_DEFAULT>(out + 6, ThreadLoad<LOAD_LDG>(in + 6));

  __shared__ Uninitialized<T[32]> staging;
  T* const slot = staging.Alias() + threadIdx.x;
  ThreadStore<STORE_VOLATILE>(slot, ThreadLoad<LOAD_VOLATILE>(in + 7));
  ThreadStore<STORE_VOLATILE>(out + 7, ThreadLoad<LOAD_VOLATILE>(slot));

  UnrolledThreadLoad<2, LOAD_CG>(in + 8, out + 8);
  UnrolledCopy<2>(in + 10, out + 10);
}

template <class Word, int Count, int Alignment = alignof(Word)>
struct alignas(Alignment) Words {
  Word words[Count];
};

template <class T>
class ThreadLoadAndStore : public testing::Test {};
// One type for each width of word, alone and in a row.
using ItemTypes = testing::Types<int8_t, __half, float, double, Words<uint8_t, 3>,
                                 Words<uint16_t, 5>, Words<uint32_t, 3>, Words<uint32_t, 8, 16>>;
TYPED_TEST_SUITE(ThreadLoadAndStore, ItemTypes);

TYPED_TEST(ThreadLoadAndStore, EveryModifierMovesEveryByte) {
  static_assert(std::is_same_v<decltype(hipcub::LOAD_CS), hipcub::CacheLoadModifier> &&
                std::is_same_v<decltype(hipcub::STORE_CS), hipcub::CacheStoreModifier>);
  using T = TypeParam;
  const auto bytes = random_integers<uint8_t>(32 * kWaysToCopy * sizeof(T), 0, 255);
  std::vector<T> items(32 * kWaysToCopy);
  std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
  const auto in = input(items);
  const auto out = output<T>(items.size());
  run_kernel(copy_with_every_modifier<T>, 1, 32, in.get(), out.get());
  std::vector<uint8_t> copied(bytes.size());
  out.download(copied.data());
  EXPECT_TRUE(equal(copied, bytes));
}

__global__ void sum_quads(const int* in, int* out) {
  int items[4];
  hipcub::UnrolledThreadLoad<4, hipcub::LOAD_CS>(in + 4 * threadIdx.x, items);
  const int sum = hipcub::ThreadReduce(items, hipcub::Sum{});
  hipcub::ThreadStore<hipcub::STORE_CS>(out + threadIdx.x, sum);
}

TEST(Thread, LoadsReducesAndStores) {
  const auto in = input<int>({1, 2, 3, 4, 10, 20, 30, 40});
  const auto out = output<int>(2);
  run_kernel(sum_quads, 1, 2, in.get(), out.get());
  EXPECT_TRUE(equal(out.read(), {10, 100}));
}

__global__ void reduce_in_every_form(const uint32_t* in, uint32_t prefix, uint32_t* out) {
  uint32_t items[5];
  hipcub::UnrolledCopy<5>(in, items);
  out[0] = hipcub::ThreadReduce(items, Compose{});
  out[1] = hipcub::ThreadReduce(items, Compose{}, prefix);
  out[2] = hipcub::ThreadReduce<3>(in, Compose{});
  out[3] = hipcub::ThreadReduce<3>(in, Compose{}, prefix);
  out[4] = hipcub::ThreadReduce<0>(in, Compose{}, prefix);
  out[5] = hipcub::internal::ThreadReduce<1>(in, Compose{});
  out[6] = hipcub::internal::ThreadReduce(items, Compose{}, prefix);

  // The operator's type, not the item's, holds the total.
  const uint8_t bytes[] = {200, 100, 50};
  out[7] = hipcub::ThreadReduce(bytes, hipcub::Sum{});
  out[8] = uint32_t(2 * hipcub::ThreadReduce(bytes, hipcub::Sum{}, 0.5));
  const Custom customs[] = {{1, 2}, {30, 40}};
  out[9] = hipcub::ThreadReduce(customs, hipcub::Sum{}).minor;
  out[10] = hipcub::ThreadLoad<hipcub::LOAD_DEFAULT>(hipcub::CountingInputIterator<int>(6));
}

TEST(ThreadReduce, KeepsTheOrderAndWidensTheTotal) {
  const auto items = random_integers<uint32_t>(6, 0, UINT32_MAX);
  const uint32_t prefix = items[5];
  const auto fold = [&](uint32_t start, int first, int last) {
    return std::accumulate(items.begin() + first, items.begin() + last, start, Compose{});
  };
  const auto in = input(items);
  const auto out = output<uint32_t>(11);
  run_kernel(reduce_in_every_form, 1, 1, in.get(), prefix, out.get());
  EXPECT_TRUE(equal(out.read(),
                    {fold(items[0], 1, 5), fold(prefix, 0, 5), fold(items[0], 1, 3),
                     fold(prefix, 0, 3), prefix, items[0], fold(prefix, 0, 5), 350, 701, 42, 6}));
}

// On NVIDIA these ranges are those of cuda::std, and no others.
#ifdef HIPCUB_ROCPRIM_API
struct Span {
  static constexpr size_t extent = 2;
  const int* items;
  HIPCUB_DEVICE int operator[](int i) const { return items[i]; }
};

struct Mdspan : Span {
  static constexpr size_t rank() { return 1; }
  static constexpr size_t static_extent(size_t /*r*/) { return 3; }
};

__global__ void reduce_ranges(std::array<int, 4> items, int* out) {
  out[0] = hipcub::ThreadReduce(items, hipcub::Sum{});
  out[1] = hipcub::ThreadReduce(Span{items.data()}, hipcub::Sum{});
  out[2] = hipcub::ThreadReduce(Mdspan{{items.data()}}, hipcub::Sum{});
}

TEST(ThreadReduce, TakesItsLengthFromARange) {
  const auto out = output<int>(3);
  run_kernel(reduce_ranges, 1, 1, std::array{1, 20, 300, 4000}, out.get());
  EXPECT_TRUE(equal(out.read(), {4321, 21, 321}));
}
#endif

// Appends a decimal digit, so a result spells out its operands.
struct AppendDigit {
  HIPCUB_DEVICE int operator()(int number, int digit) const { return 10 * number + digit; }
};

// Each row is scanned in place.
__global__ void scan_in_every_form(int (*rows)[3], int* totals) {
  using namespace hipcub::internal;
  const AppendDigit op;
  int* const flat = rows[0];
  totals[0] = ThreadScanInclusive(rows[0], rows[0], op);
  totals[1] = ThreadScanInclusive(rows[1], rows[1], op, 9);
  totals[2] = ThreadScanExclusive(rows[2], rows[2], op, 9);
  totals[3] = ThreadScanInclusive<3>(flat + 9, flat + 9, op);
  totals[4] = ThreadScanInclusive<3>(flat + 12, flat + 12, op, 9, false);
  totals[5] = ThreadScanExclusive<3>(flat + 15, flat + 15, op, 9, false);
  rows[5][0] = 0;  // Undefined until now.
}

TEST(ThreadScan, WorksInPlace) {
  std::vector<int> items;
  for (int row = 0; row < 6; ++row) items.insert(items.end(), {1, 2, 3});
  const auto rows = in_out(items);
  const auto totals = output<int>(6);
  run_kernel(scan_in_every_form, 1, 1, static_cast<int (*)[3]>(rows.data()), totals.get());
  EXPECT_TRUE(equal(rows.read(),
                    {1, 12, 123, 91, 912, 9123, 9, 91, 912, 1, 12, 123, 1, 12, 123, 0, 1, 12}));
  EXPECT_TRUE(equal(totals.read(), {123, 9123, 9123, 123, 123, 123}));
}

constexpr int kTile = 10;

// Per block: offset, end and stride, from each form of BlockInit.
template <class Offset>
__global__ void report_shares(hipcub::GridEvenShare<Offset> given, Offset* out) {
  hipcub::GridEvenShare<Offset> shares[] = {given, given, given, given, given};
  const int block = blockIdx.x;
  shares[0].template BlockInit<kTile, hipcub::GRID_MAPPING_RAKE>();
  shares[1].template BlockInit<kTile>(block, hipcub::Int2Type<hipcub::GRID_MAPPING_RAKE>{});
  shares[2].template BlockInit<kTile, hipcub::GRID_MAPPING_STRIP_MINE>();
  shares[3].template BlockInit<kTile>(
      block, std::integral_constant<int, hipcub::GRID_MAPPING_STRIP_MINE>{});
  shares[4].template BlockInit<kTile>(block, block + 7);
  out += 15 * block;
  for (const auto& share : shares) {
    *out++ = share.block_offset;
    *out++ = share.block_end;
    *out++ = share.block_stride;
  }
}

// `starts` are those of the blocks' runs, and then the number of items.
template <class Offset>
void check_shares(int max_blocks, const std::vector<Offset>& starts) {
  const int blocks = int(starts.size()) - 1;
  const Offset count = starts.back();
  hipcub::GridEvenShare<Offset> share;
  share.DispatchInit(count, max_blocks, kTile);
  ASSERT_EQ(share.grid_size, blocks);
  EXPECT_EQ(share.num_items, count);

  std::vector<Offset> expected;
  for (Offset b = 0; b < blocks; ++b) {
    for (int i = 0; i < 2; ++i) expected.insert(expected.end(), {starts[b], starts[b + 1], kTile});
    for (int i = 0; i < 2; ++i) expected.insert(expected.end(), {b * kTile, count, blocks * kTile});
    expected.insert(expected.end(), {b, b + 7, kTile});
  }
  const auto out = output<Offset>(expected.size());
  run_kernel(report_shares<Offset>, blocks, 1, share, out.get());
  EXPECT_TRUE(equal(out.read(), expected));
}

TEST(GridEvenShare, GivesTheExtraTilesToTheFirstBlocks) {
  static_assert(hipcub::GRID_MAPPING_DYNAMIC == hipcub::GridMappingStrategy(2));
  check_shares<int>(4, {0, 30, 60, 80, 95});
  check_shares<int>(100, {0, 10, 20, 21});
  check_shares<int>(2, {0, 1'073'741'830, INT32_MAX});
  check_shares<int64_t>(2, {0, 4'000'000'010, 8'000'000'003});
}

TEST(GridEvenShare, NeedsNoBlocksForNoItems) {
  hipcub::GridEvenShare<int> share;
  share.DispatchInit(50, 4, kTile);
  share.DispatchInit(0, 4, kTile);
  EXPECT_EQ(share.grid_size, 0);
  EXPECT_EQ(share.num_items, 0);
}

__global__ void count_tiles(hipcub::GridEvenShare<int> share, int* tiles) {
  share.BlockInit<128, hipcub::GRID_MAPPING_RAKE>();
  int count = 0;
  for (int first = share.block_offset; first < share.block_end; first += share.block_stride)
    ++count;
  tiles[blockIdx.x] = count;
}

TEST(GridEvenShare, BlocksWalkTheirTiles) {
  hipcub::GridEvenShare<int> share;
  share.DispatchInit(1000, 3, 128);
  const auto tiles = output<int>(3);
  run_kernel(count_tiles, share.grid_size, 1, share, tiles.get());
  EXPECT_TRUE(equal(tiles.read(), {3, 3, 2}));
}

__global__ void keep_odd(hipcub::GridQueue<int> queue, int* kept) {
  const int number = blockIdx.x * blockDim.x + threadIdx.x;
  if (number % 2 == 1) kept[queue.Fill(1)] = number;
}

__global__ void drain_in_threes(hipcub::GridQueue<int> queue, int* visits) {
  int size = 0;
  if (queue.FillSize(size) != hipSuccess) return;
  for (int first = queue.Drain(3); first < size; first = queue.Drain(3)) {
    for (int i = first; i < first + 3 && i < size; ++i) atomicAdd(visits + i, 1);
  }
}

__global__ void reset_in_a_kernel(hipcub::GridQueue<int> queue, int* seen) {
  seen[0] = queue.FillAndResetDrain(9);
  seen[1] = queue.Drain(4);
  seen[2] = queue.Drain(4);
  seen[3] = queue.ResetDrain();
  seen[4] = queue.Drain(1);
  seen[5] = queue.Fill(2);
  seen[6] = queue.ResetFill();
  seen[7] = queue.Fill(2);
}

// The counters outlive a launch, so they are not in a buffer that the harness restores.
class GridQueueTest : public testing::Test {
 protected:
  void SetUp() override {
    check(hipMalloc(&storage, hipcub::GridQueue<int>::AllocationSize()));
    check(hipMemset(storage, 0x55, hipcub::GridQueue<int>::AllocationSize()));
    queue = hipcub::GridQueue<int>(storage);
  }
  void TearDown() override { check(hipFree(storage)); }

  void expect_to_drain(int count) {
    int size = 0;
    check(queue.FillSize(size));
    check(hipDeviceSynchronize());
    EXPECT_EQ(size, count);
    const auto visits = in_out(std::vector<int>(count, 0));
    run_kernel(drain_in_threes, 2, 8, queue, visits.get());
    EXPECT_TRUE(equal(visits.read(), std::vector<int>(count, 1)));
  }

  void* storage = nullptr;
  hipcub::GridQueue<int> queue;
};

TEST_F(GridQueueTest, DrainsWhatWasFilledOnce) {
  const auto kept = output<int>(100);
  check(queue.ResetFill());
  run_kernel(keep_odd, 4, 50, queue, kept.get());
  std::vector<int> numbers = kept.read();
  std::sort(numbers.begin(), numbers.end());
  for (int i = 0; i < 100; ++i) ASSERT_EQ(numbers[i], 2 * i + 1);
  check(queue.ResetDrain());
  expect_to_drain(100);
}

TEST_F(GridQueueTest, DrainsAGivenSize) {
  check(queue.FillAndResetDrain(77));
  expect_to_drain(77);
  run_kernel(hipcub::FillAndResetDrainKernel<int>, 1, 1, queue, 20);
  expect_to_drain(20);
}

TEST_F(GridQueueTest, ResetsInAKernel) {
  const auto seen = output<int>(8);
  run_kernel(reset_in_a_kernel, 1, 1, queue, seen.get());
  EXPECT_TRUE(equal(seen.read(), {hipSuccess, 0, 4, hipSuccess, 0, 9, hipSuccess, 0}));
}

// In each round every thread takes the item of its twin in the next block.
__global__ void rotate_across_blocks(hipcub::GridBarrier barrier, int* items, int rounds) {
  const int threads = blockDim.x * blockDim.y;
  const int own = (blockIdx.y * gridDim.x + blockIdx.x) * threads + flat_thread();
  const int next = (own + threads) % (gridDim.x * gridDim.y * threads);
  for (int round = 0; round < rounds; ++round) {
    const int item = items[next];
    barrier.Sync();
    items[own] = item;
    barrier.Sync();
  }
}

void check_rotation(const hipcub::GridBarrier& barrier, dim3 grid) {
  constexpr int kRounds = 7;
  const dim3 block(48, 2);
  std::vector<int> expected(grid.x * grid.y * 96);
  std::iota(expected.begin(), expected.end(), 0);
  const auto items = in_out(expected);
  run_kernel(rotate_across_blocks, grid, block, barrier, items.get(), kRounds);
  std::rotate(expected.begin(), expected.begin() + kRounds * 96 % expected.size(), expected.end());
  EXPECT_TRUE(equal(items.read(), expected));
}

TEST(GridBarrier, OrdersRoundsAcrossBlocksAndLaunches) {
  hipcub::GridBarrierLifetime barrier;
  check(barrier.Setup(3));
  check_rotation(barrier, 3);
  check(barrier.Setup(4));
  check_rotation(barrier, dim3(2, 2));
  check(barrier.HostReset());
  check(barrier.HostReset());
  check(barrier.Setup(2));
  check_rotation(barrier, 2);
}

void rotate_in_too_large_a_grid() {
  hipcub::GridBarrierLifetime barrier;
  check(barrier.Setup(1));
  const auto items = output<int>(1 << 20);
  rotate_across_blocks<<<1 << 12, 256>>>(barrier, items.get(), 1);
  std::_Exit(hipDeviceSynchronize() != hipSuccess);
}

TEST(GridBarrierDeathTest, TooLargeAGridIsStopped) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // A forked process cannot use the device.
  EXPECT_DEATH(rotate_in_too_large_a_grid(), "more threads than the device runs at once");
}

__global__ void sum_block_numbers(hipcub::GridBarrier barrier, int* total, int* seen) {
  if (threadIdx.x == 0) atomicAdd(total, int(blockIdx.x));
  barrier.Sync();
  if (threadIdx.x == 0) seen[blockIdx.x] = *total;  // The same in every block.
}

TEST(GridBarrier, EveryBlockSeesTheWholeSum) {
  hipcub::GridBarrierLifetime barrier;
  check(barrier.Setup(4));
  const auto total = in_out<int>({0});
  const auto seen = output<int>(4);
  run_kernel(sum_block_numbers, 4, 64, barrier, total.get(), seen.get());
  EXPECT_TRUE(equal(seen.read(), {6, 6, 6, 6}));
}

}  // namespace
}  // namespace test
