// Clients that build algorithms of their own from CUB's parts and its dispatch layer.

#include <cub/agent/single_pass_scan_operators.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_rank.cuh>
#include <cub/block/block_raking_layout.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cub/block/radix_rank_sort_operations.cuh>
#include <cub/device/dispatch/dispatch_radix_sort.cuh>
#include <cub/device/dispatch/dispatch_scan.cuh>
#include <cub/iterator/cache_modified_input_iterator.cuh>
#include <cub/util_device.cuh>
#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_merge_sort.cuh>
#include <cub/warp/warp_store.cuh>

#include "test/cub/data.cuh"

namespace test {
namespace {

using namespace cub;
using Add = cuda::std::plus<>;

constexpr int kItems = 3;

std::vector<int> running_sums(std::vector<int> items) {
  std::partial_sum(items.begin(), items.end(), items.begin());
  return items;
}

template <int Threads>
struct ScanTile {
  using Load = BlockLoad<int, Threads, kItems, BLOCK_LOAD_WARP_TRANSPOSE>;
  using Store = BlockStore<int, Threads, kItems, BlockStoreAlgorithm::BLOCK_STORE_WARP_TRANSPOSE>;
  using Scan = BlockScan<int, Threads, BLOCK_SCAN_WARP_SCANS>;
  using Prefix = TilePrefixCallbackOp<int, Add, ScanTileState<int>>;

