// Every block and warp class with the item types, operators and iterators of ordinary code.
#include <cstdint>
#include <type_traits>
#include <vector>

#include "hipcub/block/block_adjacent_difference.hpp"
#include "hipcub/block/block_discontinuity.hpp"
#include "hipcub/block/block_exchange.hpp"
#include "hipcub/block/block_load.hpp"
#include "hipcub/block/block_reduce.hpp"
#include "hipcub/block/block_run_length_decode.hpp"
#include "hipcub/block/block_scan.hpp"
#include "hipcub/block/block_shuffle.hpp"
#include "hipcub/block/block_store.hpp"
#include "hipcub/util_ptx.hpp"
#include "hipcub/warp/warp_exchange.hpp"
#include "hipcub/warp/warp_load.hpp"
#include "hipcub/warp/warp_reduce.hpp"
#include "hipcub/warp/warp_reduce_batched.hpp"
#include "hipcub/warp/warp_scan.hpp"
#include "hipcub/warp/warp_store.hpp"
#include "test/block/tile.hpp"

namespace test {
namespace {

constexpr int kThreads = 128;

struct NoDefault {
  int16_t value;

  HIPCUB_DEVICE explicit NoDefault(int number) : value(int16_t(number)) {}
  HIPCUB_DEVICE NoDefault operator+(NoDefault other) const {
    return NoDefault(value + other.value);
  }
};

// Its constructors are for the device only, and it is 1 by default.
struct OnDevice {
  int16_t value;

  HIPCUB_DEVICE OnDevice() : value(1) {}
  HIPCUB_DEVICE explicit OnDevice(int number) : value(int16_t(number)) {}
  HIPCUB_DEVICE OnDevice operator+(OnDevice other) const { return OnDevice(value + other.value); }
};

// Notes the first line at which a thread has a wrong result.
struct Checker {
  int* wrong_line;

