// BlockReduce, BlockScan and the parts of a single-pass scan.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "hipcub/agent/single_pass_scan_operators.hpp"
#include "hipcub/block/block_reduce.hpp"
#include "hipcub/block/block_scan.hpp"
#include "test/warp/results.hpp"

namespace test {
namespace {

constexpr int kItems = 3;

// The first item of each thread.
template <class T>
std::vector<T> firsts_of(const std::vector<T>& items) {
  return generate<T>(items.size() / kItems, [&](size_t i) { return items[i * kItems]; });
}

template <class T>
HIPCUB_DEVICE void load_own(const T* items, T (&own)[kItems]) {
  for (int i = 0; i < kItems; ++i) own[i] = items[flat_thread() * kItems + i];
}

template <class Reduce, class T, class Op>
__global__ void run_block_reduce(const T* items, int valid, Op op, T* results) {
  __shared__ union {
    typename Reduce::TempStorage reduce;
    char other[5];
  } storage;
  const auto reduce = [&] {
    __syncthreads();
    return Reduce(storage.reduce);
  };
  ResultWriter<T> write(results);
  T own[kItems];
  load_own(items, own);
  write(Reduce().Reduce(own[0], op));
  write(reduce().Reduce(own, op));
  write(reduce().Reduce(own[0], op, valid));
  write(reduce().Sum(own[0]));
  write(reduce().Sum(own));
  write(reduce().Sum(own[0], valid));
}

template <hipcub::BlockReduceAlgorithm Algorithm, class T, int X, int Y = 1, int Z = 1, class Op>
void check_block_reduce(Op op) {
  constexpr int kThreads = X * Y * Z;
  const auto some = int(random_between(1, kThreads));
  for (const int valid : {1, some, 32, 33, 64, 65, kThreads, kThreads + 1, 5000}) {
    SCOPED_TRACE(testing::Message() << valid << " of " << kThreads << " threads");
    const auto items = random_operands<T>(kThreads * kItems);
    const auto in = input(items);
    const auto results = output<T>(kThreads * kMaxResults);
    run_kernel(run_block_reduce<hipcub::BlockReduce<T, X, Algorithm, Y, Z>, T, Op>, 1,
               dim3(X, Y, Z), in.get(), valid, op, results.get());
    const auto written = results.read();
    ResultReader<T> read(written, 0, kThreads);
    const auto expect = [&](const char* what, const T& result) {
      if (Algorithm == hipcub::BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC) {
        read.expect_in_all(what, result);
      } else {
        read.expect_in_first(what, result);
      }
    };
    const auto expect_reductions = [&](auto combine) {
      expect("one each", fold(firsts_of(items), combine, 0, kThreads));
      expect("arrays", fold(items, combine, 0, items.size()));
      expect("valid", fold(firsts_of(items), combine, 0, std::min(valid, kThreads)));
    };
    expect_reductions(op);
    expect_reductions(std::plus<>());
  }
}

template <hipcub::BlockReduceAlgorithm Algorithm, class Op>
void check_block_reduce_shapes(Op op) {
  check_block_reduce<Algorithm, uint32_t, 1>(op);
  check_block_reduce<Algorithm, uint32_t, 16, 1, 2>(op);
  check_block_reduce<Algorithm, uint32_t, 1, 1, 15>(op);
  check_block_reduce<Algorithm, uint32_t, 37>(op);
  check_block_reduce<Algorithm, uint32_t, 25, 6>(op);
  check_block_reduce<Algorithm, uint32_t, 1024>(op);
  check_block_reduce<Algorithm, Custom, 16, 3, 2>(hipcub::Max{});
}

TEST(BlockReduce, WarpReductions) {
  check_block_reduce_shapes<hipcub::BLOCK_REDUCE_WARP_REDUCTIONS>(FillerAlarm().op());
}

TEST(BlockReduce, Raking) {
  check_block_reduce_shapes<hipcub::BLOCK_REDUCE_RAKING>(FillerAlarm().op());
}

TEST(BlockReduce, RakingCommutativeOnly) {
  check_block_reduce_shapes<hipcub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY>(hipcub::Min{});
}

TEST(BlockReduce, BlockOfPrimeDepth) {
  check_block_reduce<hipcub::BLOCK_REDUCE_RAKING, uint32_t, 1, 1, 7>(FillerAlarm().op());
}

TEST(BlockReduce, NondeterministicGivesEveryThreadTheResult) {
  constexpr auto kAlgorithm = hipcub::BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC;
  check_block_reduce<kAlgorithm, uint32_t, 25, 6>(hipcub::Min{});
  check_block_reduce<kAlgorithm, Custom, 16, 3, 2>(hipcub::Max{});
}

// Returns `prefix` to thread 0 only, and notes what it was given.
template <class T>
struct Callback {
  T prefix;
  T seen;