  struct Scanning {
    typename Scan::TempStorage scan;
    typename Prefix::TempStorage prefix;
  };
  union Parts {
    typename Load::TempStorage load;
    typename Store::TempStorage store;
    Scanning scanning;
  };
  struct Storage : Uninitialized<Parts> {};
};

__global__ void start_tiles(ScanTileState<int> tiles, int count) { tiles.InitializeStatus(count); }

extern __shared__ __align__(16) char dynamic_memory[];

template <int Threads>
__global__ void single_pass_scan(int* data, int count, ScanTileState<int> tiles, int* next_tile) {
  using Tile = ScanTile<Threads>;
  auto& storage = reinterpret_cast<typename Tile::Storage*>(dynamic_memory)->Alias();
  __shared__ int tile;
  if (threadIdx.x == 0) tile = atomicAdd(next_tile, 1);
  __syncthreads();
  const int first = tile * Threads * kItems;
  const int valid = cuda::std::min(count - first, Threads * kItems);

  int items[kItems];
  typename Tile::Load(storage.load).Load(data + first, items, valid, 0);
  __syncthreads();
  typename Tile::Scan scan(storage.scanning.scan);
  if (tile == 0) {
    int total = 0;
    scan.InclusiveSum(items, items, total);
    if (threadIdx.x == 0) tiles.SetInclusive(0, total);
  } else {
    typename Tile::Prefix prefix(tiles, storage.scanning.prefix, Add{}, tile);
    scan.InclusiveSum(items, items, prefix);
  }
  __syncthreads();
  typename Tile::Store(storage.store).Store(data + first, items, valid);
}

template <int Threads>
void check_single_pass_scan() {
  const auto host = random_items<int>(5000, -9, 99);
  const int count = cuda::ceil_div(int(host.size()), Threads * kItems);
  const DeviceArray<int> data(host), next_tile(1);
  size_t bytes = 0;
  check(ScanTileState<int>::AllocationSize(count, bytes));
  const DeviceArray<char> memory(bytes);
  ScanTileState<int> tiles;
  check(tiles.Init(count, memory.get(), bytes));

  constexpr int kShared = sizeof(typename ScanTile<Threads>::Storage);
  int resident = 0;
  check(cudaFuncSetAttribute(single_pass_scan<Threads>, cudaFuncAttributeMaxDynamicSharedMemorySize,
                             kShared));
  check(MaxSmOccupancy(resident, single_pass_scan<Threads>, Threads, kShared));
  EXPECT_GT(resident, 0);
  start_tiles<<<cuda::ceil_div(count, 128), 128>>>(tiles, count);
  single_pass_scan<Threads>
      <<<count, Threads, kShared>>>(data.get(), int(host.size()), tiles, next_tile.get());
  EXPECT_EQ(data.read(), running_sums(host));
}

TEST(OwnAlgorithms, SinglePassScanWithOneWarp) { check_single_pass_scan<32>(); }
TEST(OwnAlgorithms, SinglePassScanWithFiveWarps) { check_single_pass_scan<160>(); }

constexpr int kThreads = 96;
constexpr int kTile = kThreads * kItems;

// The place in its tile of item number `i`, counted thread by thread, when warps are striped.
int warp_striped_place(int i) {
  const int thread = i / kItems;
  return thread / 32 * 32 * kItems + i % kItems * 32 + thread % 32;
}

enum Layout {
  kDirectLoad,
  kBlockExchange,
  kWarpLoad,
  kWarpExchange,
  kDirectStore,
  kWarpStore,
  kLayouts
};

__global__ void stripe_by_warps(const int* in, int* out) {
  __shared__ BlockExchange<int, kThreads, kItems>::TempStorage block;
  __shared__ WarpExchange<int, kItems>::TempStorage warps[kThreads / 32];
  const int warp = threadIdx.x / 32;
  const int thread = threadIdx.x;
  int items[kItems];

  LoadDirectWarpStriped(thread, CacheModifiedInputIterator<LOAD_LDG, const int>(in), items);
  StoreDirectBlocked(thread, out + kDirectLoad * kTile, items);
  WarpLoad<int, kItems, WARP_LOAD_STRIPED>().Load(in + warp * 32 * kItems, items);
  StoreDirectBlocked(thread, out + kWarpLoad * kTile, items);

  LoadDirectBlocked(thread, in, items);
  StoreDirectWarpStriped(thread, out + kDirectStore * kTile, items);
  WarpStore<int, kItems, WARP_STORE_STRIPED>().Store(out + kWarpStore * kTile + warp * 32 * kItems,
                                                     items);
  BlockExchange<int, kThreads, kItems>(block).BlockedToWarpStriped(items, items);
  StoreDirectBlocked(thread, out + kBlockExchange * kTile, items);

  LoadDirectBlocked(thread, in, items);
  WarpExchange<int, kItems>(warps[warp]).BlockedToStriped(items, items);
  StoreDirectBlocked(thread, out + kWarpExchange * kTile, items);
}

TEST(OwnAlgorithms, WarpStripedLayoutsHave32Lanes) {
  const DeviceArray<int> in(sequence(kTile)), out(kLayouts * kTile);
  stripe_by_warps<<<1, kThreads>>>(in.get(), out.get());
  std::vector<int> expected(kLayouts * kTile);
  for (int i = 0; i < kTile; ++i) {
    for (const int layout : {kDirectLoad, kBlockExchange, kWarpLoad, kWarpExchange}) {
      expected[layout * kTile + i] = warp_striped_place(i);
    }
    for (const int layout : {kDirectStore, kWarpStore}) {
      expected[layout * kTile + warp_striped_place(i)] = i;
    }
  }
  EXPECT_EQ(out.read(), expected);
}

constexpr int kDigitBits = 4;

// Ranks the tile by its lowest digit, and sorts each warp's share.
__global__ void rank_and_sort(unsigned* keys, int* ranks) {
  using Rank = BlockRadixRankMatch<kThreads, kDigitBits, false>;
  using Sort = WarpMergeSort<unsigned, kItems>;
  __shared__ Rank::TempStorage ranking;
  __shared__ Sort::TempStorage sorting[kThreads / 32];
  unsigned own_keys[kItems];
  int own_ranks[kItems];
  LoadDirectWarpStriped(threadIdx.x, keys, own_keys);
  Rank(ranking).RankKeys(own_keys, own_ranks, BFEDigitExtractor<unsigned>(0, kDigitBits));
  StoreDirectWarpStriped(threadIdx.x, ranks, own_ranks);
  Sort(sorting[threadIdx.x / 32]).Sort(own_keys, cuda::std::less<unsigned>());
  StoreDirectBlocked(threadIdx.x, keys, own_keys);
}

TEST(OwnAlgorithms, RanksAndWarpSorts) {
  const auto host = random_items<unsigned>(kTile, 0, 999);
  const DeviceArray<unsigned> keys(host);
  const DeviceArray<int> ranks(kTile);
  rank_and_sort<<<1, kThreads>>>(keys.get(), ranks.get());
  const auto by_digit =
      sorted_order(host, kTile, [](unsigned a, unsigned b) { return a % 16 < b % 16; });
  const auto by_warp = sorted_order(host, 32 * kItems);
  const auto got_ranks = ranks.read();
  const auto got_keys = keys.read();
  for (int i = 0; i < kTile; ++i) {
    ASSERT_EQ(got_ranks[by_digit[i]], i);
    ASSERT_EQ(got_keys[i], host[by_warp[i]]);
  }
}

__global__ void use_lanes(unsigned* out) {
  const unsigned thread = threadIdx.x;
  constexpr int kEightLanes = (32 - 8) << 8;
  out += 5 * thread;
  out[0] = MatchAny<2>(thread % 4);
  out[1] = WarpMask<8>(thread % 32 / 8);
  out[2] = ShuffleUp<32>(thread, 1, 0, 0xffffffff);
  out[3] = SHFL_UP_SYNC(thread, 2, kEightLanes, 0xffffffff);
  out[4] = SHFL_DOWN_SYNC(thread, 2, kEightLanes | 7, 0xffffffff);
}

TEST(OwnAlgorithms, MasksAndShuffles) {
  static_assert(BlockRakingLayout<int, 128>::RAKING_THREADS == 32);
  const DeviceArray<unsigned> out(5 * kThreads);
  use_lanes<<<1, kThreads>>>(out.get());
  std::vector<unsigned> expected;
  for (unsigned t = 0; t < kThreads; ++t) {
    expected.insert(expected.end(),
                    {0x11111111U << t % 4, 0xffU << t % 32 / 8 * 8, t % 32 == 0 ? t : t - 1,
                     t % 8 < 2 ? t : t - 2, t % 8 > 5 ? t : t + 2});
  }
  EXPECT_EQ(out.read(), expected);
}

TEST(OwnAlgorithms, DispatchOfScansWith64BitCounts) {
  const auto host = random_items<int>(3000, 0, 9);
  const DeviceArray<int> in(host), out(host.size());
  with_storage([&](void* temp, size_t& bytes) {
    return DispatchScan<int*, int*, Add, NullType, uint64_t>::Dispatch(
        temp, bytes, in.get(), out.get(), Add{}, NullType{}, host.size(), nullptr);
  });
  auto expected = running_sums(host);
  EXPECT_EQ(out.read(), expected);

  using Init = cub::detail::InputValue<int>;
  with_storage([&](void* temp, size_t& bytes) {
    return DispatchScan<int*, int*, Add, Init, uint64_t>::Dispatch(
        temp, bytes, in.get(), out.get(), Add{}, Init(100), host.size(), nullptr);
  });
  for (size_t i = 0; i < host.size(); ++i) expected[i] += 100 - host[i];
  EXPECT_EQ(out.read(), expected);
}

TEST(OwnAlgorithms, DispatchOfASegmentedSort) {
  const auto host = random_items<int>(1200, -50, 50);
  const DeviceArray<int> keys(host), sorted_keys(host.size()),
      offsets(std::vector<int>{0, 600, 1200});
  const DeviceArray<int> indices(sequence(host.size())), order(host.size());
  DoubleBuffer<int> key_halves(keys.get(), sorted_keys.get());
  DoubleBuffer<int> index_halves(indices.get(), order.get());
#if CUB_VERSION >= 300000
  constexpr SortOrder kDescending = SortOrder::Descending;
#else
  constexpr bool kDescending = true;
#endif
  with_storage([&](void* temp, size_t& bytes) {
    return DispatchSegmentedRadixSort<kDescending, int, int, int*, int*, int>::Dispatch(
        temp, bytes, key_halves, index_halves, 1200, 2, offsets.get(), offsets.get() + 1, 0, 32,
        false, nullptr);
  });
  EXPECT_EQ(index_halves.Current(), order.get());
  EXPECT_EQ(order.read(), sorted_order(host, 600, std::greater<>()));
}

__global__ void read_architecture(int* architecture) { *architecture = CUB_PTX_ARCH; }

TEST(OwnAlgorithms, HostAndKernelAgreeOnTheArchitecture) {
  const DeviceArray<int> in_kernel(1);
  read_architecture<<<1, 1>>>(in_kernel.get());
  int version = 0;
  check(PtxVersion(version));
  EXPECT_EQ(version, in_kernel.read()[0]);

  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, CurrentDevice()));
  check(SmVersion(version));
  EXPECT_EQ(version, 100 * properties.major + 10 * properties.minor);
}