  HIPCUB_DEVICE void operator()(int line, bool right) const {
    if (!right && wrong_line[flat_thread()] == 0) wrong_line[flat_thread()] = line;
  }
};
#define EXPECT_IN_KERNEL(...) checker(__LINE__, __VA_ARGS__)

template <class... Parameters, class... Arguments>
void run_checks(void (*kernel)(Checker, Parameters...), const Arguments&... arguments) {
  const std::vector<int> no_line(kThreads, 0);
  const auto wrong_lines = in_out(no_line);
  run_kernel(kernel, 1, kThreads, Checker{wrong_lines.get()}, arguments...);
  EXPECT_TRUE(equal(wrong_lines.read(), no_line));
}

// An object of the class, after a barrier, with storage of its own for each group of `Threads`.
template <class Class, int Threads = kThreads>
HIPCUB_DEVICE Class make() {
  __shared__ typename Class::TempStorage storage[kThreads / Threads];
  __syncthreads();
  return Class(storage[flat_thread() / Threads]);
}

struct AddReferences {
  template <class T>
  HIPCUB_DEVICE T operator()(T& left, T& right) {
    return left + right;
  }
};

// Each item is 2.
template <class T>
__global__ void combine_items(Checker checker) {
  const int thread = flat_thread();
  const int lane = thread % 32;
  const T item(2);
  const auto add = [](const T& left, const T& right) { return left + right; };
  const auto prefix = [](const T& total) { return total; };
  T pair[] = {item, item};
  T out(0);
  T total(0);

  using WarpReduce = hipcub::WarpReduce<T, 32>;
  out = make<WarpReduce, 32>().Reduce(item, AddReferences{});
  EXPECT_IN_KERNEL(lane > 0 || out.value == 64);
  out = make<WarpReduce, 32>().Reduce(item, AddReferences{}, 5);
  EXPECT_IN_KERNEL(lane > 0 || out.value == 10);
  out = make<WarpReduce, 32>().Reduce(pair, add);
  EXPECT_IN_KERNEL(lane > 0 || out.value == 128);
  out = make<WarpReduce, 32>().HeadSegmentedSum(item, int64_t{lane % 4 == 0} << 32);
  EXPECT_IN_KERNEL(lane % 4 > 0 || out.value == 8);
  out = make<hipcub::WarpReduceBatched<T, 2, 32>, 32>().Reduce(pair, add);
  EXPECT_IN_KERNEL(lane > 1 || out.value == 64);

  using WarpScan = hipcub::WarpScan<T, 32>;
  make<WarpScan, 32>().ExclusiveSum(item, out, total);
  EXPECT_IN_KERNEL(out.value == 2 * lane && total.value == 64);
  make<WarpScan, 32>().ExclusiveScan(item, out, T(5), AddReferences{});
  EXPECT_IN_KERNEL(out.value == 5 + 2 * lane);
  make<WarpScan, 32>().InclusiveScanPartial(item, out, add, 5);
  EXPECT_IN_KERNEL(lane >= 5 || out.value == 2 + 2 * lane);

  using Reduce = hipcub::BlockReduce<T, kThreads>;
  out = make<Reduce>().Reduce(item, AddReferences{});
  EXPECT_IN_KERNEL(thread > 0 || out.value == 2 * kThreads);
  out = make<Reduce>().Reduce(item, add, 70);
  EXPECT_IN_KERNEL(thread > 0 || out.value == 140);
  out = make<hipcub::BlockReduce<T, kThreads, hipcub::BLOCK_REDUCE_RAKING>>().Sum(pair);
  EXPECT_IN_KERNEL(thread > 0 || out.value == 4 * kThreads);

  using Scan = hipcub::BlockScan<T, kThreads>;
  make<Scan>().ExclusiveSum(item, out, total);
  EXPECT_IN_KERNEL(out.value == 2 * thread && total.value == 2 * kThreads);
  make<Scan>().InclusiveScan(item, out, AddReferences{});
  EXPECT_IN_KERNEL(out.value == 2 + 2 * thread);
  make<hipcub::BlockScan<T, kThreads, hipcub::BLOCK_SCAN_WARP_SCANS>>().ExclusiveScan(item, out,
                                                                                      add, prefix);
  EXPECT_IN_KERNEL(out.value == 2 * kThreads + 2 * thread);
  make<Scan>().InclusiveSum(pair, pair);
  EXPECT_IN_KERNEL(pair[0].value == 4 * thread + 2 && pair[1].value == 4 * thread + 4);

  make<hipcub::BlockAdjacentDifference<T, kThreads>>().SubtractLeft(pair, pair, AddReferences{});
  EXPECT_IN_KERNEL(pair[0].value == 8 * thread + 2 && pair[1].value == 8 * thread + 6);
}

// The tile holds 0, 1, 2 and so on.
template <class T>
__global__ void move_items(Checker checker, void* memory) {
  const int thread = flat_thread();
  T* const tile = static_cast<T*>(memory);
  T* const warp_tile = tile + thread / 2 * 4;
  T pair[] = {T(2 * thread), T(2 * thread + 1)};
  const auto holds = [&](int first, int second) {
    return pair[0].value == first && pair[1].value == second;
  };

  make<hipcub::BlockStore<T, kThreads, 2, hipcub::BLOCK_STORE_VECTORIZE>>().Store(tile, pair);
  make<hipcub::BlockLoad<T, kThreads, 2, hipcub::BLOCK_LOAD_STRIPED>>().Load(tile, pair);
  EXPECT_IN_KERNEL(holds(thread, thread + kThreads));
  make<hipcub::BlockExchange<T, kThreads, 2, true>>().StripedToBlocked(pair);
  EXPECT_IN_KERNEL(holds(2 * thread, 2 * thread + 1));
  make<hipcub::WarpExchange<T, 2, 2, hipcub::WARP_EXCHANGE_SHUFFLE>, 2>().BlockedToStriped(pair,
                                                                                           pair);
  make<hipcub::WarpStore<T, 2, hipcub::WARP_STORE_STRIPED, 2>, 2>().Store(warp_tile, pair);
  make<hipcub::WarpLoad<T, 2, hipcub::WARP_LOAD_TRANSPOSE, 2>, 2>().Load(warp_tile, pair, 3, T(-1));
  EXPECT_IN_KERNEL(holds(2 * thread, thread % 2 == 0 ? 2 * thread + 1 : -1));
  make<hipcub::BlockLoad<T, kThreads, 2, hipcub::BLOCK_LOAD_TRANSPOSE>>().Load(tile, pair);
  EXPECT_IN_KERNEL(holds(2 * thread, 2 * thread + 1));

  bool heads[2];
  const auto differ = [](const T& left, const T& right) {
    return left.value / 4 != right.value / 4;
  };
  make<hipcub::BlockDiscontinuity<T, kThreads>>().FlagHeads(heads, pair, differ);
  EXPECT_IN_KERNEL(heads[0] == (thread % 2 == 0) && !heads[1]);

  EXPECT_IN_KERNEL(hipcub::ShuffleIndex<2>(pair[0], 1, 0xffffffff).value == 2 * (thread | 1));
  EXPECT_IN_KERNEL(hipcub::ShuffleUp<2>(pair[0], 1, 0, 0xffffffff).value == 2 * (thread & ~1));
  EXPECT_IN_KERNEL(hipcub::ShuffleDown<2>(pair[0], 1, 1, 0xffffffff).value == 2 * (thread | 1));

  const int lengths[] = {0, 2};
  int decoded = 0;
  hipcub::BlockRunLengthDecode<T, kThreads, 2, 2>(pair, lengths, decoded).RunLengthDecode(pair);
  EXPECT_IN_KERNEL(holds(2 * thread + 1, 2 * thread + 1));
  make<hipcub::BlockShuffle<T, kThreads>>().Up(pair, pair);
  EXPECT_IN_KERNEL(holds(thread == 0 ? 1 : 2 * thread - 1, 2 * thread + 1));
}

template <class T>
class ItemTypes : public testing::Test {};
using Types = testing::Types<NoDefault, OnDevice>;
TYPED_TEST_SUITE(ItemTypes, Types);

TYPED_TEST(ItemTypes, AreCombined) { run_checks(combine_items<TypeParam>); }

TYPED_TEST(ItemTypes, AreMoved) {
  const auto tile = output<int16_t>(2 * kThreads);
  run_checks(move_items<TypeParam>, tile.get());
}

// Its items are proxies, as those of thrust::device_ptr are.
struct ProxyIterator {
  struct Proxy {
    int* item;