  HIPCUB_DEVICE T operator()(T aggregate) {
    seen = aggregate;
    return flat_thread() == 0 ? prefix : T(1234);
  }
};

// `Items` is one item or an array.
template <class Scan, class T, class Items, class Op>
HIPCUB_DEVICE void scan_every_way(typename Scan::TempStorage& storage, Items& in, const T& init,
                                  Op op, ResultWriter<T>& write) {
  Items out;
  T aggregate;
  Callback<T> callback{init, T(0)};
  const auto scan = [&] {
    __syncthreads();
    callback.seen = T(0);
    return Scan(storage);
  };
  scan().InclusiveScan(in, out, op), write(out);
  scan().InclusiveScan(in, out, op, aggregate), write(out, aggregate);
  scan().InclusiveScan(in, out, op, callback), write(out, callback.seen);
  scan().ExclusiveScan(in, out, init, op), write(out);
  scan().ExclusiveScan(in, out, init, op, aggregate), write(out, aggregate);
  scan().ExclusiveScan(in, out, op, callback), write(out, callback.seen);
  scan().ExclusiveScan(in, out, op), write(out);
  scan().ExclusiveScan(in, out, op, aggregate), write(out, aggregate);
  if constexpr (std::is_array_v<Items>) {
    scan().InclusiveScan(in, out, init, op), write(out);
    scan().InclusiveScan(in, out, init, op, aggregate), write(out, aggregate);
  }
  scan().InclusiveSum(in, out), write(out);
  scan().InclusiveSum(in, out, aggregate), write(out, aggregate);
  scan().InclusiveSum(in, out, callback), write(out, callback.seen);
  scan().ExclusiveSum(in, out), write(out);
  scan().ExclusiveSum(in, out, aggregate), write(out, aggregate);
  scan().ExclusiveSum(in, out, callback), write(out, callback.seen);
}

template <class Scan, class T, class Op>
__global__ void run_block_scan(const T* items, T init, Op op, T* results) {
  __shared__ union {
    typename Scan::TempStorage scan;
    char other[5];
  } storage;
  ResultWriter<T> write(results);
  T own[kItems];
  load_own(items, own);
  scan_every_way<Scan>(storage.scan, own[0], init, op, write);
  scan_every_way<Scan>(storage.scan, own, init, op, write);
  Scan().ExclusiveScan(own, own, init, op);
  write(own);
}

template <class T, class Op>
void expect_every_scan(ResultReader<T>& read, const std::vector<T>& items, int threads,
                       int first_warp, const T& init, Op op) {
  // Plain, with an aggregate, and with a callback, which the first warp runs and no other.
  const auto expect_three = [&](auto combine, const std::vector<T>& plain,
                                const std::vector<T>& after_prefix) {
    const T total = fold(items, combine, 0, items.size());
    read.expect("plain", plain);
    read.expect("with an aggregate", plain);
    read.expect_in_all("aggregate", total);
    read.expect("with a callback", after_prefix);
    std::vector<T> seen(threads, total);
    for (int i = first_warp; i < threads; ++i) seen[i] = T(0);
    read.expect("the callback's argument", seen);
  };
  const T total = fold(items, op, 0, items.size());
  const auto exclusive = reference::exclusive_scan(items, op, init);
  expect_three(op, reference::inclusive_scan(items, op), inclusive_scan_from(init, items, op));
  expect_three(op, exclusive, exclusive);
  read.expect_after_first("no init", shifted_scan(items, op));
  read.expect_after_first("no init, with an aggregate", shifted_scan(items, op));
  read.expect_in_all("aggregate without init", total);
  if (int(items.size()) > threads) {
    read.expect("inclusive from init", inclusive_scan_from(init, items, op));
    read.expect("the same with an aggregate", inclusive_scan_from(init, items, op));
    read.expect_in_all("an aggregate leaves the init out", total);
  }
  const std::plus<T> plus;
  expect_three(plus, reference::inclusive_scan(items, plus),
               inclusive_scan_from(init, items, plus));
  expect_three(plus, reference::exclusive_scan(items, plus, T(0)),
               reference::exclusive_scan(items, plus, init));
}

template <class Dialect, hipcub::BlockScanAlgorithm Algorithm, class T, int X, int Y = 1, int Z = 1,
          class Op>
void check_block_scan(Op op) {
  constexpr int kThreads = X * Y * Z;
  const auto items = random_operands<T>(kThreads * kItems);
  const T init(marked(10));
  const auto in = input(items);
  const auto results = output<T>(kThreads * kMaxResults);
  run_kernel(run_block_scan<dialect::BlockScan<Dialect, T, X, Algorithm, Y, Z>, T, Op>, 1,
             dim3(X, Y, Z), in.get(), init, op, results.get());
  const auto written = results.read();
  ResultReader<T> read(written, 0, kThreads);
  expect_every_scan(read, firsts_of(items), kThreads, warp_threads<Dialect>(), init, op);
  expect_every_scan(read, items, kThreads, warp_threads<Dialect>(), init, op);
  read.expect("in place", reference::exclusive_scan(items, op, init));
}

TEST(BlockScan, Raking) {
  check_block_scan<HardwareWarps, hipcub::BLOCK_SCAN_RAKING, uint32_t, 256>(FillerAlarm().op());
}

TEST(BlockScan, RakingOfAnOddBlock) {
  check_block_scan<CudaWarps, hipcub::BLOCK_SCAN_RAKING, uint32_t, 25, 6>(FillerAlarm().op());
}

TEST(BlockScan, MemoizeWithACustomType) {
  check_block_scan<HardwareWarps, hipcub::BLOCK_SCAN_RAKING_MEMOIZE, Custom, 16, 3, 2>(
      hipcub::Sum{});
}

TEST(BlockScan, WarpScans) {
  check_block_scan<CudaWarps, hipcub::BLOCK_SCAN_WARP_SCANS, uint32_t, 32, 1, 5>(
      FillerAlarm().op());
}

TEST(BlockScan, LessThanAWarpAndOfPrimeDepth) {
  check_block_scan<HardwareWarps, hipcub::BLOCK_SCAN_WARP_SCANS, uint32_t, 1, 1, 19>(
      FillerAlarm().op());
}

TEST(BlockScan, WarpScansOfACustomTypeInLessThanAWarp) {
  check_block_scan<HardwareWarps, hipcub::BLOCK_SCAN_WARP_SCANS, Custom, 21>(hipcub::Sum{});
}

// ---- Single-pass scans

template <class TileState>
__global__ void clear_tiles(TileState tiles, int num_tiles) {
  tiles.InitializeStatus(num_tiles);
}

template <class TileState, class T>
__global__ void publish_and_read(TileState tiles, T value, T* results, int* statuses) {
  typename TileState::StatusWord status;
  tiles.SetPartial(1, value);
  tiles.WaitForValid(1, status, results[0]);
  statuses[0] = status;
  tiles.SetInclusive(2, value);
  if constexpr (std::is_arithmetic_v<T>) {
    results[1] = tiles.LoadValid(2);
  } else {
    tiles.WaitForValid(2, status, results[1]);  // CUB's state for pairs has no LoadValid.
  }
  T none;
  tiles.WaitForValid(-1, status, none);
  statuses[1] = status;
}

// Each block scans a tile of one item for each thread, and looks back for its prefix.
template <int Threads, class TileState, class T, class Op>
__global__ void single_pass_scan(T* items, TileState tiles, Op op, T* tile_results) {
  using BlockScan = hipcub::BlockScan<T, Threads, hipcub::BLOCK_SCAN_WARP_SCANS>;
  using LookBack = hipcub::TilePrefixCallbackOp<T, Op, TileState>;
  __shared__ typename BlockScan::TempStorage scan_storage;
  __shared__ typename LookBack::TempStorage look_back_storage;
  T& item = items[blockIdx.x * Threads + threadIdx.x];

  if (blockIdx.x == 0) {
    T total;
    BlockScan(scan_storage).InclusiveScan(item, item, op, total);
    if (threadIdx.x == 0) tiles.SetInclusive(0, total);
    return;
  }
  LookBack look_back(tiles, look_back_storage, op);
  BlockScan(scan_storage).InclusiveScan(item, item, op, look_back);
  __syncthreads();
  if (threadIdx.x == Threads - 1) {
    T* const results = tile_results + 3 * (look_back.GetTileIdx() - 1);
    results[0] = look_back.GetExclusivePrefix();
    results[1] = look_back.GetBlockAggregate();
    results[2] = look_back.GetInclusivePrefix();
  }
}

// `same` compares two lists of items.
template <int Threads, class TileState, class T, class Op, class Same>
void check_single_pass_scan(const std::vector<T>& items, Op op, Same same) {
  const int num_tiles = items.size() / Threads;
  size_t bytes = 0;
  check(TileState::AllocationSize(num_tiles, bytes));
  const auto storage = output<char>(bytes);
  TileState tiles;
  check(tiles.Init(num_tiles, storage.get(), bytes));
  const auto data = in_out(items);
  const auto tile_results = output<T>(3 * (num_tiles - 1));

  clear_tiles<<<num_tiles / 64 + 1, 64>>>(tiles, num_tiles);
  single_pass_scan<Threads><<<num_tiles, Threads>>>(data.get(), tiles, op, tile_results.get());
  const auto scanned = reference::inclusive_scan(items, op);
  std::vector<T> expected;
  for (size_t begin = Threads; begin < items.size(); begin += Threads) {
    expected.insert(expected.end(), {scanned[begin - 1], fold(items, op, begin, begin + Threads),
                                     scanned[begin + Threads - 1]});
  }
  EXPECT_TRUE(same(data.read(), scanned));
  EXPECT_TRUE(same(tile_results.read(), expected));

  const auto read_back = output<T>(2);
  const auto statuses = output<int>(2);
  clear_tiles<<<num_tiles / 64 + 1, 64>>>(tiles, num_tiles);
  publish_and_read<<<1, 1>>>(tiles, items[0], read_back.get(), statuses.get());
  EXPECT_TRUE(same(read_back.read(), {items[0], items[0]}));
  EXPECT_EQ(statuses.read(), (std::vector<int>{hipcub::SCAN_TILE_PARTIAL, hipcub::SCAN_TILE_OOB}));
  inspect_buffers();
}

TEST(SinglePassScan, OperatorThatDoesNotCommuteInBlocksOfOneWarp) {
  check_single_pass_scan<32, hipcub::ScanTileState<uint32_t>>(random_bits<uint32_t>(32 * 500),
                                                              Compose{}, equal<uint32_t>);
}

// The look-back needs all 32 lanes of the first warp.
TEST(SinglePassScan, BlocksOfAWarpAndAHalf) {
  check_single_pass_scan<48, hipcub::ScanTileState<uint32_t>>(random_bits<uint32_t>(48 * 300),
                                                              hipcub::Sum{}, equal<uint32_t>);
}

using Flagged = hipcub::KeyValuePair<int, int64_t>;

struct CountAndSum {
  HIPCUB_HOST_DEVICE Flagged operator()(const Flagged& a, const Flagged& b) const {
    return {a.key + b.key, b.key != 0 ? b.value : a.value + b.value};
  }
};

TEST(SinglePassScan, PairsThatNeedMoreThanAWord) {
  const auto items = generate<Flagged>(128 * 200, [](size_t) {
    return Flagged(random_between(0, 999) == 0, random_between(0, INT32_MAX));
  });
  check_single_pass_scan<128, hipcub::ReduceByKeyScanTileState<int64_t, int>>(
      items, CountAndSum{}, [](const std::vector<Flagged>& a, const std::vector<Flagged>& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](Flagged x, Flagged y) {
          return x.key == y.key && x.value == y.value;
        });
      });
}

