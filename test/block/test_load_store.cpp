#include <algorithm>
#include <cstdint>
#include <sstream>
#include <type_traits>
#include <vector>

#include "hipcub/block/block_load.hpp"
#include "hipcub/block/block_store.hpp"
#include "hipcub/iterator/cache_modified_input_iterator.hpp"
#include "hipcub/warp/warp_load.hpp"
#include "hipcub/warp/warp_store.hpp"
#include "test/block/tile.hpp"

namespace test {
namespace {

constexpr int kUntouched = 101;
constexpr int kDefault = 102;

// A Mover has the three loads and the two stores of one algorithm, and describes its tiles:
// tile_threads() threads share one, and groups of stripe() threads hold their share striped.
// kKeepsInvalid says that a partial load leaves the items that it does not load as they are.
template <class T, class Block, int Items, int MaxTiles, bool KeepsInvalid>
struct Mover {
  using Item = T;
  using Threads = Block;
  static constexpr int kItems = Items;
  static constexpr int kMaxTiles = MaxTiles;
  static constexpr bool kKeepsInvalid = KeepsInvalid;
};

template <class Load, class Store, bool OwnStorage>
struct ThroughClasses {
  union Storage {
    typename Load::TempStorage load;
    typename Store::TempStorage store;
  };

  template <class... Arguments>
  HIPCUB_DEVICE static void load(Storage& storage, Arguments&&... arguments) {
    if constexpr (OwnStorage) {
      Load().Load(arguments...);
    } else {
      Load(storage.load).Load(arguments...);
    }
  }

  template <class... Arguments>
  HIPCUB_DEVICE static void store(Storage& storage, Arguments&&... arguments) {
    if constexpr (OwnStorage) {
      Store().Store(arguments...);
    } else {
      Store(storage.store).Store(arguments...);
    }
  }
};

// A load algorithm and the store algorithm of the same name.
template <auto Load, auto Store>
struct Algorithms {
  static constexpr auto kLoad = Load;
  static constexpr auto kStore = Store;
};
template <hipcub::BlockLoadAlgorithm Load, hipcub::BlockStoreAlgorithm Store>
using OfBlock = Algorithms<Load, Store>;
template <hipcub::WarpLoadAlgorithm Load, hipcub::WarpStoreAlgorithm Store>
using OfWarp = Algorithms<Load, Store>;
using BlockDirect = OfBlock<hipcub::BLOCK_LOAD_DIRECT, hipcub::BLOCK_STORE_DIRECT>;
using BlockStriped = OfBlock<hipcub::BLOCK_LOAD_STRIPED, hipcub::BLOCK_STORE_STRIPED>;
using BlockVectorize = OfBlock<hipcub::BLOCK_LOAD_VECTORIZE, hipcub::BLOCK_STORE_VECTORIZE>;
using BlockTranspose = OfBlock<hipcub::BLOCK_LOAD_TRANSPOSE, hipcub::BLOCK_STORE_TRANSPOSE>;
using BlockWarpTranspose =
    OfBlock<hipcub::BLOCK_LOAD_WARP_TRANSPOSE, hipcub::BLOCK_STORE_WARP_TRANSPOSE>;
using BlockTimeSliced = OfBlock<hipcub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED,
                                hipcub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED>;
using WarpDirect = OfWarp<hipcub::WARP_LOAD_DIRECT, hipcub::WARP_STORE_DIRECT>;
using WarpStriped = OfWarp<hipcub::WARP_LOAD_STRIPED, hipcub::WARP_STORE_STRIPED>;
using WarpVectorize = OfWarp<hipcub::WARP_LOAD_VECTORIZE, hipcub::WARP_STORE_VECTORIZE>;
using WarpTranspose = OfWarp<hipcub::WARP_LOAD_TRANSPOSE, hipcub::WARP_STORE_TRANSPOSE>;

template <class A, class T, class Block, int Items, class Dialect = HardwareWarps,
          bool OwnStorage = false>
struct BlockMover
    : Mover<T, Block, Items, 1, (A::kLoad <= hipcub::BLOCK_LOAD_VECTORIZE)>,
      ThroughClasses<
          dialect::BlockLoad<Dialect, T, Block::kX, Items, A::kLoad, Block::kY, Block::kZ>,
          dialect::BlockStore<Dialect, T, Block::kX, Items, A::kStore, Block::kY, Block::kZ>,
          OwnStorage> {
  static int tile_threads() { return Block::kThreads; }
  static int stripe() { return std::is_same_v<A, BlockStriped> ? Block::kThreads : 1; }
};

template <class A, class T, int Width, int Items, class Dialect = HardwareWarps,
          bool OwnStorage = false>
struct WarpMover
    : Mover<T, Shape<32, 4>, Items, 128 / (Width == kWholeWarp ? 32 : Width),
            !std::is_same_v<A, WarpTranspose>>,
      ThroughClasses<dialect::WarpLoad<Dialect, T, Items, A::kLoad, Width>,
                     dialect::WarpStore<Dialect, T, Items, A::kStore, Width>, OwnStorage> {
  static int tile_threads() { return Width == kWholeWarp ? warp_threads<Dialect>() : Width; }
  static int stripe() { return std::is_same_v<A, WarpStriped> ? tile_threads() : 1; }
};

enum Function { kBlocked, kVectorized, kStriped, kWarpStriped, kCudaWarpStriped };

template <Function Which, class T, int Items>
struct FunctionMover : Mover<T, Shape<128>, Items, 1, true> {
  struct Storage {};