    HIPCUB_DEVICE operator int() const { return *item; }
    // NOLINTNEXTLINE(misc-unconventional-assign-operator)
    HIPCUB_DEVICE void operator=(int value) const { *item = value; }
  };

  int* items;

  HIPCUB_DEVICE Proxy operator[](int index) const { return {items + index}; }
  HIPCUB_DEVICE ProxyIterator operator+(int count) const { return {items + count}; }
};

template <class T, hipcub::BlockLoadAlgorithm Algorithm, class In, class Out>
HIPCUB_DEVICE bool stores_and_loads(Out out, In in, int base) {
  const int first = base + 2 * flat_thread();
  T pair[] = {T(first), T(first + 1)};
  make<hipcub::BlockStore<T, kThreads, 2, hipcub::BlockStoreAlgorithm(Algorithm)>>().Store(out,
                                                                                           pair);
  T whole[2];
  T part[2];
  make<hipcub::BlockLoad<T, kThreads, 2, Algorithm>>().Load(in, whole);
  make<hipcub::BlockLoad<T, kThreads, 2, Algorithm>>().Load(in, part, 2 * kThreads, 0);
  return whole[0] == first && whole[1] == first + 1 && part[0] == first && part[1] == first + 1;
}

template <hipcub::BlockLoadAlgorithm Algorithm>
__global__ void move_through_iterators(Checker checker, int* tile) {
  volatile int* const changing = tile;
  const volatile int* const read_only = tile;
  EXPECT_IN_KERNEL(stores_and_loads<int, Algorithm>(changing, read_only, 1000));
  EXPECT_IN_KERNEL(
      stores_and_loads<int, Algorithm>(ProxyIterator{tile}, ProxyIterator{tile}, 2000));
  EXPECT_IN_KERNEL(stores_and_loads<int64_t, Algorithm>(tile, tile, 3000));
}

TEST(Iterators, MayBeVolatileOrProxiesOrOfAnotherType) {
  const auto tile = output<int>(2 * kThreads);
  run_checks(move_through_iterators<hipcub::BLOCK_LOAD_VECTORIZE>, tile.get());
  run_checks(move_through_iterators<hipcub::BLOCK_LOAD_WARP_TRANSPOSE>, tile.get());
}

}  // namespace
}  // namespace test