TEST(OwnAlgorithms, DebugGivesAndClearsThePendingError) {
  EXPECT_EQ(CubDebug(cudaErrorInvalidValue), cudaErrorInvalidValue);
  ASSERT_EQ(cudaSetDevice(DeviceCount()), cudaErrorInvalidDevice);
  EXPECT_EQ(CubDebug(cudaSuccess), cudaErrorInvalidDevice);
  EXPECT_EQ(CubDebug(cudaSuccess), cudaSuccess);
}

__global__ void log_from_kernel(int number) { _CubLog("number %d\n", number); }

TEST(OwnAlgorithms, LogNamesTheThread) {
  testing::internal::CaptureStdout();
  _CubLog("on the %s\n", "host");
  log_from_kernel<<<1, 1>>>(7);
  check(cudaDeviceSynchronize());
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "on the host\n[block (0,0,0), thread (0,0,0)]: number 7\n");
}

struct Reading {
  unsigned short place;
  float value;
};

struct FieldsOfReading {
  __host__ __device__ cuda::std::tuple<unsigned short&, float&> operator()(Reading& key) const {
    return {key.place, key.value};
  }
};

TEST(OwnAlgorithms, DecomposedKeysHaveOrderedBits) {
  using Traits = cub::detail::radix::traits_t<Reading>;
  using Conversion = Traits::bit_ordered_conversion_policy;
  const FieldsOfReading fields;
  const Reading ordered = Conversion::to_bit_ordered(fields, Reading{7, 2.0F});
  EXPECT_EQ(ordered.place, 7);
  EXPECT_EQ(ordered.value, -2.0F);  // The sign bit is set in what was positive.
  EXPECT_EQ(Conversion::from_bit_ordered(fields, ordered).value, 2.0F);
  EXPECT_EQ(Traits::bit_ordered_inversion_policy::inverse(fields, ordered).place, 0xfff8);
  EXPECT_EQ(Traits::min_raw_binary_key(fields).place, 0);
  EXPECT_EQ(Traits::max_raw_binary_key(fields).place, 0xffff);
  EXPECT_EQ(Traits::default_end_bit(fields), 48);
}

}  // namespace
}  // namespace test