  static int tile_threads() { return 128; }
  static int stripe() {
    if (Which == kWarpStriped) return warp_threads<HardwareWarps>();
    if (Which == kCudaWarpStriped) return 32;
    return Which == kStriped ? 128 : 1;
  }

  template <class Pointer, class... Bounds>
  HIPCUB_DEVICE static void load(Storage&, Pointer tile, T (&items)[Items], Bounds... bounds) {
    if constexpr (Which == kVectorized && sizeof...(Bounds) == 0) {
      hipcub::LoadDirectBlockedVectorized(flat_thread(), tile, items);
    } else if constexpr (Which == kStriped) {
      hipcub::LoadDirectStriped<128>(flat_thread(), tile, items, bounds...);
    } else if constexpr (Which == kWarpStriped) {
      hipcub::LoadDirectWarpStriped(flat_thread(), tile, items, bounds...);
    } else if constexpr (Which == kCudaWarpStriped) {
      dialect::LoadDirectWarpStriped<CudaWarps>(flat_thread(), tile, items, bounds...);
    } else {
      hipcub::LoadDirectBlocked(flat_thread(), tile, items, bounds...);
    }
  }

  template <class Pointer, class... Bounds>
  HIPCUB_DEVICE static void store(Storage&, Pointer tile, T (&items)[Items], Bounds... bounds) {
    if constexpr (Which == kVectorized && sizeof...(Bounds) == 0) {
      hipcub::StoreDirectBlockedVectorized(flat_thread(), tile, items);
    } else if constexpr (Which == kStriped) {
      hipcub::StoreDirectStriped<128>(flat_thread(), tile, items, bounds...);
    } else if constexpr (Which == kWarpStriped) {
      hipcub::StoreDirectWarpStriped(flat_thread(), tile, items, bounds...);
    } else if constexpr (Which == kCudaWarpStriped) {
      dialect::StoreDirectWarpStriped<CudaWarps>(flat_thread(), tile, items, bounds...);
    } else {
      hipcub::StoreDirectBlocked(flat_thread(), tile, items, bounds...);
    }
  }
};

// The partial loads read through an iterator that ends with the valid items.
template <class M, class T = typename M::Item>
__global__ void load_and_store(T* whole, CheckedIterator<T> partial, int valid, int tile_threads,
                               T* loaded, T* stored) {
  __shared__ typename M::Storage storages[M::kMaxTiles];
  const int tile = flat_thread() / tile_threads;
  const int begin = tile * tile_threads * M::kItems;
  const int left = valid - begin;  // Negative for the later warps.
  auto& storage = storages[tile];
  T items[M::kItems];

  M::load(storage, whole + begin, items);
  report(loaded, items);
  fill_items(items, T(kUntouched));
  M::load(storage, partial + begin, items, left);
  report(loaded, items);
  // Logical warps take turns, so those of one wave diverge.
  for (int turn = 0; turn < 2; ++turn) {
    if (tile % 2 == turn) M::load(storage, partial + begin, items, left, T(kDefault));
    __syncthreads();
  }
  report(loaded, items);

  take_items(whole, items);
  M::store(storage, stored + begin, items);
  __syncthreads();
  take_items(whole, items);
  M::store(storage, stored + M::Threads::kThreads * M::kItems + begin, items, left);
}

template <class M>
void check_mover() {
  using T = typename M::Item;
  constexpr int kSize = M::Threads::kThreads * M::kItems;
  const auto items = random_integers<T>(kSize, -100, 100);
  const auto positions = striped_by(M::stripe(), M::Threads::kThreads, M::kItems);
  const auto cut = [](std::vector<T> tile, int valid, int filler) {
    std::fill(tile.begin() + valid, tile.end(), T(filler));
    return tile;
  };

  for (const int count : {-5, 0, 1, int(random_between(1, kSize)), kSize - 1, kSize}) {
    SCOPED_TRACE(count);
    const int valid = std::max(count, 0);
    const auto whole = input(items);
    const auto partial = input(std::vector<T>(items.begin(), items.begin() + valid));
    const auto loaded = output<T>(3 * kSize);
    const auto stored = in_out(std::vector<T>(2 * kSize, T(kUntouched)));
    run_kernel(load_and_store<M>, 1, M::Threads::dim(), whole.get(), CheckedIterator<T>(partial),
               count, M::tile_threads(), loaded.get(), stored.get());

    Rows<T> loads(loaded, kSize);
    EXPECT_TRUE(equal(loads.next(), gather(items, positions)));
    const auto tile = scatter(loads.next(), positions);
    EXPECT_TRUE(equal(M::kKeepsInvalid ? tile : cut(tile, valid, kUntouched),
                      cut(items, valid, kUntouched)));
    EXPECT_TRUE(equal(loads.next(), gather(cut(items, valid, kDefault), positions)));

    Rows<T> stores(stored, kSize);
    EXPECT_TRUE(equal(stores.next(), scatter(items, positions)));
    EXPECT_TRUE(equal(stores.next(), cut(scatter(items, positions), valid, kUntouched)));
  }
}

TEST(BlockLoadStore, Direct) {
  check_mover<BlockMover<BlockDirect, int, Shape<5, 3, 3>, 3, HardwareWarps, true>>();
}

TEST(BlockLoadStore, Striped) { check_mover<BlockMover<BlockStriped, Custom, Shape<11, 3>, 2>>(); }

TEST(BlockLoadStore, Vectorized) {
  check_mover<BlockMover<BlockVectorize, int16_t, Shape<96>, 4>>();
}

TEST(BlockLoadStore, Transposed) {
  check_mover<BlockMover<BlockTranspose, int8_t, Shape<77>, 4, HardwareWarps, true>>();
}

TEST(BlockLoadStore, TransposedInThreeDimensions) {
  check_mover<BlockMover<BlockTranspose, Custom, Shape<5, 7, 2>, 2>>();
}

TEST(BlockLoadStore, WarpTransposedInWholeWaves) {
  check_mover<BlockMover<BlockWarpTranspose, int, Shape<16, 8>, 2, HardwareWarps>>();
  check_mover<BlockMover<BlockWarpTranspose, int, Shape<16, 8>, 2, CudaWarps>>();
}

TEST(BlockLoadStore, WarpTransposedIn32Threads) {
  check_mover<BlockMover<BlockWarpTranspose, int, Shape<32>, 2, HardwareWarps>>();
  check_mover<BlockMover<BlockWarpTranspose, int, Shape<32>, 2, CudaWarps>>();
}

TEST(BlockLoadStore, WarpTransposedIn96Threads) {
  check_mover<BlockMover<BlockWarpTranspose, Custom, Shape<96>, 3, HardwareWarps>>();
  check_mover<BlockMover<BlockWarpTranspose, int, Shape<96>, 3, CudaWarps>>();
}

TEST(BlockLoadStore, TimeSliced) {
  check_mover<BlockMover<BlockTimeSliced, int, Shape<160>, 2, HardwareWarps>>();
  check_mover<BlockMover<BlockTimeSliced, int, Shape<160>, 2, CudaWarps>>();
}

TEST(BlockLoadStore, WarpTransposedWithALastWarpThatIsNotFull) {
  check_mover<BlockMover<BlockWarpTranspose, int, Shape<48>, 3, CudaWarps>>();
  check_mover<BlockMover<BlockTimeSliced, int, Shape<25, 3>, 2, HardwareWarps>>();
}

TEST(WarpLoadStore, Direct) {
  check_mover<WarpMover<WarpDirect, int, 4, 3, HardwareWarps, true>>();
}

TEST(WarpLoadStore, Striped) {
  check_mover<WarpMover<WarpStriped, int, kWholeWarp, 2>>();
  check_mover<WarpMover<WarpStriped, int, kWholeWarp, 2, CudaWarps>>();
}

TEST(WarpLoadStore, Vectorized) { check_mover<WarpMover<WarpVectorize, int, 16, 4>>(); }

TEST(WarpLoadStore, Transposed) {
  check_mover<WarpMover<WarpTranspose, int, kWholeWarp, 3>>();
  check_mover<WarpMover<WarpTranspose, int, kWholeWarp, 2, CudaWarps>>();
  check_mover<WarpMover<WarpTranspose, Custom, 8, 2>>();
}

TEST(WarpLoadStore, TransposedInSeveralWarpsWithoutStorage) {
  check_mover<WarpMover<WarpTranspose, int, 16, 2, HardwareWarps, true>>();
}

// Four logical warps, which diverge, each reverse the pairs of their tile of 14 items.
__global__ void swap_pairs_in_warps_of_seven(int* data) {
  using Load = hipcub::WarpLoad<int, 2, hipcub::WARP_LOAD_TRANSPOSE, 7>;
  using Store = hipcub::WarpStore<int, 2, hipcub::WARP_STORE_TRANSPOSE, 7>;
  __shared__ Load::TempStorage load_storage[4];
  __shared__ Store::TempStorage store_storage[4];
  const int warp = flat_thread() / 7;
  for (int turn = 0; turn < 2; ++turn) {
    if (warp == 4 || warp % 2 != turn) continue;
    int pair[2];
    Load(load_storage[warp]).Load(data + warp * 14, pair);
    int swapped[2] = {pair[1], pair[0]};
    Store(store_storage[warp]).Store(data + warp * 14, swapped);
  }
}

TEST(WarpLoadStore, FourWarpsOfSeven) {
  const auto data = in_out(counting(56));
  run_kernel(swap_pairs_in_warps_of_seven, 1, 32, data.get());
  EXPECT_TRUE(equal(data.read(), generate<int>(56, [](int i) { return i ^ 1; })));
}

// Copies three tiles of one warp: through the block's classes, the warp's and the functions.
template <class T, int Items>
__global__ void copy_in_vectors(const T* in, T* out) {
  constexpr int kTile = 32 * Items;
  const hipcub::CacheModifiedInputIterator<hipcub::LOAD_CG, T> cached(in);
  T items[Items];
  hipcub::BlockLoad<T, 32, Items, hipcub::BLOCK_LOAD_VECTORIZE>().Load(cached, items);
  hipcub::BlockStore<T, 32, Items, hipcub::BLOCK_STORE_VECTORIZE>().Store(out, items);
  hipcub::WarpLoad<T, Items, hipcub::WARP_LOAD_VECTORIZE, 32>().Load(cached + kTile, items);
  hipcub::WarpStore<T, Items, hipcub::WARP_STORE_VECTORIZE, 32>().Store(out + kTile, items);
  hipcub::LoadDirectBlockedVectorized(flat_thread(), in + 2 * kTile, items);
  hipcub::StoreDirectBlockedVectorized(flat_thread(), out + 2 * kTile, items);
}

template <class T, int Items>
void check_vectors_at_every_alignment() {
  constexpr int kSize = 3 * 32 * Items;
  for (int shift = 0; shift < 4; ++shift) {
    SCOPED_TRACE(shift);
    auto items = random_integers<T>(shift + kSize, -100, 100);
    const auto in = input(items);
    const auto out = in_out(std::vector<T>(shift + kSize, T(kUntouched)));
    run_kernel(copy_in_vectors<T, Items>, 1, 32, in.get() + shift, out.get() + shift);
    std::fill_n(items.begin(), shift, T(kUntouched));
    EXPECT_TRUE(equal(out.read(), items));
  }
}

TEST(VectorizedLoadStore, TilesNeedOnlyTheAlignmentOfAnItem) {
  check_vectors_at_every_alignment<int, 4>();
  check_vectors_at_every_alignment<int16_t, 2>();
  check_vectors_at_every_alignment<double, 8>();
}

// CUB's enumerations print from version 3.4.
#if defined(HIPCUB_ROCPRIM_API) || CUB_VERSION >= 300400
TEST(Algorithms, PrintTheirNames) {
  std::ostringstream out;
  out << hipcub::BLOCK_LOAD_VECTORIZE << ' ' << hipcub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED;
  EXPECT_EQ(out.str(), "BLOCK_LOAD_VECTORIZE BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED");
}
#endif

struct Policy {
  static constexpr int BLOCK_THREADS = 64;
  static constexpr int ITEMS_PER_THREAD = 3;
  static constexpr auto LOAD_ALGORITHM = hipcub::BLOCK_LOAD_STRIPED;
  static constexpr auto STORE_ALGORITHM = hipcub::BLOCK_STORE_TRANSPOSE;
};
static_assert(std::is_same_v<hipcub::BlockLoadType<Policy, const float*>::type,
                             hipcub::BlockLoad<float, 64, 3, hipcub::BLOCK_LOAD_STRIPED>>);
static_assert(std::is_same_v<hipcub::BlockStoreType<Policy, float*, int>::type,
                             hipcub::BlockStore<int, 64, 3, hipcub::BLOCK_STORE_TRANSPOSE>>);

TEST(DirectFunctions, Blocked) { check_mover<FunctionMover<kBlocked, int, 3>>(); }

TEST(DirectFunctions, Vectorized) { check_mover<FunctionMover<kVectorized, int8_t, 4>>(); }

TEST(DirectFunctions, Striped) { check_mover<FunctionMover<kStriped, int, 2>>(); }

TEST(DirectFunctions, WarpStriped) {
  check_mover<FunctionMover<kWarpStriped, int, 2>>();
  check_mover<FunctionMover<kCudaWarpStriped, int, 2>>();
}

// All that CUB asks of an input iterator.
struct Squares {
  HIPCUB_DEVICE int operator[](int position) const { return position * position; }
};

__global__ void load_unusual_inputs(int* misaligned, Custom* custom, int* rows,
                                    Custom* custom_rows) {
  using Vectorized = hipcub::BlockLoad<int, 64, 4, hipcub::BLOCK_LOAD_VECTORIZE>;
  int items[4];
  Vectorized().Load(misaligned, items);
  report(rows, items);
  hipcub::LoadDirectBlockedVectorized(flat_thread(), misaligned, items);
  report(rows, items);
  hipcub::BlockLoad<int, 64, 4, hipcub::BLOCK_LOAD_TRANSPOSE>().Load(Squares{}, items);
  report(rows, items);

  Custom custom_items[4];
  hipcub::LoadDirectBlockedVectorized(flat_thread(), custom, custom_items);
  hipcub::StoreDirectBlockedVectorized(flat_thread(), custom_rows, custom_items);
}

TEST(BlockLoadStore, InputsThatCannotBeVectorized) {
  const auto in = input(counting(257));
  const auto custom = random_integers<Custom>(256, -100, 100);
  const auto custom_in = input(custom);
  const auto out = output<int>(3 * 256);
  const auto custom_out = output<Custom>(256);
  run_kernel(load_unusual_inputs, 1, 64, in.get() + 1, custom_in.get(), out.get(),
             custom_out.get());

  Rows<int> rows(out, 256);
  const auto from_one = generate<int>(256, [](int i) { return i + 1; });
  EXPECT_TRUE(equal(rows.next(), from_one));
  EXPECT_TRUE(equal(rows.next(), from_one));
  EXPECT_TRUE(equal(rows.next(), generate<int>(256, [](int i) { return i * i; })));
  EXPECT_TRUE(equal(custom_out.read(), custom));
}

// The samples of docs/data-movement.md.

__global__ void double_items(const int* in, int* out, int count) {
  using Load = hipcub::BlockLoad<int, 96, 4, hipcub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Store = hipcub::BlockStore<int, 96, 4, hipcub::BLOCK_STORE_WARP_TRANSPOSE>;
  __shared__ union {
    Load::TempStorage load;
    Store::TempStorage store;
  } storage;

  const int begin = blockIdx.x * 96 * 4;
  int items[4];
  Load(storage.load).Load(in + begin, items, count - begin, 0);
  for (int& item : items) item *= 2;
  __syncthreads();
  Store(storage.store).Store(out + begin, items, count - begin);
}

TEST(LoadStoreSample, Block) {
  const auto in = input(counting(1000));
  const auto out = output<int>(1000);
  run_kernel(double_items, 3, 96, in.get(), out.get(), 1000);
  EXPECT_TRUE(equal(out.read(), generate<int>(1000, [](int i) { return 2 * i; })));
}

__global__ void interleave_halves(const int* in, int* out) {
  int pair[2];
  hipcub::LoadDirectStriped<64>(threadIdx.x, in, pair);
  hipcub::StoreDirectBlocked(threadIdx.x, out, pair);
}

TEST(LoadStoreSample, Functions) {
  const auto in = input(counting(128));
  const auto out = output<int>(128);
  run_kernel(interleave_halves, 1, 64, in.get(), out.get());
  EXPECT_TRUE(equal(out.read(), generate<int>(128, [](int i) { return i / 2 + i % 2 * 64; })));
}

__global__ void swap_pairs(int* data) {
  using Load = hipcub::WarpLoad<int, 2, hipcub::WARP_LOAD_TRANSPOSE, 16>;
  using Store = hipcub::WarpStore<int, 2, hipcub::WARP_STORE_TRANSPOSE, 16>;
  __shared__ Load::TempStorage load_storage[4];
  __shared__ Store::TempStorage store_storage[4];

  const int warp = threadIdx.x / 16;
  int pair[2];
  Load(load_storage[warp]).Load(data + warp * 32, pair);
  int swapped[2] = {pair[1], pair[0]};
  Store(store_storage[warp]).Store(data + warp * 32, swapped);
}

TEST(LoadStoreSample, Warp) {
  const auto data = in_out(counting(128));
  run_kernel(swap_pairs, 1, 64, data.get());
  EXPECT_TRUE(equal(data.read(), generate<int>(128, [](int i) { return i ^ 1; })));
}

}  // namespace
}  // namespace test