// Publishes a partial for each of the first 99 tiles, so that the look-back must pass three
// windows.
__global__ void look_back_over_partials(hipcub::ScanTileState<uint32_t> tiles,
                                        const uint32_t* aggregates, uint32_t* prefix) {
  using LookBack = hipcub::TilePrefixCallbackOp<uint32_t, Compose, decltype(tiles)>;
  __shared__ LookBack::TempStorage storage;
  if (threadIdx.x == 0) tiles.SetInclusive(0, aggregates[0]);
  for (int tile = 1 + threadIdx.x; tile < 100; tile += 32) tiles.SetPartial(tile, aggregates[tile]);
  __syncthreads();
  const uint32_t found = LookBack(tiles, storage, Compose{}, 100)(0);
  if (threadIdx.x == 0) *prefix = found;
}

TEST(SinglePassScan, LooksBackOverSeveralWindows) {
  const auto aggregates = random_bits<uint32_t>(100);
  hipcub::ScanTileState<uint32_t> tiles;
  size_t bytes = 0;
  check(tiles.AllocationSize(101, bytes));
  const auto storage = output<char>(bytes);
  check(tiles.Init(101, storage.get(), bytes));
  const auto in = input(aggregates);
  const auto prefix = output<uint32_t>(1);
  clear_tiles<<<1, 128>>>(tiles, 101);
  look_back_over_partials<<<1, 32>>>(tiles, in.get(), prefix.get());
  EXPECT_EQ(prefix.read()[0], fold(aggregates, Compose{}, 0, 100));
}

