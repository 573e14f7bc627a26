#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "hipcub/block/block_exchange.hpp"
#include "hipcub/block/block_raking_layout.hpp"
#include "hipcub/warp/warp_exchange.hpp"
#include "test/block/tile.hpp"

namespace test {
namespace {

template <class Dialect>
class Exchange : public testing::Test {};
TYPED_TEST_SUITE(Exchange, Dialects);

// A permutation within each `period` consecutive positions.
std::vector<int> random_ranks(int count, int period) {
  auto ranks = counting(count);
  for (int i = 0; i < count; ++i) std::swap(ranks[i], ranks[i - random_between(0, i % period)]);
  return ranks;
}

// Ranks from `kept` on are left out of the guarded and flagged scatters. With InPlace the overloads
// that take one array are called, and else those that write to an array of Output.
template <class Class, class T, class Output, int Items, bool InPlace>
__global__ void exchange_in_block(const T* in, const int* all_ranks, int kept, Output* rows) {
  __shared__ typename Class::TempStorage storage;
  int ranks[Items];
  int guarded_ranks[Items];
  uint8_t flags[Items];
  take_items(all_ranks, ranks);
  for (int i = 0; i < Items; ++i) {
    flags[i] = ranks[i] < kept;
    guarded_ranks[i] = flags[i] ? ranks[i] : -1 - i;
  }

  const auto run = [&](auto call) {
    T items[Items];
    take_items(in, items);
    if constexpr (InPlace) {
      call(Class(), items);
      report(rows, items);
    } else {
      Output output[Items];
      call(Class(storage), items, output);
      report(rows, output);
    }
  };
  run([&](Class exchange, auto&... items) { exchange.BlockedToStriped(items...); });
  run([&](Class exchange, auto&... items) { exchange.StripedToBlocked(items...); });
  run([&](Class exchange, auto&... items) { exchange.ScatterToBlocked(items..., ranks); });
  run([&](Class exchange, auto&... items) { exchange.ScatterToStriped(items..., ranks); });
  run([&](Class exchange, auto&... items) {
    exchange.ScatterToStripedGuarded(items..., guarded_ranks);
  });
  run([&](Class exchange, auto&... items) {
    exchange.ScatterToStripedFlagged(items..., ranks, flags);
  });
  run([&](Class exchange, auto&... items) { exchange.BlockedToWarpStriped(items...); });
  run([&](Class exchange, auto&... items) { exchange.WarpStripedToBlocked(items...); });
}

template <class Dialect, class T, class Block, int Items, bool TimeSliced, bool InPlace,
          class Output = T>
void check_block_exchange() {
  using Class =
      dialect::BlockExchange<Dialect, T, Block::kX, Items, TimeSliced, Block::kY, Block::kZ>;
  constexpr int kSize = Block::kThreads * Items;
  const auto items = random_integers<T>(kSize, -30000, 30000);
  const std::vector<Output> row(items.begin(), items.end());
  const auto ranks = random_ranks(kSize, kSize);
  const int kept = random_between(1, kSize - 1);
  const auto in = input(items);
  const auto ranks_in = input(ranks);
  const auto out = output<Output>(8 * kSize);
  run_kernel(exchange_in_block<Class, T, Output, Items, InPlace>, 1, Block::dim(), in.get(),
             ranks_in.get(), kept, out.get());

  Rows<Output> rows(out, kSize);
  const auto striped = striped_by(Block::kThreads, Block::kThreads, Items);
  auto ranked = scatter(row, ranks);
  EXPECT_TRUE(equal(rows.next(), gather(row, striped)));
  EXPECT_TRUE(equal(rows.next(), scatter(row, striped)));
  EXPECT_TRUE(equal(rows.next(), ranked));
  EXPECT_TRUE(equal(rows.next(), gather(ranked, striped)));
  ranked.resize(kept);
  for (const char* form : {"guarded", "flagged"}) {
    auto tile = scatter(rows.next(), striped);
    tile.resize(kept);
    EXPECT_TRUE(equal(tile, ranked)) << form;
  }
  const auto warp_striped = striped_by(warp_threads<Dialect>(), Block::kThreads, Items);
  EXPECT_TRUE(equal(rows.next(), gather(row, warp_striped)));
  EXPECT_TRUE(equal(rows.next(), scatter(row, warp_striped)));
}

TYPED_TEST(Exchange, BlockOfOneAndAHalfWavesIntoAWiderType) {
  check_block_exchange<TypeParam, int16_t, Shape<8, 4, 3>, 4, false, false, int>();
}

TYPED_TEST(Exchange, BlockInTimeSlicesInPlace) {
  check_block_exchange<TypeParam, int, Shape<160>, 2, true, true>();
}

TEST(BlockExchange, CustomTypeInABlockOfOddSize) {
  check_block_exchange<HardwareWarps, Custom, Shape<25, 3>, 3, false, false>();
  check_block_exchange<CudaWarps, Custom, Shape<75>, 2, true, false>();
}

TEST(BlockExchange, OneAndAHalfWarps) {
  check_block_exchange<CudaWarps, int, Shape<48>, 8, false, true>();
}

TEST(BlockExchange, HalfAWaveInPlace) {
  check_block_exchange<HardwareWarps, int, Shape<32>, 3, false, true>();
}

// A slice is at most 64 threads' items, and padding.
static_assert(sizeof(hipcub::BlockExchange<int, 512, 4, true>::TempStorage) <=
              66 * 4 * sizeof(int));

__global__ void scatter_one_item(int* rows) {
  using Class = hipcub::BlockExchange<int, 64, 1>;
  __shared__ Class::TempStorage storage;
  const int thread = flat_thread();
  int items[1] = {thread};
  int ranks[1] = {0};
  bool flags[1] = {thread == 20};
  Class(storage).ScatterToStripedFlagged(items, ranks, flags);
  report(rows, items);
}

TEST(BlockExchange, ItemsThatAreNotFlaggedDoNotCompeteForTheirRank) {
  const auto out = output<int>(64);
  run_kernel(scatter_one_item, 1, 64, out.get());
  EXPECT_EQ(out.read()[0], 20);
}

constexpr int kWarpBlock = 128;

// Neighbouring logical warps do opposite things at the same time, and then swap.
template <class Class, class T, int Items, int MaxWarps, bool Scatters>
__global__ void exchange_in_warps(const T* in, const int* all_ranks, int width, T* rows) {
  __shared__ typename Class::TempStorage storage[MaxWarps];
  const int warp = flat_thread() / width;
  Class exchange(storage[warp]);
  T striped[Items];
  T blocked[Items];
  take_items(in, striped);
  take_items(in, blocked);
  for (int turn = 0; turn < 2; ++turn) {
    if (warp % 2 == turn) {
      exchange.BlockedToStriped(striped, striped);
    } else {
      exchange.StripedToBlocked(blocked, blocked);
    }
    __syncthreads();
  }
  report(rows, striped);
  report(rows, blocked);

  if constexpr (Scatters) {
    int ranks[Items];
    take_items(in, blocked);
    take_items(all_ranks, ranks);
    exchange.ScatterToStriped(blocked, striped, ranks);
    report(rows, striped);
    exchange.ScatterToStriped(blocked, ranks);
    report(rows, blocked);
  }
}

template <class Dialect, class T, int Items, int Width, hipcub::WarpExchangeAlgorithm Algorithm>
void check_warp_exchange() {
  using Class = dialect::WarpExchange<Dialect, T, Items, Width, Algorithm>;
  constexpr bool kScatters = Algorithm == hipcub::WARP_EXCHANGE_SMEM;
  constexpr int kSize = kWarpBlock * Items;
  constexpr int kMaxWarps = kWarpBlock / (Width == kWholeWarp ? 32 : Width);
  const int width = Width == kWholeWarp ? warp_threads<Dialect>() : Width;
  SCOPED_TRACE(testing::Message() << width << " lanes of " << Items << " items");
  const auto items = random_integers<T>(kSize, -30000, 30000);
  const auto ranks = random_ranks(kSize, width * Items);
  const auto in = input(items);
  const auto ranks_in =
      input(generate<int>(kSize, [&](int i) { return ranks[i] % (width * Items); }));
  const auto out = output<T>(4 * kSize);
  run_kernel(exchange_in_warps<Class, T, Items, kMaxWarps, kScatters>, 1, kWarpBlock, in.get(),
             ranks_in.get(), width, out.get());

  Rows<T> rows(out, kSize);
  const auto striped = striped_by(width, kWarpBlock, Items);
  EXPECT_TRUE(equal(rows.next(), gather(items, striped)));
  EXPECT_TRUE(equal(rows.next(), scatter(items, striped)));
  if constexpr (kScatters) {
    EXPECT_TRUE(equal(rows.next(), gather(scatter(items, ranks), striped)));
    EXPECT_TRUE(equal(rows.next(), gather(scatter(items, ranks), striped)));
  }
}

TYPED_TEST(Exchange, WholeWarpsThroughSharedMemory) {
  check_warp_exchange<TypeParam, int, 8, kWholeWarp, hipcub::WARP_EXCHANGE_SMEM>();
}

TEST(WarpExchange, CustomTypeInNarrowWarps) {
  check_warp_exchange<HardwareWarps, Custom, 3, 4, hipcub::WARP_EXCHANGE_SMEM>();
}

TEST(WarpExchange, SquareTilesThroughShuffles) {
  check_warp_exchange<HardwareWarps, int64_t, 2, 2, hipcub::WARP_EXCHANGE_SHUFFLE>();
  check_warp_exchange<CudaWarps, int, 8, 8, hipcub::WARP_EXCHANGE_SHUFFLE>();
}

TYPED_TEST(Exchange, FewerItemsThanLanesThroughShuffles) {
  check_warp_exchange<TypeParam, int, 4, kWholeWarp, hipcub::WARP_EXCHANGE_SHUFFLE>();
}

TEST(WarpExchange, MoreItemsThanLanesThroughShuffles) {
  check_warp_exchange<HardwareWarps, Custom, 6, 2, hipcub::WARP_EXCHANGE_SHUFFLE>();
}

__global__ void shuffle_into_a_wider_type(int64_t* rows) {
  using Class = hipcub::WarpExchange<int, 2, 2, hipcub::WARP_EXCHANGE_SHUFFLE>;
  __shared__ Class::TempStorage storage;
  const int items[] = {2 * flat_thread(), 2 * flat_thread() + 1};
  int64_t striped[2];
  Class(storage).BlockedToStriped(items, striped);
  report(rows, striped);
}

TEST(WarpExchange, ShufflesIntoAWiderType) {
  const auto out = output<int64_t>(4);
  run_kernel(shuffle_into_a_wider_type, 1, 2, out.get());
  EXPECT_TRUE(equal(out.read(), {0, 2, 1, 3}));
}

// The algorithm is found in CUB's place and in hipCUB's.
using Shuffling = dialect::WarpExchange<HardwareWarps, int, 8, 8, hipcub::WARP_EXCHANGE_SHUFFLE>;
static_assert(
    std::is_same_v<hipcub::WarpExchange<int, 8, 8, hipcub::WARP_EXCHANGE_SHUFFLE>, Shuffling>);
static_assert(
    std::is_same_v<hipcub::WarpExchange<int, 8, 8, 1, hipcub::WARP_EXCHANGE_SHUFFLE>, Shuffling>);
static_assert(std::is_same_v<hipcub::WarpExchange<int, 8, 8, 1>, hipcub::WarpExchange<int, 8, 8>>);

// Each raker copies out its segment. The layout's figures follow the items.
template <class Layout>
__global__ void rake(int* out) {
  __shared__ typename Layout::TempStorage storage;
  const int thread = flat_thread();
  *Layout::PlacementPtr(storage, thread) = thread;
  __syncthreads();
  if (thread >= Layout::RAKING_THREADS) return;
  const int* segment = Layout::RakingPtr(storage, thread);
  for (int i = 0; i < Layout::SEGMENT_LENGTH; ++i) {
    const int position = thread * Layout::SEGMENT_LENGTH + i;
    if (Layout::UNGUARDED || position < Layout::SHARED_ELEMENTS) out[position] = segment[i];
  }
  if (thread == 0) {
    int* figures = out + Layout::SHARED_ELEMENTS;
    figures[0] = Layout::SEGMENT_LENGTH;
    figures[1] = Layout::RAKING_THREADS;
    figures[2] = sizeof storage;
  }
}

template <class Dialect, int Threads>
void check_raking() {
  using Layout = dialect::BlockRakingLayout<Dialect, int, Threads>;
  SCOPED_TRACE(Threads);
  const auto out = output<int>(Threads + 3);
  run_kernel(rake<Layout>, 1, Threads, out.get());

  const auto result = out.read();
  const int length = (Threads - 1) / warp_threads<Dialect>() + 1;
  EXPECT_TRUE(equal(Rows<int>(out, Threads).next(), counting(Threads)));
  EXPECT_EQ(result[Threads], length);
  EXPECT_EQ(result[Threads + 1], (Threads - 1) / length + 1);
  EXPECT_LE(size_t(result[Threads + 2]), sizeof(typename Layout::TempStorage));
}

TYPED_TEST(Exchange, RakingLayout) {
  check_raking<TypeParam, 20>();
  check_raking<TypeParam, 128>();  // Padded for 32 lanes only.
  check_raking<TypeParam, 251>();  // Padded for both widths, with a short last segment.
}

// The samples of docs/data-movement.md.

__global__ void reverse_tile(int* data) {
  using Exchange = hipcub::BlockExchange<int, 64, 2>;
  __shared__ Exchange::TempStorage storage;

  const int thread = threadIdx.x;
  int items[2] = {data[thread], data[thread + 64]};
  int ranks[2] = {127 - thread, 63 - thread};
  Exchange(storage).ScatterToStriped(items, ranks);
  data[thread] = items[0];
  data[thread + 64] = items[1];
}

TEST(ExchangeSample, Block) {
  const auto data = in_out(counting(128));
  run_kernel(reverse_tile, 1, 64, data.get());
  EXPECT_TRUE(equal(data.read(), generate<int>(128, [](int i) { return 127 - i; })));
}

__global__ void transpose_4x4_matrices(int (*rows)[4]) {
  using Exchange = hipcub::WarpExchange<int, 4, 4, hipcub::WARP_EXCHANGE_SHUFFLE>;
  __shared__ Exchange::TempStorage storage[16];

  int (&row)[4] = rows[threadIdx.x];
  Exchange(storage[threadIdx.x / 4]).BlockedToStriped(row, row);
}

TEST(ExchangeSample, Warp) {
  const auto data = in_out(counting(256));
  run_kernel(transpose_4x4_matrices, 1, 64, reinterpret_cast<int (*)[4]>(data.get()));
  EXPECT_TRUE(equal(data.read(), striped_by(4, 64, 4)));
}

__global__ void sum_by_raking(const int* in, int* total) {
  using Layout = hipcub::BlockRakingLayout<int, 256>;
  __shared__ Layout::TempStorage storage;

  *Layout::PlacementPtr(storage, threadIdx.x) = in[threadIdx.x];
  __syncthreads();
  if (threadIdx.x < Layout::RAKING_THREADS) {
    const int* segment = Layout::RakingPtr(storage, threadIdx.x);
    int sum = 0;
    for (int i = 0; i < Layout::SEGMENT_LENGTH; ++i) sum += segment[i];
    atomicAdd(total, sum);
  }
}

TEST(ExchangeSample, Raking) {
  const auto in = input(counting(256));
  const auto total = in_out(std::vector<int>{0});
  run_kernel(sum_by_raking, 1, 256, in.get(), total.get());
  EXPECT_EQ(total.read()[0], 255 * 256 / 2);
}

}  // namespace
}  // namespace test