// ---- The manual's samples

__global__ void find_maximum(const int* items, int count, int* maximum) {
  using BlockReduce = hipcub::BlockReduce<int, 96>;
  __shared__ BlockReduce::TempStorage storage;
  const int item = int(threadIdx.x) < count ? items[threadIdx.x] : 0;
  const int result = BlockReduce(storage).Reduce(item, hipcub::Max{}, count);
  if (threadIdx.x == 0) *maximum = result;
}

// One block turns `tiles` tiles of 96 sizes into offsets.
__global__ void sizes_to_offsets(int* items, int tiles) {
  using BlockScan = hipcub::BlockScan<int, 96>;
  __shared__ BlockScan::TempStorage storage;
  hipcub::BlockScanRunningPrefixOp<int, hipcub::Sum> total(0, hipcub::Sum{});
  for (int tile = 0; tile < tiles; ++tile) {
    int& item = items[96 * tile + threadIdx.x];
    BlockScan(storage).ExclusiveSum(item, item, total);
    __syncthreads();  // Before the storage is used again.
  }
}

TEST(BlockSamples, GiveTheirResults) {
  const auto in = input<int>({-5, -2, -9});
  const auto maximum = output<int>(1);
  run_kernel(find_maximum, 1, 96, in.get(), 3, maximum.get());
  EXPECT_EQ(maximum.read()[0], -2);

  const auto items = in_out(std::vector<int>(3 * 96, 2));
  run_kernel(sizes_to_offsets, 1, 96, items.get(), 3);
  EXPECT_EQ(items.read(), generate<int>(3 * 96, [](size_t i) { return 2 * i; }));
}

}  // namespace
}  // namespace test
